/* The three schemes, fed with keys as fingers and keyboards time them. */
#include "screens/match/hints.h"
#include "support/test.h"

/* The controls, before a seat that does as it is told. */
struct desk {
	struct controls controls;
	struct seat_view view;
	struct pad pad, kick; /* the latest, and the latest that fired */
	int fired;
	double now;
};

static struct desk desk_with(enum scheme scheme, bool releases, enum seat_mode mode)
{
	const struct bindings bindings = bindings_preset(PRESET_ARROWS);
	struct desk desk = {.view.mode = mode, .now = 100};

	controls_start(&desk.controls, &bindings, scheme, releases);
	return desk;
}

static void collect(struct desk *desk)
{
	if (!controls_pad(&desk->controls, desk->now, &desk->pad))
		return;
	desk->view.heading = vec2_unit(desk->pad.heading);
	if (desk->pad.fired != BUTTON_NONE) {
		desk->kick = desk->pad;
		desk->fired++;
	}
}

static void wait_ms(struct desk *desk, int milliseconds)
{
	for (int i = 0; i < milliseconds; i++) {
		desk->now += 0.001;
		collect(desk);
	}
}

static void send(struct desk *desk, struct input input, int then_ms)
{
	controls_input(&desk->controls, &input, &desk->view, desk->now);
	collect(desk);
	wait_ms(desk, then_ms);
}

static void stroke(struct desk *desk, int key, enum stroke stroke, int then_ms)
{
	send(desk,
	     (struct input){
		     .key = key, .plain_key = key, .stroke = stroke, .releases = desk->controls.releases},
	     then_ms);
}

static void tap(struct desk *desk, int key, int then_ms)
{
	stroke(desk, key, STROKE_PRESS, then_ms);
}

/* As xterm sends a key that stays down. */
static void lean_on(struct desk *desk, int key, int delay_ms)
{
	tap(desk, key, delay_ms);
	for (int i = 0; i < 20; i++)
		tap(desk, key, 40);
}

#define assert_way(way, across, down) assert_true((way).x == (across) && (way).y == (down))

TEST(taps_turn_half_way_and_then_fully)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 2000);
	assert_way(desk.pad.heading, 1, 0);
	tap(&desk, KEYCODE_UP, 150);
	assert_way(desk.pad.heading, 1, -1);
	tap(&desk, KEYCODE_UP, 300);
	assert_way(desk.pad.heading, 0, -1);
	tap(&desk, KEYCODE_DOWN, 300);
	assert_way(desk.pad.heading, 0, 1);
	tap(&desk, '7', 300);
	assert_way(desk.pad.heading, -1, -1);
	tap(&desk, ' ', 0);
	assert_way(desk.pad.heading, 0, 0);
}

TEST(two_taps_that_arrive_together_are_two_taps)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 200);
	tap(&desk, KEYCODE_UP, 0);
	tap(&desk, KEYCODE_UP, 500);
	assert_way(desk.pad.heading, 0, -1);
}

TEST(a_chord_gives_its_diagonal_from_any_heading)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 1000);
	tap(&desk, KEYCODE_DOWN, 20);
	tap(&desk, KEYCODE_LEFT, 0);
	assert_way(desk.pad.heading, -1, 1);
}

TEST(held_arrows_go_where_they_point_without_releases)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

	lean_on(&desk, KEYCODE_RIGHT, 660);
	lean_on(&desk, KEYCODE_UP, 660);
	assert_way(desk.pad.heading, 1, -1);
	wait_ms(&desk, 200);
	lean_on(&desk, KEYCODE_RIGHT, 660);
	wait_ms(&desk, 200);
	lean_on(&desk, KEYCODE_DOWN, 250);
	assert_way(desk.pad.heading, 0, 1);
}

TEST(an_arrow_in_the_wind_up_aims_and_does_not_steer)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 500);
	tap(&desk, 's', 120);
	assert_int_equal(desk.pad.aiming, BUTTON_PASS);
	tap(&desk, KEYCODE_UP, 50);
	tap(&desk, KEYCODE_LEFT, 500);
	assert_int_equal(desk.fired, 1);
	assert_way(desk.kick.aim, -1, -1);
	assert_way(desk.pad.heading, 1, 0);
	tap(&desk, 'd', 300);
	assert_int_equal(desk.kick.fired, BUTTON_SHOOT);
	assert_false(desk.kick.aimed);
}

TEST(a_key_left_down_acts_once)
{
	static const int delays[] = {200, 250, 400, 660};

	for (size_t i = 0; i < sizeof delays / sizeof *delays; i++) {
		struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

		lean_on(&desk, 'd', delays[i]);
		lean_on(&desk, 'w', delays[i]);
		desk.view.mode = SEAT_DEFENDING;
		lean_on(&desk, 'd', delays[i]);
		lean_on(&desk, 'e', delays[i]);
		assert_int_equal(desk.fired, 3);
		assert_true(desk.pad.sprint);
	}
}

TEST(a_press_of_a_held_key_is_a_repeat)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_DEFENDING);

	lean_on(&desk, 'w', 250);
	assert_int_equal(desk.fired, 1);
	stroke(&desk, 'w', STROKE_RELEASE, 50);
	tap(&desk, 'w', 0);
	assert_int_equal(desk.fired, 2);
}

TEST(the_terminal_is_asked_for_no_more_releases_than_serve)
{
	struct desk held = desk_with(SCHEME_AUTO, true, SEAT_CARRYING);
	const struct desk tapped = desk_with(SCHEME_PRESSES, true, SEAT_CARRYING);

	assert_int_equal(controls_releases(&tapped.controls), RELEASES_NONE);
	assert_int_equal(controls_releases(&held.controls), RELEASES_MOST);
	bindings_set(&held.controls.bindings, CONTROL_SWITCH, KEYCODE_TAB);
	assert_int_equal(controls_releases(&held.controls), RELEASES_ALL);
}

TEST(a_digit_typed_with_shift_is_let_go_with_its_key)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_CARRYING);

	tap(&desk, '7', 100);
	assert_way(desk.pad.heading, -1, -1);
	stroke(&desk, 0xe8, STROKE_RELEASE, 0);
	assert_way(desk.pad.heading, 0, 0);
}

static const struct {
	int first, second;
	enum seat_mode mode;
	enum button button;
	enum move move;
} moves[] = {
	{'s', 's', SEAT_CARRYING, BUTTON_PASS, MOVE_ONE_TWO},
	{'a', 'a', SEAT_CARRYING, BUTTON_CROSS, MOVE_LOW_CROSS},
	{'w', 'w', SEAT_CARRYING, BUTTON_THROUGH, MOVE_OVER_THE_TOP},
	{'d', 'd', SEAT_CARRYING, BUTTON_SHOOT, MOVE_DRIVEN},
	{'d', 's', SEAT_CARRYING, BUTTON_SHOOT, MOVE_PLACED},
	{'d', 'a', SEAT_CARRYING, BUTTON_SHOOT, MOVE_CHIP},
	{'e', 'e', SEAT_CARRYING, BUTTON_TRICK, MOVE_KNOCK_ON},
	{'f', 'f', SEAT_DEFENDING, BUTTON_TRICK, MOVE_PRESS},
	{'f', 'w', SEAT_DEFENDING, BUTTON_TRICK, MOVE_RUSH},
	{'s', 'd', SEAT_CARRYING, BUTTON_SHOOT, MOVE_PLAIN},
	{'s', 's', SEAT_DEFENDING, BUTTON_PASS, MOVE_PLAIN},
	{'w', 'w', SEAT_DEFENDING, BUTTON_SWITCH, MOVE_PLAIN},
	{'d', 'a', SEAT_RESTART, BUTTON_CROSS, MOVE_PLAIN},
};

TEST(the_keeper_rushes_for_as_long_as_the_jockeying_key_is_held)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_DEFENDING);

	tap(&desk, 'f', 800);
	tap(&desk, 'w', 50);
	assert_int_equal(desk.kick.move, MOVE_RUSH);
	stroke(&desk, 'w', STROKE_RELEASE, 50);
	stroke(&desk, 'f', STROKE_RELEASE, 400);
	tap(&desk, 'w', 50);
	assert_int_equal(desk.kick.fired, BUTTON_SWITCH);
}

TEST(a_quick_second_key_makes_the_move_and_a_slow_one_does_not)
{
	static const int gaps[] = {20, 120, 200, 280, 400};

	for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
		for (size_t run = 0; run < 2 * sizeof gaps / sizeof *gaps; run++) {
			struct desk desk = desk_with(SCHEME_AUTO, run % 2, moves[i].mode);
			const int gap = gaps[run / 2];

			tap(&desk, moves[i].first, gap / 2);
			stroke(&desk, moves[i].first, STROKE_RELEASE, gap / 2);
			tap(&desk, moves[i].second, 50);
			stroke(&desk, moves[i].second, STROKE_RELEASE, 500);
			assert_int_equal(desk.kick.move, gap < 300 ? moves[i].move : MOVE_PLAIN);
			assert_true(gap > 300 || desk.kick.fired == moves[i].button);
		}
}

TEST(a_held_kick_takes_a_second_key_at_leisure_and_keeps_its_aim)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_CARRYING);

	tap(&desk, 'd', 900);
	tap(&desk, 'a', 50);
	stroke(&desk, 'a', STROKE_RELEASE, 50);
	tap(&desk, KEYCODE_UP, 100);
	assert_int_equal(desk.fired, 0);
	stroke(&desk, 'd', STROKE_RELEASE, 0);
	assert_int_equal(desk.kick.move, MOVE_CHIP);
	assert_way(desk.kick.aim, 0, -1);
}

TEST(an_auto_repeat_is_no_second_key)
{
	for (const char *key = "saew"; *key; key++) {
		struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);

		lean_on(&desk, *key, 250);
		assert_int_equal(desk.fired, *key != 'e');
		assert_int_equal(desk.kick.move, MOVE_PLAIN);
	}
}

TEST(clicks_pair_as_keys_do_and_a_spin_of_the_wheel_is_one_ball)
{
	struct desk desk = desk_with(SCHEME_MOUSE, false, SEAT_CARRYING);

	send(&desk, (struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_RIGHT}, 100);
	send(&desk, (struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_LEFT}, 900);
	assert_int_equal(desk.kick.move, MOVE_PLACED);
	for (int notch = 0; notch < 4; notch++)
		send(&desk, (struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_WHEEL_DOWN}, 40);
	assert_int_equal(desk.fired, 3);
	assert_int_equal(desk.kick.move, MOVE_OVER_THE_TOP);
}

TEST(a_slide_does_not_wait)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_DEFENDING);

	tap(&desk, 'd', 0);
	assert_int_equal(desk.fired, 1);
}

TEST(hold_aim_release)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 100);
	tap(&desk, 'd', 2000);
	assert_int_equal(desk.fired, 0);
	assert_false(desk.pad.aimed);
	tap(&desk, KEYCODE_DOWN, 100);
	stroke(&desk, KEYCODE_DOWN, STROKE_RELEASE, 10);
	tap(&desk, KEYCODE_LEFT, 100);
	stroke(&desk, KEYCODE_LEFT, STROKE_RELEASE, 10);
	stroke(&desk, 'd', STROKE_RELEASE, 0);
	assert_int_equal(desk.kick.fired, BUTTON_SHOOT);
	assert_way(desk.kick.aim, -1, 1);
	stroke(&desk, KEYCODE_RIGHT, STROKE_RELEASE, 0);
	assert_way(desk.pad.heading, 0, 0);
}

TEST(losing_focus_lets_go_of_every_key)
{
	struct desk desk = desk_with(SCHEME_AUTO, true, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 10);
	tap(&desk, 'e', 10);
	tap(&desk, 's', 10);
	send(&desk, (struct input){.kind = INPUT_FOCUS_OUT}, 10);
	stroke(&desk, 's', STROKE_RELEASE, 500);
	assert_way(desk.pad.heading, 0, 0);
	assert_false(desk.pad.sprint);
	assert_int_equal(desk.fired, 0);
}

TEST(presses_can_be_chosen_where_releases_are_reported)
{
	struct desk desk = desk_with(SCHEME_PRESSES, true, SEAT_CARRYING);

	tap(&desk, KEYCODE_RIGHT, 50);
	stroke(&desk, KEYCODE_RIGHT, STROKE_RELEASE, 50);
	assert_way(desk.pad.heading, 1, 0);
}

TEST(a_click_takes_up_the_mouse_and_an_arrow_puts_it_down)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);
	struct hint hints[HINTS_MAX];

	controls_point(&desk.controls, vec2(50, 2));
	send(&desk, (struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_LEFT}, 0);
	assert_true(controls_use_pointer(&desk.controls));
	assert_int_equal(desk.fired, 0);
	send(&desk, (struct input){.kind = INPUT_MOUSE, .mouse = MOUSE_RIGHT}, 0);
	assert_int_equal(desk.kick.fired, BUTTON_SHOOT);
	assert_way(desk.kick.point, 50, 2);
	hints_now(&desk.controls, &desk.view, &(struct frame){0}, hints);
	assert_string_equal(hints[1].keys, "click");
	tap(&desk, KEYCODE_UP, 0);
	assert_int_equal(desk.pad.steering, STEERING_TAPS);
}

TEST(hints_name_the_bound_keys_and_fit_a_line)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_CARRYING);
	struct hint hints[HINTS_MAX];

	desk.controls.bindings = bindings_preset(PRESET_WASD);
	hints_now(&desk.controls, &desk.view, &(struct frame){0}, hints);
	assert_string_equal(hints[0].keys, "w/a/s/d");
	assert_string_equal(hints[1].keys, "k");
	for (int i = 0; i < (SEAT_MODES - 1) * RESTART_KINDS; i++) {
		size_t width = 0;

		desk.view.mode = (enum seat_mode)(1 + i / RESTART_KINDS);
		desk.view.restart = (enum restart_kind)(i % RESTART_KINDS);
		for (int hint = hints_now(&desk.controls, &desk.view, &(struct frame){0}, hints); hint-- > 0;)
			width += strlen(hints[hint].keys) + strlen(hints[hint].meaning) + 3;
		assert_in_range(width, 10, 80);
	}
}

static bool is_hinted(const struct desk *desk, const char *meaning)
{
	struct hint hints[HINTS_MAX];

	for (int i = hints_now(&desk->controls, &desk->view, &(struct frame){0}, hints); i-- > 0;)
		if (strcmp(hints[i].meaning, meaning) == 0)
			return true;
	return false;
}

TEST(a_mark_names_the_way_back_and_offers_no_kick_without_a_taker)
{
	for (int releases = 0; releases < 2; releases++) {
		struct desk desk = desk_with(SCHEME_AUTO, releases, SEAT_RESTART);

		desk.view.piece = (struct piece_view){.open = true, .points = PIECE_POINTS};
		assert_true(is_hinted(&desk, "back"));
		assert_true(is_hinted(&desk, "play it"));
		desk.view.piece.points = 0;
		assert_true(is_hinted(&desk, "back"));
		assert_false(is_hinted(&desk, "play it"));
	}
}

TEST(the_other_sides_restart_is_named_with_the_keys_to_defend_it)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_WAITING);
	struct frame frame = {.phase = PHASE_READY, .restart = {.kind = RESTART_CORNER, .side = AWAY}};
	struct hint hints[HINTS_MAX];

	assert_true(hints_now(&desk.controls, &desk.view, &frame, hints) > 2);
	assert_string_equal(hints[0].meaning, "Their corner, then:");
	assert_string_equal(hints[1].meaning, "chase");
	frame.restart.side = HOME;
	assert_int_equal(hints_now(&desk.controls, &desk.view, &frame, hints), 0);
	frame = (struct frame){.phase = PHASE_PLAY, .owner = body_at(AWAY, KEEPER_SLOT)};
	hints_now(&desk.controls, &desk.view, &frame, hints);
	assert_string_equal(hints[0].meaning, "Their keeper, then:");
}

static const char *meaning_of_d(enum seat_mode mode, float upfield)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, mode);
	const struct frame frame = {.phase = PHASE_PLAY, .home_direction = -1, .ball = {-upfield, 0, 0}};
	struct hint hints[HINTS_MAX];

	desk.view.restart = mode == SEAT_RESTART ? RESTART_FREE_KICK : RESTART_NONE;
	for (int i = hints_now(&desk.controls, &desk.view, &frame, hints); i-- > 0;)
		if (strcmp(hints[i].keys, "d") == 0)
			return hints[i].meaning;
	return "";
}

TEST(the_shooting_key_is_said_to_clear_from_far_away)
{
	const enum seat_mode modes[] = {SEAT_CARRYING, SEAT_LOOSE_BALL, SEAT_RESTART};

	for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
		assert_string_equal(meaning_of_d(modes[i], -45), "clear");
		assert_string_equal(meaning_of_d(modes[i], 7), "clear");
		assert_string_equal(meaning_of_d(modes[i], 8), "shoot");
	}
}

TEST(no_move_is_offered_once_it_is_over)
{
	struct desk desk = desk_with(SCHEME_AUTO, false, SEAT_LOOSE_BALL);
	struct hint hints[HINTS_MAX];

	assert_int_equal(hints_now(&desk.controls, &desk.view, &(struct frame){.phase = PHASE_OVER}, hints),
	                 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(taps_turn_half_way_and_then_fully),
		cmocka_unit_test(two_taps_that_arrive_together_are_two_taps),
		cmocka_unit_test(a_chord_gives_its_diagonal_from_any_heading),
		cmocka_unit_test(held_arrows_go_where_they_point_without_releases),
		cmocka_unit_test(an_arrow_in_the_wind_up_aims_and_does_not_steer),
		cmocka_unit_test(a_key_left_down_acts_once),
		cmocka_unit_test(a_press_of_a_held_key_is_a_repeat),
		cmocka_unit_test(the_terminal_is_asked_for_no_more_releases_than_serve),
		cmocka_unit_test(a_digit_typed_with_shift_is_let_go_with_its_key),
		cmocka_unit_test(the_keeper_rushes_for_as_long_as_the_jockeying_key_is_held),
		cmocka_unit_test(a_quick_second_key_makes_the_move_and_a_slow_one_does_not),
		cmocka_unit_test(a_held_kick_takes_a_second_key_at_leisure_and_keeps_its_aim),
		cmocka_unit_test(an_auto_repeat_is_no_second_key),
		cmocka_unit_test(clicks_pair_as_keys_do_and_a_spin_of_the_wheel_is_one_ball),
		cmocka_unit_test(a_slide_does_not_wait),
		cmocka_unit_test(hold_aim_release),
		cmocka_unit_test(losing_focus_lets_go_of_every_key),
		cmocka_unit_test(presses_can_be_chosen_where_releases_are_reported),
		cmocka_unit_test(a_click_takes_up_the_mouse_and_an_arrow_puts_it_down),
		cmocka_unit_test(hints_name_the_bound_keys_and_fit_a_line),
		cmocka_unit_test(a_mark_names_the_way_back_and_offers_no_kick_without_a_taker),
		cmocka_unit_test(the_other_sides_restart_is_named_with_the_keys_to_defend_it),
		cmocka_unit_test(the_shooting_key_is_said_to_clear_from_far_away),
		cmocka_unit_test(no_move_is_offered_once_it_is_over),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
