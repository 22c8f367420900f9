#include "sparring/series.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/stats/result.h"
#include "store/teams/team_file.h"
#include "util/batch.h"

static bool names(const char *word, const char *name)
{
	return strncmp(word, name, strlen(name)) == 0 && word[strlen(name)] == '=';
}

static bool take_setting(struct terms *terms, const char *word)
{
	const double value = strtod(strchr(word, '=') + 1, NULL);
	int *const whole = names(word, "matches")   ? &terms->matches
	                   : names(word, "minutes") ? &terms->minutes
	                   : names(word, "seed")    ? &terms->seed
	                   : names(word, "search")  ? &terms->search
	                                            : NULL;

	if (whole)
		*whole = (int)value;
	for (const struct tuning_row *row = tuning_rows; !whole && row < tuning_rows + TUNING_ROWS; row++) {
		if (names(word, row->name)) {
			*tuning_value(&terms->tuning, row) = (float)value;
			return true;
		}
	}
	return whole != NULL;
}

void terms_read(struct terms *terms, int count, char **arguments)
{
	struct error error = {"usage: TEAM_FILE [NAME]... [SETTING=NUMBER]..."};
	bool sound = count > 1 && team_file_read(&terms->team, arguments[1], &error);

	terms->tuning = tuning_usual;
	terms->words = arguments + 2;
	for (int i = 2; sound && i < count; i++) {
		if (!strchr(arguments[i], '='))
			terms->words[terms->word_count++] = arguments[i];
		else
			sound = take_setting(terms, arguments[i]) ||
			        error_set(&error, "%s: no such setting", arguments[i]);
	}
	if (!sound) {
		fprintf(stderr, "%s\n", error.text);
		exit(2);
	}
}

bool terms_ask_for(const struct terms *terms, const char *name)
{
	for (int i = 0; i < terms->word_count; i++)
		if (strcmp(terms->words[i], name) == 0)
			return true;
	return terms->word_count == 0;
}

struct job {
	const struct terms *terms;
	const struct team *teams[SIDES];
	const struct trick *trick;
	struct series sums;
};

struct counts {
	int of[SIDES][COUNTS];
};

static void give_orders(const struct trick *trick, struct game *game, int side)
{
	struct observation seen;
	struct order orders[SLOTS];

	game_observe(game, side, &seen);
	game_give_orders(game, side, orders, trick_orders(trick, &seen, orders), NULL);
}

static void play(const void *context, int index, void *result)
{
	const struct job *job = context;
	const int side = index % SIDES;
	struct fixture fixture = {
		.rules = {.minutes = job->terms->minutes, .offside = true, .fouls = true, .neutral = true},
		.seed = (uint64_t)job->terms->seed + (uint64_t)index};
	struct stats stats = {0};
	struct game game;

	fixture.teams[side] = *job->teams[0];
	fixture.teams[other_side(side)] = *job->teams[1];
	const struct situation kick_off = situation_kick_off(&fixture, (uint64_t[SIDES]){0});

	game_start(&game, &fixture, &kick_off);
	game_tune(&game, &job->terms->tuning);
	while (game_phase(&game) != PHASE_OVER) {
		int count;

		if (job->trick && game_step_due(&game))
			give_orders(job->trick, &game, side);
		game_run(&game, job->trick ? game_ticks_to_step(&game) : 60 * TICK_RATE);
		const struct event *events = game_events(&game, &count);

		stats_feed_all(&stats, events, count);
	}
	const struct situation end = game_situation(&game);

	/* A side that has too few players left forfeits. */
	for (int team = 0; team < SIDES; team++)
		stats.sides[team].counts[COUNT_GOALS] = score_of_match(&end).goals[team];
	for (int team = 0; team < SIDES; team++)
		memcpy(((struct counts *)result)->of[team], stats.sides[side ^ team].counts,
		       sizeof(int[COUNTS]));
}

/* Until lead_settle, the margin is the mean square. */
static void lead_add(struct lead *lead, double value, double share)
{
	lead->mean += share * value;
	lead->margin += share * value * value;
}

static void lead_settle(struct lead *lead, int matches)
{
	lead->margin = 1.96 * sqrt(fmax(lead->margin - lead->mean * lead->mean, 0) / matches);
}

static bool take(void *context, int index, void *result)
{
	struct job *job = context;
	const struct counts *counts = result;
	const double lead = counts->of[0][COUNT_GOALS] - counts->of[1][COUNT_GOALS],
		     share = 1.0 / job->terms->matches;

	(void)index;
	for (int team = 0; team < SIDES; team++)
		for (int count = 0; count < COUNTS; count++)
			job->sums.counts[team][count] += share * counts->of[team][count];
	job->sums.won += share * (lead > 0);
	lead_add(&job->sums.goals, lead, share);
	lead_add(&job->sums.expected,
	         (counts->of[0][COUNT_EXPECTED_GOALS] - counts->of[1][COUNT_EXPECTED_GOALS]) / 1000.0, share);
	return true;
}

struct series series_play(const struct terms *terms, const struct team *first, const struct team *second,
                          const struct trick *trick)
{
	struct job job = {terms, {first, second}, .trick = trick};
	struct series *series = &job.sums;

	batch_run(&(struct batch){terms->matches, batch_processors(), sizeof(struct counts), &job, play, take,
	                          NULL});
	lead_settle(&series->goals, terms->matches);
	lead_settle(&series->expected, terms->matches);
	return *series;
}

void series_print(const struct series *series)
{
	const double *ours = series->counts[0], *theirs = series->counts[1];

	printf("%+5.2f +-%.2f  %+5.2f +-%.2f  %4.2f-%-4.2f  %4.2f-%-4.2f  %4.1f-%-4.1f  %4.1f-%-4.1f  "
	       "%4.0f-%-4.0f  %2.0f%%",
	       series->goals.mean, series->goals.margin, series->expected.mean, series->expected.margin,
	       ours[COUNT_GOALS], theirs[COUNT_GOALS], ours[COUNT_EXPECTED_GOALS] / 1000,
	       theirs[COUNT_EXPECTED_GOALS] / 1000, ours[COUNT_SHOTS], theirs[COUNT_SHOTS], ours[COUNT_FOULS],
	       theirs[COUNT_FOULS], ours[COUNT_PASSES], theirs[COUNT_PASSES], 100 * series->won);
}
