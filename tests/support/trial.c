#include "support/trial.h"

#include "store/teams/teams.h"
#include "support/test.h"

enum { MINUTES = 5, FROZEN_TICKS = 40 * 60 * TICK_RATE };

struct tally {
	struct stats stats;
	int side;
	int holder;   /* the side that last had the ball in this spell of play, or NOBODY */
	bool carried; /* the stand-in had it at its feet when last looked at */
};

static void count_event(struct trial *trial, struct tally *tally, const struct event *event)
{
	const bool takes = event->kind == EVENT_CONTROL || event->kind == EVENT_KICK;

	trial->run_out += event->kind == EVENT_OUT && tally->carried;
	trial->regained += takes && event->side == tally->side && tally->holder == other_side(tally->side);
	tally->holder = takes ? event->side : event->kind == EVENT_AWARD ? NOBODY : tally->holder;
	tally->carried = event->kind == EVENT_CONTROL && event->side == tally->side;
	stats_feed_all(&tally->stats, event, 1);
}

static void run_glance(struct trial *trial, struct tally *tally, struct game *game)
{
	for (int left = GLANCE_TICKS; left > 0 && game_phase(game) != PHASE_OVER;) {
		int count;

		left -= game_run(game, left);
		const struct event *events = game_events(game, &count);

		for (int i = 0; i < count; i++)
			count_event(trial, tally, &events[i]);
	}
}

void trial_play(struct trial *trial, const struct fixture *fixture, const struct trial_terms *terms)
{
	const struct situation kick_off = situation_kick_off(fixture, (uint64_t[SIDES]){0});
	struct tally tally = {.side = (int)(fixture->seed % SIDES), .holder = NOBODY};
	struct stand_in stand_in, other;
	struct game game;

	game_start(&game, fixture, &kick_off);
	game_take_seat(&game, 0, tally.side);
	game_set_difficulty(&game, terms->difficulty);
	stand_in_start(&stand_in, terms->manner, fixture->seed);
	if (terms->likings)
		stand_in.likings = terms->likings;
	if (terms->duel) {
		game_take_seat(&game, 1, other_side(tally.side));
		stand_in_start(&other, MANNER_SENSIBLE, ~fixture->seed);
	}
	while (game_phase(&game) != PHASE_OVER) {
		if (stand_in.tick > FROZEN_TICKS)
			fail_msg("seed %llu froze", (unsigned long long)fixture->seed);
		stand_in_play(&stand_in, &game, 0);
		if (terms->duel)
			stand_in_play(&other, &game, 1);
		run_glance(trial, &tally, &game);
		if (terms->watch)
			terms->watch(terms->context, &stand_in, &game, &tally.stats);
	}
	const struct situation end = game_situation(&game);

	trial->matches++;
	trial->wins += situation_leader(&end) == tally.side;
	trial->draws += situation_leader(&end) == NOBODY;
	trial->keys += stand_in.fingers.count;
	trial->ticks += stand_in.tick;
	trial->possession += stats_possession(&tally.stats, tally.side);
	for (int count = 0; count < COUNTS; count++) {
		trial->ours[count] += tally.stats.sides[tally.side].counts[count];
		trial->theirs[count] += tally.stats.sides[other_side(tally.side)].counts[count];
	}
}

struct fixture trial_fixture(void)
{
	struct fixture fixture = {.rules = {.minutes = MINUTES, .offside = true, .fouls = true},
	                          .seed = test_seed(0)};
	struct error error;

	test_scratch("");
	assert_true(teams_find(&fixture.teams[HOME], DEFAULT_HOME_TEAM, &error));
	assert_true(teams_find(&fixture.teams[AWAY], DEFAULT_AWAY_TEAM, &error));
	return fixture;
}

static struct trial run(struct trial_terms terms, uint64_t first_seed, int matches)
{
	struct fixture fixture = trial_fixture();
	struct trial trial = {0};

	for (fixture.seed = test_seed(first_seed); trial.matches < matches; fixture.seed++)
		trial_play(&trial, &fixture, &terms);
	return trial;
}

struct trial trial_run(enum manner manner, enum difficulty difficulty, uint64_t first_seed, int matches)
{
	return run((struct trial_terms){manner, .difficulty = difficulty}, first_seed, matches);
}

struct trial trial_duel(enum manner manner, uint64_t first_seed, int matches)
{
	return run((struct trial_terms){manner, .duel = true}, first_seed, matches);
}
