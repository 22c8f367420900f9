/* The busiest loops, compiled once more with eight lanes for processors that have them. See util/lanes.h. */
#define WIDE_LANES
#include "util/lanes.h"

#if LANES_MAY_WIDEN
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "engine/ai/race.c"
#include "engine/physics/motion.c"
/* NOLINTEND(bugprone-suspicious-include) */
#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
