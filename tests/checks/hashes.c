/* Prints the hashes of some matches. It needs the engine alone, so that any cross-compiler can build it. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "engine/game.h"
#include "model/squad.h"

enum { MATCHES = 8, SQUAD = 18 };

static struct team made_up_team(int variety)
{
	struct team team = {.player_count = SQUAD};

	formation_common(variety % MATCHES, &team.formation);
	team.tactics.level[variety % TACTICS] = variety % 2 == 0 ? 1 : -1;
	for (int player = 0; player < SQUAD; player++) {
		const enum role role = player < 2 ? ROLE_GK : (enum role)(ROLE_DF + player % 3);

		team.players[player] =
			squad_player("Player", player + 1, role, 60 + (player + variety) * 7 % 25);
	}
	return team;
}

int main(void)
{
	static struct game game;

	for (int match = 0; match < MATCHES; match++) {
		const struct fixture fixture = {
			.teams = {made_up_team(match), made_up_team(match + 3)},
			.rules = {match == 0 ? FULL_MINUTES : 5, .offside = true, .fouls = true,
		                  .needs_winner = true, .weather = (enum weather)(match % WEATHERS)},
			.seed = (uint64_t)match,
		};
		const struct situation kick_off = situation_kick_off(&fixture, (const uint64_t[SIDES]){0});

		game_start(&game, &fixture, &kick_off);
		while (game_phase(&game) != PHASE_OVER)
			game_run(&game, INT_MAX);
		printf("%016" PRIx64 "\n", game_hash(&game));
	}
	return 0;
}
