/* Which part of the ground is on screen, and at what scale. */
#ifndef RENDER_PITCH_VIEWPORT_H
#define RENDER_PITCH_VIEWPORT_H

#include "model/zoom.h"
#include "render/scene.h"

/* The advertising boards, beyond which the crowd sits. */
#define BOARDS_HALF_LENGTH 57.5f
#define BOARDS_HALF_WIDTH 36.8f

struct spot {
	int x, y;
};

struct viewport {
	enum zoom zoom;     /* never ZOOM_AUTO */
	int width, height;  /* of the picture */
	struct vec2 scale;  /* metres in a column and in a row */
	struct vec2 centre; /* what it looks at */
	struct vec2 lead;   /* how far ahead of the ball that is meant to be */
	struct spot origin; /* the cell of the centre spot */
	bool on_set_piece;  /* it stands still over one, and over what comes of it */
	bool figures;       /* players are drawn as figures, not as bare numbers */
};

/* The columns and rows that a radar may take at the middle of the picture's foot. The ball is kept clear. */
struct spot viewport_radar_size(int width, int height);

/* What ZOOM_AUTO means for this picture. */
enum zoom viewport_zoom(enum zoom wanted, int width, int height, bool seated);

/* Sets the scale, and cuts to the play. */
void viewport_set_up(struct viewport *viewport, enum zoom zoom, int width, int height,
                     const struct scene *scene);

/*
 * Pans after the play. A `frugal` viewport moves seldom and by whole jumps, since scrolling is what costs.
 * At a set piece near goal it cuts to a scale that shows both the ball and the box, and later back.
 */
void viewport_follow(struct viewport *viewport, const struct scene *scene, float seconds, bool frugal);

/* In cells from the picture's corner, with fractions. */
struct vec2 viewport_project(const struct viewport *viewport, struct vec2 at);
struct spot viewport_cell(const struct viewport *viewport, struct vec2 at);

/*
 * The first of `width` cells that are centred on something that moves. What is `followed` allows for the
 * part of a column by which the ground lags the viewport, so that it stands steady on screen in a pan.
 * Anything else slides with the ground, and so need not be sent again.
 */
struct spot viewport_moving_cell(const struct viewport *viewport, struct vec2 at, int width, bool followed);
struct vec2 viewport_point(const struct viewport *viewport, struct spot cell);

/* By how many rows something at this height is drawn above its shadow. */
float viewport_lift(const struct viewport *viewport, float height);

#endif
