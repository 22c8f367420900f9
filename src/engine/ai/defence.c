#include "engine/ai/defence.h"

#include "engine/ai/press.h"
#include "engine/ai/pursuit.h"

#define MARK_STAYS 2.5f /* metres by which another must be nearer to take an opponent over */
#define MARK_LEAD 0.6f  /* seconds by which a marker reads a run */

#define COVER_SHARE 0.3f        /* of the way to goal, when that is less */
#define ABOUT_LEVEL 2.0f        /* metres */
#define COVER_LEAST 0.35f       /* share of the way from the shape to the lane, far from goal */
#define COVER_INSIDE 4.0f       /* metres inside the box's side */
#define COVER_ON_THE_WING 0.5f  /* and near goal but wide */
#define STEPPING_UP 3.0f        /* metres that a back may leave the line */
#define COVER_URGENCY 0.1f      /* far from goal */
#define COVER_URGENCY_GAIN 0.9f /* more near it */
static const struct span cover_needed = {60, 35}; /* metres from the ball to goal */

/* Someone always stands between the ball and the goal, in case the presser is beaten. */
static void cover(struct view *view, const struct shape *shape)
{
	const float distance = vec2_distance(view->heading, OWN_GOAL);
	const float danger = ramp_over(distance, cover_needed);
	const struct vec2 lane = vec2_step(view->heading, vec2_toward(view->heading, OWN_GOAL),
	                                   lesser(view->tuning->cover_gap, COVER_SHARE * distance));
	uint32_t behind = 0;
	struct vec2 to;
	int slot;

	for (uint32_t free = view->free; free;) {
		slot = bits_take(&free);
		behind |= (uint32_t)(vec2_distance(eleven_at(&view->ours, slot), OWN_GOAL) <
		                     distance + ABOUT_LEVEL)
		          << slot;
	}
	slot = eleven_nearest(&view->ours, lane, behind);
	if (slot == NOBODY)
		return;
	/* Against a runner the shape can wait. */
	if (view->match->owner != NOBODY && press_breaking_through(view) > 0.5f && danger > 0) {
		view_command(view, slot, DUTY_COVER,
		             pursuit_contain(view->match, view_body(view, slot), view->tuning->cover_gap,
		                             PACE_SPRINT));
		return;
	}
	to = vec2_lerp(shape->places[slot], lane,
	               lerp(COVER_LEAST,
	                    fabsf(lane.y) < BOX_HALF_WIDTH - COVER_INSIDE ? 1 : COVER_ON_THE_WING, danger));
	if (view_place(view, slot).line == LINE_DEFENCE)
		to.x = lesser(to.x, shape->line_x + STEPPING_UP);
	shape_send(view, slot, DUTY_COVER, to, COVER_URGENCY + COVER_URGENCY_GAIN * danger);
}

#define CROSS_FROM (-30.0f)    /* metres from the halfway line */
#define CUT_BACK_FROM (-33.0f) /* likewise */
#define CROSS_WIDE 13.0f       /* and from the middle */
#define POST_DEPTH 7.5f        /* metres from the goal line, of the place that crosses are aimed at */
#define CUT_BACK_DEPTH 14.0f   /* and cut-backs */
#define LANE_GUARD 6.0f        /* metres from either toward the ball */

static void guard_lane_to(struct view *view, float x)
{
	const struct vec2 to = vec2_step(vec2(x, 0), vec2_toward(vec2(x, 0), view->heading), LANE_GUARD);
	const int slot = eleven_nearest(&view->ours, to, view->free);

	if (slot != NOBODY)
		view_send(view, slot, DUTY_COVER, to, PACE_RUN);
}

/* With the ball out wide, one player stands where a low cross would have to pass, and one a cut-back. */
static void guard_against_cross(struct view *view, const struct shape *shape)
{
	if (view->heading.x > CROSS_FROM || fabsf(view->heading.y) < CROSS_WIDE)
		return;
	guard_lane_to(view, greater(POST_DEPTH - PITCH_HALF_LENGTH, shape->line_x - ABOUT_LEVEL));
	if (view->heading.x < CUT_BACK_FROM)
		guard_lane_to(view, CUT_BACK_DEPTH - PITCH_HALF_LENGTH);
}

#define ZONE_IN_THE_BOX 1.5f /* factor: nobody is left free there */
#define ZONE_FOLLOWS 0.4f    /* share of the way from the place to where the player is */

static int pick_marker(const struct view *view, const struct shape *shape, int opponent, struct vec2 at)
{
	float least = view->tuning->zone_radius * (pitch_in_box(at, -1) ? ZONE_IN_THE_BOX : 1);
	/* With the ball dead, a zone that went with its player would have him torn between two men. */
	const float follows = view->match->phase == PHASE_PLAY ? ZONE_FOLLOWS : 0;
	int marker = NOBODY;

	for (uint32_t free = view->free; free;) {
		const int slot = bits_take(&free);
		const struct vec2 post =
			vec2_lerp(shape->places[slot], eleven_at(&view->ours, slot), follows);
		const float gap =
			vec2_distance(post, at) - (view->team->minds[slot].mark == opponent ? MARK_STAYS : 0);

		marker = gap < least ? slot : marker;
		least = lesser(gap, least);
	}
	return marker;
}

#define RETURN_PER_MENTALITY 0.6f                 /* share less at the tactic's extreme */
static const struct span caught_upfield = {1, 6}; /* metres */

/* How urgently a player who is caught upfield gets back. */
static float retreat(const struct view *view, int slot, struct vec2 to)
{
	static const float duty_to_return[ROLES] = {[ROLE_DF] = 0.8f, [ROLE_MF] = 0.4f, [ROLE_FW] = 0.1f};

	return ramp_over(view->ours.x.of[slot] - to.x, caught_upfield) *
	       duty_to_return[view_place(view, slot).role] *
	       (1 - RETURN_PER_MENTALITY * view_tactic(view, TACTIC_MENTALITY));
}

#define STANDING_OFF 0.3f   /* share of what pressing adds to marking that sitting back takes away */
#define TOUCH_TIGHT 0.6f    /* metres closer near goal */
#define LINE_BREAKS 5.0f    /* metres more that a back drops near goal */
#define TRACKING_DEPTH 4.0f /* metres behind the line that the others follow a runner */
static const struct span in_range = {42, 16};        /* metres from goal */
static const struct span one_pass_away = {34, 12};   /* metres from the ball */
static const struct span their_build_up = {0, 25};   /* metres past the halfway line */
static const struct span marking_gap = {2.2f, 1.3f}; /* metres, with no tackling and with full */

static void mark(struct view *view, const struct shape *shape, int slot, struct vec2 at)
{
	const float danger = ramp_over(vec2_distance(at, OWN_GOAL), in_range);
	const bool striker =
		view->match->bodies[body_at(other_side(view->side), view->team->minds[slot].mark)]
			.place.role == ROLE_FW;
	const float near_ball = ramp_over(vec2_distance(at, view->focus), one_pass_away);
	const float upfield = ramp_over(view->focus.x, their_build_up);
	const float pressing = view_tactic(view, TACTIC_PRESSING);
	const float tight = clamp(
		view->tuning->mark_anywhere + view->tuning->mark_near_ball * near_ball +
			view->tuning->mark_near_goal * danger + (striker ? view->tuning->mark_striker : 0) +
			view->tuning->mark_per_pressing * greater(pressing, STANDING_OFF * pressing) -
			view->tuning->short_match_slack * view_slack_at(view, at),
		0, 1);
	const float gap =
		lerp_over(marking_gap, view_skill(view, slot, ATTRIBUTE_TACKLING)) - TOUCH_TIGHT * danger;
	const struct vec2 goal_side = vec2_step(at, vec2_toward(at, OWN_GOAL), gap);
	struct vec2 to = vec2_lerp(
		shape->places[slot],
		vec2_step(goal_side, vec2_toward(at, view->focus), view->tuning->mark_ball_side), tight);

	/* The back line moves as one, dropping only with a runner who is still onside. */
	if (view_place(view, slot).line == LINE_DEFENCE)
		to.x = clamp(lesser(to.x, goal_side.x),
		             shape->line_x - view->tuning->line_gives - LINE_BREAKS * square(danger),
		             shape->line_x + STEPPING_UP * near_ball);
	else
		to.x = greater(to.x, shape->line_x - TRACKING_DEPTH * danger);
	shape_send(view, slot, DUTY_MARK, to,
	           greater(danger, greater(retreat(view, slot, to),
	                                   (view->tuning->mark_urgency +
	                                    view->tuning->press_urgency * upfield * (1 + pressing)) *
	                                           near_ball)));
}

#define OUT_OF_THE_MOVE 14.0f /* metres behind the ball at which an opponent is left alone */
#define ON_THE_BALL 2.0f      /* metres: that one is the presser's, or takes a restart */

/* Outfield opponents, nearest to our goal first. */
static int rank_threats(const struct view *view, int threats[SLOTS])
{
	float distances[SLOTS];
	int count = 0;

	for (int opponent = KEEPER_SLOT + 1; opponent < SLOTS; opponent++) {
		const struct vec2 at = eleven_at(&view->theirs, opponent);
		const float distance = vec2_distance(at, OWN_GOAL);
		int rank = count;

		if (at.x > view->focus.x + OUT_OF_THE_MOVE || vec2_distance(at, view->focus) < ON_THE_BALL)
			continue;
		for (count++; rank > 0 && distances[rank - 1] > distance; rank--) {
			distances[rank] = distances[rank - 1];
			threats[rank] = threats[rank - 1];
		}
		distances[rank] = distance;
		threats[rank] = opponent;
	}
	return count;
}

#define IDLE_DRIFT 0.15f   /* share of a player's drift that is kept in defence */
#define IDLE_URGENCY 0.05f /* of the others */

void defence_assign(struct view *view, const struct shape *shape)
{
	int threats[SLOTS];
	const int count = rank_threats(view, threats);

	if (view->match->phase == PHASE_PLAY && view->team->chaser == NOBODY)
		press_assign(view);
	if (view->match->phase == PHASE_PLAY) {
		cover(view, shape);
		guard_against_cross(view, shape);
	}
	if (view->match->phase == PHASE_PLAY && view->team->chaser == NOBODY)
		press_support(view);

	for (int rank = 0; rank < count; rank++) {
		const struct vec2 at = eleven_soon(&view->theirs, threats[rank], MARK_LEAD);
		const int slot = pick_marker(view, shape, threats[rank], at);

		if (slot != NOBODY) {
			view->team->minds[slot].mark = threats[rank];
			mark(view, shape, slot, at);
		}
	}
	while (view->free) {
		const int slot = __builtin_ctz(view->free);
		const struct vec2 to =
			vec2_step(shape->places[slot], view->team->minds[slot].drift, IDLE_DRIFT);
		const bool beaten =
			view->ours.x.of[slot] > view->focus.x && view_place(view, slot).role != ROLE_FW;

		view->team->minds[slot].mark = NOBODY;
		shape_send(view, slot, DUTY_HOLD, to,
		           greater(beaten ? view->tuning->beaten_urgency : IDLE_URGENCY,
		                   retreat(view, slot, to)));
	}
}
