#include "engine/control/order_fault.h"

#include <stddef.h>

#include "engine/physics/body.h"

#define LONGEST_HOLD 8.0f /* seconds: Law 12's for a keeper's hands, and as many for a taker */

/* Whether the owner has stood over the ball, or held it, for as long as the referee allows. */
static bool time_is_up(const struct match *match)
{
	return (match->phase == PHASE_READY || match->carry.in_hands) &&
	       match_seconds_since(match, match->carry.since) >= LONGEST_HOLD;
}

static const char *number_fault(const struct order *order)
{
	const float numbers[] = {order->at.x, order->at.y, order->at.z, order->speed, order->curl};

	for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
		if (!(fabsf(numbers[i]) <= ORDER_NUMBER_MAX))
			return "a number is out of range";
	if (order->speed < 0)
		return "a speed cannot be negative";
	return order->at.z < 0 ? "a height cannot be negative" : NULL;
}

static const char *player_fault(const struct match *match, int side, int player)
{
	if (player < 0 || player >= SLOTS)
		return "a side's own players are 0 to 10";
	return body_present(match, body_at(side, player)) ? NULL : "that place is empty";
}

static const char *run_fault(const struct match *match, int body, const struct order *order)
{
	if (body != match->owner)
		return NULL;
	if (match->phase == PHASE_READY && order->speed > 0)
		return "the taker cannot run with the ball";
	return time_is_up(match) ? "the ball must be played now" : NULL;
}

static bool goes_forward(const struct match *match, int side, const struct order *order)
{
	const float end = match_direction(match, side);

	if (order->kind == ORDER_PASS || order->kind == ORDER_LOB)
		return body_position(match, body_at(side, order->mate)).x * end > match_ball(match).x * end;
	return order->kind == ORDER_SHOOT || order->kind == ORDER_SHOOT_AT ||
	       order->at.x > match_ball(match).x * end;
}

static const char *kick_fault(const struct match *match, int side, const struct order *order)
{
	const bool to_mate = order->kind == ORDER_PASS || order->kind == ORDER_LOB;

	if (to_mate && player_fault(match, side, order->mate))
		return player_fault(match, side, order->mate);
	if (to_mate && order->mate == order->player)
		return "a pass is for another player";
	if (match->owner != NOBODY && side_of(match->owner) != side)
		return "the other side has the ball";
	if (match_ready_for(match) == RESTART_PENALTY && match->owner == body_at(side, order->player) &&
	    !goes_forward(match, side, order))
		return "a penalty must go forward";
	return NULL;
}

static const char *lunge_fault(const struct match *match, int body, const struct order *order)
{
	if (order->kind == ORDER_DIVE && !body_is_keeper(body))
		return "only the keeper dives";
	if (match->phase != PHASE_PLAY)
		return "the ball is not yet in play";
	if (body == match->owner)
		return "that player has the ball";
	return body_stands(match, body) ? NULL : "that player is not standing";
}

static bool stands_aside(const struct match *match, int body)
{
	if (match->situation.period != SHOOT_OUT)
		return false;
	return side_of(body) == match->situation.restart.side ? body != match->owner : !body_is_keeper(body);
}

static const char *play_fault(const struct match *match, int side, const struct order *order)
{
	const int body = body_at(side, order->player);

	if (match->phase != PHASE_PLAY && match->phase != PHASE_READY)
		return "the ball is dead";
	if (stands_aside(match, body))
		return "a shoot-out is between the taker and the keeper";
	if (order->kind == ORDER_RUN)
		return run_fault(match, body, order);
	return order_is_kick(order->kind) ? kick_fault(match, side, order) : lunge_fault(match, body, order);
}

static const char *tactic_fault(const struct order *order)
{
	if ((unsigned)order->tactic >= TACTICS)
		return "there is no such tactic";
	return order->level < -TACTIC_EXTREME || order->level > TACTIC_EXTREME ? "a level is from -2 to 2"
	                                                                       : NULL;
}

const char *order_fault(const struct match *match, int side, const struct order *order)
{
	const char *fault =
		(unsigned)order->kind < ORDER_KINDS ? number_fault(order) : "there is no such order";

	if (fault || order->kind == ORDER_FORMATION)
		return fault;
	if (order->kind == ORDER_TACTIC)
		return tactic_fault(order);
	fault = player_fault(match, side, order->player);
	return fault || order->kind == ORDER_SUBSTITUTE ? fault : play_fault(match, side, order);
}
