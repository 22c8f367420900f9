/* How sharp a CPU side is. Only its mind changes, never its bodies or the ball. */
#ifndef ENGINE_AI_LEVEL_H
#define ENGINE_AI_LEVEL_H

#include "model/fixture.h"

/* Each is a factor on the usual, which CPU matches and a person's team-mates have. */
struct ai_level {
	float reaction;     /* time to respond to a kick or a turn */
	float keeper_delay; /* the keeper's time to respond to a shot */
	float misjudgement; /* noise in the choice of a pass or shot */
	float dwelling;     /* time on the ball before looking up */
	float composure;    /* patience for a better chance, against shooting at once */
	float pressing;     /* pace and nearness in closing down */
	float tackling;     /* readiness to go in */
	float slack;        /* the room that a defence gives in a short match */
};

struct ai_level ai_level_usual(void);
struct ai_level ai_level_at(enum difficulty difficulty);

#endif
