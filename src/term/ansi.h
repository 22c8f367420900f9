/*
 * Paints a terminal that has xterm's 256 colours. ncurses goes through the cells in reading order and names
 * both colours at every change of either, which there is most of what it sends. This goes on to whichever
 * changed cells are cheapest to reach and to colour, and leaves a pan to the terminal.
 */
#ifndef TERM_ANSI_H
#define TERM_ANSI_H

#include "term/pen.h"

/* Starts as zeros, but for `edits`. */
struct ansi {
	bool edits; /* the terminal can erase, insert and delete, leaving blanks of the current paper */
	struct pen pen;
	struct canvas shown;     /* no cells before a full repaint */
	struct bytes runs, rows; /* room to work in */
};

/*
 * Adds what makes the screen look like the canvas: the STYLE_URGENT cells, then others until `budget` bytes
 * have been added. False if some are left for the next call.
 */
bool ansi_paint(struct ansi *ansi, const struct canvas *canvas, size_t budget, struct bytes *output);

/* Frees it, and so makes the next frame a full repaint. */
void ansi_forget(struct ansi *ansi);

/* ansi_pan.c: slides what is shown after the canvas's pan, wherever that saves bytes. */
void ansi_pan(struct ansi *ansi, const struct canvas *canvas, struct bytes *output);

#endif
