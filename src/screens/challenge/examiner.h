/* Sees whether a person has made the move that a challenge teaches. */
#ifndef SCREENS_CHALLENGE_EXAMINER_H
#define SCREENS_CHALLENGE_EXAMINER_H

#include "engine/game.h"
#include "store/challenges/lesson.h"

/*
 * Ask after each game_run. Pressing the keys is not enough: the kick must be struck, or the move begun.
 * LESSON_NONE asks only that somebody on the side has done something.
 */
bool examiner_sees(const struct game *game, int side, enum lesson lesson);

#endif
