/* Starting a career, or choosing one to go on with. */
#include "screens/career/office.h"

#include <stdlib.h>
#include <string.h>

#include "screens/options/options_menu.h"
#include "screens/season/competition_list.h"
#include "screens/team/team_picker.h"
#include "screens/team/team_view.h"
#include "screens/widgets/dialog.h"
#include "util/words.h"

enum { ITEM_START, ITEM_NAME, ITEM_CLUB, ITEM_DIVISION, ITEM_LENGTH, ITEM_LEVEL, ITEM_WEATHER };
enum { LIST_WIDTH = 39 };

struct form {
	struct new_career asked;
	char name[SAVE_NAME_SIZE];
	const char *given;     /* the name or path from the command line, until the name is changed */
	struct team_list list; /* the teams that have files, and then those that the seed invents */
	int with_files, picked;
	int earned; /* the division that the picked team's rating earns */
};

/* An invented club is taken from the world that has it. Any other team may be a guest. */
static void pick(struct form *form, int index)
{
	struct error told_at_the_start;

	form->picked = index;
	form->asked.guest = index < form->with_files ? &form->list.teams[index] : NULL;
	form->asked.club = form->list.teams[index].id;
	form->asked.division = NOBODY;

	struct career *trial = career_save_invent(&form->asked, &told_at_the_start);

	form->earned = form->asked.division = trial ? trial->clubs[trial->board.club].division : 0;
	free(trial);
}

static void add_invented_clubs(struct form *form)
{
	struct error told_at_the_start;
	struct team_list *list = &form->list;
	struct career *world = career_save_invent(&form->asked, &told_at_the_start);
	struct team *teams =
		world ? realloc(list->teams, (size_t)(list->count + CLUBS) * sizeof *teams) : NULL;

	form->with_files = list->count;
	list->teams = teams ? teams : list->teams;
	for (int club = 0; teams && club < CLUBS; club++)
		if (team_picker_find(list, world->clubs[club].team.id) < 0)
			teams[list->count++] = world->clubs[club].team;
	free(world);
}

static void list_items(struct menu *menu, const struct form *form)
{
	menu_clear(menu);
	menu_add(menu, ITEM_START, "Start");
	menu_add_heading(menu, "");
	menu_add_value(menu, ITEM_NAME, "Name", form->name);
	menu_add_setting(menu, ITEM_CLUB, "You manage", form->list.teams[form->picked].name)->help =
		"Any club, or a team of your own. The last in the list are this world's small clubs.";
	menu_add_setting(menu, ITEM_DIVISION, "Start in", career_competition_name(form->asked.division))
		->help = form->asked.division == form->earned ? "This is where the team's rating belongs."
	                 : form->asked.division < form->earned
	                         ? "This is above the team's level."
	                         : "This is below the team's level, and pays less.";
	options_menu_add_minutes(menu, ITEM_LENGTH, form->asked.rules.minutes);
	options_menu_add_difficulty(menu, ITEM_LEVEL, (int)form->asked.difficulty);
	options_menu_add_weather(menu, ITEM_WEATHER, (int)form->asked.rules.weather);
}

static void draw_aside(void *context, struct pane pane, int id)
{
	const struct form *form = context;

	(void)id;
	team_view_card(pane, &form->list.teams[form->picked]);
}

static bool start(struct career_save *save, const struct form *form, struct backdrop backdrop)
{
	struct error error;
	const bool as_given = form->given && save_locate(&save->file, SAVE_CAREER, form->given, &error) &&
	                      strcmp(save->file.name, form->name) == 0;

	if ((as_given || save_locate_name(&save->file, SAVE_CAREER, form->name, &error)) &&
	    career_save_create(save, &form->asked, &error))
		return true;
	dialog_notice(backdrop, "Not started", error.text);
	return false;
}

static void change_club(struct form *form, struct choice choice)
{
	const int index = team_picker_change(&form->list, "Your club", form->picked, choice);

	if (index != form->picked)
		pick(form, index);
}

static void change(struct form *form, struct choice choice, struct backdrop backdrop)
{
	struct new_career *asked = &form->asked;

	if (choice.id == ITEM_NAME)
		dialog_text(backdrop, "Name", form->name, sizeof form->name);
	else if (choice.id == ITEM_CLUB)
		change_club(form, choice);
	else if (choice.id == ITEM_DIVISION)
		asked->division = cycled(asked->division, choice.step, DIVISIONS);
	else if (choice.id == ITEM_LENGTH)
		asked->rules.minutes = options_menu_step_minutes(asked->rules.minutes, choice.step);
	else if (choice.id == ITEM_WEATHER)
		asked->rules.weather = (enum weather)cycled((int)asked->rules.weather, choice.step, WEATHERS);
	else if (choice.id == ITEM_LEVEL)
		asked->difficulty =
			(enum difficulty)cycled((int)asked->difficulty, choice.step, DIFFICULTIES);
}

static bool run_form(struct office *office, struct form *form)
{
	struct menu menu = {.title = "New career", .width = LIST_WIDTH, .aside = draw_aside, .context = form};
	const int first = team_picker_recall(&form->list, &office->screen->settings, HOME);

	add_invented_clubs(form);
	pick(form, first);
	for (;;) {
		list_items(&menu, form);

		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK)
			return false;
		if (choice.kind == CHOICE_KEY)
			continue;
		if (choice.id == ITEM_START && start(&office->save, form, menu_backdrop(&menu)))
			return true;
		change(form, choice, menu_backdrop(&menu));
	}
}

bool office_found(struct office *office, const char *name)
{
	const struct launch *launch = &office->screen->launch;
	const struct settings *settings = &office->screen->settings;
	struct form form = {.given = name,
	                    .asked = {.seed = launch->seed_given ? launch->seed : launch_draw_seed(),
	                              .rules = launch_rules(launch, settings->minutes),
	                              .difficulty = launch_difficulty(launch, settings->difficulty)}};

	form.asked.rules.offside &= settings->offside;
	form.asked.rules.fouls &= settings->fouls;
	form.asked.rules.weather = launch_weather(launch, settings->weather);
	if (name)
		words_copy(form.name, sizeof form.name, office->save.file.name);
	else
		save_free_name(form.name, SAVE_CAREER);

	const bool made = team_picker_load(&form.list, TEAMS_ALL) && run_form(office, &form);

	teams_list_free(&form.list);
	return made;
}

static bool open_career(void *context, int kind, const char *path, struct error *error)
{
	struct office *office = context;

	return path ? save_locate(&office->save.file, kind, path, error) &&
	                       career_save_read(&office->save, error)
	            : office_found(office, NULL);
}

bool office_choose(struct office *office)
{
	return competition_list_run(SAVE_CAREER, open_career, office);
}
