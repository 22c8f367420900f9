/* What "ttyfc host" and "ttyfc join" say at their end. */
#ifndef CLI_LOBBY_VISIT_REPORT_H
#define CLI_LOBBY_VISIT_REPORT_H

#include "cli/commands.h"
#include "screens/lobby/visit.h"

/* Ends a command: gives the terminal back and prints the result. */
enum status visit_report(struct visit *visit, bool sound);

#endif
