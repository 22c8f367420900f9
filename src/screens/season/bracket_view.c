/*
 * Each team has a row. A tie's two are joined, and one line leads from there to the winner:
 *
 *	Ironhaven   2-+- Ironhaven   1-.
 *	Old Quarry  1-'                +- Lilac City
 *	Harbour     0-.                |
 *	Lilac City  3-+- Lilac City  2-'
 */
#include "screens/season/bracket_view.h"

enum { SCORE_WIDTH = 3, LINK_WIDTH = 4, NAME_LEAST = 4, NAME_ROOMY = 20, NAME_MOST = 22 };

/* So many rounds stand side by side even if names must be cut; more only with whole names. */
enum { ROUNDS_LEAST = 3 };

enum stroke_kind { ACROSS, UPRIGHT, TOP_CORNER, BOTTOM_CORNER, TOP_FORK, BOTTOM_FORK, FORK, STROKE_KINDS };
static const uint32_t drawn_strokes[STROKE_KINDS] = {0x2500, 0x2502, 0x2510, 0x2518, 0x252c, 0x2534, 0x251c};
static const uint32_t typed_strokes[STROKE_KINDS] = {'-', '|', '.', '\'', '+', '+', '+'};

struct bracket {
	const struct competition *competition;
	const struct stage *stage;
	struct pane pane;
	const uint32_t *strokes;
	int depth; /* of the nodes in the first column */
	int pitch; /* rows from one of those to the next */
	int top, name_width;
};

/* Halfway between the two that feed it, and else the nearer to the outside of its own tie. */
static int row_of(const struct bracket *bracket, int node)
{
	const int depth = node_depth(node), span = (bracket->pitch << bracket->depth) >> depth;

	return (node - (1 << depth)) * span + (span - bracket->pitch + (node > 1 && node % 2)) / 2 -
	       bracket->top;
}

static int column_of(const struct bracket *bracket, int node)
{
	return (bracket->depth - node_depth(node)) * (bracket->name_width + SCORE_WIDTH + LINK_WIDTH);
}

static void draw_stroke(const struct bracket *bracket, int x, int y, uint8_t ink, enum stroke_kind kind)
{
	draw_glyph(bracket->pane, x, y, plain(ink, COLOUR_PAGE), bracket->strokes[kind]);
}

/* From one side of a tie to where its winner goes. */
static void draw_link(const struct bracket *bracket, int node, uint8_t ink)
{
	const int x = column_of(bracket, node) + bracket->name_width + SCORE_WIDTH;
	const int from = row_of(bracket, node), to = row_of(bracket, node / 2),
		  rival = row_of(bracket, node ^ 1);
	const bool upper = node % 2 == 0;

	for (int y = from; y != to; y += upper ? 1 : -1)
		draw_stroke(bracket, x + 1, y, ink, y != from ? UPRIGHT : upper ? TOP_CORNER : BOTTOM_CORNER);
	draw_stroke(bracket, x, from, ink, ACROSS);
	draw_stroke(bracket, x + 1, to, ink,
	            to == lesser_int(from, rival)    ? TOP_FORK
	            : to == greater_int(from, rival) ? BOTTOM_FORK
	                                             : FORK);
	draw_stroke(bracket, x + 2, to, ink, ACROSS);
}

static void draw_side(const struct bracket *bracket, int match, int side, int x, int y)
{
	const struct competition *competition = bracket->competition;
	const struct record *record = &competition->records[match];
	const struct score score = competition_aggregate(competition, match, record->score);
	const int first_leg = competition->plan.matches[match].first_leg;
	const bool won = competition_winner(competition, match) == side;
	const struct pane name = pane_part(bracket->pane, x, y, bracket->name_width, 1);

	competition_view_team(name, competition, competition_pairing(competition, match).teams[side], false);
	for (int i = 0; record->played && !won && i < name.width && name.height > 0; i++)
		if (pane_cell(name, i, 0)->style.ink == COLOUR_TEXT)
			pane_cell(name, i, 0)->style.ink = COLOUR_FAINT;
	if (record->played || (first_leg != NOBODY && competition->records[first_leg].played))
		draw_format(bracket->pane, x + bracket->name_width, y,
		            won ? bold(COLOUR_GOOD, COLOUR_PAGE) : plain(COLOUR_FAINT, COLOUR_PAGE), "%3d%s",
		            score.goals[side], won && score.goals[HOME] == score.goals[AWAY] ? "p" : "");
}

/* The winner's line is drawn over the other, so that it is unbroken, and a score's "p" over both. */
static void draw_tie(const struct bracket *bracket, int node)
{
	const struct competition *competition = bracket->competition;
	const int match = plan_decider(&competition->plan, node),
		  winner = competition_winner(competition, match);
	const int team = winner == NOBODY ? NOBODY : competition_pairing(competition, match).teams[winner];

	for (int side = HOME; side < SIDES; side++)
		draw_link(bracket, 2 * node + side, COLOUR_RULE);
	if (team != NOBODY)
		draw_link(bracket, 2 * node + winner,
		          competition->entrants[team].by_person ? COLOUR_GOLD : COLOUR_GOOD);
	for (int side = HOME; side < SIDES; side++)
		draw_side(bracket, match, side, column_of(bracket, 2 * node),
		          row_of(bracket, 2 * node + side));
	if (team != NOBODY && node == 1)
		competition_view_team(
			pane_part(bracket->pane, column_of(bracket, 1), row_of(bracket, 1), NAME_MOST, 1),
			competition, team, false);
}

/* Under the tree. Returns the row after it. */
static int draw_third_place(const struct bracket *bracket, int y)
{
	const int match = competition_matches(bracket->competition) - 2;

	draw_text(bracket->pane, 0, y + 1 - bracket->top, STYLE_HEADING, "Third place");
	for (int side = HOME; side < SIDES; side++)
		draw_side(bracket, match, side, 0, y + 2 + side - bracket->top);
	return y + 2 + SIDES;
}

static struct bracket bracket_of(const struct competition_view *view)
{
	const struct stage *stage = plan_knockout(&view->competition->plan);

	return (struct bracket){view->competition, stage,
	                        .depth = greater_int(stage_depth(stage) - view->round, 1), .pitch = 1,
	                        .top = view->top};
}

static int widest_name(struct pane pane, const struct competition *competition)
{
	int widest = CUT_NAME_LEAST;

	for (int team = 0; team < competition->entrant_count; team++)
		widest = greater_int(widest, text_columns(pane, competition->entrants[team].team.name));
	return lesser_int(widest, NAME_MOST);
}

/* Returns how many rounds fit. */
static int fit_columns(struct bracket *bracket, int width, int widest)
{
	enum { AROUND_NAME = SCORE_WIDTH + LINK_WIDTH };
	const int least = clamp_int(width / (NAME_LEAST + AROUND_NAME), 1, ROUNDS_LEAST);
	const int rounds = lesser_int(
		greater_int(width / (lesser_int(widest, NAME_ROOMY) + AROUND_NAME), least), bracket->depth);

	/* The last lines may run off the edge, but the winner needs room for a short name. */
	width += rounds < bracket->depth ? LINK_WIDTH : -NAME_LEAST;
	bracket->name_width = clamp_int((width - rounds * AROUND_NAME) / rounds, NAME_LEAST, widest);
	return rounds;
}

int bracket_view_draw(struct pane pane, const struct competition_view *view)
{
	enum { THIRD_PLACE_ROWS = 4, PITCH_MOST = 4 };
	struct bracket bracket = bracket_of(view);
	const int rounds = fit_columns(&bracket, pane.width - 1, widest_name(pane, view->competition)),
		  teams = 1 << bracket.depth;
	const bool third_place = bracket.stage->third_place && rounds == bracket.depth;

	if (rounds == bracket.depth)
		pane = pane_centred(pane, column_of(&bracket, 1) + NAME_MOST, pane.height);
	bracket.pane = pane_part(pane, 0, 1, pane.width, pane.height);
	while (bracket.pitch < PITCH_MOST &&
	       2 * bracket.pitch * teams + third_place * THIRD_PLACE_ROWS <= pane.height)
		bracket.pitch *= 2;
	bracket.strokes =
		pane.canvas->ascii || text_columns(pane, "\u2500") != 1 ? typed_strokes : drawn_strokes;
	for (int depth = bracket.depth - 1; depth >= 0 && depth >= bracket.depth - rounds; depth--) {
		char name[ROUND_NAME_SIZE];

		plan_ties_name(&view->competition->plan, depth, name);
		draw_text(pane_part(pane, column_of(&bracket, 2 << depth), 0,
		                    bracket.name_width + SCORE_WIDTH + LINK_WIDTH - 1, 1),
		          0, 0, STYLE_HEADING, name);
		for (int node = 1 << depth; node < 2 << depth && node < bracket.stage->teams; node++)
			draw_tie(&bracket, node);
	}

	const int rows = bracket.pitch * (teams - 1) + 1;

	return 1 + (third_place ? draw_third_place(&bracket, rows) : rows);
}

int bracket_view_opening(const struct competition *competition, int round)
{
	const struct planned_match *planned =
		&competition->plan.matches[competition_round_start(competition, round)];
	const int depth = stage_depth(plan_knockout(&competition->plan));

	if (planned->stake == STAKE_POINTS)
		return 0;
	return greater_int(depth - greater_int(node_depth(planned->node) + 1, ROUNDS_LEAST), 0);
}

int bracket_view_persons_row(const struct competition_view *view)
{
	const struct competition *competition = view->competition;
	const struct bracket bracket = bracket_of(view);

	for (int node = lesser_int(1 << bracket.depth, bracket.stage->teams) - 1; node > 0; node--)
		if (competition_has_person(competition, plan_decider(&competition->plan, node)))
			return row_of(&bracket, 2 * node + 1) + bracket.top;
	return 0;
}
