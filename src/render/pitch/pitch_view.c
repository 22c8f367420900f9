#include "render/pitch/pitch_view.h"

#include "model/pitch.h"
#include "render/pitch/aim.h"
#include "render/pitch/overlay.h"
#include "render/pitch/piece_mark.h"
#include "render/pitch/sky.h"

/* How often the radar and the clock are brought up to date. */
#define SAMPLE_SECONDS 0.55
#define FRUGAL_SAMPLE_SECONDS 1.0

/* Those far from the ball move all at once, this often, since a kit's colours are then named once. */
#define FAR_METRES 8.0f
#define FAR_SECONDS 0.12f

/* A longer step than this is a cut, not a pan. */
#define CUT_SECONDS 2.0f

struct drawing pitch_view_drawing(const struct pitch_view *view, const struct scene *scene)
{
	const struct layout *layout = &view->layout;
	const bool radar_over = layout->panels[AWAY].width == 0;

	return (struct drawing){layout->pitch,
	                        &view->viewport,
	                        scene,
	                        &view->dress,
	                        view->looks.frugal,
	                        radar_over ? layout->radar : pane_part(layout->pitch, 0, 0, 0, 0)};
}

/* Brings the dress and the viewport into line with the window and the options. */
static void fit(struct pitch_view *view, const struct scene *scene, struct canvas *canvas, struct looks looks)
{
	const bool restyled = !view->ground.canvas.cells || view->colours != canvas->colours ||
	                      view->ascii != canvas->ascii || view->looks.frugal != looks.frugal;

	view->layout = layout_for(canvas, scene, looks.panels, looks.hints);
	view->looks = looks;
	view->colours = canvas->colours;
	view->ascii = canvas->ascii;
	if (restyled)
		view->dress = dress_choose(scene, canvas->colours);

	const int width = view->layout.pitch.width, height = view->layout.pitch.height;
	const enum zoom zoom = layout_is_playable(canvas) && !piece_mark_needs_whole_pitch(scene)
	                               ? viewport_zoom(looks.zoom, width, height, scene->seated)
	                               : ZOOM_WHOLE;
	if (restyled || zoom != view->viewport.zoom || width != view->viewport.width ||
	    height != view->viewport.height) {
		viewport_set_up(&view->viewport, zoom, width, height, scene);
		ground_free(&view->ground);
		view->cut = true;
	}
	/* Over the picture, it makes way for a goal's banner. */
	if (looks.radar && zoom != ZOOM_WHOLE &&
	    (view->layout.panels[AWAY].width > 0 || scene->frame.phase != PHASE_CELEBRATION))
		layout_add_radar(&view->layout);
}

/* Who has the ball, has just struck it or has scored with it; else the same as before. */
static int named_player(const struct frame *frame, int before)
{
	for (int body = 0; body < BODIES && frame->owner == NOBODY; body++)
		if (frame->figures[body].pose == POSE_KICK || frame->figures[body].pose == POSE_CELEBRATE)
			return body;
	return frame->owner != NOBODY ? frame->owner : before;
}

static void follow_far_players(struct pitch_view *view, const struct scene *scene, float seconds)
{
	const struct frame before = view->shown.frame;

	view->shown = *scene;
	view->unmoved += seconds;
	if (view->unmoved >= FAR_SECONDS || seconds == 0) {
		view->unmoved = 0;
		return;
	}
	for (int body = 0; body < BODIES; body++)
		if (!scene_controls(scene, body) &&
		    vec2_distance(before.figures[body].position, vec3_ground(scene->frame.ball)) > FAR_METRES)
			view->shown.frame.figures[body] = before.figures[body];
}

static void follow_figures(struct pitch_view *view, const struct frame *frame, float seconds, bool cut)
{
	const struct viewport *viewport = &view->viewport;

	official_follow(&view->official, viewport, frame, seconds, cut);
	for (int body = 0; body < BODIES && viewport->figures; body++)
		gait_follow(&view->gaits[body], viewport, frame->figures[body].position, seconds);
}

static void follow(struct pitch_view *view, const struct scene *scene, double now)
{
	const struct frame *frame = &scene->frame;
	struct viewport *viewport = &view->viewport;
	const float elapsed = (float)(frame->tick - view->tick) * TICK_SECONDS;
	const bool cut = view->cut || elapsed < 0 || elapsed > CUT_SECONDS;
	const float seconds = cut ? CUT_SECONDS : elapsed;

	if (cut) {
		viewport_set_up(viewport, viewport->zoom, viewport->width, viewport->height, scene);
		view->readings.carrier = NOBODY;
	}
	viewport_follow(viewport, scene, seconds, view->looks.frugal);
	follow_far_players(view, scene, seconds);
	follow_figures(view, &view->shown.frame, seconds, cut);
	crowd_follow(&view->crowd, frame, seconds);
	flight_follow(&view->flight, frame, seconds);
	inset_follow(&view->inset, scene, seconds);
	if (cut || frame->phase != view->sample.phase ||
	    now - view->sample_time >= (view->looks.frugal ? FRUGAL_SAMPLE_SECONDS : SAMPLE_SECONDS)) {
		view->sample = *frame;
		view->sample_viewport = *viewport;
		view->sample_time = now;
	}
	view->readings.clock = view->sample.clock;
	view->readings.carrier = named_player(frame, view->readings.carrier);
	view->tick = frame->tick;
	view->cut = false;
}

static void draw_pitch(struct pitch_view *view, const struct drawing *drawing)
{
	const struct placing placing = placing_for(drawing);
	const struct spot ball = flight_ball_cell(drawing, &placing);

	crowd_draw(&view->crowd, drawing, ground_draw(&view->ground, drawing));
	layout_draw_edges(&view->layout);
	sky_draw(drawing);
	sky_draw_plate(drawing, vec2(0, -1));
	if (drawing->scene->overlaid)
		overlay_draw(drawing, &placing);
	if (drawing->scene->seated) {
		piece_mark_draw_flight(drawing);
		aim_draw(drawing, &placing);
	}
	if (placing.figures)
		official_draw(&view->official, drawing);
	flight_draw_marks(&view->flight, drawing, &placing, ball);
	players_draw(drawing, &placing, view->gaits);
	inset_draw(&view->inset, drawing);
	if (drawing->scene->seated)
		players_draw_seat(drawing, &placing, ball);
	if (drawing->scene->seated)
		piece_mark_draw(drawing);
	flight_draw_ball(drawing, &placing, ball);
	if (view->layout.radar.width > 0)
		radar_draw(drawing, view->layout.radar, &view->sample, &view->sample_viewport);
	drawing->pane.canvas->pan =
		(struct pan){drawing->pane.left,          drawing->pane.top,       drawing->pane.width,
	                     drawing_clear_rows(drawing), view->viewport.origin.x, view->viewport.origin.y};
}

void pitch_view_draw(struct pitch_view *view, const struct scene *scene, struct canvas *canvas,
                     struct looks looks, const char *hints, double now)
{
	fit(view, scene, canvas, looks);
	follow(view, scene, now);

	const struct drawing drawing = pitch_view_drawing(view, &view->shown);
	ground_keep_painted(&view->ground, &drawing);
	for (int side = HOME; side < SIDES; side++)
		draw_fill(view->layout.panels[side], STYLE_PAGE);
	if (drawing.pane.width > 0)
		draw_pitch(view, &drawing);
	bars_draw_score(&drawing, view->layout.score_bar, &view->readings);
	bars_draw_caption(view->layout.caption, scene->caption);
	bars_draw_hints(view->layout.hint_line, hints, scene->fixture->seed);
}

void pitch_view_free(struct pitch_view *view)
{
	ground_free(&view->ground);
}

float pitch_view_ball_depth(const struct pitch_view *view, const struct scene *scene)
{
	return viewport_project(&view->viewport, vec3_ground(scene->frame.ball)).y /
	       greater((float)view->viewport.height, 1);
}

struct vec2 pitch_view_point(const struct pitch_view *view, int column, int row)
{
	return viewport_point(&view->viewport,
	                      (struct spot){column - view->layout.pitch.left, row - view->layout.pitch.top});
}
