/*
 * A person in a match. A seat picks the player they control, and turns their
 * pad into that player's commands, with the help that a late, coarse view and
 * eight directions call for. It has no other power over the match than the AI has.
 */
#ifndef ENGINE_CONTROL_SEAT_H
#define ENGINE_CONTROL_SEAT_H

#include "engine/ai/ai.h"
#include "engine/control/seat_piece.h"
#include "model/seat.h"

/* Seconds after a change in which keys still answer to what was on the screen before it. */
#define SEAT_STALE 0.35f

/* A kick that is being aimed, or that waits for the ball. */
struct wish {
	enum button button; /* BUTTON_NONE if there is none */
	enum move move;
	bool fired;
	bool aimed;
	struct vec2 aim;   /* a direction of the keys */
	struct vec2 point; /* the pointer's place */
	int tick;          /* when it was fired */
};

/* A team-mate who is sent on a move: the runner of a one-two, a presser, or the keeper. */
struct errand {
	enum move move; /* MOVE_PLAIN if there is none */
	int body;
	int tick; /* when it began */
};

/* The players that the switch key goes through. */
struct rota {
	uint32_t untried;
	int tick; /* of the latest press */
};

struct seat {
	bool taken;
	int side;
	int body;       /* or NOBODY */
	int body_since; /* tick */
	enum seat_mode mode, mode_before;
	int mode_since;
	struct pad pad;
	struct vec2 heading; /* of length 1, or zero */
	int steered_tick;
	bool assisted; /* the game steers until a direction is pressed */
	bool expected; /* the ball was played for this player, who therefore goes to meet it */
	bool chasing;  /* sent in to win the ball */
	bool jockeying;
	int won_tick;     /* when the player last came by a ball that was not played to him */
	int stepped_tick; /* when the mentality was */
	int slide_due;    /* the tick by which a slide begins, or 0 */
	int receiver;
	struct wish kick;
	struct feint feint;
	struct shield shield;
	struct errand errand;
	struct rota rota;
	struct piece piece;
};

void seat_take(struct seat *seat, const struct match *match, int side);
void seat_leave(struct seat *seat, struct match *match);
void seat_pad(struct seat seats[SEATS], int index, const struct pad *pad, struct ai *ai, struct match *match);

/* Call after ai_think. Commands the people's players, and returns a bit for each. */
uint32_t seats_think(struct seat seats[SEATS], struct ai *ai, struct match *match);

void seat_view(const struct seat *seat, const struct ai *ai, const struct match *match,
               struct seat_view *view);

/* For the seat's own files. */

void seat_control(struct seat *seat, struct match *match, int body);

/* The other seat if it is on the same side, else NULL. */
const struct seat *seat_partner(const struct seat seats[SEATS], int index);

static inline bool seat_within(const struct match *match, int tick, float seconds)
{
	return match_seconds_since(match, tick) < seconds;
}

static inline bool seat_may_kick(enum seat_mode mode)
{
	return mode == SEAT_CARRYING || mode == SEAT_LOOSE_BALL || mode == SEAT_RESTART;
}

#endif
