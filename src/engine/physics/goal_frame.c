#include "engine/physics/goal_frame.h"

#include "engine/physics/sweep.h"

#define POST_Y (GOAL_HALF_WIDTH + POST_RADIUS)
#define BAR_Z (GOAL_HEIGHT + POST_RADIUS)
#define CLEARANCE 0.001f /* metres left between the ball and what it hit */

/* Shares of the ball's speed that are kept, into the surface and along it. */
struct surface {
	float rebound, slip;
};

static const struct surface woodwork = {0.62f, 0.9f};
static const struct surface netting = {0.08f, 0.25f};

static bool sweep_woodwork(struct sweep *sweep, float end)
{
	const float x = end * PITCH_HALF_LENGTH, radius = POST_RADIUS + BALL_RADIUS;
	const struct vec3 left = vec3(x, -POST_Y, BAR_Z), right = vec3(x, POST_Y, BAR_Z);

	if (fabsf(sweep->from.x - x) > fabsf(sweep->move.x) + 2 * radius)
		return false;
	const bool left_post = sweep_capsule(sweep, vec3(x, -POST_Y, 0), left, radius);
	const bool right_post = sweep_capsule(sweep, vec3(x, POST_Y, 0), right, radius);
	const bool bar = sweep_capsule(sweep, left, right, radius);

	return left_post || right_post || bar;
}

/* The net gives way by the ball's radius, so it is met by the ball's centre. */
static bool sweep_net(struct sweep *sweep, float end)
{
	const float middle = end * (PITCH_HALF_LENGTH + GOAL_DEPTH / 2);
	const struct vec3 side = vec3(GOAL_DEPTH / 2, 0, BAR_Z / 2);
	const bool left = sweep_panel(sweep, vec3(middle, -POST_Y, BAR_Z / 2), side, vec3(0, 1, 0));
	const bool right = sweep_panel(sweep, vec3(middle, POST_Y, BAR_Z / 2), side, vec3(0, 1, 0));
	const bool roof =
		sweep_panel(sweep, vec3(middle, 0, BAR_Z), vec3(GOAL_DEPTH / 2, POST_Y, 0), vec3(0, 0, 1));
	const bool back = sweep_panel(sweep, vec3(end * (PITCH_HALF_LENGTH + GOAL_DEPTH), 0, BAR_Z / 2),
	                              vec3(0, POST_Y, BAR_Z / 2), vec3(1, 0, 0));

	return left || right || roof || back;
}

static void rebound(struct ball *ball, const struct sweep *sweep, struct surface surface)
{
	const float into = lesser(vec3_dot(ball->velocity, sweep->normal), 0);
	const struct vec3 along = vec3_step(ball->velocity, sweep->normal, -into);
	/* Backing off along the way it came cannot put the ball through a neighbouring panel. */
	const float share = greater(sweep->share - CLEARANCE / greater(vec3_length(sweep->move), 1e-6f), 0);

	ball->position = vec3_step(sweep->from, sweep->move, share);
	ball->velocity = vec3_step(vec3_scale(along, surface.slip), sweep->normal, -into * surface.rebound);
	ball->top_spin = 0;
	ball->curl = 0;
}

enum frame_hit goal_frame_collide(struct ball *ball, struct vec3 before)
{
	struct sweep sweep = {.from = before, .move = vec3_sub(ball->position, before), .share = 1};
	const float end = sign_of(before.x);
	const bool wood = sweep_woodwork(&sweep, end);
	const bool net = sweep_net(&sweep, end);

	if (!wood && !net)
		return HIT_NOTHING;
	rebound(ball, &sweep, net ? netting : woodwork);
	return net ? HIT_NET : HIT_WOODWORK;
}
