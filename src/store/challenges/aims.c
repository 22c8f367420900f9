#include "store/challenges/aims.h"

#include <ctype.h>
#include <string.h>

#include "model/pitch.h"
#include "store/ini/ini_file.h"
#include "util/words.h"

enum { NUMBER_MAX = 100000 };

/* `one` is the whole of what follows the verb, and `many` follows a number. */
static const struct wording {
	const char *name, *verb, *one, *many;
} wordings[MEASURES] = {
	[MEASURE_GOALS] = {"goals", "score", "a goal", "goals"},
	[MEASURE_CONCEDED] = {"conceded", "concede", "one goal", "goals"},
	[MEASURE_LEAD] = {"lead", "win by", "a goal", "goals"},
	[MEASURE_SECONDS] = {"seconds", "take", "a second", "seconds"},
	[MEASURE_PASSES] = {"passes", "complete", "a pass", "passes"},
	[MEASURE_SHOTS] = {"shots", "take", "one shot", "shots"},
	[MEASURE_SHOTS_AGAINST] = {"shots-against", "allow", "one shot", "shots"},
	[MEASURE_HEADERS] = {"headers", "head", "a goal", "goals"},
	[MEASURE_LONG_GOALS] = {"long-goals", "score", "a goal from outside the box",
                                "goals from outside the box"},
	[MEASURE_TAKE_ONS] = {"take-ons", "beat", "a defender", "defenders"},
	[MEASURE_REGAINS] = {"regains", "win the ball", "once", "times"},
	[MEASURE_TACKLES] = {"tackles", "win", "a tackle", "tackles"},
	[MEASURE_FOULS] = {"fouls", "commit", "one foul", "fouls"},
};

const char *measure_name(enum measure measure)
{
	return wordings[measure].name;
}

static bool parse_term(struct term *term, const char *text, struct error *error)
{
	const char *names[MEASURES + 1] = {NULL};
	const char *sign = text + strcspn(text, "<>=");
	char name[INI_LINE_SIZE];
	int measure = 0, length = (int)(sign - text);

	for (int i = 0; i < MEASURES; i++)
		names[i] = wordings[i].name;
	if (strncmp(sign, ">=", 2) != 0 && strncmp(sign, "<=", 2) != 0)
		return error_set(error,
		                 "a star needs a measure, >= or <=, and a number, such as: goals >= 2");
	while (length > 0 && text[length - 1] == ' ')
		length--;
	snprintf(name, sizeof name, "%.*s", length, text);
	if (!words_choice(name, "measure", names, &measure, error))
		return false;
	*term = (struct term){(enum measure)measure, .at_most = *sign == '<'};
	return words_int(sign + 2 + strspn(sign + 2, " "), names[measure],
	                 measure == MEASURE_LEAD ? -NUMBER_MAX : 0, NUMBER_MAX, &term->number, error);
}

bool aim_parse(struct aim *aim, const char *text, struct error *error)
{
	char copy[INI_LINE_SIZE], *rest = NULL;

	*aim = (struct aim){0};
	words_copy(copy, sizeof copy, text);
	for (char *part = strtok_r(copy, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
		for (size_t length = strlen(part); length > 0 && part[length - 1] == ' ';)
			part[--length] = '\0';
		if (aim->count == TERMS_MAX)
			return error_set(error, "a star has at most %d conditions", TERMS_MAX);
		if (!parse_term(&aim->terms[aim->count++], part + strspn(part, " "), error))
			return false;
	}
	return aim->count > 0 || error_set(error, "a star needs a condition, such as: goals >= 2");
}

static void describe_lead(const struct term *term, char *text, size_t size)
{
	const int number = term->number;

	if (term->at_most)
		snprintf(text, size, "end with a lead of at most %d", number);
	else if (number < 0 || number > 1)
		snprintf(text, size, number < 0 ? "lose by at most %d" : "win by %d goals",
		         number < 0 ? -number : number);
	else
		snprintf(text, size, "%s", number == 1 ? "win" : "draw or win");
}

static void describe_term(const struct term *term, char *text, size_t size)
{
	const struct wording *wording = &wordings[term->measure];
	const char *verb = term->measure == MEASURE_SECONDS && !term->at_most ? "last" : wording->verb;
	const char *limit = term->at_most ? " at most" : "";

	if (term->measure == MEASURE_LEAD)
		describe_lead(term, text, size);
	else if (term->at_most && term->number == 0)
		snprintf(text, size, "%s no %s", verb, wording->many);
	else if (term->number == 1)
		snprintf(text, size, "%s%s %s", verb, limit, wording->one);
	else
		snprintf(text, size, "%s%s %d %s", verb, limit, term->number, wording->many);
}

void aim_describe(const struct aim *aim, char text[AIM_TEXT_SIZE])
{
	text[0] = '\0';
	for (int i = 0; i < aim->count; i++) {
		const size_t length = strlen(text);
		char term[AIM_TEXT_SIZE / TERMS_MAX - sizeof " and "];

		describe_term(&aim->terms[i], term, sizeof term);
		snprintf(text + length, AIM_TEXT_SIZE - length, "%s%s",
		         i == 0               ? ""
		         : i + 1 < aim->count ? ", "
		                              : " and ",
		         term);
	}
	text[0] = (char)toupper((unsigned char)text[0]);
}

int tally_total(const struct tally *tally, enum measure measure)
{
	int total = 0;

	for (int round = 0; round < tally->rounds; round++)
		total += tally->of[round][measure];
	return total;
}

static bool aim_is_met(const struct aim *aim, const struct tally *tally)
{
	for (const struct term *term = aim->terms; term < aim->terms + aim->count; term++) {
		const int total = tally_total(tally, term->measure);

		if (term->at_most ? total > term->number : total < term->number)
			return false;
	}
	return aim->count > 0;
}

int aims_stars(const struct aim aims[STARS], const struct tally *tally)
{
	int stars = 0;

	while (stars < STARS && aim_is_met(&aims[stars], tally))
		stars++;
	return stars;
}

static int scored(const struct situation *situation, int side)
{
	return situation->sheets[side].goals + situation->sheets[side].shoot_out_goals;
}

static void count_goals(int measures[MEASURES], int side, const struct stats *stats)
{
	for (const struct action *shot = stats->incidents; shot < stats->incidents + stats->incident_count;
	     shot++)
		if (shot->side == side && shot->outcome == OUTCOME_GOAL) {
			measures[MEASURE_HEADERS] += shot->part == PART_HEAD;
			measures[MEASURE_LONG_GOALS] += !pitch_in_box(shot->at, 1);
		}
}

void tally_add_round(struct tally *tally, int side, const struct situation *start,
                     const struct situation *end, const struct stats *stats)
{
	const int other = other_side(side);
	const int *ours = stats->sides[side].counts, *theirs = stats->sides[other].counts;
	int *measures = tally->of[tally->rounds++];

	measures[MEASURE_GOALS] = scored(end, side) - scored(start, side);
	measures[MEASURE_CONCEDED] = scored(end, other) - scored(start, other);
	measures[MEASURE_LEAD] = scored(end, side) - scored(end, other);
	measures[MEASURE_SECONDS] = (end->instant.tick - start->instant.tick + TICK_RATE / 2) / TICK_RATE;
	measures[MEASURE_PASSES] = ours[COUNT_PASSES_COMPLETED];
	measures[MEASURE_SHOTS] = ours[COUNT_SHOTS];
	measures[MEASURE_SHOTS_AGAINST] = theirs[COUNT_SHOTS];
	measures[MEASURE_TAKE_ONS] = ours[COUNT_TAKE_ONS_WON];
	/* A shot that is saved or goes wide is a turnover too, but nobody won the ball. */
	measures[MEASURE_REGAINS] =
		end->ending == ENDING_TURNOVER && end->limits.attackers == other && theirs[COUNT_SHOTS] == 0;
	measures[MEASURE_TACKLES] = ours[COUNT_TACKLES_WON];
	measures[MEASURE_FOULS] = ours[COUNT_FOULS];
	count_goals(measures, side, stats);
}

void tally_void_round(struct tally *tally)
{
	int *measures = tally->of[tally->rounds - 1];

	measures[MEASURE_LEAD] -= measures[MEASURE_GOALS];
	for (int measure = 0; measure < MEASURES; measure++)
		if (measure != MEASURE_LEAD && measure != MEASURE_CONCEDED && measure != MEASURE_SECONDS &&
		    measure != MEASURE_SHOTS_AGAINST && measure != MEASURE_FOULS)
			measures[measure] = 0;
}
