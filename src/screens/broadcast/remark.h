/* What is worth saying about a moment of a match, before it is put into words. */
#ifndef SCREENS_BROADCAST_REMARK_H
#define SCREENS_BROADCAST_REMARK_H

#include "engine/stats/stats.h"
#include "model/fixture.h"
#include "model/frame.h"
#include "screens/broadcast/backstory.h"
#include "screens/broadcast/phrases.h"

struct remark {
	enum topic topic;   /* TOPIC_NONE if there is nothing to say */
	enum topic meaning; /* a second sentence, or TOPIC_NONE */
	int side;
	int player, mate, opponent; /* in their squads, or NOBODY */
	int number;
};

/* One event, with the actions that it settled, and the match just after it. */
struct moment {
	const struct event *event;
	const struct action *actions;
	int action_count;
	const struct stats *stats;
	const struct frame *frame;
	const struct rules *rules;
	const struct backstory *story;
};

/* What a commentator remembers. All zero to begin with. */
struct remarker {
	bool shot_live; /* `shot` has been struck, and nothing has met it */
	struct action shot;
	bool cross_live;
	int passes;      /* in a row, by the side on the ball */
	int period;      /* of the last kick-off */
	int aside_clock; /* when the run of play was last summed up */
	int told;        /* how much of the story */
};

/* To be given every event, in order. */
struct remark remark_on(struct remarker *remarker, const struct moment *moment);

/* Whether words on this topic, said at one frame, would mislead at a later one. */
bool remark_has_lapsed(enum topic topic, const struct frame *said, const struct frame *now);

/* Whether the remark has one side on the ball, and this later event gives it to the other. */
bool remark_is_overtaken(const struct remark *remark, const struct event *event);

#endif
