/* "ttyfc teams --import". */
#ifndef CLI_TEAMS_IMPORT_H
#define CLI_TEAMS_IMPORT_H

#include "cli/commands.h"

enum status teams_import(const struct options *options, struct error *error);

#endif
