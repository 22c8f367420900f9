/* Laws 8 and 13 to 17: from the whistle until the ball is in play again. */
#ifndef SIM_RESTART_H
#define SIM_RESTART_H

#include "sim/match.h"

/* Stops play. A penalty's or kick-off's spot is filled in. */
void restart_award(struct match *match, struct restart restart);

/* The same with no event, for a period or a situation that begins with it. */
void restart_await(struct match *match, struct restart restart);

/* Turns the stoppage that has just begun into a goal celebration. */
void restart_celebrate(struct match *match);

/* Picks who takes it; needed again whenever a line-up changes. */
void restart_choose_taker(struct match *match);

/* Where the taker stands. */
struct vec2 restart_taker_place(const struct match *match);

/* The nearest place to `at` where the Laws let this body wait. */
struct vec2 restart_lawful_place(const struct match *match, int body, struct vec2 at);

/* Call each stride while the ball is dead. */
void restart_stride(struct match *match);

/* Call each stride. Once the taker is ready, or kept waiting, it stops any opponent who would come too near.
 */
void restart_hold_back(struct match *match);

/* `kick` has put the ball in play. */
void restart_taken(struct match *match, struct event *kick);

#endif
