/* The rehearsed ways to play a still ball. */
#ifndef ENGINE_AI_BALL_ROUTINE_H
#define ENGINE_AI_BALL_ROUTINE_H

#include "engine/ai/view.h"

/* For a restart, or a ball in the keeper's hands. False if the player should just find a pass. */
bool routine_play(struct view *view);

#endif
