#include "screens/broadcast/remark.h"

#include "model/pitch.h"

/* Metres. */
#define THIRD (PITCH_HALF_LENGTH / 3) /* from the halfway line to the edge of a final third */
#define SWITCH_ACROSS 30.0f
#define THROUGH_GAIN 16.0f
#define LONG_PASS 35.0f
#define CLOSE_RANGE 7.0f
#define LONG_RANGE 22.0f
#define FREE_KICK_RANGE 32.0f
#define NEAR_MISS 1.2f

#define BIG_CHANCE 0.3f /* expected goals */
#define MOST_OF_THE_BALL 58.0f
enum { LONG_MOVE = 8, LONG_RUN = 3, SHOTS_AHEAD = 4 };
enum { ASIDE_GAP = 9 * 60, LATE = 80 * 60 }; /* seconds on the clock */
enum { LONGEST_LOOSE = 2 * TICK_RATE };      /* for which a line about a loose ball outlasts its capture */
enum { LONGEST_IN_PLAY = 7 * TICK_RATE };    /* for which a line stays up */

static struct remark about(enum topic topic, int side, int player)
{
	return (struct remark){topic, TOPIC_NONE, side, player, NOBODY, NOBODY, 0};
}

#define SILENCE about(TOPIC_NONE, HOME, NOBODY)

static float shot_range(const struct action *shot)
{
	return vec2_distance(shot->at, pitch_goal(1));
}

static enum topic pass_topic(const struct action *pass, int passes, const struct event *receipt)
{
	const struct vec2 way = vec2_sub(pass->to, pass->at);

	if (pitch_in_box(pass->to, 1))
		return TOPIC_INTO_BOX;
	if (way.x > THROUGH_GAIN && pass->to.x > THIRD)
		return TOPIC_THROUGH;
	if (fabsf(way.y) > SWITCH_ACROSS)
		return TOPIC_SWITCH;
	if (passes >= LONG_MOVE && passes % (LONG_MOVE / 2) == 0)
		return TOPIC_LONG_MOVE;
	if (receipt->role == ROLE_GK)
		return TOPIC_BACK_TO_KEEPER;
	if (pass->part == PART_HEAD)
		return TOPIC_FLICK;
	if (way.x > LONG_PASS)
		return TOPIC_LONG_BALL;
	return pass->to.x > THIRD ? TOPIC_FINAL_THIRD : pass->to.x < -THIRD ? TOPIC_BUILD_UP : TOPIC_PASS;
}

static struct remark on_pass(struct remarker *remarker, const struct action *pass,
                             const struct event *receipt)
{
	struct remark remark = about(TOPIC_NONE, pass->side, pass->player);

	remarker->passes = pass->outcome == OUTCOME_COMPLETE ? remarker->passes + 1 : 0;
	if (receipt->kind != EVENT_CONTROL && receipt->kind != EVENT_KICK)
		return remark;
	if (pass->outcome == OUTCOME_COMPLETE && receipt->side == pass->side) {
		remark.topic = pass_topic(pass, remarker->passes, receipt);
		remark.mate = pass->other;
		remark.number = remark.topic == TOPIC_LONG_MOVE ? remarker->passes
		                                                : (int)vec2_distance(pass->at, pass->to);
	} else if (pass->outcome != OUTCOME_COMPLETE && receipt->side != pass->side) {
		remark.topic = pass->to.x < -THIRD ? TOPIC_WON_HIGH : TOPIC_INTERCEPTED;
		remark.opponent = receipt->player;
	}
	return remark;
}

static enum topic miss_topic(const struct action *shot, struct vec3 at)
{
	const float wide = fabsf(at.y) - GOAL_HALF_WIDTH;

	if (shot_expected_goals(shot) > BIG_CHANCE)
		return TOPIC_SITTER;
	if (at.z > GOAL_HEIGHT && wide < NEAR_MISS)
		return TOPIC_OVER;
	return wide < NEAR_MISS ? TOPIC_JUST_WIDE : TOPIC_WELL_WIDE;
}

/* A shot is called as soon as something meets it, long before its rebound has settled it. */
static enum topic shot_topic(const struct action *shot, const struct event *event)
{
	if (event->kind == EVENT_WOODWORK)
		return event->at.z > GOAL_HEIGHT - BALL_RADIUS ? TOPIC_BAR : TOPIC_POST;
	if (event->kind == EVENT_OUT)
		return miss_topic(shot, event->at);
	if (event->side == shot->side)
		return TOPIC_NONE;
	if (event->role != ROLE_GK)
		return TOPIC_BLOCKED;
	if (!event->goal_bound)
		return TOPIC_NONE;
	if (shot_expected_goals(shot) > BIG_CHANCE)
		return TOPIC_GREAT_SAVE;
	return event->success || event->kind == EVENT_CONTROL ? TOPIC_HELD : TOPIC_PARRIED;
}

static struct remark on_shot_met(const struct action *shot, const struct event *event)
{
	struct remark remark = about(shot_topic(shot, event), shot->side, shot->player);

	remark.opponent = event->player;
	remark.number = (int)(shot_range(shot) + 0.5f);
	return remark;
}

static enum topic goal_topic(const struct action *shot)
{
	if (shot->restart == RESTART_PENALTY)
		return TOPIC_GOAL_PENALTY;
	if (shot->restart == RESTART_FREE_KICK)
		return TOPIC_GOAL_FREE_KICK;
	if (shot->part == PART_HEAD)
		return TOPIC_GOAL_HEADED;
	if (shot_range(shot) > LONG_RANGE)
		return TOPIC_GOAL_FAR;
	if (shot_range(shot) < CLOSE_RANGE)
		return TOPIC_GOAL_CLOSE;
	return shot->provider == NOBODY ? TOPIC_GOAL : TOPIC_GOAL_ASSISTED;
}

static bool could_go_top(const struct club_backstory *club)
{
	return club->place > 1 && club->place_with_win == 1;
}

static enum topic goal_meaning(const struct moment *moment, int side, int scorer_goals)
{
	const struct frame *frame = moment->frame;
	const int lead =
		(side == HOME ? 1 : -1) * rules_lead(moment->rules, frame->goals[HOME], frame->goals[AWAY]);

	if (scorer_goals == 3)
		return TOPIC_HAT_TRICK;
	if (lead == 0)
		return TOPIC_LEVEL;
	if (lead == 1 && frame->clock > LATE && frame->period % 2 == 0)
		return TOPIC_LATE_LEAD;
	if (lead == 1 && moment->story->clubs[side].underdog)
		return TOPIC_UPSET_BREWING;
	if (lead == 1 && could_go_top(&moment->story->clubs[side]))
		return TOPIC_TOP_AS_IT_STANDS;
	if (scorer_goals == 2)
		return TOPIC_BRACE;
	if (lead == 1)
		return frame->goals[side] == 1 ? TOPIC_OPENER : TOPIC_LEAD;
	return lead > 0 ? TOPIC_CUSHION : TOPIC_ONE_BACK;
}

static struct remark on_goal(const struct moment *moment, const struct action *goal)
{
	const int side = action_scoring_side(goal);
	struct remark remark = about(TOPIC_OWN_GOAL, side, goal->player);
	int scorer_goals = 0;

	if (goal->period == SHOOT_OUT)
		return about(goal->kind == ACTION_SHOT ? TOPIC_SHOOT_OUT_GOAL : TOPIC_NONE, side,
		             goal->player);
	if (goal->kind == ACTION_SHOT && goal->player != NOBODY) {
		remark.topic = goal_topic(goal);
		scorer_goals = moment->stats->sides[side].player_counts[goal->player][COUNT_GOALS];
	}
	remark.meaning = goal_meaning(moment, side, scorer_goals);
	remark.mate = goal->provider;
	remark.opponent = goal->player;
	remark.number = (int)(shot_range(goal) + 0.5f);
	return remark;
}

/* The next thing that is worth telling, the most telling first. */
static struct remark tell_story(struct remarker *remarker, const struct backstory *story)
{
	while (remarker->told < SIDES * (TOPIC_PLACE - TOPIC_LEADERS + 1)) {
		const int side = remarker->told % SIDES, item = remarker->told++ / SIDES;
		const struct club_backstory *club = &story->clubs[side];
		const int numbers[] = {club->place == 1,
		                       could_go_top(club),
		                       club->wins >= LONG_RUN ? club->wins : 0,
		                       club->defeats >= LONG_RUN ? club->defeats : 0,
		                       club->underdog,
		                       club->place > 1 ? club->place : 0};
		struct remark remark = about((enum topic)(TOPIC_LEADERS + item), side, NOBODY);

		remark.number = numbers[item];
		if (remark.number > 0)
			return remark;
	}
	return SILENCE;
}

/* Now and then a throw-in or a goal kick leaves time to sum up. */
static struct remark aside(const struct moment *moment)
{
	const struct frame *frame = moment->frame;
	const bool possession_first = frame->clock / ASIDE_GAP % 2;

	for (int side = HOME; side < SIDES; side++) {
		const int shots = moment->stats->sides[side].counts[COUNT_SHOTS];
		const int shots_against = moment->stats->sides[other_side(side)].counts[COUNT_SHOTS];
		const float possession = stats_possession(moment->stats, side);
		struct remark remark = about(TOPIC_POSSESSION, side, NOBODY);

		remark.number = possession_first ? stats_possession_of(moment->stats, side, 100) : shots;
		if (frame->clock > LATE && frame->goals[side] == frame->goals[other_side(side)] - 1)
			return about(TOPIC_RUNNING_OUT, side, NOBODY);
		if (possession_first && possession > MOST_OF_THE_BALL)
			return remark;
		remark.topic = TOPIC_SHOT_COUNT;
		if (!possession_first && shots >= shots_against + SHOTS_AHEAD)
			return remark;
	}
	return SILENCE;
}

static struct remark on_award(struct remarker *remarker, const struct moment *moment)
{
	const struct event *award = moment->event;
	struct remark remark = about(TOPIC_NONE, award->side, NOBODY);
	const float range = vec2_distance(vec3_ground(award->at), pitch_goal(award->direction));

	remarker->passes = 0;
	remark.number = (int)(range + 0.5f);
	if (award->restart == RESTART_PENALTY)
		remark.topic = award->period == SHOOT_OUT ? TOPIC_SHOOT_OUT : TOPIC_PENALTY;
	if (award->restart == RESTART_CORNER)
		remark.topic = TOPIC_CORNER;
	if (award->restart == RESTART_FREE_KICK && range < FREE_KICK_RANGE)
		remark.topic = TOPIC_FREE_KICK_NEAR;
	if (award->restart != RESTART_THROW_IN && award->restart != RESTART_GOAL_KICK)
		return remark;
	const struct remark tale =
		award->period == FIRST_HALF ? tell_story(remarker, moment->story) : SILENCE;
	if (tale.topic != TOPIC_NONE)
		return tale;
	if (award->clock > remarker->aside_clock + ASIDE_GAP && aside(moment).topic != TOPIC_NONE) {
		remarker->aside_clock = award->clock;
		return aside(moment);
	}
	remark.topic = award->restart == RESTART_THROW_IN ? TOPIC_THROW_IN : TOPIC_GOAL_KICK;
	return remark;
}

static enum topic kick_off_topic(struct remarker *remarker, const struct event *kick)
{
	const bool begins =
		remarker->period != kick->period && kick->clock < period_start_clock(kick->period) + 60;

	remarker->period = kick->period;
	if (!begins)
		return TOPIC_RESTART;
	return kick->period == FIRST_HALF    ? TOPIC_KICK_OFF
	       : kick->period == SECOND_HALF ? TOPIC_SECOND_HALF
	                                     : TOPIC_EXTRA_TIME;
}

static enum topic kick_topic(struct remarker *remarker, const struct moment *moment)
{
	const struct action *kick = resolver_open_kick(&moment->stats->resolver);

	if (!kick)
		return TOPIC_NONE;
	remarker->shot = *kick;
	remarker->shot_live = kick->kind == ACTION_SHOT;
	remarker->cross_live = kick->kind == ACTION_CROSS;
	if (kick->restart == RESTART_KICK_OFF)
		return kick_off_topic(remarker, moment->event);
	if (kick->kind == ACTION_CLEARANCE && kick->at.x < -THIRD)
		return kick->part == PART_HEAD ? TOPIC_HEADED_AWAY : TOPIC_CLEARED;
	return kick->kind == ACTION_CROSS ? TOPIC_CROSS : TOPIC_NONE;
}

static struct remark on_kick(struct remarker *remarker, const struct moment *moment)
{
	const enum topic topic = kick_topic(remarker, moment);
	const struct remark tale = topic == TOPIC_KICK_OFF ? tell_story(remarker, moment->story) : SILENCE;

	return tale.topic != TOPIC_NONE ? tale : about(topic, moment->event->side, moment->event->player);
}

static struct remark on_win(const struct backstory *story, int side)
{
	const struct club_backstory *club = &story->clubs[side];
	struct remark remark = about(TOPIC_WIN, side, NOBODY);

	if (could_go_top(club) || club->underdog) {
		remark.meaning = club->underdog ? TOPIC_UPSET : TOPIC_GO_TOP;
	} else if (club->wins + 1 >= LONG_RUN || club->defeats >= LONG_RUN) {
		remark.meaning = club->wins > 0 ? TOPIC_RUN_GOES_ON : TOPIC_SLUMP_ENDS;
		remark.number = club->wins > 0 ? club->wins + 1 : club->defeats;
	} else if (club->place_with_win < club->place) {
		remark.meaning = TOPIC_CLIMB;
		remark.number = club->place;
	}
	return remark;
}

static struct remark on_period_end(const struct moment *moment)
{
	const struct frame *frame = moment->frame;
	const struct rules *rules = moment->rules;
	const int period = moment->event->period;
	const int lead = rules_lead(rules, frame->goals[HOME] + frame->shoot_out_goals[HOME],
	                            frame->goals[AWAY] + frame->shoot_out_goals[AWAY]);

	if (frame_forfeiter(frame) != NOBODY)
		return about(TOPIC_FORFEIT, other_side(frame_forfeiter(frame)), NOBODY);
	if (period == FIRST_HALF || period == FIRST_EXTRA)
		return about(TOPIC_BREAK, HOME, NOBODY);
	if (rules->second_leg)
		return about(lead ? TOPIC_TIE_WON : TOPIC_TIE_LEVEL, lead < 0 ? AWAY : HOME, NOBODY);
	return lead ? on_win(moment->story, lead < 0 ? AWAY : HOME) : about(TOPIC_DRAW, HOME, NOBODY);
}

static struct remark on_event(struct remarker *remarker, const struct moment *moment, bool crossed)
{
	const struct event *event = moment->event;
	const enum topic topics[EVENT_KINDS] = {
		[EVENT_SAVE] = crossed && event->success ? TOPIC_CLAIMED : TOPIC_NONE,
		[EVENT_TACKLE] = event->success ? TOPIC_TACKLE : TOPIC_BEATS_MAN,
		[EVENT_FOUL] = event->success ? TOPIC_ADVANTAGE : TOPIC_FOUL,
		[EVENT_OFFSIDE] = TOPIC_OFFSIDE,
		[EVENT_CARD] = event->card == CARD_RED ? TOPIC_RED : TOPIC_YELLOW,
		[EVENT_INJURY] = TOPIC_INJURY,
		[EVENT_SUBSTITUTION] = TOPIC_SUBSTITUTION,
	};

	if (event->kind == EVENT_PERIOD_END)
		return on_period_end(moment);
	if (event->kind == EVENT_AWARD)
		return on_award(remarker, moment);
	if (event->kind == EVENT_KICK)
		return on_kick(remarker, moment);
	if (event->kind == EVENT_TACKLE && event->success)
		remarker->passes = 0;

	struct remark remark = about(topics[event->kind], event->side, event->player);
	remark.mate = remark.opponent = event->other;
	return remark;
}

static struct remark weightier(struct remark first, struct remark second)
{
	return phrase_book[second.topic].weight > phrase_book[first.topic].weight ? second : first;
}

struct remark remark_on(struct remarker *remarker, const struct moment *moment)
{
	const struct event *event = moment->event;
	const bool meets_ball = event->kind <= EVENT_OUT, crossed = remarker->cross_live;
	struct remark remark =
		remarker->shot_live && meets_ball ? on_shot_met(&remarker->shot, event) : SILENCE;

	if (meets_ball || event->kind == EVENT_GOAL || event->kind == EVENT_AWARD)
		remarker->shot_live = remarker->cross_live = false;
	remark = weightier(remark, on_event(remarker, moment, crossed));
	for (int i = 0; i < moment->action_count; i++) {
		const struct action *action = &moment->actions[i];
		if (action_scoring_side(action) != NOBODY)
			return on_goal(moment, action);
		if (action_is_pass(action))
			remark = weightier(remark, on_pass(remarker, action, event));
	}
	return remark;
}

bool remark_has_lapsed(enum topic topic, const struct frame *said, const struct frame *now)
{
	const bool playing = now->phase == PHASE_PLAY;
	const bool of_the_move = topic >= TOPIC_PASS && topic <= TOPIC_BEATS_MAN;
	const bool lost =
		now->owner != NOBODY && (said->owner == NOBODY ? now->tick - said->tick > LONGEST_LOOSE
	                                                       : side_of(said->owner) != side_of(now->owner));

	if (topic == TOPIC_FOUL || topic == TOPIC_OFFSIDE ||
	    (topic >= TOPIC_THROW_IN && topic <= TOPIC_SHOOT_OUT))
		return playing;
	if (now->period == SHOOT_OUT && now->phase == PHASE_READY && said->phase != PHASE_READY)
		return true;
	if ((of_the_move || topic == TOPIC_ADVANTAGE) && (!playing || lost))
		return true;
	return playing && now->tick - said->tick > LONGEST_IN_PLAY;
}

/* NOBODY for a clearance, a shot and the like, which stay true whoever gets the ball. */
static int side_on_the_ball(const struct remark *remark)
{
	const enum topic topic = remark->topic;

	if (topic == TOPIC_INTERCEPTED || topic == TOPIC_WON_HIGH || topic == TOPIC_BEATS_MAN ||
	    topic == TOPIC_ADVANTAGE)
		return other_side(remark->side);
	if ((topic >= TOPIC_KICK_OFF && topic <= TOPIC_RESTART) ||
	    (topic >= TOPIC_PASS && topic <= TOPIC_CLAIMED) || topic == TOPIC_TACKLE)
		return remark->side;
	return NOBODY;
}

bool remark_is_overtaken(const struct remark *remark, const struct event *event)
{
	const int side = side_on_the_ball(remark);
	const bool takes = event->kind == EVENT_KICK || event->kind == EVENT_CONTROL ||
	                   ((event->kind == EVENT_SAVE || event->kind == EVENT_TACKLE) && event->success);

	return takes && side != NOBODY && event->side != side;
}
