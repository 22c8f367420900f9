/* From a pad to what a player does, in staged moments of the real game. The home team attacks +x. */
#include "engine/game.h"
#include "engine/physics/body.h"
#include "model/compass.h"
#include "support/arrange.h"
#include "support/staging.h"
#include "support/test.h"
#include "support/trial.h"

enum { ME = 10, MATE = 9, OTHER_MATE = 8, THIRD_MATE = 7, LAST_MATE = 6, KEEPER = SLOTS, RIVAL = 21 };

static struct game game;

static void start(struct restart restart, uint64_t seed)
{
	struct fixture fixture = trial_fixture();
	struct situation situation = situation_kick_off(&fixture, (uint64_t[SIDES]){0});

	fixture.seed = test_seed(seed);
	fixture.rules.offside = false;
	situation.restart = restart;
	game_start(&game, &fixture, &situation);
}

struct actor {
	int body;
	float x, y;
};

/* Only these are on the pitch, the first with the ball, and nobody moves unless seated. */
#define STAGE_SEEDED(seed, ...) stage(seed, (const struct actor[]){__VA_ARGS__, {NOBODY, 0, 0}})
#define STAGE(...) STAGE_SEEDED(1, __VA_ARGS__)

static void stage(uint64_t seed, const struct actor *cast)
{
	start((struct restart){.kind = RESTART_KICK_OFF}, seed);
	for (const struct actor *actor = cast; actor->body != NOBODY; actor++) {
		body_place(&game.match, actor->body, vec2(actor->x, actor->y));
		game.dummies |= body_bit(actor->body);
	}
	arrange_keep_only(&game.match, game.dummies);
	arrange_possession(&game.match, cast->body);
	game_take_seat(&game, 0, HOME);
}

/* For a scene that needs a short pass to arrive: no miskick, and no fumble. */
static void take_out_bad_luck(void)
{
	static struct tuning tuning;

	tuning = tuning_usual;
	tuning.miskick_chance = tuning.touch_spread = 0;
	game.match.tuning = &tuning;
}

static struct seat_view view_of(int seat)
{
	struct seat_view view;

	game_seat_view(&game, seat, &view);
	return view;
}

static void run_for(float seconds)
{
	for (int left = ticks(seconds); left > 0;)
		left -= game_run(&game, left);
}

static struct event await(enum event_kind kind, float seconds)
{
	for (int left = ticks(seconds); left > 0;) {
		left -= game_run(&game, left);
		for (int i = 0; i < game.match.event_count; i++)
			if (game.match.events[i].kind == kind)
				return game.match.events[i];
	}
	fail_msg("no event of kind %d", kind);
	return (struct event){0};
}

static void await_ready(void)
{
	while (game_phase(&game) != PHASE_READY)
		game_run(&game, 1);
	run_for(0.1f);
}

static void steer(float x, float y)
{
	game_pad(&game, 0, &(struct pad){.heading = {x, y}, .steered = true});
}

static void fire(enum button button, float x, float y)
{
	game_pad(&game, 0, &(struct pad){.fired = button, .aim = {x, y}, .aimed = x != 0 || y != 0});
}

static struct vec2 place(int body)
{
	return body_position(&game.match, body);
}

TEST(the_heading_marks_the_receiver_and_control_follows_the_pass)
{
	STAGE({ME, 0, 0}, {MATE, 14, 2}, {OTHER_MATE, 30, 0}, {THIRD_MATE, 1, -12});
	take_out_bad_luck();
	steer(0, -1);
	assert_int_equal(view_of(0).receiver, THIRD_MATE);
	steer(1, 0);
	assert_int_equal(view_of(0).receiver, MATE);
	fire(BUTTON_PASS, 0, 0);
	await(EVENT_KICK, 0.5f);
	run_for(0.1f);
	assert_int_equal(view_of(0).body, MATE);
	await(EVENT_CONTROL, 3);
	assert_int_equal(game.match.owner, MATE);
}

TEST(a_covered_team_mate_is_passed_over)
{
	STAGE({ME, 0, 0}, {MATE, 12, 0}, {OTHER_MATE, 14, 8}, {RIVAL, 7, -0.5f});
	steer(1, 0);
	assert_int_equal(view_of(0).receiver, OTHER_MATE);
}

TEST(a_team_mate_who_is_offside_is_passed_over)
{
	STAGE({ME, 10, 0}, {MATE, 26, 0}, {OTHER_MATE, 12, 10}, {RIVAL, 22, -12}, {KEEPER, 50, 0});
	steer(1, 0);
	assert_int_equal(view_of(0).receiver, MATE);
	game.match.fixture.rules.offside = true;
	steer(1, 0);
	assert_int_equal(view_of(0).receiver, OTHER_MATE);
}

TEST(an_arrow_redirects_a_pass_and_with_nobody_there_it_is_lobbed_into_space)
{
	STAGE({ME, 0, 0}, {MATE, 14, 0}, {OTHER_MATE, -12, 0});
	fire(BUTTON_PASS, -1, 0);
	await(EVENT_KICK, 1);
	assert_int_equal(game.match.touch.action.receiver, OTHER_MATE);
	STAGE({ME, 0, 0}, {MATE, 14, 0});
	fire(BUTTON_PASS, 0, 1);
	assert_true(await(EVENT_KICK, 1).target.y > 10);
	assert_true(game.match.touch.action.loft > 0);
}

static bool receives_and_then_turns(uint64_t seed)
{
	STAGE_SEEDED(seed, {ME, 0, 0}, {MATE, 22, 0});
	fire(BUTTON_PASS, 0, 0);
	run_for(0.8f);
	steer(0, 1);
	if (!staged_until(&game, EVENT_CONTROL, 3))
		return false;

	const float met = place(MATE).y;

	run_for(2);
	return game.match.owner == MATE && place(MATE).y > met + 3;
}

/* About one such pass in ten is fumbled, arrow or no arrow. */
TEST(a_late_arrow_does_not_take_the_receiver_away_from_the_ball)
{
	assert_in_range(staged_percent(receives_and_then_turns), 75, 100);
}

TEST(a_key_before_the_ball_arrives_plays_it_first_time)
{
	STAGE({ME, 40, 14}, {MATE, 40, 0});
	take_out_bad_luck();
	fire(BUTTON_PASS, 0, -1);
	await(EVENT_KICK, 1);
	fire(BUTTON_SHOOT, 0, 0);
	assert_int_equal(view_of(0).pending, BUTTON_SHOOT);
	assert_int_equal(await(EVENT_KICK, 3).act, ACT_SHOT);
	assert_true(game.match.carry.since == 0);
}

TEST(a_winger_running_along_the_line_crosses_into_the_box)
{
	STAGE({ME, 40, 28}, {MATE, 42, -2}, {OTHER_MATE, 50, 27});
	steer(1, 0);
	fire(BUTTON_CROSS, 0, 0);
	assert_int_equal(await(EVENT_KICK, 1).act, ACT_CROSS);
	assert_int_equal(game.match.touch.action.receiver, MATE);
}

TEST(nine_targets_as_the_screen_shows_them_at_either_end)
{
	for (int i = 0; i < 2 * 9; i++) {
		const float end = i < 9 ? 1 : -1, across = (float)(i % 3 - 1),
			    toward = (float)(i / 3 % 3 - 1);

		STAGE({i < 9 ? ME : RIVAL, end * 36, 0}, {MATE, 0, 0});
		game_take_seat(&game, 0, i < 9 ? HOME : AWAY);
		game_pad(&game, 0,
		         &(struct pad){.fired = BUTTON_SHOOT, .aimed = true, .aim = {toward * end, across}});
		const struct vec3 target = await(EVENT_KICK, 1).target;

		assert_float_equal(target.x, end * PITCH_HALF_LENGTH, 0.01f);
		assert_float_equal(target.y, across * 3, 0.5f);
		assert_float_equal(target.z, 1.1f + 0.8f * toward, 0.2f);
	}
}

TEST(with_no_aim_the_target_shows_away_from_the_keeper)
{
	STAGE({ME, 38, 0}, {KEEPER, 51, 1.5f});
	assert_true(view_of(0).shot_shown);
	assert_true(view_of(0).shot_target.y < -1.5f);
	STAGE({ME, 0, 0}, {KEEPER, 51, 1.5f});
	assert_false(view_of(0).shot_shown);
}

/* A heavy touch can still run out. */
TEST(a_sprinting_carrier_stops_at_every_line)
{
	int out = 0;
	for (int i = 0; i < 3 * COMPASS_POINTS; i++) {
		const struct vec2 way = compass_point(i % COMPASS_POINTS);
		const int round = i / COMPASS_POINTS;
		const float run_up = (float)(4 + 11 * round);

		STAGE({ME, way.x * (PITCH_HALF_LENGTH - 1.5f * run_up), way.y * (PITCH_HALF_WIDTH - run_up)});
		game_pad(&game, 0, &(struct pad){.heading = way, .steered = true, .sprint = true});
		run_for(10);
		out += game_phase(&game) != PHASE_PLAY;
		assert_true(vec2_distance(place(ME), pitch_clamp(place(ME), 3.5f)) > 0 ||
		            game_phase(&game) != PHASE_PLAY);
	}
	assert_in_range(out, 0, 4);
}

TEST(a_held_key_runs_until_it_is_let_go)
{
	STAGE({ME, 0, 0});
	game_pad(&game, 0, &(struct pad){.steering = STEERING_HELD, .heading = {0, 1}, .steered = true});
	run_for(2);
	game_pad(&game, 0, &(struct pad){.steering = STEERING_HELD});
	run_for(3);
	assert_float_equal(place(ME).y, 10, 3);
	assert_true(vec2_length(body_velocity(&game.match, ME)) < 0.1f);
}

TEST(the_pointer_steers_and_picks_the_receiver)
{
	STAGE({ME, 0, 0}, {MATE, 12, 3}, {OTHER_MATE, 26, 6});
	game_pad(&game, 0, &(struct pad){.steering = STEERING_POINTER, .point = {3, -7}, .steered = true});
	run_for(4);
	assert_true(vec2_distance(place(ME), vec2(3, -7)) < 1.5f);
	game_pad(&game, 0,
	         &(struct pad){.steering = STEERING_POINTER, .point = {24, 7}, .fired = BUTTON_PASS});
	await(EVENT_KICK, 1);
	assert_int_equal(game.match.touch.action.receiver, OTHER_MATE);
}

TEST(switching_goes_round_the_nearest_three_and_a_fourth_if_they_are_beaten)
{
	for (int beaten = 0; beaten < 2; beaten++) {
		const float side = beaten ? 1 : -1;
		uint32_t visited = 0;

		STAGE({RIVAL, 0, 0}, {ME, side * 5, 0}, {MATE, side * 6, 5}, {OTHER_MATE, side * 7, -5},
		      {THIRD_MATE, -20, 0}, {LAST_MATE, -30, 0}, {KEEPER_SLOT, -3, 0});
		for (int press = 0; press < 8; press++) {
			fire(BUTTON_SWITCH, 0, 0);
			visited |= body_bit(view_of(0).body);
		}
		assert_int_equal(visited, body_bit(ME) | body_bit(MATE) | body_bit(OTHER_MATE) |
		                                  (beaten ? body_bit(THIRD_MATE) : 0));
	}
	STAGE({ME, 0, 0}, {MATE, 3, 0});
	fire(BUTTON_SWITCH, 0, 0);
	assert_int_equal(view_of(0).body, ME);
}

TEST(one_key_chases_and_tackles_and_another_slides)
{
	STAGE({RIVAL, 10, 5}, {ME, -5, 0});
	match_move(&game.match, RIVAL, vec2(-40, 5), PACE_RUN);
	fire(BUTTON_PASS, 0, 0);
	assert_int_equal(await(EVENT_TACKLE, 4).side, HOME);
	STAGE({RIVAL, 2.5f, 0}, {ME, 0, 0});
	fire(BUTTON_SHOOT, 0, 0);
	assert_int_equal(game.match.bodies[ME].pose, POSE_SLIDE);
}

TEST(a_shot_that_comes_too_late_is_no_slide)
{
	STAGE({ME, 0, 0}, {RIVAL, 2.5f, 0});
	arrange_possession(&game.match, RIVAL);
	run_for(0.2f);
	fire(BUTTON_SHOOT, 0, 0);
	run_for(0.1f);
	assert_int_not_equal(game.match.bodies[ME].pose, POSE_SLIDE);
}

TEST(every_restart_waits_for_the_person_but_not_for_ever)
{
	static const struct vec2 spots[RESTART_KINDS] = {[RESTART_THROW_IN] = {0, 34},
	                                                 [RESTART_GOAL_KICK] = {-47, 5},
	                                                 [RESTART_CORNER] = {52, 33.5f},
	                                                 [RESTART_FREE_KICK] = {25, 5}};

	for (int i = 2 * RESTART_KICK_OFF; i < 2 * RESTART_KINDS; i++) {
		const enum restart_kind kind = (enum restart_kind)(i / 2);

		start((struct restart){.kind = kind, .side = HOME, .spot = spots[kind]}, 1);
		game_take_seat(&game, 0, HOME);
		await_ready();
		run_for(5);
		assert_int_equal(view_of(0).mode, SEAT_RESTART);
		assert_int_equal(view_of(0).restart, kind);
		if (i % 2)
			fire(BUTTON_PASS, 0, 0);
		assert_int_equal(await(EVENT_KICK, i % 2 ? 0.7f : 7).restart, kind);
	}
}

TEST(a_penalty_is_aimed_and_the_keeper_dives_as_chosen)
{
	for (int across = -1; across <= 1; across += 2) {
		start((struct restart){.kind = RESTART_PENALTY, .side = HOME}, 1);
		game_take_seat(&game, 0, HOME);
		game_take_seat(&game, 1, AWAY);
		await_ready();
		assert_int_equal(view_of(1).mode, SEAT_IN_GOAL);
		game_pad(&game, 1, &(struct pad){.heading = {0, (float)across}, .steered = true});
		steer(0, -1);
		fire(BUTTON_SHOOT, 0, 0);
		assert_true(await(EVENT_KICK, 1).target.y < -2);
		run_for(0.3f);
		assert_int_equal(game.match.bodies[KEEPER].pose, POSE_DIVE);
		assert_true(game.match.bodies[KEEPER].lunge.y * (float)across > 0);
	}
}

TEST(difficulty_leaves_a_match_between_cpus_alone)
{
	uint64_t hashes[2];

	for (int i = 0; i < 2; i++) {
		start((struct restart){.kind = RESTART_KICK_OFF}, 5);
		game_set_difficulty(&game, i ? DIFFICULTY_EASY : DIFFICULTY_LEGEND);
		run_for(30);
		hashes[i] = game_hash(&game);
	}
	assert_int_equal(hashes[0], hashes[1]);
}

static struct pad wild_pad(struct rng *rng)
{
	static const float numbers[] = {0, 1, -1, 0, 1, -1, 30, 1e30f, NAN, -INFINITY};
	float drawn[6];

	for (int i = 0; i < 6; i++)
		drawn[i] = numbers[rng_below(rng, sizeof numbers / sizeof *numbers)];
	const uint64_t bits = rng_next(rng);

	return (struct pad){(enum steering)(bits % 4),
	                    {drawn[0], drawn[1]},
	                    {drawn[2], drawn[3]},
	                    bits >> 8 & 1,
	                    bits >> 9 & 1,
	                    (enum button)(bits >> 10 & 7),
	                    (enum button)(bits >> 24 & 15),
	                    (enum move)(bits >> 20 & 15),
	                    bits >> 16 & 1,
	                    {drawn[4], drawn[5]},
	                    drawn[0] > 0,
	                    {{drawn[3], drawn[4]},
	                     (int)(bits >> 28 & 3) - 1,
	                     (int)(bits >> 30 & 3),
	                     (bits >> 32 & 15) == 0,
	                     bits >> 36 & 1}};
}

TEST(wild_pads_from_two_seats_command_only_their_own_players_to_the_end)
{
	for (uint64_t seed = 0; seed < 8; seed++) {
		const int sides[SEATS] = {HOME, (int)(seed % SIDES)};
		struct rng rng = rng_seeded(test_seed(seed));

		start((struct restart){.kind = RESTART_KICK_OFF}, seed);
		for (int seat = 0; seat < SEATS; seat++)
			game_take_seat(&game, seat, sides[seat]);
		while (game_phase(&game) != PHASE_OVER) {
			const int seat = rng_below(&rng, SEATS);
			const struct pad pad = wild_pad(&rng);

			game_pad(&game, seat, &pad);
			game_run(&game, 1 + rng_below(&rng, 80));
			assert_int_equal(side_of(view_of(seat).body), sides[seat]);
			assert_int_not_equal(view_of(0).body, view_of(1).body);
			assert_true(isfinite(vec3_length(game.match.ball.position)));
			assert_true(game.match.tick < ticks(30 * 60));
		}
	}
}

/* A scenario may have fewer players than there are people. */
TEST(a_seat_with_no_player_waits_whatever_is_pressed)
{
	const uint32_t teams[] = {body_bit(ME), body_bit(ME) | body_bit(0), body_bit(0)};
	int unplaced = 0;

	for (uint64_t seed = 0; seed < 24; seed++) {
		const uint32_t ours = teams[seed % 3];
		struct rng rng = rng_seeded(test_seed(seed));

		start((struct restart){.kind = RESTART_KICK_OFF}, seed);
		arrange_keep_only(&game.match, ours | body_bit(KEEPER) | body_bit(RIVAL));
		arrange_possession(&game.match, seed % 2 ? RIVAL : bits_take(&(uint32_t){ours}));
		for (int seat = 0; seat < SEATS; seat++)
			game_take_seat(&game, seat, HOME);
		while (game_phase(&game) != PHASE_OVER && game.match.tick < ticks(120)) {
			const struct pad pad = wild_pad(&rng);

			game_pad(&game, rng_below(&rng, SEATS), &pad);
			game_run(&game, 1 + rng_below(&rng, 80));
			for (const struct seat *seat = game.seats; seat < game.seats + SEATS; seat++) {
				unplaced += seat->body == NOBODY;
				assert_true(seat->body == NOBODY ? seat->mode == SEAT_WAITING
				                                 : (ours & body_bit(seat->body)) != 0);
			}
		}
	}
	assert_true(unplaced > 0);
}

TEST(a_defender_beside_the_carrier_can_be_steered_away)
{
	for (int point = 0; point < COMPASS_POINTS; point++) {
		const struct vec2 way = compass_point(point);

		STAGE({RIVAL, 0, 0}, {ME, 20, 20});
		run_for(1);
		body_place(&game.match, ME, vec2_step(match_ball(&game.match), vec2_unit(way), 1.4f));
		steer(way.x, way.y);
		run_for(1.5f);
		assert_int_equal(game.match.owner, RIVAL);
		assert_true(vec2_distance(place(ME), place(RIVAL)) > 4);
	}
}

TEST(a_chase_from_any_side_reaches_a_carrier_who_stands_still)
{
	for (int point = 0; point < COMPASS_POINTS; point++) {
		const struct vec2 way = compass_point(point);

		STAGE({RIVAL, 0, 0}, {ME, 4 * way.x, 4 * way.y});
		fire(BUTTON_PASS, 0, 0);
		assert_int_equal(await(EVENT_TACKLE, 4).side, HOME);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_heading_marks_the_receiver_and_control_follows_the_pass),
		cmocka_unit_test(a_covered_team_mate_is_passed_over),
		cmocka_unit_test(a_team_mate_who_is_offside_is_passed_over),
		cmocka_unit_test(an_arrow_redirects_a_pass_and_with_nobody_there_it_is_lobbed_into_space),
		cmocka_unit_test(a_late_arrow_does_not_take_the_receiver_away_from_the_ball),
		cmocka_unit_test(a_key_before_the_ball_arrives_plays_it_first_time),
		cmocka_unit_test(a_winger_running_along_the_line_crosses_into_the_box),
		cmocka_unit_test(nine_targets_as_the_screen_shows_them_at_either_end),
		cmocka_unit_test(with_no_aim_the_target_shows_away_from_the_keeper),
		cmocka_unit_test(a_sprinting_carrier_stops_at_every_line),
		cmocka_unit_test(a_held_key_runs_until_it_is_let_go),
		cmocka_unit_test(the_pointer_steers_and_picks_the_receiver),
		cmocka_unit_test(switching_goes_round_the_nearest_three_and_a_fourth_if_they_are_beaten),
		cmocka_unit_test(one_key_chases_and_tackles_and_another_slides),
		cmocka_unit_test(a_shot_that_comes_too_late_is_no_slide),
		cmocka_unit_test(every_restart_waits_for_the_person_but_not_for_ever),
		cmocka_unit_test(a_penalty_is_aimed_and_the_keeper_dives_as_chosen),
		cmocka_unit_test(difficulty_leaves_a_match_between_cpus_alone),
		cmocka_unit_test(wild_pads_from_two_seats_command_only_their_own_players_to_the_end),
		cmocka_unit_test(a_seat_with_no_player_waits_whatever_is_pressed),
		cmocka_unit_test(a_defender_beside_the_carrier_can_be_steered_away),
		cmocka_unit_test(a_chase_from_any_side_reaches_a_carrier_who_stands_still),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
