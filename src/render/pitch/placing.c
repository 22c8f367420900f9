#include "render/pitch/placing.h"

#include <stdlib.h>

#include "model/pitch.h"
#include "render/pitch/figures.h"

#define NUMBERS_FINEST 2.0f /* metres a column, past which a number would cover half the box */

/* A wall stands no further than this from the ball, and from the line between the ball and the goal. */
#define WALL_METRES (CIRCLE_RADIUS + 1.5f)
#define WALL_HALF_WIDTH 3.0f
#define SHOULDER_METRES 1.2f

enum { FAR_AWAY = -10000, ROWS_ASIDE_MOST = 2 };

int placing_at(const struct placing *placing, struct spot cell)
{
	for (int body = 0; body < BODIES; body++) {
		const struct spot spot = placing->spots[body];

		if (cell.y == spot.y && cell.x >= spot.x && cell.x < spot.x + placing->width)
			return body;
	}
	return NOBODY;
}

bool placing_is_crowded(const struct placing *placing, int body)
{
	const struct spot spot = placing->spots[body];

	for (int other = 0; other < BODIES; other++)
		if (other != body && abs(spot.y - placing->spots[other].y) <= 1 &&
		    abs(spot.x - placing->spots[other].x) <= placing->width + 1)
			return true;
	return false;
}

/* Numbers need a gap between them, and so do a figure's head and legs. */
static bool is_free(const struct placing *placing, struct spot spot)
{
	for (int body = 0; body < BODIES; body++) {
		const int across = abs(spot.x - placing->spots[body].x),
			  down = abs(spot.y - placing->spots[body].y);

		if (down <= placing->figures && across < 2 * placing->width - 1)
			return false;
	}
	return true;
}

/* The free cell that is nearest `at` on the ground, given that `home` is the one for it. */
static struct spot nearest_free(const struct placing *placing, const struct viewport *viewport,
                                struct vec2 at, struct spot home)
{
	const struct vec2 off = vec2_sub(at, viewport_point(viewport, viewport_cell(viewport, at)));
	struct spot best = home;
	float least = is_free(placing, home) ? 0 : INFINITY;

	for (int reach = 0; (float)(reach - 1) * viewport->scale.x < least && least > 0; reach++)
		for (int i = 0; i < 2 * (2 * ROWS_ASIDE_MOST + 1); i++) {
			const struct spot step = {i & 1 ? reach : -reach, i / 2 - ROWS_ASIDE_MOST};
			const struct vec2 moved =
				vec2((float)step.x * viewport->scale.x, (float)step.y * viewport->scale.y);
			const float over_the_line =
				greater(fabsf(at.x + moved.x) - greater(fabsf(at.x), PITCH_HALF_LENGTH), 0);
			const float cost = vec2_distance(moved, off) + 4 * over_the_line;
			const struct spot spot = {home.x + step.x, home.y + step.y};

			if (cost < least && is_free(placing, spot)) {
				least = cost;
				best = spot;
			}
		}
	return best;
}

static void place(struct placing *placing, const struct drawing *drawing, int body)
{
	if (!scene_player(drawing->scene, body) || placing->spots[body].x != FAR_AWAY)
		return;

	const struct figure *figure = &drawing->scene->frame.figures[body];
	const bool followed =
		scene_controls(drawing->scene, body) ||
		vec2_distance(figure->position, vec3_ground(drawing->scene->frame.ball)) <= DUEL_METRES;
	struct spot spot =
		viewport_moving_cell(drawing->viewport, figure->position, placing->width, followed);

	/* On a thin link, those away from the ball move in longer steps, and so half as often. */
	if (drawing->frugal && !followed)
		spot.x -= (spot.x - drawing->viewport->origin.x) & 1;
	spot.y -= placing->figures ? figure_rise(figure) : figure_is_airborne(figure) && placing->width > 1;
	placing->spots[body] = nearest_free(placing, drawing->viewport, figure->position, spot);
}

/* The defenders who stand shoulder to shoulder before a free kick, in order `across`. Returns how many. */
static int find_wall(const struct frame *frame, struct vec2 across, int wall[SLOTS])
{
	const struct figure *figures = frame->figures;
	int count = 0;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const int body = body_at(other_side(frame->restart.side), slot);
		const struct vec2 off = vec2_sub(figures[body].position, frame->restart.spot);
		int place = count;

		if (figures[body].player == NOBODY || vec2_length(off) > WALL_METRES ||
		    fabsf(vec2_dot(off, across)) > WALL_HALF_WIDTH ||
		    off.x * frame_direction(frame, frame->restart.side) < 0)
			continue;
		for (count++; place > 0 &&
		              vec2_dot(vec2_sub(figures[wall[place - 1]].position, figures[body].position),
		                       across) > 0;
		     place--)
			wall[place] = wall[place - 1];
		wall[place] = body;
	}
	return count > 1 && vec2_distance(figures[wall[0]].position, figures[wall[count - 1]].position) <
	                               SHOULDER_METRES * (float)count
	               ? count
	               : 0;
}

/* Its players are closer than cells can show, so it is drawn as one straight line about its middle. */
static void place_wall(struct placing *placing, const struct drawing *drawing)
{
	const struct frame *frame = &drawing->scene->frame;
	const struct vec2 goal = pitch_goal(frame_direction(frame, frame->restart.side));
	const struct vec2 across = vec2_perp(vec2_toward(frame->restart.spot, goal));
	const int right = across.x < 0 ? -1 : 1, down = across.y < 0 ? -1 : 1;
	const struct spot step = fabsf(across.x) > fabsf(across.y)
	                                 ? (struct spot){3 * right, 0}
	                                 : (struct spot){placing->figures ? 2 * right : 0, down};
	int wall[SLOTS];
	const int count = find_wall(frame, across, wall);

	for (int i = 0; i < count; i++) {
		const struct spot middle = viewport_moving_cell(
			drawing->viewport, frame->figures[wall[count / 2]].position, 2, false);

		placing->spots[wall[i]] =
			(struct spot){middle.x + (i - count / 2) * step.x,
		                      middle.y + (i - count / 2) * step.y - placing->figures};
	}
}

struct placing placing_for(const struct drawing *drawing)
{
	const struct frame *frame = &drawing->scene->frame;
	struct placing placing = {.width = drawing->viewport->scale.x > NUMBERS_FINEST ? 1 : 2,
	                          .figures = drawing->viewport->figures && !drawing->frugal};

	for (int body = 0; body < BODIES; body++)
		placing.spots[body] = (struct spot){FAR_AWAY, FAR_AWAY};
	/* Those who matter most keep their true cells. */
	if (frame->phase == PHASE_READY && frame->restart.kind == RESTART_FREE_KICK && placing.width > 1)
		place_wall(&placing, drawing);
	place(&placing, drawing, frame->owner);
	if (drawing->scene->seated)
		place(&placing, drawing, drawing->scene->seat.body);
	for (int body = 0; body < BODIES; body++)
		place(&placing, drawing, body);
	return placing;
}
