#include "model/key.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

static const struct {
	int key;
	const char *name;
} names[] = {
	{KEYCODE_NONE, "none"},
	{KEYCODE_TAB, "tab"},
	{KEYCODE_ENTER, "enter"},
	{KEYCODE_ESCAPE, "esc"},
	{KEYCODE_BACKSPACE, "backspace"},
	{KEYCODE_UP, "up"},
	{KEYCODE_DOWN, "down"},
	{KEYCODE_LEFT, "left"},
	{KEYCODE_RIGHT, "right"},
	{KEYCODE_HOME, "home"},
	{KEYCODE_END, "end"},
	{KEYCODE_PAGE_UP, "page-up"},
	{KEYCODE_PAGE_DOWN, "page-down"},
	{KEYCODE_CENTRE, "centre"},
	{KEYCODE_INSERT, "insert"},
	{KEYCODE_DELETE, "delete"},
	{KEYCODE_BACK_TAB, "back-tab"},
	{' ', "space"},
	/* These mean something else in an INI value. */
	{';', "semicolon"},
	{'#', "hash"},
	{',', "comma"},
	{'"', "quote"},
	{'\'', "apostrophe"},
};

enum { NAMES = sizeof names / sizeof *names, LAST_C1_CONTROL = 0x9f };

bool key_is_text(int key)
{
	return key >= ' ' && key < KEYCODE_UP && (key < KEYCODE_BACKSPACE || key > LAST_C1_CONTROL);
}

/* The usual layout of each alphabet, over the Latin keys in the same places. */
static const struct {
	const wchar_t *own;
	const char *latin;
} layouts[] = {
	{L"йцукенгшщзхъфывапролджэячсмитьбюёіїєў", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o"},
	{L"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
	/* Hebrew and Arabic go by number, since an editor would turn them round. */
	{L"\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db"
         L"\u05e2\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6",
         "ertyuiopasdfghjklzxcvbnm"},
	{L"\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u0634\u0633\u064a"
         L"\u0628\u0644\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631\u0649\u0629",
         "qwertyuiopasdfghjklzxcvnm"},
};

int key_plain(int key)
{
	if (!key_is_text(key))
		return key;

	const wchar_t small = (wchar_t)towlower((wint_t)key);
	for (size_t i = 0; small > LAST_C1_CONTROL && i < sizeof layouts / sizeof *layouts; i++) {
		const wchar_t *found = wcschr(layouts[i].own, small);

		if (found)
			return layouts[i].latin[found - layouts[i].own];
	}
	return (int)small;
}

const char *key_name(int key, char name[KEY_NAME_SIZE])
{
	for (int i = 0; i < NAMES; i++) {
		if (names[i].key == key) {
			snprintf(name, KEY_NAME_SIZE, "%s", names[i].name);
			return name;
		}
	}
	if (key >= KEYCODE_F1 && key <= KEYCODE_F12)
		snprintf(name, KEY_NAME_SIZE, "f%d", key - KEYCODE_F1 + 1);
	else if (key > ' ' && key < KEYCODE_BACKSPACE)
		snprintf(name, KEY_NAME_SIZE, "%c", key);
	else
		snprintf(name, KEY_NAME_SIZE, "U+%04X", (unsigned)key);
	return name;
}

/* -1 unless all of `digits` is a number from 1 to `most`. */
static int whole_number(const char *digits, int base, int most)
{
	char *end;
	const long number = strtol(digits, &end, base);

	return *end == '\0' && number >= 1 && number <= most ? (int)number : -1;
}

int key_named(const char *name)
{
	for (int i = 0; i < NAMES; i++)
		if (strcasecmp(names[i].name, name) == 0)
			return names[i].key;
	if (strlen(name) == 1 && name[0] > ' ' && name[0] < KEYCODE_BACKSPACE)
		return name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0];
	if (strncasecmp(name, "U+", 2) == 0)
		return whole_number(name + 2, 16, KEYCODE_UP - 1);
	if (strncasecmp(name, "f", 1) == 0) {
		const int number = whole_number(name + 1, 10, KEYCODE_F12 - KEYCODE_F1 + 1);
		return number < 0 ? -1 : KEYCODE_F1 + number - 1;
	}
	return -1;
}
