/* Sending to the terminal without ever waiting for it. Frames are skipped, never queued. */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include "term/bytes.h"
#include "term/canvas.h"
#include "term/link.h"

struct output {
	struct bytes unsent;
	double refused_since; /* while there is anything unsent */
	struct link link;
	bool frame_owed;
	bool broken; /* the line has gone */
};

/* Writes as much of `unsent` as the terminal takes. */
void output_flush(struct output *output, double now);

/* Sends the canvas now if there is room on the link, and else leaves it owed. */
void output_frame(struct output *output, const struct canvas *canvas, double now);

/* Asks a question whose answer comes after everything that the terminal has yet to say. */
void output_ask(struct output *output, double now);

/* When an owed frame is to be tried again unprompted, if that is before `deadline`. */
double output_deadline(const struct output *output, double deadline);

double output_lag(const struct output *output, double now);

#endif
