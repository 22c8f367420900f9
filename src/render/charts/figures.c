/* The statistics, as figures and as bars. */
#include <stdio.h>

#include "render/charts/charts.h"

enum { LABEL_WIDTH = 12, VALUE_WIDTH = 6, BAR_WIDTH_MAX = 30 };

enum form { AS_COUNT, AS_POSSESSION, AS_THOUSANDTHS, AS_CARDS };

static const struct {
	const char *label;
	enum form form;
	enum count count;
} figure_table[FIGURES] = {
	{"Possession", AS_POSSESSION, COUNTS},
	{"Shots", AS_COUNT, COUNT_SHOTS},
	{"On target", AS_COUNT, COUNT_SHOTS_ON_TARGET},
	{"Passes", AS_COUNT, COUNT_PASSES},
	{"Completed", AS_COUNT, COUNT_PASSES_COMPLETED},
	{"Corners", AS_COUNT, COUNT_CORNERS},
	{"Throw-ins", AS_COUNT, COUNT_THROW_INS},
	{"Exp. goals", AS_THOUSANDTHS, COUNT_EXPECTED_GOALS},
	{"Fouls", AS_COUNT, COUNT_FOULS},
	{"Offsides", AS_COUNT, COUNT_OFFSIDES},
	{"Cards", AS_CARDS, COUNT_YELLOW_CARDS},
	{"Tackles won", AS_COUNT, COUNT_TACKLES_WON},
};

/* A shot is settled only when the ball is next played, and by then it has long been talked about. */
static int unsettled(const struct stats *stats, int side, enum count count)
{
	const struct action *shot = resolver_open_kick(&stats->resolver);

	if (!shot || shot->kind != ACTION_SHOT || shot->side != side || shot->period == SHOOT_OUT)
		return 0;
	if (count == COUNT_EXPECTED_GOALS)
		return shot_expected_milligoals(shot);
	return count == COUNT_SHOTS || (count == COUNT_SHOTS_ON_TARGET && shot->outcome == OUTCOME_SAVED);
}

struct figure_line figures_line(const struct stats *stats, int index)
{
	const enum form form = figure_table[index].form;
	const enum count count = figure_table[index].count;
	struct figure_line line = {.label = figure_table[index].label};

	for (int side = HOME; side < SIDES; side++) {
		const int *counts = stats->sides[side].counts;
		const int value = form == AS_POSSESSION
		                          ? stats_possession_of(stats, side, 100)
		                          : counts[count] + unsettled(stats, side, count) +
		                                    (form == AS_CARDS) * counts[COUNT_RED_CARDS];

		line.values[side] = (float)value;
		if (form == AS_THOUSANDTHS)
			snprintf(line.texts[side], FIGURE_TEXT_SIZE, "%.2f", value / 1000.0);
		else
			snprintf(line.texts[side], FIGURE_TEXT_SIZE, "%d%s", value,
			         form == AS_POSSESSION ? "%" : "");
	}
	return line;
}

/* From the middle of the page outward. */
static void draw_wing(struct pane bar, int side, float share, uint8_t ink)
{
	const int length = share > 0 ? clamp_int((int)(share * (float)bar.width + 0.5f), 1, bar.width) : 0;
	const uint32_t glyph = bar.canvas->ascii ? '=' : GLYPH_BAR;

	for (int i = 0; i < bar.width; i++) {
		const int x = side == HOME ? bar.width - 1 - i : i;
		if (i < length)
			draw_glyph(bar, x, 0, bold(ink, COLOUR_PAGE), glyph);
		else if (bar.canvas->colours == 256)
			draw_glyph(bar, x, 0, on_page(COLOUR_PANEL), glyph);
	}
}

static void draw_figure(struct pane row, const struct coverage *coverage, const struct figure_line *line)
{
	const float both = greater(line->values[HOME] + line->values[AWAY], 1);

	draw_centred(row, 0, on_page(COLOUR_FAINT), line->label);
	for (int side = HOME; side < SIDES; side++) {
		const struct pane half = side_half(row, side, LABEL_WIDTH);
		const bool ahead = line->values[side] > line->values[other_side(side)];
		const struct style style = ahead ? bold(COLOUR_WHITE, COLOUR_PAGE) : STYLE_PAGE;
		const int bar_width = half.width - VALUE_WIDTH;

		draw_centred(pane_part(half, side == HOME ? bar_width : 0, 0, VALUE_WIDTH, 1), 0, style,
		             line->texts[side]);
		draw_wing(pane_part(half, side == HOME ? 0 : VALUE_WIDTH, 0, bar_width, 1), side,
		          line->values[side] / both, coverage->inks[side]);
	}
}

int figures_draw_bars(struct pane pane, const struct coverage *coverage)
{
	const int rows = clamp_int(pane.height, 0, FIGURES);

	pane = pane_centred(pane, LABEL_WIDTH + 2 * (VALUE_WIDTH + BAR_WIDTH_MAX), pane.height);
	for (int index = 0; index < rows; index++) {
		const struct figure_line line = figures_line(coverage->stats, index);
		draw_figure(pane_row(pane, index), coverage, &line);
	}
	return rows;
}
