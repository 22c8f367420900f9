#include "engine/laws/bench.h"

#include <stddef.h>

#include "engine/laws/clock.h"
#include "engine/laws/restart.h"
#include "engine/physics/body.h"
#include "model/lineup.h"
#include "model/team_sheet.h"

static int body_holding(const struct match *match, int side, int player)
{
	for (int slot = 0; slot < SLOTS; slot++)
		if (match->bodies[body_at(side, slot)].player == player)
			return body_at(side, slot);
	return NOBODY;
}

void bench_assign_places(struct match *match, int side)
{
	const struct team_sheet *sheet = &match->situation.sheets[side];
	struct place places[SLOTS];

	match->placings++;
	formation_places(&sheet->formation, places);
	for (int slot = 0; slot < SLOTS; slot++)
		if (sheet->players[slot] != NOBODY)
			match->bodies[body_holding(match, side, sheet->players[slot])].place = places[slot];
}

/* The outfield players are dealt out afresh; the keeper stays in goal. */
static void reshuffle(struct match *match, int side)
{
	struct team_sheet *sheet = &match->situation.sheets[side];
	const int keeper = sheet->players[KEEPER_SLOT];
	uint64_t playing = 0;

	for (int slot = 0; slot < SLOTS; slot++)
		if (sheet->players[slot] != NOBODY)
			playing |= UINT64_C(1) << sheet->players[slot];
	lineup_pick(&match->fixture.teams[side], &sheet->formation, playing, sheet->players);
	sheet->players[team_sheet_slot(sheet, keeper)] = sheet->players[KEEPER_SLOT];
	sheet->players[KEEPER_SLOT] = keeper;
	bench_assign_places(match, side);
}

static void leave(struct match *match, int body, enum standing standing)
{
	struct condition *condition =
		&match->situation.sheets[side_of(body)].conditions[match->bodies[body].player];

	condition->energy = match->motion.energy.of[body];
	condition->standing = standing;
	match->cautions_owed &= ~body_bit(body);
}

#define CHANGE_SECONDS 18 /* added on */

static void substitute(struct match *match, int body, int incoming)
{
	struct team_sheet *sheet = &match->situation.sheets[side_of(body)];

	match_report(match, EVENT_SUBSTITUTION, body)->other = incoming;
	sheet->players[team_sheet_slot(sheet, match->bodies[body].player)] = incoming;
	leave(match, body, STANDING_REPLACED);
	sheet->conditions[incoming].standing = STANDING_PLAYING;
	sheet->substitutions++;
	sheet->opportunities += !match->stoppage.free_changes[side_of(body)];
	match->stoppage.free_changes[side_of(body)] = true;
	body_enter(match, body, incoming);
	if (match->stoppage.began != match->period_began || match->situation.restart.kind != RESTART_KICK_OFF)
		clock_lose(match, CHANGE_SECONDS);
}

/* The keeper's body is always a side's first, so whoever goes in goal moves into it. */
static void hand_over_gloves(struct match *match, int outfield)
{
	const int side = side_of(outfield), keeper = body_at(side, KEEPER_SLOT);
	const int pair[2] = {keeper, outfield};
	const int players[2] = {match->bodies[outfield].player, match->bodies[keeper].player};
	const struct vec2 places[2] = {body_position(match, outfield), body_position(match, keeper)};
	struct team_sheet *sheet = &match->situation.sheets[side];

	sheet->players[team_sheet_slot(sheet, players[0])] = players[1];
	sheet->players[KEEPER_SLOT] = players[0];
	for (int which = 0; which < 2; which++)
		if (body_present(match, pair[which]))
			leave(match, pair[which], STANDING_PLAYING);
	for (int which = 0; which < 2; which++) {
		body_place(match, pair[which], places[which]);
		body_enter(match, pair[which], players[which]);
	}
	bench_assign_places(match, side);
}

bool bench_awaits_change(const struct match *match, int side, int player)
{
	for (int change = 0; change < match->change_count[side]; change++)
		if (match->changes[side][change].player == player ||
		    match->changes[side][change].other == player)
			return true;
	return false;
}

static int allowance(const struct match *match, int most)
{
	return situation_allowance(most, match->situation.period, match->phase == PHASE_BREAK);
}

int bench_substitutions_left(const struct match *match, int side)
{
	int used = match->situation.sheets[side].substitutions;

	for (int change = 0; change < match->change_count[side]; change++)
		used += match->changes[side][change].kind == TEAM_SUBSTITUTE;
	return allowance(match, SUBSTITUTIONS_MAX) - used;
}

int bench_opportunities_left(const struct match *match, int side)
{
	const bool stopped = match->phase == PHASE_STOPPAGE || match->phase == PHASE_CELEBRATION;
	const bool free_now = match->phase == PHASE_BREAK || (stopped && match->stoppage.free_changes[side]);

	return allowance(match, OPPORTUNITIES_MAX) - match->situation.sheets[side].opportunities + free_now;
}

int bench_best_for(const struct match *match, int side, struct place place)
{
	const struct team *team = &match->fixture.teams[side];
	int best = NOBODY;

	if (bench_substitutions_left(match, side) <= 0 || bench_opportunities_left(match, side) <= 0)
		return NOBODY;
	for (int player = 0; player < team->player_count; player++) {
		const struct player *candidate = &team->players[player];

		if (match->situation.sheets[side].conditions[player].standing == STANDING_BENCH &&
		    (candidate->role == ROLE_GK) == (place.role == ROLE_GK) &&
		    !bench_awaits_change(match, side, player) &&
		    (best == NOBODY ||
		     lineup_fit(candidate, place) > lineup_fit(&team->players[best], place)))
			best = player;
	}
	return best;
}

/* The man furthest forward goes in goal, and is down to make way for the reserve keeper at this stoppage. */
static void replace_keeper(struct match *match, int side)
{
	const struct team_sheet *sheet = &match->situation.sheets[side];
	const int reserve = bench_best_for(match, side, match->bodies[body_at(side, KEEPER_SLOT)].place);
	int stand_in = NOBODY;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++)
		if (sheet->players[slot] != NOBODY &&
		    (stand_in == NOBODY || !bench_awaits_change(match, side, sheet->players[slot])))
			stand_in = sheet->players[slot];
	hand_over_gloves(match, body_holding(match, side, stand_in));
	if (reserve != NOBODY)
		bench_order(match, side,
		            &(struct team_command){TEAM_SUBSTITUTE, .player = stand_in, .other = reserve});
}

void bench_dismiss(struct match *match, int body)
{
	const int side = side_of(body);
	struct team_sheet *sheet = &match->situation.sheets[side];
	int left = 0;

	sheet->players[team_sheet_slot(sheet, match->bodies[body].player)] = NOBODY;
	leave(match, body, STANDING_SENT_OFF);
	body_enter(match, body, NOBODY);
	for (int slot = 0; slot < SLOTS; slot++)
		left += sheet->players[slot] != NOBODY;
	if (left < (match->situation.small_sides ? 1 : FEWEST_PLAYERS)) {
		sheet->forfeited = true;
		clock_end_match(match);
		return;
	}
	if (body_is_keeper(body))
		replace_keeper(match, side);
	reshuffle(match, side);
	restart_choose_taker(match);
}

static void swap(struct match *match, int side, int one, int other)
{
	struct team_sheet *sheet = &match->situation.sheets[side];
	const int one_slot = team_sheet_slot(sheet, one), other_slot = team_sheet_slot(sheet, other);

	if (one_slot == KEEPER_SLOT || other_slot == KEEPER_SLOT) {
		hand_over_gloves(match, body_holding(match, side, one_slot == KEEPER_SLOT ? other : one));
		return;
	}
	sheet->players[one_slot] = other;
	sheet->players[other_slot] = one;
	bench_assign_places(match, side);
}

static bool stands_as(const struct match *match, int side, int player, enum standing standing)
{
	return player >= 0 && player < match->fixture.teams[side].player_count &&
	       match->situation.sheets[side].conditions[player].standing == standing;
}

/* Only those who are on the pitch at the last whistle take part in a shoot-out. */
static bool too_late(const struct match *match)
{
	return match->situation.period + (match->phase == PHASE_BREAK) == SHOOT_OUT ||
	       match->phase == PHASE_OVER;
}

static bool is_keeper_by_trade(const struct match *match, int side, int player)
{
	return match->fixture.teams[side].players[player].role == ROLE_GK;
}

/* Whether this is a keeper who would relieve an outfield player of the gloves. */
static bool fills_goal(const struct match *match, int side, int incoming)
{
	const int in_goal = match->situation.sheets[side].players[KEEPER_SLOT];

	return in_goal != NOBODY && is_keeper_by_trade(match, side, incoming) &&
	       !is_keeper_by_trade(match, side, in_goal);
}

static void bring_on(struct match *match, int side, const struct team_command *change)
{
	const int body = body_holding(match, side, change->player);
	const bool takes_gloves = !body_is_keeper(body) && fills_goal(match, side, change->other);

	substitute(match, body, change->other);
	if (!takes_gloves)
		return;
	hand_over_gloves(match, body);
	reshuffle(match, side);
}

void bench_make_changes(struct match *match)
{
	for (int side = HOME; side < SIDES; side++) {
		const int count = too_late(match) ? 0 : match->change_count[side];

		match->change_count[side] = 0;
		for (int index = 0; index < count; index++) {
			const struct team_command *change = &match->changes[side][index];

			/* Either may have been sent off since it was asked for. */
			if (!stands_as(match, side, change->player, STANDING_PLAYING))
				continue;
			if (change->kind == TEAM_SUBSTITUTE)
				bring_on(match, side, change);
			else if (stands_as(match, side, change->other, STANDING_PLAYING))
				swap(match, side, change->player, change->other);
		}
		if (count > 0)
			restart_choose_taker(match);
	}
}

/* A manager may choose again how the goal is to be filled. */
static bool revises_change(struct match *match, int side, const struct team_command *command)
{
	for (int index = 0; index < match->change_count[side]; index++) {
		struct team_command *change = &match->changes[side][index];

		if (change->kind == TEAM_SUBSTITUTE && fills_goal(match, side, change->other) &&
		    fills_goal(match, side, command->other) &&
		    (change->player == command->player ||
		     !bench_awaits_change(match, side, command->player))) {
			*change = *command;
			return true;
		}
	}
	return false;
}

static const char *order_change(struct match *match, int side, const struct team_command *command)
{
	const bool substitution = command->kind == TEAM_SUBSTITUTE;
	const int keeper = match->situation.sheets[side].players[KEEPER_SLOT];

	if (too_late(match))
		return "it is too late for changes";
	if (!stands_as(match, side, command->player, STANDING_PLAYING))
		return "that player is not on the pitch";
	if (!stands_as(match, side, command->other, substitution ? STANDING_BENCH : STANDING_PLAYING))
		return substitution ? "that player is not on the bench" : "that player is not on the pitch";
	if (command->player == command->other)
		return "choose two different players";
	if (!substitution && command->player != keeper && command->other != keeper) {
		swap(match, side, command->player, command->other);
		return NULL;
	}
	if (substitution && revises_change(match, side, command))
		return NULL;
	if (bench_awaits_change(match, side, command->player) ||
	    bench_awaits_change(match, side, command->other))
		return "that player is already waiting for a change";
	if (substitution && bench_substitutions_left(match, side) <= 0)
		return "all the substitutions are used";
	if (substitution && bench_opportunities_left(match, side) <= 0)
		return "all the stops for substitutions are used";
	if (match->change_count[side] == SUBSTITUTIONS_MAX)
		return "too many changes are waiting for a stoppage";
	match->changes[side][match->change_count[side]++] = *command;
	return NULL;
}

const char *bench_order(struct match *match, int side, const struct team_command *command)
{
	struct team_sheet *sheet = &match->situation.sheets[side];

	if (command->kind == TEAM_TACTICS) {
		for (int tactic = 0; tactic < TACTICS; tactic++)
			sheet->tactics.level[tactic] =
				clamp_int(command->tactics.level[tactic], -TACTIC_EXTREME, TACTIC_EXTREME);
		return NULL;
	}
	if (command->kind != TEAM_FORMATION)
		return order_change(match, side, command);
	if (formation_fault(&command->formation))
		return formation_fault(&command->formation);
	sheet->formation = command->formation;
	reshuffle(match, side);
	return NULL;
}
