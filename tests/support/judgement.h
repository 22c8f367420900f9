/* How the stand-in sizes up what it has seen. */
#ifndef SUPPORT_JUDGEMENT_H
#define SUPPORT_JUDGEMENT_H

#include "support/sight.h"

#define KICK_LAG 0.45f /* seconds from a glance to the ball leaving the foot */

/* Where the visible opponents will be by the time that a key takes effect. */
struct outlook {
	float end;       /* the sign of x at the goal to attack */
	float offside_x; /* along that way */
	int count;
	struct vec2 opponents[SLOTS]; /* outfield players */
	bool keeper_seen;
	struct vec2 keeper;
};

struct outlook judge_outlook(const struct sight *sight);

/* Metres from a place to the nearest outfield opponent. */
float judge_room(const struct outlook *outlook, struct vec2 at);

/* About the chance of a goal in the end, with the ball there. */
float judge_place(struct vec2 at, float end);

/* The chance that no outfield opponent gets to a ball on its way. */
float judge_lane(const struct outlook *outlook, struct vec2 from, struct vec2 to, float speed);

/* About the chance of a goal from a shot. */
float judge_shot(const struct outlook *outlook, struct vec2 from);

/* Metres to an opponent who stands alone in the way, with room behind him; INFINITY if there is no such. */
float judge_lone_opponent(const struct outlook *outlook, struct vec2 from, struct vec2 way);

/* From 0 to 1: few of the opponents in view are left between a place and the goal. */
float judge_breakaway(const struct outlook *outlook, struct vec2 at);

#endif
