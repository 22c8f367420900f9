/* Planning a side's team sheet. */
#ifndef MODEL_TEAM_SHEET_H
#define MODEL_TEAM_SHEET_H

#include "model/command.h"
#include "model/situation.h"

/* A bit for each player of that standing. */
uint64_t team_sheet_players_with(const struct team_sheet *sheet, enum standing standing);

/* NOBODY if the player is not on the pitch. */
int team_sheet_slot(const struct team_sheet *sheet, int player);

/* A change before kick-off, when it costs nothing. A new formation gets its best eleven. */
void team_sheet_plan(struct team_sheet *sheet, const struct team *team, const struct team_command *command);

/* Makes the sheet's formation and tactics the team's own: what line-ups show, and a CPU manager goes back to.
 */
void team_sheet_adopt(struct team *team, const struct team_sheet *sheet);

/* An opening sheet with these players in their slots, as far as they are in the squad. */
struct team_sheet team_sheet_with_line_up(const struct team *team, const int line_up[SLOTS]);

#endif
