/* The list of keys. */
#include <stdio.h>
#include <string.h>

#include "screens/match/hints.h"
#include "screens/match/loop/state.h"

enum { LINES_MAX = 40, MEANING_SIZE = 80, MEANING_COLUMNS = 56, FIRST_COLUMN = 8, MARGIN_LEAST = 8 };

struct list {
	int count, key_columns;
	struct {
		char keys[HINT_KEYS_SIZE], meaning[MEANING_SIZE];
	} lines[LINES_MAX];
};

/* `text` is lines of "key\tmeaning\n". */
static void add_lines(struct list *list, const char *text)
{
	for (; text && *text && list->count < LINES_MAX; list->count++) {
		const int keys = (int)strcspn(text, "\t\n"), line = (int)strcspn(text, "\n");
		const int meaning = keys < line ? keys + 1 : line;

		snprintf(list->lines[list->count].keys, HINT_KEYS_SIZE, "%.*s", keys, text);
		snprintf(list->lines[list->count].meaning, MEANING_SIZE, "%.*s", line - meaning,
		         text + meaning);
		list->key_columns = greater_int(keys, list->key_columns);
		text += line + (text[line] == '\n');
	}
}

/* From line `first` on, drops the keys that the person has given to their player. */
static void drop_bound(const struct match_loop *loop, struct list *list, int first)
{
	int kept = first;

	for (int i = first; i < list->count; i++)
		if (!match_loop_steers_with(loop, key_named(list->lines[i].keys)))
			list->lines[kept++] = list->lines[i];
	list->count = kept;
}

/* Two people's keys stand in two columns. */
static void list_controls(const struct match_loop *loop, struct list *list)
{
	const struct controls *controls = loop->state->controls;
	struct controls second = controls[1];
	struct hint hints[SEATS][HINTS_MAX];
	const int count = hints_all(&controls[0], hints[0]);
	char line[2 * HINT_KEYS_SIZE + MEANING_SIZE];

	second.pad.steering = controls[0].pad.steering; /* so that the lines are the same */
	hints_all(&second, hints[1]);
	add_lines(list, loop->scene.shared ? "1       2\n" : NULL);
	for (int i = 0; i < count; i++) {
		snprintf(line, sizeof line, "%-*.*s%.*s\t%s", loop->scene.shared ? FIRST_COLUMN : 0,
		         HINT_KEYS_SIZE, hints[0][i].keys, loop->scene.shared ? HINT_KEYS_SIZE : 0,
		         hints[1][i].keys, hints[0][i].meaning);
		add_lines(list, line);
	}
	add_lines(list,
	          loop->scene.shared ? "\n\tOf these letters, all but p work only in a pause.\n" : "\n");
}

static void list_keys(const struct match_loop *loop, struct list *list)
{
	if (loop->scene.seated)
		list_controls(loop, list);

	const int count = list->count;

	if (!loop->feed->remote)
		add_lines(list, loop->practice ? "p\tpause\n" : "p\tpause\nEnter\tskip a wait\n");
	if (!loop->feed->remote && !loop->scene.seated)
		add_lines(list, "+ -\tfaster, slower\n");
	for (int i = 0; i < HOOKS_MAX && loop->hooks[i]; i++)
		add_lines(list, loop->hooks[i]->keys);
	add_lines(list, loop->scene.seated ? NULL : "a\tthe camera in the stand, or the pitch from above\n");
	add_lines(list,
	          "z\tzoom: close, wide or the whole pitch\nv\tradar\nc\tside panels, in a wide window\n");
	if (loop->feed->intents)
		add_lines(list, "`\twhat the players have in mind\n");
	add_lines(list, match_loop_menu_owner(loop)         ? "Esc\tmenu\nq\tquit\n"
	                : match_loop_steers_with(loop, 'q') ? "Esc\tquit\n"
	                                                    : "q\tquit\n");
	drop_bound(loop, list, count);
}

/* In a narrow window a meaning takes several rows. Returns how many there are in all. */
static int draw_lines(struct pane inside, const struct list *list, int top)
{
	const int x = list->key_columns + 2;
	const struct pane meanings = pane_part(inside, x, 0, inside.width - x - 1, inside.height);
	int y = -top;

	for (int i = 0; i < list->count; i++) {
		draw_text(inside, 0, y, bold(COLOUR_GOLD, COLOUR_PANEL), list->lines[i].keys);
		y = greater_int(y + 1, draw_wrapped(meanings, y, STYLE_PANEL, list->lines[i].meaning));
	}
	return y + top;
}

/* Returns the rows that are in view. The box grows until it holds all `rows`, or fills the window. */
static int draw_list(const struct list *list, int *top, int *rows)
{
	const struct pane whole = pane_whole(term_canvas());
	const int needed = list->key_columns + MEANING_COLUMNS + 7;
	/* A thin margin would show only scraps of the score and the hints. */
	const int width = whole.width - needed < 2 * MARGIN_LEAST ? whole.width : needed;

	*rows = draw_lines(draw_box(pane_centred(whole, width, list->count + 2), "Keys"), list, 0);

	const struct pane inside = draw_box(pane_centred(whole, width, *rows + 2), "Keys");

	*top = clamp_int(*top, 0, greater_int(0, *rows - inside.height));
	draw_lines(inside, list, *top);
	page_scroll_bar(inside, *top, *rows);
	return inside.height;
}

void match_loop_help(struct match_loop *loop)
{
	struct list list = {0};
	struct input input;
	int top = 0, rows = 0;

	list_keys(loop, &list);
	for (;;) {
		match_loop_draw(loop);

		const int height = draw_list(&list, &top, &rows);
		const enum wake wake = page_wait(NULL, TERM_FOREVER, &input);
		const int moved = height < rows ? page_rows_moved(&input, height) : 0;
		if (wake == WAKE_HANG_UP || (wake == WAKE_KEY && moved == 0))
			return;
		top += moved;
	}
}
