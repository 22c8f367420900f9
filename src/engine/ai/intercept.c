#include "engine/ai/intercept.h"

#include "engine/ai/race.h"
#include "engine/laws/referee.h"
#include "engine/physics/body.h"

#define FORECAST_LASTS 2.0f /* seconds before the path is drawn again */

static void forecast(struct intercepts *table, const struct match *match)
{
	struct ball ball = match->ball;

	table->course = match->course;
	table->tick = match->tick;
	table->path[0] = ball.position;
	table->goes_out = false;
	for (table->count = 1; table->count < PATH_POINTS && !table->goes_out; table->count++) {
		if (ball_rolls(&ball)) {
			ball_step(&ball, PATH_STEP);
		} else {
			ball_step(&ball, PATH_STEP / 2);
			ball_step(&ball, PATH_STEP / 2);
		}
		table->path[table->count] = ball.position;
		table->goes_out = ball_is_out(&ball);
	}
}

#define OFFSIDE_RELUCTANCE 3.0f /* seconds: a player who is offside leaves the ball */

static float delay(const struct match *match, int body)
{
	const struct body *self = &match->bodies[body];

	if (match->touch.body == body && match->touch.restart != RESTART_NONE)
		return NEVER;
	if (match->offside & body_bit(body) && match->touch.action.receiver != body)
		return OFFSIDE_RELUCTANCE;
	return body_stands(match, body) ? 0 : greater(-match_seconds_since(match, self->pose_until), 0);
}

void intercepts_update(struct intercepts *table, const struct match *match)
{
	if (table->course != match->course || match_seconds_since(match, table->tick) > FORECAST_LASTS)
		forecast(table, match);
	WIDEST(race_run)(table, match);
	for (uint32_t held = match->posed | match->offside | body_bit(match->touch.body); held;) {
		const int body = bits_take(&held);
		table->seconds.of[body] += delay(match, body);
	}
	for (int side = HOME; side < SIDES; side++) {
		float least = NEVER;

		table->first[side] = NOBODY;
		for (int body = body_at(side, KEEPER_SLOT + 1); body < body_at(side, SLOTS); body++) {
			if (table->seconds.of[body] < least) {
				least = table->seconds.of[body];
				table->first[side] = body;
			}
		}
	}
}

struct vec3 intercepts_ball(const struct intercepts *table, const struct match *match, float seconds)
{
	const float along = clamp((match_seconds_since(match, table->tick) + seconds) / PATH_STEP, 0,
	                          (float)table->count - 1.001f);
	const int point = (int)along;

	return vec3_step(table->path[point], vec3_sub(table->path[point + 1], table->path[point]),
	                 along - (float)point);
}

#define PACE_SURGE 1.4f /* factor by which a last few steps can be quicker */

/* `headway` is a velocity that the player must at least keep up on the way. */
static struct meeting first_meeting(const struct intercepts *table, const struct match *match, int body,
                                    float pace, float height, struct vec2 headway)
{
	const struct vec2 from = body_position(match, body), velocity = body_velocity(match, body);
	const float top = PLANNED_SPEED * match->motion.fresh_speed.of[body];

	for (int point = race_first_point(table, match); point < race_points_in_play(table); point++) {
		const struct vec3 at = table->path[point];
		const float when = race_seconds_to(table, match, point), carried = race_momentum(when);
		const struct vec2 gap = vec2_sub(vec2_step(from, velocity, carried), vec3_ground(at));
		const float reach = lesser(top, PACE_SURGE * pace) * (when - carried) +
		                    PLANNED_REACH * lesser(pace / top, 1);

		if (at.z < height && vec2_dot(gap, gap) < square(reach) &&
		    vec2_dot(vec2_sub(vec3_ground(at), vec2_step(from, headway, when)), headway) >= 0)
			return (struct meeting){at, when};
	}
	return (struct meeting){table->path[table->count - 1],
	                        table->goes_out ? NEVER : race_seconds_to(table, match, table->count)};
}

struct meeting intercepts_meeting(const struct intercepts *table, const struct match *match, int body,
                                  float pace, float height)
{
	return first_meeting(table, match, body, pace, height, vec2(0, 0));
}

#define STRIDE_KEPT 0.8f /* share of the present speed */

struct meeting intercepts_in_stride(const struct intercepts *table, const struct match *match, int body,
                                    float height)
{
	return first_meeting(table, match, body, PACE_SPRINT, height,
	                     vec2_scale(body_velocity(match, body), STRIDE_KEPT));
}
