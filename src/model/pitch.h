/*
 * The pitch, in metres from the centre spot, and the tick. x runs along the
 * pitch and z up. On screen x grows to the right and y downward, so a team
 * that attacks +x has its left wing at -y.
 */
#ifndef MODEL_PITCH_H
#define MODEL_PITCH_H

#include <stdbool.h>

#include "util/vec.h"

#define TICK_RATE 200
#define TICK_SECONDS (1.0f / TICK_RATE)

#define PITCH_HALF_LENGTH 52.5f
#define PITCH_HALF_WIDTH 34.0f
#define CIRCLE_RADIUS 9.15f
#define BOX_DEPTH 16.5f
#define BOX_HALF_WIDTH 20.16f
#define GOAL_AREA_DEPTH 5.5f
#define GOAL_AREA_HALF_WIDTH 9.16f
#define PENALTY_DISTANCE 11.0f
#define WING_DEPTH 35.0f /* from the goal line: where crosses come from */
#define GOAL_HALF_WIDTH 3.66f
#define GOAL_HEIGHT 2.44f
#define GOAL_DEPTH 2.0f
#define BALL_RADIUS 0.11f
#define GRAVITY 9.81f

static inline int ticks(float seconds)
{
	return (int)(seconds * TICK_RATE + 0.5f);
}

/* `end` is +1 or -1: the sign of x at that end of the pitch. */
static inline struct vec2 pitch_goal(float end)
{
	return vec2(end * PITCH_HALF_LENGTH, 0);
}

static inline bool pitch_contains(struct vec2 at)
{
	return fabsf(at.x) <= PITCH_HALF_LENGTH && fabsf(at.y) <= PITCH_HALF_WIDTH;
}

static inline bool pitch_in_box(struct vec2 at, float end)
{
	return at.x * end >= PITCH_HALF_LENGTH - BOX_DEPTH && fabsf(at.y) <= BOX_HALF_WIDTH;
}

/* Into the box at that end, from wider than the box. */
static inline bool pitch_is_cross(struct vec2 from, struct vec2 to, float end)
{
	return from.x * end > PITCH_HALF_LENGTH - WING_DEPTH && fabsf(from.y) > BOX_HALF_WIDTH &&
	       pitch_in_box(to, end);
}

/* The nearest point that is `margin` inside the lines. */
static inline struct vec2 pitch_clamp(struct vec2 at, float margin)
{
	return vec2(clamp(at.x, margin - PITCH_HALF_LENGTH, PITCH_HALF_LENGTH - margin),
	            clamp(at.y, margin - PITCH_HALF_WIDTH, PITCH_HALF_WIDTH - margin));
}

#endif
