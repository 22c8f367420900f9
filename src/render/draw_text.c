#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "render/draw.h"
#include "util/utf8.h"
#include "util/words.h"

enum { FORMATTED_SIZE = 1024 };

/* Where text is going. In a pane of no size it is only measured. */
struct pen {
	struct pane pane;
	int x, y;
	struct style style;
	struct cell *last; /* takes the combining marks that follow */
};

/* Joiners, marks of direction and variation selectors: they move or widen the text in some terminals. */
static bool is_unreliable(uint32_t mark)
{
	return (mark >= 0x200b && mark <= 0x206f) || (mark >= 0xfe00 && mark <= 0xfeff) || mark == 0x61c;
}

static void add_mark(struct cell *cell, uint32_t mark)
{
	if (!cell || mark > UINT16_MAX || is_unreliable(mark))
		return;
	for (int i = 0; i < CELL_MARKS; i++)
		if (!cell->marks[i]) {
			cell->marks[i] = (uint16_t)mark;
			return;
		}
}

static void put_narrow(struct pen *pen, uint32_t glyph)
{
	pen->last = pane_cell(pen->pane, pen->x, pen->y);
	if (pen->last)
		draw_glyph(pen->pane, pen->x, pen->y, pen->style, glyph);
	pen->x++;
}

/* One that the pane's edge would cut in half leaves a space. */
static void put_wide(struct pen *pen, uint32_t glyph)
{
	struct cell *first = pane_cell(pen->pane, pen->x, pen->y);
	struct cell *last = pane_cell(pen->pane, pen->x + 1, pen->y);

	draw_glyph(pen->pane, pen->x + 1, pen->y, pen->style, ' ');
	draw_glyph(pen->pane, pen->x, pen->y, pen->style, first && last ? glyph : ' ');
	if (first && last)
		last->glyph = GLYPH_TAIL;
	pen->last = last ? first : NULL;
	pen->x += 2;
}

static void put_in_ascii(struct pen *pen, uint32_t character)
{
	char spelling[UTF8_SPELLING_SIZE];

	for (const char *letter = utf8_spell(character, spelling); *letter; letter++)
		put_narrow(pen, (unsigned char)*letter);
}

/* Writes one character, and returns how many bytes it took. */
static size_t write_character(struct pen *pen, const char *text)
{
	if (*text >= ' ' && *text <= '~') {
		put_narrow(pen, (uint32_t)*text);
		return 1;
	}

	uint32_t character;
	const int length = words_decode(text, &character);
	const int columns = length > 0 ? wcwidth((wchar_t)character) : -1;
	if (columns < 0)
		put_narrow(pen, '?');
	else if (columns == 0 && !pen->pane.canvas->ascii)
		add_mark(pen->last, character);
	else if (columns > 0 && pen->pane.canvas->ascii)
		put_in_ascii(pen, character);
	else if (columns == 1)
		put_narrow(pen, character);
	else if (columns == 2)
		put_wide(pen, character);
	return length > 0 ? (size_t)length : 1;
}

static int write_span(struct pen pen, const char *text, const char *end)
{
	while (text < end)
		text += write_character(&pen, text);
	return pen.x;
}

static int span_columns(struct pane pane, const char *text, const char *end)
{
	return write_span((struct pen){.pane.canvas = pane.canvas}, text, end);
}

int text_columns(struct pane pane, const char *text)
{
	return span_columns(pane, text, text + strlen(text));
}

int draw_text(struct pane pane, int x, int y, struct style style, const char *text)
{
	return write_span((struct pen){pane, x, y, style, NULL}, text, text + strlen(text));
}

int draw_format(struct pane pane, int x, int y, struct style style, const char *format, ...)
{
	char text[FORMATTED_SIZE];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	return draw_text(pane, x, y, style, text);
}

static int room_beside(struct pane pane, const char *text)
{
	const int room = pane.width - text_columns(pane, text);
	return room > 0 ? room : 0;
}

void draw_centred(struct pane pane, int y, struct style style, const char *text)
{
	draw_text(pane, room_beside(pane, text) / 2, y, style, text);
}

void draw_right(struct pane pane, int y, struct style style, const char *text)
{
	draw_text(pane, room_beside(pane, text), y, style, text);
}

/* Where the first line ends: after the last word that fits, or within a word that is too long. */
static const char *line_end(struct pane pane, const char *text)
{
	struct pen pen = {.pane.canvas = pane.canvas};
	const char *end = text, *space = NULL;

	while (*end && *end != '\n') {
		const size_t length = write_character(&pen, end);

		if (*end == ' ')
			space = end;
		if (pen.x > pane.width && end > text)
			return space ? space : end;
		end += length;
	}
	return end;
}

int draw_wrapped(struct pane pane, int y, struct style style, const char *text)
{
	for (; *text; y++) {
		const char *end = line_end(pane, text);

		write_span((struct pen){pane, 0, y, style, NULL}, text, end);
		text = end + (*end == ' ' || *end == '\n');
	}
	return y;
}
