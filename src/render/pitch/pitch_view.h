/* The picture of a match. It sees only a scene, so live play, replays and spectating look alike. */
#ifndef RENDER_PITCH_PITCH_VIEW_H
#define RENDER_PITCH_PITCH_VIEW_H

#include "render/pitch/crowd.h"
#include "render/pitch/flight.h"
#include "render/pitch/ground.h"
#include "render/pitch/hud/bars.h"
#include "render/pitch/hud/inset.h"
#include "render/pitch/hud/radar.h"
#include "render/pitch/layout.h"
#include "render/pitch/official.h"

struct looks {
	enum zoom zoom;
	bool radar, panels, hints;
	bool frugal;
};

/* Starts as zeros. */
struct pitch_view {
	struct layout layout;
	struct looks looks;
	int colours;
	bool ascii;
	struct dress dress;
	struct viewport viewport;
	struct ground ground;

	int tick;           /* of the last frame drawn */
	bool cut;           /* the next frame does not follow from the last */
	struct scene shown; /* with those far from the ball as they were a moment ago */
	float unmoved;      /* seconds since then */
	struct crowd crowd;
	struct flight flight;
	struct inset inset;
	struct gait gaits[BODIES];
	struct official official;
	struct readings readings;
	struct frame sample; /* a recent frame, for the radar and the clock */
	struct viewport sample_viewport;
	double sample_time;
};

/* Fills the canvas. `now` is in seconds on any steady clock. */
void pitch_view_draw(struct pitch_view *view, const struct scene *scene, struct canvas *canvas,
                     struct looks looks, const char *hints, double now);
void pitch_view_free(struct pitch_view *view);

/* For drawing over the last picture. */
struct drawing pitch_view_drawing(const struct pitch_view *view, const struct scene *scene);

/* Where the ball was in the last picture: 0 at its top, 1 at its bottom. */
float pitch_view_ball_depth(const struct pitch_view *view, const struct scene *scene);

/* The place on the pitch under a cell of the window. */
struct vec2 pitch_view_point(const struct pitch_view *view, int column, int row);

#endif
