/* Many matches on neutral ground between two ways of playing, which change ends each time. */
#ifndef SPARRING_SERIES_H
#define SPARRING_SERIES_H

#include "engine/game.h"
#include "engine/stats/stats.h"
#include "sparring/trick.h"

/* What the command line says: TEAM_FILE, then words such as "matches=40", "seed=7" or a row of the tuning. */
struct terms {
	struct team team;
	struct tuning tuning;
	int matches, minutes, seed, search;
	int word_count;
	char **words;
};

/* Exits with a message if it cannot be read. `terms` holds the defaults. */
void terms_read(struct terms *terms, int count, char **arguments);

/* True if the name is among the words, or if no name is. */
bool terms_ask_for(const struct terms *terms, const char *name);

/* Each is the mean of a match, for the first team and then the second. */
struct series {
	double counts[SIDES][COUNTS];
	double won;
	struct lead {
		double mean, margin; /* half of the 95% interval */
	} goals, expected;
};

/* `trick` plays for the first team, or is NULL. */
struct series series_play(const struct terms *terms, const struct team *first, const struct team *second,
                          const struct trick *trick);

#define SERIES_HEADING                                                                                       \
	"lead          expected lead goals      expected   shots      fouls      passes     won"
void series_print(const struct series *series);

#endif
