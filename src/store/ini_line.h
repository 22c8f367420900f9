/* One line of an INI file: getting it as clean text, and splitting its value. */
#ifndef STORE_INI_LINE_H
#define STORE_INI_LINE_H

#include "store/ini_file.h"

enum { INI_RAW_LINE_SIZE = 2 * INI_LINE_SIZE }; /* only a comment may go on beyond this */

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

/* For revising a file. `in` may be NULL for none. A line is copied whole, or ends a new entry with its
 * comment. */
bool ini_line_follows(FILE *in);
void ini_line_copy(FILE *in, FILE *out);
void ini_line_copy_comment(FILE *in, FILE *out);

#endif
