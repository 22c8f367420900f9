#include "store/exports/export.h"

#include <inttypes.h>

#include "model/names.h"
#include "model/squad.h"
#include "store/exports/quote.h"

/* A side's fields. In CSV the later ones follow both sides' earlier ones, whose columns scripts count on. */
enum {
	FIELD_TEAM,
	FIELD_NAME,
	FIRST_COUNT,
	FIELD_POSSESSION = FIRST_COUNT + COUNT_TAKE_ONS,
	FIELD_FORFEITED,
	FIELD_AWARDED,
	FIRST_LATER_COUNT,
	FIELDS = FIRST_LATER_COUNT + COUNTS - COUNT_TAKE_ONS,
	EARLIER_FIELDS = FIELD_AWARDED
};

static int count_in(int field)
{
	return field < FIRST_LATER_COUNT ? field - FIRST_COUNT : field - FIRST_LATER_COUNT + COUNT_TAKE_ONS;
}

static const char *count_name(int count)
{
	return count == COUNT_EXPECTED_GOALS ? "expected_goals" : count_names[count];
}

static void put_count(FILE *out, const int counts[COUNTS], int count)
{
	if (count == COUNT_EXPECTED_GOALS)
		fprintf(out, "%.2f", counts[count] / 1000.0);
	else
		fprintf(out, "%d", counts[count]);
}

static const char *field_name(int field)
{
	static const char *const names[FIELDS] = {"team", "name", [FIELD_POSSESSION] = "possession",
	                                          "forfeited", "awarded_goals"};

	return names[field] != NULL ? names[field] : count_name(count_in(field));
}

static void put_field(FILE *out, const struct played_match *match, int side, int field,
                      void (*put_text)(FILE *, const char *))
{
	if (field == FIELD_TEAM || field == FIELD_NAME)
		put_text(out, field == FIELD_TEAM ? match->teams[side]->id : match->teams[side]->name);
	else if (field == FIELD_POSSESSION)
		fprintf(out, "%.1f", stats_possession_of(&match->stats, side, 1000) / 10.0);
	else if (field == FIELD_FORFEITED)
		fputs(json_truth(match->forfeited[side]), out);
	else if (field == FIELD_AWARDED)
		fprintf(out, "%d", match->awarded_goals[side]);
	else
		put_count(out, match->stats.sides[side].counts, count_in(field));
}

/* With no match, their headings. */
static void put_columns(FILE *out, const struct played_match *match, int first, int end)
{
	for (int side = HOME; side < SIDES; side++)
		for (int field = first; field < end; field++) {
			putc(',', out);
			if (match == NULL)
				fprintf(out, "%s_%s", side_names[side], field_name(field));
			else
				put_field(out, match, side, field, quote_csv);
		}
}

void export_json(FILE *out, const struct played_match *match)
{
	fprintf(out, "{\"seed\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\"", match->seed, match->hash);
	for (int side = HOME; side < SIDES; side++) {
		fprintf(out, ",\"%s\":", side_names[side]);
		for (int field = 0; field < FIELDS; field++) {
			fprintf(out, "%c\"%s\":", field == 0 ? '{' : ',', field_name(field));
			put_field(out, match, side, field, quote_json);
		}
		putc('}', out);
	}
	fprintf(out, ",\"weather\":\"%s\",\"ending\":\"%s\"}\n", weather_names[match->weather],
	        ending_names[match->ending]);
}

void export_csv_header(FILE *out)
{
	fputs("seed,hash", out);
	put_columns(out, NULL, 0, EARLIER_FIELDS);
	put_columns(out, NULL, EARLIER_FIELDS, FIELDS);
	fputs(",weather,ending\n", out);
}

void export_csv(FILE *out, const struct played_match *match)
{
	fprintf(out, "%" PRIu64 ",%016" PRIx64, match->seed, match->hash);
	put_columns(out, match, 0, EARLIER_FIELDS);
	put_columns(out, match, EARLIER_FIELDS, FIELDS);
	fprintf(out, ",%s,%s\n", weather_names[match->weather], ending_names[match->ending]);
}

void export_players_header(FILE *out)
{
	fputs(PLAYERS_OPENING ",name,position,starts,minutes,rating", out);
	for (int count = 0; count < COUNTS; count++)
		fprintf(out, ",%s", count_name(count));
	putc('\n', out);
}

/* On the 90-minute clock, without added time, as reports count them. */
static int minute_at(int period, int clock)
{
	return lesser_int(clock + 30, period_end_clock(period)) / 60;
}

/* Whoever came on in added time is given one. */
static int minutes_played(const struct played_match *match, int side, int player)
{
	int from = minute_at(match->start.period, match->start.clock),
	    to = minute_at(match->end.period, match->end.clock);

	for (int i = 0; i < match->stats.incident_count; i++) {
		const struct action *action = &match->stats.incidents[i];
		const bool swapped = action->kind == ACTION_SUBSTITUTION;

		if (action->side == side && swapped && action->other == player)
			from = minute_at(action->period, action->clock);
		if (action->side == side && action->player == player &&
		    (swapped || action->outcome == OUTCOME_RED))
			to = lesser_int(to, minute_at(action->period, action->clock));
	}
	return greater_int(to - from, 1);
}

static void put_player(FILE *out, const struct played_match *match, int side, const struct mark *mark)
{
	const struct player *player = &match->teams[side]->players[mark->player];

	fprintf(out, "%" PRIu64 ",%s,", match->seed, side_names[side]);
	quote_csv(out, match->teams[side]->id);
	putc(',', out);
	quote_csv(out, match->teams[other_side(side)]->id);
	fprintf(out, ",%d,", player->number);
	quote_csv(out, player->name);
	fprintf(out, ",%s,%s,%d,%.1f", player_position_name(player), mark->came_on ? "false" : "true",
	        minutes_played(match, side, mark->player), (double)mark->rating);
	for (int count = 0; count < COUNTS; count++) {
		putc(',', out);
		put_count(out, match->stats.sides[side].player_counts[mark->player], count);
	}
	putc('\n', out);
}

void export_players(FILE *out, const struct played_match *match)
{
	for (int side = HOME; side < SIDES; side++)
		for (int i = 0; i < match->marks[side].count; i++)
			put_player(out, match, side, &match->marks[side].of[i]);
}
