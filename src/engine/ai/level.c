#include "engine/ai/level.h"

#include <math.h>

struct ai_level ai_level_usual(void)
{
	return (struct ai_level){1, 1, 1, 1, 1, 1, 1, 1};
}

/* "make win-rates" measures these against a stand-in for a person. */
struct ai_level ai_level_at(enum difficulty difficulty)
{
	/* clang-format off */
	static const struct ai_level levels[DIFFICULTIES] = {
		/*                     reaction  keeper  misjudge  dwelling  composure  pressing  tackling  slack */
		[DIFFICULTY_EASY] =   {2.40f,    4.00f,  2.00f,    1.60f,    1.00f,     0.55f,    0.30f,    1.35f},
		[DIFFICULTY_NORMAL] = {1.00f,    3.20f,  1.00f,    1.00f,    1.00f,     1.00f,    1.00f,    1.00f},
		[DIFFICULTY_HARD] =   {1.00f,    1.00f,  1.00f,    1.00f,    1.00f,     1.00f,    1.00f,    1.00f},
		[DIFFICULTY_LEGEND] = {0.50f,    0.50f,  0.40f,    0.90f,    1.05f,     1.15f,    1.30f,    0.40f},
	};
	/* clang-format on */

	return levels[difficulty];
}
