#include "ui/team_view.h"

#include <string.h>

#include "base/squad.h"
#include "base/vec.h"
#include "ui/tactics_editor.h"

/* A band for each line and one for the keeper; a band of two rows has room for names. */
enum { BANDS = FORMATION_LINES + 1, BAND_ROWS_MOST = 4, BOARD_WIDTH_MOST = 70, SHIRT_WIDTH = 2 };

static uint8_t band_colour(int band)
{
	return band % 2 ? COLOUR_GRASS : COLOUR_DARK_GRASS;
}

static void draw_pitch(struct pane pitch, int band_rows)
{
	const struct style chalk = plain(COLOUR_CHALK, COLOUR_GRASS);

	for (int y = 0; y < pitch.height; y++) {
		draw_fill(pane_row(pitch, y), plain(COLOUR_CHALK, band_colour(y / band_rows)));
		draw_over(pitch, 0, y, chalk, '|');
		draw_over(pitch, pitch.width - 1, y, chalk, '|');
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

static void draw_player(struct pane band, int column, const struct chalkboard *board, int player,
                        uint8_t paper)
{
	/* Players of a line are two columns apart, so each has a fifth of the width. */
	const int room = (band.width - 2) / LINE_PLAYERS_MAX;
	const int margin = (band.width - LINE_PLAYERS_MAX * room) / 2, y = (band.height - 1) / 2;
	const struct pane cell = pane_part(band, margin + column * room / 2, y, room, 2);
	const bool known = board->players && player != NOBODY, marked = known && board->marked >> player & 1;
	const struct style shirt = marked ? STYLE_SELECTED : palette_shirt(&board->team->kit, HOME);
	const int x = (room - SHIRT_WIDTH) / 2;

	if (!known) {
		draw_text(cell, x, 0, board->players ? plain(COLOUR_CHALK, paper) : shirt,
		          board->players ? "--" : "()");
		return;
	}

	const struct pane label = pane_part(cell, 0, 1, room - 1, 1);

	draw_format(cell, x, 0, shirt, "%2d", board->team->players[player].number);
	draw_centred(label, 0, marked ? STYLE_SELECTED : plain(COLOUR_WHITE, paper),
	             fitting_name(label, board->team->players[player].name));
}

void team_view_chalkboard(struct pane pane, const struct chalkboard *board)
{
	const int rows = clamp_int(pane.height / BANDS, 1, BAND_ROWS_MOST);
	const struct pane pitch = pane_part(pane, 0, 0, BOARD_WIDTH_MOST, BANDS * rows);
	int slot = KEEPER_SLOT;

	draw_pitch(pitch, rows);
	for (int line = -1; line < FORMATION_LINES; line++) {
		const int index = FORMATION_LINES - 1 - line;
		const struct pane band = pane_part(pitch, 0, index * rows, pitch.width, rows);
		const unsigned columns = line < 0 ? 1U << CENTRE_COLUMN : board->formation->lines[line];

		for (int column = 0; column < FORMATION_COLUMNS; column++)
			if (columns >> column & 1)
				draw_player(band, column, board,
				            board->players ? board->players[slot++] : NOBODY,
				            band_colour(index));
		if (line >= 0 && board->marked_lines >> line & 1) {
			draw_glyph(band, 0, (rows - 1) / 2, STYLE_SELECTED, '>');
			draw_glyph(band, band.width - 1, (rows - 1) / 2, STYLE_SELECTED, '<');
		}
	}
}

static void draw_name(struct pane line, const struct team *team)
{
	const int x = draw_format(line, 0, 0, palette_shirt(&team->kit, HOME), " %s ", team->short_name);

	draw_text(line, x + 1, 0, bold(COLOUR_WHITE, COLOUR_PAGE), team->name);
}

void team_view_side(struct pane pane, const struct team *team, const struct sheet *sheet)
{
	const int heading_rows = pane.height < 2 * BANDS + 3 ? 2 : 3;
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
	const struct sheet sheet = situation_opening_sheet(team, 0);

	team_view_side(pane, team, &sheet);
}

void team_view_player(struct pane pane, const struct player *player)
{
	enum { BAR_X = 13, BAR_WIDTH_MOST = 33, GOOD = 75, POOR = 50 };
	const int width = clamp_int(pane.width - BAR_X, 0, BAR_WIDTH_MOST);

	draw_format(pane, 0, 0, bold(COLOUR_WHITE, COLOUR_PAGE), "%d %s", player->number, player->name);
	for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
		const int value = player->attributes[attribute],
			  y = attribute + 1 + (pane.height > ATTRIBUTES + 1);

		draw_format(pane, 0, y, STYLE_PAGE, "%-9s %2d", attribute_names[attribute], value);
		draw_bar(pane_part(pane, BAR_X, y, width, 1), (float)value / RATING_MAX,
		         value >= GOOD   ? COLOUR_GOOD
		         : value >= POOR ? COLOUR_GOLD
		                         : COLOUR_BAD);
	}
}
