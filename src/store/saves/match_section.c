#include "store/saves/match_section.h"

#include <string.h>

#include "model/names.h"
#include "model/squad.h"
#include "util/words.h"

enum { GOALS_MAX = 9999 };

/* The first keys are in the order of the sides, and then of the mentions. */
enum key {
	KEY_HOME,
	KEY_AWAY,
	KEY_MENTION,
	KEY_HOME_PLAYERS = KEY_MENTION + MENTION_KINDS,
	KEY_AWAY_PLAYERS,
	KEY_EXTRA_TIME,
	KEY_PENALTIES,
	KEY_FORFEIT,
	KEY_UNLISTED_GOALS
};
static const char *const keys[] = {"home",           "away",       "goal",      "own_goal",
                                   "yellow",         "red",        "injury",    "home_players",
                                   "away_players",   "extra_time", "penalties", "forfeit",
                                   "unlisted_goals", NULL};

static int goals_listed(const struct mention *mentions, int count, int side)
{
	int goals = 0;

	for (const struct mention *mention = mentions; mention < mentions + count; mention++)
		goals += mention->kind == (mention->side == side ? MENTION_GOAL : MENTION_OWN_GOAL);
	return goals;
}

static void write_mention(FILE *out, const struct mention *mention, const struct team *team)
{
	fprintf(out, "%s = %s, ", keys[KEY_MENTION + mention->kind], side_names[mention->side]);
	if (mention->player == MENTION_RESERVE)
		fputs("reserve", out);
	else
		fprintf(out, "%d", team->players[mention->player].number);
	fprintf(out, ", %d", mention->minute);
	if (mention->kind == MENTION_INJURY)
		fprintf(out, ", %d", mention->matches_out);
	fputc('\n', out);
}

static void write_appearances(FILE *out, const struct appearances *appearances, const struct team *team,
                              int side)
{
	for (int i = 0; i < appearances->count; i++) {
		const struct appearance *one = &appearances->of[i];

		if (i == 0)
			fprintf(out, "%s = ", keys[KEY_HOME_PLAYERS + side]);
		fprintf(out, "%d %d", team->players[one->player].number, one->mark);
		if (one->assists)
			fprintf(out, " %d", one->assists);
		fputs(i + 1 < appearances->count ? ", " : "\n", out);
	}
}

/* How the score came about, where the goals that are listed do not say. */
static void write_outcome(FILE *out, const struct record *record, const struct mention *mentions)
{
	const struct score *score = &record->score;
	const int home = score->goals[HOME] - goals_listed(mentions, record->mention_count, HOME);
	const int away = score->goals[AWAY] - goals_listed(mentions, record->mention_count, AWAY);

	if (score->extra_time)
		fputs("extra_time = yes\n", out);
	if (score->penalties[HOME] || score->penalties[AWAY])
		fprintf(out, "penalties = %d, %d\n", score->penalties[HOME], score->penalties[AWAY]);
	if (score->forfeited[HOME] || score->forfeited[AWAY])
		fprintf(out, "forfeit = %s\n", side_names[score->forfeited[AWAY]]);
	else if (home || away)
		fprintf(out, "unlisted_goals = %d, %d\n", home, away);
}

void match_section_write(FILE *out, const struct competition *competition, int match)
{
	const struct record *record = &competition->records[match];
	const struct mention *mentions = &competition->mentions[record->first_mention];
	const struct team *teams[SIDES];

	fprintf(out, "\n[match %d]\n", match + 1);
	for (int side = HOME; side < SIDES; side++) {
		teams[side] =
			&competition->entrants[competition_pairing(competition, match).teams[side]].team;
		fprintf(out, "%s = ", side_names[side]);
		ini_file_put_text(out, teams[side]->id);
		fprintf(out, ", %d\n", record->score.goals[side]);
	}
	write_outcome(out, record, mentions);
	for (int i = 0; i < record->mention_count; i++)
		write_mention(out, &mentions[i], teams[mentions[i].side]);
	for (int side = HOME; side < SIDES; side++)
		write_appearances(out, &record->appearances[side], teams[side], side);
}

bool entry_has_fields(const struct ini_entry *entry, int count, const char *form, struct error *error)
{
	return entry->field_count == count || error_set(error, "expected \"%s = %s\"", entry->key, form);
}

bool entry_team(const struct competition *competition, const char *id, int *team, struct error *error)
{
	*team = competition_find(competition, id);
	return *team != NOBODY || error_set(error, "no team in this file has the id \"%s\"", id);
}

bool entry_shirt(const struct competition *competition, int team, const char *text, int *player,
                 struct error *error)
{
	const struct team *squad = &competition->entrants[team].team;
	int number = 0;

	if (!words_int(text, "a shirt number", 0, UINT8_MAX, &number, error))
		return false;
	*player = squad_find_number(squad, number);
	return *player != NOBODY || error_set(error, "%s has no number %d", squad->name, number);
}

static int team_on(const struct match_section *section, int side)
{
	return competition_pairing(section->competition, section->number).teams[side];
}

bool match_section_begin(struct match_section *section, struct competition *competition, int match, int line,
                         struct error *error)
{
	const int first_leg = competition->plan.matches[match].first_leg;

	*section = (struct match_section){.competition = competition, .number = match, .line = line};
	if (competition->records[match].played)
		return error_set(error, "match %d is here twice", match + 1);
	if (first_leg != NOBODY && !competition->records[first_leg].played)
		return error_set(error, "match %d comes before its first leg", match + 1);
	return (team_on(section, HOME) != NOBODY && team_on(section, AWAY) != NOBODY) ||
	       error_set(error, "match %d comes before the matches that decide who plays it", match + 1);
}

static bool take_goals(struct match_section *section, int side, const struct ini_entry *entry,
                       struct error *error)
{
	const int due = team_on(section, side);
	int team = 0;

	if (!entry_has_fields(entry, 2, "team, goals", error) ||
	    !entry_team(section->competition, entry->fields[0], &team, error))
		return false;
	if (team != due)
		return error_set(error, "by the draw, the %s team of match %d is %s", side_names[side],
		                 section->number + 1, section->competition->entrants[due].team.id);
	if (section->score_lines[side])
		return error_set(error, "match %d has two \"%s\" lines", section->number + 1,
		                 side_names[side]);
	section->score_lines[side] = entry->line;
	return words_int(entry->fields[1], "goals", 0, GOALS_MAX, &section->result.score.goals[side], error);
}

static bool take_mention(struct match_section *section, int kind, const struct ini_entry *entry,
                         struct error *error)
{
	const bool injury = kind == MENTION_INJURY;
	const char *form = injury ? "side, shirt, minute, matches out" : "side, shirt, minute";
	int side = 0, player = MENTION_RESERVE, minute = 0, matches_out = 0;

	if (section->result.mention_count == INCIDENTS_MAX)
		return error_set(error, "a match has room for %d goals, cards and injuries", INCIDENTS_MAX);
	if (!entry_has_fields(entry, 3 + injury, form, error) ||
	    !words_choice(entry->fields[0], "side", side_names, &side, error) ||
	    (!words_match(entry->fields[1], "reserve") &&
	     !entry_shirt(section->competition, team_on(section, side), entry->fields[1], &player, error)) ||
	    !words_int(entry->fields[2], "the minute", 1, LAST_MINUTE, &minute, error) ||
	    (injury &&
	     !words_int(entry->fields[3], "matches out", 0, INJURY_MATCHES_MAX, &matches_out, error)))
		return false;
	section->result.mentions[section->result.mention_count++] = (struct mention){
		(uint8_t)kind, (uint8_t)side, (uint8_t)player, (uint8_t)minute, (uint8_t)matches_out};
	return true;
}

static bool take_appearance(struct match_section *section, int side, const char *field, struct error *error)
{
	struct appearances *appearances = &section->result.appearances[side];
	char text[INI_LINE_SIZE], *rest = NULL;
	int player = 0, mark = 0, assists = 0;

	words_copy(text, sizeof text, field);

	const char *shirt = strtok_r(text, " ", &rest), *second = strtok_r(NULL, " ", &rest);
	const char *third = strtok_r(NULL, "", &rest);

	if (!second)
		return error_set(error, "expected \"shirt mark[ assists]\", not \"%s\"", field);
	if (appearances->count == APPEARANCES_MAX)
		return error_set(error, "at most %d can play for a side", APPEARANCES_MAX);
	if (!entry_shirt(section->competition, team_on(section, side), shirt, &player, error) ||
	    !words_int(second, "a mark", 0, MARK_MAX, &mark, error) ||
	    (third && !words_int(third, "assists", 0, UINT8_MAX, &assists, error)))
		return false;
	for (int i = 0; i < appearances->count; i++)
		if (appearances->of[i].player == player)
			return error_set(error, "number %s is here twice", shirt);
	appearances->of[appearances->count++] =
		(struct appearance){(uint8_t)player, (uint8_t)mark, (uint8_t)assists};
	return true;
}

static bool take_pair(const struct ini_entry *entry, int least, int pair[SIDES], struct error *error)
{
	return entry_has_fields(entry, SIDES, "home, away", error) &&
	       words_int(entry->fields[HOME], entry->key, least, GOALS_MAX, &pair[HOME], error) &&
	       words_int(entry->fields[AWAY], entry->key, least, GOALS_MAX, &pair[AWAY], error);
}

bool match_section_take(struct match_section *section, const struct ini_entry *entry, struct error *error)
{
	struct score *score = &section->result.score;
	int key = 0, side = 0;

	if (!words_choice(entry->key, "key", keys, &key, error))
		return false;
	switch (key) {
	case KEY_HOME:
	case KEY_AWAY:
		return take_goals(section, key, entry, error);
	case KEY_HOME_PLAYERS:
	case KEY_AWAY_PLAYERS:
		for (int i = 0; i < entry->field_count && i < INI_FIELDS_MAX; i++)
			if (!take_appearance(section, key - KEY_HOME_PLAYERS, entry->fields[i], error))
				return false;
		return true;
	case KEY_EXTRA_TIME:
		return words_flag(entry->value, "extra_time", &score->extra_time, error);
	case KEY_PENALTIES:
		return take_pair(entry, 0, score->penalties, error);
	case KEY_UNLISTED_GOALS:
		return take_pair(entry, -GOALS_MAX, section->unlisted_goals, error);
	case KEY_FORFEIT:
		if (!words_choice(entry->value, "side", side_names, &side, error))
			return false;
		score->forfeited[side] = true;
		score->forfeited[other_side(side)] = false;
		return true;
	default:
		return take_mention(section, key - KEY_MENTION, entry, error);
	}
}

/* Version 1 did not say who forfeited, nor that a rout had more goals than there is room to list. */
static void explain_version_1(struct match_section *section)
{
	enum { CROWDED = INCIDENTS_MAX - 10 }; /* substitutions took the rest */
	struct result *result = &section->result;

	for (int side = HOME; side < SIDES; side++) {
		const int *goals = result->score.goals, other = other_side(side);
		const int listed = goals_listed(result->mentions, result->mention_count, side);
		const int conceded = goals_listed(result->mentions, result->mention_count, other);
		int lost = 0;

		for (int i = 0; i < result->mention_count; i++)
			lost += result->mentions[i].side == side &&
			        (result->mentions[i].kind == MENTION_RED ||
			         result->mentions[i].kind == MENTION_INJURY);
		result->score.forfeited[side] = SLOTS - lost < FEWEST_PLAYERS && goals[side] == 0 &&
		                                goals[other] == FORFEIT_GOALS &&
		                                conceded - listed < FORFEIT_GOALS;
		if (result->mention_count >= CROWDED)
			section->unlisted_goals[side] = goals[side] - listed;
	}
}

static bool check_goals(struct match_section *section, int side, struct error *error)
{
	const struct result *result = &section->result;
	const int *goals = result->score.goals;
	const int listed =
		goals_listed(result->mentions, result->mention_count, side) + section->unlisted_goals[side];

	if (result->score.forfeited[other_side(side)] ||
	    (result->score.forfeited[side] ? goals[other_side(side)] - goals[side] >= FORFEIT_GOALS
	                                   : goals[side] == listed))
		return true;
	section->line = section->score_lines[side];
	if (result->score.forfeited[side])
		return error_set(error, "a side that forfeits loses by at least %d goals", FORFEIT_GOALS);
	return error_set(error, "the %s side's score is %d, but match %d lists %d goal%s for it",
	                 side_names[side], goals[side], section->number + 1, listed,
	                 words_plural(listed, "s"));
}

bool match_section_finish(struct match_section *section, int version, struct error *error)
{
	struct competition *competition = section->competition;
	const struct score *score = &section->result.score;
	const struct score aggregate = competition_aggregate(competition, section->number, *score);
	const bool shoots_out = planned_needs_winner(&competition->plan.matches[section->number]) &&
	                        aggregate.goals[HOME] == aggregate.goals[AWAY];

	if (!section->score_lines[HOME] || !section->score_lines[AWAY])
		return error_set(error, "a match needs a \"home\" and an \"away\" line");
	if (version == 1)
		explain_version_1(section);
	if (!check_goals(section, HOME, error) || !check_goals(section, AWAY, error))
		return false;
	if ((score->penalties[HOME] || score->penalties[AWAY]) && !shoots_out)
		return error_set(error, "only a cup tie that is level goes to penalties");
	if (!competition_accepts(competition, section->number, *score))
		return error_set(error, "a cup tie needs a winner");
	competition_record(competition, section->number, &section->result);
	return true;
}
