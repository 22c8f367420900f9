#include "engine/control/piece_kick.h"

#include "engine/ai/ball/plan.h"
#include "engine/physics/body.h"
#include "engine/physics/contact.h"
#include "engine/physics/kick.h"
#include "model/seat.h"

/* Side spin, in rev/s. */
#define SHOT_SWING 10.0f
#define CROSS_SWING 4.5f

#define HIGHEST_MARK (GOAL_HEIGHT - 0.3f)

/* Factors on the kick that the game would choose. */
static const struct {
	float loft, shot_pace;
} deliveries[DELIVERIES] = {
	[DELIVERY_WHIPPED] = {1, 1},
	[DELIVERY_FLOATED] = {1.5f, 0.85f},
	[DELIVERY_DRIVEN] = {0.65f, 1.15f},
	[DELIVERY_SHORT] = {1, 1},
};

int piece_mate_near(const struct match *match, int body, struct vec2 at)
{
	int nearest = NOBODY;
	float least = INFINITY;

	for (uint32_t mates = outfield_bits(side_of(body)) & ~body_bit(body); mates;) {
		const int mate = bits_take(&mates);
		const float distance = vec2_distance(body_position(match, mate), at);

		if (body_present(match, mate) && distance < least) {
			least = distance;
			nearest = mate;
		}
	}
	return nearest;
}

static struct vec3 target_of(const struct piece_aim *aim, float end)
{
	const float behind = fabsf(aim->mark.x) - PITCH_HALF_LENGTH;

	if (!piece_aims_at_goal(aim))
		return vec3_above(aim->mark, 0);
	return vec3(end * PITCH_HALF_LENGTH, aim->mark.y,
	            lerp(TARGET_LOW, HIGHEST_MARK, ramp(behind, 0, GOAL_DEPTH)));
}

struct ball_action piece_kick_to_mark(const struct piece_aim *aim, const struct match *match, int body,
                                      struct vec2 from)
{
	const float end = match_direction(match, side_of(body));
	struct ball_action action;

	if (piece_aims_at_goal(aim)) {
		action = plan_shot(match, body, from, target_of(aim, end));
		action.pace *= deliveries[aim->delivery].shot_pace;
		/* So much spin takes a still ball and a run-up. */
		action.curl = (float)aim->swing * (match->phase == PHASE_READY ? SHOT_SWING : CROSS_SWING);
		return action;
	}
	action = plan_high_ball(match, side_of(body), from, aim->mark,
	                        piece_mate_near(match, body, aim->mark));
	action.loft *= deliveries[aim->delivery].loft;
	action.curl = (float)aim->swing * CROSS_SWING;
	if (pitch_in_box(aim->mark, end))
		action.target.z = HEADING_HEIGHT;
	return action;
}

#define TEE_UP 0.55f     /* share of the way to the team-mate who runs on to shoot */
#define TEE_UP_PACE 3.0f /* m/s */

struct ball_action piece_kick(const struct piece_aim *aim, const struct match *match)
{
	const struct vec2 from = match_ball(match);
	const int mate = piece_mate_near(match, match->owner, from);
	struct ball_action action;

	if (aim->delivery != DELIVERY_SHORT || mate == NOBODY)
		return piece_kick_to_mark(aim, match, match->owner, from);
	if (!piece_aims_at_goal(aim))
		return plan_ground_pass(match, from, mate);
	action = plan_ground_ball(match, from, vec2_lerp(from, body_position(match, mate), TEE_UP), mate);
	action.pace = TEE_UP_PACE;
	return action;
}

#define WALL_RANGE (CIRCLE_RADIUS + 2)

/* Only those who stand close have no time to move, so only they are sure to be in the way. */
static bool meets_wall(const struct match *match, struct vec3 ball)
{
	const uint32_t wall = bodies_near(match, match_ball(match), WALL_RANGE) &
	                      outfield_bits(other_side(side_of(match->owner)));

	return ball.z < HEAD_HEIGHT &&
	       (bodies_near(match, vec3_ground(ball), BODY_RADIUS + BALL_RADIUS) & wall) != 0;
}

enum { FLIGHT_TICKS_MAX = 6 * TICK_RATE };

/* The ticks until it has gone that far, has come down or is blocked. */
static int flight_ticks(const struct match *match, struct ball ball, float distance, bool *blocked)
{
	int tick = 0;

	do {
		ball_fly(&ball, TICK_SECONDS);
		*blocked = meets_wall(match, ball.position);
	} while (++tick < FLIGHT_TICKS_MAX && !*blocked && ball.position.z >= BALL_RADIUS &&
	         vec2_distance(match_ball(match), vec3_ground(ball.position)) < distance);
	return tick;
}

static void trace(const struct match *match, const struct ball_action *action, struct piece_view *view)
{
	struct ball ball = kick_as_meant(match, action);
	const float distance = vec2_distance(match_ball(match), vec3_ground(action->target));
	const int last = flight_ticks(match, ball, distance, &view->blocked);

	for (int tick = 0; view->points < PIECE_POINTS; view->points++) {
		for (; tick < last * view->points / (PIECE_POINTS - 1); tick++)
			ball_fly(&ball, TICK_SECONDS);
		view->flight[view->points] = ball.position;
	}
}

void piece_preview(const struct piece_aim *aim, const struct match *match, struct piece_view *view)
{
	*view = (struct piece_view){
		.open = true,
		.at_goal = piece_aims_at_goal(aim),
		.mark = target_of(aim, match_direction(match, match->situation.restart.side)),
		.swing = aim->swing,
		.delivery = aim->delivery,
	};
	if (match->phase != PHASE_READY)
		return;

	const struct ball_action action = piece_kick(aim, match);

	if (action.loft > 0 || kick_is_drive(&action)) {
		trace(match, &action, view);
		return;
	}
	view->flight[view->points++] = match->ball.position;
	view->flight[view->points++] = action.target;
	view->flight[view->points++] = view->mark;
}
