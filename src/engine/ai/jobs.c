#include "engine/ai/jobs.h"

enum job {
	JOB_CENTRE_BACK,
	JOB_OUTER_BACK, /* of a back three */
	JOB_FULL_BACK,  /* behind a winger */
	JOB_WING_BACK,  /* alone on the flank */
	JOB_WINGER,
	JOB_INSIDE_FORWARD, /* ahead of a wing-back */
	JOB_HOLDER,
	JOB_MIDFIELDER,
	JOB_PLAYMAKER,
	JOB_STRIKER,
	JOBS
};

/* clang-format off */
static const struct {
	float defending, building, far_side, near_side;
} depths[JOBS] = {
	[JOB_CENTRE_BACK] = {0,     0,     0,     0},
	[JOB_OUTER_BACK] =  {0,     0.12f, 0.12f, 0.5f},
	[JOB_FULL_BACK] =   {0,     0.26f, 0.32f, 0.62f},
	[JOB_WING_BACK] =   {0,     0.58f, 0.82f, 0.92f},
	[JOB_WINGER] =      {0.52f, 0.82f, 1,     1},
	[JOB_INSIDE_FORWARD] = {0.66f, 0.88f, 1,  1},
	[JOB_HOLDER] =      {0.32f, 0.32f, 0.42f, 0.52f},
	[JOB_MIDFIELDER] =  {0.46f, 0.5f,  0.74f, 0.7f},
	[JOB_PLAYMAKER] =   {0.72f, 0.76f, 0.95f, 0.88f},
	[JOB_STRIKER] =     {1,     1,     1,     1},
};
/* clang-format on */

enum {
	LEFT_WING = 3,
	RIGHT_WING = LEFT_WING << (FORMATION_COLUMNS - 2),
	MIDDLE = RIGHT_WING / LEFT_WING - 1 - LEFT_WING
};

static int central_players(const struct formation *formation, int line)
{
	return __builtin_popcount(formation->lines[line] & MIDDLE);
}

static bool has_back_three(const struct formation *formation)
{
	return central_players(formation, LINE_DEFENCE) > 2;
}

static enum job job_on_flank(const struct formation *formation, struct place place)
{
	const int wing = place.column < CENTRE_COLUMN ? LEFT_WING : RIGHT_WING;
	bool ahead = false, behind = false;

	for (int line = 0; line < FORMATION_LINES; line++) {
		ahead = ahead || (line > place.line && formation->lines[line] & wing);
		behind = behind || (line < place.line && formation->lines[line] & wing);
	}
	if (has_back_three(formation))
		return behind ? JOB_INSIDE_FORWARD : JOB_WING_BACK;
	return ahead ? JOB_FULL_BACK : behind || place.line > LINE_MIDFIELD ? JOB_WINGER : JOB_WING_BACK;
}

/* Somebody always holds: of a flat three the middle one, and of a pair the one away from the ball. */
static enum job job_of(const struct formation *formation, struct place place, bool near_ball)
{
	const bool centre = place.column == CENTRE_COLUMN;
	const int abreast = central_players(formation, place.line);

	if (place_is_wide(place))
		return job_on_flank(formation, place);
	if (place.line == LINE_DEFENCE)
		return has_back_three(formation) && !centre ? JOB_OUTER_BACK : JOB_CENTRE_BACK;
	if (place.line > LINE_MIDFIELD)
		return place.line == LINE_SUPPORT ? JOB_PLAYMAKER : JOB_STRIKER;
	if (place.line == LINE_MIDFIELD &&
	    (central_players(formation, LINE_HOLDING) > 0 || (has_back_three(formation) && !centre)))
		return JOB_MIDFIELDER;
	return centre || (abreast % 2 == 0 && !near_ball) ? JOB_HOLDER : JOB_MIDFIELDER;
}

#define HALF_SPACE 0.42f   /* share of the way to the wing */
#define TUCKING_IN 0.4f    /* share of the way to the middle that a far winger comes near goal */
#define FALLING_BACK 0.35f /* depth from which a wing-back drops into the line */

static void set_depths(struct depths *to, int slot, enum job job)
{
	to->defending.of[slot] = depths[job].defending;
	to->building.of[slot] = depths[job].building;
	to->far_side.of[slot] = depths[job].far_side;
	to->near_side.of[slot] = depths[job].near_side;
}

void jobs_give_out(struct jobs *jobs, const struct match *match, int side)
{
	static const float columns[FORMATION_COLUMNS] = {-1, -0.84f, -0.56f, -0.3f, 0, 0.3f, 0.56f, 0.84f, 1};
	const struct formation *formation = &match->situation.sheets[side].formation;

	*jobs = (struct jobs){.placings = match->placings};
	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const struct place place = match->bodies[body_at(side, slot)].place;
		const enum job job = job_of(formation, place, false);
		const bool holds_width = job == JOB_WINGER || job == JOB_WING_BACK;
		const float across = columns[place.column], wing = sign_of(across);

		set_depths(&jobs->far_job, slot, job);
		set_depths(&jobs->near_job, slot, job_of(formation, place, true));
		jobs->wing.of[slot] = wing;
		jobs->across.of[slot] = across;
		jobs->wide.of[slot] = holds_width                 ? wing
		                      : job == JOB_INSIDE_FORWARD ? HALF_SPACE * wing
		                                                  : across;
		jobs->tucking.of[slot] = holds_width ? TUCKING_IN : 0;
		jobs->falling_back.of[slot] =
			job == JOB_WING_BACK && has_back_three(formation) ? FALLING_BACK : 0;
		jobs->between_lines.of[slot] = (float)(depths[job].building > 0 && depths[job].building < 1);
	}
}
