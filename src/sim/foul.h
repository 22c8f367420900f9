/* Law 12: fouls, advantage and cards, and the injuries that fouls cause. */
#ifndef SIM_FOUL_H
#define SIM_FOUL_H

#include "sim/match.h"

struct challenge {
	int offender, victim;
	float timing;      /* above 0 the ball is won; the further below, the later the tackle */
	float from_behind; /* 0 face on, 1 through the back */
	float speed;       /* m/s between the two */
	bool sliding;
};

/* A tackle that missed the ball is a foul if it caught the player. */
void foul_judge_tackle(struct match *match, const struct challenge *challenge);

/* Whether one of two who jump together fouled the other, and play has stopped. */
bool foul_in_the_air(struct match *match, int one, int other);

/* The referee's whole answer to a foul. `force` is about 0 for a trip, and grows with the danger of it. */
void foul_punish(struct match *match, int offender, int victim, float force);

/* Shows the cards that were held back while play went on. */
void foul_show_cautions(struct match *match);

#define FORCE_RECKLESS 1.15f  /* a caution */
#define FORCE_EXCESSIVE 2.45f /* a sending-off */

#endif
