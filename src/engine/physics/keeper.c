#include "engine/physics/keeper.h"

#include "engine/physics/body.h"
#include "engine/physics/contact.h"
#include "engine/physics/possession.h"
#include "engine/physics/sweep.h"

#define DIVE_SECONDS 0.85f
#define DIVE_PUSH 20.0f     /* m/s² while the feet are on the ground */
#define DIVE_FLIGHT 0.62f   /* seconds until the body lands */
#define DIVE_TURN 4.6f      /* rad/s */
#define DIVE_THICKNESS 0.3f /* radius of the segment: trunk, or arms that can adjust */
#define HIPS_LOWEST 0.22f
#define HIPS_HIGHEST 1.6f
#define FINGERTIPS 1.0f      /* share of the arms' length at which the palms end */
#define STANDING_REACH 0.98f /* metres; with no time to react, from standing big */

bool keeper_hands_barred(const struct match *match, int side)
{
	return match->touch.back_pass && side_of(match->touch.body) == side;
}

bool keeper_may_handle(const struct match *match, int body)
{
	return body_is_keeper(body) && !keeper_hands_barred(match, side_of(body)) &&
	       body_box_holds(match, body, match_ball(match)) &&
	       body_box_holds(match, body,
	                      vec2_step(match_ball(match), body_velocity(match, body), STRIDE_SECONDS));
}

#define OVERHEAD 0.2f /* metres above the head from which a ball takes a jump */
static const struct span arms_skill = {0.8f, 1.07f}; /* factor on the reach, with no keeping and with full */

float keeper_reach(const struct match *match, int body, float readiness)
{
	if (match->ball.position.z > lerp(BODY_HEIGHT + OVERHEAD, KEEPER_JUMP_HEIGHT, readiness))
		return 0;
	return STANDING_REACH * lerp_over(arms_skill, body_skill(match, body, ATTRIBUTE_KEEPING));
}

#define TASK_SPEED 26.0f   /* m/s that alone make a task of 1; the next add to it */
#define TASK_STRETCH 0.5f  /* at full stretch */
#define TASK_PRESSURE 0.3f /* with an opponent at the shoulder */
#define GRIP_SPREAD 0.17f  /* deviation */
static const struct span grip_skill = {0.65f, 1.12f}; /* factor, with no keeping and with full */

/* `stretch` is 0 at the chest and 1 at the palms' limit. */
static bool holds(struct match *match, int body, float stretch)
{
	const float speed = vec3_length(match->ball.velocity);
	const float task =
		speed / TASK_SPEED + TASK_STRETCH * stretch + TASK_PRESSURE * body_pressure(match, body);
	const float grip =
		match->tuning->grip * lerp_over(grip_skill, body_skill(match, body, ATTRIBUTE_KEEPING));

	return stretch <= FINGERTIPS && task + GRIP_SPREAD * rng_normal(&match->rng) < grip;
}

#define PARRY_SOFTEST 0.7f  /* factor on the rebound */
#define PARRY_HARDEST 1.15f /* likewise */
#define PARRY_SCATTER 0.12f /* deviation sideways; this and the next are shares of the ball's speed */
#define PARRY_LIFT 0.25f    /* upward, at most */
#define TIPPED_ON 0.55f     /* that goes on past the fingertips */
#define BLOCKED_BACK 0.33f  /* that comes back off the trunk */
#define TRUNK_ENDS 0.35f    /* share of the arms' length */
static const struct span pushed_aside = {0.12f, 0.42f}; /* shares of the speed, off the chest and the hands */
static const struct span chest_to_hands = {0.1f, 0.7f}; /* shares of the arms' length */

/* Fingertips turn the ball on along the arm, palms push it aside, and the trunk blocks it back. */
static struct vec3 parried(struct match *match, struct vec3 arm, float stretch)
{
	const struct vec3 incoming = match->ball.velocity;
	const float speed = vec3_length(incoming);
	const float damping = rng_between(&match->rng, PARRY_SOFTEST, PARRY_HARDEST);
	const float scatter = PARRY_SCATTER * rng_normal(&match->rng);
	const float lift = rng_between(&match->rng, 0, PARRY_LIFT);
	const float onward = stretch > FINGERTIPS ? TIPPED_ON
	                                          : lerp(-BLOCKED_BACK, match->tuning->parry_onward,
	                                                 ramp(stretch, TRUNK_ENDS, FINGERTIPS));
	const float aside = lerp_over(pushed_aside, ramp_over(stretch, chest_to_hands));
	struct vec3 outgoing = vec3_step(vec3_scale(incoming, onward), arm, aside * speed);

	outgoing.y += scatter * speed;
	outgoing.z = fabsf(outgoing.z) + lift * speed;
	return vec3_scale(outgoing, damping);
}

static void handle(struct match *match, int body, struct vec3 arm, float stretch)
{
	const bool held = holds(match, body, stretch);
	struct event *event = possession_touch(match, body, EVENT_SAVE, PART_HANDS);

	if (!event)
		return;
	event->success = held;
	if (held)
		possession_give(match, body, true);
	else
		possession_release(match, parried(match, arm, stretch));
}

#define PUNCH_SCATTER 5.0f /* m/s sideways */
#define PUNCH_SPEED 10.0f  /* m/s upfield */
#define PUNCH_CARRY 0.3f   /* share of the cross's own speed that is left */
#define PUNCH_LIFT 5.0f    /* m/s upward */

/* A cross in a crowd is safer punched. */
static void punch(struct match *match, int body)
{
	const float upfield = match_direction(match, side_of(body));
	const float across = PUNCH_SCATTER * rng_normal(&match->rng);

	if (possession_touch(match, body, EVENT_SAVE, PART_HANDS))
		possession_release(match, vec3(PUNCH_SPEED * upfield,
		                               across + PUNCH_CARRY * match->ball.velocity.y, PUNCH_LIFT));
}

#define CHEST 0.3f            /* metres above the hips */
#define LEAP_SECONDS 0.4f     /* in the air */
#define IN_A_CROWD 0.9f       /* the pressure at which a cross is punched */
#define STANDING_STRETCH 0.7f /* at the end of a standing reach, where a dive's is 1 */

void keeper_gather(struct match *match, int body, float gap)
{
	const struct vec3 chest = vec3_above(body_position(match, body), KEEPER_HIPS + CHEST);
	const bool high = match->ball.position.z > BODY_HEIGHT + OVERHEAD;

	if (high)
		body_pose(match, body, POSE_JUMP, LEAP_SECONDS);
	if (high && body_pressure(match, body) > IN_A_CROWD && !ball_goal_bound(&match->ball))
		punch(match, body);
	else
		handle(match, body, vec3_unit(vec3_sub(match->ball.position, chest)),
		       STANDING_STRETCH * ramp(gap, BODY_RADIUS, STANDING_REACH));
}

void keeper_dive(struct match *match, int body, struct vec3 target)
{
	const struct vec2 at = body_position(match, body);

	match->dives[side_of(body)] = (struct dive){
		.hips = vec3_above(at, KEEPER_HIPS),
		.axis = vec3(0, 0, 1),
		.target = target,
		.began = match->tick,
	};
	match->bodies[body].lunge = vec2_toward(at, vec3_ground(target));
	body_pose(match, body, POSE_DIVE, DIVE_SECONDS);
}

#define FOREARMS 0.6f       /* share of the arms' length */
#define DIVE_SETTLING 20.0f /* m/s for each metre left */

/* The body tips toward the target while the hips go to where the forearms will meet it. */
static void fly(struct match *match, int body)
{
	struct dive *dive = &match->dives[side_of(body)];
	const float seconds = match_seconds_since(match, dive->began);
	const float top = lerp(match->tuning->dive_speed_poor, match->tuning->dive_speed_best,
	                       body_skill(match, body, ATTRIBUTE_KEEPING));
	const float speed = seconds < DIVE_FLIGHT ? lesser(DIVE_PUSH * seconds, top) : 0;
	const struct vec3 wanted = vec3_unit(vec3_sub(dive->target, dive->hips));
	const struct vec3 swing = vec3_step(wanted, dive->axis, -vec3_dot(wanted, dive->axis));
	struct vec3 shift = vec3_sub(vec3_step(dive->target, wanted, -FOREARMS * KEEPER_ARMS), dive->hips);

	if (vec3_dot(wanted, dive->axis) < 0.999f)
		dive->axis = vec3_unit(vec3_step(dive->axis, vec3_unit(swing), DIVE_TURN * TICK_SECONDS));
	if (dive->target.z < KEEPER_HIPS)
		shift.z = dive->target.z - dive->hips.z;
	shift = vec3_scale(shift, lesser(speed / greater(vec3_length(shift), 1e-3f), DIVE_SETTLING));
	dive->hips = vec3_above(body_position(match, body),
	                        clamp(dive->hips.z + shift.z * TICK_SECONDS, HIPS_LOWEST, HIPS_HIGHEST));
	body_launch(match, body, vec3_ground(shift));
}

#define LEGS_SQUAREST 0.2f /* the sine of the angle at which a ball comes off the legs */
#define LEGS_THINNEST 0.8f /* likewise */

void keeper_dive_tick(struct match *match, int body, struct vec3 ball_before)
{
	const struct dive *dive = &match->dives[side_of(body)];
	struct sweep sweep = {
		.from = ball_before, .move = vec3_sub(match->ball.position, ball_before), .share = 1};

	fly(match, body);
	if (match->phase != PHASE_PLAY || match->owner != NOBODY ||
	    match->tick < match->bodies[body].ready_tick ||
	    !sweep_capsule(&sweep, vec3_step(dive->hips, dive->axis, -KEEPER_LEGS),
	                   vec3_step(dive->hips, dive->axis, KEEPER_ARMS - DIVE_THICKNESS / 2),
	                   DIVE_THICKNESS + BALL_RADIUS))
		return;
	const float along = vec3_dot(vec3_sub(match->ball.position, dive->hips), dive->axis);

	if (along < 0 || !keeper_may_handle(match, body))
		contact_deflect(match, body, rng_between(&match->rng, LEGS_SQUAREST, LEGS_THINNEST));
	else
		handle(match, body, dive->axis, along / KEEPER_ARMS);
}
