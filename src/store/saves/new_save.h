/* Making a new league or cup. */
#ifndef STORE_SAVES_NEW_SAVE_H
#define STORE_SAVES_NEW_SAVE_H

#include "store/saves/save.h"

struct new_competition {
	enum competition_kind kind;
	struct competition_format format;
	bool nations; /* a tournament: groups of four unless it says, a match for third place, and no home
	                 ground */
};

enum { USUAL_GROUP_SIZE = 4 };

/* In this order, for a save that has been located. The last makes the draw and the file. */
bool new_save_begin(struct save *save, enum competition_kind kind, struct error *error);
bool new_save_enter(struct competition *competition, const struct team *team, bool by_person,
                    struct error *error);
bool new_save_finish(struct save *save, struct new_competition asked, struct rules rules,
                     enum difficulty difficulty, uint64_t seed, struct error *error);

#endif
