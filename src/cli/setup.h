/* From the command line to a fixture. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "base/fixture.h"
#include "cli/commands.h"

enum { PLAY_MINUTES = 5, WATCH_MINUTES = 10 };

/* Saved settings play no part, so that the same options give everyone the same match. */
struct rules setup_rules(const struct options *options, int usual_minutes);

/* HOME and AWAY are the words, or else the default teams. */
enum status setup_fixture(struct fixture *fixture, const struct options *options, int usual_minutes,
                          struct error *error);

#endif
