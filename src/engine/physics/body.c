#include "engine/physics/body.h"

#include "engine/physics/dribble.h"

#define SLOWEST_SPRINT 5.6f /* m/s with no skill */
#define FASTEST_SPRINT 9.8f /* m/s with full */
#define INJURED_SPEED 0.7f

/* The ratings 0 and 100 on that scale: even the worst can run and kick, and the best still err. */
#define SKILL_MOST 0.94f

static void take_up_skills(struct match *match, int body)
{
	const int side = side_of(body);
	struct body *self = &match->bodies[body];
	const struct player *player = &match->fixture.teams[side].players[self->player];
	const float lift = side == HOME && !match->fixture.rules.neutral ? match->tuning->home_lift : 0;

	for (int attribute = 0; attribute < ATTRIBUTES; attribute++)
		self->skill[attribute] = lerp(match->tuning->skill_least, SKILL_MOST,
		                              (float)player->attributes[attribute] / 100) +
		                         lift;
}

void body_enter(struct match *match, int body, int player)
{
	struct motion *motion = &match->motion;
	struct body *self = &match->bodies[body];

	*self = (struct body){.player = player, .place = self->place};
	match->posed &= ~body_bit(body);
	motion->freedom.of[body] = 1;
	if (player == NOBODY) {
		body_place(match, body, vec2(0, ABSENT_Y + 10 * (float)body));
		return;
	}
	take_up_skills(match, body);
	motion->fresh_speed.of[body] = lerp(SLOWEST_SPRINT, FASTEST_SPRINT, self->skill[ATTRIBUTE_PACE]) *
	                               (body_condition(match, body)->injured ? INJURED_SPEED : 1);
	motion->energy.of[body] = body_condition(match, body)->energy;
	motion->tiring.of[body] = lerp(match->tuning->tiring_weakest, match->tuning->tiring_fittest,
	                               self->skill[ATTRIBUTE_STAMINA]) *
	                          lerp(1, match_haste(match), match->tuning->short_match_tiring);
}

void body_launch(struct match *match, int body, struct vec2 velocity)
{
	match->motion.speed_x.of[body] = velocity.x;
	match->motion.speed_y.of[body] = velocity.y;
	match->motion.push_x.of[body] = 0;
	match->motion.push_y.of[body] = 0;
}

void body_place(struct match *match, int body, struct vec2 at)
{
	struct motion *motion = &match->motion;

	motion->x.of[body] = motion->to_x.of[body] = at.x;
	motion->y.of[body] = motion->to_y.of[body] = at.y;
	motion->pace.of[body] = 0;
	motion->vigour.of[body] = 1;
	body_launch(match, body, vec2(0, 0));
	match->contact_due = 0;
}

void body_pose(struct match *match, int body, enum pose pose, float seconds)
{
	static const float freedom[POSES] = {
		[POSE_UPRIGHT] = 1,    [POSE_KICK] = 0.6f, [POSE_JUMP] = 0.4f,
		[POSE_STUMBLE] = 0.2f, [POSE_HOLD] = 0.4f, [POSE_CELEBRATE] = 1,
	};
	struct body *self = &match->bodies[body];

	self->pose = pose;
	self->pose_until = match->tick + ticks(seconds);
	match->motion.freedom.of[body] = freedom[pose];
	match->motion.vigour.of[body] = 1;
	match->posed = pose == POSE_UPRIGHT ? match->posed & ~body_bit(body) : match->posed | body_bit(body);
}

#define GLANCE_SPEED_SQUARED 16.0f /* at 4 m/s a player faces halfway between ball and run */

/* Players watch the ball unless they run. */
struct vec2 body_facing(const struct match *match, int body)
{
	const enum pose pose = match->bodies[body].pose;
	const struct vec2 velocity = body_velocity(match, body);
	const struct vec2 to_ball = vec2_sub(match_ball(match), body_position(match, body));

	if (pose == POSE_SLIDE || pose == POSE_DIVE || pose == POSE_DOWN)
		return match->bodies[body].lunge;
	if (body == match->owner)
		return match->carry.facing;
	return vec2_unit(
		vec2_step(to_ball, velocity,
	                  vec2_length(to_ball) * vec2_dot(velocity, velocity) / GLANCE_SPEED_SQUARED));
}

uint32_t bodies_near(const struct match *match, struct vec2 at, float radius)
{
	uint32_t near = 0;

#pragma GCC unroll 6
	for (int group = 0; group < BODY_GROUPS; group++) {
		const lanes x = match->motion.x.group[group] - at.x, y = match->motion.y.group[group] - at.y;
		near |= lanes_bits(x * x + y * y < square(radius)) << (group * LANES);
	}
	return near;
}

int bodies_nearest(const struct match *match, struct vec2 at, uint32_t among)
{
	int nearest = NOBODY;
	float least = square(ABSENT_Y / 2);

	while (among) {
		const int body = bits_take(&among);
		const struct vec2 offset = vec2_sub(body_position(match, body), at);

		if (vec2_dot(offset, offset) < least) {
			least = vec2_dot(offset, offset);
			nearest = body;
		}
	}
	return nearest;
}

float body_pressure(const struct match *match, int body)
{
	const float out_of_mind = 4.5f, at_the_shoulder = 1; /* metres */
	const struct vec2 at = body_position(match, body);
	const uint32_t near = bodies_near(match, at, out_of_mind) & ~side_bits(side_of(body));

	if (!near)
		return 0;
	return ramp(vec2_distance(at, body_position(match, bodies_nearest(match, at, near))), out_of_mind,
	            at_the_shoulder);
}

float body_top_speed(const struct match *match, int body)
{
	return match->motion.fresh_speed.of[body] * lerp(SPENT_SPEED, 1, match->motion.energy.of[body]);
}

#define RUN_LASTS 0.3f /* seconds before the body would begin to brake */

struct command body_run_at(const struct match *match, int body, struct vec2 velocity)
{
	const float pace = lesser(vec2_length(velocity), PACE_SPRINT);
	const float length = greater(square(pace) / (2 * EASY_BRAKING), pace / LAST_STEPS) + RUN_LASTS * pace;

	return (struct command){vec2_step(body_position(match, body), vec2_unit(velocity), length), pace,
	                        .action.receiver = NOBODY};
}

/* With the ball dead, one who has further to go is let by, or he could be wedged in a wall for ever. */
static bool has_right_of_way(const struct match *match, int body, int other)
{
	return match->phase == PHASE_STOPPAGE &&
	       vec2_distance(body_position(match, body), body_destination(match, body)) >
	               vec2_distance(body_position(match, other), body_destination(match, other));
}

#define JOSTLE_LOSS 0.6f /* share of the closing speed, each stride */

/* Two who meet lose their closing speed, and each steps to the right so as to get by. */
static void jostle(struct match *match, int one, int other)
{
	const float ease = 0.04f; /* metres a stride */
	struct motion *motion = &match->motion;
	const struct vec2 offset = vec2_sub(body_position(match, other), body_position(match, one));
	const struct vec2 apart = vec2_length(offset) > 0.01f ? vec2_unit(offset) : vec2(0, 1);
	const int pair[2] = {one, other};

	for (int which = 0; which < 2; which++) {
		const int body = pair[which];
		const struct vec2 ahead = vec2_scale(apart, which ? -1 : 1);
		const float closing = greater(vec2_dot(body_velocity(match, body), ahead), 0);
		const struct vec2 shift = vec2_step(vec2_scale(ahead, -ease), vec2_perp(ahead), ease / 2);

		motion->speed_x.of[body] -= ahead.x * closing * JOSTLE_LOSS;
		motion->speed_y.of[body] -= ahead.y * closing * JOSTLE_LOSS;
		if (has_right_of_way(match, body, pair[!which]))
			continue;
		motion->x.of[body] += shift.x;
		motion->y.of[body] += shift.y;
	}
}

static void keep_apart(struct match *match)
{
	for (uint32_t touching = WIDEST(motion_touching)(&match->motion); touching;) {
		const int one = bits_take(&touching);

		for (uint32_t near =
		             bodies_near(match, body_position(match, one), 2 * BODY_RADIUS) >> one >> 1;
		     near;)
			jostle(match, one, one + 1 + bits_take(&near));
	}
}

#define UP_FROM_SLIDE 1.7f /* seconds */
#define UP_FROM_DIVE 0.6f  /* keepers practise it */

static void end_pose(struct match *match, int body)
{
	const enum pose pose = match->bodies[body].pose;

	if (pose == POSE_SLIDE || pose == POSE_DIVE)
		body_pose(match, body, POSE_DOWN, pose == POSE_SLIDE ? UP_FROM_SLIDE : UP_FROM_DIVE);
	else if (body == match->owner && match->carry.in_hands)
		body_pose(match, body, POSE_HOLD, 1);
	else
		body_pose(match, body, POSE_UPRIGHT, 0);
}

static struct command swap_run(struct motion *motion, int body, struct command run)
{
	const struct command before = {vec2(motion->to_x.of[body], motion->to_y.of[body]),
	                               .pace = motion->pace.of[body]};

	motion->to_x.of[body] = run.destination.x;
	motion->to_y.of[body] = run.destination.y;
	motion->pace.of[body] = run.pace;
	return before;
}

void bodies_stride(struct match *match)
{
	struct command commanded;

	for (uint32_t posed = match->posed; posed;) {
		const int body = bits_take(&posed);

		if (match->tick >= match->bodies[body].pose_until)
			end_pose(match, body);
	}
	keep_apart(match);
	/* A dribbler's command steers the touches, and the legs go after the ball. */
	const int dribbler = match_is_dribbled(match) ? match->owner : NOBODY;

	if (dribbler != NOBODY)
		commanded = swap_run(&match->motion, dribbler,
		                     body_run_at(match, dribbler, dribble_following(match)));
	WIDEST(motion_steer)(&match->motion);
	if (dribbler != NOBODY)
		swap_run(&match->motion, dribbler, commanded);
}
