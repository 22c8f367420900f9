#include "engine/laws/referee.h"

#include "engine/laws/clock.h"
#include "engine/laws/restart.h"
#include "engine/laws/shoot_out.h"
#include "engine/physics/body.h"
#include "engine/physics/goal_frame.h"
#include "engine/physics/keeper.h"

#define LEVEL 0.1f           /* metres beyond the line that still count as level */
#define CHALLENGE_RANGE 3.0f /* metres from the ball */

float referee_offside_line(const struct match *match, int side)
{
	const float direction = match_direction(match, side);
	const float *x = &match->motion.x.of[body_at(other_side(side), 0)];
	float last = 0, second_last = 0;

	if (!match->fixture.rules.offside)
		return PITCH_HALF_LENGTH;
	for (int slot = 0; slot < SLOTS; slot++) {
		const float depth = x[slot] * direction;

		second_last = greater(second_last, lesser(last, depth));
		last = greater(last, depth);
	}
	return greater(second_last, match->ball.position.x * direction);
}

static uint32_t offside_positions(const struct match *match, int side)
{
	const float direction = match_direction(match, side),
		    line = referee_offside_line(match, side) + LEVEL;
	uint32_t beyond = 0;

	for (int group = 0; group < BODY_GROUPS; group++)
		beyond |= lanes_bits(match->motion.x.group[group] * direction > line) << (group * LANES);
	return match->fixture.rules.offside ? beyond & side_bits(side) : 0;
}

static struct restart indirect_against(const struct match *match, int offender)
{
	return (struct restart){
		.kind = RESTART_FREE_KICK,
		.side = other_side(side_of(offender)),
		.spot = body_position(match, offender),
		.indirect = true,
	};
}

bool referee_calls_back(struct match *match, int losing_side, int when)
{
	if (when >= match->advantage.until || losing_side != match->advantage.restart.side)
		return false;
	match->cautions_owed |= match->advantage.cautions;
	restart_award(match, match->advantage.restart);
	return true;
}

bool referee_allows_challenge(struct match *match, int body)
{
	if (!(match->offside & body_bit(body)))
		return true;
	/* The advantage was lost as the ball was played, however long it then took to arrive. */
	if (!referee_calls_back(match, side_of(body), match->touch.tick)) {
		match_report(match, EVENT_OFFSIDE, body);
		restart_award(match, indirect_against(match, body));
	}
	return false;
}

#define CLOSING_IN 1.0f /* m/s toward the ball */

void referee_watch_challenge(struct match *match)
{
	const struct vec2 ball = match_ball(match);
	const uint32_t near = bodies_near(match, ball, CHALLENGE_RANGE);

	if (match->phase != PHASE_PLAY || match->ball.position.z >= CHALLENGE_RANGE)
		return;
	for (uint32_t suspects = near & match->offside; suspects;) {
		const int body = bits_take(&suspects);
		const struct vec2 way = vec2_toward(body_position(match, body), ball);

		if (near & side_bits(other_side(side_of(body))) &&
		    vec2_dot(body_velocity(match, body), way) > CLOSING_IN &&
		    !referee_allows_challenge(match, body))
			return;
	}
}

/* Whoever stops a ball that is about to go in makes a save, with whatever part of the body. */
static bool is_save(const struct match *match, int body)
{
	return match->owner == NOBODY && body_box_holds(match, body, match_ball(match)) &&
	       match->ball.velocity.x * match_direction(match, side_of(body)) < 0 &&
	       ball_goal_bound(&match->ball);
}

/* A deflection or a save does not put attackers back onside; a deliberate play does. */
static void note_offside_positions(struct match *match, int body, enum event_kind kind)
{
	const int side = side_of(body);
	const enum restart_kind restart = match_ready_for(match);
	const bool exempt =
		restart == RESTART_THROW_IN || restart == RESTART_GOAL_KICK || restart == RESTART_CORNER;
	const bool deliberate = kind == EVENT_CONTROL || (kind == EVENT_KICK && !is_save(match, body));

	match->offside &= deliberate ? 0 : ~side_bits(side);
	/* A carrier has yet to play the ball, and the line will have moved by then. */
	if (!exempt && kind != EVENT_CONTROL)
		match->offside |= offside_positions(match, side) & ~body_bit(body);
}

bool referee_allows_touch(struct match *match, int body, enum event_kind kind)
{
	const bool in_play = match->phase == PHASE_PLAY;
	const bool takes_ball = kind == EVENT_KICK || kind == EVENT_CONTROL;

	if (in_play && match->situation.period == SHOOT_OUT) {
		if (body_is_keeper(body) && side_of(body) != match->situation.restart.side)
			return true;
		shoot_out_record(match, false);
		return false;
	}
	if (in_play && !referee_allows_challenge(match, body))
		return false;
	if (in_play && match->touch.restart != RESTART_NONE && match->touch.body == body) {
		restart_award(match, indirect_against(match, body));
		return false;
	}
	if (takes_ball && referee_calls_back(match, other_side(side_of(body)), match->tick))
		return false;
	note_offside_positions(match, body, kind);
	return true;
}

#define STRAIGHT_AT 0.8f /* the cosine of the angle between a kick's aim and the keeper */

/* By where it was aimed, and not by where it went: a sliced clearance is no back-pass. */
static bool is_kicked_to_keeper(const struct match *match, int body)
{
	const struct ball_action *kick = &match->bodies[body].action;
	const struct vec2 from = match_ball(match), target = vec3_ground(kick->target);
	const int keeper = body_at(side_of(body), KEEPER_SLOT);

	return body_box_holds(match, body, target) ||
	       bodies_nearest(match, target, side_bits(side_of(body)) & ~body_bit(body)) == keeper ||
	       (body != keeper && kick->loft <= 0 &&
	        vec2_dot(vec2_toward(from, target), vec2_toward(from, body_position(match, keeper))) >
	                STRAIGHT_AT);
}

bool referee_bars_hands(const struct match *match, int body, enum event_kind kind, enum part part)
{
	const bool barred = keeper_hands_barred(match, side_of(body));

	if (!body_is_keeper(body))
		return kind == EVENT_KICK &&
		       (part == PART_HANDS || (part == PART_FOOT && is_kicked_to_keeper(match, body)));
	/* A keeper may not take up again a ball that has left the hands, or a restart. */
	if (kind == EVENT_KICK && (match->carry.in_hands || match->phase == PHASE_READY))
		return true;
	/* Only a real try at kicking it clear lifts the bar, and not a poor first touch. */
	return barred && (kind != EVENT_KICK || part != PART_FOOT || is_kicked_to_keeper(match, body));
}

/* No goal comes straight from a throw-in or an indirect kick, and no own goal from any restart. */
static bool goal_stands(const struct match *match, int scoring_side)
{
	const struct touch *touch = &match->touch;

	return touch->restart == RESTART_NONE || (side_of(touch->body) == scoring_side &&
	                                          touch->restart != RESTART_THROW_IN && !touch->indirect);
}

#define GOAL_SECONDS 30 /* added on */

static void give_goal(struct match *match, int side)
{
	struct event *event = match_report(match, EVENT_GOAL, match->touch.body);

	event->own = event->side != side;
	event->side = side;
	event->direction = match_direction(match, side);
	event->at = match->ball.position;
	match->scorer =
		event->own ? bodies_nearest(match, match_ball(match), side_bits(side)) : match->touch.body;
	if (match->situation.period == SHOOT_OUT) {
		shoot_out_record(match, true);
		return;
	}
	match->situation.sheets[side].goals++;
	restart_award(match, (struct restart){.kind = RESTART_KICK_OFF, .side = other_side(side)});
	restart_celebrate(match);
	clock_lose(match, GOAL_SECONDS);
}

#define GOAL_KICK_ACROSS 4.0f /* metres from the middle */
#define FROM_THE_FLAG 0.5f    /* metres */

static struct restart restart_for(const struct match *match, int attackers)
{
	const struct vec2 at = match_ball(match);
	const int side = other_side(side_of(match->touch.body));
	const struct vec2 corner = vec2(sign_of(at.x), sign_of(at.y));
	struct restart restart = {.side = side};

	if (fabsf(at.y) > PITCH_HALF_WIDTH + BALL_RADIUS) {
		restart.kind = RESTART_THROW_IN;
		restart.spot = vec2(pitch_clamp(at, FROM_THE_FLAG).x, corner.y * PITCH_HALF_WIDTH);
	} else if (side == attackers) {
		restart.kind = RESTART_CORNER;
		restart.spot = vec2(corner.x * (PITCH_HALF_LENGTH - FROM_THE_FLAG),
		                    corner.y * (PITCH_HALF_WIDTH - FROM_THE_FLAG));
	} else {
		restart.kind = RESTART_GOAL_KICK;
		restart.spot =
			vec2(corner.x * (PITCH_HALF_LENGTH - GOAL_AREA_DEPTH), corner.y * GOAL_KICK_ACROSS);
	}
	return restart;
}

void referee_ball_out(struct match *match)
{
	const struct vec3 at = match->ball.position;
	const int attackers = match_direction(match, HOME) * at.x > 0 ? HOME : AWAY;
	const bool in_goal = fabsf(at.y) < GOAL_HALF_WIDTH + POST_RADIUS && at.z < GOAL_HEIGHT + POST_RADIUS;
	const bool own_kick =
		match->situation.period == SHOOT_OUT && attackers != match->situation.restart.side;
	struct restart restart;

	if (in_goal && goal_stands(match, attackers) && !own_kick) {
		give_goal(match, attackers);
		return;
	}
	match_report(match, EVENT_OUT, NOBODY);
	if (match->situation.period == SHOOT_OUT) {
		shoot_out_record(match, false);
		return;
	}
	restart = restart_for(match, attackers);
	if (!referee_calls_back(match, other_side(restart.side), match->tick))
		restart_award(match, restart);
}
