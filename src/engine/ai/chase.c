#include "engine/ai/chase.h"

#include "engine/ai/ball/carrier.h"
#include "engine/physics/contact.h"

#define RIGHT_OF_WAY 0.7f  /* seconds by which another must beat the player whom the ball was meant for */
#define KEEP_GOING 0.3f    /* and the one who is already on the way */
#define DECIDE_WITHIN 0.6f /* seconds before the ball comes */
#define SHIELDING 0.15f    /* seconds for which an opponent can be held off while the ball drops */

static float rival_arrives(const struct intercepts *table, int body)
{
	const int side = other_side(side_of(body)), rival = table->first[side];

	return lesser(rival == NOBODY ? NEVER : table->seconds.of[rival],
	              table->seconds.of[body_at(side, KEEPER_SLOT)]);
}

#define RUNNING_ON 3.5f /* m/s toward the goal line */

static bool is_played_in(const struct match *match, int body)
{
	const float end = match_direction(match, side_of(body));

	return match->touch.action.receiver == body && match->touch.action.act == ACT_PASS &&
	       match->ball.velocity.x * end > 0 && body_velocity(match, body).x * end > RUNNING_ON;
}

#define RACING_ON 0.1f       /* seconds behind a defender at which a runner still keeps going */
#define LETTING_IT_COME 1.2f /* seconds that a player will give up for an easier ball */
#define EASY_DROP 0.4f       /* metres below the chest at which a ball is taken at leisure */
#define HURRIED_DROP 0.3f    /* and in a race */

/* With time in hand a player jogs and lets the ball drop; without, the first chance is taken. */
static struct meeting choose_meeting(const struct ai *ai, const struct match *match, int body, float *pace)
{
	const struct intercepts *table = &ai->intercepts;
	const float latest = lesser(rival_arrives(table, body) - match->tuning->safe_margin,
	                            table->seconds.of[body] + LETTING_IT_COME);
	const float end = match_direction(match, side_of(body));
	const float paces[] = {PACE_JOG, PACE_RUN};
	struct meeting meeting;

	if (is_played_in(match, body)) {
		meeting = intercepts_in_stride(table, match, body, CHEST_HEIGHT - EASY_DROP);
		*pace = PACE_SPRINT;
		if (meeting.seconds < rival_arrives(table, body) + RACING_ON)
			return meeting;
	}
	for (int effort = 0; effort < 2 && table->seconds.of[body] < latest; effort++) {
		meeting = intercepts_meeting(table, match, body, paces[effort], CHEST_HEIGHT - EASY_DROP);
		*pace = paces[effort] + 1;
		if (meeting.seconds <= latest && !pitch_in_box(vec3_ground(meeting.at), end))
			return meeting;
	}
	*pace = PACE_SPRINT;
	meeting = intercepts_meeting(table, match, body, PACE_SPRINT, CHEST_HEIGHT - HURRIED_DROP);
	if (meeting.seconds < rival_arrives(table, body) + SHIELDING &&
	    !pitch_in_box(vec3_ground(meeting.at), end))
		return meeting;

	return intercepts_meeting(table, match, body, PACE_SPRINT, HEAD_HEIGHT);
}

#define RUN_THROUGH 2.5f                             /* metres */
#define PACE_IN_HAND 1.5f                            /* m/s, and a factor, on top of what is needed */
static const struct span only_just_in_time = {2, 5}; /* m/s needed */

static struct command run_to_meet(const struct match *match, int body, struct meeting meeting, float pace)
{
	const struct vec2 at = vec3_ground(meeting.at), from = body_position(match, body);
	const float needed = vec2_distance(from, at) / greater(meeting.seconds, 0.1f);
	/* One who is only just in time runs through the place rather than braking for it. */
	const float through = RUN_THROUGH * ramp_over(needed, only_just_in_time);

	return (struct command){
		.destination = vec2_step(at, vec2_toward(from, at), through),
		.pace = meeting.seconds < NEVER ? lesser(pace, PACE_IN_HAND + PACE_IN_HAND * needed)
	                                        : PACE_JOG,
		.action.receiver = NOBODY,
	};
}

struct command ai_fetch(const struct ai *ai, const struct match *match, int body)
{
	float pace;
	const struct meeting meeting = choose_meeting(ai, match, body, &pace);

	return run_to_meet(match, body, meeting, pace);
}

void chase_send(struct view *view, int slot)
{
	const int body = view_body(view, slot);
	float pace;
	const struct meeting meeting = choose_meeting(view->ai, view->match, body, &pace);
	const struct command command = run_to_meet(view->match, body, meeting, pace);

	view_send(view, slot, DUTY_CHASE, view_turn(view, command.destination), command.pace);
	if (meeting.seconds < DECIDE_WITHIN &&
	    !(ball_is_shot(&view->match->ball) && side_of(view->match->touch.body) != view->side))
		carrier_prepare(view, slot, meeting.at);
}

static int pick_chaser(const struct view *view)
{
	const struct intercepts *table = &view->ai->intercepts;
	const int meant = view->match->touch.action.receiver, going = view->team->chaser;
	const int first = table->first[view->side];

	if (first == NOBODY)
		return NOBODY;
	if (meant != NOBODY && side_of(meant) == view->side && !body_is_keeper(meant) &&
	    table->seconds.of[meant] < table->seconds.of[first] + RIGHT_OF_WAY)
		return slot_of(meant);
	if (going != NOBODY &&
	    table->seconds.of[view_body(view, going)] < table->seconds.of[first] + KEEP_GOING)
		return going;
	return slot_of(first);
}

#define IN_THE_AIR 1.0f    /* metres */
#define STOPPING 1.0f      /* m/s */
#define WITHIN_A_STEP 1.0f /* seconds from a ball at which it is played anyway */

void chase_assign(struct view *view)
{
	const struct intercepts *table = &view->ai->intercepts;
	const struct touch *touch = &view->match->touch;
	const int slot = pick_chaser(view);
	int body;
	bool dropping, ours_last;

	view->team->chaser = NOBODY;
	if (slot == NOBODY || view->team->minds[KEEPER_SLOT].duty == DUTY_CHASE)
		return;
	body = view_body(view, slot);
	dropping = intercepts_ball(table, view->match, rival_arrives(table, body)).z > IN_THE_AIR;
	ours_last = side_of(touch->body) == view->side;
	/* A ball that the others have put out is let go. */
	if (!ours_last && table->goes_out && table->seconds.of[body] > WITHIN_A_STEP &&
	    rival_arrives(table, body) > OUT_OF_PLAY && !ball_goal_bound(&view->match->ball))
		return;
	/* One that is stopping is anybody's, since a nearer opponent may never come for it. */
	if (touch->action.receiver != body && vec3_length(view->match->ball.velocity) > STOPPING &&
	    table->seconds.of[body] > rival_arrives(table, body) + (dropping ? view->tuning->worth_a_jump
	                                                                     : view->tuning->worth_a_try))
		return;
	view->team->chaser = slot;
	chase_send(view, slot);
}
