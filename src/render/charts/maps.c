/* Where the shots were taken, and where the ball was played. */
#include <stdio.h>

#include "model/pitch.h"
#include "render/charts/charts.h"
#include "render/charts/sketch.h"
#include "util/words.h"

#define HEAT_CONTRAST 1.6f /* a power, so that only the busiest places glow */
#define HEAT_REACH 13.0f   /* metres over which one touch spreads */

/* Later ones cover earlier ones. */
static const struct shot_mark {
	enum outcome outcome;
	char glyph;
	const char *label;
} shot_marks[] = {
	{OUTCOME_BLOCKED, '#', "blocked"}, {OUTCOME_WIDE, 'x', "wide"}, {OUTCOME_WOODWORK, '!', "woodwork"},
	{OUTCOME_SAVED, 'o', "saved"},     {OUTCOME_GOAL, 'G', "goal"},
};
enum { SHOT_MARKS = sizeof shot_marks / sizeof *shot_marks };

static const struct {
	uint8_t paper;
	char glyph; /* where there is no colour */
} heat_scale[] = {{COLOUR_DARK_GRASS, ' '},
                  {COLOUR_GRASS, ' '},
                  {64, '.'},
                  {106, '.'},
                  {148, ':'},
                  {184, '+'},
                  {220, '*'},
                  {208, '#'},
                  {202, '#'},
                  {160, '@'}};
enum { HEAT_LEVELS = sizeof heat_scale / sizeof *heat_scale, PALE_LEVEL = 3 };

static struct vec2 as_shown(struct vec2 at, int side)
{
	return vec2_scale(at, side == HOME ? 1 : -1);
}

static void draw_shot_key(struct pane row)
{
	enum { ENTRY_WIDTH = 11 };
	const int shown = clamp_int((row.width + 6) / ENTRY_WIDTH, 0, SHOT_MARKS);
	char text[SHOT_MARKS * (ENTRY_WIDTH + 2)] = "";
	size_t length = 0;

	for (int i = SHOT_MARKS - 1; i >= 0; i--)
		if (shown == SHOT_MARKS || shot_marks[i].outcome != OUTCOME_WOODWORK)
			length += (size_t)snprintf(text + length, sizeof text - length, "%s%c %s",
			                           length ? "  " : "", shot_marks[i].glyph,
			                           shot_marks[i].label);
	draw_centred(row, 0, on_page(COLOUR_FAINT), text);
}

/* On the touchline of the half that the side attacks. */
static void draw_tally(struct pane pitch, const struct coverage *coverage, int side)
{
	const int *counts = coverage->stats->sides[side].counts;
	const struct pane half = side_half(pitch, other_side(side), 1);
	char text[SHORT_NAME_SIZE + 32];

	snprintf(text, sizeof text, " %s %d shot%s ", coverage->fixture->teams[side].short_name,
	         counts[COUNT_SHOTS], words_plural(counts[COUNT_SHOTS], "s"));
	draw_centred(half, 0, coverage->shirts[side], text);
}

int maps_draw_shots(struct pane pane, const struct coverage *coverage, bool ascii_lines)
{
	struct sketch sketch = sketch_fit(pane_part(pane, 0, 0, pane.width, pane.height - 1));

	sketch.ascii_lines = ascii_lines;
	sketch_draw_lines(&sketch, COLOUR_RULE);
	for (int side = HOME; side < SIDES; side++)
		draw_tally(sketch.pane, coverage, side);
	for (const struct shot_mark *mark = shot_marks; mark < shot_marks + SHOT_MARKS; mark++) {
		for (int i = 0; i < coverage->stats->incident_count; i++) {
			const struct action *shot = &coverage->stats->incidents[i];
			if (shot->outcome != mark->outcome)
				continue;

			const struct vec2 cell =
				sketch_project(&sketch, as_shown(pitch_clamp(shot->at, 0), shot->side));
			draw_glyph(sketch.pane, (int)cell.x, (int)cell.y,
			           shot->outcome == OUTCOME_GOAL
			                   ? coverage->shirts[shot->side]
			                   : bold(coverage->inks[shot->side], COLOUR_PAGE),
			           (uint32_t)mark->glyph);
		}
	}
	draw_shot_key(pane_row(pane, sketch.pane.height));
	return sketch.pane.height + 1;
}

static struct vec2 zone_centre(int column, int row)
{
	return vec2(PITCH_HALF_LENGTH * ((float)(2 * column + 1) / HEAT_COLUMNS - 1),
	            PITCH_HALF_WIDTH * ((float)(2 * row + 1) / HEAT_ROWS - 1));
}

static float heat_at(const struct side_stats *stats, struct vec2 at)
{
	float heat = 0;

	for (int row = 0; row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			const struct vec2 apart = vec2_sub(at, zone_centre(column, row));
			const float near = greater(1 - vec2_dot(apart, apart) / square(HEAT_REACH), 0);
			heat += (float)stats->heat[row][column] * near * near * near;
		}
	}
	return heat;
}

static float heat_peak(const struct side_stats *stats)
{
	float peak = 2; /* a single touch is not a hot spot */

	for (int row = 0; row < HEAT_ROWS; row++)
		for (int column = 0; column < HEAT_COLUMNS; column++)
			peak = greater(peak, heat_at(stats, zone_centre(column, row)));
	return peak;
}

void maps_draw_heat(struct pane pane, const struct coverage *coverage, int side)
{
	const struct side_stats *stats = &coverage->stats->sides[side];
	const struct sketch sketch = sketch_fit(rows_from(pane, 1));
	const struct pane pitch = sketch.pane;
	const float peak = heat_peak(stats);

	coverage_draw_heading(pane_part(pane, pitch.left - pane.left, 0, pitch.width, 1), coverage, side,
	                      side == HOME ? "attack -->" : "<-- attack");
	sketch_draw_lines(&sketch, COLOUR_CHALK);
	for (int y = 0; y < pitch.height; y++) {
		for (int x = 0; x < pitch.width; x++) {
			const float heat = heat_at(stats, as_shown(sketch_point(&sketch, x, y), side));
			const int level = clamp_int((int)(powf(heat / peak, HEAT_CONTRAST) * HEAT_LEVELS), 0,
			                            HEAT_LEVELS - 1);
			const bool edge = x == 0 || y == 0 || x == pitch.width - 1 || y == pitch.height - 1;
			struct cell *cell = pane_cell(pitch, x, y);

			cell->style = plain(level < PALE_LEVEL ? COLOUR_CHALK : COLOUR_BLACK,
			                    heat_scale[level].paper);
			if (pitch.canvas->colours == 0 && !edge && heat_scale[level].glyph != ' ')
				cell->glyph = (uint32_t)heat_scale[level].glyph;
		}
	}
}
