#include "engine/ai/keeper/save.h"

#include "engine/physics/keeper.h"

#define DIVE_WITHIN 0.6f        /* seconds before the ball comes */
#define STEP_ACROSS 0.55f       /* metres that need no dive */
#define WIDE_ENOUGH 0.55f       /* metres outside the frame at which a ball is left */
#define TRACE_STEP 0.02f        /* seconds */
#define PENALTY_DIVE 2.2f       /* metres from the middle */
#define PENALTY_ADJUSTMENT 0.8f /* share of the way to the ball that the hands can still go */
#define PENALTY_HEAD_START 0.4f /* share of the usual delay */
#define UNSIGHTED 0.02f         /* seconds lost behind a wall */
#define LINE_MARGIN 0.4f        /* metres */

#define LINE_OF_SIGHT 1.5f /* metres either side */

/* How many players stand between, up to two. */
static float screening(const struct view *view)
{
	const struct vec2 keeper = body_position(view->match, view_body(view, KEEPER_SLOT)),
			  ball = match_ball(view->match);
	const struct vec2 way = vec2_toward(keeper, ball);
	int count = 0;

	for (uint32_t between = bodies_near(view->match, vec2_lerp(keeper, ball, 0.5f),
	                                    greater(vec2_distance(keeper, ball) / 2 - 1, 0));
	     between;)
		count += fabsf(vec2_cross(way, vec2_sub(body_position(view->match, bits_take(&between)),
		                                        keeper))) < LINE_OF_SIGHT;
	return lesser((float)count, 2);
}

#define READ_AGAIN 11.0f /* metres: a ball from further off is watched until it is this near */

void save_read_course(struct view *view)
{
	const struct match *match = view->match;
	struct keeper_mind *mind = &view->team->keeper;
	const float skill = view_skill(view, KEEPER_SLOT, ATTRIBUTE_KEEPING);
	const float delay =
		lerp(view->tuning->keeper_reaction_slow, view->tuning->keeper_reaction_quick, skill) *
			view->team->level.keeper_delay +
		view->tuning->short_match_delay * match->tempo + view->tuning->screened * screening(view);
	const float doubt =
		view->tuning->misreading *
		body_clumsiness(match, view_body(view, KEEPER_SLOT), ATTRIBUTE_KEEPING) *
		lesser(vec2_distance(view->ball, eleven_at(&view->ours, KEEPER_SLOT)), READ_AGAIN);

	mind->course = match->course;
	mind->reacts = match->touch.tick +
	               ticks(delay * (match->touch.restart == RESTART_PENALTY ? PENALTY_HEAD_START : 1) +
	                     (match->touch.restart == RESTART_FREE_KICK ? UNSIGHTED : 0));
	mind->error.x = doubt * rng_normal(&view->ai->rng);
	mind->error.y = doubt * rng_normal(&view->ai->rng);
}

/* The seconds until the ball is level with the keeper or just short of the line, or NEVER. */
static float trace_to_keeper(const struct view *view, struct vec3 *crossing)
{
	const struct vec2 keeper = body_position(view->match, view_body(view, KEEPER_SLOT));
	struct ball ball = view->match->ball;
	const struct vec2 way = vec2_unit(vec3_ground(ball.velocity));

	for (int step = 0; step < (int)(2 / TRACE_STEP); step++) {
		const float to_line = PITCH_HALF_LENGTH - LINE_MARGIN - fabsf(ball.position.x);
		const float left = lesser(vec2_dot(vec2_sub(keeper, vec3_ground(ball.position)), way),
		                          greater(to_line, 0) / greater(fabsf(way.x), 0.01f));
		const float closing = vec2_dot(vec3_ground(ball.velocity), way);

		if (left < closing * TRACE_STEP) {
			*crossing = vec3_step(ball.position, ball.velocity,
			                      greater(left, 0) / greater(closing, 0.1f));
			return left < 0 ? NEVER : (float)step * TRACE_STEP;
		}
		ball_step(&ball, TRACE_STEP);
	}
	return NEVER;
}

static bool threatens_goal(struct view *view)
{
	struct keeper_mind *mind = &view->team->keeper;
	const struct vec3 *mouth = &mind->points[KEEPER_MOUTH];

	mind->sees[KEEPER_MOUTH] =
		ball_reaches_line(view->match->ball, -view->direction, &mind->points[KEEPER_MOUTH]);
	return mind->sees[KEEPER_MOUTH] && fabsf(mouth->y) < GOAL_HALF_WIDTH + WIDE_ENOUGH &&
	       mouth->z < GOAL_HEIGHT + WIDE_ENOUGH;
}

#define PENALTY_HEIGHT 0.9f /* metres at which most of them come */

/* There is no time to see where a penalty goes, so the keeper goes by the taker's hips, and then stretches.
 */
static void guess(struct view *view, struct vec3 coming)
{
	const struct match *match = view->match;
	const float tell =
		match->carry.facing.y + view->tuning->penalty_disguise * rng_normal(&view->ai->rng);
	const struct vec3 usual = vec3(coming.x, PENALTY_DIVE * sign_of(tell), PENALTY_HEIGHT);

	view_intend(view, KEEPER_SLOT,
	            &(struct ball_action){ACT_DIVE,
	                                  vec3_step(usual, vec3_sub(coming, usual),
	                                            coming.y * tell > 0 ? PENALTY_ADJUSTMENT : 0),
	                                  .receiver = NOBODY});
}

static const struct span second_look = {1.5f, 0.7f}; /* seconds after the kick */

bool save_attempt(struct view *view)
{
	struct keeper_mind *mind = &view->team->keeper;
	const struct vec2 keeper = body_position(view->match, view_body(view, KEEPER_SLOT));
	struct vec3 target;
	float seconds;

	if (!threatens_goal(view) && view->match->touch.restart != RESTART_PENALTY)
		return false;
	seconds = trace_to_keeper(view, &mind->points[KEEPER_PLANE]);
	mind->sees[KEEPER_PLANE] = seconds < NEVER;
	target = mind->points[seconds < NEVER ? KEEPER_PLANE : KEEPER_MOUTH];
	/* A lob is followed back to the line. */
	if (seconds == NEVER || target.z > KEEPER_JUMP_HEIGHT) {
		view_send(view, KEEPER_SLOT, DUTY_SAVE,
		          view_turn(view, pitch_clamp(vec3_ground(mind->points[KEEPER_MOUTH]), LINE_MARGIN)),
		          PACE_SPRINT);
		return true;
	}
	/* A ball that hangs in the air can be read again. */
	const float doubt = ramp_over(match_seconds_since(view->match, view->match->touch.tick), second_look);

	target = vec3(target.x, target.y + doubt * mind->error.x,
	              greater(target.z + doubt * mind->error.y, BALL_RADIUS));
	view_send(view, KEEPER_SLOT, DUTY_SAVE, view_turn(view, vec3_ground(target)), PACE_SPRINT);
	if (view->match->touch.restart == RESTART_PENALTY)
		guess(view, target);
	else if (seconds < DIVE_WITHIN && vec2_distance(keeper, vec3_ground(target)) > STEP_ACROSS + seconds)
		view_intend(view, KEEPER_SLOT, &(struct ball_action){ACT_DIVE, target, .receiver = NOBODY});
	return true;
}
