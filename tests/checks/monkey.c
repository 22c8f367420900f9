/*
 * monkey PROGRAM SECONDS FIRST_SEED: sits at every screen, pressing keys, clicking and resizing at
 * random. The program must neither crash nor stop answering. Run it on a build with the sanitizers.
 */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/test.h"
#include "util/rng.h"

enum { PRESSES_A_SITTING = 400, MENU_ENTRIES = 10, HOLD_SECONDS = 30, SHOWN_BYTES = 4000 };

#define WATCHED "data/ttyfc/replays/watched.replay" /* where the browser finds it too */
#define ANY(rng, list) (list)[rng_below(rng, sizeof(list) / sizeof *(list))]

/* The rest of each command line. Sittings take these in turn, then each entry of the menu. */
static const char *const commands[][8] = {
	{"play", "--minutes", "1", "--record", "played.replay"},
	{"watch", "--minutes", "1", "--speed", "16", "--record", WATCHED},
	{"watch", "--minutes", "1", "--speed", "32", "--loop"},
	{"replay", WATCHED},
	{"replay"},
	{"practice"},
	{"league", "sunday", "ironhaven", "old-quarry", "--as=lilac-city", "--minutes=1"},
	{"cup", "shield", "--minutes=1"},
	{"cup", "world", "--nations", "--minutes=1"},
	{"career", "long", "--minutes=1"},
	{"challenge", "daily"},
	{"challenge", "--two-players=together"},
	{"challenge", "--two-players=versus"},
	{"play", "--minutes=1", "--two-players=versus", "--weather=snow"},
	{"play", "--minutes=1", "--coach", "--weather=wind"},
	{"host", "--minutes=1"},
	{"host", "--minutes=1", "--mode=solo"},
	{"--kiosk"},
	{NULL},
};
enum { MENU = sizeof commands / sizeof *commands - 1 };

static void press(struct pty *pty, struct rng *rng)
{
	/* Few of these leave a screen, so that sittings go deep. */
	static const char *const common[] = {"\r",     "\r",     "\r",     "\033[A", "\033[B", "\033[B",
	                                     "\033[B", "\033[C", "\033[D", "s",      "d",      " "};
	static const char *const rare[] = {"\033",    "\033",         "\t",     "\x7f",      "\033[3~",
	                                   "\033[5~", "\033[6~",      "\033[H", "\033[F",    "\033[I",
	                                   "\033[O",  "\033OR",       "田",     "e\xcc\x81", "\xff",
	                                   "\f",      "\033[100;1:3u"};
	const int kind = rng_below(rng, 100), column = rng_below(rng, 100), row = rng_below(rng, 30);
	char keys[32];

	if (kind < 2)
		pty_resize(pty, 1 + 2 * column, 1 + 2 * row);
	else if (kind < 6)
		pty_resize(pty, 80, 24);
	if (kind < 10)
		snprintf(keys, sizeof keys, "\033[<%d;%d;%dM", kind % 2 == 0 ? 0 : 64, column, row);
	else if (kind < 35)
		snprintf(keys, sizeof keys, "%c", ' ' + rng_below(rng, '~' - ' ' + 1));
	else
		snprintf(keys, sizeof keys, "%s", kind < 45 ? ANY(rng, rare) : ANY(rng, common));
	pty_type(pty, keys);
	pty_read(pty, keys[1] == '\0' && keys[0] == '\033' ? 0.06 : 0.01);
}

static bool has_ended(const struct pty *pty)
{
	siginfo_t ending = {0};

	return waitid(P_PID, (id_t)pty->child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
	       ending.si_pid != 0;
}

/* In a fresh folder no offer to resume a match stands before the menu. 0 is the usual one. */
static void choose_data_folder(uint64_t number)
{
	char name[32] = "data";

	if (number != 0)
		snprintf(name, sizeof name, "data-%" PRIu64, number);
	setenv("XDG_DATA_HOME", test_scratch(name), 1);
}

/* Where a sanitizer's report begins, or NULL. */
static const char *report_in(const struct pty *pty)
{
	if (pty->output.length == 0)
		return NULL;

	const char *undefined = strstr(pty->output.data, "runtime error");
	return undefined != NULL ? undefined : strstr(pty->output.data, "Sanitizer");
}

static bool sitting_ends_well(const char *program, uint64_t seed)
{
	static const char *const terms[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};
	struct rng rng = rng_seeded(seed);
	const int turn = (int)(seed % (MENU + MENU_ENTRIES));
	const char *const *command = commands[turn < MENU ? turn : MENU];
	const char *arguments[1 + sizeof *commands / sizeof **commands] = {program};
	struct pty pty = {.term = ANY(&rng, terms), .knows_releases = seed % 3 == 0};

	choose_data_folder(turn > MENU ? seed : 0);
	memcpy(arguments + 1, command, sizeof *commands);
	pty_start(&pty, arguments);
	pty_read(&pty, HOLD_SECONDS);
	for (int entry = MENU; entry <= turn; entry++)
		pty_type(&pty, entry < turn ? "\033[B" : "\r");
	for (int count = 0; count < PRESSES_A_SITTING && !has_ended(&pty); count++)
		press(&pty, &rng);
	kill(pty.child, SIGTERM);

	const int status = pty_await_exit(&pty, HOLD_SECONDS);
	const char *report = report_in(&pty);
	const bool well = report == NULL && (status == 0 || status == 1 || status == 128 + SIGTERM);
	const size_t last = pty.output.length > SHOWN_BYTES ? pty.output.length - SHOWN_BYTES : 0;
	if (!well)
		printf("seed %" PRIu64 ", ttyfc %s: status %d\n%.*s\n", seed,
		       command[0] != NULL ? command[0] : "", status, SHOWN_BYTES,
		       report != NULL ? report : pty.output.data + last);
	pty_close(&pty);
	return well;
}

int main(int count, char **arguments)
{
	int sittings = 0, faults = 0;

	if (count != 4 || chdir(test_scratch("")) != 0)
		return 2;
	test_write(WATCHED, "");
	test_write("config/ttyfc/settings.ini", "[controls]\npractice_offered = yes\n");
	uint64_t seed = strtoull(arguments[3], NULL, 10);
	setenv("UBSAN_OPTIONS", "print_summary=1:print_stacktrace=1:exitcode=99", 1);
	setenv("ASAN_OPTIONS", "exitcode=99", 1);
	for (const time_t end = time(NULL) + strtol(arguments[2], NULL, 10); time(NULL) < end; sittings++)
		faults += !sitting_ends_well(arguments[1], seed++);
	printf("%d sittings, %d with a fault\n", sittings, faults);
	return faults > 0;
}
