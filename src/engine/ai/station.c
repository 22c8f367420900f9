#include "engine/ai/station.h"

static const struct span ball_toward_flank = {-12, 12}; /* metres */
static const struct span move_developing = {-15, 30};   /* metres past the halfway line */

static lanes depth_in(const struct view *view, const struct depths *job, int group, lanes near)
{
	const struct jobs *jobs = &view->team->jobs;
	const float developed = ramp_over(view->team->centre.x, move_developing);
	/* Those between the lines go further forward in an attacking side, and are slower to come back. */
	const lanes lean = jobs->between_lines.group[group] *
	                   (view->tuning->mentality_push * view_tactic(view, TACTIC_MENTALITY));
	const lanes attacking =
		lanes_lerp(job->building.group[group],
	                   lanes_lerp(job->far_side.group[group], job->near_side.group[group], near),
	                   lanes_of(developed * view->tuning->joining));
	const lanes defending = job->defending.group[group] + jobs->falling_back.group[group] * developed;

	return lanes_lerp(defending * (1 + 2 * lean),
	                  lanes_lesser(attacking + lanes_greater(lean, lean / 2), lanes_of(1)),
	                  lanes_of(view->team->attack));
}

void stations_find(const struct view *view, struct stations *stations)
{
	struct jobs *jobs = &view->team->jobs;
	const struct vec2 centre = view->team->centre;
	const float developed = ramp_over(centre.x, move_developing);

	if (jobs->placings != view->match->placings)
		jobs_give_out(jobs, view->match, view->side);
	for (int group = 0; group < TEAM_GROUPS; group++) {
		const lanes near = lanes_ramp(jobs->wing.group[group] * centre.y, ball_toward_flank.from,
		                              ball_toward_flank.to);
		const lanes wide =
			jobs->wide.group[group] * (1 - jobs->tucking.group[group] * developed * (1 - near));

		stations->depth.group[group] = lanes_lerp(depth_in(view, &jobs->far_job, group, near),
		                                          depth_in(view, &jobs->near_job, group, near), near);
		stations->across.group[group] =
			lanes_lerp(jobs->across.group[group], wide, lanes_of(view->team->attack));
	}
}
