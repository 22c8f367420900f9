/* A progress bar on stderr, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

struct progress {
	int total;
	bool wanted;
	int columns; /* that are showing */
	double start;
};

struct progress progress_start(int total);
void progress_show(struct progress *progress, int done);

/* Before anything else is printed. */
void progress_clear(struct progress *progress);

#endif
