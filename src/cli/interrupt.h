/* Lets a command without a screen finish what it is writing before Ctrl-C, or the like, ends it. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

void interrupt_defer(void);
bool interrupt_pending(void);

/* Dies of the signal, if one came, so that a calling script stops too. */
void interrupt_obey(void);

#endif
