#include "game/game.h"

#include "sim/bench.h"
#include "sim/snapshot.h"

void game_start(struct game *game, const struct fixture *fixture, const struct situation *situation)
{
	match_start(&game->match, fixture, situation);
	ai_start(&game->ai, &game->match);
}

int game_run(struct game *game, int most)
{
	struct match *match = &game->match;
	const enum phase phase = match->phase;
	int ran = 0;

	match->event_count = 0;
	while (ran < most && match->event_count == 0 && match->phase == phase && phase != PHASE_OVER) {
		if (match->tick % STRIDE_TICKS == 0)
			ai_think(&game->ai, match);
		ran += match_run(match, most - ran);
	}
	return ran;
}

const struct event *game_events(const struct game *game, int *count)
{
	*count = game->match.event_count;
	return game->match.events;
}

enum phase game_phase(const struct game *game)
{
	return game->match.phase;
}

void game_frame(const struct game *game, struct frame *frame)
{
	snapshot_frame(&game->match, frame);
}

void game_intents(const struct game *game, struct intents *intents)
{
	ai_intents(&game->ai, &game->match, intents);
}

struct situation game_situation(const struct game *game)
{
	return snapshot_situation(&game->match);
}

uint64_t game_hash(const struct game *game)
{
	return snapshot_hash(&game->match);
}

const char *game_order(struct game *game, int side, const struct team_command *command)
{
	return bench_order(&game->match, side, command);
}
