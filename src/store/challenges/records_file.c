#include "store/challenges/records.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "store/challenges/daily.h"
#include "store/ini/ini_form.h"
#include "store/settings/settings.h"
#include "util/words.h"

enum { RECORDS_VERSION = 1 };

static const struct form_field daily_fields[] = {
	FORM_NUMBER(daily_record, "day", day, 0, LAST_DAY),
	FORM_NUMBER(daily_record, "tries", tries, 0, RECORD_MAX),
	FORM_NUMBER(daily_record, "stars", stars, 0, STARS),
	FORM_NUMBER(daily_record, "days", days, 0, RECORD_MAX),
	FORM_NUMBER(daily_record, "streak", streak, 0, RECORD_MAX),
	FORM_NUMBER(daily_record, "longest_streak", longest_streak, 0, RECORD_MAX),
	{0},
};

static const struct form_field results_fields[] = {
	FORM_NUMBER(results_record, "won", won, 0, RECORD_MAX),
	FORM_NUMBER(results_record, "drawn", drawn, 0, RECORD_MAX),
	FORM_NUMBER(results_record, "lost", lost, 0, RECORD_MAX),
	FORM_NUMBER(results_record, "scored", scored, 0, RECORD_MAX),
	FORM_NUMBER(results_record, "conceded", conceded, 0, RECORD_MAX),
	{0},
};

static const struct form_field goal_fields[] = {
	FORM_OTHER(goal_record, "scorer", scorer, FORM_PATH),
	FORM_OTHER(goal_record, "against", against, FORM_PATH),
	FORM_NUMBER(goal_record, "chance", chance, 0, 1000),
	FORM_NUMBER(goal_record, "metres", metres, 0, RECORD_MAX),
	FORM_NUMBER(goal_record, "day", day, 0, LAST_DAY),
	FORM_NUMBER(goal_record, "tick", tick, 0, RECORD_MAX),
	FORM_OTHER(goal_record, "replay", replay, FORM_SEED),
	{0},
};

static const struct form_field challenge_fields[] = {
	FORM_OTHER(challenge_record, "id", id, FORM_PATH),
	FORM_NUMBER(challenge_record, "stars", stars, 0, STARS),
	{0},
};

void records_write(FILE *out, const void *records)
{
	const struct records *kept = records;

	fprintf(out, "[records]\nversion = %d\n", RECORDS_VERSION);
	for (int i = 0; i < kept->challenge_count; i++) {
		fprintf(out, "\n[challenge %d]\n", i);
		ini_form_write(out, challenge_fields, &kept->challenges[i]);
	}
	for (int i = 0; i < kept->goal_count; i++) {
		fprintf(out, "\n[goal %d]\n", i);
		ini_form_write(out, goal_fields, &kept->goals[i]);
	}
	for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
		fprintf(out, "\n[results %s]\n", difficulty_names[difficulty]);
		ini_form_write(out, results_fields, &kept->results[difficulty]);
	}
	fputs("\n[daily]\n", out);
	ini_form_write(out, daily_fields, &kept->daily);
	fputs("\n[records]\nwhole = yes\n", out);
}

struct reader {
	struct records *records;
	bool versioned, whole;
};

static bool take_heading(struct reader *reader, const struct ini_entry *entry, struct error *error)
{
	static const char *const keys[] = {"version", "whole", NULL};
	int key = 0;

	if (!words_choice(entry->key, "key", keys, &key, error))
		return false;
	if (key == 1)
		return words_flag(entry->value, keys[key], &reader->whole, error);
	reader->versioned = ini_file_version(entry, RECORDS_VERSION, error);
	return reader->versioned;
}

static bool follows_on(int number, int *count, struct error *error)
{
	*count += number == *count;
	return number == *count - 1 || error_set(error, "this section should have the number %d", *count);
}

static bool take(void *context, const struct ini_entry *entry, struct error *error)
{
	struct reader *reader = context;
	struct records *records = reader->records;
	const char *difficulty = ini_form_section_tag(entry->section, "results");
	int number = 0;

	if (words_match(entry->section, "records"))
		return take_heading(reader, entry, error);
	if (!reader->versioned)
		return error_set(error, "not a file of records, which begins with [records] and its version");
	if (words_match(entry->section, "daily"))
		return ini_form_take(daily_fields, &records->daily, entry, error);
	if (difficulty)
		return words_choice(difficulty, "difficulty", difficulty_names, &number, error) &&
		       ini_form_take(results_fields, &records->results[number], entry, error);
	if (ini_form_section_tag(entry->section, "goal"))
		return ini_form_numbered(entry, "goal", BEST_GOALS, &number, error) &&
		       follows_on(number, &records->goal_count, error) &&
		       ini_form_take(goal_fields, &records->goals[number], entry, error);
	if (!ini_form_section_tag(entry->section, "challenge"))
		return error_set(error, "unknown section [%s]", entry->section);
	return ini_form_numbered(entry, "challenge", RECORDED_CHALLENGES_MAX, &number, error) &&
	       follows_on(number, &records->challenge_count, error) &&
	       ini_form_take(challenge_fields, &records->challenges[number], entry, error);
}

bool records_read_text(struct records *records, const char *text, size_t length, const char *name,
                       struct error *error)
{
	struct reader reader = {.records = records};

	memset(records, 0, sizeof *records);
	if (ini_file_read_text(text, length, name, take, &reader, error) &&
	    ((reader.versioned && reader.whole) ||
	     error_set(error, "its last line is missing: is the file cut off?") ||
	     error_locate(error, name, 0)))
		return true;
	memset(records, 0, sizeof *records);
	return false;
}

bool records_path(char path[PATH_SIZE], struct error *error)
{
	return paths_build(path, error, FOLDER_DATA, "records/records.ini");
}

bool records_load(struct records *records, struct error *error)
{
	char path[PATH_SIZE];

	memset(records, 0, sizeof *records);
	return records_path(path, error) && ((access(path, F_OK) != 0 && errno == ENOENT) ||
	                                     records_read_text(records, NULL, 0, path, error));
}
