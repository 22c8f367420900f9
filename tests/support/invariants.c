#include "support/invariants.h"

#include "engine/game.h"
#include "model/pitch.h"

enum { ORDERS_A_STEP = 4 };

#define PERSON_SPEED_MAX 12.5f /* m/s: the record sprint's peak */
#define BALL_SPEED_MAX 45.0f
#define LOOSE_SECONDS_MAX 15.0f /* of a ball in play that nobody touches */
#define HELD_SECONDS_MAX 90.0f  /* of one player's run with it */
#define DEAD_SECONDS_MAX 240.0f /* of a stoppage with an injury, a card and substitutions */
#define MATCH_SECONDS_MAX (4 * 3600.0f)
#define STOPPING 1.0f /* m/s */
#define LEEWAY 1.0f   /* m that a referee would overlook */

struct watch {
	const struct fixture *fixture;
	int fewest_players;
	const bool *bots; /* for each side */
	struct frame before, now;
	int active_tick;      /* of the latest event or change of phase */
	int rolling_tick;     /* when the ball last moved briskly */
	struct event restart; /* the latest, until the ball is next played; else RESTART_NONE */
	bool touched_twice;   /* by that restart's taker, so a free kick is due */
	int goals[SIDES], substitutions[SIDES], opportunities[SIDES];
	bool may_change[SIDES]; /* at no cost: the ball has not been kicked since an interval or a change */
	uint64_t booked[SIDES], gone[SIDES];
};

static const char *ball_fault(const struct frame *frame)
{
	if (!(vec3_length(frame->ball) < 3 * PITCH_HALF_LENGTH && frame->ball.z >= 0))
		return "the ball is nowhere";
	if (!(vec3_length(frame->ball_velocity) <= BALL_SPEED_MAX))
		return "the ball is faster than any kick";
	if (frame->phase == PHASE_PLAY &&
	    vec2_distance(vec3_ground(frame->ball), pitch_clamp(vec3_ground(frame->ball), 0)) > LEEWAY)
		return "play goes on with the ball out";
	return NULL;
}

static const char *body_fault(const struct watch *watch, int body)
{
	const struct figure *before = &watch->before.figures[body], *now = &watch->now.figures[body];
	const float seconds = (float)(watch->now.tick - watch->before.tick) * TICK_SECONDS;
	const bool continues = before->player == now->player && watch->before.period == watch->now.period;

	if (now->player == NOBODY)
		return slot_of(body) == KEEPER_SLOT && watch->now.phase == PHASE_PLAY ? "a goal has no keeper"
		                                                                      : NULL;
	if (!(vec2_distance(now->position, pitch_clamp(now->position, 0)) < 10))
		return "a player is nowhere";
	if (continues &&
	    vec2_distance(before->position, now->position) > PERSON_SPEED_MAX * seconds + BALL_RADIUS)
		return "a player is faster than a person";
	if (watch->now.phase == PHASE_PLAY && watch->gone[side_of(body)] >> now->player & 1)
		return "a player who has left is playing";
	return NULL;
}

/* A keeper need not leave his goal for the ball, and whoever took a restart may not play it again. */
static bool cpu_can_fetch(const struct watch *watch)
{
	for (int body = 0; body < BODIES; body++) {
		const int side = side_of(body), player = watch->now.figures[body].player;
		const bool took_restart = watch->restart.restart != RESTART_NONE &&
		                          watch->restart.side == side && watch->restart.player == player;

		if (!watch->bots[side] && slot_of(body) != KEEPER_SLOT && player != NOBODY && !took_restart)
			return true;
	}
	return false;
}

/* A bot may leave a ball lying. The CPU cannot know that, and gives up the race until the ball stops. */
static bool ball_is_left(const struct watch *watch)
{
	const int long_ago = watch->now.tick - ticks(LOOSE_SECONDS_MAX);

	if (watch->active_tick >= long_ago)
		return false;
	return !(watch->bots[HOME] || watch->bots[AWAY]) ||
	       (watch->rolling_tick < long_ago && cpu_can_fetch(watch));
}

static const char *stall_fault(const struct watch *watch)
{
	const struct frame *frame = &watch->now;
	const float idle = (float)(frame->tick - watch->active_tick) * TICK_SECONDS;

	if (frame->tick > ticks(MATCH_SECONDS_MAX))
		return "the match does not end";
	if (frame->phase != PHASE_PLAY)
		return idle > DEAD_SECONDS_MAX ? "the restart is never taken" : NULL;
	if (frame->owner == NOBODY)
		return ball_is_left(watch) ? "nobody fetches the ball" : NULL;
	return idle > HELD_SECONDS_MAX ? "one player keeps the ball for ever" : NULL;
}

static const char *restart_fault(const struct watch *watch, const struct event *kick)
{
	const float room = kick->restart == RESTART_THROW_IN ? 2 : CIRCLE_RADIUS;
	int players[SIDES] = {0};

	for (int body = 0; body < BODIES; body++) {
		const struct figure *figure = &watch->now.figures[body];
		const bool on_goal_line = figure->position.x * kick->direction > PITCH_HALF_LENGTH - LEEWAY;
		const bool near = vec2_distance(figure->position, vec3_ground(kick->at)) < room - LEEWAY;
		const float forward = side_of(body) == kick->side ? kick->direction : -kick->direction;

		if (figure->player == NOBODY)
			continue;
		players[side_of(body)]++;
		if (side_of(body) != kick->side && near && !on_goal_line &&
		    kick->restart != RESTART_GOAL_KICK)
			return "an opponent is too near a restart";
		if (kick->restart == RESTART_KICK_OFF && figure->position.x * forward > LEEWAY)
			return "a player is in the other half at a kick-off";
	}
	return players[HOME] < watch->fewest_players || players[AWAY] < watch->fewest_players
	               ? "a side is too short to play"
	               : NULL;
}

static const char *touch_fault(struct watch *watch, const struct event *touch)
{
	if (watch->touched_twice)
		return "play goes on after a second touch at a restart";
	watch->touched_twice = watch->restart.restart != RESTART_NONE && touch->side == watch->restart.side &&
	                       touch->player == watch->restart.player;
	watch->restart = touch->kind == EVENT_KICK ? *touch : (struct event){0};
	if (touch->kind == EVENT_SAVE && touch->role != ROLE_GK)
		return "an outfield player handles the ball";
	if (touch->kind == EVENT_SAVE && (-touch->at.x * touch->direction < PITCH_HALF_LENGTH - BOX_DEPTH ||
	                                  fabsf(touch->at.y) > BOX_HALF_WIDTH))
		return "the keeper handles the ball outside the box";
	return watch->restart.restart != RESTART_NONE ? restart_fault(watch, touch) : NULL;
}

static const char *goal_fault(struct watch *watch, const struct event *goal)
{
	watch->goals[goal->side] += goal->period != SHOOT_OUT;
	if (watch->restart.restart == RESTART_THROW_IN || watch->touched_twice)
		return "a goal comes straight from a throw-in or a second touch";
	if (fabsf(goal->at.x) < PITCH_HALF_LENGTH || fabsf(goal->at.y) > GOAL_HALF_WIDTH + BALL_RADIUS ||
	    goal->at.z > GOAL_HEIGHT + BALL_RADIUS)
		return "a goal is given with the ball outside the goal";
	return NULL;
}

static const char *card_fault(struct watch *watch, const struct event *card)
{
	uint64_t *marked = card->card == CARD_RED ? &watch->gone[card->side] : &watch->booked[card->side];
	const bool again = *marked >> card->player & 1;

	*marked |= UINT64_C(1) << card->player;
	return again ? "a player is shown the same card twice" : NULL;
}

static const char *substitution_fault(struct watch *watch, const struct event *change)
{
	const int side = change->side, extra = change->period >= FIRST_EXTRA;

	watch->gone[side] |= UINT64_C(1) << change->player;
	watch->opportunities[side] += !watch->may_change[side];
	watch->may_change[side] = true;
	if (watch->opportunities[side] > 3 + extra || change->period == SHOOT_OUT)
		return "a substitution is made with no opportunity left";
	return ++watch->substitutions[side] > 5 + extra ? "too many substitutions" : NULL;
}

static const char *event_fault(struct watch *watch, const struct event *event)
{
	const enum restart_kind last = watch->restart.restart;

	watch->active_tick = event->tick;
	if (event->kind == EVENT_KICK || event->kind == EVENT_PERIOD_END)
		watch->may_change[HOME] = watch->may_change[AWAY] = event->kind == EVENT_PERIOD_END;
	switch (event->kind) {
	case EVENT_KICK:
	case EVENT_TOUCH:
	case EVENT_CONTROL:
	case EVENT_SAVE:
		return touch_fault(watch, event);
	case EVENT_GOAL:
		return goal_fault(watch, event);
	case EVENT_FOUL:
		return watch->fixture->rules.fouls ? NULL : "a foul is given with fouls off";
	case EVENT_OFFSIDE:
		if (last == RESTART_THROW_IN || last == RESTART_GOAL_KICK || last == RESTART_CORNER)
			return "offside is given from a restart that allows it";
		return watch->fixture->rules.offside ? NULL : "offside is given with offside off";
	case EVENT_CARD:
		return card_fault(watch, event);
	case EVENT_SUBSTITUTION:
		return substitution_fault(watch, event);
	case EVENT_AWARD:
	case EVENT_PERIOD_END:
		watch->restart = (struct event){0};
		watch->touched_twice = false;
		return NULL;
	default:
		return NULL;
	}
}

static const char *look(struct watch *watch, const struct game *game)
{
	int count = 0;
	const struct event *events = game_events(game, &count);

	watch->before = watch->now;
	game_frame(game, &watch->now);
	if (watch->now.phase != watch->before.phase)
		watch->active_tick = watch->now.tick;
	if (vec3_length(watch->now.ball_velocity) > STOPPING)
		watch->rolling_tick = watch->now.tick;

	const char *fault = ball_fault(&watch->now);
	for (int i = 0; fault == NULL && i < count; i++)
		fault = event_fault(watch, &events[i]);
	for (int body = 0; fault == NULL && body < BODIES; body++)
		fault = body_fault(watch, body);
	if (fault == NULL && frame_forfeiter(&watch->now) == NOBODY &&
	    (watch->goals[HOME] != watch->now.goals[HOME] || watch->goals[AWAY] != watch->now.goals[AWAY]))
		fault = "the score is not the count of the goals";
	return fault != NULL ? fault : stall_fault(watch);
}

static void give_any_orders(struct game *game, int side, struct rng *rng)
{
	struct order orders[ORDERS_A_STEP];

	for (int i = 0; i < ORDERS_A_STEP; i++)
		orders[i] = any_order(rng);
	game_give_orders(game, side, orders, ORDERS_A_STEP, NULL);
}

bool invariants_hold(const struct any_match *match, struct error *error)
{
	const struct fixture *fixture = &match->fixture;
	struct situation situation = match->situation;
	struct watch watch = {.fixture = fixture,
	                      .fewest_players = situation.small_sides ? 1 : FEWEST_PLAYERS,
	                      .bots = match->bots};
	struct rng rng = rng_seeded(fixture->seed);
	struct game game;

	game_start(&game, fixture, &situation);
	game_frame(&game, &watch.now);
	while (watch.now.phase != PHASE_OVER) {
		for (int side = HOME; side < SIDES; side++)
			if (match->bots[side] && game_step_due(&game))
				give_any_orders(&game, side, &rng);
		game_run(&game, game_ticks_to_step(&game));
		const char *fault = look(&watch, &game);
		if (fault != NULL)
			return error_set(error, "%s (tick %d, period %d, ball at %.1f, %.1f)", fault,
			                 watch.now.tick, watch.now.period, (double)watch.now.ball.x,
			                 (double)watch.now.ball.y);
	}
	situation = game_situation(&game);
	return !fixture->rules.needs_winner || situation_leader(&situation) != NOBODY ||
	       error_set(error, "the match needs a winner and has none");
}
