/* What a player could do with the ball, each scored as chance times worth, less the cost of losing it. */
#ifndef ENGINE_AI_BALL_OPTIONS_H
#define ENGINE_AI_BALL_OPTIONS_H

#include "engine/ai/view.h"

struct ranking {
	const struct view *view;
	int slot;
	struct vec2 from, facing; /* turned */
	float pressure;
	float through;   /* see odds_of_being_through */
	float siege;     /* see options_siege */
	float eagerness; /* factor on a pass's worth: low until the player has looked up */
	float range;     /* the longest pass, in metres */
	bool airborne;   /* a header or throw, which cannot go along the ground */
	bool no_offside;
	const float *fancy; /* leaning toward each slot*/
	int count;
	struct option best[OPTIONS_SHOWN]; /* best first; the actions are not turned */
};

/* The tactic, from -1 to 1. It fades toward the last third, where every team goes for goal. */
float options_directness(const struct ranking *ranking);

/* From 0 to 1: the ball is before our own goal, with opponents all about to win it straight back. */
float options_siege(const struct view *view, struct vec2 at);

/* Ranks an action among the best. */
void options_offer(struct ranking *ranking, const struct ball_action *action, float score);

/* The score of a try that gets the ball `to` a place of that `worth`, or else loses it. */
float options_stake(const struct ranking *ranking, float odds, float worth, struct vec2 to,
                    struct vec2 lost_at);

void options_add_shot(struct ranking *ranking, bool header);
void options_add_runs(struct ranking *ranking);
void options_add_knock_on(struct ranking *ranking);
void options_add_clearance(struct ranking *ranking);

/* A header that helps the ball on toward goal, for whoever gets there. */
void options_add_flick_on(struct ranking *ranking);

/* Taking a touch, as against playing the ball first time. */
void options_add_control(struct ranking *ranking);

#endif
