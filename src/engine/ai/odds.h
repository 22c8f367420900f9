/* A player's judgement: what a place is worth, and how likely the ball is to get there. Places are turned. */
#ifndef ENGINE_AI_ODDS_H
#define ENGINE_AI_ODDS_H

#include "engine/ai/view.h"

/* The chance that a shot from here goes in, given who is in the way. */
float odds_of_shot(const struct view *view, struct vec2 from);

/* Expected goals from the attacks that can be built from here. */
float ground_worth(const struct view *view, struct vec2 at);

/* That and the chance of a shot, with the opponents in their usual places. */
float place_worth(const struct view *view, struct vec2 at);

/* The same, given where they will be in so many seconds. */
float place_worth_now(const struct view *view, struct vec2 at, float seconds);

/* That no opponent cuts out a ground pass that arrives at `pace`. */
float odds_of_lane(const struct view *view, struct vec2 from, struct vec2 to, float pace);

/* Seconds that the quickest opponent needs to get there. */
float rival_seconds(const struct view *view, struct vec2 to);

/* Seconds that one of ours needs. */
float own_seconds(const struct view *view, int slot, struct vec2 to);

/* Roughly how long the ball takes. */
float ground_seconds(const struct match *match, float distance, float pace);
float flight_seconds(float distance);

/* From 0 to 1: only the keeper is left between a place and the goal. */
float odds_of_being_through(const struct view *view, struct vec2 at);

#endif
