#include "engine/ai/race.h"

#include "engine/physics/contact.h"

#define CROSS_COUNTRY_SPEED 6.0f /* m/s over a long run, start included */
#define TIE_BREAK 0.01f          /* seconds a metre, so that the nearer is first */

enum { RUNNERS_UP_POINTS = 15 };

static void estimate_the_rest(struct intercepts *table, const struct match *match,
                              const lanes arrival[BODY_GROUPS], int last)
{
	const struct vec3 end = table->path[last - 1];
	const bool lost = table->goes_out && last == race_points_in_play(table);
	const float then = greater(race_seconds_to(table, match, last), 0);

	for (int group = 0; group < BODY_GROUPS; group++) {
		const lanes gap = lanes_length(lanes_get(match->motion.x.of, group) - end.x,
		                               lanes_get(match->motion.y.of, group) - end.y);
		const lanes running = lanes_greater(gap * (1 / CROSS_COUNTRY_SPEED), then + gap * TIE_BREAK);

		lanes_put(table->seconds.of, group,
		          lanes_lesser(arrival[group], running + (lost ? OUT_OF_PLAY : 0)));
	}
}

static lane_mask can_be_at(const struct motion *motion, int group, struct vec3 at, float when)
{
	const float carried = race_momentum(when);
	const lanes x =
		lanes_get(motion->x.of, group) + lanes_get(motion->speed_x.of, group) * carried - at.x;
	const lanes y =
		lanes_get(motion->y.of, group) + lanes_get(motion->speed_y.of, group) * carried - at.y;
	const lanes reach =
		lanes_get(motion->fresh_speed.of, group) * (PLANNED_SPEED * (when - carried)) + PLANNED_REACH;

	return x * x + y * y < reach * reach;
}

/* Once somebody has long been there, the rest are only estimated. */
void THIS_WIDTH(race_run)(struct intercepts *table, const struct match *match)
{
	int last = race_points_in_play(table);
	lanes arrival[BODY_GROUPS];

	for (int group = 0; group < BODY_GROUPS; group++)
		arrival[group] = lanes_of(NEVER);
	for (int point = race_first_point(table, match); point < last; point++) {
		const float when = race_seconds_to(table, match, point);
		lane_mask anyone = {0};

		if (table->path[point].z >= HEAD_HEIGHT)
			continue;
#pragma GCC unroll 6
		for (int group = 0; group < BODY_GROUPS; group++) {
			const lane_mask there = can_be_at(&match->motion, group, table->path[point], when);

			arrival[group] = lanes_lesser(arrival[group],
			                              lanes_pick(there, lanes_of(when), lanes_of(NEVER)));
			anyone |= there;
		}
		if (point + RUNNERS_UP_POINTS < last && lanes_bits(anyone))
			last = point + RUNNERS_UP_POINTS;
	}
	estimate_the_rest(table, match, arrival, last);
}
