/* Follows any match, live or replayed, with statistics, commentary, banners and the side panels. */
#ifndef SCREENS_BROADCAST_NARRATOR_H
#define SCREENS_BROADCAST_NARRATOR_H

#include "render/charts/charts.h"
#include "screens/broadcast/commentary.h"
#include "screens/match/match_loop.h"

struct narrator {
	struct stats stats;
	struct frame frame;
	struct coverage coverage; /* of those two */
	struct backstory story;
	struct spot_kicks spot_kicks;
	struct remarker remarker;
	struct commentary commentary;
	struct remark said;    /* the line on show, */
	double said_at;        /* when it was said, */
	struct frame said_of;  /* and how things then stood */
	struct remark waiting; /* for that line to have had its time */
};

/* It must not move afterwards. */
void narrator_start(struct narrator *narrator, const struct fixture *fixture);
void narrator_learn(struct narrator *narrator, const struct backstory *story);

/* Takes what the loop's latest advance brought. It is silent while the loop is skipping. */
void narrator_follow(struct narrator *narrator, struct match_loop *loop, const struct event *events,
                     int count);

/* After a jump: starts afresh from all the events before it. */
void narrator_catch_up(struct narrator *narrator, struct match_loop *loop, const struct event *events,
                       int count);

void narrator_draw(const struct narrator *narrator, const struct layout *layout);

/* "Half-time", "Full time" or the minute. */
void narrator_time_text(const struct narrator *narrator, char text[SCENE_TAG_SIZE]);

/* The statistics so far, until Esc. */
void narrator_show_statistics(const struct narrator *narrator);

#endif
