/* What every fuzz target has. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* Returns 0. A broken promise is an abort(). */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
