/* The referee as a figure. The engine has no body for one, so the place comes from frames alone. */
#ifndef RENDER_PITCH_OFFICIAL_H
#define RENDER_PITCH_OFFICIAL_H

#include "render/pitch/figures.h"

/* Starts as zeros. */
struct official {
	struct figure figure;
	struct gait gait;
};

/* After a `cut` the referee is already in place. */
void official_follow(struct official *official, const struct viewport *viewport, const struct frame *frame,
                     float seconds, bool cut);
void official_draw(const struct official *official, const struct drawing *drawing);

#endif
