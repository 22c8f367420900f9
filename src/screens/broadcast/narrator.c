#include "screens/broadcast/narrator.h"

#include <stdio.h>

#include "screens/broadcast/banners.h"
#include "screens/broadcast/report.h"

/* Seconds for which a line is safe from one that matters no more. */
static const double reading_time[] = {
	[WEIGHT_CHATTER] = 3, [WEIGHT_PLAY] = 2.2, [WEIGHT_CHANCE] = 3, [WEIGHT_HEADLINE] = 5};

void narrator_start(struct narrator *narrator, const struct fixture *fixture)
{
	*narrator = (struct narrator){.commentary = commentary_start(fixture)};
	narrator->coverage = coverage_of(fixture, &narrator->frame, &narrator->stats);
	narrator_learn(narrator, &(struct backstory){0});
}

void narrator_learn(struct narrator *narrator, const struct backstory *story)
{
	narrator->story = *story;
	backstory_weigh_teams(&narrator->story, narrator->coverage.fixture);
}

static void fall_silent(struct narrator *narrator, struct match_loop *loop)
{
	narrator->said.topic = TOPIC_NONE;
	loop->scene.caption[0] = '\0';
}

static bool line_is_read(const struct narrator *narrator)
{
	return term_now() - narrator->said_at >= reading_time[phrase_book[narrator->said.topic].weight];
}

static void say(struct narrator *narrator, struct match_loop *loop, const struct remark *remark)
{
	commentary_say(&narrator->commentary, remark, &narrator->frame, term_canvas()->width - 2,
	               loop->scene.caption, sizeof loop->scene.caption);
	narrator->said = *remark;
	narrator->said_of = narrator->frame;
	narrator->said_at = term_now();
	narrator->waiting.topic = TOPIC_NONE;
}

/* In play a remark is made now or never. At a stoppage the latest one can wait its turn. */
static void offer(struct narrator *narrator, struct match_loop *loop, const struct event *event,
                  const struct remark *remark)
{
	const enum weight weight = phrase_book[remark->topic].weight;
	const bool playing = narrator->frame.phase == PHASE_PLAY;
	const bool urgent =
		weight >= WEIGHT_CHANCE && (playing || event->kind == EVENT_OUT || event->kind == EVENT_GOAL);

	if (weight == WEIGHT_NONE || remark_has_lapsed(remark->topic, &narrator->frame, &narrator->frame))
		return;
	if (urgent || weight > phrase_book[narrator->said.topic].weight || line_is_read(narrator))
		say(narrator, loop, remark);
	else if (!playing && weight >= phrase_book[narrator->waiting.topic].weight)
		narrator->waiting = *remark;
}

static void hear(struct narrator *narrator, struct match_loop *loop, const struct event *event, bool aloud)
{
	struct action actions[ACTIONS_AT_ONCE];
	const int count = stats_feed(&narrator->stats, event, actions);
	const struct moment moment = {event,
	                              actions,
	                              count,
	                              &narrator->stats,
	                              &narrator->frame,
	                              &narrator->coverage.fixture->rules,
	                              &narrator->story};
	const struct remark remark = remark_on(&narrator->remarker, &moment);
	struct banner banner;

	shoot_out_note(&narrator->spot_kicks, event, actions, count);
	/* Frames alone would miss a ball that is played first time, since nobody owns it. */
	if (remark_is_overtaken(&narrator->said, event))
		fall_silent(narrator, loop);
	if (!aloud)
		return;
	offer(narrator, loop, event, &remark);
	if (!banner_for(narrator->coverage.fixture, &moment, &banner))
		return;
	match_loop_banner(loop, &banner);
}

void narrator_follow(struct narrator *narrator, struct match_loop *loop, const struct event *events,
                     int count)
{
	narrator->frame = loop->scene.frame;
	if (narrator->frame.period == SHOOT_OUT && narrator->frame.phase == PHASE_READY)
		match_loop_drop_banners(loop); /* the last kick's verdict would be taken for this one's */
	if (narrator->frame.phase == PHASE_PLAY)
		narrator->waiting.topic = TOPIC_NONE;
	if (narrator->said.topic != TOPIC_NONE &&
	    remark_has_lapsed(narrator->said.topic, &narrator->said_of, &narrator->frame))
		fall_silent(narrator, loop);
	for (int i = 0; i < count; i++)
		hear(narrator, loop, &events[i], !loop->skipping);
	if (narrator->waiting.topic != TOPIC_NONE && line_is_read(narrator))
		say(narrator, loop, &narrator->waiting);
}

void narrator_catch_up(struct narrator *narrator, struct match_loop *loop, const struct event *events,
                       int count)
{
	narrator->stats = (struct stats){0};
	narrator->remarker = (struct remarker){0};
	narrator->frame = loop->scene.frame;
	narrator->spot_kicks = (struct spot_kicks){0};
	narrator->waiting.topic = TOPIC_NONE;
	fall_silent(narrator, loop);
	for (int i = 0; i < count; i++)
		hear(narrator, loop, &events[i], false);
}

void narrator_draw(const struct narrator *narrator, const struct layout *layout)
{
	for (int side = HOME; side < SIDES; side++)
		if (layout->panels[side].width > 0)
			panel_draw(layout->panels[side], &narrator->coverage, side);
	if (narrator->frame.period == SHOOT_OUT)
		shoot_out_draw(layout->pitch, &narrator->coverage, &narrator->spot_kicks);
}

void narrator_time_text(const struct narrator *narrator, char text[SCENE_TAG_SIZE])
{
	static const char *const breaks[] = {
		[FIRST_HALF] = "Half-time",
		[SECOND_HALF] = "Extra time to come",
		[FIRST_EXTRA] = "Half-time in extra time",
		[SECOND_EXTRA] = "Penalties to come",
	};
	const struct frame *frame = &narrator->frame;
	char minute[MINUTE_SIZE];

	minute_text(frame->period, frame->clock, minute);
	if (frame_forfeiter(frame) != NOBODY)
		snprintf(text, SCENE_TAG_SIZE, "%s forfeit",
		         narrator->coverage.fixture->teams[frame_forfeiter(frame)].short_name);
	else if (frame->phase == PHASE_OVER)
		snprintf(text, SCENE_TAG_SIZE, "Full time");
	else if (frame->period == SHOOT_OUT)
		snprintf(text, SCENE_TAG_SIZE, "Penalties");
	else if (frame->phase == PHASE_BREAK)
		snprintf(text, SCENE_TAG_SIZE, "%s", breaks[frame->period]);
	else
		snprintf(text, SCENE_TAG_SIZE, "So far, %s", minute);
}

void narrator_show_statistics(const struct narrator *narrator)
{
	char title[SCENE_TAG_SIZE];

	narrator_time_text(narrator, title);
	report_show(&narrator->coverage, title);
}
