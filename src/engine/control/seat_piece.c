#include "engine/control/seat_piece.h"

#include "engine/ai/ball/plan.h"
#include "engine/control/seat_kick.h"
#include "engine/laws/restart.h"
#include "engine/physics/body.h"
#include "model/compass.h"

#define AIMING_LIMIT 25.0f /* seconds, after which the kick is taken as it stands */
#define ROUTINE_LIMIT 3.0f /* seconds from the first kick of a short routine to the second */

/* Metres. */
#define LONGEST_KICK 58.0f
#define LONGEST_THROW 27.0f
#define SHORTEST_KICK 4.0f
#define SHOT_RANGE 40.0f
#define DELIVERY_RANGE 40.0f
#define WIDEST_MARK (GOAL_HALF_WIDTH - 0.3f)
#define GOAL_STEP (WIDEST_MARK / 6)
#define RISE_STEP (GOAL_DEPTH / 4)
#define BOX_STEP 2.0f
#define FIELD_STEP 3.5f

enum { TAKERS_IN_A_ROUND = 4, CHANGES_OF_TAKER_MAX = 8 };

static enum restart_kind kind_of(const struct match *match)
{
	return match->situation.restart.kind;
}

static float end_of(const struct match *match)
{
	return match_direction(match, match->situation.restart.side);
}

static float goal_distance(const struct match *match)
{
	return vec2_distance(match->situation.restart.spot, pitch_goal(end_of(match)));
}

static bool may_shoot(const struct match *match)
{
	return kind_of(match) == RESTART_PENALTY ||
	       (kind_of(match) == RESTART_FREE_KICK && goal_distance(match) < SHOT_RANGE);
}

static struct vec2 in_goal(const struct match *match, float across, float behind)
{
	return vec2(end_of(match) * (PITCH_HALF_LENGTH + clamp(behind, 0, GOAL_DEPTH)),
	            clamp(across, -WIDEST_MARK, WIDEST_MARK));
}

/* The nearest place that the mark can be. */
static struct vec2 allowed(const struct match *match, struct vec2 mark)
{
	const struct vec2 spot = match->situation.restart.spot;
	const float behind = mark.x * end_of(match) - PITCH_HALF_LENGTH;
	const float longest = kind_of(match) == RESTART_THROW_IN ? LONGEST_THROW : LONGEST_KICK;

	if (kind_of(match) == RESTART_PENALTY ||
	    (may_shoot(match) && behind > -RISE_STEP / 2 && fabsf(mark.y) < GOAL_AREA_HALF_WIDTH))
		return in_goal(match, mark.y, behind);
	mark = pitch_clamp(mark, 1);

	const float distance = vec2_distance(spot, mark);
	const struct vec2 way = distance > 0 ? vec2_toward(spot, mark) : vec2(end_of(match), 0);

	return pitch_clamp(vec2_step(spot, way, clamp(distance, SHORTEST_KICK, longest)), 1);
}

/* One step, each of whose parts is -1, 0 or 1. */
static struct vec2 stepped(const struct match *match, const struct piece_aim *aim, struct vec2 step)
{
	const struct vec2 mark = aim->mark;

	if (piece_aims_at_goal(aim))
		return allowed(match, vec2(mark.x + step.x * RISE_STEP, mark.y + step.y * GOAL_STEP));
	return allowed(match,
	               vec2_step(mark, step, goal_distance(match) < DELIVERY_RANGE ? BOX_STEP : FIELD_STEP));
}

static void move_mark(struct piece *piece, const struct pad *pad, const struct match *match)
{
	const struct vec2 before = piece->aim.mark;
	struct vec2 steps = pad->piece.steps;

	if (pad->steering == STEERING_POINTER)
		piece->aim.mark = allowed(match, pad->point);
	for (int i = 0; i < PIECE_PRESSES_MAX; i++) {
		const struct vec2 step = vec2((float)((steps.x >= 1) - (steps.x <= -1)),
		                              (float)((steps.y >= 1) - (steps.y <= -1)));

		if (compass_is_zero(step))
			break;
		piece->aim.mark = stepped(match, &piece->aim, step);
		steps = vec2_sub(steps, step);
	}
	if (vec2_distance(before, piece->aim.mark) > 0)
		piece->mate = NOBODY;
}

/* Where the kick would have gone without a mark. */
static struct vec2 first_mark(const struct seat *seat, const struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	const float end = end_of(match);
	const bool faces_goal = fabsf(restart->spot.y) < PITCH_HALF_LENGTH - restart->spot.x * end;

	if (restart->kind == RESTART_PENALTY)
		return in_goal(match, 0, GOAL_DEPTH / 2);
	/* The wall covers the near post, and the keeper the far one. */
	if (may_shoot(match) && faces_goal && !restart->indirect)
		return in_goal(match, sign_of(restart->spot.y) * (WIDEST_MARK - GOAL_STEP),
		               GOAL_DEPTH - RISE_STEP);
	if (restart->kind != RESTART_THROW_IN && goal_distance(match) < DELIVERY_RANGE)
		return vec2(end * (PITCH_HALF_LENGTH - PENALTY_DISTANCE + BOX_STEP), 0);
	return seat->receiver != NOBODY ? body_position(match, seat->receiver)
	                                : vec2_step(restart->spot, vec2(end, 0), LONGEST_THROW);
}

static void open_piece(struct seat *seat, const struct match *match)
{
	struct piece *piece = &seat->piece;
	const struct piece before = piece->restart_tick == match->stoppage.began ? *piece : (struct piece){0};

	*piece = (struct piece){.stage = PIECE_AIMING,
	                        .aim.mark = allowed(match, first_mark(seat, match)),
	                        .restart_tick = match->stoppage.began,
	                        .tick = match->tick,
	                        .seconds =
	                                greater(before.seconds, match_seconds_since(match, seat->mode_since)),
	                        .changes = before.changes,
	                        .mate = seat->receiver,
	                        .usual_taker = seat->body};
	seat->kick = (struct wish){.button = BUTTON_NONE};
}

/* It counts as a key, so that the CPU does not step in at once. */
static void close_piece(struct seat *seat, const struct match *match)
{
	seat->piece.stage = PIECE_CLOSED;
	seat->steered_tick = match->tick;
}

/* Pace costs a still ball no accuracy, so a penalty is no harder than the usual one. */
static int deliveries_at(const struct match *match)
{
	return kind_of(match) == RESTART_PENALTY ? DELIVERY_FLOATED + 1 : DELIVERIES;
}

static void change_flight(struct piece_aim *aim, struct piece_presses presses, const struct match *match)
{
	if (kind_of(match) != RESTART_THROW_IN)
		aim->swing = (aim->swing + 1 + presses.swings) % 3 - 1;
	aim->delivery = (enum delivery)(((int)aim->delivery + presses.deliveries) % deliveries_at(match));
}

/* The better kicker; where no skill is called for, the nearer player. */
static float merit(const struct piece *piece, const struct match *match, int body)
{
	if (kind_of(match) == RESTART_THROW_IN || goal_distance(match) > DELIVERY_RANGE)
		return -vec2_distance(body_position(match, body), match->situation.restart.spot);
	return body_skill(match, body,
	                  piece_aims_at_goal(&piece->aim) ? ATTRIBUTE_SHOOTING : ATTRIBUTE_PASSING);
}

static int next_taker(struct piece *piece, const struct match *match, uint32_t among)
{
	int best = NOBODY;

	piece->tried |= body_bit(match->stoppage.taker);
	for (among &= ~piece->tried; among && __builtin_popcount(piece->tried) < TAKERS_IN_A_ROUND;) {
		const int body = bits_take(&among);

		if (body_present(match, body) &&
		    (best == NOBODY || merit(piece, match, body) > merit(piece, match, best)))
			best = body;
	}
	if (best != NOBODY)
		return best;
	piece->tried = 0;
	return piece->usual_taker;
}

/* A shoot-out has its order. */
static void change_taker(struct seat *seat, const struct seat *partner, struct match *match)
{
	struct piece *piece = &seat->piece;
	const uint32_t partners = partner && partner->body != NOBODY ? body_bit(partner->body) : 0;

	if (match->situation.period == SHOOT_OUT || piece->changes == CHANGES_OF_TAKER_MAX)
		return;

	const int taker = next_taker(piece, match, outfield_bits(seat->side) & ~partners);

	if (taker == match->stoppage.taker || !body_present(match, taker))
		return;
	piece->changes++;
	piece->mate = NOBODY;
	restart_hand_over(match, taker);
	seat_control(seat, match, taker);
}

/* With the mark in the box or the goal, a pass is the short option. */
static int pass_receiver(const struct piece *piece, const struct match *match)
{
	const bool short_one = piece->aim.delivery == DELIVERY_SHORT || piece_aims_at_goal(&piece->aim) ||
	                       pitch_in_box(piece->aim.mark, end_of(match));

	if (kind_of(match) == RESTART_PENALTY)
		return NOBODY;
	if (piece->mate != NOBODY && piece->aim.delivery != DELIVERY_SHORT)
		return piece->mate;
	return piece_mate_near(match, match->stoppage.taker,
	                       short_one ? match->situation.restart.spot : piece->aim.mark);
}

static void fire(struct piece *piece, const struct match *match, enum button button)
{
	const int mate = pass_receiver(piece, match);

	piece->stage = PIECE_FIRED;
	piece->kick = button == BUTTON_PASS && mate != NOBODY && piece->aim.delivery != DELIVERY_SHORT
	                      ? plan_ground_pass(match, match_ball(match), mate)
	                      : piece_kick(&piece->aim, match);
}

static struct piece_presses tamed(struct piece_presses presses)
{
	presses.swings = clamp_int(presses.swings, 0, PIECE_PRESSES_MAX);
	presses.deliveries = clamp_int(presses.deliveries, 0, PIECE_PRESSES_MAX);
	presses.takers = clamp_int(presses.takers, 0, PIECE_PRESSES_MAX);
	return presses;
}

bool seat_piece_pad(struct seat *seat, const struct seat *partner, struct match *match)
{
	struct piece *piece = &seat->piece;
	const struct pad *pad = &seat->pad;
	struct piece_presses presses = tamed(pad->piece);

	if (piece->stage == PIECE_CLOSED && presses.swings > 0 && seat->mode == SEAT_RESTART &&
	    piece_can_be_aimed(match_ready_for(match)) && !seat->kick.fired && !match->carry.strike_tick) {
		open_piece(seat, match);
		presses.swings--;
	}
	/* Any key takes a routine over. */
	if (piece->stage == PIECE_LAID_OFF &&
	    (pad->fired != BUTTON_NONE || (pad->steered && pad->steering != STEERING_POINTER)))
		piece->stage = PIECE_CLOSED;
	if (piece->stage != PIECE_AIMING)
		return piece->stage == PIECE_FIRED;
	move_mark(piece, pad, match);
	change_flight(&piece->aim, presses, match);
	for (int i = 0; i < presses.takers; i++)
		change_taker(seat, partner, match);
	if (pad->fired >= BUTTON_PASS && pad->fired <= BUTTON_SHOOT)
		piece->asked = pad->fired;
	if (piece->asked != BUTTON_NONE && match->phase == PHASE_READY)
		fire(piece, match, piece->asked);
	else if (presses.closes)
		close_piece(seat, match);
	return true;
}

static bool routine_goes_on(const struct piece *piece, const struct match *match)
{
	const struct touch *touch = &match->touch;

	return match->phase == PHASE_PLAY && seat_within(match, piece->tick, ROUTINE_LIMIT) &&
	       (touch->restart != RESTART_NONE ||
	        (touch->body == piece->kick.receiver && touch->action.act == ACT_NONE));
}

static void follow_aiming(struct seat *seat, const struct match *match)
{
	struct piece *piece = &seat->piece;
	const bool ready = match->phase == PHASE_READY;

	if (piece->restart_tick != match->stoppage.began || (ready && match->owner != seat->body) ||
	    !(ready || match->phase == PHASE_STOPPAGE)) {
		piece->stage = PIECE_CLOSED;
		return;
	}
	piece->seconds += ready ? match_seconds_since(match, piece->tick) : 0;
	piece->tick = match->tick;
	if (ready && (piece->asked != BUTTON_NONE || piece->seconds >= AIMING_LIMIT))
		fire(piece, match, piece->asked);
}

void seat_piece_follow(struct seat *seat, const struct match *match)
{
	struct piece *piece = &seat->piece;

	if (piece->stage == PIECE_AIMING)
		follow_aiming(seat, match);
	if (piece->stage == PIECE_FIRED && match->phase != PHASE_READY) {
		piece->stage = piece->aim.delivery == DELIVERY_SHORT ? PIECE_LAID_OFF : PIECE_CLOSED;
		piece->tick = match->tick;
	}
	if (piece->stage == PIECE_LAID_OFF && !routine_goes_on(piece, match))
		piece->stage = PIECE_CLOSED;
}

void seat_piece_act(const struct seat *seat, const struct ai *ai, const struct match *match,
                    struct ball_action *action)
{
	const struct piece *piece = &seat->piece;

	if (piece->stage == PIECE_FIRED)
		*action = piece->kick;
	else if (piece->stage == PIECE_LAID_OFF && seat->body == piece->kick.receiver)
		*action = piece_kick_to_mark(&piece->aim, match, seat->body, seat_kick_spot(seat, ai, match));
}

void seat_piece_view(const struct seat *seat, const struct match *match, struct seat_view *view)
{
	const struct piece *piece = &seat->piece;

	if (piece->stage != PIECE_AIMING && piece->stage != PIECE_FIRED)
		return;
	if (match->phase != PHASE_READY && match->phase != PHASE_STOPPAGE)
		return;
	piece_preview(&piece->aim, match, &view->piece);
	view->restart = kind_of(match);
	view->receiver = pass_receiver(piece, match);
	view->heading = vec2(0, 0);
	view->shot_shown = view->piece.at_goal;
	view->shot_target = view->piece.mark;
}
