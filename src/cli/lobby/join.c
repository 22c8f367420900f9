/* "ttyfc join". */
#include <unistd.h>

#include "cli/lobby/visit_report.h"
#include "cli/print.h"
#include "screens/lobby/seat_choice.h"

#define LIST_SECONDS 2.0

static enum status list_matches(const struct options *options)
{
	struct hosted_list list;
	char titles[HOSTED_MAX][MATCH_TITLE_SIZE], summary[ROOM_TEXT_SIZE];
	int width = 0;

	finder_list(&list, SOCKETS_OF_FRIENDS, LIST_SECONDS);
	print_start(options->launch.ascii);
	if (list.count == 0)
		fputs("No match is open. \"ttyfc host\" opens one.\n", stderr);
	for (int i = 0; i < list.count; i++) {
		finder_title(&list.matches[i].address, geteuid(), titles[i]);
		width = print_widest(width, titles[i]);
	}
	for (int i = 0; i < list.count; i++) {
		const int spectators = list.matches[i].room.spectators;

		room_summary(&list.matches[i], summary);
		print_name(titles[i], width + 2);
		print_name(summary, 0);
		if (spectators > 0)
			printf(", %d watching", spectators);
		putchar('\n');
	}
	if (list.count > 0 && isatty(STDOUT_FILENO))
		printf("\nType \"ttyfc join %s\" to play, and add --spectate to watch.\n",
		       list.count == 1 ? titles[0] : "NAME");
	return STATUS_DONE;
}

enum status join_command(const struct options *options, struct error *error)
{
	struct hello hello = {.purpose = options->spectate ? PURPOSE_WATCH : PURPOSE_PLAY};
	struct hosted hosted;
	struct screen screen;
	struct visit visit = {.screen = &screen, .record = options->record};

	if (options->word_count == 0)
		return list_matches(options);
	if (!finder_find(&hosted, options->words[0], error) || !visit_may_record(&visit, error) ||
	    !screen_open(&screen, &options->launch, error))
		return STATUS_FAILED;

	const struct seat_choice choice = {
		.hosted = &hosted,
		.backdrop = NO_BACKDROP,
		.seat_is_free = hosted.room.sitters[GUEST_SEAT].presence == PRESENCE_AWAITED,
	};

	if (!options->spectate && !seat_choice_make(&choice, &hello))
		return visit_report(&visit, true);

	const bool sound = visit_join(&visit, &hosted.address, hello, error);
	const struct farewell *farewell = &visit.guest.farewell;

	if (!sound && farewell->reason == FAREWELL_NO_SEAT)
		error_set(error, "%s; to watch, type \"ttyfc join %s --spectate\"", farewell->text,
		          visit.title);
	return visit_report(&visit, sound);
}
