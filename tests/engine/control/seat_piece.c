/* Set pieces that a person aims by a mark, from the keys to the ball. The home team attacks +x. */
#include "screens/match/controls.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;
static struct controls controls;
static struct seat_view seen; /* what the person's screen shows */
static double now;

static struct seat_view view_now(void)
{
	struct seat_view view;

	game_seat_view(&game, 0, &view);
	return view;
}

static void stage_in(enum weather weather, enum restart_kind kind, struct vec2 spot, uint64_t seed)
{
	const struct bindings bindings = bindings_preset(PRESET_ARROWS);
	struct fixture fixture = staged_fixture(seed, 5);
	struct situation situation = situation_kick_off(&fixture, (uint64_t[SIDES]){0});

	fixture.rules.weather = weather;
	situation.restart = (struct restart){.kind = kind, .side = HOME, .spot = spot};
	game_start(&game, &fixture, &situation);
	game_take_seat(&game, 0, HOME);
	staged_until_ready(&game);
	staged_run(&game, 0.1f);
	controls_start(&controls, &bindings, SCHEME_AUTO, false);
	seen = view_now();
}

static void stage(enum restart_kind kind, struct vec2 spot, uint64_t seed)
{
	stage_in(WEATHER_CLEAR, kind, spot, seed);
}

static void hand_over(void)
{
	struct pad pad;

	if (controls_pad(&controls, now, &pad))
		game_pad(&game, 0, &pad);
	seen = view_now();
}

static void stroke(char letter, enum stroke kind)
{
	const int key = letter == '<'   ? KEYCODE_LEFT
	                : letter == '>' ? KEYCODE_RIGHT
	                : letter == '^' ? KEYCODE_UP
	                : letter == 'v' ? KEYCODE_DOWN
	                                : letter;
	const struct input input = {.kind = INPUT_KEY,
	                            .key = key,
	                            .plain_key = key,
	                            .stroke = kind,
	                            .releases = controls.releases};

	controls_input(&controls, &input, &seen, now);
}

static void type(const char *keys)
{
	for (; *keys; keys++) {
		now += 0.2;
		stroke(*keys, STROKE_PRESS);
		hand_over();
		if (controls.releases)
			stroke(*keys, STROKE_RELEASE);
		hand_over();
	}
}

static struct event kick(void)
{
	const struct event *event = staged_until(&game, EVENT_KICK, 4);

	assert_non_null(event);
	return *event;
}

static float apart(struct vec3 a, struct vec3 b)
{
	return vec2_distance(vec3_ground(a), vec3_ground(b));
}

#define CORNER_FLAG vec2(PITCH_HALF_LENGTH - 0.3f, PITCH_HALF_WIDTH - 0.3f)
#define IN_RANGE vec2(30, 4)

TEST(the_arrows_move_a_mark_that_the_flight_and_the_kick_follow)
{
	const struct restart restarts[] = {
		{.kind = RESTART_CORNER, .spot = CORNER_FLAG},
		{.kind = RESTART_FREE_KICK, .spot = {25, -29}},
		{.kind = RESTART_GOAL_KICK, .spot = {-47, 5}},
		{.kind = RESTART_THROW_IN, .spot = {0, PITCH_HALF_WIDTH}},
	};

	for (int i = 0; i < 8; i++) {
		stage_in(i < 4 ? WEATHER_CLEAR : WEATHER_RAIN, restarts[i % 4].kind, restarts[i % 4].spot, 1);
		controls.releases = i >= 4;
		assert_false(seen.piece.open);
		type("f");

		const struct vec3 first = seen.piece.mark;

		type(">>");
		assert_true(seen.piece.open && seen.piece.mark.x > first.x + 1);
		assert_true(seen.piece.blocked ||
		            apart(seen.piece.flight[PIECE_POINTS - 1], seen.piece.mark) < 1);
		type("a");
		assert_true(apart(kick().target, seen.piece.mark) < 0.01f);
		staged_run(&game, 0.1f);
		assert_false(view_now().piece.open);
	}
}

TEST(with_the_mark_put_away_the_usual_keys_pass_to_the_marked_team_mate)
{
	stage(RESTART_THROW_IN, vec2(0, PITCH_HALF_WIDTH), 1);
	type("f> <");

	const int mate = seen.receiver;

	type("s");
	now += 1;
	hand_over();
	assert_false(seen.piece.open);
	kick();
	assert_int_equal(game.match.touch.action.receiver, mate);
}

TEST(keys_that_come_in_one_bunch_before_the_mark_is_seen_all_count)
{
	const char *keys = "fvvvv<fee";

	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type(keys);

	const struct piece_view slowly = seen.piece;

	stage(RESTART_CORNER, CORNER_FLAG, 1);
	for (now += 5; *keys; keys++)
		stroke(*keys, STROKE_PRESS);
	hand_over();
	assert_true(apart(seen.piece.mark, slowly.mark) < 0.01f);
	assert_int_equal(seen.piece.swing, 1);
	assert_int_equal(seen.piece.delivery, DELIVERY_DRIVEN);
}

TEST(a_held_arrow_glides)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f");

	const struct vec3 first = seen.piece.mark;

	for (int repeat = 0; repeat < 25; repeat++) {
		now += 0.04;
		stroke('v', STROKE_PRESS);
		hand_over();
	}
	assert_in_range((int)(seen.piece.mark.y - first.y), 10, 20);
}

TEST(the_mark_follows_the_pointer)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	controls.pad.steering = STEERING_POINTER;
	type("f");
	controls_point(&controls, vec2(44, 6));
	controls_input(&controls, &(struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_RIGHT}, &seen, ++now);
	hand_over();
	assert_true(apart(kick().target, vec3(44, 6, 0)) < 0.01f);
}

/* Metres to the right of the straight line, half-way. */
static float bow(void)
{
	const struct vec2 from = vec3_ground(seen.piece.flight[0]);

	return vec2_cross(vec2_toward(from, vec3_ground(seen.piece.mark)),
	                  vec2_sub(vec3_ground(seen.piece.flight[PIECE_POINTS / 2]), from));
}

TEST(swing_bows_the_flight_and_pace_sets_its_height)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f");

	const float whipped = seen.piece.flight[PIECE_POINTS / 2].z;

	assert_true(fabsf(bow()) < 0.1f);
	type("f");
	assert_true(bow() < -0.5f);
	type("f");
	assert_true(bow() > 0.5f);
	type("e");
	assert_true(seen.piece.flight[PIECE_POINTS / 2].z > whipped + 0.5f);
	type("e");
	assert_true(seen.piece.flight[PIECE_POINTS / 2].z < whipped - 0.5f);
}

TEST(the_preview_allows_for_the_wind)
{
	float widest = 0;

	for (uint64_t seed = 0; seed < 12; seed++) {
		stage_in(WEATHER_WIND, RESTART_CORNER, CORNER_FLAG, seed);
		type("fvvv");
		assert_true(seen.piece.blocked ||
		            apart(seen.piece.flight[PIECE_POINTS - 1], seen.piece.mark) < 1);
		widest = greater(widest, fabsf(bow()));
	}
	assert_true(widest > 0.3f);
}

TEST(a_free_kick_goes_over_the_wall_or_round_it_but_not_through)
{
	stage(RESTART_FREE_KICK, IN_RANGE, 1);
	/* The line of defenders behind the wall can be in the way too. */
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		if (vec2_distance(body_position(&game.match, body), IN_RANGE) > CIRCLE_RADIUS + 0.4f)
			staged_place(&game, body, 0, (float)body);
	type("f");
	assert_true(seen.piece.at_goal && !seen.piece.blocked);
	type("v<<");
	assert_true(seen.piece.at_goal && seen.piece.blocked);
	type("ff");
	assert_true(seen.piece.mark.z < 1 && !seen.piece.blocked);
}

TEST(the_mark_comes_out_of_the_goal_for_a_cross)
{
	stage(RESTART_FREE_KICK, IN_RANGE, 1);
	type("f<<<<<<<");
	assert_false(seen.piece.at_goal);
	type("a");
	assert_int_not_equal(kick().act, ACT_SHOT);
}

TEST(another_taker_comes_over_and_the_mark_stays)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f<");

	const struct seat_view before = seen;

	type("w");
	staged_until_ready(&game);
	staged_run(&game, 0.1f);
	hand_over();
	assert_true(seen.piece.open && seen.body != before.body && seen.body == game.match.owner);
	assert_true(apart(seen.piece.mark, before.piece.mark) == 0);
	type("a");
	assert_int_equal(kick().player, game.match.bodies[seen.body].player);
}

TEST(a_kick_asked_for_while_the_taker_comes_over_is_his_to_play)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f<wa");

	const int taker = game.match.bodies[game.match.stoppage.taker].player;
	const struct vec3 mark = seen.piece.mark;

	assert_int_equal(game.match.phase, PHASE_STOPPAGE);
	staged_until_ready(&game);

	const struct event played = kick();

	assert_int_equal(played.player, taker);
	assert_true(apart(played.target, mark) < 0.01f);
}

TEST(putting_the_mark_away_calls_that_kick_off)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f<wa ");
	staged_until_ready(&game);
	assert_null(staged_until(&game, EVENT_KICK, 2));
}

TEST(the_takers_come_round_to_the_first)
{
	stage(RESTART_PENALTY, vec2(0, 0), 1);

	const int usual = seen.body;

	type("fwww");
	assert_int_not_equal(game.match.stoppage.taker, usual);
	type("w");
	assert_int_equal(game.match.stoppage.taker, usual);
}

static bool is_played_on(enum restart_kind kind, struct vec2 spot, uint64_t seed)
{
	stage(kind, spot, seed);
	type("feeea");
	kick();

	const struct event *second = staged_until(&game, EVENT_KICK, 4);

	return second && second->side == HOME && apart(second->target, seen.piece.mark) < 0.01f;
}

static bool short_corner_is_crossed(uint64_t seed)
{
	return is_played_on(RESTART_CORNER, CORNER_FLAG, seed);
}

static bool lay_off_is_shot(uint64_t seed)
{
	return is_played_on(RESTART_FREE_KICK, IN_RANGE, seed);
}

TEST(a_short_routine_is_played_on_to_the_mark)
{
	assert_in_range(staged_percent(short_corner_is_crossed), 60, 100);
	assert_in_range(staged_percent(lay_off_is_shot), 50, 100);
}

TEST(at_a_penalty_the_mark_moves_as_the_picture_shows)
{
	stage(RESTART_PENALTY, vec2(0, 0), 1);
	controls_face(&controls, 1);
	type("f");

	const struct vec3 first = seen.piece.mark;

	type(">^");
	assert_true(seen.piece.mark.y > first.y && seen.piece.mark.z > first.z);
	type("vvvvvvvv>>>>>>>>>>");
	assert_true(seen.piece.at_goal && seen.piece.mark.y < GOAL_HALF_WIDTH);
}

TEST(nobody_can_aim_for_ever)
{
	stage(RESTART_CORNER, CORNER_FLAG, 1);
	type("f");
	assert_null(staged_until(&game, EVENT_KICK, 20));
	assert_non_null(staged_until(&game, EVENT_KICK, 10));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_arrows_move_a_mark_that_the_flight_and_the_kick_follow),
		cmocka_unit_test(with_the_mark_put_away_the_usual_keys_pass_to_the_marked_team_mate),
		cmocka_unit_test(keys_that_come_in_one_bunch_before_the_mark_is_seen_all_count),
		cmocka_unit_test(a_held_arrow_glides),
		cmocka_unit_test(the_mark_follows_the_pointer),
		cmocka_unit_test(swing_bows_the_flight_and_pace_sets_its_height),
		cmocka_unit_test(the_preview_allows_for_the_wind),
		cmocka_unit_test(a_free_kick_goes_over_the_wall_or_round_it_but_not_through),
		cmocka_unit_test(the_mark_comes_out_of_the_goal_for_a_cross),
		cmocka_unit_test(another_taker_comes_over_and_the_mark_stays),
		cmocka_unit_test(a_kick_asked_for_while_the_taker_comes_over_is_his_to_play),
		cmocka_unit_test(putting_the_mark_away_calls_that_kick_off),
		cmocka_unit_test(the_takers_come_round_to_the_first),
		cmocka_unit_test(a_short_routine_is_played_on_to_the_mark),
		cmocka_unit_test(at_a_penalty_the_mark_moves_as_the_picture_shows),
		cmocka_unit_test(nobody_can_aim_for_ever),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
