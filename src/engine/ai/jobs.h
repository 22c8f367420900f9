/* What each position does in a formation, as figures from which station.c places a whole team at once. */
#ifndef ENGINE_AI_JOBS_H
#define ENGINE_AI_JOBS_H

#include "engine/match.h"

/* Depths in the team: without the ball, in the build-up, and near goal with the ball far off and near. */
struct depths {
	union per_slot defending, building, far_side, near_side;
};

struct jobs {
	int placings;                    /* the match's count, when these were given out */
	struct depths far_job, near_job; /* with the ball on the other wing, and on the player's own */
	union per_slot wing;             /* -1 or 1 */
	union per_slot across, wide;     /* from -1 to 1, without the ball and with it */
	union per_slot tucking;          /* share of the way to the middle, on the far side near goal */
	union per_slot falling_back;     /* depth from which a player drops into the line */
	union per_slot between_lines;    /* 1 or 0 */
};

void jobs_give_out(struct jobs *jobs, const struct match *match, int side);

#endif
