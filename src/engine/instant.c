#include "engine/instant.h"

#include "engine/laws/bench.h"
#include "engine/laws/restart.h"
#include "engine/laws/restart_place.h"
#include "engine/physics/body.h"
#include "engine/physics/possession.h"
#include "model/team_sheet.h"

/* Players who change places keep their bodies, but an instant goes by the team sheet. */
static int on_the_sheet(const struct match *match, int body)
{
	if (body == NOBODY || !body_present(match, body))
		return NOBODY;
	const int slot = team_sheet_slot(&match->situation.sheets[side_of(body)], match->bodies[body].player);

	return slot == NOBODY ? NOBODY : body_at(side_of(body), slot);
}

static float seconds_until(const struct match *match, int tick)
{
	return greater(-match_seconds_since(match, tick), 0);
}

static struct posture take_posture(const struct match *match, int body)
{
	const struct body *self = &match->bodies[body];

	return (struct posture){
		.placed = true,
		.position = body_position(match, body),
		.velocity = body_velocity(match, body),
		.facing = body_facing(match, body),
		.pose = self->pose,
		.pose_left = seconds_until(match, self->pose_until),
		.unready = seconds_until(match, self->ready_tick),
		.offside = match->offside & body_bit(body),
		.caution_owed = match->cautions_owed & body_bit(body),
		.caution_if_called_back = match->advantage.cautions & body_bit(body),
		.offences = self->offences,
	};
}

static void take_play(const struct match *match, struct instant *instant)
{
	const struct touch *touch = &match->touch;

	instant->ball = match->ball.position;
	instant->ball_velocity = match->ball.velocity;
	instant->top_spin = match->ball.top_spin;
	instant->curl = match->ball.curl;
	instant->in_hands = match->carry.in_hands;
	instant->touch = (struct last_touch){
		.body = on_the_sheet(match, touch->body),
		.ago = match_seconds_since(match, touch->tick),
		.part = touch->part,
		.act = touch->action.act,
		.target = touch->action.target,
		.receiver = on_the_sheet(match, touch->action.receiver),
		.restart = touch->restart,
		.indirect = touch->indirect,
		.back_pass = touch->back_pass,
		.from_penalty = touch->from_penalty,
	};
	for (int side = HOME; side < SIDES; side++) {
		const struct dive *dive = &match->dives[side];

		if (match->bodies[body_at(side, KEEPER_SLOT)].pose == POSE_DIVE)
			instant->leaps[side] = (struct leap){dive->hips.z, dive->axis, dive->target,
			                                     match_seconds_since(match, dive->began)};
	}
	instant->advantage_left = seconds_until(match, match->advantage.until);
	if (instant->advantage_left > 0)
		instant->advantage = match->advantage.restart;
}

static void take_changes(const struct match *match, struct situation *situation)
{
	situation->change_count = 0;
	for (int side = HOME; side < SIDES; side++)
		for (int index = 0; index < match->change_count[side]; index++) {
			const struct team_command *change = &match->changes[side][index];

			situation->changes[situation->change_count++] =
				(struct change){change->kind, side, change->player, change->other};
		}
}

void instant_take(const struct match *match, struct situation *situation)
{
	struct instant *instant = &situation->instant;

	*instant = (struct instant){
		.phase = match->phase,
		.tick = match->tick,
		.period_tick = match->tick - match->period_began,
		.added_minutes = match->added_minutes,
		.free_changes = {match->stoppage.free_changes[HOME], match->stoppage.free_changes[AWAY]},
		.wait = seconds_until(match, match->stoppage.due),
		.owner = on_the_sheet(match, match->owner),
	};
	for (int body = 0; body < BODIES; body++)
		if (body_present(match, body))
			instant->postures[on_the_sheet(match, body)] = take_posture(match, body);
	if (match->phase == PHASE_PLAY)
		take_play(match, instant);
	take_changes(match, situation);
}

/* Rounded, so that a time which was taken from ticks gives the same ticks back. */
static int tick_after(const struct match *match, float seconds)
{
	return match->tick + (int)floorf(seconds * TICK_RATE + 0.5f);
}

#define RUNS_ON 2.0f /* seconds for which a player keeps going, unless told otherwise */

static void enter_posture(struct match *match, int body, const struct posture *posture)
{
	struct body *self = &match->bodies[body];

	body_launch(match, body, posture->velocity);
	match_move(match, body, vec2_step(body_position(match, body), posture->velocity, RUNS_ON),
	           vec2_length(posture->velocity));
	/* A dive is kept only in play, where it can still meet the ball. */
	body_pose(match, body,
	          posture->pose == POSE_DIVE && match->phase != PHASE_PLAY ? POSE_DOWN : posture->pose, 0);
	self->pose_until = tick_after(match, posture->pose_left);
	self->ready_tick = tick_after(match, posture->unready);
	self->lunge = posture->facing;
	self->offences = posture->offences;
	match->offside |= posture->offside ? body_bit(body) : 0;
	match->advantage.cautions |= posture->caution_if_called_back ? body_bit(body) : 0;
	match->cautions_owed |= posture->caution_owed ? body_bit(body) : 0;
}

static void enter_play(struct match *match, const struct instant *instant)
{
	const struct last_touch *touch = &instant->touch;

	match->phase = PHASE_PLAY;
	if (instant->owner != NOBODY) {
		possession_give(match, instant->owner, instant->in_hands);
		if (vec2_length(instant->postures[instant->owner].facing) > 0)
			match->carry.facing = instant->postures[instant->owner].facing;
	}
	ball_set(&match->ball, (struct ball){.position = instant->ball,
	                                     .velocity = instant->ball_velocity,
	                                     .top_spin = instant->top_spin,
	                                     .curl = instant->curl});
	match->touch = (struct touch){
		.body = touch->body,
		.tick = tick_after(match, -touch->ago),
		.action = {.act = touch->act, .target = touch->target, .receiver = touch->receiver},
		.part = touch->part,
		.restart = touch->restart,
		.indirect = touch->indirect,
		.back_pass = touch->back_pass,
		.from_penalty = touch->from_penalty,
	};
	for (int side = HOME; side < SIDES; side++) {
		const struct leap *leap = &instant->leaps[side];

		match->dives[side] = (struct dive){
			.hips = vec3_above(body_position(match, body_at(side, KEEPER_SLOT)), leap->hips),
			.axis = leap->axis,
			.target = leap->target,
			.began = tick_after(match, -leap->ago),
		};
	}
	match->advantage = (struct advantage){.until = tick_after(match, instant->advantage_left),
	                                      .restart = instant->advantage};
}

/* Anybody who stands where the Laws forbid is moved, so the referee has nothing to wait for. */
static void enter_ready(struct match *match, int taker)
{
	if (taker != NOBODY)
		match->stoppage.taker = taker;
	restart_place_lawfully(match);
	match->stoppage.due = match->tick;
	restart_stride(match);
}

static bool is_placed(const struct match *match, const struct instant *instant, int body)
{
	return instant->postures[body].placed && body_present(match, body);
}

static void enter_changes(struct match *match, const struct situation *situation)
{
	for (int index = 0; index < situation->change_count; index++) {
		const struct change *change = &situation->changes[index];

		bench_order(match, change->side,
		            &(struct team_command){
				    .kind = change->kind, .player = change->player, .other = change->other});
	}
}

void instant_enter(struct match *match, const struct situation *situation)
{
	const struct instant *instant = &situation->instant;

	match->period_began = match->tick - instant->period_tick;
	match->added_minutes = instant->added_minutes;
	for (int side = HOME; side < SIDES; side++)
		match->stoppage.free_changes[side] |= instant->free_changes[side];
	for (int body = 0; body < BODIES; body++)
		if (is_placed(match, instant, body)) {
			body_place(match, body, instant->postures[body].position);
			restart_choose_taker(match);
		}
	if (instant->phase == PHASE_PLAY)
		enter_play(match, instant);
	else if (instant->phase == PHASE_READY)
		enter_ready(match, instant->owner);
	else if (instant->phase != PHASE_CELEBRATION)
		match->phase = instant->phase;
	if (instant->wait > 0)
		match->stoppage.due = tick_after(match, instant->wait);
	for (int body = 0; body < BODIES; body++)
		if (is_placed(match, instant, body))
			enter_posture(match, body, &instant->postures[body]);
	enter_changes(match, situation);
}
