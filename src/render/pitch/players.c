#include "render/pitch/players.h"

#include <stddef.h>

#include "model/compass.h"

/* Each part is -1, 0 or 1: the nearest of the eight ways. */
static struct spot way_on_screen(struct vec2 way)
{
	const struct vec2 point = compass_snap(way);

	return (struct spot){(int)point.x, (int)point.y};
}

static uint32_t arrow(struct spot way)
{
	static const char arrows[3][4] = {"\\^/", "< >", "/v\\"};

	return (uint32_t)arrows[way.y + 1][way.x + 1];
}

struct spot players_beside(const struct placing *placing, int body, struct vec2 way, int steps)
{
	const struct spot spot = placing->spots[body], step = way_on_screen(way);

	return (struct spot){spot.x + (step.x < 0 ? 0 : placing->width - 1) + step.x * steps,
	                     spot.y + step.y * steps};
}

/* Stretched out: arms ahead of the shirt and legs behind it. */
static void draw_dive(const struct drawing *drawing, struct spot spot, struct spot way, struct style shirt)
{
	const struct style legs = on_grass(COLOUR_WHITE);

	if (way.y == 0) {
		draw_text(drawing->pane, spot.x + 2 * way.x, spot.y, shirt, way.x > 0 ? "=C" : "D=");
		return;
	}
	draw_text(drawing->pane, spot.x + way.x, spot.y + way.y, shirt, way.y < 0 ? "\\/" : "/\\");
	draw_over(drawing->pane, spot.x - way.x, spot.y - way.y, legs, '|');
	draw_over(drawing->pane, spot.x + 1 - way.x, spot.y - way.y, legs, '|');
}

static void draw_pose(const struct drawing *drawing, const struct placing *placing, int body)
{
	const struct figure *figure = &drawing->scene->frame.figures[body];
	const struct style limb = on_grass(COLOUR_WHITE);
	const struct spot spot = placing->spots[body], way = way_on_screen(figure->facing);
	const struct spot ahead = players_beside(placing, body, figure->facing, 1);

	switch (figure->pose) {
	case POSE_DIVE:
		draw_dive(drawing, spot, way, dress_of(drawing->dress, drawing->scene, body));
		break;
	case POSE_SLIDE:
		draw_over(drawing->pane, ahead.x, ahead.y, limb, way.y ? arrow(way) : '=');
		draw_over(drawing->pane, ahead.x + way.x, ahead.y, limb, arrow(way));
		break;
	case POSE_JUMP:
		if (figure_is_airborne(figure))
			for (int x = 0; x < 2; x++)
				draw_over(drawing->pane, spot.x + x, spot.y + 1, on_grass(COLOUR_BLACK), '_');
		break;
	case POSE_STUMBLE:
		draw_over(drawing->pane, spot.x + 1, spot.y - 1, limb, '~');
		break;
	case POSE_DOWN:
		draw_over(drawing->pane, spot.x - 1, spot.y, limb, '_');
		draw_over(drawing->pane, spot.x + 2, spot.y, limb, '_');
		break;
	case POSE_CELEBRATE:
		draw_over(drawing->pane, spot.x - 1, spot.y - 1, limb, '\\');
		draw_over(drawing->pane, spot.x + 2, spot.y - 1, limb, '/');
		break;
	default:
		break;
	}
}

/* In four ways only: a slash could point either way. */
static void draw_facing(const struct drawing *drawing, const struct placing *placing, int body)
{
	const struct frame *frame = &drawing->scene->frame;
	const struct figure *figure = &frame->figures[body];
	const bool sideways = fabsf(figure->facing.x) >= fabsf(figure->facing.y);
	const struct vec2 way = sideways ? vec2(figure->facing.x, 0) : vec2(0, figure->facing.y);
	const struct spot ahead = players_beside(placing, body, way, 1);

	if (figure->pose == POSE_UPRIGHT && frame->phase == PHASE_PLAY && body != frame->owner &&
	    !scene_controls(drawing->scene, body) &&
	    vec2_distance(figure->position, vec3_ground(frame->ball)) < DUEL_METRES)
		draw_over(drawing->pane, ahead.x, ahead.y, on_grass(COLOUR_CHALK), arrow(way_on_screen(way)));
}

static void draw_shirt(const struct drawing *drawing, int width, struct spot spot, int body)
{
	const int number = scene_player(drawing->scene, body)->number;
	struct style style = dress_of(drawing->dress, drawing->scene, body);

	if (side_of(body) == AWAY)
		style.flags |= STYLE_LINED;
	if (width == 1) {
		draw_glyph(drawing->pane, spot.x, spot.y, style, side_of(body) == HOME ? 'x' : 'o');
		return;
	}
	draw_glyph(drawing->pane, spot.x, spot.y, style,
	           number < 10 ? ' ' : (uint32_t)('0' + number / 10 % 10));
	draw_glyph(drawing->pane, spot.x + 1, spot.y, style, (uint32_t)('0' + number % 10));
}

static void draw_heading(const struct drawing *drawing, const struct placing *placing,
                         const struct seat_view *seat, struct spot ball)
{
	const struct spot way = way_on_screen(seat->heading);
	const struct style style = seat->assisted ? on_grass(COLOUR_WHITE) : drawing_marker(drawing);
	int arrows = seat->sprinting ? 2 : 1;

	const int first = placing->figures || (way.y == 0 && !drawing->pane.canvas->colours)
	                          ? 2
	                          : 1; /* past a limb or a bracket */
	for (int steps = first; arrows > 0 && (way.x || way.y); steps++) {
		const struct spot cell = players_beside(placing, seat->body, seat->heading, steps);

		if ((cell.x != ball.x || cell.y != ball.y) && placing_at(placing, cell) == NOBODY) {
			draw_over(drawing->pane, cell.x, cell.y, style, arrow(way));
			arrows--;
		}
	}
}

/* Between `brackets`, if any. Someone out of the picture is at its edge, with an arrow toward them. */
static void draw_marked(const struct drawing *drawing, const struct placing *placing, int body,
                        const char *brackets)
{
	struct spot spot = placing->spots[body];
	const int right = drawing->pane.width - placing->width, bottom = drawing_lowest_row(drawing, spot.x);
	const struct spot way = {(spot.x > right) - (spot.x < 0), (spot.y > bottom) - (spot.y < 0)};
	const char upright = (char)arrow((struct spot){0, way.y});
	const char arrows[] = {(char)(way.x < 0 ? '<' : upright), (char)(way.x > 0 ? '>' : upright)};

	if (way.x || way.y) {
		spot = (struct spot){clamp_int(spot.x, 1, right - 1), clamp_int(spot.y, 0, bottom)};
		brackets = arrows;
	}
	for (int i = 0; i < 2 && brackets; i++) {
		const struct spot cell = {i ? spot.x + placing->width : spot.x - 1, spot.y};
		const int there = placing_at(placing, cell);

		/* Half of his own shirt may still be in the picture, and would read as another number. */
		if (there == body)
			draw_glyph(drawing->pane, cell.x, cell.y, drawing_marker(drawing),
			           (uint32_t)brackets[i]);
		else if (there == NOBODY)
			draw_over(drawing->pane, cell.x, cell.y, drawing_marker(drawing),
			          (uint32_t)brackets[i]);
	}
	draw_shirt(drawing, placing->width, spot, body);
}

/* From the top down, so that the nearer cover the further. */
static void draw_figures(const struct drawing *drawing, const struct placing *placing,
                         const struct gait gaits[BODIES])
{
	for (int y = -2; y < drawing->pane.height + 2; y++)
		for (int body = 0; body < BODIES; body++)
			if (placing->spots[body].y == y)
				figure_draw(drawing, &drawing->scene->frame.figures[body], &gaits[body],
				            placing->spots[body], placing_is_crowded(placing, body));
}

void players_draw(const struct drawing *drawing, const struct placing *placing,
                  const struct gait gaits[BODIES])
{
	if (placing->figures)
		draw_figures(drawing, placing, gaits);
	for (int body = 0; body < BODIES && placing->width > 1 && !placing->figures; body++)
		if (scene_player(drawing->scene, body)) {
			draw_pose(drawing, placing, body);
			if (!drawing->frugal)
				draw_facing(drawing, placing, body);
		}
	for (int body = 0; body < BODIES; body++)
		if (scene_player(drawing->scene, body))
			draw_shirt(drawing, placing->width, placing->spots[body], body);
}

static void draw_seat(const struct drawing *drawing, const struct placing *placing,
                      const struct seat_view *seat, int number, struct spot ball)
{
	if (scene_player(drawing->scene, seat->receiver))
		draw_marked(drawing, placing, seat->receiver, "()");
	if (scene_player(drawing->scene, seat->body)) {
		draw_marked(drawing, placing, seat->body,
		            drawing->pane.canvas->colours ? NULL
		            : number == 0                 ? "[]"
		                                          : "{}");
		draw_heading(drawing, placing, seat, ball);
	}
}

void players_draw_seat(const struct drawing *drawing, const struct placing *placing, struct spot ball)
{
	const struct scene *scene = drawing->scene;

	if (scene->shared)
		draw_seat(drawing, placing, &scene->other_seat, 1 - scene->seat_number, ball);
	else if (scene->seat.partnered && scene_player(scene, scene->seat.partner))
		draw_marked(drawing, placing, scene->seat.partner, "{}");
	draw_seat(drawing, placing, &scene->seat, scene->seat_number, ball);
}
