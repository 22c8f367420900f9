/* Bodies, and a measured effect for each attribute and for fatigue. */
#include "engine/ai/ball/plan.h"
#include "support/staging.h"
#include "support/test.h"

enum { POOR = 35, GREAT = 95, TRIES = 200 };

static struct game game;

/* Every home player has this level of one attribute. */
static void start_with(uint64_t seed, enum attribute attribute, int level)
{
	struct fixture fixture = staged_fixture(seed, FULL_MINUTES);
	const struct situation situation = situation_kick_off(&fixture, (const uint64_t[SIDES]){0, 0});

	staged_still(&game, &fixture);
	for (int slot = 0; slot < SLOTS; slot++) {
		const int player = situation.sheets[HOME].players[slot];

		game.match.fixture.teams[HOME].players[player].attributes[attribute] = (uint8_t)level;
		body_enter(&game.match, slot, player);
	}
}

static float sprint(float seconds)
{
	staged_place(&game, HOME_STRIKER, -45, 0);
	arrange_possession(&game.match, AWAY_KEEPER);
	match_move(&game.match, HOME_STRIKER, vec2(50, 0), PACE_SPRINT);
	staged_run(&game, seconds);
	return body_position(&game.match, HOME_STRIKER).x + 45;
}

static float mean_of(float (*trial)(void), enum attribute attribute, int level)
{
	float sum = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		start_with(seed, attribute, level);
		sum += trial();
	}
	return sum / TRIES;
}

static void assert_lowers(float (*trial)(void), enum attribute attribute)
{
	const float poor = mean_of(trial, attribute, POOR), great = mean_of(trial, attribute, GREAT);

	if (!(great < 0.85f * poor))
		fail_msg("%g with a poor attribute, %g with a great one", (double)poor, (double)great);
}

TEST(pace_wins_a_race)
{
	start_with(1, ATTRIBUTE_PACE, POOR);
	const float slow = sprint(5);

	start_with(1, ATTRIBUTE_PACE, GREAT);
	assert_true(sprint(5) > slow + 2.5f);
	assert_float_equal(body_velocity(&game.match, HOME_STRIKER).x, 8.9f, 0.6f);
}

TEST(fatigue_slows_a_sprint)
{
	start_with(1, ATTRIBUTE_PACE, 75);
	const float fresh = sprint(5);

	game.match.motion.energy.of[HOME_STRIKER] = 0.3f;
	assert_true(sprint(5) < fresh - 3);
}

static float energy_spent(void)
{
	sprint(4);
	return 1 - game.match.motion.energy.of[HOME_STRIKER];
}

TEST(stamina_saves_energy)
{
	assert_lowers(energy_spent, ATTRIBUTE_STAMINA);
}

static float fumbles(void)
{
	staged_place(&game, HOME_STRIKER, 0, 0);
	staged_ball(&game, HOME_BACK, ACT_PASS, vec3(-12, 0, BALL_RADIUS), vec3(20, 0, 0));
	return (float)(staged_until(&game, EVENT_TOUCH, 1.5f) != NULL);
}

TEST(control_tames_a_hard_pass)
{
	assert_lowers(fumbles, ATTRIBUTE_CONTROL);
}

static float strays(void)
{
	assert_non_null(staged_until(&game, EVENT_KICK, 2));
	return fabsf(vec2_unit(vec3_ground(game.match.ball.velocity)).y);
}

static float kick_strays(float height)
{
	staged_place(&game, HOME_STRIKER, 35, 0);
	arrange_possession(&game.match, HOME_STRIKER);
	match_intend(&game.match, HOME_STRIKER,
	             &(struct ball_action){ACT_PASS, {52.5f, 0, height}, .pace = 10, .receiver = NOBODY});
	return strays();
}

static float pass_strays(void)
{
	return kick_strays(BALL_RADIUS);
}

static float shot_strays(void)
{
	return kick_strays(0.5f);
}

static float header_strays(void)
{
	staged_place(&game, HOME_STRIKER, 42, 0);
	staged_ball(&game, HOME_BACK, ACT_CROSS, vec3(42, 8, 3), vec3(0, -14, 1));
	match_intend(&game.match, HOME_STRIKER,
	             &(struct ball_action){ACT_SHOT, {52.5f, 0, 0.5f}, .pace = 15, .receiver = NOBODY});
	const float error = strays();

	assert_int_equal(game.match.touch.part, PART_HEAD);
	return error;
}

TEST(passing_shooting_and_heading_each_sharpen_their_own_kick)
{
	assert_lowers(pass_strays, ATTRIBUTE_PASSING);
	assert_lowers(shot_strays, ATTRIBUTE_SHOOTING);
	assert_lowers(header_strays, ATTRIBUTE_HEADING);
}

static float tackle_missed(void)
{
	staged_place(&game, AWAY_STRIKER, 0, 0);
	staged_place(&game, HOME_BACK, -2, 0);
	arrange_possession(&game.match, AWAY_STRIKER);
	match_move(&game.match, HOME_BACK, match_ball(&game.match), PACE_WALK);
	const struct event *tackle = staged_until(&game, EVENT_TACKLE, 4);

	assert_non_null(tackle);
	return (float)(!tackle->success);
}

TEST(tackling_wins_the_ball)
{
	assert_lowers(tackle_missed, ATTRIBUTE_TACKLING);
}

/* Two team-mates are free, and one is plainly better placed. */
static float wrong_choice(void)
{
	staged_place(&game, HOME_STRIKER, 14, 14);
	staged_place(&game, HOME_PARTNER, -10, -10);
	staged_place(&game, AWAY_BACK, 2.5f, -2);
	staged_free(&game, HOME_MIDFIELDER, 0, 0);
	arrange_possession(&game.match, HOME_MIDFIELDER);
	game.match.carry.since -= ticks(11); /* long enough that he passes, and does not run */
	return (float)(staged_until(&game, EVENT_KICK, 8) &&
	               game.match.touch.action.receiver == HOME_PARTNER);
}

TEST(vision_finds_the_better_pass)
{
	assert_lowers(wrong_choice, ATTRIBUTE_VISION);
}

static float concedes(void)
{
	staged_free(&game, HOME_KEEPER, -50.5f, 0);
	staged_ball(&game, AWAY_STRIKER, ACT_SHOT, vec3(-36, 0, BALL_RADIUS), vec3(-26, 4.2f, 4));
	return (float)(staged_until(&game, EVENT_GOAL, 2) != NULL);
}

TEST(keeping_saves_shots)
{
	assert_lowers(concedes, ATTRIBUTE_KEEPING);
}

static float slowest_in_turn(struct vec2 way)
{
	float slowest = PACE_SPRINT;

	start_with(1, ATTRIBUTE_PACE, 75);
	sprint(4);
	match_move(&game.match, HOME_STRIKER, vec2_step(body_position(&game.match, HOME_STRIKER), way, 25),
	           PACE_RUN + 2);
	for (int tenth = 0; tenth < 20; tenth++) {
		staged_run(&game, 0.1f);
		slowest = lesser(slowest, vec2_length(body_velocity(&game.match, HOME_STRIKER)));
	}
	return slowest;
}

TEST(a_gentle_turn_is_nearly_free_and_a_sharp_one_costs_speed)
{
	assert_true(slowest_in_turn(vec2(0.7f, 0.7f)) > 6.5f);
	assert_true(slowest_in_turn(vec2(-0.7f, 0.7f)) < 3.5f);
}

TEST(players_go_round_each_other_and_not_through)
{
	staged_start(&game, 1);
	staged_place(&game, AWAY_BACK, -40, 0);
	sprint(0);
	match_move(&game.match, HOME_STRIKER, vec2(-30, 0), PACE_JOG);
	for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
		game_run(&game, 1);
		assert_true(vec2_distance(body_position(&game.match, HOME_STRIKER),
		                          body_position(&game.match, AWAY_BACK)) > 0.4f);
	}
	assert_float_equal(body_position(&game.match, HOME_STRIKER).x, -30, 0.2f);
}

TEST(a_body_in_the_way_blocks_a_shot)
{
	staged_start(&game, 1);
	staged_place(&game, AWAY_BACK, 38, 0);
	staged_ball(&game, HOME_STRIKER, ACT_SHOT, vec3(35, 0, 0.5f), vec3(28, 0, 2));
	assert_non_null(staged_until(&game, EVENT_TOUCH, 0.3f));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pace_wins_a_race),
		cmocka_unit_test(fatigue_slows_a_sprint),
		cmocka_unit_test(stamina_saves_energy),
		cmocka_unit_test(control_tames_a_hard_pass),
		cmocka_unit_test(passing_shooting_and_heading_each_sharpen_their_own_kick),
		cmocka_unit_test(tackling_wins_the_ball),
		cmocka_unit_test(vision_finds_the_better_pass),
		cmocka_unit_test(keeping_saves_shots),
		cmocka_unit_test(a_gentle_turn_is_nearly_free_and_a_sharp_one_costs_speed),
		cmocka_unit_test(players_go_round_each_other_and_not_through),
		cmocka_unit_test(a_body_in_the_way_blocks_a_shot),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
