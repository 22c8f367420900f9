#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

enum { SEQUENCE_SIZE = 48, COMMAND_BYTES = 3, COLOUR_BYTES = 9, SWITCH_BYTES = 3 };

/* Numbers are most of the output, and printf would be most of the time. */
static char *add_number(char *end, int number)
{
	int digits = 1;

	for (int rest = number; rest >= 10; rest /= 10)
		digits++;
	for (int i = digits - 1; i >= 0; i--, number /= 10)
		end[i] = (char)('0' + number % 10);
	return end + digits;
}

static char *add_command(char *end, char final, int count)
{
	end = stpcpy(end, "\033[");
	if (count != 1)
		end = add_number(end, count);
	*end++ = final;
	return end;
}

static void put(const char *text, const char *end, struct bytes *output)
{
	memcpy(bytes_extend(output, (size_t)(end - text)), text, (size_t)(end - text));
}

void pen_command(char final, int count, struct bytes *output)
{
	char text[SEQUENCE_SIZE];

	put(text, add_command(text, final, count), output);
}

/* By a control character for each step, or else by one command. */
static char *add_steps(char *end, int steps, char control, char final)
{
	if (steps > COMMAND_BYTES)
		return add_command(end, final, steps);
	return (char *)memset(end, control, (size_t)steps) + steps;
}

static char *add_relative_move(char *end, const struct pen *pen, int x, int y)
{
	if (x == 0 && pen->x > 0)
		*end++ = '\r';
	else if (x < pen->x)
		end = add_steps(end, pen->x - x, '\b', 'D');
	else if (x > pen->x)
		end = add_command(end, 'C', x - pen->x);
	if (y == pen->y - 1)
		return stpcpy(end, "\033M");
	return y < pen->y ? add_command(end, 'A', pen->y - y) : add_steps(end, y - pen->y, '\n', 'B');
}

void pen_move(struct pen *pen, int x, int y, struct bytes *output)
{
	char absolute[SEQUENCE_SIZE], relative[SEQUENCE_SIZE];
	char *end = add_number(stpcpy(absolute, "\033["), y + 1);
	const char *relative_end = add_relative_move(relative, pen, x, y);

	if (x > 0)
		end = add_number(stpcpy(end, ";"), x + 1);
	*end++ = 'H';
	if (pen->placed && relative_end - relative < end - absolute)
		put(relative, relative_end, output);
	else
		put(absolute, end, output);
	pen->placed = true;
	pen->x = x;
	pen->y = y;
}

static int steps_cost(int steps, bool has_control)
{
	return steps == 0 || (has_control && steps <= COMMAND_BYTES)
	               ? steps
	               : COMMAND_BYTES + (steps > 1) + (steps > 9);
}

int pen_move_cost(const struct pen *pen, int x, int y)
{
	const int absolute = COMMAND_BYTES + 1 + (y >= 9) + (x > 0 ? 2 + (x >= 9) + (x >= 99) : 0);
	const int relative = (x == 0 ? pen->x > 0 : steps_cost(abs(x - pen->x), x < pen->x)) +
	                     (y == pen->y - 1 ? 2 : steps_cost(abs(y - pen->y), y > pen->y));

	return pen->placed && relative < absolute ? relative : absolute;
}

/* The style that the pen has once it is `reversed` or not, before any colour is named. */
static struct style turned(const struct pen *pen, bool reversed)
{
	const struct style now = pen->style;

	return reversed == pen->reversed ? now : (struct style){now.paper, now.ink, now.flags};
}

static int turned_cost(const struct pen *pen, bool reversed, struct style style, enum pen_use use)
{
	const struct style now = turned(pen, reversed);
	int cost = (reversed != pen->reversed) * SWITCH_BYTES + (style.paper != now.paper) * COLOUR_BYTES;

	if (use == PEN_TO_WRITE)
		cost += (style.ink != now.ink) * COLOUR_BYTES +
		        ((style.flags & STYLE_BOLD) != now.flags) * SWITCH_BYTES;
	return cost > 0 ? cost + COMMAND_BYTES - 1 : 0;
}

static bool is_cheaper_reversed(const struct pen *pen, struct style style, enum pen_use use)
{
	return use != PEN_TO_ERASE &&
	       turned_cost(pen, true, style, use) < turned_cost(pen, false, style, use);
}

int pen_style_cost(const struct pen *pen, struct style style, enum pen_use use)
{
	return turned_cost(pen, is_cheaper_reversed(pen, style, use), style, use);
}

static char *add_colour(char *end, bool foreground, uint8_t colour)
{
	return stpcpy(add_number(stpcpy(end, foreground ? "38;5;" : "48;5;"), colour), ";");
}

void pen_set_style(struct pen *pen, struct style style, enum pen_use use, struct bytes *output)
{
	char text[SEQUENCE_SIZE], *const first = stpcpy(text, "\033["), *end = first;
	const bool reversed = is_cheaper_reversed(pen, style, use);
	const struct style now = turned(pen, reversed);

	style = use == PEN_TO_WRITE ? (struct style){style.ink, style.paper, style.flags & STYLE_BOLD}
	                            : (struct style){now.ink, style.paper, now.flags};
	if (reversed != pen->reversed)
		end = stpcpy(end, reversed ? "7;" : "27;");
	if (style.flags != now.flags)
		end = stpcpy(end, style.flags ? "1;" : "22;");
	if (style.ink != now.ink)
		end = add_colour(end, !reversed, style.ink);
	if (style.paper != now.paper)
		end = add_colour(end, reversed, style.paper);
	pen->style = style;
	pen->reversed = reversed;
	if (end > first) {
		end[-1] = 'm';
		put(text, end, output);
	}
}
