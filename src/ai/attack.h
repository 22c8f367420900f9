/* Running off the ball while the team has it. */
#ifndef AI_ATTACK_H
#define AI_ATTACK_H

#include "ai/shape.h"

/* Gives a job to every player who is still free. */
void attack_assign(struct view *view, const struct shape *shape);

#endif
