#include "ai/difficulty.h"

#include <math.h>

struct wits wits_usual(void)
{
	return (struct wits){1, 1, 1, 1, 1, 1, 1, .patience = INFINITY};
}

struct wits wits_at(enum difficulty difficulty)
{
	static const struct wits levels[DIFFICULTIES] = {
		[DIFFICULTY_EASY] = {2.2f, 1.6f, 3, 2, 0.65f, 0.35f, 1, 2.5f, 1.2f},
		[DIFFICULTY_NORMAL] = {1.5f, 1.2f, 1.6f, 1.3f, 0.85f, 0.7f, 1, 1.3f, 2},
		[DIFFICULTY_HARD] = {1, 1, 1, 1, 1, 1, 1, 0.8f, 2},
		[DIFFICULTY_LEGEND] = {0.6f, 0.75f, 0.5f, 0.7f, 1.25f, 1.6f, 1, 0.3f, 2},
	};

	return levels[difficulty];
}
