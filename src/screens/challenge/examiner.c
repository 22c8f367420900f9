#include "screens/challenge/examiner.h"

static enum lesson kick_made(const struct seat *seat, const struct match *match)
{
	static const enum lesson lessons[MOVES] = {
		[MOVE_LOW_CROSS] = LESSON_LOW_CROSS, [MOVE_DRIVEN] = LESSON_DRIVEN_SHOT,
		[MOVE_PLACED] = LESSON_PLACED_SHOT,  [MOVE_CHIP] = LESSON_CHIP,
		[MOVE_KNOCK_ON] = LESSON_KNOCK_ON,
	};
	const struct touch *touch = &match->touch;

	if (!seat->kick.fired || touch->body != seat->body || touch->action.act == ACT_NONE ||
	    touch->tick < seat->kick.tick)
		return LESSON_NONE;
	if (seat->kick.button == BUTTON_THROUGH) /* which the return of a one-two is, too */
		return seat->errand.move == MOVE_ONE_TWO ? LESSON_ONE_TWO : LESSON_THROUGH_BALL;
	return lessons[seat->kick.move];
}

static bool is_making(const struct seat *seat, const struct match *match, enum lesson lesson)
{
	switch (lesson) {
	case LESSON_NONE:
		return seat->steered_tick >= 0 || seat->kick.fired || seat->chasing || seat->jockeying ||
		       seat->slide_due || seat->feint.side != 0 || seat->errand.move != MOVE_PLAIN ||
		       seat->pad.steering == STEERING_POINTER;
	case LESSON_FEINT:
		return seat->feint.side != 0 && seat->feint.tick != 0;
	case LESSON_SHIELD:
		return seat->shield.tick > 0;
	case LESSON_JOCKEY:
		return seat->jockeying;
	case LESSON_PRESS:
		return seat->errand.move == MOVE_PRESS;
	case LESSON_KEEPER_RUSH:
		return seat->errand.move == MOVE_RUSH;
	default:
		return kick_made(seat, match) == lesson;
	}
}

bool examiner_sees(const struct game *game, int side, enum lesson lesson)
{
	for (const struct seat *seat = game->seats; seat < game->seats + SEATS; seat++)
		if (seat->taken && seat->side == side && is_making(seat, &game->match, lesson))
			return true;
	return false;
}
