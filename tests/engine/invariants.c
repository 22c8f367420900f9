/* A quick sample of "make soak". */
#include "support/invariants.h"
#include "support/test.h"

static void play_many(int matches, int minutes)
{
	for (int seed = 0; seed < matches; seed++) {
		const struct any_match match = any_match(test_seed((uint64_t)seed), minutes);
		struct error error;

		if (!invariants_hold(&match, &error))
			fail_msg("seed %d: %s", seed, error.text);
	}
}

TEST(short_matches_end_with_no_stall_and_no_broken_law)
{
	play_many(60, 5);
}

TEST(full_matches_end_with_no_stall_and_no_broken_law)
{
	play_many(4, FULL_MINUTES);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(short_matches_end_with_no_stall_and_no_broken_law),
		cmocka_unit_test(full_matches_end_with_no_stall_and_no_broken_law),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
