/* How the keeper reads a shot and goes for it. */
#ifndef ENGINE_AI_KEEPER_SAVE_H
#define ENGINE_AI_KEEPER_SAVE_H

#include "engine/ai/view.h"

/* Call when the ball has changed course: sets when the keeper reacts, and with what error. */
void save_read_course(struct view *view);

/* Steps across or dives. False if the ball is no threat to the goal. */
bool save_attempt(struct view *view);

#endif
