/*
 * Random agents play through libttyfc, on one thread. AGENTS is the number of each side.
 *
 *	stepping steps SCENARIO AGENTS MATCHES STEPS   steps a batch
 *	stepping copies SCENARIO AGENTS 1 STEPS        goes back to a kept state before each, as a search does
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/ttyfc.h"
#include "util/rng.h"

static void need(bool done)
{
	if (!done) {
		fprintf(stderr, "stepping: %s\n", ttyfc_error());
		exit(EXIT_FAILURE);
	}
}

static void play(ttyfc_batch *batch, size_t agents, long steps, const ttyfc_match *kept)
{
	int32_t *actions = calloc(agents, sizeof *actions);
	float *features = calloc(agents * TTYFC_FEATURES, sizeof *features);
	const struct ttyfc_results results = {features, .feature_count = agents * TTYFC_FEATURES};
	struct rng rng = rng_seeded(1);

	need(actions != NULL && features != NULL);
	for (long step = 0; step < steps; step++) {
		for (size_t agent = 0; agent < agents; agent++)
			actions[agent] = rng_below(&rng, TTYFC_ACTIONS);
		need(kept == NULL || ttyfc_copy(ttyfc_batch_match(batch, 0), kept) == 0);
		need(ttyfc_batch_step(batch, actions, agents, true, &results) == 0);
	}
	free(actions);
	free(features);
}

int main(int count, char **arguments)
{
	if (count != 6)
		return 2;

	const int agents = (int)strtol(arguments[3], NULL, 10);
	const size_t matches = strtoul(arguments[4], NULL, 10);
	const long steps = strtol(arguments[5], NULL, 10);
	const struct ttyfc_setup setup = {arguments[2], .agents = {agents, agents}};
	ttyfc_batch *batch = ttyfc_batch_create(&setup, matches, 1);

	need(batch != NULL);

	ttyfc_match *kept = ttyfc_clone(ttyfc_batch_match(batch, 0));

	need(kept != NULL);
	play(batch, matches * TTYFC_SIDES * (size_t)agents, steps,
	     strcmp(arguments[1], "copies") == 0 ? kept : NULL);
	ttyfc_destroy(kept);
	ttyfc_batch_destroy(batch);
	return 0;
}
