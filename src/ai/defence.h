/* Winning the ball back: one presses, one covers, the dangerous are marked and the rest keep the shape. */
#ifndef AI_DEFENCE_H
#define AI_DEFENCE_H

#include "ai/shape.h"

/* Gives a job to every player who is still free. */
void defence_assign(struct view *view, const struct shape *shape);

#endif
