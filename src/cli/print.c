#include "cli/print.h"

#include <stdio.h>
#include <unistd.h>

#include "util/utf8.h"
#include "util/vec.h"

/* Names are measured and spelt as the screen does it, on a canvas of one row. */
static struct cell cells[4 * NAME_SIZE];
static struct canvas row = {.width = sizeof cells / sizeof *cells, .height = 1, .cells = cells};

void print_start(bool ascii)
{
	row.ascii = ascii || (!utf8_is_asked_for() && isatty(STDOUT_FILENO));
}

int print_width(const char *name)
{
	return text_columns(pane_whole(&row), name);
}

int print_widest(int width, const char *name)
{
	return greater_int(width, print_width(name));
}

int print_column(int least, const struct team *home, const struct team *away)
{
	return 1 + print_widest(print_widest(least - 1, home->short_name), away->short_name);
}

void print_name(const char *name, int width)
{
	const int columns = draw_text(pane_whole(&row), 0, 0, STYLE_PAGE, name);

	printf("%*s", -width > columns ? -width - columns : 0, "");
	if (!row.ascii)
		fputs(name, stdout);
	for (int x = 0; row.ascii && x < columns && x < row.width; x++)
		putchar((int)cells[x].glyph);
	printf("%*s", width > columns ? width - columns : 0, "");
}

void print_score(const char *home, int home_goals, int away_goals, const char *away)
{
	print_name(home, 0);
	printf(" %d-%d ", home_goals, away_goals);
	print_name(away, 0);
}

static void print_cells(const struct cell *line, int width)
{
	while (width > 0 && line[width - 1].glyph == ' ')
		width--;
	for (const struct cell *cell = line; cell < line + width; cell++)
		cell_print(stdout, cell);
	putchar('\n');
}

void print_drawing(int (*draw)(struct pane pane, const void *context), const void *context)
{
	enum { WIDTH = 80, HEIGHT = 100 };
	static struct cell sheet[WIDTH * HEIGHT];
	struct canvas canvas = {.width = WIDTH, .height = HEIGHT, .ascii = row.ascii, .cells = sheet};

	draw_fill(pane_whole(&canvas), STYLE_PAGE);

	const int rows = draw(pane_whole(&canvas), context);

	for (int y = 0; y < rows && y < HEIGHT; y++)
		print_cells(canvas_cell(&canvas, 0, y), WIDTH);
}
