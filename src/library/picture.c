/* The match as the screen would show it, as text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/guest.h"
#include "library/handle.h"
#include "render/pitch/pitch_view.h"
#include "term/canvas.h"

enum { COLUMNS_MAX = 600, ROWS_MAX = 200 };

/* Too much for a caller's stack. */
struct easel {
	struct pitch_view view;
	struct scene scene;
	struct cell cells[];
};

static void put_row(FILE *out, const struct canvas *canvas, int y)
{
	const struct cell *row = canvas_cell(canvas, 0, y);

	for (int x = 0; x < canvas->width; x++) {
		const struct style *style = &row[x].style;

		if (canvas->colours && (x == 0 || memcmp(style, &row[x - 1].style, sizeof *style) != 0))
			fprintf(out, "\033[%s;38;5;%d;48;5;%dm", style->flags & STYLE_BOLD ? "1" : "0",
			        style->ink, style->paper);
		cell_print(out, &row[x]);
	}
	fputs(canvas->colours ? "\033[m\n" : "\n", out);
}

static bool draw(FILE *out, const struct ttyfc_match *match, struct canvas canvas)
{
	const size_t cells = (size_t)canvas.width * (size_t)canvas.height;
	struct easel *easel = calloc(1, sizeof *easel + cells * sizeof *easel->cells);

	if (easel == NULL)
		return false;
	canvas.cells = easel->cells;
	easel->scene.fixture = &match->terms.fixture;
	game_frame(&match->episode.game, &easel->scene.frame);
	pitch_view_draw(&easel->view, &easel->scene, &canvas, (struct looks){.zoom = ZOOM_WHOLE}, "", 0);

	const bool whole = easel->view.ground.canvas.cells != NULL;

	for (int y = 0; y < canvas.height; y++)
		put_row(out, &canvas, y);
	pitch_view_free(&easel->view);
	free(easel);
	return whole && !ferror(out);
}

int ttyfc_picture(const ttyfc_match *match, int columns, int rows, bool colour, char *text, size_t size)
{
	char *whole = NULL;
	size_t length = 0;

	if (match == NULL || (text == NULL && size > 0))
		return guest_refuse("the match or the text is NULL");
	if (columns < PLAYABLE_WIDTH || columns > COLUMNS_MAX || rows < PLAYABLE_HEIGHT || rows > ROWS_MAX)
		return guest_refuse("a picture is from %dx%d to %dx%d, not %dx%d", PLAYABLE_WIDTH,
		                    PLAYABLE_HEIGHT, COLUMNS_MAX, ROWS_MAX, columns, rows);
	guest_enter();

	const struct canvas canvas = {columns, rows, .colours = colour ? 256 : 0, .ascii = !colour};
	FILE *out = open_memstream(&whole, &length);
	bool drawn = out != NULL && draw(out, match, canvas);

	drawn = out != NULL && fclose(out) == 0 && drawn;
	guest_leave();
	if (drawn)
		snprintf(text, size, "%s", whole);
	free(whole);
	return drawn ? (int)length : guest_refuse("there is not enough memory for the picture");
}
