#include "ui/view/radar.h"

#include <stddef.h>

#include "base/pitch.h"

enum { COLOUR_RADAR = 234, COLOUR_RADAR_LINE = 241 };
enum { LEAST_PICTURE_WIDTH = 56, LEAST_PICTURE_HEIGHT = 14 };
enum { MARGIN_COLUMNS = 4, MARGIN_ROWS = 1 }; /* that the play is given before the radar moves */

/* With the ball this far from halfway, the radar goes behind the attack. */
#define ATTACKING_METRES 22.0f

static struct pane corner(struct pane picture, struct radar radar)
{
	const int height = clamp_int(picture.height / 4 + 1, 5, 11), width = (3 * height + 1) | 1;

	return pane_part(picture, radar.left ? 0 : picture.width - width,
	                 radar.top ? 0 : picture.height - height, width, height);
}

static bool is_near(const struct stage *stage, struct pane pane, struct spot cell)
{
	const int x = cell.x + stage->pane.left - pane.left, y = cell.y + stage->pane.top - pane.top;

	return x >= -MARGIN_COLUMNS && x < pane.width + MARGIN_COLUMNS && y >= -MARGIN_ROWS &&
	       y < pane.height + MARGIN_ROWS;
}

static bool is_in_the_way(const struct stage *stage, struct pane pane, const struct placing *placing,
                          struct spot ball)
{
	const struct scene *scene = stage->scene;
	const struct vec2 goal = pitch_goal(sign_of(scene->frame.ball.x));

	return is_near(stage, pane, ball) || is_near(stage, pane, camera_cell(stage->camera, goal)) ||
	       is_near(stage, pane, camera_cell(stage->camera, scene->frame.landing)) ||
	       (scene->seated && scene->seat.body != NOBODY &&
	        is_near(stage, pane, placing->spots[scene->seat.body]));
}

struct pane radar_place(struct radar *radar, const struct stage *stage, const struct placing *placing,
                        struct spot ball)
{
	const float ball_x = stage->scene->frame.ball.x;
	const bool left = fabsf(ball_x) > ATTACKING_METRES ? ball_x > 0 : radar->left;
	const bool top = radar->top && left == radar->left;
	const struct radar choices[] = {{left, top}, {left, !top}, {!left, false}};

	if (stage->camera->zoom == ZOOM_WHOLE || stage->pane.width < LEAST_PICTURE_WIDTH ||
	    stage->pane.height < LEAST_PICTURE_HEIGHT)
		return pane_part(stage->pane, 0, 0, 0, 0);
	for (size_t i = 0; i < sizeof choices / sizeof *choices; i++)
		if (!is_in_the_way(stage, corner(stage->pane, choices[i]), placing, ball)) {
			*radar = choices[i];
			break;
		}
	return corner(stage->pane, *radar);
}

static struct spot blip(struct pane pane, struct vec2 at)
{
	const float x = (at.x / PITCH_HALF_LENGTH + 1) / 2, y = (at.y / PITCH_HALF_WIDTH + 1) / 2;

	return (struct spot){1 + clamp_int((int)(x * (float)(pane.width - 2)), 0, pane.width - 3),
	                     clamp_int((int)(y * (float)pane.height), 0, pane.height - 1)};
}

static void draw_markings(struct pane pane)
{
	const bool colourful = pane.canvas->colours > 0;
	const struct style line = {COLOUR_RADAR_LINE, COLOUR_RADAR, colourful ? STYLE_BOLD : 0};

	draw_fill(pane, line);
	for (int y = 0; y < pane.height; y++) {
		const bool goal = y == pane.height / 2 || y == (pane.height - 1) / 2;

		draw_glyph(pane, 0, y, line, goal ? '[' : colourful ? ' ' : '|');
		draw_glyph(pane, pane.width / 2, y, line, ':');
		draw_glyph(pane, pane.width - 1, y, line, goal ? ']' : colourful ? ' ' : '|');
	}
	for (int x = 1; x < pane.width - 1 && !colourful; x++) {
		draw_glyph(pane, x, 0, line, '-');
		draw_glyph(pane, x, pane.height - 1, line, '_');
	}
}

void radar_draw(const struct stage *stage, struct pane pane, const struct frame *frame)
{
	const struct scene *scene = stage->scene;
	const struct spot ball = blip(pane, vec3_ground(frame->ball));

	draw_markings(pane);
	for (int body = BODIES - 1; body >= 0; body--) {
		const struct spot spot = blip(pane, frame->figures[body].position);
		const int side = side_of(body);

		if (frame->figures[body].player != NOBODY)
			draw_glyph(pane, spot.x, spot.y, bold(stage->dress->inks[side], COLOUR_RADAR),
			           side == HOME ? 'x' : 'o');
	}
	draw_glyph(pane, ball.x, ball.y, bold(COLOUR_WHITE, COLOUR_RADAR), '@');
	if (scene->seated && scene->seat.body != NOBODY) {
		const struct spot spot = blip(pane, frame->figures[scene->seat.body].position);
		struct style style = stage->dress->controlled;

		style.flags |= STYLE_INVERSE;
		draw_glyph(pane, spot.x, spot.y, style, pane_cell(pane, spot.x, spot.y)->glyph);
	}
}
