#include "library/feature_vector.h"

#include <string.h>

#include "library/guest.h"

/* Where each part begins. An eleven is its places and then its movements. */
enum {
	MOVEMENTS_AT = 2 * SLOTS,
	ELEVEN_SIZE = 4 * SLOTS,
	BALL_AT = SIDES * ELEVEN_SIZE,
	OWNER_AT = BALL_AT + 6,
	ACTIVE_AT = OWNER_AT + 3,
	MODE_AT = ACTIVE_AT + SLOTS,
};

SAME_NUMBER(TTYFC_FEATURES, MODE_AT + RESTART_KINDS);

#define STEP_SECONDS (STEP_TICKS * TICK_SECONDS)

static int enrol(int roster[SLOTS], int count, int slot)
{
	for (int index = 0; index < count; index++)
		if (roster[index] == slot)
			return count;
	roster[count] = slot;
	return count + 1;
}

void features_roster(int roster[SLOTS], const struct terms *terms, const struct situation *situation,
                     int side)
{
	const int *players = situation->sheets[side].players;
	int count = players[KEEPER_SLOT] != NOBODY ? enrol(roster, 0, KEEPER_SLOT) : 0;

	for (int actor = 0; actor < terms->scenario.casts[side].actor_count; actor++)
		count = enrol(roster, count,
		              slot_of(scenario_body(&terms->scenario, &terms->fixture, side, actor)));
	for (int slot = 0; slot < SLOTS; slot++)
		if (players[slot] != NOBODY)
			count = enrol(roster, count, slot);
	for (int slot = 0; slot < SLOTS; slot++)
		count = enrol(roster, count, slot);
}

static void put(float *features, struct vec2 metres, float factor)
{
	const struct vec2 scaled = features_scale(vec2_scale(metres, factor));

	features[0] = scaled.x;
	features[1] = scaled.y;
}

static void write_eleven(float *places, const struct episode *episode, int side, float turn)
{
	const struct match *match = &episode->game.match;
	const struct motion *motion = &match->motion;
	float *movements = places + MOVEMENTS_AT;

	for (int index = 0; index < SLOTS; index++, places += 2, movements += 2) {
		const int slot = episode->rosters[side][index], body = body_at(side, slot);

		if (match->bodies[body].player != NOBODY) {
			put(places, vec2(motion->x.of[body], motion->y.of[body]), turn);
			put(movements, vec2(motion->speed_x.of[body], motion->speed_y.of[body]),
			    turn * STEP_SECONDS);
		} else {
			places[0] = places[1] = movements[0] = movements[1] = -1;
		}
	}
}

/* All but the active player. It reads the match itself, as game_observe touches far more memory. */
static void write_shared(float features[TTYFC_FEATURES], const struct episode *episode, int side)
{
	static const int modes[RESTART_KINDS] = {
		[RESTART_KICK_OFF] = 1, [RESTART_GOAL_KICK] = 2, [RESTART_FREE_KICK] = 3,
		[RESTART_CORNER] = 4,   [RESTART_THROW_IN] = 5,  [RESTART_PENALTY] = 6,
	};
	const struct match *match = &episode->game.match;
	const float turn = match_direction(match, side);

	write_eleven(features, episode, side, turn);
	write_eleven(features + ELEVEN_SIZE, episode, other_side(side), turn);
	put(features + BALL_AT, match_ball(match), turn);
	features[BALL_AT + 2] = match->ball.position.z;
	put(features + BALL_AT + 3, vec3_ground(match->ball.velocity), turn * STEP_SECONDS);
	features[BALL_AT + 5] = match->ball.velocity.z * STEP_SECONDS;
	memset(features + OWNER_AT, 0, (TTYFC_FEATURES - OWNER_AT) * sizeof *features);
	features[OWNER_AT + (match->owner == NOBODY ? 0 : side_of(match->owner) == side ? 1 : 2)] = 1;
	features[MODE_AT + modes[match_ready_for(match)]] = 1;
}

void features_write(const struct episode *episode, float *features)
{
	for (int side = HOME; side < SIDES; side++) {
		const struct agents *agents = &episode->agents[side];
		const float *first = features;

		for (int agent = 0; agent < agents->count; agent++, features += TTYFC_FEATURES) {
			if (agent == 0)
				write_shared(features, episode, side);
			else
				memcpy(features, first, TTYFC_FEATURES * sizeof *features);
			for (int index = 0; index < SLOTS; index++)
				features[ACTIVE_AT + index] =
					agents->each[agent].body ==
							body_at(side, episode->rosters[side][index])
						? 1
						: 0;
		}
	}
}

int ttyfc_features(const ttyfc_match *match, float *features, size_t count)
{
	if (match == NULL || features == NULL)
		return guest_refuse("the match or the features are NULL");
	if (count != handle_agents(match) * TTYFC_FEATURES)
		return guest_refuse("this match has %zu features, not %zu",
		                    handle_agents(match) * TTYFC_FEATURES, count);
	features_write(&match->episode, features);
	return 0;
}
