#include "render/pitch/crowd.h"

#include "model/pitch.h"
#include "render/pitch/dots.h"
#include "util/rng.h"

enum { COLOUR_STAND = 234, COLOUR_COAT = 242, COLOUR_FACE = 180 };

/* Neighbours dress alike, since each change of colour costs some bytes. */
enum { FRIENDS = 3 };

/* Some groups sit at the other end, so that a goal is cheered wherever the viewport is. */
enum { ONE_VISITOR_IN = 4 };

/* Arms go up and down once in BEATS beats, each group in its own time. */
enum { BEAT_TICKS = TICK_RATE / 4, BEATS = 6 };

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

static uint32_t seated_glyph(const struct canvas *canvas, uint64_t luck)
{
	static const uint8_t heads[] = {0x1b, 0x36, 0xe4, 0x36, 0xe4, 0xf6, 0x12, 0xe0};

	if (!canvas->colours)
		return luck % 3 ? ':' : '.';
	return canvas->ascii ? (uint32_t) "o.o o,o "[luck % 8] : (uint32_t)(BRAILLE | heads[luck % 8]);
}

/*
 * A row that is all crowd stays put as the viewport pans, as a far-off one would, and those beside the pitch
 * slide with it. Neither costs any bytes.
 */
static struct cell supporter(const struct crowd *crowd, const struct drawing *drawing, int x, int y,
                             bool slides)
{
	const unsigned row = (uint16_t)(y - drawing->viewport->origin.y);
	const unsigned seat = (uint16_t)(x - (slides ? drawing->viewport->origin.x : 0)) + row;
	const uint64_t group = rng_scramble((uint64_t)row << 32 | seat / FRIENDS);
	const bool among_own = (group >> 8) % ONE_VISITOR_IN != 0;
	const int side = (x < drawing->viewport->origin.x) == among_own ? HOME : AWAY;
	const unsigned beat =
		(unsigned)drawing->scene->frame.tick / BEAT_TICKS + (unsigned)(group >> 16) % BEATS;
	const uint8_t inks[] = {drawing->dress->inks[side], drawing->dress->inks[side], COLOUR_COAT,
	                        COLOUR_FACE};
	struct cell cell = {.style = drawing->pane.canvas->colours ? bold(inks[group % 4], COLOUR_STAND)
	                                                           : plain(COLOUR_COAT, COLOUR_STAND)};

	if ((float)(group >> 24 & 0xff) < 256 * crowd->excitement[side])
		cell.glyph = (uint32_t)(beat / (BEATS / 2) % 2 ? "\\o/" : "-o-")[seat % FRIENDS];
	else
		cell.glyph = seated_glyph(drawing->pane.canvas, group >> (32 + 8 * (seat % FRIENDS)));
	return cell;
}

static void fill_seats(const struct crowd *crowd, const struct drawing *drawing, int y, int from, int to)
{
	const struct cell empty = {.glyph = ' ', .style = plain(COLOUR_COAT, COLOUR_STAND)};

	for (int x = from; x < to; x++)
		*pane_cell(drawing->pane, x, y) =
			drawing->frugal ? empty
					: supporter(crowd, drawing, x, y, to - from < drawing->pane.width);
}

void crowd_draw(const struct crowd *crowd, const struct drawing *drawing, struct pane ground)
{
	const int left = ground.left - drawing->pane.left, top = ground.top - drawing->pane.top;

	for (int y = 0; y < drawing->pane.height; y++) {
		const bool beside = y >= top && y < top + ground.height;

		fill_seats(crowd, drawing, y, 0, beside ? left : drawing->pane.width);
		if (beside)
			fill_seats(crowd, drawing, y, left + ground.width, drawing->pane.width);
	}
}
