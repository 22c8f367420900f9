#include "screens/replay/viewer.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "screens/broadcast/goal_replay.h"
#include "screens/broadcast/narrator.h"
#include "screens/replay/clip.h"
#include "screens/replay/timeline.h"
#include "screens/widgets/dialog.h"
#include "term/studio.h"

enum { STEP = TICK_RATE / 25, SHORT_JUMP = 5 * TICK_RATE, LONG_JUMP = 60 * TICK_RATE };
enum { JUST_BEGUN = 2 * TICK_RATE }; /* this far into a highlight, "previous" means the one before */
enum { NO_JUMP = INT32_MIN };

struct tape {
	struct feed feed;
	struct replay *replay;
	int events_told;
	bool rewinding;
};

struct viewer {
	struct match_hook hook;
	struct tape tape;
	struct narrator narrator;
	struct highlights highlights;
	bool highlights_only;
	const struct highlight *only;
	struct film film;
	struct goal_replay goal;
	bool warned;          /* that the file is cut off */
	bool reported;        /* the statistics have come up at the final whistle */
	bool caps_lock;       /* a guess from the other letters, since a terminal does not say */
	struct pane timeline; /* where it was last drawn */
};

/* Over a goal's replay, which any of the viewer's own keys cuts short. */
struct overlay {
	struct match_hook hook;
	struct viewer *viewer;
	bool pressed;
	struct input key;
};

/* It never ends by itself: the last frame stays up, and the person can go back from it. */
static int tape_advance(struct feed *feed, int most)
{
	struct tape *tape = (struct tape *)feed;
	const int from = tape->replay->tick;

	tape->events_told = tape->replay->events_past;
	if (!tape->rewinding)
		return replay_advance(tape->replay, most);
	replay_seek(tape->replay, from - most);
	tape->events_told = tape->replay->events_past;
	return from - tape->replay->tick;
}

static const struct event *tape_events(struct feed *feed, int *count)
{
	const struct tape *tape = (struct tape *)feed;

	*count = tape->replay->events_past - tape->events_told;
	return *count ? &tape->replay->events[tape->events_told] : NULL;
}

static void tape_frame(struct feed *feed, struct frame *frame)
{
	replay_frame(((struct tape *)feed)->replay, frame);
}

static void dress_scene(const struct viewer *viewer, struct match_loop *loop)
{
	const struct replay *replay = viewer->tape.replay;
	struct scene *scene = &loop->scene;

	/* Whoever stops the picture wants to see it. */
	if (loop->paused || viewer->tape.rewinding)
		match_loop_drop_banners(loop);
	snprintf(scene->tag, sizeof scene->tag, "%s",
	         viewer->tape.rewinding    ? "<< REWIND"
	         : viewer->highlights_only ? "HIGHLIGHTS"
	         : studio_is_on()          ? ""
	                                   : "REPLAY");
	snprintf(scene->hint, sizeof scene->hint, "%s",
	         replay->tick == replay->last_tick ? "t statistics  h highlights  Home start  q quit  ? keys"
	         : loop->paused
	                 ? "p play  ,/. step  left/right jump  a camera  t statistics  q quit  ? keys"
	                 : "p pause  left/right jump  s slow  a camera  Tab highlight  q quit  ? keys");
	if (replay->tick == replay->last_tick && replay->cut_off)
		snprintf(scene->caption, sizeof scene->caption, "The file is %s here.",
		         replay->damage ? "damaged" : "cut off");
}

static void go_to(struct viewer *viewer, struct match_loop *loop, int tick, bool cut)
{
	struct replay *replay = viewer->tape.replay;

	replay_seek(replay, tick);
	viewer->film.kept = viewer->goal.tick = 0;
	match_loop_drop_banners(loop);
	if (cut)
		match_loop_cut(loop);
	else
		replay_frame(replay, &loop->scene.frame);
	narrator_catch_up(&viewer->narrator, loop, replay->events, replay->events_past);
}

static void keep_to_highlights(struct viewer *viewer, struct match_loop *loop)
{
	const struct replay *replay = viewer->tape.replay;
	const int next = highlights_at(&viewer->highlights, replay->tick);

	if (next == viewer->highlights.count)
		go_to(viewer, loop, replay->last_tick, true);
	else if (replay->tick < viewer->highlights.of[next].from)
		go_to(viewer, loop, viewer->highlights.of[next].from, true);
}

static void warn_of_cut(struct viewer *viewer, struct match_loop *loop)
{
	static const struct banner cut = {BANNER_NOTE, NOBODY, "This file is cut off",
	                                  "It plays up to the cut."};
	static const struct banner damage = {BANNER_NOTE, NOBODY, "This file is damaged",
	                                     "It plays up to the damage."};
	const struct replay *replay = viewer->tape.replay;

	if (replay->cut_off && !viewer->warned)
		match_loop_banner(loop, replay->damage ? &damage : &cut);
	viewer->warned = true;
}

static void keep_to_programme(struct viewer *viewer, struct match_loop *loop)
{
	const struct replay *replay = viewer->tape.replay;

	if (viewer->only && replay->tick < viewer->only->from)
		go_to(viewer, loop, viewer->only->from, true);
	if (viewer->highlights_only)
		keep_to_highlights(viewer, loop);
	loop->paused = replay->tick == replay->last_tick;
	if (viewer->only && (loop->paused || replay->tick >= viewer->only->to))
		loop->end = LOOP_FINISHED;
	else if (loop->scene.frame.phase == PHASE_OVER && !viewer->reported)
		narrator_show_statistics(&viewer->narrator);
	viewer->reported = loop->scene.frame.phase == PHASE_OVER;
}

static void observe(struct match_hook *self, struct match_loop *loop, const struct event *events, int count)
{
	struct viewer *viewer = (struct viewer *)self;
	const struct replay *replay = viewer->tape.replay;

	warn_of_cut(viewer, loop);
	if (viewer->tape.rewinding) {
		narrator_catch_up(&viewer->narrator, loop, replay->events, replay->events_past);
		viewer->tape.rewinding = replay->tick > replay->first_tick;
		loop->paused = !viewer->tape.rewinding;
	} else {
		narrator_follow(&viewer->narrator, loop, events, count);
		film_take(&viewer->film, &loop->scene, count > 0);
		goal_replay_note(&viewer->goal, &loop->scene, events, count);
		keep_to_programme(viewer, loop);
	}
	dress_scene(viewer, loop);
}

static int highlight_from(const struct viewer *viewer, int step)
{
	const struct highlights *highlights = &viewer->highlights;
	const struct replay *replay = viewer->tape.replay;

	if (step > 0) {
		for (int i = 0; i < highlights->count; i++)
			if (highlights->of[i].from > replay->tick)
				return highlights->of[i].from;
		return replay->last_tick;
	}
	for (int i = highlights->count - 1; i >= 0; i--)
		if (highlights->of[i].from < replay->tick - JUST_BEGUN)
			return highlights->of[i].from;
	return replay->first_tick;
}

/* Where a key or a click jumps to, or NO_JUMP. */
static int jump_for(const struct viewer *viewer, const struct input *input)
{
	const struct replay *replay = viewer->tape.replay;
	const int key = input_key(input);

	if (page_clicked(input, viewer->timeline))
		return timeline_tick(viewer->timeline, replay, &viewer->highlights,
		                     input->column - viewer->timeline.left);
	if (key >= '0' && key <= '9')
		return replay->first_tick + (replay->last_tick - replay->first_tick) / 10 * (key - '0');
	if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT)
		return replay->tick + (key == KEYCODE_LEFT ? -SHORT_JUMP : SHORT_JUMP);
	if (key == KEYCODE_DOWN || key == KEYCODE_UP)
		return replay->tick + (key == KEYCODE_DOWN ? -LONG_JUMP : LONG_JUMP);
	if (key == KEYCODE_HOME || key == KEYCODE_END)
		return key == KEYCODE_HOME ? replay->first_tick : replay->last_tick;
	if (key == 'g')
		return highlight_from(viewer, iswupper((wint_t)input->typed) && !viewer->caps_lock ? -1 : 1);
	if (key == KEYCODE_TAB || key == KEYCODE_BACK_TAB)
		return highlight_from(viewer, key == KEYCODE_TAB ? 1 : -1);
	return key == 'r' ? replay->tick - 2 * SHORT_JUMP : NO_JUMP;
}

/* The goal that is on or was seen last; failing that, the first. NULL if there is none. */
static const struct highlight *goal_at_hand(const struct viewer *viewer)
{
	const struct highlight *goal = NULL;

	for (int i = 0; i < viewer->highlights.count; i++) {
		const struct highlight *next = &viewer->highlights.of[i];

		if (next->scorer != NOBODY && (!goal || next->from <= viewer->tape.replay->tick))
			goal = next;
	}
	return goal;
}

static void save_goal(struct viewer *viewer, struct match_loop *loop)
{
	const struct highlight *goal = goal_at_hand(viewer);
	struct error error = {"This match has no goal."};
	char path[PATH_SIZE];

	if (goal && clip_save_goal(viewer->tape.replay, goal, loop->settings, path, &error))
		dialog_notice(match_loop_backdrop(loop), "Goal saved, for asciinema", path);
	else
		dialog_notice(match_loop_backdrop(loop), "No clip was saved", error.text);
}

static bool change_manner(struct viewer *viewer, struct match_loop *loop, int key)
{
	const struct replay *replay = viewer->tape.replay;

	if (key == ',' || key == '.') {
		loop->paused = true;
		go_to(viewer, loop, replay->tick + (key == ',' ? -STEP : STEP), false);
	} else if (key == 's') {
		loop->speed = loop->speed == SLOW_MOTION ? 1 : SLOW_MOTION;
	} else if (key == 'b') {
		viewer->tape.rewinding = !viewer->tape.rewinding;
		viewer->film.kept = viewer->goal.tick = 0;
		loop->paused = false;
	} else if (key == 'h') {
		viewer->highlights_only = !viewer->highlights_only;
		viewer->tape.rewinding = loop->paused = false;
		if (replay->tick == replay->last_tick)
			go_to(viewer, loop, replay->first_tick, true);
	} else if (key == 'p' || key == ' ') {
		loop->paused = !loop->paused;
		viewer->tape.rewinding = false;
	} else if (key == 't') {
		narrator_show_statistics(&viewer->narrator);
	} else if (key == 'x') {
		save_goal(viewer, loop);
	} else {
		return false;
	}
	return true;
}

static bool take_key(struct match_hook *self, struct match_loop *loop, const struct input *input)
{
	struct viewer *viewer = (struct viewer *)self;
	const struct replay *replay = viewer->tape.replay;
	const int tick = jump_for(viewer, input);

	if (input_key(input) >= 'a' && input_key(input) <= 'z' && (input->key != 'g' || viewer->caps_lock))
		viewer->caps_lock = iswupper((wint_t)input->typed);
	if (tick != NO_JUMP) {
		loop->paused = loop->paused && replay->tick < replay->last_tick;
		go_to(viewer, loop, tick, true);
	} else if (!change_manner(viewer, loop, input_key(input))) {
		return false;
	}
	dress_scene(viewer, loop);
	return true;
}

static void draw(struct match_hook *self, const struct match_loop *loop, const struct layout *layout)
{
	struct viewer *viewer = (struct viewer *)self;

	(void)loop;
	narrator_draw(&viewer->narrator, layout);
	viewer->timeline = layout->timeline;
	timeline_draw(viewer->timeline, viewer->tape.replay, &viewer->highlights, &viewer->narrator.coverage);
}

static void draw_overlay(struct match_hook *self, const struct match_loop *loop, const struct layout *layout)
{
	draw(&((struct overlay *)self)->viewer->hook, loop, layout);
}

static bool cut_short(struct match_hook *self, struct match_loop *loop, const struct input *input)
{
	struct overlay *overlay = (struct overlay *)self;
	const int key = input_key(input);

	if (jump_for(overlay->viewer, input) == NO_JUMP && (key <= 0 || key > '~' || !strchr(",.bhtx", key)))
		return false;
	overlay->key = *input;
	overlay->pressed = true;
	loop->end = LOOP_FINISHED;
	return true;
}

static void show_goal_again(struct match_hook *self, struct match_loop *loop, const struct event *events,
                            int count)
{
	struct overlay *overlay = (struct overlay *)self;
	struct viewer *viewer = overlay->viewer;
	struct overlay over = {{.key = cut_short, .draw = draw_overlay}, viewer, .pressed = false};

	(void)events, (void)count;
	if (!goal_replay_is_due(&viewer->goal, &loop->scene.frame) || loop->end != LOOP_RUNNING)
		return;
	goal_replay_show(&viewer->goal, &viewer->film, loop, &over.hook);
	if (over.pressed)
		take_key(&viewer->hook, loop, &over.key);
}

static const char keys[] = "left right\tfive seconds back, on\n"
			   "down up\ta minute back, on\n"
			   "0 to 9\tthat many tenths of the way; or click the timeline\n"
			   ", .\tone step back, on\n"
			   "s\tslow motion\n"
			   "b\tplay backwards\n"
			   "Tab or g\tnext highlight; with Shift, the one before\n"
			   "h\thighlights only\n"
			   "x\tsave this goal as a clip\n"
			   "t\tstatistics\n";

void viewer_run(struct replay *replay, struct settings *settings, struct programme programme)
{
	struct viewer *viewer = calloc(1, sizeof *viewer);

	if (!viewer)
		abort();

	struct overlay goals = {{.observe = show_goal_again}, viewer, .pressed = false};
	struct match_loop loop = {
		.feed = &viewer->tape.feed, .settings = settings, .hooks = {&viewer->hook, &goals.hook}};

	viewer->hook = (struct match_hook){.observe = observe, .key = take_key, .draw = draw, .keys = keys};
	viewer->tape = (struct tape){{.fixture = &replay->fixture,
	                              .advance = tape_advance,
	                              .events = tape_events,
	                              .frame = tape_frame},
	                             .replay = replay};
	viewer->highlights_only = programme.highlights;
	viewer->only = programme.only;
	loop.scene.timed = !programme.only;
	replay_seek(replay, replay->first_tick);
	narrator_start(&viewer->narrator, &replay->fixture);
	highlights_find(&viewer->highlights, replay->events, replay->event_count);
	match_loop_run(&loop);
	free(viewer);
}
