/* A person's side of a match: what their hands say, and what they are shown besides the frame. */
#ifndef BASE_SEAT_H
#define BASE_SEAT_H

#include <stdbool.h>

#include "base/vec.h"

enum { SEATS = 2 };

enum button { BUTTON_NONE, BUTTON_PASS, BUTTON_CROSS, BUTTON_SHOOT, BUTTON_SWITCH };

/* What every control scheme comes down to. Directions are the screen's. */
struct pad {
	struct vec2 heading; /* zero to stand */
	bool sprint;
	enum button aiming; /* held or winding up */
	enum button fired;  /* once */
	struct vec2 aim;
};

/* Which keys matter now. */
enum seat_mode { SEAT_CARRYING, SEAT_LOOSE_BALL, SEAT_DEFENDING, SEAT_RESTART, SEAT_IN_GOAL, SEAT_WAITING };

struct seat_view {
	int side;
	int body;     /* the controlled player, or NOBODY */
	int receiver; /* who would get a pass, or NOBODY */
	enum seat_mode mode;
	struct vec2 heading;
	bool shot_shown; /* in range or aiming */
	struct vec3 shot_target;
};

#endif
