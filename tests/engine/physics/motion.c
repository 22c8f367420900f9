/* All the bodies at once. */
#include "engine/physics/motion.h"

#include "support/test.h"
#include "util/rng.h"

static void scatter(union per_body *values, struct rng *rng, float low, float high)
{
	for (int lane = 0; lane < BODY_LANES; lane++)
		values->of[lane] = rng_between(rng, low, high);
}

static struct motion crowd(uint64_t seed)
{
	struct rng rng = rng_seeded(seed);
	struct motion motion = {0};

	scatter(&motion.x, &rng, -4, 4);
	scatter(&motion.y, &rng, -4, 4);
	scatter(&motion.speed_x, &rng, -6, 6);
	scatter(&motion.speed_y, &rng, -6, 6);
	scatter(&motion.to_x, &rng, -20, 20);
	scatter(&motion.to_y, &rng, -20, 20);
	scatter(&motion.vigour, &rng, 0, 1);
	scatter(&motion.freedom, &rng, 0, 1);
	scatter(&motion.energy, &rng, 0, 1);
	scatter(&motion.pace, &rng, 0, 10);
	scatter(&motion.fresh_speed, &rng, 6, 10);
	scatter(&motion.tiring, &rng, 0, 1e-4f);
	return motion;
}

TEST(every_touching_pair_is_found)
{
	for (uint64_t seed = 0; seed < 500; seed++) {
		const struct motion motion = crowd(seed);
		uint32_t touching = 0;

		for (int one = 0; one < BODIES; one++)
			for (int other = one + 1; other < BODIES; other++)
				if (square(motion.x.of[one] - motion.x.of[other]) +
				            square(motion.y.of[one] - motion.y.of[other]) <
				    square(2 * BODY_RADIUS))
					touching |= 1U << one;
		assert_int_equal(motion_touching(&motion), touching);
		assert_int_equal(WIDEST(motion_touching)(&motion), touching);
	}
}

TEST(neither_width_nor_ticks_at_a_time_change_a_bit)
{
	for (uint64_t seed = 0; seed < 50; seed++) {
		struct motion plain = crowd(seed), widest = plain;

		for (int stride = 0; stride < 100; stride++) {
			motion_steer(&plain);
			for (int tick = 0; tick < STRIDE_TICKS; tick++)
				motion_advance(&plain, 1);
			WIDEST(motion_steer)(&widest);
			WIDEST(motion_advance)(&widest, STRIDE_TICKS);
		}
		assert_memory_equal(&plain, &widest, sizeof plain);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_touching_pair_is_found),
		cmocka_unit_test(neither_width_nor_ticks_at_a_time_change_a_bit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
