/* The one or two people at the keyboard: each has controls, and a seat in the feed. */
#include "screens/match/loop/state.h"

/* 0, 1 or 2. */
static int seat_count(const struct match_loop *loop)
{
	return loop->scene.seated + loop->scene.shared;
}

static const struct bindings *bindings_of(const struct match_loop *loop, int seat)
{
	return &loop->settings->bindings[loop->scene.shared ? KEYS_LEFT + seat : KEYS_ALONE];
}

/* The mouse lies on the right, so it is the last seat's. */
static int mouse_seat(const struct match_loop *loop)
{
	return loop->scene.shared;
}

void match_loop_start_controls(struct match_loop *loop)
{
	const enum scheme scheme = (enum scheme)loop->settings->scheme;

	for (int seat = 0; seat < SEATS; seat++) {
		controls_start(&loop->state->controls[seat], bindings_of(loop, seat),
		               scheme == SCHEME_MOUSE && seat != mouse_seat(loop) ? SCHEME_AUTO : scheme,
		               term_reports_releases());
		controls_keep_player(&loop->state->controls[seat], !loop->settings->auto_switch);
	}
}

struct controls *match_loop_controls(struct match_loop *loop)
{
	return &loop->state->controls[0];
}

void match_loop_let_go(struct match_loop *loop)
{
	for (int seat = 0; seat < SEATS; seat++)
		controls_let_go(&loop->state->controls[seat]);
}

static int seat_with_key(const struct match_loop *loop, int key)
{
	for (int seat = 0; seat < seat_count(loop); seat++)
		if (bindings_control(bindings_of(loop, seat), key) != CONTROL_NONE)
			return seat;
	return NOBODY;
}

bool match_loop_steers_with(const struct match_loop *loop, int key)
{
	return seat_with_key(loop, key) != NOBODY;
}

/* How much the picture has to show for a person. */
static int prominence(const struct seat_view *view)
{
	if (view->mode == SEAT_CARRYING || view->mode == SEAT_RESTART || view->piece.open)
		return 3;
	return view->mode == SEAT_IN_GOAL ? 2 : view->pending != BUTTON_NONE;
}

/* A penalty is a guessing game, so neither rival may see the other's choice. */
static void hide_choice(struct seat_view *view)
{
	if (view->mode != SEAT_IN_GOAL && view->restart != RESTART_PENALTY)
		return;
	view->heading = vec2(0, 0);
	view->shot_shown = false;
	view->piece = (struct piece_view){0};
}

void match_loop_take_seats(struct match_loop *loop)
{
	struct seat_view *views = loop->state->seats;
	struct scene *scene = &loop->scene;

	for (int seat = 0; seat < seat_count(loop); seat++)
		loop->feed->seat(loop->feed, seat, &views[seat]);
	if (prominence(&views[1 - scene->seat_number]) > prominence(&views[scene->seat_number]))
		scene->seat_number = 1 - scene->seat_number;
	scene->seat = views[scene->seat_number];
	scene->other_seat = views[1 - scene->seat_number];
	if (!scene->shared)
		return;
	scene->seat.partnered = true;
	scene->seat.partner = scene->other_seat.body;
	if (scene->seat.side != scene->other_seat.side) {
		hide_choice(&scene->seat);
		hide_choice(&scene->other_seat);
	}
}

static void point(struct match_loop *loop)
{
	struct match_loop_state *state = loop->state;
	const struct pane pitch = state->view.layout.pitch;
	const int column = state->pointer.column, row = state->pointer.row;

	controls_point(&state->controls[mouse_seat(loop)],
	               camera_view_end(&state->camera) != 0
	                       ? camera_view_point(&state->camera, column - pitch.left, row - pitch.top)
	                       : pitch_view_point(&state->view, column, row));
}

bool match_loop_uses_pointer(const struct match_loop *loop)
{
	return loop->scene.seated && controls_use_pointer(&loop->state->controls[mouse_seat(loop)]);
}

enum releases match_loop_releases(const struct match_loop *loop)
{
	enum releases most = RELEASES_NONE;

	for (int seat = 0; seat < seat_count(loop); seat++)
		if (controls_releases(&loop->state->controls[seat]) > most)
			most = controls_releases(&loop->state->controls[seat]);
	return most;
}

double match_loop_first_due(const struct match_loop *loop, double latest)
{
	for (int seat = 0; seat < seat_count(loop); seat++)
		if (controls_due(&loop->state->controls[seat]) > 0)
			latest = fmin(latest, controls_due(&loop->state->controls[seat]));
	return latest;
}

void match_loop_steer(struct match_loop *loop)
{
	struct pad pad;

	if (loop->state->pointer.kind == INPUT_MOUSE && match_loop_uses_pointer(loop))
		point(loop);
	for (int seat = 0; seat < seat_count(loop); seat++)
		if (controls_pad(&loop->state->controls[seat], term_now(), &pad)) {
			loop->feed->steer(loop->feed, seat, &pad);
			match_loop_take_seats(loop);
		}
}

bool match_loop_offer_input(struct match_loop *loop, const struct input *input)
{
	struct match_loop_state *state = loop->state;
	const int owner = input->kind == INPUT_MOUSE ? mouse_seat(loop)
	                  : input->kind == INPUT_KEY ? seat_with_key(loop, input->plain_key)
	                                             : NOBODY;
	bool taken = false;

	if (input->kind == INPUT_MOUSE) {
		state->pointer = *input;
		point(loop);
	}
	/* What is nobody's may still matter to all: lost focus, or a release under another name. */
	for (int seat = 0; seat < seat_count(loop); seat++)
		if (owner == NOBODY || owner == seat)
			taken |= controls_input(&state->controls[seat], input, &state->seats[seat],
			                        term_now());
	return taken;
}
