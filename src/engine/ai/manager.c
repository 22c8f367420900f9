#include "engine/ai/manager.h"

#include "engine/laws/bench.h"
#include "engine/physics/body.h"
#include "model/lineup.h"

enum {
	WARY_UNTIL = 18, /* minutes */
	CHASE_FROM = 35,
	ALL_OUT_FROM = 72,
	SHOWING_HANDS_FROM = 62,
	HOLD_ON_FROM = 70,
	LUMPING_FROM = 87,
	FIRST_CHANGE = 56,
	BETWEEN_CHANGES = 6, /* at least */
	CHANGES_SPREAD = 13,
};

static int lead_of(const struct match *match, int side)
{
	const struct team_sheet *sheets = match->situation.sheets;
	const int lead = rules_lead(&match->fixture.rules, sheets[HOME].goals, sheets[AWAY].goals);

	return side == HOME ? lead : -lead;
}

#define OUTCLASSED 0.038f /* of mean skill: about six points of rating */

/* 1 for the clearly better team on the day, -1 for the underdog. An empty slot has no skill. */
static int standing(const struct match *match, int side)
{
	float edge = 0;

	for (int body = 0; body < BODIES; body++)
		edge += (side_of(body) == side ? 1.0f : -1.0f) *
		        (body_skill(match, body, ATTRIBUTE_PASSING) +
		         body_skill(match, body, ATTRIBUTE_CONTROL)) /
		        (2 * SLOTS);
	return (edge > OUTCLASSED) - (edge < -OUTCLASSED);
}

/* Above 0 to chase the game, below to see it out. */
static int ambition(const struct match *match, int side, int minute)
{
	const int lead = lead_of(match, side);

	if (lead < 0)
		return minute >= ALL_OUT_FROM ? 2 : minute >= CHASE_FROM || lead < -1;
	if (lead > 0)
		return -(minute >= HOLD_ON_FROM || lead > 1);
	/* Late in a level match the better team goes for the win, and the underdog takes the point. */
	return minute >= SHOWING_HANDS_FROM ? standing(match, side) : -(minute < WARY_UNTIL);
}

/* What the opponents' way of playing leaves open: room behind a high line, and the wings of a narrow team. */
static void answer(const struct tactics *theirs, struct tactics *ours)
{
	ours->level[TACTIC_DIRECTNESS] +=
		theirs->level[TACTIC_LINE] + theirs->level[TACTIC_PRESSING] > TACTIC_EXTREME;
	ours->level[TACTIC_WIDTH] +=
		theirs->level[TACTIC_WIDTH] < 0 || theirs->level[TACTIC_LINE] == -TACTIC_EXTREME;
}

/*
 * The better team keeps the ball and hunts it; the underdog sits off and goes long. One that trails hunts it
 * too, and a leader plays on the break and in the end drops back. At half-time each answers the other.
 */
static void set_tactics(struct match *match, int side, int minute)
{
	const int push = ambition(match, side, minute), lead = lead_of(match, side);
	const int hunger = lead == 0 ? standing(match, side) : lead > 0 && minute >= HOLD_ON_FROM ? -2 : push;
	struct team_command command = {.kind = TEAM_TACTICS, .tactics = match->fixture.teams[side].tactics};

	command.tactics.level[TACTIC_MENTALITY] += push;
	command.tactics.level[TACTIC_DIRECTNESS] +=
		lead < 0 ? minute >= LUMPING_FROM : lesser_int(-hunger, 1);
	command.tactics.level[TACTIC_PRESSING] += hunger;
	command.tactics.level[TACTIC_LINE] += hunger / 2;
	if (match->situation.period > FIRST_HALF)
		answer(&match->situation.sheets[other_side(side)].tactics, &command.tactics);
	bench_order(match, side, &command);
}

#define TIRED_LEGS 40.0f     /* rating points lost with all energy spent */
#define BOOKED_RISK 4.0f     /* points */
#define SETTLED_DEFENCE 3.0f /* points against changing a back */
#define FRESH_ATTACK 2.0f    /* points for each step of ambition */

/* In rating points: what fresh legs would gain, more so up front when chasing the game. */
static float gain_from(const struct match *match, int body, int substitute, int push)
{
	const struct player *players = match->fixture.teams[side_of(body)].players;
	const struct body *self = &match->bodies[body];
	const int better = lineup_fit(&players[substitute], self->place) -
	                   lineup_fit(&players[self->player], self->place);

	return (float)better + TIRED_LEGS * body_fatigue(match, body) +
	       (body_condition(match, body)->booked ? BOOKED_RISK : 0) +
	       (self->place.role == ROLE_DF ? -SETTLED_DEFENCE : FRESH_ATTACK * (float)push);
}

static void change(struct match *match, int body, int substitute)
{
	bench_order(match, side_of(body),
	            &(struct team_command){TEAM_SUBSTITUTE, .player = match->bodies[body].player,
	                                   .other = substitute});
}

static void bring_on_fresh_legs(struct match *match, int side, int minute)
{
	const int push = ambition(match, side, minute);
	int tired = NOBODY, fresh = NOBODY;
	float most = 0;

	for (int body = body_at(side, KEEPER_SLOT + 1); body < body_at(side, SLOTS); body++) {
		const int substitute = body_present(match, body)
		                               ? bench_best_for(match, side, match->bodies[body].place)
		                               : NOBODY;
		const float gain =
			substitute == NOBODY || bench_awaits_change(match, side, match->bodies[body].player)
				? 0
				: gain_from(match, body, substitute, push);

		if (gain > most) {
			most = gain;
			tired = body;
			fresh = substitute;
		}
	}
	if (tired != NOBODY)
		change(match, tired, fresh);
}

static void replace_the_injured(struct match *match, int side)
{
	for (int body = body_at(side, 0); body < body_at(side, SLOTS); body++) {
		if (body_present(match, body) && body_condition(match, body)->injured) {
			const int substitute = bench_best_for(match, side, match->bodies[body].place);

			if (substitute != NOBODY)
				change(match, body, substitute);
		}
	}
}

/* The substitutes who are left are shared among the stoppages that are. */
static void use_opportunity(struct ai *ai, struct match *match, int side, int minute)
{
	const int opportunities = bench_opportunities_left(match, side);

	if (opportunities <= 0)
		return;
	for (int count = (bench_substitutions_left(match, side) + rng_below(&ai->rng, opportunities)) /
	                 opportunities;
	     count > 0; count--)
		bring_on_fresh_legs(match, side, minute);
}

void manager_think(struct ai *ai, struct match *match, int side)
{
	struct team_mind *team = &ai->teams[side];
	const int minute = (int)match->situation.clock / 60;

	if (team->managed_stoppage == match->stoppage.began)
		return;
	team->managed_stoppage = match->stoppage.began;
	replace_the_injured(match, side);
	if (!team->managed)
		return;
	set_tactics(match, side, minute);
	if (team->change_due == 0)
		team->change_due = FIRST_CHANGE + rng_below(&ai->rng, CHANGES_SPREAD);
	if (minute < team->change_due)
		return;
	use_opportunity(ai, match, side, minute);
	team->change_due = minute + BETWEEN_CHANGES + rng_below(&ai->rng, CHANGES_SPREAD);
}
