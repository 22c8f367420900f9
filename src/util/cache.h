/* Hints for the processor's cache, which change nothing but the speed. */
#ifndef UTIL_CACHE_H
#define UTIL_CACHE_H

enum { CACHE_LINE = 64 }; /* bytes; some processors fetch two lines at a time */

/* The memory from `begin` up to `end`, which are in one object, will soon be used. */
static inline void cache_prefetch(const void *begin, const void *end)
{
	for (const char *at = begin; at < (const char *)end; at += CACHE_LINE)
		__builtin_prefetch(at, 1, 2);
	__builtin_prefetch((const char *)end - 1, 1, 2);
}

#endif
