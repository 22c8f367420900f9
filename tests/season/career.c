/* A career's world, with made-up results. */
#include "support/test.h"

#include <stdlib.h>

#include "engine/playout.h"
#include "model/squad.h"
#include "season/career/board.h"
#include "season/career/founding.h"
#include "season/career/market.h"
#include "season/career/money.h"
#include "season/career/scouting.h"
#include "season/career/week.h"
#include "store/career/career_save.h"
#include "support/world.h"

static struct career *new_world(const char *club)
{
	test_scratch("teams");
	return world_new(test_seed(7), club);
}

static struct club *own_club(struct career *career)
{
	return &career->clubs[career->board.club];
}

static void assert_sound(const struct career *career)
{
	int members[DIVISIONS] = {0};

	for (const struct club *club = career->clubs; club < career->clubs + CLUBS; club++) {
		members[club->division]++;
		assert_in_range(club->size, CLUB_SQUAD_LEAST, CLUB_SQUAD_MOST);
		assert_true(club->roles[ROLE_GK] >= KEEPERS_LEAST);
		for (int player = 0; player < club->team.player_count; player++) {
			assert_int_equal(squad_find_number(&club->team, club->team.players[player].number),
			                 player);
			assert_in_range(club->lives[player].age, AGE_LEAST, AGE_MOST - 1);
			assert_in_range(club->lives[player].contract, 1, CONTRACT_MOST);
		}
	}
	for (int division = 0; division < DIVISIONS; division++)
		assert_int_equal(members[division], DIVISION_CLUBS);
}

TEST(the_calendar_has_every_round_and_two_windows)
{
	struct career *career = new_world(NULL);
	int windows = 0;

	assert_int_equal(calendar_rounds_before(WEEKS, false), competition_rounds(&career->competitions[0]));
	assert_int_equal(calendar_rounds_before(WEEKS, true),
	                 competition_rounds(&career->competitions[THE_CUP]));
	for (int week = 0; week <= WEEKS; week++)
		windows += calendar_window_left(week) == 1;
	assert_int_equal(windows, 2);
	free(career);
}

TEST(squads_stay_sound_and_two_go_up_and_down)
{
	struct career *career = new_world(NULL);
	int table[DIVISION_CLUBS];

	while (career->season < 4) {
		const bool over = career_is_over(career);

		career_table(career, 1, table, NULL);
		assert_true(!over || career->transfers > 0);
		world_move_on(career, true);
		assert_sound(career);
		for (int place = 0; over && place < DIVISION_CLUBS; place++)
			assert_int_equal(career->clubs[table[place]].division, place < 2    ? 0
			                                                       : place < 10 ? 1
			                                                                    : 2);
	}
	assert_int_equal(career->roll_count, 3);
	free(career);
}

TEST(a_club_that_is_left_alone_keeps_a_squad)
{
	struct career *career = new_world("old-quarry");

	while (career->season < 4) {
		world_move_on(career, false);
		assert_sound(career);
		assert_true(career->board.club != NOBODY || career->board.job_count > 0);
	}
	free(career);
}

TEST(a_transfer_moves_money_and_a_past_but_no_goals)
{
	struct career *career = new_world(NULL);
	struct spell before[SQUAD_MAX], after[SQUAD_MAX];

	while (career->week < 8)
		world_move_on(career, true);

	struct club *from = &career->clubs[0], *to = &career->clubs[1];
	const int player = from->eleven[SLOTS - 1], balances[] = {from->balance, to->balance};

	career_spells(career, 0, before);
	market_move(career, (struct offer){0, player, 1, 1000});
	career_refresh(career);
	career_spells(career, 0, after);

	const struct life *life = &to->lives[to->team.player_count - 1];

	assert_true(before[player].matches > 0);
	assert_memory_equal(&before[player], &after[player], sizeof *after);
	assert_memory_equal(&before[player], &life->spells[life->spell_count - 1], sizeof *after);
	assert_int_equal(from->balance, balances[0] + 1000);
	assert_int_equal(to->balance, balances[1] - 1000);
	assert_non_null(market_needed(career, (struct player_ref){0, player}));
	free(career);
}

/* The lowest bid that is taken, and the best offer now and in the next window. */
TEST(buying_and_selling_again_makes_no_money)
{
	struct career *career = new_world("real-montalba");
	const int own = career->board.club;
	int bought = 0, offers = 0;

	own_club(career)->balance = MONEY_MAX / 2;
	for (int club = 0; club < CLUBS; club++) {
		const struct player_ref who = {club, 12};
		const int value =
			life_value(&career->clubs[club].team.players[12], &career->clubs[club].lives[12]);

		assert_non_null(market_bid(career, who, value - 1));
		bought += !market_bid(career, who, market_price(career, who, own));
	}
	assert_int_equal(own_club(career)->size, CLUB_SQUAD_MOST);
	for (career_refresh(career); career->week < 16 && career->board.club == own;
	     world_move_on(career, false))
		for (int player = 20; player < 20 + bought && calendar_window_left(career->week); player++) {
			struct offer offer;

			offers += scouting_best_offer(career, (struct player_ref){own, player}, &offer);
			assert_true(offer.fee <= own_club(career)->lives[player].fee);
		}
	assert_true(offers > 0);
	free(career);
}

TEST(deals_are_refused_for_a_reason)
{
	struct career *career = new_world("old-quarry");
	const int best = career_find(career, "real-montalba");
	const struct player_ref star = {best, career->clubs[best].eleven[SLOTS - 1]};
	const struct player_ref peer = {CLUBS - 1, 5};

	assert_contains(market_bid(career, star, 1), "will not join");
	assert_contains(market_bid(career, peer, own_club(career)->balance + 1), "not enough money");
	assert_contains(market_release(career, own_club(career)->eleven[KEEPER_SLOT]), "two keepers");
	assert_null(market_release(career, 3));
	assert_null(market_release(career, 4));
	assert_contains(market_release(career, 5), "squad of 18");
	career->week = 5;
	assert_contains(market_bid(career, peer, 1), "shut");
	free(career);
}

TEST(the_absent_and_the_gone_do_not_play_and_the_rest_tire)
{
	struct career *career = new_world("ironhaven");
	struct club *club = own_club(career);
	const int hurt = club->eleven[3], sold = club->eleven[5], tired = club->eleven[7];
	const int number = week_match_of(career, career->board.club);
	const int side = week_club(career, number, AWAY) == career->board.club;
	static struct fixture fixture;
	static struct stats stats;
	struct situation situation;
	struct spell spells[SQUAD_MAX];
	struct frame end;

	club->lives[hurt].injured = 2;
	club->lives[tired].fitness = 20;
	assert_null(market_release(career, sold));
	career_refresh(career);
	week_prepare(career, number, &fixture, &situation);

	const int resting = squad_find_number(&fixture.teams[side], club->team.players[tired].number);
	const int starter = squad_find_number(
		&club->team, fixture.teams[side].players[situation.sheets[side].players[9]].number);

	assert_int_equal(situation.sheets[side].conditions[resting].standing, STANDING_BENCH);
	assert_float_equal(situation.sheets[side].conditions[resting].energy, 0.2f, 0.001f);
	playout_finish(&fixture, &situation, &stats, &end);
	assert_true(week_record(career, number, &fixture, &situation, &stats));
	career_spells(career, career->board.club, spells);
	assert_int_equal(spells[hurt].matches + spells[sold].matches, 0);
	assert_int_equal(club->lives[hurt].injured, 1);
	assert_int_equal(spells[starter].matches, 1);
	assert_in_range(club->lives[starter].fitness, 0, FULL_FITNESS - 1);
	assert_false(week_is_due(career, number));
	free(career);
}

static int rating_after_a_season(int age, bool plays)
{
	struct player player = squad_player("", 1, ROLE_MF, 60);
	struct life life = {.age = age, .potential = 80};

	for (int week = 0; week < WEEKS; week++) {
		if (plays)
			life_after_match(&player, &life, 0, 0.6f);
		life_after_week(&player, &life, false);
	}
	return player.rating;
}

TEST(the_young_grow_with_games_and_the_old_decline)
{
	assert_true(rating_after_a_season(19, true) > rating_after_a_season(19, false) + 2);
	assert_true(rating_after_a_season(19, false) > 60);
	assert_int_equal(rating_after_a_season(28, true), 60);
	assert_true(rating_after_a_season(33, true) < 60);
}

TEST(the_board_sacks_and_another_club_hires)
{
	struct career *career = new_world(NULL);
	int table[DIVISION_CLUBS];

	while (career->week < 10)
		world_move_on(career, true);
	career_table(career, 0, table, NULL);
	board_appoint(career, table[DIVISION_CLUBS - 1]);
	assert_int_equal(career->board.aim, DIVISION_CLUBS);
	career->board.aim = 2;
	career->board.confidence = 3;
	board_after_round(career);
	assert_int_equal(career->board.club, NOBODY);
	assert_int_equal(career->board.job_count, JOBS_MAX_OFFERED);

	const int first = career->board.jobs[0];

	world_move_on(career, false);
	assert_int_equal(career->board.club, first);
	assert_int_not_equal(first, table[DIVISION_CLUBS - 1]);
	free(career);
}

TEST(any_team_can_start_in_any_division)
{
	static const int sizes[] = {SLOTS, SQUAD_MAX};
	struct error error;

	test_scratch("teams");
	for (int i = 0; i < 2 * DIVISIONS; i++) {
		struct team team = {"own", "Own", "OWN", .formation = formation_default()};
		const struct new_career asked = {
			.rules.minutes = 1, .guest = &team, .club = "own", .division = i / 2};

		for (; team.player_count < sizes[i % 2]; team.player_count++)
			team.players[team.player_count] =
				squad_player("A", 99 - team.player_count,
			                     team.player_count ? ROLE_MF : ROLE_GK, i < 4 ? 1 : RATING_MAX);

		struct career *career = career_save_invent(&asked, &error);

		assert_int_equal(own_club(career)->division, i / 2);
		assert_true(own_club(career)->wages <= money_wage_limit(own_club(career), 0));
		assert_sound(career);
		free(career);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_calendar_has_every_round_and_two_windows),
		cmocka_unit_test(squads_stay_sound_and_two_go_up_and_down),
		cmocka_unit_test(a_club_that_is_left_alone_keeps_a_squad),
		cmocka_unit_test(a_transfer_moves_money_and_a_past_but_no_goals),
		cmocka_unit_test(buying_and_selling_again_makes_no_money),
		cmocka_unit_test(deals_are_refused_for_a_reason),
		cmocka_unit_test(the_absent_and_the_gone_do_not_play_and_the_rest_tire),
		cmocka_unit_test(the_young_grow_with_games_and_the_old_decline),
		cmocka_unit_test(the_board_sacks_and_another_club_hires),
		cmocka_unit_test(any_team_can_start_in_any_division),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
