#include "render/pitch/aim.h"

#include <stdlib.h>

#include "model/pitch.h"
#include "render/pitch/ground.h"

enum { COLOUR_GILDED_NET = 100, SIGN_COLUMNS = 6 };
enum { REACH_COLUMNS = 3, FIGURE_REACH_ROWS = 2 }; /* of limbs and marks, from a shirt */

#define HIGH_SHARE 0.6f /* of the goal's height, above which a shot's target shows as high */

static void draw_shot_target(const struct drawing *drawing)
{
	const struct seat_view *seat = &drawing->scene->seat;
	const struct net_cells net = ground_net(drawing->viewport, (int)sign_of(seat->shot_target.x));
	const float height = seat->shot_target.z / GOAL_HEIGHT;

	draw_glyph(drawing->pane, drawing->viewport->origin.x + net.mouth,
	           viewport_cell(drawing->viewport, vec3_ground(seat->shot_target)).y,
	           solid(COLOUR_BLACK, COLOUR_YELLOW_CARD), height > HIGH_SHARE ? '^' : '+');
}

static void gild(const struct drawing *drawing, struct net_cells net, int end)
{
	const struct spot origin = drawing->viewport->origin;

	for (int y = -net.half_height; y <= net.half_height; y++)
		for (int x = net.mouth - end; x != net.back + end; x += end) {
			struct cell *cell = pane_cell(drawing->pane, origin.x + x, origin.y + y);

			if (cell)
				cell->style =
					bold(COLOUR_YELLOW_CARD,
				             x == net.mouth - end ? cell->style.paper : COLOUR_GILDED_NET);
		}
}

static bool covers_sign(const struct drawing *drawing, const struct placing *placing, int left, int y)
{
	const int rows = placing->figures ? FIGURE_REACH_ROWS : 0;

	for (int body = 0; body < BODIES; body++) {
		const struct spot spot = placing->spots[body];

		if (scene_player(drawing->scene, body) && abs(spot.y - y) <= rows &&
		    spot.x + placing->width + REACH_COLUMNS > left &&
		    spot.x - REACH_COLUMNS < left + SIGN_COLUMNS)
			return true;
	}
	return false;
}

/* Level with the goal, or as near as is free: the keeper stands on that very row. */
static int sign_row(const struct drawing *drawing, const struct placing *placing, int left)
{
	const int rows = drawing_clear_rows(drawing);
	const int level = clamp_int(drawing->viewport->origin.y, 0, rows - 1);

	for (int step = 0; step < 2 * rows; step++) {
		const int y = level + (step % 2 ? -(step + 1) / 2 : step / 2);

		if (y >= 0 && y < rows && !covers_sign(drawing, placing, left, y))
			return y;
	}
	return level;
}

static void draw_sign(const struct drawing *drawing, const struct placing *placing, int end)
{
	const int left = end > 0 ? drawing->pane.width - SIGN_COLUMNS : 0;
	const int y = sign_row(drawing, placing, left);

	for (int i = 0; i < SIGN_COLUMNS; i++)
		draw_over(drawing->pane, left + i, y, drawing_marker(drawing),
		          (uint32_t)(end > 0 ? "goal>>" : "<<goal")[i]);
}

void aim_draw(const struct drawing *drawing, const struct placing *placing)
{
	const struct scene *scene = drawing->scene;
	const int end = (int)frame_direction(&scene->frame, scene->seat.side);
	const struct net_cells net = ground_net(drawing->viewport, end);
	const int column = drawing->viewport->origin.x + net.mouth;

	if (scene->frame.period != SHOOT_OUT && drawing->pane.canvas->colours == 256)
		gild(drawing, net, end);
	if (scene->frame.period != SHOOT_OUT && scene->frame.phase != PHASE_CELEBRATION && !drawing->frugal &&
	    !pane_cell(drawing->pane, column, 0))
		draw_sign(drawing, placing, end);
	if (scene->seat.shot_shown)
		draw_shot_target(drawing);
}
