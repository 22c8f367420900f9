#include "support/test.h"

#include <stdlib.h>

#include "engine/playout.h"
#include "season/matchday.h"
#include "store/saves/kept_match.h"
#include "support/contest.h"
#include "support/staging.h"

static struct error error;
static struct kept_match dropped, resumed;
static struct game game, again;

static void begin_cup_tie(uint64_t seed)
{
	struct competition *cup = contest_new(COMPETITION_CUP, 2);

	cup->seed = seed;
	cup->rules.minutes = 2;
	memset(&dropped, 0, sizeof dropped);
	matchday_prepare(cup, 0, &dropped.fixture, &dropped.situation);
	game_start(&game, &dropped.fixture, &dropped.situation);
	free(cup);
}

static void check_sheet(const struct team_sheet *now, const struct team_sheet *then)
{
	assert_int_equal(now->goals, then->goals);
	assert_int_equal(now->shoot_out_kicks, then->shoot_out_kicks);
	assert_int_equal(now->shoot_out_goals, then->shoot_out_goals);
	assert_int_equal(now->substitutions, then->substitutions);
	assert_memory_equal(now->players, then->players, sizeof now->players);
	assert_memory_equal(&now->tactics, &then->tactics, sizeof now->tactics);
	assert_true(formation_equal(&now->formation, &then->formation));
	for (int player = 0; player < SQUAD_MAX; player++) {
		const struct condition *a = &now->conditions[player], *b = &then->conditions[player];

		assert_true(a->standing == b->standing && a->booked == b->booked && a->injured == b->injured);
		assert_true(a->standing == STANDING_ABSENT || a->energy == b->energy);
	}
}

static void through_the_file(void)
{
	char *text = test_written(kept_match_write, &dropped);

	if (!kept_match_read_text(&resumed, text, strlen(text), "match", &error))
		fail_msg("%s", error.text);
	free(text);
	game_start(&again, &resumed.fixture, &resumed.situation);
}

static void check_resumes(void)
{
	struct frame end;

	through_the_file();

	const struct situation now = game_situation(&again);

	assert_true(now.period == dropped.situation.period && now.clock == dropped.situation.clock);
	assert_memory_equal(resumed.stats.sides, dropped.stats.sides, sizeof resumed.stats.sides);
	assert_int_equal(resumed.stats.incident_count, dropped.stats.incident_count);
	for (int side = HOME; side < SIDES; side++)
		check_sheet(&now.sheets[side], &dropped.situation.sheets[side]);
	playout_finish(&resumed.fixture, &resumed.situation, &resumed.stats, &end);
	assert_int_not_equal(situation_leader(&resumed.situation), NOBODY);
	for (int side = HOME; side < SIDES; side++)
		assert_int_equal(resumed.stats.sides[side].counts[COUNT_GOALS],
		                 resumed.situation.sheets[side].goals);
}

TEST(a_match_dropped_in_any_phase_of_any_period_goes_on_as_it_stood)
{
	bool tried[SHOOT_OUT + 1][PHASE_OVER + 1] = {0};

	for (uint64_t seed = 0;
	     seed < 100 && !(tried[SHOOT_OUT][PHASE_PLAY] && tried[SECOND_HALF][PHASE_CELEBRATION]); seed++) {
		struct stats stats = {0};

		for (begin_cup_tie(test_seed(seed)); game_phase(&game) != PHASE_OVER;) {
			int count = 0;

			game_run(&game, 200);

			const struct event *events = game_events(&game, &count);
			bool *done = &tried[game_situation(&game).period][game_phase(&game)];

			stats_feed_all(&stats, events, count);
			if (*done)
				continue;
			*done = true;
			dropped.stats = stats;
			dropped.situation = game_situation(&game);
			check_resumes();
		}
	}
	assert_true(tried[SHOOT_OUT][PHASE_PLAY] && tried[SECOND_HALF][PHASE_CELEBRATION]);
}

static void run_and_count(int most)
{
	int count = 0;

	game_run(&game, most);

	const struct event *events = game_events(&game, &count);

	stats_feed_all(&dropped.stats, events, count);
}

static void drop(void)
{
	dropped.situation = game_situation(&game);
	through_the_file();
}

TEST(any_instant_of_open_play_comes_back_exactly)
{
	int tried = 0;

	for (begin_cup_tie(test_seed(1)); game_phase(&game) != PHASE_OVER && tried < 150;
	     run_and_count(137)) {
		if (game_phase(&game) != PHASE_PLAY)
			continue;
		drop();
		resumed.situation = game_situation(&again);
		resumed.situation.instant.wait = dropped.situation.instant.wait;

		char *before = test_written(kept_match_write, &dropped);
		char *after = test_written(kept_match_write, &resumed);

		assert_string_equal(after, before);
		free(before);
		free(after);
		tried++;
	}
	assert_true(tried > 50);
}

static void stage(void)
{
	memset(&dropped, 0, sizeof dropped);
	dropped.fixture = staged_fixture(1, FULL_MINUTES);
	staged_still(&game, &dropped.fixture);
}

TEST(a_second_leg_keeps_the_goals_of_the_first)
{
	stage();
	dropped.fixture.rules.second_leg = true;
	dropped.fixture.rules.first_leg_goals[AWAY] = 2;
	drop();
	assert_true(resumed.fixture.rules.second_leg);
	assert_int_equal(rules_lead(&resumed.fixture.rules, 0, 0), -2);
}

TEST(a_shot_on_its_way_in_goes_in_and_counts_as_that_shot)
{
	struct event kick = {.kind = EVENT_KICK, .period = FIRST_HALF, .act = ACT_SHOT, .direction = 1};

	stage();
	staged_place(&game, HOME_STRIKER, 35, 0);
	staged_ball(&game, HOME_STRIKER, ACT_SHOT, vec3(36, 0, 0.5f), vec3(28, 0, 3));
	kick.player = game.match.bodies[HOME_STRIKER].player;
	kick.at = game.match.ball.position;
	stats_feed_all(&dropped.stats, &kick, 1);
	run_and_count(33);
	drop();
	assert_non_null(staged_until(&again, EVENT_GOAL, 1));
	stats_feed_all(&resumed.stats, again.match.events, again.match.event_count);
	assert_int_equal(resumed.stats.sides[HOME].counts[COUNT_SHOTS], 1);
	assert_int_equal(resumed.stats.incidents[0].outcome, OUTCOME_GOAL);
	assert_true(resumed.stats.incidents[0].at.x == 36);
}

TEST(offside_an_owed_card_and_a_substitution_all_wait)
{
	stage();
	staged_place(&game, HOME_STRIKER, 40, 0);
	staged_ball(&game, HOME_MIDFIELDER, ACT_PASS, vec3(36, 0, BALL_RADIUS), vec3(9, 0, 0));
	game.match.offside = body_bit(HOME_STRIKER);
	game.match.cautions_owed = body_bit(AWAY_BACK);

	const struct team_sheet *sheet = &dropped.situation.sheets[HOME];
	int reserve = 0;

	dropped.situation = game_situation(&game);
	while (sheet->conditions[reserve].standing != STANDING_BENCH)
		reserve++;
	assert_null(game_order(
		&game, HOME, &(struct team_command){.player = sheet->players[HOME_BACK], .other = reserve}));
	drop();
	assert_non_null(staged_until(&again, EVENT_OFFSIDE, 3));
	assert_true(body_condition(&again.match, AWAY_BACK)->booked);
	assert_non_null(staged_until(&again, EVENT_SUBSTITUTION, 60));
	assert_int_equal(again.match.bodies[HOME_BACK].player, reserve);
}

TEST(the_first_version_still_opens)
{
	assert_true(
		kept_match_read(&resumed, test_source("tests/fixtures/unfinished-version-1.ini"), &error));
	assert_string_equal(resumed.fixture.teams[AWAY].name, "Ironhaven");
	assert_int_equal(resumed.situation.period, SECOND_HALF);
	assert_int_equal((int)resumed.situation.clock, 3719);
	assert_int_equal(resumed.situation.sheets[AWAY].goals, 3);
	assert_int_equal(resumed.situation.sheets[AWAY].players[9], 16);
	assert_true(resumed.situation.sheets[HOME].conditions[5].booked);
	assert_int_equal(resumed.situation.sheets[HOME].conditions[5].standing, STANDING_REPLACED);
	assert_int_equal(resumed.stats.sides[AWAY].counts[COUNT_PASSES_COMPLETED], 129);
	assert_int_equal(resumed.stats.incident_count, 24);
	game_start(&game, &resumed.fixture, &resumed.situation);
	assert_non_null(staged_until(&game, EVENT_KICK, 120));
}

TEST(a_file_cut_at_any_line_is_refused)
{
	begin_cup_tie(1);

	char *text = test_written(kept_match_write, &dropped);

	for (const char *end = strchr(text, '\n'); end[1]; end = strchr(end + 1, '\n'))
		assert_false(kept_match_read_text(&resumed, text, (size_t)(end - text), "match", &error));
	free(text);
}

TEST(an_unknown_word_is_refused_with_the_known_ones)
{
	static const char *const cases[][2] = {
		{"[unfinished]\nversion = 1\n[incident 0]\nkind = zzzzzz\n", "period_end"},
		{"[unfinished]\nversion = 1\n[incident 0]\noutcome = zzzzzz\n", "or lost"},
	};

	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		assert_false(
			kept_match_read_text(&resumed, cases[i][0], strlen(cases[i][0]), "match", &error));
		assert_contains(error.text, cases[i][1]);
	}
}

TEST(each_match_has_a_file_until_it_is_forgotten)
{
	struct listing listing;

	test_scratch("data");
	for (uint64_t seed = 1; seed <= 2; seed++) {
		begin_cup_tie(seed);
		assert_true(kept_match_keep(&dropped, &error) && kept_match_keep(&dropped, &error));
	}
	kept_match_forget(&dropped);
	assert_true(kept_match_list(&listing, &error));
	assert_int_equal(listing.count, 1);
	assert_true(kept_match_read(&resumed, listing.paths[0], &error));
	assert_int_equal(resumed.fixture.seed, 1);
	paths_list_free(&listing);
}

TEST(any_path_and_any_id_lead_back_to_the_same_file)
{
	char kept_at[PATH_SIZE], found_at[PATH_SIZE];

	test_scratch("data");
	begin_cup_tie(3);
	snprintf(dropped.save, sizeof dropped.save, "/caf\xe9/Bob\u2019s  100%%41 ; 2026\u201327.ini");
	snprintf(dropped.fixture.teams[HOME].id, NAME_SIZE, "\u201cSt\u2013Mary\u201d\uff0c FC");
	assert_true(kept_match_keep(&dropped, &error) && kept_match_path(kept_at, &dropped, &error));
	assert_true(kept_match_read(&resumed, kept_at, &error) &&
	            kept_match_path(found_at, &resumed, &error));
	assert_string_equal(resumed.save, dropped.save);
	assert_string_equal(found_at, kept_at);
	kept_match_forget(&resumed);
}

TEST(the_longest_path_of_a_save_reads_back)
{
	begin_cup_tie(0);
	for (int i = 0; i < PATH_SIZE - 1; i++)
		dropped.save[i] = "/\xc4\x8d %;a"[i % 7];
	check_resumes();
	assert_string_equal(resumed.save, dropped.save);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_longest_path_of_a_save_reads_back),
		cmocka_unit_test(a_match_dropped_in_any_phase_of_any_period_goes_on_as_it_stood),
		cmocka_unit_test(any_instant_of_open_play_comes_back_exactly),
		cmocka_unit_test(a_second_leg_keeps_the_goals_of_the_first),
		cmocka_unit_test(a_shot_on_its_way_in_goes_in_and_counts_as_that_shot),
		cmocka_unit_test(offside_an_owed_card_and_a_substitution_all_wait),
		cmocka_unit_test(the_first_version_still_opens),
		cmocka_unit_test(a_file_cut_at_any_line_is_refused),
		cmocka_unit_test(an_unknown_word_is_refused_with_the_known_ones),
		cmocka_unit_test(each_match_has_a_file_until_it_is_forgotten),
		cmocka_unit_test(any_path_and_any_id_lead_back_to_the_same_file),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
