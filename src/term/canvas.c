#include "term/canvas.h"

#include <stdlib.h>
#include <wchar.h>

#include "util/utf8.h"

bool canvas_try_resize(struct canvas *canvas, int width, int height)
{
	canvas_free(canvas);
	canvas->cells = calloc((size_t)width * (size_t)height, sizeof *canvas->cells);
	if (!canvas->cells)
		return false;
	canvas->width = width;
	canvas->height = height;
	return true;
}

void canvas_resize(struct canvas *canvas, int width, int height)
{
	if (!canvas_try_resize(canvas, width, height))
		abort();
}

void canvas_free(struct canvas *canvas)
{
	free(canvas->cells);
	canvas->cells = NULL;
	canvas->width = canvas->height = 0;
	canvas->pan = (struct pan){0};
}

/* The blocks of Unicode that hold its characters of ambiguous width, less the charts' bar. */
static bool may_be_ambiguous(uint32_t glyph)
{
	return (glyph >= 0xa1 && glyph < 0x460) || (glyph >= 0x2010 && glyph < 0x2780 && glyph != 0x25ac) ||
	       (glyph >= 0x2b56 && glyph <= 0x2b59) || (glyph >= 0xe000 && glyph < 0xf900) ||
	       glyph == 0xfffd || (glyph >= 0x1f100 && glyph < 0x1f1ad);
}

uint32_t canvas_sure_glyph(const struct canvas *canvas, uint32_t glyph)
{
	char spelling[UTF8_SPELLING_SIZE];

	if (!canvas->ambiguous_is_wide || !may_be_ambiguous(glyph) || wcwidth((wchar_t)glyph) != 1)
		return glyph;

	const unsigned char letter = (unsigned char)*utf8_spell(glyph, spelling);
	return letter ? letter : ' ';
}

void cell_print(FILE *out, const struct cell *cell)
{
	if (cell->glyph != GLYPH_TAIL)
		fprintf(out, "%lc", (wint_t)cell->glyph);
	for (int mark = 0; mark < CELL_MARKS && cell->marks[mark]; mark++)
		fprintf(out, "%lc", (wint_t)cell->marks[mark]);
}
