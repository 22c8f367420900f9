/* Words and numbers as people type them, in files and on the command line. */
#ifndef UTIL_WORDS_H
#define UTIL_WORDS_H

#include <stddef.h>
#include <stdint.h>

#include "util/error.h"

/* Decodes one UTF-8 character in any locale. Returns its bytes, or 0 if it is malformed or the end. */
int words_decode(const char *text, uint32_t *character);

/* Whether a character could steer a terminal or turn the text around. */
bool words_is_control(uint32_t character);

/* Copies whole characters, as many as fit, with '?' for control characters and malformed bytes. */
void words_copy(char *to, size_t size, const char *from);

/* Equal but for ASCII case and for a space, '-' or '_' in place of another of them. */
bool words_match(const char *a, const char *b);

/* The index of the name that matches, or -1. Lists of names end with NULL. */
int words_index(const char *word, const char *const names[]);

/* The name that a mistyped word was meant to be, or NULL if none is close. */
const char *words_nearest(const char *word, const char *const names[]);

/* Sets `unknown WHAT "word"; did you mean "name"?`, or lists the names if none is close. */
bool words_unknown(struct error *error, const char *what, const char *word, const char *const names[]);

/* The ending, such as "s", unless there is just one. */
static inline const char *words_plural(int count, const char *ending)
{
	return count == 1 ? "" : ending;
}

/* Each reads one value, or sets a cause that begins from `what` and leaves the value alone. */
bool words_choice(const char *text, const char *what, const char *const names[], int *choice,
                  struct error *error);
bool words_flag(const char *text, const char *what, bool *flag, struct error *error);
bool words_int(const char *text, const char *what, int low, int high, int *number, struct error *error);
bool words_uint64(const char *text, const char *what, uint64_t *number, struct error *error);
bool words_float(const char *text, const char *what, float low, float high, float *number,
                 struct error *error);

#endif
