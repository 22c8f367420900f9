#include "screens/team/team_picker.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "model/squad.h"
#include "screens/team/team_view.h"
#include "screens/widgets/dialog.h"
#include "store/teams/nations.h"
#include "util/words.h"

enum { LIST_WIDTH = 30, ENTRY_LIST_WIDTH = 34 };

struct picker {
	const struct team_list *list;
	const enum entry *entries; /* NULL when one team is picked */
};

bool team_picker_load(struct team_list *list, enum team_source source)
{
	struct error error;
	char title[ITEM_TEXT_SIZE];

	if (!teams_list(list, source, &error) || !nations_add(list, &error)) {
		dialog_notice(NO_BACKDROP, "No teams", error.text);
		return false;
	}
	snprintf(title, sizeof title, "%d team file%s left out", list->broken_count,
	         words_plural(list->broken_count, "s"));
	if (list->broken_count > 0)
		dialog_notice(NO_BACKDROP, title, list->broken[0].text);
	return true;
}

int team_picker_find(const struct team_list *list, const char *id)
{
	for (int index = 0; index < list->count; index++)
		if (strcmp(list->teams[index].id, id) == 0)
			return index;
	/* The settings may have been typed. */
	for (int index = 0; index < list->count; index++)
		if (teams_same_name(list->teams[index].id, id) ||
		    teams_same_name(list->teams[index].name, id))
			return index;
	return -1;
}

int team_picker_recall(const struct team_list *list, const struct settings *settings, int side)
{
	int index = team_picker_find(list, side == HOME ? settings->home : settings->away);

	if (index < 0)
		index = team_picker_find(list, side == HOME ? DEFAULT_HOME_TEAM : DEFAULT_AWAY_TEAM);
	return index < 0 ? 0 : index;
}

static void describe(void *context, int index, struct item *item)
{
	static const char *const entry_names[ENTRIES] = {"-  ", "CPU", "YOU"};
	const struct picker *picker = context;

	words_copy(item->label, sizeof item->label, picker->list->teams[index].name);
	item->adjustable = picker->entries != NULL;
	if (picker->entries) {
		words_copy(item->value, sizeof item->value, entry_names[picker->entries[index]]);
		item->ink = picker->entries[index] == ENTRY_PERSON ? COLOUR_GOLD : COLOUR_FAINT;
	} else {
		snprintf(item->value, sizeof item->value, "%d", squad_rating(&picker->list->teams[index]));
	}
}

static void draw_aside(void *context, struct pane pane, int index)
{
	team_view_card(pane, &((const struct picker *)context)->list->teams[index]);
}

static struct menu list_menu(struct picker *picker, const char *title, int width)
{
	return (struct menu){.title = title,
	                     .width = width,
	                     .aside = draw_aside,
	                     .describe = describe,
	                     .context = picker,
	                     .count = picker->list->count};
}

static bool begins_with(const struct team *team, int letter)
{
	return letter < KEYCODE_BACKSPACE && tolower((unsigned char)team->name[0]) == tolower(letter);
}

/* To the first, so that clubs come before nations, and from there to the next. */
static void jump_to_letter(struct menu *menu, const struct team_list *list, int letter)
{
	const int start = begins_with(&list->teams[menu->cursor], letter) ? menu->cursor + 1 : 0;

	for (int step = 0; step < list->count; step++)
		if (begins_with(&list->teams[(start + step) % list->count], letter)) {
			menu->cursor = (start + step) % list->count;
			return;
		}
}

int team_picker_run(const struct team_list *list, const char *title, int current)
{
	struct picker picker = {list, NULL};
	struct menu menu = list_menu(&picker, title, LIST_WIDTH);

	menu.cursor = greater_int(current, 0);
	menu.takes_letters = true;
	for (;;) {
		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK || choice.kind == CHOICE_PICK)
			return choice.kind == CHOICE_PICK ? choice.id : -1;
		jump_to_letter(&menu, list, choice.key);
	}
}

int team_picker_change(const struct team_list *list, const char *title, int current, struct choice choice)
{
	const int picked = choice.kind == CHOICE_ADJUST ? cycled(current, choice.step, list->count)
	                                                : team_picker_run(list, title, current);

	return picked < 0 ? current : picked;
}

/* A person's team stays. "All" is all the clubs, or with the cursor on a nation all of those. */
static void enter_all_or_none(const struct team_list *list, enum entry *entries, int cursor, bool all)
{
	const bool nations = nations_include(list->teams[cursor].id);

	for (int index = 0; index < list->count; index++)
		if (entries[index] != ENTRY_PERSON &&
		    (!all || nations_include(list->teams[index].id) == nations))
			entries[index] = all ? ENTRY_CPU : ENTRY_OUT;
}

bool team_picker_enter(const struct team_list *list, enum entry *entries)
{
	struct picker picker = {list, entries};
	struct menu menu = list_menu(&picker, "Who takes part", ENTRY_LIST_WIDTH);
	char note[ITEM_TEXT_SIZE];

	menu.note = note;
	menu.hints = "Enter change  a all  n none but yours  Esc done";
	for (bool changed = false;;) {
		int count = 0;

		for (int index = 0; index < list->count; index++)
			count += entries[index] != ENTRY_OUT;
		snprintf(note, sizeof note, "%d team%s", count, words_plural(count, "s"));

		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK)
			return changed;
		if (choice.kind != CHOICE_KEY)
			entries[choice.id] =
				(enum entry)cycled((int)entries[choice.id], choice.step, ENTRIES);
		else if (choice.key == 'a' || choice.key == 'n')
			enter_all_or_none(list, entries, menu.cursor, choice.key == 'a');
		else
			continue;
		changed = true;
	}
}
