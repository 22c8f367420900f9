#include "screens/match/controls.h"

#include <stddef.h>

#include "model/compass.h"

/* Seconds in which an arrow still aims a tapped kick. A shot is worth a longer look. */
#define PASS_WIND_UP 0.15
#define SHOT_WIND_UP 0.22

#define SECOND_KEY_GAP 0.3 /* seconds within which a second key changes the first */
#define WHEEL_SPIN 0.6     /* seconds for which a wheel's further notches are the same turn */

#define POINTER_STEP 0.2f /* metres: a smaller move is not worth a pad */

static enum steering key_steering(const struct controls *controls)
{
	return controls->releases && controls->scheme != SCHEME_PRESSES ? STEERING_HELD : STEERING_TAPS;
}

void controls_start(struct controls *controls, const struct bindings *bindings, enum scheme scheme,
                    bool releases)
{
	*controls = (struct controls){.bindings = *bindings,
	                              .scheme = scheme,
	                              .releases = releases,
	                              .changed = true,
	                              .first = CONTROL_NONE,
	                              .last_sign = CONTROL_NONE};
	controls->pad.steering = scheme == SCHEME_MOUSE ? STEERING_POINTER : key_steering(controls);
}

/* From the screen's directions to the pitch's; with the opposite end, back again. */
static struct vec2 turned(struct vec2 way, float end)
{
	return end == 0 ? way : vec2_scale(vec2_perp(way), end);
}

void controls_face(struct controls *controls, float end)
{
	controls->changed |= end != controls->end && controls->pad.steering == STEERING_HELD;
	controls->end = end;
}

void controls_keep_player(struct controls *controls, bool keeps)
{
	controls->pad.keeps_player = keeps;
}

static bool has_ball(const struct seat_view *view)
{
	return view->mode == SEAT_CARRYING || view->receiving;
}

static enum button button_of(enum control control, const struct seat_view *view)
{
	static const enum button buttons[CONTROLS] = {
		[CONTROL_PASS] = BUTTON_PASS,   [CONTROL_CROSS] = BUTTON_CROSS,
		[CONTROL_SHOOT] = BUTTON_SHOOT, [CONTROL_SWITCH] = BUTTON_SWITCH,
		[CONTROL_TRICK] = BUTTON_TRICK, [CONTROL_MENTALITY] = BUTTON_MENTALITY};

	return control == CONTROL_SWITCH && has_ball(view) ? BUTTON_THROUGH : buttons[control];
}

/* A key that is held cannot be pressed again, so each move has a second key that differs from its first. */
static const struct pair {
	enum button first;
	enum control second;
	enum move move;
} pairs[] = {
	{BUTTON_PASS, CONTROL_PASS, MOVE_ONE_TWO},
	{BUTTON_PASS, CONTROL_SWITCH, MOVE_ONE_TWO},
	{BUTTON_CROSS, CONTROL_CROSS, MOVE_LOW_CROSS},
	{BUTTON_CROSS, CONTROL_PASS, MOVE_LOW_CROSS},
	{BUTTON_THROUGH, CONTROL_SWITCH, MOVE_OVER_THE_TOP},
	{BUTTON_THROUGH, CONTROL_CROSS, MOVE_OVER_THE_TOP},
	{BUTTON_SHOOT, CONTROL_SHOOT, MOVE_DRIVEN},
	{BUTTON_SHOOT, CONTROL_SWITCH, MOVE_DRIVEN},
	{BUTTON_SHOOT, CONTROL_PASS, MOVE_PLACED},
	{BUTTON_SHOOT, CONTROL_CROSS, MOVE_CHIP},
	{BUTTON_TRICK, CONTROL_TRICK, MOVE_PRESS},
	{BUTTON_TRICK, CONTROL_SWITCH, MOVE_RUSH},
};

/* What this key makes of the one before it, or MOVE_PLAIN if it stands by itself. */
static enum move second_key(const struct controls *controls, enum control control,
                            const struct seat_view *view, double now)
{
	const bool attacks = view->mode == SEAT_CARRYING || view->mode == SEAT_LOOSE_BALL;
	const bool first_is_down = controls->pad.aiming != BUTTON_NONE ||
	                           (controls->first == CONTROL_TRICK && control != CONTROL_TRICK &&
	                            controls->held >> CONTROL_TRICK & 1);

	if (controls->first == CONTROL_NONE ||
	    (now - controls->first_time > SECOND_KEY_GAP && !first_is_down))
		return MOVE_PLAIN;
	if (controls->first == CONTROL_SPRINT)
		return control == CONTROL_SPRINT && has_ball(view) && controls->pad.aiming == BUTTON_NONE
		               ? MOVE_KNOCK_ON
		               : MOVE_PLAIN;
	if (controls->first_button == BUTTON_TRICK ? has_ball(view) : !attacks)
		return MOVE_PLAIN;
	for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
		if (pairs[i].first == controls->first_button && pairs[i].second == control)
			return pairs[i].move;
	return MOVE_PLAIN;
}

static void note_first_key(struct controls *controls, enum control control, const struct seat_view *view,
                           double now)
{
	if (control == CONTROL_SPRINT && controls->pad.aiming != BUTTON_NONE)
		return;
	/* A chase that is pressed twice as the ball breaks loose is no one-two. */
	controls->first = view->mode == SEAT_DEFENDING && control != CONTROL_TRICK ? CONTROL_NONE : control;
	controls->first_button = control == CONTROL_SPRINT ? BUTTON_TRICK : button_of(control, view);
	controls->first_time = now;
}

static bool steers(enum control control)
{
	return control <= CONTROL_STOP;
}

/* A tackle or a switch has nothing to aim, so it need not wait. */
static bool is_aimed(enum button button, const struct seat_view *view)
{
	if (button == BUTTON_TRICK)
		return view->mode == SEAT_CARRYING;
	return button_kicks(button) && view->mode != SEAT_DEFENDING && view->mode != SEAT_IN_GOAL;
}

static void start_aiming(struct controls *controls, enum button button, struct vec2 aim)
{
	controls->pad.aiming = button;
	controls->pad.move = MOVE_PLAIN;
	controls->pad.aim = aim;
	controls->pad.aimed = !compass_is_zero(aim);
}

static void fire(struct controls *controls)
{
	controls->pad.fired = controls->pad.aiming;
	controls->pad.aiming = BUTTON_NONE;
	controls->fire_time = 0;
	controls->changed = true;
}

static void fire_at_once(struct controls *controls, enum button button)
{
	start_aiming(controls, button, vec2(0, 0));
	fire(controls);
}

/* Changes the first key's button, keeping its aim. One that has been fired is fired again, after `wait`. */
static void change_move(struct controls *controls, enum move move, double now, double wait)
{
	const bool fired = controls->pad.aiming == BUTTON_NONE;

	if (move == MOVE_KNOCK_ON)
		start_aiming(controls, BUTTON_TRICK, vec2(0, 0));
	controls->pad.aiming = controls->first_button;
	controls->pad.move = move;
	controls->changed = true;
	if (fired && wait == 0)
		fire(controls);
	else if (fired || controls->fire_time != 0)
		controls->fire_time = fmax(controls->fire_time, now + wait);
}

/* For the mouse, whose pointer has aimed already. */
static void click(struct controls *controls, enum control control, const struct seat_view *view, double now)
{
	const enum move move = second_key(controls, control, view, now);

	if (move != MOVE_PLAIN) {
		change_move(controls, move, now, 0);
		return;
	}
	note_first_key(controls, control, view, now);
	fire_at_once(controls, button_of(control, view));
}

static void steer(struct controls *controls, struct vec2 heading)
{
	controls->pad.heading = heading;
	controls->pad.steered = true;
}

/* Presses only */

static void tap_direction(struct controls *controls, struct vec2 way, struct vec2 chord,
                          const struct seat_view *view, double now)
{
	struct pad *pad = &controls->pad;

	if (pad->aiming != BUTTON_NONE && !compass_is_zero(way)) {
		pad->aim = vec2(clamp(pad->aim.x + way.x, -1, 1), clamp(pad->aim.y + way.y, -1, 1));
		pad->aimed = true;
		controls->fire_time = fmax(controls->fire_time, now + TAPS_CHORD_GAP);
	} else if (compass_is_zero(way)) {
		pad->aiming = BUTTON_NONE;
		pad->sprint = false;
		steer(controls, way);
	} else if (!compass_is_zero(chord)) {
		steer(controls, taps_turn(chord, way));
	} else {
		/* A heading that the game chose is nothing to turn from. */
		steer(controls,
		      view->assisted ? way
		                     : taps_turn(compass_snap(turned(view->heading, -controls->end)), way));
	}
}

static void tap_button(struct controls *controls, enum control control, struct vec2 chord,
                       const struct seat_view *view, double now)
{
	const enum button button = button_of(control, view);

	if (controls->pad.aiming == button)
		return;
	note_first_key(controls, control, view, now);
	start_aiming(controls, button, chord);
	if (is_aimed(button, view))
		controls->fire_time =
			now +
			(button == BUTTON_SHOOT || button == BUTTON_THROUGH ? SHOT_WIND_UP : PASS_WIND_UP);
	else if (controls->taps.tap == TAP_AGAIN)
		controls->fire_time = now + TAPS_REPEAT_GAP; /* a slide cannot be taken back */
	else
		fire(controls);
}

/* A key held alone goes its own way; held over another, it keeps the diagonal. */
static void take_back_tap(struct controls *controls, enum control control)
{
	if (control == CONTROL_SPRINT)
		controls->pad.sprint = controls->before_tap.sprint;
	if (!steers(control) && controls->before_tap.aiming == BUTTON_NONE)
		controls->pad.aiming = BUTTON_NONE;
	if (!steers(control))
		controls->pad.move = controls->before_tap.move;
	else if (controls->taps.over_another)
		steer(controls, controls->before_tap.heading);
}

static void tap_sprint(struct controls *controls, const struct seat_view *view, double now)
{
	controls->pad.sprint = !controls->pad.sprint;
	note_first_key(controls, CONTROL_SPRINT, view, now);
}

static void read_tap(struct controls *controls, enum control control, const struct seat_view *view,
                     double now)
{
	const struct vec2 chord = taps_chord(&controls->taps, now);
	const enum tap tap = taps_read(&controls->taps, control, now);
	const enum move move = second_key(controls, control, view, now);

	if (tap == TAP_REPEAT)
		return;
	controls->changed = true;
	if (tap == TAP_MISREAD) {
		take_back_tap(controls, control);
		return;
	}
	controls->before_tap = controls->pad;
	controls->pad.sprint |= move == MOVE_KNOCK_ON;
	if (steers(control))
		tap_direction(controls, taps_direction(control), chord, view, now);
	else if (move != MOVE_PLAIN) /* the same key again may yet turn out to be an auto-repeat */
		change_move(controls, move, now, tap == TAP_AGAIN ? TAPS_REPEAT_GAP : 0);
	else if (control == CONTROL_SPRINT)
		tap_sprint(controls, view, now);
	else if (controls->pad.steering == STEERING_POINTER && tap == TAP_FRESH)
		click(controls, control, view, now);
	else
		tap_button(controls, control, chord, view, now);
}

/* With releases */

static struct vec2 held_direction(unsigned held)
{
	struct vec2 sum = vec2(0, 0);

	for (enum control control = CONTROL_UP; steers(control); control++)
		if (held >> control & 1)
			sum = vec2_add(sum, taps_direction(control));
	return compass_snap(sum);
}

static void hold_direction(struct controls *controls, enum control control)
{
	struct pad *pad = &controls->pad;
	const struct vec2 way = taps_direction(control);

	if (pad->aiming == BUTTON_NONE || control == CONTROL_STOP) {
		pad->aiming = BUTTON_NONE;
		pad->steered = true;
	} else if (pad->aiming == BUTTON_SHOOT) {
		pad->aim = vec2(way.x != 0 ? way.x : pad->aim.x, way.y != 0 ? pad->heading.y : pad->aim.y);
		pad->aimed = true;
	} else {
		pad->aim = pad->heading;
		pad->aimed = !compass_is_zero(pad->heading);
	}
}

static void hold_button(struct controls *controls, enum control control, const struct seat_view *view,
                        double now)
{
	const enum button button = button_of(control, view);
	const enum move move = second_key(controls, control, view, now);
	const struct vec2 heading = controls->pad.heading;
	const struct vec2 across = controls->end == 0 ? vec2(0, heading.y) : heading;

	if (move != MOVE_PLAIN) {
		change_move(controls, move, now, 0);
		return;
	}
	note_first_key(controls, control, view, now);
	if (control == CONTROL_SPRINT)
		return;
	if (!is_aimed(button, view) || controls->pad.steering == STEERING_POINTER)
		fire_at_once(controls, button);
	else /* running at goal does not ask for a high shot */
		start_aiming(controls, button, button == BUTTON_SHOOT ? across : heading);
}

static void read_hold(struct controls *controls, enum control control, bool pressed,
                      const struct seat_view *view, double now)
{
	struct pad *pad = &controls->pad;

	controls->held = pressed ? controls->held | 1U << control : controls->held & ~(1U << control);
	controls->changed = true;
	controls->fire_time = 0;
	pad->heading = held_direction(controls->held);
	pad->sprint = controls->held >> CONTROL_SPRINT & 1;
	if (pressed && steers(control))
		hold_direction(controls, control);
	else if (pressed)
		hold_button(controls, control, view, now);
	else if (pad->aiming != BUTTON_NONE && control == controls->first)
		fire(controls);
}

/* A press of a held key is a repeat. A repeat counts when a pause has let go of an arrow that is still down.
 */
static bool is_news(const struct controls *controls, enum control control, enum stroke stroke)
{
	const bool held = controls->held >> control & 1;

	return stroke == STROKE_RELEASE || (!held && (stroke == STROKE_PRESS || steers(control)));
}

static bool is_sign(int key)
{
	return key_is_text(key) && key != ' ' && (key < 'a' || key > 'z');
}

/* A sign that needs Shift, as the digits do on AZERTY, is let go under its key's unshifted name. */
static enum control control_of(struct controls *controls, const struct input *input)
{
	/* With Shift the key under `?` could be a bound one. */
	const enum control control =
		input->key == '?' ? CONTROL_NONE : bindings_control(&controls->bindings, input->plain_key);

	if (!is_sign(input->plain_key))
		return control;
	if (input->stroke != STROKE_RELEASE && control != CONTROL_NONE)
		controls->last_sign = control;
	return input->stroke == STROKE_RELEASE && control == CONTROL_NONE ? controls->last_sign : control;
}

static bool aims_piece(struct controls *controls, enum control control, const struct seat_view *view,
                       double now)
{
	const bool taken = piece_keys_read(&controls->piece, control, view, now, &controls->pad);

	controls->changed |= taken;
	return taken;
}

static bool read_key(struct controls *controls, const struct input *input, const struct seat_view *view,
                     double now)
{
	const enum control control = control_of(controls, input);

	if (control == CONTROL_NONE)
		return false;
	controls->releases = input->releases;
	if (controls->pad.steering != STEERING_POINTER || steers(control))
		controls->pad.steering = key_steering(controls);
	if (input->stroke != STROKE_RELEASE && aims_piece(controls, control, view, now))
		return true;
	if (key_steering(controls) == STEERING_TAPS) {
		if (input->stroke != STROKE_RELEASE)
			read_tap(controls, control, view, now);
	} else if (is_news(controls, control, input->stroke)) {
		read_hold(controls, control, input->stroke != STROKE_RELEASE, view, now);
	}
	return true;
}

/* The mouse */

/* With the ball, up is a through ball and down one over the top. A wheel seldom stops at one notch. */
static void turn_wheel(struct controls *controls, bool down, const struct seat_view *view, double now)
{
	if (controls->first_button == BUTTON_THROUGH && now - controls->first_time < WHEEL_SPIN)
		return;
	click(controls, CONTROL_SWITCH, view, now);
	if (down && controls->pad.fired == BUTTON_THROUGH)
		controls->pad.move = MOVE_OVER_THE_TOP;
}

static bool read_mouse(struct controls *controls, const struct input *input, const struct seat_view *view,
                       double now)
{
	static const enum control clicks[] = {
		[MOUSE_LEFT] = CONTROL_PASS, [MOUSE_MIDDLE] = CONTROL_CROSS, [MOUSE_RIGHT] = CONTROL_SHOOT};
	const bool pointing = controls->pad.steering == STEERING_POINTER;
	const bool takes_up = input->mouse == MOUSE_LEFT ||
	                      (input->mouse == MOUSE_MOVE && controls->scheme == SCHEME_MOUSE);

	if (controls->scheme == SCHEME_PRESSES || input->stroke == STROKE_RELEASE || !(pointing || takes_up))
		return false;
	if (pointing && input->mouse != MOUSE_MOVE) {
		const bool wheel = input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN;

		if (aims_piece(controls, wheel ? CONTROL_SWITCH : clicks[input->mouse], view, now))
			return true;
		if (wheel)
			turn_wheel(controls, input->mouse == MOUSE_WHEEL_DOWN, view, now);
		else
			click(controls, clicks[input->mouse], view, now);
		return true;
	}
	if (!pointing)
		controls_let_go(controls);
	controls->pad.steering = STEERING_POINTER;
	controls->pad.steered = controls->changed = true;
	return true;
}

void controls_point(struct controls *controls, struct vec2 point)
{
	if (vec2_distance(point, controls->pad.point) < POINTER_STEP)
		return;
	controls->pad.point = point;
	controls->changed |= controls->pad.steering == STEERING_POINTER;
}

bool controls_use_pointer(const struct controls *controls)
{
	return controls->pad.steering == STEERING_POINTER || controls->scheme == SCHEME_MOUSE;
}

enum releases controls_releases(const struct controls *controls)
{
	if (controls->scheme == SCHEME_PRESSES)
		return RELEASES_NONE;
	return bindings_control(&controls->bindings, KEYCODE_TAB) != CONTROL_NONE ||
	                       bindings_control(&controls->bindings, KEYCODE_BACKSPACE) != CONTROL_NONE
	               ? RELEASES_ALL
	               : RELEASES_MOST;
}

bool controls_input(struct controls *controls, const struct input *input, const struct seat_view *view,
                    double now)
{
	if (input->kind == INPUT_FOCUS_OUT)
		controls_let_go(controls); /* some terminals send no release then */
	if (input->kind == INPUT_MOUSE)
		return read_mouse(controls, input, view, now);
	return input->kind == INPUT_KEY && read_key(controls, input, view, now);
}

double controls_due(const struct controls *controls)
{
	return controls->pad.aiming == BUTTON_NONE ? 0 : controls->fire_time;
}

bool controls_pad(struct controls *controls, double now, struct pad *pad)
{
	if (controls_due(controls) != 0 && now >= controls->fire_time)
		fire(controls);
	if (!controls->changed)
		return false;
	*pad = controls->pad;
	pad->heading = turned(pad->heading, controls->end);
	pad->aim = turned(pad->aim, controls->end);
	pad->piece.steps = turned(pad->piece.steps, controls->end);
	controls->pad.piece = (struct piece_presses){0};
	controls->pad.fired = BUTTON_NONE;
	controls->pad.steered = controls->changed = false;
	return true;
}

void controls_let_go(struct controls *controls)
{
	controls->pad = (struct pad){.steering = controls->pad.steering,
	                             .point = controls->pad.point,
	                             .keeps_player = controls->pad.keeps_player};
	controls->first = CONTROL_NONE;
	controls->held = 0;
	controls->changed = true;
}
