#include "store/teams/squad_table.h"

#include <stdlib.h>

#include "model/squad.h"
#include "store/teams/team_file.h"
#include "support/test.h"

#define HEAD "club,no,name,pos,rating\n"
#define TEN                                                                                                  \
	"R,2,B,RB,\nR,3,C,LB,\nR,4,D,CB,\nR,5,E,CB,\nR,6,F,CM,\nR,7,G,RM,\nR,8,H,CM,\nR,9,I,ST,\nR,10,J,ST," \
	"\n"                                                                                                 \
	"R,11,K,LM,\n"

static struct squad_table table;
static struct squad_changes changes;
static struct error error;

static bool reads(const char *text)
{
	FILE *in = fmemopen((void *)text, strlen(text), "r");

	squad_table_free(&table);

	const bool read = squad_table_read(&table, in, "t.csv", &error);

	fclose(in);
	return read;
}

static struct team club(const char *text, int first)
{
	struct team team = {0};

	if (!reads(text) || !squad_table_team(&table, first, &team, &changes, &error))
		fail_msg("%s", error.text);
	return team;
}

static void write_team(FILE *out, const void *team)
{
	team_file_write(out, team, NULL);
}

TEST(a_table_as_saved_gives_the_same_teams_as_a_clean_one)
{
	for (int first = 0; first <= 14; first += 14) {
		const struct team clean =
			club(test_read(test_source("tests/fixtures/table-clean.csv")), first);
		const struct team saved =
			club(test_read(test_source("tests/fixtures/table-as-saved.csv")), first);
		char *a = test_written(write_team, &clean), *b = test_written(write_team, &saved);

		assert_string_equal(a, b);
		assert_contains(a, first == 0 ? "13 = \"Mensah, Jr\", CB, 67, pace 66\n"
		                              : "name = Weston Town\n");
		assert_contains(a, "formation = 4-3-3\n");
		free(a);
		free(b);
	}
	assert_string_equal(table.reader.unused[0], "Notes");
	assert_int_equal(table.reader.title_rows, 1);
}

TEST(a_rating_table_is_read_by_its_headings)
{
	assert_true(
		reads("long_name\tshort_name\tclub_position\tplayer_positions\toverall\tclub_name\tnotes\t"
	              "club_jersey_number\tpreferred_foot\tpace\tpower_stamina\n"
	              "Leo Long\tL. Long\tSUB\t\"RW, ST, CF\"\t93+2\tParis\t\"a "
	              "\"\"b\"\"\t\nc\"\t30.0\tLeft\tNA\t71,6\n"
	              "Free Agent\tF. Agent\t\tGK\t60\t\n"));

	const struct player *player = &table.rows[0].player;

	assert_int_equal(table.count, 1);
	assert_string_equal(player->name, "L. Long");
	assert_true(player->position == POSITION_RW && player->second_position == POSITION_ST);
	assert_true(player->number == 30 && player->rating == 93 && player->foot == FOOT_LEFT);
	assert_true(player->attributes[ATTRIBUTE_PACE] == 0 && player->attributes[ATTRIBUTE_STAMINA] == 72);
	assert_true(table.strays == 1 && table.first_stray_line == 4);
}

TEST(repeats_are_left_out_and_numbers_are_made_to_differ)
{
	const struct team team = club(HEAD TEN HEAD TEN "R,,A,GK,\nr,9,Z,ST,70\n", 0);

	assert_true(team.player_count == 12 && changes.repeated == 10 && changes.renumbered == 1);
	assert_string_equal(team.players[squad_find_number(&team, 9)].name, "I");
	assert_string_equal(team.players[squad_find_number(&team, 12)].name, "Z");
}

TEST(a_club_with_too_many_keeps_its_best_and_its_keeper)
{
	char text[4096], *end = stpcpy(text, HEAD);

	for (int rating = 30; rating < 90; rating++)
		end += snprintf(end, 32, "R,,P%d,CM,%d\n", rating, rating);
	stpcpy(end, "R,,Keeper,GK,5\n");

	const struct team team = club(text, 0);

	assert_true(team.player_count == SQUAD_MAX && changes.surplus == 61 - SQUAD_MAX);
	for (int i = 0; i < SQUAD_MAX; i++)
		assert_true(team.players[i].role == ROLE_GK || team.players[i].rating > 90 - SQUAD_MAX);
}

TEST(each_fault_names_its_line_and_cause)
{
	static const char *const cases[][2] = {
		{"a,b\n1,2\n", "t.csv: no row has the headings that are needed: \"name\" and \"position\""},
		{HEAD, "t.csv: no row below the headings"},
		{HEAD "\nR,1,A,GK,150\n", "t.csv:3: the rating must be a number from 1 to 99, not \"150\""},
		{HEAD "R,1,A,coach,50\n", "t.csv:2: the position must be"},
		{HEAD "R,1,M\xfcller,GK,50\n", "t.csv:2: this is not UTF-8 text"},
		{HEAD "R,1,\033[2J,GK,50\n", "t.csv:2: there is a control character"},
		{HEAD "R,1,\"A,GK,50\n" TEN, "t.csv:2: a quote opens a cell"},
	};
	struct team team;

	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		assert_false(reads(cases[i][0]));
		assert_contains(error.text, cases[i][1]);
	}
	assert_true(reads(HEAD TEN));
	assert_false(squad_table_team(&table, 0, &team, &changes, &error));
	assert_contains(error.text, "the squad has 10 players");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_table_as_saved_gives_the_same_teams_as_a_clean_one),
		cmocka_unit_test(a_rating_table_is_read_by_its_headings),
		cmocka_unit_test(repeats_are_left_out_and_numbers_are_made_to_differ),
		cmocka_unit_test(a_club_with_too_many_keeps_its_best_and_its_keeper),
		cmocka_unit_test(each_fault_names_its_line_and_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
