#include "engine/ai/ball/options.h"

#include "engine/ai/ball/plan.h"
#include "engine/ai/odds.h"

#define SHOOTING_RANGE 34.0f /* metres */
#define HEADING_RANGE 14.0f

#define RUN_LOOKAHEAD 4.5f /* metres */

#define CLEARANCE_WIDTH 0.25f /* metres toward the touchline for each metre upfield */

void options_offer(struct ranking *ranking, const struct ball_action *action, float score)
{
	int rank = ranking->count < OPTIONS_SHOWN ? ranking->count++ : OPTIONS_SHOWN;

	for (; rank > 0 && ranking->best[rank - 1].score < score; rank--)
		if (rank < OPTIONS_SHOWN)
			ranking->best[rank] = ranking->best[rank - 1];
	if (rank < OPTIONS_SHOWN)
		ranking->best[rank] = (struct option){*action, score};
}

static const struct span building_up = {25, -10}; /* metres past the halfway line */

float options_directness(const struct ranking *ranking)
{
	return view_tactic(ranking->view, TACTIC_DIRECTNESS) * ramp_over(ranking->from.x, building_up);
}

static float daring(const struct ranking *ranking)
{
	return ranking->view->tuning->daring_from_directness * options_directness(ranking) +
	       ranking->view->tuning->daring_from_mentality *
	               greater(view_tactic(ranking->view, TACTIC_MENTALITY), 0);
}

#define SIEGE_RADIUS 18.0f                           /* metres */
static const struct span before_own_goal = {26, 17}; /* metres from it */
static const struct span besiegers = {1, 4};

float options_siege(const struct view *view, struct vec2 at)
{
	const float near = ramp_over(vec2_distance(at, OWN_GOAL), before_own_goal);

	if (near == 0)
		return 0;
	const uint32_t about = bodies_near(view->match, view_turn(view, at), SIEGE_RADIUS);

	return near * ramp_over((float)__builtin_popcount(about & ~side_bits(view->side)), besiegers);
}

#define PROGRESS_ENDS 20.0f /* metres past the halfway line, from where only chances count */

/* A daring side prizes ground gained above keeping the ball. */
float options_stake(const struct ranking *ranking, float odds, float worth, struct vec2 to,
                    struct vec2 lost_at)
{
	const float bold = daring(ranking);
	const float progress =
		(ranking->view->tuning->progress_worth *
	                 (1 + bold * (bold > 0 ? ranking->view->tuning->progress_per_daring
	                                       : ranking->view->tuning->progress_per_caution)) +
	         ranking->view->tuning->short_match_progress * ranking->view->match->tempo) *
		greater(lesser(to.x, PROGRESS_ENDS) - ranking->from.x, 0);

	/* Keeping the ball in a siege only puts the danger off. */
	odds *= 1 - ranking->view->tuning->siege_risk * ranking->siege;
	return odds * (worth + progress) - (1 - odds) * ranking->view->tuning->caution * (1 - bold) *
	                                           place_worth(ranking->view, vec2_scale(lost_at, -1));
}

static float header_appetite(const struct match *match)
{
	return match->touch.restart == RESTART_NONE ? match->tuning->header_appetite
	                                            : match->tuning->rehearsed_header;
}

static const struct span angled = {3, 10};       /* metres from the middle */
static const struct span across_goal = {26, 16}; /* metres */
static const struct span long_range = {20, SHOOTING_RANGE};

#define WAY_IS_OPEN 0.15f                                  /* factor, when nobody can stop him going closer */
static const struct span time_to_go_closer = {1.1f, 1.8f}; /* seconds */
static const struct span worth_going_closer = {14, 22};    /* metres from goal */

static const struct span getting_nowhere = {4, 16}; /* seconds since the team won the ball */

/* When a move drags on, a player may fancy a shot that is hardly worth it. A composed one does so less. */
static float appetite_for_shot(const struct ranking *ranking, float distance)
{
	const struct view *view = ranking->view;
	const struct tuning *tuning = view->tuning;
	const float fancy =
		1 + tuning->shot_fancy * square(view->ai->whim) *
			    ramp_over(match_seconds_since(view->match, view->ai->won_tick), getting_nowhere);
	const struct vec2 closer =
		vec2_step(ranking->from, vec2_toward(ranking->from, THEIR_GOAL), RUN_LOOKAHEAD);
	const float patience = lerp(1, WAY_IS_OPEN,
	                            ramp_over(rival_seconds(view, closer), time_to_go_closer) *
	                                    ramp_over(distance, worth_going_closer));

	return tuning->shot_appetite * fancy * patience / view->team->level.composure *
	       lerp(1, tuning->short_match_appetite, view->match->tempo) *
	       lerp(1, tuning->long_shot_appetite, ramp_over(distance, long_range)) *
	       lerp(1, tuning->angled_appetite,
	            ramp_over(fabsf(ranking->from.y), angled) * ramp_over(distance, across_goal));
}

#define CHIP_FROM 7.0f      /* metres that the keeper is from goal */
#define CHIP_ROOM 4.0f      /* and from the ball, for it to rise */
#define TIME_TO_SET_UP 0.5f /* the pressure below which there is time for more than a quick shot */
#define PLACING_UP_TO 14.0f /* metres: from further, the keeper gets across to a soft shot */

static struct ball_action finish(const struct ranking *ranking, bool header)
{
	const struct view *view = ranking->view;
	const struct match *match = view->match;
	const struct vec2 from = view_turn(view, ranking->from),
			  keeper = eleven_at(&view->theirs, KEEPER_SLOT);
	const int body = view_body(view, ranking->slot);
	const struct vec3 target = plan_shot_target(match, body, from);
	const float distance = vec2_distance(ranking->from, THEIR_GOAL);

	if (!header && vec2_distance(keeper, THEIR_GOAL) > CHIP_FROM &&
	    vec2_dot(vec2_sub(keeper, ranking->from), vec2_toward(ranking->from, THEIR_GOAL)) > CHIP_ROOM)
		return plan_chip(match, body, from, target);
	if (header || (match->owner == body && ranking->pressure > TIME_TO_SET_UP))
		return plan_shot(match, body, from, target);
	return distance < PLACING_UP_TO ? plan_placed_shot(match, body, from, target)
	                                : plan_driven_shot(match, body, from, target);
}

void options_add_shot(struct ranking *ranking, bool header)
{
	const struct view *view = ranking->view;
	const float distance = vec2_distance(ranking->from, THEIR_GOAL);

	if (distance > (header ? HEADING_RANGE : SHOOTING_RANGE))
		return;
	const float twist = vec2_twist(vec2_toward(ranking->from, THEIR_GOAL), ranking->facing);
	const struct ball_action action = finish(ranking, header);

	options_offer(
		ranking, &action,
		appetite_for_shot(ranking, distance) * odds_of_shot(view, ranking->from) *
			(1 - view->tuning->harried_shot * ranking->pressure) *
			(header ? header_appetite(view->match) : 1 - view->tuning->twisted_shot * twist));
}

#define FIRST_STEPS 0.6f                        /* seconds, at which a run is judged */
#define RUN_SECONDS 1.3f                        /* and again at its end */
#define RUN_MOMENTUM 0.4f                       /* seconds for which the present run goes on */
#define DRIBBLE_TOO_LATE (-0.2f)                /* seconds at which the duel is certain */
#define DOUBLING_RANGE 7.0f                     /* metres within which a second opponent joins a duel */
#define OUTNUMBERED 1.4f                        /* factor on the risk */
#define RUN_MARGIN 0.8f                         /* metres inside the lines */
static const struct span judged_pace = {5, 7};  /* m/s, among opponents and past them */
static const struct span taking_on = {-15, 25}; /* metres past the halfway line */
static const struct span dribbling_risk = {1.55f, 0.8f}; /* factor, with no control and with full */

static void weigh_run(struct ranking *ranking, struct vec2 way)
{
	const struct view *view = ranking->view;
	const struct tuning *tuning = view->tuning;
	const struct vec2 carried =
		vec2_step(ranking->from, eleven_velocity(&view->ours, ranking->slot), RUN_MOMENTUM);
	const float pace = lerp_over(judged_pace, ranking->through);
	const struct vec2 near = vec2_step(carried, way, pace * (FIRST_STEPS - RUN_MOMENTUM));
	const struct vec2 far = vec2_step(carried, way, pace * (RUN_SECONDS - RUN_MOMENTUM));
	const struct vec2 to = vec2_step(ranking->from, way, RUN_LOOKAHEAD);

	if (vec2_distance(to, pitch_clamp(to, RUN_MARGIN)) > 0)
		return;
	const float lead =
		lesser(rival_seconds(view, near) - FIRST_STEPS, rival_seconds(view, far) - RUN_SECONDS);
	const uint32_t about =
		bodies_near(view->match, view_turn(view, near), DOUBLING_RANGE) & ~side_bits(view->side);
	const float duel_lost = tuning->dribble_risk * (__builtin_popcount(about) > 1 ? OUTNUMBERED : 1) *
	                        lerp_over(dribbling_risk, view_skill(view, ranking->slot, ATTRIBUTE_CONTROL));
	const float duel = ramp(lead, 0, DRIBBLE_TOO_LATE);
	/* Whoever comes out of a duel going forward has left an opponent behind. */
	const float beaten = 1 + tuning->worth_of_beating * duel *
	                                 greater(vec2_dot(way, vec2_toward(ranking->from, THEIR_GOAL)), 0) *
	                                 ramp_over(far.x, taking_on);
	const float worth = beaten * (1 - tuning->turn_cost * vec2_twist(way, ranking->facing)) *
	                    place_worth_now(view, far, 1);

	options_offer(ranking,
	              &(struct ball_action){.target = vec3_above(view_turn(view, to), 0), .receiver = NOBODY},
	              options_stake(ranking, 1 - duel_lost * duel, worth, far, ranking->from));
}

#define RUN_AIM 4.0f                                   /* metres in front of goal */
#define KEEPING_WIDE 0.8f                              /* share of the way out to the wing */
static const struct span before_cutting_in = {44, 30}; /* metres past the halfway line */

void options_add_runs(struct ranking *ranking)
{
	const float half = 0.70710678f;
	/* The eight ways turn with the goal, so that one of them leads straight to it. */
	struct vec2 way =
		vec2_toward(ranking->from, vec2(PITCH_HALF_LENGTH - RUN_AIM,
	                                        KEEPING_WIDE * (1 - ranking->through) * ranking->from.y *
	                                                ramp_over(ranking->from.x, before_cutting_in)));

	for (int eighth = 0; eighth < 8; eighth++) {
		weigh_run(ranking, way);
		way = vec2_scale(vec2_add(way, vec2_perp(way)), half);
	}
}

#define KNOCK_FROM 4.5f   /* m/s upfield */
#define KNOCK_UP_TO 27.0f /* metres past the halfway line: any nearer, and it is the keeper's */
#define KNOCK_PAST 3.0f   /* metres ahead, as centre and radius, where the opponent stands */
static const struct span knock_race = {-0.2f, 0.7f}; /* seconds ahead of the first opponent */

/* A runner is faster without the ball, whether past an opponent who has yet to turn, or away from all. */
void options_add_knock_on(struct ranking *ranking)
{
	const struct view *view = ranking->view;
	const struct vec2 run = eleven_velocity(&view->ours, ranking->slot);
	const bool open = ranking->through > 0.5f && ranking->from.x < KNOCK_UP_TO;
	const struct vec2 way =
		vec2_unit(open ? vec2_step(run, vec2_toward(ranking->from, THEIR_GOAL), KNOCK_FROM) : run);

	if (open ? run.x < PACE_JOG
	         : run.x < KNOCK_FROM || ranking->from.x < 0 ||
	                    !moves_faced_by(view->match, view->side, match_ball(view->match),
	                                    view_turn(view, way), KNOCK_PAST))
		return;
	const struct ball_action action = plan_knock_on(view->match, view_turn(view, way));
	const struct vec2 to = view_turn(view, vec3_ground(action.target));
	const float seconds = own_seconds(view, ranking->slot, to);
	const float odds = (open ? 1 : 1 - view->tuning->dribble_risk / 2) *
	                   ramp_over(rival_seconds(view, to) - seconds, knock_race);

	options_offer(
		ranking, &action,
		options_stake(ranking, odds,
	                      (1 + view->tuning->worth_of_beating / 2) * place_worth_now(view, to, seconds),
	                      to, to));
}

#define CLEARANCE_LEAN 3.0f    /* metres: near the middle, the facing picks the wing */
#define CLEARANCE_SWING 0.75f  /* weight of the facing against the wish */
#define HEADED_CLEARANCE 20.0f /* metres */
#define KICKED_CLEARANCE 42.0f /* metres */
#define CLEARANCE_LOFT 0.55f   /* rise over run */
static const struct span beside_the_goal = {-36, -42.0f}; /* metres from the halfway line */
static const struct span past_the_post = {2.0f, 5.0f};    /* metres from the middle */

/* High and wide, the way that the player can most easily swing. */
void options_add_clearance(struct ranking *ranking)
{
	const struct view *view = ranking->view;
	const float wing = sign_of(ranking->from.y + CLEARANCE_LEAN * ranking->facing.y);
	/* Hard pressed beside the goal, anywhere will do, even behind for a corner. */
	const float upfield = 1 - view->tuning->desperation * ranking->pressure *
	                                  ramp_over(ranking->from.x, beside_the_goal) *
	                                  ramp_over(ranking->from.y * wing, past_the_post);
	const struct vec2 way =
		vec2_unit(vec2_step(vec2(upfield, CLEARANCE_WIDTH * wing), ranking->facing, CLEARANCE_SWING));
	const struct vec2 to =
		vec2_step(ranking->from, way, ranking->airborne ? HEADED_CLEARANCE : KICKED_CLEARANCE);
	/* A hurried boot picks no spot. */
	const float astray =
		ranking->airborne ? 0 : view->tuning->clearance_haste * rng_normal(&view->ai->rng);
	const struct vec2 swung = vec2_step(to, vec2_perp(vec2_sub(to, ranking->from)), astray);
	const struct ball_action action = {
		.act = ACT_CLEAR,
		.target = vec3_above(view_turn(view, swung), 0),
		.loft = CLEARANCE_LOFT,
		.receiver = NOBODY,
	};
	const struct vec2 lands = pitch_clamp(to, 0);

	options_offer(ranking, &action,
	              options_stake(ranking, view->tuning->clearance_odds,
	                            greater(ranking->eagerness, 1) * place_worth(view, lands), ranking->from,
	                            lands));
}

#define FLICK_LENGTH 12.0f /* metres */
#define FLICK_LOFT 0.2f    /* rise over run */

void options_add_flick_on(struct ranking *ranking)
{
	const struct vec2 spot = vec2(PITCH_HALF_LENGTH - PENALTY_DISTANCE, 0);
	const struct vec2 to =
		vec2_add(ranking->from, vec2_limit(vec2_sub(spot, ranking->from), FLICK_LENGTH));
	const struct ball_action action = {
		.act = ACT_PASS,
		.target = vec3_above(view_turn(ranking->view, to), 0),
		.loft = FLICK_LOFT,
		.receiver = NOBODY,
	};

	options_offer(ranking, &action,
	              options_stake(ranking, ranking->view->tuning->flick_odds,
	                            place_worth(ranking->view, ranking->from), ranking->from, to));
}

#define CONTROL_SECONDS 0.5f /* that a touch takes */

void options_add_control(struct ranking *ranking)
{
	const struct view *view = ranking->view;
	const struct ball_action action = {.receiver = NOBODY};

	options_offer(ranking, &action,
	              options_stake(ranking, 1 - view->tuning->control_risk * square(ranking->pressure),
	                            place_worth_now(view, ranking->from, CONTROL_SECONDS), ranking->from,
	                            ranking->from));
}
