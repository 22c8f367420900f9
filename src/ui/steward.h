/* Goes along with a hosted match: tells who has come, gone or paused, and speaks for this person. */
#ifndef UI_STEWARD_H
#define UI_STEWARD_H

#include "net/guest.h"
#include "ui/show.h"

struct steward {
	struct companion companion;
	struct guest *guest;
	bool shows_ticket;
	bool dialog_pause; /* a pause that lasts only while a dialog is up */
	double spoke_at;

	/* As last seen. */
	int tick;
	enum phase phase;
	enum presence presences[SEATS];
};

/* It must be the show's first companion, to see the keys that open the others' dialogs. */
void steward_join(struct steward *steward, struct guest *guest, bool shows_ticket, struct show *show);

#endif
