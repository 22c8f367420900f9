#include "engine/control/agent_orders.h"

#include "engine/control/seat_run.h"
#include "engine/control/seat_switch.h"
#include "engine/physics/body.h"
#include "model/compass.h"

#define RUN_OFF 2.0f       /* metres beyond a line at which a runner stops */
#define KICK_WAITS 1.5f    /* seconds, for the ball */
#define BALL_NEAR 2.0f     /* metres */
#define AIMING 0.3f        /* seconds before it is that near */
#define SHORT_RANGE 10.0f  /* metres that a short pass is meant to go */
#define LONG_RANGE 30.0f   /* and a long or a high one */
#define ASIDE_COST 60.0f   /* metres of range that a right angle to the heading is worth */
#define BACKWARD_COST 8.0f /* the same, against straight ahead, with no heading */
#define SHOT_ACROSS (GOAL_HALF_WIDTH - 0.7f)
#define SHOT_HEIGHT 0.5f

/* As an order gives places: the body's side attacks +x. */
static struct vec2 turned(const struct match *match, int body, struct vec2 at)
{
	return vec2_scale(at, match_direction(match, side_of(body)));
}

static struct vec2 place_of(const struct match *match, int body)
{
	return turned(match, body, body_position(match, body));
}

/* NOBODY if the agent heads away from them all. */
static int receiver(const struct agent *agent, const struct match *match, float range)
{
	const bool aimed = !compass_is_zero(agent->heading);
	const struct vec2 from = place_of(match, agent->body), way = aimed ? agent->heading : vec2(1, 0);
	float least = INFINITY;
	int best = NOBODY;

	for (int slot = 0; slot < SLOTS; slot++) {
		const int mate = body_at(side_of(agent->body), slot);

		if (mate == agent->body || !body_present(match, mate))
			continue;

		const struct vec2 at = place_of(match, mate);
		const float along = vec2_dot(vec2_toward(from, at), way);
		const float cost = fabsf(vec2_distance(from, at) - range) +
		                   (aimed ? ASIDE_COST : BACKWARD_COST) * (1 - along);

		if (cost < least && (along > 0 || !aimed)) {
			least = cost;
			best = mate;
		}
	}
	return best;
}

static struct order pass(const struct agent *agent, enum agent_action action, const struct match *match)
{
	const float range = action == AGENT_SHORT_PASS ? SHORT_RANGE : LONG_RANGE;
	const int mate = receiver(agent, match, range);
	const bool high = action == AGENT_HIGH_PASS;
	const struct vec2 way = compass_is_zero(agent->heading) ? vec2(1, 0) : agent->heading;

	if (mate != NOBODY)
		return (struct order){high ? ORDER_LOB : ORDER_PASS, slot_of(agent->body),
		                      .mate = slot_of(mate)};
	return (struct order){high ? ORDER_LOB_TO : ORDER_PASS_TO, slot_of(agent->body),
	                      .at = vec3_above(vec2_step(place_of(match, agent->body), way, range), 0)};
}

static struct order shot(const struct agent *agent)
{
	return (struct order){agent->heading.y == 0 ? ORDER_SHOOT : ORDER_SHOOT_AT, slot_of(agent->body),
	                      .at = vec3(0, sign_of(agent->heading.y) * SHOT_ACROSS, SHOT_HEIGHT)};
}

static struct order slide(const struct agent *agent, const struct match *match)
{
	const struct vec2 to = compass_is_zero(agent->heading)
	                               ? turned(match, agent->body, match_ball(match))
	                               : vec2_step(place_of(match, agent->body), agent->heading, STEER_AHEAD);

	return (struct order){ORDER_SLIDE, slot_of(agent->body), .at = vec3_above(to, 0)};
}

/* Eight directions cannot meet a pass, so its receiver goes to the ball whatever is held. */
static bool fetches(const struct agent *agent, const struct game *game)
{
	const struct match *match = &game->match;

	if (match->owner != NOBODY || game->ai.course != match->course)
		return false;
	return agent->kicking || seat_switch_expected(&game->ai, match, side_of(agent->body)) == agent->body;
}

static struct order run(const struct agent *agent, const struct game *game)
{
	const struct match *match = &game->match;
	const int body = agent->body;
	const bool carries = match->owner == body;
	const struct vec2 ahead = vec2_step(place_of(match, body), agent->heading, STEER_AHEAD);
	struct order order = {ORDER_RUN, slot_of(body), .at = vec3_above(pitch_clamp(ahead, -RUN_OFF), 0)};

	if (fetches(agent, game)) {
		const struct command fetch = ai_fetch(&game->ai, match, body);

		order.at = vec3_above(turned(match, body, fetch.destination), 0);
		order.speed = fetch.pace;
	} else if (!compass_is_zero(agent->heading) && !(carries && match->phase == PHASE_READY)) {
		order.speed = carries && agent->dribbles ? PACE_JOG : agent->sprints ? PACE_SPRINT : PACE_RUN;
	}
	return order;
}

static void mind_kick(struct agent *agent, enum agent_action action, bool on_the_ball,
                      const struct match *match)
{
	const bool within_reach = match->owner == agent->body || (match->owner == NOBODY && on_the_ball);
	const bool struck = match->touch.body == agent->body && match->touch.action.act != ACT_NONE &&
	                    match->touch.tick > agent->kick_tick;

	if (!within_reach || struck || match_seconds_since(match, agent->kick_tick) > KICK_WAITS)
		agent->kicking = false;
	if (within_reach && action >= AGENT_LONG_PASS && action <= AGENT_SHOT) {
		agent->kicking = true;
		agent->kick_tick = match->tick;
		agent->kick = action == AGENT_SHOT ? shot(agent) : pass(agent, action, match);
	}
}

/* Aiming at a ball that is still far off would be work for nothing. */
static bool has_ball_soon(const struct match *match, int body)
{
	const struct vec2 gap = vec2_sub(match_ball(match), body_position(match, body));
	const struct vec2 closing = vec2_sub(body_velocity(match, body), vec3_ground(match->ball.velocity));

	return match->owner == body ||
	       vec2_length(gap) < BALL_NEAR + vec2_dot(closing, vec2_unit(gap)) * AIMING;
}

/* There is no action for a dive. */
static bool must_save(const struct match *match, int body)
{
	return body_is_keeper(body) && match->owner != body &&
	       (match_ready_for(match) == RESTART_PENALTY ||
	        (match->owner == NOBODY &&
	         match->ball.velocity.x * match_direction(match, side_of(body)) < 0 &&
	         ball_is_shot(&match->ball)));
}

int agent_orders(struct agent *agent, enum agent_action action, bool on_the_ball, const struct game *game,
                 struct order orders[AGENT_ORDERS_MAX])
{
	const struct match *match = &game->match;

	if (action == AGENT_BUILTIN_AI || must_save(match, agent->body)) {
		agent->kicking = false;
		return 0;
	}
	if (action == AGENT_SLIDE && match->owner != agent->body && match->phase == PHASE_PLAY) {
		agent->kicking = false;
		orders[0] = slide(agent, match);
		return 1;
	}
	mind_kick(agent, action, on_the_ball, match);
	orders[0] = run(agent, game);
	orders[1] = agent->kick;
	return 1 + (agent->kicking && has_ball_soon(match, agent->body));
}
