/* "make win-rates": how the stand-in and the one-trick players fare, against what each difficulty is meant to
 * be. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/settings/settings.h"
#include "support/trial.h"

/* In place of a difficulty: the sensible stand-in, against whom only decided matches count. */
#define SENSIBLE_RIVAL DIFFICULTIES

static const struct row {
	enum manner manner;
	enum difficulty difficulty;
	float least, most; /* percentage of wins */
} rows[] = {
	{MANNER_SENSIBLE, DIFFICULTY_EASY, 70, 100}, {MANNER_SENSIBLE, DIFFICULTY_NORMAL, 35, 60},
	{MANNER_SENSIBLE, DIFFICULTY_HARD, 10, 35},  {MANNER_SENSIBLE, DIFFICULTY_LEGEND, 0, 15},
	{MANNER_RUNNER, DIFFICULTY_NORMAL, 0, 25},   {MANNER_SHOOTER, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_CROSSER, DIFFICULTY_NORMAL, 0, 25},  {MANNER_SLIDER, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_WANDERER, DIFFICULTY_NORMAL, 0, 10}, {MANNER_IDLER, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_EXPERT, SENSIBLE_RIVAL, 70, 100},    {MANNER_EXPERT, DIFFICULTY_HARD, 35, 60},
	{MANNER_THROUGH, DIFFICULTY_NORMAL, 0, 25},  {MANNER_OVER_THE_TOP, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_ONE_TWO, DIFFICULTY_NORMAL, 0, 25},  {MANNER_LOW_CROSS, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_DRIVEN, DIFFICULTY_NORMAL, 0, 25},   {MANNER_PLACED, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_CHIP, DIFFICULTY_NORMAL, 0, 25},     {MANNER_KNOCK_ON, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_FEINT, DIFFICULTY_NORMAL, 0, 25},    {MANNER_SHIELD, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_JOCKEY, DIFFICULTY_NORMAL, 0, 25},   {MANNER_PRESS, DIFFICULTY_NORMAL, 0, 25},
	{MANNER_RUSH, DIFFICULTY_NORMAL, 0, 25},
};

static bool report(const struct row *row, const struct trial *trial)
{
	const double matches = trial->matches, wins = 100 * trial->wins / matches,
		     draws = 100 * trial->draws / matches;
	const bool duel = row->difficulty == SENSIBLE_RIVAL;
	const double judged = duel ? 100 * wins / fmax(100 - draws, 1) : wins;
	const bool inside = judged >= row->least && judged <= row->most;
	const int *ours = trial->ours, *theirs = trial->theirs;

	printf("%-9s %-8s %3.0f %4.0f %4.0f %4.1f-%-3.1f %4.1f-%-4.1f %4.1f %3.0f%% %4.0f%% %5.1f %4.2f "
	       "%4.1f %4.1f%s\n",
	       manner_names[row->manner],
	       duel ? manner_names[MANNER_SENSIBLE] : difficulty_names[row->difficulty], wins, draws,
	       100 - wins - draws, ours[COUNT_GOALS] / matches, theirs[COUNT_GOALS] / matches,
	       ours[COUNT_SHOTS] / matches, theirs[COUNT_SHOTS] / matches, ours[COUNT_PASSES] / matches,
	       100 * ours[COUNT_PASSES_COMPLETED] / fmax(ours[COUNT_PASSES], 1), trial->possession / matches,
	       trial->regained / matches, trial->run_out / matches, ours[COUNT_FOULS] / matches,
	       (double)trial->keys * TICK_RATE / trial->ticks, inside ? "" : " !");
	return fflush(stdout) == 0 && inside;
}

/* Arguments: the first seed, the matches in each row, and optionally the rows by letter, as in "abk". */
int main(int count, char **arguments)
{
	bool inside = true;

	if (count < 3)
		return 2;
	puts("player    against  win draw lose   goals    shots   passes    ball  back  out foul keys");
	for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
		if (count > 3 && !strchr(arguments[3], 'a' + (int)i))
			continue;
		const uint64_t seed = strtoull(arguments[1], NULL, 10);
		const int matches = (int)strtol(arguments[2], NULL, 10);
		const struct trial trial =
			rows[i].difficulty == SENSIBLE_RIVAL
				? trial_duel(rows[i].manner, seed, matches)
				: trial_run(rows[i].manner, rows[i].difficulty, seed, matches);

		inside = report(&rows[i], &trial) && inside;
	}
	return !inside;
}
