/* The person's saved replays, to choose from. */
#ifndef UI_REPLAY_BROWSER_H
#define UI_REPLAY_BROWSER_H

#include "store/settings.h"

void browser_run(struct settings *settings);

#endif
