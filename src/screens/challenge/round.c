#include "screens/challenge/round.h"

#include "screens/challenge/examiner.h"

/* After a few seconds over a dead ball the match stands still: the kick is the person's, and costs no more
 * time. */
enum { STANDING_TICKS = 5 * TICK_RATE };
enum { LINGERING_TICKS = TICK_RATE * 3 / 2 }; /* so that the end can be seen */

static bool awaits_a_kick(const struct game *game)
{
	struct seat_view view;

	for (int seat = 0; seat < SEATS; seat++) {
		game_seat_view(game, seat, &view);
		if (view.mode == SEAT_RESTART && view.restart != RESTART_NONE && view.pending == BUTTON_NONE)
			return true;
	}
	return false;
}

static int advance(struct feed *feed, int most)
{
	struct challenge_round *round = (struct challenge_round *)feed;
	const struct game *game = &round->live.game;

	round->ran = false;
	if (game_phase(game) == PHASE_OVER) {
		round->lingering += most;
		return round->lingering > LINGERING_TICKS ? FEED_ENDED : most;
	}
	if (round->standing >= STANDING_TICKS && awaits_a_kick(game))
		return 0;

	const int passed = round->engine.advance(feed, most);

	round->ran = true;
	round->counts =
		round->counts || examiner_sees(game, round->challenge->side, round->challenge->lesson);
	round->standing = game_phase(game) == PHASE_READY ? round->standing + passed : 0;
	return passed;
}

static const struct event *events(struct feed *feed, int *count)
{
	struct challenge_round *round = (struct challenge_round *)feed;

	*count = 0;
	return round->ran ? round->engine.events(feed, count) : NULL;
}

void challenge_round_start(struct challenge_round *round, const struct challenge *challenge,
                           const struct fixture *fixture, enum sharing sharing)
{
	round->start = scenario_situation(&challenge->scenario, fixture);
	round->standing = round->lingering = 0;
	round->ran = round->counts = false;
	round->challenge = challenge;
	live_feed_start(&round->live, fixture, &round->start, challenge->side, challenge->difficulty);
	live_feed_share(&round->live, sharing_second_side(sharing, challenge->side));
	round->engine = round->live.feed;
	round->live.feed.advance = advance;
	round->live.feed.events = events;
}

void challenge_round_tally(const struct challenge_round *round, const struct stats *stats,
                           struct tally *tally)
{
	const struct situation end = game_situation(&round->live.game);

	tally_add_round(tally, round->challenge->side, &round->start, &end, stats);
	if (!round->counts)
		tally_void_round(tally);
}
