#include "engine/control/seat_dribble.h"

#include "engine/control/seat_run.h"
#include "model/compass.h"

void seat_dribble_feint(struct seat *seat, const struct match *match)
{
	const struct vec2 way = compass_is_zero(seat->heading) ? match->carry.facing : seat->heading;

	seat->kick = (struct wish){.button = BUTTON_NONE};
	seat->feint = moves_feint(match, way, seat->pad.aimed ? vec2_cross(way, seat->pad.aim) : 0);
}

struct command seat_dribble(struct seat *seat, const struct match *match)
{
	struct command run;

	if (moves_run_feint(&seat->feint, match, &run) ||
	    (compass_is_zero(seat->heading) && moves_run_shield(&seat->shield, match, &run)))
		return run;
	return seat_run_steered(seat, match);
}
