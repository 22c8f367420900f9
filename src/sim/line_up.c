#include "sim/line_up.h"

#include "sim/body.h"
#include "sim/restart.h"

static struct vec2 shoot_out_place(const struct match *match, int body)
{
	const float wing = side_of(body) == HOME ? -1.0f : 1.0f;

	if (!body_is_keeper(body))
		return vec2(0, wing * (0.5f + 0.85f * (float)slot_of(body)));
	if (side_of(body) == match->situation.restart.side)
		return vec2(PITCH_HALF_LENGTH - 0.5f, wing * (BOX_HALF_WIDTH + 1));
	return pitch_goal(1);
}

struct vec2 line_up_place(const struct match *match, int body)
{
	static const float depths[FORMATION_LINES] = {24, 18, 13, 7, 1.5f};
	const struct place place = match->bodies[body].place;
	const struct vec2 turned = body_is_keeper(body) ? vec2(-44, 0)
	                                                : vec2(-depths[place.line],
	                                                       6.0f * (float)(place.column - CENTRE_COLUMN));

	if (match->situation.period == SHOOT_OUT)
		return shoot_out_place(match, body);
	return vec2_scale(turned, match_direction(match, side_of(body)));
}

void line_up_for(struct match *match, struct restart restart)
{
	match->situation.restart = restart;
	for (int body = 0; body < BODIES; body++) {
		if (!body_present(match, body))
			continue;
		body_place(match, body, line_up_place(match, body));
		body_pose(match, body, POSE_UPRIGHT, 0);
	}
	restart_await(match, restart);
	for (int body = 0; body < BODIES; body++)
		if (body_present(match, body))
			body_place(match, body,
			           restart_lawful_place(match, body, body_position(match, body)));
	match->ball = ball_at_rest(match->situation.restart.spot);
	match->stoppage.ball_placed = true;
	match->stoppage.due = match->tick + ticks(0.5f);
}
