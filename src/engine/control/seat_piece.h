/* A person's set piece, from the key that brings up the mark to the last kick of a short routine. */
#ifndef ENGINE_CONTROL_SEAT_PIECE_H
#define ENGINE_CONTROL_SEAT_PIECE_H

#include "engine/ai/ai.h"
#include "engine/control/piece_kick.h"
#include "model/seat.h"

struct seat;

enum piece_stage { PIECE_CLOSED, PIECE_AIMING, PIECE_FIRED, PIECE_LAID_OFF };

struct piece {
	enum piece_stage stage;
	struct piece_aim aim;
	int restart_tick;        /* tells this restart from the next */
	int tick;                /* when the seat was last minded */
	float seconds;           /* that takers have stood over the ball */
	int mate;                /* who would get a plain pass */
	int usual_taker;         /* the game's choice */
	int changes;             /* of taker */
	uint32_t tried;          /* the takers in this round */
	enum button asked;       /* its kick waits for a taker who is still on the way */
	struct ball_action kick; /* once it is fired */
};

/* True if the seat's pad was for the set piece, and so for nothing else. */
bool seat_piece_pad(struct seat *seat, const struct seat *partner, struct match *match);

/* Call each time that the seat is minded. */
void seat_piece_follow(struct seat *seat, const struct match *match);

/* Replaces `action` if the set piece has a say in it. */
void seat_piece_act(const struct seat *seat, const struct ai *ai, const struct match *match,
                    struct ball_action *action);

void seat_piece_view(const struct seat *seat, const struct match *match, struct seat_view *view);

#endif
