/* Announcements over the pitch. */
#ifndef UI_VIEW_BANNER_H
#define UI_VIEW_BANNER_H

#include "ui/view/stage.h"

/* In the half of the picture that `low` names. `age` is in seconds. */
void banner_draw(const struct stage *stage, const struct banner *banner, float age, bool low);

/* 1, 2 or 3, as large as there is room for. */
void banner_draw_count(const struct stage *stage, int count, bool low);

#endif
