/* Both teams' minds. They read a match and write commands. */
#ifndef ENGINE_AI_AI_H
#define ENGINE_AI_AI_H

#include "engine/ai/ball/moves.h"
#include "engine/ai/intercept.h"
#include "engine/ai/jobs.h"
#include "engine/ai/level.h"
#include "model/intent.h"

/* Places here are turned so that the team attacks +x. */
struct mind {
	enum duty duty;
	int until;         /* a run or a lunge lasts to this tick */
	int mark;          /* the opponent's slot, or NOBODY */
	struct vec2 drift; /* from the place in the shape, to find room */
	struct vec2 run_to;
};

struct keeper_mind {
	int course;        /* of the ball, when it was last read */
	int reacts;        /* the tick at which the keeper has seen where it goes */
	struct vec2 error; /* in that reading: across and up, per metre of flight */
	bool sees[KEEPER_POINTS];
	struct vec3 points[KEEPER_POINTS]; /* not turned */
};

struct team_mind {
	struct ai_level level;
	bool managed;         /* the CPU changes tactics and substitutes */
	float attack;         /* 0 in the defensive shape, 1 in the attacking one */
	struct vec2 centre;   /* the play as the shape follows it, smoothed over single passes */
	float weariness;      /* slack that comes from tired legs, on the scale of the tempo */
	int presser;          /* slot, or NOBODY */
	int chaser;           /* slot, or NOBODY */
	int giver;            /* the slot that is running on for a return pass, or NOBODY */
	int turn;             /* whose turn it is to look for room */
	int plan_due;         /* tick */
	int managed_stoppage; /* the tick that began the stoppage at which the manager last took stock */
	int change_due;       /* the minute of the next substitution; 0 until the manager has thought of it */
	struct keeper_mind keeper;
	struct mind minds[SLOTS];
	struct jobs jobs;
};

struct option {
	struct ball_action action; /* ACT_NONE runs on toward the target */
	float score;               /* expected goals */
};

struct carrier_mind {
	int body, since;
	int think_due;
	float fancy[SLOTS]; /* this possession's leaning toward each team-mate */
	struct feint feint;
	struct shield shield;
	int option_count;
	struct option options[OPTIONS_SHOWN]; /* best first */
};

struct ai {
	struct intercepts intercepts; /* fresh while the ball is loose and in play */
	uint32_t manned; /* a bit for each body that a person commands; the AI leaves those alone */
	int possession;  /* the side that has the ball or will get it */
	int won_tick;    /* when that last changed */
	int course;      /* of the ball, as the teams last saw it */
	float briskness; /* 0 to 1: how far the next player has already made up a mind, drawn at each touch */
	float whim;      /* 0 to 1, drawn with it, for the choices that are a matter of taste */
	struct carrier_mind carrier;
	struct team_mind teams[SIDES];
	struct rng rng;
};

void ai_start(struct ai *ai, const struct match *match);

/* Call before each stride. */
void ai_think(struct ai *ai, struct match *match);

void ai_intents(const struct ai *ai, const struct match *match, struct intents *intents);

/* The run that meets the loose ball. */
struct command ai_fetch(const struct ai *ai, const struct match *match, int body);

#endif
