/*
 * The controls and the difficulties, judged by how a stand-in for a person gets on.
 * These matches guard against gross faults; "make win-rates" measures. There are
 * just enough of them to put each bound about four standard errors away.
 */
#include "support/test.h"
#include "support/trial.h"

enum { MANY_MATCHES = 48, MATCHES = 18, FEW_MATCHES = 6 };

static int goal_difference(const struct trial *trial)
{
	return trial->ours[COUNT_GOALS] - trial->theirs[COUNT_GOALS];
}

TEST(late_taps_of_the_arrows_are_enough_to_play_football)
{
	const struct trial trial = trial_run(MANNER_SENSIBLE, DIFFICULTY_NORMAL, 1, MATCHES);

	assert_true(100 * trial.ours[COUNT_PASSES_COMPLETED] >= 65 * trial.ours[COUNT_PASSES]);
	assert_true(trial.ours[COUNT_PASSES] >= 15 * MATCHES);
	assert_true(trial.ours[COUNT_TACKLES_WON] >= 2 * MATCHES);
	assert_true(trial.regained >= 8 * MATCHES);
	assert_true(trial.theirs[COUNT_FOULS] <= 5 * MATCHES);
	assert_true(trial.run_out <= MATCHES / 2);
	assert_true(trial.ours[COUNT_SHOTS] >= 2 * MATCHES);
	assert_true(trial.ours[COUNT_GOALS] > 0 && trial.theirs[COUNT_GOALS] > 0);
}

TEST(easy_is_won_and_legend_is_lost)
{
	const struct trial easy = trial_run(MANNER_SENSIBLE, DIFFICULTY_EASY, 1, MANY_MATCHES);
	const struct trial legend = trial_run(MANNER_SENSIBLE, DIFFICULTY_LEGEND, 1, MANY_MATCHES);

	assert_true(goal_difference(&easy) >= MANY_MATCHES);
	assert_true(goal_difference(&legend) < 0);
}

TEST(running_straight_at_goal_does_not_pay)
{
	const struct trial trial = trial_run(MANNER_RUNNER, DIFFICULTY_NORMAL, 1, MATCHES);

	assert_true(goal_difference(&trial) < 0);
}

/* In five minutes the cards come too late to cost many goals. */
TEST(always_sliding_brings_cards_and_defeat)
{
	const struct trial_terms terms = {MANNER_SLIDER, .difficulty = DIFFICULTY_NORMAL};
	struct fixture fixture = trial_fixture();
	struct trial trial = {0};

	for (fixture.rules.minutes = 10; trial.matches < MANY_MATCHES; fixture.seed++)
		trial_play(&trial, &fixture, &terms);
	assert_true(goal_difference(&trial) < 0);
	assert_true(trial.ours[COUNT_RED_CARDS] >= MANY_MATCHES);
}

TEST(never_kicking_loses_and_freezes_nothing)
{
	const struct trial trial = trial_run(MANNER_WANDERER, DIFFICULTY_NORMAL, 1, FEW_MATCHES);

	assert_true(2 * (trial.wins + trial.draws) < FEW_MATCHES);
}

TEST(the_stand_in_cannot_press_faster_than_its_limit)
{
	struct fixture fixture = trial_fixture();
	const struct situation kick_off = situation_kick_off(&fixture, (uint64_t[SIDES]){0});
	struct fingers fingers;
	struct game game;

	game_start(&game, &fixture, &kick_off);
	fingers_start(&fingers);
	for (int tick = 0; tick < 10 * TICK_RATE; tick += GLANCE_TICKS) {
		fingers_point(&fingers, vec2(1, 1));
		fingers_work(&fingers, &game, 0, tick);
	}
	assert_int_equal(fingers.count, 10 * KEYS_A_SECOND);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(late_taps_of_the_arrows_are_enough_to_play_football),
		cmocka_unit_test(easy_is_won_and_legend_is_lost),
		cmocka_unit_test(running_straight_at_goal_does_not_pay),
		cmocka_unit_test(always_sliding_brings_cards_and_defeat),
		cmocka_unit_test(never_kicking_loses_and_freezes_nothing),
		cmocka_unit_test(the_stand_in_cannot_press_faster_than_its_limit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
