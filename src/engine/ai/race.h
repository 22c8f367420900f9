/* All the bodies race for a ball that passes from point to point. */
#ifndef ENGINE_AI_RACE_H
#define ENGINE_AI_RACE_H

#include "engine/ai/intercept.h"

#define PLANNED_REACH 0.7f  /* metres: less than a full stretch */
#define PLANNED_SPEED 0.92f /* share of the fresh sprint */

/* Seconds' worth of present velocity that a player still carries after `seconds` of going elsewhere. */
static inline float race_momentum(float seconds)
{
	const float fade = 0.45f, late_fade = 0.06f; /* per second, and squared: how a body gets going */

	return seconds / (1 + fade * seconds + late_fade * square(seconds));
}

static inline int race_first_point(const struct intercepts *table, const struct match *match)
{
	return 1 + (match->tick - table->tick) / ticks(PATH_STEP);
}

static inline float race_seconds_to(const struct intercepts *table, const struct match *match, int point)
{
	return (float)point * PATH_STEP - match_seconds_since(match, table->tick);
}

static inline int race_points_in_play(const struct intercepts *table)
{
	return table->count - table->goes_out;
}

/* Fills in the table's seconds from its path. */
void BOTH_WIDTHS(race_run, struct intercepts *table, const struct match *match);

#endif
