/* The open matches, kept up to date, with the ways of opening one: "Play a friend", and a kiosk's lobby. */
#ifndef CLI_LOBBY_H
#define CLI_LOBBY_H

#include "cli/screen.h"
#include "net/turnstile.h"

/* `turnstile` is NULL except in a kiosk. */
void lobby_run(struct screen *screen, const struct turnstile *turnstile);

#endif
