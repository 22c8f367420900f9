#include "store/exports/competition_json.h"

#include <inttypes.h>

#include "season/players.h"
#include "season/standings.h"
#include "store/exports/quote.h"

/* `before` has the key. */
static void put_text(FILE *out, const char *before, const char *text)
{
	fputs(before, out);
	if (text)
		quote_json(out, text);
	else
		fputs("null", out);
}

static void put_team(FILE *out, const char *before, const struct competition *competition, int team)
{
	put_text(out, before, team == NOBODY ? NULL : competition->entrants[team].team.id);
}

static void put_pair(FILE *out, const char *key, const int pair[SIDES])
{
	fprintf(out, ",\"%s\":[%d,%d]", key, pair[HOME], pair[AWAY]);
}

static void put_teams(FILE *out, const struct competition *competition)
{
	for (int team = 0; team < competition->entrant_count; team++) {
		put_team(out, team ? ",{\"team\":" : "{\"team\":", competition, team);
		put_text(out, ",\"name\":", competition->entrants[team].team.name);
		fprintf(out, ",\"person\":%s}", json_truth(competition->entrants[team].by_person));
	}
}

static void put_row(FILE *out, const struct competition *competition, const struct standings *standings,
                    int team)
{
	const struct table_row *row = &standings->table.rows[team];

	put_team(out, "{\"team\":", competition, team);
	fprintf(out,
	        ",\"played\":%d,\"won\":%d,\"drawn\":%d,\"lost\":%d,\"goals_for\":%d,\"goals_against\":%d,"
	        "\"points\":%d,\"by_lots\":%s",
	        row->played, row->won, row->drawn, row->lost, row->goals_for, row->goals_against, row->points,
	        json_truth(standings->by_lots[team]));
	if (standings->qualifiers)
		fprintf(out, ",\"through\":%s", json_truth(standings->through[team]));
	putc('}', out);
}

static void put_tables(FILE *out, const struct competition *competition)
{
	struct standings standings;

	standings_of(competition, &standings);
	for (int group = 0; group < standings.groups; group++) {
		fputs(group ? ",[" : "[", out);
		for (int at = standings.starts[group]; at < standings.starts[group + 1]; at++) {
			fputs(at > standings.starts[group] ? "," : "", out);
			put_row(out, competition, &standings, standings.order[at]);
		}
		putc(']', out);
	}
}

static void put_scorers(FILE *out, const struct competition *competition, int match)
{
	const struct record *record = &competition->records[match];
	const struct pairing pairing = competition_pairing(competition, match);

	for (int i = 0, count = 0; i < record->mention_count; i++) {
		const struct mention *goal = &competition->mentions[record->first_mention + i];
		const struct team *team = &competition->entrants[pairing.teams[goal->side]].team;

		if (goal->kind != MENTION_GOAL && goal->kind != MENTION_OWN_GOAL)
			continue;
		put_text(out, count++ ? ",{\"team\":" : "{\"team\":", team->id);
		put_text(out, ",\"name\":",
		         goal->player == MENTION_RESERVE ? NULL : team->players[goal->player].name);
		fprintf(out, ",\"minute\":%d,\"own_goal\":%s}", goal->minute,
		        json_truth(goal->kind == MENTION_OWN_GOAL));
	}
}

static void put_result(FILE *out, const struct competition *competition, int match)
{
	const struct planned_match *planned = &competition->plan.matches[match];
	const struct score *score = &competition->records[match].score;
	const struct score aggregate = competition_aggregate(competition, match, *score);

	put_pair(out, "goals", score->goals);
	if (planned->first_leg != NOBODY)
		put_pair(out, "aggregate", aggregate.goals);
	if (score->extra_time)
		fputs(",\"extra_time\":true", out);
	if (score->penalties[HOME] || score->penalties[AWAY])
		put_pair(out, "penalties", score->penalties);
	if (score->forfeited[HOME] || score->forfeited[AWAY])
		put_team(out, ",\"forfeit\":", competition, planned->pairing.teams[score->forfeited[AWAY]]);
	if (planned_needs_winner(planned))
		put_team(out, ",\"winner\":", competition,
		         planned->pairing.teams[competition_winner(competition, match)]);
	fputs(",\"scorers\":[", out);
	put_scorers(out, competition, match);
	putc(']', out);
}

static void put_matches(FILE *out, const struct competition *competition)
{
	for (int match = 0; match < competition_matches(competition); match++) {
		const struct planned_match *planned = &competition->plan.matches[match];
		char name[ROUND_NAME_SIZE];

		plan_round_name(&competition->plan, planned->round, name);
		fprintf(out, "%s{\"round\":%d", match ? "," : "", planned->round + 1);
		put_text(out, ",\"round_name\":", name);
		if (planned->group != NOBODY)
			fprintf(out, ",\"group\":\"%c\"", 'A' + planned->group);
		put_team(out, ",\"home\":", competition, planned->pairing.teams[HOME]);
		put_team(out, ",\"away\":", competition, planned->pairing.teams[AWAY]);
		if (competition->records[match].played)
			put_result(out, competition, match);
		else
			fputs(",\"goals\":null", out);
		putc('}', out);
	}
}

static void put_players(FILE *out, const struct competition *competition)
{
	for (int team = 0, count = 0; team < competition->entrant_count; team++) {
		const struct team *club = &competition->entrants[team].team;
		struct player_season squad[SQUAD_MAX];

		players_of_team(competition, team, squad);
		for (const struct player_season *one = squad; one < squad + club->player_count; one++) {
			if (one->matches + one->goals + one->yellow_cards + one->red_cards == 0)
				continue;
			put_text(out, count++ ? ",{\"team\":" : "{\"team\":", club->id);
			put_text(out, ",\"name\":", club->players[one->player].name);
			fprintf(out,
			        ",\"player\":%d,\"matches\":%d,\"goals\":%d,\"assists\":%d,\"clean_sheets\":%"
			        "d,\"yellow_cards\":%d,\"red_cards\":%d",
			        club->players[one->player].number, one->matches, one->goals, one->assists,
			        one->clean_sheets, one->yellow_cards, one->red_cards);
			if (one->matches)
				fprintf(out, ",\"mark\":%.2f}", player_season_mark(one));
			else
				fputs(",\"mark\":null}", out);
		}
	}
}

void competition_json(FILE *out, const char *name, const struct competition *competition)
{
	const bool over = competition_next_match(competition) == NOBODY;
	const struct honour honour =
		over ? standings_honour(competition) : (struct honour){.winner = NOBODY, .runner_up = NOBODY};

	put_text(out, "{\"name\":", name);
	fprintf(out, ",\"kind\":\"%s\",\"season\":%d,\"seed\":%" PRIu64 ",\"played\":%d,\"over\":%s",
	        competition_names[competition->kind], competition->season, competition->seed,
	        competition_played(competition), json_truth(over));
	put_team(out, ",\"winner\":", competition, honour.winner);
	put_team(out, ",\"runner_up\":", competition, honour.runner_up);
	fputs(",\"teams\":[", out);
	put_teams(out, competition);
	fputs("],\"tables\":[", out);
	if (plan_tables(&competition->plan))
		put_tables(out, competition);
	fputs("],\"matches\":[", out);
	put_matches(out, competition);
	fputs("],\"players\":[", out);
	put_players(out, competition);
	fputs("]}\n", out);
}
