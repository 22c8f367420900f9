/* What a stand-in could do now, each with the cues that speak for or against it. */
#ifndef SUPPORT_IDEAS_H
#define SUPPORT_IDEAS_H

#include "support/judgement.h"

enum idea_kind {
	IDEA_RUN,
	IDEA_WAIT, /* for the ball, to take a touch */
	IDEA_PASS,
	IDEA_HIGH_PASS,
	IDEA_HIGH_CROSS,
	IDEA_CLEAR,
	IDEA_SHOT,
	IDEA_CARRY_ON, /* defending as before */
	IDEA_CHASE,
	IDEA_SLIDE,
	/* The expert's. */
	IDEA_THROUGH,
	IDEA_OVER_THE_TOP,
	IDEA_ONE_TWO,
	IDEA_LOW_CROSS,
	IDEA_KNOCK_ON,
	IDEA_FEINT,
	IDEA_SHIELD,
	IDEA_DRIVEN,
	IDEA_PLACED,
	IDEA_CHIP,
	IDEA_JOCKEY,
	IDEA_PRESS,
	IDEA_RUSH,
	IDEA_KINDS,
	PLAIN_IDEA_KINDS = IDEA_THROUGH
};

enum { CUES = 20, IDEAS_MAX = 5 * SLOTS + 20 };

struct idea {
	enum idea_kind kind;
	struct vec2 way; /* the arrows that go with it, or zero */
	struct vec2 to;  /* where a pass or a run would take the ball */
	float cues[CUES];
};

struct ideas {
	int count;
	struct idea all[IDEAS_MAX];
};

/* What each cue counts for, in hundredths. "make train" finds them. */
struct likings {
	float of[IDEA_KINDS][CUES];
};

extern const struct likings likings_sensible, likings_expert;

/* What the stand-in knows without looking. */
struct bearings {
	bool expert;
	struct vec2 heading;
	bool turning;           /* the screen does not show that heading yet */
	enum idea_kind defence; /* the last thing that it told a defender to do */
};

void ideas_gather(struct ideas *ideas, const struct sight *sight, const struct bearings *bearings);

/* The chance of picking each: an idea that is liked 1 more is e times as likely. */
void ideas_odds(const struct ideas *ideas, const struct likings *likings, float odds[IDEAS_MAX]);

#endif
