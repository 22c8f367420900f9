/* Moves that take more than one kick or one run, for people and the AI alike. */
#ifndef ENGINE_AI_BALL_MOVES_H
#define ENGINE_AI_BALL_MOVES_H

#include "engine/match.h"

/* A step one way, and a cut the other. */
struct feint {
	int tick;   /* when the first touch was made for it */
	float side; /* of the cut, toward vec2_perp of `way`; 0 if there is no feint */
	struct vec2 way;
};

struct shield {
	int tick;         /* of the latest look at the opponent, or 0 */
	struct vec2 away; /* from where he was then */
};

/* A bit for each opponent of `side` in the circle of that radius which lies that `way` from a place. */
uint32_t moves_faced_by(const struct match *match, int side, struct vec2 at, struct vec2 way, float radius);

/* The owner's feint, going that `way`. It cuts to `side`, or if that is 0 to the open one. */
struct feint moves_feint(const struct match *match, struct vec2 way, float side);

/* Each gives the owner's run, or false if the move is not on now. */
bool moves_run_feint(struct feint *feint, const struct match *match, struct command *run);
bool moves_run_shield(struct shield *shield, const struct match *match, struct command *run);

/* The passer's run in a one-two: past his marker, and no further than the offside line. */
struct command moves_run_on(const struct match *match, int body);

#endif
