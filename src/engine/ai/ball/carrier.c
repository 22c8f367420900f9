#include "engine/ai/ball/carrier.h"

#include <string.h>

#include "engine/ai/ball/passes.h"
#include "engine/ai/ball/routine.h"
#include "engine/ai/odds.h"
#include "engine/ai/set_piece.h"
#include "engine/physics/contact.h"

#define THREAT_RADIUS 3.5f     /* metres */
#define THINK_THREATENED 0.05f /* seconds between decisions */
#define THINK_FREE 0.2f
#define KEEPER_HOLDS 4.5f
#define LONGEST_PASS 64.0f /* metres */
#define LONGEST_THROW 21.0f
#define LONGEST_HEADER 17.0f
#define DEFENSIVE_THIRD (-17.5f)
#define RESTART_PAUSE 0.7f /* seconds over the ball */
#define PENALTY_PAUSE 2.0f /* long enough for a person in goal to choose a side */

#define FANCY_LEAST (-0.45f)                         /* nobody is ruled out */
#define FANCY_MOST 0.8f                              /* and nobody is sure to get it */
static const struct span misjudging = {2.3f, 0.55f}; /* factor, with no vision and with full */

/* Drawn once a possession: a leaning drawn at every thought would only ever pick the luckiest. */
static void draw_fancies(struct ai *ai, const struct match *match, int body)
{
	const float noise = ai->teams[side_of(body)].level.misjudgement * match->tuning->misjudgement *
	                    lerp_over(misjudging, body_skill(match, body, ATTRIBUTE_VISION));

	for (int slot = 0; slot < SLOTS; slot++)
		ai->carrier.fancy[slot] = clamp(noise * rng_normal(&ai->rng), FANCY_LEAST, FANCY_MOST);
}

bool carrier_due(struct ai *ai, const struct match *match)
{
	struct carrier_mind *mind = &ai->carrier;

	if (mind->body != match->owner || mind->since != match->carry.since) {
		const float pause = match_ready_for(match) == RESTART_PENALTY ? PENALTY_PAUSE
		                    : match->phase == PHASE_READY             ? RESTART_PAUSE
		                                                              : 0;

		*mind = (struct carrier_mind){match->owner, match->carry.since,
		                              .think_due = match->tick + ticks(pause)};
		draw_fancies(ai, match, match->owner);
	}
	return match->tick >= mind->think_due && !match->carry.strike_tick &&
	       !(ai->manned & body_bit(match->owner));
}

#define HEADWAY 1.5f                                  /* metres nearer goal that make a run a forward one */
#define BREAK_URGE 0.7f                               /* share of the way from strolling to driving */
static const struct span scenting_goal = {-5, 30};    /* metres past the halfway line */
static const struct span turning_away = {2.2f, 4.5f}; /* m/s, free and pressed */

static float running_pace(const struct ranking *ranking, struct vec2 to)
{
	const struct view *view = ranking->view;
	const struct vec2 from = ranking->from;
	const float pressure = ranking->pressure;
	const struct tuning *tuning = view->tuning;
	const bool forward = to.x > from.x + HEADWAY ||
	                     vec2_distance(to, THEIR_GOAL) < vec2_distance(from, THEIR_GOAL) - HEADWAY;
	const float urge = greater(ramp_over(from.x, scenting_goal),
	                           view_on_the_break(view) ? BREAK_URGE : view->match->tempo);

	if (!forward)
		return lerp_over(turning_away, pressure);
	/* Past an opponent, or away from all of them. */
	if (pressure > 0.5f || ranking->through > 0)
		return PACE_SPRINT;
	return lerp(tuning->strolling_pace, tuning->driving_pace, greater(urge, pressure));
}

#define HURRIED 0.3f        /* the pressure at which a clearance, or a first-time pass, is weighed at once */
#define DWELLING 4.0f       /* seconds after which the urge to play it grows ever faster */
#define KEEPER_CARRIES 1.5f /* seconds that a keeper may run with it */
static const struct span closed_down = {1.5f, 0.6f}; /* seconds until an opponent is there */

/* Seconds that the player takes to see a pass: often none, and now and then a long time. */
static float looking_time(const struct view *view)
{
	return view->tuning->looking_up * view->team->level.dwelling * square(1 - view->ai->briskness);
}

static void weigh_open_play(struct ranking *ranking)
{
	const struct view *view = ranking->view;
	const struct tuning *tuning = view->tuning;
	const float held = match_seconds_since(view->match, view->match->carry.since);
	const float hurry =
		greater(ramp_over(rival_seconds(view, ranking->from), closed_down), ranking->pressure);
	const float look = tuning->first_touch + looking_time(view) * (1 - tuning->hurried_look * hurry);
	const bool keeper = ranking->slot == KEEPER_SLOT;

	/* The longer the ball is kept, the more opponents come, and the freer the team-mates are. */
	ranking->eagerness = lerp(tuning->first_eagerness, 1, lesser(held / look, 1)) +
	                     tuning->restlessness * held * greater(held / DWELLING, 1);
	if (!keeper || held < KEEPER_CARRIES)
		options_add_runs(ranking);
	if (held < tuning->first_touch * view->team->level.dwelling && ranking->count > 0)
		return;
	passes_add(ranking);
	options_add_shot(ranking, false);
	options_add_knock_on(ranking);
	if (keeper || ranking->count == 0 ||
	    (ranking->from.x < DEFENSIVE_THIRD &&
	     (ranking->pressure > HURRIED || ranking->siege > 0 || held > look)))
		options_add_clearance(ranking);
}

static void weigh_still_ball(struct ranking *ranking)
{
	const struct match *match = ranking->view->match;
	const enum restart_kind kind = match_ready_for(match);
	const bool played_short = kind == RESTART_THROW_IN || kind == RESTART_KICK_OFF ||
	                          (kind != RESTART_NONE && set_piece_is_delivery(ranking->view));

	ranking->no_offside = kind == RESTART_THROW_IN || kind == RESTART_GOAL_KICK;
	ranking->airborne = kind == RESTART_THROW_IN;
	ranking->range = played_short ? LONGEST_THROW : LONGEST_PASS;
	passes_add(ranking);
	if (ranking->count == 0)
		options_add_clearance(ranking);
}

#define WALKS_OUT_TO 4.0f     /* metres short of the edge of the box */
#define SHORT_MATCH_HOLD 1.5f /* seconds */

/* A keeper with the ball in the hands walks it out while the teams move up. */
static bool keeper_waits(struct view *view)
{
	const struct match *match = view->match;

	if (!match->carry.in_hands)
		return false;
	view_send(view, KEEPER_SLOT, DUTY_CARRY,
	          vec2(BOX_DEPTH - WALKS_OUT_TO - PITCH_HALF_LENGTH, 0.5f * view->ball.y), PACE_WALK);
	return match_seconds_since(match, match->carry.since) <
	       lerp(KEEPER_HOLDS, SHORT_MATCH_HOLD, match->tempo);
}

#define FEINT_UP_TO 4.0f  /* m/s: a faster run is past or stopped before the step is sold */
#define MOVES_FROM 10.0f  /* metres past the halfway line */
#define FACED_WITHIN 2.2f /* metres toward goal, as centre and radius, where the opponent stands */
#define COVERED 7.0f      /* metres within which a second one spoils it */
#define AT_HIS_BACK 0.8f  /* the pressure from which one who cannot go forward holds the ball up */

static bool is_faced_up(const struct view *view, struct vec2 from, struct vec2 to_goal)
{
	const struct match *match = view->match;
	const struct vec2 at = view_turn(view, from), way = view_turn(view, to_goal);
	const uint32_t rivals = outfield_bits(other_side(view->side)) & ~match->posed;

	return from.x > MOVES_FROM && body_speed(match, match->owner) < FEINT_UP_TO &&
	       moves_faced_by(match, view->side, at, way, FACED_WITHIN) & rivals &&
	       __builtin_popcount(bodies_near(match, vec2_step(at, way, FACED_WITHIN), COVERED) & rivals) ==
	               1;
}

/* Whether the run that was chosen is better made as a feint, or not made but stood on. */
static bool makes_a_move(struct view *view, const struct ranking *ranking, struct vec2 to,
                         struct command *run)
{
	struct carrier_mind *mind = &view->ai->carrier;
	const struct vec2 to_goal = vec2_toward(ranking->from, THEIR_GOAL);
	const float onward = vec2_dot(vec2_toward(ranking->from, to), to_goal);

	if (mind->feint.side == 0 && onward > 0 && is_faced_up(view, ranking->from, to_goal))
		mind->feint = moves_feint(view->match, view_turn(view, to_goal), 0);
	return moves_run_feint(&mind->feint, view->match, run) ||
	       (onward < 0 && ranking->from.x > MOVES_FROM && ranking->pressure > AT_HIS_BACK &&
	        moves_run_shield(&mind->shield, view->match, run));
}

#define RUN_ON 1.5f /* times as far as the run was judged, so as not to brake */

static void act(struct view *view, const struct ranking *ranking)
{
	const struct ball_action *action = &ranking->best[0].action;
	const struct vec2 to = view_turn(view, vec3_ground(action->target));
	struct carrier_mind *mind = &view->ai->carrier;
	struct command run;

	mind->option_count = ranking->count;
	memcpy(mind->options, ranking->best, (size_t)ranking->count * sizeof *ranking->best);
	if (action->act != ACT_NONE)
		view_intend(view, ranking->slot, action);
	else if (makes_a_move(view, ranking, to, &run))
		view_command(view, ranking->slot, DUTY_CARRY, run);
	else
		view_send(view, ranking->slot, DUTY_CARRY, vec2_lerp(ranking->from, to, RUN_ON),
		          ranking->slot == KEEPER_SLOT ? PACE_WALK : running_pace(ranking, to));
}

void carrier_think(struct view *view)
{
	const struct match *match = view->match;
	const bool still = match->phase == PHASE_READY || match->carry.in_hands;
	const bool threatened = bodies_near(match, match_ball(match), THREAT_RADIUS) & ~side_bits(view->side);
	struct ranking ranking = {
		.view = view,
		.slot = slot_of(match->owner),
		.from = view->ball,
		.facing = view_turn(view, match->carry.facing),
		.pressure = match->carry.in_hands ? 0 : body_pressure(match, match->owner),
		.siege = still ? 0 : options_siege(view, view->ball),
		.through = odds_of_being_through(view, view->ball),
		.eagerness = 1,
		.range = LONGEST_PASS,
		.fancy = view->ai->carrier.fancy,
	};

	view->ai->carrier.think_due = match->tick + ticks((threatened ? THINK_THREATENED : THINK_FREE) *
	                                                  view->team->level.reaction);
	if (keeper_waits(view) || ((still || ranking.slot == KEEPER_SLOT) && routine_play(view)))
		return;
	if (still)
		weigh_still_ball(&ranking);
	else
		weigh_open_play(&ranking);
	act(view, &ranking);
}

#define FLICK_ON_FROM 12.0f      /* metres past the halfway line */
#define LONGEST_FIRST_TIME 25.0f /* metres */

void carrier_prepare(const struct view *view, int slot, struct vec3 at)
{
	const struct match *match = view->match;
	const struct vec2 from = view_turn(view, vec3_ground(at));
	const bool header = at.z > LOWEST_HEADER;
	const bool seen_early =
		view->ai->briskness > 1 - view->tuning->seen_early || view->team->giver != NOBODY;
	struct ranking ranking = {
		.view = view,
		.slot = slot,
		.from = from,
		.facing = vec2_toward(from, vec2_step(view->ball, eleven_velocity(&view->ours, slot), 1)),
		.pressure = ramp_over(rival_seconds(view, from), closed_down),
		.siege = options_siege(view, from),
		.eagerness = seen_early || header ? view->tuning->seen_eagerness : 1,
		.range = header ? LONGEST_HEADER : LONGEST_FIRST_TIME,
		.airborne = header,
		.fancy = view->ai->carrier.fancy,
	};

	if (!header)
		options_add_control(&ranking);
	if (header || seen_early || ranking.pressure > HURRIED)
		passes_add(&ranking);
	if (header && from.x > FLICK_ON_FROM)
		options_add_flick_on(&ranking);
	else if (header || ranking.siege > 0 || (from.x < DEFENSIVE_THIRD && ranking.pressure > HURRIED))
		options_add_clearance(&ranking);
	ranking.facing = vec2_unit(vec2_add(ranking.facing, vec2_toward(from, THEIR_GOAL)));
	if (match->touch.restart != RESTART_KICK_OFF)
		options_add_shot(&ranking, header);
	view_intend(view, slot, &ranking.best[0].action);
}
