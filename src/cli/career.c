/* "ttyfc career". */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "cli/progress.h"
#include "screens/career/office.h"
#include "store/career/career_json.h"
#include "store/career/career_week.h"

static int draw_page(struct pane pane, const void *view)
{
	return career_view_draw(pane, view);
}

static void print_page(struct career_view view)
{
	printf("\n%s\n", career_view_title(&view));
	print_drawing(draw_page, &view);
}

static void print_tables(const struct career *career)
{
	char note[ITEM_TEXT_SIZE];

	career_view_date(career, note);
	printf("%s.\n", note);
	for (int division = 0; division < DIVISIONS; division++)
		print_page((struct career_view){career, CAREER_TABLES, division, 0});
	print_page((struct career_view){career, CAREER_NEWS, 0, 0});
}

static void print_winners(const struct career *career)
{
	const struct annal *annal = &career->roll[career->roll_count - 1];

	printf("Season %d: ", annal->season);
	print_name(career->clubs[annal->winners[0]].team.name, 0);
	fputs(" are the champions, and ", stdout);
	print_name(career->clubs[annal->winners[THE_CUP]].team.name, 0);
	puts(" win the cup.");
}

static int weeks_gone(const struct career *career)
{
	return (career->season - 1) * WEEKS + career->week;
}

/* The season that is under way counts as the first. Of those that another process ends, that one tells. */
static bool simulate(struct career_save *save, const struct options *options, struct error *error)
{
	const struct week_run run = {.jobs = options->launch.jobs, .unattended = true};
	const int start = weeks_gone(save->career);
	const int end = (start / WEEKS + greater_int(options->seasons, 1)) * WEEKS;
	struct progress progress = progress_start(end - start);
	enum saving saving = SAVING_DONE;

	while (saving != SAVING_FAILED && weeks_gone(save->career) < end) {
		progress_show(&progress, greater_int(weeks_gone(save->career) - start, 0));
		saving = career_week_move_on(save, &run, error);
		progress_clear(&progress);
		if (saving != SAVING_DONE || !career_is_over(save->career))
			continue;
		if (options->format == FORMAT_JSON)
			career_json_write(stdout, save->career);
		else
			print_winners(save->career);
		if (fflush(stdout) != 0)
			return error_system(error, "standard output");
	}
	return saving != SAVING_FAILED;
}

static bool describes_a_new_one(const struct options *options)
{
	const struct launch *launch = &options->launch;

	return options->as || launch->seed_given || launch->minutes || launch->difficulty >= 0 ||
	       launch->neutral || launch->no_offside || launch->no_fouls || launch->weather >= 0;
}

/* --as may name a club that the seed invents, and then no team's file has it. */
static bool create(struct career_save *save, const struct options *options, struct error *error)
{
	struct new_career asked = {
		.seed = options->launch.seed,
		.rules = launch_rules(&options->launch, PLAY_MINUTES),
		.difficulty = launch_difficulty(&options->launch, DIFFICULTY_NORMAL),
		.club = options->as,
		.division = options->division - 1,
	};
	struct team team;
	struct error no_club;

	if (options->as && teams_find(&team, options->as, error)) {
		asked.guest = &team;
		asked.club = team.id;
	} else if (options->as) {
		struct career *trial = career_save_invent(&asked, &no_club);

		if (!trial)
			return false;
		free(trial);
	}
	/* Another process may have made it in the same moment. */
	return career_save_create(save, &asked, error) ||
	       (save_exists(&save->file) && career_save_read(save, error));
}

/* Leaves the save unread if it has to be chosen, or made from the form. */
static enum status open_named(struct career_save *save, const struct options *options, bool has_screen,
                              struct error *error)
{
	const bool asks = has_screen && !options->loop && !options->as;

	if (options->word_count == 0 && asks)
		return STATUS_DONE;
	if (!save_locate(&save->file, SAVE_CAREER, options->word_count ? options->words[0] : "career", error))
		return STATUS_USAGE;
	if (save_exists(&save->file)) {
		if (!career_save_read(save, error))
			return STATUS_FAILED;
		if (describes_a_new_one(options))
			fprintf(stderr, "ttyfc: \"%s\" exists, and keeps its own clubs and rules\n",
			        save->file.name);
		return STATUS_DONE;
	}
	if (!has_screen && !options->simulate && !describes_a_new_one(options)) {
		error_set(error, "%s: no such career; start it on a terminal, or add --as or --simulate",
		          save->file.path);
		return STATUS_FAILED;
	}
	return asks || create(save, options, error) ? STATUS_DONE : STATUS_FAILED;
}

static bool run_on_screen(struct office *office, const struct options *options, struct error *error)
{
	if (!screen_open(office->screen, &options->launch, error))
		return false;
	if (options->loop)
		office_run_unattended(office);
	else if (office->save.career ||
	         (options->word_count ? office_found(office, options->words[0]) : office_choose(office)))
		office_hub(office);
	screen_close(office->screen);
	return true;
}

static bool run_as_text(struct career_save *save, const struct options *options, struct error *error)
{
	print_start(options->launch.ascii);
	if (options->simulate && !simulate(save, options, error))
		return false;
	if (options->format == FORMAT_TEXT)
		print_tables(save->career);
	else if (!options->simulate)
		career_json_write(stdout, save->career);
	return true;
}

static const char *clash(const struct options *options)
{
	if (options->format == FORMAT_CSV)
		return "a career's --format is text or json";
	if (options->loop && (options->simulate || options->format != FORMAT_TEXT))
		return "--loop is for a screen, so it cannot go with --simulate or --format";
	if (options->seasons && !options->simulate)
		return "--seasons needs --simulate";
	return options->division && !options->as ? "--division needs --as" : NULL;
}

enum status career_command(const struct options *options, struct error *error)
{
	struct screen screen;
	struct office office = {.screen = &screen, .speed = options->speed};

	if (clash(options))
		return usage_error(error, "%s", clash(options));

	const bool has_screen = options_allow_screen(options);
	enum status status = open_named(&office.save, options, has_screen, error);

	if (status == STATUS_DONE &&
	    !(has_screen || options->loop ? run_on_screen(&office, options, error)
	                                  : run_as_text(&office.save, options, error)))
		status = STATUS_FAILED;
	career_save_close(&office.save);
	return status;
}
