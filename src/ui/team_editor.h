/* Making a team of one's own, changing it and deleting it. */
#ifndef UI_TEAM_EDITOR_H
#define UI_TEAM_EDITOR_H

/* Lists the teams. A shipped club is edited as a copy. */
void team_editor_run(void);

#endif
