#include "library/rewards.h"

#include "library/feature_vector.h"

/* Rings round the goal, evenly spaced, in the features' units. */
enum { CHECKPOINTS = 10 };
#define OUTERMOST 0.99f
#define INNERMOST 0.19f

static int scored(const struct team_sheet *sheet)
{
	return sheet->goals + sheet->shoot_out_goals;
}

void rewards_start(struct episode *episode)
{
	const struct team_sheet *sheets = episode->game.match.situation.sheets;

	episode->outcome = (struct ttyfc_outcome){.goals = {sheets[HOME].goals, sheets[AWAY].goals}};
	for (int side = HOME; side < SIDES; side++) {
		episode->scored[side] = scored(&sheets[side]);
		episode->checkpoints[side] = 0;
	}
}

/* How many rings the ball is inside, if the side has it. */
static int checkpoints_reached(const struct match *match, int side)
{
	if (match->owner == NOBODY || side_of(match->owner) != side)
		return 0;

	const struct vec2 ball = features_scale(vec2_scale(match_ball(match), match_direction(match, side)));
	const float inside = OUTERMOST - vec2_distance(ball, vec2(1, 0));

	return (int)clamp(1 + inside / (OUTERMOST - INNERMOST) * (CHECKPOINTS - 1), 0, CHECKPOINTS);
}

/* Each is paid once, and a goal pays those that are left. */
static float pay_checkpoints(struct episode *episode, int side, bool goal)
{
	const int reached = goal ? CHECKPOINTS : checkpoints_reached(&episode->game.match, side);
	const int unpaid = greater_int(reached - episode->checkpoints[side], 0);

	episode->checkpoints[side] += unpaid;
	return (float)unpaid / CHECKPOINTS;
}

void rewards_judge(struct episode *episode, bool checkpoints)
{
	const struct team_sheet *sheets = episode->game.match.situation.sheets;
	const int goals[SIDES] = {scored(&sheets[HOME]) - episode->scored[HOME],
	                          scored(&sheets[AWAY]) - episode->scored[AWAY]};
	struct ttyfc_outcome *outcome = &episode->outcome;

	for (int side = HOME; side < SIDES; side++) {
		episode->scored[side] += goals[side];
		outcome->goals[side] = sheets[side].goals;
		outcome->rewards[side] = (float)(goals[side] - goals[other_side(side)]);
		if (checkpoints)
			outcome->rewards[side] += pay_checkpoints(episode, side, goals[side] > 0);
	}
	outcome->ending = (int32_t)game_ending(&episode->game);
}
