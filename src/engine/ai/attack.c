#include "engine/ai/attack.h"

#include "engine/ai/odds.h"
#include "model/wait.h"

#define DRIFT_MOST 8.0f     /* metres from the place in the shape */
#define SUPPORT_RANGE 26.0f /* metres from the ball */
#define ELBOW_ROOM 9.0f     /* metres between team-mates */
#define ONSIDE_MARGIN 0.2f  /* metres */

#define RUN_PACE 9.0f /* m/s */
#define RUN_SECONDS 2.6f
#define RUN_REST 3.0f      /* seconds before the same player goes again */
#define RUN_OVERSHOOT 2.5f /* metres offside at which it is given up */

/* Metres past the halfway line. */
#define BOX_FILLS_FROM 28.0f /* of the ball, on a wing */
#define ARRIVES_FROM 19.0f   /* of the ball, in the middle */
#define ARRIVES_UP_TO 39.0f  /* of the midfielder who then joins in */
#define ARRIVES_AHEAD 11.0f  /* and how far beyond the ball */

enum { RUNNERS_MOST = 2, LOOKS_A_PLAN = 2 };

#define TOUCHLINE_MARGIN 1.5f /* metres that leave room for a touch */

static struct vec2 onside(const struct view *view, struct vec2 at)
{
	return pitch_clamp(vec2(lesser(at.x, greater(view->offside_x, view->focus.x) - ONSIDE_MARGIN), at.y),
	                   TOUCHLINE_MARGIN);
}

#define ON_TOP_OF 2.0f     /* metres from a team-mate at which a spot is fully taken */
#define LANE_PACE 9.0f     /* m/s of the pass that a supporter has in mind */
#define LANE_UNKNOWN 0.5f  /* odds for one too far off to tell */
#define ROOM_ENOUGH 2.0f   /* seconds */
#define CROWDING_COST 0.6f /* of standing on a team-mate or the ball */
#define CARRIER_ROOM 2.0f  /* metres more that the carrier needs */
#define ON_THE_BALL 4.0f   /* metres */

static float appeal(const struct view *view, int slot, struct vec2 place, struct vec2 drift)
{
	const struct vec2 at = onside(view, vec2_add(place, drift));
	const float from_ball = vec2_distance(view->focus, at);
	const int mate = eleven_nearest(&view->ours, at, ((1U << SLOTS) - 1) & ~(1U << slot));
	const float crowding =
		mate == NOBODY ? 0
			       : ramp(vec2_distance(eleven_at(&view->ours, mate), at), ELBOW_ROOM, ON_TOP_OF);
	const float lane =
		from_ball < SUPPORT_RANGE ? odds_of_lane(view, view->focus, at, LANE_PACE) : LANE_UNKNOWN;

	return lane + view->tuning->room_appeal * lesser(rival_seconds(view, at), ROOM_ENOUGH) -
	       CROWDING_COST * crowding -
	       CROWDING_COST * ramp(from_ball, ELBOW_ROOM + CARRIER_ROOM, ON_THE_BALL) -
	       view->tuning->straying_cost * vec2_length(drift);
}

/* One player at a time tries one other spot, so the team keeps shifting without anyone dithering. */
static void look_for_room(struct view *view, const struct shape *shape)
{
	const int slot = view->team->turn = view->team->turn % (SLOTS - 1) + 1;
	const float reach = view_place(view, slot).role == ROLE_DF ? DRIFT_MOST / 2 : DRIFT_MOST;
	struct mind *mind = &view->team->minds[slot];
	struct vec2 other;

	other.x = rng_between(&view->ai->rng, -reach, reach);
	other.y = rng_between(&view->ai->rng, -reach, reach);
	if (view_is_free(view, slot) && appeal(view, slot, shape->places[slot], other) >
	                                        appeal(view, slot, shape->places[slot], mind->drift))
		mind->drift = other;
}

static uint32_t free_in_role(const struct view *view, enum role role)
{
	uint32_t slots = 0;

	for (uint32_t free = view->free; free;) {
		const int slot = bits_take(&free);
		slots |= (uint32_t)(view_place(view, slot).role == role) << slot;
	}
	return slots;
}

#define CUT_BACK_FROM 38.0f   /* metres past the halfway line, of the ball */
#define WING 14.0f            /* metres from the middle */
#define EXPECTING_CROSS 0.35f /* more urgency in the widest side */
#define BOX_DRIFT 0.35f       /* share of a player's drift that is kept there */

/* Near post, far post, penalty spot and the edge of the box for a cut-back. */
static bool fill_the_box(struct view *view)
{
	static const struct vec2 spots[] = {{44, 1}, {40, -11}, {38, -3}, {38, 12}};
	const int count = 3 + (view->focus.x > CUT_BACK_FROM);

	if (view->focus.x < BOX_FILLS_FROM || fabsf(view->focus.y) < WING)
		return false;

	for (int spot = 0; spot < count; spot++) {
		const struct vec2 at =
			onside(view, vec2(spots[spot].x, spots[spot].y * sign_of(view->focus.y)));
		const int slot = eleven_nearest(&view->ours, at, view->free & ~free_in_role(view, ROLE_DF));

		if (slot != NOBODY)
			shape_send(view, slot, DUTY_RUN,
			           vec2_step(at, view->team->minds[slot].drift, BOX_DRIFT),
			           view->tuning->joining_urgency +
			                   EXPECTING_CROSS * view_tactic(view, TACTIC_WIDTH));
	}
	return true;
}

#define PARTNER_FROM (-25.0f) /* metres past the halfway line, of the ball */
#define PARTNER_BEHIND 1.5f   /* metres */
#define PARTNER_ASIDE 9.0f    /* metres */
#define PARTNER_URGENCY 0.4f

/* A lone striker is easily marked, so the nearest midfielder or winger moves up alongside. */
static void partner_the_striker(struct view *view, const struct shape *shape)
{
	uint32_t strikers = 0, backs = 0;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const struct place place = view_place(view, slot);

		strikers |= (uint32_t)(place.role == ROLE_FW && !place_is_wide(place)) << slot;
		backs |= (uint32_t)(place.role == ROLE_DF) << slot;
	}
	if (__builtin_popcount(strikers) != 1 || view->team->centre.x < PARTNER_FROM)
		return;
	const int striker = __builtin_ctz(strikers);
	const struct vec2 at = vec2_sub(shape->places[striker],
	                                vec2(PARTNER_BEHIND, PARTNER_ASIDE * sign_of(view->team->centre.y)));
	const int slot = eleven_nearest(&view->ours, at, view->free & ~strikers & ~backs);

	if (slot != NOBODY)
		shape_send(view, slot, DUTY_SUPPORT,
		           onside(view, vec2_add(at, view->team->minds[slot].drift)), PARTNER_URGENCY);
}

#define ARRIVES_ACROSS 11.0f /* metres from the middle */

/* One midfielder joins the forwards from deep, on the side away from the ball. */
static void arrive_late(struct view *view)
{
	const struct vec2 at =
		onside(view, vec2(view->focus.x + ARRIVES_AHEAD, -ARRIVES_ACROSS * sign_of(view->focus.y)));
	const int slot = eleven_nearest(&view->ours, at, free_in_role(view, ROLE_MF));

	if (slot != NOBODY && view->focus.x > ARRIVES_FROM)
		shape_send(view, slot, DUTY_SUPPORT, vec2(lesser(at.x, ARRIVES_UP_TO), at.y),
		           view->tuning->joining_urgency);
}

#define OVERLAP_FROM 5.0f   /* metres past the halfway line, of the ball */
#define OVERLAP_REACH 14.0f /* metres behind the ball from which a player can get round */

static bool overlap_is_on(const struct view *view, int slot)
{
	const struct vec2 at = eleven_at(&view->ours, slot);

	return place_is_wide(view_place(view, slot)) && view->focus.x > OVERLAP_FROM &&
	       fabsf(view->focus.y) > WING && at.y * view->focus.y > 0 && at.x < view->focus.x &&
	       at.x > view->focus.x - OVERLAP_REACH;
}

#define DEEPEST_LINE 44.0f   /* metres past the halfway line */
#define NO_ROOM_BEHIND 43.0f /* likewise: a deeper line leaves the ball to the keeper */
#define RUN_IN_RANGE 42.0f   /* metres from the ball */

/* Metres short of the line from which a run can start: with room behind it, one from deep arrives at speed.
 */
static const struct span run_from_deep = {10, 16};

static bool run_behind_is_on(const struct view *view, int slot)
{
	const struct vec2 at = eleven_at(&view->ours, slot);
	const float line = lesser(view->offside_x, DEEPEST_LINE);

	return view_place(view, slot).role != ROLE_DF && at.x < line &&
	       at.x > line - lerp_over(run_from_deep, view_room_behind(view)) && line < NO_ROOM_BEHIND &&
	       vec2_distance(at, view->focus) < RUN_IN_RANGE;
}

#define OVERLAP_LURE 2.0f    /* factor on the chance */
#define OVERLAP_LENGTH 16.0f /* metres beyond the ball */
#define RUN_MARGIN 4.0f      /* metres inside the lines */
#define RUN_LENGTH 22.0f     /* metres */
#define RUN_SLANT 9.0f       /* metres either way */

/* A line that stands close to the ball invites a run behind it. */
static const struct span squeezed = {34, 14};          /* metres from the ball to the line */
static const struct span lure_of_space = {0.4f, 2.6f}; /* factor on the chance */

/* So does being the one who would win the race. */
static const struct span slow_to_quick = {0.6f, 0.95f}; /* pace */
static const struct span lure_of_pace = {0.4f, 1.7f};   /* factor on the chance */

#define LEAST_LURE 0.3f /* factor for a side that plays narrow, or passes short */

static float lure_of_overlap(const struct view *view)
{
	return OVERLAP_LURE *
	       greater(1 + view->tuning->runs_per_width * view_tactic(view, TACTIC_WIDTH), LEAST_LURE);
}

static float lure_behind(const struct view *view, int slot)
{
	const float direct = view->tuning->runs_per_directness * view_room_behind(view) *
	                     view_tactic(view, TACTIC_DIRECTNESS);

	return lerp_over(lure_of_space, ramp_over(view->offside_x - view->ball.x, squeezed)) *
	       lerp_over(lure_of_pace, ramp_over(view_skill(view, slot, ATTRIBUTE_PACE), slow_to_quick)) *
	       greater(1 + direct, LEAST_LURE);
}

/* The share of the way out to the wing that a run keeps. With room behind the line it makes for goal. */
static const struct span run_narrowing = {0.9f, 0.45f};

static bool start_run(struct view *view, int slot)
{
	const struct match *match = view->match;
	const struct vec2 at = eleven_at(&view->ours, slot);
	const bool overlap = overlap_is_on(view, slot);
	const float lure = overlap ? lure_of_overlap(view) : lure_behind(view, slot);
	const float keenness =
		(1 + view->tuning->short_match_runs * match->tempo) *
		(view_on_the_break(view)
	                 ? view->tuning->runs_on_the_break * (1 - view_tactic(view, TACTIC_MENTALITY) / 2)
	                 : 1) *
		lure;
	struct mind *mind = &view->team->minds[slot];

	if (match_seconds_since(match, mind->until) < RUN_REST ||
	    !(overlap || run_behind_is_on(view, slot)) ||
	    !rng_chance(&view->ai->rng, view->tuning->run_chance * keenness))
		return false;
	mind->until = match->tick + ticks(overlap ? RUN_SECONDS + 1 : RUN_SECONDS);

	if (overlap)
		mind->run_to =
			vec2(view->focus.x + OVERLAP_LENGTH, sign_of(at.y) * (PITCH_HALF_WIDTH - RUN_MARGIN));
	else
		mind->run_to =
			vec2(at.x + RUN_LENGTH, lerp_over(run_narrowing, view_room_behind(view)) * at.y +
		                                        rng_between(&view->ai->rng, -RUN_SLANT, RUN_SLANT));
	mind->run_to = pitch_clamp(mind->run_to, RUN_MARGIN);
	view_send(view, slot, DUTY_RUN, mind->run_to, RUN_PACE);
	return true;
}

static void make_runs(struct view *view)
{
	const struct match *match = view->match;
	int runners = 0;

	for (uint32_t free = view->free; free;) {
		const int slot = bits_take(&free);
		struct mind *mind = &view->team->minds[slot];

		if (mind->duty != DUTY_RUN || match->tick >= mind->until)
			continue;
		/* The pass has not come, so the runner gets back onside. */
		if (runners == RUNNERS_MOST ||
		    view->ours.x.of[slot] > greater(view->offside_x, view->focus.x) + RUN_OVERSHOOT) {
			mind->until = match->tick;
			continue;
		}
		view_send(view, slot, DUTY_RUN, mind->run_to, RUN_PACE);
		runners++;
	}
	if (match->phase != PHASE_PLAY || match->owner == NOBODY || match->carry.in_hands)
		return;
	for (uint32_t free = view->free; free && runners < RUNNERS_MOST;)
		runners += start_run(view, bits_take(&free));
}

#define WALL_RANGE 15.0f  /* metres of a pass that can come straight back */
#define FACED_WITHIN 3.0f /* metres ahead of the passer, as centre and radius, where a marker stands */
#define ONE_TWO_SECONDS 2.6f

/* A short pass round a marker leaves him watching the ball, and the way behind him open. */
static bool one_two_is_on(const struct view *view, int slot)
{
	const struct match *match = view->match;
	const struct ball_action *pass = &match->touch.action;
	const struct vec2 at = eleven_at(&view->ours, slot), to = view_turn(view, vec3_ground(pass->target));

	return view->ai->whim < view->tuning->one_two_chance && match->owner == NOBODY &&
	       pass->act == ACT_PASS && pass->loft == 0 && match->touch.restart == RESTART_NONE && at.x > 0 &&
	       at.x < to.x + FACED_WITHIN && vec2_distance(at, to) < WALL_RANGE &&
	       match_seconds_since(match, view->team->minds[slot].until) > RUN_REST &&
	       moves_faced_by(match, view->side, view_turn(view, at), vec2(view->direction, 0), FACED_WITHIN);
}

static void give_and_go(struct view *view)
{
	const struct match *match = view->match;
	const int passer = slot_of(match->touch.body);
	int *giver = &view->team->giver;

	if (*giver == NOBODY && side_of(match->touch.body) == view->side && view_is_free(view, passer) &&
	    one_two_is_on(view, passer)) {
		*giver = passer;
		view->team->minds[passer].until = match->tick + ticks(ONE_TWO_SECONDS);
	}
	if (*giver != NOBODY && match->phase == PHASE_PLAY && view_is_free(view, *giver) &&
	    match->tick < view->team->minds[*giver].until)
		view_command(view, *giver, DUTY_SUPPORT, moves_run_on(match, view_body(view, *giver)));
	else
		*giver = NOBODY;
}

#define OFFSIDE_URGENCY 0.4f /* of getting back onside */

void attack_assign(struct view *view, const struct shape *shape)
{
	give_and_go(view);
	make_runs(view);
	if (view->match->phase == PHASE_PLAY && !fill_the_box(view)) {
		partner_the_striker(view, shape);
		arrive_late(view);
	}
	/* While the ball is being fetched players stand and wait, or a restart would never find them set. */
	for (int look = 0; look < LOOKS_A_PLAN && !phase_is_wait(view->match->phase); look++)
		look_for_room(view, shape);
	while (view->free) {
		const int slot = __builtin_ctz(view->free);
		const struct vec2 place = vec2_add(shape->places[slot], view->team->minds[slot].drift);
		const bool supports = vec2_distance(place, view->focus) < SUPPORT_RANGE;

		shape_send(view, slot, supports ? DUTY_SUPPORT : DUTY_HOLD, onside(view, place),
		           view->ours.x.of[slot] > view->offside_x ? OFFSIDE_URGENCY
		           : supports                              ? view->tuning->support_urgency
		                                                   : 0);
	}
}
