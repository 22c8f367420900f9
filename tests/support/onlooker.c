/*
 * Watches a hosted match until a player runs dead straight along the pitch's
 * width, as one does only when a person's arrow key steers.
 *
 *	onlooker NAME home|away
 */
#include <stdlib.h>
#include <string.h>

#include "base/pitch.h"
#include "net/finder.h"
#include "net/guest.h"
#include "store/monotonic.h"

#define WAIT_SECONDS 30.0
#define RUN_METRES 3.0f

/* `starts` are where each player was when their x last changed. */
static bool has_run(const struct frame *frame, int side, struct vec2 starts[SLOTS])
{
	bool ran = false;

	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const struct vec2 position = frame->figures[body_at(side, slot)].position;

		if (frame->phase != PHASE_PLAY || position.x != starts[slot].x)
			starts[slot] = position;
		ran = ran || fabsf(position.y - starts[slot].y) > RUN_METRES;
	}
	return ran;
}

int main(int count, char **arguments)
{
	static struct guest guest;
	const double deadline = monotonic_now() + WAIT_SECONDS;
	struct vec2 starts[SLOTS] = {{0}};
	struct hosted hosted;
	struct error error;
	bool ran = false;

	if (count != 3 || !finder_find(&hosted, arguments[1], &error))
		return EXIT_FAILURE;
	guest_join(&guest, &hosted.address,
	           &(struct hello){.version = PROTOCOL_VERSION, .purpose = PURPOSE_WATCH});
	while (!ran && !guest.gone && wire_await(&guest.wire, deadline))
		for (enum news news; !ran && (news = guest_hear(&guest)) != NEWS_NONE;)
			ran = news == NEWS_FRAME &&
			      has_run(&guest.frame, strcmp(arguments[2], "away") == 0, starts);
	guest_close(&guest, true);
	return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
