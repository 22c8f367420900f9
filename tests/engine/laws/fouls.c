/* Law 12: tackles, fouls, advantage and cards. */
#include "engine/laws/card.h"
#include "engine/laws/foul.h"
#include "engine/laws/restart.h"
#include "engine/physics/possession.h"
#include "engine/physics/tackle.h"
#include "support/staging.h"
#include "support/test.h"

#define TRIP (-5.0f) /* too light for a card or an injury */

enum { TRIES = 2400 }; /* which puts each bound four standard errors away */

static struct game game;

static void carry_at(uint64_t seed, float x, float y)
{
	staged_start(&game, seed);
	game.match.situation.clock = 60 * 60; /* when the referee has stopped being lenient */
	staged_place(&game, HOME_STRIKER, x, y);
	arrange_possession(&game.match, HOME_STRIKER);
}

static const struct event *reported(enum event_kind kind)
{
	for (int index = 0; index < game.match.event_count; index++)
		if (game.match.events[index].kind == kind)
			return &game.match.events[index];
	return NULL;
}

static enum card foul(float force)
{
	game.match.event_count = 0;
	foul_punish(&game.match, AWAY_BACK, HOME_STRIKER, force);
	assert_non_null(reported(EVENT_FOUL));
	return reported(EVENT_CARD) ? reported(EVENT_CARD)->card : CARD_NONE;
}

struct tally {
	int won, fouls;
};

/* The tackler starts at this offset from the carrier, who faces +x. */
static struct tally tackles_at(float y, struct vec2 offset, bool slides, bool fouls)
{
	struct tally tally = {0};

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		carry_at(seed, -10, y);
		game.match.fixture.rules.fouls = fouls;
		game.match.bodies[AWAY_BACK].skill[ATTRIBUTE_TACKLING] =
			body_skill(&game.match, HOME_STRIKER, ATTRIBUTE_CONTROL);
		staged_place(&game, AWAY_BACK, offset.x - 10, y + offset.y);
		match_move(&game.match, AWAY_BACK, match_ball(&game.match),
		           offset.x < 0 ? PACE_RUN : PACE_WALK);
		if (slides)
			match_intend(&game.match, AWAY_BACK,
			             &(struct ball_action){ACT_SLIDE, game.match.ball.position,
			                                   .receiver = NOBODY});
		const struct event *tackle = staged_until(&game, EVENT_TACKLE, 6);

		assert_non_null(tackle);
		tally.won += tackle->success;
		tally.fouls += reported(EVENT_FOUL) != NULL;
		assert_false(body_stands(&game.match, tackle->success ? HOME_STRIKER : AWAY_BACK));
	}
	return tally;
}

static struct tally tackles_from(struct vec2 offset, bool slides, bool fouls)
{
	return tackles_at(0, offset, slides, fouls);
}

TEST(a_carrier_by_the_touchline_is_easier_to_rob)
{
	assert_in_range(tackles_at(PITCH_HALF_WIDTH - 2, vec2(2, 0), false, true).won, TRIES * 2 / 3,
	                TRIES * 9 / 10);
}

TEST(a_lone_tackle_from_the_front_is_an_even_contest)
{
	assert_in_range(tackles_from(vec2(2, 0), false, true).won, TRIES * 2 / 5, TRIES * 3 / 5);
}

TEST(a_shielded_ball_is_harder_to_win_and_draws_fouls)
{
	const struct tally front = tackles_from(vec2(2, 0), false, true);
	const struct tally behind = tackles_from(vec2(-1.2f, 0.3f), false, true);

	assert_true(behind.won < front.won * 3 / 4);
	assert_true(behind.fouls > front.fouls * 3 / 2);
}

/* Returns where the ball has got to. */
static struct vec2 sprint_with_ball(uint64_t seed)
{
	carry_at(seed, -30, 0);
	match_move(&game.match, HOME_STRIKER, vec2(30, 0), PACE_SPRINT);
	staged_run(&game, 3);
	return match_ball(&game.match);
}

/* At a runner, who has knocked the ball ahead. */
static int slides_won_at_speed(void)
{
	int won = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		const struct vec2 ball = sprint_with_ball(seed);

		/* In his way, wherever his touches have taken him. */
		staged_place(&game, AWAY_BACK, ball.x + 5, ball.y);
		tackle_slide(&game.match, AWAY_BACK, ball);
		const struct event *tackle = staged_until(&game, EVENT_TACKLE, 1);

		assert_non_null(tackle);
		won += tackle->success;
	}
	return won;
}

TEST(a_slide_works_better_on_a_runner_than_on_one_who_has_the_ball_close)
{
	const int standing = tackles_from(vec2(3, 0), true, true).won;

	assert_in_range(standing, TRIES / 30, TRIES / 3);
	assert_true(slides_won_at_speed() > standing * 3 / 2);
}

TEST(a_slide_from_behind_is_mostly_a_foul)
{
	assert_true(tackles_from(vec2(-3, 0), true, true).fouls > TRIES / 2);
}

TEST(fouls_can_be_switched_off)
{
	assert_int_equal(tackles_from(vec2(-3, 0), true, false).fouls, 0);
}

TEST(a_foul_is_a_penalty_on_the_line_of_the_box_and_a_free_kick_outside)
{
	carry_at(1, 36, 10);
	foul(TRIP);
	assert_int_equal(game.match.situation.restart.kind, RESTART_PENALTY);
	assert_float_equal(game.match.situation.restart.spot.x, 41.5f, 0);
	carry_at(1, 35.8f, 10);
	foul(TRIP);
	assert_int_equal(game.match.situation.restart.kind, RESTART_FREE_KICK);
	assert_false(game.match.situation.restart.indirect);
	assert_float_equal(game.match.situation.restart.spot.x, 35.8f, 0);
}

TEST(the_card_follows_the_force)
{
	const float forces[] = {FORCE_RECKLESS - 0.01f, FORCE_RECKLESS + 0.01f, FORCE_EXCESSIVE - 0.01f,
	                        FORCE_EXCESSIVE + 0.01f};
	const enum card cards[] = {CARD_NONE, CARD_YELLOW, CARD_YELLOW, CARD_RED};

	for (int index = 0; index < 4; index++) {
		carry_at(1, -10, 0);
		assert_int_equal(foul(forces[index]), cards[index]);
		assert_int_equal(body_present(&game.match, AWAY_BACK), cards[index] != CARD_RED);
	}
}

TEST(a_second_yellow_is_one_red)
{
	carry_at(1, -10, 0);
	assert_int_equal(foul(FORCE_RECKLESS + 0.01f), CARD_YELLOW);
	arrange_possession(&game.match, HOME_STRIKER);
	assert_int_equal(foul(FORCE_RECKLESS + 0.01f), CARD_RED);
	assert_false(body_present(&game.match, AWAY_BACK));
}

static void run_at_goal(uint64_t seed, float x, bool covered)
{
	carry_at(seed, x, 0);
	for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
		staged_place(&game, body, 0, (float)body);
	if (covered)
		staged_place(&game, AWAY_STOPPER, x + 5, 2);
	body_launch(&game.match, HOME_STRIKER, vec2(7, 0));
	game.match.carry.since -= TICK_RATE;
}

static enum card trip_a_runner(float x, bool covered)
{
	run_at_goal(1, x, covered);
	return foul(TRIP);
}

TEST(denying_a_goal_is_red_outside_the_box_and_yellow_inside)
{
	assert_int_equal(trip_a_runner(32, false), CARD_RED);
	assert_int_equal(trip_a_runner(40, false), CARD_YELLOW);
	assert_int_equal(trip_a_runner(32, true), CARD_NONE);
}

/* An injury would stop play, so this takes the first seed that has none. */
static void foul_at_speed_beside_a_team_mate(float force, float speed)
{
	uint64_t seed = 0;

	do {
		carry_at(seed++, 15, 0);
		staged_place(&game, HOME_PARTNER, 17 + speed, 3);
		body_launch(&game.match, HOME_STRIKER, vec2(speed, 0));
		for (int body = AWAY_KEEPER + 1; body < BODIES; body++)
			staged_place(&game, body, body == AWAY_STOPPER ? 40 : -20, (float)body - 10);
		foul(force);
	} while (reported(EVENT_INJURY));
	assert_null(reported(EVENT_CARD));
	assert_true(reported(EVENT_FOUL)->success);
	assert_int_equal(game_phase(&game), PHASE_PLAY);
}

static void foul_beside_a_team_mate(float force)
{
	foul_at_speed_beside_a_team_mate(force, 0);
}

TEST(advantage_is_played_when_a_team_mate_gets_the_ball)
{
	foul_beside_a_team_mate(TRIP);
	match_move(&game.match, HOME_PARTNER, match_ball(&game.match), PACE_JOG);
	assert_null(staged_until(&game, EVENT_AWARD, 3.5f));
	assert_int_equal(side_of(game.match.touch.body), HOME);
}

static void assert_called_back(void)
{
	const struct restart *restart = &game.match.situation.restart;

	assert_int_equal(game_phase(&game), PHASE_STOPPAGE);
	assert_true(restart->side == HOME && restart->kind == RESTART_FREE_KICK && !restart->indirect);
	assert_float_equal(restart->spot.x, 15, 0.01f);
}

TEST(the_foul_is_called_back_when_no_advantage_comes)
{
	foul_beside_a_team_mate(TRIP);
	assert_null(possession_touch(&game.match, AWAY_STOPPER, EVENT_CONTROL, PART_FOOT));
	assert_called_back();
}

TEST(a_caution_waits_for_the_next_stoppage)
{
	foul_beside_a_team_mate(FORCE_RECKLESS + 0.01f);
	restart_award(&game.match, (struct restart){RESTART_THROW_IN, HOME, {0, 34}, false});
	assert_non_null(reported(EVENT_CARD));
	assert_true(body_condition(&game.match, AWAY_BACK)->booked);
}

TEST(a_caution_is_not_lost_to_the_whistle)
{
	foul_beside_a_team_mate(FORCE_RECKLESS + 0.01f);
	game.match.exact_clock = 3600;
	assert_non_null(staged_until(&game, EVENT_PERIOD_END, 1));
	assert_true(body_condition(&game.match, AWAY_BACK)->booked);
}

TEST(a_violent_foul_injures_and_the_player_is_replaced)
{
	carry_at(1, -10, 0);
	staged_run(&game, 1);
	const int player = game.match.bodies[HOME_STRIKER].player;

	foul(10);
	assert_non_null(reported(EVENT_INJURY));
	assert_int_not_equal(game.match.stoppage.taker, HOME_STRIKER);
	staged_run(&game, 10);
	assert_int_equal(game.match.situation.sheets[HOME].conditions[player].standing, STANDING_REPLACED);
}

static const struct vec2 square_pass = {0, -12}, at_goal = {25, 0};

/* The striker plays the ball, and then a slide comes in, `aside` metres off target. */
static const struct event *slide_after(uint64_t seed, struct vec2 velocity, float x, float aside)
{
	staged_start(&game, seed);
	staged_place(&game, HOME_STRIKER, x, 0);
	staged_place(&game, AWAY_BACK, x + 2, aside);
	staged_place(&game, HOME_PARTNER, x, -20);
	staged_ball(&game, HOME_STRIKER, ACT_PASS, vec3(x, -2, BALL_RADIUS), vec3_above(velocity, 0));
	tackle_slide(&game.match, AWAY_BACK, vec2(x, aside));
	return staged_until(&game, EVENT_FOUL, 1);
}

TEST(a_slide_that_catches_the_passer_after_the_ball_has_gone_is_a_foul)
{
	assert_null(slide_after(1, square_pass, -10, 1));
	assert_null(slide_after(1, at_goal, 30, 0));
	assert_non_null(slide_after(1, square_pass, -10, 0));
	assert_int_equal(game.match.situation.restart.kind, RESTART_FREE_KICK);
	assert_float_equal(game.match.situation.restart.spot.x, -10, 0.2f);
}

TEST(a_late_foul_in_attack_lets_the_pass_run_on)
{
	int advantages = 0;

	for (uint64_t seed = 0; seed < 30; seed++) {
		const bool plays_on = slide_after(seed, square_pass, 10, 0)->success;

		assert_true(plays_on ? game.match.ball.velocity.y < -8
		                     : reported(EVENT_INJURY) || reported(EVENT_CARD)->card == CARD_RED);
		advantages += plays_on;
	}
	assert_true(advantages > 5);
}

TEST(persistent_fouling_earns_a_caution)
{
	int fouls = 1;

	carry_at(1, -10, 0);
	for (; fouls < 10 && foul(FORCE_RECKLESS / 2) == CARD_NONE; fouls++)
		arrange_possession(&game.match, HOME_STRIKER);
	assert_in_range(fouls, 3, 5);
}

/* A defender stands in the way of a sprinter, who may swerve before they meet. */
static int tackles_won_on_a_sprinter(float swerve)
{
	int won = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		const struct vec2 ball = sprint_with_ball(seed);

		match_move(&game.match, HOME_STRIKER, vec2(ball.x + 20, 20 * swerve), PACE_SPRINT);
		staged_place(&game, AWAY_BACK, ball.x + 9, ball.y);
		const struct event *tackle = staged_until(&game, EVENT_TACKLE, 1.5f);

		won += tackle && tackle->success;
	}
	return won;
}

TEST(a_swerve_beats_a_defender_more_often_than_a_straight_run)
{
	assert_in_range(tackles_won_on_a_sprinter(1), 0, tackles_won_on_a_sprinter(0) * 3 / 4 - 1);
}

TEST(a_word_will_do_in_the_first_minutes)
{
	carry_at(1, -10, 0);
	game.match.situation.clock = 60;
	assert_int_equal(foul(FORCE_RECKLESS + 0.01f), CARD_NONE);
}

static int fouls_on_a_runner_at_goal(bool covered)
{
	int fouls = 0;

	for (uint64_t seed = 0; seed < TRIES; seed++) {
		run_at_goal(seed, 26, covered);
		match_move(&game.match, HOME_STRIKER, vec2(50, 0), PACE_RUN);
		/* A charge from the side, which he could pull out of. */
		staged_place(&game, AWAY_BACK, 25.6f, 1.2f);
		body_launch(&game.match, AWAY_BACK, vec2(7, -3));
		match_move(&game.match, AWAY_BACK, vec2(47, -9), PACE_SPRINT);
		fouls += staged_until(&game, EVENT_FOUL, 1) != NULL;
	}
	return fouls;
}

TEST(the_last_defender_takes_care_not_to_foul)
{
	assert_in_range(fouls_on_a_runner_at_goal(false) + 1, 0, fouls_on_a_runner_at_goal(true) / 2);
}

static void pass_to_an_offside_player(float seconds_later, float on_its_way)
{
	foul_beside_a_team_mate(TRIP);
	game.match.ball = ball_at_rest(vec2(20, 0));
	staged_run(&game, seconds_later);
	staged_place(&game, HOME_MIDFIELDER, 45, 0);
	assert_non_null(possession_touch(&game.match, HOME_PARTNER, EVENT_KICK, PART_FOOT));
	staged_run(&game, on_its_way);
	assert_null(possession_touch(&game.match, HOME_MIDFIELDER, EVENT_CONTROL, PART_FOOT));
}

TEST(an_advantage_that_ends_in_offside_or_a_foul_is_called_back)
{
	pass_to_an_offside_player(1, 1);
	assert_called_back();
	assert_null(reported(EVENT_OFFSIDE));
	pass_to_an_offside_player(2, 2);
	assert_called_back();
	pass_to_an_offside_player(4, 1);
	assert_non_null(reported(EVENT_OFFSIDE));
	foul_beside_a_team_mate(TRIP);
	foul_punish(&game.match, HOME_PARTNER, AWAY_STOPPER, TRIP);
	assert_called_back();
}

TEST(stopping_a_promising_attack_is_a_caution_only_if_the_attack_is_stopped)
{
	const float careless = FORCE_RECKLESS - 0.01f;

	foul_at_speed_beside_a_team_mate(careless, 4);
	restart_award(&game.match, (struct restart){RESTART_THROW_IN, HOME, {0, 34}, false});
	assert_false(body_condition(&game.match, AWAY_BACK)->booked);
	foul_at_speed_beside_a_team_mate(careless, 4);
	possession_touch(&game.match, AWAY_STOPPER, EVENT_CONTROL, PART_FOOT);
	assert_called_back();
	assert_true(body_condition(&game.match, AWAY_BACK)->booked);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_carrier_by_the_touchline_is_easier_to_rob),
		cmocka_unit_test(a_lone_tackle_from_the_front_is_an_even_contest),
		cmocka_unit_test(a_shielded_ball_is_harder_to_win_and_draws_fouls),
		cmocka_unit_test(a_slide_works_better_on_a_runner_than_on_one_who_has_the_ball_close),
		cmocka_unit_test(a_slide_from_behind_is_mostly_a_foul),
		cmocka_unit_test(fouls_can_be_switched_off),
		cmocka_unit_test(a_foul_is_a_penalty_on_the_line_of_the_box_and_a_free_kick_outside),
		cmocka_unit_test(the_card_follows_the_force),
		cmocka_unit_test(a_second_yellow_is_one_red),
		cmocka_unit_test(denying_a_goal_is_red_outside_the_box_and_yellow_inside),
		cmocka_unit_test(advantage_is_played_when_a_team_mate_gets_the_ball),
		cmocka_unit_test(the_foul_is_called_back_when_no_advantage_comes),
		cmocka_unit_test(a_caution_waits_for_the_next_stoppage),
		cmocka_unit_test(a_caution_is_not_lost_to_the_whistle),
		cmocka_unit_test(a_violent_foul_injures_and_the_player_is_replaced),
		cmocka_unit_test(a_slide_that_catches_the_passer_after_the_ball_has_gone_is_a_foul),
		cmocka_unit_test(a_late_foul_in_attack_lets_the_pass_run_on),
		cmocka_unit_test(persistent_fouling_earns_a_caution),
		cmocka_unit_test(a_swerve_beats_a_defender_more_often_than_a_straight_run),
		cmocka_unit_test(a_word_will_do_in_the_first_minutes),
		cmocka_unit_test(the_last_defender_takes_care_not_to_foul),
		cmocka_unit_test(an_advantage_that_ends_in_offside_or_a_foul_is_called_back),
		cmocka_unit_test(stopping_a_promising_attack_is_a_caution_only_if_the_attack_is_stopped),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
