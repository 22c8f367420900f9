/* "ttyfc league" and "ttyfc cup". */
#include <string.h>

#include "cli/competition_setup.h"
#include "cli/print.h"
#include "cli/progress.h"
#include "screens/season/competition_form.h"
#include "screens/season/competition_list.h"
#include "screens/season/season.h"
#include "store/exports/competition_json.h"

static int draw_view(struct pane pane, const void *view)
{
	return competition_view_draw(pane, view);
}

static void print_view(struct competition_view view)
{
	putchar('\n');
	print_drawing(draw_view, &view);
}

static void print_season(struct season *season)
{
	const struct competition *competition = season->save.competition;
	const struct stage *knockout = plan_knockout(&competition->plan);
	char verdict[VERDICT_SIZE];

	print_start(season->launch->ascii);
	printf("%s. %d of %d matches played.\n", season_note(season), competition_played(competition),
	       competition_matches(competition));
	if (competition_next_match(competition) == NOBODY) {
		competition_view_verdict(competition, verdict);
		print_name(verdict, 0);
		putchar('\n');
	}
	if (plan_tables(&competition->plan))
		print_view(competition_view_of(competition, VIEW_TABLES));
	for (int round = knockout ? knockout->first_round : ROUNDS_MAX;
	     round <= competition_round(competition); round++)
		print_view((struct competition_view){competition, VIEW_FIXTURES, round, 0});
	print_view(competition_view_of(competition, VIEW_SCORERS));
}

struct tally {
	const struct save *save;
	struct progress progress;
};

static bool show_progress(void *context, int done, int count)
{
	struct tally *tally = context;

	(void)done, (void)count;
	progress_show(&tally->progress, competition_played(tally->save->competition));
	return true;
}

/* A season that is over makes way for the next. It stops at a round that needs a person. */
static bool simulate(struct season *season, struct error *error)
{
	struct save *save = &season->save;

	if (competition_next_match(save->competition) == NOBODY && !save_next_season(save, error))
		return false;

	const int number = save->competition->season;
	struct tally tally = {save, progress_start(competition_matches(save->competition))};
	struct round round = {save, season->launch->jobs, .progress = show_progress, .context = &tally};
	bool saved = true;

	do {
		round_list(&round, false);
		saved = round_simulate(&round, error);
	} while (saved && round.count > 0 && save->competition->season == number);
	progress_clear(&tally.progress);
	if (saved && competition_persons_match(save->competition) != NOBODY)
		fputs("ttyfc: stopped at a match that a person has to play\n", stderr);
	return saved;
}

static bool asks_for_a_format(const struct options *options)
{
	return options->groups || options->legs || options->nations;
}

static bool describes_a_new_one(const struct options *options)
{
	return options->word_count > 1 || asks_for_a_format(options) || options->as ||
	       options->launch.seed_given || options->launch.minutes || options->launch.difficulty >= 0 ||
	       options->launch.neutral || options->launch.no_offside || options->launch.no_fouls ||
	       options->launch.weather >= 0;
}

/* Leaves the save unread if it has to be chosen, or made from the form. */
static enum status open_named(struct save *save, enum competition_kind kind, const struct options *options,
                              bool has_screen, struct error *error)
{
	const bool asks = has_screen && !options->loop && options->word_count <= 1 && !options->as;

	if (options->format == FORMAT_CSV)
		return usage_error(error, "a %s's --format is text or json", competition_names[kind]);
	if (options->word_count == 0 && asks)
		return STATUS_DONE;
	if (!save_locate(save, (int)kind, options->word_count ? options->words[0] : competition_names[kind],
	                 error))
		return STATUS_USAGE;
	if (save_exists(save)) {
		if (!save_read(save, error))
			return STATUS_FAILED;
		if (describes_a_new_one(options))
			fprintf(stderr, "ttyfc: \"%s\" exists, and keeps its own teams and rules\n",
			        save->name);
		return STATUS_DONE;
	}
	if (!has_screen && !options->simulate && !describes_a_new_one(options)) {
		error_set(error,
		          "%s: no such %s; start it on a terminal, or name its teams, or add --simulate",
		          save->path, competition_names[kind]);
		return STATUS_FAILED;
	}
	return asks ? STATUS_DONE : competition_setup_from_options(save, kind, options, error);
}

static bool run_on_screen(struct season *season, enum competition_kind kind, const struct options *options,
                          struct error *error)
{
	if (!screen_open(season->screen, &options->launch, error))
		return false;
	if (options->loop)
		season_run_unattended(season);
	else if (season->save.competition ||
	         (options->word_count || asks_for_a_format(options)
	                  ? competition_form_run(&season->save, competition_setup_asked(kind, options),
	                                         options->word_count ? options->words[0] : NULL,
	                                         season->screen)
	                  : competition_list_choose(season, kind)))
		season_hub(season);
	screen_close(season->screen);
	return true;
}

static enum status run_command(enum competition_kind kind, const struct options *options, struct error *error)
{
	struct screen screen;
	struct season season = {.screen = &screen, .launch = &options->launch, .speed = options->speed};
	const bool has_screen = options_allow_screen(options);
	enum status status = open_named(&season.save, kind, options, has_screen, error);

	if (status == STATUS_DONE && (has_screen || (options->loop && !options->simulate)))
		status = run_on_screen(&season, kind, options, error) ? STATUS_DONE : STATUS_FAILED;
	else if (status == STATUS_DONE && options->simulate && !simulate(&season, error))
		status = STATUS_FAILED;
	else if (status == STATUS_DONE && options->format == FORMAT_JSON)
		competition_json(stdout, season.save.name, season.save.competition);
	else if (status == STATUS_DONE)
		print_season(&season);
	save_close(&season.save);
	return status;
}

enum status league_command(const struct options *options, struct error *error)
{
	return run_command(COMPETITION_LEAGUE, options, error);
}

enum status cup_command(const struct options *options, struct error *error)
{
	return run_command(COMPETITION_CUP, options, error);
}
