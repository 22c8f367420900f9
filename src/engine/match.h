/* A match: commands in, frames and events out. Plain data, so it can be copied by assignment. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/physics/ball.h"
#include "engine/physics/motion.h"
#include "engine/tuning.h"
#include "model/event.h"
#include "model/frame.h"
#include "model/situation.h"
#include "util/rng.h"

enum { EVENTS_MAX = 32 };

struct body {
	int player; /* NOBODY in an empty slot */
	struct place place;
	float skill[ATTRIBUTES]; /* 0 to 1 */
	enum pose pose;
	int pose_until;
	struct vec2 lunge;         /* the way of a slide, dive or fall */
	int ready_tick;            /* cannot play the ball before this */
	int offences;              /* fouls since the last card */
	struct ball_action action; /* waits for the ball */
};

/* The keeper in the air: a segment through the hips. */
struct dive {
	struct vec3 hips, axis, target;
	int began;
};

struct carry {
	int since;
	struct vec2 facing;
	struct vec2 run;   /* the velocity that the last touch was made for */
	int touch_due;     /* the tick from which the next can be made */
	int strike_tick;   /* when the wind-up ends, or 0 */
	float awkwardness; /* share more error, from turning into the kick or from the weaker foot */
	bool in_hands;
};

/* The latest contact with the ball. */
struct touch {
	int body, tick;
	struct ball_action action; /* ACT_NONE unless it was a kick */
	enum part part;
	enum restart_kind restart;
	bool indirect;
	bool back_pass;    /* the keeper of this side may not handle it */
	bool from_penalty; /* nobody but the keeper has touched it since a penalty was kicked */
};

struct advantage {
	int until; /* 0 if none is being played */
	struct restart restart;
	uint32_t cautions; /* for stopping an attack: owed only if play is called back */
};

struct stoppage {
	int began, due;
	int taker;
	bool ball_placed;
	bool free_changes[SIDES]; /* it is an interval, or the side has already spent an opportunity on it */
};

struct match {
	struct motion motion;
	const struct tuning *tuning;
	struct ball ball;
	int tick, period_began;
	int moved_to; /* the tick up to which the bodies have moved; it lags only within match_run */
	enum phase phase;
	int owner;        /* NOBODY while the ball is loose */
	int course;       /* counts the changes of the ball's course, which outdate forecasts */
	int placings;     /* counts the times that places have been dealt out, which outdate jobs */
	int contact_due;  /* nobody can reach the ball before this tick */
	uint32_t posed;   /* a bit for each body that is not upright */
	uint32_t offside; /* a bit for each body that was in an offside position at the last touch */
	struct touch touch;
	struct carry carry;
	struct dive dives[SIDES];
	struct body bodies[BODIES];
	struct stoppage stoppage;
	struct advantage advantage;
	uint32_t cautions_owed; /* shown when the ball is next dead */
	double exact_clock;     /* a float would lose the strides late in a match */
	int added_minutes;
	int scorer;       /* the body that celebrates */
	float tempo;      /* 0 at 90 minutes, 1 at five */
	float wait_share; /* share of a real restart's wait: 1 at 90 minutes, 0 in a short match */
	struct rng rng;
	int change_count[SIDES];
	struct team_command changes[SIDES][SUBSTITUTIONS_MAX]; /* await a stoppage */
	int event_count;
	struct event events[EVENTS_MAX]; /* the caller resets the count */
	struct situation situation;
	struct fixture fixture;
};

void match_start(struct match *match, const struct fixture *fixture, const struct situation *situation);

/* Runs to the end of this stride, or `most` ticks, or an event or a change of phase. Returns the ticks run.
 */
int match_run(struct match *match, int most);

/* Both halves of a command hold until they are replaced. A kick that is being wound up goes ahead. */
void match_command(struct match *match, int body, const struct command *command);
void match_move(struct match *match, int body, struct vec2 destination, float pace);

/* Softens the starts and turns of the last move, for a player in no hurry. `vigour` is at most 1. */
void match_ease(struct match *match, int body, float vigour);
void match_intend(struct match *match, int body, const struct ball_action *action);

/* Adds an event about `body`, or about the ball if NOBODY, for the caller to fill in further. */
struct event *match_report(struct match *match, enum event_kind kind, int body);

/* +1 if the side attacks +x, else -1. */
static inline float match_direction(const struct match *match, int side)
{
	const int period = match->situation.period;

	if (period == SHOOT_OUT)
		return side == match->situation.restart.side ? 1.0f : -1.0f;
	return (period % 2 == 1) == (side == HOME) ? 1.0f : -1.0f;
}

/* Seconds on the clock for each second of play. */
static inline float match_haste(const struct match *match)
{
	return (float)FULL_MINUTES / (float)match->fixture.rules.minutes;
}

/* The restart that a taker stands over, or RESTART_NONE. */
static inline enum restart_kind match_ready_for(const struct match *match)
{
	return match->phase == PHASE_READY ? match->situation.restart.kind : RESTART_NONE;
}

/* In play at somebody's feet. */
static inline bool match_is_dribbled(const struct match *match)
{
	return match->owner != NOBODY && match->phase == PHASE_PLAY && !match->carry.in_hands;
}

static inline struct vec2 match_ball(const struct match *match)
{
	return vec3_ground(match->ball.position);
}

static inline float match_seconds_since(const struct match *match, int tick)
{
	return (float)(match->tick - tick) * TICK_SECONDS;
}

#endif
