/* A stand-in's attempt at a challenge, through the feed that a person gets. */
#ifndef SUPPORT_CHALLENGER_H
#define SUPPORT_CHALLENGER_H

#include "store/challenges/challenge.h"
#include "support/stand_in.h"

/* With MANNERS the CPU plays. Returns the stars: none if a round waited for a kick that never came. */
int challenger_try(const struct challenge *challenge, enum manner manner, uint64_t seed, struct tally *tally);

/* The stand-in that makes a lesson's move. */
enum manner challenger_pupil(enum lesson lesson);

#endif
