#include "engine/physics/ball.h"

/* Half the air's density times the ball's cross-section, over its mass: 1/m. */
#define AIR_GRIP 0.0530f
#define RIM_METRES_PER_TURN (FULL_TURN * BALL_RADIUS)

/* Drag falls as the air turns turbulent, less so with spin (Goff and Carré 2010). */
#define DRAG_SLOW 0.5f
#define DRAG_FAST 0.17f
#define DRAG_FROM_SPIN_MOST 0.11f
#define TURBULENCE_BEGINS 9.0f /* m/s */
#define TURBULENCE_FULL 14.5f  /* m/s */

#define SPIN_FADE_IN_AIR 0.06f  /* per second */
#define SPIN_FADE_ON_GRASS 1.6f /* per second */
#define GRASS_BEND 0.02f        /* rad/s for each rev/s of side spin */
#define BOUNCE_SPIN_KEPT 0.45f
#define BOUNCE_SMALLEST 0.6f /* m/s upward; below this the ball rolls */

struct turf {
	float braking; /* m/s² of a roll */
	float restitution, friction;
	float skid_most; /* share of the ground speed lost in a bounce: by then the ball has gripped */
};

/* Dry grass is within FIFA's roll and drop tests. Wet grass and snow are estimates. */
static const struct turf turfs[WEATHERS] = {
	[WEATHER_CLEAR] = {0.80f, 0.66f, 0.32f, 0.33f},
	[WEATHER_WIND] = {0.80f, 0.66f, 0.32f, 0.33f},
	[WEATHER_RAIN] = {0.50f, 0.56f, 0.14f, 0.18f},
	[WEATHER_SNOW] = {2.10f, 0.38f, 0.55f, 0.50f},
};

#define FORECAST_STEP 0.04f /* seconds */

#define DRAG_PER_SPIN 0.45f /* for each unit of spin ratio */

/*
 * Each step of the ball waits for the one before, so what counts below is how little stands between the
 * square root of the speed and the new velocity. All that can be is worked out beside it.
 */

/* The drag coefficient times the speed. */
static float drag(float speed, float rim_speed)
{
	const float saved = (DRAG_SLOW - DRAG_FAST) * speed -
	                    lesser(DRAG_PER_SPIN * rim_speed, DRAG_FROM_SPIN_MOST * speed);

	return DRAG_SLOW * speed - saved * ramp(speed, TURBULENCE_BEGINS, TURBULENCE_FULL);
}

/* The way that spin pulls, as long as the spin times the speed. */
static struct vec3 magnus(const struct ball *ball, struct vec3 velocity)
{
	const float level = vec2_length(vec3_ground(velocity));
	const float tilt = ball->top_spin * velocity.z / greater(level, 1e-3f);

	return vec3(tilt * velocity.x - ball->curl * velocity.y, tilt * velocity.y + ball->curl * velocity.x,
	            -ball->top_spin * level);
}

void ball_fly(struct ball *ball, float seconds)
{
	const struct vec3 before = ball->velocity;
	const struct vec3 through_air = vec3(before.x - ball->wind.x, before.y - ball->wind.y, before.z);
	const float speed = vec3_length(through_air), spin = square(ball->top_spin) + square(ball->curl);
	const float rim_speed = RIM_METRES_PER_TURN * sqrtf(spin), grip = AIR_GRIP * seconds;
	struct vec3 after = vec3(before.x, before.y, before.z - GRAVITY * seconds);

	after = vec3_step(after, vec3_scale(through_air, -grip), drag(speed, rim_speed));
	/* The lift coefficient is S / (0.42 + 2.4 S) for a spin ratio S, which fits Asai (2020). */
	if (spin > 0)
		after = vec3_step(after, magnus(ball, through_air),
		                  grip * RIM_METRES_PER_TURN * speed / (0.42f * speed + 2.4f * rim_speed));
	ball->velocity = after;
	ball->position = vec3_step(ball->position, vec3_add(before, after), seconds / 2);
	ball->top_spin *= 1 - SPIN_FADE_IN_AIR * seconds;
	ball->curl *= 1 - SPIN_FADE_IN_AIR * seconds;
}

static void bounce(struct ball *ball)
{
	const struct turf *turf = &turfs[ball->weather];
	const float sunk = BALL_RADIUS - ball->position.z;
	const float impact = sqrtf(greater(square(ball->velocity.z) - 2 * GRAVITY * sunk, 0));
	const float level = greater(vec2_length(vec3_ground(ball->velocity)), 1e-3f);
	const float skid = turf->friction * (1 + turf->restitution) * impact / level;
	const float kept = 1 - lesser(skid, turf->skid_most);
	const float rebound = turf->restitution * impact;

	ball->position.z = BALL_RADIUS;
	ball->velocity.x *= kept;
	ball->velocity.y *= kept;
	ball->velocity.z = rebound < BOUNCE_SMALLEST ? 0 : rebound;
	ball->top_spin *= BOUNCE_SPIN_KEPT;
	ball->curl *= BOUNCE_SPIN_KEPT;
}

static float rolling_drag_coefficient(float speed)
{
	if (speed <= TURBULENCE_BEGINS)
		return DRAG_SLOW;
	return lerp(DRAG_SLOW, DRAG_FAST + DRAG_FROM_SPIN_MOST / 2,
	            ramp(speed, TURBULENCE_BEGINS, TURBULENCE_FULL));
}

float ball_roll_braking(const struct ball *ball, float speed)
{
	return turfs[ball->weather].braking + AIR_GRIP * rolling_drag_coefficient(speed) * square(speed);
}

float ball_weather_braking(const struct ball *ball)
{
	return turfs[ball->weather].braking - turfs[WEATHER_CLEAR].braking;
}

static void roll(struct ball *ball, float seconds)
{
	const struct vec2 before = vec3_ground(ball->velocity);
	const float squared = vec2_dot(before, before), speed = sqrtf(squared);

	if (squared == 0)
		return;
	/* That is ball_roll_braking over the speed, with a division that need not wait for the root. */
	const float lost = speed * (turfs[ball->weather].braking * seconds / squared +
	                            AIR_GRIP * seconds * rolling_drag_coefficient(speed));
	const struct vec2 bent = vec2_step(before, vec2_perp(before), GRASS_BEND * ball->curl * seconds);
	const struct vec2 after = lost < 1 ? vec2_scale(bent, 1 - lost) : vec2(0, 0);

	ball->velocity = vec3_above(after, 0);
	ball->position.x += (before.x + after.x) * (seconds / 2);
	ball->position.y += (before.y + after.y) * (seconds / 2);
	ball->top_spin = 0;
	ball->curl *= 1 - SPIN_FADE_ON_GRASS * seconds;
}

void ball_step(struct ball *ball, float seconds)
{
	if (ball_rolls(ball)) {
		roll(ball, seconds);
		return;
	}
	ball_fly(ball, seconds);
	if (ball->position.z < BALL_RADIUS)
		bounce(ball);
}

#define FORECAST_SECONDS 3.0f /* no shot takes longer */

bool ball_reaches_line(struct ball ball, float end, struct vec3 *crossing)
{
	for (int step = 0; step < (int)(FORECAST_SECONDS / FORECAST_STEP); step++) {
		const struct vec3 before = ball.position;
		const float gap = PITCH_HALF_LENGTH - before.x * end;
		const float seconds_left = FORECAST_SECONDS - (float)step * FORECAST_STEP;

		if (gap < 0 || ball.velocity.x * end * seconds_left <= gap)
			return false;
		ball_step(&ball, FORECAST_STEP);
		if (ball.position.x * end >= PITCH_HALF_LENGTH) {
			const struct vec3 move = vec3_sub(ball.position, before);
			*crossing = vec3_step(before, move, gap / greater(move.x * end, 1e-6f));
			return true;
		}
	}
	return false;
}

bool ball_goal_bound(const struct ball *ball)
{
	struct vec3 crossing;

	return ball_reaches_line(*ball, sign_of(ball->velocity.x), &crossing) &&
	       fabsf(crossing.y) < GOAL_HALF_WIDTH && crossing.z < GOAL_HEIGHT;
}

#define SLOWEST_SHOT 14.0f /* m/s */
#define SHOT_SECONDS 2.0f  /* from the goal line, at most */
#define WIDEST_SHOT 9.0f   /* metres from the middle of the goal */

bool ball_is_shot(const struct ball *ball)
{
	const float gap = PITCH_HALF_LENGTH - ball->position.x * sign_of(ball->velocity.x);
	const float seconds = gap / greater(fabsf(ball->velocity.x), 0.01f);

	return vec3_length(ball->velocity) > SLOWEST_SHOT && seconds < SHOT_SECONDS &&
	       fabsf(ball->position.y + ball->velocity.y * seconds) < WIDEST_SHOT;
}

struct vec2 ball_landing(struct ball ball)
{
	while (ball.position.z > BALL_RADIUS || ball.velocity.z > 0)
		ball_fly(&ball, FORECAST_STEP);
	return vec3_ground(ball.position);
}
