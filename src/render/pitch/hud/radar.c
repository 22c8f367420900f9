#include "render/pitch/hud/radar.h"

#include "model/pitch.h"

enum { COLOUR_RADAR = 234, COLOUR_IN_VIEW = 237, COLOUR_RADAR_LINE = 243 };
enum { FRAMED_ROWS = 6 }; /* a smaller one does not show what the viewport sees */

static struct spot blip(struct pane pane, struct vec2 at)
{
	const float x = (at.x / PITCH_HALF_LENGTH + 1) / 2, y = (at.y / PITCH_HALF_WIDTH + 1) / 2;

	return (struct spot){1 + clamp_int((int)(x * (float)(pane.width - 2)), 0, pane.width - 3),
	                     clamp_int((int)(y * (float)pane.height), 0, pane.height - 1)};
}

static void shade_view(struct pane pane, const struct viewport *viewport, struct style style)
{
	const struct spot first = blip(pane, viewport_point(viewport, (struct spot){0, 0}));
	const struct spot last = blip(
		pane, viewport_point(viewport, (struct spot){viewport->width - 1, viewport->height - 1}));

	style.paper = COLOUR_IN_VIEW;
	draw_fill(pane_part(pane, first.x, first.y, last.x - first.x + 1, last.y - first.y + 1), style);
}

static void draw_markings(const struct drawing *drawing, struct pane pane, const struct viewport *viewport)
{
	const struct scene *scene = drawing->scene;
	const bool colourful = pane.canvas->colours == 256;
	const struct style line = {COLOUR_RADAR_LINE, COLOUR_RADAR, colourful ? STYLE_BOLD : 0};
	const float target = scene->seated ? frame_direction(&scene->frame, scene->seat.side) : 0;

	draw_fill(pane, line);
	if (colourful && pane.height >= FRAMED_ROWS && !drawing->frugal)
		shade_view(pane, viewport, line);
	for (int x = 1; x < pane.width - 1 && !colourful; x++) {
		draw_glyph(pane, x, 0, line, '-');
		draw_glyph(pane, x, pane.height - 1, line, '_');
	}
	for (int y = 0; y < pane.height; y++) {
		const bool goal = y == pane.height / 2 || y == (pane.height - 1) / 2;
		const struct style aimed = bold(COLOUR_YELLOW_CARD, COLOUR_RADAR);

		draw_glyph(pane, 0, y, goal && target < 0 ? aimed : line, goal ? '[' : colourful ? ' ' : '|');
		draw_over(pane, pane.width / 2, y, line, ':');
		draw_glyph(pane, pane.width - 1, y, goal && target > 0 ? aimed : line,
		           goal        ? ']'
		           : colourful ? ' '
		                       : '|');
	}
}

void radar_draw(const struct drawing *drawing, struct pane pane, const struct frame *frame,
                const struct viewport *viewport)
{
	const struct scene *scene = drawing->scene;
	const struct spot ball = blip(pane, vec3_ground(frame->ball));

	draw_markings(drawing, pane, viewport);
	for (int body = BODIES - 1; body >= 0; body--) {
		const struct spot spot = blip(pane, frame->figures[body].position);
		const int side = side_of(body);

		if (frame->figures[body].player != NOBODY)
			draw_over(pane, spot.x, spot.y, bold(drawing->dress->inks[side], COLOUR_RADAR),
			          side == HOME ? 'x' : 'o');
	}
	draw_over(pane, ball.x, ball.y, bold(COLOUR_WHITE, COLOUR_RADAR), '@');
	if (scene->seated && scene_player(scene, scene->seat.body)) {
		const struct spot spot = blip(pane, frame->figures[scene->seat.body].position);
		struct style style = dress_of_seat(drawing->dress, scene->seat_number);

		style.flags |= STYLE_INVERSE;
		draw_glyph(pane, spot.x, spot.y, style, pane_cell(pane, spot.x, spot.y)->glyph);
	}
}
