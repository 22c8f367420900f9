/*
 * Drawing on a canvas. Everything is clipped to its pane, so any position and
 * size is safe. Text is UTF-8 and measured in columns; on an ASCII canvas it is
 * spelt in ASCII, and a control character is never drawn.
 */
#ifndef RENDER_DRAW_H
#define RENDER_DRAW_H

#include "render/palette.h"

/* A rectangle of a canvas, with its own origin. */
struct pane {
	struct canvas *canvas;
	int left, top, width, height;
};

struct pane pane_whole(struct canvas *canvas);

/* The part of that rectangle which lies in `pane`. */
struct pane pane_part(struct pane pane, int x, int y, int width, int height);
struct pane pane_centred(struct pane pane, int width, int height);

static inline struct pane pane_row(struct pane pane, int y)
{
	return pane_part(pane, 0, y, pane.width, 1);
}

/* NULL outside the pane. */
struct cell *pane_cell(struct pane pane, int x, int y);

void draw_fill(struct pane pane, struct style style);

/* One character, one column wide. The caller chooses an ASCII one for an ASCII canvas. */
void draw_glyph(struct pane pane, int x, int y, struct style style, uint32_t glyph);

/* The same, on whatever paper is there. */
void draw_over(struct pane pane, int x, int y, struct style style, uint32_t glyph);

/* Each returns the x after the text. For a column of a table, draw into a pane_part. */
int draw_text(struct pane pane, int x, int y, struct style style, const char *text);
int draw_format(struct pane pane, int x, int y, struct style style, const char *format, ...)
	__attribute__((format(printf, 5, 6)));

/* Text that is too wide keeps its beginning. */
void draw_centred(struct pane pane, int y, struct style style, const char *text);
void draw_right(struct pane pane, int y, struct style style, const char *text);

/* Breaks the text at spaces and newlines, from row y down. Returns the row after it. */
int draw_wrapped(struct pane pane, int y, struct style style, const char *text);

/* A filled box with a title (or NULL) and, where colour cannot set it off, a border. Returns its inside. */
struct pane draw_box(struct pane pane, const char *title);

/* A pane filled from the left to `share` (0 to 1) in one colour, and beyond that in COLOUR_RULE. */
void draw_bar(struct pane pane, float share, uint8_t colour);

/* One row of that on a page, in low blocks or else in characters, so that bars in a stack stay apart. */
void draw_stacked_bar(struct pane pane, float share, uint8_t colour);

/* How many columns draw_text would take. */
int text_columns(struct pane pane, const char *text);

#endif
