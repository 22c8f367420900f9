#include "term/ansi.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { ERASED_LEAST = 9 }; /* fewer blanks are cheaper than erasing them and then moving on */
enum { RETYPED_MOST = 3 }; /* so many cells are cheaper to send again than to step over */
enum { FEW_RUNS = 100 };   /* these arrive together, so their order need only be cheap */

/*
 * For choosing the next run. A colour that is left has to be named again, so it counts double. Blanks need
 * no ink, and most are picked up for nothing when their paper comes round.
 */
enum { RUNS_WEIGHED = 48, STYLE_WEIGHT = 2, BLANKS_LATER = 10 };

#define CAN_WAIT (UINT64_C(1) << 56) /* in a run's order */

/* Changed cells side by side, which one style can draw. */
struct run {
	uint64_t order;
	int x, y, length;
	struct style style;
	bool inked;
};

static bool can_draw(struct style style, const struct cell *cell)
{
	return cell->style.paper == style.paper &&
	       (cell_is_blank(cell) ||
	        (cell->style.ink == style.ink && !((cell->style.flags ^ style.flags) & STYLE_BOLD)));
}

static bool extend(struct run *run, const struct cell *cell)
{
	if (cell->glyph == GLYPH_TAIL && run->length > 0)
		return true;
	if (run->inked ? !can_draw(run->style, cell) : cell->style.paper != run->style.paper)
		return false;
	if (!run->inked && !cell_is_blank(cell)) {
		run->inked = true;
		run->style = cell->style;
	}
	run->style.flags |= cell->style.flags & STYLE_URGENT;
	return true;
}

/* By paper and then by ink, each counted from what the pen has now; then as they are read. */
static uint64_t order_of(const struct run *run, struct style now)
{
	const uint64_t paper = (uint8_t)(run->style.paper - now.paper);
	const uint64_t ink = run->inked ? (uint8_t)(run->style.ink - now.ink) : 0;
	const uint64_t weight = run->inked && (run->style.flags ^ now.flags) & STYLE_BOLD;

	return paper << 48 | ink << 40 | weight << 32 | (uint64_t)run->y << 16 | (uint64_t)run->x;
}

static void find_runs(struct ansi *ansi, const struct canvas *canvas, int y)
{
	const struct cell *row = canvas_cell(canvas, 0, y);
	struct cell *shown = canvas_cell(&ansi->shown, 0, y);

	if (!memcmp(row, shown, (size_t)canvas->width * sizeof *row))
		return;
	for (int x = 0; x < canvas->width;) {
		struct run run = {.x = x, .y = y, .style = row[x].style};

		if (cells_look_same(&row[x], &shown[x]) || row[x].glyph == GLYPH_TAIL) {
			shown[x] = row[x];
			x++;
			continue;
		}
		for (; x < canvas->width &&
		       (row[x].glyph == GLYPH_TAIL || !cells_look_same(&row[x], &shown[x])) &&
		       extend(&run, &row[x]);
		     x++)
			run.length++;
		run.order = order_of(&run, ansi->pen.style);
		memcpy(bytes_extend(&ansi->runs, sizeof run), &run, sizeof run);
	}
}

static int compare_runs(const void *first, const void *second)
{
	const struct run *a = first, *b = second;

	return (a->order > b->order) - (a->order < b->order);
}

static void add_character(uint32_t character, struct bytes *output)
{
	char text[MB_LEN_MAX] = {(char)character};
	const size_t length = character < 0x80 ? 1 : wcrtomb(text, (wchar_t)character, NULL);

	if (length == (size_t)-1)
		bytes_add(output, "?");
	else
		memcpy(bytes_extend(output, length), text, length);
}

static void type_cell(struct ansi *ansi, const struct canvas *canvas, struct bytes *output)
{
	struct pen *pen = &ansi->pen;
	const struct cell *cell = canvas_cell(canvas, pen->x, pen->y);

	if (cell->glyph != GLYPH_TAIL)
		add_character(canvas_sure_glyph(canvas, cell->glyph), output);
	for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++)
		add_character(cell->marks[i], output);
	/* Terminals differ on where the cursor is after the last column, and on the width of a picture. */
	pen->placed = pen->placed && pen->x + 1 < canvas->width && cell->glyph != GLYPH_TAIL;
	pen->x++;
}

static void reach(struct ansi *ansi, const struct canvas *canvas, int x, int y, struct bytes *output)
{
	struct pen *pen = &ansi->pen;
	bool retyped = pen->placed && pen->y == y && pen->x <= x && x - pen->x <= RETYPED_MOST;

	for (int between = pen->x; retyped && between < x; between++) {
		const struct cell *cell = canvas_cell(canvas, between, y);

		retyped = cell->glyph >= ' ' && cell->glyph <= '~' && can_draw(pen->style, cell) &&
		          cells_look_same(cell, canvas_cell(&ansi->shown, between, y));
	}
	while (retyped && pen->x < x)
		type_cell(ansi, canvas, output);
	if (!retyped)
		pen_move(pen, x, y, output);
}

static enum pen_use use_of(const struct run *run)
{
	return run->inked ? PEN_TO_WRITE : run->length < ERASED_LEAST ? PEN_TO_BLANK : PEN_TO_ERASE;
}

/* Brings forward whichever of the next few runs is best to go on to. */
static void choose_next(const struct pen *pen, struct run *runs, size_t count)
{
	size_t best = 0;
	int least = INT_MAX;

	for (size_t i = 0; i < count && i < RUNS_WEIGHED && !((runs[i].order ^ runs[0].order) & CAN_WAIT);
	     i++) {
		const int cost = STYLE_WEIGHT * pen_style_cost(pen, runs[i].style, use_of(&runs[i])) +
		                 pen_move_cost(pen, runs[i].x, runs[i].y) +
		                 (runs[i].inked ? 0 : BLANKS_LATER);

		if (cost < least) {
			least = cost;
			best = i;
		}
	}

	const struct run chosen = runs[best];
	memmove(runs + 1, runs, best * sizeof *runs);
	runs[0] = chosen;
}

static void send_run(struct ansi *ansi, const struct canvas *canvas, const struct run *run,
                     struct bytes *output)
{
	const struct cell *row = canvas_cell(canvas, 0, run->y);
	const int end = run->x + run->length;

	pen_set_style(&ansi->pen, run->style, use_of(run), output);
	for (int x = run->x; x < end;) {
		int blanks = 0;

		while (ansi->edits && !ansi->pen.reversed && x + blanks < end &&
		       cell_is_blank(&row[x + blanks]))
			blanks++;
		if (x == run->x || ansi->pen.x != x)
			reach(ansi, canvas, x, run->y, output);
		if (blanks >= ERASED_LEAST) {
			pen_command('X', blanks, output);
			x += blanks;
		} else {
			type_cell(ansi, canvas, output);
			x++;
		}
	}
	memcpy(canvas_cell(&ansi->shown, run->x, run->y), row + run->x, (size_t)run->length * sizeof *row);
}

static void start_afresh(struct ansi *ansi, const struct canvas *canvas, struct bytes *output)
{
	/* ncurses sets a scrolling region of 24 rows, at whose foot a line feed would scroll. */
	bytes_add(output, PEN_RESET "\033[r\033[H\033[2J");
	ansi->pen = (struct pen){.placed = true};
	canvas_resize(&ansi->shown, canvas->width, canvas->height);
	for (int i = 0; i < canvas->width * canvas->height; i++)
		ansi->shown.cells[i].glyph = ' ';
}

bool ansi_paint(struct ansi *ansi, const struct canvas *canvas, size_t budget, struct bytes *output)
{
	const size_t start = output->length;

	if (ansi->shown.width != canvas->width || ansi->shown.height != canvas->height)
		start_afresh(ansi, canvas, output);
	else if (ansi->edits)
		ansi_pan(ansi, canvas, output);
	ansi->shown.pan = canvas->pan;
	ansi->runs.length = 0;
	for (int y = 0; y < canvas->height; y++)
		find_runs(ansi, canvas, y);

	struct run *runs = (void *)ansi->runs.data;
	const size_t count = ansi->runs.length / sizeof *runs;
	const bool rationed = count > FEW_RUNS;

	for (size_t i = 0; i < count && rationed; i++)
		runs[i].order |= runs[i].style.flags & STYLE_URGENT ? 0 : CAN_WAIT;
	if (count > 1)
		qsort(runs, count, sizeof *runs, compare_runs);
	for (size_t i = 0, others = 0; i < count; i++) {
		if (rationed && !(runs[i].style.flags & STYLE_URGENT) && others++ > 0 &&
		    output->length - start > budget)
			return false;
		choose_next(&ansi->pen, runs + i, count - i);
		send_run(ansi, canvas, &runs[i], output);
	}
	return true;
}

void ansi_forget(struct ansi *ansi)
{
	canvas_free(&ansi->shown);
	bytes_free(&ansi->runs);
	bytes_free(&ansi->rows);
}
