/* Making a new league or cup. */
#ifndef CLI_COMPETITION_SETUP_H
#define CLI_COMPETITION_SETUP_H

#include "cli/screen.h"
#include "store/save.h"

/* From the teams after NAME, or else the shipped clubs, and the options. The save has been located. */
enum status competition_setup_from_options(struct save *save, enum competition_kind kind,
                                           const struct options *options, struct error *error);

/* From a form. `name` is NULL for one that is free. */
bool competition_setup_from_form(struct save *save, enum competition_kind kind, const char *name,
                                 const struct screen *screen, const struct options *options);

#endif
