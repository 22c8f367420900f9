/* The list of saved leagues, or of cups. */
#ifndef CLI_COMPETITION_LIST_H
#define CLI_COMPETITION_LIST_H

#include "cli/season.h"

/* Opens one, or makes a new one, as the season's save. False if the person goes back. */
bool competition_list_choose(struct season *season, enum competition_kind kind);

#endif
