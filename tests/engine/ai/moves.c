/* The CPU plays the moves that a person can, and minds what is near its own goal. */
#include "engine/physics/kick.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;

enum { ONE_TWO, LOW_CROSS, KNOCK_ON, FEINT, SHIELD, DRIVEN, PLACED, CHIP, KINDS };

/* The move that the latest touch was, going by what it asked of the ball; else KINDS. */
static int move_of(const struct touch *touch)
{
	const struct ball_action *action = &touch->action;

	if (action->act == ACT_SHOT && touch->restart == RESTART_NONE)
		return action->loft > 0               ? CHIP
		       : action->pace == FASTEST_KICK ? DRIVEN
		       : fabsf(action->curl) > 6      ? PLACED
		                                      : KINDS;
	if (action->act == ACT_CROSS && action->loft == 0)
		return LOW_CROSS;
	return action->act == ACT_PASS && action->receiver == touch->body ? KNOCK_ON : KINDS;
}

TEST(every_move_is_seen_between_two_cpu_teams)
{
	const uint32_t all = (1U << KINDS) - 1;
	uint32_t seen = 0;

	for (uint64_t seed = 0; seed < 30 && (seen & all) != all; seed++) {
		const struct fixture fixture = staged_fixture(seed, FULL_MINUTES);

		for (staged_kick_off(&game, &fixture); game_phase(&game) != PHASE_OVER;) {
			const struct touch *touch = &game.match.touch;
			const int giver = game.ai.teams[HOME].giver;

			game_run(&game, 4 * STRIDE_TICKS);
			seen |= 1U << move_of(touch);
			seen |= (uint32_t)(giver != NOBODY && touch->action.act == ACT_PASS &&
			                   touch->action.receiver == giver)
			        << ONE_TWO;
			seen |= (uint32_t)(game.ai.carrier.feint.tick > 0) << FEINT;
			seen |= (uint32_t)(game.ai.carrier.shield.tick > 0) << SHIELD;
		}
	}
	assert_int_equal(seen & all, all);
}

static bool clears_from(uint64_t seed, bool crowded)
{
	staged_start(&game, seed);
	staged_free(&game, HOME_BACK, -43, 3);
	staged_place(&game, HOME_MIDFIELDER, -41, 15);
	for (int i = 0; crowded && i < 4; i++)
		staged_place(&game, AWAY_STRIKER + 1 - i, -36 + (float)i, 4 - 4 * (float)i);
	arrange_possession(&game.match, HOME_BACK);

	const struct event *kick = staged_until(&game, EVENT_KICK, 5);

	return kick && kick->act == ACT_CLEAR;
}

static bool clears_from_a_crowd(uint64_t seed)
{
	return clears_from(seed, true);
}

static bool clears_when_alone(uint64_t seed)
{
	return clears_from(seed, false);
}

TEST(a_defender_clears_from_a_crowded_box_and_plays_out_of_an_empty_one)
{
	assert_in_range(staged_percent(clears_from_a_crowd), 75, 100);
	assert_in_range(staged_percent(clears_when_alone), 0, 25);
}

static bool guards_both_lanes(uint64_t seed)
{
	const struct fixture fixture = staged_fixture(seed, 5);

	staged_kick_off(&game, &fixture);
	game.dummies = game.ai.manned = side_bits(HOME);
	for (int body = AWAY_KEEPER; body < BODIES; body++)
		game.match.bodies[body].ready_tick = ticks(60);
	staged_place(&game, HOME_STRIKER, 46, 26);
	arrange_possession(&game.match, HOME_STRIKER);
	staged_run(&game, 14);
	return bodies_near(&game.match, vec2(45, 6), 2) & outfield_bits(AWAY) &&
	       bodies_near(&game.match, vec2(40, 6), 2) & outfield_bits(AWAY);
}

TEST(with_the_ball_on_the_wing_the_near_post_and_the_cut_back_are_guarded)
{
	assert_in_range(staged_percent(guards_both_lanes), 90, 100);
}

/* The chaser is 5 m behind, and as quick. */
static bool outruns_the_chaser(uint64_t seed)
{
	staged_start(&game, seed);
	staged_free(&game, AWAY_KEEPER, 50, 0);
	staged_free(&game, AWAY_BACK, 3, 12);
	staged_free(&game, HOME_STRIKER, 8, 12);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		if (body != AWAY_BACK)
			staged_place(&game, body, -30, (float)body);
	game.match.motion.fresh_speed.of[AWAY_BACK] = game.match.motion.fresh_speed.of[HOME_STRIKER];
	arrange_possession(&game.match, HOME_STRIKER);
	for (const struct event *kick; (kick = staged_until(&game, EVENT_KICK, 9)) && kick->side == HOME;)
		if (kick->act == ACT_SHOT)
			return kick->at.x > 33 && fabsf(kick->at.y) < GOAL_AREA_HALF_WIDTH;
	return false;
}

TEST(one_who_is_through_sprints_for_goal)
{
	assert_in_range(staged_percent(outruns_the_chaser), 35, 100);
}

TEST(a_ball_that_a_nearer_opponent_leaves_lying_is_fetched)
{
	staged_start(&game, 1);
	staged_place(&game, HOME_STRIKER, 3, 0);
	staged_free(&game, AWAY_BACK, 20, 0);
	staged_ball(&game, HOME_PARTNER, ACT_NONE, vec3(0, 0, BALL_RADIUS), vec3(0, 0, 0));
	assert_non_null(staged_until(&game, EVENT_CONTROL, 8));
	assert_int_equal(game.match.owner, AWAY_BACK);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_move_is_seen_between_two_cpu_teams),
		cmocka_unit_test(a_defender_clears_from_a_crowded_box_and_plays_out_of_an_empty_one),
		cmocka_unit_test(with_the_ball_on_the_wing_the_near_post_and_the_cut_back_are_guarded),
		cmocka_unit_test(one_who_is_through_sprints_for_goal),
		cmocka_unit_test(a_ball_that_a_nearer_opponent_leaves_lying_is_fetched),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
