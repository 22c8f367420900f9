#include "engine/ai/keeper/goalkeeper.h"

#include "engine/ai/chase.h"
#include "engine/ai/keeper/save.h"
#include "engine/ai/shape.h"
#include "engine/physics/keeper.h"

#define ALERT_SECONDS 1.6f /* before the ball reaches the goal line */
#define ALERT_RANGE 4.0f   /* metres more */

bool goalkeeper_alert(const struct match *match, int side)
{
	const float direction = match_direction(match, side);
	const float inward = -match->ball.velocity.x * direction;

	return match->phase == PHASE_PLAY && match->owner == NOBODY && inward > 1 &&
	       match->ball.position.x * direction + PITCH_HALF_LENGTH < ALERT_SECONDS * inward + ALERT_RANGE;
}

#define SWEEPING_DEPTH 13.0f   /* metres, with the play far off */
#define SWEEPING_PER_LINE 3.0f /* more at the tactic's extreme */
#define OFFERING_DEPTH 4.5f    /* metres in possession, so that a missed back-pass can be fetched */
static const struct span play_far_off = {32, 85};  /* metres from goal to the ball */
static const struct span room_to_offer = {12, 22}; /* likewise */

static float advance(const struct view *view, float distance)
{
	const float sweeping = SWEEPING_DEPTH + SWEEPING_PER_LINE * view_tactic(view, TACTIC_LINE);

	return greater(ramp_over(distance, play_far_off) * sweeping,
	               OFFERING_DEPTH * view->team->attack * ramp_over(distance, room_to_offer));
}

#define GUARD_MOST 0.6f                              /* share of the way to the ball */
#define OFF_THE_LINE 0.5f                            /* metres at least */
static const struct span guard_depth = {2.9f, 2.1f}; /* metres off the line, with the ball near and far */
static const struct span depth_fades = {12, 22};     /* metres to the ball */
static const struct span guard_width = {2.9f, 1.2f}; /* metres across, likewise */
static const struct span width_fades = {12, 30};     /* metres to the ball */

/* Between the goal's centre and the ball, on a half-ellipse that rounds out as an attacker closes in. */
static struct vec2 guard_place(const struct view *view)
{
	const struct vec2 ball =
		view->match->phase == PHASE_PLAY ? vec2_lerp(view->ball, view->focus, 0.5f) : view->focus;
	const struct vec2 way = vec2_toward(OWN_GOAL, ball);
	const float distance = vec2_distance(OWN_GOAL, ball);
	const float sweeping = advance(view, distance);
	const float depth = lerp_over(guard_depth, ramp_over(distance, depth_fades)) + sweeping;
	const float width = lerp_over(guard_width, ramp_over(distance, width_fades)) + 0.5f * sweeping;
	const float out = 1 / sqrtf(square(way.x / depth) + square(way.y / width) + 1e-6f);
	const struct vec2 place = vec2_step(OWN_GOAL, way, lesser(out, GUARD_MOST * distance));

	return vec2(greater(place.x, OFF_THE_LINE - PITCH_HALF_LENGTH), place.y);
}

#define RUSH_RANGE 18.0f /* metres from goal */
#define RUSH_WIDTH 11.0f /* metres from the middle */
#define COVERED 0.4f     /* share of the way to goal, as centre and radius, where a defender would do */
#define RUSH_SHORT 0.5f  /* metres from the ball */
#define RUSH_DEPTH 5.5f  /* metres from goal: any further invites a lob */

/* Comes out to a carrier who has nobody else to beat. */
static bool narrow_the_angle(struct view *view)
{
	const struct match *match = view->match;
	const float distance = vec2_distance(view->ball, OWN_GOAL);
	const uint32_t outfield = outfield_bits(view->side);

	if (match->phase != PHASE_PLAY || match->owner == NOBODY || side_of(match->owner) == view->side ||
	    distance > RUSH_RANGE || fabsf(view->ball.y) > RUSH_WIDTH ||
	    bodies_near(match, view_turn(view, vec2_lerp(view->ball, OWN_GOAL, COVERED)),
	                COVERED * distance) &
	            outfield)
		return false;
	view_send(view, KEEPER_SLOT, DUTY_PRESS,
	          vec2_step(OWN_GOAL, vec2_toward(OWN_GOAL, view->ball),
	                    lesser(distance - RUSH_SHORT, RUSH_DEPTH)),
	          PACE_RUN);
	return true;
}

#define COMMITTED 0.3f    /* seconds: a keeper who has set off does not turn back lightly */
#define NO_HOPE 1.0f      /* seconds behind the first */
#define SAFE_HANDS 0.2f   /* metres below a full stretch */
#define CLAIM_MARGIN 0.1f /* seconds ahead of an opponent */
#define SWEEP_MARGIN 0.5f /* the same without hands */
#define KEEPERS_BALL 0.3f /* seconds of precedence over a team-mate with hands, and under one without */

/* Crosses and through balls in the box, sweeping outside it, and passes that are meant for the keeper. */
static bool come_for_ball(struct view *view)
{
	const struct match *match = view->match;
	const struct intercepts *table = &view->ai->intercepts;
	const int body = view_body(view, KEEPER_SLOT), mate = table->first[view->side];
	const int rival = table->first[other_side(view->side)];
	const float rival_in = rival == NOBODY ? NEVER : table->seconds.of[rival];
	const float mate_in = mate == NOBODY ? NEVER : table->seconds.of[mate];
	const float committed = view->team->minds[KEEPER_SLOT].duty == DUTY_CHASE ? COMMITTED : 0;
	struct keeper_mind *mind = &view->team->keeper;
	struct meeting meeting;
	bool hands;

	if (table->seconds.of[body] > lesser(rival_in, mate_in) + NO_HOPE &&
	    match->touch.action.receiver != body)
		return false;
	meeting = intercepts_meeting(table, match, body, PACE_RUN, KEEPER_JUMP_HEIGHT - SAFE_HANDS);
	hands = pitch_in_box(vec3_ground(meeting.at), -view->direction) &&
	        !keeper_hands_barred(match, view->side);
	mind->sees[KEEPER_EARLIEST] = meeting.seconds < NEVER;
	mind->points[KEEPER_EARLIEST] = meeting.at;
	if (match->touch.action.receiver != body &&
	    (meeting.seconds - committed > lesser(rival_in - (hands ? CLAIM_MARGIN : SWEEP_MARGIN),
	                                          mate_in + (hands ? KEEPERS_BALL : -KEEPERS_BALL)) ||
	     (match->touch.body == body && match->touch.restart != RESTART_NONE)))
		return false;
	if (hands)
		view_send(view, KEEPER_SLOT, DUTY_CHASE, view_turn(view, vec3_ground(meeting.at)),
		          PACE_SPRINT);
	else
		chase_send(view, KEEPER_SLOT);
	return true;
}

#define SLOW_BALL 9.0f /* m/s at which it is fetched rather than saved */

static bool answer_loose_ball(struct view *view)
{
	const struct match *match = view->match;
	struct keeper_mind *mind = &view->team->keeper;
	const bool slow = vec3_length(match->ball.velocity) < SLOW_BALL;

	if (mind->course != match->course)
		save_read_course(view);
	if (match->tick < mind->reacts || !body_stands(match, view_body(view, KEEPER_SLOT)))
		return true;
	if ((slow || match->touch.action.receiver == view_body(view, KEEPER_SLOT)) && come_for_ball(view))
		return true;
	return save_attempt(view) || come_for_ball(view);
}

#define ON_GUARD_FROM (-20.0f) /* metres from the halfway line */

void goalkeeper_think(struct view *view)
{
	const struct match *match = view->match;
	const bool danger = view->focus.x < ON_GUARD_FROM && match->phase == PHASE_PLAY;

	for (int point = 0; point < KEEPER_POINTS; point++)
		view->team->keeper.sees[point] = false;
	if (match->owner == view_body(view, KEEPER_SLOT) ||
	    !body_present(match, view_body(view, KEEPER_SLOT)))
		return;
	if (match->phase == PHASE_PLAY && match->owner == NOBODY && answer_loose_ball(view))
		return;
	if (narrow_the_angle(view))
		return;
	if (danger)
		view_send(view, KEEPER_SLOT, DUTY_GUARD, guard_place(view), PACE_RUN + 1);
	else
		shape_send(view, KEEPER_SLOT, DUTY_GUARD, guard_place(view), 0);
}
