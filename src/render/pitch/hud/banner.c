#include "render/pitch/hud/banner.h"

#include "util/rng.h"

enum { LETTER_ROWS = 5, DOT_COLUMNS = 2, LETTER_COLUMNS = 5 * DOT_COLUMNS };
enum { GOAL_COLUMNS = 4 * LETTER_COLUMNS + DOT_COLUMNS, ROOMY_HEIGHT = 17, ICON_COLUMNS = 4 };

/* A box stands a little off the picture's edge; a band right across does so only in a tall picture. */
enum { ROWS_A_MARGIN_ROW = 12, TALL_HEIGHT = 30, BAND_MARGIN = 5 };

#define LETTER_SECONDS 0.09f   /* GOAL! is spelt out a letter at a time */
#define CONFETTI_SECONDS 0.25f /* to fall a row */

static const char *const goal_letters[LETTER_ROWS] = {
	" ###  ##   ##  #    #", //
	"#    #  # #  # #    #", //
	"# ## #  # #### #    #", //
	"#  # #  # #  # #     ", //
	" ###  ##  #  # #### #", //
};

static void draw_word(struct pane pane, struct style style)
{
	for (int y = 0; y < LETTER_ROWS; y++)
		for (int dot = 0; goal_letters[y][dot]; dot++)
			if (goal_letters[y][dot] == '#')
				draw_fill(pane_part(pane, dot * DOT_COLUMNS, y, DOT_COLUMNS, 1), style);
}

static struct pane strip(const struct drawing *drawing, int width, int height, bool low)
{
	const struct pane picture = drawing->pane;
	const int margin = width < picture.width ? picture.height / ROWS_A_MARGIN_ROW
	                                         : picture.height / TALL_HEIGHT * BAND_MARGIN;

	return pane_part(picture, (picture.width - width) / 2,
	                 low ? lesser_int(picture.height - margin, drawing_clear_rows(drawing)) - height
	                     : margin,
	                 width, height);
}

static void draw_confetti(struct pane pane, struct style style, float age)
{
	enum { SPACING = 4, FALL = 11 };

	for (int x = 0; x < pane.width; x += SPACING) {
		const uint64_t luck = rng_scramble((uint64_t)x + 1);
		const int fallen = (int)(luck % FALL) + (int)(age / CONFETTI_SECONDS);

		draw_glyph(pane, x + fallen % 2, fallen % FALL, style, (uint32_t) "*'+,"[(luck >> 8) % 4]);
	}
}

static void draw_goal(const struct drawing *drawing, const struct banner *banner, float age, bool low)
{
	struct style kit = banner->side == NOBODY ? STYLE_PANEL : drawing->dress->shirts[banner->side];
	const bool roomy = drawing->pane.width >= GOAL_COLUMNS + 4 && drawing->pane.height >= ROOMY_HEIGHT;
	const struct pane band = strip(drawing, drawing->pane.width, roomy ? LETTER_ROWS + 3 : 2, low);
	const struct pane foot = pane_row(band, band.height - 1);

	kit.flags = roomy ? 0 : STYLE_INVERSE | STYLE_BOLD;
	draw_fill(band, kit);
	draw_fill(foot, STYLE_PANEL);
	draw_centred(foot, 0, bold(COLOUR_WHITE, COLOUR_PANEL),
	             *banner->detail ? banner->detail : banner->title);
	if (!roomy) {
		draw_centred(band, 0, kit, banner->title);
		return;
	}

	const struct pane word =
		pane_part(band, (band.width - GOAL_COLUMNS) / 2, 1, GOAL_COLUMNS, LETTER_ROWS);
	if (!drawing->frugal)
		draw_confetti(pane_part(band, 0, 0, band.width, band.height - 1), kit, age);
	draw_fill(pane_part(band, word.left - band.left - 1, 1, GOAL_COLUMNS + 2, LETTER_ROWS), kit);
	draw_word(pane_part(word, 0, 0, (1 + (int)(age / LETTER_SECONDS)) * LETTER_COLUMNS, LETTER_ROWS),
	          solid(kit.ink, kit.ink));
}

static void draw_icon(struct pane pane, enum banner_kind kind)
{
	const uint8_t card = kind == BANNER_RED_CARD ? COLOUR_RED_CARD : COLOUR_YELLOW_CARD;

	if (kind == BANNER_SUBSTITUTION) {
		draw_text(pane, 1, 0, bold(COLOUR_GOOD, COLOUR_PANEL), "->");
		draw_text(pane, 1, 1, bold(COLOUR_BAD, COLOUR_PANEL), "<-");
	} else {
		draw_fill(pane_part(pane, 1, 0, 3, 2), solid(card, card));
	}
}

void banner_draw(const struct drawing *drawing, const struct banner *banner, float age, bool low)
{
	if (banner->kind == BANNER_GOAL) {
		draw_goal(drawing, banner, age, low);
		return;
	}

	const int icon = banner->kind == BANNER_NOTE ? 0 : ICON_COLUMNS;
	const int title = text_columns(drawing->pane, banner->title),
		  detail = text_columns(drawing->pane, banner->detail);
	const struct pane box =
		strip(drawing, icon + 6 + greater_int(title, detail), icon || detail ? 2 : 1, low);
	const struct pane text = pane_part(box, 2 + icon, 0, box.width - 4 - icon, box.height);
	struct style edge = banner->side == NOBODY ? STYLE_SELECTED : drawing->dress->shirts[banner->side];

	edge.flags = STYLE_INVERSE;
	draw_fill(box, edge);
	draw_fill(pane_part(box, 1, 0, box.width - 2, box.height), STYLE_PANEL);
	if (icon)
		draw_icon(pane_part(box, 1, 0, icon, box.height), banner->kind);
	draw_centred(text, 0, bold(COLOUR_WHITE, COLOUR_PANEL), banner->title);
	draw_centred(text, 1, STYLE_PANEL, banner->detail);
}
