#include "screens/lobby/waiting_room.h"

#include <stdio.h>
#include <string.h>

#include "screens/lobby/room_words.h"
#include "screens/team/dugout.h"
#include "screens/team/team_picker.h"
#include "screens/team/team_view.h"
#include "screens/widgets/dialog.h"
#include "util/words.h"

/* The home team's item is followed by the away team's. */
enum { ITEM_TEAM = DUGOUT_ITEMS, ITEM_KICK_OFF = ITEM_TEAM + SIDES, ITEM_LEAVE };
enum { LIST_WIDTH = 40, TEXT_SIZE = 2048 };

struct form {
	const struct waiting_room *waiting;
	struct guest *guest;
	struct team_list teams; /* loaded when first needed */
	struct menu menu;
	char text[TEXT_SIZE], note[ITEM_TEXT_SIZE];
};

static struct team_sheet planned_sheet(const struct guest *guest, int side)
{
	return team_sheet_with_line_up(&guest->plan.teams[side], guest->room.line_ups[side]);
}

static void write_prospect(FILE *out, const struct form *form)
{
	const struct guest *guest = form->guest;
	const struct room *room = &guest->room;
	char name[ACCOUNT_NAME_SIZE];

	if (guest_hears_nothing(guest)) {
		fputs("The host does not answer.", out);
		return;
	}
	if (room->sitters[HOST_SEAT].presence == PRESENCE_DROPPED) {
		fprintf(out, "The host has dropped out, and has %d minutes to come back.", KEPT_MINUTES);
		return;
	}
	if (room->sitters[GUEST_SEAT].presence == PRESENCE_AWAITED) {
		fputs(form->waiting->directions ? form->waiting->directions : "Waiting for a second player.",
		      out);
		return;
	}
	for (int seat = 0; seat < SEATS; seat++) {
		const struct sitter *sitter = &room->sitters[seat];

		if (seat == guest->welcome.seat || sitter->presence == PRESENCE_NONE)
			continue;
		room_person(room, seat, true, name);
		fprintf(out, "%s is %s. ", name,
		        sitter->ready         ? "ready"
		        : room->kick_offs > 0 ? "still deciding"
		                              : "choosing");
	}
	if (guest->welcome.seat == NOBODY)
		fputs("You will see the kick-off.", out);
	else if (room->hosting == HOSTING_TOGETHER)
		fputs("You play together against the CPU.", out);
}

static void write_text(struct form *form)
{
	const struct room *room = &form->guest->room;
	FILE *out = fmemopen(form->text, sizeof form->text - 1, "w");
	char score[ROOM_TEXT_SIZE];

	if (!out)
		return;
	room_score(room, score);
	if (room->kick_offs > 0 && !room->playing)
		fprintf(out, "Full time: %s\n", score);
	write_prospect(out, form);
	fputc('\0', out);
	fclose(out);
}

static void write_note(struct form *form)
{
	const struct guest *guest = form->guest;
	const int minutes = guest->plan.rules.minutes;
	const bool shows_ticket = form->waiting->shows_ticket && guest->welcome.seat == HOST_SEAT;
	char watching[32] = "";

	if (guest->room.spectators > 0)
		snprintf(watching, sizeof watching, ", %d watching", guest->room.spectators);
	snprintf(form->note, sizeof form->note, "%d minute%s%s%s%s", minutes, words_plural(minutes, "s"),
	         watching, shows_ticket ? ", code " : "", shows_ticket ? guest->welcome.ticket : "");
}

static void list_team(struct form *form, int side)
{
	const struct guest *guest = form->guest;
	const int own = guest_side(guest);
	const char *label = own == NOBODY ? (side == HOME ? "Home" : "Away")
	                    : side == own ? "Your team"
	                                  : "Opponent";
	struct item *item =
		menu_add_value(&form->menu, ITEM_TEAM + side, label, guest->plan.teams[side].name);

	item->adjustable = room_lets_choose(&guest->room, guest->welcome.seat, side);
	if (item->adjustable)
		item->help = "Enter lists all the teams.";
	else
		item->ink = COLOUR_FAINT;
}

static void list_items(struct form *form)
{
	const struct guest *guest = form->guest;
	const int own = guest_side(guest);
	struct menu *menu = &form->menu;

	write_text(form);
	write_note(form);
	menu_clear(menu);
	if (guest->welcome.seat != NOBODY) {
		struct item *item = menu_add_value(menu, ITEM_KICK_OFF,
		                                   guest->room.kick_offs > 0 ? "Rematch" : "Kick off",
		                                   guest->stance.ready ? "you are ready" : "");

		item->help =
			guest->stance.ready
				? "It begins as soon as all are ready. If you need more time, press Enter."
				: "It begins as soon as all are ready.";
		menu_add_heading(menu, "");
	}
	list_team(form, own == AWAY);
	if (own != NOBODY) {
		struct team_sheet sheet = planned_sheet(guest, own);

		dugout_add_items(&(struct dugout){.team = &guest->plan.teams[own], .sheet = &sheet}, menu);
	}
	list_team(form, own != AWAY);
	menu_add_heading(menu, "");
	menu_add(menu, ITEM_LEAVE, "Leave");
}

static void draw_aside(void *context, struct pane pane, int id)
{
	const struct guest *guest = ((const struct form *)context)->guest;
	const int side = id >= ITEM_TEAM && id < ITEM_KICK_OFF ? id - ITEM_TEAM : guest_side(guest) == AWAY;
	const struct team_sheet sheet = planned_sheet(guest, side);

	team_view_side(pane, &guest->plan.teams[side], &sheet);
}

static void choose(struct form *form, int side, const struct team *team, const struct team_sheet *sheet)
{
	struct team_choice choice = {.side = side, .team = *team};

	team_sheet_adopt(&choice.team, sheet);
	memcpy(choice.line_up, sheet->players, sizeof choice.line_up);

	const char *refusal = guest_request(form->guest, MESSAGE_CHOICE, &choice);

	if (refusal && !form->guest->gone)
		dialog_notice(menu_backdrop(&form->menu), "Not changed", refusal);
}

static void change_team(struct form *form, int side, struct choice choice)
{
	struct team_list *teams = &form->teams;

	if (teams->count == 0) {
		teams_list_free(teams);
		if (!team_picker_load(teams, form->waiting->team_source))
			return;
	}

	const int current = team_picker_find(teams, form->guest->plan.teams[side].id);
	const int index = team_picker_change(teams, "Choose a team", current, choice);

	if (index != current) {
		const struct team_sheet sheet = situation_opening_sheet(&teams->teams[index], 0);

		choose(form, side, &teams->teams[index], &sheet);
	}
}

static void change_plan(struct form *form, int id)
{
	const int side = guest_side(form->guest);
	const struct team team = form->guest->plan.teams[side];
	struct team_sheet sheet = planned_sheet(form->guest, side);

	dugout_pick(&(struct dugout){.team = &team, .sheet = &sheet}, id);
	choose(form, side, &team, &sheet);
}

static void set_ready(struct guest *guest, bool ready)
{
	if (guest->welcome.seat != NOBODY)
		guest_take_stance(guest, (struct stance){.ready = ready});
}

static bool may_leave(struct form *form)
{
	return !guest_hosts_company(form->guest) ||
	       dialog_confirm(menu_backdrop(&form->menu), "Close this match for everybody?", "Close it",
	                      "Stay");
}

/* False to leave. The match does not kick off while somebody is in another screen. */
static bool obey(struct form *form, struct choice choice)
{
	struct guest *guest = form->guest;
	const bool ready = guest->stance.ready;
	bool stays = true;

	if (choice.kind == CHOICE_NONE || choice.kind == CHOICE_KEY)
		return true;
	if (choice.kind == CHOICE_PICK && choice.id == ITEM_KICK_OFF) {
		set_ready(guest, !ready);
		return true;
	}
	set_ready(guest, false);
	if (choice.kind == CHOICE_BACK || choice.id == ITEM_LEAVE)
		stays = !may_leave(form);
	else if (choice.id < DUGOUT_ITEMS)
		change_plan(form, choice.id);
	else if (room_lets_choose(&guest->room, guest->welcome.seat, choice.id - ITEM_TEAM))
		change_team(form, choice.id - ITEM_TEAM, choice);
	set_ready(guest, ready && stays);
	return stays;
}

static bool has_new_match(const struct waiting_room *waiting)
{
	return waiting->guest->kick_offs > waiting->kick_offs_seen && waiting->guest->codec.started;
}

static double next_look(const struct guest *guest)
{
	return guest_hears_nothing(guest) ? TERM_FOREVER : guest->heard_at + MUTE_HOST_SECONDS;
}

static void run(struct form *form)
{
	struct guest *guest = form->guest;
	struct input input;

	do {
		while (!has_new_match(form->waiting) && guest_hear(guest) != NEWS_NONE)
			continue;
		if (has_new_match(form->waiting) || guest->gone)
			return;
		list_items(form);
		menu_draw(&form->menu);
	} while (page_wait_for(menu_hints(&form->menu), next_look(guest), &input, guest->wire.descriptor) !=
	                 WAKE_HANG_UP &&
	         obey(form, menu_input(&form->menu, &input)));
}

bool waiting_room_run(const struct waiting_room *waiting)
{
	struct form form = {.waiting = waiting, .guest = waiting->guest};

	form.menu = (struct menu){.title = waiting->title,
	                          .note = form.note,
	                          .text = form.text,
	                          .width = LIST_WIDTH,
	                          .aside = draw_aside,
	                          .context = &form};
	set_ready(waiting->guest, waiting->eager);
	run(&form);
	teams_list_free(&form.teams);
	return has_new_match(waiting) && !term_hung_up();
}
