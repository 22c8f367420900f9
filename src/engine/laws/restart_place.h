/* Where the Laws put the ball and the players at a restart. */
#ifndef ENGINE_LAWS_RESTART_PLACE_H
#define ENGINE_LAWS_RESTART_PLACE_H

#include "engine/match.h"

struct vec2 restart_lawful_spot(const struct match *match, const struct restart *restart);

/* The way that the taker of the awaited restart faces. */
struct vec2 restart_taker_facing(const struct match *match);

/* The nearest place to `at` where this body may wait for it. */
struct vec2 restart_lawful_place(const struct match *match, int body, struct vec2 at);

/* Puts everybody there at once, for a restart that nobody has had to walk to. */
void restart_place_lawfully(struct match *match);

/* Whether a body that runs on so long would get more than `metres` from a lawful place, and where first. */
bool restart_way_barred(const struct match *match, int body, float seconds, float metres, struct vec2 *at);

/* Call each stride while the taker is ready: it stops anybody whose way leads where the Laws forbid. */
void restart_hold_back(struct match *match);

/* Then, with where all stood before they were jostled: nobody lets himself be pushed there either. */
void restart_stand_firm(struct match *match, const union per_body *x, const union per_body *y);

#endif
