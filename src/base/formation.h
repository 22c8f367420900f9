/* Where the ten outfield players stand: a grid of five lines by nine columns. */
#ifndef BASE_FORMATION_H
#define BASE_FORMATION_H

#include <stdint.h>

#include "base/sides.h"

enum { LINE_DEFENCE, LINE_HOLDING, LINE_MIDFIELD, LINE_SUPPORT, LINE_ATTACK, FORMATION_LINES };
enum { FORMATION_COLUMNS = 9, CENTRE_COLUMN = 4 };

struct formation {
	uint16_t lines[FORMATION_LINES]; /* bit c: a player in column c, 0 being the left wing */
};

struct place {
	int line, column;
	enum role role; /* wingers in the front two lines are forwards */
};

/* The place of each slot: the keeper, then back to front and left to right. */
void formation_places(const struct formation *formation, struct place places[SLOTS]);

#endif
