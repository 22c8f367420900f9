#include "screens/challenge/records_page.h"

#include "screens/replay/viewer.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "store/challenges/daily.h"

enum { ITEM_FIGURE = BEST_GOALS }; /* a goal's item has its place */

static void list_figures(struct menu *menu, const struct records *records, const char *stars)
{
	char text[ITEM_TEXT_SIZE];

	menu_add_value(menu, ITEM_FIGURE, "Challenges", stars);
	snprintf(text, sizeof text, "%d played, %d in a row, at best %d", records->daily.days,
	         records_streak(records, day_today()), records->daily.longest_streak);
	menu_add_value(menu, ITEM_FIGURE, "Daily challenges", text);
	menu_add_column_labels(menu, "Against the CPU", "  Won Drawn  Lost   For Against");
	for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
		const struct results_record *results = &records->results[difficulty];

		snprintf(text, sizeof text, "%5d %5d %5d %5d %7d", results->won, results->drawn,
		         results->lost, results->scored, results->conceded);
		menu_add_value(menu, ITEM_FIGURE, difficulty_names[difficulty], text);
	}
}

static void list_goals(struct menu *menu, const struct records *records)
{
	char text[ITEM_TEXT_SIZE], date[DATE_SIZE];

	menu_add_column_labels(menu, "Best goals",
	                       records->goal_count > 0 ? " From Chance Date       Against" : "none yet");
	for (int place = 0; place < records->goal_count; place++) {
		const struct goal_record *goal = &records->goals[place];

		snprintf(text, sizeof text, "%3d m %5.1f%% %.10s %.80s", goal->metres, goal->chance / 10.0,
		         day_date(goal->day, date), goal->against);
		menu_add_value(menu, place, goal->scorer, text)->help = "Enter shows it again.";
	}
}

/* A record has the shot's moment. The clip goes by the goal's, or it would end before the camera's turn. */
static struct highlight clip_of(const struct replay *replay, const struct goal_record *goal)
{
	int moment = goal->tick;

	for (int i = replay->event_count - 1; i >= 0 && replay->events[i].tick >= goal->tick; i--)
		if (replay->events[i].kind == EVENT_GOAL)
			moment = replay->events[i].tick;
	return (struct highlight){
		.from = moment - HIGHLIGHT_LEAD, .to = moment + HIGHLIGHT_TAIL, .moment = moment};
}

static void show_goal(struct screen *screen, const struct goal_record *goal, struct backdrop backdrop)
{
	char path[PATH_SIZE];
	struct replay replay;
	struct error error;

	if (!records_replay_path(path, goal, &error) || !replay_open(&replay, path, &error)) {
		dialog_notice(backdrop, "No replay", error.text);
		return;
	}

	const struct highlight clip = clip_of(&replay, goal);

	viewer_run(&replay, &screen->settings, (struct programme){.only = &clip});
	replay_close(&replay);
}

void records_page_run(struct screen *screen, const struct records *records, const char *stars)
{
	struct menu menu = {.title = "Records"};

	list_figures(&menu, records, stars);
	list_goals(&menu, records);
	menu_select(&menu, 0);
	for (int id = menu_pick(&menu); id >= 0; id = menu_pick(&menu))
		if (id < ITEM_FIGURE)
			show_goal(screen, &records->goals[id], menu_backdrop(&menu));
}
