#include "screens/match/hints.h"

#include <stdio.h>
#include <string.h>

#include "model/pitch.h"
#include "model/squad.h"

/* One line of help. Where a scheme's meaning is NULL, the one for taps stands. {0} ends a list. */
struct line {
	enum control control; /* CONTROL_UP is all four directions, CONTROL_NONE a heading */
	const char *meanings[STEERINGS];
	enum control second; /* a key that follows it; CONTROL_UP for none */
};

static const struct line carrying[] = {
	{CONTROL_UP, .meanings = {"run"}},         {CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},    {CONTROL_CROSS, .meanings = {"long"}},
	{CONTROL_SWITCH, .meanings = {"through"}}, {CONTROL_SPRINT, .meanings = {"sprint"}},
	{CONTROL_STOP, .meanings = {"stop"}},      {0},
};
static const struct line attacking[] = {
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_SWITCH, .meanings = {"through"}},
	{CONTROL_PASS, .meanings = {"one-two"}, .second = CONTROL_PASS},
	{CONTROL_TRICK, .meanings = {"feint"}},
	{CONTROL_SPRINT, .meanings = {"knock on"}, .second = CONTROL_SPRINT},
	{0},
};
static const struct line on_the_wing[] = {
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_CROSS, .meanings = {"cross"}},
	{CONTROL_CROSS, .meanings = {"low cross"}, .second = CONTROL_CROSS},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_TRICK, .meanings = {"feint"}},
	{0},
};
static const struct line in_range[] = {
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_SHOOT, .meanings = {"drive"}, .second = CONTROL_SHOOT},
	{CONTROL_SHOOT, .meanings = {"curl"}, .second = CONTROL_PASS},
	{CONTROL_SHOOT, .meanings = {"chip"}, .second = CONTROL_CROSS},
	{CONTROL_SWITCH, .meanings = {"through"}},
	{0},
};
static const struct line receiving[] = {
	{CONTROL_NONE, .meanings = {"One touch:"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_CROSS, .meanings = {"cross"}},
	{CONTROL_SWITCH, .meanings = {"through"}},
	{CONTROL_UP, .meanings = {"run"}},
	{0},
};
static const struct line returning[] = {
	{CONTROL_NONE, .meanings = {"One-two: the return is coming."}},
	{CONTROL_STOP, .meanings = {"keep the ball"}},
	{0},
};
static const struct line last_ditch[] = {
	{CONTROL_PASS, .meanings = {"chase"}},
	{CONTROL_SHOOT, .meanings = {"slide"}},
	{CONTROL_SWITCH, .meanings = {"switch"}},
	{CONTROL_TRICK, .meanings = {"jockey"}},
	{CONTROL_TRICK, .meanings = {"mate presses"}, .second = CONTROL_TRICK},
	{CONTROL_TRICK, .meanings = {"keeper out"}, .second = CONTROL_SWITCH},
	{0},
};
static const struct line shooting[] = {
	{CONTROL_NONE, .meanings = {"Aim: up or down for a post, toward goal high, away low"}},
	{0},
};
static const struct line shooting_ahead[] = {
	{CONTROL_NONE, .meanings = {"Aim: left or right for a post, up high, down low"}},
	{0},
};
static const struct line supporting[] = {
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_SWITCH, .meanings = {"switch"}},
	{CONTROL_SPRINT, .meanings = {"sprint"}},
	{0},
};
static const struct line loose_ball[] = {
	{CONTROL_NONE, .meanings = {"One touch:"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_CROSS, .meanings = {"cross"}},
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_SWITCH, .meanings = {"switch"}},
	{0},
};
static const struct line defending[] = {
	{CONTROL_PASS, .meanings = {"chase"}},
	{CONTROL_SHOOT, .meanings = {"slide"}},
	{CONTROL_SWITCH, .meanings = {"switch"}},
	{CONTROL_UP, .meanings = {"run"}},
	{CONTROL_SPRINT, .meanings = {"sprint"}},
	{CONTROL_TRICK, .meanings = {"jockey"}},
	{0},
};
static const struct line in_goal[] = {
	{CONTROL_NONE, .meanings = {"In goal:"}},
	{CONTROL_UP, .meanings = {"(up or down) pick the dive", NULL, "picks the dive"}},
	{0},
};
static const struct line in_goal_ahead[] = {
	{CONTROL_NONE, .meanings = {"In goal:"}},
	{CONTROL_UP, .meanings = {"(left or right) pick the dive", NULL, "picks the dive"}},
	{0},
};
static const struct line kick_off[] = {
	{CONTROL_NONE, .meanings = {"Kick-off:"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_UP, .meanings = {"choose a team-mate"}},
	{CONTROL_CROSS, .meanings = {"long ball"}},
	{0},
};
static const struct line throw_in[] = {
	{CONTROL_NONE, .meanings = {"Throw-in:"}}, {CONTROL_PASS, .meanings = {"throw"}},
	{CONTROL_UP, .meanings = {"team-mate"}},   {CONTROL_CROSS, .meanings = {"long throw"}},
	{CONTROL_TRICK, .meanings = {"aim"}},      {0},
};
static const struct line goal_kick[] = {
	{CONTROL_NONE, .meanings = {"Goal kick:"}}, {CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_CROSS, .meanings = {"long ball"}}, {CONTROL_UP, .meanings = {"team-mate"}},
	{CONTROL_TRICK, .meanings = {"aim"}},       {0},
};
static const struct line in_hands[] = {
	{CONTROL_NONE, .meanings = {"Keeper:"}},
	{CONTROL_PASS, .meanings = {"throw"}},
	{CONTROL_CROSS, .meanings = {"long ball"}},
	{CONTROL_UP, .meanings = {"choose a team-mate"}},
	{0},
};
static const struct line corner[] = {
	{CONTROL_NONE, .meanings = {"Corner:"}}, {CONTROL_CROSS, .meanings = {"cross"}},
	{CONTROL_PASS, .meanings = {"short"}},   {CONTROL_UP, .meanings = {"team-mate"}},
	{CONTROL_TRICK, .meanings = {"aim"}},    {0},
};
static const struct line free_kick[] = {
	{CONTROL_NONE, .meanings = {"Free kick:"}},
	{CONTROL_PASS, .meanings = {"pass"}},
	{CONTROL_CROSS, .meanings = {"cross"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_UP, .meanings = {"aim"}},
	{CONTROL_TRICK, .meanings = {"fine aim"}},
	{0},
};
static const struct line penalty[] = {
	{CONTROL_NONE, .meanings = {"Penalty:"}},
	{CONTROL_UP, .meanings = {"aim"}},
	{CONTROL_SHOOT, .meanings = {"shoot"}},
	{CONTROL_TRICK, .meanings = {"fine aim"}},
	{0},
};
static const struct line by_a_mark[] = {
	{CONTROL_UP, .meanings = {"mark"}},
	{CONTROL_SHOOT, .meanings = {"play it"}},
	{CONTROL_TRICK, .meanings = {"swing"}},
	{CONTROL_SPRINT, .meanings = {"pace, short"}},
	{CONTROL_SWITCH, .meanings = {"taker"}},
	{CONTROL_STOP, .meanings = {"back"}},
	{0},
};
/* Until the new taker is at the ball, a kick's key does nothing. */
static const struct line taker_coming[] = {
	{CONTROL_NONE, .meanings = {"The taker is on his way."}},
	{CONTROL_SWITCH, .meanings = {"another"}},
	{CONTROL_STOP, .meanings = {"back"}},
	{0},
};

static const struct line everything[] = {
	{CONTROL_UP, .meanings = {"tap to run; a tap sideways turns 45 degrees, two 90", "hold to run",
                                  "run toward it; from far away, sprint"}},
	{CONTROL_STOP, .meanings = {"stop and shield the ball, or take back a kick"}},
	{CONTROL_PASS, .meanings = {"pass to the marked team-mate; in defence, chase",
                                    "pass (hold, aim, let go); in defence, chase",
                                    "pass toward the pointer; in defence, chase"}},
	{CONTROL_PASS, .meanings = {"one-two: pass, run on, and get it back"}, .second = CONTROL_PASS},
	{CONTROL_CROSS, .meanings = {"cross, or play a long ball; twice, along the ground"}},
	{CONTROL_SHOOT, .meanings = {"shoot (then up or down aims); in defence, slide",
                                     "shoot (hold, aim, let go); in defence, slide",
                                     "shoot at the pointer; in defence, slide"}},
	{CONTROL_SHOOT, .meanings = {"drive it: harder, but later and wilder"}, .second = CONTROL_SHOOT},
	{CONTROL_SHOOT, .meanings = {"place it, curled round a body in the way"}, .second = CONTROL_PASS},
	{CONTROL_SHOOT, .meanings = {"chip the keeper"}, .second = CONTROL_CROSS},
	{CONTROL_SWITCH, .meanings = {"through ball; twice, over the top; in defence, switch", NULL,
                                      "through ball; down, over the top; in defence, switch"}},
	{CONTROL_SPRINT,
         .meanings = {"sprint on or off; twice, knock the ball on",
                      "hold to sprint; twice, knock the ball on", "sprint; twice, knock the ball on"}},
	{CONTROL_TRICK, .meanings = {"feint; in defence, jockey; twice, a team-mate presses"}},
	{CONTROL_TRICK, .meanings = {"rush the keeper out"}, .second = CONTROL_SWITCH},
	{CONTROL_MENTALITY, .meanings = {"step the team's mentality"}},
	{0},
};

static void name_directions(const int keys[CONTROLS], char text[HINT_KEYS_SIZE])
{
	char names[4][KEY_NAME_SIZE];

	if (keys[CONTROL_UP] == KEYCODE_UP && keys[CONTROL_DOWN] == KEYCODE_DOWN &&
	    keys[CONTROL_LEFT] == KEYCODE_LEFT && keys[CONTROL_RIGHT] == KEYCODE_RIGHT)
		snprintf(text, HINT_KEYS_SIZE, "arrows");
	else
		snprintf(text, HINT_KEYS_SIZE, "%s/%s/%s/%s", key_name(keys[CONTROL_UP], names[0]),
		         key_name(keys[CONTROL_LEFT], names[1]), key_name(keys[CONTROL_DOWN], names[2]),
		         key_name(keys[CONTROL_RIGHT], names[3]));
}

void hints_name(const struct controls *controls, enum control control, char text[HINT_KEYS_SIZE])
{
	static const char *const mouse[CONTROLS] = {[CONTROL_UP] = "pointer",
	                                            [CONTROL_PASS] = "click",
	                                            [CONTROL_CROSS] = "middle-click",
	                                            [CONTROL_SHOOT] = "right-click",
	                                            [CONTROL_SWITCH] = "wheel"};

	if (control == CONTROL_NONE)
		text[0] = '\0';
	else if (controls->pad.steering == STEERING_POINTER && mouse[control])
		snprintf(text, HINT_KEYS_SIZE, "%s", mouse[control]);
	else if (control == CONTROL_UP)
		name_directions(controls->bindings.keys, text);
	else
		key_name(controls->bindings.keys[control], text);
}

/* "dd" and "ds" for letters; "click*2" and "f+wheel" for longer names. */
static void name_second(const struct controls *controls, enum control second, char text[HINT_KEYS_SIZE])
{
	const size_t length = strlen(text);
	char name[HINT_KEYS_SIZE];

	hints_name(controls, second, name);
	if (length > 1 && strcmp(text, name) == 0)
		snprintf(text + length, HINT_KEYS_SIZE - length, "*2");
	else
		snprintf(text + length, HINT_KEYS_SIZE - length, "%s%.*s",
		         length + strlen(name) > 2 ? "+" : "", KEY_NAME_SIZE, name);
}

static int write_hints(const struct controls *controls, const struct line *lines, struct hint *hints)
{
	const enum steering steering = controls->pad.steering;
	int count = 0;

	for (const struct line *line = lines; line->meanings[STEERING_TAPS]; line++) {
		/* Letting go, or bringing the pointer in, stops by itself. It puts no mark away. */
		if (line->control == CONTROL_STOP && steering != STEERING_TAPS && lines != by_a_mark &&
		    lines != taker_coming)
			continue;
		hints_name(controls, line->control, hints[count].keys);
		if (line->second != CONTROL_UP)
			name_second(controls, line->second, hints[count].keys);
		hints[count++].meaning = line->meanings[line->meanings[steering] ? steering : STEERING_TAPS];
	}
	return count;
}

/* While the other side has a ball that cannot be challenged, the keys that are about to matter. */
static int write_waiting_hints(const struct controls *controls, const struct seat_view *view,
                               const struct frame *frame, struct hint hints[HINTS_MAX])
{
	static const char *const headings[RESTART_KINDS] = {
		[RESTART_NONE] = "Their keeper, then:",       [RESTART_KICK_OFF] = "Their kick-off, then:",
		[RESTART_THROW_IN] = "Their throw-in, then:", [RESTART_GOAL_KICK] = "Their goal kick, then:",
		[RESTART_CORNER] = "Their corner, then:",     [RESTART_FREE_KICK] = "Their free kick, then:",
		[RESTART_PENALTY] = "Their penalty, then:"};
	const bool restarts = frame->phase == PHASE_STOPPAGE || frame->phase == PHASE_READY;
	const bool holds = frame->phase == PHASE_PLAY && frame->owner != NOBODY;
	const int side = restarts ? frame->restart.side : holds ? side_of(frame->owner) : view->side;

	if (side == view->side)
		return 0;
	hints[0] = (struct hint){"", headings[frame->restart.kind]};
	return 1 + write_hints(controls, defending, hints + 1);
}

#define SHOTS_FROM 25.0f /* metres from goal */
#define WING_FROM 25.0f  /* metres past the halfway line */

/* They go by where the ball is, which changes slowly enough to be read. */
static const struct line *open_play_lines(const struct seat_view *view, const struct frame *frame)
{
	const struct vec2 ball = vec2_scale(vec3_ground(frame->ball), frame_direction(frame, view->side));

	if (view->mode == SEAT_DEFENDING)
		return vec2_distance(ball, pitch_goal(-1)) < SHOTS_FROM + BOX_DEPTH / 2 ? last_ditch
		                                                                        : defending;
	if (view->mode == SEAT_LOOSE_BALL)
		return view->move == MOVE_ONE_TWO && view->pending == BUTTON_THROUGH ? returning
		       : view->receiving                                             ? receiving
		                                                                     : loose_ball;
	if (view->mode != SEAT_CARRYING)
		return view->mode == SEAT_IN_GOAL ? in_goal : supporting;
	if (ball.x > WING_FROM && fabsf(ball.y) > BOX_HALF_WIDTH - GOAL_AREA_DEPTH)
		return on_the_wing;
	if (vec2_distance(ball, pitch_goal(1)) < SHOTS_FROM)
		return in_range;
	return ball.x > CIRCLE_RADIUS ? attacking : carrying;
}

static void name_clearance(const struct seat_view *view, const struct frame *frame, struct hint *hints,
                           int count)
{
	if (vec2_distance(vec3_ground(frame->ball), pitch_goal(frame_direction(frame, view->side))) <=
	    SEAT_SHOT_RANGE)
		return;
	for (int i = 0; i < count; i++)
		if (strcmp(hints[i].meaning, "shoot") == 0)
			hints[i].meaning = "clear";
}

int hints_now(const struct controls *controls, const struct seat_view *view, const struct frame *frame,
              struct hint hints[HINTS_MAX])
{
	static const struct line *const restarts[RESTART_KINDS] = {
		[RESTART_NONE] = in_hands,     [RESTART_KICK_OFF] = kick_off,
		[RESTART_THROW_IN] = throw_in, [RESTART_GOAL_KICK] = goal_kick,
		[RESTART_CORNER] = corner,     [RESTART_FREE_KICK] = free_kick,
		[RESTART_PENALTY] = penalty};

	if (frame->phase == PHASE_OVER)
		return 0;
	if (view->mentality_shown) {
		hints_name(controls, CONTROL_MENTALITY, hints[0].keys);
		hints[0].meaning = tactic_level_names[TACTIC_MENTALITY][view->mentality + TACTIC_EXTREME];
		return 1;
	}
	if (view->piece.open)
		return write_hints(controls, view->piece.points > 0 ? by_a_mark : taker_coming, hints);
	if (view->mode == SEAT_WAITING)
		return write_waiting_hints(controls, view, frame, hints);
	/* A tap's wind-up is over before anyone could read about it. */
	if (controls->pad.aiming == BUTTON_SHOOT && controls->pad.steering == STEERING_HELD)
		return write_hints(controls, controls->end != 0 ? shooting_ahead : shooting, hints);
	if (view->mode == SEAT_IN_GOAL && controls->end != 0)
		return write_hints(controls, in_goal_ahead, hints);

	const int count = write_hints(
		controls, view->mode == SEAT_RESTART ? restarts[view->restart] : open_play_lines(view, frame),
		hints);

	name_clearance(view, frame, hints, count);
	return count;
}

int hints_all(const struct controls *controls, struct hint hints[HINTS_MAX])
{
	return write_hints(controls, everything, hints);
}
