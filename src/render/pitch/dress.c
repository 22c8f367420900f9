#include <stddef.h>

#include "model/kit.h"
#include "render/pitch/drawing.h"
#include "term/colour.h"

/* In order of preference: gold, white, cyan, magenta, red, blue and black. Each is one of the eight. */
static const uint8_t spare_papers[] = {226, 231, 51, 201, 196, 21, 16};
enum { SPARE_PAPERS = sizeof spare_papers / sizeof *spare_papers };

enum { COLOUR_WINTER_BALL = 208, COLOUR_BALL_PANELS = 239, COLOUR_PALE_PANELS = 250 };

/* On colour_contrast's scale: enough to tell one player from the rest at a glance. */
#define HIGHLIGHT_CONTRAST 12.0f

/* The papers that are already worn, the grass first. */
struct worn {
	uint8_t papers[6 + 2 * SIDES];
	int count;
};

static bool clashes(const struct worn *worn, uint8_t paper, int colours)
{
	for (int i = 0; i < worn->count; i++) {
		const uint8_t other = worn->papers[i];

		if (colours == 8 ? colour_in_eight(plain(paper, paper)).paper ==
		                           colour_in_eight(plain(other, other)).paper
		                 : colour_contrast(colour_of(paper), colour_of(other)) < HIGHLIGHT_CONTRAST)
			return true;
	}
	return false;
}

/* The same style if it stands out from all that is worn, else a spare one that does. */
static struct style stand_out(struct worn *worn, struct style style, int colours)
{
	uint8_t paper = style.paper;

	for (int i = 0; i < SPARE_PAPERS && clashes(worn, paper, colours); i++)
		paper = spare_papers[i];
	if (paper != style.paper && !clashes(worn, paper, colours)) {
		style.paper = paper;
		style.ink = palette_nearest(colour_legible_on(colour_of(paper)));
	}
	worn->papers[worn->count++] = style.paper;
	return style;
}

static struct style shirt(struct worn *worn, struct style style, int colours)
{
	if (colours)
		style.flags |= STYLE_BOLD | STYLE_URGENT;
	if (colours == 8) /* kits that differ among 256 colours may not among these */
		return stand_out(worn, style, colours);
	worn->papers[worn->count++] = style.paper;
	return style;
}

/* The one solid white thing on the pitch, or orange if a side plays in white. A dark glyph would dim it. */
static struct style ball(struct worn worn, int colours)
{
	const uint8_t paper = clashes(&worn, COLOUR_WHITE, colours) ? COLOUR_WINTER_BALL : COLOUR_WHITE;
	const uint8_t panels =
		paper == COLOUR_WHITE && colours == 256 ? COLOUR_PALE_PANELS : COLOUR_BALL_PANELS;

	return stand_out(&worn, (struct style){panels, paper, STYLE_BOLD | STYLE_INVERSE | STYLE_URGENT},
	                 colours);
}

/* A keeper leaves black to the referee, if there is a colour to spare. */
static struct style out_of_black(struct worn worn, struct style keeper, struct style other_keeper,
                                 int colours)
{
	if (!clashes(&(struct worn){{COLOUR_BLACK}, 1}, keeper.paper, colours))
		return keeper;
	worn.papers[worn.count++] = COLOUR_BLACK;
	worn.papers[worn.count++] = other_keeper.paper;
	return stand_out(&worn, keeper, colours);
}

/* Sober colours come first, since a bright one would be taken for a keeper's. Returns 0 if all clash. */
static uint8_t referees_paper(const struct worn *worn, int colours)
{
	/* Black, greys, pastels and brown; the eight's bright ones; then violets and tan. */
	static const uint8_t papers[] = {COLOUR_BLACK, 247, 250, 153, 218, 94, 226, 231,
	                                 51,           201, 196, 21,  141, 99, 180};

	for (size_t i = 0; i < sizeof papers; i++)
		if (!clashes(worn, papers[i], colours))
			return papers[i];
	return 0;
}

/* Black, unless a player is in it. When colours run short, `few` is let go from its end. */
static struct style referee(const struct dress *dress, const struct worn *worn, int colours)
{
	struct worn few = {{dress->shirts[HOME].paper, dress->shirts[AWAY].paper, dress->keepers[HOME].paper,
	                    dress->keepers[AWAY].paper, COLOUR_GRASS, dress->controlled.paper},
	                   2 + 2 * SIDES};
	uint8_t paper = referees_paper(worn, colours);

	for (; !paper; few.count--)
		paper = referees_paper(&few, colours);
	if (paper == COLOUR_BLACK)
		return bold(COLOUR_TEXT, COLOUR_BLACK);
	return bold(palette_nearest(colour_legible_on(colour_of(paper))), paper);
}

struct dress dress_choose(const struct scene *scene, int colours)
{
	const struct team *teams = scene->fixture->teams;
	const struct match_kits kits = kit_choose(&teams[HOME], &teams[AWAY]);
	const struct style gold = {COLOUR_BLACK, spare_papers[0], STYLE_BOLD};
	const struct style cyan = {COLOUR_BLACK, spare_papers[2], STYLE_BOLD};
	struct worn worn = {{COLOUR_GRASS}, 1};
	struct dress dress;

	for (int side = HOME; side < SIDES; side++) {
		dress.shirts[side] = shirt(&worn, palette_shirt(&kits.outfield[side], side), colours);
		dress.inks[side] = colours == 8 && dress.shirts[side].paper != COLOUR_BLACK
		                           ? dress.shirts[side].paper
		                           : palette_kit_ink(&kits.outfield[side]);
	}
	dress.ball = ball(worn, colours);
	dress.controlled = scene->seated ? stand_out(&worn, gold, colours) : gold;
	worn.papers[worn.count++] = dress.ball.paper;
	dress.second = scene->shared ? stand_out(&worn, cyan, colours) : cyan;
	for (int side = HOME; side < SIDES; side++) {
		const struct style other = palette_shirt(&kits.keepers[other_side(side)], other_side(side));
		const struct style keeper =
			out_of_black(worn, palette_shirt(&kits.keepers[side], side), other, colours);
		const struct worn special = {{dress.ball.paper, dress.controlled.paper, dress.second.paper},
		                             1 + scene->seated + scene->shared};
		const bool mistakable = clashes(&special, keeper.paper, colours);

		dress.keepers[side] =
			mistakable ? stand_out(&worn, keeper, colours) : shirt(&worn, keeper, colours);
	}
	dress.referee = referee(&dress, &worn, colours);
	return dress;
}

struct style dress_of(const struct dress *dress, const struct scene *scene, int body)
{
	const int side = side_of(body);
	const struct style style = slot_of(body) == KEEPER_SLOT ? dress->keepers[side] : dress->shirts[side];

	if (!scene_controls(scene, body))
		return style;

	const struct style own =
		dress_of_seat(dress, body == scene->seat.body ? scene->seat_number : 1 - scene->seat_number);

	return (struct style){own.ink, own.paper, style.flags | STYLE_BOLD};
}

const struct player *scene_player(const struct scene *scene, int body)
{
	if (body == NOBODY || scene->frame.figures[body].player == NOBODY)
		return NULL;
	return &scene->fixture->teams[side_of(body)].players[scene->frame.figures[body].player];
}
