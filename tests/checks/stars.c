/* How often each shipped challenge gives one, two and three stars. usage: stars TRIES [NAME] */
#include <stdlib.h>

#include "support/challenger.h"
#include "support/test.h"

static void print_rates(const struct challenge *challenge, enum manner manner, int tries)
{
	int reached[STARS] = {0}, total = 0;

	for (int seed = 0; seed < tries; seed++) {
		struct tally tally;
		const int stars = challenger_try(challenge, manner, test_seed((uint64_t)seed), &tally);

		for (int star = 0; star < stars; star++)
			reached[star]++;
		total += tally_total(&tally, challenge->aims[0].terms[0].measure);
	}
	printf(" | %3d %3d %3d %5.1f", 100 * reached[0] / tries, 100 * reached[1] / tries,
	       100 * reached[2] / tries, (double)total / tries);
}

int main(int count, char **arguments)
{
	const int tries = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0;
	struct challenge_list list;
	struct error error;

	test_scratch("");
	if (tries <= 0 || !challenges_list(&list, &error))
		return 1;
	printf("Per cent of %d tries with 1, 2 and 3 stars, and the mean of the first star's measure\n%-22s",
	       tries, "");
	printf(" | %-17s | %-17s | %-17s | %-17s | CPU", "idler", "sensible", "expert", "the move alone");
	for (const struct challenge *one = list.of; one < list.of + list.count; one++) {
		if (count > 2 && !strstr(one->id, arguments[2]))
			continue;
		printf("\n%-22s", one->id);
		print_rates(one, MANNER_IDLER, tries);
		print_rates(one, MANNER_SENSIBLE, tries);
		print_rates(one, MANNER_EXPERT, tries);
		if (one->lesson == LESSON_NONE)
			printf(" | %17s", "");
		else
			print_rates(one, challenger_pupil(one->lesson), tries);
		print_rates(one, MANNERS, tries);
	}
	putchar('\n');
	challenges_free(&list);
	return 0;
}
