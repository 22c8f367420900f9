/* A replay from end to end in one row: how far it has come, its breaks and its goals. */
#ifndef UI_REPLAY_TIMELINE_H
#define UI_REPLAY_TIMELINE_H

#include "game/highlights.h"
#include "store/replay.h"
#include "ui/report/coverage.h"

void timeline_draw(struct pane row, const struct replay *replay, const struct highlights *highlights,
                   const struct coverage *coverage);

/* The tick that a column of that row stands for: the build-up to a goal, if one is marked there. */
int timeline_tick(struct pane row, const struct replay *replay, const struct highlights *highlights, int x);

#endif
