/* Keeping the match in step with the clock on the wall. */
#include "base/pitch.h"
#include "ui/show/state.h"

/* Time lost to a dialog or a busy machine is let go, not made up in a rush. */
#define LONGEST_STEP_SECONDS (LONGEST_FRAME_SECONDS + 0.05)

/* How long skipping goes on before keys and the screen get their turn. */
#define SKIP_SLICE_SECONDS 0.03

bool show_is_still(const struct show *show)
{
	return !show->feed->remote &&
	       (show->paused || show->state->countdown_end > 0 || show_lacks_room(show));
}

bool show_is_waiting(const struct show *show)
{
	return !show->feed->remote && phase_is_wait(show->scene.frame.phase);
}

static void take_frame(struct show *show)
{
	struct show_state *state = show->state;
	const struct frame *frame = &show->scene.frame;

	show->feed->frame(show->feed, &show->scene.frame);
	if (show->scene.seated)
		show->feed->seat(show->feed, &show->scene.seat);
	if (frame->phase != state->phase || frame->tick < state->phase_tick) {
		state->phase = frame->phase;
		state->phase_tick = frame->tick;
	}
}

void show_cut(struct show *show)
{
	take_frame(show);
	show->state->phase_tick = show->scene.frame.tick;
	show->state->skipping_wait = false;
	show->state->view.cut = true;
}

void show_tell(struct show *show, const struct event *events, int count)
{
	for (int i = 0; i < COMPANIONS_MAX && show->companions[i]; i++)
		if (show->companions[i]->observe)
			show->companions[i]->observe(show->companions[i], show, events, count);
}

static void skip_a_long_wait(struct show *show)
{
	struct show_state *state = show->state;
	const int waited = show->scene.frame.tick - state->phase_tick;

	if (!show_is_waiting(show)) {
		state->view.cut = state->view.cut || state->skipping_wait;
		state->skipping_wait = false;
	} else if (wait_is_too_long(&show->scene.fixture->rules, state->phase, waited)) {
		state->skipping_wait = true;
	}
}

/* Returns the ticks that passed, and tells whether anything at all came. */
static int step(struct show *show, int most, bool *came)
{
	const int passed = show->feed->advance(show->feed, most);
	const struct event *events = NULL;
	int count = 0;

	if (passed == FEED_ENDED)
		show->end = SHOW_FINISHED;
	else if (show->feed->events)
		events = show->feed->events(show->feed, &count);
	*came = passed > 0 || count > 0;
	take_frame(show);
	if (passed == FEED_ENDED)
		return 0;

	const double before = count > 0 || show->scene.frame.phase != PHASE_PLAY ? term_now() : 0;
	show_tell(show, events, count);
	if (before > 0 && term_now() - before > LONGEST_STEP_SECONDS) { /* a companion had the screen */
		show->state->time = show->state->last_key = term_now();
		show->state->owed_ticks = passed;
		controls_let_go(&show->state->controls);
	}
	skip_a_long_wait(show);
	return passed;
}

static float speed_of(const struct show *show)
{
	return show->scene.seated ? show->speed * (float)show->settings->speed / 100 : show->speed;
}

static void run_owed_ticks(struct show *show, double now)
{
	struct show_state *state = show->state;
	bool came = true;

	/* Whatever the feed does, keys and signals get their turn. */
	while (came && show->end == SHOW_RUNNING && !show_is_still(show) &&
	       term_now() - now < LONGEST_STEP_SECONDS) {
		if (show->feed->remote) {
			step(show, SHOW_STRIDE, &came);
		} else if (show->skipping || state->skipping_wait) {
			step(show, SHOW_STRIDE, &came);
			state->owed_ticks = 0;
			came = came && term_now() - now < SKIP_SLICE_SECONDS;
		} else if (state->owed_ticks >= 1) {
			const int passed = step(show, (int)fmin(state->owed_ticks, SHOW_STRIDE), &came);
			state->owed_ticks -= passed;
		} else {
			return;
		}
	}
	state->owed_ticks = 0;
}

void show_advance(struct show *show, double now)
{
	struct show_state *state = show->state;
	const double seconds = state->was_still ? 0 : fmin(now - state->time, LONGEST_STEP_SECONDS);

	state->time = now;
	if (state->countdown_end > 0 && now >= state->countdown_end)
		state->countdown_end = 0;
	state->was_still = show_is_still(show);
	if (state->was_still)
		return;
	show_age_banners(show, (float)seconds * greater(1, speed_of(show) / 2));
	state->owed_ticks += seconds * speed_of(show) * TICK_RATE;
	run_owed_ticks(show, now);
}

void show_count_down(struct show *show)
{
	struct show_state *state = show->state;
	const enum phase phase = show->scene.frame.phase;

	if (!state)
		return;
	controls_let_go(&state->controls);
	state->time = state->last_key = term_now();
	if (show_is_played_here(show) && (phase == PHASE_PLAY || phase == PHASE_READY))
		state->countdown_end = state->time + COUNTS_DOWN * COUNT_SECONDS;
}
