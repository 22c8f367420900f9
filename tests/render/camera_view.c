/* The perspective camera, on the real engine's frames and on staged ones. */
#include "render/camera/camera_view.h"
#include "engine/game.h"
#include "model/pitch.h"
#include "render/camera/sights.h"
#include "store/teams/teams.h"
#include "support/picture.h"
#include "support/test.h"
#include "util/rng.h"

enum { FRAME_TICKS = 7, TAKER = 9 };

static const struct vec2 sizes[] = {{40, 20},   {80, 42},  {94, 66}, {148, 94},
                                    {600, 330}, {300, 24}, {40, 160}};
static struct fixture fixture;
static struct game game;
static struct scene scene;
static struct camera_view view;

static void kick_off(void)
{
	struct error error;

	test_scratch("");
	fixture = (struct fixture){.rules = {.minutes = 5, .offside = true, .fouls = true},
	                           .seed = test_seed(4)};
	assert_true(teams_find(&fixture.teams[HOME], DEFAULT_HOME_TEAM, &error));
	assert_true(teams_find(&fixture.teams[AWAY], DEFAULT_AWAY_TEAM, &error));

	const struct situation situation = situation_kick_off(&fixture, (uint64_t[SIDES]){0});
	game_start(&game, &fixture, &situation);
	scene = (struct scene){.fixture = &fixture};
	game_frame(&game, &scene.frame);
	camera_view_free(&view);
	view = (struct camera_view){0};
}

static void play_a_frame(void)
{
	for (int left = FRAME_TICKS; left > 0 && game_phase(&game) != PHASE_OVER;)
		left -= game_run(&game, left);
	game_frame(&game, &scene.frame);
}

/* The home side attacks +x. */
static void award(enum restart_kind kind, struct vec2 spot)
{
	kick_off();
	scene.frame.home_direction = 1;
	scene.frame.phase = PHASE_READY;
	scene.frame.restart = (struct restart){kind, HOME, spot, false};
	scene.frame.ball = vec3_above(spot, BALL_RADIUS);
}

static void shoot(void)
{
	scene.frame.tick++;
	scene.frame.phase = PHASE_PLAY;
	scene.frame.restart.kind = RESTART_NONE;
	scene.frame.owner = NOBODY;
	scene.frame.shot = true;
	scene.frame.ball_velocity = vec3(24, 0, 7);

	const struct event kick = {EVENT_KICK,     scene.frame.tick,       .player = TAKER,
	                           .direction = 1, .at = scene.frame.ball, .act = ACT_SHOT};
	strike_follow(&scene.strike, &scene.frame, &kick, 1);
}

static bool draw(struct canvas *canvas, bool set_pieces, float bytes)
{
	const struct dress dress = dress_choose(&scene, canvas->colours);
	const struct drawing drawing = {.pane = pane_whole(canvas), .scene = &scene, .dress = &dress};

	if (!camera_view_follow(&view, &scene, drawing.pane, set_pieces))
		return false;
	camera_view_draw(&view, &drawing, bytes);
	picture_assert_sound(canvas);
	return true;
}

static bool is_on(void)
{
	return draw(picture_canvas(80, 21, 256, false), true, INFINITY);
}

static bool shows(const struct lens *lens, struct vec3 at)
{
	const struct vec2 pixel = lens_project(lens, at);

	return lens_depth(lens, at) > LENS_NEAREST && pixel.x >= 0 && pixel.y >= 0 &&
	       pixel.x <= lens->size.x && pixel.y <= lens->size.y;
}

static float any(struct rng *rng, float most)
{
	return rng_between(rng, -most, most);
}

TEST(both_angles_hold_the_shooter_and_the_whole_goal_from_anywhere)
{
	struct rng rng = {test_seed(1)};

	for (int i = 0; i < 4000; i++) {
		struct setup setup = {i % 2 ? ANGLE_SHOOTER : ANGLE_NET, .end = i % 4 < 2 ? 1 : -1};

		setup.subject.x = any(&rng, PITCH_HALF_LENGTH);
		setup.subject.y = any(&rng, PITCH_HALF_WIDTH);
		setup.fed.x = any(&rng, PITCH_HALF_LENGTH);
		setup.fed.y = any(&rng, PITCH_HALF_WIDTH);

		const struct lens lens = angle_lens(&setup, sizes[i % 7]);
		const float line = setup.end * PITCH_HALF_LENGTH;

		assert_true(shows(&lens, vec3_above(setup.subject, 0)) &&
		            shows(&lens, vec3_above(setup.subject, 1.8f)));
		assert_true(shows(&lens, vec3(line, -GOAL_HALF_WIDTH, 0)) &&
		            shows(&lens, vec3(line, GOAL_HALF_WIDTH, 0)));
		assert_true(shows(&lens, vec3(line, -GOAL_HALF_WIDTH, GOAL_HEIGHT)) &&
		            shows(&lens, vec3(line, GOAL_HALF_WIDTH, GOAL_HEIGHT)));
	}
}

TEST(pointing_at_a_part_of_the_goal_aims_there)
{
	for (int end = -1; end <= 1; end += 2) {
		const float line = (float)end * PITCH_HALF_LENGTH;
		const struct vec2 spot = {(float)end * 30, 6}, grass = {(float)end * 40, 3};
		const struct lens lens =
			angle_lens(&(struct setup){ANGLE_SHOOTER, spot, spot, (float)end, 0}, sizes[1]);
		const struct vec2 high = sights_point(&lens, lens_project(&lens, vec3(line, 2, TARGET_HIGH)));
		const struct vec2 low = sights_point(&lens, lens_project(&lens, vec3(line, -3, TARGET_LOW)));

		assert_true(vec2_distance(high, vec2(line + (float)end * GOAL_DEPTH, 2)) < 0.01f);
		assert_true(vec2_distance(low, vec2(line, -3)) < 0.01f);
		assert_true(vec2_distance(sights_point(&lens, lens_project(&lens, vec3_above(grass, 0))),
		                          grass) < 0.01f);
	}
}

TEST(it_turns_to_penalties_and_to_free_kicks_in_range)
{
	award(RESTART_PENALTY, vec2(41.5f, 0));
	assert_false(draw(picture_canvas(80, 21, 256, false), false, INFINITY));
	assert_false(draw(picture_canvas(39, 21, 256, false), true, INFINITY));
	assert_true(is_on());
	award(RESTART_FREE_KICK, vec2(28, 8));
	assert_true(is_on());
	award(RESTART_FREE_KICK, vec2(28, 8));
	scene.frame.restart.indirect = true;
	assert_false(is_on());
	award(RESTART_FREE_KICK, vec2(15, 0));
	assert_false(is_on());
	award(RESTART_FREE_KICK, vec2(48, 22));
	assert_false(is_on());
	award(RESTART_FREE_KICK, vec2(-35, 0));
	assert_false(is_on());
}

TEST(a_viewer_sees_a_save_out_but_a_player_gets_the_pitch_for_the_rebound)
{
	for (int seated = 0; seated <= 1; seated++) {
		award(RESTART_PENALTY, vec2(41.5f, 0));
		scene.seated = seated;
		assert_true(is_on());
		shoot();
		scene.frame.tick += ticks(0.4f);
		assert_true(is_on());
		scene.frame.ball_velocity.x = -5;
		scene.frame.tick += ticks(0.25f);
		assert_int_equal(is_on(), !seated);
		scene.frame.tick += ticks(2);
		assert_false(is_on());
	}
}

TEST(a_shot_has_its_distance_and_speed)
{
	struct canvas *canvas = picture_canvas(80, 21, 256, false);

	award(RESTART_FREE_KICK, vec2(32.5f, 15));
	draw(canvas, true, INFINITY);
	assert_null(strstr(picture_text(canvas), "km/h"));
	shoot();
	draw(canvas, true, INFINITY);
	assert_contains(picture_text(canvas), " 25 m  90 km/h");
}

TEST(half_blocks_are_only_for_a_terminal_that_shows_them_right)
{
	for (int kind = 0; kind < 5; kind++) {
		struct canvas *canvas = picture_canvas(80, 21,
		                                       kind == 1   ? 0
		                                       : kind == 2 ? 8
		                                                   : 256,
		                                       kind == 3);
		int foreign = 0;

		canvas->ambiguous_is_wide = kind == 4;
		award(RESTART_PENALTY, vec2(41.5f, 0));
		assert_true(draw(canvas, true, INFINITY));
		for (int i = 0; i < canvas->width * canvas->height; i++)
			foreign += canvas->cells[i].glyph > '~';
		assert_int_equal(foreign > 0, kind == 0);
		assert_true(kind == 0 || strchr(picture_text(canvas), '@'));
		canvas->ambiguous_is_wide = false;
	}
}

TEST(from_the_stand_the_ball_stays_in_view_without_a_pan)
{
	enum { FRAMES = 1500 };

	for (int i = 0; i < 4; i++) {
		struct canvas *canvas =
			picture_canvas((int)sizes[i].x, (int)sizes[i].y / 2, i == 2 ? 0 : 256, false);
		int cuts = 0;

		kick_off();
		scene.angle = ANGLE_STAND;
		for (int frame = 0; frame < FRAMES; frame++) {
			const struct vec3 eye = view.lens.eye;

			play_a_frame();
			assert_true(draw(canvas, true, 300));
			cuts += eye.x != view.lens.eye.x;
			if (scene.frame.phase == PHASE_PLAY && view.director.setup.angle == ANGLE_STAND)
				assert_true(shows(&view.lens, vec3_above(vec3_ground(scene.frame.ball), 0)));
		}
		assert_in_range(cuts, 1, FRAMES / 15);
	}
}

TEST(a_slow_ball_never_drags_the_stands_camera_along)
{
	struct rng rng = {test_seed(3)};

	scene = (struct scene){.angle = ANGLE_STAND, .frame.phase = PHASE_PLAY};
	for (int i = 0; i < 2000; i++) {
		struct director director = {0};

		scene.frame.ball.x = any(&rng, PITCH_HALF_LENGTH + 5);
		scene.frame.ball.y = any(&rng, PITCH_HALF_WIDTH + 5);
		int cuts = 0;

		for (int step = 0; step < 10; step++) {
			const struct vec2 subject = director.setup.subject;

			scene.frame.ball.x += 0.05f;
			director_follow(&director, &scene, true, sizes[i % 7]);
			cuts += vec2_distance(subject, director.setup.subject) > 0;
		}
		assert_in_range(cuts, 1, 2);
	}
}

/* Whatever a file or a host says, within what a frame can hold. */
TEST(any_frame_can_be_drawn_from_any_angle)
{
	struct rng rng = {test_seed(2)};

	kick_off();
	for (int i = 0; i < 400; i++) {
		const float most = i % 3 ? PITCH_HALF_LENGTH + 10 : 2000;

		scene.angle = (enum angle)(ANGLE_STAND + i % 3);
		scene.frame.tick += 5;
		scene.frame.ball.x = any(&rng, most);
		scene.frame.ball.y = any(&rng, most / 8);
		scene.frame.ball.z = fabsf(any(&rng, 3));
		scene.strike = (struct strike){scene.frame.tick - 20, .shot = true, .end = i % 2 ? 1 : -1};
		scene.strike.at.x = any(&rng, i % 5 ? 60 : 2000);
		for (int body = 0; body < BODIES; body++) {
			struct figure *figure = &scene.frame.figures[body];

			figure->position.x = any(&rng, most);
			figure->position.y = any(&rng, 10);
			figure->height = fabsf(any(&rng, 3));
			figure->pose = (enum pose)((i + body) % POSES);
		}
		assert_true(
			draw(picture_canvas(40 + i % 90, 10 + i % 31, i % 4 ? 256 : 0, false), true, 100));
	}
}

TEST(a_keeper_who_is_about_to_dive_is_still_on_the_ground)
{
	const struct figure keeper = {.facing = {1, 0}, .height = 2, .pose = POSE_UPRIGHT};

	assert_true(skeleton_of(&keeper, (struct footwork){0}, true, false).joints[LEFT][FOOT].z < 0.2f);
}

TEST(players_take_turns_within_the_allowance_and_all_catch_up)
{
	struct canvas *canvas = picture_canvas(80, 21, 256, false);
	int behind = 0;

	kick_off();
	scene.angle = ANGLE_STAND;
	draw(canvas, true, 0);
	for (int body = 0; body < BODIES; body++)
		scene.frame.figures[body].position.x += 2;
	for (int round = 0; round <= 2 * BODIES; round++) {
		const int before = behind;

		draw(canvas, true, round == 0 ? 0 : 150);
		behind = 0;
		for (int body = 0; body < BODIES; body++)
			behind += view.troupe.shown[body].figure.position.x !=
			          scene.frame.figures[body].position.x;
		assert_true(round == 0 ? behind > 0 : before - behind <= 2);
	}
	assert_int_equal(behind, 0);
}

TEST(a_step_too_short_to_see_waits_for_a_still_picture)
{
	struct canvas *canvas = picture_canvas(80, 21, 256, false);
	const int body = body_at(HOME, SLOTS - 1);

	kick_off();
	scene.angle = ANGLE_STAND;
	scene.frame.figures[body].position = vec2(1, 1);
	draw(canvas, true, INFINITY);
	scene.frame.figures[body].position.x += 0.1f;
	draw(canvas, true, 1e6f);
	assert_true(view.troupe.shown[body].figure.position.x == 1);
	draw(canvas, true, INFINITY);
	assert_true(view.troupe.shown[body].figure.position.x > 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(both_angles_hold_the_shooter_and_the_whole_goal_from_anywhere),
		cmocka_unit_test(pointing_at_a_part_of_the_goal_aims_there),
		cmocka_unit_test(it_turns_to_penalties_and_to_free_kicks_in_range),
		cmocka_unit_test(a_viewer_sees_a_save_out_but_a_player_gets_the_pitch_for_the_rebound),
		cmocka_unit_test(a_shot_has_its_distance_and_speed),
		cmocka_unit_test(half_blocks_are_only_for_a_terminal_that_shows_them_right),
		cmocka_unit_test(from_the_stand_the_ball_stays_in_view_without_a_pan),
		cmocka_unit_test(a_slow_ball_never_drags_the_stands_camera_along),
		cmocka_unit_test(any_frame_can_be_drawn_from_any_angle),
		cmocka_unit_test(a_keeper_who_is_about_to_dive_is_still_on_the_ground),
		cmocka_unit_test(a_step_too_short_to_see_waits_for_a_still_picture),
		cmocka_unit_test(players_take_turns_within_the_allowance_and_all_catch_up),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
