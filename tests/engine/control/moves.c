/*
 * Each move where it is the right choice, and where it is the wrong one. Both choices are played on the same
 * seeds, against the AI as it is on hard. The home team is the person's, and attacks +x.
 */
#include "engine/physics/possession.h"
#include "model/compass.h"
#include "support/staging.h"
#include "support/test.h"

enum { OUR_KEEPER, BACK = 2, STOPPER, MATE_3 = 7, MATE_2, MATE, ME };
enum { KEEPER = SLOTS, RIVAL = SLOTS + 2, RIVAL_2, RIVAL_3, FORWARD = SLOTS + 9, FORWARD_2 };
enum { CAST_MAX = 8, TRIES = 100, TRIES_MAX = 1500, CLEARLY = 8 /* percentage points */ };

enum aim {
	SCORE,
	GET_PAST, /* have the ball beyond `line` */
	KEEP,     /* still have it when time is up */
	WIN_BALL,
	HOLD_OUT, /* concede no goal */
};

struct scene {
	enum aim aim;
	float seconds, line;
	struct {
		int body;
		struct vec2 at, run;
	} cast[CAST_MAX]; /* the first has the ball, */
	struct vec2 pass; /* or has just sent it off at this velocity */
};

#define KICK(button, how)                                                                                    \
	(&(struct pad){.fired = (button), .move = (how), .sprint = true, .keeps_player = true})
#define PASS KICK(BUTTON_PASS, MOVE_PLAIN)
#define ONE_TWO KICK(BUTTON_PASS, MOVE_ONE_TWO)
#define THROUGH KICK(BUTTON_THROUGH, MOVE_PLAIN)
#define OVER_THE_TOP KICK(BUTTON_THROUGH, MOVE_OVER_THE_TOP)
#define HIGH_CROSS KICK(BUTTON_CROSS, MOVE_PLAIN)
#define LOW_CROSS KICK(BUTTON_CROSS, MOVE_LOW_CROSS)
#define SHOT KICK(BUTTON_SHOOT, MOVE_PLAIN)
#define DRIVEN KICK(BUTTON_SHOOT, MOVE_DRIVEN)
#define PLACED KICK(BUTTON_SHOOT, MOVE_PLACED)
#define CHIP KICK(BUTTON_SHOOT, MOVE_CHIP)
#define KNOCK_ON KICK(BUTTON_TRICK, MOVE_KNOCK_ON)
#define FEINT KICK(BUTTON_TRICK, MOVE_PLAIN)
#define RUN_ON KICK(BUTTON_NONE, MOVE_PLAIN)
#define VEER (&(struct pad){.heading = {1, 1}, .steered = true, .sprint = true})
#define SHIELD (&(struct pad){.steered = true})
#define JOCKEY FEINT
#define CHASE PASS
#define STAND_OFF RUN_ON
#define PRESS KICK(BUTTON_TRICK, MOVE_PRESS)
#define RUSH KICK(BUTTON_TRICK, MOVE_RUSH)

static struct game game;

static void stage(const struct scene *scene, uint64_t seed)
{
	const struct fixture fixture = staged_fixture(seed, 5);
	struct rng rng = rng_seeded(fixture.seed);
	uint32_t present = 0;

	staged_kick_off(&game, &fixture);
	for (int i = 0; i < CAST_MAX && !compass_is_zero(scene->cast[i].at); i++) {
		struct vec2 at = scene->cast[i].at;

		at.x += rng_between(&rng, -0.3f, 0.3f);
		at.y += rng_between(&rng, -0.3f, 0.3f);
		body_place(&game.match, scene->cast[i].body, at);
		present |= body_bit(scene->cast[i].body);
	}
	arrange_keep_only(&game.match, present);
	arrange_possession(&game.match, scene->cast[0].body);
	for (int i = 0; i < CAST_MAX && !compass_is_zero(scene->cast[i].at); i++) {
		const struct command run = body_run_at(&game.match, scene->cast[i].body, scene->cast[i].run);

		body_launch(&game.match, scene->cast[i].body, scene->cast[i].run);
		match_move(&game.match, scene->cast[i].body, run.destination, run.pace);
	}
	possession_give(&game.match, scene->cast[0].body, false);
	if (!compass_is_zero(scene->pass))
		staged_ball(&game, scene->cast[0].body, ACT_PASS, game.match.ball.position,
		            vec3_above(scene->pass, 0));
	ai_start(&game.ai, &game.match);
	game_take_seat(&game, 0, HOME);
	game_set_difficulty(&game, DIFFICULTY_HARD);
	game.seats[0].won_tick = -TICK_RATE; /* the ball has been his for a while */
	game.match.carry.since = -TICK_RATE;
}

/* After the move, every choice is followed up alike: straight on, and a shot from close in. */
static void follow_up(const struct scene *scene)
{
	const struct seat *seat = &game.seats[0];
	const bool close = vec2_distance(body_position(&game.match, seat->body), pitch_goal(1)) < 16;

	if (seat->kick.button != BUTTON_NONE || scene->aim != SCORE ||
	    game.match.touch.action.act == ACT_SHOT)
		return;
	if (close && seat_may_kick(seat->mode))
		game_pad(&game, 0, SHOT);
}

static bool succeeds(const struct scene *scene, const struct pad *pad, uint64_t seed)
{
	const struct match *match = &game.match;

	stage(scene, seed);
	if (side_of(scene->cast[0].body) == HOME)
		game_pad(&game, 0, &(struct pad){.heading = {1, 0}, .steered = true, .sprint = true});
	game_pad(&game, 0, pad);
	while (match->tick < ticks(scene->seconds) && match->phase == PHASE_PLAY) {
		game_run(&game, STRIDE_TICKS);
		const int holder = match->owner == NOBODY ? NOBODY : side_of(match->owner);

		if (scene->aim <= KEEP && holder == AWAY)
			return false;
		if ((scene->aim == GET_PAST && holder == HOME && match->ball.position.x > scene->line) ||
		    (scene->aim > KEEP && holder == HOME))
			return true;
		follow_up(scene);
	}
	const bool fouled = match->phase != PHASE_PLAY && match->situation.restart.kind == RESTART_FREE_KICK;

	if (scene->aim == KEEP)
		return match->phase == PHASE_PLAY ? match->owner != NOBODY
		                                  : fouled && match->situation.restart.side == HOME;
	if (scene->aim == HOLD_OUT)
		return match->situation.sheets[AWAY].goals == 0 &&
		       match->situation.restart.kind != RESTART_PENALTY && !fouled;
	return scene->aim == SCORE && match->situation.sheets[HOME].goals > 0;
}

static int successes(const struct scene *scene, const struct pad *pad, int first_seed)
{
	int count = 0;

	for (int seed = first_seed; seed < first_seed + TRIES; seed++)
		count += succeeds(scene, pad, (uint64_t)seed);
	return count;
}

/* A narrow lead is tried more often, until it is over three standard errors. */
static void assert_better(const struct scene *scene, const struct pad *right, const struct pad *wrong)
{
	int tries = 0, with_right = 0, with_wrong = 0;
	bool clear = false;

	while (!clear && tries < TRIES_MAX) {
		with_right += successes(scene, right, tries);
		with_wrong += successes(scene, wrong, tries);
		tries += TRIES;
		const int lead = with_right - with_wrong;

		clear = 100 * lead >= CLEARLY * tries && 2 * lead * lead > 9 * tries;
	}
	print_message("%d against %d of %d\n", with_right, with_wrong, tries);
	assert_true(clear);
}

static const struct scene runner_and_a_gap = {GET_PAST, 4.5f, 30,
                                              .cast = {{ME, .at = {5, 0}, .run = {3, 0}},
                                                       {MATE, .at = {17, 8}, .run = {6, 0}},
                                                       {RIVAL, .at = {20, -5}},
                                                       {RIVAL_2, .at = {20, 14}},
                                                       {KEEPER, .at = {50, 0}}}};
static const struct scene runner_and_no_gap = {GET_PAST, 4.5f, 30,
                                               .cast = {{ME, .at = {-5, 0}, .run = {1, 0}},
                                                        {MATE, .at = {17, 6}, .run = {6, 0}},
                                                        {RIVAL, .at = {20, -5}},
                                                        {RIVAL_2, .at = {20, 14}},
                                                        {RIVAL_3, .at = {6, 2}},
                                                        {KEEPER, .at = {50, 0}}}};
static const struct scene marked_with_a_mate_alongside = {GET_PAST, 3.8f, 26,
                                                          .cast = {{ME, .at = {10, 0}, .run = {5, 0}},
                                                                   {MATE, .at = {14, 8}},
                                                                   {RIVAL, .at = {15, 0}},
                                                                   {RIVAL_2, .at = {24, 13}},
                                                                   {KEEPER, .at = {50, 0}}}};
static const struct scene box_filled = {SCORE, 4,
                                        .cast = {{ME, .at = {45, 22}, .run = {3, 0}},
                                                 {MATE, .at = {44, -2}, .run = {2, 0}},
                                                 {MATE_2, .at = {43, -7}, .run = {2, 0}},
                                                 {MATE_3, .at = {40, 2}, .run = {3, 0}},
                                                 {RIVAL, .at = {46, 12}},
                                                 {RIVAL_2, .at = {45, 7}},
                                                 {KEEPER, .at = {51, 2}}}};
static const struct scene box_empty = {SCORE, 4,
                                       .cast = {{ME, .at = {45, 22}, .run = {3, 0}},
                                                {MATE, .at = {30, -2}, .run = {2, 0}},
                                                {RIVAL, .at = {46, 12}},
                                                {RIVAL_2, .at = {45, 7}},
                                                {KEEPER, .at = {51, 2}}}};
static const struct scene lane_barred = {KEEP, 3.2f,
                                         .cast = {{ME, .at = {30, 22}},
                                                  {MATE, .at = {30, -2}},
                                                  {RIVAL, .at = {30, 12}},
                                                  {RIVAL_2, .at = {30.5f, 15}},
                                                  {KEEPER, .at = {51, 2}}}};
static const struct scene keeper_on_his_line = {SCORE, 3,
                                                .cast = {{ME, .at = {33, 4}}, {KEEPER, .at = {51.5f, 0.5f}}}};
static const struct scene keeper_at_the_feet = {
	SCORE, 3,
	.cast = {{ME, .at = {36, 0}, .run = {5, 0}}, {KEEPER, .at = {41.3f, 0.7f}, .run = {-4, 0}}}};
static const struct scene keeper_in_the_way = {
	SCORE, 3, .cast = {{ME, .at = {33, 0}, .run = {5, 0}}, {KEEPER, .at = {39, 0}, .run = {-4, 0}}}};
static const struct scene keeper_far_out = {SCORE, 4,
                                            .cast = {{ME, .at = {30, 0}, .run = {2, 0}},
                                                     {KEEPER, .at = {38, 0}, .run = {-3, 0}},
                                                     {RIVAL, .at = {38, 2.2f}},
                                                     {RIVAL_2, .at = {38, -2.2f}}}};
static const struct scene at_speed_with_room_behind = {GET_PAST, 3.5f, 20,
                                                       .cast = {{ME, .at = {1, 0}, .run = {6, 0}},
                                                                {RIVAL, .at = {7, 0}},
                                                                {RIVAL_2, .at = {5, 8}},
                                                                {KEEPER, .at = {50, 0}}}};
static const struct scene faced_up = {
	GET_PAST, 4.5f, 13,
	.cast = {{ME, .at = {1, 0}, .run = {1, 0}}, {RIVAL, .at = {4, 0}}, {KEEPER, .at = {50, 0}}}};
static const struct scene clean_away = {GET_PAST, 3, 16,
                                        .cast = {{ME, .at = {1, 0}, .run = {6, 0}},
                                                 {RIVAL, .at = {-3, 2}, .run = {5, 0}},
                                                 {RIVAL_2, .at = {-3, -2}, .run = {5, 0}},
                                                 {KEEPER, .at = {50, 0}}}};
static const struct scene closed_down = {
	KEEP, 3,
	.cast = {{ME, .at = {1, 0}}, {RIVAL, .at = {3.5f, 0}, .run = {-1, 0}}, {KEEPER, .at = {50, 0}}}};
static const struct scene about_to_shoot = {HOLD_OUT, 4,
                                            .cast = {{FORWARD, .at = {-39, 2}, .run = {-1, 0}},
                                                     {BACK, .at = {-41.5f, 2}},
                                                     {OUR_KEEPER, .at = {-51, 0}}}};
static const struct scene carrier_dwelling = {
	WIN_BALL, 3, .cast = {{FORWARD, .at = {1, 5}}, {BACK, .at = {-2, 5}}, {OUR_KEEPER, .at = {-50, 0}}}};
static const struct scene mate_near_the_carrier = {WIN_BALL, 3,
                                                   .cast = {{FORWARD, .at = {-10, 5}, .run = {-1, 0}},
                                                            {BACK, .at = {-14, 5}},
                                                            {STOPPER, .at = {-10, 9}},
                                                            {OUR_KEEPER, .at = {-50, 0}}}};
static const struct scene mate_far_from_the_carrier = {WIN_BALL, 3,
                                                       .cast = {{FORWARD, .at = {-10, 5}, .run = {-1, 0}},
                                                                {BACK, .at = {-14, 5}},
                                                                {STOPPER, .at = {-25, -15}},
                                                                {OUR_KEEPER, .at = {-50, 0}}}};
static const struct scene ball_played_in_behind = {HOLD_OUT, 7,
                                                   .cast = {{FORWARD, .at = {-14, 0}},
                                                            {FORWARD_2, .at = {-22, 4}, .run = {-6, 0}},
                                                            {BACK, .at = {-23, -14}},
                                                            {OUR_KEEPER, .at = {-46, 0}}},
                                                   .pass = {-15, 1}};
static const struct scene attack_covered = {HOLD_OUT, 7,
                                            .cast = {{FORWARD, .at = {-34, 16}, .run = {-3, 0}},
                                                     {FORWARD_2, .at = {-35, -4}, .run = {-3, 0}},
                                                     {BACK, .at = {-38, 13}},
                                                     {STOPPER, .at = {-38, -3}},
                                                     {OUR_KEEPER, .at = {-50, 0}}}};

TEST(a_through_ball_needs_a_gap)
{
	assert_better(&runner_and_a_gap, THROUGH, PASS);
	assert_better(&runner_and_no_gap, OVER_THE_TOP, THROUGH);
}

TEST(a_ball_over_the_top_is_for_when_there_is_none)
{
	assert_better(&runner_and_no_gap, OVER_THE_TOP, PASS);
	assert_better(&runner_and_a_gap, THROUGH, OVER_THE_TOP);
}

TEST(a_one_two_beats_a_marker_but_wastes_a_runner)
{
	assert_better(&marked_with_a_mate_alongside, ONE_TWO, PASS);
	assert_better(&marked_with_a_mate_alongside, ONE_TWO, THROUGH);
	assert_better(&runner_and_a_gap, THROUGH, ONE_TWO);
}

TEST(a_low_cross_needs_a_lane_and_a_high_one_does_not)
{
	assert_better(&box_filled, LOW_CROSS, HIGH_CROSS);
	assert_better(&lane_barred, HIGH_CROSS, LOW_CROSS);
}

TEST(a_drive_beats_a_keeper_who_is_set_and_takes_too_long_for_one_who_comes)
{
	assert_better(&keeper_on_his_line, DRIVEN, SHOT);
	assert_better(&keeper_at_the_feet, SHOT, DRIVEN);
}

TEST(a_placed_shot_bends_round_a_body_and_is_too_soft_without_one)
{
	assert_better(&keeper_in_the_way, PLACED, SHOT);
	assert_better(&keeper_in_the_way, PLACED, DRIVEN);
	assert_better(&keeper_on_his_line, DRIVEN, PLACED);
}

TEST(a_chip_is_for_a_keeper_who_has_come_out)
{
	assert_better(&keeper_far_out, CHIP, SHOT);
	assert_better(&keeper_far_out, CHIP, PLACED);
	assert_better(&keeper_on_his_line, SHOT, CHIP);
}

TEST(a_knock_on_needs_speed)
{
	assert_better(&at_speed_with_room_behind, KNOCK_ON, VEER);
	assert_better(&faced_up, FEINT, KNOCK_ON);
}

TEST(a_feint_needs_an_opponent_in_front)
{
	assert_better(&faced_up, FEINT, VEER);
	assert_better(&clean_away, RUN_ON, FEINT);
}

TEST(shielding_keeps_the_ball_and_gains_no_ground)
{
	assert_better(&closed_down, SHIELD, VEER);
	assert_better(&clean_away, RUN_ON, SHIELD);
}

TEST(jockeying_denies_a_shot_but_wins_no_ball)
{
	assert_better(&about_to_shoot, JOCKEY, STAND_OFF);
	assert_better(&carrier_dwelling, CHASE, JOCKEY);
}

TEST(only_a_team_mate_who_is_near_can_press)
{
	assert_better(&mate_near_the_carrier, PRESS, STAND_OFF);
	assert_better(&mate_far_from_the_carrier, CHASE, PRESS);
}

TEST(the_keeper_should_rush_only_when_nobody_else_can)
{
	assert_better(&ball_played_in_behind, RUSH, STAND_OFF);
	assert_better(&attack_covered, STAND_OFF, RUSH);
}

TEST(a_cross_pays_when_the_box_is_filled)
{
	assert_true(successes(&box_filled, HIGH_CROSS, 0) >= successes(&box_empty, HIGH_CROSS, 0) + CLEARLY);
	assert_better(&box_filled, LOW_CROSS, SHOT);
}

TEST(a_second_key_changes_a_kick_until_it_is_struck_and_never_plays_another)
{
	stage(&keeper_on_his_line, 1);
	game_pad(&game, 0, SHOT);
	staged_run(&game, 0.15f);
	game_pad(&game, 0, CHIP);
	assert_non_null(staged_until(&game, EVENT_KICK, 1));
	assert_true(game.match.touch.action.loft > 0);
	stage(&runner_and_a_gap, 1);
	game_pad(&game, 0, THROUGH);
	assert_non_null(staged_until(&game, EVENT_KICK, 1));
	game_pad(&game, 0, OVER_THE_TOP);
	assert_int_equal(game.seats[0].kick.button, BUTTON_NONE);
}

TEST(a_switch_that_comes_as_the_ball_is_won_is_no_through_ball)
{
	stage(&runner_and_a_gap, 1);
	game.seats[0].won_tick = game.match.tick;
	game_pad(&game, 0, THROUGH);
	assert_int_equal(game.seats[0].kick.button, BUTTON_NONE);
}

TEST(with_switching_by_key_only_a_player_out_of_sight_is_relieved)
{
	stage(&mate_near_the_carrier, 1);
	game.dummies = game.ai.manned = side_bits(HOME) | side_bits(AWAY);
	game_pad(&game, 0, STAND_OFF);
	staged_place(&game, BACK, 0, 5);
	staged_run(&game, 0.9f);
	assert_int_equal(game.seats[0].body, BACK);
	staged_place(&game, BACK, -10, -20);
	staged_run(&game, 0.1f);
	assert_int_equal(game.seats[0].body, STOPPER);
}

TEST(the_mentality_goes_round_its_five_levels)
{
	static const int levels[] = {1, 2, -2, -1, 0};

	stage(&about_to_shoot, 1);
	for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
		game_pad(&game, 0, KICK(BUTTON_MENTALITY, MOVE_PLAIN));
		assert_int_equal(game_situation(&game).sheets[HOME].tactics.level[TACTIC_MENTALITY],
		                 levels[i]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_through_ball_needs_a_gap),
		cmocka_unit_test(a_ball_over_the_top_is_for_when_there_is_none),
		cmocka_unit_test(a_one_two_beats_a_marker_but_wastes_a_runner),
		cmocka_unit_test(a_low_cross_needs_a_lane_and_a_high_one_does_not),
		cmocka_unit_test(a_drive_beats_a_keeper_who_is_set_and_takes_too_long_for_one_who_comes),
		cmocka_unit_test(a_placed_shot_bends_round_a_body_and_is_too_soft_without_one),
		cmocka_unit_test(a_chip_is_for_a_keeper_who_has_come_out),
		cmocka_unit_test(a_knock_on_needs_speed),
		cmocka_unit_test(a_feint_needs_an_opponent_in_front),
		cmocka_unit_test(shielding_keeps_the_ball_and_gains_no_ground),
		cmocka_unit_test(jockeying_denies_a_shot_but_wins_no_ball),
		cmocka_unit_test(only_a_team_mate_who_is_near_can_press),
		cmocka_unit_test(the_keeper_should_rush_only_when_nobody_else_can),
		cmocka_unit_test(a_cross_pays_when_the_box_is_filled),
		cmocka_unit_test(a_second_key_changes_a_kick_until_it_is_struck_and_never_plays_another),
		cmocka_unit_test(a_switch_that_comes_as_the_ball_is_won_is_no_through_ball),
		cmocka_unit_test(with_switching_by_key_only_a_player_out_of_sight_is_relieved),
		cmocka_unit_test(the_mentality_goes_round_its_five_levels),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
