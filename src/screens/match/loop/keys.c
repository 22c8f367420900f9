/* Who gets a key: the person's player, then the hooks, then the loop itself. */
#include "screens/match/loop/state.h"
#include "screens/widgets/dialog.h"

void match_loop_hold(struct match_loop *loop, enum hold hold)
{
	match_loop_let_go(loop);
	if (!match_loop_is_played_here(loop) || loop->paused)
		return;
	loop->paused = true;
	loop->state->hold = hold;
	loop->state->silence.was_playing = false;
	loop->state->countdown_end = 0;
}

static void toggle_pause(struct match_loop *loop)
{
	if (loop->feed->remote)
		return;
	if (loop->paused) {
		loop->paused = false;
		match_loop_count_down(loop);
	} else {
		match_loop_hold(loop, HOLD_ASKED);
		loop->paused = true;
	}
}

void match_loop_leave(struct match_loop *loop)
{
	const char *question = loop->leaving_ends_it    ? "Leave, and end this match for everybody?"
	                       : loop->leaving_keeps_it ? "Leave this match, and finish it later?"
	                       : loop->practice         ? "Leave practice?"
	                                                : "Leave this match?";

	if (!(loop->scene.seated || loop->leaving_ends_it) ||
	    dialog_confirm(match_loop_backdrop(loop), question, "Leave",
	                   loop->practice ? "Keep practising" : "Play on"))
		loop->end = LOOP_LEFT;
}

struct match_hook *match_loop_menu_owner(const struct match_loop *loop)
{
	for (int i = 0; i < HOOKS_MAX && loop->hooks[i]; i++)
		if (loop->hooks[i]->menu)
			return loop->hooks[i];
	return NULL;
}

static void open_menu(struct match_loop *loop)
{
	struct match_hook *owner = match_loop_menu_owner(loop);

	owner->menu(owner, loop);
	match_loop_start_controls(loop); /* the keys may have been changed */
	loop->paused = loop->paused && !loop->scene.seated;
}

/* For a screen that takes the keys for a while. */
static void interrupt(struct match_loop *loop, void (*screen)(struct match_loop *loop))
{
	match_loop_let_go(loop);
	match_loop_steer(loop);
	loop->state->countdown_end = 0;
	loop->state->covered = true;
	term_follow_pointer(false);
	screen(loop);
	loop->state->covered = false;
	if (!loop->paused)
		match_loop_count_down(loop);
}

void match_loop_open_menu(struct match_loop *loop)
{
	interrupt(loop, open_menu);
	match_loop_tell(loop, NULL, 0); /* of whatever was ordered there */
}

static void change_speed(struct match_loop *loop, float factor)
{
	if (!loop->scene.seated && !loop->feed->remote)
		loop->speed = clamp(loop->speed * factor, SLOW_MOTION, FASTEST_SPEED);
}

static void zoom(struct match_loop *loop)
{
	const enum zoom now = loop->state->view.viewport.zoom;

	loop->settings->zoom = now == ZOOM_WHOLE ? ZOOM_CLOSE : (int)now + 1;
}

static void change_picture(struct match_loop *loop, int key)
{
	switch (key) {
	case 'z':
		zoom(loop);
		break;
	case 'a':
		loop->scene.angle =
			loop->scene.angle == ANGLE_NONE && !loop->scene.seated ? ANGLE_STAND : ANGLE_NONE;
		break;
	case 'v':
		loop->settings->radar = !loop->settings->radar;
		break;
	case 'c':
		loop->settings->panels = !loop->settings->panels;
		break;
	case '`':
		loop->scene.overlaid = !loop->scene.overlaid && loop->feed->intents;
		break;
	default:
		break;
	}
}

static void obey(struct match_loop *loop, int key)
{
	switch (key) {
	case 'q':
		interrupt(loop, match_loop_leave);
		break;
	case KEYCODE_ESCAPE:
		interrupt(loop, match_loop_menu_owner(loop) ? open_menu : match_loop_leave);
		break;
	case '?':
	case KEYCODE_F1:
		interrupt(loop, match_loop_help);
		break;
	case 'p':
	case ' ':
		toggle_pause(loop);
		break;
	case KEYCODE_ENTER:
		loop->state->skipping_wait = match_loop_is_waiting(loop);
		loop->state->countdown_end = 0;
		break;
	case '+':
	case '=':
		change_speed(loop, 2);
		break;
	case '-':
		change_speed(loop, 0.5f);
		break;
	default:
		change_picture(loop, key);
	}
}

/* In a paused match, any of the player's own keys means "play on". */
static bool resumes(const struct match_loop *loop, const struct input *input)
{
	return loop->paused && loop->scene.seated && input_is_press(input) &&
	       (input->kind == INPUT_MOUSE || input->key == KEYCODE_ENTER ||
	        match_loop_steers_with(loop, input->plain_key));
}

static bool goes_to_player(struct match_loop *loop, const struct input *input)
{
	if (!loop->scene.seated || loop->paused || !match_loop_offer_input(loop, input))
		return false;
	silence_break(&loop->state->silence);
	match_loop_steer(loop);
	return true;
}

/* With four hands among the letters, most of the game's own work only in a pause. */
static bool is_a_slip(const struct match_loop *loop, int key)
{
	return loop->scene.shared && !loop->paused && key_is_text(key) && key != 'p' && key != '?';
}

void match_loop_input(struct match_loop *loop, const struct input *input)
{
	const int key = input_key(input);

	loop->state->last_key = term_now();
	if (resumes(loop, input)) {
		toggle_pause(loop);
		return;
	}
	if (goes_to_player(loop, input) || !input_is_press(input) || is_a_slip(loop, key))
		return;
	for (int i = 0; i < HOOKS_MAX && loop->hooks[i]; i++)
		if (loop->hooks[i]->key && loop->hooks[i]->key(loop->hooks[i], loop, input)) {
			loop->state->time = loop->state->last_key = term_now();
			return;
		}
	obey(loop, key);
}
