/* What a challenge asks for each star, and how far a person got. */
#ifndef STORE_CHALLENGES_AIMS_H
#define STORE_CHALLENGES_AIMS_H

#include "engine/stats/stats.h"
#include "model/situation.h"
#include "util/error.h"

enum measure {
	MEASURE_GOALS,
	MEASURE_CONCEDED,
	MEASURE_LEAD,
	MEASURE_SECONDS,
	MEASURE_PASSES,
	MEASURE_SHOTS,
	MEASURE_SHOTS_AGAINST,
	MEASURE_HEADERS,
	MEASURE_LONG_GOALS,
	MEASURE_TAKE_ONS,
	MEASURE_REGAINS,
	MEASURE_TACKLES,
	MEASURE_FOULS,
	MEASURES
};

enum { STARS = 3, TERMS_MAX = 4, CHALLENGE_ROUNDS_MAX = 10, AIM_TEXT_SIZE = 256 };

/* Met when all of its terms are. */
struct aim {
	int count;
	struct term {
		enum measure measure;
		bool at_most; /* else at least */
		int number;
	} terms[TERMS_MAX];
};

/* Starts as zeros. */
struct tally {
	int rounds;
	int of[CHALLENGE_ROUNDS_MAX][MEASURES];
};

/* From text such as "goals >= 2, fouls <= 0". */
bool aim_parse(struct aim *aim, const char *text, struct error *error);

/* "Score 2 goals and commit no fouls". */
void aim_describe(const struct aim *aim, char text[AIM_TEXT_SIZE]);

/* A star needs those before it too. */
int aims_stars(const struct aim aims[STARS], const struct tally *tally);

/* "goals", as files spell it. */
const char *measure_name(enum measure measure);

/* Adds a round that `side` played from `start` to `end`. */
void tally_add_round(struct tally *tally, int side, const struct situation *start,
                     const struct situation *end, const struct stats *stats);

/* Takes back what the last round achieved, and leaves what went against the side. */
void tally_void_round(struct tally *tally);
int tally_total(const struct tally *tally, enum measure measure);

#endif
