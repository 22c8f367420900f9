/*
 * Counts a kiosk's visitors, who each have a process of their own. A visitor
 * locks a byte of one file, so a process that dies leaves nothing behind.
 */
#ifndef NET_TURNSTILE_H
#define NET_TURNSTILE_H

#include "store/error.h"

struct turnstile {
	int descriptor;
	int most;
	int visitor; /* this one's number, from 1; 0 if the kiosk is full */
};

/* The place is kept until the process ends. */
bool turnstile_enter(struct turnstile *turnstile, int most, struct error *error);

/* Whether the others see this visitor as free to be challenged. */
void turnstile_set_free(const struct turnstile *turnstile, bool is_free);

/* Only of other visitors. */
bool turnstile_is_free(const struct turnstile *turnstile, int visitor);

#endif
