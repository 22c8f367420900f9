#include "cli/commands.h"

#include <limits.h>

/* clang-format off */
const struct subcommand subcommands[] = {
	{0},
};
/* clang-format on */
