#include "store/challenges/lesson.h"

const char *const lesson_names[LESSONS + 1] = {
	[LESSON_NONE] = "any",
	[LESSON_THROUGH_BALL] = "through-ball",
	[LESSON_ONE_TWO] = "one-two",
	[LESSON_DRIVEN_SHOT] = "driven-shot",
	[LESSON_PLACED_SHOT] = "placed-shot",
	[LESSON_CHIP] = "chip",
	[LESSON_LOW_CROSS] = "low-cross",
	[LESSON_KNOCK_ON] = "knock-on",
	[LESSON_FEINT] = "feint",
	[LESSON_SHIELD] = "shield",
	[LESSON_JOCKEY] = "jockey",
	[LESSON_PRESS] = "press",
	[LESSON_KEEPER_RUSH] = "keeper-rush",
};

const char *const lesson_phrases[LESSONS] = {
	[LESSON_NONE] = "play",
	[LESSON_THROUGH_BALL] = "play a through ball",
	[LESSON_ONE_TWO] = "play a one-two",
	[LESSON_DRIVEN_SHOT] = "drive a shot",
	[LESSON_PLACED_SHOT] = "place a shot",
	[LESSON_CHIP] = "chip",
	[LESSON_LOW_CROSS] = "cross low",
	[LESSON_KNOCK_ON] = "knock the ball on",
	[LESSON_FEINT] = "feint",
	[LESSON_SHIELD] = "shield the ball",
	[LESSON_JOCKEY] = "jockey",
	[LESSON_PRESS] = "call a press",
	[LESSON_KEEPER_RUSH] = "rush the keeper out",
};
