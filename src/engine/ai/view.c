#include "engine/ai/view.h"

#include <string.h>

#include "engine/laws/referee.h"

static void copy_turned(union per_slot *to, const union per_body *from, int side, float direction)
{
	memcpy(to->of, &from->of[body_at(side, 0)], sizeof to->of);
	for (int group = 0; group < TEAM_GROUPS; group++)
		to->group[group] *= direction;
}

static void see_eleven(struct eleven *eleven, const struct motion *motion, int side, float direction)
{
	copy_turned(&eleven->x, &motion->x, side, direction);
	copy_turned(&eleven->y, &motion->y, side, direction);
	copy_turned(&eleven->speed_x, &motion->speed_x, side, direction);
	copy_turned(&eleven->speed_y, &motion->speed_y, side, direction);
	/* The spare lane stands far away, like an empty slot. */
	eleven->y.of[SLOTS] = ABSENT_Y;
}

/* An opponent on the ground is in nobody's way, and needs no marking. */
static void overlook_the_fallen(struct view *view)
{
	for (uint32_t posed = view->match->posed & outfield_bits(other_side(view->side)); posed;) {
		const int body = bits_take(&posed);

		if (view->match->bodies[body].pose == POSE_DOWN)
			view->theirs.y.of[slot_of(body)] = ABSENT_Y;
	}
}

static void find_focus(struct view *view)
{
	const float anticipation = 0.8f, furthest_ahead = 3; /* seconds */
	const struct match *match = view->match;
	const struct intercepts *table = &view->ai->intercepts;
	const int next = table->first[view->ai->possession];
	struct vec2 focus = match_ball(match), run = vec2(0, 0);

	if (match->phase != PHASE_PLAY)
		focus = match->situation.restart.spot;
	else if (match->owner != NOBODY)
		run = body_velocity(match, match->owner);
	else if (next != NOBODY)
		focus = vec3_ground(
			intercepts_ball(table, match, lesser(table->seconds.of[next], furthest_ahead)));
	view->focus = view_turn(view, pitch_clamp(focus, 0));
	view->heading = view_turn(view, pitch_clamp(vec2_step(focus, run, anticipation), 0));
}

void view_open(struct view *view, struct ai *ai, struct match *match, int side)
{
	view->tuning = match->tuning;
	view->match = match;
	view->ai = ai;
	view->team = &ai->teams[side];
	view->side = side;
	view->direction = match_direction(match, side);
	see_eleven(&view->ours, &match->motion, side, view->direction);
	see_eleven(&view->theirs, &match->motion, other_side(side), view->direction);
	overlook_the_fallen(view);
	view->ball = view_turn(view, match_ball(match));
	view->offside_x = referee_offside_line(match, side);
	view->free = 0;
	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++)
		view->free |= (uint32_t)body_present(match, body_at(side, slot)) << slot;
	find_focus(view);
}

void view_send(struct view *view, int slot, enum duty duty, struct vec2 to, float pace)
{
	const int body = view_body(view, slot);

	view->free &= ~(1U << slot);
	view->team->minds[slot].duty = duty;
	if (view->ai->manned & body_bit(body))
		return;
	match_move(view->match, body, view_turn(view, to), pace);
	/* A kick that was waiting for the ball lapses when the player stops going for it. */
	if (duty != DUTY_CHASE && body != view->match->owner)
		view->match->bodies[body].action.act = ACT_NONE;
}

void view_command(struct view *view, int slot, enum duty duty, struct command run)
{
	view_send(view, slot, duty, view_turn(view, run.destination), run.pace);
}

void view_intend(const struct view *view, int slot, const struct ball_action *action)
{
	if (!(view->ai->manned & body_bit(view_body(view, slot))))
		match_intend(view->match, view_body(view, slot), action);
}

int eleven_nearest(const struct eleven *eleven, struct vec2 at, uint32_t among)
{
	const lanes too_far = lanes_of(square(4 * PITCH_HALF_LENGTH));
	lanes gaps[TEAM_GROUPS], least = too_far;

	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes x = eleven->x.group[group] - at.x, y = eleven->y.group[group] - at.y;

		gaps[group] = lanes_pick(lanes_where(among, group), x * x + y * y, too_far);
		least = lanes_lesser(least, gaps[group]);
	}
	const float gap = lanes_least(least);
	uint32_t nearest = 0;

	for (int group = 0; group < TEAM_GROUPS; group++)
		nearest |= lanes_bits(gaps[group] == gap) << (group * LANES);
	return gap < too_far[0] ? __builtin_ctz(nearest) : NOBODY;
}
