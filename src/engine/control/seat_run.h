/* From a heading to a run, a slide or a dive. */
#ifndef ENGINE_CONTROL_SEAT_RUN_H
#define ENGINE_CONTROL_SEAT_RUN_H

#include "engine/control/seat.h"

#define STEER_AHEAD 14.0f /* metres along a heading: further than a sprinter needs to stop */

struct command seat_run(const struct seat *seat, const struct ai *ai, const struct match *match);

/* Along the heading, or to the pointer. */
struct command seat_run_steered(const struct seat *seat, const struct match *match);

/* The way to set off with a ball just received: forward, where there is room. */
struct vec2 seat_run_opening(const struct match *match, int body);

/* The slide that was asked for, once it is time; else ACT_NONE. */
struct ball_action seat_run_slide(const struct seat *seat, const struct match *match);

/* The keeper's dive to the chosen side, once the penalty is struck; else ACT_NONE. */
struct ball_action seat_run_dive(const struct seat *seat, const struct match *match);

#endif
