/* The control schemes: keys and the mouse in, pads out. Times are seconds on any steady clock. */
#ifndef SCREENS_MATCH_CONTROLS_H
#define SCREENS_MATCH_CONTROLS_H

#include "model/bindings.h"
#include "model/seat.h"
#include "screens/match/piece_keys.h"
#include "screens/match/taps.h"
#include "term/input.h"

struct controls {
	struct bindings bindings;
	enum scheme scheme;
	struct pad pad;           /* with the screen's directions */
	float end;                /* see controls_face */
	bool changed;             /* the pad has not been handed out yet */
	bool releases;            /* the terminal reports them */
	unsigned held;            /* a bit for each control */
	double fire_time;         /* when the wind-up ends; 0 while a button is held or none is aimed */
	enum control last_sign;   /* the latest that was pressed by a digit or a sign */
	enum control first;       /* the latest key that a second may change, */
	enum button first_button; /* what it did, */
	double first_time;        /* and when */
	struct taps taps;
	struct piece_keys piece;
	struct pad before_tap; /* to go back to if the tap turns out to be an auto-repeat */
};

/* `releases` is whether the terminal is known to report them; the first key settles it anyway. */
void controls_start(struct controls *controls, const struct bindings *bindings, enum scheme scheme,
                    bool releases);

/* True if the input was one of the player's controls. Call controls_pad after each. */
bool controls_input(struct controls *controls, const struct input *input, const struct seat_view *view,
                    double now);

/* Whether the person switches defenders by key alone. */
void controls_keep_player(struct controls *controls, bool keeps);

/* Where on the pitch the pointer is. Call it before a mouse input, and whenever the viewport has moved. */
void controls_point(struct controls *controls, struct vec2 point);

/* While the picture faces the goal at `end` (the sign of x), up is toward that goal. 0 is the pitch from
 * above. */
void controls_face(struct controls *controls, float end);

/* True while the pointer steers, so that the terminal should report its every move. */
bool controls_use_pointer(const struct controls *controls);

/* What the terminal should report while the person plays. */
enum releases controls_releases(const struct controls *controls);

/* True if there is a new pad for the game. Call it after each input, at each frame and at controls_due. */
bool controls_pad(struct controls *controls, double now, struct pad *pad);

/* When a wind-up ends, or 0 if none is running. */
double controls_due(const struct controls *controls);

/* Lets go of everything: for a pause or a menu, where releases go unseen. */
void controls_let_go(struct controls *controls);

#endif
