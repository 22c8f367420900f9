#include "render/pitch/official.h"

#include "model/pitch.h"

/* Metres. The referee runs a diagonal, short of the boxes, and keeps out of everybody's way. */
#define FROM_BALL 13.0f
#define FROM_PLAYERS 4.5f
#define FURTHEST (PITCH_HALF_LENGTH - BOX_DEPTH)
#define NEAR_ENOUGH 1.5f
#define DIAGONAL (-0.4f) /* across for each metre along */

#define TOP_SPEED 7.0f
#define CLOSING_SECONDS 1.2f

static struct vec2 kept_from(struct vec2 at, struct vec2 other, float metres)
{
	return vec2_distance(at, other) < metres ? vec2_step(other, vec2_toward(other, at), metres) : at;
}

static struct vec2 best_place(const struct frame *frame)
{
	const struct vec2 ball = frame->restart.kind != RESTART_NONE ? frame->restart.spot : frame->landing;
	const float along = clamp(ball.x - FROM_BALL * ball.x / PITCH_HALF_LENGTH, -FURTHEST, FURTHEST);
	const struct vec2 on_diagonal = vec2(along, DIAGONAL * along - NEAR_ENOUGH);
	struct vec2 place = vec2_step(ball, vec2_toward(ball, on_diagonal), FROM_BALL);

	place.x = clamp(place.x, -FURTHEST, FURTHEST);
	for (int body = 0; body < BODIES; body++)
		if (frame->figures[body].player != NOBODY)
			place = kept_from(place, frame->figures[body].position, FROM_PLAYERS);
	return place;
}

void official_follow(struct official *official, const struct viewport *viewport, const struct frame *frame,
                     float seconds, bool cut)
{
	struct figure *figure = &official->figure;
	const struct vec2 place = best_place(frame), way = vec2_toward(figure->position, place);
	const float spare = vec2_distance(figure->position, place) - NEAR_ENOUGH;

	if (cut) {
		figure->position = place;
	} else if (spare > 0) {
		figure->facing = way;
		figure->position =
			vec2_step(figure->position, way,
		                  lesser(spare, seconds * lesser(spare / CLOSING_SECONDS, TOP_SPEED)));
	}
	gait_follow(&official->gait, viewport, figure->position, seconds);
}

void official_draw(const struct official *official, const struct drawing *drawing)
{
	const struct frame *frame = &drawing->scene->frame;
	struct spot shirt = viewport_moving_cell(drawing->viewport, official->figure.position, 2, false);

	shirt.y -= figure_rise(&official->figure);
	if (frame->restart.kind > RESTART_KICK_OFF && official->gait.speed == 0)
		figure_draw_pointing(drawing, frame_direction(frame, frame->restart.side), shirt);
	else
		figure_draw(drawing, &official->figure, &official->gait, shirt, false);
	draw_text(drawing->pane, shirt.x, shirt.y, drawing->dress->referee, "||");
}
