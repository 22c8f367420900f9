/* The match as one team sees it, turned so that it attacks +x. */
#ifndef ENGINE_AI_VIEW_H
#define ENGINE_AI_VIEW_H

#include "engine/ai/ai.h"
#include "engine/physics/body.h"

struct eleven {
	union per_slot x, y, speed_x, speed_y;
};

struct view {
	struct eleven ours, theirs;
	const struct tuning *tuning;
	struct match *match;
	struct ai *ai;
	struct team_mind *team;
	int side;
	float direction;
	struct vec2 ball;
	struct vec2 focus;   /* where the ball is, or where it will next be played */
	struct vec2 heading; /* where a running carrier will soon have taken it; else the focus */
	float offside_x;
	union per_body to_carrier; /* seconds, once a presser has been named against one */
	uint32_t free;             /* a bit for each outfield slot that has no job yet */
};

#define OWN_GOAL vec2(-PITCH_HALF_LENGTH, 0)
#define THEIR_GOAL vec2(PITCH_HALF_LENGTH, 0)

void view_open(struct view *view, struct ai *ai, struct match *match, int side);

/* Gives a player a duty and somewhere to go, unless a person commands that body. */
void view_send(struct view *view, int slot, enum duty duty, struct vec2 to, float pace);

/* The same for a run that is not turned. */
void view_command(struct view *view, int slot, enum duty duty, struct command run);

/* `action` is not turned. */
void view_intend(const struct view *view, int slot, const struct ball_action *action);

/* The slot nearest to a place among those whose bit is set, or NOBODY. */
int eleven_nearest(const struct eleven *eleven, struct vec2 at, uint32_t among);

/* Turns a place into the view, or back. */
static inline struct vec2 view_turn(const struct view *view, struct vec2 at)
{
	return vec2_scale(at, view->direction);
}

static inline int view_body(const struct view *view, int slot)
{
	return body_at(view->side, slot);
}

/* From a bit for each body to a bit for each of our slots. */
static inline uint32_t view_slots(const struct view *view, uint32_t bodies)
{
	return (bodies & side_bits(view->side)) >> view_body(view, 0);
}

static inline struct place view_place(const struct view *view, int slot)
{
	return view->match->bodies[view_body(view, slot)].place;
}

static inline float view_skill(const struct view *view, int slot, enum attribute attribute)
{
	return body_skill(view->match, view_body(view, slot), attribute);
}

/* From -1 to 1. */
static inline float view_tactic(const struct view *view, enum tactic tactic)
{
	return (float)view->match->situation.sheets[view->side].tactics.level[tactic] / TACTIC_EXTREME;
}

/* How loosely the team defends, with that share of a short match's looseness. */
static inline float view_slack_of(const struct view *view, float share)
{
	return greater(share * view->match->tempo * view->team->level.slack, view->team->weariness);
}

/* 0 in a full match, and usually 1 at the quickest tempo. */
static inline float view_slack(const struct view *view)
{
	return view_slack_of(view, 1);
}

/* The same at a place: however short the match, the box is defended in earnest. */
static inline float view_slack_at(const struct view *view, struct vec2 at)
{
	const float none_within = 16, full_from = 27; /* metres from goal */

	return view_slack_of(view, ramp(vec2_distance(at, OWN_GOAL), none_within, full_from));
}

/* From 0 to 1: the opponents' back line is higher than is usual with the ball there, and leaves room behind.
 */
static inline float view_room_behind(const struct view *view)
{
	const float usual = 27, highest = 19;        /* metres past the halfway line, with the ball on it */
	const float gives_ground = 0.5f, up_to = 10; /* for each metre of the ball's, and as far as this */

	return ramp(view->offside_x - gives_ground * lesser(view->ball.x, up_to), usual, highest);
}

/* For the team with the ball: it has only just been won. */
static inline bool view_on_the_break(const struct view *view)
{
	const float lasts = 5.5f; /* seconds */

	return match_seconds_since(view->match, view->ai->won_tick) < lasts;
}

static inline bool view_is_free(const struct view *view, int slot)
{
	return view->free >> slot & 1;
}

static inline struct vec2 eleven_at(const struct eleven *eleven, int slot)
{
	return vec2(eleven->x.of[slot], eleven->y.of[slot]);
}

static inline struct vec2 eleven_velocity(const struct eleven *eleven, int slot)
{
	return vec2(eleven->speed_x.of[slot], eleven->speed_y.of[slot]);
}

static inline struct vec2 eleven_soon(const struct eleven *eleven, int slot, float seconds)
{
	return vec2_step(eleven_at(eleven, slot), eleven_velocity(eleven, slot), seconds);
}

#endif
