/* A program's orders, and what it is told. */
#include "support/any_match.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;

static const char *give(int side, struct order order)
{
	const char *fault;

	game_give_orders(&game, side, &order, 1, &fault);
	return fault;
}

static void run_to_step(void)
{
	do
		game_run(&game, game_ticks_to_step(&game));
	while (!game_step_due(&game) && game_phase(&game) != PHASE_OVER);
}

static void start_with_ball(int body, float x, float y)
{
	staged_start(&game, 1);
	staged_place(&game, body, x, y);
	arrange_possession(&game.match, body);
}

TEST(no_orders_give_the_same_match)
{
	const struct fixture fixture = staged_fixture(3, 3);
	struct stats stats = {0};

	staged_kick_off(&game, &fixture);
	staged_play_out(&game, &stats);
	const uint64_t alone = game_hash(&game);

	staged_kick_off(&game, &fixture);
	for (run_to_step(); game_phase(&game) != PHASE_OVER; run_to_step()) {
		game_give_orders(&game, HOME, NULL, 0, NULL);
		assert_non_null(give(AWAY, (struct order){ORDER_DIVE, .player = 9}));
	}
	assert_int_equal(game_hash(&game), alone);
}

TEST(each_side_sees_itself_attack_to_the_right)
{
	struct observation home, away;

	start_with_ball(AWAY_STRIKER, -20, 5);
	game.match.situation.sheets[AWAY].goals = 2;
	game_observe(&game, HOME, &home);
	game_observe(&game, AWAY, &away);
	assert_int_equal(home.owner, 20);
	assert_int_equal(away.owner, 9);
	assert_true(home.players[20].position.x == -20 && home.players[20].position.y == 5);
	assert_true(away.players[9].position.x == 20 && away.players[9].position.y == -5);
	assert_true(away.goals[0] == 2 && home.goals[1] == 2 && away.ball.x == -home.ball.x);
}

TEST(a_run_lasts_one_step)
{
	const struct fixture fixture = staged_fixture(1, 90);

	staged_kick_off(&game, &fixture);
	for (int step = 0; step < 3; step++) {
		run_to_step();
		assert_null(
			give(AWAY, (struct order){ORDER_RUN, 2, .at = {-40, 30, 0}, .speed = PACE_SPRINT}));
	}
	run_to_step();
	assert_true(vec2_distance(body_destination(&game.match, AWAY_BACK), vec2(40, -30)) < 0.01f);
	staged_run(&game, 1.5f);
	assert_true(vec2_distance(body_destination(&game.match, AWAY_BACK), vec2(40, -30)) > 1);
}

TEST(kicks_go_where_they_are_aimed)
{
	const struct order orders[] = {
		{ORDER_PASS_TO, 9, .at = {40, 8, 0}},
		{ORDER_LOB_TO, 9, .at = {40, 8, 0}},
		{ORDER_KICK, 9, .at = {40, 8, 1}, .speed = 25},
		{ORDER_KICK, 9, .at = {40, 8, 0}, .speed = 25},
		{ORDER_PASS, 9, .mate = 10},
		{ORDER_LOB, 9, .mate = 10},
	};

	for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
		start_with_ball(AWAY_STRIKER, -25, 0);
		staged_place(&game, AWAY_STRIKER + 1, -40, -8);
		assert_null(give(AWAY, orders[i]));
		const struct event *kick = staged_until(&game, EVENT_KICK, 2);

		assert_non_null(kick);
		assert_true(vec2_distance(vec3_ground(kick->target), vec2(-40, -8)) < 0.5f);
	}
}

TEST(a_kick_ordered_early_is_played_first_time)
{
	staged_start(&game, 1);
	staged_place(&game, HOME_STRIKER, 40, 0);
	staged_ball(&game, HOME_PARTNER, ACT_PASS, vec3(40, 8, BALL_RADIUS), vec3(0, -10, 0));
	assert_null(give(HOME, (struct order){ORDER_SHOOT_AT, 9, .at = {0, 2, 1}}));
	const struct event *kick = staged_until(&game, EVENT_KICK, 2);

	assert_non_null(kick);
	assert_true(kick->act == ACT_SHOT && kick->target.y == 2 && game.match.carry.since == 0);
}

TEST(senseless_orders_are_refused)
{
	start_with_ball(HOME_STRIKER, 0, 0);
	assert_contains(give(HOME, (struct order){ORDER_RUN, 9, .at.x = NAN}), "out of range");
	assert_contains(give(HOME, (struct order){ORDER_RUN, .player = 11}), "0 to 10");
	assert_contains(give(HOME, (struct order){ORDER_PASS, 9, .mate = 9}), "another player");
	assert_contains(give(HOME, (struct order){ORDER_SLIDE, .player = 9}), "has the ball");
	assert_contains(give(AWAY, (struct order){ORDER_SHOOT, .player = 9}), "other side");
	assert_contains(give(HOME, (struct order){ORDER_SUBSTITUTE, 9, .shirt = 200}), "not on the bench");
	assert_contains(give(HOME, (struct order){ORDER_TACTIC, .level = 3}), "-2 to 2");
	assert_non_null(give(HOME, (struct order){.kind = ORDER_FORMATION}));
	assert_true(game.ai.teams[HOME].managed);
	assert_null(give(HOME, (struct order){ORDER_TACTIC, .tactic = TACTIC_LINE, .level = 2}));
	assert_int_equal(game.match.situation.sheets[HOME].tactics.level[TACTIC_LINE], 2);
	assert_false(game.ai.teams[HOME].managed);
}

static void stall(int side)
{
	struct order orders[SLOTS];

	for (int player = 0; player < SLOTS; player++)
		orders[player] = (struct order){ORDER_RUN, .player = player};
	game_give_orders(&game, side, orders, SLOTS, NULL);
}

TEST(no_orders_break_or_stall_a_match)
{
	for (uint64_t seed = 0; seed < 4; seed++) {
		struct fixture fixture = staged_fixture(seed, 2);
		struct rng rng = rng_seeded(test_seed(seed));

		fixture.rules.needs_winner = true;
		staged_kick_off(&game, &fixture);
		for (run_to_step(); game_phase(&game) != PHASE_OVER; run_to_step()) {
			struct order orders[8];

			for (int i = 0; i < 8; i++)
				orders[i] = any_order(&rng);
			game_give_orders(&game, HOME, orders, 4, NULL);
			game_give_orders(&game, AWAY, orders + 4, 4, NULL);
			for (int side = HOME; side < (int)seed - 1; side++)
				stall(side);
			assert_true(vec3_length(game.match.ball.position) < 100);
			assert_in_range(game.match.tick, 0, 3600 * TICK_RATE);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_orders_give_the_same_match),
		cmocka_unit_test(each_side_sees_itself_attack_to_the_right),
		cmocka_unit_test(a_run_lasts_one_step),
		cmocka_unit_test(kicks_go_where_they_are_aimed),
		cmocka_unit_test(a_kick_ordered_early_is_played_first_time),
		cmocka_unit_test(senseless_orders_are_refused),
		cmocka_unit_test(no_orders_break_or_stall_a_match),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
