#include "support/any_match.h"

#include <stddef.h>

#include "model/scenario.h"
#include "model/squad.h"

static struct formation any_formation(struct rng *rng)
{
	struct formation formation = {0};

	if (formation_common(rng_below(rng, 24), &formation))
		return formation;
	do {
		for (int line = 0; line < FORMATION_LINES; line++) {
			formation_set_count(&formation, line, rng_below(rng, LINE_PLAYERS_MAX + 1));
			formation_set_spread(&formation, line, (enum spread)rng_below(rng, SPREADS));
		}
	} while (formation_fault(&formation) != NULL);
	return formation;
}

/* Most are like clubs. The others have no bench or a huge one, any rating, and players with any attributes.
 */
static struct team any_team(struct rng *rng)
{
	static const enum role roles[SLOTS] = {ROLE_GK, ROLE_DF, ROLE_DF, ROLE_DF, ROLE_DF, ROLE_MF,
	                                       ROLE_MF, ROLE_MF, ROLE_MF, ROLE_FW, ROLE_FW};
	static const int odd_sizes[] = {SLOTS, SLOTS + 1, SQUAD_MAX};
	const bool odd = rng_chance(rng, 0.25f);
	const int rating = odd ? 1 + rng_below(rng, RATING_MAX) : 60 + rng_below(rng, 26);
	struct team team = {.player_count = odd ? odd_sizes[rng_below(rng, 3)] : 20};

	team.formation = any_formation(rng);
	for (int tactic = 0; tactic < TACTICS; tactic++)
		team.tactics.level[tactic] = rng_below(rng, 2 * TACTIC_EXTREME + 1) - TACTIC_EXTREME;
	for (int i = 0; i < team.player_count; i++) {
		team.players[i] = squad_player("Player", i + 1, roles[i % SLOTS], rating);
		for (int attribute = 0; odd && attribute < ATTRIBUTES; attribute++)
			if (rng_chance(rng, 0.2f))
				team.players[i].attributes[attribute] =
					rng_chance(rng, 0.5f) ? 1 : RATING_MAX;
	}
	return team;
}

static struct fixture any_fixture(uint64_t seed, int minutes)
{
	struct rng rng = rng_seeded(~seed);
	struct fixture fixture = {.rules.minutes = minutes, .seed = seed};

	fixture.teams[HOME] = any_team(&rng);
	fixture.teams[AWAY] = any_team(&rng);
	fixture.rules.offside = rng_chance(&rng, 0.8f);
	fixture.rules.fouls = rng_chance(&rng, 0.8f);
	fixture.rules.neutral = rng_chance(&rng, 0.5f);
	fixture.rules.needs_winner = rng_chance(&rng, 0.3f);
	fixture.rules.weather = (enum weather)rng_below(&rng, WEATHERS);
	return fixture;
}

static struct vec2 any_place(struct rng *rng)
{
	const float x = rng_between(rng, -PITCH_HALF_LENGTH, PITCH_HALF_LENGTH);

	return vec2(x, rng_between(rng, -PITCH_HALF_WIDTH, PITCH_HALF_WIDTH));
}

/* Sides of two to eleven, some of whom stand anywhere, and a loose ball. */
static struct scenario any_scenario(struct rng *rng)
{
	struct scenario scenario = scenario_whole_match();

	scenario.restart = RESTART_NONE;
	scenario.side = rng_below(rng, SIDES);
	scenario.ball = vec3_above(any_place(rng), 0);
	scenario.ball_velocity = vec3_above(vec2_scale(any_place(rng), 0.3f), 0);
	for (struct cast *cast = scenario.casts; cast < scenario.casts + SIDES; cast++) {
		cast->players = 2 + rng_below(rng, SLOTS - 1);
		cast->actor_count = rng_below(rng, cast->players);
		for (int actor = 0; actor < cast->actor_count; actor++)
			cast->actors[actor] =
				(struct actor){(enum role)(ROLE_DF + actor % 3), .at = any_place(rng)};
	}
	return scenario;
}

struct any_match any_match(uint64_t seed, int minutes)
{
	struct any_match match = {.fixture = any_fixture(seed, minutes)};
	struct rng rng = rng_seeded(rng_scramble(seed));

	if (rng_chance(&rng, 0.2f)) {
		const struct scenario scenario = any_scenario(&rng);

		match.situation = scenario_situation(&scenario, &match.fixture);
	} else {
		match.situation = situation_kick_off(&match.fixture, (const uint64_t[SIDES]){0});
	}
	for (int side = HOME; side < SIDES; side++)
		match.bots[side] = rng_chance(&rng, 0.15f);
	return match;
}

struct order any_order(struct rng *rng)
{
	const float scales[] = {0, 3, 60, 1100}, scale = scales[rng_below(rng, 4)];
	struct order order = {.kind = (enum order_kind)rng_below(rng, ORDER_KINDS + 1)};

	order.player = rng_below(rng, SLOTS + 2) - 1;
	order.mate = rng_below(rng, SLOTS + 2) - 1;
	order.shirt = rng_below(rng, 30);
	order.at.x = rng_between(rng, -scale, scale);
	order.at.y = rng_between(rng, -scale, scale);
	order.at.z = rng_between(rng, 0, scale);
	order.speed = rng_between(rng, 0, scale);
	order.curl = rng_between(rng, -scale, scale);
	order.level = rng_below(rng, 7) - 3;
	formation_common(rng_below(rng, 12), &order.formation);
	return order;
}
