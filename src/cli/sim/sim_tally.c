/* The text of a batch or a season. */
#include <inttypes.h>
#include <string.h>

#include "cli/print.h"
#include "cli/sim/sim_report.h"
#include "util/words.h"

enum { LIKELIEST_SCORES = 5, TOP_SCORERS = 5 };

#define Z 1.96 /* deviations that hold 95% of a bell curve */

void tally_start(struct tally *tally, const struct team *teams, int team_count)
{
	memset(tally, 0, sizeof *tally);
	tally->teams = teams;
	tally->team_count = team_count;
	table_start(&tally->table, team_count);
	for (int team = 0; team < team_count; team++)
		tally->name_width = print_widest(tally->name_width, teams[team].name);
}

static void add(struct sums *sums, double value)
{
	sums->plain += value;
	sums->squared += value * value;
}

void tally_match(struct tally *tally, const struct simulated *simulated, struct pairing pairing)
{
	const struct played_match *match = &simulated->match;
	const int *goals = simulated->score.goals, winner = score_winner(&simulated->score);

	for (int team = 0; tally->matches == 0 && team < tally->team_count; team++)
		table_draw_lot(&tally->table, team, tally->teams[team].id, match->seed);
	tally->matches++;
	tally->endings[simulated->match.ending]++;
	table_record(&tally->table, pairing, goals);
	if (winner != NOBODY)
		tally->wins[winner]++;
	if (goals[HOME] < SCORES_COUNTED && goals[AWAY] < SCORES_COUNTED)
		tally->scores[goals[HOME] * SCORES_COUNTED + goals[AWAY]]++;
	for (int side = HOME; side < SIDES; side++) {
		const struct side_stats *stats = &match->stats.sides[side];

		add(&tally->possession[side], stats_possession(&match->stats, side));
		add(&tally->goal_difference[side], goals[side] - goals[other_side(side)]);
		for (int count = 0; count < COUNTS; count++)
			add(&tally->counts[side][count],
			    stats->counts[count] / (count == COUNT_EXPECTED_GOALS ? 1000.0 : 1));
		for (int player = 0; player < SQUAD_MAX; player++)
			tally->goals_scored[pairing.teams[side] * SQUAD_MAX + player] +=
				stats->player_counts[player][COUNT_GOALS];
	}
	print_name(match->teams[HOME]->name, -tally->name_width);
	printf(" %2d-%-2d ", goals[HOME], goals[AWAY]);
	print_name(match->teams[AWAY]->name, tally->name_width);
	printf("  seed %" PRIu64 "%s\n", match->seed, forfeit_note(match));
}

/* The place of the next greatest after the one at `previous` (-1 at first), or -1 past the last above 0. */
static int next_greatest(const int *values, int count, int previous)
{
	int best = -1;

	for (int i = 0; i < count; i++) {
		const bool follows = previous < 0 || values[i] < values[previous] ||
		                     (values[i] == values[previous] && i > previous);

		if (follows && values[i] > (best < 0 ? 0 : values[best]))
			best = i;
	}
	return best;
}

/* With Wilson's interval, which holds for few matches and for shares near 0 or 1. */
static void print_share(const char *name, const char *what, int count, int matches)
{
	const double middle = count + Z * Z / 2, all = matches + Z * Z;
	const double reach = Z * sqrt((double)count * (matches - count) / matches + Z * Z / 4);

	printf("  %5.1f%%  ", 100.0 * count / matches);
	print_name(name, 0);
	printf("%s (%.1f to %.1f)\n", what, 100 * fmax(middle - reach, 0) / all,
	       100 * (middle + reach) / all);
}

/* Half the width of a mean's interval. Student's factor is within 3%, from a series in 1 / freedom. */
static double margin(struct sums sums, int matches)
{
	const double freedom = matches - 1;
	const double factor = Z + 2.37 / freedom + 2.8 / pow(freedom, 2) + 5.6 / pow(freedom, 4);

	return factor * sqrt(fmax(sums.squared - sums.plain * sums.plain / matches, 0) / freedom / matches);
}

static void print_means(const char *label, struct sums home, struct sums away, int matches, int width,
                        bool percent)
{
	const int decimals = percent ? 1 : 2;
	const char *unit = percent ? "%" : "";

	printf("  %-15s%*.*f%s%*.*f%s", label, width - percent, decimals, home.plain / matches, unit,
	       width - percent, decimals, away.plain / matches, unit);
	if (matches > 1)
		printf("   +/- %6.*f %6.*f", decimals, margin(home, matches), decimals,
		       margin(away, matches));
	putchar('\n');
}

static void print_endings(const struct tally *tally)
{
	if (tally->endings[ENDING_FULL_TIME] == tally->matches)
		return;
	puts("\nendings");
	for (int ending = 0; ending < ENDINGS; ending++)
		if (tally->endings[ending] > 0)
			print_share("", ending_words[ending], tally->endings[ending], tally->matches);
}

void tally_print_batch(const struct tally *tally)
{
	const int matches = tally->matches, width = print_column(8, &tally->teams[HOME], &tally->teams[AWAY]);

	printf("\n%d match%s\n", matches, words_plural(matches, "es"));
	print_share(tally->teams[HOME].name, " win", tally->wins[HOME], matches);
	print_share("", "draw", matches - tally->wins[HOME] - tally->wins[AWAY], matches);
	print_share(tally->teams[AWAY].name, " win", tally->wins[AWAY], matches);
	print_endings(tally);
	printf("\n%-17s", "means");
	print_name(tally->teams[HOME].short_name, -width);
	print_name(tally->teams[AWAY].short_name, -width);
	puts(matches > 1 ? "       95% intervals" : "");
	print_means("possession", tally->possession[HOME], tally->possession[AWAY], matches, width, true);
	for (const struct shown_count *shown = shown_counts; shown->label != NULL; shown++)
		print_means(shown->label, tally->counts[HOME][shown->count],
		            tally->counts[AWAY][shown->count], matches, width, false);
	print_means("goal difference", tally->goal_difference[HOME], tally->goal_difference[AWAY], matches,
	            width, false);
	puts("\nlikeliest scores");
	for (int shown = 0, at = -1; shown < LIKELIEST_SCORES; shown++) {
		at = next_greatest(tally->scores, SCORES_COUNTED * SCORES_COUNTED, at);
		if (at < 0)
			break;
		printf("  %5.1f%%  %d-%d\n", 100.0 * tally->scores[at] / matches, at / SCORES_COUNTED,
		       at % SCORES_COUNTED);
	}
}

static void print_scorers(const struct tally *tally)
{
	puts("\ntop scorers");
	for (int shown = 0, at = -1; shown < TOP_SCORERS; shown++) {
		at = next_greatest(tally->goals_scored, tally->team_count * SQUAD_MAX, at);
		if (at < 0)
			break;
		printf("%4d  ", tally->goals_scored[at]);
		print_name(tally->teams[at / SQUAD_MAX].players[at % SQUAD_MAX].name, 0);
		fputs(", ", stdout);
		print_name(tally->teams[at / SQUAD_MAX].name, 0);
		putchar('\n');
	}
}

void tally_print_season(const struct tally *tally)
{
	int order[TABLE_TEAMS_MAX];

	print_scorers(tally);
	table_order(&tally->table, order);
	printf("\n%*s   P   W   D   L  GF  GA   GD  Pts\n", tally->name_width + 4, "");
	for (int place = 0; place < tally->team_count; place++) {
		const struct table_row *row = &tally->table.rows[order[place]];

		printf("%2d  ", place + 1);
		print_name(tally->teams[order[place]].name, tally->name_width);
		printf(" %3d %3d %3d %3d %3d %3d %+4d %4d\n", row->played, row->won, row->drawn, row->lost,
		       row->goals_for, row->goals_against, row->goals_for - row->goals_against, row->points);
	}
	for (int place = 1; place < tally->team_count; place++)
		if (table_parted_by_lots(&tally->table, order[place - 1], order[place]))
			printf("Places %d and %d are level on every count, and were decided by drawing "
			       "lots.\n",
			       place, place + 1);
}
