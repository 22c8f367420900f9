#include "engine/ai/ball/plan.h"

#include "engine/ai/odds.h"
#include "engine/physics/body.h"
#include "engine/physics/keeper.h"
#include "engine/physics/kick.h"

#define LEAD_SHARE 0.75f /* of the receiver's present run, since a player checks it for the ball */
#define CROSS_HEIGHT 1.7f
#define CROSS_CURL 3.0f /* rev/s */
#define FREE_KICK_CURL 5.0f
#define ARRIVAL_PER_METRE 0.12f
#define PLACED_PACE 22.0f /* m/s at most: the side of the foot gives spin in place of pace */
#define FIRM_PACE 25.0f
#define PENALTY_PACE 26.0f
#define FREE_KICK_PACE 20.0f /* and more with distance */

#define FIRMEST_ARRIVAL 11.0f  /* m/s */
#define BACK_PASS_ARRIVAL 6.5f /* so that one which gets past the keeper can be fetched */

/* Firm enough to get there, soft enough to take. */
static float arrival_pace(const struct match *match, float distance)
{
	return lesser(match->tuning->softest_arrival + ARRIVAL_PER_METRE * distance, FIRMEST_ARRIVAL);
}

struct ball_action plan_ground_ball(const struct match *match, struct vec2 from, struct vec2 to, int receiver)
{
	return (struct ball_action){
		.act = ACT_PASS,
		.target = vec3_above(to, BALL_RADIUS),
		.pace = receiver != NOBODY && body_is_keeper(receiver)
	                        ? BACK_PASS_ARRIVAL
	                        : arrival_pace(match, vec2_distance(from, to)),
		.receiver = receiver,
	};
}

#define HIGH_BALL_HEIGHT 0.7f                             /* metres on arrival */
#define CROSS_LOFT 0.36f                                  /* rise over run */
static const struct span high_ball_loft = {0.62f, 0.46f}; /* of a chip and of a long ball */
static const struct span chip_to_long_ball = {12, 35};    /* metres */

struct ball_action plan_high_ball(const struct match *match, int side, struct vec2 from, struct vec2 to,
                                  int receiver)
{
	const float direction = match_direction(match, side);
	const bool cross = pitch_is_cross(from, to, direction);

	return (struct ball_action){
		.act = cross ? ACT_CROSS : ACT_PASS,
		.target = vec3_above(to, cross ? CROSS_HEIGHT : HIGH_BALL_HEIGHT),
		.loft = cross ? CROSS_LOFT
	                      : lerp_over(high_ball_loft,
	                                  ramp_over(vec2_distance(from, to), chip_to_long_ball)),
		/* The natural foot swings a cross away from the keeper. */
		.curl = cross ? -CROSS_CURL * direction * sign_of(from.y) : 0,
		.receiver = receiver,
	};
}

static struct vec2 led(const struct match *match, int receiver, float seconds)
{
	const struct vec2 at = body_position(match, receiver);
	const struct vec2 goes_to = body_destination(match, receiver);
	const struct vec2 run = vec2_scale(body_velocity(match, receiver), LEAD_SHARE * seconds);

	return pitch_clamp(vec2_add(at, vec2_limit(run, vec2_distance(at, goes_to))), 1);
}

struct ball_action plan_ground_pass(const struct match *match, struct vec2 from, int receiver)
{
	const float distance = vec2_distance(from, body_position(match, receiver));

	return plan_ground_ball(
		match, from,
		led(match, receiver, ground_seconds(match, distance, arrival_pace(match, distance))),
		receiver);
}

struct ball_action plan_high_pass(const struct match *match, struct vec2 from, int receiver)
{
	const float distance = vec2_distance(from, body_position(match, receiver));

	return plan_high_ball(match, side_of(receiver), from, led(match, receiver, flight_seconds(distance)),
	                      receiver);
}

#define LOW_CROSS_PACE 13.5f /* m/s on arrival: the most that a passer's swing gives */

struct ball_action plan_low_cross(const struct match *match, struct vec2 from, int receiver)
{
	const float distance = vec2_distance(from, body_position(match, receiver));
	const struct vec2 to = led(match, receiver, ground_seconds(match, distance, LOW_CROSS_PACE));
	struct ball_action action = plan_ground_ball(match, from, to, receiver);

	action.act =
		pitch_is_cross(from, to, match_direction(match, side_of(receiver))) ? ACT_CROSS : ACT_PASS;
	action.pace = LOW_CROSS_PACE;
	return action;
}

#define THROUGH_MARGIN 3.0f /* metres inside the lines */

/* Where one who runs that `way` at `speed` will be when the ball gets to him. */
static struct vec2 ahead_of_runner(const struct match *match, struct vec2 from, int receiver, struct vec2 way,
                                   float speed, bool lofted)
{
	const struct vec2 at = body_position(match, receiver);
	struct vec2 to = at;

	for (int guess = 0; guess < 2; guess++) {
		const float distance = vec2_distance(from, to);
		const float seconds =
			lofted ? flight_seconds(distance)
			       : ground_seconds(match, distance, match->tuning->through_ball_pace);

		to = pitch_clamp(vec2_step(at, way, speed * seconds), THROUGH_MARGIN);
	}
	return to;
}

#define STANDING_START 0.6f /* share of a runner's ground that one who has yet to set off covers */
#define RUN_INWARD 0.6f     /* share of the way to the middle that a run for goal makes */
static const struct span setting_off = {0, 5}; /* m/s upfield */

struct ball_action plan_through_ball(const struct match *match, struct vec2 from, int receiver, bool lofted)
{
	const float end = match_direction(match, side_of(receiver));
	const struct vec2 at = body_position(match, receiver), run = body_velocity(match, receiver);
	const struct vec2 upfield = vec2_toward(at, vec2(end * PITCH_HALF_LENGTH, at.y * (1 - RUN_INWARD)));
	const float running = ramp_over(run.x * end, setting_off);
	const float speed = match->tuning->through_lead * body_top_speed(match, receiver) *
	                    lerp(STANDING_START, 1, running);
	const struct vec2 to = ahead_of_runner(
		match, from, receiver, vec2_unit(vec2_lerp(upfield, vec2_unit(run), running)), speed, lofted);
	struct ball_action action = lofted ? plan_high_ball(match, side_of(receiver), from, to, receiver)
	                                   : plan_ground_ball(match, from, to, receiver);

	action.pace = match->tuning->through_ball_pace;
	return action;
}

#define KNOCK_LENGTH 8.0f                           /* metres */
#define KNOCK_BERTH 2.2f                            /* metres by which it misses an opponent */
#define KNOCK_WIDEST 0.7f                           /* sideways, for each metre ahead */
static const struct span knock_pace = {3.5f, 6.5f}; /* m/s at its length, from standing and at a sprint */

struct ball_action plan_knock_on(const struct match *match, struct vec2 way)
{
	const struct vec2 from = match_ball(match), middle = vec2_step(from, way, KNOCK_LENGTH / 2);
	const int rival = bodies_nearest(match, from,
	                                 bodies_near(match, middle, KNOCK_LENGTH / 2) &
	                                         ~side_bits(side_of(match->owner)));
	struct ball_action action;

	if (rival != NOBODY) {
		const struct vec2 gap = vec2_sub(body_position(match, rival), from);
		const float aside = vec2_cross(way, gap);
		const float slant = greater(KNOCK_BERTH - fabsf(aside), 0) / greater(vec2_dot(way, gap), 1);

		way = vec2_unit(
			vec2_step(way, vec2_perp(way), -sign_of(aside) * lesser(slant, KNOCK_WIDEST)));
	}
	action = plan_ground_ball(
		match, from, pitch_clamp(vec2_step(from, way, KNOCK_LENGTH), THROUGH_MARGIN), match->owner);
	action.pace = lerp_over(knock_pace, ramp(vec2_dot(body_velocity(match, match->owner), way), 0,
	                                         body_top_speed(match, match->owner)));
	return action;
}

#define FAR_POST_FROM 5.0f                              /* metres from the middle */
static const struct span aiming_finer = {13.5f, 17.5f}; /* metres from goal */
static const struct span shot_height = {0.6f, 1.3f};    /* metres, from near and far */
static const struct span aiming_higher = {10, 26};      /* metres from goal */

struct vec3 plan_shot_target(const struct match *match, int shooter, struct vec2 from)
{
	const float far_post_bias = 0.2f; /* metres */
	const struct vec2 goal = pitch_goal(match_direction(match, side_of(shooter)));
	const struct vec2 way = vec2_toward(from, goal);
	const struct vec2 keeper = body_position(match, body_at(other_side(side_of(shooter)), KEEPER_SLOT));
	const float keeper_across = vec2_cross(way, vec2_sub(keeper, from)) * sign_of(goal.x);
	const float post = -sign_of(keeper_across + far_post_bias * clamp(from.y / FAR_POST_FROM, -1, 1));

	return vec3(goal.x,
	            post * (GOAL_HALF_WIDTH - lerp(match->tuning->inside_post,
	                                           match->tuning->inside_post_from_range,
	                                           ramp_over(vec2_distance(from, goal), aiming_finer))),
	            lerp_over(shot_height, ramp_over(vec2_distance(from, goal), aiming_higher)));
}

#define FREE_KICK_PACE_PER_METRE 0.3f                    /* m/s */
#define SHOT_CURL 2.5f                                   /* rev/s */
static const struct span shot_power = {0.85f, 1.05f};    /* factor, with no shooting and with full */
static const struct span placed_to_firm = {8.0f, 19.0f}; /* metres */
static const struct span room_to_bend = {12, 25};        /* metres */

struct ball_action plan_shot(const struct match *match, int shooter, struct vec2 from, struct vec3 target)
{
	const float distance = vec2_distance(from, vec3_ground(target));
	const bool free_kick = match_ready_for(match) == RESTART_FREE_KICK;
	const float power = lerp_over(shot_power, body_skill(match, shooter, ATTRIBUTE_SHOOTING));
	/* It starts outside the post and bends in. */
	const float bend = -sign_of(target.x) * sign_of(target.y);

	return (struct ball_action){
		.act = ACT_SHOT,
		.target = target,
		.pace = free_kick ? FREE_KICK_PACE + FREE_KICK_PACE_PER_METRE * distance
	                          : power * (match->phase == PHASE_READY
	                                             ? PENALTY_PACE
	                                             : lerp(PLACED_PACE, FIRM_PACE,
	                                                    ramp_over(distance, placed_to_firm))),
		.curl = bend * (free_kick ? FREE_KICK_CURL : SHOT_CURL * ramp_over(distance, room_to_bend)),
		.receiver = NOBODY,
	};
}

#define DRIVEN_MARGIN 2.3f /* metres inside the post, in a full match */
#define PLACED_MARGIN 1.7f

/* A shot that is picked out goes nearer to the post, the surer it is. */
static struct vec3 into_the_corner(const struct match *match, struct vec3 target, float margin)
{
	if (target.y != 0)
		target.y = sign_of(target.y) *
		           greater(fabsf(target.y), GOAL_HALF_WIDTH - margin * kick_shot_ease(match));
	return target;
}

struct ball_action plan_driven_shot(const struct match *match, int shooter, struct vec2 from,
                                    struct vec3 target)
{
	struct ball_action action =
		plan_shot(match, shooter, from, into_the_corner(match, target, DRIVEN_MARGIN));

	action.pace = FASTEST_KICK;
	action.curl = 0;
	return action;
}

#define PLACED_CURL 9.0f /* rev/s */

struct ball_action plan_placed_shot(const struct match *match, int shooter, struct vec2 from,
                                    struct vec3 target)
{
	struct ball_action action =
		plan_shot(match, shooter, from, into_the_corner(match, target, PLACED_MARGIN));

	action.pace = lesser(action.pace, PLACED_PACE);
	action.curl = -sign_of(target.x) * sign_of(target.y) * PLACED_CURL;
	return action;
}

#define CHIP_CLEARANCE 0.5f                        /* metres above the keeper's jump */
#define CHIP_HEIGHT 1.2f                           /* metres at the line */
#define CHIP_WIDTH 0.5f                            /* share of a shot's way to the post */
static const struct span chip_loft = {0.4f, 0.9f}; /* rise over run, at least and at most */

struct ball_action plan_chip(const struct match *match, int shooter, struct vec2 from, struct vec3 target)
{
	const struct vec2 to = vec2(target.x, CHIP_WIDTH * target.y);
	const struct vec2 keeper = body_position(match, body_at(other_side(side_of(shooter)), KEEPER_SLOT));
	const float distance = greater(vec2_distance(from, to), 1);
	const float share =
		clamp(vec2_dot(vec2_sub(keeper, from), vec2_toward(from, to)) / distance, 0.1f, 0.6f);
	/* The parabola through the line, and through a point above the keeper. */
	const float loft = clamp((KEEPER_JUMP_HEIGHT + CHIP_CLEARANCE - CHIP_HEIGHT * square(share)) /
	                                 (distance * share * (1 - share)),
	                         chip_loft.from, chip_loft.to);

	return (struct ball_action){
		.act = ACT_SHOT,
		.target = vec3_above(to, CHIP_HEIGHT),
		.pace = sqrtf(GRAVITY * distance * (1 + square(loft)) / (2 * loft)), /* about what it takes */
		.loft = loft,
		.receiver = NOBODY,
	};
}
