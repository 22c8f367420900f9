/* Google Research Football's features, actions and rewards, and batches of matches. */
#include <math.h>

#include "library/ttyfc.h"
#include "support/test.h"
#include "util/rng.h"

enum { MOVEMENTS = 22, THEIRS = 44, BALL = 88, OWNER = 94, ACTIVE = 97, MODE = 108 };

#define ALONE "[scenario]\nends = goal, out\nseconds = 30\n[away]\nplayers = 0\n[home]\n"

static ttyfc_match *match;
static float features[TTYFC_PLAYERS][TTYFC_FEATURES];
static size_t agents;

static void look(void)
{
	assert_int_equal(ttyfc_features(match, (float *)features, agents * TTYFC_FEATURES), 0);
}

/* The scenario is a name, or a file's text. */
static void stage(const char *scenario, int home, int away, unsigned options)
{
	const char *file = test_write("scenario.ini", scenario);

	ttyfc_destroy(match);
	match = ttyfc_create(&(struct ttyfc_setup){scenario[0] == '[' ? file : scenario,
	                                           .agents = {home, away}, .options = options});
	if (match == NULL)
		fail_msg("%s", ttyfc_error());
	agents = (size_t)home + (size_t)away;
	ttyfc_reset(match, test_seed(5));
	look();
}

/* The first agent acts once, and all then idle. Returns the home side's rewards. */
static float play(enum ttyfc_action action, int steps)
{
	const int32_t actions[TTYFC_PLAYERS] = {(int32_t)action};
	struct ttyfc_outcome outcome;
	float total = 0;

	assert_int_equal(ttyfc_act(match, actions, agents), 0);
	while (steps-- > 0) {
		ttyfc_step(match);
		ttyfc_read_outcome(match, &outcome);
		total += outcome.rewards[TTYFC_HOME];
	}
	look();
	return total;
}

/* Which of them is 1, the rest being 0; -1 if none is. */
static int hot(const float *among, int count)
{
	int found = -1;

	for (int index = 0; index < count; index++)
		if (among[index] != 0) {
			assert_true(among[index] == 1 && found < 0);
			found = index;
		}
	return found;
}

static int active(int agent)
{
	return hot(features[agent] + ACTIVE, TTYFC_ELEVEN);
}

TEST(features_are_packed_scaled_and_turned)
{
	stage("[home]\nFW = 26.25, 17, ball\nGK = -50, 0\nDF = 0, -34\n[away]\nGK = 42, 0\n", 1, 1, 0);
	assert_float_equal(features[0][2], 0.5, 1e-5);
	assert_float_equal(features[0][3], 0.21, 1e-5);
	assert_float_equal(features[0][5], -0.42, 1e-5);
	assert_true(features[0][6] == -1 && features[0][MOVEMENTS + 6] == -1 &&
	            features[0][THEIRS + 2] == -1);
	assert_float_equal(features[0][THEIRS], 0.8, 1e-5);
	assert_float_equal(features[1][0], -0.8, 1e-5);
	assert_float_equal(features[1][THEIRS + 3], -0.21, 1e-5);
	assert_float_equal(features[0][BALL + 2], 0.11, 1e-5);
	assert_true(hot(features[0] + OWNER, 3) == 1 && hot(features[1] + OWNER, 3) == 2);
	assert_true(active(0) == 1 && active(1) == 0 && hot(features[0] + MODE, 7) == 0);
	stage("corner", 1, 0, 0);
	assert_int_equal(hot(features[0] + MODE, 7), 4);
	stage("11v11", 1, 0, 0);
	assert_int_equal(hot(features[0] + MODE, 7), 1);
}

static float speed(void)
{
	return hypotf(features[0][MOVEMENTS] * 52.5f, features[0][MOVEMENTS + 1] * 34 / 0.42f) * 10;
}

enum { RUNS = 40 }; /* to take a mean over, since a dribbler checks his run for some touches */

static float speed_after(enum ttyfc_action action, int steps)
{
	play(action, steps);
	return speed();
}

TEST(directions_and_paces_hold_until_released)
{
	static const int ways[][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
	float usual = 0, sprinting = 0, dribbling = 0, released = 0, stopped = 0;

	for (int way = 0; way < 8; way++) {
		stage(ALONE "FW = 0, 0, ball\n", 1, 0, 0);
		play((enum ttyfc_action)(TTYFC_LEFT + way), 30);
		for (int axis = 0; axis < 2; axis++)
			assert_int_equal((features[0][axis] > 0.04f) - (features[0][axis] < -0.04f),
			                 ways[way][axis]);
	}
	stage(ALONE "FW = -45, 0, ball\n", 1, 0, 0);
	for (uint64_t seed = 0; seed < RUNS; seed++) {
		ttyfc_reset(match, test_seed(seed));
		usual += speed_after(TTYFC_RIGHT, 30) / RUNS;
		sprinting += speed_after(TTYFC_SPRINT, 30) / RUNS;
		dribbling += speed_after(TTYFC_DRIBBLE, 30) / RUNS;
		play(TTYFC_RELEASE_DRIBBLE, 1);
		released += speed_after(TTYFC_RELEASE_SPRINT, 30) / RUNS;
		stopped += speed_after(TTYFC_RELEASE_DIRECTION, 40) / RUNS;
	}
	assert_true(sprinting > usual + 0.3f);
	assert_true(dribbling < usual - 0.3f);
	assert_float_equal(released, usual, 0.5);
	assert_true(stopped < 0.3f);
}

static int active_after_pass(uint64_t seed, enum ttyfc_action way, enum ttyfc_action pass)
{
	ttyfc_reset(match, test_seed(seed));
	play(way, 1);
	play(pass, 1);
	for (int step = 0; step < 30 && active(0) == 0; step++)
		play(TTYFC_IDLE, 1);
	return active(0);
}

/* A pass that strays is left to whoever is nearer. */
TEST(control_follows_a_pass_to_the_mate_whom_it_means)
{
	static const struct {
		enum ttyfc_action way, pass;
		int receiver;
	} cases[] = {{TTYFC_TOP, TTYFC_SHORT_PASS, 1},
	             {TTYFC_BOTTOM, TTYFC_SHORT_PASS, 2},
	             {TTYFC_RIGHT, TTYFC_SHORT_PASS, 3},
	             {TTYFC_RIGHT, TTYFC_LONG_PASS, 4},
	             {TTYFC_RIGHT, TTYFC_HIGH_PASS, 4}};

	stage(ALONE "MF = -30, 0, ball\nMF = -30, -12\nMF = -30, 12\nFW = -19, 4\nFW = -4, -12\n", 1, 0, 0);
	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		int followed = 0;

		for (uint64_t seed = 0; seed < 100; seed++)
			followed += active_after_pass(seed, cases[i].way, cases[i].pass) == cases[i].receiver;
		assert_in_range(followed, 90, 100);
	}
}

TEST(a_goal_pays_once_and_checkpoints_add_as_much_again)
{
	stage(ALONE "FW = 50, 0, ball\n", 1, 0, 0);
	assert_float_equal(play(TTYFC_RIGHT, 50), 1, 0);
	stage(ALONE "FW = -50, 0, ball\n", 1, 0, 0);
	play(TTYFC_LEFT, 10);
	assert_float_equal(play(TTYFC_SHORT_PASS, 50), -1, 0);
	stage(ALONE "FW = 26, 0, ball\n", 1, 0, TTYFC_CHECKPOINTS);
	assert_float_equal(play(TTYFC_IDLE, 5), 0.6, 1e-5);
	assert_float_equal(play(TTYFC_RIGHT, 120), 1.4, 1e-5);
}

static void draw_actions(int32_t *actions, size_t count, struct rng *rng)
{
	for (size_t index = 0; index < count; index++)
		actions[index] = rng_below(rng, TTYFC_ACTIONS);
}

static void assert_sound(int first, int count)
{
	unsigned steered = 0;

	for (int agent = first; agent < first + count; agent++) {
		const int player = active(agent);

		for (int index = 0; index < TTYFC_FEATURES; index++)
			if (!(fabsf(features[agent][index]) < (index == BALL + 2 ? 100.0f : 5.0f)))
				fail_msg("feature %d is %g", index, (double)features[agent][index]);
		assert_true(hot(features[agent] + OWNER, 3) >= 0 && hot(features[agent] + MODE, 7) >= 0);
		if (player < 0)
			continue;
		assert_false(steered >> player & 1);
		steered |= 1U << player;
	}
	assert_true(steered != 0);
}

TEST(any_number_of_random_agents_finish_a_match)
{
	struct rng rng = rng_seeded(test_seed(1));
	int32_t actions[TTYFC_PLAYERS];

	for (int home = 1; home <= TTYFC_ELEVEN; home += 5) {
		int steps = 0;

		stage("[scenario]\nminutes = 2\n", home, 12 - home, 0);
		do {
			look();
			assert_sound(0, home);
			assert_sound(home, 12 - home);
			draw_actions(actions, agents, &rng);
			ttyfc_act(match, actions, agents);
			assert_true(++steps < 10000);
		} while (ttyfc_step(match) == TTYFC_PLAYING);
	}
}

enum { MATCHES = 13, ALL_AGENTS = 2 * MATCHES, ALL_FEATURES = ALL_AGENTS * TTYFC_FEATURES };

struct run {
	ttyfc_batch *batch;
	float features[ALL_FEATURES];
	struct ttyfc_outcome outcomes[MATCHES];
};

static void step_run(struct run *run, const int32_t *actions)
{
	const struct ttyfc_results results = {run->features, ALL_FEATURES, run->outcomes, MATCHES};

	assert_int_equal(ttyfc_batch_step(run->batch, actions, ALL_AGENTS, true, &results), 0);
}

TEST(threads_change_nothing_and_ended_matches_restart)
{
	const struct ttyfc_setup setup = {"3v1", .agents = {1, 1}};
	struct run one = {.batch = ttyfc_batch_create(&setup, MATCHES, 1)};
	struct run many = {.batch = ttyfc_batch_create(&setup, MATCHES, 4)};
	struct rng rng = rng_seeded(test_seed(1));
	int32_t actions[ALL_AGENTS];
	struct ttyfc_state seen;
	uint64_t seeds[MATCHES];
	int restarts = 0;

	for (size_t index = 0; index < MATCHES; index++)
		seeds[index] = test_seed(index);
	assert_int_equal(ttyfc_batch_reset(one.batch, seeds, NULL, MATCHES, NULL), 0);
	assert_int_equal(ttyfc_batch_reset(many.batch, seeds, NULL, MATCHES, NULL), 0);
	for (int step = 0; step < 410; step++) {
		const bool ended = many.outcomes[3].ending != TTYFC_PLAYING;

		draw_actions(actions, ALL_AGENTS, &rng);
		step_run(&one, actions);
		step_run(&many, actions);
		assert_memory_equal(one.features, many.features, sizeof one.features);
		assert_memory_equal(one.outcomes, many.outcomes, sizeof one.outcomes);
		ttyfc_observe(ttyfc_batch_match(many.batch, 3), TTYFC_HOME, &seen);
		assert_int_equal(seen.tick == 0, ended);
		restarts += ended;
	}
	assert_true(restarts > 0 && seen.seed != seeds[3]);
	actions[ALL_AGENTS - 1] = -1;
	assert_int_equal(ttyfc_batch_step(one.batch, actions, ALL_AGENTS, true, NULL), -1);
	assert_int_equal(ttyfc_batch_step(one.batch, actions, MATCHES, true, NULL), -1);
	assert_int_equal(
		ttyfc_batch_step(one.batch, NULL, 0, true, &(struct ttyfc_results){.features = *features}),
		-1);
	ttyfc_destroy(ttyfc_batch_match(one.batch, 0));
	ttyfc_batch_destroy(one.batch);
	ttyfc_batch_destroy(many.batch);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(features_are_packed_scaled_and_turned),
		cmocka_unit_test(directions_and_paces_hold_until_released),
		cmocka_unit_test(control_follows_a_pass_to_the_mate_whom_it_means),
		cmocka_unit_test(a_goal_pays_once_and_checkpoints_add_as_much_again),
		cmocka_unit_test(any_number_of_random_agents_finish_a_match),
		cmocka_unit_test(threads_change_nothing_and_ended_matches_restart),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
