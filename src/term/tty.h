/* The line's modes, and the signals that concern them. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>

enum notice { NOTICE_NONE, NOTICE_HANG_UP, NOTICE_SUSPEND, NOTICE_CONTINUE, NOTICE_RESIZE };

/* Remembers the modes and catches the signals. False if that cannot be done. */
bool tty_claim(void);
void tty_release(void);

/* False in a forked child. */
bool tty_is_ours(void);

/* What is written to the terminal if the program crashes or is forced to end. */
void tty_set_last_words(const char *bytes, size_t length);

/* No echo, no line editing, no Ctrl-S, and writes that never block. */
void tty_raw(bool may_suspend);
void tty_restore(void);

/* Stops the job, and returns when it is continued. */
void tty_suspend(void);

/* Readable when a signal has come; tty_notice then tells which, one at a time. */
int tty_notice_descriptor(void);
enum notice tty_notice(void);

void tty_size(int *width, int *height);

#endif
