#include "engine/control/seat_run.h"

#include "engine/ai/pursuit.h"
#include "engine/physics/body.h"
#include "model/compass.h"

#define LINE_MARGIN 1.6f     /* metres inside a line at which a carrier stops, ball and all */
#define NEAR_LINE 2.5f       /* metres from which a slanting run follows the line */
#define MAGNET_EDGE 0.6f     /* the cosine of the angle within which a run is meant for the ball */
#define MAGNET_RANGE 9.0f    /* metres from a carrier */
#define STAND_OFF_GAP 3.0f   /* metres: winning the ball takes a key */
#define JOCKEY_GAP 1.8f      /* metres: just out of reach, so that a heavy touch is his */
#define JOCKEY_GIVES 0.25f   /* metres more for each m/s of the carrier, so as not to be run past */
#define JOCKEY_PACE 3.0f     /* m/s */
#define AT_THE_BALL 1.5f     /* metres within which any heading will do */
#define LEAVING 1.0f         /* seconds for which a key that points away from it is taken at its word */
#define POINTER_SPRINT 12.0f /* metres to the pointer */
#define SLIDE_RANGE 2.8f     /* metres */
#define SLIDE_LEAD 0.3f      /* seconds that the boot takes to get there */
#define OPENING_RANGE 4.0f   /* metres ahead at which room is judged */
#define DIVE_REACH 2.4f      /* metres */

static float room_to_line(float position, float way, float half)
{
	return way == 0 ? STEER_AHEAD : (half - position * sign_of(way)) / fabsf(way);
}

static struct vec2 along_heading(struct vec2 at, struct vec2 heading, float margin)
{
	const float room = lesser(room_to_line(at.x, heading.x, PITCH_HALF_LENGTH - margin),
	                          room_to_line(at.y, heading.y, PITCH_HALF_WIDTH - margin));

	return pitch_clamp(vec2_step(at, heading, room < NEAR_LINE ? STEER_AHEAD : lesser(room, STEER_AHEAD)),
	                   margin);
}

struct command seat_run_steered(const struct seat *seat, const struct match *match)
{
	const struct vec2 at = body_position(match, seat->body);
	const float margin = seat->mode == SEAT_CARRYING ? LINE_MARGIN : 0;
	const bool points = seat->pad.steering == STEERING_POINTER;
	const bool sprints =
		seat->pad.sprint || (points && vec2_distance(at, seat->pad.point) > POINTER_SPRINT);

	if (compass_is_zero(seat->heading))
		return (struct command){.destination = at, .pace = 0};
	return (struct command){
		.destination = points ? pitch_clamp(seat->pad.point, margin)
	                              : along_heading(at, seat->heading, margin),
		.pace = sprints ? PACE_SPRINT : PACE_RUN,
	};
}

/* Eight directions seldom point straight at anything. */
static bool heads_for(const struct seat *seat, const struct match *match, struct vec2 place)
{
	const struct vec2 gap = vec2_sub(place, body_position(match, seat->body));
	const float toward = vec2_dot(vec2_unit(gap), seat->heading);
	const bool leaves = toward < 0 && seat_within(match, seat->steered_tick, LEAVING);

	return !compass_is_zero(seat->heading) &&
	       (toward > MAGNET_EDGE || (vec2_length(gap) < AT_THE_BALL && !leaves));
}

static struct command to_loose_ball(const struct seat *seat, const struct ai *ai, const struct match *match)
{
	const struct command fetch = ai_fetch(ai, match, seat->body);

	if (seat->assisted || seat->expected || seat->kick.button != BUTTON_NONE ||
	    heads_for(seat, match, fetch.destination))
		return fetch;
	return seat_run_steered(seat, match);
}

/* A player who jockeys is side-on, and cannot keep up with a sprint. */
static struct command jockey(const struct seat *seat, const struct match *match, bool near)
{
	const float gap = JOCKEY_GAP + JOCKEY_GIVES * body_speed(match, match->owner);
	struct command run = pursuit_contain(match, seat->body, gap, PACE_SPRINT);

	run.pace = lesser(run.pace, near ? JOCKEY_PACE : PACE_SPRINT);
	return run;
}

static struct command to_carrier(const struct seat *seat, const struct match *match)
{
	const struct vec2 ball = match_ball(match);
	const bool near = vec2_distance(ball, body_position(match, seat->body)) < MAGNET_RANGE;

	if (seat->chasing || seat->slide_due || (!seat->assisted && near && heads_for(seat, match, ball))) {
		union per_body seconds;

		pursuit_times(match, &seconds);
		return pursuit_tackle(match, seat->body, seconds.of[seat->body]);
	}
	if (!seat->assisted)
		return seat_run_steered(seat, match);
	return seat->jockeying ? jockey(seat, match, near)
	                       : pursuit_contain(match, seat->body, STAND_OFF_GAP, PACE_SPRINT);
}

struct command seat_run(const struct seat *seat, const struct ai *ai, const struct match *match)
{
	if (match->owner == NOBODY)
		return to_loose_ball(seat, ai, match);
	return side_of(match->owner) == seat->side ? seat_run_steered(seat, match) : to_carrier(seat, match);
}

struct vec2 seat_run_opening(const struct match *match, int body)
{
	const struct vec2 at = body_position(match, body);
	const struct vec2 to_goal = vec2_toward(at, pitch_goal(match_direction(match, side_of(body))));
	struct vec2 best = to_goal;
	float most = -INFINITY;

	for (int i = 0; i < COMPASS_POINTS; i++) {
		const struct vec2 way = vec2_unit(compass_point(i));
		const struct vec2 ahead = vec2_step(at, way, OPENING_RANGE);
		const int opponent = bodies_nearest(match, ahead, side_bits(other_side(side_of(body))));
		const float gap =
			opponent == NOBODY ? INFINITY : vec2_distance(ahead, body_position(match, opponent));
		const float room = lesser(gap, 1.5f * OPENING_RANGE);
		const float worth = room + 2 * vec2_dot(way, to_goal) -
		                    2 * vec2_distance(ahead, pitch_clamp(ahead, LINE_MARGIN));

		if (worth > most) {
			most = worth;
			best = way;
		}
	}
	return best;
}

struct ball_action seat_run_slide(const struct seat *seat, const struct match *match)
{
	const struct vec2 ball = vec2_step(match_ball(match), vec3_ground(match->ball.velocity), SLIDE_LEAD);
	const bool in_range = vec2_distance(ball, body_position(match, seat->body)) < SLIDE_RANGE;

	if (!seat->slide_due || (!in_range && match->tick < seat->slide_due))
		return (struct ball_action){.act = ACT_NONE};
	return (struct ball_action){.act = ACT_SLIDE, .target = vec3_above(ball, 0), .receiver = NOBODY};
}

/* The person guesses the side. Given the right one, the keeper's own hands find the height. */
struct ball_action seat_run_dive(const struct seat *seat, const struct match *match)
{
	const float across = compass_snap(seat->heading).y, end = -match_direction(match, seat->side);
	struct vec3 target;

	if (match->phase != PHASE_PLAY || across == 0 || !body_stands(match, seat->body))
		return (struct ball_action){.act = ACT_NONE};
	if (!ball_reaches_line(match->ball, end, &target) || target.y * across <= 0)
		target = vec3(0, across * DIVE_REACH, GOAL_HEIGHT / 4);
	target.x = body_position(match, seat->body).x;
	return (struct ball_action){.act = ACT_DIVE, .target = target, .receiver = NOBODY};
}
