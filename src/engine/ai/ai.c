#include "engine/ai/ai.h"

#include "engine/ai/attack.h"
#include "engine/ai/ball/carrier.h"
#include "engine/ai/chase.h"
#include "engine/ai/defence.h"
#include "engine/ai/keeper/goalkeeper.h"
#include "engine/ai/manager.h"
#include "engine/ai/set_piece.h"
#include "engine/laws/referee.h"
#include "engine/laws/restart.h"

#define PLAN_IN_PLAY 0.2f /* seconds between a team's plans */
#define PLAN_WHILE_DEAD 1.0f
#define CLEARLY_FIRST 0.3f /* seconds by which a side must lead the race for a loose ball to count on it */
#define STILL_FRESH 0.25f  /* energy that can be spent before it shows */

void ai_start(struct ai *ai, const struct match *match)
{
	*ai = (struct ai){
		.possession = match->phase == PHASE_PLAY ? side_of(match->touch.body)
	                                                 : match->situation.restart.side,
		.briskness = 0.5f,
		.whim = 0.5f,
		.carrier.body = NOBODY,
		.intercepts = {.count = 2, .first = {NOBODY, NOBODY}},
		.rng = rng_seeded(~match->fixture.seed),
	};
	for (int side = HOME; side < SIDES; side++) {
		struct team_mind *team = &ai->teams[side];

		*team = (struct team_mind){.level = ai_level_usual(),
		                           .managed = true,
		                           .presser = NOBODY,
		                           .chaser = NOBODY,
		                           .giver = NOBODY};
		if (match->phase == PHASE_PLAY) {
			team->attack = (float)(side == ai->possession);
			team->centre = vec2_scale(match_ball(match), match_direction(match, side));
		}
		for (int slot = 0; slot < SLOTS; slot++)
			team->minds[slot].mark = NOBODY;
	}
}

static int side_in_possession(const struct ai *ai, const struct match *match)
{
	const struct intercepts *table = &ai->intercepts;
	const int holder = table->first[ai->possession], rival = table->first[other_side(ai->possession)];

	if (match->phase != PHASE_PLAY)
		return match->situation.restart.side;
	if (match->owner != NOBODY)
		return side_of(match->owner);
	if (match->touch.action.receiver != NOBODY && side_of(match->touch.action.receiver) == ai->possession)
		return ai->possession;
	if (rival != NOBODY &&
	    (holder == NOBODY || table->seconds.of[rival] + CLEARLY_FIRST < table->seconds.of[holder]))
		return other_side(ai->possession);
	return ai->possession;
}

static void follow_the_ball(struct ai *ai, const struct match *match)
{
	const bool changed = ai->course != match->course;
	const bool plans = match->tick >= ai->teams[HOME].plan_due || match->tick >= ai->teams[AWAY].plan_due;
	int side;

	if (!changed && !plans)
		return;
	if (match->phase == PHASE_PLAY && match->owner == NOBODY)
		intercepts_update(&ai->intercepts, match);
	side = side_in_possession(ai, match);
	if (side != ai->possession && match->phase == PHASE_PLAY)
		ai->won_tick = match->tick;
	ai->possession = side;
	ai->course = match->course;
	if (changed && (match->owner == NOBODY || match->phase != PHASE_PLAY)) {
		ai->briskness = rng_unit(&ai->rng);
		ai->whim = rng_unit(&ai->rng);
	}
	for (side = HOME; changed && side < SIDES; side++) {
		struct team_mind *team = &ai->teams[side];
		const bool expected =
			side == side_of(match->touch.body) && match->touch.action.act != ACT_NONE;

		if (match->owner == NOBODY)
			team->plan_due =
				match->touch.tick +
				(expected ? 0 : ticks(match->tuning->team_reaction * team->level.reaction));
		else
			team->plan_due = match->tick;
	}
}

static void shift_stance(struct view *view)
{
	const bool attacking = view->ai->possession == view->side;
	const float step = PLAN_IN_PLAY / (attacking ? view->tuning->opening_out : -view->tuning->closing_up);

	view->team->attack =
		view->match->phase == PHASE_PLAY ? clamp(view->team->attack + step, 0, 1) : (float)attacking;
}

static void take_stock_of_legs(struct view *view)
{
	float spent = 0;

	for (uint32_t outfield = view->free; outfield;)
		spent += body_fatigue(view->match, view_body(view, bits_take(&outfield)));
	view->team->weariness =
		view->tuning->slack_when_weary * ramp(spent / (SLOTS - 1), STILL_FRESH, view->tuning->weary);
}

#define PLAN_WHILE_HURRIED 0.3f /* seconds, while the ball is dead in a short match */
#define PLAN_WHEN_OVERDUE 10.0f /* long enough for one who is torn between two jobs to reach either */

static float plan_lasts(const struct match *match)
{
	if (match->phase != PHASE_STOPPAGE)
		return PLAN_IN_PLAY;
	return restart_overdue(match) ? PLAN_WHEN_OVERDUE
	                              : lerp(PLAN_WHILE_HURRIED, PLAN_WHILE_DEAD, match->wait_share);
}

static void plan(struct view *view)
{
	struct match *match = view->match;
	const bool in_play = match->phase == PHASE_PLAY && match->situation.period != SHOOT_OUT;
	struct shape shape;

	view->team->plan_due = match->tick + ticks(plan_lasts(match));
	shift_stance(view);
	goalkeeper_think(view);
	if (match->phase != PHASE_PLAY) {
		take_stock_of_legs(view);
		manager_think(view->ai, match, view->side);
		set_piece_arrange(view);
	}
	if (match->situation.period == SHOOT_OUT)
		return;
	if (in_play && match->owner == NOBODY) {
		chase_assign(view);
		set_piece_follow_through(view);
	} else {
		view->team->chaser = NOBODY;
	}
	if (match->owner != NOBODY && side_of(match->owner) == view->side) {
		view->free &= ~(1U << slot_of(match->owner));
		view->team->minds[slot_of(match->owner)].duty = DUTY_CARRY;
	}
	shape_lay_out(view, &shape);
	if (view->ai->possession == view->side)
		attack_assign(view, &shape);
	else
		defence_assign(view, &shape);
}

void ai_think(struct ai *ai, struct match *match)
{
	if (match->phase == PHASE_BREAK || match->phase == PHASE_OVER)
		return;
	follow_the_ball(ai, match);
	for (int side = HOME; side < SIDES; side++) {
		const bool plans = match->tick >= ai->teams[side].plan_due;
		const bool carries =
			match->owner != NOBODY && side_of(match->owner) == side && carrier_due(ai, match);
		struct view view;

		if (!plans && !carries && !goalkeeper_alert(match, side))
			continue;
		view_open(&view, ai, match, side);
		if (carries)
			carrier_think(&view);
		if (plans)
			plan(&view);
		else if (!carries)
			goalkeeper_think(&view);
	}
}

void ai_intents(const struct ai *ai, const struct match *match, struct intents *intents)
{
	*intents = (struct intents){.option_count =
	                                    match->owner == ai->carrier.body ? ai->carrier.option_count : 0};
	for (int body = 0; body < BODIES; body++) {
		intents->duties[body] = ai->teams[side_of(body)].minds[slot_of(body)].duty;
		intents->destinations[body] = body_destination(match, body);
	}
	for (int rank = 0; rank < intents->option_count; rank++) {
		const struct option *option = &ai->carrier.options[rank];

		intents->options[rank].act = option->action.act;
		intents->options[rank].target = vec3_ground(option->action.target);
		intents->options[rank].score = option->score;
	}
	for (int side = HOME; side < SIDES; side++) {
		intents->offside_x[side] = referee_offside_line(match, side) * match_direction(match, side);
		for (int point = 0; point < KEEPER_POINTS; point++) {
			intents->keeper_sees[side][point] = ai->teams[side].keeper.sees[point];
			intents->keeper_points[side][point] = ai->teams[side].keeper.points[point];
		}
	}
}
