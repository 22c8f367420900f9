#include "engine/match.h"

#include "engine/ending.h"
#include "engine/instant.h"
#include "engine/laws/bench.h"
#include "engine/laws/clock.h"
#include "engine/laws/line_up.h"
#include "engine/laws/referee.h"
#include "engine/laws/restart.h"
#include "engine/laws/restart_place.h"
#include "engine/laws/shoot_out.h"
#include "engine/physics/body.h"
#include "engine/physics/contact.h"
#include "engine/physics/dribble.h"
#include "engine/physics/goal_frame.h"
#include "engine/physics/keeper.h"
#include "engine/physics/kick.h"
#include "engine/physics/possession.h"
#include "engine/physics/tackle.h"

#define RUN_OFF 3.0f /* metres of grass beyond the lines */

void match_start(struct match *match, const struct fixture *fixture, const struct situation *situation)
{
	*match = (struct match){
		.tuning = &tuning_usual,
		.ball = {.weather = fixture->rules.weather,
	                 .wind = weather_wind(fixture->rules.weather, fixture->seed)},
		.fixture = *fixture,
		.situation = *situation,
		.tick = situation->instant.tick,
		.rng = rng_seeded(fixture->seed + ((uint64_t)situation->instant.tick << 32)),
		.owner = NOBODY,
		.scorer = NOBODY,
		.touch = {.body = body_at(situation->restart.side, SLOTS - 1), .action.receiver = NOBODY},
	};
	clock_start(match);
	for (int lane = BODIES; lane < BODY_LANES; lane++)
		match->motion.y.of[lane] = match->motion.to_y.of[lane] = -100.0f * (float)lane;
	for (int side = HOME; side < SIDES; side++) {
		for (int slot = 0; slot < SLOTS; slot++)
			body_enter(match, body_at(side, slot), situation->sheets[side].players[slot]);
		bench_assign_places(match, side);
	}
	line_up_for(match, situation->restart);
	instant_enter(match, situation);
}

struct event *match_report(struct match *match, enum event_kind kind, int body)
{
	/* No tick comes near the limit; a caller who never resets the count loses only events. */
	const int index = match->event_count < EVENTS_MAX ? match->event_count++ : EVENTS_MAX - 1;
	struct event *event = &match->events[index];

	*event = (struct event){
		.kind = kind,
		.tick = match->tick,
		.period = match->situation.period,
		.period_tick = match->tick - match->period_began,
		.clock = (int)match->situation.clock,
		.player = NOBODY,
		.other = NOBODY,
		.direction = match_direction(match, body == NOBODY ? HOME : side_of(body)),
		.at = match->ball.position,
	};
	if (body != NOBODY) {
		event->side = side_of(body);
		event->player = match->bodies[body].player;
		event->role = match->bodies[body].place.role;
		event->at = vec3_above(body_position(match, body), 0);
	}
	return event;
}

void match_move(struct match *match, int body, struct vec2 destination, float pace)
{
	if (!body_present(match, body))
		return;
	destination = pitch_clamp(destination, -RUN_OFF);
	if (match->phase == PHASE_STOPPAGE || match->phase == PHASE_READY)
		destination = restart_lawful_place(match, body, destination);
	match->motion.to_x.of[body] = destination.x;
	match->motion.to_y.of[body] = destination.y;
	match->motion.pace.of[body] = pace;
	match->motion.vigour.of[body] = 1;
}

void match_ease(struct match *match, int body, float vigour)
{
	match->motion.vigour.of[body] = lesser(vigour, 1);
}

void match_intend(struct match *match, int body, const struct ball_action *action)
{
	const bool live = match->phase == PHASE_PLAY || match->phase == PHASE_READY;
	const bool owns = body == match->owner;

	if (!live || (owns && match->carry.strike_tick))
		return;
	match->bodies[body].action = *action;
	if (act_is_kick(action->act))
		return;
	match->bodies[body].action.act = ACT_NONE;
	if (owns || !body_stands(match, body) || match->phase != PHASE_PLAY)
		return;
	if (action->act == ACT_SLIDE)
		tackle_slide(match, body, vec3_ground(action->target));
	else if (action->act == ACT_DIVE && body_is_keeper(body))
		keeper_dive(match, body, action->target);
}

void match_command(struct match *match, int body, const struct command *command)
{
	match_move(match, body, command->destination, command->pace);
	match_intend(match, body, &command->action);
}

static void owner_stride(struct match *match)
{
	const struct body *owner = &match->bodies[match->owner];

	if (!match->carry.strike_tick && act_is_kick(owner->action.act) &&
	    (!match_is_dribbled(match) || dribble_in_reach(match)) &&
	    (body_stands(match, match->owner) || owner->pose == POSE_HOLD))
		kick_wind_up(match);
	possession_stride(match);
	if (match_is_dribbled(match))
		tackles_stride(match);
}

static void loose_ball_stride(struct match *match)
{
	tackles_late_stride(match);
	if (match->offside)
		referee_watch_challenge(match);
}

static void waiting_bodies_stride(struct match *match)
{
	const union per_body x = match->motion.x, y = match->motion.y;

	restart_hold_back(match);
	bodies_stride(match);
	restart_stand_firm(match, &x, &y);
}

static void stride(struct match *match)
{
	if (match->phase == PHASE_READY)
		waiting_bodies_stride(match);
	else
		bodies_stride(match);

	if (match->phase == PHASE_PLAY && match->situation.period == SHOOT_OUT)
		shoot_out_stride(match);
	else if (match->owner != NOBODY)
		owner_stride(match);
	else if (match->phase != PHASE_PLAY)
		restart_stride(match);
	else
		loose_ball_stride(match);

	if (match->phase != PHASE_OVER)
		clock_stride(match);
}

/* While only the ball matters the bodies' ticks are put off, since several in a row cost far less. */
static void catch_up(struct match *match)
{
	WIDEST(motion_advance)(&match->motion, match->tick - match->moved_to);
	match->moved_to = match->tick;
}

static void meet_goal_frame(struct match *match, struct vec3 before)
{
	const enum frame_hit hit = goal_frame_collide(&match->ball, before);

	if (hit == HIT_NOTHING || match->phase != PHASE_PLAY)
		return;
	if (hit == HIT_WOODWORK && match->owner == NOBODY)
		match_report(match, EVENT_WOODWORK, NOBODY);
	possession_release(match, match->ball.velocity);
}

static void move_ball(struct match *match)
{
	struct ball *ball = &match->ball;
	const struct vec3 before = ball->position;

	if (match->owner != NOBODY && !match_is_dribbled(match))
		ball->position = vec3_step(before, ball->velocity, TICK_SECONDS);
	else
		ball_step(ball, TICK_SECONDS);
	if (goal_frame_near(ball->position) && !match->carry.in_hands)
		meet_goal_frame(match, before);
	for (int side = HOME; side < SIDES; side++) {
		if (match->bodies[body_at(side, KEEPER_SLOT)].pose == POSE_DIVE) {
			catch_up(match);
			keeper_dive_tick(match, body_at(side, KEEPER_SLOT), before);
		}
	}
}

static void play_tick(struct match *match)
{
	move_ball(match);
	if (match->phase != PHASE_PLAY)
		return;
	/* A keeper who has gathered the ball is not carried over the line by the dive. */
	if (match->carry.in_hands)
		match->ball.position = vec3_above(pitch_clamp(match_ball(match), 0), match->ball.position.z);
	if (ball_is_out(&match->ball)) {
		catch_up(match);
		referee_ball_out(match);
	} else if (match->owner == NOBODY && match->tick >= match->contact_due) {
		catch_up(match);
		contact_seek(match);
	}
}

static void dead_ball_tick(struct match *match)
{
	const struct vec2 at = match_ball(match);

	/* The boards round the pitch stop it. */
	if (fabsf(at.x) > PITCH_HALF_LENGTH + RUN_OFF + 1 || fabsf(at.y) > PITCH_HALF_WIDTH + RUN_OFF)
		match->ball.velocity.x = match->ball.velocity.y = 0;
	move_ball(match);
}

static void tick(struct match *match)
{
	match->tick++;
	if (match->phase == PHASE_PLAY)
		play_tick(match);
	else if (!match->stoppage.ball_placed)
		dead_ball_tick(match);
	if (match->carry.strike_tick == match->tick) {
		catch_up(match);
		kick_from_possession(match);
	}
}

/* Until the next stride there is then nothing to a tick but the bodies' part, which catch_up plays. */
static bool ball_lies_waiting(const struct match *match)
{
	return match->phase != PHASE_PLAY && match->stoppage.ball_placed && !match->carry.strike_tick;
}

int match_run(struct match *match, int most)
{
	const enum phase phase = match->phase;
	const int events = match->event_count, began = match->tick;
	const int into_stride = began % STRIDE_TICKS;
	const int last = began + (most < STRIDE_TICKS - into_stride ? most : STRIDE_TICKS - into_stride);

	if (phase == PHASE_OVER || most <= 0)
		return 0;
	if (phase == PHASE_BREAK)
		clock_next_period(match);
	else if (into_stride == 0)
		stride(match);
	match->moved_to = match->tick;
	do {
		tick(match);
		if (match->event_count != events || match->phase != phase)
			break;
		if (ball_lies_waiting(match))
			match->tick = last;
	} while (match->tick < last);
	catch_up(match);
	if (limits_apply(&match->situation.limits))
		ending_judge(match, events);
	return match->tick - began;
}
