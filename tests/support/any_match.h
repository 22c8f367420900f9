/* Matches and orders of every kind, the silly ones too, as a seed decides. */
#ifndef SUPPORT_ANY_MATCH_H
#define SUPPORT_ANY_MATCH_H

#include "model/order.h"
#include "model/situation.h"
#include "util/rng.h"

struct any_match {
	struct fixture fixture;
	struct situation situation; /* a kick-off, or a scenario in open play */
	bool bots[SIDES];           /* the side is given any_order in each step */
};

struct any_match any_match(uint64_t seed, int minutes);
struct order any_order(struct rng *rng);

#endif
