/* What a pad asks of its seat. */
#include "engine/control/seat_dribble.h"
#include "engine/control/seat_errand.h"
#include "engine/control/seat_kick.h"
#include "engine/control/seat_switch.h"
#include "engine/laws/bench.h"
#include "engine/physics/kick.h"
#include "model/compass.h"

#define SLIDE_RUN_UP 0.3f /* seconds, at most, between the key and the slide */

static struct vec2 on_screen(struct vec2 point)
{
	return isfinite(point.x) && isfinite(point.y) ? pitch_clamp(point, -BOX_DEPTH) : vec2(0, 0);
}

static enum button known(enum button button)
{
	return (unsigned)button < BUTTONS ? button : BUTTON_NONE;
}

static bool suits(enum move move, enum button button)
{
	static const enum button buttons[MOVES] = {[MOVE_ONE_TWO] = BUTTON_PASS,
	                                           [MOVE_LOW_CROSS] = BUTTON_CROSS,
	                                           [MOVE_OVER_THE_TOP] = BUTTON_THROUGH,
	                                           [MOVE_DRIVEN] = BUTTON_SHOOT,
	                                           [MOVE_PLACED] = BUTTON_SHOOT,
	                                           [MOVE_CHIP] = BUTTON_SHOOT,
	                                           [MOVE_KNOCK_ON] = BUTTON_TRICK,
	                                           [MOVE_PRESS] = BUTTON_TRICK,
	                                           [MOVE_RUSH] = BUTTON_TRICK};

	return (unsigned)move < MOVES && buttons[move] == button;
}

/* A pad may have come over a socket. */
static struct pad tamed(const struct pad *given)
{
	struct pad pad = *given;

	pad.steering = (unsigned)pad.steering < STEERINGS ? pad.steering : STEERING_TAPS;
	pad.heading = compass_snap(pad.heading);
	pad.aim = compass_snap(pad.aim);
	pad.point = on_screen(pad.point);
	pad.aiming = known(pad.aiming);
	pad.fired = known(pad.fired);
	if (!suits(pad.move, pad.fired != BUTTON_NONE ? pad.fired : pad.aiming))
		pad.move = MOVE_PLAIN;
	return pad;
}

static void steer(struct seat *seat, const struct match *match)
{
	const bool stops = seat->pad.steering != STEERING_POINTER && compass_is_zero(seat->pad.heading);
	const bool switched_unseen = seat_within(match, seat->body_since, SEAT_STALE) &&
	                             !seat_within(match, seat->rota.tick, SEAT_STALE);

	if (stops)
		seat->kick = (struct wish){.button = BUTTON_NONE};
	else if (seat->mode == SEAT_IN_GOAL && seat->pad.steering != STEERING_POINTER &&
	         seat->pad.heading.y == 0)
		return; /* a keeper dives only sideways */
	if (seat->mode == SEAT_WAITING ||
	    (switched_unseen && (seat->mode == SEAT_DEFENDING || seat->mode == SEAT_LOOSE_BALL)))
		return;
	seat->heading = vec2_unit(seat->pad.heading);
	seat->steered_tick = match->tick;
	seat->assisted = seat->chasing = seat->jockeying = false;
	seat->feint.side = 0;
	seat->receiver = seat->kick.button == BUTTON_NONE ? NOBODY : seat->receiver;
}

static void defend(struct seat *seat, const struct match *match, enum button button)
{
	/* A shot that comes just after the ball was lost must not become a foul. */
	const bool meant_as_kick =
		seat_may_kick(seat->mode_before) && seat_within(match, seat->mode_since, SEAT_STALE);

	if (button == BUTTON_SHOOT && !meant_as_kick)
		seat->slide_due = match->tick + ticks(SLIDE_RUN_UP);
	seat->chasing = !seat->slide_due;
	seat->jockeying = false;
	seat->assisted = true;
}

/* A second key came for a kick that has gone. Only the run of a one-two can still be added. */
static bool comes_too_late(const struct seat *seat, const struct match *match)
{
	return seat->pad.move != MOVE_PLAIN && seat->pad.move != MOVE_KNOCK_ON &&
	       seat->kick.move != seat->pad.move && seat->kick.button == BUTTON_NONE &&
	       side_of(match->touch.body) == seat->side && match->touch.action.act != ACT_NONE &&
	       seat_within(match, match->touch.tick, 2 * SEAT_STALE);
}

static void wish(struct seat *seat, struct ai *ai, struct match *match, enum button button)
{
	const struct pad *pad = &seat->pad;
	const struct wish before = seat->kick;
	const bool plain_pass = button == BUTTON_PASS && !pad->aimed && pad->steering != STEERING_POINTER;
	const bool same = before.button == button &&
	                  (before.move == pad->move || pad->move == MOVE_ONE_TWO) &&
	                  before.aimed == pad->aimed && vec2_distance(before.aim, pad->aim) == 0 &&
	                  pad->steering != STEERING_POINTER;

	/* Nor may a late chase give away the ball that was just won. */
	if (seat->mode_before == SEAT_DEFENDING && seat_within(match, seat->mode_since, SEAT_STALE))
		return;
	if (button == BUTTON_THROUGH && seat_within(match, seat->won_tick, 2 * SEAT_STALE))
		return; /* that was meant as a switch */
	if (before.fired && pad->move != MOVE_PLAIN && pad->fired == BUTTON_NONE)
		return; /* the second key is not certain yet */
	if (comes_too_late(seat, match)) {
		if (pad->move == MOVE_ONE_TWO && pad->fired == button)
			seat_errand_one_two(seat, match);
		return;
	}
	if (seat->mode == SEAT_CARRYING && pad->move != before.move && pad->move > MOVE_ONE_TWO)
		kick_abandon(match);
	seat->kick = (struct wish){button,   pad->move,  pad->fired == button, pad->aimed,
	                           pad->aim, pad->point, match->tick};
	if (!same && !(plain_pass && before.button == BUTTON_NONE))
		seat->receiver = seat_kick_receiver(seat, ai, match);
}

static void trick(struct seat *seat, const struct seat *partner, struct ai *ai, struct match *match)
{
	const enum move move = seat->pad.move;
	const bool has_ball = seat->mode == SEAT_CARRYING || seat->expected;

	if (move == MOVE_KNOCK_ON) {
		if (has_ball)
			wish(seat, ai, match, BUTTON_TRICK);
	} else if (seat->mode == SEAT_CARRYING) {
		if (move == MOVE_PLAIN)
			seat_dribble_feint(seat, match);
	} else if (move != MOVE_PLAIN) {
		seat_errand_send(seat, partner, match, move);
	} else if (!has_ball && (seat->mode == SEAT_DEFENDING || seat->mode == SEAT_LOOSE_BALL)) {
		seat->jockeying = seat->assisted = true;
		seat->chasing = false;
		seat->slide_due = 0;
	}
}

/* Up a level, and from the boldest round to the most careful. */
static void step_mentality(struct seat *seat, struct match *match)
{
	struct team_command order = {TEAM_TACTICS, .tactics = match->situation.sheets[seat->side].tactics};
	int *level = &order.tactics.level[TACTIC_MENTALITY];

	*level = *level == TACTIC_EXTREME ? -TACTIC_EXTREME : *level + 1;
	bench_order(match, seat->side, &order);
	seat->stepped_tick = match->tick;
}

void seat_pad(struct seat seats[SEATS], int index, const struct pad *pad, struct ai *ai, struct match *match)
{
	struct seat *seat = &seats[index];

	seat->pad = tamed(pad);
	const enum button fired = seat->pad.fired, button = fired != BUTTON_NONE ? fired : seat->pad.aiming;

	if (fired != BUTTON_MENTALITY &&
	    (seat->body == NOBODY || seat_piece_pad(seat, seat_partner(seats, index), match)))
		return;
	if (seat->pad.steered)
		steer(seat, match);
	if (fired == BUTTON_SWITCH)
		seat_control(seat, match, seat_switch_next(seat, seat_partner(seats, index), ai, match));
	else if (fired == BUTTON_MENTALITY)
		step_mentality(seat, match);
	else if (fired == BUTTON_TRICK)
		trick(seat, seat_partner(seats, index), ai, match);
	else if (fired != BUTTON_NONE && seat->mode == SEAT_DEFENDING)
		defend(seat, match, fired);
	else if (button_kicks(button) && seat_may_kick(seat->mode))
		wish(seat, ai, match, button);
	else if (!seat->kick.fired)
		seat->kick.button = BUTTON_NONE;
}
