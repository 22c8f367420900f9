/* Which rounds of a challenge count. */
#include "screens/challenge/round.h"
#include "support/test.h"

#define SCENE "[scenario]\nends = goal, out, turnover\nseconds = 6\noffside = no\n"

static const char attacking[] = SCENE "[home]\nGK = -50, 0\nMF = 25, -20, ball\nFW = 36, -8\n"
				      "[away]\nGK = 51, 0\n";
static const char confronted[] =
	SCENE "[home]\nGK = -50, 0\nFW = 20, 0, ball\n[away]\nGK = 51, 0\nDF = 33, 0\n";
static const char defending[] = SCENE "[home]\nGK = -50, 0\nDF = -36, 0\nDF = -36, 9\n"
				      "[away]\nGK = 51, 0\nFW = -24, 0, ball\n";

static const struct {
	const char *scene;
	struct pad pad;
} moves[LESSONS] = {
	[LESSON_NONE] = {attacking, {.fired = BUTTON_PASS}},
	[LESSON_THROUGH_BALL] = {attacking, {.fired = BUTTON_THROUGH}},
	[LESSON_ONE_TWO] = {attacking, {.fired = BUTTON_PASS, .move = MOVE_ONE_TWO}},
	[LESSON_DRIVEN_SHOT] = {attacking, {.fired = BUTTON_SHOOT, .move = MOVE_DRIVEN}},
	[LESSON_PLACED_SHOT] = {attacking, {.fired = BUTTON_SHOOT, .move = MOVE_PLACED}},
	[LESSON_CHIP] = {attacking, {.fired = BUTTON_SHOOT, .move = MOVE_CHIP}},
	[LESSON_LOW_CROSS] = {attacking, {.fired = BUTTON_CROSS, .move = MOVE_LOW_CROSS}},
	[LESSON_KNOCK_ON] = {attacking, {.fired = BUTTON_TRICK, .move = MOVE_KNOCK_ON}},
	[LESSON_FEINT] = {confronted, {.fired = BUTTON_TRICK}},
	[LESSON_SHIELD] = {confronted, {.steered = true}},
	[LESSON_JOCKEY] = {defending, {.fired = BUTTON_TRICK}},
	[LESSON_PRESS] = {defending, {.fired = BUTTON_TRICK, .move = MOVE_PRESS}},
	[LESSON_KEEPER_RUSH] = {defending, {.fired = BUTTON_TRICK, .move = MOVE_RUSH}},
};

/* With no pad, nothing is pressed. */
static bool counts(enum lesson lesson, const char *scene, const struct pad *pad, uint64_t seed)
{
	static struct challenge_round round;
	struct feed *feed = &round.live.feed;
	struct challenge challenge;
	struct fixture fixture;
	struct error error;

	if (!challenge_read_text(&challenge, scene, strlen(scene), "mine.ini", &error) ||
	    !challenge_fixture(&challenge, test_seed(seed), &fixture, &error))
		fail_msg("%s", error.text);
	challenge.lesson = lesson;
	challenge_round_start(&round, &challenge, &fixture, SHARING_NONE);
	for (int tick = 0; tick < TICK_RATE;) /* at once, the key of a through ball would be a switch */
		tick += feed->advance(feed, 1);
	if (pad)
		feed->steer(feed, 0, pad);
	while (feed->advance(feed, TICK_RATE / 10) > 0)
		continue;
	return round.counts;
}

TEST(each_move_counts_for_its_own_lesson_and_for_no_other)
{
	enum { TRIES = 4 }; /* a pass can go astray before a one-two is whole */

	for (int move = 0; move < LESSONS; move++) {
		bool seen = false;

		for (uint64_t seed = 0; seed < TRIES && !seen; seed++)
			seen = counts((enum lesson)move, moves[move].scene, &moves[move].pad, seed);
		if (!seen)
			fail_msg("%s was not seen", lesson_names[move]);
		for (int lesson = LESSON_NONE + 1; lesson < LESSONS; lesson++)
			if (lesson != move &&
			    counts((enum lesson)lesson, moves[move].scene, &moves[move].pad, 0))
				fail_msg("%s was taken for %s", lesson_names[move], lesson_names[lesson]);
	}
}

TEST(a_round_without_a_key_never_counts)
{
	for (int lesson = 0; lesson < LESSONS; lesson++)
		assert_false(counts((enum lesson)lesson, moves[lesson].scene, NULL, 0));
}

static void play_for(struct feed *feed, struct stats *stats, int ticks)
{
	for (int passed = 1, count = 0; ticks > 0 && passed > 0; ticks -= passed) {
		passed = feed->advance(feed, 1);

		const struct event *events = feed->events(feed, &count);

		stats_feed_all(stats, events, count);
	}
}

/* Stops after a person's delay, passes after `held` ticks without aiming, and does nothing else. */
static int stars_for_holding_up(const struct challenge *challenge, uint64_t seed, int held)
{
	static struct challenge_round round;
	struct feed *feed = &round.live.feed;
	struct tally tally = {0};
	struct fixture fixture;
	struct error error;

	if (!challenge_fixture(challenge, seed * CHALLENGE_ROUNDS_MAX, &fixture, &error))
		fail_msg("%s", error.text);
	for (; tally.rounds < challenge->rounds; fixture.seed++) {
		struct stats stats = {0};

		challenge_round_start(&round, challenge, &fixture, SHARING_NONE);
		play_for(feed, &stats, TICK_RATE * 2 / 5);
		feed->steer(feed, 0, &(struct pad){.steered = true});
		play_for(feed, &stats, held);
		feed->steer(feed, 0, &(struct pad){.fired = BUTTON_PASS});
		play_for(feed, &stats, 60 * TICK_RATE);
		challenge_round_tally(&round, &stats, &tally);
	}
	return aims_stars(challenge->aims, &tally);
}

TEST(the_tip_for_holding_the_ball_up_mostly_earns_a_star)
{
	enum { TRIES = 40 };
	struct challenge challenge;
	struct error error;

	if (!challenges_find(&challenge, "shield", &error))
		fail_msg("%s", error.text);
	for (int seconds = 1; seconds <= 4; seconds++) {
		int starred = 0;

		for (uint64_t seed = 0; seed < TRIES; seed++)
			starred += stars_for_holding_up(&challenge, test_seed(seed), seconds * TICK_RATE) > 0;
		if (starred <= TRIES / 2)
			fail_msg("%d stars in %d tries, passing after %d s", starred, TRIES, seconds);
	}
}

TEST(a_void_round_loses_its_goals_and_keeps_its_faults)
{
	struct tally tally = {.rounds = 2};

	for (int round = 0; round < tally.rounds; round++)
		tally.of[round][MEASURE_GOALS] = tally.of[round][MEASURE_LEAD] =
			tally.of[round][MEASURE_FOULS] = 1;
	tally_void_round(&tally);
	assert_int_equal(tally_total(&tally, MEASURE_GOALS), 1);
	assert_int_equal(tally_total(&tally, MEASURE_LEAD), 1);
	assert_int_equal(tally_total(&tally, MEASURE_FOULS), 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_move_counts_for_its_own_lesson_and_for_no_other),
		cmocka_unit_test(a_round_without_a_key_never_counts),
		cmocka_unit_test(the_tip_for_holding_the_ball_up_mostly_earns_a_star),
		cmocka_unit_test(a_void_round_loses_its_goals_and_keeps_its_faults),
	};

	test_scratch("");
	return cmocka_run_group_tests(tests, NULL, NULL);
}
