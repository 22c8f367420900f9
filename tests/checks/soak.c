/* soak FIRST_SEED MATCHES MINUTES: plays matches of every kind on all cores, and prints what goes wrong. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "support/invariants.h"
#include "util/batch.h"
#include "util/words.h"

struct soak {
	uint64_t seed;
	int minutes, faults;
};

static void play(const void *context, int index, void *error)
{
	const struct soak *soak = context;
	const struct any_match match = any_match(soak->seed + (uint64_t)index, soak->minutes);

	invariants_hold(&match, error);
}

static bool take(void *context, int index, void *result)
{
	struct soak *soak = context;
	const struct error *error = result;

	if (error->text[0] != '\0') {
		printf("seed %" PRIu64 ": %s\n", soak->seed + (uint64_t)index, error->text);
		soak->faults++;
	}
	return true;
}

int main(int count, char **arguments)
{
	struct soak soak = {0};
	struct batch batch = {0, batch_processors(), sizeof(struct error), &soak, play, take, NULL};
	struct error error = {"usage: soak FIRST_SEED MATCHES MINUTES"};

	if (count != 4 || !words_uint64(arguments[1], "the seed", &soak.seed, &error) ||
	    !words_int(arguments[2], "the matches", 1, INT_MAX, &batch.count, &error) ||
	    !words_int(arguments[3], "the minutes", 1, FULL_MINUTES, &soak.minutes, &error)) {
		fprintf(stderr, "%s\n", error.text);
		return 2;
	}
	const int played = batch_run(&batch);
	printf("%d matches of %d minutes, %d with a fault\n", played, soak.minutes, soak.faults);
	return played != batch.count || soak.faults > 0;
}
