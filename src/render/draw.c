#include "render/draw.h"

#include <stddef.h>

#include "util/vec.h"

struct pane pane_whole(struct canvas *canvas)
{
	return (struct pane){canvas, 0, 0, canvas->width, canvas->height};
}

struct pane pane_part(struct pane pane, int x, int y, int width, int height)
{
	const int left = clamp_int(x, 0, pane.width), top = clamp_int(y, 0, pane.height);

	return (struct pane){pane.canvas, pane.left + left, pane.top + top,
	                     clamp_int(x + width, left, pane.width) - left,
	                     clamp_int(y + height, top, pane.height) - top};
}

struct pane pane_centred(struct pane pane, int width, int height)
{
	return pane_part(pane, (pane.width - width) / 2, (pane.height - height) / 2, width, height);
}

struct cell *pane_cell(struct pane pane, int x, int y)
{
	if (x < 0 || y < 0 || x >= pane.width || y >= pane.height)
		return NULL;
	return canvas_cell(pane.canvas, pane.left + x, pane.top + y);
}

static void blank(struct cell *cell)
{
	*cell = (struct cell){.glyph = ' ', .style = cell->style};
}

/* Before cells are overwritten: half a wide character cannot stay on either side of them. */
static void free_span(struct pane pane, int x, int y, int width)
{
	struct cell *first = canvas_cell(pane.canvas, pane.left + x, pane.top + y);

	if (first->glyph == GLYPH_TAIL && pane.left + x > 0 && first[-1].glyph > '~')
		blank(first - 1);
	if (pane.left + x + width < pane.canvas->width && first[width].glyph == GLYPH_TAIL)
		blank(first + width);
}

void draw_fill(struct pane pane, struct style style)
{
	const struct cell space = {.glyph = ' ', .style = style};

	for (int y = 0; y < pane.height && pane.width > 0; y++) {
		struct cell *row = pane_cell(pane, 0, y);

		free_span(pane, 0, y, pane.width);
		for (int x = 0; x < pane.width; x++)
			row[x] = space;
	}
}

void draw_glyph(struct pane pane, int x, int y, struct style style, uint32_t glyph)
{
	struct cell *cell = pane_cell(pane, x, y);

	if (!cell)
		return;
	free_span(pane, x, y, 1);
	*cell = (struct cell){.glyph = glyph, .style = style};
}

void draw_over(struct pane pane, int x, int y, struct style style, uint32_t glyph)
{
	const struct cell *cell = pane_cell(pane, x, y);

	if (!cell)
		return;
	style.paper = cell->style.paper;
	style.flags |= cell->style.flags & STYLE_INVERSE;
	draw_glyph(pane, x, y, style, glyph);
}

static void draw_border(struct pane pane)
{
	const struct style style = plain(COLOUR_RULE, COLOUR_PANEL);
	const int right = pane.width - 1, bottom = pane.height - 1;

	for (int y = 1; y < bottom; y++) {
		draw_glyph(pane, 0, y, style, '|');
		draw_glyph(pane, right, y, style, '|');
	}
	for (int x = 0; x <= right; x++) {
		draw_glyph(pane, x, 0, style, x == 0 || x == right ? '+' : '-');
		draw_glyph(pane, x, bottom, style, x == 0 || x == right ? '+' : '-');
	}
}

struct pane draw_box(struct pane pane, const char *title)
{
	const struct pane top = pane_part(pane, 1, 0, pane.width - 2, 1);
	const bool bordered = pane.canvas->colours < 256;
	const uint8_t paper = bordered ? COLOUR_PANEL : COLOUR_RAISED;

	draw_fill(pane, STYLE_PANEL);
	if (bordered)
		draw_border(pane);
	else if (title)
		draw_fill(pane_row(pane, 0), plain(COLOUR_TEXT, paper));
	if (title)
		draw_format(top, 0, 0, bold(COLOUR_GOLD, paper), " %s ", title);
	return pane_part(pane, 2, 1, pane.width - 4, pane.height - 2);
}

static int columns_filled(struct pane pane, float share)
{
	return (int)(clamp(share, 0, 1) * (float)pane.width + 0.5f);
}

void draw_bar(struct pane pane, float share, uint8_t colour)
{
	const int filled = columns_filled(pane, share);
	const bool rich = pane.canvas->colours == 256;

	for (int y = 0; y < pane.height; y++)
		for (int x = 0; x < pane.width; x++)
			if (x < filled)
				draw_glyph(pane, x, y, plain(colour, colour),
				           pane.canvas->colours ? ' ' : '#');
			else
				draw_glyph(pane, x, y, plain(COLOUR_FAINT, COLOUR_RULE), rich ? ' ' : '.');
}

void draw_stacked_bar(struct pane pane, float share, uint8_t colour)
{
	enum { LOWER_THREE_QUARTERS = 0x2586 };
	const int filled = columns_filled(pane, share);
	const bool blocks =
		pane.canvas->colours == 256 && !pane.canvas->ascii && !pane.canvas->ambiguous_is_wide;

	for (int x = 0; x < pane.width; x++) {
		const uint32_t character = x < filled ? '=' : '.';

		draw_glyph(pane, x, 0, plain(x < filled ? colour : COLOUR_RULE, COLOUR_PAGE),
		           blocks ? LOWER_THREE_QUARTERS : character);
	}
}
