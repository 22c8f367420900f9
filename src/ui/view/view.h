/* The picture of a match. It sees only a scene, so live play, replays and spectating look alike. */
#ifndef UI_VIEW_VIEW_H
#define UI_VIEW_VIEW_H

#include "ui/view/bars.h"
#include "ui/view/crowd.h"
#include "ui/view/flight.h"
#include "ui/view/ground.h"
#include "ui/view/inset.h"
#include "ui/view/layout.h"
#include "ui/view/radar.h"

struct looks {
	enum zoom zoom;
	bool radar, panels, hints;
	bool frugal;
};

/* Starts as zeros. */
struct view {
	struct layout layout;
	struct looks looks;
	int colours;
	bool ascii;
	struct dress dress;
	struct camera camera;
	struct ground ground;

	int tick; /* of the last frame drawn */
	bool cut; /* the next frame does not follow from the last */
	struct crowd crowd;
	struct flight flight;
	struct inset inset;
	struct radar radar;
	struct readings readings;
	struct frame sample; /* a recent frame, for the radar and the clock */
	double sample_time;
};

/* Fills the canvas. `now` is in seconds on any steady clock. */
void view_draw(struct view *view, const struct scene *scene, struct canvas *canvas, struct looks looks,
               const char *hints, double now);
void view_free(struct view *view);

/* For drawing over the last picture. */
struct stage view_stage(const struct view *view, const struct scene *scene);

/* Where the ball was in the last picture: 0 at its top, 1 at its bottom. */
float view_ball_depth(const struct view *view, const struct scene *scene);

/* The place on the pitch under a cell of the window. */
struct vec2 view_point(const struct view *view, int column, int row);

#endif
