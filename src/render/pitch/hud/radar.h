/* The whole pitch in small. It has a pane beside the picture, or else a fixed place at the picture's foot. */
#ifndef RENDER_PITCH_HUD_RADAR_H
#define RENDER_PITCH_HUD_RADAR_H

#include "render/pitch/drawing.h"

/* `viewport` is the one that saw `frame`. */
void radar_draw(const struct drawing *drawing, struct pane pane, const struct frame *frame,
                const struct viewport *viewport);

#endif
