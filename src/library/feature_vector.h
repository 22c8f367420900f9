/* What an agent sees: the 115 floats of Google Research Football's "simple115v2". */
#ifndef LIBRARY_FEATURE_VECTOR_H
#define LIBRARY_FEATURE_VECTOR_H

#include "library/handle.h"

/* The order of a side's slots: the keeper, the scenario's players as it lists them, the rest, and the empty.
 */
void features_roster(int roster[SLOTS], const struct terms *terms, const struct situation *situation,
                     int side);

/* TTYFC_FEATURES for each agent. */
void features_write(const struct episode *episode, float *features);

/* From metres to a pitch that runs from -1 to 1, and from -0.42 to 0.42. */
static inline struct vec2 features_scale(struct vec2 metres)
{
	return vec2(metres.x * (1 / PITCH_HALF_LENGTH), metres.y * (0.42f / PITCH_HALF_WIDTH));
}

#endif
