#include "support/challenger.h"

#include "screens/challenge/round.h"
#include "support/test.h"

enum { STALLED_GLANCES = 20 * TICK_RATE / GLANCE_TICKS };

/* False if the match stood still. */
static bool run_glance(struct feed *feed, struct stats *stats)
{
	int passed = 1, count = 0;

	for (int left = GLANCE_TICKS; left > 0 && passed > 0; left -= passed) {
		passed = feed->advance(feed, left);

		const struct event *events = feed->events(feed, &count);

		stats_feed_all(stats, events, count);
	}
	return passed > 0;
}

static bool play_round(const struct challenge *challenge, const struct fixture *fixture, enum manner manner,
                       struct tally *tally)
{
	struct challenge_round round;
	struct game *game = &round.live.game;
	struct stats stats = {0};
	struct stand_in stand_in;

	challenge_round_start(&round, challenge, fixture, SHARING_NONE);
	if (manner == MANNERS)
		game_leave_seat(game, 0);
	else
		stand_in_start(&stand_in, manner, fixture->seed);
	for (int stalled = 0; game_phase(game) != PHASE_OVER;) {
		if (manner != MANNERS)
			stand_in_play(&stand_in, game, 0);
		stalled = run_glance(&round.live.feed, &stats) ? 0 : stalled + 1;
		if (stalled > STALLED_GLANCES)
			return false;
	}
	round.counts = round.counts || manner == MANNERS;
	challenge_round_tally(&round, &stats, tally);
	return true;
}

enum manner challenger_pupil(enum lesson lesson)
{
	static const enum manner pupils[LESSONS] = {
		[LESSON_NONE] = MANNER_EXPERT,         [LESSON_THROUGH_BALL] = MANNER_THROUGH,
		[LESSON_ONE_TWO] = MANNER_ONE_TWO,     [LESSON_DRIVEN_SHOT] = MANNER_DRIVEN,
		[LESSON_PLACED_SHOT] = MANNER_PLACED,  [LESSON_CHIP] = MANNER_CHIP,
		[LESSON_LOW_CROSS] = MANNER_LOW_CROSS, [LESSON_KNOCK_ON] = MANNER_KNOCK_ON,
		[LESSON_FEINT] = MANNER_FEINT,         [LESSON_SHIELD] = MANNER_SHIELD,
		[LESSON_JOCKEY] = MANNER_JOCKEY,       [LESSON_PRESS] = MANNER_PRESS,
		[LESSON_KEEPER_RUSH] = MANNER_RUSH,
	};

	return pupils[lesson];
}

int challenger_try(const struct challenge *challenge, enum manner manner, uint64_t seed, struct tally *tally)
{
	struct fixture fixture;
	struct error error;

	*tally = (struct tally){0};
	if (!challenge_fixture(challenge, seed * CHALLENGE_ROUNDS_MAX, &fixture, &error))
		fail_msg("%s", error.text);
	for (; tally->rounds < challenge->rounds; fixture.seed++)
		if (!play_round(challenge, &fixture, manner, tally))
			return 0;
	return aims_stars(challenge->aims, tally);
}
