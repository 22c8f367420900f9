/* How a window is shared out. */
#ifndef RENDER_PITCH_LAYOUT_H
#define RENDER_PITCH_LAYOUT_H

#include "model/sides.h"
#include "render/draw.h"
#include "render/scene.h"

/* In a smaller window a match can only be watched: as a whole mini-pitch, or else as a score line. */
enum { PLAYABLE_WIDTH = 40, PLAYABLE_HEIGHT = 12 };

/* The parts of the screen. One that has no room, or is switched off, has no width. */
struct layout {
	struct pane score_bar, pitch, caption, hint_line;
	struct pane panels[SIDES]; /* beside the pitch in a wide window; filled by hooks */
	struct pane timeline;      /* under the pitch, if the scene asks for one; likewise */
	struct pane radar;         /* under a panel, or else over the pitch's foot */
};

struct layout layout_for(struct canvas *canvas, const struct scene *scene, bool panels, bool hints);
void layout_add_radar(struct layout *layout);

static inline bool layout_is_playable(const struct canvas *canvas)
{
	return canvas->width >= PLAYABLE_WIDTH && canvas->height >= PLAYABLE_HEIGHT;
}

/* Without colours nothing else sets the picture off from a panel. */
void layout_draw_edges(const struct layout *layout);

#endif
