/* The goalkeeper without the ball. */
#ifndef ENGINE_AI_KEEPER_GOALKEEPER_H
#define ENGINE_AI_KEEPER_GOALKEEPER_H

#include "engine/ai/view.h"

/* Whether a loose ball needs the keeper's mind on every stride. */
bool goalkeeper_alert(const struct match *match, int side);

void goalkeeper_think(struct view *view);

#endif
