#include "engine/physics/dribble.h"

#include "engine/physics/body.h"
#include "engine/physics/possession.h"

#define AT_THE_FOOT 0.45f /* metres ahead of the body's centre */
#define TOUCH_REACH 1.0f  /* metres */
#define TOUCH_HEIGHT 0.7f /* metres */
#define RUN_AWAY 4.0f     /* metres at which the ball is nobody's */
#define GATHERING 0.45f   /* seconds in which a touch brings the ball before the feet */
#define CLOSING_UP 2.5f   /* m/s toward the ball for each metre that the body is off it */

static const struct span jog_to_sprint = {4, 7.5f};      /* m/s */
static const struct span between_touches = {0.2f, 0.6f}; /* seconds at least, likewise */

static struct vec2 astray(const struct match *match)
{
	return vec2_sub(match_ball(match),
	                vec2_step(body_position(match, match->owner), match->carry.facing, AT_THE_FOOT));
}

static float ball_gap(const struct match *match)
{
	return vec2_distance(match_ball(match), body_position(match, match->owner));
}

bool dribble_in_reach(const struct match *match)
{
	return ball_gap(match) < TOUCH_REACH;
}

float dribble_committed(const struct match *match)
{
	return greater(greater(-match_seconds_since(match, match->carry.touch_due), 0),
	               ball_gap(match) - TOUCH_REACH);
}

#define LINE_MARGIN 0.5f                              /* metres */
#define PULLING_UP 4.0f                               /* m/s² that a dribbler counts on to stop */
static const struct span touch_lasts = {0.45f, 1.1f}; /* seconds, at a jog and at a sprint */

/* No faster than lets the ball run for so many seconds, and then be stopped. */
static float toward_line(float speed, float at, float half, float seconds)
{
	const float room = greater(half - LINE_MARGIN - at * sign_of(speed), 0), lag = PULLING_UP * seconds;

	return sign_of(speed) * lesser(fabsf(speed), sqrtf(square(lag) + 2 * PULLING_UP * room) - lag);
}

/* Nobody means to run the ball out, except into the goal. */
static struct vec2 kept_in(const struct match *match, struct vec2 run)
{
	const struct vec2 ball = match_ball(match), to = body_destination(match, match->owner);
	const float lasts = lerp_over(touch_lasts, ramp_over(body_speed(match, match->owner), jog_to_sprint));
	const bool walks_it_in = fabsf(ball.y) < GOAL_HALF_WIDTH &&
	                         to.x * match_direction(match, side_of(match->owner)) >= PITCH_HALF_LENGTH;

	return vec2(walks_it_in ? run.x : toward_line(run.x, ball.x, PITCH_HALF_LENGTH, lasts),
	            toward_line(run.y, ball.y, PITCH_HALF_WIDTH, lasts));
}

#define LEGS_LAG                                                                                             \
	0.35f /* share of a change of run that the body has yet to make, on average, until the next touch */

#define PICKING_UP 1.8f /* m/s that he can gain by then from a jog, and half of it near a sprint */

/* `difficulty` is a speed in m/s, of which the error is a share. */
static void send(struct match *match, struct vec2 run, float difficulty)
{
	const float speed = vec2_length(run), haste = ramp_over(speed, jog_to_sprint);
	const float jostled = 1 + match->tuning->touch_jostled * haste * body_pressure(match, match->owner);
	const float spread = match->tuning->touch_error * difficulty *
	                     body_clumsiness(match, match->owner, ATTRIBUTE_CONTROL) * jostled;
	const float knock = ball_roll_braking(&match->ball, speed) * GATHERING * lesser(speed, 1) / 2 +
	                    match->tuning->sprint_knock * haste;
	const struct vec2 now = body_velocity(match, match->owner);
	const struct vec2 mean =
		vec2_limit(vec2_lerp(run, now, LEGS_LAG), vec2_length(now) + PICKING_UP * (1 - haste / 2));
	struct vec2 velocity = kept_in(
		match, vec2_step(vec2_step(mean, vec2_unit(run), knock), astray(match), -1 / GATHERING));

	velocity.x += spread * rng_normal(&match->rng);
	velocity.y += spread * rng_normal(&match->rng);
	ball_set(&match->ball,
	         (struct ball){.position = match->ball.position, .velocity = vec3_above(velocity, 0)});
	match->carry.run = run;
	match->carry.touch_due = match->tick + ticks(lerp_over(between_touches, haste));
}

#define CUSHIONED 0.3f /* share of the ball's pace that a first touch has to reckon with */

void dribble_begin(struct match *match, struct vec3 incoming)
{
	const struct vec2 run = kept_in(match, body_velocity(match, match->owner));

	send(match, run, vec2_length(run) + CUSHIONED * vec3_length(incoming));
	match->carry.touch_due = match->tick + ticks(between_touches.from);
}

#define EASING_UP 1.2f /* m/s for each metre to the destination */

static struct vec2 wanted_run(const struct match *match)
{
	const int owner = match->owner;
	const float top = body_top_speed(match, owner) * lerp(match->tuning->carry_speed_clumsy,
	                                                      match->tuning->carry_speed_deft,
	                                                      body_skill(match, owner, ATTRIBUTE_CONTROL));
	const struct vec2 way = vec2_sub(body_destination(match, owner), body_position(match, owner));

	return kept_in(match,
	               vec2_limit(vec2_scale(way, EASING_UP), lesser(match->motion.pace.of[owner], top)));
}

#define WORTH_A_TOUCH 0.5f /* m/s between the run and the one that is wanted */
#define NEXT_CHANCE 0.15f  /* seconds ahead at which the ball's place is judged */
#define OFF_THE_FOOT 0.2f  /* metres */

static void touch(struct match *match)
{
	const int owner = match->owner;
	const struct vec2 now = body_velocity(match, owner), wanted = wanted_run(match);
	const float most = match->tuning->touch_turn / body_clumsiness(match, owner, ATTRIBUTE_CONTROL);
	const struct vec2 run = vec2_add(now, vec2_limit(vec2_sub(wanted, now), most));
	const struct vec2 soon =
		vec2_step(astray(match), vec2_sub(vec3_ground(match->ball.velocity), now), NEXT_CHANCE);

	if (vec2_length(soon) > OFF_THE_FOOT + vec2_length(now) * NEXT_CHANCE / 4 ||
	    vec2_distance(wanted, match->carry.run) > WORTH_A_TOUCH)
		send(match, run, vec2_length(now) + vec2_distance(run, now) / 2);
}

void dribble_stride(struct match *match)
{
	if (ball_gap(match) > RUN_AWAY)
		possession_release(match, match->ball.velocity);
	else if (!match->carry.strike_tick && match->tick >= match->carry.touch_due &&
	         dribble_in_reach(match) && match->ball.position.z < TOUCH_HEIGHT &&
	         body_stands(match, match->owner))
		touch(match);
}

static const struct span overrun = {-0.1f, -0.5f}; /* metres from the foot */
#define STRAIGHT_ON 0.95f                          /* a cosine */

struct vec2 dribble_following(const struct match *match)
{
	const struct vec2 way = vec2_unit(match->carry.run), gap = astray(match);
	/* One who has overrun the ball checks, and goes back for it. */
	const struct vec2 run = vec2_lerp(match->carry.run, vec3_ground(match->ball.velocity),
	                                  ramp_over(vec2_dot(gap, way), overrun));
	/* A ball that has been knocked on is left to come back, unless he wants it for a kick or a turn. */
	const bool content = match->bodies[match->owner].action.act == ACT_NONE &&
	                     vec2_dot(vec2_unit(wanted_run(match)), way) > STRAIGHT_ON;
	const float knocked = content ? clamp(vec2_dot(gap, way), 0, vec2_length(run) / PACE_RUN) : 0;

	return vec2_step(run, vec2_step(gap, way, -knocked), CLOSING_UP);
}
