/* The move that a challenge teaches. A round in which it was not made earns nothing. */
#ifndef STORE_CHALLENGES_LESSON_H
#define STORE_CHALLENGES_LESSON_H

enum lesson {
	LESSON_NONE,
	LESSON_THROUGH_BALL,
	LESSON_ONE_TWO,
	LESSON_DRIVEN_SHOT,
	LESSON_PLACED_SHOT,
	LESSON_CHIP,
	LESSON_LOW_CROSS,
	LESSON_KNOCK_ON,
	LESSON_FEINT,
	LESSON_SHIELD,
	LESSON_JOCKEY,
	LESSON_PRESS,
	LESSON_KEEPER_RUSH,
	LESSONS
};

/* As files spell them. The list ends with NULL. */
extern const char *const lesson_names[LESSONS + 1];

/* What follows "you": "chip", "play a one-two". */
extern const char *const lesson_phrases[LESSONS];

#endif
