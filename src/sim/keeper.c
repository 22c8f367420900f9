#include "sim/keeper.h"

#include "sim/body.h"
#include "sim/contact.h"
#include "sim/possession.h"
#include "sim/sweep.h"

#define DIVE_SECONDS 0.85f
#define DIVE_PUSH 20.0f      /* m/s² while the feet are on the ground */
#define DIVE_SPEED_POOR 3.2f /* m/s, with no keeping and with full */
#define DIVE_SPEED_BEST 3.65f
#define DIVE_FLIGHT 0.62f   /* seconds until the body lands */
#define DIVE_TURN 4.6f      /* rad/s */
#define DIVE_THICKNESS 0.3f /* radius of the segment: trunk, or arms that can adjust */
#define HIPS_LOWEST 0.22f
#define HIPS_HIGHEST 1.6f
#define FINGERTIPS 1.0f /* share of the arms' length at which the palms end */
#define STANDING_REACH 0.95f
#define GRIP 1.03f         /* the task that a professional holds half the time */
#define PARRY_ONWARD 0.42f /* share of the ball's speed that goes on past the palms */
#define SPREAD_REACH 0.68f /* with no time to react, from standing big */

bool keeper_may_handle(const struct match *match, int body)
{
	const struct touch *touch = &match->touch;
	const bool passed_back = touch->deed.act != ACT_NONE && touch->part != PART_HEAD &&
	                         side_of(touch->body) == side_of(body);

	return body_is_keeper(body) && !passed_back &&
	       pitch_in_box(match_ball(match), -match_direction(match, side_of(body)));
}

float keeper_reach(const struct match *match, int body, float readiness)
{
	if (match->ball.position.z > lerp(BODY_HEIGHT + 0.2f, KEEPER_JUMP_HEIGHT, readiness))
		return 0;
	return lerp(SPREAD_REACH, STANDING_REACH, readiness) *
	       lerp(0.8f, 1.07f, body_skill(match, body, ATTRIBUTE_KEEPING));
}

/* `stretch` is 0 at the chest and 1 at the palms' limit. */
static bool holds(struct match *match, int body, float stretch)
{
	const float speed = vec3_length(match->ball.velocity);
	const float task = speed / 26 + 0.5f * stretch + 0.3f * body_pressure(match, body);
	const float grip = GRIP * lerp(0.65f, 1.12f, body_skill(match, body, ATTRIBUTE_KEEPING));

	return stretch <= FINGERTIPS && task + 0.17f * rng_normal(&match->rng) < grip;
}

/* Fingertips turn the ball on along the arm, palms push it aside, and the trunk blocks it back. */
static struct vec3 parried(struct match *match, struct vec3 arm, float stretch)
{
	const struct vec3 incoming = match->ball.velocity;
	const float speed = vec3_length(incoming);
	const float damping = rng_between(&match->rng, 0.7f, 1.15f);
	const float scatter = 0.12f * rng_normal(&match->rng);
	const float lift = rng_between(&match->rng, 0, 0.25f);
	const float onward =
		stretch > FINGERTIPS ? 0.55f : lerp(-0.33f, PARRY_ONWARD, ramp(stretch, 0.35f, FINGERTIPS));
	const float aside = lerp(0.12f, 0.42f, ramp(stretch, 0.1f, 0.7f));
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

/* A cross in a crowd is safer punched. */
static void punch(struct match *match, int body)
{
	const float upfield = match_direction(match, side_of(body));
	const float across = 5 * rng_normal(&match->rng);

	if (possession_touch(match, body, EVENT_SAVE, PART_HANDS))
		possession_release(match, vec3(10 * upfield, across + 0.3f * match->ball.velocity.y, 5));
}

void keeper_gather(struct match *match, int body, float gap)
{
	const struct vec3 chest = vec3_above(body_position(match, body), KEEPER_HIPS + 0.3f);
	const bool high = match->ball.position.z > BODY_HEIGHT + 0.2f;

	if (high)
		body_pose(match, body, POSE_JUMP, 0.4f);
	if (high && body_pressure(match, body) > 0.9f && !ball_goal_bound(&match->ball))
		punch(match, body);
	else
		handle(match, body, vec3_unit(vec3_sub(match->ball.position, chest)),
		       0.7f * ramp(gap, BODY_RADIUS, STANDING_REACH));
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

/* The body tips toward the target while the hips go to where the forearms will meet it. */
static void fly(struct match *match, int body)
{
	struct dive *dive = &match->dives[side_of(body)];
	const float seconds = match_seconds_since(match, dive->began);
	const float top = lerp(DIVE_SPEED_POOR, DIVE_SPEED_BEST, body_skill(match, body, ATTRIBUTE_KEEPING));
	const float speed = seconds < DIVE_FLIGHT ? lesser(DIVE_PUSH * seconds, top) : 0;
	const struct vec3 wanted = vec3_unit(vec3_sub(dive->target, dive->hips));
	const struct vec3 swing = vec3_step(wanted, dive->axis, -vec3_dot(wanted, dive->axis));
	struct vec3 shift = vec3_sub(vec3_step(dive->target, wanted, -0.6f * KEEPER_ARMS), dive->hips);

	if (vec3_dot(wanted, dive->axis) < 0.999f)
		dive->axis = vec3_unit(vec3_step(dive->axis, vec3_unit(swing), DIVE_TURN * TICK_SECONDS));
	if (dive->target.z < KEEPER_HIPS)
		shift.z = dive->target.z - dive->hips.z;
	shift = vec3_scale(shift, lesser(speed / greater(vec3_length(shift), 1e-3f), 20));
	dive->hips = vec3_above(body_position(match, body),
	                        clamp(dive->hips.z + shift.z * TICK_SECONDS, HIPS_LOWEST, HIPS_HIGHEST));
	body_launch(match, body, vec3_ground(shift));
}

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
		contact_deflect(match, body, rng_between(&match->rng, 0.2f, 0.8f));
	else
		handle(match, body, dive->axis, along / KEEPER_ARMS);
}
