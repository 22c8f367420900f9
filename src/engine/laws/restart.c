#include "engine/laws/restart.h"

#include "engine/laws/bench.h"
#include "engine/laws/card.h"
#include "engine/laws/clock.h"
#include "engine/laws/restart_place.h"
#include "engine/laws/shoot_out.h"
#include "engine/physics/body.h"
#include "engine/physics/possession.h"

#define BALL_FETCHED_SECONDS 1.5f
#define SHORTEST_WAIT 2.0f   /* seconds */
#define STRAGGLER_WAIT 25.0f /* after which the referee waits only for those who must stand back */
#define LONGEST_WAIT 60.0f   /* and not even for them, so that no match can hang */
#define THROW_HEIGHT 2.1f
#define SHOOTING_RANGE 33.0f /* metres within which a free kick is a set piece */

static float goal_distance(const struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	return vec2_distance(restart->spot, pitch_goal(match_direction(match, restart->side)));
}

#define DELIVERY_RANGE 10.0f /* metres further from which a free kick is also prepared */
#define SET_PIECE_WAIT 1.9f  /* factor */

/* Seconds from the whistle to the kick, set so that the ball is in play as long as in real matches. */
static float usual_wait(const struct match *match)
{
	static const float waits[RESTART_KINDS] = {
		[RESTART_KICK_OFF] = 50, [RESTART_THROW_IN] = 16,  [RESTART_GOAL_KICK] = 30,
		[RESTART_CORNER] = 34,   [RESTART_FREE_KICK] = 25, [RESTART_PENALTY] = 75,
	};
	const enum restart_kind kind = match->situation.restart.kind;

	return waits[kind] *
	       (kind == RESTART_FREE_KICK && goal_distance(match) < SHOOTING_RANGE + DELIVERY_RANGE
	                ? SET_PIECE_WAIT
	                : 1);
}

/* Metres that a player would be called across the pitch for: for full skill, or for the role. */
#define CALL_FOR_PENALTY 5000.0f
#define CALL_FOR_CORNER 200.0f
#define CALL_FOR_FREE_KICK 100.0f
#define CALL_MIDFIELDER 20.0f /* to a corner */
#define CALL_PER_LINE 30.0f   /* to a kick-off */
#define CALL_FORWARD (-15.0f) /* to any other kick: forwards stay up */
#define CALL_INJURED (-1000.0f)
static const struct span call_full_back = {5, 25}; /* to a throw-in, in a short match and a full one */

static float aptitude(const struct match *match, int body)
{
	const enum restart_kind kind = match->situation.restart.kind;
	const struct place place = match->bodies[body].place;
	const float passing = body_skill(match, body, ATTRIBUTE_PASSING);
	const float shooting = body_skill(match, body, ATTRIBUTE_SHOOTING);

	if (kind == RESTART_PENALTY)
		return CALL_FOR_PENALTY * shooting;
	if (kind == RESTART_CORNER)
		return match->wait_share * CALL_FOR_CORNER * passing +
		       (place.role == ROLE_MF ? CALL_MIDFIELDER : 0);
	if (kind == RESTART_THROW_IN)
		return place.role == ROLE_DF && place_is_wide(place)
		               ? lerp_over(call_full_back, match->wait_share)
		               : 0;
	if (kind == RESTART_FREE_KICK && goal_distance(match) < SHOOTING_RANGE)
		return CALL_FOR_FREE_KICK * (passing + shooting);
	return kind == RESTART_KICK_OFF ? CALL_PER_LINE * (float)place.line
	       : place.role == ROLE_FW  ? CALL_FORWARD
	                                : 0;
}

void restart_choose_taker(struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	const int keeper = body_at(restart->side, KEEPER_SLOT);
	float best = -INFINITY;

	match->stoppage.taker = match->situation.period == SHOOT_OUT ? shoot_out_taker(match) : keeper;
	if (match->situation.period == SHOOT_OUT || restart->kind == RESTART_GOAL_KICK ||
	    (restart->kind == RESTART_FREE_KICK &&
	     pitch_in_box(restart->spot, -match_direction(match, restart->side))))
		return;
	for (int body = keeper + 1; body < keeper + SLOTS; body++) {
		float claim;

		if (!body_present(match, body))
			continue;
		claim = aptitude(match, body) - vec2_distance(body_position(match, body), restart->spot) +
		        (body_condition(match, body)->injured ? CALL_INJURED : 0);
		if (claim > best) {
			best = claim;
			match->stoppage.taker = body;
		}
	}
}

void restart_await(struct match *match, struct restart restart)
{
	/* The shoot-out's ends follow from whose kick it is. */
	match->situation.restart = restart;
	match->situation.restart.spot = restart_lawful_spot(match, &restart);
	possession_release(match, match->ball.velocity);
	match->phase = PHASE_STOPPAGE;
	match->stoppage = (struct stoppage){.began = match->tick, .due = match->tick + ticks(SHORTEST_WAIT)};
	match->advantage.until = 0;
	match->offside = 0;
	for (int body = 0; body < BODIES; body++)
		match->bodies[body].action.act = ACT_NONE;
	restart_choose_taker(match);
}

void restart_hand_over(struct match *match, int taker)
{
	possession_release(match, vec3(0, 0, 0));
	ball_set(&match->ball, ball_at_rest(match->situation.restart.spot));
	match->phase = PHASE_STOPPAGE;
	match->stoppage.ball_placed = true;
	match->stoppage.due = match->tick;
	match->stoppage.taker = taker;
}

#define PENALTY_SECONDS 45 /* added on */

#define DAWDLING 0.25f /* share more of the wait that a leading side takes in the end */
#define HURRYING 0.15f /* and less, for one that trails */
static const struct span time_running_out = {30, 70}; /* minutes */

static float dawdling(const struct match *match)
{
	const int leader = situation_leader(&match->situation);
	const float share = leader == NOBODY                          ? 0
	                    : leader == match->situation.restart.side ? DAWDLING
	                                                              : -HURRYING;

	return 1 + share * ramp_over(match->situation.clock / 60, time_running_out);
}

void restart_award(struct match *match, struct restart restart)
{
	struct event *event = match_report(match, EVENT_AWARD, NOBODY);

	restart_await(match, restart);
	match->stoppage.due += ticks(match->wait_share * usual_wait(match) * dawdling(match) *
	                             rng_between(&match->rng, match->tuning->quickest_restart,
	                                         2 - match->tuning->quickest_restart));
	event->side = restart.side;
	event->direction = match_direction(match, restart.side);
	event->restart = restart.kind;
	event->at = vec3_above(match->situation.restart.spot, 0);
	if (restart.kind == RESTART_PENALTY && match->situation.period != SHOOT_OUT)
		clock_lose(match, PENALTY_SECONDS);
	card_show_cautions(match);
}

static const struct span celebrating = {3, 12}; /* seconds, in a short match and a full one */

static float celebration_seconds(const struct match *match)
{
	return lerp_over(celebrating, match->wait_share);
}

void restart_celebrate(struct match *match)
{
	if (match->phase != PHASE_STOPPAGE)
		return;
	match->phase = PHASE_CELEBRATION;
	if (match->scorer != NOBODY && body_stands(match, match->scorer))
		body_pose(match, match->scorer, POSE_CELEBRATE, celebration_seconds(match));
}

#define STILL_MOVING 0.3f /* seconds for which a player must stay in place */
#define TOLERANCE 0.45f   /* metres that the referee overlooks */

/* A step over a line can put the nearest lawful place far off, so the one being made for counts too. */
static bool tolerated(const struct match *match, int body, struct vec2 at)
{
	return vec2_distance(at, restart_lawful_place(match, body, at)) < TOLERANCE ||
	       vec2_distance(at, restart_lawful_place(match, body, body_destination(match, body))) <
	               TOLERANCE;
}

/* One who is running by must have room to pull up. */
static bool can_stop_short(const struct match *match, int body)
{
	const float seconds = body_speed(match, body) / (2 * EASY_BRAKING);
	struct vec2 barred;

	return seconds <= STILL_MOVING || !restart_way_barred(match, body, seconds, TOLERANCE, &barred);
}

static bool in_place(const struct match *match, int body)
{
	const struct vec2 at = body_position(match, body);
	const struct vec2 soon = vec2_step(at, body_velocity(match, body), STILL_MOVING);

	return tolerated(match, body, at) && tolerated(match, body, soon) && body_stands(match, body) &&
	       can_stop_short(match, body);
}

#define SET_PIECE_RANGE 55.0f /* metres from goal */
#define ARRIVED 2.0f          /* metres from a place at a set piece */
#define NEAR_ENOUGH 12.0f     /* and at any other restart */

/* A set piece near goal waits for those who are coming up for it. */
static bool settled(const struct match *match, int body)
{
	const struct vec2 destination = body_destination(match, body);
	const bool set_piece =
		match->situation.restart.kind != RESTART_THROW_IN && goal_distance(match) < SET_PIECE_RANGE;

	return vec2_distance(body_position(match, body), destination) < (set_piece ? ARRIVED : NEAR_ENOUGH);
}

bool restart_overdue(const struct match *match)
{
	return match_seconds_since(match, match->stoppage.due) > STRAGGLER_WAIT;
}

static bool all_set(const struct match *match)
{
	if (!in_place(match, match->stoppage.taker))
		return false;
	if (match_seconds_since(match, match->stoppage.due) > LONGEST_WAIT)
		return true;
	for (int body = 0; body < BODIES; body++) {
		if (body_present(match, body) &&
		    (!in_place(match, body) || !(restart_overdue(match) || settled(match, body))))
			return false;
	}
	return true;
}

static void stand_over_ball(struct match *match)
{
	possession_give(match, match->stoppage.taker, false);
	ball_set(&match->ball, ball_at_rest(match->situation.restart.spot));
	if (match->situation.restart.kind == RESTART_THROW_IN)
		match->ball.position.z = THROW_HEIGHT;
	match->carry.facing = restart_taker_facing(match);
	match->phase = PHASE_READY;
}

void restart_stride(struct match *match)
{
	const float waited = match_seconds_since(match, match->stoppage.began);

	if (match->phase == PHASE_CELEBRATION) {
		if (waited >= celebration_seconds(match))
			match->phase = PHASE_STOPPAGE;
		return;
	}
	if (!match->stoppage.ball_placed && waited >= BALL_FETCHED_SECONDS) {
		ball_set(&match->ball, ball_at_rest(match->situation.restart.spot));
		match->stoppage.ball_placed = true;
	}
	if (match->stoppage.ball_placed)
		bench_make_changes(match);

	if (match->tick >= match->stoppage.due && all_set(match))
		stand_over_ball(match);
}

void restart_taken(struct match *match, struct event *kick)
{
	const struct restart *restart = &match->situation.restart;

	kick->restart = restart->kind;
	match->touch.restart = restart->kind;
	match->touch.indirect = restart->indirect;
	match->phase = PHASE_PLAY;
}
