/* What must hold throughout any match, judged from its frames and events alone. */
#ifndef SUPPORT_INVARIANTS_H
#define SUPPORT_INVARIANTS_H

#include "support/any_match.h"
#include "util/error.h"

/* Plays the match. False, with the moment and the cause, at the first thing that is wrong. */
bool invariants_hold(const struct any_match *match, struct error *error);

#endif
