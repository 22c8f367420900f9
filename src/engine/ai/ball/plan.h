/* How to strike the ball once the receiver or target is chosen, for people and the AI alike. */
#ifndef ENGINE_AI_BALL_PLAN_H
#define ENGINE_AI_BALL_PLAN_H

#include "engine/match.h"

#define HEADING_HEIGHT 2.0f /* metres: where a set piece is aimed to meet a head */

/* `from` is where the ball will be struck. A running receiver is led. */
struct ball_action plan_ground_pass(const struct match *match, struct vec2 from, int receiver);

/* Through the air, arriving without a bounce: ACT_CROSS if it is one by its place, else ACT_PASS. */
struct ball_action plan_high_pass(const struct match *match, struct vec2 from, int receiver);

/* The same to a place. `receiver` may be NOBODY. */
struct ball_action plan_ground_ball(const struct match *match, struct vec2 from, struct vec2 to,
                                    int receiver);
struct ball_action plan_high_ball(const struct match *match, int side, struct vec2 from, struct vec2 to,
                                  int receiver);

/* Hard along the ground, for a receiver to turn in. */
struct ball_action plan_low_cross(const struct match *match, struct vec2 from, int receiver);

/* Into the space that the receiver is making for, or would make for: toward goal. */
struct ball_action plan_through_ball(const struct match *match, struct vec2 from, int receiver, bool lofted);

/* The owner's pass to himself, roughly that `way`, but past an opponent who stands in it. */
struct ball_action plan_knock_on(const struct match *match, struct vec2 way);

/* The corner that the keeper covers least. */
struct vec3 plan_shot_target(const struct match *match, int shooter, struct vec2 from);

/* Pace and spin follow from the distance; a free kick is lifted over the wall. */
struct ball_action plan_shot(const struct match *match, int shooter, struct vec2 from, struct vec3 target);

/* With everything behind it, which takes longer and goes further astray. */
struct ball_action plan_driven_shot(const struct match *match, int shooter, struct vec2 from,
                                    struct vec3 target);

/* Softer, and bent in from well outside the post. */
struct ball_action plan_placed_shot(const struct match *match, int shooter, struct vec2 from,
                                    struct vec3 target);

/* Just steep enough to clear the keeper, and dropping under the bar. */
struct ball_action plan_chip(const struct match *match, int shooter, struct vec2 from, struct vec3 target);

#endif
