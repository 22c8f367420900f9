#include "term/bytes.h"

#include <stdlib.h>
#include <string.h>

char *bytes_extend(struct bytes *bytes, size_t length)
{
	if (bytes->length + length >= bytes->capacity) {
		bytes->capacity = 2 * (bytes->length + length) + 1;
		char *larger = realloc(bytes->data, bytes->capacity);
		if (!larger)
			abort();
		bytes->data = larger;
	}
	bytes->length += length;
	return bytes->data + bytes->length - length;
}

void bytes_add(struct bytes *bytes, const char *text)
{
	const size_t length = strlen(text);
	memcpy(bytes_extend(bytes, length), text, length + 1);
}

void bytes_drop_front(struct bytes *bytes, size_t length)
{
	bytes->length -= length;
	memmove(bytes->data, bytes->data + length, bytes->length);
}

void bytes_free(struct bytes *bytes)
{
	free(bytes->data);
	*bytes = (struct bytes){0};
}
