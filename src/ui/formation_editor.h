/* Setting a formation line by line, with an adviser. */
#ifndef UI_FORMATION_EDITOR_H
#define UI_FORMATION_EDITOR_H

#include "base/team.h"

/* True if it was changed, and only ever to a valid one. `available` has a bit for each player. */
bool formation_editor_run(struct formation *formation, const struct team *team, uint64_t available);

#endif
