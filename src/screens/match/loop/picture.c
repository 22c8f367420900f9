/* The loop's whole picture: the match view, and whatever goes over it. */
#include <stdio.h>

#include "screens/match/loop/state.h"

enum { WORDY_CELLS = 60 }; /* a window with fewer has room only for the sizes */

static void write_pace(struct match_loop *loop)
{
	char *pace = loop->scene.pace;

	if (loop->paused || loop->skipping)
		snprintf(pace, SCENE_TAG_SIZE, "%s", loop->paused ? "PAUSED" : ">>");
	else if (loop->speed != 1)
		snprintf(pace, SCENE_TAG_SIZE, "%.3gx", (double)loop->speed);
	else
		pace[0] = '\0';
}

static void draw_size_needed(const struct match_loop *loop)
{
	const struct pane whole = pane_whole(term_canvas());
	char text[SCENE_TEXT_SIZE];

	snprintf(text, sizeof text, "%sNeeds %dx%d to play. This window is %dx%d.",
	         loop->feed->remote || whole.width * whole.height < WORDY_CELLS ? "" : "Paused. ",
	         PLAYABLE_WIDTH, PLAYABLE_HEIGHT, whole.width, whole.height);
	draw_fill(whole, STYLE_PAGE);
	draw_wrapped(whole, 0, STYLE_PAGE, text);
}

static void draw_camera(struct match_loop *loop)
{
	struct match_loop_state *state = loop->state;
	const struct drawing drawing = pitch_view_drawing(&state->view, &loop->scene);
	const double seconds = fmin(fmax(state->time - state->camera_time, 1e-3), LONGEST_FRAME_SECONDS);

	if (camera_view_follow(&state->camera, &loop->scene, drawing.pane, loop->settings->camera)) {
		camera_view_draw(
			&state->camera, &drawing,
			match_loop_is_still(loop)
				? INFINITY
				: (float)(seconds * cadence_players_rate(loop->settings, term_canvas())));
		layout_draw_edges(&state->view.layout);
	}
	state->camera_time = state->time;
	for (int seat = 0; seat < SEATS; seat++)
		controls_face(&state->controls[seat],
		              camera_view_is_on(&state->camera)
		                      ? camera_view_end(&state->camera)
		                      : inset_penalty_end(&state->view.inset, &drawing));
}

static void draw_match(struct match_loop *loop)
{
	struct match_loop_state *state = loop->state;
	const struct settings *settings = loop->settings;
	const struct looks looks = {(enum zoom)settings->zoom, settings->radar, settings->panels,
	                            settings->hints, settings->low_bandwidth};
	char hints[SCENE_TEXT_SIZE];

	if (loop->scene.overlaid)
		loop->feed->intents(loop->feed, &loop->scene.intents);
	match_loop_write_hints(loop, hints);
	write_pace(loop);
	if (loop->paused) /* no later frame will bring the clock and the radar up to date */
		state->view.sample_time = 0;
	pitch_view_draw(&state->view, &loop->scene, term_canvas(), looks, hints, state->time);
	if (!*hints)
		match_loop_draw_shared_hints(loop);
	draw_camera(loop);
	if (!state->covered && !*loop->scene.notice.title)
		match_loop_draw_announcement(loop);
	for (int i = 0; i < HOOKS_MAX && loop->hooks[i]; i++)
		if (loop->hooks[i]->draw)
			loop->hooks[i]->draw(loop->hooks[i], loop, &state->view.layout);
	if (!state->covered && *loop->scene.notice.title) /* no report may hide why a match stands still */
		match_loop_draw_announcement(loop);
}

void match_loop_draw(struct match_loop *loop)
{
	if (match_loop_lacks_room(loop)) {
		draw_size_needed(loop);
	} else if (loop->state) {
		draw_match(loop);
	} else {
		struct match_loop_state after = {.covered = true};

		loop->state = &after;
		match_loop_start_controls(loop);
		draw_match(loop);
		pitch_view_free(&after.view);
		camera_view_free(&after.camera);
		loop->state = NULL;
	}
}

static void draw_backdrop(void *loop)
{
	match_loop_draw(loop);
}

struct backdrop match_loop_backdrop(struct match_loop *loop)
{
	return (struct backdrop){draw_backdrop, loop};
}
