#include "screens/match/practice.h"

#include <stdio.h>

#include "engine/drill.h"
#include "model/pitch.h"
#include "screens/match/hints.h"
#include "screens/match/live.h"
#include "screens/widgets/dialog.h"

#define VERDICT_SECONDS 1.6f /* that play goes on after a verdict, so that it can be seen */

enum { ATTEMPTS = 3 };

/* The caption is `before`, the key of `control`, and `after`. */
static const struct lesson {
	const char *title;
	const char *before;
	enum control control;
	const char *after;
	const char *after_taps; /* in its place, where keys are only tapped */
} lessons[DRILLS] = {
	[DRILL_RUN] = {"Running", "Use the", CONTROL_UP, "to take the ball to the centre spot.",
                       "to reach the centre spot. One tap runs on; a side tap veers."},
	[DRILL_PASS] = {"Passing", "Face a team-mate and pass with", CONTROL_PASS,
                        "to the marked one. Make three.", NULL},
	[DRILL_SHOT] = {"Shooting", "Run in and score with", CONTROL_SHOOT,
                        "(up or down right after it picks a post).", NULL},
	[DRILL_CROSS] = {"Crossing", "From the wing,", CONTROL_CROSS, "finds a team-mate in the box.", NULL},
	[DRILL_VOLLEY] = {"Volleys", "A cross is coming. Use", CONTROL_SHOOT,
                          "before it arrives to hit it first time.", NULL},
	[DRILL_TACKLE] = {"Tackling", "Chase with", CONTROL_PASS,
                          "and win the ball. The tackle comes by itself.", NULL},
	[DRILL_PENALTY] = {"Penalties", "Move the target, then shoot with", CONTROL_SHOOT, "and score.",
                           NULL},
	[DRILL_SAVE] = {"In goal", "Pick a side with the", CONTROL_UP,
                        "before the kick. The keeper dives as it is struck.", NULL},
};

struct practice {
	struct live_feed live;
	struct match_hook hook;
	struct feed engine; /* the live feed's own functions */
	struct drill drill;
	bool begun; /* each attempt stands still until the first key, so that there is time to read */
	int attempt;
	int ends; /* the tick, once there is a verdict */
};

static struct practice *practice_of(const struct match_loop *loop)
{
	return (struct practice *)loop->feed;
}

static int advance(struct feed *feed, int most)
{
	struct practice *practice = (struct practice *)feed;

	return practice->begun ? practice->engine.advance(feed, most) : 0;
}

/* Setting a drill up leaves events behind, and a feed that repeated them would never seem to rest. */
static const struct event *events_of(struct feed *feed, int *count)
{
	struct practice *practice = (struct practice *)feed;

	*count = 0;
	return practice->begun ? practice->engine.events(feed, count) : NULL;
}

static void steer(struct feed *feed, int number, const struct pad *pad)
{
	struct practice *practice = (struct practice *)feed;

	practice->begun |= pad->steered || pad->fired != BUTTON_NONE;
	practice->engine.steer(feed, number, pad);
}

static void set_up(struct practice *practice, enum drill_kind kind)
{
	drill_start(&practice->drill, &practice->live.game, &practice->live.fixture, kind);
	practice->live.fixture.seed++;
	practice->begun = false;
	practice->ends = 0;
}

static void instruct(struct match_loop *loop)
{
	const enum drill_kind kind = practice_of(loop)->drill.kind;
	const struct lesson *lesson = &lessons[kind];
	const bool taps = match_loop_controls(loop)->pad.steering == STEERING_TAPS;
	char keys[HINT_KEYS_SIZE];

	hints_name(match_loop_controls(loop), lesson->control, keys);
	snprintf(loop->scene.caption, SCENE_TEXT_SIZE, "%s %s %s", lesson->before, keys,
	         taps && lesson->after_taps ? lesson->after_taps : lesson->after);
	loop->scene.instructs = true;
	snprintf(loop->scene.tag, SCENE_TAG_SIZE, "%d/%d %s", kind + 1, DRILLS, lesson->title);
}

static void move_on(struct match_loop *loop, bool again)
{
	struct practice *practice = practice_of(loop);
	const enum drill_kind kind = again ? practice->drill.kind : practice->drill.kind + 1;

	if (kind == DRILLS) {
		loop->end = LOOP_FINISHED;
		return;
	}
	practice->attempt = again ? practice->attempt + 1 : 0;
	set_up(practice, kind);
	controls_let_go(match_loop_controls(loop));
	match_loop_drop_banners(loop);
	match_loop_cut(loop);
	instruct(loop);
}

static bool tries_again(const struct practice *practice)
{
	return practice->drill.verdict == VERDICT_MISSED && practice->attempt + 1 < ATTEMPTS;
}

static void announce(struct match_loop *loop)
{
	const struct practice *practice = practice_of(loop);
	struct banner banner = {.kind = BANNER_NOTE, .side = NOBODY};

	snprintf(banner.title, sizeof banner.title, "%s",
	         practice->drill.verdict == VERDICT_DONE ? "Well done"
	         : tries_again(practice)                 ? "Once more"
	                                                 : "On to the next");
	match_loop_banner(loop, &banner);
}

static void observe(struct match_hook *self, struct match_loop *loop, const struct event *events, int count)
{
	struct practice *practice = practice_of(loop);

	(void)self;
	loop->scene.frame.clock = 0; /* nobody is racing it */
	instruct(loop);
	if (!practice->begun)
		return;
	if (!practice->ends &&
	    drill_judge(&practice->drill, &practice->live.game, events, count) != VERDICT_OPEN) {
		practice->ends = loop->scene.frame.tick + ticks(VERDICT_SECONDS);
		announce(loop);
	} else if (practice->ends && loop->scene.frame.tick >= practice->ends) {
		move_on(loop, tries_again(practice));
	}
}

static bool skip(struct match_hook *self, struct match_loop *loop, const struct input *input)
{
	(void)self;
	if (input_key(input) != KEYCODE_ENTER)
		return false;
	move_on(loop, false);
	return true;
}

void practice_run(const struct fixture *fixture, struct settings *settings)
{
	const struct situation kick_off = situation_kick_off(fixture, (uint64_t[SIDES]){0});
	struct practice practice = {
		.hook = {.observe = observe, .key = skip, .keys = "Enter\tskip this drill\n"}};
	struct match_loop loop = {.feed = &practice.live.feed,
	                          .settings = settings,
	                          .hooks = {&practice.hook},
	                          .practice = true};

	live_feed_start(&practice.live, fixture, &kick_off, HOME, DIFFICULTY_EASY);
	practice.engine = practice.live.feed;
	practice.live.feed.advance = advance;
	practice.live.feed.events = events_of;
	practice.live.feed.steer = steer;
	set_up(&practice, DRILL_RUN);
	if (match_loop_run(&loop) != LOOP_FINISHED)
		return;
	loop.scene.caption[0] = '\0';
	dialog_notice(match_loop_backdrop(&loop), "Ready for a match",
	              "The bottom line always shows the keys that matter, and ? lists them all. "
	              "The challenges teach more moves, such as the one-two and the chip.");
}
