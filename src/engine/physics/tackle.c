#include "engine/physics/tackle.h"

#include "engine/laws/card.h"
#include "engine/laws/foul.h"
#include "engine/physics/body.h"
#include "engine/physics/keeper.h"
#include "engine/physics/kick.h"
#include "engine/physics/possession.h"

#define SLIDE_SECONDS 0.65f
#define SLIDE_SLOWEST 6.0f /* m/s as it starts */
#define SLIDE_LEG 0.75f    /* metres from the body's centre to the boot */
#define SLIDE_SWEEP 0.7f   /* metres from the boot within which the leg hooks the ball */
#define SLIDE_TRIP 0.55f   /* metres from the boot to the centre of a player whom it brings down */
#define SMOTHER_REACH 1.3f
#define FIRST_TOUCH_SECONDS 0.15f /* the ball is not yet anyone's to take */
#define BEATEN_SECONDS 0.75f
#define DISPOSSESSED_SECONDS 0.5f
#define GATHERING_SECONDS 0.25f /* after either, before the ball can be played */

#define FRESHNESS_AS_SKILL 0.3f /* for a whole unit of energy */

struct challenge {
	int offender, victim;
	float timing;      /* above 0 the ball is won; the further below, the later the tackle */
	float from_behind; /* 0 face on, 1 through the back */
	float speed;       /* m/s between the two */
	bool sliding;
};

void tackle_slide(struct match *match, int body, struct vec2 toward)
{
	const struct vec2 way = vec2_toward(body_position(match, body), toward);
	const float speed = greater(vec2_dot(body_velocity(match, body), way), SLIDE_SLOWEST);

	match->bodies[body].lunge = way;
	body_launch(match, body, vec2_scale(way, speed));
	body_pose(match, body, POSE_SLIDE, SLIDE_SECONDS);
}

static bool boot_within(const struct match *match, int body, struct vec2 at, float metres)
{
	const struct vec2 boot = vec2_step(body_position(match, body), match->bodies[body].lunge, SLIDE_LEG);

	return match->bodies[body].pose == POSE_SLIDE && vec2_distance(boot, at) < metres;
}

#define EASY_REACH 0.55f /* metres */

/* A standing player lets the ball come as near as it will. */
static bool in_reach(const struct match *match, int body)
{
	const struct body *self = &match->bodies[body];
	const struct vec2 gap = vec2_sub(match_ball(match), body_position(match, body));
	const struct vec2 closing = vec2_sub(vec3_ground(match->ball.velocity), body_velocity(match, body));
	const float distance = vec2_length(gap), next = vec2_length(vec2_step(gap, closing, STRIDE_SECONDS));

	if (match->tick < self->ready_tick)
		return false;
	if (self->pose == POSE_UPRIGHT)
		return distance < (keeper_may_handle(match, body) ? SMOTHER_REACH : TACKLE_REACH) &&
		       (distance < EASY_REACH || next > distance - STRIDE_SECONDS);
	return boot_within(match, body, match_ball(match), SLIDE_SWEEP) ||
	       boot_within(match, body, body_position(match, match->owner), SLIDE_TRIP);
}

#define WARNED 3.0f /* fouls after which a player expects a card */

/* From 0 to 1: a foul costs most in the box, as the last man, and when booked or warned. */
static float wariness(const struct match *match, int body, int victim)
{
	if (body_box_holds(match, body, body_position(match, victim)) ||
	    body_condition(match, body)->booked || card_denies_goal(match, body, victim))
		return 1;
	return ramp((float)match->bodies[body].offences, 0, WARNED);
}

#define IN_CONTACT (2.5f * BODY_RADIUS)
static const struct span time_to_pull_up = {0.5f, 1.5f}; /* seconds since the ball changed hands */

/* Runs into an opponent too fast to stop. One who is wary, or has had time to see it coming, pulls up. */
static bool barges(const struct match *match, int body, int victim)
{
	const struct vec2 gap = vec2_sub(body_position(match, victim), body_position(match, body));

	if (vec2_length(gap) > IN_CONTACT || match->bodies[body].pose != POSE_UPRIGHT ||
	    match->tick < match->bodies[body].ready_tick)
		return false;
	const struct vec2 way = vec2_unit(gap);
	const float warning = wariness(match, body, victim) +
	                      ramp_over(match_seconds_since(match, match->touch.tick), time_to_pull_up);

	return vec2_dot(body_velocity(match, body), way) -
	               greater(vec2_dot(body_velocity(match, victim), way), 0) >
	       match->tuning->barging_speed * (1 + match->tuning->pulling_up * warning);
}

static const struct span front_to_back = {0.3f,
                                          -0.8f}; /* cosines of the angle at the victim, from the ball */

static struct challenge challenge_on(const struct match *match, int body, int victim)
{
	const struct vec2 way = vec2_toward(body_position(match, victim), body_position(match, body));

	return (struct challenge){
		.offender = body,
		.victim = victim,
		.from_behind = ramp_over(
			vec2_dot(way, victim == match->owner
	                                      ? vec2_toward(body_position(match, victim), match_ball(match))
	                                      : body_facing(match, victim)),
			front_to_back),
		.speed = vec2_distance(body_velocity(match, body), body_velocity(match, victim)),
		.sliding = match->bodies[body].pose == POSE_SLIDE,
	};
}

static const struct span out_of_the_feet = {0.45f, 1.3f}; /* metres from the carrier to the ball */

#define SLIDE_STRETCH 1.8f /* against a ball under close control, which is just dragged away */

#define LINE_AS_OPPONENT 0.7f                         /* share of one that a line is worth */
static const struct span second_opponent = {4.5f, 2}; /* metres from the carrier */
static const struct span against_the_line = {8, 3};   /* likewise */

/* A carrier who has another opponent on him, or a line beside him, has nowhere to take the ball. */
static float hemmed_in(const struct match *match, const struct challenge *challenge)
{
	const struct vec2 at = body_position(match, challenge->victim);
	const int other = bodies_nearest(match, at,
	                                 side_bits(side_of(challenge->offender)) &
	                                         ~body_bit(challenge->offender) & ~match->posed);
	const float to_line = lesser(PITCH_HALF_WIDTH - fabsf(at.y), PITCH_HALF_LENGTH - fabsf(at.x));

	return LINE_AS_OPPONENT * ramp_over(to_line, against_the_line) +
	       (other == NOBODY ? 0
	                        : ramp_over(vec2_distance(at, body_position(match, other)), second_opponent));
}

/* A tackle's timing is a bell curve of deviation 1 about this mean. */
static float usual_timing(const struct match *match, const struct challenge *challenge)
{
	const struct tuning *tuning = match->tuning;
	const int body = challenge->offender, carrier = challenge->victim;
	const enum attribute art = keeper_may_handle(match, body) ? ATTRIBUTE_KEEPING : ATTRIBUTE_TACKLING;
	const float edge = body_skill(match, body, art) - body_skill(match, carrier, ATTRIBUTE_CONTROL) +
	                   FRESHNESS_AS_SKILL * (body_fatigue(match, carrier) - body_fatigue(match, body));
	const float exposed =
		ramp_over(vec2_distance(body_position(match, carrier), match_ball(match)), out_of_the_feet);
	const float stretch = challenge->sliding
	                              ? SLIDE_STRETCH * (1 - exposed)
	                              : ramp(vec2_distance(body_position(match, body), match_ball(match)),
	                                     EASY_REACH, TACKLE_REACH);

	return tuning->timing_face_on + tuning->timing_per_skill * edge + tuning->timing_exposed * exposed +
	       tuning->timing_hemmed_in * hemmed_in(match, challenge) -
	       tuning->timing_shielded * challenge->from_behind - tuning->timing_stretched * stretch -
	       tuning->timing_per_speed * challenge->speed;
}

#define POKE_SCATTER 0.9f /* deviation sideways, for each unit ahead */
#define POKE_SOFTEST 0.5f /* factor */
#define POKE_HARDEST 1.5f /* factor */
#define SLIDE_POKE 3.0f   /* m/s more */
#define POKE_CARRY 0.5f   /* share of the carrier's speed that the ball keeps */

/* The ball goes on the way the boot was going, more or less. */
static struct vec3 poked(struct match *match, const struct challenge *challenge)
{
	const struct vec2 thrust = vec2_toward(body_position(match, challenge->offender), match_ball(match));
	const struct vec2 way =
		vec2_unit(vec2_step(thrust, vec2_perp(thrust), POKE_SCATTER * rng_normal(&match->rng)));
	const float speed = match->tuning->poke_speed * rng_between(&match->rng, POKE_SOFTEST, POKE_HARDEST) +
	                    (challenge->sliding ? SLIDE_POKE : 0);

	return vec3_above(
		vec2_step(vec2_scale(way, speed), body_velocity(match, challenge->victim), POKE_CARRY), 0);
}

static void win(struct match *match, const struct challenge *challenge)
{
	const int body = challenge->offender;
	const bool in_hands = keeper_may_handle(match, body);
	const bool clean =
		in_hands || (challenge->timing > match->tuning->timing_clean && !challenge->sliding);

	if (!possession_touch(match, body, clean ? EVENT_CONTROL : EVENT_TOUCH,
	                      in_hands ? PART_HANDS : PART_FOOT))
		return;
	if (clean)
		possession_give(match, body, in_hands);
	else
		possession_release(match, poked(match, challenge));
	body_pose(match, challenge->victim, POSE_STUMBLE, DISPOSSESSED_SECONDS);
	match->bodies[challenge->victim].ready_tick =
		match->tick + ticks(DISPOSSESSED_SECONDS + GATHERING_SECONDS);
}

/* How late a tackle can be, and still miss the player. */
static float leeway(const struct match *match, const struct challenge *challenge)
{
	const float clearance = vec2_distance(body_position(match, challenge->offender),
	                                      body_position(match, challenge->victim)) -
	                        2 * BODY_RADIUS;

	return challenge->sliding ? 0
	                          : match->tuning->leeway_face_on * (1 - challenge->from_behind) +
	                                    match->tuning->leeway_per_metre * greater(clearance, 0);
}

/* The worst timing that a player will go in on. */
static float least_timing(const struct match *match, const struct challenge *challenge)
{
	return lerp(match->tuning->least_timing, match->tuning->careful_timing,
	            wariness(match, challenge->offender, challenge->victim)) -
	       leeway(match, challenge);
}

static bool is_at_the_feet(const struct match *match, const struct challenge *challenge)
{
	return challenge->from_behind == 0 &&
	       vec2_distance(body_position(match, challenge->offender), match_ball(match)) < EASY_REACH;
}

#define FULL_TILT 6.0f                                /* m/s between the two */
static const struct span slide_force = {0.85f, 1.5f}; /* from the front and from behind */

static void bring_down(struct match *match, const struct challenge *challenge)
{
	const bool holds_back = body_condition(match, challenge->offender)->booked && !challenge->sliding;
	const float force = match->tuning->force_per_lateness * -challenge->timing +
	                    match->tuning->force_at_speed * ramp(challenge->speed, 0, FULL_TILT) +
	                    (challenge->sliding ? lerp_over(slide_force, challenge->from_behind) : 0) -
	                    (holds_back ? match->tuning->force_last_warning : 0);

	if (match->fixture.rules.fouls)
		foul_punish(match, challenge->offender, challenge->victim,
		            force + FORCE_SPREAD * rng_normal(&match->rng));
}

static void go_in(struct match *match, struct challenge challenge)
{
	const int body = challenge.offender;
	struct event *event = match_report(match, EVENT_TACKLE, body);

	challenge.timing += rng_normal(&match->rng);
	event->other = match->bodies[challenge.victim].player;
	event->success = challenge.timing > 0;
	if (event->success) {
		win(match, &challenge);
		return;
	}
	match->bodies[body].ready_tick = match->tick + ticks(BEATEN_SECONDS + GATHERING_SECONDS);
	if (!challenge.sliding)
		body_pose(match, body, POSE_STUMBLE, BEATEN_SECONDS);
	if (-challenge.timing > leeway(match, &challenge))
		bring_down(match, &challenge);
}

void tackles_stride(struct match *match)
{
	const float furthest = 2; /* metres: beyond any reach */

	if (match_seconds_since(match, match->carry.since) < FIRST_TOUCH_SECONDS)
		return;
	for (uint32_t near =
	             bodies_near(match, match_ball(match), furthest) & ~side_bits(side_of(match->owner));
	     near;) {
		const int body = bits_take(&near);

		const bool forced = barges(match, body, match->owner);

		if (!forced && !in_reach(match, body))
			continue;
		struct challenge challenge = challenge_on(match, body, match->owner);

		challenge.timing = usual_timing(match, &challenge);
		if (forced || challenge.sliding || is_at_the_feet(match, &challenge) ||
		    challenge.timing > least_timing(match, &challenge)) {
			go_in(match, challenge);
			return;
		}
	}
}

#define LATE_FOR 0.6f /* seconds after a kick in which running into the kicker is a challenge */

void tackles_late_stride(struct match *match)
{
	const int kicker = match->touch.body;
	const bool just_kicked = match_seconds_since(match, match->touch.tick) < LATE_FOR;
	const uint32_t near = just_kicked ? bodies_near(match, body_position(match, kicker), IN_CONTACT) : 0;

	/* One who has got a shot away has had the chance. */
	if (!act_is_kick(match->touch.action.act) || !body_stands(match, kicker))
		return;
	for (uint32_t rivals = (match->posed | near) & ~side_bits(side_of(kicker)); rivals;) {
		const int body = bits_take(&rivals);

		if ((boot_within(match, body, body_position(match, kicker), SLIDE_TRIP) ||
		     (just_kicked && barges(match, body, kicker))) &&
		    !ball_is_shot(&match->ball)) {
			const struct challenge late = challenge_on(match, body, kicker);

			bring_down(match, &late);
			return;
		}
	}
}
