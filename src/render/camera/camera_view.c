#include "render/camera/camera_view.h"

#include <stdlib.h>
#include <string.h>

#include "model/pitch.h"
#include "render/camera/sights.h"
#include "render/camera/stadium.h"
#include "render/pitch/sky.h"

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 8 };
enum { THE_BALL = BODIES, LEFT_GOAL, RIGHT_GOAL, PROPS };

/* To redraw a player, for each pixel of his height; measured. */
#define BLOCK_BYTES 34.0f
#define SKETCH_BYTES 16.0f

/* The view from the stand may be on for a whole match, so it spends as if it were only this wide. */
#define STAND_COLUMNS 45.0f

struct prop {
	int which; /* a body, or one of the others */
	float depth;
};

static struct vec2 pixels_in(struct pane pane)
{
	return vec2((float)pane.width, 2 * (float)pane.height);
}

bool camera_view_follow(struct camera_view *view, const struct scene *scene, struct pane pane,
                        bool set_pieces)
{
	if (pane.width < LEAST_WIDTH || pane.height < LEAST_HEIGHT)
		view->director = (struct director){0};
	else
		director_follow(&view->director, scene, set_pieces, pixels_in(pane));
	if (!camera_view_is_on(view))
		camera_view_free(view);
	return camera_view_is_on(view);
}

void camera_view_free(struct camera_view *view)
{
	canvas_free(&view->stadium);
}

static bool same_lens(const struct lens *a, const struct lens *b)
{
	return vec3_length(vec3_sub(a->eye, b->eye)) + vec2_distance(a->ahead, b->ahead) +
	               vec2_distance(a->size, b->size) + fabsf(a->focal - b->focal) ==
	       0;
}

/* True at a cut. */
static bool keep_painted(struct camera_view *view, const struct drawing *drawing)
{
	const struct lens lens = angle_lens(&view->director.setup, pixels_in(drawing->pane));
	const struct canvas *window = drawing->pane.canvas;
	struct canvas *stadium = &view->stadium;

	if (stadium->cells && same_lens(&lens, &view->lens) && view->frugal == drawing->frugal &&
	    stadium->colours == window->colours && brush_has_blocks(stadium) == brush_has_blocks(window))
		return false;
	view->lens = lens;
	view->frugal = drawing->frugal;
	canvas_resize(stadium, drawing->pane.width, drawing->pane.height);
	stadium->colours = window->colours;
	stadium->ascii = !brush_has_blocks(window);
	stadium_paint(&(struct brush){pane_whole(stadium), &view->lens, .blocks = !stadium->ascii}, drawing);
	return true;
}

static int farther_first(const void *first, const void *second)
{
	const struct prop *a = first, *b = second;

	return a->depth == b->depth ? a->which - b->which : a->depth > b->depth ? -1 : 1;
}

/* Nobody may hide a ball that is in play. A goal's frame counts as behind a keeper who is on its line. */
static int list_props(const struct camera_view *view, struct vec3 ball, struct prop props[PROPS])
{
	const struct lens *lens = &view->lens;
	int count = 0;

	for (int body = 0; body < BODIES; body++)
		if (troupe_is_in_view(&view->troupe.shown[body], lens))
			props[count++] = (struct prop){
				body,
				lens_depth(lens, vec3_above(view->troupe.shown[body].figure.position, 0))};
	props[count++] =
		(struct prop){THE_BALL, fabsf(ball.x) < PITCH_HALF_LENGTH ? 0 : lens_depth(lens, ball)};
	props[count++] =
		(struct prop){LEFT_GOAL, lens_depth(lens, vec3(-PITCH_HALF_LENGTH - BALL_RADIUS, 0, 0))};
	props[count++] =
		(struct prop){RIGHT_GOAL, lens_depth(lens, vec3(PITCH_HALF_LENGTH + BALL_RADIUS, 0, 0))};
	qsort(props, (size_t)count, sizeof *props, farther_first);
	return count;
}

static void draw_props(const struct camera_view *view, const struct brush *brush,
                       const struct drawing *drawing)
{
	const struct vec3 ball = drawing->scene->frame.ball;
	struct prop props[PROPS];
	const int count = list_props(view, ball, props);

	for (int i = 0; i < count && !drawing->frugal; i++)
		if (props[i].which < BODIES)
			actor_draw_shadow(brush, &view->troupe.shown[props[i].which]);
	tracer_draw_shadow(brush, ball);
	for (int i = 0; i < count; i++)
		if (props[i].which < BODIES)
			actor_draw(brush, drawing, &view->troupe.shown[props[i].which], props[i].which);
		else if (props[i].which == THE_BALL)
			tracer_draw_ball(&view->tracer, brush, ball);
		else
			stadium_draw_goal(brush, props[i].which == LEFT_GOAL ? -1 : 1);
}

void camera_view_draw(struct camera_view *view, const struct drawing *drawing, float bytes)
{
	const struct scene *scene = drawing->scene;
	const struct setup *setup = &view->director.setup;
	const struct pane pane = drawing->pane;
	const struct brush brush = {pane, &view->lens, .blocks = brush_has_blocks(pane.canvas)};
	const bool cut = keep_painted(view, drawing);

	if (setup->angle == ANGLE_STAND)
		bytes *= lesser(STAND_COLUMNS / (float)pane.width, 1);
	troupe_follow(&view->troupe, &scene->frame);
	if (view->director.on_set_piece && setup->angle == ANGLE_SHOOTER)
		troupe_clear_spot(&view->troupe, scene->fixture, setup->subject, setup->end);
	troupe_refresh(&view->troupe, &view->lens, scene->frame.ball,
	               cut ? INFINITY : bytes / (brush.blocks ? BLOCK_BYTES : SKETCH_BYTES));
	tracer_follow(&view->tracer, scene);
	for (int y = 0; y < pane.height; y++)
		memcpy(pane_cell(pane, 0, y), canvas_cell(&view->stadium, 0, y),
		       (size_t)pane.width * sizeof(struct cell));
	pane.canvas->pan = (struct pan){0};
	stadium_shake_net(&brush, scene->frame.ball);
	draw_props(view, &brush, drawing);
	sky_draw_plate(drawing, view->lens.forward);
	tracer_draw_figures(&view->tracer, pane, scene);
	if (scene->seated)
		sights_draw(&brush, drawing);
}

float camera_view_end(const struct camera_view *view)
{
	return view->director.setup.angle == ANGLE_SHOOTER ? view->director.setup.end : 0;
}

struct vec2 camera_view_point(const struct camera_view *view, int x, int y)
{
	return sights_point(&view->lens, vec2((float)x + 0.5f, 2 * (float)y + 1));
}
