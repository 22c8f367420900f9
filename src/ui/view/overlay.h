/* The debug overlay: what the AI has in mind. */
#ifndef UI_VIEW_OVERLAY_H
#define UI_VIEW_OVERLAY_H

#include "ui/view/players.h"

void overlay_draw(const struct stage *stage, const struct placing *placing);

#endif
