#include "screens/challenge/attempt.h"

#include <string.h>

#include "screens/challenge/round.h"
#include "screens/match/hints.h"
#include "screens/match/pause.h"
#include "store/challenges/records.h"
#include "util/words.h"

void attempt_write_tip(const struct challenge *challenge, const struct controls *controls, char *text,
                       size_t size)
{
	char whole[ABOUT_SIZE * HINT_KEYS_SIZE] = "", *end = whole;
	enum control control;

	for (const char *at = challenge->tip; *at;) {
		const char *rest = challenge_control_at(at, &control);

		if (!rest)
			*end++ = *at++;
		else if (control <= CONTROL_RIGHT)
			key_name(controls->bindings.keys[control], end);
		else
			hints_name(controls, control == CONTROL_NONE ? CONTROL_UP : control, end);
		at = rest ? rest : at;
		end += strlen(end);
	}
	words_copy(text, size, whole);
}

/* Keeps the tip and the round's number on the screen, and says why a round ended. */
struct tutor {
	struct match_hook hook;
	const struct attempt *attempt;
	const struct challenge_round *round;
	bool told;
};

static void tell_ending(struct match_loop *loop, const struct challenge_round *round)
{
	const struct game *game = &round->live.game;
	const enum ending ending = game_ending(game);
	const bool attacking = game_situation(game).limits.attackers == round->challenge->side;
	struct banner banner = {.kind = BANNER_NOTE, .side = NOBODY};

	if (round->counts && (ending == ENDING_GOAL || ending == ENDING_FULL_TIME))
		return;
	if (!round->counts) {
		match_loop_drop_banners(loop);
		snprintf(banner.detail, sizeof banner.detail, "You did not %s.",
		         lesson_phrases[round->challenge->lesson]);
	}
	words_copy(banner.title, sizeof banner.title,
	           !round->counts          ? "That does not count"
	           : ending == ENDING_TIME ? "Time is up"
	           : ending == ENDING_OUT  ? "The ball is dead"
	           : attacking             ? "They have it"
	                                   : "The ball is yours");
	match_loop_banner(loop, &banner);
}

static void observe(struct match_hook *self, struct match_loop *loop, const struct event *events, int count)
{
	struct tutor *tutor = (struct tutor *)self;
	const struct challenge *challenge = tutor->attempt->challenge;

	(void)events, (void)count;
	if (challenge->tip[0] && limits_apply(&tutor->round->start.limits)) {
		attempt_write_tip(challenge, match_loop_controls(loop), loop->scene.caption, SCENE_TEXT_SIZE);
		loop->scene.instructs = true;
	}
	if (challenge->rounds > 1)
		snprintf(loop->scene.tag, SCENE_TAG_SIZE, "Round %d/%d", tutor->attempt->tally.rounds + 1,
		         challenge->rounds);
	if (loop->scene.frame.phase == PHASE_OVER && !tutor->told)
		tell_ending(loop, tutor->round);
	tutor->told = loop->scene.frame.phase == PHASE_OVER;
}

static void take_stock(struct attempt *attempt, const struct challenge_round *round,
                       struct broadcast *broadcast)
{
	const struct stats *stats = broadcast_stats(broadcast);
	const int side = attempt->challenge->side;
	struct error error;

	challenge_round_tally(round, stats, &attempt->tally);
	/* A file of one's own could make any goal look unlikely. */
	if (attempt->challenge->shipped && attempt->sharing != SHARING_VERSUS &&
	    broadcast_recorder(broadcast) &&
	    !records_add_goals(&round->live.fixture, stats, side, broadcast_recorder(broadcast), &error))
		attempt->trouble = error;
}

static bool play_round(struct attempt *attempt, const struct fixture *fixture)
{
	struct challenge_round round;
	struct stats so_far = {0};
	struct error only_a_spool;

	for (int side = HOME; side < SIDES; side++)
		so_far.sides[side].counts[COUNT_GOALS] = attempt->challenge->scenario.casts[side].goals;

	struct broadcast *broadcast =
		broadcast_open(fixture, &(struct broadcast_options){.so_far = &so_far}, &only_a_spool);
	struct pause_menu pause = pause_menu_for(attempt->screen, broadcast);
	struct tutor tutor = {{.observe = observe}, attempt, &round, .told = false};
	struct match_loop loop = {.feed = &round.live.feed, .settings = &attempt->screen->settings};

	challenge_round_start(&round, attempt->challenge, fixture, attempt->sharing);
	broadcast_join(broadcast, &loop);
	match_loop_add(&loop, &tutor.hook);
	broadcast_add_interludes(broadcast, &loop);
	match_loop_add(&loop, &pause.hook);
	match_loop_run(&loop);
	if (game_phase(&round.live.game) == PHASE_OVER)
		take_stock(attempt, &round, broadcast);
	broadcast_close(broadcast, &only_a_spool);
	term_title(NULL);
	return loop.end == LOOP_FINISHED;
}

bool attempt_play(struct attempt *attempt)
{
	struct fixture fixture = attempt->fixture;

	attempt->tally = (struct tally){0};
	attempt->trouble.text[0] = '\0';
	while (attempt->tally.rounds < attempt->challenge->rounds && play_round(attempt, &fixture))
		fixture.seed++;
	return attempt->tally.rounds == attempt->challenge->rounds;
}
