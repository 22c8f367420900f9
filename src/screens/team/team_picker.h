/* Choosing among the teams. */
#ifndef SCREENS_TEAM_TEAM_PICKER_H
#define SCREENS_TEAM_TEAM_PICKER_H

#include "screens/widgets/menu.h"
#include "store/settings/settings.h"
#include "store/teams/teams.h"

/* Lists the clubs and then the nations, and tells of any file that did not load. Free the list either way. */
bool team_picker_load(struct team_list *list, enum team_source source);

/* The place in the list of the team with this id, or -1. */
int team_picker_find(const struct team_list *list, const char *id);

/* The place of the team that last had this side, or else of the usual one, or else 0. */
int team_picker_recall(const struct team_list *list, const struct settings *settings, int side);

/* The place of the team that was picked, or -1. A letter jumps to a name. */
int team_picker_run(const struct team_list *list, const char *title, int current);

/* For a form's item: left and right go to the next team, and Enter opens the list. Esc keeps `current`. */
int team_picker_change(const struct team_list *list, const char *title, int current, struct choice choice);

enum entry { ENTRY_OUT, ENTRY_CPU, ENTRY_PERSON, ENTRIES };

/* Sets each team's entry, and says whether any was set. */
bool team_picker_enter(const struct team_list *list, enum entry *entries);

#endif
