#include "support/test.h"

#include <stdlib.h>

#include "engine/playout.h"
#include "model/squad.h"
#include "model/team_sheet.h"
#include "season/matchday.h"
#include "season/players.h"
#include "season/standings.h"
#include "support/contest.h"

static void check_schedule(int teams)
{
	int met[ENTRANTS_MAX][ENTRANTS_MAX] = {0}, last_round[ENTRANTS_MAX] = {0}, run[ENTRANTS_MAX] = {0};

	assert_int_equal(schedule_rounds(teams) * schedule_round_size(teams), schedule_matches(teams));
	for (int match = 0; match < schedule_matches(teams); match++) {
		const struct pairing pairing = schedule_pairing(teams, match);
		const int round = 1 + match / schedule_round_size(teams);

		assert_int_equal(++met[pairing.teams[HOME]][pairing.teams[AWAY]], 1);
		for (int side = HOME; side < SIDES; side++) {
			const int team = pairing.teams[side], way = side == HOME ? 1 : -1;

			assert_true(last_round[team] < round);
			last_round[team] = round;
			run[team] = run[team] * way > 0 ? run[team] + way : way;
			assert_true(abs(run[team]) <= 3);
		}
	}
}

TEST(everyone_meets_home_and_away_once_a_round_and_never_long_in_one_place)
{
	for (int teams = ENTRANTS_LEAST; teams <= ENTRANTS_MAX; teams++)
		check_schedule(teams);
}

static void check_cup(struct competition *cup)
{
	int last_round[ENTRANTS_MAX] = {0};
	bool out[ENTRANTS_MAX] = {0};

	for (int match = 0; match < competition_matches(cup); match++) {
		const struct pairing pairing = competition_pairing(cup, match);
		const struct result result = contest_result(cup, match);
		const int round = competition_round(cup) + 1;

		assert_true(competition_is_due(cup, match));
		assert_false(competition_is_due(cup, competition_round_start(cup, round)));
		for (int side = HOME; side < SIDES; side++) {
			const int team = pairing.teams[side];

			assert_true(team != NOBODY && !out[team]);
			assert_true(last_round[team] == round - 1 || (last_round[team] == 0 && round == 2));
			last_round[team] = round;
			out[team] = side != score_winner(&result.score);
		}
		competition_record(cup, match, &result);
	}
	assert_int_equal(competition_next_match(cup), NOBODY);
	for (int team = 0; team < cup->entrant_count; team++)
		assert_int_equal(out[team], team != standings_honour(cup).winner);
}

TEST(a_cup_of_any_size_leaves_one_unbeaten_with_byes_only_at_first)
{
	for (int teams = ENTRANTS_LEAST; teams <= ENTRANTS_MAX; teams++) {
		struct competition *cup = contest_new(COMPETITION_CUP, teams);

		check_cup(cup);
		free(cup);
	}
}

static void enter(struct table *table, int home, int away, int home_goals, int away_goals)
{
	table_record(table, (struct pairing){{home, away}}, (int[]){home_goals, away_goals});
}

static int leader(const struct table *table)
{
	int order[TABLE_TEAMS_MAX];

	table_order(table, order);
	return order[0];
}

TEST(ties_are_broken_by_difference_then_goals_then_meetings)
{
	struct table table;

	table_start(&table, 4);
	enter(&table, 0, 2, 3, 2);
	enter(&table, 1, 3, 2, 0);
	assert_int_equal(leader(&table), 1);
	table_start(&table, 4);
	enter(&table, 0, 2, 1, 0);
	enter(&table, 1, 3, 2, 1);
	assert_int_equal(leader(&table), 1);
	table_start(&table, 4);
	enter(&table, 1, 0, 1, 0);
	enter(&table, 0, 2, 1, 0);
	enter(&table, 3, 1, 1, 0);
	enter(&table, 2, 3, 0, 0);
	enter(&table, 0, 3, 2, 0);
	enter(&table, 1, 2, 2, 0);
	assert_int_equal(table.rows[0].points, table.rows[1].points);
	assert_int_equal(leader(&table), 1);
}

TEST(form_is_the_last_five)
{
	struct table table;

	table_start(&table, 2);
	for (int goals = 0; goals < 7; goals++)
		enter(&table, 0, 1, goals, 4);
	assert_string_equal(table.rows[0].form, "LLDWW");
	assert_int_equal(table.rows[1].points, 13);
}

/* Plays a round 0-0, with these mentions for team 0 if it has a match. */
static void play_round(struct competition *league, const struct mention *mentions, int count)
{
	const int round = competition_round(league);

	for (int match = competition_round_start(league, round);
	     match < competition_round_start(league, round + 1); match++) {
		const struct pairing pairing = competition_pairing(league, match);
		struct result result = {0};

		for (int i = 0; i < count && (pairing.teams[HOME] == 0 || pairing.teams[AWAY] == 0); i++) {
			result.mentions[result.mention_count] = mentions[i];
			result.mentions[result.mention_count++].side = pairing.teams[AWAY] == 0;
		}
		competition_record(league, match, &result);
	}
}

/* Team 0's side of its next match. */
static int prepare_next(const struct competition *league, struct fixture *fixture,
                        struct situation *situation)
{
	for (int match = competition_next_match(league);; match++)
		for (int side = HOME; side < SIDES; side++)
			if (competition_pairing(league, match).teams[side] == 0) {
				matchday_prepare(league, match, fixture, situation);
				return side;
			}
}

static bool misses_next(const struct competition *league, int number)
{
	struct fixture fixture;
	struct situation situation;
	const int side = prepare_next(league, &fixture, &situation);

	return situation.sheets[side].conditions[squad_find_number(&fixture.teams[side], number)].standing ==
	       STANDING_ABSENT;
}

TEST(bans_and_injuries_carry_over_and_are_served)
{
	static const struct mention rough[] = {
		{MENTION_YELLOW, 0, 1, 10, 0}, {MENTION_YELLOW, 0, 2, 20, 0}, {MENTION_RED, 0, 2, 30, 0},
		{MENTION_RED, 0, 3, 40, 0},    {MENTION_INJURY, 0, 4, 50, 3},
	};
	struct competition *league = contest_new(COMPETITION_LEAGUE, 6);

	for (int round = 1; round <= 6; round++) {
		play_round(league, rough, round == 1 ? 5 : round <= 5);
		assert_int_equal(misses_next(league, 2), round == 5);
		assert_int_equal(misses_next(league, 3), round == 1);
		assert_int_equal(misses_next(league, 4), round <= 2);
		assert_int_equal(misses_next(league, 5), round <= 3);
	}
	free(league);
}

TEST(a_short_squad_gets_reserves_whose_goals_go_to_nobody_else)
{
	static const struct mention hurt[] = {{MENTION_INJURY, 0, 0, 1, 2},
	                                      {MENTION_INJURY, 0, 11, 1, 2},
	                                      {MENTION_INJURY, 0, 1, 1, 2},
	                                      {MENTION_INJURY, 0, 12, 1, 2}};
	struct competition *league = contest_new(COMPETITION_LEAGUE, 2);
	struct fixture fixture;
	struct situation situation;
	struct stats stats = {.incident_count = 2};
	struct result result;

	play_round(league, hurt, 4);

	const int side = prepare_next(league, &fixture, &situation);
	const struct team *team = &fixture.teams[side];
	const int keeper = situation.sheets[side].players[KEEPER_SLOT];

	assert_int_equal(team->player_count, league->entrants[0].team.player_count + 2);
	assert_int_equal(
		__builtin_popcountll(team_sheet_players_with(&situation.sheets[side], STANDING_PLAYING)),
		SLOTS);
	assert_string_equal(team->players[keeper].name, "Reserve");
	assert_int_equal(team->players[keeper].role, ROLE_GK);
	assert_true(misses_next(league, 14));
	for (int i = 0; i < 2; i++)
		stats.incidents[i] =
			(struct action){ACTION_SHOT, OUTCOME_GOAL, .period = FIRST_HALF, .side = side,
		                        .player = i ? keeper : squad_find_number(team, 14)};
	matchday_result(league, 1, &fixture, &situation, &stats, &result);
	assert_string_equal(league->entrants[0].team.players[result.mentions[0].player].name, "Diallo");
	assert_int_equal(result.mentions[1].player, MENTION_RESERVE);
	free(league);
}

TEST(a_new_season_keeps_the_honour_and_clears_the_rest)
{
	struct competition *league = contest_new(COMPETITION_LEAGUE, 5);
	struct player_season best;
	struct table table;

	contest_play(league, competition_matches(league));
	standings_table(league, &table);
	assert_int_equal(players_best(league, MERIT_GOALS, &best, 1), 1);
	competition_begin_season(league);
	assert_int_equal(league->season, 2);
	assert_int_equal(league->honours[0].winner, leader(&table));
	assert_int_equal(league->honours[0].goals, best.goals);
	assert_int_equal(competition_played(league), 0);
	assert_int_equal(players_best(league, MERIT_GOALS, &best, 1), 0);
	free(league);
}

TEST(the_engine_finds_every_cup_tie_a_winner_and_each_goal_a_scorer)
{
	struct competition *cup =
		contest_in_format(COMPETITION_CUP, (struct competition_format){.legs = 2}, 16);

	cup->seed = test_seed(cup->seed);
	for (int match = 0; match < competition_matches(cup); match++) {
		struct fixture fixture;
		struct situation situation;
		struct stats stats = {0};
		struct result result;
		struct frame end;
		int goals = 0;

		matchday_prepare(cup, match, &fixture, &situation);
		playout_finish(&fixture, &situation, &stats, &end);
		matchday_result(cup, match, &fixture, &situation, &stats, &result);
		for (int i = 0; i < result.mention_count; i++)
			goals += result.mentions[i].kind <= MENTION_OWN_GOAL;
		assert_int_equal(goals, result.score.goals[HOME] + result.score.goals[AWAY]);
		assert_true(competition_accepts(cup, match, result.score));
		assert_true(fixture.rules.needs_winner || !result.score.extra_time);
		assert_true(result.appearances[HOME].count >= FEWEST_PLAYERS);
		competition_record(cup, match, &result);
	}
	free(cup);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everyone_meets_home_and_away_once_a_round_and_never_long_in_one_place),
		cmocka_unit_test(a_cup_of_any_size_leaves_one_unbeaten_with_byes_only_at_first),
		cmocka_unit_test(ties_are_broken_by_difference_then_goals_then_meetings),
		cmocka_unit_test(form_is_the_last_five),
		cmocka_unit_test(bans_and_injuries_carry_over_and_are_served),
		cmocka_unit_test(a_short_squad_gets_reserves_whose_goals_go_to_nobody_else),
		cmocka_unit_test(a_new_season_keeps_the_honour_and_clears_the_rest),
		cmocka_unit_test(the_engine_finds_every_cup_tie_a_winner_and_each_goal_a_scorer),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
