#include "render/pitch/sky.h"

#include <stdio.h>

#include "model/compass.h"
#include "model/pitch.h"
#include "util/rng.h"

enum { COLOUR_DROP = 153 };

/* The ground is cut into tiles with one speck in each, so a large window has no more than a small one. */
enum { TILES_ACROSS = 4, TILES_DOWN = 4 };

static const struct {
	int ticks; /* between steps */
	struct vec2 step;
	char glyph;
	uint8_t ink;
} specks[WEATHERS] = {
	[WEATHER_RAIN] = {TICK_RATE / 5, {-1, 1}, '/', COLOUR_DROP},
	[WEATHER_WIND] = {TICK_RATE / 4, {0, 0}, '~', COLOUR_CHALK},
	[WEATHER_SNOW] = {TICK_RATE / 2, {0, 1}, '*', COLOUR_TEXT},
};

static struct vec2 wind_of(const struct scene *scene)
{
	return weather_wind(scene->fixture->rules.weather, scene->fixture->seed);
}

static bool is_bare_grass(const struct cell *cell)
{
	return cell && cell_is_blank(cell) &&
	       (cell->style.paper == COLOUR_GRASS || cell->style.paper == COLOUR_DARK_GRASS);
}

/* The specks pan with the ground, so that a terminal which scrolls need not be sent them again. */
void sky_draw(const struct drawing *drawing)
{
	const enum weather weather = drawing->scene->fixture->rules.weather;

	if (weather == WEATHER_CLEAR || drawing->frugal)
		return;

	const struct vec2 blown = compass_snap(wind_of(drawing->scene));
	const struct vec2 step = vec2_add(specks[weather].step, vec2(2 * blown.x, blown.y));
	const int steps = drawing->scene->frame.tick / specks[weather].ticks;
	const struct spot tile = {drawing->pane.width / TILES_ACROSS + 1,
	                          drawing->pane.height / TILES_DOWN + 1};
	const struct spot drift = {drawing->viewport->origin.x + steps * (int)step.x,
	                           drawing->viewport->origin.y + steps * (int)step.y};

	for (int row = -1; row <= TILES_DOWN; row++)
		for (int column = -1; column <= TILES_ACROSS; column++) {
			const uint64_t which = (uint64_t)(row - drift.y / tile.y) * 1000003 +
			                       (uint64_t)(column - drift.x / tile.x);
			struct rng rng = rng_seeded(which);
			const int x = column * tile.x + drift.x % tile.x + rng_below(&rng, tile.x);
			const int y = row * tile.y + drift.y % tile.y + rng_below(&rng, tile.y);

			if (is_bare_grass(pane_cell(drawing->pane, x, y)))
				draw_over(drawing->pane, x, y, on_grass(specks[weather].ink),
				          (uint32_t)specks[weather].glyph);
		}
}

static const char *arrow(const struct canvas *canvas, struct vec2 way)
{
	static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
	static const char *const spelt[3][3] = {{"<^", "^^", "^>"}, {"<<", "", ">>"}, {"<v", "vv", "v>"}};

	return (canvas->ascii || canvas->ambiguous_is_wide ? spelt : arrows)[(int)way.y + 1][(int)way.x + 1];
}

void sky_draw_plate(const struct drawing *drawing, struct vec2 up)
{
	const enum weather weather = drawing->scene->fixture->rules.weather;
	const struct vec2 wind = wind_of(drawing->scene);
	const struct vec2 way = compass_snap(vec2(vec2_dot(wind, vec2_perp(up)), -vec2_dot(wind, up)));
	const struct vec3 ball = drawing->scene->frame.ball;
	char text[SCENE_TAG_SIZE];

	if (weather == WEATHER_CLEAR)
		return;
	if (weather == WEATHER_WIND)
		snprintf(text, sizeof text, " wind %s %.0f m/s ", arrow(drawing->pane.canvas, way),
		         (double)vec2_length(wind));
	else
		snprintf(text, sizeof text, " %s ", weather_names[weather]);
	/* Play by the corner flag would cover it. */
	const int x = ball.x > PITCH_HALF_LENGTH - BOX_DEPTH && ball.y > BOX_HALF_WIDTH
	                      ? 0
	                      : drawing->pane.width - text_columns(drawing->pane, text);

	draw_text(drawing->pane, x, drawing->pane.height - 1, bold(COLOUR_DROP, COLOUR_PANEL), text);
}
