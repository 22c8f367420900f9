#include "screens/team/team_view.h"

#include <string.h>

#include "model/squad.h"
#include "store/teams/position_text.h"
#include "util/vec.h"

/* A band for each line and one for the keeper; a band of two rows has room for names. */
enum { BANDS = FORMATION_LINES + 1, BAND_ROWS_MOST = 4, BOARD_WIDTH_MOST = 70, SHIRT_WIDTH = 2 };

static void draw_turf(struct pane band, uint8_t paper)
{
	draw_fill(band, plain(COLOUR_CHALK, paper));
	for (int y = 0; y < band.height; y++) {
		draw_glyph(band, 0, y, plain(COLOUR_CHALK, paper), '|');
		draw_glyph(band, band.width - 1, y, plain(COLOUR_CHALK, paper), '|');
	}
}

/* "Ana Ruiz" becomes "Ruiz" where the whole does not fit. */
static const char *fitting_name(struct pane pane, const char *name)
{
	const char *space;

	while (text_columns(pane, name) > pane.width && (space = strchr(name, ' ')))
		name = space + 1;
	return name;
}

static void draw_player(struct pane cell, const struct chalkboard *board, int player, uint8_t paper)
{
	const bool known = board->players && player != NOBODY, marked = known && board->marked >> player & 1;
	const struct style shirt = marked ? STYLE_SELECTED : palette_shirt(&board->team->kit, HOME);
	const struct pane label = pane_part(cell, 1, 1, cell.width - 1, 1);
	const int x = (cell.width - SHIRT_WIDTH) / 2;

	if (!known) {
		draw_text(cell, x, 0, board->players ? plain(COLOUR_CHALK, paper) : shirt,
		          board->players ? "--" : "  ");
		return;
	}
	draw_format(cell, x, 0, shirt, "%2d", board->team->players[player].number);

	const char *name = fitting_name(label, board->team->players[player].name);
	const int spare = clamp_int(label.width - text_columns(label, name), 0, label.width);

	draw_text(label, spare / 2, 0, marked ? STYLE_SELECTED : plain(COLOUR_WHITE, paper), name);
}

/* The columns that are shown on each side of the centre. Empty wings give their room to the names. */
static int reach_of(const struct chalkboard *board)
{
	unsigned columns = 0;

	for (int line = 0; line < FORMATION_LINES; line++)
		columns |= board->formation->lines[line];
	return board->marked_lines || columns & 1 ? CENTRE_COLUMN : CENTRE_COLUMN - 1;
}

/* Players of a line are at least two columns apart, so each can have two columns' width. */
static struct pane cell_at(struct pane band, const struct chalkboard *board, int column, bool alone)
{
	const int room = (band.width - 2) / (reach_of(board) + 1), width = alone ? 3 * room : room;

	return pane_part(band, (band.width - width + 1 + (column - CENTRE_COLUMN) * room) / 2,
	                 (band.height - 1) / 2, width, 2);
}

void team_view_chalkboard(struct pane pane, const struct chalkboard *board)
{
	const struct pane pitch = pane_part(pane, 0, 0, BOARD_WIDTH_MOST, BANDS * BAND_ROWS_MOST);
	const int height = pitch.height < 2 * BANDS ? BANDS : pitch.height;
	int slot = KEEPER_SLOT;

	for (int line = -1; line < FORMATION_LINES; line++) {
		const int index = FORMATION_LINES - 1 - line, top = index * height / BANDS;
		const struct pane band =
			pane_part(pitch, 0, top, pitch.width, (index + 1) * height / BANDS - top);
		const unsigned columns = line < 0 ? 1U << CENTRE_COLUMN : board->formation->lines[line];
		const uint8_t paper = index % 2 ? COLOUR_GRASS : COLOUR_DARK_GRASS;

		draw_turf(band, paper);
		for (int column = 0; column < FORMATION_COLUMNS; column++)
			if (columns >> column & 1)
				draw_player(cell_at(band, board, column, columns == 1U << column), board,
				            board->players ? board->players[slot++] : NOBODY, paper);
		if (line >= 0 && board->marked_lines >> line & 1) {
			draw_glyph(band, 0, (band.height - 1) / 2, STYLE_SELECTED, '>');
			draw_glyph(band, band.width - 1, (band.height - 1) / 2, STYLE_SELECTED, '<');
		}
	}
}

static void draw_name(struct pane line, const struct team *team)
{
	const int x = draw_format(line, 0, 0, palette_shirt(&team->kit, HOME), " %s ", team->short_name);

	draw_text(line, x + 1, 0, bold(COLOUR_WHITE, COLOUR_PAGE), team->name);
}

void team_view_side(struct pane pane, const struct team *team, const struct team_sheet *sheet)
{
	const int heading_rows = pane.height < BAND_ROWS_MOST * BANDS ? 2 : 3;
	char formation[FORMATION_NAME_SIZE];

	formation_name(&sheet->formation, formation);
	draw_name(pane_row(pane, 0), team);
	draw_format(pane, 0, 1, plain(COLOUR_FAINT, COLOUR_PAGE), "rating %d, %s, %s", squad_rating(team),
	            formation, tactics_level_name(&sheet->tactics, TACTIC_MENTALITY));
	team_view_chalkboard(pane_part(pane, 0, heading_rows, pane.width, pane.height),
	                     &(struct chalkboard){.team = team,
	                                          .formation = &sheet->formation,
	                                          .players = sheet->players});
}

void team_view_card(struct pane pane, const struct team *team)
{
	const struct team_sheet sheet = situation_opening_sheet(team, 0);

	team_view_side(pane, team, &sheet);
}

void team_view_player(struct pane pane, const struct player *player)
{
	enum { BAR_X = 13, BAR_WIDTH_MOST = 33, GOOD = 75, POOR = 50 };
	const int width = clamp_int(pane.width - BAR_X, 0, BAR_WIDTH_MOST);
	const bool roomy = pane.height > ATTRIBUTES + 1,
		   has_second = player->second_position != POSITION_NONE;

	draw_format(pane, 0, 0, bold(COLOUR_WHITE, COLOUR_PAGE), "%d %s", player->number, player->name);
	if (roomy)
		draw_format(pane, 0, 1, plain(COLOUR_FAINT, COLOUR_PAGE), "%s%s%s, %s",
		            player_position_name(player), has_second ? " or " : "",
		            has_second ? position_names[player->second_position] : "",
		            foot_text(player->foot));
	for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
		const int value = player->attributes[attribute], y = attribute + 1 + roomy;

		draw_format(pane, 0, y, STYLE_PAGE, "%-9s %2d", attribute_names[attribute], value);
		draw_stacked_bar(pane_part(pane, BAR_X, y, width, 1), (float)value / RATING_MAX,
		                 value >= GOOD   ? COLOUR_GOOD
		                 : value >= POOR ? COLOUR_GOLD
		                                 : COLOUR_BAD);
	}
}
