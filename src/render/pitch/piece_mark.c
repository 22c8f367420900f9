#include "render/pitch/piece_mark.h"

#include <stdio.h>

#include "model/surname.h"
#include "render/pitch/dots.h"

uint8_t piece_mark_colour(const struct piece_view *piece)
{
	return piece->blocked ? COLOUR_RED_CARD : COLOUR_YELLOW_CARD;
}

#define NEAR_GOAL 40.0f /* metres from the goal line */

bool piece_mark_needs_whole_pitch(const struct scene *scene)
{
	const struct restart *restart = &scene->frame.restart;

	return scene->seated && scene->seat.piece.open &&
	       (restart->kind == RESTART_THROW_IN ||
	        restart->spot.x * frame_direction(&scene->frame, restart->side) <
	                PITCH_HALF_LENGTH - NEAR_GOAL);
}

/* Not lifted as the ball is, since height would then pass for swing. */
void piece_mark_draw_flight(const struct drawing *drawing)
{
	const struct piece_view *piece = &drawing->scene->seat.piece;
	const struct style style = piece->blocked ? on_grass(COLOUR_RED_CARD) : drawing_marker(drawing);

	for (int i = 1; i < piece->points; i++)
		dots_line(drawing->pane,
		          viewport_project(drawing->viewport, vec3_ground(piece->flight[i - 1])),
		          viewport_project(drawing->viewport, vec3_ground(piece->flight[i])), style, '*');
}

void piece_mark_draw(const struct drawing *drawing)
{
	const struct piece_view *piece = &drawing->scene->seat.piece;
	const struct spot cell = viewport_cell(drawing->viewport, vec3_ground(piece->mark));
	const int x = clamp_int(cell.x, 0, drawing->pane.width - 1);

	if (!piece->open)
		return;
	if (!piece->at_goal)
		draw_glyph(drawing->pane, x, clamp_int(cell.y, 0, drawing_lowest_row(drawing, x)),
		           solid(COLOUR_BLACK, COLOUR_YELLOW_CARD), 'X');
	piece_mark_draw_words(drawing);
}

static const char *delivery_words(const struct seat_view *seat)
{
	static const char *const crosses[DELIVERIES] = {"whipped", "floated", "driven", "played short"};
	static const char *const shots[DELIVERIES] = {"firm", "dipping", "driven", "laid off"};
	static const char *const throws[DELIVERIES] = {"thrown", "looped", "flat", "thrown short"};

	return (seat->restart == RESTART_THROW_IN ? throws
	        : seat->piece.at_goal             ? shots
	                                          : crosses)[seat->piece.delivery];
}

#define FALLS_SHORT 2.0f /* metres */

static const char *warning(const struct piece_view *piece)
{
	if (piece->blocked)
		return ", blocked";
	if (piece->points == 0)
		return ", coming over";
	return vec2_distance(vec3_ground(piece->flight[piece->points - 1]), vec3_ground(piece->mark)) >
	                       FALLS_SHORT
	               ? ", falls short"
	               : "";
}

void piece_mark_draw_words(const struct drawing *drawing)
{
	static const char *const swings[] = {", bends left", "", ", bends right"};
	const struct scene *scene = drawing->scene;
	const struct seat_view *seat = &scene->seat;
	const struct player *taker = scene_player(scene, seat->body);
	char height[SCENE_TAG_SIZE] = "", text[SCENE_TEXT_SIZE];

	if (!seat->piece.open || !taker)
		return;
	if (seat->piece.at_goal)
		snprintf(height, sizeof height, ", %.1f m up", (double)seat->piece.mark.z);
	snprintf(text, sizeof text, " %d %s: %s%s%s%s ", taker->number,
	         team_surname(&scene->fixture->teams[seat->side], scene->frame.figures[seat->body].player),
	         delivery_words(seat), swings[seat->piece.swing + 1], height, warning(&seat->piece));
	draw_centred(drawing->pane, 0, bold(piece_mark_colour(&seat->piece), COLOUR_BLACK), text);
}
