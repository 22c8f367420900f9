/* The one match loop: it runs a feed in time, draws it, and hands keys to the seat and to hooks. */
#ifndef SCREENS_MATCH_MATCH_LOOP_H
#define SCREENS_MATCH_MATCH_LOOP_H

#include "render/pitch/layout.h"
#include "render/scene.h"
#include "screens/match/feed.h"
#include "screens/widgets/page.h"
#include "term/term.h"

struct controls;
struct settings;
struct match_loop;

/*
 * Something that goes along with a match: commentary, a recorder, the pause
 * menu, a drill. It puts this first in its own struct; any function may be NULL.
 * `observe`, `key` and `menu` may run a screen of their own, even another loop:
 * the match stands still meanwhile, unless it is remote.
 */
struct match_hook {
	/* Before the first tick and after each advance, drawn or not. `loop->scene.frame` is fresh. */
	void (*observe)(struct match_hook *self, struct match_loop *loop, const struct event *events,
	                int count);

	/* A press or a click that the seat did not use, before the loop's own keys. True if taken. */
	bool (*key)(struct match_hook *self, struct match_loop *loop, const struct input *input);

	/* Esc. A played match counts down afterwards. */
	void (*menu)(struct match_hook *self, struct match_loop *loop);

	/* Over the finished picture. */
	void (*draw)(struct match_hook *self, const struct match_loop *loop, const struct layout *layout);

	/* Its lines in the `?` list: "r\treplay the last ten seconds\n". */
	const char *keys;
};

enum match_loop_end {
	LOOP_RUNNING,
	LOOP_FINISHED, /* the feed ended */
	LOOP_LEFT,     /* the person left the match */
	LOOP_HUNG_UP,
};

/* Times real time: the least and the most at which a match can be watched. */
#define SLOW_MOTION 0.25f
#define FASTEST_SPEED 32.0f

#define STALL_SECONDS 1.5 /* that the terminal is behind, after which the person cannot be playing */

enum { HOOKS_MAX = 8 };
enum { LOOP_STRIDE = 10 }; /* the most ticks between two calls of `observe` */

/* Fill in the first three for match_loop_run. Hooks may change `speed`, `paused`, `skipping` and `end`. */
struct match_loop {
	struct feed *feed;
	struct settings *settings;
	struct match_hook *hooks[HOOKS_MAX]; /* up to the first NULL */

	float speed; /* 0 is taken as 1 */
	bool paused;
	bool skipping; /* ticks run undrawn, as fast as they can, until this is cleared */
	enum match_loop_end end;
	bool practice;
	bool leaving_ends_it;  /* for other people too */
	bool leaving_keeps_it; /* to be finished later */

	struct scene scene;
	struct match_loop_state *state; /* the loop's own */
};

void match_loop_add(struct match_loop *loop, struct match_hook *hook);
enum match_loop_end match_loop_run(struct match_loop *loop);

/* Shown for a few seconds, after any that are waiting. */
void match_loop_banner(struct match_loop *loop, const struct banner *banner);
void match_loop_drop_banners(struct match_loop *loop);

/* After the feed has jumped to another time: takes its frame, and cuts the picture to it. */
void match_loop_cut(struct match_loop *loop);

/* Draws the match on term_canvas() without presenting it, also after match_loop_run has returned. */
void match_loop_draw(struct match_loop *loop);
struct backdrop match_loop_backdrop(struct match_loop *loop);

/* The first person's keys, while the loop runs. */
struct controls *match_loop_controls(struct match_loop *loop);

/* A bound key is the player's, even one that otherwise quits or zooms. */
bool match_loop_steers_with(const struct match_loop *loop, int key);

/* As Esc does, from a hook's own screen. Some hook must have a menu. */
void match_loop_open_menu(struct match_loop *loop);

/* Ends the loop, after asking a person who is playing. */
void match_loop_leave(struct match_loop *loop);

/* Has a played match count down before it goes on, after a hook's own screen. */
void match_loop_count_down(struct match_loop *loop);

#endif
