/* What is laid over the pitch: banners in their turn, a pause and its countdown. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "render/pitch/hud/banner.h"
#include "screens/match/loop/state.h"

#define BANNER_SECONDS 2.5f
#define GOAL_BANNER_SECONDS 3.5f

/* A banner goes in the half that the ball is not in, and moves once the ball is this far into its half. */
#define MIDDLE 0.52f /* a ball in the middle row counts as above */
#define BANNER_LEEWAY 0.18f

void match_loop_banner(struct match_loop *loop, const struct banner *banner)
{
	struct match_loop_state *state = loop->state;

	if (!state)
		return;
	if (banner->kind == BANNER_GOAL) /* that cannot wait */
		state->banner_count = 0;
	if (state->banner_count == 0)
		state->banner_age = 0;
	if (state->banner_count < BANNERS_WAITING_MAX)
		state->banners[state->banner_count++] = *banner;
}

void match_loop_drop_banners(struct match_loop *loop)
{
	loop->state->banner_count = 0;
	loop->state->banner_age = 0;
}

void match_loop_age_banners(struct match_loop *loop, float seconds)
{
	struct match_loop_state *state = loop->state;
	const enum phase phase = loop->scene.frame.phase;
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

static void draw_pause(const struct match_loop *loop, const struct drawing *drawing)
{
	static const char *const reasons[] = {
		[HOLD_ASKED] = "Paused",
		[HOLD_AWAY] = "Paused while you were away",
		[HOLD_STALLED] = "Paused: the link stalled",
		[HOLD_SILENT] = "Paused, in case the link is down",
	};
	struct banner banner = {BANNER_NOTE, NOBODY, "", ""};

	if (loop->state->hold == HOLD_IDLE)
		snprintf(banner.title, sizeof banner.title, "Paused: no key for %d seconds", IDLE_SECONDS);
	else
		snprintf(banner.title, sizeof banner.title, "%s", reasons[loop->state->hold]);
	snprintf(banner.detail, sizeof banner.detail, "p plays on (seed %" PRIu64 ")",
	         loop->scene.fixture->seed);
	banner_draw(drawing, &banner, 0, loop->state->banner_low);
}

/* It is small, so that the person can take stock of the play meanwhile. */
static void draw_countdown(const struct match_loop_state *state, const struct drawing *drawing, bool low)
{
	const int count = 1 + (int)((state->countdown_end - term_now()) / COUNT_SECONDS);
	struct banner banner = {BANNER_NOTE, NOBODY, "", ""};

	snprintf(banner.title, sizeof banner.title, "Play on in %d", clamp_int(count, 1, COUNTS_DOWN));
	banner_draw(drawing, &banner, 0, low);
}

void match_loop_draw_announcement(const struct match_loop *loop)
{
	struct match_loop_state *state = loop->state;
	const struct drawing drawing = pitch_view_drawing(&state->view, &loop->scene);
	const float depth = /* the camera has its goal at the top */
		camera_view_is_on(&state->camera) ? 0 : pitch_view_ball_depth(&state->view, &loop->scene);
	const bool fresh = state->banner_count > 0 ? state->banner_age == 0 : match_loop_is_still(loop);

	if (fresh || fabsf(depth - MIDDLE) > BANNER_LEEWAY)
		state->banner_low = depth <= MIDDLE;
	if (loop->paused && loop->scene.seated)
		draw_pause(loop, &drawing);
	else if (state->countdown_end > 0)
		draw_countdown(state, &drawing, state->banner_low);
	else if (*loop->scene.notice.title)
		banner_draw(&drawing, &loop->scene.notice, 0, state->banner_low);
	else if (state->banner_count > 0)
		banner_draw(&drawing, &state->banners[0], state->banner_age, state->banner_low);
}
