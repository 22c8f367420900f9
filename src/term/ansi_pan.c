/* When a picture pans, the terminal is asked to slide what it has, by deleting and inserting. */
#include <stdlib.h>
#include <string.h>

#include "term/ansi.h"

/* Rough prices in bytes: of a changed cell, of getting to one, and of one delete or insert. */
enum { CELL_BYTES = 2, MOVE_BYTES = 5, EDIT_BYTES = 5 };

/* What it would take to make a row of the canvas out of the shown row `from`, slid right by `by`. */
static int row_cost(const struct ansi *ansi, const struct canvas *canvas, int y, int from, int by)
{
	const struct pan *pan = &canvas->pan;
	const struct cell *row = canvas_cell(canvas, 0, y), *shown = canvas_cell(&ansi->shown, 0, from);
	const int right = pan->left + pan->width;
	int cost = by == 0 ? 0 : right < canvas->width ? 2 * EDIT_BYTES : EDIT_BYTES;
	bool in_run = false;

	for (int x = 0; x < canvas->width; x++) {
		const bool inside = x >= pan->left && x < right;
		const int source = inside ? x - by : x;
		const bool differs = inside && (source < pan->left || source >= right)
		                             ? !cell_is_blank(&row[x])
		                             : !cells_look_same(&row[x], &shown[source]);

		if (by != 0 && shown[x].glyph == GLYPH_TAIL) /* it might be cut in two */
			return canvas->width * (CELL_BYTES + MOVE_BYTES);
		cost += differs ? CELL_BYTES + (in_run ? 0 : MOVE_BYTES) : 0;
		in_run = differs;
	}
	return cost;
}

static int least_row_cost(const struct ansi *ansi, const struct canvas *canvas, int y, int from, int by)
{
	const int still = row_cost(ansi, canvas, y, from, 0);
	const int slid = by != 0 ? row_cost(ansi, canvas, y, from, by) : still;

	return slid < still ? slid : still;
}

/* Slides `count` cells by `by`, and fills in behind them with blanks. */
static void slide_cells(struct cell *cells, int count, int by, struct style style)
{
	const int kept = count - abs(by);

	memmove(cells + (by > 0 ? by : 0), cells + (by < 0 ? -by : 0), (size_t)kept * sizeof *cells);
	for (int i = 0; i < abs(by); i++)
		cells[by > 0 ? i : kept + i] = (struct cell){.glyph = ' ', .style = style};
}

static void edit(struct ansi *ansi, int x, int y, char final, int count, struct bytes *output)
{
	pen_move(&ansi->pen, x, y, output);
	pen_command(final, count, output);
}

static struct style style_behind(const struct canvas *canvas, int y, int by)
{
	return canvas_cell(canvas, canvas->pan.left + (by > 0 ? 0 : canvas->pan.width - 1), y)->style;
}

/*
 * What lies beyond the picture is pulled in by the deletes and pushed back by the inserts. Each kind goes
 * down its own column, and rows of one paper go together, which saves moves and colours.
 */
static void slide_across(struct ansi *ansi, const struct canvas *canvas, int *rows, int count, int by,
                         struct bytes *output)
{
	const struct pan *pan = &canvas->pan;
	const int steps = abs(by), right = pan->left + pan->width;
	const bool bounded = right < canvas->width;
	const bool inserts = by > 0 || bounded;

	if (count > 0)
		pen_set_style(&ansi->pen, style_behind(canvas, rows[0], by), PEN_TO_ERASE, output);
	for (int i = 0; i < count && bounded; i++)
		edit(ansi, by < 0 ? pan->left : right - steps, rows[i], 'P', steps, output);
	while (count > 0) {
		const struct style style = style_behind(canvas, rows[0], by);
		int kept = 0;

		pen_set_style(&ansi->pen, style, PEN_TO_ERASE, output);
		for (int i = 0; i < count; i++) {
			if (style_behind(canvas, rows[i], by).paper != style.paper) {
				rows[kept++] = rows[i];
				continue;
			}
			edit(ansi, by < 0 && bounded ? right - steps : pan->left, rows[i],
			     inserts ? '@' : 'P', steps, output);
			slide_cells(canvas_cell(&ansi->shown, pan->left, rows[i]), pan->width, by, style);
		}
		count = kept;
	}
}

static void slide_rows(struct ansi *ansi, const struct canvas *canvas, int by, struct bytes *output)
{
	const struct pan *pan = &canvas->pan;
	const int steps = abs(by), bottom = pan->top + pan->height;
	const struct style style =
		canvas_cell(canvas, pan->left + pan->width / 2, by > 0 ? pan->top : bottom - 1)->style;

	pen_set_style(&ansi->pen, style, PEN_TO_ERASE, output);
	edit(ansi, 0, by < 0 ? pan->top : bottom - steps, 'M', steps, output);
	edit(ansi, 0, by > 0 ? pan->top : bottom - steps, 'L', steps, output);
	slide_cells(canvas_cell(&ansi->shown, 0, pan->top), pan->height * canvas->width, by * canvas->width,
	            style);
}

static bool rows_are_worth_sliding(const struct ansi *ansi, const struct canvas *canvas, int across, int down)
{
	const int top = canvas->pan.top, bottom = top + canvas->pan.height;
	int saving = -4 * EDIT_BYTES;

	for (int y = top; y < bottom; y++)
		if (y - down >= top && y - down < bottom)
			saving += least_row_cost(ansi, canvas, y, y, across) -
			          least_row_cost(ansi, canvas, y, y - down, across);
	return saving > 0;
}

void ansi_pan(struct ansi *ansi, const struct canvas *canvas, struct bytes *output)
{
	const struct pan *pan = &canvas->pan;
	const int across = pan->x - ansi->shown.pan.x, down = pan->y - ansi->shown.pan.y;

	if (abs(across) >= pan->width || abs(down) >= pan->height)
		return;
	if (down != 0 && rows_are_worth_sliding(ansi, canvas, across, down))
		slide_rows(ansi, canvas, down, output);
	ansi->rows.length = 0;
	for (int y = pan->top; y < pan->top + pan->height && across != 0; y++)
		if (row_cost(ansi, canvas, y, y, across) < row_cost(ansi, canvas, y, y, 0))
			memcpy(bytes_extend(&ansi->rows, sizeof y), &y, sizeof y);
	slide_across(ansi, canvas, (void *)ansi->rows.data, (int)(ansi->rows.length / sizeof(int)), across,
	             output);
}
