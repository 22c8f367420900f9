/* Announcements over the pitch. */
#ifndef RENDER_PITCH_HUD_BANNER_H
#define RENDER_PITCH_HUD_BANNER_H

#include "render/pitch/drawing.h"

/* In the half of the picture that `low` names. `age` is in seconds. */
void banner_draw(const struct drawing *drawing, const struct banner *banner, float age, bool low);

#endif
