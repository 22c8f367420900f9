#include "render/pitch/viewport.h"

#include <stdlib.h>

#include "model/pitch.h"

/* A cell's height over its width, in most fonts. Every scale has this shape, so that circles are round. */
#define CELL_SHAPE 2.1f

/* Metres in a row, with bare numbers and with figures. */
#define CLOSE_ROW 1.45f
#define WIDE_ROW 2.0f
#define CLOSE_FIGURES_ROW 1.15f
#define WIDE_FIGURES_ROW 1.45f

/* Figures need this large a picture, and no coarser a scale. */
enum { FIGURES_LEAST_WIDTH = 84, FIGURES_LEAST_HEIGHT = 28 };
#define FIGURES_COARSEST_ROW 2.0f

/* A smaller picture than 80 by 21 zooms out until it shows this much, in metres. */
#define CLOSE_LEAST_VIEW vec2(34, 18)
#define WIDE_LEAST_VIEW vec2(46, 24)

/* A free kick this near the goal line is a set piece, which is shown with this much round ball and box. */
#define SET_PIECE_METRES 40.0f
#define SET_PIECE_MARGIN vec2(6, 1.5f)

/* The whole pitch is shown by choice only at a finer scale than this, in metres a row. */
#define WHOLE_TO_PLAY 1.35f
#define WHOLE_TO_WATCH FIGURES_COARSEST_ROW

enum { RADAR_LEAST_PICTURE_WIDTH = 56, RADAR_LEAST_PICTURE_HEIGHT = 16 };
enum { PICTURE_ROWS_A_RADAR_ROW = 6, RADAR_ROWS_LEAST = 4, RADAR_ROWS_MOST = 7 };

/* The share of the picture, each way from its middle, in which the play moves without a pan. */
#define DEAD_ZONE 0.2f
#define FRUGAL_DEAD_ZONE 0.28f

/* A pan aims to have the ball and a goal within these shares, and however fast the ball goes it stays in the
 * last. */
#define EASY_BALL_ZONE 0.3f
#define GOAL_ZONE 0.36f
#define BALL_ZONE 0.42f
#define STILL_BALL_ZONE 0.46f /* at a set piece */

/* Rows of lift for a metre of height, and the metres a row past which that shrinks with the picture. */
#define LIFT_ROWS 0.8f
#define FIGURES_LIFT_ROWS 1.15f /* to meet a head */
#define LIFT_FULL_SCALE 1.8f

/* A step of a pan costs the same however long it is, so one sideways is about as long as a row is high. */
enum { PAN_COLUMNS = 2, FIGURES_PAN_COLUMNS = 3 };

#define PAN_SECONDS 0.3f
#define LEAD_SECONDS 1.2f /* slower than a pan, so that a turn or a short pass doesn't swing the picture */
#define STAND_SHOWN vec2(4.5f, 2.6f) /* columns and rows of crowd at the end of a pan */

/* Where the viewport looks from the ball. First as shares of the picture: toward the goal under attack, and
 * at most. */
#define LOOK_AHEAD 0.21f
#define LOOK_AHEAD_VIEW 44.0f /* metres: a wider picture shows enough ahead as it is */
#define LEAD_MOST 0.3f

/* Then as shares of the way to where the ball will land, to a goal within range, and to the controlled
 * player. */
#define TOWARD_LANDING 0.5f
#define TOWARD_GOAL 0.4f
#define TOWARD_CONTROLLED 0.3f
#define GOAL_RANGE_METRES 32.0f
#define ROLLING_SECONDS 0.25f /* and ahead of a loose ball by this much of its travel */
#define AT_REST 0.5f          /* m/s */

/* Metres shown beyond the lines. The crowd gets room only as the picture grows from cramped to roomy. */
#define CRAMPED_PICTURE vec2(80, 22)
#define CRAMPED_MARGIN vec2(3.5f, 2)
#define ROOMY_PICTURE vec2(150, 46)
#define ROOMY_MARGIN vec2(7.5f, 6.5f)

/* The metres in a row at which a picture shows this much. */
static float row_to_show(struct vec2 metres, int width, int height)
{
	return greater(CELL_SHAPE * metres.x / greater((float)width, 1),
	               metres.y / greater((float)height, 1));
}

static float whole_row(int width, int height)
{
	const float behind = lerp(CRAMPED_MARGIN.x, ROOMY_MARGIN.x,
	                          ramp((float)width, CRAMPED_PICTURE.x, ROOMY_PICTURE.x));
	const float beside = lerp(CRAMPED_MARGIN.y, ROOMY_MARGIN.y,
	                          ramp((float)height, CRAMPED_PICTURE.y, ROOMY_PICTURE.y));

	return row_to_show(vec2(2 * (PITCH_HALF_LENGTH + behind), 2 * (PITCH_HALF_WIDTH + beside)), width,
	                   height);
}

struct spot viewport_radar_size(int width, int height)
{
	const int rows = clamp_int(height / PICTURE_ROWS_A_RADAR_ROW, RADAR_ROWS_LEAST, RADAR_ROWS_MOST);

	if (width < RADAR_LEAST_PICTURE_WIDTH || height < RADAR_LEAST_PICTURE_HEIGHT)
		return (struct spot){0, 0};
	return (struct spot){(3 * rows + 4) | 1, rows}; /* odd, for the halfway line */
}

enum zoom viewport_zoom(enum zoom wanted, int width, int height, bool seated)
{
	if (wanted != ZOOM_AUTO)
		return wanted;
	if (whole_row(width, height) <= (seated ? WHOLE_TO_PLAY : WHOLE_TO_WATCH))
		return ZOOM_WHOLE;
	return seated ? ZOOM_CLOSE : ZOOM_WIDE;
}

static bool has_room_for_figures(const struct viewport *viewport)
{
	return viewport->width >= FIGURES_LEAST_WIDTH && viewport->height >= FIGURES_LEAST_HEIGHT;
}

static float usual_row(const struct viewport *viewport)
{
	const bool close = viewport->zoom == ZOOM_CLOSE;

	if (viewport->zoom == ZOOM_WHOLE)
		return whole_row(viewport->width, viewport->height);
	if (has_room_for_figures(viewport))
		return close ? CLOSE_FIGURES_ROW : WIDE_FIGURES_ROW;
	return greater(close ? CLOSE_ROW : WIDE_ROW, row_to_show(close ? CLOSE_LEAST_VIEW : WIDE_LEAST_VIEW,
	                                                         viewport->width, viewport->height));
}

static struct vec2 view_size(const struct viewport *viewport)
{
	return vec2((float)viewport->width * viewport->scale.x, (float)viewport->height * viewport->scale.y);
}

/* The ball, or the scorer once the net has had its moment. */
static struct vec2 subject(const struct frame *frame)
{
	if (frame->phase == PHASE_CELEBRATION && vec3_length(frame->ball_velocity) < AT_REST)
		for (int body = BODIES - 1; body >= 0; body--)
			if (frame->figures[body].pose == POSE_CELEBRATE)
				return frame->figures[body].position;
	return vec3_ground(frame->ball);
}

static struct vec2 wanted_lead(const struct viewport *viewport, const struct scene *scene)
{
	const struct frame *frame = &scene->frame;
	const struct vec2 view = view_size(viewport), ball = vec3_ground(frame->ball);
	const struct vec2 goal = pitch_goal(sign_of(ball.x));
	const float pull = ramp(fabsf(goal.x - ball.x), GOAL_RANGE_METRES, GOAL_RANGE_METRES / 2);
	struct vec2 lead = vec2_scale(vec2_sub(frame->landing, ball), TOWARD_LANDING);

	if (frame->phase == PHASE_CELEBRATION || frame->restart.kind == RESTART_KICK_OFF)
		return vec2(0, 0);
	if (frame->owner == NOBODY)
		lead = vec2_step(lead, vec3_ground(frame->ball_velocity), ROLLING_SECONDS);
	else
		lead.x = frame_direction(frame, side_of(frame->owner)) * LOOK_AHEAD *
		         lesser(view.x, LOOK_AHEAD_VIEW);
	lead = vec2_step(lead, vec2_sub(goal, ball), TOWARD_GOAL * pull);
	if (scene->seated && scene->seat.body != NOBODY)
		lead = vec2_step(lead, vec2_sub(frame->figures[scene->seat.body].position, ball),
		                 TOWARD_CONTROLLED);
	return vec2(clamp(lead.x, -LEAD_MOST * view.x, LEAD_MOST * view.x),
	            clamp(lead.y, -LEAD_MOST * view.y, LEAD_MOST * view.y));
}

static void settle(struct viewport *viewport)
{
	const struct vec2 view = view_size(viewport);
	const float reach_x = greater(BOARDS_HALF_LENGTH + STAND_SHOWN.x * viewport->scale.x - view.x / 2, 0);
	const float stand =
		greater(STAND_SHOWN.y, (float)viewport_radar_size(viewport->width, viewport->height).y);
	const float reach_up = greater(BOARDS_HALF_WIDTH + STAND_SHOWN.y * viewport->scale.y - view.y / 2, 0);
	const float reach_down = greater(BOARDS_HALF_WIDTH + stand * viewport->scale.y - view.y / 2, 0);

	viewport->centre = viewport->zoom == ZOOM_WHOLE
	                           ? vec2(0, 0)
	                           : vec2(clamp(viewport->centre.x, -reach_x, reach_x),
	                                  clamp(viewport->centre.y, -reach_up, reach_down));
	viewport->origin.x = viewport->width / 2 - (int)lrintf(viewport->centre.x / viewport->scale.x);
	viewport->origin.y = viewport->height / 2 - (int)lrintf(viewport->centre.y / viewport->scale.y);
}

/* The nearest centre from which `point` is within this share of the picture, each way, and above any radar.
 */
static struct vec2 keep_in_view(const struct viewport *viewport, struct vec2 centre, struct vec2 point,
                                float share)
{
	const struct spot radar = viewport_radar_size(viewport->width, viewport->height);
	const int clear_rows = (viewport->height - 1) / 2 - radar.y; /* below the middle one */
	const bool aside = viewport->on_set_piece &&
	                   2 * fabsf(point.x - centre.x) > (float)(radar.x + 4) * viewport->scale.x;
	const struct vec2 reach = vec2_scale(view_size(viewport), share);
	const float below = aside || radar.y == 0
	                            ? reach.y
	                            : lesser(reach.y, ((float)clear_rows - 0.5f) * viewport->scale.y *
	                                                      lesser(share / BALL_ZONE, 1));

	return vec2(clamp(centre.x, point.x - reach.x, point.x + reach.x),
	            clamp(centre.y, point.y - below, point.y + reach.y));
}

static bool has_set_piece_to_show(const struct viewport *viewport, const struct frame *frame)
{
	const struct restart *restart = &frame->restart;

	if (viewport->zoom == ZOOM_WHOLE || frame->phase != PHASE_READY)
		return false;
	return restart->kind == RESTART_CORNER || restart->kind == RESTART_PENALTY ||
	       (restart->kind == RESTART_FREE_KICK &&
	        restart->spot.x * frame_direction(frame, restart->side) >
	                PITCH_HALF_LENGTH - SET_PIECE_METRES);
}

/* Not until the ball is cleared or the next restart is due: a cut in a goalmouth scramble would lose it. */
static bool set_piece_is_over(const struct frame *frame)
{
	return frame->phase == PHASE_READY || frame->restart.kind == RESTART_KICK_OFF ||
	       fabsf(frame->ball.x) < PITCH_HALF_LENGTH - SET_PIECE_METRES;
}

/* Centres on the least rectangle that holds the ball and the box, and returns the row that shows it. */
static float frame_set_piece(struct viewport *viewport, const struct restart *restart)
{
	const struct vec2 ball = restart->spot;
	const float wing = restart->kind == RESTART_PENALTY ? CIRCLE_RADIUS : BOX_HALF_WIDTH;
	const float front = lesser(fabsf(ball.x), PITCH_HALF_LENGTH - BOX_DEPTH);
	const float top = lesser(ball.y, -wing), bottom = greater(ball.y, wing);
	const struct vec2 size = vec2(PITCH_HALF_LENGTH - front, bottom - top);
	const bool by_radar = restart->kind == RESTART_FREE_KICK && ball.y > wing / 2;
	const int foot = by_radar ? viewport_radar_size(viewport->width, viewport->height).y : 0;
	const float row = row_to_show(vec2_step(size, SET_PIECE_MARGIN, 2), viewport->width,
	                              viewport->height - 1 - foot);

	viewport->centre =
		vec2(sign_of(ball.x) * (front + size.x / 2), top + (size.y + (float)foot * row) / 2);
	return row;
}

void viewport_set_up(struct viewport *viewport, enum zoom zoom, int width, int height,
                     const struct scene *scene)
{
	const struct vec2 ball = subject(&scene->frame);

	*viewport = (struct viewport){.zoom = zoom, .width = width, .height = height};
	viewport->on_set_piece = has_set_piece_to_show(viewport, &scene->frame);

	const float row =
		greater(usual_row(viewport),
	                viewport->on_set_piece ? frame_set_piece(viewport, &scene->frame.restart) : 0);
	viewport->scale = vec2(row / CELL_SHAPE, row);
	viewport->figures = has_room_for_figures(viewport) && row <= FIGURES_COARSEST_ROW;
	viewport->lead = wanted_lead(viewport, scene);
	if (!viewport->on_set_piece)
		viewport->centre = vec2_add(ball, viewport->lead);
	settle(viewport);
}

/* Later needs override earlier ones: a goal within range, the controlled player, the ball. */
static struct vec2 keep_essentials(const struct viewport *viewport, const struct scene *scene,
                                   struct vec2 centre)
{
	const struct frame *frame = &scene->frame;
	const struct vec2 ball = subject(frame), goal = pitch_goal(sign_of(ball.x));
	const bool attacked =
		frame->owner == NOBODY || frame_direction(frame, side_of(frame->owner)) * goal.x > 0;

	if (frame->phase != PHASE_CELEBRATION && attacked && vec2_distance(ball, goal) < GOAL_RANGE_METRES)
		centre = keep_in_view(viewport, centre, goal, GOAL_ZONE);
	if (scene->seated && scene->seat.body != NOBODY && frame->phase == PHASE_PLAY)
		centre = keep_in_view(viewport, centre, frame->figures[scene->seat.body].position, BALL_ZONE);
	return keep_in_view(viewport, centre, ball, EASY_BALL_ZONE);
}

static struct vec2 jumped_centre(const struct viewport *viewport, const struct scene *scene)
{
	const struct vec2 ball = subject(&scene->frame), centre = viewport->centre;
	const struct vec2 best = keep_essentials(viewport, scene, vec2_add(ball, viewport->lead));
	const struct vec2 needed = keep_in_view(
		viewport, keep_in_view(viewport, centre, best, FRUGAL_DEAD_ZONE), ball, BALL_ZONE);

	return vec2(needed.x != centre.x ? best.x : centre.x, needed.y != centre.y ? best.y : centre.y);
}

static struct vec2 panned_centre(const struct viewport *viewport, const struct scene *scene, float seconds)
{
	const struct vec2 ball = subject(&scene->frame), target = vec2_add(ball, viewport->lead);
	const struct vec2 wanted =
		keep_essentials(viewport, scene, keep_in_view(viewport, viewport->centre, target, DEAD_ZONE));

	return keep_in_view(viewport, vec2_lerp(viewport->centre, wanted, seconds / (seconds + PAN_SECONDS)),
	                    ball, BALL_ZONE);
}

void viewport_follow(struct viewport *viewport, const struct scene *scene, float seconds, bool frugal)
{
	const struct frame *frame = &scene->frame;

	if (has_set_piece_to_show(viewport, frame) || (viewport->on_set_piece && set_piece_is_over(frame)))
		viewport_set_up(viewport, viewport->zoom, viewport->width, viewport->height, scene);
	viewport->lead =
		vec2_lerp(viewport->lead, wanted_lead(viewport, scene), seconds / (seconds + LEAD_SECONDS));
	if (viewport->on_set_piece)
		viewport->centre = keep_in_view(viewport, viewport->centre, subject(frame), STILL_BALL_ZONE);
	else
		viewport->centre =
			frugal ? jumped_centre(viewport, scene) : panned_centre(viewport, scene, seconds);

	const int column = viewport->origin.x;
	settle(viewport);
	if (abs(viewport->origin.x - column) < (viewport->figures ? FIGURES_PAN_COLUMNS : PAN_COLUMNS))
		viewport->origin.x = column;
}

struct vec2 viewport_project(const struct viewport *viewport, struct vec2 at)
{
	return vec2(at.x / viewport->scale.x + 0.5f + (float)viewport->origin.x,
	            at.y / viewport->scale.y + 0.5f + (float)viewport->origin.y);
}

struct spot viewport_cell(const struct viewport *viewport, struct vec2 at)
{
	return (struct spot){(int)floorf(at.x / viewport->scale.x + 0.5f) + viewport->origin.x,
	                     (int)floorf(at.y / viewport->scale.y + 0.5f) + viewport->origin.y};
}

struct spot viewport_moving_cell(const struct viewport *viewport, struct vec2 at, int width, bool followed)
{
	const float lag =
		viewport->centre.x - viewport_point(viewport, (struct spot){viewport->width / 2, 0}).x;

	return viewport_cell(
		viewport,
		vec2(at.x - (followed ? lag : 0) - (float)(width - 1) * viewport->scale.x / 2, at.y));
}

struct vec2 viewport_point(const struct viewport *viewport, struct spot cell)
{
	return vec2((float)(cell.x - viewport->origin.x) * viewport->scale.x,
	            (float)(cell.y - viewport->origin.y) * viewport->scale.y);
}

/* About a row a metre up to the crossbar, and ever less above, so that a high ball stays in the picture. */
float viewport_lift(const struct viewport *viewport, float height)
{
	const float above = greater(height - BALL_RADIUS, 0);
	const float rows = (viewport->figures ? FIGURES_LIFT_ROWS : LIFT_ROWS) *
	                   lesser(above, sqrtf(above * GOAL_HEIGHT));

	return rows * lesser(1, LIFT_FULL_SCALE / viewport->scale.y);
}
