/* The list of keys. */
#include <stdio.h>
#include <string.h>

#include "ui/hints.h"
#include "ui/show/state.h"

enum { LINES_MAX = 40, MEANING_SIZE = 80, MEANING_COLUMNS = 56 };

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

		(void)snprintf(list->lines[list->count].keys, HINT_KEYS_SIZE, "%.*s", keys, text);
		(void)snprintf(list->lines[list->count].meaning, MEANING_SIZE, "%.*s", line - meaning,
		               text + meaning);
		list->key_columns = greater_int(keys, list->key_columns);
		text += line + (text[line] == '\n');
	}
}

static void list_keys(const struct show *show, struct list *list)
{
	struct hint hints[HINTS_MAX];
	const int count = show->scene.seated ? hints_all(&show->state->controls, hints) : 0;
	char line[HINT_KEYS_SIZE + MEANING_SIZE];

	for (int i = 0; i < count; i++) {
		(void)snprintf(line, sizeof line, "%.*s\t%s", HINT_KEYS_SIZE, hints[i].keys,
		               hints[i].meaning);
		add_lines(list, line);
	}
	add_lines(list, count > 0 ? "\n" : NULL);
	if (!show->feed->remote)
		add_lines(list, "p\tpause\nEnter\tskip a wait\n");
	if (!show->feed->remote && !show->scene.seated)
		add_lines(list, "+ -\tfaster, slower\n");
	for (int i = 0; i < COMPANIONS_MAX && show->companions[i]; i++)
		add_lines(list, show->companions[i]->keys);
	add_lines(list,
	          "z\tzoom: close, wide or the whole pitch\nv\tradar\nc\tside panels, in a wide window\n");
	if (show->feed->intents)
		add_lines(list, "`\twhat the players have in mind\n");
	add_lines(list, "Esc\tmenu\nq\tquit\n");
}

static struct pane draw_list(const struct list *list, int top)
{
	const struct pane box = pane_centred(pane_whole(term_canvas()),
	                                     list->key_columns + MEANING_COLUMNS + 6, list->count + 2);
	const struct pane inside = draw_box(box, "Keys");

	for (int i = top; i < list->count; i++) {
		draw_text(inside, 0, i - top, bold(COLOUR_GOLD, COLOUR_PANEL), list->lines[i].keys);
		draw_text(inside, list->key_columns + 2, i - top, STYLE_PANEL, list->lines[i].meaning);
	}
	page_scroll_bar(inside, top, list->count);
	return inside;
}

void show_help(struct show *show)
{
	struct list list = {0};
	struct input input;
	int top = 0;

	list_keys(show, &list);
	for (;;) {
		show_draw(show);

		const int height = draw_list(&list, top).height;
		const enum wake wake = page_wait(NULL, TERM_FOREVER, &input);
		const int moved = height < list.count ? page_rows_moved(&input, height) : 0;
		if (wake == WAKE_HANG_UP || (wake == WAKE_KEY && moved == 0))
			return;
		top = height < list.count ? clamp_int(top + moved, 0, list.count - height) : 0;
	}
}
