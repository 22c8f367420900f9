/* What every fuzz target has. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns 0. A broken promise is an abort(). */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* What a writer prints, as a string to free. */
static inline char *fuzz_written(void (*writer)(FILE *out, const void *context), const void *context)
{
	char *text = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&text, &length);

	writer(out, context);
	fclose(out);
	return text;
}

#endif
