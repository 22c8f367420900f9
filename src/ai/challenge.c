#include "ai/challenge.h"

#define CLOSING_SPEED 6.5f /* m/s that a defender averages, once under way */
#define GETTING_GOING 0.5f /* seconds for which the present run counts for more than the will */
#define BOOT_REACH 0.6f    /* metres */
#define HORIZON 2.4f       /* seconds: a meeting further off than this is a plain chase */
#define STEP 0.1f          /* seconds */
#define RUN_THROUGH 1.5f   /* metres past the meeting, so as not to brake for it */
#define ROUND_WITHIN 3.5f  /* metres from the carrier */
#define ROUND_ASIDE 1.5f   /* metres from the ball, out of tackling reach */
#define ROUND_AHEAD 0.6f
#define LEVEL_ENOUGH 0.3f /* the cosine of the angle from the carrier's nose at which to go in */

/* A second player joins in on a carrier who is this near goal, in metres. */
#define DOUBLING_RANGE 45.0f

static struct vec2 ball_in(const struct match *match, float seconds)
{
	return pitch_clamp(vec2_step(match_ball(match), body_velocity(match, match->owner), seconds), 0);
}

static float meeting_seconds(const struct match *match, int body)
{
	const struct vec2 at = body_position(match, body), run = body_velocity(match, body);
	float seconds = 0;

	for (int step = 1; seconds < HORIZON; step++) {
		const float under_way = seconds * seconds / (seconds + GETTING_GOING);

		if (vec2_distance(vec2_step(at, run, seconds - under_way), ball_in(match, seconds)) <
		    BOOT_REACH + CLOSING_SPEED * under_way)
			break;
		seconds = STEP * (float)step;
	}
	return seconds;
}

struct command challenge_run(const struct match *match, int body)
{
	const struct vec2 at = body_position(match, body), carrier = body_position(match, match->owner);
	const struct vec2 facing = match->carry.facing, gap = vec2_sub(at, carrier);
	const float seconds = meeting_seconds(match, body);
	struct vec2 to = ball_in(match, seconds);

	/* A tackle from behind is mostly a foul, so the way to the ball is round the carrier. */
	if (vec2_length(gap) < ROUND_WITHIN && vec2_dot(vec2_unit(gap), facing) < LEVEL_ENOUGH)
		to = vec2_step(vec2_step(to, facing, ROUND_AHEAD), vec2_perp(facing),
		               ROUND_ASIDE * sign_of(vec2_cross(facing, gap)));
	/* One who is in the way already stays there, and lets the carrier come. */
	return (struct command){
		.destination =
			vec2_step(to, vec2_toward(at, to),
	                          RUN_THROUGH * ramp(vec2_distance(at, to) / greater(seconds, STEP), 1, 4)),
		.pace = PACE_SPRINT,
		.deed.receiver = NOBODY,
	};
}

/* Returns the slot that went, or NOBODY. */
static int send_soonest(struct view *view, uint32_t slots)
{
	float least = view->team->wits.commitment;
	int soonest = NOBODY;

	while (slots) {
		const int slot = bits_take(&slots);
		const float seconds = body_stands(view->match, view_body(view, slot))
		                              ? meeting_seconds(view->match, view_body(view, slot))
		                              : NEVER;

		soonest = seconds < least ? slot : soonest;
		least = lesser(seconds, least);
	}
	if (soonest != NOBODY)
		view_send(view, soonest, DUTY_PRESS,
		          view_turn(view, challenge_run(view->match, view_body(view, soonest)).destination),
		          PACE_SPRINT);
	return soonest;
}

void challenge_assign(struct view *view)
{
	const struct match *match = view->match;
	const uint32_t outfield = side_bits(HOME) & ~body_bit(KEEPER_SLOT);

	if (match->phase != PHASE_PLAY || match->owner == NOBODY || match->carry.in_hands ||
	    match_seconds_since(match, match->carry.since) < view->team->wits.patience)
		return;
	const int first = send_soonest(view, outfield);

	if (first != NOBODY && vec2_distance(view->ball, OWN_GOAL) < DOUBLING_RANGE)
		send_soonest(view, outfield & ~body_bit(first));
}
