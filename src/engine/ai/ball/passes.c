#include "engine/ai/ball/passes.h"

#include "engine/ai/ball/plan.h"
#include "engine/ai/odds.h"

/* Metres. */
#define SHORTEST_PASS 4.0f
#define SHORTEST_FROM_GOAL 12.0f /* any nearer, and one opponent closes down both keeper and receiver */
#define LONGEST_GROUND_PASS 36.0f
#define SHORTEST_HIGH_PASS 17.0f
#define CROSSING_FROM 18.0f /* past the halfway line */

/* Other chances. */
#define CHARGE_DOWN_ODDS 0.9f /* that a high ball gets past one who stands right in the way */
#define HOPELESS 0.1f         /* below which a pass is not weighed */

/* Through balls. */
#define RUN_NOTICED 2.8f /* m/s toward goal */

#define NEAR_THE_LINE 5.0f /* metres */
#define HURRIED_RISK 0.5f  /* share more under full pressure */
#define TURNED_RISK 0.15f  /* of a pass played blind under it */

/* Long, hurried and turned kicks go astray, and the touchline forgives none of it. */
static float odds_of_execution(const struct ranking *ranking, struct vec2 to, float per_metre)
{
	const float distance = vec2_distance(ranking->from, to);
	const float twist = vec2_twist(vec2_toward(ranking->from, to), ranking->facing);
	const float clumsy = body_clumsiness(ranking->view->match, view_body(ranking->view, ranking->slot),
	                                     ATTRIBUTE_PASSING);
	const float edge = ramp(fabsf(to.y), PITCH_HALF_WIDTH - NEAR_THE_LINE, PITCH_HALF_WIDTH);

	return greater(1 - per_metre * distance * clumsy * (1 + HURRIED_RISK * ranking->pressure + edge) -
	                       TURNED_RISK * twist * ranking->pressure,
	               0);
}

static const struct span to_the_byline = {25, 42}; /* metres past the halfway line */

static float worth_of_pass(const struct ranking *ranking, struct vec2 to, float seconds, bool lofted)
{
	const struct view *view = ranking->view;
	const float ground = ground_worth(view, to), worth = place_worth_now(view, to, seconds);

	if (lofted && pitch_in_box(to, 1))
		return lerp(ground, worth, view->tuning->header_worth) *
		       lerp(view->tuning->early_cross, 1, ramp_over(ranking->from.x, to_the_byline));
	/* A ball played back is not all ground lost: the team stays up, and the next pass faces forward. */
	return worth + view->tuning->ground_kept * greater(ground_worth(view, ranking->from) - ground, 0);
}

/* Metres upfield from which a ball begins to count as long: further, where there is room behind the line. */
static const struct span long_from = {-12, 18};
static const struct span going_long = {0, 20}; /* metres more */

static float liking_for(const struct ranking *ranking, const struct ball_action *action, struct vec2 to)
{
	const struct view *view = ranking->view;
	const float directness =
		options_directness(ranking) *
		ramp_over(to.x - ranking->from.x - lerp_over(long_from, view_room_behind(view)), going_long);

	if (action->act == ACT_CROSS)
		return view->tuning->cross_appetite *
		       (1 + view->tuning->crosses_per_width * view_tactic(view, TACTIC_WIDTH));
	if (action->loft <= 0)
		return 1;
	/* The most direct side goes long even when nothing is on. */
	return 1 + view->tuning->high_balls_per_directness * directness +
	       view->tuning->hopeful_balls * square(greater(directness, 0));
}

#define CUT_OUT_AT 0.6f /* share of the way at which a ground pass is lost */

static void offer_pass(struct ranking *ranking, const struct ball_action *action, float odds, float seconds)
{
	const struct view *view = ranking->view;
	const int mate = slot_of(action->receiver);
	const struct vec2 to = view_turn(view, vec3_ground(action->target));
	const float leaning = ranking->eagerness * (1 + ranking->fancy[mate]);
	const float awkward = ranking->airborne ? 1 : liking_for(ranking, action, to);

	if (odds > HOPELESS)
		options_offer(ranking, action,
		              options_stake(ranking, odds,
		                            leaning * awkward *
		                                    worth_of_pass(ranking, to, seconds, action->loft > 0),
		                            to,
		                            vec2_lerp(ranking->from, to, action->loft > 0 ? 1 : CUT_OUT_AT)));
}

static const struct span time_on_the_ball = {0.8f,
                                             -0.5f}; /* seconds by which the ball beats an opponent there */

static float odds_of_keeping(const struct view *view, struct vec2 to, float seconds)
{
	return 1 - view->tuning->marked_risk * ramp_over(rival_seconds(view, to) - seconds, time_on_the_ball);
}

/* One that goes across the box is hit hard, as a low cross. */
static void weigh_ground_pass(struct ranking *ranking, int mate)
{
	const struct view *view = ranking->view;
	const struct vec2 from = view_turn(view, ranking->from);
	const struct ball_action action =
		pitch_is_cross(ranking->from, eleven_at(&view->ours, mate), 1)
			? plan_low_cross(view->match, from, view_body(view, mate))
			: plan_ground_pass(view->match, from, view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(action.target));
	const float seconds = ground_seconds(view->match, vec2_distance(ranking->from, to), action.pace);

	offer_pass(ranking, &action,
	           odds_of_lane(view, ranking->from, to, action.pace) * odds_of_keeping(view, to, seconds) *
	                   odds_of_execution(ranking, to, view->tuning->ground_pass_risk),
	           seconds);
}

#define RISING_LENGTH 3.0f /* metres until it is over heads */
#define RISING_PACE 18.0f  /* m/s */

/* An opponent standing in front charges down a high ball as it rises. */
static float odds_of_rising(const struct ranking *ranking, struct vec2 to)
{
	if (ranking->pressure == 0)
		return 1;
	return lerp(CHARGE_DOWN_ODDS, 1,
	            odds_of_lane(ranking->view, ranking->from,
	                         vec2_step(ranking->from, vec2_toward(ranking->from, to), RISING_LENGTH),
	                         RISING_PACE));
}

#define KNOCK_DOWN_LOFT 0.02f  /* for each metre */
#define KNOCK_DOWN_CLEARS 0.4f /* chance that it gets over one who is in the lane */
#define LANE_PACE 8.0f         /* m/s at which such a lane is judged */

/* A header or a throw is dropped at a team-mate's feet. */
static void weigh_knock_down(struct ranking *ranking, int mate)
{
	const struct view *view = ranking->view;
	struct ball_action action =
		plan_ground_pass(view->match, view_turn(view, ranking->from), view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(action.target));
	const float distance = vec2_distance(ranking->from, to);

	action.loft = KNOCK_DOWN_LOFT * distance;
	offer_pass(ranking, &action,
	           lerp(KNOCK_DOWN_CLEARS, 1, odds_of_lane(view, ranking->from, to, LANE_PACE)) *
	                   odds_of_execution(ranking, to, view->tuning->placed_ball_risk),
	           flight_seconds(distance));
}

static const struct span free_header = {-0.3f, 0.9f}; /* seconds by which the ball beats an opponent there */

static void weigh_high_pass(struct ranking *ranking, int mate)
{
	const struct view *view = ranking->view;
	const struct ball_action action =
		plan_high_pass(view->match, view_turn(view, ranking->from), view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(action.target));
	const float seconds = flight_seconds(vec2_distance(ranking->from, to));
	const float unchallenged = ramp_over(rival_seconds(view, to) - seconds, free_header);

	offer_pass(ranking, &action,
	           lerp(view->tuning->aerial_duel_odds, 1, unchallenged) * odds_of_rising(ranking, to) *
	                   odds_of_execution(ranking, to, view->tuning->high_ball_risk),
	           seconds);
}

#define CLEAR_AWAY 0.6f   /* seconds ahead of a defender at which the ball is the runner's */
#define THROUGH_LANE 0.8f /* share of the way; the rest is a race */

static float odds_of_race(const struct view *view, int mate, struct vec2 to)
{
	return ramp(rival_seconds(view, to) - own_seconds(view, mate, to), -view->tuning->through_hope,
	            CLEAR_AWAY);
}

/* Into the space that a runner is making for. */
static void weigh_through_ball(struct ranking *ranking, int mate, bool lofted)
{
	const struct view *view = ranking->view;
	const struct ball_action action =
		plan_through_ball(view->match, view_turn(view, ranking->from), view_body(view, mate), lofted);
	const struct vec2 to = view_turn(view, vec3_ground(action.target));
	const float distance = vec2_distance(ranking->from, to);

	if (lofted ? distance < SHORTEST_HIGH_PASS || distance > ranking->range
	           : distance > LONGEST_GROUND_PASS)
		return;
	const float holds_up = view->tuning->over_the_top_odds *
	                       (1 + view->tuning->room_to_hold_up * view_room_behind(view));
	const float gets_there = lofted ? holds_up * odds_of_rising(ranking, to)
	                                : odds_of_lane(view, ranking->from,
	                                               vec2_lerp(ranking->from, to, THROUGH_LANE), LANE_PACE);

	offer_pass(ranking, &action,
	           gets_there * odds_of_race(view, mate, to) *
	                   odds_of_execution(ranking, to, view->tuning->placed_ball_risk),
	           lofted ? flight_seconds(distance) : ground_seconds(view->match, distance, action.pace));
}

#define ON_THE_SHOULDER 5.0f /* metres short of the line */

/* A direct side does not wait for a run behind a high line: it can begin with the kick. */
static bool lurks(const struct view *view, int mate)
{
	return view_room_behind(view) + view_tactic(view, TACTIC_DIRECTNESS) > 1 &&
	       view->ours.x.of[mate] > view->offside_x - ON_THE_SHOULDER;
}

#define LOOKS_LEVEL 0.5f                                /* metres */
static const struct span getting_there = {0.4f, -0.3f}; /* seconds after the cross */

/* A cross goes to a place before the goal, for whoever can attack it. */
static void weigh_cross(struct ranking *ranking, struct vec2 to)
{
	const struct view *view = ranking->view;
	const int mate = eleven_nearest(&view->ours, to, view->free & ~(1U << ranking->slot));
	const float seconds = flight_seconds(vec2_distance(ranking->from, to));

	if (mate == NOBODY || view->ours.x.of[mate] > greater(view->offside_x, ranking->from.x) + LOOKS_LEVEL)
		return;
	const struct ball_action action =
		plan_high_ball(view->match, view->side, view_turn(view, ranking->from), view_turn(view, to),
	                       view_body(view, mate));

	offer_pass(ranking, &action,
	           view->tuning->cross_odds *
	                   ramp_over(own_seconds(view, mate, to) - seconds, getting_there) *
	                   odds_of_rising(ranking, to),
	           seconds);
}

#define OPTIMISM 0.05f /* passers take a runner for onside more often than not */

static bool looks_onside(const struct ranking *ranking, int mate)
{
	const struct view *view = ranking->view;
	const float misread = view->tuning->line_misread * (ranking->fancy[mate] + OPTIMISM);

	return ranking->no_offside || eleven_soon(&view->ours, mate, view->tuning->line_foresight).x <
	                                      greater(view->offside_x, ranking->from.x) + misread;
}

#define BACK_PASS_CLEARANCE 5.0f /* metres from the middle of the goal */

/* A ball for the keeper is played only after a touch, and never at the line. */
static bool risks_own_goal(const struct ranking *ranking)
{
	const struct view *view = ranking->view;

	return view->match->owner == NOBODY ||
	       vec2_distance(eleven_at(&view->ours, KEEPER_SLOT), OWN_GOAL) < BACK_PASS_CLEARANCE;
}

static void weigh_crosses(struct ranking *ranking)
{
	static const struct vec2 near_post = {43.5f, 1}, far_post = {41, -10};
	const float wing = sign_of(ranking->from.y);

	weigh_cross(ranking, vec2(near_post.x, near_post.y * wing));
	weigh_cross(ranking, vec2(far_post.x, far_post.y * wing));
}

void passes_add(struct ranking *ranking)
{
	const struct view *view = ranking->view;
	const float shortest = ranking->slot == KEEPER_SLOT ? SHORTEST_FROM_GOAL : SHORTEST_PASS;

	if (!ranking->airborne && ranking->from.x > CROSSING_FROM &&
	    fabsf(ranking->from.y) > BOX_HALF_WIDTH - 4)
		weigh_crosses(ranking);
	for (int mate = 0; mate < SLOTS; mate++) {
		const float distance = vec2_distance(ranking->from, eleven_at(&view->ours, mate));
		const struct vec2 run = eleven_velocity(&view->ours, mate);

		if (mate == ranking->slot || distance < shortest || distance > ranking->range ||
		    !body_stands(view->match, view_body(view, mate)) || !looks_onside(ranking, mate))
			continue;
		if (mate == KEEPER_SLOT && risks_own_goal(ranking))
			continue;
		if (ranking->airborne) {
			weigh_knock_down(ranking, mate);
			continue;
		}
		if (distance < LONGEST_GROUND_PASS)
			weigh_ground_pass(ranking, mate);
		if (mate != KEEPER_SLOT && distance > SHORTEST_HIGH_PASS)
			weigh_high_pass(ranking, mate);
		if (mate != KEEPER_SLOT && run.x > RUN_NOTICED)
			weigh_through_ball(ranking, mate, false);
		if (mate != KEEPER_SLOT && (run.x > RUN_NOTICED || lurks(view, mate)))
			weigh_through_ball(ranking, mate, true);
	}
}
