#include "engine/control/seat_errand.h"

#include "engine/ai/pursuit.h"
#include "engine/physics/body.h"

#define ERRAND_SECONDS 3.5f
#define RUSH_RANGE 40.0f /* metres from goal to the ball, beyond which the keeper stays */

void seat_errand_one_two(struct seat *seat, const struct match *match)
{
	const int passer = match->touch.body, wall = match->touch.action.receiver;

	seat->kick = (struct wish){.button = BUTTON_NONE};
	if (side_of(passer) != seat->side || body_is_keeper(passer) || wall == NOBODY || body_is_keeper(wall))
		return;
	seat->errand = (struct errand){MOVE_ONE_TWO, passer, match->tick};
	seat->kick = (struct wish){.button = BUTTON_THROUGH, .fired = true, .tick = match->tick};
}

void seat_errand_send(struct seat *seat, const struct seat *partner, const struct match *match,
                      enum move move)
{
	const uint32_t taken =
		body_bit(seat->body) | (partner && partner->body != NOBODY ? body_bit(partner->body) : 0);
	const int body = move == MOVE_RUSH
	                         ? body_at(seat->side, KEEPER_SLOT)
	                         : bodies_nearest(match, match_ball(match),
	                                          outfield_bits(seat->side) & ~taken & ~match->posed);

	if (body != NOBODY && body_present(match, body))
		seat->errand = (struct errand){move, body, match->tick};
}

static bool is_over(const struct seat *seat, const struct seat *partner, const struct match *match)
{
	const struct errand *errand = &seat->errand;
	const bool ours = side_of(match->owner != NOBODY ? match->owner : match->touch.body) == seat->side;

	if (match->phase != PHASE_PLAY || match->carry.in_hands ||
	    !seat_within(match, errand->tick, ERRAND_SECONDS) || errand->body == seat->body ||
	    (partner && errand->body == partner->body))
		return true;
	if (errand->move == MOVE_ONE_TWO)
		return !ours;
	/* A shot is for the keeper's own judgement. */
	if (errand->move == MOVE_RUSH &&
	    (match->touch.action.act == ACT_SHOT ||
	     vec2_distance(match_ball(match), pitch_goal(-match_direction(match, seat->side))) > RUSH_RANGE))
		return true;
	return ours;
}

static struct command go_for_ball(const struct ai *ai, const struct match *match, int body)
{
	union per_body seconds;

	if (match->owner == NOBODY)
		return ai_fetch(ai, match, body);
	pursuit_times(match, &seconds);
	return pursuit_tackle(match, body, seconds.of[body]);
}

uint32_t seat_errand_run(struct seat *seat, const struct seat *partner, const struct ai *ai,
                         struct match *match)
{
	struct errand *errand = &seat->errand;

	if (errand->move == MOVE_PLAIN)
		return 0;
	if (is_over(seat, partner, match)) {
		errand->move = MOVE_PLAIN;
		return 0;
	}
	const struct command run = errand->move == MOVE_ONE_TWO ? moves_run_on(match, errand->body)
	                                                        : go_for_ball(ai, match, errand->body);

	match_move(match, errand->body, run.destination, run.pace);
	return body_bit(errand->body);
}
