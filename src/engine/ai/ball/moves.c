#include "engine/ai/ball/moves.h"

#include "engine/laws/referee.h"
#include "engine/physics/body.h"
#include "engine/physics/dribble.h"

uint32_t moves_faced_by(const struct match *match, int side, struct vec2 at, struct vec2 way, float radius)
{
	return bodies_near(match, vec2_step(at, way, radius), radius) & ~side_bits(side);
}

static int nearest_opponent(const struct match *match, float range)
{
	const struct vec2 at = body_position(match, match->owner);

	return bodies_nearest(match, at, bodies_near(match, at, range) & ~side_bits(side_of(match->owner)));
}

#define SHIELD_RANGE 4.5f  /* metres from an opponent */
#define SHIELD_STEP 0.8f   /* metres that the ball is rolled away from him */
#define SHIELD_GLANCE 0.8f /* seconds between looks over the shoulder */

/* Back to the opponent, with the ball on the far side. */
bool moves_run_shield(struct shield *shield, const struct match *match, struct command *run)
{
	const struct vec2 at = body_position(match, match->owner);
	const int opponent = nearest_opponent(match, SHIELD_RANGE);

	if (opponent == NOBODY)
		return false;
	if (shield->tick <= match->carry.since || match_seconds_since(match, shield->tick) >= SHIELD_GLANCE)
		*shield = (struct shield){match->tick, vec2_toward(body_position(match, opponent), at)};
	*run = (struct command){pitch_clamp(vec2_step(at, shield->away, SHIELD_STEP), 1), PACE_WALK,
	                        .action.receiver = NOBODY};
	return true;
}

#define FEINT_RANGE 12.0f /* metres to the opponent whom it is meant for */
#define FEINT_FROM 3.2f   /* metres from him at which it begins */
#define FEINT_SELLS 0.95f /* seconds going the wrong way: until he has set off after it */
#define FEINT_CUTS 1.4f   /* and then the right one */
#define SELL_SLANT 1.0f   /* sideways, for each metre ahead */
#define CUT_SLANT 1.3f
#define SELL_PACE 4.6f /* m/s: slow enough for short touches */

struct feint moves_feint(const struct match *match, struct vec2 way, float side)
{
	const int opponent = nearest_opponent(match, FEINT_RANGE);
	const struct vec2 at = body_position(match, match->owner);
	const float open =
		opponent == NOBODY ? 1 : vec2_cross(way, vec2_sub(at, body_position(match, opponent)));

	return (struct feint){.side = sign_of(side != 0 ? side : open), .way = way};
}

/* A key may come early, as it must over a slow link: the step waits for the opponent. */
static bool feint_is_due(const struct feint *feint, const struct match *match)
{
	const int opponent = nearest_opponent(match, FEINT_RANGE), body = match->owner;

	if (opponent == NOBODY)
		return true;
	const struct vec2 gap = vec2_sub(body_position(match, opponent), body_position(match, body));
	const struct vec2 closing = vec2_sub(body_velocity(match, body), body_velocity(match, opponent));

	return vec2_dot(gap, feint->way) < 0 || vec2_dot(closing, vec2_unit(gap)) < PACE_WALK ||
	       vec2_length(gap) - FEINT_SELLS * vec2_dot(closing, vec2_unit(gap)) < FEINT_FROM;
}

bool moves_run_feint(struct feint *feint, const struct match *match, struct command *run)
{
	if (feint->side != 0 && !feint->tick && feint_is_due(feint, match))
		feint->tick = match->tick + ticks(dribble_committed(match));
	const float seconds = match_seconds_since(match, feint->tick);

	if (feint->side == 0 || !feint->tick || seconds >= FEINT_SELLS + FEINT_CUTS)
		return false;
	const bool sells = seconds < FEINT_SELLS;
	const struct vec2 way =
		vec2_step(feint->way, vec2_perp(feint->way), (sells ? -SELL_SLANT : CUT_SLANT) * feint->side);

	*run = (struct command){vec2_step(body_position(match, match->owner), vec2_unit(way), FEINT_RANGE),
	                        sells ? SELL_PACE : PACE_SPRINT, .action.receiver = NOBODY};
	return true;
}

#define RUN_LENGTH 20.0f   /* metres */
#define RUN_BERTH 2.5f     /* metres by which the marker is passed */
#define MARKER_RANGE 7.0f  /* metres */
#define ONSIDE_MARGIN 0.7f /* metres */

struct command moves_run_on(const struct match *match, int body)
{
	const int side = side_of(body);
	const float end = match_direction(match, side);
	const struct vec2 at = body_position(match, body);
	const int marker =
		bodies_nearest(match, at, moves_faced_by(match, side, at, vec2(end, 0), MARKER_RANGE / 2));
	struct vec2 to = vec2(at.x + end * RUN_LENGTH, at.y);

	if (marker != NOBODY) {
		const float aside = at.y - body_position(match, marker).y;

		to.y += sign_of(aside) * greater(RUN_BERTH - fabsf(aside), 0) * RUN_LENGTH / MARKER_RANGE;
	}
	if (match->fixture.rules.offside)
		to.x = end * lesser(to.x * end, referee_offside_line(match, side) - ONSIDE_MARGIN);
	return (struct command){pitch_clamp(to, 2), PACE_SPRINT, .action.receiver = NOBODY};
}
