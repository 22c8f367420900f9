/* Striking the ball: what the player meant, plus the error that the moment brings. */
#ifndef ENGINE_PHYSICS_KICK_H
#define ENGINE_PHYSICS_KICK_H

#include "engine/match.h"

#define FASTEST_KICK 33.0f /* m/s */

static inline bool act_is_kick(enum act act)
{
	return act >= ACT_PASS && act <= ACT_CLEAR;
}

/* A kick is a lob if it has loft, a drive if it is aimed off the ground, and else a roll, whatever its `act`.
 */
static inline bool kick_is_drive(const struct ball_action *action)
{
	return action->loft <= 0 && action->target.z > BALL_RADIUS;
}

static inline bool kick_aims_at_goal(const struct ball_action *action)
{
	const float thereabouts = 1; /* metres */

	return fabsf(action->target.x) > PITCH_HALF_LENGTH - thereabouts &&
	       fabsf(action->target.y) < GOAL_HALF_WIDTH + thereabouts;
}

/* The ball as the taker of a restart would send it, without error. */
struct ball kick_as_meant(const struct match *match, const struct ball_action *action);

/* The owner begins to wind up the waiting action. */
void kick_wind_up(struct match *match);

/* The owner thinks better of the kick. Another takes a whole new wind-up. */
static inline void kick_abandon(struct match *match)
{
	match->carry.strike_tick = 0;
	match->bodies[match->owner].action.act = ACT_NONE;
}

/* The wind-up is over. */
void kick_from_possession(struct match *match);

/* Plays the body's waiting action on a loose ball. `jostled` runs from 0, unchallenged, to 1. */
void kick_first_time(struct match *match, int body, float jostled);

/* The factor that a short match puts on the error of a shot in open play. */
static inline float kick_shot_ease(const struct match *match)
{
	return lerp(1, match->tuning->short_match_shot_error, match->tempo);
}

#endif
