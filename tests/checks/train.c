/*
 * "make train": improves a stand-in's likings by playing, and prints them for support/likings.c. Each choice
 * is credited with how the match went in the next seconds, and a regression of that on the cues gives each
 * round's step (a natural policy gradient).
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/pitch.h"
#include "realism/linear.h"
#include "support/trial.h"
#include "util/batch.h"

#define GOALS_SHARE 0.6f     /* of the lead; the rest is expected goals, which are steadier */
#define MEMORY 0.991f        /* of a choice, from one glance to the next */
#define DOUBT 150.0          /* choices that it takes to half believe a slope */
#define GOALS_A_STEP 0.00015 /* gained by a choice that is then liked a hundredth more */

enum { ROUND_MATCHES = 300 };

/* Sums over choices. A choice's slope is how its likings would make it likelier. */
struct evidence {
	double slopes_squared[IDEA_KINDS][CUES * CUES], slopes_by_gain[IDEA_KINDS][CUES];
	double picked[IDEA_KINDS];
	double goals[SIDES];
};

struct pupil {
	struct evidence *evidence;
	int side;
	float standing;
	float recent[IDEA_KINDS][CUES]; /* slopes, fading */
};

/* The lead in goals, and a little for having the ball, the more so near goal. */
static float standing(const struct game *game, const struct stats *stats, int side)
{
	const int *ours = stats->sides[side].counts, *theirs = stats->sides[other_side(side)].counts;
	const int holder = game->ai.possession;
	const float distance =
		vec2_distance(match_ball(&game->match), pitch_goal(match_direction(&game->match, holder)));
	const float prospect = 0.01f + 0.06f * ramp(distance, 90, 25) + 0.12f * square(ramp(distance, 35, 8));

	return GOALS_SHARE * (float)(ours[COUNT_GOALS] - theirs[COUNT_GOALS]) +
	       (1 - GOALS_SHARE) * (float)(ours[COUNT_EXPECTED_GOALS] - theirs[COUNT_EXPECTED_GOALS]) / 1000 +
	       (game_phase(game) > PHASE_PLAY ? 0
	        : holder == side              ? prospect
	                                      : -prospect);
}

static void note_choice(struct pupil *pupil, const struct stand_in *stand_in)
{
	const struct ideas *ideas = &stand_in->ideas;
	float odds[IDEAS_MAX], slope[IDEA_KINDS][CUES] = {{0}};

	ideas_odds(ideas, stand_in->likings, odds);
	pupil->evidence->picked[ideas->all[stand_in->chosen].kind]++;
	for (int i = 0; i < ideas->count; i++)
		for (int cue = 0; cue < CUES; cue++)
			slope[ideas->all[i].kind][cue] +=
				((float)(i == stand_in->chosen) - odds[i]) * ideas->all[i].cues[cue];
	for (int kind = 0; kind < IDEA_KINDS; kind++) {
		for (int cue = 0; cue < CUES; cue++) {
			pupil->recent[kind][cue] += slope[kind][cue];
			for (int other = 0; other < CUES && fabsf(slope[kind][cue]) > 0.01f; other++)
				pupil->evidence->slopes_squared[kind][cue * CUES + other] +=
					slope[kind][cue] * slope[kind][other];
		}
	}
}

static void watch(void *context, const struct stand_in *stand_in, const struct game *game,
                  const struct stats *stats)
{
	struct pupil *pupil = context;
	const float now = standing(game, stats, pupil->side), gain = now - pupil->standing;

	pupil->standing = now;
	if (stand_in->ideas.count > 0)
		note_choice(pupil, stand_in);
	for (int kind = 0; kind < IDEA_KINDS; kind++) {
		for (int cue = 0; cue < CUES; cue++) {
			float *recent = &pupil->recent[kind][cue];

			pupil->evidence->slopes_by_gain[kind][cue] += *recent * gain;
			*recent = fabsf(*recent) > 1e-6f ? *recent * MEMORY : 0;
		}
	}
}

struct course {
	struct fixture fixture;
	enum manner manner;
	struct likings likings;
	struct evidence evidence;
};

static void play(const void *context, int index, void *result)
{
	const struct course *course = context;
	struct fixture fixture = course->fixture;
	struct trial trial = {0};

	fixture.seed += (uint64_t)index;
	struct pupil pupil = {result, .side = (int)(fixture.seed % SIDES)};

	const bool expert = course->manner == MANNER_EXPERT;

	/* An expert meets both of its rivals, at home and away. */
	trial_play(&trial, &fixture,
	           &(struct trial_terms){course->manner, expert ? DIFFICULTY_HARD : DIFFICULTY_NORMAL,
	                                 expert && index / SIDES % 2, &course->likings, watch, &pupil});
	pupil.evidence->goals[0] = trial.ours[COUNT_GOALS];
	pupil.evidence->goals[1] = trial.theirs[COUNT_GOALS];
}

static bool take(void *context, int index, void *result)
{
	double *sums = (double *)&((struct course *)context)->evidence;

	(void)index;
	for (size_t i = 0; i < sizeof(struct evidence) / sizeof *sums; i++)
		sums[i] += ((const double *)result)[i];
	return true;
}

static void step(struct course *course)
{
	struct evidence *evidence = &course->evidence;

	fprintf(stderr, "goals %.2f-%.2f, each idea picked:", evidence->goals[0] / ROUND_MATCHES,
	        evidence->goals[1] / ROUND_MATCHES);
	for (int kind = 0; kind < IDEA_KINDS; kind++) {
		double *matrix = evidence->slopes_squared[kind];

		for (int cue = 0; cue < CUES; cue++)
			matrix[cue * CUES + cue] += DOUBT;
		linear_invert(matrix, CUES);
		for (int i = 0; i < CUES * CUES; i++)
			course->likings.of[kind][i / CUES] +=
				(float)(matrix[i] * evidence->slopes_by_gain[kind][i % CUES] / GOALS_A_STEP);
		fprintf(stderr, " %.1f", evidence->picked[kind] / ROUND_MATCHES);
	}
	fputc('\n', stderr);
	memset(evidence, 0, sizeof *evidence);
}

/* Arguments: "sensible" or "expert", the first seed and the rounds. */
int main(int count, char **arguments)
{
	static struct course course;

	if (count != 4)
		return 2;
	const bool expert = strcmp(arguments[1], manner_names[MANNER_EXPERT]) == 0;

	course.manner = expert ? MANNER_EXPERT : MANNER_SENSIBLE;
	course.likings = expert ? likings_expert : likings_sensible;
	course.fixture = trial_fixture();
	course.fixture.seed = strtoull(arguments[2], NULL, 10);
	for (long left = strtol(arguments[3], NULL, 10); left > 0; left--) {
		batch_run(&(struct batch){ROUND_MATCHES, batch_processors(), sizeof(struct evidence), &course,
		                          play, take, NULL});
		step(&course);
		course.fixture.seed += ROUND_MATCHES;
	}
	for (int kind = 0; kind < (expert ? IDEA_KINDS : PLAIN_IDEA_KINDS); kind++)
		for (int cue = 0; cue < CUES; cue++)
			printf("%s%ld%s", cue == 0 ? "\t{" : "", lroundf(course.likings.of[kind][cue]),
			       cue == CUES - 1 ? "},\n" : ", ");
	return 0;
}
