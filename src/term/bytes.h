/* Output that is waiting for the terminal. */
#ifndef TERM_BYTES_H
#define TERM_BYTES_H

#include <stddef.h>

struct bytes {
	char *data;
	size_t length, capacity;
};

/* Lengthens it by `length` bytes, and returns where they go. */
char *bytes_extend(struct bytes *bytes, size_t length);
void bytes_add(struct bytes *bytes, const char *text);
void bytes_drop_front(struct bytes *bytes, size_t length);
void bytes_free(struct bytes *bytes);

#endif
