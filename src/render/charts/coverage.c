#include "render/charts/coverage.h"

#include <string.h>

#include "engine/stats/result.h"
#include "model/kit.h"
#include "render/pitch/drawing.h"
#include "term/colour.h"

enum { BLACK_SUM = 90, COLOUR_CHARCOAL = 238 };

/* A block even without colours. A black shirt is lifted off the page, which is nearly black too. */
static struct style block_of(const struct kit *kit)
{
	const struct colour shirt = kit->shirt;
	const bool black = shirt.red + shirt.green + shirt.blue < BLACK_SUM;

	return solid(palette_nearest(kit->number), black ? COLOUR_CHARCOAL : palette_nearest(shirt));
}

struct coverage coverage_of(const struct fixture *fixture, const struct frame *frame,
                            const struct stats *stats)
{
	const struct match_kits kits = kit_choose(&fixture->teams[HOME], &fixture->teams[AWAY]);
	const struct dress dress = dress_choose(&(struct scene){.fixture = fixture}, 256);
	struct coverage coverage = {.fixture = fixture, .frame = frame, .stats = stats};

	for (int side = HOME; side < SIDES; side++) {
		/* A keeper may have changed, so as not to be taken for the referee or the ball. */
		const struct kit keeper = {colour_of(dress.keepers[side].paper),
		                           colour_of(dress.keepers[side].ink)};

		coverage.shirts[side] = block_of(&kits.outfield[side]);
		coverage.keepers[side] = block_of(&keeper);
		coverage.inks[side] = palette_kit_ink(&kits.outfield[side]);
	}
	return coverage;
}

const char *coverage_name(const struct coverage *coverage, int side, struct pane pane, int room)
{
	const struct team *teams = coverage->fixture->teams;
	const bool both_fit =
		text_columns(pane, teams[HOME].name) <= room && text_columns(pane, teams[AWAY].name) <= room;

	return both_fit ? teams[side].name : teams[side].short_name;
}

void coverage_draw_heading(struct pane pane, const struct coverage *coverage, int side, const char *note)
{
	const struct pane row = pane_part(pane, 1, 0, pane.width - 2, 1);
	const struct style style = coverage->shirts[side];

	draw_fill(pane_row(pane, 0), style);

	const int end = draw_text(row, 0, 0, style, coverage_name(coverage, side, row, row.width));
	if (note && end + 1 + text_columns(row, note) <= row.width)
		draw_right(row, 0, style, note);
}

void recent_results_add(struct recent_results *recent, const struct fixture *fixture,
                        const struct situation *end)
{
	struct past_match *latest = &recent->of[0];

	memmove(latest + 1, latest, (RESULTS_KEPT - 1) * sizeof *latest);
	recent->count += recent->count < RESULTS_KEPT;
	latest->seed = fixture->seed;
	for (int side = HOME; side < SIDES; side++) {
		memcpy(latest->names[side], fixture->teams[side].name, NAME_SIZE);
		memcpy(latest->short_names[side], fixture->teams[side].short_name, SHORT_NAME_SIZE);
		latest->goals[side] = score_of_match(end).goals[side];
	}
}
