/* Practice: short staged moments of the real game, each with something to get right. */
#ifndef GAME_DRILL_H
#define GAME_DRILL_H

#include "game/game.h"

enum drill_kind {
	DRILL_RUN,
	DRILL_PASS,
	DRILL_SHOT,
	DRILL_CROSS,
	DRILL_VOLLEY,
	DRILL_TACKLE,
	DRILL_PENALTY,
	DRILL_SAVE,
	DRILLS
};

enum verdict { VERDICT_OPEN, VERDICT_DONE, VERDICT_MISSED };

enum { DRILL_SEAT = 0, DRILL_PASSES = 3 };

/* The person has the home team, which attacks +x. */
struct drill {
	enum drill_kind kind;
	enum verdict verdict;
	int passes;   /* completed */
	enum act act; /* of the person's latest kick */
	int deadline; /* tick */
	struct game game;
};

void drill_start(struct drill *drill, const struct fixture *fixture, enum drill_kind kind);

/* Like game_run, and then judges what happened. */
int drill_run(struct drill *drill, int most);

#endif
