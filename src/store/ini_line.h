/* One line of an INI file: getting it as clean text, and splitting its value. */
#ifndef STORE_INI_LINE_H
#define STORE_INI_LINE_H

#include "store/ini_file.h"

/* A byte, with '\n' for a line's end however the file spells it. */
int ini_line_byte(FILE *in);

/*
 * Makes a line as typed into trimmed UTF-8 with plain punctuation and no comment.
 * `cut` says that the line went on beyond what `raw` holds.
 */
bool ini_line_clean(char clean[INI_LINE_SIZE], const char *raw, bool cut, struct error *error);

/* The text as it would read back from a line: trimmed, with plain punctuation. */
const char *ini_line_plain(char plain[INI_LINE_SIZE], const char *text);

/* Sets the entry's value and fields. They point into `text`, which is changed, and `room`. */
void ini_line_split(struct ini_entry *entry, char *text, char room[INI_LINE_SIZE]);

char *ini_line_trim(char *text);

#endif
