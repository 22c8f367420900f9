/* What the parts of the match loop share. */
#ifndef SCREENS_MATCH_LOOP_STATE_H
#define SCREENS_MATCH_LOOP_STATE_H

#include "model/wait.h"
#include "render/camera/camera_view.h"
#include "render/pitch/pitch_view.h"
#include "screens/match/controls.h"
#include "screens/match/loop/cadence.h"
#include "screens/match/loop/silence.h"
#include "screens/match/match_loop.h"
#include "store/settings/settings.h"

enum { BANNERS_WAITING_MAX = 4 };
enum { IDLE_SECONDS = 20 }; /* without a key, after which the person is taken to have gone */

/* Why a played match stands still. */
enum hold { HOLD_ASKED, HOLD_AWAY, HOLD_IDLE, HOLD_STALLED, HOLD_SILENT };

struct match_loop_state {
	struct pitch_view view;
	struct camera_view camera;
	double camera_time; /* of its last picture */
	struct controls controls[SEATS];
	struct seat_view seats[SEATS]; /* as they are; the scene has what may be shown */
	struct input pointer;          /* where the mouse last was */

	double time;       /* up to which the match has been run */
	double owed_ticks; /* less than one, between frames */
	bool was_still;
	struct cadence cadence;

	enum phase phase;
	int phase_tick;     /* when that began */
	bool skipping_wait; /* until the ball can be played */

	enum hold hold;
	bool covered; /* by a dialog */
	double last_key;
	int last_key_code;
	struct silence silence;
	double countdown_end; /* 0 if none is running */

	struct banner banners[BANNERS_WAITING_MAX]; /* the one on show first */
	int banner_count;
	float banner_age; /* seconds */
	bool banner_low;
};

/* A person plays in it, and it waits for them. */
static inline bool match_loop_is_played_here(const struct match_loop *loop)
{
	return loop->scene.seated && !loop->feed->remote;
}

static inline bool match_loop_lacks_room(const struct match_loop *loop)
{
	return loop->scene.seated && !layout_is_playable(term_canvas());
}

/* clock.c: runs the match up to `now`. */
void match_loop_advance(struct match_loop *loop, double now);
void match_loop_tell(struct match_loop *loop, const struct event *events, int count);
bool match_loop_is_still(const struct match_loop *loop);
bool match_loop_is_waiting(const struct match_loop *loop);

/* seats.c */
void match_loop_start_controls(struct match_loop *loop);
void match_loop_let_go(struct match_loop *loop);
void match_loop_take_seats(struct match_loop *loop); /* from the feed into the scene */
bool match_loop_offer_input(struct match_loop *loop, const struct input *input); /* true if a seat took it */
void match_loop_steer(struct match_loop *loop);
bool match_loop_uses_pointer(const struct match_loop *loop);
enum releases match_loop_releases(const struct match_loop *loop);
double match_loop_first_due(const struct match_loop *loop, double latest); /* the end of a wind-up */

/* keys.c */
void match_loop_input(struct match_loop *loop, const struct input *input);
void match_loop_hold(struct match_loop *loop, enum hold hold);
struct match_hook *match_loop_menu_owner(const struct match_loop *loop); /* NULL if Esc only leaves */

/* help.c: the list that `?` shows. */
void match_loop_help(struct match_loop *loop);

/* hint_line.c */
void match_loop_write_hints(const struct match_loop *loop, char text[SCENE_TEXT_SIZE]);
void match_loop_draw_shared_hints(const struct match_loop *loop);

/* announcements.c */
void match_loop_age_banners(struct match_loop *loop, float seconds);
void match_loop_draw_announcement(const struct match_loop *loop);

#endif
