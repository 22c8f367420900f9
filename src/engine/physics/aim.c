#include "engine/physics/aim.h"

#define CLOSE_ENOUGH 0.012f /* metres above or below the target */
#define ROUGH_STEP 0.05f    /* seconds: trials take longer steps than the match does */
#define STEEPEST_DRIVE 0.75f
#define SLOWEST_LOB 2.0f /* m/s */

enum { TRIALS_MAX = 24, WIND_ROUNDS = 4 };

/* A kick along +x from the origin, of which either the speed or the loft is sought. */
struct search {
	struct ball ball;
	float distance, height;
	float speed, loft;
	float *unknown;
	float low, high;
	float slope;      /* metres of height at the target for each unit of the unknown */
	struct vec2 came; /* where the last trial ended, which spin has bent off the axis */
	float miss;       /* and how far above the target; one that falls far short counts as lower still */
};

static struct vec3 launch(struct vec2 way, float speed, float loft)
{
	const float level = speed / sqrtf(1 + square(loft));
	return vec3_above(vec2_scale(way, level), level * loft);
}

#define GIVEN_UP 4.0f /* metres under the grass */

static void trial(struct search *search, float step)
{
	struct ball ball = search->ball;
	struct vec3 before;
	float range, range_before;

	ball.velocity = launch(vec2(1, 0), search->speed, search->loft);
	do {
		before = ball.position;
		ball_fly(&ball, step);
		range = square(ball.position.x) + square(ball.position.y);
	} while (range < square(search->distance) && ball.position.z > -GIVEN_UP);
	range = sqrtf(range);
	range_before = vec2_length(vec3_ground(before));
	before = vec3_step(
		before, vec3_sub(ball.position, before),
		lesser((search->distance - range_before) / greater(range - range_before, 1e-6f), 1));
	search->came = vec3_ground(before);
	search->miss = before.z - search->height - greater(search->distance - range, 0);
}

/* From the last trial, by secant steps, with bisection whenever one would leave the bracket. */
static void narrow(struct search *search)
{
	float low = search->low, high = search->high;

	for (int trials = 1; trials < TRIALS_MAX && fabsf(search->miss) > CLOSE_ENOUGH; trials++) {
		const float tried = *search->unknown, missed = search->miss;
		float next = clamp(tried - missed / search->slope, search->low, search->high);

		if (next == tried)
			return;
		*(missed > 0 ? &high : &low) = tried;
		if (next < low || next > high)
			next = (low + high) / 2;
		*search->unknown = next;
		trial(search, ROUGH_STEP);
		if (next != tried && (search->miss - missed) / (next - tried) > 0)
			search->slope = (search->miss - missed) / (next - tried);
	}
}

/* A trial errs in proportion to its step, so one with half the step tells how the match's own will differ. */
static void allow_for_step(struct search *search)
{
	const float onward = (ROUGH_STEP - TICK_SECONDS) / (ROUGH_STEP / 2);
	struct search finer = *search;

	trial(&finer, ROUGH_STEP / 2);
	const float higher = (finer.miss - search->miss) * onward;
	const struct vec2 aside = vec2_scale(vec2_sub(finer.came, search->came), onward);

	search->height -= higher;
	search->miss += higher;
	narrow(search);
	search->came = vec2_add(search->came, aside);
}

/* The way to kick so that a flight which is bent as the last trial was ends along `way`. */
static struct vec2 allowing_for_bend(const struct search *search, struct vec2 way)
{
	const struct vec2 bent = vec2_unit(search->came);

	return vec2_step(vec2_scale(way, bent.x), vec2_perp(way), -bent.y);
}

static void feel_wind(struct search *search, struct vec2 wind, struct vec2 way)
{
	search->ball.wind = vec2(vec2_dot(wind, way), vec2_dot(wind, vec2_perp(way)));
}

static void solve(struct search *search, struct ball *ball, struct vec3 target)
{
	const struct vec2 way = vec2_toward(vec3_ground(ball->position), vec3_ground(target));

	search->ball = *ball;
	search->ball.position = vec3(0, 0, ball->position.z);
	search->height = target.z;
	feel_wind(search, ball->wind, way);
	trial(search, ROUGH_STEP);
	narrow(search);
	/* Turning the kick to allow for the wind changes how the wind meets it. */
	for (int round = 0; round < WIND_ROUNDS && ball->weather == WEATHER_WIND; round++) {
		feel_wind(search, ball->wind, allowing_for_bend(search, way));
		trial(search, ROUGH_STEP);
		narrow(search);
	}
	allow_for_step(search);
	ball->velocity = launch(allowing_for_bend(search, way), search->speed, search->loft);
}

static float level_distance(const struct ball *ball, struct vec3 target)
{
	return greater(vec2_distance(vec3_ground(ball->position), vec3_ground(target)), 0.5f);
}

#define DRAG_ALLOWANCE 0.004f /* share more speed for each metre, as a first guess */

void aim_lob(struct ball *ball, struct vec3 target, float loft, float fastest)
{
	const float distance = level_distance(ball, target);
	const float drop = greater(distance * loft + ball->position.z - target.z, 0.05f);
	const float in_vacuum = distance * sqrtf(GRAVITY * (1 + square(loft)) / (2 * drop));
	struct search search = {.distance = distance, .loft = loft, .low = SLOWEST_LOB, .high = fastest};

	search.speed = clamp(in_vacuum * (1 + DRAG_ALLOWANCE * distance), SLOWEST_LOB, fastest);
	search.unknown = &search.speed;
	search.slope = 2 * drop / search.speed;
	solve(&search, ball, target);
}

void aim_drive(struct ball *ball, struct vec3 target, float speed)
{
	const float distance = level_distance(ball, target);
	const float drop = GRAVITY * square(distance / speed) / 2;
	struct search search = {.distance = distance, .speed = speed, .low = -2, .high = STEEPEST_DRIVE};

	search.loft = clamp((target.z - ball->position.z + drop) / distance, search.low, search.high);
	search.unknown = &search.loft;
	search.slope = distance;
	solve(&search, ball, target);
}

#define ROLL_STEP 1.5f /* metres */

/* Rolls the ball backward from the target, by the midpoint rule. */
void aim_roll(struct ball *ball, struct vec2 target, float pace, float fastest)
{
	const struct vec2 from = vec3_ground(ball->position);
	const float distance = vec2_distance(from, target);
	const int steps = 1 + (int)(lesser(distance, 2 * PITCH_HALF_LENGTH) / ROLL_STEP);
	const float metres = distance / (float)steps;
	float speed = pace;

	for (int step = 0; step < steps && speed < fastest; step++) {
		const float midway = sqrtf(square(speed) + ball_roll_braking(ball, speed) * metres);
		speed = sqrtf(square(speed) + 2 * ball_roll_braking(ball, midway) * metres);
	}
	ball->position.z = BALL_RADIUS;
	ball->velocity = vec3_above(vec2_scale(vec2_toward(from, target), lesser(speed, fastest)), 0);
}
