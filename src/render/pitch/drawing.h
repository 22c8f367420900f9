/* What each part of the match view is given to draw with. */
#ifndef RENDER_PITCH_DRAWING_H
#define RENDER_PITCH_DRAWING_H

#include "render/draw.h"
#include "render/pitch/viewport.h"

/* The kits in this terminal's colours. */
struct dress {
	struct style shirts[SIDES], keepers[SIDES];
	struct style controlled; /* unlike any of those */
	struct style second;     /* likewise, for a second person at the keyboard */
	struct style ball, referee;
	uint8_t inks[SIDES]; /* each side's colour on a dark page */
};

struct drawing {
	struct pane pane; /* the picture of the pitch */
	const struct viewport *viewport;
	const struct scene *scene;
	const struct dress *dress;
	bool frugal;       /* for a thin link: nothing that is only ornament */
	struct pane radar; /* where that lies over the picture's foot; else of no size */
};

struct dress dress_choose(const struct scene *scene, int colours);

/* How this body is drawn, highlight and all. */
struct style dress_of(const struct dress *dress, const struct scene *scene, int body);

/* NULL for an empty slot. */
const struct player *scene_player(const struct scene *scene, int body);

/* Everything on the grass is bold, since it costs bytes to switch that on and off. */
static inline struct style on_grass(uint8_t ink)
{
	return bold(ink, COLOUR_GRASS);
}

/* For what guides a person. The green of the eight colours is too bright for yellow. */
static inline struct style drawing_marker(const struct drawing *drawing)
{
	return on_grass(drawing->pane.canvas->colours == 8 ? COLOUR_BLACK : COLOUR_YELLOW_CARD);
}

/* The rows of the picture that are above the radar. */
static inline int drawing_clear_rows(const struct drawing *drawing)
{
	return drawing->pane.height - drawing->radar.height;
}

/* The lowest row in which something two cells wide can be seen from this column. */
static inline int drawing_lowest_row(const struct drawing *drawing, int x)
{
	const int from_radar = x + drawing->pane.left - drawing->radar.left;

	return (from_radar >= -2 && from_radar <= drawing->radar.width ? drawing_clear_rows(drawing)
	                                                               : drawing->pane.height) -
	       1;
}

static inline bool scene_controls(const struct scene *scene, int body)
{
	return (scene->seated && scene->seat.body == body) ||
	       (scene->shared && scene->other_seat.body == body);
}

static inline struct style dress_of_seat(const struct dress *dress, int number)
{
	return number == 0 ? dress->controlled : dress->second;
}

#endif
