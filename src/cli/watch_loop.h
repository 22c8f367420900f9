/* "ttyfc watch --loop": one match after another, for as long as it is left on. */
#ifndef CLI_WATCH_LOOP_H
#define CLI_WATCH_LOOP_H

#include "cli/commands.h"

command_runner watch_loop_run;

#endif
