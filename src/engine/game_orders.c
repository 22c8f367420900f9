/* The part of game.h that programs use. */
#include <stddef.h>

#include "engine/control/observe.h"
#include "engine/game.h"
#include "engine/physics/body.h"
#include "util/cache.h"

bool game_step_due(const struct game *game)
{
	return game->match.tick % STEP_TICKS == 0 &&
	       (game_phase(game) == PHASE_PLAY || game_phase(game) == PHASE_READY);
}

int game_ticks_to_step(const struct game *game)
{
	return STEP_TICKS - game->match.tick % STEP_TICKS;
}

void game_prefetch(const struct game *game)
{
	const struct match *match = &game->match;

	cache_prefetch(match, match->changes);
	cache_prefetch(&match->event_count, match->events);
	cache_prefetch(&match->situation, match->situation.changes);
	cache_prefetch(&match->situation.limits, &match->fixture);
	cache_prefetch(&match->fixture.rules, game->orders.runs);
	cache_prefetch(game->orders.kick_ticks, game + 1);
}

void game_observe(const struct game *game, int side, struct observation *seen)
{
	observe(&game->match, side, seen);
}

static uint32_t seated_bodies(const struct game *game)
{
	uint32_t seated = 0;

	for (int seat = 0; seat < SEATS; seat++)
		if (game->seats[seat].taken && game->seats[seat].body != NOBODY)
			seated |= body_bit(game->seats[seat].body);
	return seated;
}

int game_give_orders(struct game *game, int side, const struct order *orders, int count, const char **faults)
{
	const uint32_t seated = seated_bodies(game);
	int ignored = 0;

	orders_begin_step(&game->orders, &game->match, side);
	for (int index = 0; index < count; index++) {
		const char *fault =
			orders_take(&game->orders, &game->ai, &game->match, side, &orders[index], seated);

		ignored += fault != NULL;
		if (faults)
			faults[index] = fault;
	}
	/* The AI thinks first in each stride, so it must know already whom to leave alone. */
	game->ai.manned = (game->ai.manned & (seated | game->dummies | ~side_bits(side))) |
	                  orders_manned(&game->orders, &game->match);
	return ignored;
}
