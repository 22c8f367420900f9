/* The lines of text above and below the pitch. */
#ifndef RENDER_PITCH_HUD_BARS_H
#define RENDER_PITCH_HUD_BARS_H

#include "render/pitch/drawing.h"

/* What changes too often to be worth sending at every frame. */
struct readings {
	int clock;
	int carrier; /* the last body to have had the ball, or NOBODY */
};

void bars_draw_score(const struct drawing *drawing, struct pane pane, const struct readings *readings);
void bars_draw_caption(struct pane pane, const char *caption);

/* `hints` reads "s pass  d shoot", with two spaces between. The seed follows if there is room. */
void bars_draw_hints(struct pane pane, const char *hints, uint64_t seed);

/* "SUP 1-0 LIL", for the window. */
enum { BARS_TITLE_SIZE = 80 };
void bars_title(const struct scene *scene, bool ascii, char title[BARS_TITLE_SIZE]);

#endif
