#include "store/ini/ini_form.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "model/fixture.h"
#include "util/words.h"

enum { TABLE_ROWS_MAX = 32 };
enum { PATH_BYTES_A_LINE = 300 }; /* so many fit a line even if each is escaped */

const struct form_field rules_fields[] = {
	{"minutes", FORM_AT(struct rules, minutes), FORM_INT, 1, FULL_MINUTES, NULL},
	{"offside", FORM_AT(struct rules, offside), .kind = FORM_FLAG},
	{"fouls", FORM_AT(struct rules, fouls), .kind = FORM_FLAG},
	{"neutral", FORM_AT(struct rules, neutral), .kind = FORM_FLAG},
	FORM_NAMED(rules, "weather", weather, weather_names),
	{0},
};

static void write_path(FILE *out, const char *key, const unsigned char *path)
{
	for (int i = 0; path[i]; i++) {
		const bool plain = path[i] < 0x80 && (isalnum(path[i]) || strchr("/._-", path[i]));

		if (i > 0 && i % PATH_BYTES_A_LINE == 0)
			fprintf(out, "\n%s = ", key);
		fprintf(out, plain ? "%c" : "%%%02X", path[i]);
	}
}

static void write_value(FILE *out, const struct form_field *field, const void *at)
{
	char formation[FORMATION_NAME_SIZE];

	switch (field->kind) {
	case FORM_FLAG:
		fputs(*(const bool *)at ? "yes" : "no", out);
		break;
	case FORM_INT:
		for (size_t i = 0; i < field->size / sizeof(int); i++)
			fprintf(out, i ? " %d" : "%d", ((const int *)at)[i]);
		break;
	case FORM_FLOAT:
		/* Nine digits bring every float back exactly. */
		for (size_t i = 0; i < field->size / sizeof(float); i++)
			fprintf(out, i ? " %.9g" : "%.9g", (double)((const float *)at)[i]);
		break;
	case FORM_CHOICE:
		fputs(field->names[*(const int *)at], out);
		break;
	case FORM_SEED:
		fprintf(out, "%" PRIu64, *(const uint64_t *)at);
		break;
	case FORM_FORMATION:
		formation_name(at, formation);
		fputs(formation, out);
		break;
	case FORM_PATH:
		write_path(out, field->key, at);
		break;
	}
}

void ini_form_write(FILE *out, const struct form_field *table, const void *base)
{
	for (const struct form_field *field = table; field->key; field++) {
		fprintf(out, "%s = ", field->key);
		write_value(out, field, (const char *)base + field->offset);
		fputc('\n', out);
	}
}

static bool take_numbers(const struct form_field *field, void *at, const char *value, struct error *error)
{
	const size_t count = field->size / (field->kind == FORM_INT ? sizeof(int) : sizeof(float));
	char text[INI_LINE_SIZE], *rest = NULL;
	size_t taken = 0;

	words_copy(text, sizeof text, value);

	const char *word = strtok_r(text, " ,", &rest);

	for (; word && taken < count; word = strtok_r(NULL, " ,", &rest), taken++)
		if (field->kind == FORM_INT
		            ? !words_int(word, field->key, field->low, field->high, (int *)at + taken, error)
		            : !words_float(word, field->key, (float)field->low, (float)field->high,
		                           (float *)at + taken, error))
			return false;
	return (taken == count && !word) ||
	       error_set(error, "%s takes %zu number%s", field->key, count, words_plural((int)count, "s"));
}

static void take_path(char *path, size_t size, const char *value)
{
	for (; *value && size > 1; size--) {
		const bool escaped = value[0] == '%' && isxdigit((unsigned char)value[1]) &&
		                     isxdigit((unsigned char)value[2]);

		*path++ = (char)(escaped ? strtol((char[]){value[1], value[2], '\0'}, NULL, 16) : value[0]);
		value += escaped ? 3 : 1;
	}
	*path = '\0';
}

static bool take_value(const struct form_field *field, void *at, const char *value, struct error *error)
{
	const char *fault;

	switch (field->kind) {
	case FORM_FLAG:
		return words_flag(value, field->key, at, error);
	case FORM_CHOICE:
		return words_choice(value, field->key, field->names, at, error);
	case FORM_SEED:
		return words_uint64(value, field->key, at, error);
	case FORM_FORMATION:
		fault = formation_parse(value, at);
		return !fault || error_set(error, "impossible formation: %s", fault);
	case FORM_PATH:
		take_path((char *)at + strlen(at), field->size - strlen(at), value);
		return true;
	default:
		return take_numbers(field, at, value, error);
	}
}

bool ini_form_take(const struct form_field *table, void *base, const struct ini_entry *entry,
                   struct error *error)
{
	const char *keys[TABLE_ROWS_MAX + 1] = {NULL};

	for (int row = 0; table[row].key && row < TABLE_ROWS_MAX; row++) {
		if (words_match(entry->key, table[row].key))
			return take_value(&table[row], (char *)base + table[row].offset, entry->value, error);
		keys[row] = table[row].key;
	}
	return words_unknown(error, "key", entry->key, keys);
}

const char *ini_form_section_tag(const char *section, const char *word)
{
	const size_t length = strlen(word);

	if (strncasecmp(section, word, length) != 0 || section[length] != ' ')
		return NULL;
	return section + length + strspn(section + length, " ");
}

bool ini_form_numbered(const struct ini_entry *entry, const char *word, int count, int *number,
                       struct error *error)
{
	const char *tag = ini_form_section_tag(entry->section, word);

	return tag && words_int(tag, "the section's number", 0, count - 1, number, error);
}
