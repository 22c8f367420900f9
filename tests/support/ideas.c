#include "support/ideas.h"

#include <string.h>

#include "model/compass.h"
#include "model/pitch.h"

#define PASS_SPEED 12.5f /* m/s */
#define CROSS_SPEED 16.0f

struct survey {
	struct ideas *ideas;
	const struct sight *sight;
	const struct glance *seen;
	const struct bearings *bearings;
	struct outlook outlook;
	struct vec2 from, way; /* where the ball will be played, and the unit heading */
	float speed, pressure;
	bool first_time;
	float ball_gap; /* metres that it has yet to come */
};

static void offer(const struct survey *survey, enum idea_kind kind, struct vec2 way, const float cues[CUES])
{
	if (kind >= PLAIN_IDEA_KINDS && !survey->bearings->expert)
		return;
	struct idea *idea = &survey->ideas->all[survey->ideas->count++];

	idea->kind = kind;
	idea->way = way;
	memcpy(idea->cues, cues, sizeof idea->cues);
}

static bool is_seen_mate(const struct survey *survey, int body)
{
	return body != survey->seen->seat.body && survey->seen->visible >> body & 1;
}

static struct vec2 velocity_of(const struct survey *survey, int body)
{
	return vec2_sub(sight_expect(survey->sight, body, 1), survey->seen->places[body]);
}

/* A way of getting the ball somewhere. */
struct journey {
	struct vec2 to;
	float kept;   /* the chance of its getting there */
	float pace;   /* m/s upfield, of whoever will have it */
	bool unaimed; /* it takes no arrow */
	bool offside;
};

static void offer_journey(const struct survey *survey, enum idea_kind kind, struct vec2 way,
                          struct journey journey)
{
	const struct outlook *outlook = &survey->outlook;
	const struct vec2 to = journey.to, gap = vec2_sub(to, survey->from);
	const struct vec2 ahead = vec2_step(to, vec2_toward(to, pitch_goal(outlook->end)), 5);
	const float worth = 10 * (judge_place(to, outlook->end) - judge_place(survey->from, outlook->end));
	const float danger = 10 * judge_place(survey->from, outlook->end) - 0.8f;

	survey->ideas->all[survey->ideas->count].to = to;
	offer(survey, kind, way,
	      (const float[CUES]){
		      1,
		      journey.kept - 0.7f,
		      3 * worth,
		      (journey.kept - 0.7f) * danger,
		      danger,
		      ramp(judge_room(outlook, to), 1, 9) - 0.5f,
		      ramp(judge_room(outlook, ahead), 2, 10) * ramp(to.x * outlook->end, -20, 30),
		      2 * judge_shot(outlook, to) * journey.kept,
		      survey->pressure,
		      gap.x * outlook->end / 15,
		      vec2_length(gap) / 15 - 1,
		      fabsf(to.y) / 15 - 1,
		      journey.unaimed,
		      journey.offside,
		      journey.pace / 5,
		      vec2_twist(vec2_unit(gap), survey->way),
		      survey->first_time,
		      survey->first_time ? lesser(survey->ball_gap / 10, 2) : survey->speed / 6,
		      2 * journey.kept * judge_breakaway(outlook, to),
		      journey.kept * journey.pace / 5,
	      });
}

/* Whether the runner or a defender is first to the space ahead. */
static void offer_through_balls(const struct survey *survey, struct vec2 at, struct vec2 way,
                                struct journey journey)
{
	const struct outlook *outlook = &survey->outlook;
	const float lead = lerp(3.5f, 6, ramp(journey.pace, 0, 5)) *
	                   (vec2_distance(survey->from, at) / PASS_SPEED + 0.4f);

	journey.to = pitch_clamp(vec2(at.x + outlook->end * lead, at.y), 3);
	journey.kept = ramp(judge_room(outlook, journey.to) - lead + 0.6f * journey.pace, -5, 4);
	journey.unaimed = false;
	offer_journey(survey, IDEA_OVER_THE_TOP, way, journey);
	journey.kept *= judge_lane(outlook, survey->from, journey.to, PASS_SPEED);
	offer_journey(survey, IDEA_THROUGH, way, journey);
}

static void offer_passes_to(const struct survey *survey, int mate)
{
	const struct outlook *outlook = &survey->outlook;
	const struct vec2 at = sight_expect(survey->sight, mate, KICK_LAG), gap = vec2_sub(at, survey->from);
	const struct vec2 way = compass_snap(gap);
	const bool open_play = survey->seen->seat.mode != SEAT_RESTART;
	const struct journey pass = {
		.to = sight_expect(survey->sight, mate, KICK_LAG + 0.6f),
		.kept = judge_lane(outlook, survey->from, at, PASS_SPEED),
		.pace = velocity_of(survey, mate).x * outlook->end,
		.unaimed = mate == survey->seen->seat.receiver && !survey->bearings->turning,
		.offside = at.x * outlook->end > greater(outlook->offside_x, survey->from.x * outlook->end),
	};
	struct journey high = pass;

	if (vec2_length(gap) < 4)
		return;
	offer_journey(survey, IDEA_PASS, pass.unaimed ? vec2(0, 0) : way, pass);
	high.kept = ramp(judge_room(outlook, pass.to), 1, 9);
	high.unaimed = false;
	if (vec2_length(gap) > 13)
		offer_journey(survey, IDEA_HIGH_PASS, way, high);
	if (!survey->bearings->expert || !open_play || slot_of(mate) == KEEPER_SLOT ||
	    gap.x * outlook->end < -6)
		return;
	offer_through_balls(survey, at, way, pass);
	if (pass.unaimed && !survey->first_time)
		offer_journey(survey, IDEA_ONE_TWO, vec2(0, 0), pass);
}

/* The game picks the receiver of a cross, so it is judged by the best placed one. */
static void offer_crosses(const struct survey *survey)
{
	const struct outlook *outlook = &survey->outlook;
	struct journey low = {vec2(outlook->end * (PITCH_HALF_LENGTH - PENALTY_DISTANCE), 0), .kept = 0.3f},
		       high = low;
	float most = 0;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const int mate = body_at(survey->seen->seat.side, slot);

		if (!is_seen_mate(survey, mate))
			continue;
		const struct vec2 at = sight_expect(survey->sight, mate, KICK_LAG);
		const float lane = judge_lane(outlook, survey->from, at, CROSS_SPEED);

		if (lane * judge_shot(outlook, at) > most) {
			most = lane * judge_shot(outlook, at);
			low = (struct journey){at, lane, .unaimed = true};
			high = (struct journey){at, ramp(judge_room(outlook, at), 1, 6), .unaimed = true};
		}
	}
	offer_journey(survey, IDEA_HIGH_CROSS, vec2(0, 0), high);
	offer_journey(survey, IDEA_LOW_CROSS, vec2(0, 0), low);
}

static void offer_shots(const struct survey *survey)
{
	const struct outlook *outlook = &survey->outlook;
	const struct vec2 goal = pitch_goal(outlook->end);
	const float far = vec2_distance(survey->from, goal) / 8 - 2;
	const float cues[CUES] = {
		1,
		2 * judge_shot(outlook, survey->from),
		far,
		square(far),
		judge_lane(outlook, survey->from, goal, 25) - 0.6f,
		fabsf(survey->from.y) / 10 - 1,
		vec2_distance(outlook->keeper, goal) / 4 - 1,
		ramp(vec2_distance(outlook->keeper, survey->from), 10, 3),
		survey->pressure,
		vec2_twist(vec2_toward(survey->from, goal), survey->way),
		survey->speed / 6,
		survey->seen->lofted,
		survey->first_time,
		survey->first_time ? lesser(survey->ball_gap / 10, 2) : 0,
	};

	offer(survey, IDEA_SHOT, vec2(0, 0), cues);
	for (enum idea_kind kind = IDEA_DRIVEN; kind <= IDEA_CHIP; kind++)
		offer(survey, kind, vec2(0, 0), cues);
}

static struct journey run_along(const struct survey *survey, struct vec2 way)
{
	const float reach = 7.5f * lerp(0.45f, 1, ramp(vec2_dot(way, survey->way), -0.5f, 0.8f));
	const struct vec2 to = vec2_step(survey->from, way, reach);
	const float room = lesser(judge_room(&survey->outlook, vec2_step(survey->from, way, 0.5f * reach)),
	                          judge_room(&survey->outlook, to));

	return (struct journey){to, ramp(room, 0.8f, 7), survey->speed * vec2_dot(way, survey->way),
	                        vec2_dot(way, survey->way) > 0.95f,
	                        vec2_distance(to, pitch_clamp(to, 1)) > 0};
}

static void offer_runs(const struct survey *survey)
{
	const float gap = judge_lone_opponent(&survey->outlook, survey->from, survey->way);
	struct journey past = run_along(survey, survey->way);

	for (int i = 0; i < COMPASS_POINTS; i++)
		offer_journey(survey, IDEA_RUN, compass_point(i),
		              run_along(survey, vec2_unit(compass_point(i))));
	if (survey->pressure > 0.3f)
		offer_journey(survey, IDEA_SHIELD, vec2(0, 0), (struct journey){survey->from, .kept = 1});
	if (gap == INFINITY)
		return;
	past.kept = gap / 10;
	offer_journey(survey, IDEA_KNOCK_ON, vec2(0, 0), past);
	offer_journey(survey, IDEA_FEINT, vec2(0, 0), past);
}

static void offer_attack(const struct survey *survey)
{
	const struct seat_view *seat = &survey->seen->seat;
	const float end = survey->outlook.end, depth = survey->from.x * end;
	const struct vec2 upfield = vec2(survey->from.x + 30 * end, survey->from.y);

	for (int slot = 0; slot < SLOTS; slot++)
		if (is_seen_mate(survey, body_at(seat->side, slot)))
			offer_passes_to(survey, body_at(seat->side, slot));
	if (seat->mode == SEAT_RESTART) {
		offer_journey(survey, IDEA_HIGH_CROSS, vec2(0, 0),
		              (struct journey){upfield, .kept = 0.4f, .offside = true});
		return;
	}
	if (survey->first_time)
		offer_journey(survey, IDEA_WAIT, vec2(0, 0),
		              (struct journey){survey->from, 1 - survey->pressure, .unaimed = seat->receiving,
		                               .offside = survey->seen->lofted});
	else
		offer_runs(survey);
	if (depth > 22 && fabsf(survey->from.y) > GOAL_AREA_HALF_WIDTH)
		offer_crosses(survey);
	if (vec2_distance(survey->from, pitch_goal(end)) < 32)
		offer_shots(survey);
	if (depth < -20)
		offer_journey(survey, IDEA_CLEAR, vec2(0, 0),
		              (struct journey){upfield, .kept = 0.4f, .offside = survey->seen->lofted});
}

static void offer_defence(const struct survey *survey)
{
	const struct glance *seen = survey->seen;
	const struct vec2 ball = sight_expect(survey->sight, SIGHT_BALL, SIGHT_LAG),
			  goal = pitch_goal(-seen->end);
	const struct vec2 to_goal = vec2_toward(ball, goal), run = velocity_of(survey, SIGHT_BALL);
	const float gap = lesser(vec2_distance(survey->from, ball), 20),
		    from_goal = vec2_distance(ball, goal);
	const enum idea_kind before = survey->bearings->defence;
	float second = 20, behind = 0;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const int mate = body_at(seen->seat.side, slot);

		if (is_seen_mate(survey, mate)) {
			second = lesser(second, vec2_distance(seen->places[mate], ball));
			behind += (float)(vec2_distance(seen->places[mate], goal) < from_goal);
		}
	}
	const float cues[CUES] = {
		1,
		gap / 7 - 1,
		ramp(gap, 5, 2),
		from_goal / 30 - 1.5f,
		ramp(from_goal, 30, 12),
		second / 7 - 1,
		lesser(behind, 4) / 2 - 1,
		(float)(seen->owner == NOBODY),
		lesser(vec2_length(run), 8) / 5,
		clamp(vec2_dot(run, to_goal), -8, 8) / 5,
		vec2_dot(vec2_toward(ball, survey->from), to_goal),
		fabsf(ball.y) / 15 - 1,
		(float)(before == IDEA_CHASE),
		(float)(before == IDEA_JOCKEY),
		(float)(before == IDEA_PRESS),
	};

	for (enum idea_kind kind = IDEA_CARRY_ON; kind <= (gap < 5 ? IDEA_SLIDE : IDEA_CHASE); kind++)
		offer(survey, kind, vec2(0, 0), cues);
	for (enum idea_kind kind = IDEA_JOCKEY; kind <= (from_goal < 35 ? IDEA_RUSH : IDEA_PRESS); kind++)
		offer(survey, kind, vec2(0, 0), cues);
}

void ideas_gather(struct ideas *ideas, const struct sight *sight, const struct bearings *bearings)
{
	const struct glance *seen = sight_seen(sight);
	const int body = seen->seat.body;
	const bool loose = seen->seat.mode == SEAT_LOOSE_BALL;
	struct survey survey = {ideas, sight, seen, bearings, judge_outlook(sight), .first_time = loose};

	survey.from = loose && seen->lofted ? seen->landing : sight_expect(sight, body, SIGHT_LAG);
	survey.way = compass_is_zero(bearings->heading) ? vec2(seen->end, 0) : vec2_unit(bearings->heading);
	survey.speed = lesser(vec2_length(velocity_of(&survey, body)), 9);
	survey.pressure = ramp(judge_room(&survey.outlook, survey.from), 6, 1);
	survey.ball_gap = vec2_distance(sight_expect(sight, SIGHT_BALL, SIGHT_LAG), survey.from);
	ideas->count = 0;
	if (seen->seat.mode == SEAT_DEFENDING)
		offer_defence(&survey);
	else
		offer_attack(&survey);
}

void ideas_odds(const struct ideas *ideas, const struct likings *likings, float odds[IDEAS_MAX])
{
	float most = -INFINITY, sum = 0;

	for (int i = 0; i < ideas->count; i++) {
		odds[i] = 0;
		for (int cue = 0; cue < CUES; cue++)
			odds[i] += likings->of[ideas->all[i].kind][cue] * ideas->all[i].cues[cue] / 100;
		most = greater(most, odds[i]);
	}
	/* Near enough to exp, and the same on every processor. */
	for (int i = 0; i < ideas->count; i++) {
		odds[i] = greater(1 + (odds[i] - most) / 32, 0);
		for (int halving = 0; halving < 5; halving++)
			odds[i] *= odds[i];
		sum += odds[i];
	}
	for (int i = 0; i < ideas->count; i++)
		odds[i] /= sum;
}
