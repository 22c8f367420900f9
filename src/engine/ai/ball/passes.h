/* The passes among a player's options: to feet, through the air, into space and into the box. */
#ifndef ENGINE_AI_BALL_PASSES_H
#define ENGINE_AI_BALL_PASSES_H

#include "engine/ai/ball/options.h"

void passes_add(struct ranking *ranking);

#endif
