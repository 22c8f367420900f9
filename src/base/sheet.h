/* Planning a side's team sheet. */
#ifndef BASE_SHEET_H
#define BASE_SHEET_H

#include "base/command.h"
#include "base/situation.h"

/* A bit for each player of that standing. */
uint64_t sheet_players_with(const struct sheet *sheet, enum standing standing);

/* A change before kick-off, when it costs nothing. A new formation gets its best eleven. */
void sheet_plan(struct sheet *sheet, const struct team *team, const struct team_command *command);

/* Makes the sheet's formation and tactics the team's own: what line-ups show, and a CPU manager goes back to.
 */
void sheet_adopt(struct team *team, const struct sheet *sheet);

/* An opening sheet with these players in their slots, as far as they are in the squad. */
struct sheet sheet_with_line_up(const struct team *team, const int line_up[SLOTS]);

#endif
