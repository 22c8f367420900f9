/* Setting a team's tactics. */
#ifndef UI_TACTICS_EDITOR_H
#define UI_TACTICS_EDITOR_H

#include "base/team.h"

/* True if they were changed. */
bool tactics_editor_run(struct tactics *tactics, const struct team *team);

#endif
