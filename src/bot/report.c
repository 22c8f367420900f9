#include "bot/report.h"

#include <inttypes.h>
#include <string.h>

#include "model/names.h"
#include "model/squad.h"
#include "store/exports/quote.h"

enum { PROTOCOL = 1 };

static void print_player(FILE *out, const struct player *player, const struct condition *condition)
{
	fprintf(out, "{\"shirt\":%d,\"name\":", player->number);
	quote_json(out, player->name);
	fprintf(out, ",\"position\":\"%s\",\"bench\":%s,\"rating\":%d", player_position_name(player),
	        json_truth(condition->standing == STANDING_BENCH), player->rating);
	for (int attribute = 0; attribute < ATTRIBUTES; attribute++)
		fprintf(out, ",\"%s\":%d", attribute_names[attribute], player->attributes[attribute]);
	fputc('}', out);
}

static void print_team(FILE *out, const struct team *team, const struct team_sheet *sheet)
{
	char formation[FORMATION_NAME_SIZE];

	formation_name(&sheet->formation, formation);
	fputs("{\"id\":", out);
	quote_json(out, team->id);
	fputs(",\"name\":", out);
	quote_json(out, team->name);
	fprintf(out, ",\"formation\":\"%s\",\"tactics\":", formation);
	for (int tactic = 0; tactic < TACTICS; tactic++)
		fprintf(out, "%c\"%s\":%d", tactic ? ',' : '{', tactic_names[tactic],
		        sheet->tactics.level[tactic]);
	fputs("},\"squad\":[", out);
	for (int player = 0; player < team->player_count; player++) {
		fputs(player ? "," : "", out);
		print_player(out, &team->players[player], &sheet->conditions[player]);
	}
	fputs("]}", out);
}

void report_match(FILE *out, const struct fixture *fixture, const struct situation *start, int side)
{
	const struct rules *rules = &fixture->rules;
	const struct vec2 blowing = weather_wind(rules->weather, fixture->seed);
	const struct vec2 wind = side == HOME ? blowing : vec2_sub(vec2(0, 0), blowing);

	fprintf(out, "{\"type\":\"match\",\"protocol\":%d,\"side\":\"%s\",\"seed\":%" PRIu64 ",\"teams\":[",
	        PROTOCOL, side_names[side], fixture->seed);
	print_team(out, &fixture->teams[side], &start->sheets[side]);
	fputc(',', out);
	print_team(out, &fixture->teams[other_side(side)], &start->sheets[other_side(side)]);
	fprintf(out,
	        "],\"rules\":{\"minutes\":%d,\"offside\":%s,\"fouls\":%s,\"neutral\":%s,\"needs_winner\":%s},"
	        "\"weather\":\"%s\",\"wind\":[%.2f,%.2f]}\n",
	        rules->minutes, json_truth(rules->offside), json_truth(rules->fouls),
	        json_truth(rules->neutral), json_truth(rules->needs_winner), weather_names[rules->weather],
	        (double)wind.x, (double)wind.y);
}

/*
 * A match has some 35,000 states of 120 numbers, on which printf would spend ten times as long as the match
 * takes. So each of these writes at `at`, and returns where it stopped.
 */

static inline char *put(char *at, const char *text)
{
	const size_t length = strlen(text);

	memcpy(at, text, length + 1);
	return at + length;
}

static char *put_count(char *at, int count)
{
	if (count >= 10)
		at = put_count(at, count / 10);
	*at = (char)('0' + count % 10);
	return at + 1;
}

/* With two decimals and a comma. */
static inline char *put_real(char *at, float value)
{
	const unsigned hundredths = (unsigned)lesser(fabsf(value) * 100 + 0.5f, 99999),
		       whole = hundredths / 100;

	/* A sign or a digit that is not wanted is written over, as a branch on it would often be guessed
	 * wrong. */
	*at = '-';
	at += (value < 0) & (hundredths > 0);
	*at = (char)('0' + whole / 100);
	at += whole >= 100;
	*at = (char)('0' + whole / 10 % 10);
	at += whole >= 10;
	at[0] = (char)('0' + whole % 10);
	at[1] = '.';
	at[2] = (char)('0' + hundredths / 10 % 10);
	at[3] = (char)('0' + hundredths % 10);
	at[4] = ',';
	return at + 5;
}

/* In place of the comma after the last item. */
static char *close_list(char *at)
{
	return put(at - 1, "]");
}

static char *put_pair(char *at, const char *key, const int pair[SIDES])
{
	at = put_count(put(put(at, key), "["), pair[0]);
	return put(put_count(put(at, ","), pair[1]), "]");
}

static char *put_score(char *at, const struct observation *seen)
{
	return put_pair(at, ",\"goals\":", seen->goals);
}

static char *put_shoot_out(char *at, const struct observation *seen)
{
	return seen->period == SHOOT_OUT ? put_pair(at, ",\"shoot_out\":", seen->shoot_out_goals) : at;
}

static char *put_vector(char *at, struct vec3 vector)
{
	return put_real(put_real(put_real(at, vector.x), vector.y), vector.z);
}

static char *put_players(char *at, const struct observation *seen)
{
	at = put(at, ",\"players\":[");
	for (const struct observed_player *player = seen->players; player < seen->players + BODIES;
	     player++) {
		if (!player->present) {
			at = put(at, "null,");
			continue;
		}
		at = put_real(put_real(put(at, "["), player->position.x), player->position.y);
		at = put_real(put_real(at, player->velocity.x), player->velocity.y);
		at = put(close_list(put_real(at, player->energy)), ",");
	}
	return close_list(at);
}

static char *put_booked(char *at, const struct observation *seen)
{
	const char *const start = at;

	for (int index = 0; index < BODIES; index++)
		if (seen->players[index].booked)
			at = put(put_count(put(at, at == start ? ",\"booked\":[" : ""), index), ",");
	return at == start ? at : close_list(at);
}

static char *put_new_shirts(char *at, const struct observation *seen, int told[BODIES])
{
	bool changed = false;

	for (int index = 0; index < BODIES; index++) {
		changed |= told[index] != seen->players[index].shirt;
		told[index] = seen->players[index].shirt;
	}
	if (!changed)
		return at;
	at = put(at, ",\"shirts\":[");
	for (int index = 0; index < BODIES; index++)
		at = put(seen->players[index].present ? put_count(at, told[index]) : put(at, "null"), ",");
	return close_list(at);
}

static char *put_ignored(char *at, struct news *news)
{
	if (news->ignored_count == 0)
		return at;
	at = put(at, ",\"ignored\":[");
	for (int i = 0; i < news->ignored_count; i++)
		at += sprintf(at, "{\"order\":\"%s\",\"reason\":\"%.*s\"},", news->ignored[i].order,
		              REASON_SIZE, news->ignored[i].reason);
	news->ignored_count = 0;
	return close_list(at);
}

size_t report_state(char line[REPORT_LINE_SIZE], const struct observation *seen, struct news *news)
{
	char *at = put_count(put(line, "{\"type\":\"state\",\"tick\":"), seen->tick);

	at = put_count(put(at, ",\"period\":"), seen->period);
	at = put_count(put(at, ",\"clock\":"), seen->clock);
	at = put(put_score(at, seen), ",\"restart\":");
	at = seen->restart == RESTART_NONE ? put(at, "null")
	                                   : put(put(put(at, "\""), restart_names[seen->restart]), "\"");
	at = put(at, ",\"owner\":");
	at = seen->owner == NOBODY ? put(at, "null") : put_count(at, seen->owner);
	at = close_list(put_vector(put_vector(put(at, ",\"ball\":["), seen->ball), seen->ball_velocity));
	at = put_players(at, seen);
	if (seen->in_hands)
		at = put(at, ",\"in_hands\":true");
	at = put_new_shirts(put_booked(put_shoot_out(at, seen), seen), seen, news->shirts);
	return (size_t)(put(put_ignored(at, news), "}\n") - line);
}

size_t report_end(char line[REPORT_LINE_SIZE], const struct observation *seen)
{
	return (size_t)(put(put_shoot_out(put_score(put(line, "{\"type\":\"end\""), seen), seen), "}\n") -
	                line);
}

void news_add_ignored(struct news *news, const char *order, const char *reason)
{
	if (news->ignored_count == REPLY_ORDERS_MAX)
		return;
	char *copy = news->ignored[news->ignored_count].order;

	snprintf(copy, IGNORED_TEXT_SIZE, "%s", order);
	for (; *copy; copy++)
		if (*copy < ' ' || *copy > '~' || *copy == '"' || *copy == '\\')
			*copy = ' ';
	news->ignored[news->ignored_count++].reason = reason;
}
