/* Picking two players to change places: the line-up before a match, and substitutions during it. */
#ifndef UI_LINE_UP_EDITOR_H
#define UI_LINE_UP_EDITOR_H

#include "ui/dugout.h"

void line_up_editor_run(struct dugout *dugout);

#endif
