#include "support/stand_in.h"

#include "model/compass.h"
#include "model/pitch.h"

/* The one-trick players' own, found by a random search against the normal level. */
#define RUNNER_RANGE 15.2f     /* metres from goal at which a runner shoots */
#define CLOSED_DOWN 3.3f       /* metres */
#define CROSSING_DEPTH 13.4f   /* metres from the goal line */
#define CROSSING_WIDTH 13.7f   /* metres from the middle */
#define WING_RUN_AHEAD 9.7f    /* metres upfield that a crosser aims for */
#define WING_RUN_WIDTH 17.6f   /* and from the middle */
#define EARLY_CROSS_FROM 21.4f /* metres past halfway, when closed down */
#define EARLY_CROSS_WIDTH 12.5f
#define HABIT_PAUSE 0.92f /* seconds, after the lag, between tries */

/* These say what the tricks are, and are not searched. */
#define SHOOTER_RANGE (SEAT_SHOT_RANGE - 1)
#define CROSSER_FROM 15.0f /* metres past halfway from which a crosser thinks of nothing else */
#define SLIDER_RANGE 4.0f  /* metres from the ball */

const char *const manner_names[MANNERS] = {
	"sensible", "runner",   "shooter",  "crosser", "slider",    "wanderer", "idler",
	"expert",   "through",  "over-top", "one-two", "low-cross", "driven",   "placed",
	"chip",     "knock-on", "feint",    "shield",  "jockey",    "press",    "rush"};

/* The keys of an idea, and the seconds until its effect can be seen, or it is worth thinking again. */
static const struct {
	enum control first, second;
	float pause;
} keys[IDEA_KINDS] = {
	[IDEA_RUN] = {CONTROL_NONE, CONTROL_NONE, 0.2f},
	[IDEA_WAIT] = {CONTROL_NONE, CONTROL_NONE, 0.3f},
	[IDEA_PASS] = {CONTROL_PASS, CONTROL_NONE, 0.75f},
	[IDEA_HIGH_PASS] = {CONTROL_CROSS, CONTROL_NONE, 0.75f},
	[IDEA_HIGH_CROSS] = {CONTROL_CROSS, CONTROL_NONE, 0.75f},
	[IDEA_CLEAR] = {CONTROL_SHOOT, CONTROL_NONE, 0.75f},
	[IDEA_SHOT] = {CONTROL_SHOOT, CONTROL_NONE, 0.75f},
	[IDEA_CARRY_ON] = {CONTROL_NONE, CONTROL_NONE, 0.4f},
	[IDEA_CHASE] = {CONTROL_PASS, CONTROL_NONE, 0.4f},
	[IDEA_SLIDE] = {CONTROL_SHOOT, CONTROL_NONE, 1},
	[IDEA_THROUGH] = {CONTROL_SWITCH, CONTROL_NONE, 0.75f},
	[IDEA_OVER_THE_TOP] = {CONTROL_SWITCH, CONTROL_SWITCH, 0.9f},
	[IDEA_ONE_TWO] = {CONTROL_PASS, CONTROL_PASS, 0.9f},
	[IDEA_LOW_CROSS] = {CONTROL_CROSS, CONTROL_CROSS, 0.9f},
	[IDEA_KNOCK_ON] = {CONTROL_SPRINT, CONTROL_SPRINT, 1.2f},
	[IDEA_FEINT] = {CONTROL_TRICK, CONTROL_NONE, 1.8f},
	[IDEA_SHIELD] = {CONTROL_STOP, CONTROL_NONE, 0.6f},
	[IDEA_DRIVEN] = {CONTROL_SHOOT, CONTROL_SHOOT, 0.9f},
	[IDEA_PLACED] = {CONTROL_SHOOT, CONTROL_PASS, 0.9f},
	[IDEA_CHIP] = {CONTROL_SHOOT, CONTROL_CROSS, 0.9f},
	[IDEA_JOCKEY] = {CONTROL_TRICK, CONTROL_NONE, 0.6f},
	[IDEA_PRESS] = {CONTROL_TRICK, CONTROL_TRICK, 0.6f},
	[IDEA_RUSH] = {CONTROL_TRICK, CONTROL_SWITCH, 0.6f},
};

/* A move that is used at every turn, in place of what another manner would do there. */
static const struct habit {
	enum {
		NO_HABIT,
		ON_THE_BALL,
		IN_PLACE_OF_A_SHOT,
		IN_PLACE_OF_A_CROSS,
		AT_AN_OPPONENT,
		IN_DEFENCE
	} when;
	enum manner otherwise;
	enum idea_kind idea;
} habits[MANNERS] = {
	[MANNER_THROUGH] = {ON_THE_BALL, MANNER_RUNNER, IDEA_THROUGH},
	[MANNER_OVER_THE_TOP] = {ON_THE_BALL, MANNER_RUNNER, IDEA_OVER_THE_TOP},
	[MANNER_ONE_TWO] = {ON_THE_BALL, MANNER_RUNNER, IDEA_ONE_TWO},
	[MANNER_LOW_CROSS] = {IN_PLACE_OF_A_CROSS, MANNER_CROSSER, IDEA_LOW_CROSS},
	[MANNER_DRIVEN] = {IN_PLACE_OF_A_SHOT, MANNER_RUNNER, IDEA_DRIVEN},
	[MANNER_PLACED] = {IN_PLACE_OF_A_SHOT, MANNER_RUNNER, IDEA_PLACED},
	[MANNER_CHIP] = {IN_PLACE_OF_A_SHOT, MANNER_SHOOTER, IDEA_CHIP},
	[MANNER_KNOCK_ON] = {AT_AN_OPPONENT, MANNER_RUNNER, IDEA_KNOCK_ON},
	[MANNER_FEINT] = {AT_AN_OPPONENT, MANNER_RUNNER, IDEA_FEINT},
	[MANNER_SHIELD] = {AT_AN_OPPONENT, MANNER_RUNNER, IDEA_SHIELD},
	[MANNER_JOCKEY] = {IN_DEFENCE, MANNER_SENSIBLE, IDEA_JOCKEY},
	[MANNER_PRESS] = {IN_DEFENCE, MANNER_SENSIBLE, IDEA_PRESS},
	[MANNER_RUSH] = {IN_DEFENCE, MANNER_SENSIBLE, IDEA_RUSH},
};

void stand_in_start(struct stand_in *self, enum manner manner, uint64_t seed)
{
	*self = (struct stand_in){.manner =
	                                  habits[manner].when == NO_HABIT ? manner : habits[manner].otherwise,
	                          .habit = &habits[manner],
	                          .likings = manner == MANNER_EXPERT ? &likings_expert : &likings_sensible,
	                          .rng = rng_seeded(seed)};
	fingers_start(&self->fingers);
}

static const struct glance *seen(const struct stand_in *self)
{
	return sight_seen(&self->sight);
}

static bool sees(const struct stand_in *self, int body)
{
	return body != NOBODY && seen(self)->visible >> body & 1;
}

static int spare_keys(const struct stand_in *self)
{
	return fingers_spare(&self->fingers, self->tick);
}

static void press(struct stand_in *self, enum idea_kind kind, struct vec2 aim)
{
	if (keys[kind].first != CONTROL_NONE)
		fingers_press(&self->fingers, keys[kind].first);
	if (keys[kind].second != CONTROL_NONE)
		fingers_press(&self->fingers, keys[kind].second);
	fingers_point(&self->fingers, aim);
	self->busy_until = self->tick + ticks(keys[kind].pause);
}

static void indulge(struct stand_in *self, enum idea_kind kind)
{
	press(self, kind, vec2(0, 0));
	self->busy_until = self->tick + ticks(SIGHT_LAG + HABIT_PAUSE);
}

static struct vec2 heading(const struct stand_in *self)
{
	return self->tick < self->heading_until ? self->heading : seen(self)->seat.heading;
}

/* A turn of 45 degrees takes one tap; two keys are always kept back for a kick. */
static void steer(struct stand_in *self, struct vec2 way)
{
	const struct vec2 now = heading(self), change = vec2_sub(way, now);
	const bool diagonal = way.x != 0 && way.y != 0;

	if (compass_is_zero(change) || spare_keys(self) < 3)
		return;
	self->heading = diagonal ? way : taps_turn(now, way);
	fingers_point(&self->fingers, diagonal && vec2_length(change) == 1 ? change : way);
	self->heading_until = self->tick + ticks(SIGHT_LAG + 0.15f);
	self->busy_until = self->tick + ticks(0.2f);
}

static void run(struct stand_in *self, struct vec2 way)
{
	steer(self, way);
	if (!self->fingers.controls.pad.sprint && spare_keys(self) >= 3)
		fingers_press(&self->fingers, CONTROL_SPRINT);
}

static int keys_for(const struct idea *idea)
{
	return idea->kind == IDEA_RUN ? 0
	                              : (keys[idea->kind].first != CONTROL_NONE) +
	                                        (keys[idea->kind].second != CONTROL_NONE) +
	                                        (idea->way.x != 0) + (idea->way.y != 0);
}

/* Picks among the ideas that it has the keys for. */
static void think(struct stand_in *self, bool only_passes)
{
	const struct bearings bearings = {self->manner == MANNER_EXPERT, heading(self),
	                                  self->tick < self->heading_until,
	                                  self->tick < self->defence_until ? self->defence : IDEA_CARRY_ON};
	struct ideas *ideas = &self->ideas;
	float odds[IDEAS_MAX], luck = rng_unit(&self->rng);
	int count = 0;

	ideas_gather(ideas, &self->sight, &bearings);
	for (int i = 0; i < ideas->count; i++)
		if (keys_for(&ideas->all[i]) <= spare_keys(self) &&
		    (!only_passes || ideas->all[i].kind == IDEA_PASS))
			ideas->all[count++] = ideas->all[i];
	ideas->count = count;
	if (count == 0)
		return;
	ideas_odds(ideas, self->likings, odds);
	for (self->chosen = 0; self->chosen < count - 1 && luck > odds[self->chosen]; self->chosen++)
		luck -= odds[self->chosen];
	const struct idea *idea = &ideas->all[self->chosen];

	if (idea->kind == IDEA_RUN)
		run(self, idea->way);
	press(self, idea->kind, idea->kind == IDEA_RUN ? vec2(0, 0) : idea->way);
	if (seen(self)->seat.mode == SEAT_DEFENDING && idea->kind != IDEA_CARRY_ON) {
		self->defence = idea->kind;
		self->defence_until = self->tick + ticks(2);
	}
}

static bool passes(const struct stand_in *self)
{
	return self->manner != MANNER_RUNNER && self->manner != MANNER_SHOOTER;
}

static bool is_closed_down(const struct stand_in *self, struct vec2 at)
{
	const struct outlook outlook = judge_outlook(&self->sight);

	return judge_room(&outlook, at) < CLOSED_DOWN;
}

static void carry_to_cross(struct stand_in *self, struct vec2 at)
{
	const float end = seen(self)->end;
	const bool closed_down = is_closed_down(self, at);

	if ((at.x * end > PITCH_HALF_LENGTH - CROSSING_DEPTH && fabsf(at.y) > CROSSING_WIDTH) ||
	    (closed_down && at.x * end > EARLY_CROSS_FROM && fabsf(at.y) > EARLY_CROSS_WIDTH))
		indulge(self, self->habit->when == IN_PLACE_OF_A_CROSS ? self->habit->idea : IDEA_HIGH_CROSS);
	else if (closed_down)
		think(self, true);
	if (self->tick >= self->busy_until)
		run(self, compass_snap(vec2(end * WING_RUN_AHEAD, sign_of(at.y) * WING_RUN_WIDTH - at.y)));
}

static bool thinks_freely(const struct stand_in *self, struct vec2 at)
{
	return passes(self) && !(self->manner == MANNER_CROSSER && at.x * seen(self)->end > CROSSER_FROM);
}

static void carry(struct stand_in *self, struct vec2 at)
{
	const struct vec2 goal = pitch_goal(seen(self)->end);

	if (thinks_freely(self, at))
		think(self, false);
	else if (vec2_distance(at, goal) < (self->manner == MANNER_SHOOTER ? SHOOTER_RANGE : RUNNER_RANGE))
		indulge(self, self->habit->when == IN_PLACE_OF_A_SHOT ? self->habit->idea : IDEA_SHOT);
	else if (self->habit->when == ON_THE_BALL ||
	         (self->habit->when == AT_AN_OPPONENT && heading(self).x * goal.x > 0 &&
	          is_closed_down(self, vec2_step(at, vec2_unit(heading(self)), CLOSED_DOWN + 1))))
		indulge(self, self->habit->idea);
	else if (self->manner == MANNER_CROSSER)
		carry_to_cross(self, at);
	else
		run(self, compass_snap(vec2_sub(goal, at)));
}

#define VOLLEY_RANGE 18.0f /* metres from goal */

/* Even a one-trick player shoots first time near goal, and heads clear. */
static void meet(struct stand_in *self)
{
	const struct glance *glance = seen(self);
	const struct vec2 at =
		glance->lofted ? glance->landing : sight_expect(&self->sight, glance->seat.body, SIGHT_LAG);

	if (thinks_freely(self, at))
		think(self, false);
	else if (vec2_distance(at, pitch_goal(glance->end)) < VOLLEY_RANGE ||
	         (glance->lofted && pitch_in_box(at, -glance->end)))
		press(self, IDEA_SHOT, vec2(0, 0));
}

static void defend(struct stand_in *self)
{
	const struct glance *glance = seen(self);
	const float gap = vec2_distance(sight_expect(&self->sight, glance->seat.body, SIGHT_LAG),
	                                sight_expect(&self->sight, SIGHT_BALL, SIGHT_LAG));

	if (self->manner == MANNER_SLIDER && gap < SLIDER_RANGE && glance->owner != NOBODY)
		press(self, IDEA_SLIDE, vec2(0, 0));
	else if (self->habit->when == IN_DEFENCE)
		indulge(self, self->habit->idea);
	else if (sees(self, glance->seat.body) && sees(self, SIGHT_BALL))
		think(self, false);
}

static struct vec2 either_post(struct stand_in *self)
{
	return vec2(0, rng_chance(&self->rng, 0.5f) ? -1 : 1);
}

/* Brings up the mark, and turns the swing to the way that it has found best. */
static void swing_it_in(struct stand_in *self, struct vec2 at)
{
	const struct piece_view *piece = &seen(self)->seat.piece;

	if (piece->open && piece->swing == (int)sign_of(at.y * seen(self)->end)) {
		indulge(self, IDEA_HIGH_CROSS);
		return;
	}
	fingers_press(&self->fingers, CONTROL_TRICK);
	self->busy_until = self->tick + ticks(2 * SIGHT_LAG);
}

#define FREE_KICK_RANGE 27.0f /* metres */
#define DELIVERY_RANGE 38.0f

static void take_restart(struct stand_in *self, struct vec2 at)
{
	const enum restart_kind kind = seen(self)->seat.restart;
	const float distance = vec2_distance(at, pitch_goal(seen(self)->end));

	if (kind == RESTART_PENALTY)
		press(self, IDEA_SHOT, either_post(self));
	else if (self->manner == MANNER_EXPERT && distance < DELIVERY_RANGE &&
	         (kind == RESTART_CORNER || kind == RESTART_FREE_KICK))
		swing_it_in(self, at);
	else if ((kind == RESTART_FREE_KICK && distance < FREE_KICK_RANGE) ||
	         (kind == RESTART_KICK_OFF && self->manner == MANNER_SHOOTER))
		indulge(self, IDEA_SHOT);
	else if (kind == RESTART_CORNER)
		indulge(self, IDEA_HIGH_CROSS);
	else
		think(self, false);
}

static void wander(struct stand_in *self)
{
	const struct glance *glance = seen(self);

	if (glance->seat.mode == SEAT_CARRYING || rng_chance(&self->rng, 0.3f))
		steer(self, compass_point(rng_below(&self->rng, COMPASS_POINTS)));
	else
		steer(self,
		      compass_snap(vec2_sub(glance->places[SIGHT_BALL], glance->places[glance->seat.body])));
	self->busy_until = self->tick + ticks(0.7f);
}

/* An expert goes for the win, and then looks after it. */
static bool wants_other_mentality(const struct stand_in *self)
{
	return self->manner == MANNER_EXPERT &&
	       seen(self)->seat.mentality != (seen(self)->lead > 0 ? 0 : TACTIC_EXTREME);
}

static void step_mentality(struct stand_in *self)
{
	fingers_press(&self->fingers, CONTROL_MENTALITY);
	self->busy_until = self->tick + ticks(2 * SIGHT_LAG);
}

static void decide(struct stand_in *self)
{
	const struct seat_view *seat = &seen(self)->seat;

	if (seat->mode == SEAT_WAITING && wants_other_mentality(self))
		step_mentality(self);
	else if (seat->mode == SEAT_DEFENDING && self->manner != MANNER_WANDERER)
		defend(self);
	else if (!sees(self, seat->body) || seat->pending != BUTTON_NONE)
		return;
	else if (self->manner == MANNER_WANDERER)
		wander(self);
	else if (seat->mode == SEAT_CARRYING)
		carry(self, sight_expect(&self->sight, seat->body, SIGHT_LAG));
	else if (seat->mode == SEAT_LOOSE_BALL)
		meet(self);
	else if (seat->mode == SEAT_RESTART)
		take_restart(self, seen(self)->places[seat->body]);
	else if (seat->mode == SEAT_IN_GOAL && seat->assisted)
		steer(self, either_post(self));
}

void stand_in_play(struct stand_in *self, struct game *game, int seat)
{
	self->ideas.count = 0;
	sight_look(&self->sight, game, seat);
	if (seen(self) && self->manner != MANNER_IDLER && self->tick >= self->busy_until &&
	    spare_keys(self) > 0)
		decide(self);
	fingers_work(&self->fingers, game, seat, self->tick);
	self->tick += GLANCE_TICKS;
}
