/* The passes among a player's options: to feet, through the air, into space and into the box. */
#ifndef AI_PASSES_H
#define AI_PASSES_H

#include "ai/options.h"

void passes_add(struct choice *choice);

#endif
