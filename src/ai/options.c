#include "ai/options.h"

#include "ai/odds.h"
#include "ai/plan.h"

#define SHORTEST_PASS 4.0f /* metres */
#define LONGEST_GROUND_PASS 36.0f
#define SHORTEST_HIGH_PASS 17.0f
#define THROUGH_BALL_PACE 6.0f /* m/s as it reaches the runner */
#define SHOOTING_RANGE 34.0f
#define RUN_LOOKAHEAD 4.5f     /* metres */
#define LINE_FORESIGHT 0.039f /* seconds of the wind-up for which a passer allows a runner to go on */
#define AERIAL_DUEL_ODDS 0.253f
#define CAUTION 1.16f /* weight of what the opponents gain when the ball is lost */
#define SHOT_APPETITE 0.713f
#define HEADER_APPETITE 0.212f
#define HIGH_BALL_WORTH 0.963f   /* it takes longer to bring under control */
#define GROUND_PASS_RISK 0.0003f /* of going astray, for each metre */
#define HIGH_BALL_RISK 0.00215f
#define THROUGH_BALL_RISK 0.00939f
#define OVER_THE_TOP_ODDS 0.644f /* that a ball over the defence holds up for the runner */
#define HOPE 0.295f              /* seconds behind a defender at which a runner is still worth a ball */
#define LINE_MISREAD 3.54f       /* metres for each unit of leaning toward a team-mate */
#define DRIBBLE_RISK 0.658f      /* of losing the ball by running at an opponent */
#define DRIBBLE_MARGIN 0.356f    /* seconds ahead of an opponent that feel safe */
#define CLEARANCE_ODDS 0.652f     /* that a team-mate gets it */
#define CLEARANCE_WIDTH 1.0f     /* metres toward the touchline for each metre upfield */
#define CONTROL_RISK 0.138f      /* of being robbed while taking a touch under pressure */
#define PROGRESS_WORTH 8.42e-05f    /* expected goals a metre: ground gained opens the next pass too */
#define LONG_SHOT_APPETITE 1.06f
#define RECYCLING 0.8f /* share of the worth given up by a backward pass that is kept */
#define KEEPER_AS_OUTLET 1.14f
#define KNOCK_DOWN_RISK 0.00481f
#define RUN_NOTICED 2.77f              /* m/s toward goal */
#define CHARGE_DOWN_ODDS 0.724f        /* that it gets past one who stands right in the way */
#define CROSS_APPETITE 1.22f           /* a cross that misses its man still brings corners and loose balls */
#define CAUTION_AT_THE_BACK 0.817f     /* where a team that loses it is not set to defend */
#define SHORT_MATCH_PROGRESS 2.59e-05f /* added to PROGRESS_WORTH at the quickest tempo */
#define SHORT_MATCH_APPETITE 1.21f     /* factors there */
#define SHORT_MATCH_HIGH_BALLS 0.893f
#define DESPERATION 2.0f
#define CLOSE_RANGE_APPETITE 1.54f /* in the box a chance is taken before it goes */
#define CROSS_ODDS 0.252f          /* that a team-mate who gets there wins it */
#define CROSSING_FROM 24.0f       /* metres past the halfway line */
#define SHOOTER_CONFIDENCE 0.4f   /* appetite for each unit of skill */
#define HARRIED_SHOT 0.3f         /* share of the chance that an opponent at the shoulder takes */

static void offer(struct choice *choice, const struct deed *deed, float score)
{
	int rank = choice->count < OPTIONS_SHOWN ? choice->count++ : OPTIONS_SHOWN;

	for (; rank > 0 && choice->best[rank - 1].score < score; rank--)
		if (rank < OPTIONS_SHOWN)
			choice->best[rank] = choice->best[rank - 1];
	if (rank < OPTIONS_SHOWN)
		choice->best[rank] = (struct option){*deed, score};
}

static float daring(const struct view *view)
{
	return 0.22f * view_tactic(view, TACTIC_DIRECTNESS) + 0.08f * view_tactic(view, TACTIC_MENTALITY);
}

/* A daring side prizes ground gained above keeping the ball. */
static float stake(const struct choice *choice, float odds, float worth, struct vec2 to, struct vec2 lost_at)
{
	const float bold = daring(choice->view);
	const float progress =
		(PROGRESS_WORTH * (1 + 3 * bold) + SHORT_MATCH_PROGRESS * choice->view->match->tempo) *
		greater(to.x - choice->from.x, 0);

	return odds * (worth + progress) -
	       (1 - odds) * lerp(CAUTION, CAUTION_AT_THE_BACK, ramp(lost_at.x, -10, -38)) * (1 - bold) *
	               place_worth(vec2_scale(lost_at, -1));
}

/* Long, hurried and turned kicks go astray, and the touchline forgives none of it. */
static float odds_of_execution(const struct choice *choice, struct vec2 to, float per_metre)
{
	const float distance = vec2_distance(choice->from, to);
	const float twist = (1 - vec2_dot(vec2_toward(choice->from, to), choice->facing)) / 2;
	const float clumsy = lerp(1.9f, 0.7f, view_skill(choice->view, choice->slot, ATTRIBUTE_PASSING));
	const float edge = ramp(fabsf(to.y), PITCH_HALF_WIDTH - 5, PITCH_HALF_WIDTH);

	return greater(1 - per_metre * distance * clumsy * (1 + 0.5f * choice->pressure + edge) -
	                       0.15f * twist * choice->pressure,
	               0);
}

/* A ball played back is not all ground lost: the team stays up, and the next pass faces forward. */
static float recycled(const struct choice *choice, float worth, struct vec2 to)
{
	const float here = place_worth(choice->from), there = place_worth(to);

	return there < here ? worth * lerp(1, here / there, RECYCLING) : worth;
}

static float liking_for(const struct view *view, const struct deed *deed)
{
	const float brisk = lerp(1, SHORT_MATCH_HIGH_BALLS, view->match->tempo);

	if (deed->act == ACT_CROSS)
		return brisk * CROSS_APPETITE * (1 + 0.1f * view_tactic(view, TACTIC_WIDTH));
	return deed->loft > 0 ? brisk * HIGH_BALL_WORTH * (1 + 0.16f * view_tactic(view, TACTIC_DIRECTNESS))
	                      : 1;
}

static void offer_pass(struct choice *choice, const struct deed *deed, float odds, float seconds)
{
	const struct view *view = choice->view;
	const int mate = slot_of(deed->receiver);
	const struct vec2 to = view_turn(view, vec3_ground(deed->target));
	const float leaning =
		choice->eagerness * (1 + choice->fancy[mate]) * (mate == KEEPER_SLOT ? KEEPER_AS_OUTLET : 1);
	const float awkward = choice->airborne ? 1 : liking_for(view, deed);

	if (odds > 0.1f)
		offer(choice, deed,
		      stake(choice, odds,
		            leaning * awkward * recycled(choice, place_worth_now(view, to, seconds), to), to,
		            vec2_lerp(choice->from, to, deed->loft > 0 ? 1 : 0.6f)));
}

static void weigh_ground_pass(struct choice *choice, int mate)
{
	const struct view *view = choice->view;
	const struct deed deed =
		plan_ground_pass(view->match, view_turn(view, choice->from), view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(deed.target));

	offer_pass(choice, &deed,
	           odds_of_lane(view, choice->from, to, deed.pace) *
	                   odds_of_execution(choice, to, GROUND_PASS_RISK),
	           ground_seconds(vec2_distance(choice->from, to), deed.pace));
}

/* An opponent standing in front charges down a high ball as it rises. */
static float odds_of_rising(const struct choice *choice, struct vec2 to)
{
	if (choice->pressure == 0)
		return 1;
	return lerp(CHARGE_DOWN_ODDS, 1,
	            odds_of_lane(choice->view, choice->from,
	                         vec2_step(choice->from, vec2_toward(choice->from, to), 3), 18));
}

/* A header or a throw is dropped at a team-mate's feet. */
static void weigh_knock_down(struct choice *choice, int mate)
{
	const struct view *view = choice->view;
	struct deed deed =
		plan_ground_pass(view->match, view_turn(view, choice->from), view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(deed.target));
	const float distance = vec2_distance(choice->from, to);

	deed.loft = 0.02f * distance;
	offer_pass(choice, &deed,
	           lerp(0.4f, 1, odds_of_lane(view, choice->from, to, 8)) *
	                   odds_of_execution(choice, to, KNOCK_DOWN_RISK),
	           flight_seconds(distance));
}

static void weigh_high_pass(struct choice *choice, int mate)
{
	const struct view *view = choice->view;
	const struct deed deed =
		plan_high_pass(view->match, view_turn(view, choice->from), view_body(view, mate));
	const struct vec2 to = view_turn(view, vec3_ground(deed.target));
	const float seconds = flight_seconds(vec2_distance(choice->from, to));
	const float unchallenged = ramp(rival_seconds(view, to) - seconds, -0.5f, 0.4f);

	offer_pass(choice, &deed,
	           lerp(AERIAL_DUEL_ODDS, 1, unchallenged) * odds_of_rising(choice, to) *
	                   odds_of_execution(choice, to, HIGH_BALL_RISK),
	           seconds);
}

/* Into the space that a runner is making for, along the ground or over the top. */
static void weigh_through_ball(struct choice *choice, int mate)
{
	const struct view *view = choice->view;
	const struct vec2 at = eleven_at(&view->ours, mate), run = eleven_velocity(&view->ours, mate);
	const float lead = 5 + 0.25f * vec2_distance(choice->from, at);
	const struct vec2 to = pitch_clamp(vec2_step(at, vec2_unit(run), lead), 3);
	const struct vec2 from = view_turn(view, choice->from);
	const float distance = vec2_distance(choice->from, to), runner = own_seconds(view, mate, to);
	const float rival = rival_seconds(view, to), rolling = ground_seconds(distance, THROUGH_BALL_PACE);
	struct deed deed = plan_ground_ball(from, view_turn(view, to), view_body(view, mate));

	deed.pace = THROUGH_BALL_PACE;
	if (distance < LONGEST_GROUND_PASS)
		offer_pass(choice, &deed,
		           ramp(rival - runner, -HOPE, 0.6f) *
		                   odds_of_execution(choice, to, THROUGH_BALL_RISK) *
		                   odds_of_lane(view, choice->from, vec2_lerp(choice->from, to, 0.8f), 8),
		           rolling);
	deed = plan_high_ball(view->match, view->side, from, view_turn(view, to), view_body(view, mate));
	if (distance > SHORTEST_HIGH_PASS && distance < choice->range)
		offer_pass(choice, &deed,
		           OVER_THE_TOP_ODDS * ramp(rival - runner, -HOPE, 0.6f) *
		                   odds_of_rising(choice, to) *
		                   odds_of_execution(choice, to, THROUGH_BALL_RISK),
		           flight_seconds(distance));
}

/* A cross goes to a place before the goal, for whoever can attack it. */
static void weigh_cross(struct choice *choice, struct vec2 to)
{
	const struct view *view = choice->view;
	const int mate = eleven_nearest(&view->ours, to, view->free & ~(1U << choice->slot));
	const float seconds = flight_seconds(vec2_distance(choice->from, to));

	if (mate == NOBODY || view->ours.x.of[mate] > greater(view->offside_x, choice->from.x) + 0.5f)
		return;
	const struct deed deed = plan_high_ball(view->match, view->side, view_turn(view, choice->from),
	                                        view_turn(view, to), view_body(view, mate));

	offer_pass(choice, &deed,
	           CROSS_ODDS * ramp(own_seconds(view, mate, to) - seconds, 0.4f, -0.3f) *
	                   odds_of_rising(choice, to),
	           seconds);
}

static bool looks_onside(const struct choice *choice, int mate)
{
	const struct view *view = choice->view;
	const float misread = LINE_MISREAD * (choice->fancy[mate] + 0.05f);

	return choice->no_offside || eleven_soon(&view->ours, mate, LINE_FORESIGHT).x <
	                                     greater(view->offside_x, choice->from.x) + misread;
}

void options_add_passes(struct choice *choice)
{
	const struct view *view = choice->view;

	if (!choice->airborne && choice->from.x > CROSSING_FROM && fabsf(choice->from.y) > BOX_HALF_WIDTH) {
		weigh_cross(choice, vec2(45, 3 * sign_of(choice->from.y)));
		weigh_cross(choice, vec2(44.5f, -4 * sign_of(choice->from.y)));
	}
	for (int mate = 0; mate < SLOTS; mate++) {
		const float distance = vec2_distance(choice->from, eleven_at(&view->ours, mate));
		const struct vec2 run = eleven_velocity(&view->ours, mate);

		if (mate == choice->slot || distance < SHORTEST_PASS || distance > choice->range ||
		    !body_stands(view->match, view_body(view, mate)) || !looks_onside(choice, mate))
			continue;
		if (choice->airborne) {
			weigh_knock_down(choice, mate);
			continue;
		}
		if (distance < LONGEST_GROUND_PASS)
			weigh_ground_pass(choice, mate);
		if (mate != KEEPER_SLOT && distance > SHORTEST_HIGH_PASS)
			weigh_high_pass(choice, mate);
		if (mate != KEEPER_SLOT && run.x > RUN_NOTICED)
			weigh_through_ball(choice, mate);
	}
}

void options_add_shot(struct choice *choice, bool header)
{
	const struct view *view = choice->view;
	const struct vec2 from = view_turn(view, choice->from);
	const int body = view_body(view, choice->slot);
	const float distance = vec2_distance(choice->from, THEIR_GOAL);
	const float twist = (1 - vec2_dot(vec2_toward(choice->from, THEIR_GOAL), choice->facing)) / 2;
	const float talent =
		1 + SHOOTER_CONFIDENCE * (view_skill(view, choice->slot, ATTRIBUTE_SHOOTING) - 0.75f);
	const float appetite = SHOT_APPETITE * lerp(1, SHORT_MATCH_APPETITE, view->match->tempo) *
	                       (1 + 2 * choice->fancy[choice->slot]);
	struct deed deed;

	if (distance > (header ? 14 : SHOOTING_RANGE))
		return;
	deed = plan_shot(view->match, body, from, plan_shot_target(view->match, body, from));
	offer(choice, &deed,
	      appetite * talent * (1 - HARRIED_SHOT * choice->pressure) * odds_of_shot(view, choice->from) *
	              lerp(1, LONG_SHOT_APPETITE, ramp(distance, 20, SHOOTING_RANGE)) *
	              lerp(1, CLOSE_RANGE_APPETITE, ramp(distance, 19, 12)) *
	              (header ? HEADER_APPETITE : 1 - 0.6f * twist));
}

static void weigh_run(struct choice *choice, struct vec2 way)
{
	const struct view *view = choice->view;
	const struct vec2 to = vec2_step(choice->from, way, RUN_LOOKAHEAD);
	const float turn = (1 - vec2_dot(way, choice->facing)) / 2;
	const float near = rival_seconds(view, vec2_lerp(choice->from, to, 0.4f)) - 0.55f - 0.3f * turn;
	const float far = rival_seconds(view, to) - 0.9f - 0.3f * turn;
	const float duel_lost =
		DRIBBLE_RISK * lerp(1.55f, 0.8f, view_skill(view, choice->slot, ATTRIBUTE_CONTROL));
	const float odds = 1 - duel_lost * ramp(lesser(near, far), DRIBBLE_MARGIN, -0.3f);
	const struct deed deed = {.target = vec3_above(view_turn(view, to), 0), .receiver = NOBODY};

	if (vec2_distance(to, pitch_clamp(to, 0.8f)) == 0)
		offer(choice, &deed,
		      stake(choice, odds, (1 - 0.08f * turn) * place_worth_now(view, to, 1), to,
		            choice->from));
}

void options_add_runs(struct choice *choice)
{
	const float half = 0.70710678f;
	/* The eight ways turn with the goal, so that one of them leads straight to it. */
	struct vec2 way =
		vec2_toward(choice->from, vec2(PITCH_HALF_LENGTH - 4,
	                                       0.5f * choice->from.y * ramp(choice->from.x, 35, 15)));

	for (int eighth = 0; eighth < 8; eighth++) {
		weigh_run(choice, way);
		way = vec2_scale(vec2_add(way, vec2_perp(way)), half);
	}
}

/* High and wide, the way that the player can most easily swing. */
void options_add_clearance(struct choice *choice)
{
	const struct view *view = choice->view;
	const float wing = sign_of(choice->from.y + 3 * choice->facing.y);
	/* Hard pressed beside the goal, anywhere will do, even behind for a corner. */
	const float upfield = 1 - DESPERATION * choice->pressure * ramp(choice->from.x, -36, -44) *
	                                  ramp(choice->from.y * wing, 0, 4);
	const struct vec2 way =
		vec2_unit(vec2_step(vec2(upfield, CLEARANCE_WIDTH * wing), choice->facing, 0.75f));
	const struct vec2 to = vec2_step(choice->from, way, choice->airborne ? 20 : 42);
	const struct deed deed = {
		.act = ACT_CLEAR,
		.target = vec3_above(view_turn(view, to), 0),
		.loft = 0.55f,
		.receiver = NOBODY,
	};
	const struct vec2 lands = pitch_clamp(to, 0);

	offer(choice, &deed, stake(choice, CLEARANCE_ODDS, place_worth(lands), choice->from, lands));
}

void options_add_control(struct choice *choice)
{
	const struct view *view = choice->view;
	const struct deed deed = {.receiver = NOBODY};

	offer(choice, &deed,
	      stake(choice, 1 - CONTROL_RISK * square(choice->pressure),
	            place_worth_now(view, choice->from, 0.5f), choice->from, choice->from));
}
