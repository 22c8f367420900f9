/* Laws 8 to 17: the ball out of play, and each way of putting it back. */
#include "engine/laws/restart.h"
#include "engine/laws/restart_place.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;

static const struct restart *roll_out(int kicker, struct vec2 from, struct vec2 velocity)
{
	staged_start(&game, 1);
	staged_ball(&game, kicker, ACT_PASS, vec3_above(from, BALL_RADIUS), vec3_above(velocity, 0));
	return staged_until(&game, EVENT_AWARD, 3) ? &game.match.situation.restart : NULL;
}

static void assert_restart(const struct restart *restart, enum restart_kind kind, int side)
{
	assert_non_null(restart);
	assert_int_equal(restart->kind, kind);
	assert_int_equal(restart->side, side);
}

TEST(the_ball_is_in_play_until_all_of_it_is_over_the_line)
{
	assert_null(roll_out(HOME_STRIKER, vec2(0, 34.1f), vec2(2, 0)));
	assert_restart(roll_out(HOME_STRIKER, vec2(0, 34.12f), vec2(2, 0)), RESTART_THROW_IN, AWAY);
	assert_null(roll_out(HOME_STRIKER, vec2(52.6f, 0), vec2(0, 0.5f)));
	assert_restart(roll_out(HOME_STRIKER, vec2(52.62f, 0), vec2(0, 0.5f)), RESTART_KICK_OFF, AWAY);
	assert_int_equal(game.match.situation.sheets[HOME].goals, 1);
}

TEST(the_last_touch_decides_between_corner_and_goal_kick)
{
	assert_restart(roll_out(HOME_STRIKER, vec2(50, 10), vec2(8, 0)), RESTART_GOAL_KICK, AWAY);
	assert_restart(roll_out(AWAY_BACK, vec2(50, 10), vec2(8, 0)), RESTART_CORNER, HOME);
	assert_true(game.match.situation.restart.spot.y > 33);
}

static void award(uint64_t seed, struct restart restart)
{
	const struct fixture fixture = staged_fixture(seed, FULL_MINUTES);

	staged_kick_off(&game, &fixture);
	restart_award(&game.match, restart);
	staged_until_ready(&game);
}

static float nearest_opponent(void)
{
	const struct vec2 spot = game.match.situation.restart.spot;
	const int nearest =
		bodies_nearest(&game.match, spot, side_bits(other_side(game.match.situation.restart.side)));

	return vec2_distance(spot, body_position(&game.match, nearest));
}

static int count_in_box(int side, float end)
{
	int count = 0;

	for (int slot = 0; slot < SLOTS; slot++)
		count += pitch_in_box(body_position(&game.match, body_at(side, slot)), end);
	return count;
}

static const struct event *taken(void)
{
	const enum restart_kind kind = game.match.situation.restart.kind;
	const struct event *kick = staged_until(&game, EVENT_KICK, 4);

	assert_non_null(kick);
	assert_int_equal(kick->restart, kind);
	return kick;
}

TEST(at_a_kick_off_everyone_is_in_their_own_half)
{
	award(1, (struct restart){.kind = RESTART_KICK_OFF, .side = AWAY});
	for (int body = 0; body < BODIES; body++)
		assert_true(body_position(&game.match, body).x * match_direction(&game.match, side_of(body)) <
		            0.1f);
	assert_true(nearest_opponent() > CIRCLE_RADIUS - 0.5f);
	assert_int_equal(taken()->side, AWAY);
}

TEST(a_throw_in_is_thrown_from_the_line)
{
	award(1, (struct restart){RESTART_THROW_IN, HOME, {12, 34}, false});
	assert_true(nearest_opponent() > 1.5f);
	const struct event *kick = taken();

	assert_int_equal(kick->part, PART_HANDS);
	assert_float_equal(kick->at.y, 34, 0);
}

TEST(at_a_goal_kick_opponents_leave_the_box)
{
	award(1, (struct restart){RESTART_GOAL_KICK, HOME, {-47, 4}, false});
	assert_int_equal(count_in_box(AWAY, -1), 0);
	assert_int_equal(taken()->role, ROLE_GK);
}

TEST(corners_fill_the_box_and_vary)
{
	int near_post = 0, far_post = 0, short_ones = 0, thin = 0;

	for (uint64_t seed = 0; seed < 150; seed++) {
		award(seed, (struct restart){RESTART_CORNER, HOME, {52, 33.5f}, false});
		thin += count_in_box(HOME, 1) < 5 || count_in_box(AWAY, 1) < 8;
		assert_true(nearest_opponent() > CIRCLE_RADIUS - 0.5f);
		const struct vec3 target = taken()->target;

		near_post += target.y > 2 && target.y < 6;
		far_post += target.y < -2;
		short_ones += target.y > BOX_HALF_WIDTH;
	}
	assert_in_range(thin, 0, 1);
	assert_true(near_post > 3 && far_post > 3 && short_ones > 0);
}

TEST(a_free_kick_in_range_faces_a_wall_and_is_bent_round_it)
{
	int shots = 0;

	for (uint64_t seed = 0; seed < 60; seed++) {
		award(seed, (struct restart){RESTART_FREE_KICK, HOME, {31, 6}, false});
		assert_true(nearest_opponent() > CIRCLE_RADIUS - 0.5f);
		assert_true(__builtin_popcount(bodies_near(&game.match, vec2(40, 4.3f), 2.5f) &
		                               side_bits(AWAY)) >= 3);
		if (taken()->act == ACT_SHOT) {
			assert_true(fabsf(game.match.ball.curl) > 3);
			shots++;
		}
	}
	assert_in_range(shots, 20, 52);
}

TEST(a_free_kick_waits_until_an_opponent_has_gone_back)
{
	staged_start(&game, 1);
	restart_award(&game.match, (struct restart){RESTART_FREE_KICK, HOME, {0, 0}, false});
	body_place(&game.match, game.match.stoppage.taker,
	           restart_lawful_place(&game.match, game.match.stoppage.taker, vec2(0, 0)));
	staged_place(&game, AWAY_BACK, 3, 3);
	staged_run(&game, 60);
	assert_int_equal(game_phase(&game), PHASE_STOPPAGE);
	staged_free(&game, AWAY_BACK, 3, 3);
	staged_until_ready(&game);
	assert_true(nearest_opponent() > CIRCLE_RADIUS - 0.5f);
}

TEST(at_a_penalty_only_taker_and_keeper_are_in_the_box)
{
	award(1, (struct restart){.kind = RESTART_PENALTY, .side = HOME});
	assert_int_equal(count_in_box(HOME, 1), 1);
	assert_int_equal(count_in_box(AWAY, 1), 1);
	assert_float_equal(body_position(&game.match, AWAY_KEEPER).x, PITCH_HALF_LENGTH, 0.5f);
	assert_int_equal(taken()->act, ACT_SHOT);
}

/* What follows when the ball goes into the goal at that end, straight from a home restart. */
static enum restart_kind straight_in(enum restart_kind kind, bool indirect, float end)
{
	staged_start(&game, 1);
	staged_ball(&game, HOME_MIDFIELDER, ACT_PASS, vec3(50 * end, 0, 1), vec3(10 * end, 0, 0));
	game.match.touch.restart = kind;
	game.match.touch.indirect = indirect;
	assert_non_null(staged_until(&game, EVENT_AWARD, 2));
	return game.match.situation.restart.kind;
}

TEST(no_goal_comes_straight_from_a_throw_in_or_an_indirect_kick)
{
	assert_int_equal(straight_in(RESTART_THROW_IN, false, 1), RESTART_GOAL_KICK);
	assert_int_equal(straight_in(RESTART_FREE_KICK, true, 1), RESTART_GOAL_KICK);
	assert_int_equal(straight_in(RESTART_FREE_KICK, false, 1), RESTART_KICK_OFF);
	assert_int_equal(straight_in(RESTART_CORNER, false, 1), RESTART_KICK_OFF);
}

TEST(no_own_goal_comes_straight_from_a_restart)
{
	assert_int_equal(straight_in(RESTART_FREE_KICK, false, -1), RESTART_CORNER);
	assert_int_equal(straight_in(RESTART_NONE, false, -1), RESTART_KICK_OFF);
	assert_int_equal(game.match.situation.sheets[AWAY].goals, 1);
}

TEST(the_taker_may_not_touch_the_ball_twice)
{
	for (int from_restart = 0; from_restart < 2; from_restart++) {
		staged_start(&game, 1);
		staged_place(&game, HOME_MIDFIELDER, 3, 0);
		staged_ball(&game, HOME_MIDFIELDER, ACT_PASS, vec3(0, 0, BALL_RADIUS), vec3(4, 0, 0));
		game.match.touch.restart = from_restart ? RESTART_FREE_KICK : RESTART_NONE;
		assert_int_equal(staged_until(&game, EVENT_AWARD, 2) != NULL, from_restart);
		assert_int_equal(game.match.situation.restart.indirect, from_restart);
	}
}

static bool dribbles_into_the_post(uint64_t seed)
{
	staged_start(&game, seed);
	staged_place(&game, HOME_STRIKER, 51, GOAL_HALF_WIDTH - 0.02f);
	arrange_possession(&game.match, HOME_STRIKER);
	match_move(&game.match, HOME_STRIKER, vec2(55, GOAL_HALF_WIDTH - 0.02f), PACE_JOG);
	for (int tick = 0; tick < 3 * TICK_RATE && game.match.owner != NOBODY; tick++)
		game_run(&game, 1);
	return game_phase(&game) == PHASE_PLAY && game.match.owner == NOBODY;
}

TEST(nobody_dribbles_through_a_post)
{
	assert_in_range(staged_percent(dribbles_into_the_post), 40, 100);
}

/* At about one in a thousand, a marker is torn between two opponents until the referee stops waiting. */
TEST(players_settle_for_a_free_kick_anywhere_instead_of_milling_about)
{
	int slow = 0;

	for (uint64_t seed = 0; seed < 200; seed++) {
		const struct fixture fixture = staged_fixture(seed, 5);
		struct rng rng = rng_seeded(fixture.seed);
		const float x = rng_between(&rng, -20, 30);
		const struct vec2 spot = vec2(x, rng_between(&rng, -30, 30));

		staged_kick_off(&game, &fixture);
		restart_award(&game.match, (struct restart){RESTART_FREE_KICK, HOME, spot, false});
		staged_until_ready(&game);
		slow += match_seconds_since(&game.match, game.match.stoppage.began) >= 16;
	}
	assert_in_range(slow, 0, 3);
}

/* Of forty such restarts, how many are sent that far upfield through the air. */
static int sent_long(struct restart restart, int directness, float metres)
{
	int count = 0;

	for (uint64_t seed = 0; seed < 40; seed++) {
		struct fixture fixture = staged_fixture(seed, 30);

		fixture.teams[HOME].tactics.level[TACTIC_DIRECTNESS] = directness;
		staged_kick_off(&game, &fixture);
		restart_award(&game.match, restart);
		const struct event *kick = staged_until(&game, EVENT_KICK, 60);

		assert_non_null(kick);
		count += kick->target.z > BODY_HEIGHT && kick->target.x - kick->at.x > metres;
	}
	return count;
}

TEST(goal_kicks_go_long_as_often_as_the_team_is_direct)
{
	const struct restart goal_kick = {RESTART_GOAL_KICK, HOME, {-47, 4}, false};

	assert_in_range(sent_long(goal_kick, -TACTIC_EXTREME, 35), 0, 15);
	assert_in_range(sent_long(goal_kick, TACTIC_EXTREME, 35), 25, 40);
}

TEST(throw_ins_go_up_the_line_infield_and_back)
{
	int ways[3] = {0};

	for (uint64_t seed = 0; seed < 120; seed++) {
		award(seed, (struct restart){RESTART_THROW_IN, HOME, {0, 34}, false});
		const struct event *kick = taken();
		const float upfield = vec2_toward(vec3_ground(kick->at), vec3_ground(kick->target)).x;

		ways[(upfield < 0.6f) + (upfield < -0.3f)]++;
	}
	for (int way = 0; way < 3; way++)
		assert_in_range(ways[way], 8, 90);
}

TEST(players_keep_moving_while_a_corner_is_awaited_and_somebody_stays_back)
{
	int moving = 0;

	for (uint64_t seed = 0; seed < 20; seed++) {
		award(seed, (struct restart){RESTART_CORNER, HOME, {52, 33.5f}, false});
		staged_run(&game, 0.6f);
		for (int body = 0; body < BODIES; body++)
			moving += body_speed(&game.match, body) > 0.3f;

		assert_true(body_position(&game.match,
		                          bodies_nearest(&game.match, pitch_goal(-1), outfield_bits(HOME)))
		                    .x < 6);
	}
	assert_true(moving > 20 * BODIES / 2);
}

TEST(an_opponent_with_a_toe_on_the_line_of_the_box_does_not_hold_up_a_goal_kick)
{
	staged_start(&game, 1);
	restart_award(&game.match, (struct restart){RESTART_GOAL_KICK, HOME, {-47, 4}, false});
	staged_free(&game, HOME_KEEPER, -47, 3);
	staged_place(&game, AWAY_STRIKER, BOX_DEPTH - PITCH_HALF_LENGTH, 0);
	match_move(&game.match, AWAY_STRIKER, vec2(BOX_DEPTH - PITCH_HALF_LENGTH + 0.001f, 0), 0);
	assert_non_null(staged_until(&game, EVENT_KICK, 60));
}

TEST(orders_stand_for_longer_once_a_restart_is_overdue)
{
	staged_start(&game, 1);
	restart_award(&game.match, (struct restart){RESTART_FREE_KICK, HOME, {0, 0}, false});
	staged_run(&game, 1);
	assert_false(restart_overdue(&game.match));
	assert_true(game.ai.teams[AWAY].plan_due <= game.match.tick + TICK_RATE);
	while (!restart_overdue(&game.match))
		staged_run(&game, 1);
	staged_run(&game, 2);
	assert_true(game.ai.teams[AWAY].plan_due > game.match.tick + 5 * TICK_RATE);
}

TEST(a_corner_is_seldom_kicked_straight_out)
{
	int out = 0;

	for (uint64_t seed = 0; seed < 1500; seed++) {
		award(seed, (struct restart){RESTART_CORNER, HOME, {52, 33.5f}, false});
		taken();
		out += staged_until(&game, EVENT_OUT, 1) != NULL;
	}
	assert_in_range(out, 0, 60);
}

TEST(a_free_kick_near_the_box_is_never_played_far_back)
{
	for (uint64_t seed = 0; seed < 200; seed++) {
		award(seed, (struct restart){RESTART_FREE_KICK, HOME, {42, -30}, false});
		assert_true(taken()->target.x > 15);
	}
}

TEST(a_defender_who_is_caught_in_front_of_the_wall_is_let_through)
{
	/* A wall of three, and two more who want to stand in it. */
	static const struct vec2 places[] = {{-35.45f, -10.91f},
	                                     {-35.19f, -10.26f},
	                                     {-34.92f, -9.62f},
	                                     {-35.47f, -10.5f},
	                                     {-35.16f, -10.47f}};

	for (int start = 0; start < 10; start++) {
		staged_start(&game, 1);
		restart_award(&game.match,
		              (struct restart){RESTART_FREE_KICK, AWAY, {-26.8f, -14.2f}, false});
		for (int index = 0; index < 5; index++) {
			body_place(&game.match, 1 + index, places[index]);
			match_move(&game.match, 1 + index, places[index], PACE_WALK);
		}
		staged_place(&game, HOME_STRIKER, -33, -11.5f + 0.1f * (float)start);
		match_move(&game.match, HOME_STRIKER, vec2(-37, -9.9f), PACE_RUN);
		staged_run(&game, 6);
		assert_true(body_position(&game.match, HOME_STRIKER).x < -36.5f);
	}
}

TEST(an_opponent_who_will_not_go_back_cannot_stop_the_match_for_good)
{
	staged_start(&game, 1);
	restart_award(&game.match, (struct restart){RESTART_FREE_KICK, HOME, {0, 0}, false});
	staged_free(&game, game.match.stoppage.taker, -2, 0);
	for (int second = 0; second < 150 && game_phase(&game) == PHASE_STOPPAGE; second++) {
		staged_place(&game, AWAY_BACK, 3, 0);
		staged_run(&game, 1);
	}
	assert_int_not_equal(game_phase(&game), PHASE_STOPPAGE);
	assert_true(game.match.tick > ticks(60));
}

/* Half of them near a goal line, where there is least room to stand back. */
static struct vec2 any_spot(struct rng *rng)
{
	const float depth = rng_chance(rng, 0.5f) ? rng_between(rng, 42, 52) : rng_between(rng, 0, 52);
	const float x = rng_chance(rng, 0.8f) ? depth : -depth;
	const float across = rng_between(rng, -1, 1);

	return vec2(x, PITCH_HALF_WIDTH * across * fabsf(across));
}

TEST(a_free_kick_anywhere_comes_before_the_referee_gives_up)
{
	struct rng rng = rng_seeded(test_seed(1));

	for (uint64_t seed = 0; seed < 500; seed++) {
		const struct vec2 spot = any_spot(&rng);

		award(seed, (struct restart){RESTART_FREE_KICK, HOME, spot, pitch_in_box(spot, 1)});
		if (match_seconds_since(&game.match, game.match.stoppage.due) > 50)
			fail_msg("from %g, %g", (double)spot.x, (double)spot.y);
	}
}

/* Everybody is scattered about one end when it is given, and the ball is then kicked. */
static void take_from_a_scramble(uint64_t seed, struct restart restart)
{
	const struct fixture fixture = staged_fixture(seed, seed % 4 ? 5 : FULL_MINUTES);
	struct rng rng = rng_seeded(fixture.seed);

	staged_kick_off(&game, &fixture);
	for (int body = 0; body < BODIES; body++) {
		const float x = rng_between(&rng, 15, 52);

		staged_place(&game, body, x, rng_between(&rng, -30, 30));
	}
	restart_award(&game.match, restart);
	assert_non_null(staged_until(&game, EVENT_KICK, 300));
}

TEST(nobody_encroaches_as_a_penalty_is_kicked)
{
	for (uint64_t seed = 0; seed < 100; seed++) {
		take_from_a_scramble(seed, (struct restart){.kind = RESTART_PENALTY, .side = HOME});
		for (int body = 0; body < BODIES; body++) {
			const struct vec2 at = body_position(&game.match, body),
					  mark = game.match.situation.restart.spot;

			if (body != AWAY_KEEPER && body != game.match.touch.body)
				assert_true(!pitch_in_box(at, 1) && at.x < mark.x &&
				            vec2_distance(at, mark) >= CIRCLE_RADIUS);
		}
	}
}

TEST(nobody_is_pushed_into_the_box_while_a_penalty_waits)
{
	const float line = PITCH_HALF_LENGTH - BOX_DEPTH;

	staged_start(&game, 1);
	restart_await(&game.match, (struct restart){.kind = RESTART_PENALTY, .side = HOME});
	for (int body = 0; body < BODIES; body++)
		staged_place(&game, body, 0, 2 * (float)body - 20);
	for (int i = 0; i < 2; i++) {
		const int body = i ? AWAY_KEEPER : game.match.stoppage.taker;
		const struct vec2 at = restart_lawful_place(&game.match, body, vec2(0, 0));

		staged_place(&game, body, at.x, at.y);
	}
	staged_until_ready(&game);
	staged_place(&game, AWAY_BACK, line - 0.5f, 15);
	for (int shove = 0; shove < 30; shove++) {
		const struct vec2 at = body_position(&game.match, AWAY_BACK);

		staged_place(&game, AWAY_STOPPER, at.x - BODY_RADIUS, at.y);
		staged_run(&game, STRIDE_SECONDS);
		assert_int_equal(game_phase(&game), PHASE_READY);
		assert_true(body_position(&game.match, AWAY_BACK).x < line);
	}
}

/* Whenever the thrower is ready, which here is at each point of the run in turn. */
TEST(an_opponent_who_sprints_along_the_line_keeps_clear_of_a_throw_in)
{
	const struct vec2 spot = vec2(0, PITCH_HALF_WIDTH);

	for (int delay = 0; delay < 60; delay++) {
		staged_start(&game, 1);
		restart_await(&game.match, (struct restart){RESTART_THROW_IN, HOME, spot, false});
		staged_place(&game, game.match.stoppage.taker, spot.x, spot.y + 0.3f);
		game.match.stoppage.due = game.match.tick + delay * STRIDE_TICKS;
		game.match.stoppage.ball_placed = true;
		staged_place(&game, AWAY_BACK, 14, spot.y - 0.8f);
		body_launch(&game.match, AWAY_BACK, vec2(-7, 0));
		match_move(&game.match, AWAY_BACK, vec2(-4, spot.y - 0.8f), PACE_SPRINT);
		staged_until_ready(&game);
		for (int stride = 0; stride < 60; stride++) {
			assert_true(vec2_distance(body_position(&game.match, AWAY_BACK), spot) > 1.5f);
			staged_run(&game, STRIDE_SECONDS);
		}
	}
}

/* Or he would walk right across the forbidden ground as the kick is taken. */
TEST(a_defender_who_strays_along_the_goal_line_is_not_sent_round_the_ball)
{
	const struct vec2 strays[] = {{PITCH_HALF_LENGTH, GOAL_HALF_WIDTH + 0.1f}, {PITCH_HALF_LENGTH, 8}};

	staged_start(&game, 1);
	restart_await(&game.match, (struct restart){RESTART_FREE_KICK, HOME, {45, 3}, true});
	for (size_t i = 0; i < sizeof strays / sizeof *strays; i++) {
		const struct vec2 place = restart_lawful_place(&game.match, AWAY_BACK, strays[i]);

		assert_true(vec2_distance(place, strays[i]) < 1);
		assert_true(fabsf(place.y) < GOAL_HALF_WIDTH ||
		            vec2_distance(place, game.match.situation.restart.spot) > CIRCLE_RADIUS - 0.01f);
	}
}

/* Those who run past a wall are no part of it. */
static uint32_t standing(uint32_t among)
{
	uint32_t still = 0;

	while (among) {
		const int body = bits_take(&among);

		still |= body_speed(&game.match, body) < 1 ? body_bit(body) : 0;
	}
	return still;
}

TEST(attackers_keep_a_metre_from_a_wall_of_three)
{
	int walls = 0;

	for (uint64_t seed = 0; seed < 100; seed++) {
		const struct vec2 spot = vec2(24 + (float)(seed % 11), 3 * (float)(seed % 9) - 12);
		bool wall = false;

		take_from_a_scramble(seed, (struct restart){RESTART_FREE_KICK, HOME, spot, false});
		const uint32_t near =
			standing(bodies_near(&game.match, spot, CIRCLE_RADIUS + 1) & outfield_bits(AWAY));

		for (uint32_t rest = near; rest;) {
			const struct vec2 at = body_position(&game.match, bits_take(&rest));

			if (__builtin_popcount(bodies_near(&game.match, at, 1.6f) & near) < 3)
				continue;
			wall = true;
			assert_int_equal(bodies_near(&game.match, at, 1 + 2 * BODY_RADIUS) & side_bits(HOME),
			                 0);
		}
		walls += wall;
	}
	assert_true(walls > 30);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_ball_is_in_play_until_all_of_it_is_over_the_line),
		cmocka_unit_test(the_last_touch_decides_between_corner_and_goal_kick),
		cmocka_unit_test(at_a_kick_off_everyone_is_in_their_own_half),
		cmocka_unit_test(a_throw_in_is_thrown_from_the_line),
		cmocka_unit_test(at_a_goal_kick_opponents_leave_the_box),
		cmocka_unit_test(corners_fill_the_box_and_vary),
		cmocka_unit_test(a_free_kick_in_range_faces_a_wall_and_is_bent_round_it),
		cmocka_unit_test(a_free_kick_waits_until_an_opponent_has_gone_back),
		cmocka_unit_test(at_a_penalty_only_taker_and_keeper_are_in_the_box),
		cmocka_unit_test(no_goal_comes_straight_from_a_throw_in_or_an_indirect_kick),
		cmocka_unit_test(no_own_goal_comes_straight_from_a_restart),
		cmocka_unit_test(the_taker_may_not_touch_the_ball_twice),
		cmocka_unit_test(nobody_dribbles_through_a_post),
		cmocka_unit_test(throw_ins_go_up_the_line_infield_and_back),
		cmocka_unit_test(players_keep_moving_while_a_corner_is_awaited_and_somebody_stays_back),
		cmocka_unit_test(players_settle_for_a_free_kick_anywhere_instead_of_milling_about),
		cmocka_unit_test(goal_kicks_go_long_as_often_as_the_team_is_direct),
		cmocka_unit_test(an_opponent_with_a_toe_on_the_line_of_the_box_does_not_hold_up_a_goal_kick),
		cmocka_unit_test(orders_stand_for_longer_once_a_restart_is_overdue),
		cmocka_unit_test(a_corner_is_seldom_kicked_straight_out),
		cmocka_unit_test(a_free_kick_near_the_box_is_never_played_far_back),
		cmocka_unit_test(a_defender_who_is_caught_in_front_of_the_wall_is_let_through),
		cmocka_unit_test(an_opponent_who_will_not_go_back_cannot_stop_the_match_for_good),
		cmocka_unit_test(a_free_kick_anywhere_comes_before_the_referee_gives_up),
		cmocka_unit_test(nobody_encroaches_as_a_penalty_is_kicked),
		cmocka_unit_test(nobody_is_pushed_into_the_box_while_a_penalty_waits),
		cmocka_unit_test(an_opponent_who_sprints_along_the_line_keeps_clear_of_a_throw_in),
		cmocka_unit_test(a_defender_who_strays_along_the_goal_line_is_not_sent_round_the_ball),
		cmocka_unit_test(attackers_keep_a_metre_from_a_wall_of_three),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
