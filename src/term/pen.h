/* The cursor and the colours of a terminal that speaks as xterm does, each changed in the fewest bytes. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "term/bytes.h"
#include "term/canvas.h"

#define PEN_RESET "\033[m"

/* All zeros is a terminal that has been reset, with its cursor anywhere. */
struct pen {
	bool placed; /* x and y are known */
	int x, y;
	struct style style; /* as it looks; a colour of 0 is the terminal's own */
	bool reversed;      /* the terminal swaps the two colours, which is cheaper than naming them */
};

/* How much of a style has to be right. */
enum pen_use {
	PEN_TO_ERASE, /* the paper, not reversed, since terminals differ on what that erases with */
	PEN_TO_BLANK, /* the paper */
	PEN_TO_WRITE,
};

void pen_move(struct pen *pen, int x, int y, struct bytes *output);
void pen_set_style(struct pen *pen, struct style style, enum pen_use use, struct bytes *output);

/* What those two would send, in bytes, near enough to choose by. */
int pen_move_cost(const struct pen *pen, int x, int y);
int pen_style_cost(const struct pen *pen, struct style style, enum pen_use use);

/* A control sequence that takes a count, such as 'X' to erase cells. */
void pen_command(char final, int count, struct bytes *output);

#endif
