/* Kick-offs, corners, free kicks and penalties: where everyone stands, and how the kick is taken. */
#ifndef AI_SET_PIECE_H
#define AI_SET_PIECE_H

#include "ai/view.h"

/* Places those who have a part in the awaited restart. The rest keep their usual jobs. */
void set_piece_arrange(struct view *view);

/* Keeps those players at it while the kick comes in. */
void set_piece_follow_through(struct view *view);

/* Takes a rehearsed restart. False if the taker should just find a pass. */
bool set_piece_take(struct view *view);

#endif
