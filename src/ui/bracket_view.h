/* A cup's ties as a tree. */
#ifndef UI_BRACKET_VIEW_H
#define UI_BRACKET_VIEW_H

#include "ui/competition_view.h"

/* Returns how many rows it has in all. */
int bracket_view_draw(struct pane pane, const struct competition_view *view);

/* Of a tie's home team, under the heading. */
int bracket_view_row(const struct competition_view *view, int match);

#endif
