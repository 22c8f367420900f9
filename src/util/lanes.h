/*
 * Several floats at once. Each operation gives the same bits as so many plain ones.
 *
 * There are four lanes, but engine/wide.c compiles some files again with eight. Such a file declares a
 * function with BOTH_WIDTHS and defines it as THIS_WIDTH, and others call it through WIDEST. It must not
 * add or multiply across lanes, where the order would depend on the width.
 */
#ifndef UTIL_LANES_H
#define UTIL_LANES_H

#include <stdint.h>
#include <string.h>

#include "util/vec.h"

#if defined(__x86_64__) && !defined(NO_CPU_SUPPORTS)
#define LANES_MAY_WIDEN 1
#define WIDEST(name) (__builtin_cpu_supports("avx2") ? name##_wide : (name))
#else
#define LANES_MAY_WIDEN 0
#define WIDEST(name) name
#endif
#define BOTH_WIDTHS(name, ...) name(__VA_ARGS__), name##_wide(__VA_ARGS__)

#if LANES_MAY_WIDEN && defined(WIDE_LANES)
#include <immintrin.h>
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif
enum { LANES = 8 };
#define THIS_WIDTH(name) name##_wide
#define X86(operation) _mm256_##operation##_ps
#else
enum { LANES = 4 };
#define THIS_WIDTH(name) name
#ifdef __SSE__
#include <xmmintrin.h>
#define X86(operation) _mm_##operation##_ps
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif
#endif

enum { MOST_LANES = 8 };

typedef float lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef lanes unaligned_lanes __attribute__((aligned(sizeof(float)), may_alias));
typedef int32_t whole_lanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef whole_lanes lane_mask;

/* For a struct, which must be the same in every file. */
typedef float four_lanes __attribute__((vector_size(4 * sizeof(float))));

static inline lanes lanes_of(float value)
{
	return value - (lanes){0};
}

static inline lanes lanes_get(const float *values, int group)
{
	return ((const unaligned_lanes *)values)[group];
}

static inline void lanes_put(float *values, int group, lanes some)
{
	((unaligned_lanes *)values)[group] = some;
}

/* True in those lanes of a group whose bits are set. */
static inline lane_mask lanes_where(uint32_t bits, int group)
{
	static const int32_t each[MOST_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
	whole_lanes own;

	memcpy(&own, each, sizeof own);
	return (own << (group * LANES) & (int32_t)bits) != 0;
}

static inline lanes lanes_pick(lane_mask mask, lanes yes, lanes no)
{
	return (lanes)((mask & (lane_mask)yes) | (~mask & (lane_mask)no));
}

#ifdef X86
static inline lanes lanes_lesser(lanes a, lanes b)
{
	return X86(min)(a, b);
}

static inline lanes lanes_greater(lanes a, lanes b)
{
	return X86(max)(a, b);
}

static inline lanes lanes_sqrt(lanes a)
{
	return X86(sqrt)(a);
}

/* Bit i is set where lane i is true. */
static inline unsigned lanes_bits(lane_mask mask)
{
	return (unsigned)X86(movemask)((lanes)mask);
}
#else
/* NEON's own minimum and maximum treat the two zeros otherwise than lesser and greater do. */
static inline lanes lanes_lesser(lanes a, lanes b)
{
	return lanes_pick(a < b, a, b);
}

static inline lanes lanes_greater(lanes a, lanes b)
{
	return lanes_pick(a > b, a, b);
}

static inline lanes lanes_sqrt(lanes a)
{
#ifdef __aarch64__
	return vsqrtq_f32(a);
#else
	return (lanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

static inline unsigned lanes_bits(lane_mask mask)
{
	const whole_lanes bits = mask & (whole_lanes){1, 2, 4, 8};

#ifdef __aarch64__
	return (unsigned)vaddvq_s32(bits);
#else
	return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}
#endif

static inline lanes lanes_clamp(lanes a, float low, float high)
{
	return lanes_lesser(lanes_greater(a, lanes_of(low)), lanes_of(high));
}

static inline lanes lanes_lerp(lanes from, lanes to, lanes share)
{
	return from + (to - from) * share;
}

static inline lanes lanes_ramp(lanes a, float zero, float one)
{
	return lanes_clamp((a - zero) * (1 / (one - zero)), 0, 1);
}

static inline lanes lanes_length(lanes x, lanes y)
{
	return lanes_sqrt(x * x + y * y);
}

static inline float lanes_least(four_lanes a)
{
	return lesser(lesser(a[0], a[1]), lesser(a[2], a[3]));
}

static inline float lanes_product(four_lanes a)
{
	return (a[0] * a[1]) * (a[2] * a[3]);
}

/* Removes the lowest set bit, and returns its number. */
static inline int bits_take(uint32_t *bits)
{
	const int lowest = __builtin_ctz(*bits);
	*bits &= *bits - 1;
	return lowest;
}

#endif
