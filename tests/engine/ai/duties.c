/* Each state of an outfield player, and the carrier's choices. */
#include "engine/laws/restart.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;

static enum duty duty_of(int body)
{
	return game.ai.teams[side_of(body)].minds[slot_of(body)].duty;
}

static int on_duty(int side, enum duty duty)
{
	int count = 0;

	for (int slot = 1; slot < SLOTS; slot++)
		count += duty_of(body_at(side, slot)) == duty;
	return count;
}

static float apart(int one, int other)
{
	return vec2_distance(body_position(&game.match, one), body_position(&game.match, other));
}

/* Both teams play around a home midfielder who stands on the ball, out of any tackler's reach. */
static void surround(uint64_t seed, float x, float y)
{
	const struct fixture fixture = staged_fixture(seed, FULL_MINUTES);

	staged_kick_off(&game, &fixture);
	game.dummies = game.ai.manned = body_bit(HOME_MIDFIELDER);
	game.ai.teams[AWAY].level.tackling = 0;
	for (int body = AWAY_KEEPER; body < BODIES; body++)
		game.match.bodies[body].ready_tick = ticks(60);
	staged_place(&game, HOME_MIDFIELDER, x, y);
	arrange_possession(&game.match, HOME_MIDFIELDER);
}

static bool defend_in_order(uint64_t seed)
{
	surround(seed, 22, 4);
	staged_run(&game, 15);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++) {
		const bool presses = duty_of(body) == DUTY_PRESS;

		if ((presses && apart(body, HOME_MIDFIELDER) > 5) ||
		    ((presses || duty_of(body) == DUTY_COVER) && body_position(&game.match, body).x < 22))
			return false;
	}
	return on_duty(AWAY, DUTY_PRESS) == 1 && on_duty(AWAY, DUTY_COVER) == 1 &&
	       on_duty(AWAY, DUTY_MARK) >= 3 && on_duty(AWAY, DUTY_HOLD) + on_duty(HOME, DUTY_HOLD) >= 1 &&
	       apart(HOME_STRIKER, bodies_nearest(&game.match, body_position(&game.match, HOME_STRIKER),
	                                          side_bits(AWAY))) < 6;
}

TEST(one_presses_one_covers_and_the_dangerous_are_marked_goal_side)
{
	assert_in_range(staged_percent(defend_in_order), 65, 100);
}

static bool hands_over(uint64_t seed)
{
	int markers[2];

	surround(seed, 15, 0);
	game.dummies |= body_bit(HOME_STRIKER);
	for (int wing = 0; wing < 2; wing++) {
		match_move(&game.match, HOME_STRIKER, vec2(28, wing ? 14.0f : -14.0f), PACE_JOG);
		staged_run(&game, 14);
		markers[wing] = bodies_nearest(&game.match, body_position(&game.match, HOME_STRIKER),
		                               side_bits(AWAY));
		if (game.ai.teams[AWAY].minds[slot_of(markers[wing])].mark != HOME_STRIKER)
			return false;
	}
	return markers[0] != markers[1];
}

TEST(a_marker_hands_over_an_opponent_who_changes_zone)
{
	assert_in_range(staged_percent(hands_over), 55, 100);
}

static bool offer_and_run(uint64_t seed)
{
	struct intents intents;
	int runs = 0, offside = 0;

	surround(seed, 5, 0);
	staged_run(&game, 8);
	for (int second = 0; second < 40; second++) {
		staged_run(&game, 1);
		game_intents(&game, &intents);
		if (on_duty(HOME, DUTY_SUPPORT) < 2 || on_duty(HOME, DUTY_RUN) > 2)
			return false;
		runs += on_duty(HOME, DUTY_RUN);
		offside += body_position(&game.match, HOME_STRIKER).x > intents.offside_x[HOME] + 0.5f;
	}
	return runs >= 4 && offside < 20;
}

TEST(team_mates_offer_passes_and_run_behind_and_come_back_onside)
{
	assert_in_range(staged_percent(offer_and_run), 70, 100);
}

static bool overlaps(uint64_t seed)
{
	const int right_back = 4;

	surround(seed, 22, 22);
	for (int second = 0; second < 50; second++) {
		staged_run(&game, 1);
		if (duty_of(right_back) == DUTY_RUN && body_position(&game.match, right_back).x > 24)
			return true;
	}
	return false;
}

TEST(a_full_back_overlaps_a_winger)
{
	assert_in_range(staged_percent(overlaps), 40, 100);
}

static bool fill_the_box(uint64_t seed)
{
	int in_box = 0;

	surround(seed, 45, 26);
	staged_run(&game, 15);
	for (int body = 0; body < SLOTS; body++)
		in_box += pitch_in_box(body_position(&game.match, body), 1);
	return in_box >= 3;
}

TEST(attackers_fill_the_box_for_a_cross)
{
	assert_in_range(staged_percent(fill_the_box), 75, 100);
}

static bool fetches(uint64_t seed)
{
	staged_start(&game, seed);
	staged_free(&game, HOME_STRIKER, 10, 8);
	staged_free(&game, HOME_PARTNER, 10, -20);
	staged_ball(&game, AWAY_BACK, ACT_NONE, vec3(20, 0, BALL_RADIUS), vec3(-5, 0, 0));
	staged_run(&game, 0.5f);
	assert_true(duty_of(HOME_STRIKER) == DUTY_CHASE && duty_of(HOME_PARTNER) != DUTY_CHASE);
	if (!staged_until(&game, EVENT_CONTROL, 5))
		return false;
	staged_run(&game, 0.3f);
	return duty_of(HOME_STRIKER) == DUTY_CARRY;
}

TEST(only_the_nearest_chases_a_loose_ball)
{
	assert_in_range(staged_percent(fetches), 70, 100);
}

TEST(a_runner_who_is_through_is_chased_and_caught)
{
	staged_start(&game, 1);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		staged_free(&game, body, 8, 3 * (float)(slot_of(body) - 5));
	staged_place(&game, HOME_STRIKER, 12, 0);
	arrange_possession(&game.match, HOME_STRIKER);
	match_move(&game.match, HOME_STRIKER, vec2(45, 0), PACE_JOG);
	staged_run(&game, 0.6f);
	assert_true(on_duty(AWAY, DUTY_CUT_OFF) + on_duty(AWAY, DUTY_PRESS) >= 1);
	assert_non_null(staged_until(&game, EVENT_TACKLE, 9));
}

static void let_carry(int body, float x, float y)
{
	staged_free(&game, body, x, y);
	staged_free(&game, AWAY_KEEPER, 50.5f, 0);
	arrange_possession(&game.match, body);
}

static bool runs_on_and_shoots(uint64_t seed)
{
	staged_start(&game, seed);
	let_carry(HOME_STRIKER, 15, 5);
	const struct event *kick = staged_until(&game, EVENT_KICK, 12);

	return kick && kick->act == ACT_SHOT && kick->at.x > 25;
}

TEST(a_carrier_with_a_clear_run_goes_for_goal_and_shoots)
{
	assert_in_range(staged_percent(runs_on_and_shoots), 70, 100);
}

static bool finds_the_open_player(uint64_t seed)
{
	staged_start(&game, seed);
	staged_place(&game, HOME_STRIKER, 12, 10);
	staged_place(&game, HOME_PARTNER, 12, -10);
	staged_place(&game, AWAY_STOPPER, 9, -7.5f);
	staged_free(&game, AWAY_BACK, 3, 0);
	let_carry(HOME_MIDFIELDER, 0, 0);
	return staged_until(&game, EVENT_KICK, 5) && game.match.touch.action.receiver == HOME_STRIKER;
}

static bool finds_the_marked_player(uint64_t seed)
{
	return !finds_the_open_player(seed) && game.match.touch.action.receiver == HOME_PARTNER;
}

TEST(a_carrier_prefers_the_open_team_mate_to_the_marked_one)
{
	assert_in_range(staged_percent(finds_the_open_player), 40, 100);
	assert_in_range(staged_percent(finds_the_marked_player), 0, 10);
}

static bool heads_away(uint64_t seed)
{
	staged_start(&game, seed);
	staged_free(&game, HOME_BACK, -43, 0);
	staged_place(&game, AWAY_STRIKER, -45, 1);
	staged_ball(&game, AWAY_BACK, ACT_PASS, vec3(-32, 0, 4), vec3(-14, 0, 2.2f));
	const struct event *kick = staged_until(&game, EVENT_KICK, 2);

	return kick && kick->part == PART_HEAD;
}

TEST(a_high_ball_into_the_box_is_headed_away)
{
	assert_in_range(staged_percent(heads_away), 75, 100);
}

TEST(the_manager_chases_a_lost_cause_and_guards_a_lead)
{
	const struct fixture fixture = staged_fixture(1, FULL_MINUTES);
	struct situation situation = situation_kick_off(&fixture, (const uint64_t[SIDES]){0, 0});

	situation.period = SECOND_HALF;
	situation.clock = 80 * 60;
	situation.sheets[AWAY].goals = 1;
	for (int player = 0; player < SQUAD_MAX; player++)
		if (situation.sheets[HOME].conditions[player].standing == STANDING_PLAYING)
			situation.sheets[HOME].conditions[player].energy = 0.5f;
	game_start(&game, &fixture, &situation);
	assert_non_null(staged_until(&game, EVENT_SUBSTITUTION, 200));
	assert_true(game.match.situation.sheets[HOME].tactics.level[TACTIC_MENTALITY] > 0);
	assert_true(game.match.situation.sheets[AWAY].tactics.level[TACTIC_MENTALITY] < 0);
	assert_true(game.match.situation.sheets[AWAY].tactics.level[TACTIC_DIRECTNESS] > 0);
}

static bool runs_past_the_fallen(uint64_t seed)
{
	staged_start(&game, seed);
	staged_place(&game, AWAY_BACK, 17.5f, 0);
	body_pose(&game.match, AWAY_BACK, POSE_DOWN, 5);
	let_carry(HOME_STRIKER, 15, 0);
	staged_run(&game, 0.5f);
	return vec2_toward(vec2(15, 0), body_destination(&game.match, HOME_STRIKER)).x > 0.95f;
}

TEST(a_carrier_runs_past_a_defender_who_is_on_the_ground)
{
	assert_in_range(staged_percent(runs_past_the_fallen), 95, 100);
}

/* The mean place of the most advanced midfielder, in front of a back five. */
static float furthest_midfielder(int strikers)
{
	struct formation formation = {0};
	float sum = 0;

	surround(1, 5, 0);
	formation_set_count(&formation, LINE_DEFENCE, 5);
	formation_set_count(&formation, LINE_DEFENCE + 1, 5 - strikers);
	formation_set_count(&formation, LINE_ATTACK, strikers);
	assert_null(game_order(&game, HOME, &(struct team_command){TEAM_FORMATION, .formation = formation}));
	staged_run(&game, 15);
	for (int second = 0; second < 30; second++) {
		float furthest = 0;

		staged_run(&game, 1);
		for (int body = 0; body < SLOTS; body++)
			if (game.match.bodies[body].place.role == ROLE_MF &&
			    fabsf(body_position(&game.match, body).y) < 18)
				furthest = greater(furthest, body_position(&game.match, body).x);
		sum += furthest;
	}
	return sum / 30;
}

TEST(a_lone_striker_gets_a_partner_in_attack)
{
	assert_true(furthest_midfielder(1) > furthest_midfielder(2) + 3);
}

TEST(the_underdog_sits_off_and_goes_long)
{
	struct fixture fixture = staged_fixture(1, FULL_MINUTES);
	const struct team_sheet *sheets = game.match.situation.sheets;

	for (int player = 0; player < fixture.teams[AWAY].player_count; player++)
		for (int attribute = 0; attribute < ATTRIBUTES; attribute++)
			fixture.teams[AWAY].players[player].attributes[attribute] = 50;
	staged_kick_off(&game, &fixture);
	staged_until_ready(&game);
	restart_award(&game.match, (struct restart){RESTART_THROW_IN, HOME, {0, 34}, false});
	staged_run(&game, 2);
	assert_true(sheets[AWAY].tactics.level[TACTIC_PRESSING] < 0 &&
	            sheets[HOME].tactics.level[TACTIC_PRESSING] > 0);
	assert_true(sheets[AWAY].tactics.level[TACTIC_DIRECTNESS] >
	            sheets[HOME].tactics.level[TACTIC_DIRECTNESS]);
}

TEST(no_ball_is_passed_back_to_a_keeper_who_stands_on_the_line)
{
	for (uint64_t seed = 0; seed < 20; seed++) {
		staged_start(&game, seed);
		staged_place(&game, HOME_KEEPER, -51, 0);
		staged_free(&game, AWAY_STRIKER, -36, 1);
		let_carry(HOME_BACK, -39, 0);
		if (staged_until(&game, EVENT_KICK, 4))
			assert_int_not_equal(game.match.touch.action.receiver, HOME_KEEPER);
	}
}

TEST(a_defender_who_is_hemmed_in_and_left_alone_plays_the_ball_in_the_end)
{
	for (uint64_t seed = 0; seed < 10; seed++) {
		staged_start(&game, seed);
		for (int body = AWAY_KEEPER + 1; body < BODIES; body++) {
			const float round = (float)slot_of(body);

			staged_place(&game, body, lesser(-56 + 3 * round, -41), greater(3 * round, 15) + 4);
		}
		for (int body = 0; body < SLOTS; body++)
			staged_place(&game, body, 40, -30 + (float)body);
		let_carry(HOME_BACK, -48, 27);
		assert_non_null(staged_until(&game, EVENT_KICK, 30));
	}
}

TEST(a_player_who_sprints_off_the_pitch_pulls_up)
{
	float furthest = 0;

	surround(1, -30, 0);
	staged_run(&game, 5);
	staged_free(&game, HOME_BACK, -PITCH_HALF_LENGTH, 10);
	body_launch(&game.match, HOME_BACK, vec2(-8, 0));
	for (int i = 0; i < 40; i++) {
		staged_run(&game, 0.1f);
		furthest = greater(furthest, -body_position(&game.match, HOME_BACK).x - PITCH_HALF_LENGTH);
	}
	assert_true(furthest < 7);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(one_presses_one_covers_and_the_dangerous_are_marked_goal_side),
		cmocka_unit_test(a_marker_hands_over_an_opponent_who_changes_zone),
		cmocka_unit_test(team_mates_offer_passes_and_run_behind_and_come_back_onside),
		cmocka_unit_test(a_full_back_overlaps_a_winger),
		cmocka_unit_test(attackers_fill_the_box_for_a_cross),
		cmocka_unit_test(only_the_nearest_chases_a_loose_ball),
		cmocka_unit_test(a_runner_who_is_through_is_chased_and_caught),
		cmocka_unit_test(a_carrier_with_a_clear_run_goes_for_goal_and_shoots),
		cmocka_unit_test(a_carrier_prefers_the_open_team_mate_to_the_marked_one),
		cmocka_unit_test(a_high_ball_into_the_box_is_headed_away),
		cmocka_unit_test(the_manager_chases_a_lost_cause_and_guards_a_lead),
		cmocka_unit_test(a_carrier_runs_past_a_defender_who_is_on_the_ground),
		cmocka_unit_test(a_lone_striker_gets_a_partner_in_attack),
		cmocka_unit_test(the_underdog_sits_off_and_goes_long),
		cmocka_unit_test(no_ball_is_passed_back_to_a_keeper_who_stands_on_the_line),
		cmocka_unit_test(a_defender_who_is_hemmed_in_and_left_alone_plays_the_ball_in_the_end),
		cmocka_unit_test(a_player_who_sprints_off_the_pitch_pulls_up),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
