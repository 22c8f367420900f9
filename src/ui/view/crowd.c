#include "ui/view/crowd.h"

#include "base/pitch.h"
#include "base/rng.h"
#include "ui/view/dots.h"

enum { COLOUR_STAND = 234, COLOUR_COAT = 242, COLOUR_FACE = 180 };

/* Neighbours dress alike, since each change of colour costs some twenty bytes. */
enum { FRIENDS = 3 };

/* Each supporter moves once in BEATS beats, so that only a few cells change at a time. */
enum { BEAT_TICKS = TICK_RATE / 4, BEATS = 4 };

#define CALMING_SECONDS 6.0f /* from a goal to sitting down again */
#define SHOT_EXCITEMENT 0.35f
#define BOX_EXCITEMENT 0.12f

void crowd_follow(struct crowd *crowd, const struct frame *frame, float seconds)
{
	for (int side = HOME; side < SIDES; side++) {
		const float end = frame_direction(frame, side);
		const int goals = frame->goals[side] + frame->shoot_out_goals[side];
		float least = 0;

		if (goals > crowd->goals[side] && frame->phase != PHASE_PLAY)
			least = 1;
		else if (frame->shot && frame->shot_target.x * end > 0)
			least = SHOT_EXCITEMENT;
		else if (frame->phase == PHASE_PLAY && pitch_in_box(vec3_ground(frame->ball), end))
			least = BOX_EXCITEMENT;
		if (frame->phase != PHASE_CELEBRATION)
			crowd->goals[side] = goals;
		crowd->excitement[side] = greater(crowd->excitement[side] - seconds / CALMING_SECONDS, least);
	}
}

/* A seat keeps its column on screen as the camera pans, as a far-off crowd would. That costs no bytes. */
static struct cell supporter(const struct crowd *crowd, const struct stage *stage, int x, int y)
{
	static const char seated[] = "o.o o,o ", standing[] = "YVY!\\/WY";
	static const uint8_t heads[] = {0x1b, 0x36, 0xe4, 0x36, 0xe4, 0xf6, 0x12, 0xe0};
	const int side = x < stage->camera->origin.x ? HOME : AWAY, row = y - stage->camera->origin.y;
	const uint64_t seed = (uint64_t)(row + 1000) << 16;
	const uint64_t own = rng_scramble(seed + (uint64_t)x);
	const uint64_t shared = rng_scramble(~seed + (uint64_t)(x + 1000 + row) / FRIENDS);
	const unsigned beat = (unsigned)stage->scene->frame.tick / BEAT_TICKS + (unsigned)(own >> 8) % BEATS;
	const bool up = (float)(own >> 16 & 0xff) < 256 * crowd->excitement[side];
	const uint8_t inks[] = {stage->dress->inks[side], stage->dress->inks[side], COLOUR_COAT, COLOUR_FACE};
	const int glyph = up                          ? standing[(own + beat / BEATS) % 8]
	                  : stage->pane.canvas->ascii ? seated[own % 8]
	                                              : BRAILLE | heads[own % 8];

	if (!stage->pane.canvas->colours)
		return (struct cell){.glyph = up ? (uint32_t)glyph : own % 3 ? ':' : '.'};
	return (struct cell){.glyph = (uint32_t)glyph, .style = bold(inks[shared % 4], COLOUR_STAND)};
}

static void fill_seats(const struct crowd *crowd, const struct stage *stage, int y, int from, int to)
{
	const struct cell empty = {.glyph = ' ', .style = plain(COLOUR_COAT, COLOUR_STAND)};

	for (int x = from; x < to; x++)
		*pane_cell(stage->pane, x, y) = stage->frugal ? empty : supporter(crowd, stage, x, y);
}

void crowd_draw(const struct crowd *crowd, const struct stage *stage, struct pane ground)
{
	const int left = ground.left - stage->pane.left, top = ground.top - stage->pane.top;

	for (int y = 0; y < stage->pane.height; y++) {
		const bool beside = y >= top && y < top + ground.height;

		fill_seats(crowd, stage, y, 0, beside ? left : stage->pane.width);
		if (beside)
			fill_seats(crowd, stage, y, left + ground.width, stage->pane.width);
	}
}
