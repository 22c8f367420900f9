/* Setting up a friendly. */
#include "model/short_name.h"
#include "model/team_sheet.h"
#include "screens/main_menu.h"
#include "screens/match/match.h"
#include "screens/options/options_menu.h"
#include "screens/team/dugout.h"
#include "screens/team/team_picker.h"
#include "screens/team/team_view.h"
#include "util/words.h"

/* An item that belongs to a side is followed by the other side's. */
enum {
	ITEM_TEAM,
	ITEM_PLAN = ITEM_TEAM + SIDES,
	ITEM_KICK_OFF = ITEM_PLAN + SIDES,
	ITEM_SIDE,
	ITEM_SHARING,
	ITEM_LENGTH,
	ITEM_LEVEL,
	ITEM_WEATHER
};
enum { LIST_WIDTH = 37, TWO_CARDS_WIDTH = 68 };

struct form {
	struct screen *screen;
	struct team_list list;
	int picks[SIDES]; /* places in the list */
	int side;         /* the first person's, or NOBODY */
	enum sharing sharing;
	struct team_sheet sheets[SIDES];
};

static const struct team *team_of(const struct form *form, int side)
{
	return &form->list.teams[form->picks[side]];
}

static void pick_team(struct form *form, int side, int index)
{
	form->picks[side] = index;
	form->sheets[side] = situation_opening_sheet(team_of(form, side), 0);
}

static char *remembered(struct form *form, int side)
{
	return side == HOME ? form->screen->settings.home : form->screen->settings.away;
}

static void list_items(struct menu *menu, const struct form *form)
{
	static const char *const team_labels[] = {"Home", "Away"}, *const plan_labels[] = {"Home plan",
	                                                                                   "Away plan"};
	static const char *const sides[] = {"nobody: watch", "the home team", "the away team"};
	const struct settings *settings = &form->screen->settings;
	char formation[FORMATION_NAME_SIZE];

	menu_clear(menu);
	menu_add(menu, ITEM_KICK_OFF, "Kick off")->help =
		form->side == NOBODY ? NULL
				     : "The bottom line shows the keys as you need them; ? lists them all.";
	menu_add_heading(menu, "");
	for (int side = HOME; side < SIDES; side++)
		menu_add_setting(menu, ITEM_TEAM + side, team_labels[side], team_of(form, side)->name)->help =
			"Enter lists all the teams.";
	menu_add_setting(menu, ITEM_SIDE, "You play", sides[form->side - NOBODY]);
	if (form->side != NOBODY)
		options_menu_add_sharing(menu, ITEM_SHARING, form->sharing);
	options_menu_add_minutes(menu, ITEM_LENGTH, settings->minutes);
	if (form->side != NOBODY && form->sharing != SHARING_VERSUS)
		options_menu_add_difficulty(menu, ITEM_LEVEL, settings->difficulty);
	options_menu_add_weather(menu, ITEM_WEATHER, settings->weather);
	for (int side = HOME; side < SIDES; side++) {
		formation_name(&form->sheets[side].formation, formation);
		menu_add_value(menu, ITEM_PLAN + side, plan_labels[side], formation)->help =
			"Line-up, formation and tactics.";
	}
}

static void draw_side(struct pane pane, const struct form *form, int side)
{
	team_view_side(pane, team_of(form, side), &form->sheets[side]);
}

static void draw_aside(void *context, struct pane pane, int id)
{
	const struct form *form = context;
	const int half = pane.width / 2;

	if (pane.width < TWO_CARDS_WIDTH) {
		draw_side(pane, form, id < ITEM_KICK_OFF ? id % SIDES : form->side == AWAY);
		return;
	}
	for (int side = HOME; side < SIDES; side++)
		draw_side(pane_part(pane, side * (half + 1), 0, half - 1, pane.height), form, side);
}

static void kick_off(struct form *form)
{
	const struct settings *settings = &form->screen->settings;
	struct fixture fixture = {
		.teams = {*team_of(form, HOME), *team_of(form, AWAY)},
		.rules = settings_rules(settings),
		.seed = launch_draw_seed(),
	};
	struct kept_match match;

	short_names_part_sides(fixture.teams);
	match_begin(&match, &fixture, form->side, (enum difficulty)settings->difficulty);
	match.sharing = form->sharing;
	for (int side = HOME; side < SIDES; side++) {
		match.situation.sheets[side] = form->sheets[side];
		team_sheet_adopt(&match.fixture.teams[side], &form->sheets[side]);
	}
	match_show_in_menu(
		&(struct showing){.screen = form->screen, .match = &match, .line_ups = form->side == NOBODY});
}

static void change_team(struct form *form, int side, struct choice choice)
{
	const int index = team_picker_change(&form->list, side == HOME ? "Home team" : "Away team",
	                                     form->picks[side], choice);

	if (index == form->picks[side])
		return;
	pick_team(form, side, index);
	words_copy(remembered(form, side), SETTING_TEXT_SIZE, team_of(form, side)->id);
}

static void obey(struct form *form, struct choice choice)
{
	struct settings *settings = &form->screen->settings;
	const int side = choice.id % SIDES;

	if (choice.id < ITEM_PLAN)
		change_team(form, side, choice);
	else if (choice.id < ITEM_KICK_OFF)
		dugout_run(&(struct dugout){.team = team_of(form, side), .sheet = &form->sheets[side]});
	else if (choice.id == ITEM_SIDE)
		form->side = cycled(form->side - NOBODY, choice.step, SIDES + 1) + NOBODY;
	else if (choice.id == ITEM_SHARING)
		form->sharing = (enum sharing)cycled((int)form->sharing, choice.step, SHARINGS);
	else if (choice.id == ITEM_LENGTH)
		settings->minutes = options_menu_step_minutes(settings->minutes, choice.step);
	else if (choice.id == ITEM_WEATHER)
		settings->weather = cycled(settings->weather, choice.step, WEATHERS);
	else if (choice.id == ITEM_LEVEL)
		settings->difficulty = cycled(settings->difficulty, choice.step, DIFFICULTIES);
	else
		kick_off(form);
}

static void run_form(struct form *form)
{
	struct menu menu = {.title = "New match", .width = LIST_WIDTH, .aside = draw_aside, .context = form};

	for (int side = HOME; side < SIDES; side++)
		pick_team(form, side, team_picker_recall(&form->list, &form->screen->settings, side));
	for (;;) {
		list_items(&menu, form);

		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK)
			return;
		if (choice.kind != CHOICE_KEY)
			obey(form, choice);
	}
}

void new_match_run(struct screen *screen)
{
	struct form form = {.screen = screen, .side = HOME};

	if (team_picker_load(&form.list, screen_teams(screen)))
		run_form(&form);
	teams_list_free(&form.list);
	options_menu_apply(screen, NO_BACKDROP);
}
