#include "support/judgement.h"

#include "model/pitch.h"

struct outlook judge_outlook(const struct sight *sight)
{
	const struct glance *seen = sight_seen(sight);
	const int keeper = body_at(other_side(seen->seat.side), KEEPER_SLOT);
	struct outlook outlook = {seen->end, .keeper_seen = seen->visible >> keeper & 1};

	outlook.keeper = outlook.keeper_seen ? sight_expect(sight, keeper, KICK_LAG) : pitch_goal(seen->end);
	for (int body = keeper + 1; body < keeper + SLOTS; body++) {
		if (!(seen->visible >> body & 1))
			continue;
		const struct vec2 at = sight_expect(sight, body, KICK_LAG);

		outlook.opponents[outlook.count++] = at;
		outlook.offside_x = greater(outlook.offside_x, at.x * seen->end);
	}
	return outlook;
}

float judge_room(const struct outlook *outlook, struct vec2 at)
{
	float room = 20;

	for (int i = 0; i < outlook->count; i++)
		room = lesser(room, vec2_distance(at, outlook->opponents[i]));
	return room;
}

float judge_place(struct vec2 at, float end)
{
	const float distance = vec2_distance(at, pitch_goal(end));

	return 0.015f + 0.11f * ramp(distance, 110, 20) + 0.13f * square(ramp(distance, 36, 6));
}

#define CHASE_SPEED 2.8f /* m/s at which an opponent closes in, turning included */

float judge_lane(const struct outlook *outlook, struct vec2 from, struct vec2 to, float speed)
{
	const struct vec2 way = vec2_toward(from, to);
	const float length = vec2_distance(from, to);
	float safety = 1;

	for (int i = 0; i < outlook->count; i++) {
		const float along = vec2_dot(vec2_sub(outlook->opponents[i], from), way),
			    run = clamp(along, 0, length);
		const float reach = 0.6f + CHASE_SPEED * greater(run / speed - 0.3f, 0);

		if (along > -0.5f)
			safety *= lerp(
				0.35f, 1,
				ramp(vec2_distance(outlook->opponents[i], vec2_step(from, way, run)) - reach,
			             -1, 1.5f));
	}
	return safety;
}

float judge_shot(const struct outlook *outlook, struct vec2 from)
{
	const struct vec2 goal = pitch_goal(outlook->end);
	const float nearness = ramp(vec2_distance(from, goal) + 0.4f * fabsf(from.y), 28, 4);

	return nearness == 0 ? 0 : square(nearness) * lerp(0.2f, 1, judge_lane(outlook, from, goal, 25));
}

float judge_breakaway(const struct outlook *outlook, struct vec2 at)
{
	float goal_side = 0;

	for (int i = 0; i < outlook->count; i++)
		goal_side += ramp((outlook->opponents[i].x - at.x) * outlook->end, -3, 3);
	return ramp(goal_side, 3, 0) * ramp(at.x * outlook->end, 0, 25);
}

#define IN_THE_WAY 2.5f  /* metres either side of a run */
#define COVER_RANGE 7.0f /* metres from the space behind an opponent at which another covers it */

float judge_lone_opponent(const struct outlook *outlook, struct vec2 from, struct vec2 way)
{
	const struct vec2 beyond = vec2_step(from, way, 10);
	float gap = INFINITY;
	int near = 0;

	for (int i = 0; i < outlook->count; i++) {
		const struct vec2 offset = vec2_sub(outlook->opponents[i], from);
		const bool blocks = fabsf(vec2_cross(way, offset)) < IN_THE_WAY &&
		                    vec2_dot(way, offset) > 0 && vec2_dot(way, offset) < 10;

		near += blocks || vec2_distance(outlook->opponents[i], beyond) < COVER_RANGE;
		gap = blocks ? vec2_dot(way, offset) : gap;
	}
	return near == 1 ? gap : INFINITY;
}
