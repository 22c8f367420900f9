#include "render/camera/tracer.h"

#include <stdio.h>

#include "model/pitch.h"
#include "model/surname.h"
#include "render/camera/actor.h"

enum { COLOUR_TRAIL = 208, COLOUR_PATCH = 249 };
enum { TWO_ROWS_SIZE = 4 }; /* pixels across the ball, in ASCII */
enum { POINT_TICKS = 6, SHOWN_TICKS = 4 * TICK_RATE };

#define KM_PER_HOUR 3.6f
#define BALL_SHOWN (1.35f * BALL_RADIUS)

void tracer_follow(struct tracer *tracer, const struct scene *scene)
{
	const struct strike *strike = &scene->strike;
	const struct frame *frame = &scene->frame;
	const int age = frame->tick - strike->tick;

	if (!strike->shot || age < 0 || age > SHOWN_TICKS || frame->phase == PHASE_READY) {
		tracer->count = 0;
		return;
	}
	if (tracer->count == 0 || tracer->struck != strike->tick || frame->tick < tracer->tick)
		*tracer = (struct tracer){strike->tick, strike->tick, 1, .points = {strike->at}};
	if (tracer->ended || frame->tick - tracer->tick < POINT_TICKS)
		return;
	tracer->points[tracer->count++] = frame->ball;
	tracer->tick = frame->tick;
	tracer->ended =
		tracer->count == TRACER_POINTS || frame->owner != NOBODY || frame->phase != PHASE_PLAY;
}

void tracer_draw_shadow(const struct brush *brush, struct vec3 ball)
{
	const struct vec3 under = vec3(ball.x, ball.y, 0),
			  across = vec3_above(vec2_perp(brush->lens->forward), 0);

	brush_edge(brush, vec3_step(under, across, -BALL_SHOWN), vec3_step(under, across, BALL_SHOWN),
	           plain(brush->blocks ? COLOUR_SHADOW : COLOUR_BLACK, 0), '_');
}

static void draw_trail(const struct tracer *tracer, const struct brush *brush, struct vec3 ball)
{
	for (int i = 0; i < tracer->count - tracer->ended; i++)
		brush_edge(brush, tracer->points[i], i + 1 < tracer->count ? tracer->points[i + 1] : ball,
		           bold(COLOUR_TRAIL, 0), '*');
}

static void sketch_ball(const struct brush *brush, struct vec2 at, int size)
{
	const struct style leather = solid(COLOUR_BLACK, COLOUR_WHITE);

	if (size < TWO_ROWS_SIZE) {
		draw_text(brush->pane, pixel_column(at) - (size > 2), pixel_row(at), leather,
		          size > 2 ? "(@)" : "@");
		return;
	}
	for (int row = 0; row < 2; row++)
		for (int column = 0; column < 4; column++)
			brush_glyph(brush, vec2(at.x + (float)column - 1.5f, at.y + (float)(2 * row - 1)),
			            column % 3 ? leather : bold(COLOUR_WHITE, 0),
			            (uint32_t)(row ? "\\@ /" : "/ @\\")[column]);
}

/* Never under two pixels wide, and on whole pixels, so that it keeps its shape. */
void tracer_draw_ball(const struct tracer *tracer, const struct brush *brush, struct vec3 ball)
{
	const float scale = lens_scale(brush->lens, ball);
	const int size = (int)clamp(2 * BALL_SHOWN * scale + 0.5f, 2, 12);
	const struct vec2 at = lens_project(brush->lens, ball);
	const int left = (int)floorf(at.x - (float)(size - 1) / 2),
		  top = (int)floorf(at.y - (float)(size - 1) / 2);

	draw_trail(tracer, brush, ball);
	if (lens_depth(brush->lens, ball) < LENS_NEAREST)
		return;
	if (!brush->blocks) {
		sketch_ball(brush, at, size);
		return;
	}
	for (int y = 0; y < size; y++)
		for (int x = 0; x < size; x++) {
			const struct vec2 off = vec2((float)(2 * x + 1 - size), (float)(2 * y + 1 - size));
			const bool patch =
				size > 3 ? (x + 2 * y + left + top) % 5 == 0 : vec2_length(off) > 2;

			if (vec2_length(off) <= (float)size)
				brush_pixel(brush, left + x, top + y, patch ? COLOUR_PATCH : COLOUR_WHITE);
		}
}

void tracer_draw_figures(const struct tracer *tracer, struct pane pane, const struct scene *scene)
{
	const struct strike *strike = &scene->strike;
	char figures[SCENE_TEXT_SIZE];

	if (tracer->count == 0 || strike->player == NOBODY)
		return;
	snprintf(figures, sizeof figures, " %s%.0f m  %.0f km/h ", strike->header ? "header  " : "",
	         (double)strike_distance(strike), (double)(KM_PER_HOUR * strike->speed));

	const int x = draw_format(pane, 0, pane.height - 1, STYLE_SELECTED, " %s ",
	                          team_surname(&scene->fixture->teams[strike->side], strike->player));

	draw_text(pane, x, pane.height - 1, bold(COLOUR_WHITE, COLOUR_BLACK), figures);
}
