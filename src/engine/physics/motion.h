/* Where all the bodies are and how they move, worked out side by side. */
#ifndef ENGINE_PHYSICS_MOTION_H
#define ENGINE_PHYSICS_MOTION_H

#include "model/frame.h"
#include "util/lanes.h"

/* Bodies move every tick, but change their push on the ground only once a stride. */
enum { STRIDE_TICKS = 10 };
#define STRIDE_SECONDS (STRIDE_TICKS * TICK_SECONDS)

#define BODY_RADIUS 0.33f
#define SPENT_SPEED 0.78f /* share of the sprint that is left with no energy */
#define EASY_BRAKING 4.0f /* m/s² that a player plans with, so as not to overshoot */
#define LAST_STEPS 3.0f   /* m/s for each metre left, at the end of a run */

enum { BODY_LANES = (BODIES + MOST_LANES - 1) / MOST_LANES * MOST_LANES, BODY_GROUPS = BODY_LANES / LANES };

union per_body {
	float of[BODY_LANES];
	four_lanes group[BODY_LANES / 4];
};

enum { TEAM_GROUPS = (SLOTS + 3) / 4 };

union per_slot {
	float of[TEAM_GROUPS * 4];
	four_lanes group[TEAM_GROUPS];
};

/* Empty slots stand far beyond a touchline, so that no search for the nearest need skip them. */
struct motion {
	union per_body x, y, speed_x, speed_y, push_x, push_y;
	union per_body to_x, to_y, pace; /* as commanded */
	union per_body vigour;           /* share of the hardest push that the player cares to use */
	union per_body fresh_speed;      /* m/s at a sprint, before fatigue */
	union per_body freedom;          /* share of that which the pose or the ball allows */
	union per_body energy, tiring;
};

/* Sets each push for the coming stride, and takes the stride's toll of energy. */
void BOTH_WIDTHS(motion_steer, struct motion *motion);

void BOTH_WIDTHS(motion_advance, struct motion *motion, int ticks);

/* A bit for each body that touches one with a higher number. */
uint32_t BOTH_WIDTHS(motion_touching, const struct motion *motion);

#endif
