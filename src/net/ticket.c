#include "net/ticket.h"

#include <stdio.h>
#include <unistd.h>

static bool ticket_path(char path[PATH_SIZE], const struct address *match)
{
	struct error error;

	return paths_build(path, &error, FOLDER_DATA, "tickets/%lu-%s", (unsigned long)match->account,
	                   match->name);
}

/* Other accounts may read it: the host takes a ticket only from the account that was given it. */
bool ticket_keep(const struct address *match, const char *ticket)
{
	char path[PATH_SIZE];
	struct error error;
	FILE *out = ticket_path(path, match) && paths_make_parents(path, &error) ? fopen(path, "w") : NULL;

	if (!out)
		return false;
	fprintf(out, "%s\n", ticket);
	return fclose(out) == 0;
}

bool ticket_find(const struct address *match, char ticket[TICKET_SIZE])
{
	char path[PATH_SIZE];
	FILE *in = ticket_path(path, match) ? fopen(path, "r") : NULL;

	if (!in || !fgets(ticket, TICKET_SIZE, in))
		ticket[0] = '\0';
	if (in)
		fclose(in);
	return ticket[0] != '\0';
}

void ticket_discard(const struct address *match)
{
	char path[PATH_SIZE];

	if (ticket_path(path, match))
		unlink(path);
}
