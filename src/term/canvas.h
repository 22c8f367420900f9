/* A screenful of cells. It is drawn whole each time; the terminal is sent only what changed. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
	STYLE_BOLD = 1,    /* for every terminal */
	STYLE_INVERSE = 2, /* only for one without colours, where it stands in for `paper` */
	STYLE_LINED = 4,   /* likewise only there: underlined */
	STYLE_URGENT = 8,  /* sent first on a slow link */
};

/* Colours are numbers in xterm's table of 256; a poorer terminal gets the nearest that it has. */
struct style {
	uint8_t ink, paper;
	uint16_t flags;
};

enum { GLYPH_TAIL = 0 }; /* the right half of a wide character */
enum { CELL_MARKS = 2 };

struct cell {
	uint32_t glyph;
	uint16_t marks[CELL_MARKS]; /* combining characters, or 0 */
	struct style style;
};

/* A rectangle of the canvas that pans, and the cell at which some fixed point of its picture now is. */
struct pan {
	int left, top, width, height;
	int x, y;
};

struct canvas {
	int width, height;
	int colours; /* 256, 8 or 0 */
	bool ascii;  /* nothing but 7-bit characters may be drawn */
	struct cell *cells;
	bool ambiguous_is_wide; /* accents, Greek, Cyrillic and blocks would take two cells, and are sent as
	                           ASCII */
	struct pan pan;         /* only a hint, to save bytes */
};

/* Gives it new cells, all zeros. */
void canvas_resize(struct canvas *canvas, int width, int height);

/* The same, but with no memory it is left empty, and the program goes on. */
bool canvas_try_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* The glyph, or a stand-in where the terminal would give it another width than wcwidth does. */
uint32_t canvas_sure_glyph(const struct canvas *canvas, uint32_t glyph);

/* Its characters alone, with no style. */
void cell_print(FILE *out, const struct cell *cell);

static inline bool cell_is_blank(const struct cell *cell)
{
	return cell->glyph == ' ' && !cell->marks[0];
}

/* In colour, where a blank shows only its paper. */
static inline bool cells_look_same(const struct cell *a, const struct cell *b)
{
	return a->glyph == b->glyph && (!memcmp(a, b, sizeof *a) || (cell_is_blank(a) && cell_is_blank(b) &&
	                                                             a->style.paper == b->style.paper));
}

static inline struct cell *canvas_cell(const struct canvas *canvas, int x, int y)
{
	return &canvas->cells[y * canvas->width + x];
}

#endif
