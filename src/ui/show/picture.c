/* The match view, and what the loop lays over it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "ui/hints.h"
#include "ui/show/state.h"
#include "ui/view/banner.h"

#define BANNER_SECONDS 2.5f
#define GOAL_BANNER_SECONDS 3.5f

/* A banner goes in the half that the ball is not in, and moves once the ball is this far into its half. */
#define MIDDLE 0.52f /* a ball in the middle row counts as above */
#define BANNER_LEEWAY 0.18f

void show_banner(struct show *show, const struct banner *banner)
{
	struct show_state *state = show->state;

	if (!state)
		return;
	if (banner->kind == BANNER_GOAL) /* that cannot wait */
		state->banner_count = 0;
	if (state->banner_count == 0)
		state->banner_age = 0;
	if (state->banner_count < BANNERS_WAITING_MAX)
		state->banners[state->banner_count++] = *banner;
}

void show_drop_banners(struct show *show)
{
	show->state->banner_count = 0;
	show->state->banner_age = 0;
}

void show_age_banners(struct show *show, float seconds)
{
	struct show_state *state = show->state;
	const enum phase phase = show->scene.frame.phase;
	const bool goal = state->banners[0].kind == BANNER_GOAL;

	if (state->banner_count == 0)
		return;
	state->banner_age += seconds;
	/* A goal's banner is large, so it makes way for the kick-off. */
	if (goal ? state->banner_age < GOAL_BANNER_SECONDS && phase != PHASE_PLAY && phase != PHASE_READY
	         : state->banner_age < BANNER_SECONDS)
		return;
	memmove(state->banners, state->banners + 1, (size_t)--state->banner_count * sizeof *state->banners);
	state->banner_age = 0;
}

static void add_hint(char text[SCENE_TEXT_SIZE], const char *keys, const char *meaning)
{
	const size_t length = strlen(text);

	if (snprintf(text + length, SCENE_TEXT_SIZE - length, "%s%s%s%s", length ? "  " : "", keys,
	             *keys ? " " : "", meaning) >= (int)(SCENE_TEXT_SIZE - length))
		text[length] = '\0';
}

static void write_hints(const struct show *show, char text[SCENE_TEXT_SIZE])
{
	struct hint hints[HINTS_MAX];

	text[0] = '\0';
	if (show->state->covered) {
		add_hint(text, "Esc", "back");
		return;
	}
	if (show->paused && (show->scene.seated || !*show->scene.hint)) {
		add_hint(text, "p", "play on  Esc menu  q quit  ? keys");
		return;
	}
	if (*show->scene.hint) {
		add_hint(text, "", show->scene.hint);
		return;
	}
	if (show_is_waiting(show) &&
	    (show->scene.seated || show->scene.fixture->rules.minutes == FULL_MINUTES))
		add_hint(text, "Enter", "skip");
	if (show->scene.seated)
		for (int i = 0, count = hints_now(&show->state->controls, &show->scene.seat, hints);
		     i < count; i++)
			add_hint(text, hints[i].keys, hints[i].meaning);
	else
		add_hint(text, "",
		         show->feed->remote ? "z zoom  q quit" : "p pause  +/- speed  z zoom  q quit");
	add_hint(text, "?", "keys");
}

static void write_pace(struct show *show)
{
	char *pace = show->scene.pace;

	if (show->paused || show->skipping)
		(void)snprintf(pace, SCENE_TAG_SIZE, "%s", show->paused ? "PAUSED" : ">>");
	else if (show->speed != 1)
		(void)snprintf(pace, SCENE_TAG_SIZE, "%.3gx", (double)show->speed);
	else
		pace[0] = '\0';
}

static void draw_pause(const struct show *show, const struct stage *stage)
{
	static const char *const reasons[] = {
		[HOLD_ASKED] = "Paused",
		[HOLD_AWAY] = "Paused while you were away",
		[HOLD_IDLE] = "Paused: no key for 20 seconds",
		[HOLD_STALLED] = "Paused: the link stalled",
	};
	struct banner banner = {BANNER_NOTE, NOBODY, "", ""};

	(void)snprintf(banner.title, sizeof banner.title, "%s", reasons[show->state->hold]);
	(void)snprintf(banner.detail, sizeof banner.detail, "p plays on (seed %" PRIu64 ")",
	               show->scene.fixture->seed);
	banner_draw(stage, &banner, 0, show->state->banner_low);
}

/* It is small, so that the person can take stock of the play meanwhile. */
static void draw_countdown(const struct show_state *state, const struct stage *stage, bool low)
{
	const int count = 1 + (int)((state->countdown_end - term_now()) / COUNT_SECONDS);
	struct banner banner = {BANNER_NOTE, NOBODY, "", ""};

	(void)snprintf(banner.title, sizeof banner.title, "Play on in %d", clamp_int(count, 1, COUNTS_DOWN));
	banner_draw(stage, &banner, 0, low);
}

static void draw_announcement(const struct show *show)
{
	struct show_state *state = show->state;
	const struct stage stage = view_stage(&state->view, &show->scene);
	const float depth = view_ball_depth(&state->view, &show->scene);
	const bool fresh = state->banner_count > 0 ? state->banner_age == 0 : show_is_still(show);

	if (fresh || fabsf(depth - MIDDLE) > BANNER_LEEWAY)
		state->banner_low = depth <= MIDDLE;
	if (show->paused && show->scene.seated)
		draw_pause(show, &stage);
	else if (state->countdown_end > 0)
		draw_countdown(state, &stage, state->banner_low);
	else if (*show->scene.notice.title)
		banner_draw(&stage, &show->scene.notice, 0, state->banner_low);
	else if (state->banner_count > 0)
		banner_draw(&stage, &state->banners[0], state->banner_age, state->banner_low);
}

static void draw_size_needed(const struct show *show)
{
	const struct pane whole = pane_whole(term_canvas());
	char text[SCENE_TEXT_SIZE];

	(void)snprintf(text, sizeof text, "%sNeeds %dx%d to play. This window is %dx%d.",
	               show->feed->remote || whole.width * whole.height < 60 ? "" : "Paused. ",
	               PLAYABLE_WIDTH, PLAYABLE_HEIGHT, whole.width, whole.height);
	draw_fill(whole, STYLE_PAGE);
	draw_wrapped(whole, 0, STYLE_PAGE, text);
}

static void draw_match(struct show *show)
{
	struct show_state *state = show->state;
	const struct settings *settings = show->settings;
	const struct looks looks = {(enum zoom)settings->zoom, settings->radar, settings->panels,
	                            settings->hints, settings->low_bandwidth};
	char hints[SCENE_TEXT_SIZE];

	if (show->scene.overlaid)
		show->feed->intents(show->feed, &show->scene.intents);
	write_hints(show, hints);
	write_pace(show);
	if (show->paused) /* no later frame will bring the clock and the radar up to date */
		state->view.sample_time = 0;
	view_draw(&state->view, &show->scene, term_canvas(), looks, hints, state->time);
	if (!state->covered)
		draw_announcement(show);
	for (int i = 0; i < COMPANIONS_MAX && show->companions[i]; i++)
		if (show->companions[i]->draw)
			show->companions[i]->draw(show->companions[i], show, &state->view.layout);
}

void show_draw(struct show *show)
{
	if (show_lacks_room(show)) {
		draw_size_needed(show);
	} else if (show->state) {
		draw_match(show);
	} else {
		struct show_state after = {.covered = true};

		show->state = &after;
		show_start_controls(show);
		draw_match(show);
		view_free(&after.view);
		show->state = NULL;
	}
}

static void draw_backdrop(void *show)
{
	show_draw(show);
}

struct backdrop show_backdrop(struct show *show)
{
	return (struct backdrop){draw_backdrop, show};
}
