#include "engine/take_on.h"

#include "engine/physics/body.h"

/* What makes a take-on, in metres and seconds. */
#define NEAR 2.0f      /* the opponent is this near, */
#define GOAL_SIDE 0.5f /* and this much nearer the goal, */
#define RUNNING 2.5f   /* while the carrier runs this fast both at the opponent and at the goal */
#define BEATEN 0.5f    /* an opponent this far behind is beaten */
#define PARTED 4.5f    /* and with one this far off it has come to nothing */

static bool is_knocked_on(const struct match *match)
{
	return match->touch.action.act == ACT_PASS && match->touch.action.receiver == match->touch.body;
}

/* Who has the ball or touched it last; NOBODY if it has been kicked away. */
static int holder_of(const struct match *match)
{
	if (match->owner != NOBODY)
		return match->owner;
	return match->touch.action.act == ACT_NONE || is_knocked_on(match) ? match->touch.body : NOBODY;
}

static void begin(struct take_on *take_on, const struct match *match, int carrier)
{
	const struct vec2 at = body_position(match, carrier), velocity = body_velocity(match, carrier);
	const struct vec2 way = vec2_toward(at, pitch_goal(match_direction(match, side_of(carrier))));

	if (vec2_dot(velocity, way) < RUNNING ||
	    (vec2_distance(at, match_ball(match)) > NEAR && !is_knocked_on(match)))
		return;

	const uint32_t near = bodies_near(match, at, NEAR) & outfield_bits(other_side(side_of(carrier)));

	for (int body = 0; near >> body != 0 && !take_on->tried; body++) {
		const struct vec2 gap = vec2_sub(body_position(match, body), at);

		if (near & body_bit(body) && match->bodies[body].pose != POSE_DOWN &&
		    vec2_dot(gap, way) > GOAL_SIDE && vec2_dot(velocity, vec2_unit(gap)) > RUNNING)
			*take_on = (struct take_on){true, carrier, body, at, way};
	}
}

static void report(struct take_on *take_on, struct match *match, bool won)
{
	struct event *event = match_report(match, EVENT_TAKE_ON, take_on->carrier);

	event->at = vec3_above(take_on->at, 0);
	event->other = match->bodies[take_on->opponent].player;
	event->success = won;
	take_on->tried = false;
}

static bool has_event(const struct match *match, enum event_kind kind)
{
	for (int i = 0; i < match->event_count; i++)
		if (match->events[i].kind == kind)
			return true;
	return false;
}

/* One that ends in a whistle, a pass, a shot or a turning away is neither won nor lost. */
static void follow(struct take_on *take_on, struct match *match)
{
	const int carrier = take_on->carrier, holder = holder_of(match);
	const struct vec2 gap =
		vec2_sub(body_position(match, take_on->opponent), body_position(match, carrier));
	const bool robbed = side_of(holder == NOBODY ? match->touch.body : holder) != side_of(carrier);

	if (has_event(match, EVENT_FOUL) || has_event(match, EVENT_PERIOD_END) ||
	    !body_present(match, carrier))
		take_on->tried = false;
	else if (robbed || (holder == carrier && has_event(match, EVENT_OUT)))
		report(take_on, match, false);
	else if (holder == carrier && match->phase == PHASE_PLAY && vec2_dot(gap, take_on->way) < -BEATEN)
		report(take_on, match, true);
	else
		take_on->tried = holder == carrier && match->phase == PHASE_PLAY &&
		                 vec2_length(gap) < PARTED &&
		                 vec2_dot(body_velocity(match, carrier), take_on->way) > 0;
}

void take_on_watch(struct take_on *take_on, struct match *match)
{
	if (take_on->tried)
		follow(take_on, match);
	else if (match->phase == PHASE_PLAY && holder_of(match) != NOBODY && !match->carry.in_hands)
		begin(take_on, match, holder_of(match));
}
