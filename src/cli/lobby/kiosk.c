/* "ttyfc --kiosk": what a stranger gets from a public SSH server. */
#include "cli/commands.h"
#include "screens/lobby/lobby.h"
#include "term/term.h"

enum {
	USUAL_VISITORS = 32,
	USUAL_IDLE_SECONDS = 15 * 60, /* a match can be watched to its end */
};

enum status kiosk_command(const struct options *options, struct error *error)
{
	struct launch launch = options->launch;
	const int most = options->visitors > 0 ? options->visitors : USUAL_VISITORS;
	struct visitor_limit limit;
	struct screen screen;

	launch.idle = options->launch.idle > 0 ? options->launch.idle : USUAL_IDLE_SECONDS;
	if (!visitor_limit_enter(&limit, most, error)) {
		error_set(error, "sorry, this server is out of order"); /* the cause names a path */
		return STATUS_FAILED;
	}
	if (limit.visitor == 0) {
		error_set(error, "sorry, all %d places are taken; please try again later", most);
		return STATUS_FAILED;
	}
	if (!screen_open(&screen, &launch, error))
		return STATUS_FAILED;
	lobby_run(&screen, &limit);

	const bool idled = term_idled();

	screen_close(&screen);
	puts(idled ? "No key was pressed for a long time, so your place goes to somebody else. Goodbye!"
	           : "Thanks for playing!");
	return STATUS_DONE;
}
