/* What a person gets from an 80 by 24 screen: the cells in view, 400 ms late. */
#ifndef SUPPORT_SIGHT_H
#define SUPPORT_SIGHT_H

#include "engine/game.h"
#include "render/pitch/viewport.h"

#define SIGHT_LAG 0.4f /* seconds: reaction and the link */

enum {
	GLANCE_TICKS = 10,
	LAG_GLANCES = 8,
	MOTION_GLANCES = 8, /* over which movement is judged */
	GLANCES = LAG_GLANCES + MOTION_GLANCES + 1,
	SIGHT_BALL = BODIES,
};

struct glance {
	uint32_t visible; /* a bit for each body, and for SIGHT_BALL */
	struct vec2 places[BODIES + 1];
	struct vec2 landing;
	bool lofted;
	int owner;
	int lead;  /* in goals */
	float end; /* the sign of x at the goal to attack */
	struct seat_view seat;
};

struct sight {
	struct viewport viewport;
	int count;
	struct glance glances[GLANCES];
};

/* Call every GLANCE_TICKS, on a sight that began as all zeroes. */
void sight_look(struct sight *sight, const struct game *game, int seat);

/* The latest glance that has sunk in, or NULL at the very start. */
const struct glance *sight_seen(const struct sight *sight);

/* Where a visible body, or the ball, seems headed to be so long after that glance. */
struct vec2 sight_expect(const struct sight *sight, int body, float seconds);

#endif
