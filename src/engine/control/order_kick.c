#include "engine/control/order_kick.h"

#include "engine/ai/ball/plan.h"
#include "engine/physics/body.h"

#define MOST_CURL 8.0f     /* rev/s */
#define ROLL_STEP 0.5f     /* metres */
#define FASTEST_ROLL 40.0f /* m/s: more than any leg gives */

/* An action gives a rolling ball's pace as it arrives. One that stops short is aimed at where it stops. */
static void roll_from(struct ball_action *action, const struct ball *ball, struct vec2 from)
{
	const struct vec2 to = vec3_ground(action->target);
	const float distance = vec2_distance(from, to);
	float rolled = 0, speed = lesser(action->pace, FASTEST_ROLL);

	while (rolled < distance && speed > 0) {
		speed = sqrtf(greater(square(speed) - 2 * ball_roll_braking(ball, speed) * ROLL_STEP, 0));
		rolled += ROLL_STEP;
	}
	action->pace = speed;
	action->target =
		vec3_above(vec2_step(from, vec2_toward(from, to), lesser(rolled, distance)), BALL_RADIUS);
}

/* Only the statistics read this. */
static enum act name_of_kick(struct vec2 from, struct vec2 to, float end)
{
	const float ahead = (to.x - from.x) * end, to_line = PITCH_HALF_LENGTH - from.x * end;
	const bool reaches = to.x * end > PITCH_HALF_LENGTH - 1 && ahead > 0;

	if (reaches && fabsf(lerp(from.y, to.y, to_line / ahead)) < GOAL_AREA_HALF_WIDTH)
		return ACT_SHOT;
	return pitch_is_cross(from, to, end) ? ACT_CROSS : ACT_PASS;
}

static struct ball_action free_form(const struct ball *ball, const struct order *order, struct vec2 from,
                                    struct vec2 to, float end)
{
	struct ball_action action = {
		.act = name_of_kick(from, to, end),
		.target = vec3_above(to, order->at.z),
		.pace = order->speed,
		.curl = clamp(order->curl, -MOST_CURL, MOST_CURL),
		.receiver = NOBODY,
	};

	if (order->at.z <= BALL_RADIUS)
		roll_from(&action, ball, from);
	return action;
}

struct ball_action order_kick(const struct match *match, int body, const struct order *order,
                              struct vec2 from)
{
	const int side = side_of(body);
	const float end = match_direction(match, side);
	const struct vec2 to = vec2_scale(vec3_ground(order->at), end);

	switch (order->kind) {
	case ORDER_PASS:
		return plan_ground_pass(match, from, body_at(side, order->mate));
	case ORDER_PASS_TO:
		return plan_ground_ball(match, from, to, NOBODY);
	case ORDER_LOB:
		return plan_high_pass(match, from, body_at(side, order->mate));
	case ORDER_LOB_TO:
		return plan_high_ball(match, side, from, to, NOBODY);
	case ORDER_SHOOT:
		return plan_shot(match, body, from, plan_shot_target(match, body, from));
	case ORDER_SHOOT_AT:
		return plan_shot(match, body, from, vec3(end * PITCH_HALF_LENGTH, to.y, order->at.z));
	default:
		return free_form(&match->ball, order, from, to, end);
	}
}
