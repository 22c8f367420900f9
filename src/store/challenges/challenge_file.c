#include "store/challenges/challenge.h"

#include <string.h>

#include "model/names.h"
#include "store/paths.h"
#include "store/scenarios/scenario_file.h"
#include "store/settings/settings.h"
#include "util/words.h"

enum { ORDER_MAX = 9999, USUAL_ROUNDS = 3 };

enum key {
	KEY_STAR,
	KEY_SIDE,
	KEY_ROUNDS,
	KEY_DIFFICULTY,
	KEY_TIP,
	KEY_CHAPTER,
	KEY_ORDER,
	KEY_DAILY,
	KEY_MOVE,
	KEYS
};
static const char *const keys[KEYS + 1] = {"star",    "side",  "rounds", "difficulty", "tip",
                                           "chapter", "order", "daily",  "move"};

struct reader {
	struct challenge *challenge;
	int lines[KEYS];
};

int challenge_most_stars(const struct challenge *challenge)
{
	int stars = 0;

	while (stars < STARS && challenge->aims[stars].count > 0)
		stars++;
	return stars;
}

/* What is between the braces that `text` begins with. */
static const char *braced(const char *text, char name[ABOUT_SIZE])
{
	const char *end = text[0] == '{' ? strchr(text, '}') : NULL;

	if (end)
		snprintf(name, ABOUT_SIZE, "%.*s", (int)(end - text - 1), text + 1);
	return end ? end + 1 : NULL;
}

const char *challenge_control_at(const char *text, enum control *control)
{
	char name[ABOUT_SIZE];
	const char *rest = braced(text, name);
	const int index = rest ? words_index(name, control_names) : -1;

	if (rest && words_match(name, "run"))
		*control = CONTROL_NONE;
	else if (index >= 0)
		*control = (enum control)index;
	else
		return NULL;
	return rest;
}

static bool take_tip(struct challenge *challenge, const char *value, struct error *error)
{
	char name[ABOUT_SIZE];
	enum control control;

	if (strlen(value) >= sizeof challenge->tip)
		return error_set(error, "the tip is too long; the limit is %zu bytes",
		                 sizeof challenge->tip - 1);
	for (const char *at = value; *at; at++)
		if (braced(at, name) && !challenge_control_at(at, &control))
			return words_unknown(error, "control", name, control_names);
	words_copy(challenge->tip, sizeof challenge->tip, value);
	return true;
}

static bool take_key(struct challenge *challenge, enum key key, const char *value, struct error *error)
{
	const int stars = challenge_most_stars(challenge);
	int difficulty = DIFFICULTY_NORMAL, lesson = LESSON_NONE;

	switch (key) {
	case KEY_STAR:
		return stars < STARS ? aim_parse(&challenge->aims[stars], value, error)
		                     : error_set(error, "a challenge has at most %d stars", STARS);
	case KEY_SIDE:
		return words_choice(value, "side", side_names, &challenge->side, error);
	case KEY_ROUNDS:
		return words_int(value, "rounds", 1, CHALLENGE_ROUNDS_MAX, &challenge->rounds, error);
	case KEY_DIFFICULTY:
		if (!words_choice(value, "difficulty", difficulty_names, &difficulty, error))
			return false;
		challenge->difficulty = (enum difficulty)difficulty;
		return true;
	case KEY_MOVE:
		if (!words_choice(value, "move", lesson_names, &lesson, error))
			return false;
		challenge->lesson = (enum lesson)lesson;
		return true;
	case KEY_TIP:
		return take_tip(challenge, value, error);
	case KEY_CHAPTER:
		words_copy(challenge->chapter, sizeof challenge->chapter, value);
		return true;
	case KEY_ORDER:
		return words_int(value, "order", 0, ORDER_MAX, &challenge->order, error);
	default:
		return words_flag(value, "daily", &challenge->in_daily, error);
	}
}

static bool take(void *context, const struct ini_entry *entry, struct error *error)
{
	struct reader *reader = context;
	int key = 0;

	return words_choice(entry->key, "key", keys, &key, error) &&
	       (key == KEY_STAR || ini_file_once(entry, &reader->lines[key], error)) &&
	       take_key(reader->challenge, (enum key)key, entry->value, error);
}

/* A short piece of play asks for goals, or to stop them; a match asks for a result. */
static void fill_in(struct challenge *challenge)
{
	const struct scenario *scenario = &challenge->scenario;
	const bool is_short = scenario->ends != 0 || scenario->seconds > 0;

	if (challenge->rounds == 0)
		challenge->rounds = is_short && challenge_most_stars(challenge) == 0 ? USUAL_ROUNDS : 1;
	if (challenge_most_stars(challenge) > 0)
		return;
	for (int star = 0; star < STARS; star++) {
		const int share = (challenge->rounds * (star + 1) + STARS - 1) / STARS;
		struct term term = {MEASURE_LEAD, .number = star + (scenario->period == SHOOT_OUT)};

		if (is_short && scenario->side == other_side(challenge->side))
			term = (struct term){MEASURE_CONCEDED, true, challenge->rounds - share};
		else if (is_short)
			term = (struct term){MEASURE_GOALS, false, share};
		challenge->aims[star] = (struct aim){1, {term}};
	}
}

bool challenge_read_text(struct challenge *challenge, const char *text, size_t length, const char *name,
                         struct error *error)
{
	struct reader reader = {.challenge = challenge};
	const struct scenario_extra extra = {"challenge", take, &reader};

	*challenge = (struct challenge){.difficulty = DIFFICULTY_NORMAL, .chapter = "Your own"};
	paths_stem(challenge->id, sizeof challenge->id, name);
	if (!scenario_read_text(&challenge->scenario, text, length, name, &extra, error))
		return false;
	if (challenge->scenario.casts[challenge->side].players == 0)
		return error_set(error, "the side that you play has no players") ||
		       error_locate(error, name, reader.lines[KEY_SIDE]);
	fill_in(challenge);
	return true;
}
