#include "support/picture.h"

#include <limits.h>
#include <locale.h>
#include <wchar.h>

#include "support/test.h"
#include "term/bytes.h"

struct canvas *picture_canvas(int width, int height, int colours, bool ascii)
{
	static struct canvas canvas;

	assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
	canvas_resize(&canvas, width, height);
	canvas.colours = colours;
	canvas.ascii = ascii;
	return &canvas;
}

static void add_character(struct bytes *text, uint32_t character)
{
	char spelt[MB_LEN_MAX + 1] = "";

	assert_true(wcrtomb(spelt, (wchar_t)character, NULL) <= MB_LEN_MAX);
	bytes_add(text, spelt);
}

const char *picture_text(const struct canvas *canvas)
{
	static struct bytes text;

	text.length = 0;
	for (int y = 0; y < canvas->height; y++) {
		for (int x = 0; x < canvas->width; x++) {
			const struct cell *cell = canvas_cell(canvas, x, y);

			add_character(&text, cell->glyph);
			for (int mark = 0; mark < CELL_MARKS; mark++)
				add_character(&text, cell->marks[mark]);
		}
		bytes_add(&text, "\n");
	}
	return text.data;
}

void picture_assert_sound(const struct canvas *canvas)
{
	for (int y = 0; y < canvas->height; y++)
		for (int x = 0; x < canvas->width;) {
			const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
			const int columns = wcwidth((wchar_t)glyph);

			if (columns < 1 || (canvas->ascii && glyph > '~') || x + columns > canvas->width ||
			    (columns == 2 && canvas_cell(canvas, x + 1, y)->glyph != GLYPH_TAIL))
				fail_msg("U+%04X at %d,%d of %dx%d", glyph, x, y, canvas->width,
				         canvas->height);
			x += columns;
		}
}
