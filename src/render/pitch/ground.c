#include "render/pitch/ground.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "model/pitch.h"
#include "render/pitch/dots.h"
#include "render/pitch/markings.h"

enum { COLOUR_NET = 65, COLOUR_BOARD = 238, COLOUR_BOARD_TEXT = 252, COLOUR_FLAG = 208 };
enum { BRAILLE_MESH = BRAILLE | 0x6a };
enum { ROWS_TO_BOARDS = 2, CLOSE_ROWS_TO_BOARDS = 3 }; /* from a touchline: room for a flag and a throw-in */

#define BAND_METRES (PITCH_HALF_WIDTH / 6)    /* mown along the pitch */
#define STRIPE_METRES (PITCH_HALF_LENGTH / 9) /* or across it */
#define FINEST_DETAIL 1.2f /* metres a column, past which arcs and spots are only clutter */

struct painter {
	struct pane pane;
	const struct viewport *viewport;
	struct style chalk;
};

/* Stripes across the pitch look best, but every one of them would be sent again at each pan. */
static void mow(const struct painter *painter, bool frugal)
{
	const bool across = painter->viewport->zoom == ZOOM_WHOLE;
	const int rows_in_band = (int)greater(2, roundf(BAND_METRES / painter->viewport->scale.y));

	for (int y = 0; y < painter->pane.height; y++)
		for (int x = 0; x < painter->pane.width; x++) {
			const struct vec2 at = viewport_point(painter->viewport, (struct spot){x, y});
			const int stripe = across ? (int)floorf(at.x / STRIPE_METRES) : y / rows_in_band;
			struct style style = painter->chalk;

			style.paper = stripe & 1 && !frugal ? COLOUR_DARK_GRASS : COLOUR_GRASS;
			draw_glyph(painter->pane, x, y, style, ' ');
		}
}

static void mark_out(const struct painter *painter)
{
	const struct vec2 scale = painter->viewport->scale;

	markings_draw(&(struct chalk){
		.pane = painter->pane,
		.style = painter->chalk,
		.centre = viewport_project(painter->viewport, vec2(0, 0)),
		.along = vec2(1 / scale.x, 0),
		.across = vec2(0, 1 / scale.y),
		.detail = scale.x <= FINEST_DETAIL       ? MARKINGS_ALL
	                  : scale.x <= 2 * FINEST_DETAIL ? MARKINGS_PENALTY_SPOTS
	                                                 : MARKINGS_BOXES,
		.dot_gap = scale.x / 2,
	});
}

struct net_cells ground_net(const struct viewport *viewport, int end)
{
	const int line = (int)floorf(PITCH_HALF_LENGTH / viewport->scale.x + 0.5f);
	const int depth = (int)greater(1, roundf(GOAL_DEPTH / viewport->scale.x));

	return (struct net_cells){end * (line + 1), end * (line + depth),
	                          (int)roundf(GOAL_HALF_WIDTH / viewport->scale.y)};
}

void ground_draw_mesh(struct pane pane, int x, int y)
{
	draw_glyph(pane, x, y, bold(COLOUR_TEXT, COLOUR_NET), pane.canvas->ascii ? '#' : BRAILLE_MESH);
}

static void put_up_goal(const struct painter *painter, int end)
{
	const struct net_cells net = ground_net(painter->viewport, end);
	const struct spot origin = painter->viewport->origin;
	const bool ascii = painter->pane.canvas->ascii;

	for (int y = -net.half_height; y <= net.half_height; y++) {
		const uint32_t bar = !ascii ? BRAILLE_FULL : abs(y) == net.half_height && y != 0 ? '+' : '|';

		for (int x = net.mouth; x != net.back + end; x += end)
			ground_draw_mesh(painter->pane, origin.x + x, origin.y + y);
		draw_over(painter->pane, origin.x + net.mouth - end, origin.y + y, on_grass(COLOUR_WHITE),
		          bar);
	}
}

static void plant_flags(const struct painter *painter, float end)
{
	if (painter->viewport->scale.x > FINEST_DETAIL)
		return;
	for (int wing = -1; wing <= 1; wing += 2) {
		const struct spot corner = viewport_cell(
			painter->viewport, vec2(end * PITCH_HALF_LENGTH, (float)wing * PITCH_HALF_WIDTH));

		draw_over(painter->pane, corner.x, corner.y - 1, on_grass(COLOUR_WHITE), '|');
		draw_over(painter->pane, corner.x + (int)end, corner.y - 1, on_grass(COLOUR_FLAG),
		          end > 0 ? '>' : '<');
	}
}

/* Each club's name runs along its own supporters' half. */
static void put_up_boards(struct pane pane, const struct fixture *fixture, bool frugal)
{
	const struct style style = {COLOUR_BOARD_TEXT, COLOUR_BOARD, STYLE_BOLD};
	const uint32_t blank = pane.canvas->colours ? ' ' : '_';

	for (int y = 0; y < pane.height; y++) {
		draw_glyph(pane, 0, y, style, pane.canvas->colours ? ' ' : '|');
		draw_glyph(pane, pane.width - 1, y, style, pane.canvas->colours ? ' ' : '|');
	}
	for (int y = 0; y < pane.height; y += pane.height - 1) {
		for (int x = 0; x < pane.width; x++)
			draw_glyph(pane, x, y, style, blank);
		for (int side = HOME; side < SIDES && !frugal; side++)
			draw_centred(pane_part(pane, side * pane.width / 2, y, pane.width / 2, 1), 0, style,
			             fixture->teams[side].name);
	}
}

static void paint(struct ground *ground, const struct drawing *drawing)
{
	const struct spot half = {
		(int)ceilf(BOARDS_HALF_LENGTH / drawing->viewport->scale.x),
		(int)roundf(PITCH_HALF_WIDTH / drawing->viewport->scale.y) +
			(drawing->viewport->zoom == ZOOM_CLOSE ? CLOSE_ROWS_TO_BOARDS : ROWS_TO_BOARDS)};

	ground->viewport = *drawing->viewport;
	ground->viewport.origin = half;
	ground->canvas.colours = drawing->pane.canvas->colours;
	ground->canvas.ascii = drawing->pane.canvas->ascii || drawing->frugal; /* braille takes three bytes */
	if (!canvas_try_resize(&ground->canvas, 2 * half.x + 1, 2 * half.y + 1))
		return;

	const struct painter painter = {pane_whole(&ground->canvas), &ground->viewport,
	                                ground->canvas.colours ? on_grass(COLOUR_CHALK)
	                                                       : plain(COLOUR_CHALK, COLOUR_GRASS)};
	mow(&painter, drawing->frugal);
	put_up_boards(painter.pane, drawing->scene->fixture, drawing->frugal);
	mark_out(&painter);
	for (int end = -1; end <= 1; end += 2) {
		put_up_goal(&painter, end);
		plant_flags(&painter, (float)end);
	}
}

void ground_keep_painted(struct ground *ground, const struct drawing *drawing)
{
	if (!ground->canvas.cells || ground->viewport.scale.y != drawing->viewport->scale.y)
		paint(ground, drawing);
}

void ground_free(struct ground *ground)
{
	canvas_free(&ground->canvas);
}

struct pane ground_draw(const struct ground *ground, const struct drawing *drawing)
{
	const int left = drawing->viewport->origin.x - ground->viewport.origin.x;
	const int top = drawing->viewport->origin.y - ground->viewport.origin.y;
	const struct pane seen =
		pane_part(drawing->pane, left, top, ground->canvas.width, ground->canvas.height);

	for (int y = 0; y < seen.height && seen.width > 0; y++) {
		struct cell *row = pane_cell(seen, 0, y), *last = row + seen.width - 1;

		memcpy(row, canvas_cell(&ground->canvas, left < 0 ? -left : 0, y + (top < 0 ? -top : 0)),
		       (size_t)seen.width * sizeof *row);
		/* The picture's edge may cut a wide character on the boards in two. */
		if (row->glyph == GLYPH_TAIL)
			row->glyph = ' ';
		if (wcwidth((wchar_t)last->glyph) > 1)
			last->glyph = ' ';
	}
	return seen;
}
