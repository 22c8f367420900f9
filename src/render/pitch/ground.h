/* All that never moves: grass, markings, goals, flags and boards. It is painted once for each scale. */
#ifndef RENDER_PITCH_GROUND_H
#define RENDER_PITCH_GROUND_H

#include "render/pitch/drawing.h"

struct ground {
	struct canvas canvas;     /* out to the boards */
	struct viewport viewport; /* the one that sees exactly that */
};

/* Paints it if it has been freed, or the viewport has another scale. */
void ground_keep_painted(struct ground *ground, const struct drawing *drawing);
void ground_free(struct ground *ground);

/* Copies what the viewport sees of it, and returns the part of the picture that this covered. */
struct pane ground_draw(const struct ground *ground, const struct drawing *drawing);

/* The cells of the net at this end, from the centre spot. The goal line's column is not among them. */
struct net_cells {
	int mouth, back; /* columns */
	int half_height; /* rows each way, the posts' included */
};

struct net_cells ground_net(const struct viewport *viewport, int end);
void ground_draw_mesh(struct pane pane, int x, int y);

#endif
