/* What a player does with a ball that is on its way. */
#include "engine/ai/ball/plan.h"
#include "support/staging.h"
#include "support/test.h"

enum { TRIES = 200 };

static struct game game;

static void start(uint64_t seed)
{
	staged_start(&game, seed);
	game.match.fixture.rules.offside = false;
	staged_place(&game, AWAY_KEEPER, 50, 0);
}

/* The striker is running past a high line as the ball is rolled ahead of him. */
static void play_in(uint64_t seed)
{
	const struct vec2 from = {0, 10};

	start(seed);
	staged_place(&game, HOME_MIDFIELDER, from.x, from.y);
	arrange_possession(&game.match, HOME_MIDFIELDER);
	const struct ball_action action = plan_ground_ball(&game.match, from, vec2(22, 0), HOME_STRIKER);

	match_intend(&game.match, HOME_MIDFIELDER, &action);
	assert_non_null(staged_until(&game, EVENT_KICK, 1));
	staged_free(&game, HOME_STRIKER, 10, 0);
	body_launch(&game.match, HOME_STRIKER, vec2(6.5f, 0));
}

TEST(a_runner_takes_a_through_ball_in_stride)
{
	int in_stride = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		play_in(seed);
		while (game.match.touch.body != HOME_STRIKER && game.match.tick < ticks(5))
			game_run(&game, STRIDE_TICKS);
		in_stride += game.match.touch.body == HOME_STRIKER &&
		             body_velocity(&game.match, HOME_STRIKER).x > 5;
	}
	assert_in_range(in_stride, TRIES / 3, TRIES);
}

/* It would pass just over the striker's head, and an opponent leaves no time to let it drop. */
static void drop_on_the_striker(uint64_t seed, float x)
{
	start(seed);
	staged_place(&game, HOME_STRIKER, x, 5);
	staged_place(&game, AWAY_BACK, x + 0.9f, 5.9f);
	staged_ball(&game, HOME_MIDFIELDER, ACT_PASS, vec3(x - 11, 5, 4), vec3(14, 0, 2.2f));
	game.match.touch.action.receiver = HOME_STRIKER;
}

TEST(a_forward_with_nobody_near_heads_the_ball_on_and_not_away)
{
	int headers = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		drop_on_the_striker(seed, 22);
		staged_free(&game, HOME_STRIKER, 22, 5);
		const struct event *kick = staged_until(&game, EVENT_KICK, 1.2f);

		if (kick && kick->part == PART_HEAD) {
			assert_int_equal(kick->act, ACT_PASS);
			assert_true(kick->target.x > 30 && fabsf(kick->target.y) < 5);
			headers++;
		}
	}
	assert_in_range(headers, TRIES / 2, TRIES);
}

static bool heads_for_goal_from(float x)
{
	drop_on_the_striker(1, x);
	const struct ball_action shot =
		plan_shot(&game.match, HOME_STRIKER, vec2(x, 5), vec3(PITCH_HALF_LENGTH, 0, 1));

	match_intend(&game.match, HOME_STRIKER, &shot);
	const struct event *kick = staged_until(&game, EVENT_KICK, 1.2f);

	return kick && kick->part == PART_HEAD;
}

TEST(nobody_heads_for_goal_from_outside_the_box)
{
	assert_true(heads_for_goal_from(42));
	assert_false(heads_for_goal_from(30));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_runner_takes_a_through_ball_in_stride),
		cmocka_unit_test(a_forward_with_nobody_near_heads_the_ball_on_and_not_away),
		cmocka_unit_test(nobody_heads_for_goal_from_outside_the_box),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
