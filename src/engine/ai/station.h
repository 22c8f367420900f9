/* Where in the team's shape each player stands as a move goes on. */
#ifndef ENGINE_AI_STATION_H
#define ENGINE_AI_STATION_H

#include "engine/ai/view.h"

struct stations {
	union per_slot depth;  /* from 0 in the back line to 1 in the front */
	union per_slot across; /* from -1 to 1 */
};

void stations_find(const struct view *view, struct stations *stations);

#endif
