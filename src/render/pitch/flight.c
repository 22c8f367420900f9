#include "render/pitch/flight.h"

#include <stdlib.h>

#include "model/pitch.h"
#include "render/pitch/dots.h"
#include "render/pitch/ground.h"

#define STRUCK_HARD 17.0f /* m/s: faster than a pass along the ground */
#define BENDING 2.0f      /* rev/s of side spin */
#define BULGE_SECONDS 1.4f
#define BULGE_METRES 1.6f
#define LANDING_SHOWN_METRES 3.0f
#define OVERHEAD_METRES 2.6f

enum { COLOUR_SHADOW = 233 };
enum { TRAIL_STEP_TICKS = 6, SPIN_STEP_TICKS = 12 };

static bool in_net(struct vec3 ball)
{
	return fabsf(ball.x) > PITCH_HALF_LENGTH &&
	       fabsf(ball.x) < PITCH_HALF_LENGTH + GOAL_DEPTH + BALL_RADIUS &&
	       fabsf(ball.y) < GOAL_HALF_WIDTH && ball.z < GOAL_HEIGHT;
}

static void follow_trail(struct flight *flight, const struct frame *frame)
{
	const int elapsed = frame->tick - flight->trail_tick;

	if (elapsed < 0 || elapsed > TRAIL_POINTS * TRAIL_STEP_TICKS || frame->owner != NOBODY ||
	    frame->phase == PHASE_STOPPAGE)
		flight->trail_length = 0;
	else if (elapsed < TRAIL_STEP_TICKS)
		return;
	flight->trail_tick = frame->tick;
	for (int i = TRAIL_POINTS - 1; i > 0; i--)
		flight->trail[i] = flight->trail[i - 1];
	flight->trail[0] = frame->ball;
	flight->trail_length += vec3_length(frame->ball_velocity) > STRUCK_HARD ? 1 : -1;
	flight->trail_length = clamp_int(flight->trail_length, 0, TRAIL_POINTS);
}

void flight_follow(struct flight *flight, const struct frame *frame, float seconds)
{
	const bool netted = in_net(frame->ball);

	follow_trail(flight, frame);
	flight->bulge = greater(flight->bulge - seconds / BULGE_SECONDS, 0);
	if (netted && !flight->netted) {
		flight->bulge = 1;
		flight->bulge_at = vec3_ground(frame->ball);
	}
	flight->netted = netted;
}

static struct vec2 lifted(const struct viewport *viewport, struct vec3 at)
{
	const float lift = in_net(at) ? 0 : viewport_lift(viewport, at.z);

	return vec2_sub(viewport_project(viewport, vec3_ground(at)), vec2(0, lift));
}

static int ball_width(const struct placing *placing)
{
	return placing->figures ? 2 : 1;
}

static struct spot ground_cell(const struct drawing *drawing, const struct placing *placing)
{
	const struct vec2 ball = vec3_ground(drawing->scene->frame.ball);

	return viewport_moving_cell(drawing->viewport, ball, ball_width(placing), true);
}

static int covered_by_ball(const struct placing *placing, struct spot cell)
{
	const int body = placing_at(placing, cell);

	return body != NOBODY ? body
	                      : placing_at(placing, (struct spot){cell.x + ball_width(placing) - 1, cell.y});
}

/* Over the head at a throw-in, in the arms, or else just ahead of the feet. */
static struct spot carried_cell(const struct frame *frame, const struct placing *placing)
{
	const struct figure *figure = &frame->figures[frame->owner];
	const struct spot shirt = placing->spots[frame->owner];
	const bool held = figure->pose == POSE_HOLD;

	if (held && frame->restart.kind == RESTART_THROW_IN)
		return (struct spot){shirt.x, shirt.y - 2};
	return (struct spot){shirt.x + (figure->facing.x < 0 ? -2 : 2),
	                     shirt.y + (held ? 0 : figure_rise(figure))};
}

static struct spot ball_cell(const struct drawing *drawing, const struct placing *placing)
{
	const struct frame *frame = &drawing->scene->frame;
	struct spot cell = ground_cell(drawing, placing);

	if (frame->owner == NOBODY && !in_net(frame->ball))
		cell.y -= (int)(viewport_lift(drawing->viewport, frame->ball.z) + 0.5f);
	if (placing->figures && scene_player(drawing->scene, frame->owner) &&
	    abs(cell.x - placing->spots[frame->owner].x) < 2 &&
	    abs(cell.y - placing->spots[frame->owner].y) <= 2)
		cell = carried_cell(frame, placing);

	const int body = covered_by_ball(placing, cell);
	if (body == NOBODY)
		return cell;

	const struct figure *figure = &frame->figures[body];
	const struct vec2 off = vec2_sub(vec3_ground(frame->ball), figure->position);
	const struct vec2 way = body == frame->owner ? figure->facing : vec2(sign_of(off.x), 0);
	const struct vec2 ways[] = {way, vec2(0, sign_of(off.y)), vec2(0, -sign_of(off.y))};
	for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
		struct spot beside = players_beside(placing, body, ways[i], 1);

		if (beside.x < placing->spots[body].x + placing->width)
			beside.x -= ball_width(placing) - 1;
		if (covered_by_ball(placing, beside) == NOBODY)
			return beside;
	}
	return cell;
}

struct spot flight_ball_cell(const struct drawing *drawing, const struct placing *placing)
{
	const struct spot cell = ball_cell(drawing, placing);
	const int x = clamp_int(cell.x, 0, drawing->pane.width - ball_width(placing));

	return (struct spot){x, clamp_int(cell.y, 0, drawing_lowest_row(drawing, x))};
}

static void draw_bulge(const struct flight *flight, const struct drawing *drawing)
{
	const int end = (int)sign_of(flight->bulge_at.x);
	const struct net_cells net = ground_net(drawing->viewport, end);
	const struct spot origin = drawing->viewport->origin;
	const int struck = viewport_cell(drawing->viewport, flight->bulge_at).y - origin.y;
	const int depth = (int)ceilf(flight->bulge * BULGE_METRES / drawing->viewport->scale.x);

	for (int y = -net.half_height; y <= net.half_height; y++)
		for (int x = 1; x <= depth - abs(y - struck); x++)
			ground_draw_mesh(drawing->pane, origin.x + net.back + end * x, origin.y + y);
}

static void draw_trail(const struct flight *flight, const struct drawing *drawing)
{
	const struct frame *frame = &drawing->scene->frame;
	struct vec2 from = lifted(drawing->viewport, frame->ball);

	for (int i = 0; i < flight->trail_length; i++) {
		const struct vec2 to = lifted(drawing->viewport, flight->trail[i]);

		dots_line(drawing->pane, from, to, on_grass(COLOUR_CHALK), '.');
		from = to;
	}
}

/* A wheel behind the ball that turns the way it spins. */
static void draw_spin(const struct drawing *drawing, struct spot ball)
{
	const struct frame *frame = &drawing->scene->frame;
	const int turn = frame->tick / SPIN_STEP_TICKS % 4;

	draw_over(drawing->pane, ball.x - (int)sign_of(frame->ball_velocity.x), ball.y,
	          on_grass(COLOUR_WHITE), (uint32_t)(frame->ball_curl > 0 ? "-\\|/" : "-/|\\")[turn]);
}

void flight_draw_marks(const struct flight *flight, const struct drawing *drawing,
                       const struct placing *placing, struct spot ball)
{
	const struct frame *frame = &drawing->scene->frame;
	const struct spot shadow = ground_cell(drawing, placing);
	const struct spot landing = viewport_cell(drawing->viewport, frame->landing);

	if (flight->bulge > 0)
		draw_bulge(flight, drawing);
	if (frame->owner != NOBODY)
		return;
	if (!drawing->frugal)
		draw_trail(flight, drawing);
	if (!drawing->frugal && flight->trail_length > 0 && fabsf(frame->ball_curl) > BENDING)
		draw_spin(drawing, ball);
	if (frame->phase == PHASE_PLAY && !frame->shot &&
	    vec2_distance(frame->landing, vec3_ground(frame->ball)) > LANDING_SHOWN_METRES)
		draw_over(drawing->pane, landing.x, landing.y, on_grass(COLOUR_WHITE), 'x');
	if (shadow.y != ball.y && viewport_lift(drawing->viewport, frame->ball.z) >= 0.5f)
		for (int x = 0; x < ball_width(placing); x++)
			draw_over(drawing->pane, shadow.x + x, shadow.y, on_grass(COLOUR_SHADOW), '_');
}

static bool is_grass(const struct cell *cell)
{
	return cell && (cell->style.paper == COLOUR_GRASS || cell->style.paper == COLOUR_DARK_GRASS) &&
	       !(cell->glyph >= '0' && cell->glyph <= '9');
}

void flight_draw_ball(const struct drawing *drawing, const struct placing *placing, struct spot ball)
{
	const struct frame *frame = &drawing->scene->frame;
	struct style style = drawing->dress->ball;
	const bool colourful = drawing->pane.canvas->colours > 0;

	/* It grows as it rises. Without colours it must not run into a shirt that is in reverse video too. */
	for (int i = 0; i < 2; i++) {
		const int x = i ? ball.x + ball_width(placing) : ball.x - 1;
		const struct cell *beside = pane_cell(drawing->pane, x, ball.y);

		if (beside && beside->style.flags & STYLE_INVERSE)
			style.flags &= (uint16_t)~STYLE_INVERSE;
		if (frame->owner == NOBODY && frame->ball.z > OVERHEAD_METRES && is_grass(beside))
			draw_over(drawing->pane, x, ball.y, on_grass(style.paper), (uint32_t) "()"[i]);
	}
	draw_text(drawing->pane, ball.x, ball.y, style, !placing->figures ? "@" : colourful ? "()" : "@@");
}
