/* Law 11, on both sides of each boundary. */
#include "engine/ai/ball/plan.h"
#include "engine/laws/restart.h"
#include "engine/laws/restart_place.h"
#include "engine/physics/possession.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;

/* The away team's second-last player stands at x = 30. */
static void set_line(void)
{
	staged_start(&game, 1);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		staged_place(&game, body, 30, -33 + 0.8f * (float)slot_of(body));
}

static void play_to(int receiver)
{
	const struct ball_action action = plan_ground_pass(&game.match, match_ball(&game.match), receiver);

	match_intend(&game.match, game.match.owner, &action);
	assert_non_null(staged_until(&game, EVENT_KICK, 2));
}

/* The ball is played, and then lies where it was. */
static void pass(float from_x, float to_x)
{
	staged_place(&game, HOME_MIDFIELDER, from_x, 4);
	staged_place(&game, HOME_STRIKER, to_x, 12);
	staged_ball(&game, HOME_MIDFIELDER, ACT_PASS, vec3(from_x, 4, BALL_RADIUS), vec3(0, 0, 0));
	assert_non_null(possession_touch(&game.match, HOME_MIDFIELDER, EVENT_KICK, PART_FOOT));
}

/* Whether the flag goes up as the ball gets to the striker. */
static bool flagged(void)
{
	game.match.event_count = 0;
	possession_touch(&game.match, HOME_STRIKER, EVENT_CONTROL, PART_FOOT);
	assert_int_equal(game.match.events[0].player, game.match.bodies[HOME_STRIKER].player);
	return game.match.events[0].kind == EVENT_OFFSIDE;
}

TEST(beyond_the_second_last_opponent_is_offside)
{
	set_line();
	pass(22, 30.4f);
	assert_true(flagged());
	assert_int_equal(game.match.situation.restart.kind, RESTART_FREE_KICK);
	assert_int_equal(game.match.situation.restart.side, AWAY);
	assert_true(game.match.situation.restart.indirect);
}

TEST(level_is_onside)
{
	set_line();
	pass(22, 30);
	assert_false(flagged());
}

TEST(it_is_judged_when_the_ball_is_played)
{
	set_line();
	pass(22, 29);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		staged_place(&game, body, 10, -33 + 0.8f * (float)slot_of(body));
	assert_false(flagged());

	set_line();
	pass(22, 31);
	staged_place(&game, AWAY_BACK, 45, -30);
	assert_true(flagged());
}

TEST(behind_the_ball_is_onside)
{
	set_line();
	pass(40, 39);
	assert_false(flagged());
	set_line();
	pass(40, 42);
	assert_true(flagged());
}

TEST(nobody_is_offside_in_their_own_half)
{
	for (int beyond = 0; beyond < 2; beyond++) {
		set_line();
		for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
			staged_place(&game, body, -20, -33 + 0.8f * (float)slot_of(body));
		pass(-9, beyond ? 0.5f : -0.5f);
		assert_int_equal(flagged(), beyond);
	}
}

TEST(it_can_be_switched_off)
{
	set_line();
	game.match.fixture.rules.offside = false;
	pass(26, 36);
	assert_false(flagged());
}

static bool offside_from(enum restart_kind kind, struct vec2 spot)
{
	set_line();
	staged_place(&game, HOME_STRIKER, 52.3f, 24);
	restart_award(&game.match, (struct restart){kind, HOME, spot, false});
	game.match.stoppage.taker = HOME_MIDFIELDER;
	body_place(&game.match, HOME_MIDFIELDER,
	           restart_lawful_place(&game.match, HOME_MIDFIELDER, vec2(0, 0)));
	staged_until_ready(&game);
	play_to(HOME_STRIKER);
	return game.match.offside & body_bit(HOME_STRIKER);
}

TEST(throw_ins_corners_and_goal_kicks_are_exempt_but_free_kicks_are_not)
{
	assert_false(offside_from(RESTART_THROW_IN, vec2(40, 34)));
	assert_false(offside_from(RESTART_CORNER, vec2(52, 33.5f)));
	assert_false(offside_from(RESTART_GOAL_KICK, vec2(-47, 4)));
	assert_true(offside_from(RESTART_FREE_KICK, vec2(40, 30)));
}

static bool still_offside_after(enum event_kind kind)
{
	set_line();
	pass(22, 33);
	assert_non_null(possession_touch(&game.match, AWAY_BACK, kind, PART_FOOT));
	return game.match.offside & body_bit(HOME_STRIKER);
}

TEST(a_deliberate_play_puts_an_attacker_onside_but_a_deflection_or_save_does_not)
{
	assert_false(still_offside_after(EVENT_KICK));
	assert_true(still_offside_after(EVENT_TOUCH));
	assert_true(still_offside_after(EVENT_SAVE));
}

TEST(a_position_held_when_a_dribble_began_is_forgotten)
{
	set_line();
	staged_place(&game, HOME_PARTNER, 40, -10);
	pass(22, 28);
	assert_true(game.match.offside & body_bit(HOME_PARTNER));
	assert_non_null(possession_touch(&game.match, HOME_STRIKER, EVENT_CONTROL, PART_FOOT));
	assert_int_equal(game.match.offside, 0);
}

TEST(standing_offside_away_from_the_ball_is_no_offence)
{
	set_line();
	staged_place(&game, HOME_PARTNER, 40, -10);
	pass(22, 28);
	assert_false(flagged());
}

static bool still_offside_after_a_kick_from(struct vec2 at)
{
	set_line();
	pass(22, 33);
	game.match.ball = (struct ball){.position = vec3_above(at, 0.5f), .velocity = vec3(20, 0, 0)};
	assert_non_null(possession_touch(&game.match, AWAY_BACK, EVENT_KICK, PART_FOOT));
	return game.match.offside & body_bit(HOME_STRIKER);
}

TEST(a_kick_off_the_line_is_a_save_and_one_beside_the_goal_is_not)
{
	assert_true(still_offside_after_a_kick_from(vec2(51, 1)));
	assert_false(still_offside_after_a_kick_from(vec2(51, 10)));
}

/* The ball has come to rest two metres from the offside striker. */
static bool flagged_without_a_touch(float pace, float opponent_y)
{
	set_line();
	pass(22, 33);
	game.match.ball = ball_at_rest(vec2(35.5f, 12));
	staged_place(&game, AWAY_BACK, 37.5f, opponent_y);
	match_move(&game.match, HOME_STRIKER, vec2(35.5f, 12), pace);
	return staged_until(&game, EVENT_OFFSIDE, 0.45f);
}

TEST(contesting_the_ball_is_an_offence_and_standing_by_is_not)
{
	assert_true(flagged_without_a_touch(PACE_RUN, 12));
	assert_false(flagged_without_a_touch(0, 12));
	assert_false(flagged_without_a_touch(PACE_RUN, 25));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(beyond_the_second_last_opponent_is_offside),
		cmocka_unit_test(level_is_onside),
		cmocka_unit_test(it_is_judged_when_the_ball_is_played),
		cmocka_unit_test(behind_the_ball_is_onside),
		cmocka_unit_test(nobody_is_offside_in_their_own_half),
		cmocka_unit_test(it_can_be_switched_off),
		cmocka_unit_test(throw_ins_corners_and_goal_kicks_are_exempt_but_free_kicks_are_not),
		cmocka_unit_test(a_deliberate_play_puts_an_attacker_onside_but_a_deflection_or_save_does_not),
		cmocka_unit_test(a_position_held_when_a_dribble_began_is_forgotten),
		cmocka_unit_test(standing_offside_away_from_the_ball_is_no_offence),
		cmocka_unit_test(a_kick_off_the_line_is_a_save_and_one_beside_the_goal_is_not),
		cmocka_unit_test(contesting_the_ball_is_an_offence_and_standing_by_is_not),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
