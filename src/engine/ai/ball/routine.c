#include "engine/ai/ball/routine.h"

#include "engine/ai/ball/plan.h"
#include "engine/ai/odds.h"
#include "engine/ai/set_piece.h"

static void shoot(const struct view *view, float across, float height)
{
	const struct match *match = view->match;
	const struct vec3 target = vec3_above(view_turn(view, vec2(PITCH_HALF_LENGTH, across)), height);
	const struct ball_action action = plan_shot(match, match->owner, match_ball(match), target);

	view_intend(view, slot_of(match->owner), &action);
}

static const struct span penalty_across = {1.9f, 3.1f}; /* metres from the middle */
static const struct span penalty_height = {0.3f, 1.6f}; /* metres */

static void take_penalty(const struct view *view)
{
	struct rng *rng = &view->ai->rng;
	const float side = rng_chance(rng, 0.5f) ? -1.0f : 1.0f;
	const float across = side * rng_between(rng, penalty_across.from, penalty_across.to);

	shoot(view, across, rng_between(rng, penalty_height.from, penalty_height.to));
}

#define SHOT_RANGE 29.0f      /* metres */
#define SHOT_INSIDE_POST 0.8f /* metres */
#define SHOT_HEIGHT 1.9f      /* metres: it has to clear the wall */

static bool shoot_free_kick(const struct view *view)
{
	if (match_ready_for(view->match) != RESTART_FREE_KICK || view->match->situation.restart.indirect ||
	    vec2_distance(view->focus, THEIR_GOAL) >= SHOT_RANGE || fabsf(view->focus.y) >= SHOOTING_WIDTH ||
	    !rng_chance(&view->ai->rng, view->tuning->free_kick_shot))
		return false;
	shoot(view, (GOAL_HALF_WIDTH - SHOT_INSIDE_POST) * sign_of(view->focus.y), SHOT_HEIGHT);
	return true;
}

static uint32_t team_mates(const struct view *view)
{
	return view->free & ~(1U << slot_of(view->match->owner));
}

static struct ball_action at_the_head(const struct view *view, int mate, struct vec2 to)
{
	struct ball_action action =
		plan_high_ball(view->match, view->side, match_ball(view->match), view_turn(view, to),
	                       mate == NOBODY ? NOBODY : view_body(view, mate));

	action.target.z = HEADING_HEIGHT;
	return action;
}

#define BEST_TWO_CHANCE 0.8f /* that only the two best headers are looked for */
#define DELIVERY_CURL 1.5f   /* times that of a cross in open play */

static bool deliver(const struct view *view)
{
	struct rng *rng = &view->ai->rng;

	if (!set_piece_is_delivery(view) || !rng_chance(rng, view->tuning->delivery_chance))
		return false;
	const int choices = rng_chance(rng, BEST_TWO_CHANCE) ? 2 : SET_PIECE_TARGETS;
	const float footedness = body_footedness(view->match, view->match->owner);
	const int target = rng_below(rng, choices);
	const int mate = eleven_nearest(&view->ours, set_piece_start(view, target), team_mates(view));
	struct ball_action action = at_the_head(view, mate, set_piece_aim(view, target));

	/* The inside of a right boot bends it to the left. */
	action.curl = DELIVERY_CURL * (footedness != 0 ? -footedness * fabsf(action.curl) : -action.curl);
	view_intend(view, slot_of(view->match->owner), &action);
	return true;
}

#define LONG_PER_DIRECTNESS 0.8f /* share more at the tactic's extreme */

static const struct span harried = {6, 2.5f}; /* seconds until an opponent is on the keeper */

static float taste_for_long_ball(const struct view *view)
{
	const enum restart_kind kind = match_ready_for(view->match);
	const float usual[RESTART_KINDS] = {
		[RESTART_NONE] = view->match->carry.in_hands
	                                 ? view->tuning->long_from_hands
	                                 : ramp_over(rival_seconds(view, view->ball), harried),
		[RESTART_GOAL_KICK] = view->tuning->long_goal_kick,
		[RESTART_FREE_KICK] = view->ball.x < 0 ? view->tuning->long_free_kick : 0,
		[RESTART_THROW_IN] = view->tuning->long_throw,
	};

	return usual[kind] * (1 + LONG_PER_DIRECTNESS * view_tactic(view, TACTIC_DIRECTNESS));
}

#define KICK_LENGTH 60.0f /* metres */
#define KICK_SPREAD 20.0f /* metres either side of the middle */
#define THROW_LENGTH 20.0f
#define TARGET_WITHIN 18.0f /* metres from that place */

/* Up to a team-mate who will have to fight for it: ground is gained even if the header is lost. */
static bool go_long(const struct view *view)
{
	const bool throws = match_ready_for(view->match) == RESTART_THROW_IN;

	if (view->ai->whim > taste_for_long_ball(view))
		return false;
	const struct vec2 place = throws ? vec2(view->ball.x + THROW_LENGTH, view->ball.y)
	                                 : vec2(lesser(view->ball.x + KICK_LENGTH, view->offside_x),
	                                        rng_between(&view->ai->rng, -KICK_SPREAD, KICK_SPREAD));
	const int mate = eleven_nearest(&view->ours, place, team_mates(view));

	if (mate == NOBODY || vec2_distance(eleven_at(&view->ours, mate), place) > TARGET_WITHIN)
		return false;
	const struct ball_action action = at_the_head(view, mate, eleven_at(&view->ours, mate));

	view_intend(view, slot_of(view->match->owner), &action);
	return true;
}

bool routine_play(struct view *view)
{
	const enum restart_kind kind = match_ready_for(view->match);

	if (kind == RESTART_PENALTY) {
		take_penalty(view);
		return true;
	}
	return shoot_free_kick(view) || (kind != RESTART_NONE && deliver(view)) || go_long(view);
}
