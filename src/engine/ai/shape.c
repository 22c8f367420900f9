#include "engine/ai/shape.h"

#include "engine/ai/station.h"

enum { KNOTS = 6 };

/* Where the back and front lines stand, in metres, as the ball goes the length of the pitch in fifths. */
struct block {
	float back[KNOTS], front[KNOTS];
	float half_width; /* of the outermost columns */
	float slide;      /* share of the ball's distance from the middle by which the team follows it */
};

static const struct block defending = {
	{-48, -39, -28, -16, -6, -2},
	{-25, -18, -5, 10, 27, 36},
	20,
	0.36f,
};

static const struct block attacking = {
	{-42, -32, -17, -4, 5, 10},
	{-4, 4, 17, 31, 42, 46},
	27.8f,
	0.16f,
};

#define SHORTEST 12.0f /* metres from back to front */

static float read_knots(const float knots[KNOTS], float ball_x)
{
	const float along = clamp((ball_x / PITCH_HALF_LENGTH + 1) * (KNOTS - 1) / 2, 0, KNOTS - 1.001f);
	const int knot = (int)along;

	return lerp(knots[knot], knots[knot + 1], along - (float)knot);
}

static float blend(const float defence[KNOTS], const float attack[KNOTS], const struct team_mind *team)
{
	return lerp(read_knots(defence, team->centre.x), read_knots(attack, team->centre.x), team->attack);
}

/* A defence drops off at once, but everything else can wait to see where the ball goes next. */
static void follow(const struct view *view)
{
	struct vec2 *centre = &view->team->centre;
	const bool retreats = view->heading.x < centre->x && view->ai->possession != view->side;

	if (view->match->phase != PHASE_PLAY)
		*centre = view->focus;
	centre->x = lerp(centre->x, view->heading.x,
	                 retreats ? 2 * view->tuning->following : view->tuning->following);
	centre->y = lerp(centre->y, view->heading.y, view->tuning->following);
}

#define CROSS_FEARED 17.0f                           /* metres sooner, with the play on a wing */
static const struct span out_of_danger = {-39, -22}; /* metres from the halfway line to the play */
static const struct span toward_a_wing = {6, 15};    /* and from the middle */

/* From 0 to 1. However short the match, a team closes ranks before its own goal. */
static float ease_of(const struct team_mind *team)
{
	return ramp_over(team->centre.x - CROSS_FEARED * ramp_over(fabsf(team->centre.y), toward_a_wing),
	                 out_of_danger);
}

#define DROPPING_OFF 0.55f    /* share of what a high line gains that a deep one gives up */
#define TOUCHLINE_MARGIN 2.0f /* metres */
static const struct span line_has_a_choice = {-22, 0}; /* metres from the halfway line to the play */
static const struct span leaving_own_goal = {-42, -5}; /* likewise */

void shape_lay_out(const struct view *view, struct shape *shape)
{
	const struct team_mind *team = view->team;
	const float attack = team->attack;

	follow(view);
	const float at_ease = (1 - attack) * ease_of(team);
	const float slack = at_ease * view_slack(view);
	/* However tightly a team marks, its forwards wait for the break. */
	const float stretch = greater(slack, at_ease * view->match->tempo);
	const float line = view_tactic(view, TACTIC_LINE);
	const float height = view->tuning->line_per_tactic * greater(line, DROPPING_OFF * line) *
	                     ramp_over(team->centre.x, line_has_a_choice);
	const float back = blend(defending.back, attacking.back, team) +
	                   view->tuning->line_height * (1 - attack) * ramp(team->centre.x, -45, -20) +
	                   height * (1 - attack);
	/* The forwards move with the line, so that a deep block stays compact. */
	const float front = clamp(
		blend(defending.front, attacking.front, team) + view->tuning->front_height * (1 - attack) +
			view->tuning->short_match_stretch * stretch +
			view->tuning->front_per_tactic * view_tactic(view, TACTIC_PRESSING) * (1 - attack),
		back + SHORTEST, greater(view->offside_x, back + SHORTEST));
	const float near_goal = lerp(
		lerp(view->tuning->narrowest, 1, ramp_over(team->centre.x, leaving_own_goal)), 1, attack);
	const float half_width =
		lerp(defending.half_width, attacking.half_width, attack) * near_goal *
		(1 + view->tuning->width_per_tactic * view_tactic(view, TACTIC_WIDTH) * attack +
	         view->tuning->short_match_openness * slack);
	const float middle = team->centre.y * lerp(defending.slide, attacking.slide, attack) * near_goal;
	struct stations stations;

	stations_find(view, &stations);
	shape->line_x = back;
	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++)
		shape->places[slot] = pitch_clamp(vec2(lerp(back, front, stations.depth.of[slot]),
		                                       middle + stations.across.of[slot] * half_width),
		                                  TOUCHLINE_MARGIN);
}

#define WANDER 2.2f         /* metres either way */
#define WANDER_SECONDS 2.0f /* between changes of mind */

struct vec2 shape_wander(const struct view *view, int slot)
{
	const struct match *match = view->match;
	/* Once the kick is due, everybody has to be able to arrive. */
	const int tick = match->phase == PHASE_READY ? match->tick + ticks(WANDER_SECONDS)
	                                             : lesser_int(match->tick, match->stoppage.due);
	struct rng rng = rng_seeded(match->fixture.seed + (uint64_t)(tick / ticks(WANDER_SECONDS) * BODIES +
	                                                             view_body(view, slot)));
	struct vec2 wander;

	if (match->phase == PHASE_PLAY)
		return vec2(0, 0);
	/* Backward only, which keeps a forward onside and a defender goal-side. */
	wander.x = rng_between(&rng, -WANDER, 0);
	wander.y = rng_between(&rng, -WANDER, WANDER);
	return wander;
}

#define EARLY 2.0f   /* seconds before a restart that players mean to be in place */
#define NO_TIME 0.5f /* seconds */
#define SHUFFLE 0.6f /* m/s over the last step */
#define HURRY 1.05f  /* m/s for each metre to go, with full urgency */
static const struct span stoppage_pace = {7, 4}; /* m/s at most, in a short match and a full one */
static const struct span top_pace = {4, 8};      /* m/s, with no urgency and with full */

void shape_send(struct view *view, int slot, enum duty duty, struct vec2 place, float urgency)
{
	const struct match *match = view->match;
	const int body = view_body(view, slot);
	const struct vec2 to = duty == DUTY_SET_PIECE || duty == DUTY_CARRY || duty == DUTY_GUARD ||
	                                       match->phase == PHASE_PLAY
	                               ? place
	                               : vec2_add(place, shape_wander(view, slot));
	const float distance = vec2_distance(eleven_at(&view->ours, slot), to);
	const bool attacks = view->ai->possession == view->side;
	const float eager = attacks ? urgency
	                            : lesser(urgency * lerp(1, view->tuning->short_match_recovery,
	                                                    view_slack_at(view, to)),
	                                     1);

	/* With the ball dead, players take the time that there is. */
	if (match->phase == PHASE_STOPPAGE || match->phase == PHASE_CELEBRATION) {
		const float left = greater(-match_seconds_since(match, match->stoppage.due) - EARLY, NO_TIME);

		view_send(view, slot, duty, to,
		          clamp(distance / left, lesser(SHUFFLE + distance / 6, PACE_WALK),
		                lerp_over(stoppage_pace, match->wait_share)));
		return;
	}
	view_send(view, slot, duty, to,
	          lesser(SHUFFLE + distance * lerp(view->tuning->amble, HURRY, eager),
	                 lerp_over(top_pace, eager)));
	/* One who has run off the pitch stops as hard as he can. */
	if (!(view->ai->manned & body_bit(body)) && body_stands(match, body) &&
	    pitch_contains(body_position(match, body)))
		match_ease(view->match, body, lerp(view->tuning->gentlest_vigour, 1, eager));
}
