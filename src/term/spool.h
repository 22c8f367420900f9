/* A pipe that ncurses takes for the terminal, so that what it writes can be had as bytes. */
#ifndef TERM_SPOOL_H
#define TERM_SPOOL_H

#include <stdbool.h>
#include <stdio.h>

#include "term/bytes.h"

struct spool {
	FILE *in;
	int out;
};

bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);

/*
 * Calls `writer`, and adds all that has been written to `output`. Where that may be `more_than_a_page`,
 * a thread empties the pipe meanwhile.
 */
void spool_collect(const struct spool *spool, int (*writer)(void), bool more_than_a_page,
                   struct bytes *output);

#endif
