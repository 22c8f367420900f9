#include "engine/physics/kick.h"

#include "engine/laws/referee.h"
#include "engine/laws/restart.h"
#include "engine/physics/aim.h"
#include "engine/physics/body.h"
#include "engine/physics/contact.h"
#include "engine/physics/possession.h"

#define WIND_UP 0.12f       /* seconds */
#define WIND_UP_LONG 0.10f  /* more for a shot or a high ball */
#define WIND_UP_TWIST 0.35f /* more to turn right round */
#define WIND_UP_SET_UP 0.1f /* more to put everything into it, or to open the body and bend it */

#define FASTEST_THROW 19.0f      /* m/s */
#define KEEPER_THROW_RANGE 32.0f /* metres; further is a punt */
#define LOFT_BACKSPIN 3.0f       /* rev/s: a foot that lifts the ball goes under it */
#define SHOT_TOP_SPIN 1.0f
#define FREE_KICK_TOP_SPIN 5.0f

/* Standard deviations for an average professional at ease: radians across and up, and share of speed. */
struct scatter {
	float across, up, speed;
};

static const struct scatter still_high_ball_scatter = {0.07f, 0.054f, 0.11f};
static const struct scatter free_kick_scatter = {0.055f, 0.06f, 0.05f};
static const struct scatter penalty_scatter = {0.068f, 0.05f, 0.04f};
static const struct scatter header_scatter = {0.27f, 0.1f, 0.1f};
static const struct scatter headed_shot_scatter = {0.235f, 0.135f, 0.1f};
static const struct scatter knock_on_scatter = {0.09f, 0, 0.14f};
static const struct scatter throw_scatter = {0.035f, 0.03f, 0.04f};

/* What a volley adds to those, as a share. */
#define ERROR_PER_METRE_HIGH 0.5f

#define WILDEST_ERROR 4.0f /* factor: even a slice goes roughly the way of the swing */

#define HARDEST_PASS 14.0f /* m/s on arrival; a harder ball along the ground takes a shot's swing */

static bool is_strike(const struct ball_action *action)
{
	return kick_is_drive(action) || (action->loft <= 0 && action->pace > HARDEST_PASS);
}

static const struct span all_out = {30, FASTEST_KICK}; /* m/s asked for */
static const struct span full_bend = {4, 7};           /* rev/s */

/* From 0 to 1: how far a drive is past what can be hit in the stride. */
static float setting_up(const struct ball_action *action)
{
	return kick_is_drive(action)
	               ? greater(ramp_over(action->pace, all_out), ramp_over(fabsf(action->curl), full_bend))
	               : 0;
}

static struct scatter scatter_of(const struct match *match, const struct ball_action *action, enum part part)
{
	if (part == PART_HANDS)
		return throw_scatter;
	if (part == PART_HEAD)
		return is_strike(action) ? headed_shot_scatter : header_scatter;
	if (is_strike(action) && match->phase == PHASE_READY)
		return match->situation.restart.kind == RESTART_PENALTY ? penalty_scatter : free_kick_scatter;
	if (is_strike(action))
		return (struct scatter){match->tuning->shot_scatter, match->tuning->shot_scatter, 0.06f};
	if (action->loft > 0)
		return match->phase == PHASE_READY
		               ? still_high_ball_scatter
		               : (struct scatter){match->tuning->high_ball_scatter, 0.03f, 0.12f};
	return (struct scatter){match->tuning->pass_scatter, 0, 0.08f};
}

static const struct span jog_to_sprint = {3, 8}; /* m/s */

static const struct span side_foot_to_laces = {21, FASTEST_KICK}; /* m/s */
static const struct span error_of_effort = {0.82f, 1.0f};         /* factor, likewise */

static float error_factor(const struct match *match, int body, enum part part, float awkwardness)
{
	const struct ball_action *action = &match->bodies[body].action;
	const bool shot = is_strike(action);
	const enum attribute attribute = part == PART_HEAD ? ATTRIBUTE_HEADING
	                                 : shot            ? ATTRIBUTE_SHOOTING
	                                                   : ATTRIBUTE_PASSING;
	const float strain =
		awkwardness +
		(shot ? match->tuning->shot_error_from_pressure : match->tuning->error_from_pressure) *
			body_pressure(match, body) +
		match->tuning->error_from_sprint * ramp_over(body_speed(match, body), jog_to_sprint) +
		match->tuning->error_from_fatigue * body_fatigue(match, body);
	const float eased = (shot || action->target.z > BALL_RADIUS) && kick_aims_at_goal(action) &&
	                                    match->phase == PHASE_PLAY
	                            ? kick_shot_ease(match)
	                            : 1;
	const float effort = kick_is_drive(action) && part == PART_FOOT && match->phase == PHASE_PLAY
	                             ? lerp_over(error_of_effort, ramp_over(action->pace, side_foot_to_laces))
	                             : 1;

	return body_clumsiness(match, body, attribute) * (1 + strain) * eased * effort;
}

#define SCUFFED 0.5f        /* the least share of the intended speed */
#define OVERHIT 1.3f        /* and the most */
#define CAUGHT_SWEETLY 2.0f /* m/s over the hardest intended kick */

static void spoil(struct match *match, struct scatter scatter, float factor)
{
	const float across = rng_normal(&match->rng) * scatter.across * factor;
	const float up = rng_normal(&match->rng) * scatter.up * factor;
	const float weight = clamp(1 + rng_normal(&match->rng) * scatter.speed * factor, SCUFFED, OVERHIT);
	struct ball *ball = &match->ball;
	const struct vec2 level = vec3_ground(ball->velocity);
	const float speed = lesser(vec3_length(ball->velocity) * weight, FASTEST_KICK + CAUGHT_SWEETLY);
	float rise = ball->velocity.z + up * vec2_length(level);

	if (ball->position.z <= BALL_RADIUS)
		rise = greater(rise, 0);
	ball->velocity =
		vec3_scale(vec3_unit(vec3_above(vec2_step(level, vec2_perp(level), across), rise)), speed);
}

#define SLOWEST_DRIVE 5.0f       /* m/s */
#define LOW_ENOUGH_TO_ROLL 0.45f /* metres */
#define CUSHIONED_PACE 6.0f      /* m/s of a pass played out of the air */
#define CUSHIONED_PER_METRE 0.5f /* m/s more */

/* Sets the ball going as it was meant to. */
static void strike(const struct match *match, struct ball *ball, const struct ball_action *action,
                   enum part part, float fastest)
{
	const bool footed = part == PART_FOOT;
	const float distance = vec2_distance(match_ball(match), vec3_ground(action->target));
	struct vec3 target = action->target;

	target.z = greater(target.z, BALL_RADIUS);
	if (kick_is_drive(action)) {
		const bool over_wall = match_ready_for(match) == RESTART_FREE_KICK;

		ball->curl = footed ? action->curl : 0;
		ball->top_spin = !footed ? 0 : over_wall ? FREE_KICK_TOP_SPIN : SHOT_TOP_SPIN;
		aim_drive(ball, target, clamp(action->pace, SLOWEST_DRIVE, fastest));
	} else if (action->loft > 0) {
		ball->curl = footed ? action->curl : 0;
		ball->top_spin = footed ? -LOFT_BACKSPIN : 0;
		aim_lob(ball, target, action->loft, fastest);
	} else if (footed && ball->position.z < LOW_ENOUGH_TO_ROLL) {
		aim_roll(ball, vec3_ground(target), action->pace, fastest);
	} else {
		aim_drive(ball, target,
		          clamp(CUSHIONED_PACE + CUSHIONED_PER_METRE * distance, SLOWEST_DRIVE, fastest));
	}
}

#define FOLLOW_THROUGH 0.3f /* seconds */

static void kick(struct match *match, int body, enum part part, float fastest, float awkwardness)
{
	const struct ball_action action = match->bodies[body].action;
	const bool miskicked =
		match->phase == PHASE_PLAY && rng_chance(&match->rng, match->tuning->miskick_chance);
	const float factor = lesser(error_factor(match, body, part, awkwardness) *
	                                    (miskicked ? match->tuning->miskick_error : 1),
	                            WILDEST_ERROR);
	struct event *event = possession_touch(match, body, EVENT_KICK, part);

	if (!event)
		return;
	event->act = action.act;
	event->target = action.target;
	match->touch.action = action;
	possession_release(match, vec3(0, 0, 0));
	match->bodies[body].action.act = ACT_NONE;
	strike(match, &match->ball, &action, part, fastest);
	spoil(match, scatter_of(match, &action, part), factor);
	body_pose(match, body, part == PART_HEAD ? POSE_JUMP : POSE_KICK, FOLLOW_THROUGH);
	if (match->phase == PHASE_READY)
		restart_taken(match, event);
}

#define WEAKEST_LEG 0.8f /* share of the fastest kick, with no skill */

static float fastest_kick(const struct match *match, int body)
{
	return FASTEST_KICK * lerp(WEAKEST_LEG, 1,
	                           greater(body_skill(match, body, ATTRIBUTE_SHOOTING),
	                                   body_skill(match, body, ATTRIBUTE_PASSING)));
}

/* A pass to oneself has no back-lift: it is the dribble's next touch, made heavy. */
static bool knocks_on(const struct match *match)
{
	const struct ball_action *action = &match->bodies[match->owner].action;

	return match_is_dribbled(match) && action->act == ACT_PASS && action->receiver == match->owner;
}

static void knock_on(struct match *match)
{
	const int body = match->owner;
	const struct ball_action action = match->bodies[body].action;
	const float clumsiness = body_clumsiness(match, body, ATTRIBUTE_CONTROL);

	if (!possession_touch(match, body, EVENT_TOUCH, PART_FOOT))
		return;
	match->touch.action = action;
	possession_release(match, vec3(0, 0, 0));
	aim_roll(&match->ball, vec3_ground(action.target), action.pace, HARDEST_PASS);
	spoil(match, knock_on_scatter, clumsiness * (1 + body_pressure(match, body)));
}

void kick_wind_up(struct match *match)
{
	if (knocks_on(match)) {
		match->carry.strike_tick = match->tick >= match->carry.touch_due ? match->tick + 1 : 0;
		return;
	}
	const struct ball_action *action = &match->bodies[match->owner].action;
	const struct vec2 way = vec2_toward(match_ball(match), vec3_ground(action->target));
	const bool full_swing = is_strike(action) || action->loft > 0;
	const float twist = vec2_twist(way, match->carry.facing);

	match->carry.awkwardness =
		match->phase == PHASE_READY
			? 0
			: match->tuning->error_from_twist * twist +
				  match->tuning->error_from_weak_foot *
					  body_wrong_footing(match, match->owner, match->carry.facing, way);
	match->carry.strike_tick =
		match->tick + ticks(WIND_UP + (full_swing ? WIND_UP_LONG : 0) + WIND_UP_TWIST * twist +
	                            (match->phase == PHASE_PLAY ? WIND_UP_SET_UP * setting_up(action) : 0));
}

struct ball kick_as_meant(const struct match *match, const struct ball_action *action)
{
	struct ball ball = match->ball;

	if (match_ready_for(match) == RESTART_THROW_IN)
		strike(match, &ball, action, PART_HANDS, FASTEST_THROW);
	else
		strike(match, &ball, action, PART_FOOT, fastest_kick(match, match->owner));
	return ball;
}

void kick_from_possession(struct match *match)
{
	const int body = match->owner;
	const float distance =
		vec2_distance(match_ball(match), vec3_ground(match->bodies[body].action.target));
	const bool throw_in = match_ready_for(match) == RESTART_THROW_IN;

	if (knocks_on(match))
		knock_on(match);
	else if (throw_in || (match->carry.in_hands && distance < KEEPER_THROW_RANGE))
		kick(match, body, PART_HANDS, FASTEST_THROW, 0);
	else
		kick(match, body, PART_FOOT, fastest_kick(match, body), match->carry.awkwardness);
}

static const struct span awkward_pace = {2, 12}; /* m/s of the ball as it comes */

/* A ball is easily played back the way it came, and hard to help on. */
static float first_time_awkwardness(const struct match *match, int body)
{
	const struct tuning *tuning = match->tuning;
	const struct vec2 way =
		vec2_toward(match_ball(match), vec3_ground(match->bodies[body].action.target));
	const struct vec2 coming = vec2_sub(vec3_ground(match->ball.velocity), body_velocity(match, body));

	return (tuning->error_first_time +
	        tuning->error_helping_on * square(vec2_twist(vec2_scale(vec2_unit(coming), -1), way))) *
	               ramp_over(vec3_length(match->ball.velocity), awkward_pace) +
	       ERROR_PER_METRE_HIGH * (match->ball.position.z - BALL_RADIUS) +
	       tuning->error_from_weak_foot * body_wrong_footing(match, body, body_facing(match, body), way);
}

void kick_first_time(struct match *match, int body, float jostled)
{
	if (match->ball.position.z > LOWEST_HEADER)
		kick(match, body, PART_HEAD,
		     match->tuning->header_push +
		             match->tuning->header_rebound * vec3_length(match->ball.velocity),
		     match->tuning->error_from_jostling * jostled);
	else
		kick(match, body, PART_FOOT, fastest_kick(match, body), first_time_awkwardness(match, body));
}
