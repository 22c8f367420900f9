#include "engine/drill.h"

#include "engine/ai/ball/plan.h"
#include "engine/physics/body.h"
#include "model/scenario.h"

#define ATTEMPT_SECONDS 25.0f

#define WITH_BALL .has_ball = true

/* A volley is served to the first actor. */
static const struct cast casts[DRILLS][SIDES] = {
	[DRILL_RUN] = {{.actor_count = 1, .actors = {{ROLE_FW, .at = {-17, 12}, WITH_BALL}}}},
	[DRILL_PASS] = {{.actor_count = 3,
                         .actors = {{ROLE_FW, .at = {-8, 0}, WITH_BALL},
                                    {ROLE_FW, .at = {7, -7}},
                                    {ROLE_MF, .at = {9, 7}}}}},
	[DRILL_SHOT] = {{.actor_count = 1, .actors = {{ROLE_FW, .at = {33, 3}, WITH_BALL}}},
                        {.actor_count = 1, .actors = {{ROLE_GK, .at = {51, 0}}}}},
	[DRILL_CROSS] = {{.actor_count = 3,
                          .actors = {{ROLE_FW, .at = {44, -3}},
                                     {ROLE_FW, .at = {41, 4}},
                                     {ROLE_MF, .at = {40, -21}, WITH_BALL}}},
                         {.actor_count = 1, .actors = {{ROLE_GK, .at = {51.5f, -1}}}}},
	[DRILL_VOLLEY] = {{.actor_count = 2,
                           .actors = {{ROLE_FW, .at = {43, 1}}, {ROLE_MF, .at = {46, 17}, WITH_BALL}}},
                          {.actor_count = 1, .actors = {{ROLE_GK, .at = {51.5f, 1}}}}},
	[DRILL_TACKLE] = {{.actor_count = 1, .actors = {{ROLE_FW, .at = {-6, 2}}}},
                          {.actor_count = 1, .actors = {{ROLE_FW, .at = {10, -4}, WITH_BALL}}}},
};

static struct scenario scenario_of(enum drill_kind kind)
{
	const bool penalty = kind == DRILL_PENALTY || kind == DRILL_SAVE;
	struct scenario scenario = scenario_whole_match();

	scenario.restart = penalty ? RESTART_PENALTY : RESTART_NONE;
	scenario.side = kind == DRILL_SAVE || kind == DRILL_TACKLE ? AWAY : HOME;
	for (int side = HOME; side < SIDES && !penalty; side++) {
		scenario.casts[side] = casts[kind][side];
		scenario.casts[side].players = casts[kind][side].actor_count;
	}
	return scenario;
}

static void serve_cross(struct game *game, int receiver)
{
	const int winger = game->match.owner;
	const struct ball_action cross = plan_high_pass(&game->match, match_ball(&game->match), receiver);

	match_intend(&game->match, winger, &cross);
	while (game->match.owner == winger)
		game_run(game, STRIDE_TICKS);
}

void drill_start(struct drill *drill, struct game *game, const struct fixture *fixture, enum drill_kind kind)
{
	const struct scenario scenario = scenario_of(kind);
	const struct situation situation = scenario_situation(&scenario, fixture);

	*drill = (struct drill){.kind = kind, .deadline = ticks(ATTEMPT_SECONDS)};
	game_start(game, fixture, &situation);
	game->match.fixture.rules.offside = game->match.fixture.rules.fouls = false;
	/* Everyone but the keeper stays put unless the person moves them. */
	if (scenario.restart == RESTART_NONE)
		game->dummies = game->ai.manned = outfield_bits(HOME) | outfield_bits(AWAY);
	if (kind == DRILL_VOLLEY)
		serve_cross(game, scenario_body(&scenario, fixture, HOME, 0));
	if (kind == DRILL_TACKLE)
		match_move(&game->match, game->match.owner, vec2(-PITCH_HALF_LENGTH + BOX_DEPTH, 0),
		           PACE_JOG);
	while (game_phase(game) == PHASE_STOPPAGE)
		game_run(game, STRIDE_TICKS);
	game_take_seat(game, DRILL_SEAT, HOME);
	game_set_difficulty(game, DIFFICULTY_EASY);
}

static enum drill_verdict verdict_of(bool done)
{
	return done ? VERDICT_DONE : VERDICT_MISSED;
}

/* A team-mate has got to the ball that was last kicked. */
static enum drill_verdict judge_arrival(struct drill *drill, const struct event *event)
{
	const bool crossed = drill->act == ACT_CROSS;

	drill->passes += drill->act == ACT_PASS || crossed;
	drill->act = event->kind == EVENT_KICK ? event->act : ACT_NONE;
	if (drill->kind == DRILL_VOLLEY)
		return drill->act == ACT_SHOT ? VERDICT_DONE : VERDICT_MISSED;
	if ((drill->kind == DRILL_PASS && drill->passes >= DRILL_PASSES) ||
	    (drill->kind == DRILL_CROSS && crossed))
		return VERDICT_DONE;
	return VERDICT_OPEN;
}

static enum drill_verdict judge(struct drill *drill, const struct event *event)
{
	const bool for_goal = drill->kind == DRILL_SHOT || drill->kind == DRILL_PENALTY;

	switch (event->kind) {
	case EVENT_GOAL:
		return verdict_of(for_goal && event->side == HOME);
	case EVENT_SAVE:
	case EVENT_WOODWORK:
		/* It may yet go in. */
		drill->deadline = event->tick + TICK_RATE;
		return VERDICT_OPEN;
	case EVENT_TACKLE:
		return event->success && event->side == HOME && drill->kind == DRILL_TACKLE ? VERDICT_DONE
		                                                                            : VERDICT_OPEN;
	case EVENT_KICK:
	case EVENT_CONTROL:
	case EVENT_TOUCH:
		return event->side == HOME ? judge_arrival(drill, event) : VERDICT_OPEN;
	case EVENT_AWARD:
		return verdict_of(drill->kind == DRILL_SAVE);
	default:
		return VERDICT_OPEN;
	}
}

enum drill_verdict drill_judge(struct drill *drill, const struct game *game, const struct event *events,
                               int count)
{
	const struct match *match = &game->match;

	for (int i = 0; i < count && drill->verdict == VERDICT_OPEN; i++)
		drill->verdict = judge(drill, &events[i]);
	if (drill->verdict != VERDICT_OPEN)
		return drill->verdict;
	if (drill->kind == DRILL_RUN && match->owner != NOBODY &&
	    vec2_length(match_ball(match)) < CIRCLE_RADIUS / 2)
		drill->verdict = VERDICT_DONE;
	else if (match->tick >= drill->deadline)
		drill->verdict = verdict_of(drill->kind == DRILL_SAVE);
	return drill->verdict;
}
