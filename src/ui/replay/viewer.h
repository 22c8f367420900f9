/* Watching a replay, through the same loop and view as a live match. */
#ifndef UI_REPLAY_VIEWER_H
#define UI_REPLAY_VIEWER_H

#include "store/replay.h"
#include "store/settings.h"

/* Until the person leaves. */
void viewer_run(struct replay *replay, struct settings *settings);

#endif
