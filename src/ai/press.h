/* The one player who goes to the ball. */
#ifndef AI_PRESS_H
#define AI_PRESS_H

#include "ai/view.h"

/* Chooses the presser, who closes down, contains, and now and then goes in. */
void press_assign(struct view *view);

#endif
