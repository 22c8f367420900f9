#include "engine/laws/restart_place.h"

#include "engine/physics/body.h"

#define INSIDE_THE_LINES 0.3f  /* metres: where a free kick for a foul on a line is taken */
#define THROW_IN_DISTANCE 2.0f /* metres */

struct vec2 restart_lawful_spot(const struct match *match, const struct restart *restart)
{
	const float direction = match_direction(match, restart->side);
	const float goal_area = PITCH_HALF_LENGTH - GOAL_AREA_DEPTH;

	if (restart->kind == RESTART_KICK_OFF)
		return vec2(0, 0);
	if (restart->kind == RESTART_PENALTY)
		return vec2(direction * (PITCH_HALF_LENGTH - PENALTY_DISTANCE), 0);
	if (restart->kind != RESTART_FREE_KICK)
		return restart->spot;
	if (fabsf(restart->spot.y) < GOAL_AREA_HALF_WIDTH)
		return vec2(clamp(restart->spot.x, -goal_area, goal_area), restart->spot.y);
	return pitch_clamp(restart->spot, INSIDE_THE_LINES);
}

#define AIMING_DEPTH 5.0f /* metres in front of goal */

struct vec2 restart_taker_facing(const struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	const float direction = match_direction(match, restart->side);

	if (restart->kind == RESTART_THROW_IN)
		return vec2(0, -sign_of(restart->spot.y));
	if (restart->kind == RESTART_KICK_OFF)
		return vec2(direction, 0);
	return vec2_toward(restart->spot, vec2(direction * (PITCH_HALF_LENGTH - AIMING_DEPTH), 0));
}

#define THROWER_GAP 0.3f /* metres behind the ball */
#define KICKER_GAP 0.7f  /* likewise */

static struct vec2 taker_place(const struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	return vec2_step(restart->spot, restart_taker_facing(match),
	                 restart->kind == RESTART_THROW_IN ? -THROWER_GAP : -KICKER_GAP);
}

#define CLEAR_OF_THE_LINE 0.5f /* metres */

/* Where the circle crosses the line that `beyond` is over, on that side. Failing that, toward the middle. */
static struct vec2 back_on_pitch(struct vec2 beyond, struct vec2 centre, float radius)
{
	struct vec2 at = pitch_clamp(beyond, 0);

	if (at.x != beyond.x)
		at.y = centre.y + sign_of(beyond.y - centre.y) *
		                          sqrtf(greater(square(radius) - square(at.x - centre.x), 0));
	else
		at.x = centre.x + sign_of(beyond.x - centre.x) *
		                          sqrtf(greater(square(radius) - square(at.y - centre.y), 0));
	return pitch_contains(at) ? at : vec2_step(centre, vec2_toward(centre, vec2(0, 0)), radius);
}

static struct vec2 outside_circle(struct vec2 at, struct vec2 centre, float radius, struct vec2 own_goal)
{
	const float inside_post = GOAL_HALF_WIDTH - CLEAR_OF_THE_LINE;
	struct vec2 moved, aside, mouth;

	/* A place that has been moved onto the circle must stay lawful, however it was rounded. */
	if (vec2_distance(at, centre) >= radius - 0.01f)
		return at;
	moved = vec2_step(centre, vec2_toward(centre, vec2_step(at, vec2_toward(centre, own_goal), 0.1f)),
	                  radius);
	if (pitch_contains(moved))
		return moved;
	aside = back_on_pitch(moved, centre, radius);
	if (vec2_distance(centre, own_goal) >= radius + GOAL_HALF_WIDTH)
		return aside;
	/* Near goal, the line between the posts will do. */
	mouth = vec2(own_goal.x, clamp(moved.y, -inside_post, inside_post));
	return vec2_distance(at, mouth) < vec2_distance(at, aside) ? mouth : aside;
}

static struct vec2 outside_box(struct vec2 at, float end)
{
	return pitch_in_box(at, end) ? vec2(end * (PITCH_HALF_LENGTH - BOX_DEPTH - CLEAR_OF_THE_LINE), at.y)
	                             : at;
}

/* Defenders may stand there, however near the ball it is. */
static bool on_goal_line(struct vec2 at, float end)
{
	return at.x * end > PITCH_HALF_LENGTH - BODY_RADIUS && fabsf(at.y) < GOAL_HALF_WIDTH;
}

/* Behind the line of the box, and so behind the mark too. The keeper who is not in a shoot-out's goal waits
 * aside. */
static struct vec2 back_from_penalty(const struct match *match, int body, struct vec2 at)
{
	const struct restart *restart = &match->situation.restart;
	const float end = match_direction(match, restart->side);

	if (match->situation.period == SHOOT_OUT && body_is_keeper(body))
		return outside_box(at, end);
	at.x = end * lesser(at.x * end, PITCH_HALF_LENGTH - BOX_DEPTH - CLEAR_OF_THE_LINE);
	return outside_circle(at, restart->spot, CIRCLE_RADIUS + CLEAR_OF_THE_LINE, vec2(0, 0));
}

enum { SMALLEST_WALL = 3 };

#define WALL_DEPTH 1.5f /* metres further from the ball than they must be */
#define WALL_SPAN 1.7f  /* metres from one end of the smallest wall to the other, at most */

/* A bit for each opponent who stands shoulder to shoulder with two more, in front of the ball. */
static uint32_t wall_of(const struct match *match)
{
	const struct restart *restart = &match->situation.restart;
	const uint32_t near = bodies_near(match, restart->spot, CIRCLE_RADIUS + WALL_DEPTH) &
	                      outfield_bits(other_side(restart->side));
	uint32_t wall = 0;

	for (uint32_t rest = __builtin_popcount(near) < SMALLEST_WALL ? 0 : near; rest;) {
		const uint32_t group =
			bodies_near(match, body_position(match, bits_take(&rest)), WALL_SPAN) & near;

		wall |= __builtin_popcount(group) < SMALLEST_WALL ? 0 : group;
	}
	return wall;
}

#define WALL_DISTANCE 1.0f /* metres between bodies */

/* Attackers give way to the side or toward the ball, where they stay onside. */
static struct vec2 clear_of_wall(const struct match *match, struct vec2 at)
{
	const uint32_t wall = wall_of(match);
	const float end = match_direction(match, match->situation.restart.side);
	const float room = WALL_DISTANCE + 2 * BODY_RADIUS + CLEAR_OF_THE_LINE;
	struct vec2 centre = vec2(0, 0), way;
	float radius = 0;

	for (uint32_t rest = wall; rest;)
		centre = vec2_step(centre, body_position(match, bits_take(&rest)),
		                   1 / (float)__builtin_popcount(wall));
	for (uint32_t rest = wall; rest;)
		radius =
			greater(radius, room + vec2_distance(centre, body_position(match, bits_take(&rest))));
	if (vec2_distance(at, centre) >= radius)
		return at;
	way = vec2_sub(at, centre);
	way.x = -end * greater(-way.x * end, 0.1f);
	return vec2_step(centre, vec2_unit(way), radius);
}

struct vec2 restart_lawful_place(const struct match *match, int body, struct vec2 at)
{
	const struct restart *restart = &match->situation.restart;
	const float direction = match_direction(match, restart->side);
	const bool opponent = side_of(body) != restart->side;
	const float distance = restart->kind == RESTART_THROW_IN ? THROW_IN_DISTANCE : CIRCLE_RADIUS;

	if (body == match->stoppage.taker)
		return taker_place(match);
	if (restart->kind == RESTART_PENALTY && opponent && body_is_keeper(body))
		return vec2(direction * PITCH_HALF_LENGTH, clamp(at.y, -GOAL_HALF_WIDTH + CLEAR_OF_THE_LINE,
		                                                 GOAL_HALF_WIDTH - CLEAR_OF_THE_LINE));
	if (restart->kind == RESTART_PENALTY)
		return back_from_penalty(match, body, at);
	if (restart->kind == RESTART_KICK_OFF) {
		const float own_end = opponent ? direction : -direction;
		at.x = own_end * greater(at.x * own_end, CLEAR_OF_THE_LINE);
	}
	if (!opponent)
		return restart->kind == RESTART_FREE_KICK ? clear_of_wall(match, at) : at;
	if (restart->kind == RESTART_FREE_KICK && on_goal_line(at, direction))
		return pitch_clamp(at, 0);
	if (restart->kind != RESTART_THROW_IN && pitch_in_box(restart->spot, -direction))
		at = outside_box(at, -direction);
	return outside_circle(at, restart->spot, distance, pitch_goal(direction));
}

void restart_place_lawfully(struct match *match)
{
	for (int body = 0; body < BODIES; body++)
		if (body_present(match, body))
			body_place(match, body,
			           restart_lawful_place(match, body, body_position(match, body)));
}

static float trespass(const struct match *match, int body, struct vec2 at)
{
	return vec2_distance(at, restart_lawful_place(match, body, at));
}

#define LOOK_EVERY 1.0f /* metres: a sprinter's way can lead in and out of the circle at a throw-in */

bool restart_way_barred(const struct match *match, int body, float seconds, float metres, struct vec2 *at)
{
	const int looks = 1 + (int)(body_speed(match, body) * seconds / LOOK_EVERY);

	for (int look = 1; look <= looks; look++) {
		*at = vec2_step(body_position(match, body), body_velocity(match, body),
		                seconds * (float)look / (float)looks);
		if (trespass(match, body, *at) > metres)
			return true;
	}
	return false;
}

static uint32_t waiting_bodies(const struct match *match)
{
	return (side_bits(HOME) | side_bits(AWAY)) & ~body_bit(match->stoppage.taker);
}

#define STOPPING_SECONDS 0.7f /* of a run that cannot be taken back */
#define A_TOE_OVER 0.1f       /* metres */

void restart_hold_back(struct match *match)
{
	for (uint32_t others = waiting_bodies(match); others;) {
		const int body = bits_take(&others);
		struct vec2 barred;

		if (restart_way_barred(match, body, STOPPING_SECONDS, A_TOE_OVER, &barred))
			match_move(match, body, barred, PACE_WALK);
	}
}

void restart_stand_firm(struct match *match, const union per_body *x, const union per_body *y)
{
	for (uint32_t others = waiting_bodies(match); others;) {
		const int body = bits_take(&others);
		const struct vec2 before = vec2(x->of[body], y->of[body]), now = body_position(match, body);

		if ((now.x != before.x || now.y != before.y) &&
		    trespass(match, body, now) > greater(trespass(match, body, before), A_TOE_OVER)) {
			match->motion.x.of[body] = before.x;
			match->motion.y.of[body] = before.y;
		}
	}
}
