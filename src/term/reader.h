/* Reading what the terminal says, a burst at a time. */
#ifndef TERM_READER_H
#define TERM_READER_H

#include "term/decoder.h"

/* Starts as zeros. */
struct reader {
	struct decoder decoder;
	unsigned char bytes[512];
	int next, count;
	double last_read;
	double return_down_until; /* when the latest Enter is sure to have been let go */
};

/* Call it when the terminal is readable and reader_next has nothing. False if the line has gone. */
bool reader_fill(struct reader *reader, double now);

bool reader_next(struct reader *reader, struct input *input);

/* When an unfinished sequence is to be given up, if that is before `deadline`. */
double reader_deadline(const struct reader *reader, double deadline);

/* Call it when nothing was readable. True if the silence has shown an Esc to be the key. */
bool reader_expire(struct reader *reader, double now, struct input *input);

#endif
