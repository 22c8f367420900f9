#include "ui/steward.h"

#include <stdio.h>

#include "base/wait.h"
#include "ui/room_words.h"

#define SIGN_OF_LIFE_SECONDS 0.25
#define MUTE_HOST_SECONDS 3.0

static bool may_pause(const struct guest *guest)
{
	const int own = guest->welcome.seat;

	return own != NOBODY && (guest->room.sitters[own].patience > 0 || room_pauses_freely(&guest->room));
}

static void speak(struct steward *steward, bool ready, bool pausing)
{
	guest_take_stance(steward->guest,
	                  (struct stance){.playing = true, .ready = ready, .pausing = pausing});
	steward->spoke_at = term_now();
}

static void show_life(struct steward *steward, const struct show *show)
{
	const struct stance stance = steward->guest->stance;
	const bool ready = stance.ready && show->scene.frame.phase == steward->phase;
	const bool pausing = stance.pausing && !steward->dialog_pause && may_pause(steward->guest);
	const bool sees =
		term_lag() < STALL_SECONDS && (!show->scene.seated || layout_is_playable(term_canvas()));

	if (ready != stance.ready || pausing != stance.pausing ||
	    (sees && term_now() - steward->spoke_at >= SIGN_OF_LIFE_SECONDS))
		speak(steward, ready, pausing);
	steward->dialog_pause = false;
	steward->phase = show->scene.frame.phase;
}

static void write_hold(const struct guest *guest, struct banner *notice)
{
	const struct room *room = &guest->room;
	const struct sitter *holder = &room->sitters[room->holder];
	const bool own = room->holder == guest->welcome.seat, dropped = holder->presence == PRESENCE_DROPPED;
	char name[ACCOUNT_NAME_SIZE];

	room_person(room, room->holder, dropped, name);
	notice->side = holder->side;
	snprintf(notice->title, sizeof notice->title,
	         dropped ? "%s has dropped out"
	         : own   ? "Paused"
	                 : "Paused by %s",
	         name);
	if (room_pauses_freely(room))
		snprintf(notice->detail, sizeof notice->detail, "%s", own ? "p plays on" : "");
	else
		snprintf(notice->detail, sizeof notice->detail,
		         dropped ? "The CPU takes over in %d s"
		         : own   ? "p plays on; %d s left"
		                 : "For %d s at most",
		         holder->patience);
}

static void announce_presence(struct steward *steward, struct show *show, int which)
{
	const struct room *room = &steward->guest->room;
	const struct sitter *sitter = &room->sitters[which];
	const enum presence before = steward->presences[which];
	struct banner banner = {BANNER_NOTE, sitter->side, "", ""};
	char name[ACCOUNT_NAME_SIZE];

	if (sitter->presence == before || !room->playing || room->holder == which ||
	    which == steward->guest->welcome.seat)
		return;
	steward->presences[which] = sitter->presence;
	room_person(room, which, true, name);
	snprintf(banner.title, sizeof banner.title, "%s %s", name,
	         sitter->presence == PRESENCE_HERE   ? "is back"
	         : sitter->presence == PRESENCE_LEFT ? "has left"
	                                             : "is away");
	if (sitter->presence != PRESENCE_HERE)
		snprintf(banner.detail, sizeof banner.detail, "The CPU stands in");
	show_banner(show, &banner);
}

static void write_hint(const struct guest *guest, struct show *show)
{
	const enum phase phase = show->scene.frame.phase;
	const bool has_say = guest->welcome.seat != NOBODY;
	const bool long_wait = phase_is_wait(phase) && guest->fixture.rules.minutes == FULL_MINUTES;
	const char *hint = "";

	if (has_say && (phase == PHASE_BREAK || long_wait))
		hint = guest->stance.ready ? "Ready: waiting for the other player  Esc menu"
		       : long_wait         ? "Enter skip  p pause  Esc menu  ? keys"
		                           : "Enter play on  Esc menu  ? keys";
	snprintf(show->scene.hint, sizeof show->scene.hint, "%s", hint);
}

static void observe(struct companion *self, struct show *show, const struct event *told, int count)
{
	struct steward *steward = (struct steward *)self;
	const struct guest *guest = steward->guest;

	(void)told, (void)count;
	if (show->scene.frame.tick - steward->tick > TICK_RATE) /* the host has skipped a wait */
		show_cut(show);
	steward->tick = show->scene.frame.tick;
	if (guest->welcome.seat != NOBODY)
		show_life(steward, show);
	for (int which = 0; which < SEATS; which++)
		announce_presence(steward, show, which);
	write_hint(guest, show);
	show->leaving_ends_it = guest_hosts_company(guest);
	show->scene.notice = (struct banner){.side = NOBODY};
	if (term_now() - guest->heard_at > MUTE_HOST_SECONDS)
		show->scene.notice =
			(struct banner){BANNER_NOTE, NOBODY, "The host does not answer", "q leaves"};
	else if (guest->room.holder != NOBODY)
		write_hold(guest, &show->scene.notice);
	else if (guest->room.countdown > 0)
		snprintf(show->scene.notice.title, sizeof show->scene.notice.title, "%s in %d",
		         show->scene.frame.clock == 0 ? "Kick-off" : "Play on", guest->room.countdown);
}

/* The loop is about to open a dialog. Only the menu is worth keeping another player waiting. */
static bool pauses_for(const struct guest *guest, int key)
{
	return key == KEYCODE_ESCAPE || (room_pauses_freely(&guest->room) && guest_side(guest) != NOBODY &&
	                                 (key == '?' || key == 'q' || key == 't'));
}

static bool take_key(struct companion *self, struct show *show, const struct input *input)
{
	struct steward *steward = (struct steward *)self;
	const struct guest *guest = steward->guest;
	const struct stance stance = guest->stance;
	const int key = input_key(input);

	if (guest->welcome.seat == NOBODY)
		return false;
	if (key == KEYCODE_ENTER) {
		speak(steward, phase_is_wait(steward->phase) || steward->phase == PHASE_BREAK, false);
	} else if (input->plain_key == 'p' && may_pause(guest)) {
		speak(steward, stance.ready, !stance.pausing);
	} else if (input->plain_key == 'p') {
		show_banner(show,
		            &(struct banner){BANNER_NOTE, NOBODY, "Your minute of pauses is used up", ""});
	} else if (pauses_for(guest, key) && may_pause(guest)) {
		speak(steward, false, true);
		steward->dialog_pause = true;
	}
	return key == KEYCODE_ENTER || input->plain_key == 'p';
}

/* A terminal that loses its link goes on showing its last picture, and so the code. */
static void draw(struct companion *self, const struct show *show, const struct layout *layout)
{
	const struct steward *steward = (struct steward *)self;
	char text[SCENE_TAG_SIZE];

	(void)show;
	snprintf(text, sizeof text, " code %s ", steward->guest->welcome.ticket);
	if (steward->shows_ticket)
		draw_right(layout->caption, 0, plain(COLOUR_FAINT, COLOUR_PANEL), text);
}

void steward_join(struct steward *steward, struct guest *guest, bool shows_ticket, struct show *show)
{
	*steward = (struct steward){
		.companion = {.observe = observe, .key = take_key, .draw = draw},
		.guest = guest,
		.shows_ticket = shows_ticket,
	};
	for (int which = 0; which < SEATS; which++)
		steward->presences[which] = guest->room.sitters[which].presence;
	if (guest->welcome.seat != NOBODY)
		steward->companion.keys = "p\tpause\nEnter\tend a wait, if both players agree\n";
	if (guest_side(guest) == NOBODY)
		snprintf(show->scene.tag, sizeof show->scene.tag, "LIVE");
	show_add(show, &steward->companion);
}
