#include "engine/control/seat_kick.h"

#include "engine/ai/ball/plan.h"
#include "engine/ai/odds.h"
#include "engine/physics/contact.h"
#include "model/compass.h"

/* A receiver's cost, in metres of distance that it is worth. */
#define SECTOR_EDGE 0.45f  /* the cosine of the widest angle that still counts as that direction */
#define ASIDE_COST 70.0f   /* for a whole unit of cosine */
#define OUTSIDE_COST 40.0f /* for being outside the sector: only when nobody is in it */
#define RISK_COST 36.0f    /* for a pass that is sure to be lost */
#define UNSEEN_COST 1.0f   /* for each metre further up or down than a small window shows */
#define SEEN_ACROSS 12.0f
#define OFFSIDE_COST 120.0f
#define CROWDED_COST 40.0f /* for standing too close to take a pass, or to be any freer */
#define KEEPER_COST 12.0f
#define LOYALTY 8.0f /* off the marked team-mate's cost, so that the mark holds still */

#define PASS_RANGE 8.0f      /* metres: nearer than this is no better */
#define PASS_PACE 8.0f       /* m/s on arrival */
#define KICK_DELAY 0.35f     /* seconds from the key to the kick */
#define CROSS_RANGE 24.0f    /* metres */
#define LONGEST_KICK 55.0f   /* metres */
#define LONGEST_THROW 28.0f  /* metres */
#define SPACE_RANGE 18.0f    /* metres that a pass to nobody goes */
#define POINTER_SNAP 7.0f    /* metres from the pointer within which a team-mate is meant */
#define POINTER_EDGE 0.97f   /* the cosine of the angle within which one is on its line */
#define CROSSING_DEPTH 30.0f /* metres from the goal line within which a cross is for the box */

struct vec2 seat_kick_spot(const struct seat *seat, const struct ai *ai, const struct match *match)
{
	if (match->owner != NOBODY || match->phase != PHASE_PLAY)
		return match_ball(match);
	const struct meeting meeting =
		intercepts_meeting(&ai->intercepts, match, seat->body, PACE_SPRINT, HEAD_HEIGHT);

	return meeting.seconds < NEVER ? vec3_ground(meeting.at) : body_position(match, seat->body);
}

static bool points(const struct seat *seat)
{
	return seat->pad.steering == STEERING_POINTER;
}

static struct vec2 pointer(const struct seat *seat)
{
	return seat->kick.button == BUTTON_NONE ? seat->pad.point : seat->kick.point;
}

static bool aimed(const struct seat *seat)
{
	return seat->kick.button != BUTTON_NONE && seat->kick.aimed;
}

/* Zero if the person has given no direction. */
static struct vec2 pass_direction(const struct seat *seat, struct vec2 from)
{
	if (points(seat))
		return vec2_toward(from, pointer(seat));
	if (aimed(seat))
		return vec2_unit(seat->kick.aim);
	if (seat->assisted)
		return seat->pad.steering == STEERING_HELD ? vec2_unit(seat->pad.heading) : vec2(0, 0);
	return seat->heading;
}

/* A winger runs along the line, but means a cross for the middle. */
static bool crosses_into_box(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const float end = match_direction(match, seat->side);
	const bool backward = aimed(seat) && seat->kick.aim.x * end < 0 && seat->kick.aim.y == 0;

	return seat->kick.button == BUTTON_CROSS && !points(seat) && !backward &&
	       from.x * end > PITCH_HALF_LENGTH - CROSSING_DEPTH && fabsf(from.y) > GOAL_AREA_HALF_WIDTH;
}

static struct vec2 penalty_spot(const struct match *match, int side)
{
	return vec2(match_direction(match, side) * (PITCH_HALF_LENGTH - PENALTY_DISTANCE), 0);
}

static float range_cost(const struct seat *seat, float distance)
{
	if (seat->kick.button == BUTTON_CROSS)
		return fabsf(distance - CROSS_RANGE);
	if (seat->kick.button == BUTTON_THROUGH)
		return fabsf(distance - (seat->kick.move == MOVE_OVER_THE_TOP ? CROSS_RANGE : SPACE_RANGE)) /
		       2;
	return greater(distance - PASS_RANGE, 0) + CROWDED_COST * ramp(distance, PASS_RANGE - 2, 2);
}

/* By the time the ball is struck. */
static bool strays_offside(const struct view *view, int mate)
{
	const struct match *match = view->match;
	const enum restart_kind kind = match_ready_for(match);

	return match->fixture.rules.offside && (kind == RESTART_NONE || kind == RESTART_FREE_KICK) &&
	       eleven_soon(&view->ours, slot_of(mate), KICK_DELAY).x > view->offside_x;
}

static const struct span closely_marked = {1.2f, 0.3f}; /* seconds until an opponent is there */

static const struct span not_running = {5, 0}; /* m/s upfield */

/* From 0 to 1. A high ball clears the lane, but not the marker. Whether a through ball is on, the person
 * judges. */
static float risk(const struct seat *seat, const struct view *view, struct vec2 from, int mate)
{
	const struct vec2 to = eleven_at(&view->ours, slot_of(mate));
	const float marked = ramp_over(rival_seconds(view, to), closely_marked);

	if (seat->kick.button == BUTTON_THROUGH)
		return ramp_over(eleven_velocity(&view->ours, slot_of(mate)).x, not_running) / 2;
	if (seat->kick.button == BUTTON_CROSS && seat->kick.move != MOVE_LOW_CROSS)
		return marked / 2;
	return 1 - (1 - marked / 3) * odds_of_lane(view, view_turn(view, from), to, PASS_PACE);
}

/* A team-mate at the pointer, or else the first on the line through it. */
static float pointed_cost(float from_pointer, float along, float distance)
{
	if (from_pointer < POINTER_SNAP)
		return ASIDE_COST * from_pointer / POINTER_SNAP;
	return along > POINTER_EDGE ? ASIDE_COST + distance : INFINITY;
}

/* INFINITY for a team-mate who cannot be meant. */
static float receiver_cost(const struct seat *seat, const struct view *view, struct vec2 from, int mate)
{
	const struct match *match = view->match;
	const struct vec2 at = body_position(match, mate), way = pass_direction(seat, from);
	const float distance = vec2_distance(from, at), end = match_direction(match, seat->side);
	const bool throws = match_ready_for(match) == RESTART_THROW_IN;
	const float along = vec2_dot(vec2_toward(from, at), compass_is_zero(way) ? vec2(end, 0) : way);

	if (distance > (throws ? LONGEST_THROW : LONGEST_KICK) ||
	    (seat->kick.button == BUTTON_THROUGH && body_is_keeper(mate)))
		return INFINITY;
	if (points(seat))
		return pointed_cost(vec2_distance(at, pointer(seat)), along, distance);
	const float unseen = seat->kick.button == BUTTON_CROSS
	                             ? 0
	                             : UNSEEN_COST * greater(fabsf(at.y - from.y) - SEEN_ACROSS, 0);
	const float cost =
		RISK_COST * risk(seat, view, from, mate) + (body_is_keeper(mate) ? KEEPER_COST : 0) + unseen;

	if (crosses_into_box(seat, match, from)) {
		const float astray = vec2_distance(at, penalty_spot(match, seat->side));

		return astray < BOX_DEPTH
		               ? astray + cost / (seat->kick.move == MOVE_LOW_CROSS ? 1.0f : 4.0f) +
		                         ASIDE_COST / 2 * (1 - along) * (float)aimed(seat)
		               : INFINITY;
	}
	if (compass_is_zero(way))
		return cost + range_cost(seat, distance) + PASS_RANGE * (1 - along);
	if (along < SECTOR_EDGE)
		return aimed(seat) ? INFINITY
		                   : cost + range_cost(seat, distance) + ASIDE_COST + OUTSIDE_COST -
		                             PASS_RANGE * along;
	return cost + range_cost(seat, distance) + ASIDE_COST * (1 - along);
}

int seat_kick_receiver(const struct seat *seat, struct ai *ai, struct match *match)
{
	const struct vec2 from = seat_kick_spot(seat, ai, match);
	float least = INFINITY;
	int best = NOBODY;
	struct view view;

	if (seat->kick.move == MOVE_KNOCK_ON)
		return NOBODY;
	if (seat->errand.move == MOVE_ONE_TWO && seat->errand.body != seat->body &&
	    seat->kick.button == BUTTON_THROUGH && !aimed(seat))
		return seat->errand.body;
	view_open(&view, ai, match, seat->side);
	for (int slot = 0; slot < SLOTS; slot++) {
		const int mate = body_at(seat->side, slot);

		if (mate == seat->body || !body_stands(match, mate))
			continue;
		const float cost = receiver_cost(seat, &view, from, mate) +
		                   (strays_offside(&view, mate) ? OFFSIDE_COST : 0) -
		                   (mate == seat->receiver ? LOYALTY : 0);

		if (cost < least) {
			least = cost;
			best = mate;
		}
	}
	return best;
}

/* Where the line through the pointer meets the goal line; the further behind that, the higher. */
static struct vec3 pointed_target(struct vec2 from, struct vec2 point, float end)
{
	const float line = end * PITCH_HALF_LENGTH, behind = point.x * end - PITCH_HALF_LENGTH;
	const float stretch =
		behind > -GOAL_AREA_DEPTH ? 1 : (line - from.x) * end / greater((point.x - from.x) * end, 1);

	return vec3(line, clamp(lerp(from.y, point.y, stretch), -TARGET_ACROSS, TARGET_ACROSS),
	            lerp(TARGET_LOW, TARGET_HIGH, ramp(behind, 0, GOAL_DEPTH)));
}

struct vec3 seat_kick_target(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const float end = match_direction(match, seat->side);
	/* Over a dead ball there is time to choose first, and strike afterwards. */
	const bool chosen = seat->mode == SEAT_RESTART && !seat->assisted;
	const struct vec2 aim = aimed(seat) ? seat->kick.aim : compass_snap(seat->heading);

	if (points(seat))
		return pointed_target(from, pointer(seat), end);
	if (!aimed(seat) && !chosen)
		return plan_shot_target(match, seat->body, from);
	return vec3(end * PITCH_HALF_LENGTH, aim.y * TARGET_ACROSS,
	            lerp(TARGET_LOW, TARGET_HIGH, (aim.x * end + 1) / 2));
}

static struct ball_action clearance(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const struct vec2 upfield =
		vec2(from.x + match_direction(match, seat->side) * SEAT_SHOT_RANGE, from.y);
	struct ball_action action =
		plan_high_ball(match, seat->side, from, pitch_clamp(upfield, BOX_DEPTH / 2), NOBODY);

	action.act = ACT_CLEAR;
	return action;
}

struct ball_action seat_kick_shot(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const struct vec3 target = seat_kick_target(seat, match, from);

	if (vec2_distance(from, pitch_goal(match_direction(match, seat->side))) > SEAT_SHOT_RANGE)
		return clearance(seat, match, from);
	switch (seat->kick.move) {
	case MOVE_DRIVEN:
		return plan_driven_shot(match, seat->body, from, target);
	case MOVE_PLACED:
		return plan_placed_shot(match, seat->body, from, target);
	case MOVE_CHIP:
		return plan_chip(match, seat->body, from, target);
	default:
		return plan_shot(match, seat->body, from, target);
	}
}

/* Left alone, such a ball would bounce off the player. */
static struct ball_action unbidden_header(const struct seat *seat, const struct match *match,
                                          struct vec2 from)
{
	const bool drops_on_head =
		match->owner == NOBODY &&
		match->ball.position.z + match->ball.velocity.z * STRIDE_SECONDS > CHEST_HEIGHT;

	if (!drops_on_head)
		return (struct ball_action){.act = ACT_NONE, .receiver = NOBODY};
	if (seat->receiver == NOBODY || from.x * match_direction(match, seat->side) < -PITCH_HALF_LENGTH / 3)
		return clearance(seat, match, from);
	return plan_ground_pass(match, from, seat->receiver);
}

static struct ball_action into_space(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const struct vec2 given = pass_direction(seat, from);
	const struct vec2 way = compass_is_zero(given) ? vec2(match_direction(match, seat->side), 0) : given;
	struct vec2 to = vec2_step(from, way, seat->kick.button == BUTTON_CROSS ? CROSS_RANGE : SPACE_RANGE);

	if (points(seat))
		to = vec2_add(from, vec2_limit(vec2_sub(pointer(seat), from), LONGEST_KICK));
	else if (crosses_into_box(seat, match, from))
		to = penalty_spot(match, seat->side);
	if (points(seat) && seat->kick.button == BUTTON_PASS)
		return plan_ground_ball(match, from, to, NOBODY);
	if (seat->kick.move == MOVE_LOW_CROSS ||
	    (seat->kick.button == BUTTON_THROUGH && seat->kick.move != MOVE_OVER_THE_TOP))
		return plan_ground_ball(match, from, pitch_clamp(to, 2), NOBODY);
	return plan_high_ball(match, seat->side, from, pitch_clamp(to, 2), NOBODY);
}

/* It waits for the first touch. */
static struct ball_action knock_on(const struct seat *seat, const struct match *match, struct vec2 from)
{
	const struct vec2 way = pass_direction(seat, from);

	if (seat->mode != SEAT_CARRYING)
		return (struct ball_action){.act = ACT_NONE, .receiver = NOBODY};
	return plan_knock_on(match, compass_is_zero(way) ? match->carry.facing : way);
}

struct ball_action seat_kick_action(const struct seat *seat, const struct ai *ai, const struct match *match)
{
	const struct vec2 from = seat_kick_spot(seat, ai, match);
	const enum restart_kind restart = match_ready_for(match);

	if (!seat->kick.fired)
		return unbidden_header(seat, match, from);
	if (restart == RESTART_PENALTY || (seat->kick.button == BUTTON_SHOOT && restart != RESTART_THROW_IN))
		return seat_kick_shot(seat, match, from);
	if (seat->kick.move == MOVE_KNOCK_ON)
		return knock_on(seat, match, from);
	if (seat->receiver == NOBODY)
		return into_space(seat, match, from);
	if (seat->kick.button == BUTTON_PASS)
		return plan_ground_pass(match, from, seat->receiver);
	if (seat->kick.button == BUTTON_THROUGH)
		return plan_through_ball(match, from, seat->receiver, seat->kick.move == MOVE_OVER_THE_TOP);
	if (seat->kick.move == MOVE_LOW_CROSS)
		return plan_low_cross(match, from, seat->receiver);
	return plan_high_pass(match, from, seat->receiver);
}
