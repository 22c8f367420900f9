#include "engine/laws/line_up.h"

#include "engine/laws/restart.h"
#include "engine/laws/restart_place.h"
#include "engine/physics/body.h"

#define SHOOT_OUT_GAP 0.5f         /* metres from the centre spot to each team's line */
#define SHOULDER_TO_SHOULDER 0.85f /* metres */

static struct vec2 shoot_out_place(const struct match *match, int body)
{
	const float wing = side_of(body) == HOME ? -1.0f : 1.0f;

	if (!body_is_keeper(body))
		return vec2(0, wing * (SHOOT_OUT_GAP + SHOULDER_TO_SHOULDER * (float)slot_of(body)));
	if (side_of(body) == match->situation.restart.side)
		return vec2(PITCH_HALF_LENGTH - 0.5f, wing * (BOX_HALF_WIDTH + 1));
	return pitch_goal(1);
}

#define KEEPER_DEPTH 44.0f /* metres from the halfway line */
#define COLUMN_WIDTH 6.0f  /* metres */

struct vec2 line_up_place(const struct match *match, int body)
{
	static const float depths[FORMATION_LINES] = {24, 18, 13, 7, 1.5f};
	const struct place place = match->bodies[body].place;
	const struct vec2 turned =
		body_is_keeper(body)
			? vec2(-KEEPER_DEPTH, 0)
			: vec2(-depths[place.line], COLUMN_WIDTH * (float)(place.column - CENTRE_COLUMN));

	if (match->situation.period == SHOOT_OUT)
		return shoot_out_place(match, body);
	return vec2_scale(turned, match_direction(match, side_of(body)));
}

#define FIRST_WHISTLE 0.5f /* seconds */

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
	restart_place_lawfully(match);
	ball_set(&match->ball, ball_at_rest(match->situation.restart.spot));
	match->stoppage.ball_placed = true;
	for (int side = HOME; side < SIDES; side++)
		match->stoppage.free_changes[side] =
			match->situation.clock == (float)period_start_clock(match->situation.period);
	match->stoppage.due = match->tick + ticks(FIRST_WHISTLE);
}
