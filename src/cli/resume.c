#include "cli/resume.h"

#include <string.h>
#include <unistd.h>

#include "cli/season.h"
#include "ui/dialog.h"
#include "ui/menu.h"

void resume_describe(const struct unfinished *match, char text[RESUME_TEXT_SIZE])
{
	const struct situation *situation = &match->situation;
	char minute[MINUTE_SIZE] = "penalties";

	if (situation->period != SHOOT_OUT)
		minute_text(situation->period, (int)situation->clock, minute);
	snprintf(text, RESUME_TEXT_SIZE, "%s %d-%d %s, %s", match->fixture.teams[HOME].name,
	         situation->sheets[HOME].goals, situation->sheets[AWAY].goals,
	         match->fixture.teams[AWAY].name, minute);
}

bool resume_is_possible(void)
{
	struct listing listing;
	struct error no_folder;
	const bool possible = unfinished_list(&listing, &no_folder) && listing.count > 0;

	paths_list_free(&listing);
	return possible;
}

static bool is_like(const struct unfinished *kept, const struct unfinished *wanted)
{
	return !kept->save[0] && kept->side == wanted->side &&
	       strcmp(kept->fixture.teams[HOME].id, wanted->fixture.teams[HOME].id) == 0 &&
	       strcmp(kept->fixture.teams[AWAY].id, wanted->fixture.teams[AWAY].id) == 0;
}

enum answer { ANSWER_NONE = -1, ANSWER_RESUME, ANSWER_LATER, ANSWER_DISCARD };

/* `match` is NULL for a file that cannot be read. */
static enum answer ask(const struct unfinished *match, const struct error *error)
{
	char text[RESUME_TEXT_SIZE];
	struct menu menu = {
		.title = "An unfinished match", .text = match ? text : error->text, .boxed = true};

	if (match) {
		resume_describe(match, text);
		menu_add(&menu, ANSWER_RESUME, "Resume it");
	}
	menu_add(&menu, ANSWER_LATER, "Not now");
	menu_add(&menu, ANSWER_DISCARD, "Throw it away");
	return (enum answer)menu_pick(&menu);
}

static bool choose(struct unfinished *match, const struct unfinished *wanted)
{
	enum answer answer = ANSWER_LATER;
	struct listing listing;
	struct error error;

	unfinished_list(&listing, &error);
	paths_list_latest_first(&listing);
	for (int i = 0; i < listing.count && answer != ANSWER_RESUME && answer != ANSWER_NONE; i++) {
		const bool sound = unfinished_read(match, listing.paths[i], &error);

		if (wanted && !(sound && is_like(match, wanted)))
			continue;
		answer = ask(sound ? match : NULL, &error);
		if (answer == ANSWER_DISCARD)
			unlink(listing.paths[i]);
	}
	paths_list_free(&listing);
	return answer == ANSWER_RESUME;
}

void resume_offer(struct screen *screen, const struct options *options)
{
	struct unfinished match;

	if (!choose(&match, NULL))
		return;
	if (match.save[0])
		season_resume(screen, options, &match);
	else
		match_show_in_menu(&(struct showing){.screen = screen, .match = &match});
}

void resume_offer_in_place(struct unfinished *match)
{
	struct unfinished kept;

	if (choose(&kept, match))
		*match = kept;
}
