/* Vectors. Only operations that give the same bits on every processor. */
#ifndef UTIL_VEC_H
#define UTIL_VEC_H

#include <math.h>

#define FULL_TURN 6.2831853f /* radians */

struct vec2 {
	float x, y;
};

struct vec3 {
	float x, y, z;
};

/* Left to itself, gcc makes a branch of a comparison with a constant, and play is too varied to predict. */
#if defined(__SSE_MATH__) && !defined(__clang__)
static inline float lesser(float a, float b)
{
	__asm__("%vminss %1, %d0" : "+x"(a) : "xm"(b));
	return a;
}

static inline float greater(float a, float b)
{
	__asm__("%vmaxss %1, %d0" : "+x"(a) : "xm"(b));
	return a;
}
#else
static inline float lesser(float a, float b)
{
	return a < b ? a : b;
}

static inline float greater(float a, float b)
{
	return a > b ? a : b;
}
#endif

static inline float clamp(float value, float low, float high)
{
	return lesser(greater(value, low), high);
}

static inline int lesser_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int greater_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return value < low ? low : value > high ? high : value;
}

static inline float square(float value)
{
	return value * value;
}

static inline float sign_of(float value)
{
	return value < 0 ? -1.0f : 1.0f;
}

static inline float lerp(float from, float to, float share)
{
	return from + (to - from) * share;
}

/* 0 at `zero`, 1 at `one`, straight between them and level outside. */
static inline float ramp(float value, float zero, float one)
{
	return clamp((value - zero) * (1 / (one - zero)), 0, 1);
}

/* The two ends of a ramp or a lerp, under one name. */
struct span {
	float from, to;
};

static inline float ramp_over(float value, struct span span)
{
	return ramp(value, span.from, span.to);
}

static inline float lerp_over(struct span span, float share)
{
	return lerp(span.from, span.to, share);
}

static inline struct vec2 vec2(float x, float y)
{
	return (struct vec2){x, y};
}

static inline struct vec2 vec2_add(struct vec2 a, struct vec2 b)
{
	return vec2(a.x + b.x, a.y + b.y);
}

static inline struct vec2 vec2_sub(struct vec2 a, struct vec2 b)
{
	return vec2(a.x - b.x, a.y - b.y);
}

static inline struct vec2 vec2_scale(struct vec2 a, float factor)
{
	return vec2(a.x * factor, a.y * factor);
}

/* from + way * amount */
static inline struct vec2 vec2_step(struct vec2 from, struct vec2 way, float amount)
{
	return vec2_add(from, vec2_scale(way, amount));
}

static inline struct vec2 vec2_lerp(struct vec2 from, struct vec2 to, float share)
{
	return vec2_step(from, vec2_sub(to, from), share);
}

static inline float vec2_dot(struct vec2 a, struct vec2 b)
{
	return a.x * b.x + a.y * b.y;
}

static inline float vec2_cross(struct vec2 a, struct vec2 b)
{
	return a.x * b.y - a.y * b.x;
}

/* A quarter turn from +x toward +y. */
static inline struct vec2 vec2_perp(struct vec2 a)
{
	return vec2(-a.y, a.x);
}

static inline float vec2_length(struct vec2 a)
{
	return sqrtf(vec2_dot(a, a));
}

static inline float vec2_distance(struct vec2 a, struct vec2 b)
{
	return vec2_length(vec2_sub(a, b));
}

/* The zero vector stays zero. */
static inline struct vec2 vec2_unit(struct vec2 a)
{
	return vec2_scale(a, 1 / greater(vec2_length(a), 1e-9f));
}

static inline struct vec2 vec2_toward(struct vec2 from, struct vec2 to)
{
	return vec2_unit(vec2_sub(to, from));
}

/* 0 if two unit vectors agree, 1 if they are opposed. */
static inline float vec2_twist(struct vec2 a, struct vec2 b)
{
	return (1 - vec2_dot(a, b)) / 2;
}

static inline struct vec2 vec2_limit(struct vec2 a, float most)
{
	const float length = vec2_length(a);
	return length > most ? vec2_scale(a, most / length) : a;
}

static inline struct vec3 vec3(float x, float y, float z)
{
	return (struct vec3){x, y, z};
}

static inline struct vec3 vec3_above(struct vec2 ground, float height)
{
	return vec3(ground.x, ground.y, height);
}

static inline struct vec2 vec3_ground(struct vec3 a)
{
	return vec2(a.x, a.y);
}

static inline struct vec3 vec3_add(struct vec3 a, struct vec3 b)
{
	return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline struct vec3 vec3_sub(struct vec3 a, struct vec3 b)
{
	return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline struct vec3 vec3_scale(struct vec3 a, float factor)
{
	return vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline struct vec3 vec3_step(struct vec3 from, struct vec3 way, float amount)
{
	return vec3_add(from, vec3_scale(way, amount));
}

static inline float vec3_dot(struct vec3 a, struct vec3 b)
{
	return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(struct vec3 a)
{
	return sqrtf(vec3_dot(a, a));
}

static inline struct vec3 vec3_unit(struct vec3 a)
{
	return vec3_scale(a, 1 / greater(vec3_length(a), 1e-9f));
}

#endif
