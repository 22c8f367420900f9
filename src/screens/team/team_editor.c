#include "screens/team/team_editor.h"

#include <stdio.h>
#include <string.h>

#include "model/kit.h"
#include "model/squad.h"
#include "screens/team/formation_editor.h"
#include "screens/team/player_editor.h"
#include "screens/team/tactics_editor.h"
#include "screens/team/team_view.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "store/file.h"
#include "store/teams/kit_text.h"
#include "store/teams/team_file.h"
#include "store/teams/teams.h"
#include "store/teams/unsaved.h"

enum {
	ITEM_NAME,
	ITEM_SHORT_NAME,
	ITEM_SQUAD,
	ITEM_RATING,
	ITEM_FORMATION,
	ITEM_TACTICS,
	ITEM_SHIRT,
	ITEM_NUMBERS,
	ITEM_CHANGE_SHIRT,
	ITEM_CHANGE_NUMBERS,
	ITEM_SAVE,
};

enum { LIST_WIDTH = 39 };

static struct colour *edited_colour(struct team *team, int item)
{
	struct kit *kit = item < ITEM_CHANGE_SHIRT ? &team->kit : &team->change_kit;

	return item == ITEM_SHIRT || item == ITEM_CHANGE_SHIRT ? &kit->shirt : &kit->number;
}

static void list_items(struct menu *menu, struct team *team)
{
	static const char *const colour_labels[] = {"Shirt", "  numbers", "Change shirt", "  numbers"};
	char text[ITEM_TEXT_SIZE];

	menu_clear(menu);
	menu_add_value(menu, ITEM_NAME, "Name", team->name);
	menu_add_value(menu, ITEM_SHORT_NAME, "Short name", team->short_name)->help = "For the score bar.";
	snprintf(text, sizeof text, "%d players", team->player_count);
	menu_add_value(menu, ITEM_SQUAD, "Squad", text)->help = "Names, numbers, positions and ratings.";
	menu_add_number(menu, ITEM_RATING, "Rating", squad_rating(team))->help =
		"Moves every player's rating.";
	formation_name(&team->formation, text);
	menu_add_value(menu, ITEM_FORMATION, "Formation", text);
	menu_add_value(menu, ITEM_TACTICS, "Tactics", tactics_level_name(&team->tactics, TACTIC_MENTALITY));
	for (int item = ITEM_SHIRT; item <= ITEM_CHANGE_NUMBERS; item++)
		menu_add_setting(menu, item, colour_labels[item - ITEM_SHIRT],
		                 colour_text(*edited_colour(team, item), text))
			->help = item < ITEM_CHANGE_SHIRT ? NULL : "Worn when the first kit would clash.";
	menu_add(menu, ITEM_SAVE, "Save");
}

static void step_colour(struct team *team, int item, int step)
{
	struct colour *colour = edited_colour(team, item);
	int count = 0, current = 0;

	for (; named_colours[count].name; count++)
		if (memcmp(&named_colours[count].colour, colour, sizeof *colour) == 0)
			current = count;
	/* Some colours have two names. */
	for (const struct colour old = *colour; memcmp(&old, colour, sizeof old) == 0;) {
		current = cycled(current, step, count);
		*colour = named_colours[current].colour;
	}
	if (item == ITEM_SHIRT || item == ITEM_CHANGE_SHIRT)
		*edited_colour(team, item + 1) = colour_legible_on(*colour);
}

static void change_rating(struct menu *menu, struct team *team, struct choice choice)
{
	const int old = squad_rating(team);
	int rating = choice.kind == CHOICE_ADJUST ? old + choice.step : old;

	if (choice.kind == CHOICE_PICK)
		dialog_number(menu_backdrop(menu), "Rating", 1, RATING_MAX, &rating);
	for (struct player *player = team->players; player < team->players + team->player_count; player++)
		player_rerate(player, player->role, player->rating + rating - old);
}

static void change_name(struct menu *menu, struct team *team, int item)
{
	struct team changed = *team;
	struct error error;

	if (item == ITEM_NAME)
		dialog_text(menu_backdrop(menu), "Name", changed.name, sizeof changed.name);
	else
		dialog_text(menu_backdrop(menu), "Short name", changed.short_name, sizeof changed.short_name);
	if (team_file_check(&changed, &error))
		*team = changed;
	else
		dialog_notice(menu_backdrop(menu), "Not changed", error.text);
}

static void change(struct menu *menu, struct team *team, struct choice choice)
{
	if (choice.id == ITEM_NAME || choice.id == ITEM_SHORT_NAME)
		change_name(menu, team, choice.id);
	else if (choice.id == ITEM_SQUAD)
		player_editor_run(team);
	else if (choice.id == ITEM_RATING)
		change_rating(menu, team, choice);
	else if (choice.id == ITEM_FORMATION)
		formation_editor_run(&team->formation, team, UINT64_MAX);
	else if (choice.id == ITEM_TACTICS)
		tactics_editor_run(&team->tactics, team, &team->formation);
	else
		step_colour(team, choice.id, choice.step);
}

static void draw_aside(void *context, struct pane pane, int item)
{
	struct team shown = *(const struct team *)context;

	if (item == ITEM_CHANGE_SHIRT || item == ITEM_CHANGE_NUMBERS)
		shown.kit = shown.change_kit;
	team_view_card(pane, &shown);
}

/* A team with no id yet is new, and gets one that no other has. */
static bool save(struct menu *menu, struct team *team)
{
	struct error error;

	if (!team->id[0])
		teams_new_id(team->id, team->name);
	if (teams_save(team, &error))
		return true;
	dialog_notice(menu_backdrop(menu), "Not saved", error.text);
	return false;
}

/* True if the editor may close. */
static bool settle_changes(struct menu *editor, struct team *team)
{
	enum { SAVE, DISCARD };
	struct menu menu = {
		.text = "The team has been changed.", .boxed = true, .backdrop = menu_backdrop(editor)};

	menu_add(&menu, SAVE, "Save it");
	menu_add(&menu, DISCARD, "Throw the changes away");

	const int answer = menu_pick(&menu);

	return answer == DISCARD || (answer == SAVE && save(editor, team));
}

/* False if a hang-up came, and the changes could not be kept. */
static bool edit(struct team *team, bool unsaved)
{
	struct menu menu = {.title = "Team", .width = LIST_WIDTH, .aside = draw_aside, .context = team};
	unsigned char before[sizeof *team];
	struct error nobody_to_tell;

	memcpy(before, team, sizeof before);
	while (!term_hung_up()) {
		list_items(&menu, team);

		const struct choice choice = menu_ask(&menu);
		const bool saving = choice.kind == CHOICE_PICK && choice.id == ITEM_SAVE;

		if (!saving && (choice.kind == CHOICE_PICK || choice.kind == CHOICE_ADJUST))
			change(&menu, team, choice);
		if (saving && save(&menu, team))
			return true;

		const bool changed =
			unsaved || memcmp(before, (const unsigned char *)team, sizeof before) != 0;

		if (!changed && (choice.kind == CHOICE_BACK || term_hung_up()))
			return true;
		if (choice.kind == CHOICE_BACK && settle_changes(&menu, team))
			return true;
	}
	return unsaved_keep(team, &nobody_to_tell);
}

void team_editor_run(struct team *team)
{
	edit(team, team->id[0] == '\0');
}

static void offer_unsaved(const char *path)
{
	enum { GO_ON, LATER, DISCARD };
	char text[2 * ITEM_TEXT_SIZE];
	struct menu menu = {.text = text, .boxed = true};
	struct team team;
	struct error error;

	if (!unsaved_read(&team, path, &error)) {
		dialog_notice(NO_BACKDROP, NULL, error.text);
		return;
	}
	snprintf(text, sizeof text, "Your work on %s was cut short, and is not saved yet.", team.name);
	menu_add(&menu, GO_ON, "Go on with it");
	menu_add(&menu, LATER, "Later");
	menu_add(&menu, DISCARD, "Throw it away");

	const int answer = menu_pick(&menu);

	if ((answer == DISCARD || (answer == GO_ON && edit(&team, true))) && !file_remove(path, &error))
		dialog_notice(NO_BACKDROP, NULL, error.text);
}

void team_editor_offer_unsaved(void)
{
	struct listing files;
	struct error error;

	if (!unsaved_list(&files, &error))
		dialog_notice(NO_BACKDROP, NULL, error.text);
	for (int i = 0; i < files.count; i++)
		offer_unsaved(files.paths[i]);
	paths_list_free(&files);
}
