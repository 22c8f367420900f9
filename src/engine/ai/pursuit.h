/* Runs at whoever has the ball, for the AI's defenders and a person's alike. */
#ifndef ENGINE_AI_PURSUIT_H
#define ENGINE_AI_PURSUIT_H

#include "engine/match.h"

/* For each of the carrier's opponents, the seconds in which he could get a foot to the ball if that kept its
 * course. */
void pursuit_times(const struct match *match, union per_body *seconds);

/* Stays between the ball and the goal, `gap` metres off, and a little inside so as to show the way out. */
struct command pursuit_contain(const struct match *match, int body, float gap, float pace);

/* Goes for the ball, which it can reach in so many seconds. */
struct command pursuit_tackle(const struct match *match, int body, float seconds);

#endif
