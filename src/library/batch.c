/* Many matches, stepped together on a pool of threads. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "library/feature_vector.h"
#include "library/guest.h"
#include "util/batch.h"
#include "util/pool.h"

enum { MATCHES_WORTH_A_THREAD = 8 };

struct ttyfc_batch {
	struct pool *pool;
	size_t count;
	size_t agents; /* of each match */
	int last_action;
	struct ttyfc_match *matches[];
};

/* One call's work. */
struct round {
	struct ttyfc_batch *batch;
	struct ttyfc_results results;
	const uint64_t *seeds;
	const bool *chosen;
	const int32_t *actions;
	bool restart;
};

static void report(const struct round *round, size_t index)
{
	const struct episode *episode = &round->batch->matches[index]->episode;

	if (round->results.features != NULL)
		features_write(episode,
		               round->results.features + index * round->batch->agents * TTYFC_FEATURES);
	if (round->results.outcomes != NULL)
		round->results.outcomes[index] = episode->outcome;
}

/* Far from the seeds of its neighbours, which are often one apart. */
static uint64_t next_seed(const struct ttyfc_match *match)
{
	struct rng rng = rng_seeded(match->terms.fixture.seed);

	return rng_next(&rng);
}

static void reset_one(void *context, int item)
{
	const struct round *round = context;
	struct ttyfc_match *match = round->batch->matches[item];

	if (round->chosen == NULL || round->chosen[item])
		handle_reset(match, round->seeds != NULL ? round->seeds[item] : next_seed(match));
	report(round, (size_t)item);
}

static void step_one(void *context, int item)
{
	const struct round *round = context;
	const size_t index = (size_t)item, agents = round->batch->agents;
	struct ttyfc_match *match = round->batch->matches[index];

	if (index + 1 < round->batch->count)
		handle_prefetch(round->batch->matches[index + 1]);
	if (round->actions != NULL)
		memcpy(match->episode.actions, round->actions + index * agents,
		       agents * sizeof *round->actions);
	if (round->restart && match->episode.outcome.ending != TTYFC_PLAYING)
		handle_reset(match, next_seed(match));
	else
		handle_step(match);
	report(round, index);
}

static int check_buffer(const char *what, const void *buffer, size_t count, size_t wanted)
{
	if (buffer == NULL && count > 0)
		return guest_refuse("the %s are NULL", what);
	if (buffer != NULL && count != wanted)
		return guest_refuse("this batch has %zu %s, not %zu", wanted, what, count);
	return 0;
}

static int run(struct round *round, void (*work)(void *context, int item),
               const struct ttyfc_results *results)
{
	const struct ttyfc_batch *batch = round->batch;

	if (results != NULL) {
		if (check_buffer("features", results->features, results->feature_count,
		                 batch->count * batch->agents * TTYFC_FEATURES) < 0 ||
		    check_buffer("outcomes", results->outcomes, results->outcome_count, batch->count) < 0)
			return -1;
		round->results = *results;
	}
	pool_run(batch->pool, (int)batch->count, work, round);
	return 0;
}

int ttyfc_batch_reset(ttyfc_batch *batch, const uint64_t *seeds, const bool *chosen, size_t count,
                      const struct ttyfc_results *results)
{
	if (batch == NULL)
		return guest_refuse("the batch is NULL");
	if (count != batch->count)
		return guest_refuse("this batch has %zu matches, not %zu", batch->count, count);
	return run(&(struct round){batch, .seeds = seeds, .chosen = chosen}, reset_one, results);
}

int ttyfc_batch_step(ttyfc_batch *batch, const int32_t *actions, size_t count, bool restart,
                     const struct ttyfc_results *results)
{
	if (batch == NULL)
		return guest_refuse("the batch is NULL");
	if (check_buffer("actions", actions, count, batch->count * batch->agents) < 0 ||
	    handle_check_actions(actions, count, batch->last_action) < 0)
		return -1;
	return run(&(struct round){batch, .actions = actions, .restart = restart}, step_one, results);
}

static bool fill(struct ttyfc_batch *batch, const struct terms *terms, bool record, int threads)
{
	const int worth = (int)batch->count / MATCHES_WORTH_A_THREAD;

	for (size_t index = 0; index < batch->count; index++) {
		if ((batch->matches[index] = handle_new(terms, record)) == NULL)
			return false;
		batch->matches[index]->in_batch = true;
		handle_reset(batch->matches[index], index);
	}
	batch->agents = (size_t)terms->agents[HOME] + (size_t)terms->agents[AWAY];
	batch->last_action = terms->last_action;
	threads = threads > 0 ? threads : greater_int(lesser_int(batch_processors(), worth), 1);
	batch->pool = pool_start(lesser_int(threads, (int)batch->count));
	if (batch->pool == NULL)
		guest_refuse("the threads cannot be started: %s", strerror(errno));
	return batch->pool != NULL;
}

static int check_size(size_t matches, int threads)
{
	if (matches < 1 || matches > TTYFC_MATCHES_MAX)
		return guest_refuse("a batch has 1 to %d matches, not %zu", TTYFC_MATCHES_MAX, matches);
	if (threads < 0 || threads > TTYFC_THREADS_MAX)
		return guest_refuse("a batch has 1 to %d threads, not %d", TTYFC_THREADS_MAX, threads);
	return 0;
}

ttyfc_batch *ttyfc_batch_create(const struct ttyfc_setup *setup, size_t matches, int threads)
{
	struct terms terms;

	if (check_size(matches, threads) < 0 || !terms_read(&terms, setup))
		return NULL;

	struct ttyfc_batch *batch = calloc(1, sizeof *batch + matches * sizeof(struct ttyfc_match *));

	if (batch == NULL) {
		guest_refuse("there is not enough memory for a batch");
		return NULL;
	}
	batch->count = matches;
	if (fill(batch, &terms, setup != NULL && setup->options & TTYFC_RECORD, threads))
		return batch;
	ttyfc_batch_destroy(batch);
	return NULL;
}

void ttyfc_batch_destroy(ttyfc_batch *batch)
{
	if (batch == NULL)
		return;
	pool_stop(batch->pool);
	for (size_t index = 0; index < batch->count; index++)
		handle_free(batch->matches[index]);
	free(batch);
}

ttyfc_match *ttyfc_batch_match(ttyfc_batch *batch, size_t index)
{
	if (batch != NULL && index < batch->count)
		return batch->matches[index];
	guest_refuse("there is no such match in the batch");
	return NULL;
}
