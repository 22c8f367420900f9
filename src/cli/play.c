/* "ttyfc play" and "ttyfc watch": one match, straight from the kick-off. */
#include <inttypes.h>

#include "cli/screen.h"
#include "cli/setup.h"
#include "ui/live.h"

/* What is left on the terminal afterwards: enough to see the same match again. */
static void print_result(const struct live_feed *live)
{
	const struct situation situation = game_situation(&live->game);
	const struct team *teams = live->fixture.teams;

	printf("%s %d-%d %s", teams[HOME].name, situation.sheets[HOME].goals, situation.sheets[AWAY].goals,
	       teams[AWAY].name);
	if (game_phase(&live->game) == PHASE_OVER)
		printf(" (seed %" PRIu64 ", hash %016" PRIx64 ")\n", live->fixture.seed,
		       game_hash(&live->game));
	else
		printf(" (seed %" PRIu64 ", left at %d')\n", live->fixture.seed,
		       (int)situation.clock / 60 + 1);
}

static enum status show_one_match(const struct options *options, int side, struct error *error)
{
	static struct live_feed live;
	struct fixture fixture;
	struct screen screen;
	const enum status status =
		setup_fixture(&fixture, options, side == NOBODY ? WATCH_MINUTES : PLAY_MINUTES, error);

	if (status != STATUS_DONE)
		return status;
	if (!screen_open(&screen, options, error))
		return STATUS_FAILED;

	const struct situation situation = situation_kick_off(&fixture, (uint64_t[SIDES]){0});
	const int difficulty = options->difficulty >= 0 ? options->difficulty : screen.settings.difficulty;
	struct show show = {&live.feed, &screen.settings, .speed = options->speed};
	live_feed_start(&live, &fixture, &situation, side, (enum difficulty)difficulty);
	show_run(&show);
	screen_close(&screen);
	print_result(&live);
	return STATUS_DONE;
}

enum status play_command(const struct options *options, struct error *error)
{
	return show_one_match(options, options->side, error);
}

enum status watch_command(const struct options *options, struct error *error)
{
	return show_one_match(options, NOBODY, error);
}
