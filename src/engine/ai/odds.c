#include "engine/ai/odds.h"

/* A player's rough picture of how balls and runners move. */
#define ROLL_BRAKING 3.0f    /* m/s², near enough at passing speeds */
#define RIVAL_REACTION 0.25f /* seconds */
#define RUNNING_SPEED 7.6f   /* m/s */
#define RUN_UP 1.5f          /* seconds: a runner covers RUNNING_SPEED t² / (t + RUN_UP) */
#define MOMENTUM 0.55f       /* seconds of present velocity that a runner carries */
#define CLOSING_SPEED 1.0f   /* m/s at which room shrinks while the ball travels */

#define AMPLE_ROOM 20.0f /* metres */

#define LONG_RANGE 60.0f  /* metres at which the chance has halved once more */
#define EVEN_CHANCE 30.0f /* square metres of distance */

static float odds_of_goal(const struct view *view, struct vec2 from)
{
	const float distance = greater(vec2_distance(from, THEIR_GOAL), 1);
	/* In metres, so that one division does. */
	const float head_on = view->tuning->from_the_byline * distance + (PITCH_HALF_LENGTH - from.x);

	return lesser(head_on, distance) /
	       (distance +
	        square(distance) * (1 / EVEN_CHANCE) * (distance + square(distance) * (1 / LONG_RANGE)));
}

#define BLOCK_WIDENING 0.25f                     /* for each metre: a blocker further off has time to move */
#define BLOCK_RANGE 30.0f                        /* metres */
#define BLOCK_WIDTH 1.2f                         /* square metres aside */
#define OPEN_GOAL 5.0f                           /* factor with the keeper stranded */
#define SUREST_SHOT 0.85f                        /* even an open goal is missed */
static const struct span keeper_astray = {2, 6}; /* metres from the line of the shot */
static const struct span keeper_rounded = {1, -1}; /* metres ahead of the ball */

float odds_of_shot(const struct view *view, struct vec2 from)
{
	const struct vec2 way = vec2_toward(from, THEIR_GOAL);
	const float distance = vec2_distance(from, THEIR_GOAL);
	const struct vec2 keeper = vec2_sub(eleven_at(&view->theirs, KEEPER_SLOT), from);
	const float stranded = greater(ramp_over(fabsf(vec2_cross(way, keeper)), keeper_astray),
	                               ramp_over(vec2_dot(way, keeper), keeper_rounded));
	const float chance = odds_of_goal(view, from);
	lanes clear = lanes_of(1);

	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes x = view->theirs.x.group[group] - from.x,
			    y = view->theirs.y.group[group] - from.y;
		const lanes along = x * way.x + y * way.y, across = x * way.y - y * way.x;
		const lanes in_way = lanes_ramp(
			across * across / (1 + BLOCK_WIDENING * lanes_clamp(along, 0, BLOCK_RANGE)),
			BLOCK_WIDTH, 0);

		clear *= 1 - lanes_pick((along > 0) & (along < distance),
		                        view->tuning->blocker_share * in_way, lanes_of(0));
	}
	/* The keeper is always in the way, and the plain chance allows for that. */
	return lerp(chance, lesser(OPEN_GOAL * chance, SUREST_SHOT), stranded) * lanes_product(clear) /
	       (1 - view->tuning->blocker_share);
}

static const struct span last_third = {0, 46};         /* metres past the halfway line */
static const struct span toward_the_byline = {20, 46}; /* likewise */
static const struct span channel = {4, 14};            /* metres from the middle */
static const struct span shot_in_mind = {45, 10};      /* metres from goal */

float ground_worth(const struct view *view, struct vec2 at)
{
	const struct tuning *tuning = view->tuning;
	/* Getting out of the own half counts for more than the same ground in theirs. */
	const float upfield = 1 - square(ramp(at.x, PITCH_HALF_LENGTH, -PITCH_HALF_LENGTH));

	return tuning->worth_anywhere + tuning->worth_of_ground * upfield +
	       tuning->worth_of_last_third * square(ramp_over(at.x, last_third)) +
	       tuning->worth_of_byline * ramp_over(at.x, toward_the_byline) * ramp_over(fabsf(at.y), channel);
}

static float shot_worth(const struct view *view, struct vec2 at)
{
	return at.x < 0 ? 0
	                : view->tuning->worth_of_shot * odds_of_goal(view, at) *
	                          ramp_over(vec2_distance(at, THEIR_GOAL), shot_in_mind);
}

float place_worth(const struct view *view, struct vec2 at)
{
	return ground_worth(view, at) + shot_worth(view, at);
}

#define ROOM_TO_SHOOT 4.0f                     /* metres */
#define FORESIGHT 0.8f                         /* seconds for which an opponent's run is taken to go on */
#define ABOUT_LEVEL 3.0f                       /* metres either way in which a defender half counts */
static const struct span few_left = {4, 1.2f}; /* opponents nearer goal, keeper included */
static const struct span breakaway_range = {70, 20}; /* metres from goal */

/* How many of these opponents are within that distance of their goal. */
static lanes goal_side_of(lanes x, lanes y, float distance)
{
	return lanes_ramp(lanes_length(x - PITCH_HALF_LENGTH, y) - distance, ABOUT_LEVEL, -ABOUT_LEVEL);
}

static float count_of(lanes shares)
{
	return (shares[0] + shares[1]) + (shares[2] + shares[3]);
}

static const struct span last_few = {2.7f, 1.5f}; /* opponents nearer goal, keeper included */

float odds_of_being_through(const struct view *view, struct vec2 at)
{
	lanes goal_side = lanes_of(0);

	for (int group = 0; group < TEAM_GROUPS; group++)
		goal_side += goal_side_of(view->theirs.x.group[group], view->theirs.y.group[group],
		                          vec2_distance(at, THEIR_GOAL));
	return ramp_over(count_of(goal_side), last_few);
}

float place_worth_now(const struct view *view, struct vec2 at, float seconds)
{
	const float distance = vec2_distance(at, THEIR_GOAL), ahead = lesser(seconds, FORESIGHT);
	lanes nearest = lanes_of(square(AMPLE_ROOM)), goal_side = lanes_of(0);
	float room;

	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes x = view->theirs.x.group[group] + view->theirs.speed_x.group[group] * ahead;
		const lanes y = view->theirs.y.group[group] + view->theirs.speed_y.group[group] * ahead;

		nearest = lanes_lesser(nearest, (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y));
		goal_side += goal_side_of(x, y, distance);
	}
	room = sqrtf(lanes_least(nearest)) - CLOSING_SPEED * seconds;
	return ground_worth(view, at) * lerp(view->tuning->crowded_worth, 1, ramp(room, -1, AMPLE_ROOM)) +
	       shot_worth(view, at) * lerp(view->tuning->crowded_shot, 1, ramp(room, 0, ROOM_TO_SHOOT)) +
	       view->tuning->worth_of_breakaway * ramp_over(count_of(goal_side), few_left) *
	               ramp_over(distance, breakaway_range);
}

static float roll_braking(const struct match *match)
{
	return ROLL_BRAKING + ball_weather_braking(&match->ball);
}

float ground_seconds(const struct match *match, float distance, float pace)
{
	const float braking = roll_braking(match);

	return (sqrtf(square(pace) + 2 * braking * distance) - pace) * (1 / braking);
}

#define FLIGHT_LEAST 0.7f       /* seconds */
#define FLIGHT_PER_METRE 0.042f /* seconds */

float flight_seconds(float distance)
{
	return FLIGHT_LEAST + FLIGHT_PER_METRE * distance;
}

#define LANE_FORESIGHT 0.3f      /* seconds of an opponent's present run */
#define LANE_OPEN_TO 0.85f       /* share of its length */
#define LANE_DOUBT_GROWTH 0.7f   /* metres a second */
#define BEHIND_THE_RECEIVER 0.5f /* less threat from there */
#define AHEAD_OF_THE_BALL 0.5f   /* metres from which an opponent is fully in the way */

float odds_of_lane(const struct view *view, struct vec2 from, struct vec2 to, float pace)
{
	const float length = greater(vec2_distance(from, to), 0.1f);
	const struct vec2 way = vec2_scale(vec2_sub(to, from), 1 / length);
	const float braking = roll_braking(view->match);
	const float launch_squared = square(pace) + 2 * braking * length, launch = sqrtf(launch_squared);
	lanes clear = lanes_of(1);

	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes x = view->theirs.x.group[group] +
		                view->theirs.speed_x.group[group] * LANE_FORESIGHT - from.x;
		const lanes y = view->theirs.y.group[group] +
		                view->theirs.speed_y.group[group] * LANE_FORESIGHT - from.y;
		const lanes ahead = x * way.x + y * way.y;
		/* The receiver shields the last steps, or comes to meet the ball. */
		const lanes along = lanes_clamp(ahead, 0, LANE_OPEN_TO * length);
		const lanes gap = lanes_length(x - way.x * along, y - way.y * along);
		const lanes when =
			(launch - lanes_sqrt(launch_squared - 2 * braking * along)) * (1 / braking);
		const lanes running = lanes_greater(when - RIVAL_REACTION, lanes_of(0));
		/* The reach and the doubt are both times this, which saves a division. */
		const lanes run_up = running + RUN_UP;
		const lanes overreach =
			(view->tuning->lane_reach - gap) * run_up + RUNNING_SPEED * running * running;
		const lanes threat = lanes_ramp(
			overreach / ((view->tuning->lane_doubt + LANE_DOUBT_GROWTH * when) * run_up), -1, 1);

		clear *= 1 - (view->tuning->lane_threat -
		              BEHIND_THE_RECEIVER * lanes_ramp(ahead - length, -1, 1)) *
		                     lanes_ramp(ahead, -1, AHEAD_OF_THE_BALL) * threat;
	}
	return lanes_product(clear);
}

#define PLAYING_REACH 0.7f /* metres */

static float running_seconds(float distance)
{
	const float at_speed = greater(distance - PLAYING_REACH, 0) * (1 / RUNNING_SPEED);
	return (at_speed + sqrtf(square(at_speed) + 4 * RUN_UP * at_speed)) / 2;
}

float rival_seconds(const struct view *view, struct vec2 to)
{
	lanes nearest = lanes_of(square(PITCH_HALF_LENGTH));

	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes x =
			view->theirs.x.group[group] + view->theirs.speed_x.group[group] * MOMENTUM - to.x;
		const lanes y =
			view->theirs.y.group[group] + view->theirs.speed_y.group[group] * MOMENTUM - to.y;
		nearest = lanes_lesser(nearest, x * x + y * y);
	}
	return RIVAL_REACTION + running_seconds(sqrtf(lanes_least(nearest)));
}

#define USUAL_SPRINT 8.3f /* m/s */
#define OWN_MOMENTUM 1.4f /* factor: a runner knows where he is going */

float own_seconds(const struct view *view, int slot, struct vec2 to)
{
	return running_seconds(vec2_distance(eleven_soon(&view->ours, slot, OWN_MOMENTUM * MOMENTUM), to) *
	                       (USUAL_SPRINT / body_top_speed(view->match, view_body(view, slot))));
}
