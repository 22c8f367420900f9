#include "ai/difficulty.h"

struct wits wits_usual(void)
{
	return (struct wits){1, 1, 1, 1, 1, 1};
}

struct wits wits_at(enum difficulty difficulty)
{
	static const struct wits levels[DIFFICULTIES] = {
		[DIFFICULTY_EASY] = {2.2f, 1.6f, 3, 2, 0.65f, 0.35f},
		[DIFFICULTY_NORMAL] = {1.5f, 1.2f, 1.6f, 1.3f, 0.85f, 0.7f},
		[DIFFICULTY_HARD] = {1, 1, 1, 1, 1, 1},
		[DIFFICULTY_LEGEND] = {0.6f, 0.75f, 0.5f, 0.7f, 1.25f, 1.6f},
	};

	return levels[difficulty];
}
