#include "engine/physics/motion.h"

#include "model/pitch.h"

#define START_PUSH 7.5f   /* m/s² from standing, fading to nothing at top speed */
#define BRAKING 7.0f      /* m/s² at most, which also bounds a turn */
#define RESPONSE 0.14f    /* seconds in which a change of speed is asked of the legs */
#define PUSH_IN_HAND 0.5f /* m/s, so that top speed is reached in finite time */

static lanes top_speed(const struct motion *motion, int group)
{
	return lanes_get(motion->fresh_speed.of, group) *
	       (SPENT_SPEED + (1 - SPENT_SPEED) * lanes_get(motion->energy.of, group));
}

/* From the present velocity to the one that the command calls for. */
static void want_change(const struct motion *motion, int group, lanes *change_x, lanes *change_y)
{
	const lanes gap_x = lanes_get(motion->to_x.of, group) - lanes_get(motion->x.of, group);
	const lanes gap_y = lanes_get(motion->to_y.of, group) - lanes_get(motion->y.of, group);
	const lanes gap = lanes_length(gap_x, gap_y) + 1e-4f, per_gap = 1 / gap;
	const lanes pace = lanes_lesser(lanes_get(motion->pace.of, group),
	                                top_speed(motion, group) * lanes_get(motion->freedom.of, group));
	const lanes stoppable =
		lanes_sqrt(lanes_lesser(2 * EASY_BRAKING * gap, square(LAST_STEPS) * gap * gap) *
	                   lanes_get(motion->vigour.of, group));
	const lanes per_metre = lanes_lesser(pace, stoppable) * per_gap;

	*change_x = gap_x * per_metre - lanes_get(motion->speed_x.of, group);
	*change_y = gap_y * per_metre - lanes_get(motion->speed_y.of, group);
}

static void push_for(struct motion *motion, int group, lanes change_x, lanes change_y)
{
	const lanes speed_x = lanes_get(motion->speed_x.of, group),
		    speed_y = lanes_get(motion->speed_y.of, group);
	const lanes change = lanes_length(change_x, change_y) + 1e-4f, per_change = 1 / change;
	const lanes headway = (speed_x * change_x + speed_y * change_y) /
	                      (top_speed(motion, group) + PUSH_IN_HAND) * per_change;
	const lanes push =
		lanes_lesser(lanes_clamp(START_PUSH * (1 - headway), 0, BRAKING), change * (1 / RESPONSE));
	/* A speed that dwindles for ever would end in denormal numbers, which are slow. */
	const lanes share = push * lanes_pick(change > 0.01f,
	                                      lanes_get(motion->vigour.of, group) * TICK_SECONDS * per_change,
	                                      lanes_of(0));
	const lanes effort = (speed_x * speed_x + speed_y * speed_y) * lanes_get(motion->tiring.of, group);

	lanes_put(motion->push_x.of, group, change_x * share);
	lanes_put(motion->push_y.of, group, change_y * share);
	lanes_put(motion->energy.of, group,
	          lanes_greater(lanes_get(motion->energy.of, group) - effort * STRIDE_SECONDS, lanes_of(0)));
}

/* In two passes, so that the processor has other groups to work on while one waits for a root. */
void THIS_WIDTH(motion_steer)(struct motion *motion)
{
	lanes change_x[BODY_GROUPS], change_y[BODY_GROUPS];

	for (int group = 0; group < BODY_GROUPS; group++)
		want_change(motion, group, &change_x[group], &change_y[group]);
	for (int group = 0; group < BODY_GROUPS; group++)
		push_for(motion, group, change_x[group], change_y[group]);
}

enum { AT_ONCE = 3 }; /* groups, as many as there are registers for */

static void advance(struct motion *motion, int first, int ticks)
{
	lanes x[AT_ONCE], y[AT_ONCE], speed_x[AT_ONCE], speed_y[AT_ONCE];

#pragma GCC unroll 3
	for (int i = 0; i < AT_ONCE; i++) {
		x[i] = lanes_get(motion->x.of, first + i);
		y[i] = lanes_get(motion->y.of, first + i);
		speed_x[i] = lanes_get(motion->speed_x.of, first + i);
		speed_y[i] = lanes_get(motion->speed_y.of, first + i);
	}
	for (int tick = 0; tick < ticks; tick++) {
#pragma GCC unroll 3
		for (int i = 0; i < AT_ONCE; i++) {
			speed_x[i] += lanes_get(motion->push_x.of, first + i);
			speed_y[i] += lanes_get(motion->push_y.of, first + i);
			x[i] += speed_x[i] * TICK_SECONDS;
			y[i] += speed_y[i] * TICK_SECONDS;
		}
	}
#pragma GCC unroll 3
	for (int i = 0; i < AT_ONCE; i++) {
		lanes_put(motion->x.of, first + i, x[i]);
		lanes_put(motion->y.of, first + i, y[i]);
		lanes_put(motion->speed_x.of, first + i, speed_x[i]);
		lanes_put(motion->speed_y.of, first + i, speed_y[i]);
	}
}

void THIS_WIDTH(motion_advance)(struct motion *motion, int ticks)
{
	_Static_assert(BODY_GROUPS % AT_ONCE == 0, "no group is left over");

	for (int first = 0; first < BODY_GROUPS; first += AT_ONCE)
		advance(motion, first, ticks);
}

/* Unrolled, this has no branch: trying every pair is quicker than choosing among them. */
uint32_t THIS_WIDTH(motion_touching)(const struct motion *motion)
{
	uint32_t touching = 0;

#pragma GCC unroll 6
	for (int group = 0; group < BODY_GROUPS; group++) {
		const lanes xs = lanes_get(motion->x.of, group), ys = lanes_get(motion->y.of, group);
		lanes least = lanes_of(1);

#pragma GCC unroll 22
		for (int other = group * LANES + 1; other < BODIES; other++) {
			const lanes x = xs - motion->x.of[other], y = ys - motion->y.of[other];
			const lanes nearer = lanes_lesser(least, x * x + y * y);

			least = other >= (group + 1) * LANES
			                ? nearer
			                : lanes_pick(lanes_where((1U << other) - 1, group), nearer, least);
		}
		touching |= lanes_bits(least < square(2 * BODY_RADIUS)) << (group * LANES);
	}
	return touching;
}
