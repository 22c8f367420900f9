/* The goal that a person attacks. */
#ifndef RENDER_PITCH_AIM_H
#define RENDER_PITCH_AIM_H

#include "render/pitch/placing.h"

/* Gilds it and marks the shot's target, or points to it from the picture's edge. */
void aim_draw(const struct drawing *drawing, const struct placing *placing);

#endif
