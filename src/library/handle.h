/* What is behind a ttyfc_match. The functions here trust their arguments. */
#ifndef LIBRARY_HANDLE_H
#define LIBRARY_HANDLE_H

#include "engine/agents.h"
#include "library/ttyfc.h"
#include "model/scenario.h"

/* What a setup comes to. */
struct terms {
	int agents[SIDES];
	bool checkpoints;
	int last_action;
	struct scenario scenario;
	struct fixture fixture;
};

/* From one reset to the next. Plain data. */
struct episode {
	struct ttyfc_outcome outcome;
	int scored[SIDES];      /* a shoot-out's goals included */
	int checkpoints[SIDES]; /* that have been rewarded */
	int32_t actions[BODIES];
	int rosters[SIDES][SLOTS]; /* the slots in the order of the features */
	struct agents agents[SIDES];
	int event_count;
	struct game game;
};

struct ttyfc_match {
	bool in_batch;
	struct tape *tape; /* NULL unless it is recorded */
	struct episode episode;
	struct terms terms;
	struct event events[TTYFC_EVENTS_MAX];
};

/* False after setting the thread's error. */
bool terms_read(struct terms *terms, const struct ttyfc_setup *setup);

/* NULL after setting the thread's error. It is yet to be reset. */
struct ttyfc_match *handle_new(const struct terms *terms, bool record);
void handle_free(struct ttyfc_match *match);

void handle_reset(struct ttyfc_match *match, uint64_t seed);
void handle_step(struct ttyfc_match *match);

/* A batch outgrows the cache, so each match is fetched while the one before it is played. */
void handle_prefetch(const struct ttyfc_match *match);

/* These return 0, or -1 after setting the thread's error. */
int handle_check_side(const struct ttyfc_match *match, int side);
int handle_check_actions(const int32_t *actions, size_t count, int last_action);

static inline size_t handle_agents(const struct ttyfc_match *match)
{
	return (size_t)match->terms.agents[HOME] + (size_t)match->terms.agents[AWAY];
}

/* The header's enumerations are the engine's, number for number. */
#define SAME_NUMBER(public, own) _Static_assert((int)(public) == (int)(own), #public " must equal " #own)

#endif
