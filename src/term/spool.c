#include "term/spool.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#define END_MARK '\xff' /* never part of UTF-8 */

enum { GULP = 16384 };

struct drain {
	int from;
	struct bytes *to;
};

bool spool_open(struct spool *spool)
{
	int ends[2];

	if (pipe(ends) != 0)
		return false;
	*spool = (struct spool){fdopen(ends[1], "w"), ends[0]};
	return spool->in != NULL;
}

void spool_close(struct spool *spool)
{
	(void)fclose(spool->in);
	close(spool->out);
}

static void *drain_to_the_mark(void *argument)
{
	const struct drain *drain = argument;
	struct bytes *to = drain->to;

	for (;;) {
		const ssize_t length = read(drain->from, bytes_extend(to, GULP), GULP);

		to->length -= GULP - (size_t)(length > 0 ? length : 0);
		if (length > 0 && to->data[to->length - 1] == END_MARK) {
			to->length--;
			return NULL;
		}
		if (length == 0 || (length < 0 && errno != EINTR))
			return NULL;
	}
}

void spool_collect(const struct spool *spool, int (*writer)(void), bool more_than_a_page,
                   struct bytes *output)
{
	struct drain drain = {spool->out, output};
	pthread_t thread;
	const bool helped = more_than_a_page && pthread_create(&thread, NULL, drain_to_the_mark, &drain) == 0;

	writer();
	(void)!write(fileno(spool->in), &(char){END_MARK}, 1);
	if (helped)
		pthread_join(thread, NULL);
	else
		drain_to_the_mark(&drain);
}
