#include "engine/chance.h"

#include <string.h>

#include "engine/physics/body.h"

/* Fitted to this engine's own shots: "make fit-chances" prints these rows afresh. */
/* clang-format off */
const struct chance_weight chance_weights[CHANCE_TERMS] = {
	{"open play", -0.88f},
	{"free kick", -0.27f},
	{"penalty", 1.14f},
	{"angle", 4.35f},
	{"distance", -0.93f},
	{"header", -1.47f},
	{"pressure", -0.86f},
	{"blockers", -0.97f},
	{"keeper astray", 2.12f},
	{"tempo", 1.17f},
	{"tempo squared", 0.67f},
};
/* clang-format on */

/* Metres from the straight way to the middle of the goal, at which a player no longer stands in it. */
#define BLOCKER_REACH 2.0f
#define KEEPER_REACH 4.0f

static float metres_off_line(struct vec2 point, struct vec2 from, struct vec2 to)
{
	const struct vec2 way = vec2_sub(to, from);
	const float along = vec2_dot(vec2_sub(point, from), way) / greater(vec2_dot(way, way), 1);

	return vec2_distance(point, vec2_step(from, way, clamp(along, 0, 1)));
}

static void weigh_opponents(const struct match *match, const struct event *shot, float terms[CHANCE_TERMS])
{
	const struct vec2 at = vec3_ground(shot->at), goal = pitch_goal(shot->direction);

	for (int slot = 0; slot < SLOTS; slot++) {
		const struct vec2 opponent = body_position(match, body_at(other_side(shot->side), slot));
		const float off_line = metres_off_line(opponent, at, goal);

		if (slot == KEEPER_SLOT)
			terms[CHANCE_KEEPER_ASTRAY] = ramp(off_line, 0, KEEPER_REACH);
		else if (vec2_dot(vec2_sub(opponent, at), vec2_sub(goal, at)) > 0)
			terms[CHANCE_BLOCKERS] += ramp(off_line, BLOCKER_REACH, 0);
	}
}

void chance_terms(const struct match *match, const struct event *shot, float terms[CHANCE_TERMS])
{
	const struct vec2 to_goal = vec2_sub(pitch_goal(shot->direction), vec3_ground(shot->at));
	const float depth = greater(fabsf(to_goal.x), 1);
	const float angle =
		2 * GOAL_HALF_WIDTH * depth / (square(depth) + square(to_goal.y)); /* near enough */

	memset(terms, 0, CHANCE_TERMS * sizeof *terms);
	if (shot->restart == RESTART_PENALTY) {
		terms[CHANCE_PENALTY] = 1;
		return;
	}
	terms[CHANCE_ANGLE] = sqrtf(angle);
	terms[CHANCE_DISTANCE] = sqrtf(vec2_length(to_goal));
	if (shot->restart != RESTART_NONE) {
		terms[CHANCE_FREE_KICK] = 1;
		return;
	}
	terms[CHANCE_OPEN_PLAY] = 1;
	terms[CHANCE_HEADER] = shot->part == PART_HEAD ? 1.0f : 0.0f;
	terms[CHANCE_PRESSURE] = body_pressure(match, match->touch.body);
	terms[CHANCE_TEMPO] = match->tempo;
	terms[CHANCE_TEMPO_SQUARED] = square(match->tempo);
	weigh_opponents(match, shot, terms);
}

/* The library's exponential differs between processors. This is (1 + x / 256) to the 256th. */
static float exponential(float x)
{
	float power = 1 + x / 256;

	for (int i = 0; i < 8; i++)
		power *= power;
	return power;
}

void chance_rate_shots(struct match *match)
{
	for (struct event *event = match->events; event < match->events + match->event_count; event++) {
		float terms[CHANCE_TERMS], sum = 0;

		if (!event_is_shot(event))
			continue;
		chance_terms(match, event, terms);
		for (int term = 0; term < CHANCE_TERMS; term++)
			sum += chance_weights[term].weight * terms[term];
		event->chance = 1 / (1 + exponential(-sum));
	}
}
