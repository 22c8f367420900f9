/* The supporters: the home side's mostly to the left, the away side's to the right. */
#ifndef UI_VIEW_CROWD_H
#define UI_VIEW_CROWD_H

#include "ui/view/stage.h"

struct crowd {
	float excitement[SIDES]; /* from 0, seated, to 1, all on their feet */
	int goals[SIDES];
};

void crowd_follow(struct crowd *crowd, const struct frame *frame, float seconds);

/* Fills the picture outside `ground`. */
void crowd_draw(const struct crowd *crowd, const struct stage *stage, struct pane ground);

#endif
