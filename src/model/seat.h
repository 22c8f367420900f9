/* A person's side of a match: what their hands say, and what they are shown besides the frame. */
#ifndef MODEL_SEAT_H
#define MODEL_SEAT_H

#include <stdbool.h>

#include "model/piece.h"
#include "model/pitch.h"
#include "model/restart.h"

enum { SEATS = 2 };

/* The nine targets, a ball and a little inside the frame. */
#define TARGET_ACROSS (GOAL_HALF_WIDTH - 0.7f)
#define TARGET_LOW 0.3f
#define TARGET_HIGH (GOAL_HEIGHT - 0.55f)

enum button {
	BUTTON_NONE,
	BUTTON_PASS,
	BUTTON_CROSS,
	BUTTON_SHOOT,
	BUTTON_THROUGH,
	BUTTON_SWITCH,
	BUTTON_TRICK, /* a feint with the ball; without it, jockeying */
	BUTTON_MENTALITY,
	BUTTONS
};

/* What a second key makes of a button. */
enum move {
	MOVE_PLAIN,
	MOVE_ONE_TWO,      /* of a pass */
	MOVE_LOW_CROSS,    /* of a cross */
	MOVE_OVER_THE_TOP, /* of a through ball */
	MOVE_DRIVEN,       /* of a shot */
	MOVE_PLACED,
	MOVE_CHIP,
	MOVE_KNOCK_ON, /* of a trick */
	MOVE_PRESS,
	MOVE_RUSH,
	MOVES
};

#define SEAT_SHOT_RANGE 45.0f /* metres from goal: from further out, the key to shoot clears the ball */

static inline bool button_kicks(enum button button)
{
	return button >= BUTTON_PASS && button <= BUTTON_THROUGH;
}

enum steering {
	STEERING_TAPS,    /* the heading was tapped, and goes stale when control moves on */
	STEERING_HELD,    /* the heading is what is held down now */
	STEERING_POINTER, /* `point` steers and aims */
	STEERINGS
};

/*
 * What every control scheme comes down to, sent whenever it changes.
 * Directions are the pitch's, with each part -1, 0 or 1.
 */
struct pad {
	enum steering steering;
	struct vec2 heading; /* zero to stand */
	struct vec2 point;   /* on the pitch */
	bool steered;        /* once: a direction, or stop, was freshly pressed */
	bool sprint;
	enum button aiming; /* held or winding up */
	enum button fired;  /* once */
	enum move move;     /* of either */
	bool aimed;         /* `aim` was chosen; otherwise the game aims */
	struct vec2 aim;
	bool keeps_player;          /* in defence, switching is left to the key */
	struct piece_presses piece; /* once */
};

/* Which keys matter now. */
enum seat_mode {
	SEAT_WAITING,
	SEAT_CARRYING,
	SEAT_SUPPORTING, /* the other person on this side has the ball */
	SEAT_LOOSE_BALL,
	SEAT_DEFENDING,
	SEAT_RESTART,
	SEAT_IN_GOAL, /* facing a penalty */
	SEAT_MODES
};

struct seat_view {
	int side;
	int body;       /* the controlled player, or NOBODY */
	int receiver;   /* who would get a pass, or NOBODY */
	bool partnered; /* another person plays on this side, */
	int partner;    /* and controls this player */
	enum seat_mode mode;
	enum restart_kind restart; /* in SEAT_RESTART; RESTART_NONE is the keeper with the ball in hand */
	struct vec2 heading;       /* of length 1, or zero when standing */
	bool assisted;             /* the game steers until a direction is pressed */
	bool sprinting;
	enum button pending; /* being aimed, or queued to be played first time */
	enum move move;      /* of that, or the one that is under way */
	bool receiving;      /* the ball is on its way to the controlled player */
	bool shot_shown;     /* in range or aiming */
	struct vec3 shot_target;
	float shot_power;     /* of a pending shot, as a share of the hardest kick; 0 if there is none */
	bool mentality_shown; /* it has just been stepped, */
	int mentality;        /* to this level */
	struct piece_view piece;
};

#endif
