#include "screens/team/line_up_editor.h"

#include <stdio.h>

#include "model/lineup.h"
#include "model/squad.h"
#include "model/surname.h"
#include "model/team_sheet.h"
#include "screens/team/team_view.h"

enum { LIST_WIDTH = 41 };

/* A player's figures become a warning below this energy, or so many points under the usual rating. */
enum { TIRED_PERCENT = 60, OUT_OF_PLACE_POINTS = 5 };

struct editor {
	struct menu menu;
	struct dugout *dugout;
	int first; /* the player picked so far, or NOBODY */
	char note[ITEM_TEXT_SIZE];
};

static enum standing standing_of(const struct editor *editor, int player)
{
	return editor->dugout->sheet->conditions[player].standing;
}

static const char *remark(const struct editor *editor, int player)
{
	const struct condition *condition = &editor->dugout->sheet->conditions[player];
	const uint64_t announced = editor->dugout->announced;

	if (announced >> player & 1)
		return condition->standing == STANDING_BENCH ? "on" : "off";
	return condition->injured ? "hurt" : condition->booked ? "card" : "";
}

static void add_player(struct editor *editor, int player, const char *place, int rating)
{
	const struct player *who = &editor->dugout->team->players[player];
	const int energy = (int)(editor->dugout->sheet->conditions[player].energy * 100 + 0.5f);
	const char *note = remark(editor, player);
	char label[ITEM_TEXT_SIZE], value[ITEM_TEXT_SIZE];

	snprintf(label, sizeof label, "%s%c%2d %s", place, player == editor->first ? '*' : ' ', who->number,
	         who->name);
	if (editor->dugout->feed)
		snprintf(value, sizeof value, "%6d %5d%% %-4s", rating, energy, note);
	else
		snprintf(value, sizeof value, "%6d", rating);
	menu_add_value(&editor->menu, player, label, value)->ink =
		note[0] || energy < TIRED_PERCENT || rating < who->rating - OUT_OF_PLACE_POINTS
			? COLOUR_WARNING
			: COLOUR_GOOD;
}

static void note_allowance(struct editor *editor)
{
	const struct team_sheet *sheet = editor->dugout->sheet;
	struct frame now;

	editor->dugout->feed->frame(editor->dugout->feed, &now);
	snprintf(editor->note, sizeof editor->note, "%d of %d made, at %d of %d stops", sheet->substitutions,
	         situation_allowance(SUBSTITUTIONS_MAX, now.period, now.phase == PHASE_BREAK),
	         sheet->opportunities,
	         situation_allowance(OPPORTUNITIES_MAX, now.period, now.phase == PHASE_BREAK));
}

static void list_items(struct editor *editor)
{
	const struct team *team = editor->dugout->team;
	const struct team_sheet *sheet = editor->dugout->sheet;
	const char *columns = editor->dugout->feed ? "Rating Energy" : "Rating";
	struct place places[SLOTS];

	formation_places(&sheet->formation, places);
	menu_clear(&editor->menu);
	menu_add_column_labels(&editor->menu, "On the pitch", columns);
	for (int slot = 0; slot < SLOTS; slot++)
		if (sheet->players[slot] != NOBODY)
			add_player(editor, sheet->players[slot], formation_place_name(places[slot]),
			           lineup_fit(&team->players[sheet->players[slot]], places[slot]));
	if (team_sheet_players_with(sheet, STANDING_BENCH))
		menu_add_column_labels(&editor->menu, "Bench", columns);
	for (int player = 0; player < team->player_count; player++)
		if (standing_of(editor, player) == STANDING_BENCH)
			add_player(editor, player, player_position_name(&team->players[player]),
			           team->players[player].rating);
	editor->menu.hints = editor->first == NOBODY ? "Enter pick a player  Esc back"
	                                             : "Enter change places with *  Esc cancel";
	if (editor->dugout->feed)
		note_allowance(editor);
}

static void draw_aside(void *context, struct pane pane, int player)
{
	const struct editor *editor = context;
	const uint64_t first = editor->first == NOBODY ? 0 : (uint64_t)1 << editor->first;

	if (standing_of(editor, player) == STANDING_BENCH)
		team_view_player(pane, &editor->dugout->team->players[player]);
	else
		dugout_draw(pane, editor->dugout, first | (uint64_t)1 << player);
}

static void change_places(struct editor *editor, int a, int b)
{
	const bool a_plays = standing_of(editor, a) == STANDING_PLAYING;
	const bool b_plays = standing_of(editor, b) == STANDING_PLAYING;
	const struct team_command command = {
		.kind = a_plays && b_plays ? TEAM_SWAP : TEAM_SUBSTITUTE,
		.player = a_plays ? a : b,
		.other = a_plays ? b : a,
	};

	editor->first = a_plays || b_plays ? NOBODY : b;
	if ((a_plays || b_plays) && dugout_order(editor->dugout, &command, menu_backdrop(&editor->menu)) &&
	    editor->dugout->feed && command.kind == TEAM_SUBSTITUTE) {
		editor->dugout->announced |= (uint64_t)1 << a | (uint64_t)1 << b;
		editor->menu.text = "Changes are made at the next stoppage.";
	}
}

static int last_on_the_pitch(const struct team_sheet *sheet)
{
	int slot = SLOTS - 1;

	while (slot > 0 && sheet->players[slot] == NOBODY)
		slot--;
	return sheet->players[slot];
}

/* The best substitute for a player who is on the pitch, or the last outfield player for one who is not. */
static int likeliest_partner(const struct dugout *dugout, int forced)
{
	const struct team_sheet *sheet = dugout->sheet;
	const struct player *players = dugout->team->players;
	const int slot = team_sheet_slot(sheet, forced);
	struct place places[SLOTS];
	int best = NOBODY;

	if (slot == NOBODY)
		return last_on_the_pitch(sheet);
	formation_places(&sheet->formation, places);
	for (int player = 0; player < dugout->team->player_count; player++)
		if (sheet->conditions[player].standing == STANDING_BENCH &&
		    (best == NOBODY ||
		     lineup_fit(&players[player], places[slot]) > lineup_fit(&players[best], places[slot])))
			best = player;
	return best;
}

void line_up_editor_force(struct dugout *dugout, int forced)
{
	struct editor editor = {.dugout = dugout, .first = forced};
	const uint64_t announced = dugout->announced;
	char title[ITEM_TEXT_SIZE];

	editor.menu = (struct menu){
		.title = dugout->feed ? "Substitutions" : "Line-up",
		.note = dugout->feed ? editor.note : dugout->team->name,
		.width = LIST_WIDTH,
		.aside = draw_aside,
		.context = &editor,
	};
	if (forced != NOBODY) {
		snprintf(title, sizeof title,
		         standing_of(&editor, forced) == STANDING_BENCH ? "Who makes way for %s?"
		                                                        : "Who replaces %s?",
		         team_surname(dugout->team, forced));
		editor.menu.title = title;
		list_items(&editor);
		menu_select(&editor.menu, likeliest_partner(dugout, forced));
	}
	while (forced == NOBODY || dugout->announced == announced) {
		list_items(&editor);

		const int player = menu_pick(&editor.menu);

		if (player == NOBODY && editor.first == NOBODY)
			return;
		if (player == NOBODY || player == editor.first)
			editor.first = NOBODY;
		else if (editor.first == NOBODY)
			editor.first = player;
		else
			change_places(&editor, editor.first, player);
	}
}

void line_up_editor_run(struct dugout *dugout)
{
	line_up_editor_force(dugout, NOBODY);
}
