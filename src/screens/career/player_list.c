/* The person's squad, and everybody else's players, as lists to sort and search. */
#include "screens/career/office.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "model/squad.h"
#include "screens/widgets/dialog.h"
#include "season/career/market.h"
#include "season/career/money.h"
#include "season/career/scouting.h"
#include "util/utf8.h"
#include "util/words.h"

enum { FOLDED_SIZE = 2 * NAME_SIZE };

enum column {
	POSITION,
	AGE,
	RATING,
	POTENTIAL,
	FORM,
	FITNESS,
	MATCHES,
	GOALS,
	YEARS,
	VALUE,
	GAIN,
	PRICE,
	WAGE,
	FIGURES
};

static const struct {
	const char *heading;
	int width;
	bool rising; /* the least comes first */
} columns[FIGURES] = {
	[POSITION] = {"Pos", 4, true},   [AGE] = {"Age", 4, true},    [RATING] = {"Rat", 4, false},
	[POTENTIAL] = {"Pot", 4, false}, [FORM] = {"Form", 5, false}, [FITNESS] = {"Fit", 7, true},
	[MATCHES] = {"Pl", 3, false},    [GOALS] = {"Gl", 3, false},  [YEARS] = {"Years", 6, true},
	[VALUE] = {"Value", 7, false},   [GAIN] = {"Gain", 5, false}, [PRICE] = {"Price", 7, true},
	[WAGE] = {"Wage", 6, false},
};

/* Of the squad and of the market, in a narrow window and in a wide one. Each ends with FIGURES. */
static const enum column layouts[2][2][FIGURES] = {
	{{POSITION, AGE, RATING, FITNESS, VALUE, FIGURES},
         {POSITION, AGE, RATING, POTENTIAL, FORM, FITNESS, MATCHES, GOALS, YEARS, VALUE, WAGE, FIGURES}},
	{{POSITION, AGE, RATING, GAIN, PRICE, FIGURES},
         {POSITION, AGE, RATING, POTENTIAL, GAIN, MATCHES, GOALS, PRICE, WAGE, FIGURES}},
};
enum { WIDE_WINDOW = 72 };

struct row {
	struct player_ref who;
	int key, figures[FIGURES];
	bool can_be_had;
};

struct list {
	struct office *office;
	const enum column *figures;
	int figure_count, sorted_by; /* a place in `figures` */
	bool market, everybody;
	int role; /* ROLES for any */
	char search[NAME_SIZE];
	struct menu menu;
	struct row rows[CLUBS * CLUB_SQUAD_MOST];
};

static struct row row_of(const struct career *career, struct player_ref who, struct spell spell)
{
	const int own = career->board.club;
	const struct player *player = &career->clubs[who.club].team.players[who.player];
	const struct life *life = &career->clubs[who.club].lives[who.player];
	const int price = market_price(career, who, own);

	return (struct row){
		who,
		.figures = {[POSITION] = (int)player->role * POSITIONS + (int)player->position,
	                    [AGE] = life->age,
	                    [RATING] = player->rating,
	                    [POTENTIAL] = life_potential(player, life),
	                    [FORM] = life_rating_in_form(player, life) - player->rating,
	                    [FITNESS] = life->injured || life->banned ? -1 : life->fitness,
	                    [MATCHES] = spell.matches,
	                    [GOALS] = spell.goals,
	                    [YEARS] = life->contract,
	                    [VALUE] = life_value(player, life),
	                    [GAIN] = scouting_improvement(&career->clubs[own], player),
	                    [PRICE] = price,
	                    [WAGE] = who.club == own ? life->wage : life_fair_wage(player)},
		.can_be_had = !market_obstacle(career, who, own, price),
	};
}

/* In lower case and with no accents. What has no spelling in ASCII stays as it is. */
static void fold(char folded[FOLDED_SIZE], const char *text)
{
	char spelling[UTF8_SPELLING_SIZE], *end = folded;
	uint32_t character;

	for (int length;
	     (length = words_decode(text, &character)) > 0 && end < folded + FOLDED_SIZE - sizeof spelling;
	     text += length) {
		const char *spelt = utf8_spell(character, spelling);

		for (int i = 0; spelt[0] == '?' ? i < length : spelt[i] != '\0'; i++)
			*end++ = (char)(spelt[0] == '?' ? text[i] : tolower((unsigned char)spelt[i]));
	}
	*end = '\0';
}

static bool mentions(const char *name, const char *search)
{
	char folded_name[FOLDED_SIZE], folded_search[FOLDED_SIZE];

	fold(folded_name, name);
	fold(folded_search, search);
	return strstr(folded_name, folded_search);
}

/* A search looks through everybody. */
static bool is_wanted(const struct list *list, const struct row *row)
{
	const struct team *team = &list->office->save.career->clubs[row->who.club].team;
	const struct player *player = &team->players[row->who.player];

	if (list->role != ROLES && (int)player->role != list->role)
		return false;
	if (list->search[0])
		return words_match(list->search, player_position_name(player)) ||
		       (words_index(list->search, position_names) < 0 &&
		        (mentions(player->name, list->search) || mentions(team->name, list->search)));
	return !list->market || list->everybody || row->can_be_had;
}

static int by_key(const void *first, const void *second)
{
	const struct row *a = first, *b = second;

	if (a->key != b->key)
		return a->key < b->key ? -1 : 1;
	if (a->figures[RATING] != b->figures[RATING])
		return b->figures[RATING] - a->figures[RATING];
	return (a->who.club - b->who.club) * SQUAD_MAX + a->who.player - b->who.player;
}

static void gather(struct list *list)
{
	const struct career *career = list->office->save.career;
	const enum column figure = list->figures[list->sorted_by];
	struct spell spells[SQUAD_MAX];

	list->menu.count = 0;
	for (int club = 0; club < CLUBS; club++) {
		if ((club == career->board.club) == list->market)
			continue;
		career_spells(career, club, spells);
		for (int player = 0; player < career->clubs[club].team.player_count; player++) {
			struct row row = row_of(career, (struct player_ref){club, player}, spells[player]);

			row.key = columns[figure].rising ? row.figures[figure] : -row.figures[figure];
			if (!career->clubs[club].lives[player].gone && is_wanted(list, &row))
				list->rows[list->menu.count++] = row;
		}
	}
	qsort(list->rows, (size_t)list->menu.count, sizeof *list->rows, by_key);
}

static void write_figure(char text[MONEY_TEXT_SIZE], const struct club *club, const struct row *row,
                         enum column figure)
{
	const struct life *life = &club->lives[row->who.player];
	const int number = row->figures[figure];

	if (figure == POSITION)
		snprintf(text, MONEY_TEXT_SIZE, "%s",
		         player_position_name(&club->team.players[row->who.player]));
	else if (figure == VALUE || figure == PRICE || figure == WAGE)
		snprintf(text, MONEY_TEXT_SIZE, "%s", money_text(number).text);
	else if (figure == FITNESS && number < 0)
		snprintf(text, MONEY_TEXT_SIZE, "%s %d", life->injured >= life->banned ? "inj" : "ban",
		         greater_int(life->injured, life->banned));
	else if (figure == YEARS && number == 1 && !club_would_keep(club, row->who.player))
		snprintf(text, MONEY_TEXT_SIZE, "goes");
	else if (figure == FORM || figure == GAIN)
		snprintf(text, MONEY_TEXT_SIZE, "%+d", number);
	else
		snprintf(text, MONEY_TEXT_SIZE, "%d", number);
}

static void describe(void *context, int index, struct item *item)
{
	const struct list *list = context;
	const struct row *row = &list->rows[index];
	const struct club *club = &list->office->save.career->clubs[row->who.club];
	const struct player *player = &club->team.players[row->who.player];
	char text[MONEY_TEXT_SIZE];
	int length = 0;

	if (list->market)
		snprintf(item->label, sizeof item->label, "%s (%s)", player->name, club->team.short_name);
	else
		snprintf(item->label, sizeof item->label, "%2d%c%s", player->number,
		         club_starts(club, row->who.player) ? '*' : ' ', player->name);
	for (int i = 0; i < list->figure_count; i++) {
		write_figure(text, club, row, list->figures[i]);
		length += snprintf(item->value + length, sizeof item->value - (size_t)length, "%*s",
		                   columns[list->figures[i]].width, strcmp(text, "+0") ? text : "");
	}
	item->ink = row->figures[FITNESS] < 0                                               ? COLOUR_WARNING
	            : (list->market ? row->can_be_had : club_starts(club, row->who.player)) ? COLOUR_WHITE
	                                                                                    : COLOUR_FAINT;
}

static void draw_market_status(struct pane body, const struct list *list)
{
	static const char *const roles[ROLES + 1] = {"Keepers", "Defenders", "Midfielders", "Forwards",
	                                             "Players"};
	const struct career *career = list->office->save.career;
	const int left = calendar_window_left(career->week),
		  weeks = left ? left : calendar_window_wait(career->week);
	const int x = draw_text(body, 0, 0, STYLE_PAGE, roles[list->role]);

	if (list->search[0])
		draw_format(body, x, 0, STYLE_PAGE, " found by \"%s\".", list->search);
	else
		draw_text(body, x, 0, STYLE_PAGE,
		          list->everybody ? " of all other clubs." : " whom you could sign.");
	draw_format(body, 0, 1, bold(left ? COLOUR_GOOD : COLOUR_WARNING, COLOUR_PAGE),
	            "The window %s in %d week%s.", left ? "shuts" : "opens", weeks, words_plural(weeks, "s"));
	if (body.width >= WIDE_WINDOW)
		draw_right(body, 1, STYLE_HEADING, "Gain: over the man in your eleven");
}

static void draw_list(struct list *list, const char *hints)
{
	enum { WIDTH_MOST = 90 };
	const struct career *career = list->office->save.career;
	const struct club *club = &career->clubs[career->board.club];
	const int top = list->market ? 2 : 0;
	char note[ITEM_TEXT_SIZE];

	snprintf(note, sizeof note, "%d players. Balance %s. Wages %s of %s", club->size,
	         money_text(club->balance).text, money_text(club->wages).text,
	         money_text(money_wage_limit(club, 0)).text);

	const struct pane page = page_begin(list->market ? "Transfers" : "Squad", note, hints);
	const struct pane body = pane_centred(page, WIDTH_MOST, page.height);

	if (list->market)
		draw_market_status(body, list);
	else
		draw_text(body, 0, 0, STYLE_HEADING, "* the best eleven");
	menu_draw_list(&list->menu, pane_part(body, 0, top + 1, body.width, body.height));
	if (list->menu.count == 0)
		draw_text(body, 0, top + 1, STYLE_HEADING,
		          list->search[0] ? "Nobody." : "Nobody, with the money and the room that you have.");
	for (int i = 0, x = list->menu.value_x; i < list->figure_count && list->menu.count > 0; i++) {
		const char *heading = columns[list->figures[i]].heading;

		x += columns[list->figures[i]].width;
		draw_text(body, x - (int)strlen(heading), top,
		          i == list->sorted_by ? STYLE_SELECTED : STYLE_HEADING, heading);
	}
}

/* True if the list has to be made anew. */
static bool obey(struct list *list, const struct input *input)
{
	const int key = list->market ? input_key(input) : KEYCODE_NONE;

	if (page_columns_moved(input))
		list->sorted_by = cycled(list->sorted_by, page_columns_moved(input), list->figure_count);
	else if (key == 'r')
		list->role = cycled(list->role, 1, ROLES + 1);
	else if (key == 'a')
		list->everybody = !list->everybody;
	else if (key == '/')
		dialog_text(NO_BACKDROP, "A name, a club or a position such as LB:", list->search,
		            sizeof list->search);
	else if (list->search[0] && page_is_back(input))
		list->search[0] = '\0';
	else
		return false;
	list->menu.cursor = 0;
	return true;
}

static void run(struct list *list, enum column sorted_by)
{
	const char *hints = list->market ? "Enter look  Left/Right sort  r role  / search  a all  Esc back"
	                                 : "Enter look  Left/Right sort  Esc back";
	struct input input;

	list->menu = (struct menu){.describe = describe, .context = list};
	list->role = ROLES;
	list->figures = layouts[list->market][term_canvas()->width >= WIDE_WINDOW];
	for (; list->figures[list->figure_count] != FIGURES; list->figure_count++)
		if (list->figures[list->figure_count] == sorted_by)
			list->sorted_by = list->figure_count;
	for (bool stale = true; list->office->save.career->board.club != NOBODY;) {
		if (stale)
			gather(list);
		draw_list(list, hints);
		if (page_wait(hints, TERM_FOREVER, &input) == WAKE_HANG_UP)
			return;
		stale = obey(list, &input);

		const struct choice choice = stale ? (struct choice){0} : menu_input(&list->menu, &input);

		if (choice.kind == CHOICE_BACK)
			return;
		if (choice.kind == CHOICE_PICK && choice.id >= 0) {
			office_player(list->office, list->rows[choice.id].who);
			stale = true;
		}
	}
}

void office_squad(struct office *office)
{
	run(&(struct list){.office = office}, POSITION);
}

void office_market(struct office *office)
{
	run(&(struct list){.office = office, .market = true}, GAIN);
}
