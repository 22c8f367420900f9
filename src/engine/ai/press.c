#include "engine/ai/press.h"

#include "engine/ai/pursuit.h"
#include "engine/physics/dribble.h"

#define PRESSER_STAYS 2.5f /* metres by which another must be nearer to take over */
#define GOAL_SIDE 3.0f     /* metres from the ball at which a presser is wanted */
#define RELIED_ON 5.0f     /* metres within which the ball is left to a team-mate who does not take orders */

static uint32_t able_slots(const struct view *view)
{
	return view->free & ~view_slots(view, view->match->posed);
}

static int pick_presser(const struct view *view)
{
	const struct vec2 goal_side =
		vec2_step(view->heading, vec2_toward(view->heading, OWN_GOAL), GOAL_SIDE);
	const int pressing = view->team->presser;
	const uint32_t astray =
		view->ai->manned & ~bodies_near(view->match, view_turn(view, goal_side), RELIED_ON);
	const uint32_t able = able_slots(view) & ~view_slots(view, astray);
	const int nearest = eleven_nearest(&view->ours, goal_side, able);

	if (pressing != NOBODY && able >> pressing & 1 &&
	    vec2_distance(eleven_at(&view->ours, pressing), goal_side) <
	            vec2_distance(eleven_at(&view->ours, nearest), goal_side) + PRESSER_STAYS)
		return pressing;
	return nearest;
}

#define PRESS_FADES 45.0f             /* metres beyond where it is full */
#define COUNTER_PRESS 3.0f            /* seconds after losing the ball */
#define COUNTER_PRESS_PER_TACTIC 2.0f /* more at the extreme */

/* 1 where the team presses hard, 0 where it lets the others play. */
static float intensity(const struct view *view)
{
	const float pressing = view_tactic(view, TACTIC_PRESSING);
	const bool just_lost = match_seconds_since(view->match, view->ai->won_tick) <
	                       COUNTER_PRESS + COUNTER_PRESS_PER_TACTIC * pressing;

	if (view->match->carry.in_hands)
		return 0;
	return just_lost ? 1
	                 : ramp(view->focus.x - view->tuning->press_per_tactic * pressing -
	                                view->tuning->press_full,
	                        PRESS_FADES, 0);
}

#define KEEPER_GAP 6.0f                             /* metres more for a keeper who holds the ball */
static const struct span shooting_range = {32, 18}; /* metres from goal */

static float containing_gap(const struct view *view, float hard)
{
	const struct tuning *tuning = view->tuning;

	return lerp(lerp(tuning->stand_off_gap, tuning->contain_gap, hard), tuning->last_ditch_gap,
	            ramp_over(vec2_distance(view->focus, OWN_GOAL), shooting_range)) /
	               view->team->level.pressing +
	       (view->match->carry.in_hands ? KEEPER_GAP : 0);
}

static float closing_pace(const struct view *view, float hard)
{
	return lerp(PACE_JOG, view->tuning->press_pace, hard) * view->team->level.pressing;
}

#define SLIDE_LEAD 0.35f  /* seconds that the boot takes to get there */
#define SLIDE_RANGE 2.9f  /* metres to where the ball will be */
#define SLIDE_BEHIND 0.2f /* metres behind the carrier from which the ball cannot be had cleanly */

/* A last resort, at a runner who is getting away from one who is still level. */
static void consider_sliding(struct view *view, int slot, float seconds)
{
	const struct match *match = view->match;
	const struct vec2 at = body_position(match, view_body(view, slot)),
			  run = body_velocity(match, match->owner);
	const struct vec2 ball_soon =
		vec2_step(match_ball(match), vec3_ground(match->ball.velocity), SLIDE_LEAD);

	if (seconds > 2 * SLIDE_LEAD && vec2_length(run) > PACE_RUN &&
	    vec2_distance(at, ball_soon) < SLIDE_RANGE &&
	    vec2_dot(vec2_sub(at, body_position(match, match->owner)), vec2_unit(run)) > -SLIDE_BEHIND &&
	    !pitch_in_box(view->ball, -1) && !body_condition(match, view_body(view, slot))->booked &&
	    rng_chance(&view->ai->rng, view->tuning->slide_chance * view->team->level.tackling))
		view_intend(view, slot,
		            &(struct ball_action){ACT_SLIDE, vec3_above(ball_soon, 0), .receiver = NOBODY});
}

#define CHASING_BACK 1.0f /* seconds from the ball */

static void go_in(struct view *view, int slot, float seconds)
{
	view_command(view, slot, seconds > CHASING_BACK ? DUTY_CUT_OFF : DUTY_PRESS,
	             pursuit_tackle(view->match, view_body(view, slot), seconds));
	consider_sliding(view, slot, seconds);
}

static const struct span holding_on = {1.2f, 5};    /* seconds that the carrier has had the ball */
static const struct span under_way = {0.8f, 1.6f};  /* likewise */
static const struct span running_at_us = {1.5f, 4}; /* m/s toward goal */

float press_breaking_through(const struct view *view)
{
	const struct match *match = view->match;
	const struct vec2 run = view_turn(view, body_velocity(match, match->owner));

	return ramp_over(vec2_dot(run, vec2_toward(view->ball, OWN_GOAL)), running_at_us) *
	       ramp_over(match_seconds_since(match, match->carry.since), under_way);
}

#define RUNNER_DRAWS 2.5f /* times as fast again */

/* From 0 to 1: one who keeps the ball, or runs with it, draws players in and so frees others. */
static float draw_of_carrier(const struct view *view)
{
	return ramp_over(match_seconds_since(view->match, view->match->carry.since) *
	                         (1 + RUNNER_DRAWS * press_breaking_through(view)),
	                 holding_on);
}

static const struct span off_the_wing = {17, 11}; /* metres from the middle */

/*
 * A factor on how far from the ball a defender will go for it. Even a slack side does not let a runner by, or
 * pass up a carrier who is penned on the wing.
 */
static float bite(const struct view *view)
{
	const float patience = view->tuning->short_match_patience * view_slack(view) *
	                       ramp_over(fabsf(view->ball.y), off_the_wing);

	return view->team->level.tackling * (1 - patience * (1 - press_breaking_through(view)));
}

static const struct span being_passed = {0.5f, -0.2f}; /* the cosine at the ball, between player and goal */

#define CLOSING_IN 0.85f /* share of the gap that goes against one who keeps the ball */

/* One who is goal-side waits until the ball can be had before the carrier can move it. */
static void face_carrier(struct view *view, int slot, float seconds, float hard)
{
	const struct match *match = view->match;
	const float beaten = ramp_over(vec2_dot(vec2_toward(view->ball, eleven_at(&view->ours, slot)),
	                                        vec2_toward(view->ball, OWN_GOAL)),
	                               being_passed);
	const float moment =
		(view->tuning->tackle_moment + view->tuning->moment_from_dwelling * draw_of_carrier(view) +
	         dribble_committed(match)) *
			bite(view) +
		beaten;

	if (seconds < moment && !match->carry.in_hands)
		go_in(view, slot, seconds);
	else
		view_command(view, slot, DUTY_PRESS,
		             pursuit_contain(match, view_body(view, slot),
		                             containing_gap(view, hard) *
		                                     (1 - (match->carry.in_hands ? 0 : CLOSING_IN) *
		                                                  draw_of_carrier(view)),
		                             lerp(closing_pace(view, hard), PACE_SPRINT, beaten)));
}

enum { HELPERS_MOST = 2 };

/* Team-mates who can cut across the run double up, and those whom it has passed chase back. */
static void double_up(struct view *view, const union per_body *seconds)
{
	const float within = view->tuning->doubling_within * draw_of_carrier(view) * bite(view);

	for (int helper = 0; helper < HELPERS_MOST; helper++) {
		float least = within / (float)(1 + helper);
		int soonest = NOBODY;

		for (uint32_t able = able_slots(view); able;) {
			const int slot = bits_take(&able);

			soonest = seconds->of[view_body(view, slot)] < least ? slot : soonest;
			least = lesser(seconds->of[view_body(view, slot)], least);
		}
		if (soonest == NOBODY)
			return;
		go_in(view, soonest, least);
	}
}

void press_assign(struct view *view)
{
	const int slot = view->team->presser = pick_presser(view);
	const float hard = intensity(view);

	if (slot == NOBODY)
		return;
	if (view->match->owner == NOBODY) {
		view_send(view, slot, DUTY_PRESS,
		          vec2_step(view->focus, vec2_toward(view->focus, OWN_GOAL),
		                    containing_gap(view, hard)),
		          closing_pace(view, hard));
		return;
	}
	pursuit_times(view->match, &view->to_carrier);
	face_carrier(view, slot, view->to_carrier.of[view_body(view, slot)], hard);
}

void press_support(struct view *view)
{
	if (view->team->presser != NOBODY && view->match->owner != NOBODY && !view->match->carry.in_hands)
		double_up(view, &view->to_carrier);
}
