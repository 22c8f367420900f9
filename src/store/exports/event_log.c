#include "store/exports/event_log.h"

#include <inttypes.h>

#include "engine/stats/stats.h"
#include "model/names.h"
#include "model/pitch.h"
#include "model/squad.h"
#include "store/exports/quote.h"
#include "store/exports/tracking.h"

static void put_lineup(FILE *out, const struct team *team, const struct team_sheet *sheet)
{
	const char *comma = "";

	for (int i = 0; i < team->player_count; i++) {
		const struct player *player = &team->players[i];

		if (sheet->conditions[i].standing == STANDING_ABSENT)
			continue;
		fprintf(out, "%s{\"player\":%d,\"name\":", comma, player->number);
		quote_json(out, player->name);
		fprintf(out, ",\"position\":\"%s\",\"starts\":%s}", player_position_name(player),
		        json_truth(sheet->conditions[i].standing == STANDING_PLAYING));
		comma = ",";
	}
}

void event_log_opening(FILE *out, const struct fixture *fixture, const struct situation *start)
{
	const struct vec2 wind = weather_wind(fixture->rules.weather, fixture->seed);

	fputs("{\"type\":\"match\"", out);
	for (int side = HOME; side < SIDES; side++) {
		fprintf(out, ",\"%s\":", side_names[side]);
		quote_json(out, fixture->teams[side].id);
	}
	fprintf(out, ",\"seed\":%" PRIu64 ",\"lineups\":{", fixture->seed);
	for (int side = HOME; side < SIDES; side++) {
		fprintf(out, "%s\"%s\":[", side == HOME ? "" : "],", side_names[side]);
		put_lineup(out, &fixture->teams[side], &start->sheets[side]);
	}
	fprintf(out, "]},\"weather\":\"%s\",\"wind\":[%.2f,%.2f]}\n", weather_names[fixture->rules.weather],
	        (double)wind.x, (double)wind.y);
}

/* ,"KEY":1.23 without printf's arithmetic on long numbers, which would be most of the cost of events. */
static void put_hundredths(FILE *out, const char *key, float value)
{
	const long hundredths = lroundf(fabsf(value) * 100);

	fprintf(out, ",\"%s\":%s%ld.%02ld", key, value < 0 && hundredths > 0 ? "-" : "", hundredths / 100,
	        hundredths % 100);
}

static void put_word(FILE *out, const char *key, const char *word)
{
	fprintf(out, ",\"%s\":\"%s\"", key, word);
}

static void put_number(FILE *out, const char *key, const struct team *team, int player)
{
	if (player != NOBODY)
		fprintf(out, ",\"%s\":%d", key, team->players[player].number);
}

static void put_shot(FILE *out, const struct team *team, const struct action *shot)
{
	put_hundredths(out, "to_z", shot->to_height);
	fprintf(out, ",\"xg\":%.3f", shot_expected_milligoals(shot) / 1000.0);
	put_number(out, "assist", team, shot->provider);
}

static bool has_opponent(const struct action *action)
{
	return action->kind == ACTION_TACKLE || action->kind == ACTION_FOUL ||
	       action->kind == ACTION_TAKE_ON || action->kind == ACTION_INTERCEPTION ||
	       action->kind == ACTION_SAVE;
}

static void put_details(FILE *out, const struct fixture *fixture, const struct action *action)
{
	const struct team *team = &fixture->teams[action->side];

	if (action_is_pass(action) || action->kind == ACTION_SHOT) {
		put_hundredths(out, "to_x", action->to.x);
		put_hundredths(out, "to_y", action->to.y);
	}
	if (action->kind == ACTION_SHOT)
		put_shot(out, team, action);
	if (has_opponent(action))
		put_number(out, "opponent", &fixture->teams[other_side(action->side)], action->other);
	if (action->outcome != OUTCOME_NONE)
		put_word(out, "outcome", outcome_names[action->outcome]);
	if (action_is_pass(action) || action->kind == ACTION_SHOT)
		put_word(out, "body", part_names[action->part]);
	if (action->outcome == OUTCOME_COMPLETE)
		put_number(out, "receiver", team, action->other);
	if (action->kind == ACTION_SUBSTITUTION)
		put_number(out, "replacement", team, action->other);
	if (action->restart != RESTART_NONE)
		put_word(out, "restart", restart_names[action->restart]);
}

void event_log_action(FILE *out, const struct fixture *fixture, const struct action *action)
{
	fprintf(out, "{\"type\":\"%s\",\"period\":%d", action_names[action->kind], action->period);
	put_hundredths(out, "t", (float)action->period_tick / TICK_RATE);
	fprintf(out, ",\"clock\":%d,\"frame\":%d", action->clock, tracking_frame(action->tick));
	if (action->kind != ACTION_PERIOD_END) {
		put_word(out, "team", side_names[action->side]);
		put_number(out, "player", &fixture->teams[action->side], action->player);
		put_word(out, "role", role_names[action->role]);
		put_hundredths(out, "x", action->at.x);
		put_hundredths(out, "y", action->at.y);
		put_details(out, fixture, action);
	}
	fputs("}\n", out);
}
