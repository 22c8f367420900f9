/*
 * Puts a person into a moment that no scenario can stage, on the real screens. For moments.sh.
 * usage: moment injury|red-card|keeper-off|last-minute
 */
#include <stdlib.h>
#include <string.h>

#include "engine/laws/card.h"
#include "screens/match/live.h"
#include "screens/match/match.h"
#include "screens/match/pause.h"
#include "store/challenges/challenge.h"
#include "store/paths.h"

#define TEAMS "[home]\nteam = supermen-united\n[away]\nteam = lilac-city\n"

static const char stoppage[] = TEAMS "[ball]\nrestart = free-kick\nat = -20, 0\nside = home\n";

/* The ball is about to go in. Nobody else can score in the moment that is left. */
static const char last_minute[] = "[scenario]\nminutes = 1\nclock = 89\n"
				  "[home]\nteam = supermen-united\nplayers = 11\nFW = 46, 0\n"
				  "[away]\nteam = lilac-city\nplayers = 11\nGK = 30, 30\n"
				  "[ball]\nat = 51, 0\nvelocity = 20, 0\nside = home\n";

static const char *moment;
static struct feed engine;

/* The first advance is the setback, as if it had stopped the play. */
static int advance(struct feed *feed, int most)
{
	struct match *match = &((struct live_feed *)feed)->game.match;
	const int body = body_at(HOME, !strcmp(moment, "keeper-off") ? KEEPER_SLOT : SLOTS - 1);

	(void)most;
	if (strcmp(moment, "injury") != 0) {
		card_show(match, body, CARD_RED);
	} else {
		match->situation.sheets[HOME].conditions[match->bodies[body].player].injured = true;
		match_report(match, EVENT_INJURY, body);
	}
	feed->advance = engine.advance;
	return 1;
}

static void play_on_from_setback(struct screen *screen, const struct kept_match *match)
{
	struct error error;
	struct live_feed live;
	struct broadcast *broadcast = broadcast_open(&match->fixture, &(struct broadcast_options){0}, &error);
	struct pause_menu pause = pause_menu_for(screen, broadcast);
	struct match_loop loop = {.feed = &live.feed, .settings = &screen->settings};

	live_feed_start(&live, &match->fixture, &match->situation, HOME, DIFFICULTY_NORMAL);
	engine = live.feed;
	live.feed.advance = advance;
	broadcast_join(broadcast, &loop);
	match_loop_add(&loop, &pause.hook);
	match_loop_run(&loop);
	broadcast_close(broadcast, &error);
}

int main(int count, char **arguments)
{
	static struct kept_match match;
	struct challenge staging;
	struct fixture fixture;
	struct screen screen;
	struct error error;

	moment = count > 1 ? arguments[1] : "";
	paths_start(getenv("TTYFC"));

	const char *text = strcmp(moment, "last-minute") ? stoppage : last_minute;

	if (!challenge_read_text(&staging, text, strlen(text), moment, &error) ||
	    !challenge_fixture(&staging, 1, &fixture, &error) ||
	    !screen_open(&screen, &(struct launch){.difficulty = -1, .weather = -1}, &error)) {
		puts(error.text);
		return 1;
	}
	match_begin(&match, &fixture, HOME, DIFFICULTY_HARD);
	match.situation = scenario_situation(&staging.scenario, &fixture);
	if (text == stoppage)
		play_on_from_setback(&screen, &match);
	else
		match_show_in_menu(&(struct showing){.screen = &screen, .match = &match});
	screen_close(&screen);
	return 0;
}
