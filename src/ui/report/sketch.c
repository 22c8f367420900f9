#include "ui/report/sketch.h"

#include "base/pitch.h"
#include "ui/view/dots.h"

/* A cell is twice as tall as it is wide. */
#define COLUMNS_PER_ROW (2 * PITCH_HALF_LENGTH / PITCH_HALF_WIDTH)
enum { CIRCLE_POINTS = 96, RING_POINTS = 12, DETAILED_ROWS = 11 };

struct sketch sketch_fit(struct pane pane)
{
	const int height = clamp_int((int)((float)pane.width / COLUMNS_PER_ROW + 0.5f), 0, pane.height);
	const int width = clamp_int((int)((float)height * COLUMNS_PER_ROW + 0.5f) | 1, 0, pane.width);

	return (struct sketch){pane_part(pane, (pane.width - width) / 2, 0, width, height), false};
}

/* The outer lines run through the middles of the outer cells. */
struct vec2 sketch_project(const struct sketch *sketch, struct vec2 at)
{
	const float across = (at.y + PITCH_HALF_WIDTH) / (2 * PITCH_HALF_WIDTH);
	const struct vec2 share =
		sketch->upright ? vec2(across, -at.x / PITCH_HALF_LENGTH)
				: vec2((at.x + PITCH_HALF_LENGTH) / (2 * PITCH_HALF_LENGTH), across);

	return vec2(0.5f + share.x * (float)(sketch->pane.width - 1),
	            0.5f + share.y * (float)(sketch->pane.height - 1));
}

struct vec2 sketch_point(const struct sketch *sketch, int x, int y)
{
	return vec2(PITCH_HALF_LENGTH * (2 * (float)x / greater((float)sketch->pane.width - 1, 1) - 1),
	            PITCH_HALF_WIDTH * (2 * (float)y / greater((float)sketch->pane.height - 1, 1) - 1));
}

static void line(const struct sketch *sketch, struct style style, struct vec2 from, struct vec2 to)
{
	from = sketch_project(sketch, from);
	to = sketch_project(sketch, to);
	dots_line(sketch->pane, from, to, style, fabsf(from.x - to.x) > fabsf(from.y - to.y) ? '-' : '|');
}

/* Three sides of a rectangle that stands on a goal line. */
static void area(const struct sketch *sketch, struct style style, float end, float depth, float half_width)
{
	const float back = end * PITCH_HALF_LENGTH, front = back - end * depth;

	line(sketch, style, vec2(back, -half_width), vec2(front, -half_width));
	line(sketch, style, vec2(front, -half_width), vec2(front, half_width));
	line(sketch, style, vec2(back, half_width), vec2(front, half_width));
}

/* Cells are too coarse for a curve, so in ASCII it is a ring of a few stops, or nothing. */
static void draw_circle(const struct sketch *sketch, struct style style)
{
	const bool ascii = sketch->pane.canvas->ascii;
	const int points = ascii ? RING_POINTS : CIRCLE_POINTS;

	if (ascii && (sketch->pane.height < DETAILED_ROWS || sketch->upright))
		return;
	for (int i = 0; i < points; i++) {
		const float angle = FULL_TURN * ((float)i + 0.5f) / (float)points;
		const struct vec2 at = vec2(CIRCLE_RADIUS * cosf(angle), CIRCLE_RADIUS * sinf(angle));
		const struct vec2 cell = sketch_project(sketch, at);
		if (ascii)
			draw_over(sketch->pane, (int)cell.x, (int)cell.y, style, '.');
		else if (!sketch->upright || at.x <= 0)
			dots_plot(sketch->pane, cell, style, '.');
	}
}

void sketch_draw_lines(const struct sketch *sketch, uint8_t ink)
{
	const struct style style = plain(ink, COLOUR_PAGE);

	for (int side = -1; side <= (sketch->upright ? -1 : 1); side += 2) {
		const float end = (float)side;
		line(sketch, style, vec2(end * PITCH_HALF_LENGTH, -PITCH_HALF_WIDTH),
		     vec2(end * PITCH_HALF_LENGTH, PITCH_HALF_WIDTH));
		area(sketch, style, end, PITCH_HALF_LENGTH, PITCH_HALF_WIDTH);
		area(sketch, style, end, BOX_DEPTH, BOX_HALF_WIDTH);
		if (sketch->pane.height >= DETAILED_ROWS)
			area(sketch, style, end, GOAL_AREA_DEPTH, GOAL_AREA_HALF_WIDTH);
	}
	draw_circle(sketch, style);
}
