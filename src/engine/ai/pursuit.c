#include "engine/ai/pursuit.h"

#include "engine/physics/body.h"

#define RUN_UP 1.9f     /* seconds: a runner covers top speed times t² / (t + RUN_UP) */
#define BOOT_REACH 0.7f /* metres */
#define STEP 0.15f      /* seconds */

enum { STEPS = 18 };

/* A dribbler's own speed says more of where the ball is going than its last bounce does. */
static struct vec2 course(const struct match *match)
{
	return match->owner == NOBODY ? vec2(0, 0)
	                              : vec2_lerp(body_velocity(match, match->owner), match->carry.run, 0.5f);
}

void pursuit_times(const struct match *match, union per_body *seconds)
{
	const struct motion *motion = &match->motion;
	const struct vec2 run = course(match);
	const int side = other_side(side_of(match->owner));
	const int first = body_at(side, 0) / LANES, last = body_at(side, SLOTS - 1) / LANES;

	for (int group = first; group <= last; group++)
		seconds->group[group] = lanes_of(STEP * STEPS);
	for (int step = STEPS - 1; step >= 0; step--) {
		const float when = STEP * (float)step, under_way = when * when / (when + RUN_UP);
		const struct vec2 ball = vec2_step(match_ball(match), run, when);

		for (int group = first; group <= last; group++) {
			const lanes x = motion->x.group[group] +
			                motion->speed_x.group[group] * (when - under_way) - ball.x;
			const lanes y = motion->y.group[group] +
			                motion->speed_y.group[group] * (when - under_way) - ball.y;
			const lanes reach = BOOT_REACH + motion->fresh_speed.group[group] * under_way;

			seconds->group[group] = lanes_pick(x * x + y * y < reach * reach, lanes_of(when),
			                                   seconds->group[group]);
		}
	}
}

#define BRAKING 3.0f  /* m/s² that a defender counts on when closing a gap */
#define SETTLING 1.8f /* m/s for each metre, over the last steps */

/* Gets to a place that moves at `velocity`, and stays on it. */
static struct command shadow(const struct match *match, int body, struct vec2 place, struct vec2 velocity,
                             float pace)
{
	const struct vec2 gap = vec2_sub(place, body_position(match, body));
	const float distance = vec2_length(gap);
	const float closing = lesser(lesser(sqrtf(2 * BRAKING * distance), SETTLING * distance), pace);

	return body_run_at(match, body, vec2_step(velocity, vec2_unit(gap), closing));
}

#define INSIDE_SHIFT 0.03f /* metres toward the middle for each metre that the ball is from it */
#define GOAL_SHARE 0.5f    /* of the way to goal, at most */

static const struct span last_stand = {24, 14}; /* metres from goal */

struct command pursuit_contain(const struct match *match, int body, float gap, float pace)
{
	const struct vec2 ball = match_ball(match), goal = pitch_goal(-match_direction(match, side_of(body)));
	struct vec2 place =
		vec2_step(ball, vec2_toward(ball, goal), lesser(gap, GOAL_SHARE * vec2_distance(ball, goal)));

	place.y -= INSIDE_SHIFT * ball.y;
	/* Near goal there is no more ground to give. */
	const struct vec2 inward = vec2_toward(ball, goal), run = course(match);
	const float refused =
		greater(vec2_dot(run, inward), 0) * ramp_over(vec2_distance(place, goal), last_stand);

	return shadow(match, body, place, vec2_step(run, inward, -refused), pace);
}

#define ARRIVING 1.5f /* m/s */
#define BERTH 1.1f    /* metres by which the carrier's back is passed */

struct command pursuit_tackle(const struct match *match, int body, float seconds)
{
	const struct vec2 at = body_position(match, body), carrier = body_position(match, match->owner);
	const struct vec2 facing = vec2_toward(carrier, match_ball(match)), gap = vec2_sub(at, carrier);
	const float under_way = seconds * seconds / (seconds + RUN_UP);
	const struct vec2 coasted = vec2_step(at, body_velocity(match, body), seconds - under_way);
	struct vec2 to = vec2_step(match_ball(match), course(match), seconds);

	/* A tackle through the back is a foul, so the way to the ball is round the carrier. */
	to = vec2_step(to, vec2_perp(facing),
	               BERTH * sign_of(vec2_cross(facing, gap)) *
	                       ramp(vec2_dot(vec2_unit(gap), facing), 0, -0.8f));

	/* The push goes where the present run would miss by, but he must not arrive too fast to time it. */
	const struct vec2 run = vec2_add(
		body_velocity(match, body),
		vec2_limit(vec2_scale(vec2_sub(to, coasted), 1 / greater(under_way, 0.05f)), PACE_SPRINT));
	const float closing = ARRIVING + sqrtf(2 * BRAKING * vec2_distance(at, match_ball(match)));

	return body_run_at(match, body,
	                   vec2_add(course(match), vec2_limit(vec2_sub(run, course(match)), closing)));
}
