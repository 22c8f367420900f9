/* The players' bodies: running, tiring, falling and taking up room. */
#ifndef ENGINE_PHYSICS_BODY_H
#define ENGINE_PHYSICS_BODY_H

#include "engine/match.h"

#define BODY_HEIGHT 1.82f
#define ABSENT_Y 1000.0f    /* where an empty slot stands */
#define SKILL_AVERAGE 0.75f /* of a professional */

static inline uint32_t body_bit(int body)
{
	return 1U << body;
}

static inline uint32_t side_bits(int side)
{
	return ((1U << SLOTS) - 1) << (side * SLOTS);
}

static inline uint32_t outfield_bits(int side)
{
	return side_bits(side) & ~body_bit(body_at(side, KEEPER_SLOT));
}

static inline bool body_present(const struct match *match, int body)
{
	return match->bodies[body].player != NOBODY;
}

static inline bool body_is_keeper(int body)
{
	return slot_of(body) == KEEPER_SLOT;
}

static inline struct vec2 body_position(const struct match *match, int body)
{
	return vec2(match->motion.x.of[body], match->motion.y.of[body]);
}

static inline struct vec2 body_velocity(const struct match *match, int body)
{
	return vec2(match->motion.speed_x.of[body], match->motion.speed_y.of[body]);
}

static inline struct vec2 body_destination(const struct match *match, int body)
{
	return vec2(match->motion.to_x.of[body], match->motion.to_y.of[body]);
}

static inline float body_speed(const struct match *match, int body)
{
	return vec2_length(body_velocity(match, body));
}

/* 0 fresh, 1 spent. */
static inline float body_fatigue(const struct match *match, int body)
{
	return 1 - match->motion.energy.of[body];
}

static inline float body_skill(const struct match *match, int body, enum attribute attribute)
{
	return match->bodies[body].skill[attribute];
}

/* A factor on errors, which is 1 for an average professional. */
static inline float body_clumsiness(const struct match *match, int body, enum attribute attribute)
{
	const float with_no_skill = 1.9f, with_full = 0.7f;

	return lerp(with_no_skill, with_full, body_skill(match, body, attribute));
}

static inline const struct condition *body_condition(const struct match *match, int body)
{
	return &match->situation.sheets[side_of(body)].conditions[match->bodies[body].player];
}

/* 1 for a right-footed player, -1 for a left-footed one, and 0 for one who has both. */
static inline float body_footedness(const struct match *match, int body)
{
	const enum foot foot = match->fixture.teams[side_of(body)].players[match->bodies[body].player].foot;

	return (float)(foot == FOOT_RIGHT) - (float)(foot == FOOT_LEFT);
}

/* From 0 to 1. A foot swings across the body, so a kick to the stronger side takes the weaker foot. */
static inline float body_wrong_footing(const struct match *match, int body, struct vec2 facing,
                                       struct vec2 way)
{
	return ramp(vec2_cross(facing, way) * body_footedness(match, body), 0.25f, 0.7f);
}

/* Whether a place is in the box that the body defends. */
static inline bool body_box_holds(const struct match *match, int body, struct vec2 at)
{
	return pitch_in_box(at, -match_direction(match, side_of(body)));
}

/* On the feet and free to act. */
static inline bool body_stands(const struct match *match, int body)
{
	const enum pose pose = match->bodies[body].pose;
	return body_present(match, body) && (pose == POSE_UPRIGHT || pose == POSE_KICK || pose == POSE_JUMP);
}

/* Gives the body to a player of its side's squad, or empties it with NOBODY. */
void body_enter(struct match *match, int body, int player);
void body_place(struct match *match, int body, struct vec2 at);
void body_launch(struct match *match, int body, struct vec2 velocity);
void body_pose(struct match *match, int body, enum pose pose, float seconds);
struct vec2 body_facing(const struct match *match, int body);

/* At a sprint, as tired as the player now is. */
float body_top_speed(const struct match *match, int body);

/* The command that has the body run at this velocity. */
struct command body_run_at(const struct match *match, int body, struct vec2 velocity);

/* 0 with no opponent near, 1 with one at the shoulder. */
float body_pressure(const struct match *match, int body);

/* A bit for each body within `radius`. */
uint32_t bodies_near(const struct match *match, struct vec2 at, float radius);

/* The nearest of those whose bit is set, or NOBODY. */
int bodies_nearest(const struct match *match, struct vec2 at, uint32_t among);

void bodies_stride(struct match *match);

#endif
