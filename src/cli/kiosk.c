/* "ttyfc --kiosk": what a stranger gets from a public SSH server. */
#include "cli/lobby.h"

#include "term/term.h"

enum {
	USUAL_VISITORS = 32,
	USUAL_IDLE_SECONDS = 15 * 60, /* a match can be watched to its end */
};

enum status kiosk_command(const struct options *options, struct error *error)
{
	struct options limits = *options;
	struct turnstile turnstile;
	struct screen screen;

	limits.visitors = options->visitors > 0 ? options->visitors : USUAL_VISITORS;
	limits.idle = options->idle > 0 ? options->idle : USUAL_IDLE_SECONDS;
	if (!turnstile_enter(&turnstile, limits.visitors, error)) {
		error_set(error, "sorry, this server is out of order"); /* the cause names a path */
		return STATUS_FAILED;
	}
	if (turnstile.visitor == 0) {
		error_set(error, "sorry, all %d places are taken; please try again later", limits.visitors);
		return STATUS_FAILED;
	}
	if (!screen_open(&screen, &limits, error))
		return STATUS_FAILED;
	lobby_run(&screen, &turnstile);

	const bool idled = term_idled();

	screen_close(&screen);
	puts(idled ? "No key was pressed for a long time, so your place goes to somebody else. Goodbye!"
	           : "Thanks for playing!");
	return STATUS_DONE;
}
