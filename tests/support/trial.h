/* Five-minute matches of a stand-in against the CPU. */
#ifndef SUPPORT_TRIAL_H
#define SUPPORT_TRIAL_H

#include "engine/stats/stats.h"
#include "support/stand_in.h"

/* Sums over the matches played. */
struct trial {
	int matches, wins, draws;
	int ours[COUNTS], theirs[COUNTS];
	int run_out;  /* balls that the stand-in carried over a line */
	int regained; /* times its side took the ball in open play */
	int keys;
	int ticks;
	float possession;
};

/* What "ttyfc play" sets up. */
struct fixture trial_fixture(void);

struct trial_terms {
	enum manner manner;
	enum difficulty difficulty;
	bool duel;                     /* against the sensible stand-in, in place of the CPU */
	const struct likings *likings; /* in place of the manner's own, or NULL */

	/* Called after every glance, unless NULL. */
	void (*watch)(void *context, const struct stand_in *stand_in, const struct game *game,
	              const struct stats *stats);
	void *context;
};

/* Adds one match. The stand-in has the home team on even seeds, and the away one on odd. */
void trial_play(struct trial *trial, const struct fixture *fixture, const struct trial_terms *terms);

struct trial trial_run(enum manner manner, enum difficulty difficulty, uint64_t first_seed, int matches);

/* The same against the sensible stand-in. */
struct trial trial_duel(enum manner manner, uint64_t first_seed, int matches);

#endif
