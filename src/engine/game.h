/* A match with its AI, its seats and its statistics: the one door into the engine. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/ai/ai.h"
#include "engine/control/orders.h"
#include "engine/control/seat.h"
#include "engine/take_on.h"
#include "model/event.h"
#include "model/frame.h"
#include "model/intent.h"
#include "model/seat.h"
#include "model/situation.h"

/* Plain data: it can be copied by assignment. */
struct game {
	struct match match;
	struct ai ai;
	struct seat seats[SEATS];
	struct orders orders;
	struct take_on take_on;
	enum difficulty difficulty;
	uint32_t dummies; /* in a drill, a bit for each body that the AI leaves alone */
};

/* For a scenario, the situation comes from scenario_situation. */
void game_start(struct game *game, const struct fixture *fixture, const struct situation *situation);

/* Before the first tick: plays the match with other fitted numbers, which must outlive it. */
void game_tune(struct game *game, const struct tuning *tuning);

/*
 * Runs at most `most` ticks, and returns how many. It stops early after a tick
 * that had events or a change of phase. How ticks are grouped never changes
 * the match.
 */
int game_run(struct game *game, int most);

/* The events of the last game_run. */
const struct event *game_events(const struct game *game, int *count);

enum phase game_phase(const struct game *game);

/* Why it is over, or ENDING_NONE. Only a situation with limits ends before full time. */
enum ending game_ending(const struct game *game);

void game_frame(const struct game *game, struct frame *frame);
void game_intents(const struct game *game, struct intents *intents);

/* The match as it is now, from which another game can go on. */
struct situation game_situation(const struct game *game);

uint64_t game_hash(const struct game *game);

/* NULL if it is accepted, else the reason why not. */
const char *game_order(struct game *game, int side, const struct team_command *command);

/*
 * A person takes one of the SEATS, at any time; two may share a side. The CPU plays for one who
 * leaves, but does not manage for them: it keeps their tactics, and replaces only the injured.
 */
void game_take_seat(struct game *game, int seat, int side);
void game_leave_seat(struct game *game, int seat);

/* The CPU plays this side as it plays any, but leaves its tactics and substitutions to a person. */
void game_coach(struct game *game, int side);

/* Any pad is safe, also one from a stranger. The seat view shows its effect at once. */
void game_pad(struct game *game, int seat, const struct pad *pad);
void game_seat_view(const struct game *game, int seat, struct seat_view *view);

/* How well a side with nobody seated plays against a person. It never changes a match between CPUs. */
void game_set_difficulty(struct game *game, enum difficulty difficulty);

/* A program plays in steps of 0.1 s. One is due while the ball is in play or a taker stands over it. */
bool game_step_due(const struct game *game);

/* The `most` for game_run that stops at the next step: at least 1. */
int game_ticks_to_step(const struct game *game);

/* Asks the processor for the memory that most steps use. It is for those who play many games in turn. */
void game_prefetch(const struct game *game);

void game_observe(const struct game *game, int side, struct observation *seen);

/*
 * A side's orders for the step that begins now; any order is safe. The AI plays whoever has none. Returns
 * how many are ignored. Unless `faults` is NULL, it gets NULL or the reason for each order.
 */
int game_give_orders(struct game *game, int side, const struct order *orders, int count, const char **faults);

#endif
