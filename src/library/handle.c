/* A match's life: made, reset, stepped, copied and freed. */
#include "library/handle.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "library/feature_vector.h"
#include "library/guest.h"
#include "library/rewards.h"
#include "library/tape.h"
#include "util/cache.h"

SAME_NUMBER(TTYFC_ENDED_BY_FULL_TIME + 1, ENDINGS);
SAME_NUMBER(TTYFC_ENDED_BY_TIME, ENDING_TIME);
SAME_NUMBER(TTYFC_BUILTIN_AI, AGENT_BUILTIN_AI);

struct ttyfc_match *handle_new(const struct terms *terms, bool record)
{
	struct ttyfc_match *match = calloc(1, sizeof *match);

	if (match == NULL || (record && (match->tape = tape_new()) == NULL)) {
		free(match);
		guest_refuse("there is not enough memory for a match");
		return NULL;
	}
	match->terms = *terms;
	return match;
}

void handle_free(struct ttyfc_match *match)
{
	if (match != NULL)
		tape_free(match->tape);
	free(match);
}

/* Returns how many ticks may pass before the tape wants another frame. */
static int note(struct ttyfc_match *match, const struct event *events, int count)
{
	for (int index = 0; index < count && match->episode.event_count < TTYFC_EVENTS_MAX; index++)
		match->events[match->episode.event_count++] = events[index];
	return match->tape != NULL ? tape_note(match->tape, &match->episode.game, events, count) : INT_MAX;
}

static void run_to_next_step(struct ttyfc_match *match)
{
	struct game *game = &match->episode.game;
	int wait = note(match, NULL, 0), count;

	do {
		game_run(game, lesser_int(wait, game_ticks_to_step(game)));

		const struct event *events = game_events(game, &count);

		wait = note(match, events, count);
	} while (!game_step_due(game) && game_phase(game) != PHASE_OVER);
}

void handle_reset(struct ttyfc_match *match, uint64_t seed)
{
	struct episode *episode = &match->episode;
	struct terms *terms = &match->terms;

	terms->fixture.seed = seed;

	const struct situation situation = scenario_situation(&terms->scenario, &terms->fixture);

	game_start(&episode->game, &terms->fixture, &situation);
	memset(episode->actions, 0, sizeof episode->actions);
	episode->event_count = 0;
	rewards_start(episode);
	if (match->tape != NULL)
		tape_start(match->tape, &terms->fixture, &episode->game);
	if (!game_step_due(&episode->game))
		run_to_next_step(match);
	for (int side = HOME; side < SIDES; side++) {
		features_roster(episode->rosters[side], terms, &situation, side);
		agents_start(&episode->agents[side], &episode->game, side, terms->agents[side],
		             episode->rosters[side]);
	}
}

void handle_step(struct ttyfc_match *match)
{
	struct episode *episode = &match->episode;

	episode->event_count = 0;
	if (game_phase(&episode->game) != PHASE_OVER) {
		agents_act(&episode->agents[HOME], &episode->game, episode->actions);
		agents_act(&episode->agents[AWAY], &episode->game,
		           episode->actions + episode->agents[HOME].count);
		run_to_next_step(match);
		agents_switch(&episode->agents[HOME], &episode->game);
		agents_switch(&episode->agents[AWAY], &episode->game);
	}
	memset(episode->actions, 0, sizeof episode->actions);
	rewards_judge(episode, match->terms.checkpoints);
}

void handle_prefetch(const struct ttyfc_match *match)
{
	cache_prefetch(match, &match->episode.agents[HOME].each[1]);
	cache_prefetch(&match->episode.agents[AWAY], &match->episode.agents[AWAY].each[1]);
	cache_prefetch(&match->terms, &match->terms.scenario);
	game_prefetch(&match->episode.game);
}

int handle_check_side(const struct ttyfc_match *match, int side)
{
	if (match == NULL)
		return guest_refuse("the match is NULL");
	return side == HOME || side == AWAY ? 0 : guest_refuse("a side is 0 or 1, not %d", side);
}

int handle_check_actions(const int32_t *actions, size_t count, int last_action)
{
	for (size_t index = 0; index < count; index++)
		if (actions[index] < 0 || actions[index] > last_action)
			return guest_refuse("an action is 0 to %d, not %d", last_action, (int)actions[index]);
	return 0;
}

ttyfc_match *ttyfc_create(const struct ttyfc_setup *setup)
{
	struct terms terms;

	if (!terms_read(&terms, setup))
		return NULL;

	struct ttyfc_match *match = handle_new(&terms, setup != NULL && setup->options & TTYFC_RECORD);

	if (match != NULL)
		handle_reset(match, 0);
	return match;
}

void ttyfc_destroy(ttyfc_match *match)
{
	if (match != NULL && !match->in_batch)
		handle_free(match);
}

int ttyfc_reset(ttyfc_match *match, uint64_t seed)
{
	if (match == NULL)
		return guest_refuse("the match is NULL");
	handle_reset(match, seed);
	return 0;
}

int ttyfc_act(ttyfc_match *match, const int32_t *actions, size_t count)
{
	if (match == NULL || actions == NULL)
		return guest_refuse("the match or the actions are NULL");
	if (count != handle_agents(match))
		return guest_refuse("%zu actions were given for %zu agents", count, handle_agents(match));
	if (handle_check_actions(actions, count, match->terms.last_action) < 0)
		return -1;
	memcpy(match->episode.actions, actions, count * sizeof *actions);
	return 0;
}

int ttyfc_step(ttyfc_match *match)
{
	if (match == NULL)
		return guest_refuse("the match is NULL");
	handle_step(match);
	return match->episode.outcome.ending;
}

int ttyfc_copy(ttyfc_match *to, const ttyfc_match *from)
{
	if (to == NULL || from == NULL)
		return guest_refuse("a match is NULL");
	if (memcmp(to->terms.agents, from->terms.agents, sizeof to->terms.agents) != 0 ||
	    to->terms.last_action != from->terms.last_action)
		return guest_refuse("the two matches have different numbers of agents, or of actions");
	if (to == from)
		return 0;
	to->terms = from->terms;
	to->episode = from->episode;
	memcpy(to->events, from->events, (size_t)from->episode.event_count * sizeof *from->events);
	if (to->tape != NULL)
		tape_start(to->tape, &to->terms.fixture, &to->episode.game);
	return 0;
}

ttyfc_match *ttyfc_clone(const ttyfc_match *match)
{
	if (match == NULL) {
		guest_refuse("the match is NULL");
		return NULL;
	}
	struct ttyfc_match *clone = handle_new(&match->terms, false);

	if (clone != NULL)
		ttyfc_copy(clone, match);
	return clone;
}
