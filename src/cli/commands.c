#include "cli/commands.h"

#include <limits.h>

/* clang-format off */
const struct subcommand subcommands[] = {
	{"teams", "[FILE...]", "list the teams, or check and show these", INT_MAX, OPTIONS_TEXT, teams_command},
	{0},
};
/* clang-format on */
