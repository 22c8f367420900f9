#include "cli/lobby/visit_report.h"

#include "cli/print.h"
#include "term/term.h"

enum status visit_report(struct visit *visit, bool sound)
{
	print_start(term_canvas()->ascii);
	screen_close(visit->screen);
	if (visit->result[0]) {
		print_name(visit->result, 0);
		putchar('\n');
	}
	if (visit->seat_kept)
		printf("The match is still open: \"ttyfc join %s\" takes your seat back.\n", visit->title);
	if (!sound && visit->complete && visit->guest.farewell.reason == FAREWELL_CLOSED) {
		puts("The host has left, so there is no rematch.");
		return STATUS_DONE;
	}
	fflush(stdout);
	return sound ? STATUS_DONE : STATUS_FAILED;
}
