#include "engine/control/seat.h"

#include <stddef.h>

#include "engine/control/seat_dribble.h"
#include "engine/control/seat_errand.h"
#include "engine/control/seat_kick.h"
#include "engine/control/seat_run.h"
#include "engine/control/seat_switch.h"
#include "engine/physics/body.h"
#include "engine/physics/kick.h"
#include "model/compass.h"

/* Seconds. */
#define QUEUE_LIFE 2.5f     /* that a kick waits for the ball: the flight of a long cross */
#define CONTEST 0.3f        /* behind an opponent to a loose ball, at which it is still worth going for */
#define RESTART_WAIT 8.0f   /* without a key, after which the CPU takes a restart */
#define RESTART_LIMIT 14.0f /* keys or no keys */
#define HANDS_LIMIT 5.0f    /* that a keeper holds the ball */
#define PENALTY_FLIGHT 0.7f
#define MENTALITY_SHOWN 2.0f

#define SHOWN_RANGE 30.0f /* metres from goal within which the target shows */
#define POINTER_REST 1.0f /* metres from the pointer at which a player stands */

enum { LONG_AGO = -1000 * TICK_RATE };

static const struct ball_action nothing = {.act = ACT_NONE, .receiver = NOBODY};

void seat_take(struct seat *seat, const struct match *match, int side)
{
	*seat = (struct seat){.taken = true,
	                      .side = side,
	                      .body = NOBODY,
	                      .receiver = NOBODY,
	                      .assisted = true,
	                      .mode_since = match->tick,
	                      .steered_tick = LONG_AGO,
	                      .won_tick = LONG_AGO,
	                      .stepped_tick = LONG_AGO,
	                      .rota.tick = LONG_AGO};
}

void seat_control(struct seat *seat, struct match *match, int body)
{
	if (body == seat->body)
		return;
	if (seat->body != NOBODY)
		match_intend(match, seat->body, &nothing);
	seat->body = body;
	seat->body_since = match->tick;
	seat->steered_tick = LONG_AGO;
	seat->assisted = true;
	seat->slide_due = 0;
	seat->receiver = NOBODY;
}

void seat_leave(struct seat *seat, struct match *match)
{
	if (seat->taken)
		seat_control(seat, match, NOBODY);
	seat->taken = false;
}

const struct seat *seat_partner(const struct seat seats[SEATS], int index)
{
	const struct seat *other = &seats[1 - index];

	return other->taken && other->side == seats[index].side ? other : NULL;
}

static bool faces_penalty(const struct seat *seat, const struct match *match)
{
	const struct restart *restart = &match->situation.restart;

	if (match->phase == PHASE_PLAY)
		return seat->mode == SEAT_IN_GOAL && match->touch.restart == RESTART_PENALTY &&
		       seat_within(match, match->touch.tick, PENALTY_FLIGHT);
	return match->phase <= PHASE_READY && restart->kind == RESTART_PENALTY && restart->side != seat->side;
}

static enum seat_mode loose_ball_mode(const struct seat *seat, const struct ai *ai, const struct match *match)
{
	const int ours = ai->intercepts.first[seat->side],
		  theirs = ai->intercepts.first[other_side(seat->side)];
	const float *seconds = ai->intercepts.seconds.of;

	if (side_of(match->touch.body) == seat->side || ours == NOBODY || theirs == NOBODY)
		return SEAT_LOOSE_BALL;
	return seconds[theirs] + CONTEST < seconds[ours] ? SEAT_DEFENDING : SEAT_LOOSE_BALL;
}

static enum seat_mode mode_now(const struct seat *seat, const struct seat *partner, const struct ai *ai,
                               const struct match *match)
{
	const bool ours = match->owner != NOBODY && side_of(match->owner) == seat->side;

	if (faces_penalty(seat, match) && !(partner && partner->mode == SEAT_IN_GOAL))
		return SEAT_IN_GOAL;
	if (match->phase != PHASE_PLAY && !(match->phase == PHASE_READY && ours))
		return SEAT_WAITING;
	if (match->owner == NOBODY)
		return loose_ball_mode(seat, ai, match);
	if (!ours)
		return match->carry.in_hands ? SEAT_WAITING : SEAT_DEFENDING;
	if (match->owner != seat->body)
		return match->phase == PHASE_PLAY ? SEAT_SUPPORTING : SEAT_WAITING;
	return match->phase == PHASE_READY || match->carry.in_hands ? SEAT_RESTART : SEAT_CARRYING;
}

static void enter_mode(struct seat *seat, const struct match *match, enum seat_mode mode)
{
	const bool had_say =
		seat->expected ? !seat->assisted : seat_within(match, seat->steered_tick, SEAT_STALE);

	if (mode == seat->mode)
		return;
	if (mode == SEAT_CARRYING && !had_say)
		seat->heading = seat_run_opening(match, seat->body);
	/* A heading that suited the last situation would only run away from the ball. */
	if (mode == SEAT_CARRYING || (mode != SEAT_DEFENDING && mode != SEAT_LOOSE_BALL) ||
	    seat->mode == SEAT_CARRYING)
		seat->assisted = mode != SEAT_CARRYING;
	if (mode != SEAT_DEFENDING && mode != SEAT_LOOSE_BALL)
		seat->chasing = seat->jockeying = false;
	if (mode == SEAT_CARRYING && !seat->expected && seat->mode != SEAT_WAITING)
		seat->won_tick = match->tick;
	seat->feint.side = 0;
	if (mode != SEAT_DEFENDING)
		seat->slide_due = 0;
	seat->mode_before = seat->mode;
	seat->mode = mode;
	seat->mode_since = match->tick;
}

/* A held key or a pointer says where to go all the time, and a tap only once. */
static void follow_hand(struct seat *seat, const struct match *match)
{
	const struct pad *pad = &seat->pad;
	const struct vec2 to_pointer = vec2_sub(pad->point, body_position(match, seat->body));
	const bool chooses = seat->mode == SEAT_RESTART || seat->mode == SEAT_IN_GOAL;

	if (seat->assisted)
		seat->heading = vec2(0, 0);
	else if (pad->steering == STEERING_POINTER && seat->mode == SEAT_IN_GOAL)
		seat->heading = vec2(0, fabsf(to_pointer.y) > POINTER_REST ? sign_of(to_pointer.y) : 0);
	else if (pad->steering == STEERING_POINTER)
		seat->heading = vec2_length(to_pointer) > POINTER_REST ? vec2_unit(to_pointer) : vec2(0, 0);
	else if (pad->steering == STEERING_HELD && seat->kick.button == BUTTON_NONE && !chooses)
		seat->heading = vec2_unit(pad->heading);
}

static void mind_kick(struct seat *seat, struct ai *ai, struct match *match)
{
	struct wish *kick = &seat->kick;
	const bool struck = match->touch.action.act != ACT_NONE && match->touch.tick > kick->tick;

	if (kick->fired && struck && kick->move == MOVE_ONE_TWO)
		seat_errand_one_two(seat, match);
	else if (!seat_may_kick(seat->mode) ||
	         (kick->fired && (struck || !seat_within(match, kick->tick, QUEUE_LIFE))))
		*kick = (struct wish){.button = BUTTON_NONE};
	/* From the press on, the kick is for the team-mate whom the person saw marked. */
	if (!seat_may_kick(seat->mode))
		seat->receiver = NOBODY;
	else if (kick->button == BUTTON_NONE || seat->mode == SEAT_LOOSE_BALL)
		seat->receiver = seat_kick_receiver(seat, ai, match);
}

static bool has_waited_too_long(const struct seat *seat, const struct match *match)
{
	if (match->phase == PHASE_PLAY)
		return !seat_within(match, seat->mode_since, HANDS_LIMIT);
	return !seat_within(match, seat->mode_since, RESTART_LIMIT) ||
	       !(seat_within(match, seat->mode_since, RESTART_WAIT) ||
	         seat_within(match, seat->steered_tick, RESTART_WAIT / 2));
}

/* Otherwise the AI has the player. */
static bool commands(const struct seat *seat, const struct match *match)
{
	if (seat->mode == SEAT_RESTART)
		return seat->kick.fired || seat->piece.stage != PIECE_CLOSED ||
		       !has_waited_too_long(seat, match);
	if (seat->mode == SEAT_IN_GOAL)
		return !seat->assisted && match->phase != PHASE_STOPPAGE;
	return seat->mode != SEAT_WAITING && !(seat->mode == SEAT_SUPPORTING && seat->assisted);
}

static void command(struct seat *seat, const struct ai *ai, struct match *match)
{
	struct command order = {.destination = body_position(match, seat->body)};

	if (seat->mode == SEAT_CARRYING)
		order = seat_dribble(seat, match);
	else if (seat->mode != SEAT_RESTART && seat->mode != SEAT_IN_GOAL)
		order = seat_run(seat, ai, match);
	if (seat_may_kick(seat->mode))
		order.action = seat_kick_action(seat, ai, match);
	else
		order.action =
			seat->mode == SEAT_IN_GOAL ? seat_run_dive(seat, match) : seat_run_slide(seat, match);
	seat_piece_act(seat, ai, match, &order.action);
	if (order.action.act == ACT_SLIDE)
		seat->slide_due = 0;
	match_command(match, seat->body, &order);
}

/* The mode says what sort of player is wanted, and the player settles the mode. */
static void follow_play(struct seat *seat, const struct seat *partner, struct ai *ai, struct match *match)
{
	const enum seat_mode mode = mode_now(seat, partner, ai, match);

	seat_control(seat, match, seat_switch_follow(seat, partner, mode, ai, match));
	const bool has_player = seat->body != NOBODY; /* a scenario may have too few to go round */

	enter_mode(seat, match, has_player ? mode_now(seat, partner, ai, match) : SEAT_WAITING);
	seat->expected = has_player && seat->body == seat_switch_expected(ai, match, seat->side);
	if (has_player)
		follow_hand(seat, match);
	mind_kick(seat, ai, match);
	seat_piece_follow(seat, match);
}

uint32_t seats_think(struct seat seats[SEATS], struct ai *ai, struct match *match)
{
	uint32_t manned = 0;

	if (match->phase == PHASE_PLAY && match->owner == NOBODY)
		intercepts_update(&ai->intercepts, match);
	for (int index = 0; index < SEATS; index++) {
		struct seat *seat = &seats[index];

		if (!seat->taken)
			continue;
		follow_play(seat, seat_partner(seats, index), ai, match);
		if (commands(seat, match)) {
			manned |= body_bit(seat->body);
			command(seat, ai, match);
		}
		manned |= seat_errand_run(seat, seat_partner(seats, index), ai, match);
	}
	return manned;
}

void seat_view(const struct seat *seat, const struct ai *ai, const struct match *match,
               struct seat_view *view)
{
	*view = (struct seat_view){.side = seat->side, .body = NOBODY, .receiver = NOBODY};
	if (!seat->taken || seat->body == NOBODY)
		return;
	const struct vec2 velocity = body_velocity(match, seat->body), from = seat_kick_spot(seat, ai, match);
	const bool in_range =
		vec2_distance(from, pitch_goal(match_direction(match, seat->side))) < SHOWN_RANGE;
	const bool shot_flies = match->phase == PHASE_PLAY && match->touch.action.act == ACT_SHOT;

	view->body = seat->body;
	view->mode = seat->mode;
	view->restart = match_ready_for(match);
	view->receiver = seat->kick.button == BUTTON_SHOOT || view->restart == RESTART_PENALTY
	                         ? NOBODY
	                         : seat->receiver;
	view->assisted = seat->assisted;
	view->heading =
		seat->assisted && vec2_length(velocity) > PACE_WALK ? vec2_unit(velocity) : seat->heading;
	view->sprinting = seat->pad.sprint;
	view->pending = seat->kick.button;
	view->move = seat->kick.move != MOVE_PLAIN || seat->kick.button == BUTTON_SHOOT ? seat->kick.move
	                                                                                : seat->errand.move;
	view->receiving = seat->expected;
	view->mentality = match->situation.sheets[seat->side].tactics.level[TACTIC_MENTALITY];
	view->mentality_shown = seat_within(match, seat->stepped_tick, MENTALITY_SHOWN);
	view->shot_shown =
		seat_may_kick(seat->mode) && in_range && !shot_flies && view->restart != RESTART_THROW_IN;
	if (view->shot_shown)
		view->shot_target = seat_kick_target(seat, match, from);
	if (view->shot_shown && view->pending == BUTTON_SHOOT)
		view->shot_power = lesser(seat_kick_shot(seat, match, from).pace / FASTEST_KICK, 1);
	seat_piece_view(seat, match, view);
}
