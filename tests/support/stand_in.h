/* Programs that play in a person's place, with a person's handicaps: see sight.h and fingers.h. */
#ifndef SUPPORT_STAND_IN_H
#define SUPPORT_STAND_IN_H

#include "support/fingers.h"
#include "support/ideas.h"
#include "util/rng.h"

/* Those that are not said to defend otherwise do so sensibly. */
enum manner {
	MANNER_SENSIBLE,
	MANNER_RUNNER,   /* runs straight at goal, and shoots on getting there */
	MANNER_SHOOTER,  /* shoots as soon as the goal is in reach, from the kick-off on */
	MANNER_CROSSER,  /* in the last third, takes every ball wide and crosses it */
	MANNER_SLIDER,   /* slides at every carrier, and attacks sensibly */
	MANNER_WANDERER, /* runs about, and never kicks */
	MANNER_IDLER,    /* never touches a key */
	MANNER_EXPERT,   /* is sensible, and knows when to use each move */
	/* Each has one move, and uses it at every turn: see `habits` in stand_in.c. */
	MANNER_THROUGH,
	MANNER_OVER_THE_TOP,
	MANNER_ONE_TWO,
	MANNER_LOW_CROSS,
	MANNER_DRIVEN,
	MANNER_PLACED,
	MANNER_CHIP,
	MANNER_KNOCK_ON,
	MANNER_FEINT,
	MANNER_SHIELD,
	MANNER_JOCKEY,
	MANNER_PRESS,
	MANNER_RUSH,
	MANNERS
};

extern const char *const manner_names[MANNERS];

struct stand_in {
	enum manner manner;
	const struct habit *habit;
	const struct likings *likings;
	struct sight sight;
	struct fingers fingers;
	struct rng rng;
	int tick;
	int busy_until;         /* nothing new is tried before the last key's effect can be seen */
	enum idea_kind defence; /* its last order to a defender, */
	int defence_until;      /* for as long as that counts */
	struct vec2 heading;    /* as last tapped, which it knows before the screen shows it */
	int heading_until;
	struct ideas ideas; /* that it weighed at the latest glance, if any, */
	int chosen;         /* and the one that it picked */
};

void stand_in_start(struct stand_in *self, enum manner manner, uint64_t seed);

/* Looks, decides and presses. Call every GLANCE_TICKS. */
void stand_in_play(struct stand_in *self, struct game *game, int seat);

#endif
