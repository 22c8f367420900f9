/* Setting up a moment of open play, for drills and tests. Bodies are moved with body_place. */
#ifndef SIM_STAGE_H
#define SIM_STAGE_H

#include "sim/match.h"

/* Puts the ball at this body's feet, in play. */
void stage_possession(struct match *match, int body);

/* Puts this ball in play, as if `kicker` had just played it with that act. */
void stage_loose_ball(struct match *match, const struct ball *ball, int kicker, enum act act);

/* Takes off everyone whose bit is not set, with no forfeit. */
void stage_keep_only(struct match *match, uint32_t bodies);

#endif
