#include "store/teams/kit_text.h"

#include <stdlib.h>
#include <string.h>

#include "model/kit.h"
#include "store/ini/ini_value.h"
#include "util/words.h"

/* Each is one of a terminal's 256, so that what is chosen is what is seen. */
const struct named_colour named_colours[] = {
	{"white", {255, 255, 255}},    {"cream", {255, 255, 175}}, {"silver", {188, 188, 188}},
	{"grey", {128, 128, 128}},     {"black", {0, 0, 0}},       {"brown", {135, 95, 0}},
	{"maroon", {95, 0, 0}},        {"claret", {135, 0, 95}},   {"red", {215, 0, 0}},
	{"orange", {255, 135, 0}},     {"amber", {255, 175, 0}},   {"gold", {255, 215, 0}},
	{"yellow", {255, 255, 0}},     {"lime", {175, 255, 0}},    {"green", {0, 215, 95}},
	{"dark green", {0, 95, 0}},    {"teal", {0, 175, 175}},    {"cyan", {0, 255, 255}},
	{"sky blue", {135, 215, 255}}, {"blue", {0, 95, 255}},     {"royal blue", {0, 0, 215}},
	{"navy", {0, 0, 95}},          {"purple", {95, 0, 175}},   {"lilac", {215, 175, 255}},
	{"magenta", {215, 0, 175}},    {"pink", {255, 135, 175}},  {NULL, {0, 0, 0}},
};
enum { NAMED_COLOURS = sizeof named_colours / sizeof *named_colours - 1 };

static const char *usual_name(const char *name)
{
	static const char *const others[][2] = {
		{"gray", "grey"},       {"light blue", "sky blue"}, {"sky", "sky blue"},
		{"dark blue", "navy"},  {"navy blue", "navy"},      {"dark red", "maroon"},
		{"burgundy", "claret"}, {"violet", "purple"},       {"light green", "lime"},
		{"turquoise", "teal"},
	};

	for (size_t i = 0; i < sizeof others / sizeof *others; i++)
		if (words_match(name, others[i][0]))
			return others[i][1];
	return name;
}

static bool read_colour(struct colour *colour, const char *text, struct error *error)
{
	const char *digits = text + (text[0] == '#');
	const char *names[NAMED_COLOURS + 2] = {[NAMED_COLOURS] = "#rrggbb"};

	if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6) {
		const unsigned long bits = strtoul(digits, NULL, 16);

		*colour = (struct colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
		return true;
	}
	for (int i = 0; i < NAMED_COLOURS; i++) {
		names[i] = named_colours[i].name;
		if (words_match(usual_name(text), names[i])) {
			*colour = named_colours[i].colour;
			return true;
		}
	}
	return words_unknown(error, "colour", text, names);
}

const char *colour_text(struct colour colour, char text[COLOUR_TEXT_SIZE])
{
	snprintf(text, COLOUR_TEXT_SIZE, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
	for (const struct named_colour *named = named_colours; named->name != NULL; named++)
		if (memcmp(&named->colour, &colour, sizeof colour) == 0)
			snprintf(text, COLOUR_TEXT_SIZE, "%s", named->name);
	return text;
}

bool kit_text_read(struct kit *kit, const struct ini_entry *entry, struct error *error)
{
	if (entry->field_count < 1 || entry->field_count > 2 || strpbrk(entry->value, "/&") != NULL ||
	    strstr(entry->value, " and ") != NULL)
		return error_set(error,
		                 "a kit is the shirt's colour, then the numbers', as in \"red, white\"");
	if (!read_colour(&kit->shirt, entry->fields[0], error))
		return false;
	if (entry->field_count == 2)
		return read_colour(&kit->number, entry->fields[1], error);
	kit->number = colour_legible_on(kit->shirt);

	/* "red ; white" has two colours, and "red ; as ever" a comment. */
	struct ini_wider wider;
	struct error no_colour;

	if (ini_value_widen(&wider, entry, 1) && wider.entry.field_count == 2)
		read_colour(&kit->number, wider.entry.fields[1], &no_colour);
	return true;
}

void kit_text_write(FILE *out, const struct kit *kit)
{
	char shirt[COLOUR_TEXT_SIZE], number[COLOUR_TEXT_SIZE];

	fprintf(out, "%s, %s", colour_text(kit->shirt, shirt), colour_text(kit->number, number));
}
