/* The player who has the ball, or is about to. */
#ifndef ENGINE_AI_BALL_CARRIER_H
#define ENGINE_AI_BALL_CARRIER_H

#include "engine/ai/view.h"

/* Whether it is time for the owner's next decision. */
bool carrier_due(struct ai *ai, const struct match *match);

void carrier_think(struct view *view);

/* Decides whether a player who is about to meet the ball plays it first time. */
void carrier_prepare(const struct view *view, int slot, struct vec3 at);

#endif
