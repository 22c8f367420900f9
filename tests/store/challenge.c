/* Challenges' files and stars, the daily draw, and the shipped ones in play. */
#include "store/challenges/daily.h"
#include "support/challenger.h"
#include "support/test.h"

#define SHORT_PLAY "[scenario]\nends = goal, out\nseconds = 9\n[home]\nFW = 30, 0, ball\n"

static struct challenge read_from(const char *text)
{
	struct challenge challenge;
	struct error error;

	if (!challenge_read_text(&challenge, text, strlen(text), "mine.ini", &error))
		fail_msg("%s", error.text);
	return challenge;
}

static void assert_described(const struct aim *aim, const char *words)
{
	char text[AIM_TEXT_SIZE];

	aim_describe(aim, text);
	assert_string_equal(text, words);
}

TEST(a_star_needs_all_its_conditions_and_the_stars_before_it)
{
	const struct challenge challenge = read_from("[Challenge]\r\nStar = goals>=1\r\nstar = Goals >= 3 , "
	                                             "fouls <= 0 ; fair\r\nstar = shots_against <= 2\r\n");
	struct tally tally = {.rounds = 2};

	assert_described(&challenge.aims[1], "Score 3 goals and commit no fouls");
	assert_described(&challenge.aims[2], "Allow at most 2 shots");
	assert_int_equal(aims_stars(challenge.aims, &tally), 0);
	tally.of[0][MEASURE_GOALS] = 2;
	assert_int_equal(aims_stars(challenge.aims, &tally), 1);
	tally.of[1][MEASURE_GOALS] = 1;
	assert_int_equal(aims_stars(challenge.aims, &tally), 3);
	tally.of[1][MEASURE_FOULS] = 1;
	assert_int_equal(aims_stars(challenge.aims, &tally), 1);
}

TEST(a_plain_scenario_has_stars_that_suit_it)
{
	const struct challenge attack = read_from(SHORT_PLAY),
			       defence = read_from(SHORT_PLAY "[challenge]\nside = away\n");
	const struct challenge match = read_from("[scenario]\nscore = 0-1\nclock = 80\n");

	assert_int_equal(attack.rounds, 3);
	assert_described(&attack.aims[2], "Score 3 goals");
	assert_described(&defence.aims[2], "Concede no goals");
	assert_int_equal(match.rounds, 1);
	assert_described(&match.aims[1], "Win");
}

TEST(a_fault_is_named_with_its_line)
{
	static const char *const cases[][2] = {
		{"star = goals > 1", ">= or <="},     {"star = gaols >= 1", "\"goals\""},
		{"star = goals >= many", "many"},     {"star =", "a condition"},
		{"tip = Press {shot}.", "\"shoot\""}, {"rounds = 11", "10"},
		{"move = chop", "\"chip\""},
	};

	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		struct challenge challenge;
		struct error error;
		char text[100];

		snprintf(text, sizeof text, "[challenge]\n%s\n", cases[i][0]);
		assert_false(challenge_read_text(&challenge, text, strlen(text), "mine.ini", &error));
		assert_contains(error.text, "mine.ini:2");
		assert_contains(error.text, cases[i][1]);
	}
}

TEST(dates_and_days_agree)
{
	char date[DATE_SIZE];

	assert_int_equal(day_named("2000-03-01"), 11017);
	assert_int_equal(day_named("2027-02-29"), -1);
	assert_int_equal(day_named("shoot-out"), -1);
	for (int day = 0; day <= LAST_DAY; day += 9973)
		assert_int_equal(day_named(day_date(day, date)), day);
}

static uint64_t fingerprint_of_day(int day)
{
	struct challenge challenge = {0};
	struct fixture fixture = {0};
	struct error error;
	uint64_t seed = 0;

	assert_true(daily_draw(day, &challenge, &seed, &error) &&
	            challenge_fixture(&challenge, seed, &fixture, &error));
	return rng_mix_text(rng_mix_text(rng_mix_text(seed, challenge.id), fixture.teams[HOME].name),
	                    fixture.teams[AWAY].name);
}

TEST(nothing_of_the_persons_changes_a_day)
{
	enum { DAYS = 12, FIRST = 20820 };
	uint64_t before[DAYS];

	for (int day = 0; day < DAYS; day++)
		before[day] = fingerprint_of_day(FIRST + day);
	test_write("data/ttyfc/challenges/mine.ini", SHORT_PLAY "[challenge]\ndaily = yes\n");
	test_write("data/ttyfc/teams/ironhaven.ini", test_read(test_source("tests/fixtures/team-clean.ini")));
	for (int day = 0; day < DAYS; day++) {
		assert_int_equal(fingerprint_of_day(FIRST + day), before[day]);
		assert_int_not_equal(before[day], before[(day + 1) % DAYS]);
	}
}

/* "make stars" has the rates for each. */
TEST(the_shipped_challenges_reward_playing_and_not_waiting)
{
	struct challenge_list list;
	struct error error;
	struct tally tally;
	int shipped = 0, idle = 0, played = 0;

	assert_true(challenges_list(&list, &error));
	assert_string_equal(list.complaint.text, "");
	for (; shipped < list.count && list.of[shipped].shipped; shipped++) {
		assert_int_equal(challenge_most_stars(&list.of[shipped]), STARS);
		idle += challenger_try(&list.of[shipped], MANNER_IDLER, test_seed(1), &tally) > 0;
		played += challenger_try(&list.of[shipped], challenger_pupil(list.of[shipped].lesson),
		                         test_seed(1), &tally) > 0;
	}
	assert_true(shipped >= 20);
	assert_int_equal(idle, 0);
	assert_true(played > shipped / 5);
	challenges_free(&list);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_star_needs_all_its_conditions_and_the_stars_before_it),
		cmocka_unit_test(a_plain_scenario_has_stars_that_suit_it),
		cmocka_unit_test(a_fault_is_named_with_its_line),
		cmocka_unit_test(dates_and_days_agree),
		cmocka_unit_test(nothing_of_the_persons_changes_a_day),
		cmocka_unit_test(the_shipped_challenges_reward_playing_and_not_waiting),
	};

	test_scratch("");
	return cmocka_run_group_tests(tests, NULL, NULL);
}
