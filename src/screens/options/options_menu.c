#include "screens/options/options_menu.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "model/fixture.h"
#include "screens/options/key_editor.h"
#include "screens/widgets/dialog.h"
#include "util/words.h"

/* A setting's item has the number of its row. */
enum { ITEM_KEYS = SETTINGS_MAX, LIST_WIDTH = 36 };

void options_menu_add_minutes(struct menu *menu, int id, int minutes)
{
	char text[ITEM_TEXT_SIZE];

	snprintf(text, sizeof text, "%d minute%s", minutes, words_plural(minutes, "s"));
	menu_add_setting(menu, id, "Length", text)->help = "How long the 90-minute clock takes.";
}

int options_menu_step_minutes(int minutes, int step)
{
	static const int lengths[] = {2, 5, 10, 15, 20, FULL_MINUTES};
	const int count = sizeof lengths / sizeof *lengths;
	int next = 0;

	while (lengths[next] < minutes)
		next++;
	return lengths[cycled(next, step > 0 && lengths[next] > minutes ? 0 : step, count)];
}

void options_menu_add_difficulty(struct menu *menu, int id, int difficulty)
{
	menu_add_setting(menu, id, "Difficulty", difficulty_names[difficulty])->help =
		"How quickly and how well the CPU thinks.";
}

void options_menu_add_weather(struct menu *menu, int id, int weather)
{
	menu_add_setting(menu, id, "Weather", weather_names[weather])->help = WEATHER_HELP;
}

static bool is_minutes(const struct setting *row)
{
	return row->offset == offsetof(struct settings, minutes);
}

static void add_row(struct menu *menu, const struct setting *row, const struct settings *settings)
{
	const int id = (int)(row - settings_table);
	char text[SETTING_TEXT_SIZE];

	setting_show(row, settings, text);
	if (is_minutes(row))
		options_menu_add_minutes(menu, id, settings->minutes);
	else
		menu_add_setting(menu, id, row->label, text)->help = row->help;
}

static void list_items(struct menu *menu, const struct settings *settings, bool during_match)
{
	const char *section = "";

	menu_clear(menu);
	menu_add_value(menu, ITEM_KEYS, "Keys", key_editor_layout(&settings->bindings[KEYS_ALONE]))->help =
		"Choose a layout, or the key for each control.";
	for (const struct setting *row = settings_table; row->key; row++) {
		if (!row->label || (during_match && strcmp(row->section, "match") == 0))
			continue;
		if (strcmp(section, row->section) != 0) {
			section = row->section;
			menu_add_heading(menu, section);
			menu->items[menu->count - 1].label[0] = (char)toupper((unsigned char)section[0]);
		}
		add_row(menu, row, settings);
	}
	menu_add_heading(menu, "Two on one keyboard");
	for (enum key_set set = KEYS_LEFT; set < KEY_SETS; set++)
		menu_add_value(menu, ITEM_KEYS + (int)set, key_editor_title(set),
		               key_editor_layout(&settings->bindings[set]))
			->help = "Player 1 sits on the left. No key belongs to both.";
}

void options_menu_add_sharing(struct menu *menu, int id, enum sharing sharing)
{
	static const char *const labels[SHARINGS] = {"one", "two, versus", "two, together"};

	menu_add_setting(menu, id, "Players", labels[sharing])->help =
		"Two can share the keyboard. Options has the keys of each.";
}

static void step(const struct setting *row, struct settings *settings, int way)
{
	enum { LONG_RANGE = 20, LONG_STEP = 5 };
	const int *number = (const int *)(const void *)((const char *)settings + row->offset);

	if (is_minutes(row)) {
		settings->minutes = options_menu_step_minutes(settings->minutes, way);
		return;
	}
	do
		setting_step(row, settings, way);
	while (row->kind == SETTING_NUMBER && row->high - row->low > LONG_RANGE && *number % LONG_STEP != 0);
}

void options_menu_apply(struct screen *screen, struct backdrop backdrop)
{
	const bool told = screen->notice.text[0] != '\0';

	if (!screen_apply_settings(screen) && !told)
		dialog_notice(backdrop, "Changed, but not saved", screen->notice.text);
}

void options_menu_run(struct screen *screen, bool during_match)
{
	struct menu menu = {.title = "Options", .width = LIST_WIDTH};

	for (;;) {
		list_items(&menu, &screen->settings, during_match);
		menu.note = screen->notice.text[0] ? "not being saved" : NULL;

		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK)
			return;
		if (choice.kind == CHOICE_KEY)
			continue;
		if (choice.id >= ITEM_KEYS)
			key_editor_run(screen->settings.bindings, (enum key_set)(choice.id - ITEM_KEYS));
		else
			step(&settings_table[choice.id], &screen->settings, choice.step);
		options_menu_apply(screen, menu_backdrop(&menu));
	}
}
