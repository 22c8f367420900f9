/* Practice mode: the drills one after another, each with a line that says what to press. */
#ifndef UI_PRACTICE_H
#define UI_PRACTICE_H

#include "base/fixture.h"
#include "store/settings.h"

/* The person has the fixture's home team. */
void practice_run(const struct fixture *fixture, struct settings *settings);

#endif
