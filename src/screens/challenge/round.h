/* One round of a challenge, as a feed. */
#ifndef SCREENS_CHALLENGE_ROUND_H
#define SCREENS_CHALLENGE_ROUND_H

#include "model/sharing.h"
#include "screens/match/live.h"
#include "store/challenges/challenge.h"

struct challenge_round {
	struct live_feed live;
	struct feed engine; /* the live feed's own functions */
	const struct challenge *challenge;
	struct situation start;
	int standing;  /* ticks for which a person has stood over a dead ball */
	int lingering; /* ticks since the end */
	bool ran;      /* in the last advance */
	bool counts;   /* the person has made the challenge's move, or without one has played at all */
};

/* Neither it nor the challenge may move afterwards. */
void challenge_round_start(struct challenge_round *round, const struct challenge *challenge,
                           const struct fixture *fixture, enum sharing sharing);

/* Once it is over. */
void challenge_round_tally(const struct challenge_round *round, const struct stats *stats,
                           struct tally *tally);

#endif
