/* Marks out of ten, as a newspaper gives them. */
#ifndef GAME_RATINGS_H
#define GAME_RATINGS_H

#include "base/fixture.h"
#include "base/frame.h"
#include "game/stats.h"

struct mark {
	int player;
	float rating;
	bool came_on, went_off;
};

/* Everyone who has played for a side: those on the pitch, then those who have left it. */
struct marks {
	int count;
	struct mark of[SQUAD_MAX];
};

void ratings_mark(const struct fixture *fixture, const struct stats *stats, const struct frame *frame,
                  int side, struct marks *marks);

/* The first of the highest; NULL if nobody has played. */
const struct mark *ratings_best(const struct marks *marks);

#endif
