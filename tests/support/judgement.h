/* How the stand-in sizes up what it has seen. */
#ifndef SUPPORT_JUDGEMENT_H
#define SUPPORT_JUDGEMENT_H

#include "support/sight.h"

/* Metres from a place to where the nearest visible outfield opponent will be so long after the glance. */
float judge_room(const struct sight *sight, struct vec2 at, float seconds);

/* About the chance of a goal from a shot now. */
float judge_shot(const struct sight *sight, struct vec2 from);

/* About the chance of a goal in the end, from a pass to a visible team-mate. */
float judge_pass(const struct sight *sight, struct vec2 from, int mate);

/* The same for running on with the ball in one of the eight directions. */
float judge_run(const struct sight *sight, struct vec2 from, struct vec2 way, struct vec2 heading);

#endif
