/* Announcements over the pitch. */
#ifndef UI_VIEW_BANNER_H
#define UI_VIEW_BANNER_H

#include "ui/view/stage.h"

/* In the half of the picture that `low` names. `age` is in seconds. */
void banner_draw(const struct stage *stage, const struct banner *banner, float age, bool low);

#endif
