/*
 * Each thread has the same share of the items in every round, so that they stay in its cache, and helps
 * with the others' when it is through. A round waits for its items and not for its threads: one that
 * sleeps, or that a fork has left behind, holds nothing up.
 */
#include "util/pool.h"

#include <errno.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include "util/cache.h"
#include "util/worker.h"

enum { YIELDS = 300 }; /* before sleeping: some 0.1 ms, in which the next round often comes */

struct share {
	_Atomic uint64_t items; /* the next in the lower half, and the end in the upper */
	struct pool *pool;
	pthread_t thread;
	char apart[2 * CACHE_LINE];
};

struct pool {
	pthread_mutex_t lock;
	pthread_cond_t woken;
	pid_t process;
	int threads;
	void (*work)(void *context, int item);
	void *context;
	atomic_uint round;
	atomic_int unfinished;
	atomic_bool stopping;
	char apart[2 * CACHE_LINE];
	struct share shares[];
};

static void help(struct pool *pool, int thread)
{
	int done = 0;

	for (int turn = 0; turn < pool->threads; turn++) {
		struct share *share = &pool->shares[(thread + turn) % pool->threads];
		uint64_t items;

		for (; items = atomic_fetch_add(&share->items, 1), (uint32_t)items < items >> 32; done++)
			pool->work(pool->context, (int)(uint32_t)items);
	}
	atomic_fetch_sub(&pool->unfinished, done);
}

static unsigned await_round(struct pool *pool, unsigned last)
{
	for (int yields = 0; yields < YIELDS; yields++) {
		if (pool->round != last)
			return pool->round;
		sched_yield();
	}
	pthread_mutex_lock(&pool->lock);
	while (pool->round == last)
		pthread_cond_wait(&pool->woken, &pool->lock);
	pthread_mutex_unlock(&pool->lock);
	return pool->round;
}

static void *serve(void *context)
{
	struct share *share = context;
	struct pool *pool = share->pool;

	for (unsigned round = await_round(pool, 0); !pool->stopping; round = await_round(pool, round))
		help(pool, (int)(share - pool->shares));
	return NULL;
}

static bool has_helpers(const struct pool *pool)
{
	return pool->threads > 1 && pool->process == getpid();
}

static void begin_round(struct pool *pool)
{
	pthread_mutex_lock(&pool->lock);
	pool->round++;
	pthread_mutex_unlock(&pool->lock);
	pthread_cond_broadcast(&pool->woken);
}

struct pool *pool_start(int threads)
{
	struct pool *pool = calloc(1, sizeof *pool + (size_t)threads * sizeof *pool->shares);

	if (pool == NULL)
		return NULL;
	pthread_mutex_init(&pool->lock, NULL);
	pthread_cond_init(&pool->woken, NULL);
	pool->process = getpid();
	for (pool->threads = 1; pool->threads < threads; pool->threads++) {
		struct share *share = &pool->shares[pool->threads];

		share->pool = pool;

		const int cause = worker_start(&share->thread, serve, share);

		if (cause != 0) {
			pool_stop(pool);
			errno = cause;
			return NULL;
		}
	}
	return pool;
}

void pool_run(struct pool *pool, int count, void (*work)(void *context, int item), void *context)
{
	const uint64_t items = (uint64_t)count, threads = (uint64_t)pool->threads;

	pool->work = work;
	pool->context = context;
	pool->unfinished = count;
	for (uint64_t thread = 0; thread < threads; thread++)
		pool->shares[thread].items =
			(items * (thread + 1) / threads) << 32 | items * thread / threads;
	if (has_helpers(pool))
		begin_round(pool);
	help(pool, 0);
	while (pool->unfinished > 0)
		sched_yield();
}

void pool_stop(struct pool *pool)
{
	if (pool != NULL && has_helpers(pool)) {
		pool->stopping = true;
		begin_round(pool);
		for (int thread = 1; thread < pool->threads; thread++)
			pthread_join(pool->shares[thread].thread, NULL);
		pthread_cond_destroy(&pool->woken);
		pthread_mutex_destroy(&pool->lock);
	}
	free(pool);
}
