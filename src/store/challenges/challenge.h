/* A challenge: a scenario that is played for stars. ttyfc-challenge(6) describes its file. */
#ifndef STORE_CHALLENGES_CHALLENGE_H
#define STORE_CHALLENGES_CHALLENGE_H

#include <stddef.h>

#include "model/bindings.h"
#include "model/scenario.h"
#include "store/challenges/aims.h"
#include "store/challenges/lesson.h"

struct challenge {
	char id[NAME_SIZE]; /* its name on the command line and in the records */
	struct scenario scenario;
	struct aim aims[STARS]; /* the last may be empty */
	enum lesson lesson;
	int side, rounds;
	enum difficulty difficulty;
	char tip[ABOUT_SIZE]; /* "{shoot}" stands for a key */
	char chapter[NAME_SIZE];
	int order;
	bool in_daily; /* it may be drawn as a day's challenge */
	bool shipped;
};

/* challenge_file.c */

/* Any scenario will do. With no text, the file `name` is read. */
bool challenge_read_text(struct challenge *challenge, const char *text, size_t length, const char *name,
                         struct error *error);

/* If `text` begins with a control's name in braces, gives the control and what follows; else NULL. */
const char *challenge_control_at(const char *text, enum control *control);

int challenge_most_stars(const struct challenge *challenge);

/* challenges.c */

enum { CHALLENGES_MAX = 500 };

struct challenge_list {
	int count;
	struct challenge *of;   /* the shipped ones in their order, then the person's own */
	struct error complaint; /* about the first file that is left out, or empty */
};

/* Free the list either way. */
bool challenges_list(struct challenge_list *list, struct error *error);
void challenges_free(struct challenge_list *list);

/* By id, by a scenario's name, or by path. */
bool challenges_find(struct challenge *challenge, const char *name_or_path, struct error *error);

/* The first round's match. Each later round has the next seed. */
bool challenge_fixture(const struct challenge *challenge, uint64_t seed, struct fixture *fixture,
                       struct error *error);

#endif
