/* "ttyfc host". */
#include "cli/lobby/visit_report.h"
#include "cli/setup.h"
#include "screens/lobby/visit.h"

enum status host_command(const struct options *options, struct error *error)
{
	struct host_setup setup = {.hosting = (enum hosting)options->mode, .side = options->side};
	struct setup match;
	const enum status status = setup_match(
		&match, options, setup.hosting == HOSTING_WATCH ? OCCASION_WATCHED : OCCASION_PLAYED, error);
	struct screen screen;
	struct visit visit = {.screen = &screen, .record = options->record, .eager = true};

	if (status != STATUS_DONE)
		return status;
	if ((options->name && !socket_paths_check_name(options->name, error)) ||
	    (options->invite && !invitation_parse(&setup.invitation, options->invite, error)))
		return STATUS_USAGE;
	if (!visit_may_record(&visit, error) || !setup_open_screen(&match, &screen, options, error))
		return STATUS_FAILED;
	setup.fixture = match.fixture;
	setup.difficulty = launch_difficulty(&options->launch, screen.settings.difficulty);
	setup.speed = options->speed > 0 ? options->speed : visit_usual_speed(&screen, setup.hosting);
	return visit_report(&visit, visit_host(&visit, &setup, options->name, error));
}
