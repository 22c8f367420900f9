/* The picture of a match, drawn from the real engine's frames and from staged ones. */
#include <stdio.h>

#include "engine/game.h"
#include "model/kit.h"
#include "model/pitch.h"
#include "render/charts/coverage.h"
#include "render/pitch/pitch_view.h"
#include "store/teams/teams.h"
#include "support/picture.h"
#include "support/test.h"
#include "term/colour.h"
#include "util/rng.h"

enum { STRIKER = 9, WINGER = 8, FRAME_TICKS = 7 };

static const struct looks usual = {.radar = true, .panels = true, .hints = true};
static struct fixture fixture;
static struct game game;
static struct scene scene;
static struct pitch_view view;

static void kick_off(const char *home, const char *away, bool seated)
{
	struct error error;

	test_scratch("");
	fixture = (struct fixture){.rules = {.minutes = 5, .offside = true, .fouls = true},
	                           .seed = test_seed(4)};
	assert_true(teams_find(&fixture.teams[HOME], home, &error));
	assert_true(teams_find(&fixture.teams[AWAY], away, &error));

	const struct situation situation = situation_kick_off(&fixture, (uint64_t[SIDES]){0});
	game_start(&game, &fixture, &situation);
	scene = (struct scene){.fixture = &fixture, .seated = seated};
	scene.seat = (struct seat_view){.body = STRIKER, .receiver = WINGER, .heading = {1, 0}};
	game_frame(&game, &scene.frame);
	pitch_view_free(&view);
	view = (struct pitch_view){0};
}

static void arrange_loose_ball(struct vec3 ball, bool seated)
{
	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, seated);
	scene.frame.phase = PHASE_PLAY;
	scene.frame.home_direction = 1;
	scene.frame.owner = NOBODY;
	scene.frame.ball = ball;
	scene.frame.landing = vec3_ground(ball);
}

static const char *draw(struct canvas *canvas)
{
	pitch_view_draw(&view, &scene, canvas, usual, "q quit", scene.frame.tick * (double)TICK_SECONDS);
	picture_assert_sound(canvas);
	return picture_text(canvas);
}

static struct canvas *plain_window(void)
{
	return picture_canvas(80, 24, 256, true);
}

static const struct cell *cell_at(struct vec2 at, int right, int down)
{
	const struct spot spot = viewport_cell(&view.viewport, at);

	return pane_cell(view.layout.pitch, spot.x + right, spot.y + down);
}

static void play_a_frame(void)
{
	for (int left = FRAME_TICKS; left > 0 && game_phase(&game) != PHASE_OVER;)
		left -= game_run(&game, left);
	game_frame(&game, &scene.frame);
}

static bool is_under_radar(const struct drawing *drawing, struct spot cell)
{
	return pane_cell(drawing->radar, cell.x + drawing->pane.left - drawing->radar.left,
	                 cell.y + drawing->pane.top - drawing->radar.top);
}

static void assert_all_in_sight_are_shown(void)
{
	const struct drawing drawing = pitch_view_drawing(&view, &view.shown);
	const struct placing placing = placing_for(&drawing);
	const struct spot ball = flight_ball_cell(&drawing, &placing);
	const struct cell *cell = pane_cell(drawing.pane, ball.x, ball.y);

	assert_non_null(cell);
	assert_int_equal(cell->glyph, placing.figures ? '(' : '@');
	assert_int_equal(cell->style.paper, view.dress.ball.paper);
	assert_false(is_under_radar(&drawing, viewport_cell(&view.viewport, vec3_ground(scene.frame.ball))));
	for (int body = 0; body < BODIES && placing.width == 2; body++) {
		const struct spot digit = {placing.spots[body].x + 1, placing.spots[body].y};

		cell = pane_cell(drawing.pane, digit.x, digit.y);
		if (!cell || cell->style.paper == view.dress.ball.paper || is_under_radar(&drawing, digit))
			continue;
		assert_int_equal(cell->glyph, '0' + scene_player(&view.shown, body)->number % 10);
		assert_int_equal(placing_at(&placing, (struct spot){digit.x + 1, digit.y}), NOBODY);
	}
}

TEST(the_ball_is_never_hidden_and_no_number_hides_or_touches_another)
{
	static const struct spot sizes[] = {{80, 24}, {60, 18}, {40, 12}, {120, 36}, {200, 50}, {39, 11}};

	for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
		struct canvas *canvas = picture_canvas(sizes[i].x, sizes[i].y, 256, false);

		kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
		for (int frame = 0; frame < 2500; frame++) {
			play_a_frame();
			pitch_view_draw(&view, &scene, canvas, usual, "", frame / 30.0);
			if (scene.frame.phase == PHASE_PLAY && view.inset.seconds_left == 0)
				assert_all_in_sight_are_shown();
		}
	}
}

TEST(any_window_and_any_look_gets_a_whole_picture)
{
	struct rng rng = rng_seeded(9);

	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
	strcpy(fixture.teams[HOME].name, "横浜フットボールクラブ");
	strcpy(fixture.teams[AWAY].short_name, "Žižkov");
	strcpy(scene.caption, "中田 finds Dvořák in space, and the whole ground is on its feet for this one");
	for (int i = 0; i < 600; i++) {
		const uint64_t bits = rng_next(&rng);
		const int width = 1 + rng_below(&rng, i % 2 ? 45 : 260);
		const int height = 1 + rng_below(&rng, i % 3 ? 14 : 70);
		const struct looks looks = {(enum zoom)(bits % ZOOMS), bits & 4, bits & 8, bits & 16,
		                            bits & 32};
		struct canvas *canvas = picture_canvas(width, height, (int[]){256, 8, 0}[i % 3], bits & 64);

		for (int frame = 0; frame < 15; frame++)
			play_a_frame();
		scene.seated = bits & 128;
		scene.overlaid = bits & 256;
		game_intents(&game, &scene.intents);
		pitch_view_draw(&view, &scene, canvas, looks, "p pause  q quit", i);
		picture_assert_sound(canvas);
	}
}

TEST(a_small_window_gets_a_mini_pitch_and_then_a_score_line)
{
	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
	draw(picture_canvas(80, 23, 256, true));
	assert_int_equal(view.viewport.zoom, ZOOM_WIDE);
	assert_contains(draw(picture_canvas(39, 11, 256, true)), "@");
	for (int end = -1; end <= 1; end += 2)
		assert_non_null(
			cell_at(vec2((float)end * PITCH_HALF_LENGTH, (float)end * PITCH_HALF_WIDTH), 0, 0));
	assert_contains(draw(picture_canvas(80, 5, 256, true)), "Supermen United  0-0  Lilac City  00:00");
	assert_int_equal(view.layout.pitch.height, 0);
}

TEST(a_high_ball_is_lifted_above_its_shadow_and_its_landing_is_marked)
{
	arrange_loose_ball(vec3(20, 28, 3), false);
	scene.frame.landing = vec2(30, 28);
	draw(plain_window());
	assert_int_equal(cell_at(vec2(20, 28), 0, 0)->glyph, '_');
	assert_int_equal(cell_at(vec2(20, 28), 0, -2)->glyph, '@');
	assert_int_equal(cell_at(vec2(20, 28), 1, -2)->glyph, ')');
	assert_int_equal(cell_at(vec2(30, 28), 0, 0)->glyph, 'x');
}

TEST(the_net_bulges_for_a_ball_under_its_roof_and_not_for_one_over_it)
{
	const struct vec2 behind = vec2(PITCH_HALF_LENGTH + GOAL_DEPTH + 1.5f, 0);

	arrange_loose_ball(vec3(PITCH_HALF_LENGTH + 1, 0, GOAL_HEIGHT + 0.3f), false);
	draw(plain_window());
	assert_int_equal(cell_at(vec3_ground(scene.frame.ball), 0, 0)->glyph, '_');
	assert_int_equal(cell_at(behind, 0, 0)->glyph, ' ');
	scene.frame.ball.z = GOAL_HEIGHT - 0.3f;
	draw(view.layout.pitch.canvas);
	assert_int_equal(cell_at(vec3_ground(scene.frame.ball), 0, 0)->glyph, '@');
	assert_int_equal(cell_at(behind, 0, 0)->glyph, '#');
}

TEST(a_shot_shows_the_goal_mouth_and_a_diving_keeper)
{
	struct figure *keeper = &scene.frame.figures[body_at(AWAY, KEEPER_SLOT)];

	arrange_loose_ball(vec3(42, 0, 1), false);
	keeper->position = vec2(51, -1);
	assert_null(strstr(draw(plain_window()), "+======"));
	scene.frame.shot = true;
	scene.frame.shot_target = vec3(PITCH_HALF_LENGTH, -3, 2);
	keeper->pose = POSE_DIVE;
	keeper->facing = vec2(0, -1);
	assert_contains(draw(plain_window()), "+======");
	assert_contains(draw(plain_window()), "| +"); /* the target, in the top left corner */
	assert_contains(draw(plain_window()), "\\/");
}

TEST(the_controlled_player_the_heading_and_the_receiver_are_marked_even_out_of_sight)
{
	char text[16];

	arrange_loose_ball(vec3(20, 20, 0), true);
	scene.frame.figures[STRIKER].position = vec2(17, 20);
	scene.frame.figures[WINGER].position = vec2(25, 14);
	snprintf(text, sizeof text, "[%2d]>", scene_player(&scene, STRIKER)->number);
	assert_contains(draw(picture_canvas(80, 24, 0, true)), text);
	snprintf(text, sizeof text, "(%2d)", scene_player(&scene, WINGER)->number);
	assert_contains(draw(picture_canvas(80, 24, 0, true)), text);
	scene.frame.figures[STRIKER].position = vec2(-40, 20);
	snprintf(text, sizeof text, "\n<%2d", scene_player(&scene, STRIKER)->number);
	assert_contains(draw(picture_canvas(80, 24, 0, true)), text);
}

TEST(a_receiver_who_is_half_in_the_picture_is_shown_once)
{
	int halved = 0;

	for (int step = 0; step < 400; step++) {
		char text[16];

		arrange_loose_ball(vec3(30, 0, 0), true);
		for (int body = 0; body < BODIES; body++)
			scene.frame.figures[body].position = vec2(40, 20);
		scene.frame.figures[STRIKER].position = vec2(29, 0);
		scene.frame.figures[WINGER].position = vec2(20 - (float)step / 8, -4);

		const char *picture = draw(plain_window());
		const struct drawing drawing = pitch_view_drawing(&view, &scene);

		if (placing_for(&drawing).spots[WINGER].x != -1)
			continue;
		halved++;
		snprintf(text, sizeof text, "\n<%2d", scene_player(&scene, WINGER)->number);
		assert_contains(picture, text);
	}
	assert_true(halved > 0);
}

TEST(the_crowd_of_the_scorers_gets_up)
{
	arrange_loose_ball(vec3(50, 30, 0), false);
	assert_null(strstr(draw(plain_window()), "\\o"));
	scene.frame.phase = PHASE_CELEBRATION;
	scene.frame.goals[AWAY] = 1;
	assert_contains(draw(plain_window()), "\\o");
	assert_true(view.crowd.excitement[HOME] < 0.5f);
}

static bool is_in_sight(struct vec2 at)
{
	return cell_at(at, 0, 0) != NULL;
}

static void check_set_piece(struct canvas *canvas, enum restart_kind kind, struct vec2 spot)
{
	const float end = sign_of(spot.x);

	arrange_loose_ball(vec3(spot.x, spot.y, 0), true);
	draw(canvas);

	const struct vec2 usual_scale = view.viewport.scale;

	scene.frame.phase = PHASE_READY;
	scene.frame.restart = (struct restart){kind, end > 0 ? HOME : AWAY, spot, false};
	draw(canvas);
	assert_true(is_in_sight(spot));
	for (int corner = 0; corner < 4; corner++)
		assert_true(is_in_sight(vec2(end * (PITCH_HALF_LENGTH - (corner & 1 ? BOX_DEPTH : 0)),
		                             corner & 2 ? BOX_HALF_WIDTH : -BOX_HALF_WIDTH)));
	assert_int_equal(cell_at(pitch_goal(end), (int)end, 0)->glyph, '#');

	const struct spot origin = view.viewport.origin;

	scene.frame.phase = PHASE_PLAY;
	scene.frame.restart.kind = RESTART_NONE;
	scene.frame.ball = vec3(end * 45, 0, 0);
	scene.frame.tick += TICK_RATE;
	draw(canvas);
	assert_memory_equal(&view.viewport.origin, &origin, sizeof origin);
	scene.frame.ball.x = end * 5;
	draw(canvas);
	assert_true(view.viewport.scale.y == usual_scale.y);
}

TEST(a_set_piece_shows_the_ball_and_the_box_until_the_ball_is_cleared)
{
	static const struct spot sizes[] = {{80, 24}, {40, 12}, {120, 36}};

	for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
		for (int corner = 0; corner < 4; corner++) {
			const float end = corner & 1 ? 1 : -1, wing = corner & 2 ? 1 : -1;
			struct canvas *canvas = picture_canvas(sizes[i].x, sizes[i].y, 256, true);

			check_set_piece(canvas, RESTART_CORNER,
			                vec2(end * PITCH_HALF_LENGTH, wing * PITCH_HALF_WIDTH));
			check_set_piece(canvas, RESTART_FREE_KICK, vec2(end * 16, wing * 30));
			check_set_piece(canvas, RESTART_FREE_KICK, vec2(end * 30, wing * 3));
		}
}

TEST(the_radar_stays_put_and_has_a_pane_of_its_own_in_a_large_window)
{
	arrange_loose_ball(vec3(0, 0, 0), true);
	draw(plain_window());

	const struct pane first = view.layout.radar;
	assert_true(first.width > 0);
	for (int corner = 0; corner < 4; corner++) {
		scene.frame.ball = vec3(corner & 1 ? 50 : -5, corner & 2 ? 35 : -35, 0);
		draw(view.layout.pitch.canvas);
		assert_memory_equal(&view.layout.radar, &first, sizeof first);
		assert_all_in_sight_are_shown();
	}
	draw(picture_canvas(120, 36, 256, true));
	assert_true(view.layout.radar.width > first.width);
	assert_true(view.layout.radar.left >= view.layout.pitch.left + view.layout.pitch.width);
}

TEST(a_wall_stands_in_one_line)
{
	arrange_loose_ball(vec3(30, 0, 0), false);
	scene.frame.phase = PHASE_READY;
	scene.frame.restart = (struct restart){RESTART_FREE_KICK, HOME, {30, 0}, false};
	for (int i = 0; i < 4; i++)
		scene.frame.figures[body_at(AWAY, 5 + i)].position = vec2(39.2f, 0.6f * (float)i - 1);
	draw(plain_window());

	const struct drawing drawing = pitch_view_drawing(&view, &view.shown);
	const struct placing placing = placing_for(&drawing);
	const struct spot *wall = &placing.spots[body_at(AWAY, 5)];
	for (int i = 1; i < 4; i++)
		assert_true(wall[i].x == wall[0].x && wall[i].y == wall[0].y + i);
}

TEST(the_goal_to_attack_is_pointed_to_or_gilded)
{
	arrange_loose_ball(vec3(-40, 4, 0), true);
	for (int body = 0; body < BODIES; body++)
		scene.frame.figures[body].position.y = -10;
	/* The camera keeps the person's player in sight too. */
	scene.frame.figures[STRIKER].position.x = -40;
	assert_contains(draw(plain_window()), "goal>>\n");
	scene.frame.home_direction = -1;
	scene.frame.ball.x = -44;
	assert_null(strstr(draw(plain_window()), "goal"));
	assert_int_equal(cell_at(pitch_goal(-1), 0, 0)->style.ink, COLOUR_YELLOW_CARD);
}

/* The three rows of eight cells round the striker's shirt. */
TEST(the_sign_to_the_goal_makes_way_for_a_player)
{
	static const int windows[][2] = {{80, 24}, {130, 40}};

	for (size_t i = 0; i < sizeof windows / sizeof *windows; i++)
		for (int x = -30; x < 30; x++) {
			arrange_loose_ball(vec3(-40, 0, 0), true);
			for (int body = 0; body < BODIES; body++)
				scene.frame.figures[body].position = vec2(-45, -10);
			scene.frame.figures[body_at(AWAY, KEEPER_SLOT)].position = vec2((float)x, 0);

			const char *text = draw(picture_canvas(windows[i][0], windows[i][1], 256, true));

			if (view.viewport.zoom != ZOOM_WHOLE)
				assert_contains(text, "goal>>");
		}
}

static const char *striker_looks(struct canvas *canvas)
{
	static char text[3 * 8 + 1];

	draw(canvas);

	const struct drawing drawing = pitch_view_drawing(&view, &view.shown);
	const struct spot shirt = placing_for(&drawing).spots[STRIKER];
	for (int i = 0; i < 3 * 8; i++)
		text[i] = (char)pane_cell(drawing.pane, shirt.x - 3 + i % 8, shirt.y - 1 + i / 8)->glyph;
	return text;
}

TEST(a_figure_has_a_look_for_each_pose_and_legs_that_run)
{
	struct canvas *canvas = picture_canvas(120, 36, 256, true);
	struct figure *striker = &scene.frame.figures[STRIKER];
	char looks[POSES + 1][32];

	arrange_loose_ball(vec3(22, 20, 0), false);
	for (int body = 0; body < BODIES; body++)
		scene.frame.figures[body].position.x = -40;
	*striker = (struct figure){.player = striker->player, .position = {15, 26}, .facing = {1, 0}};
	for (int pose = 0; pose <= POSES; pose++) {
		striker->pose = pose < POSES ? (enum pose)pose : POSE_UPRIGHT;
		striker->position.x += pose == POSES ? 1.0f : 0.0f;
		scene.frame.tick += pose == POSES ? TICK_RATE / 6 : 0;
		snprintf(looks[pose], sizeof looks[pose], "%s", striker_looks(canvas));
		assert_int_equal(looks[pose][12], '0' + scene_player(&scene, STRIKER)->number % 10);
		assert_contains(looks[pose], "()");
		for (int other = 0; other < pose; other++)
			assert_string_not_equal(looks[pose], looks[other]);
	}
}

TEST(the_referee_follows_the_play_at_a_human_pace)
{
	float total = 0;
	int frames = 0;

	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
	draw(plain_window());
	official_follow(&view.official, &view.viewport, &scene.frame, 0, true);
	for (; frames < 3000 && game_phase(&game) != PHASE_OVER; frames++) {
		const struct vec2 before = view.official.figure.position;

		play_a_frame();
		official_follow(&view.official, &view.viewport, &scene.frame, FRAME_TICKS * TICK_SECONDS,
		                false);
		assert_true(vec2_distance(before, view.official.figure.position) <
		            8 * FRAME_TICKS * TICK_SECONDS);
		total += vec2_distance(view.official.figure.position, vec3_ground(scene.frame.ball));
	}
	assert_in_range((int)total / greater_int(frames, 1), 8, 25);
}

static void assert_unlike(struct style one, struct style other, int colours)
{
	if (colours == 8)
		assert_int_not_equal(colour_in_eight(one).paper, colour_in_eight(other).paper);
	else
		assert_true(colour_contrast(colour_of(one.paper), colour_of(other.paper)) > 10);
}

static void check_referee(int colours)
{
	const struct dress dress = dress_choose(&scene, colours);

	for (int side = HOME; side < SIDES; side++) {
		assert_unlike(dress.referee, dress.shirts[side], colours);
		assert_unlike(dress.referee, dress.keepers[side], colours);
	}
	if (scene.seated && !scene.shared)
		assert_unlike(dress.referee, dress.controlled, colours);
}

/* Each shirt has none, half or all of red, green and blue. */
TEST(the_referee_is_dressed_like_no_player)
{
	enum { SHIRTS = 27 };

	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
	assert_int_equal(dress_choose(&scene, 256).referee.paper, COLOUR_BLACK);
	for (int pair = 0; pair < SHIRTS * SHIRTS; pair++) {
		for (int side = HOME; side < SIDES; side++) {
			const int shirt = side == HOME ? pair % SHIRTS : pair / SHIRTS;

			fixture.teams[side].kit.shirt =
				(struct colour){(uint8_t)(shirt % 3 * 127), (uint8_t)(shirt / 3 % 3 * 127),
			                        (uint8_t)(shirt / 9 * 127)};
		}
		for (int people = 0; people <= SEATS; people++) {
			scene.seated = people > 0;
			scene.shared = people > 1;
			check_referee(256);
			check_referee(8);
		}
	}
}

TEST(the_end_of_a_drill_is_not_full_time)
{
	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, true);
	scene.frame.phase = PHASE_OVER;
	assert_contains(draw(plain_window()), " FT ");
	scene.instructs = true;
	assert_contains(draw(plain_window()), " 00:00 ");
}

TEST(a_keeper_wears_the_same_in_the_line_ups_as_on_the_pitch)
{
	kick_off(DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM, false);
	for (int side = HOME; side < SIDES; side++)
		assert_int_equal(coverage_of(&fixture, &scene.frame, NULL).keepers[side].paper,
		                 dress_choose(&scene, 256).keepers[side].paper);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_ball_is_never_hidden_and_no_number_hides_or_touches_another),
		cmocka_unit_test(any_window_and_any_look_gets_a_whole_picture),
		cmocka_unit_test(a_small_window_gets_a_mini_pitch_and_then_a_score_line),
		cmocka_unit_test(a_high_ball_is_lifted_above_its_shadow_and_its_landing_is_marked),
		cmocka_unit_test(the_net_bulges_for_a_ball_under_its_roof_and_not_for_one_over_it),
		cmocka_unit_test(a_shot_shows_the_goal_mouth_and_a_diving_keeper),
		cmocka_unit_test(
			the_controlled_player_the_heading_and_the_receiver_are_marked_even_out_of_sight),
		cmocka_unit_test(a_receiver_who_is_half_in_the_picture_is_shown_once),
		cmocka_unit_test(the_crowd_of_the_scorers_gets_up),
		cmocka_unit_test(a_set_piece_shows_the_ball_and_the_box_until_the_ball_is_cleared),
		cmocka_unit_test(the_radar_stays_put_and_has_a_pane_of_its_own_in_a_large_window),
		cmocka_unit_test(a_wall_stands_in_one_line),
		cmocka_unit_test(the_goal_to_attack_is_pointed_to_or_gilded),
		cmocka_unit_test(the_sign_to_the_goal_makes_way_for_a_player),
		cmocka_unit_test(a_figure_has_a_look_for_each_pose_and_legs_that_run),
		cmocka_unit_test(the_referee_follows_the_play_at_a_human_pace),
		cmocka_unit_test(the_referee_is_dressed_like_no_player),
		cmocka_unit_test(the_end_of_a_drill_is_not_full_time),
		cmocka_unit_test(a_keeper_wears_the_same_in_the_line_ups_as_on_the_pitch),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
