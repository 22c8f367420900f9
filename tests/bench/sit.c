/*
 * Sits at a program's terminal and measures it.
 *
 *	sit watch|play SECONDS WIDTH HEIGHT command...   median and 99th percentile kB/s, % of a core, MB
 *	sit keys command...                              median ms from a key to its arrow on the pitch
 *	sit joined-keys command...                       the same, from a waiting room
 *	sit start KEYS TEXT command...                   median ms until TEXT is shown, MB, mean CPU seconds
 *	sit until TEXT command...                        seconds until TEXT is on the screen
 *	sit rest KEYS command...                         bytes written and microseconds run, at rest
 *	sit beat                                         only wakes and writes, 30 times a second
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "model/wait.h"
#include "support/pty.h"
#include "term/term.h"
#include "util/rng.h"

enum { SAMPLES_MAX = 3600, KEY_SAMPLES = 41, START_SAMPLES = 21 };

#define KEY_GAP_SECONDS 0.3
#define UNANSWERED_SECONDS 0.1
#define REST_SECONDS 3.0
#define LONGEST_WAIT_SECONDS 60.0
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

static double samples[SAMPLES_MAX];

static int compare(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(int count, int percent)
{
	qsort(samples, (size_t)count, sizeof *samples, compare);
	return samples[(count * percent + 99) / 100 - 1];
}

static size_t read_until(struct pty *pty, double deadline)
{
	size_t bytes = 0;

	while (term_now() < deadline)
		bytes += pty_read(pty, deadline - term_now());
	pty_forget(pty);
	return bytes;
}

/* These two are of the children that have ended. */
static double cpu_seconds(void)
{
	struct rusage usage;

	getrusage(RUSAGE_CHILDREN, &usage);
	return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
	       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double peak_megabytes(void)
{
	struct rusage usage;

	getrusage(RUSAGE_CHILDREN, &usage);
	return (double)usage.ru_maxrss / 1024;
}

static void await(struct pty *pty, const char *text)
{
	if (pty_await(pty, text, LONGEST_WAIT_SECONDS))
		return;
	fprintf(stderr, "sit: \"%s\" never came\n", text);
	pty_close(pty);
	exit(EXIT_FAILURE);
}

/* Three keys a second from someone who mostly attacks, passes often and chases when the ball is lost. */
static void traffic(struct pty *pty, int seconds, bool plays)
{
	static const char *const keys[] = {RIGHT, RIGHT, RIGHT, UP, DOWN, LEFT, "s", "s", "s", "s", "a", "d"};
	struct rng rng = rng_seeded(1);

	read_until(pty, term_now() + 1);

	const double start = term_now(), cpu = pty_cpu_seconds(pty);
	for (int third = 0; third < 3 * seconds; third++) {
		if (plays)
			pty_type(pty, keys[rng_below(&rng, sizeof keys / sizeof *keys)]);
		samples[third / 3] += (double)read_until(pty, start + (third + 1) / 3.0) / 1000;
	}
	printf("%.2f %.2f %.3f", percentile(seconds, 50), percentile(seconds, 99),
	       100 * (pty_cpu_seconds(pty) - cpu) / (term_now() - start));
	pty_type(pty, "\003");
	pty_await_exit(pty, 5);
	printf(" %.2f\n", peak_megabytes());
}

/* A key that falls in a stoppage has no arrow to draw, and counts as slow. */
static void keys(struct pty *pty)
{
	for (int i = 0; i < KEY_SAMPLES; i++) {
		pty_type(pty, "s ");
		read_until(pty, term_now() + KEY_GAP_SECONDS + 0.001 * i);

		const double start = term_now();
		pty_type(pty, UP);
		pty_await(pty, "^", UNANSWERED_SECONDS);
		samples[i] = 1000 * (term_now() - start);
		read_until(pty, term_now() + KEY_GAP_SECONDS);
	}
	printf("%.2f\n", percentile(KEY_SAMPLES, 50));
}

static void kick_off(struct pty *pty)
{
	await(pty, "Kick off");
	pty_type(pty, "\r");
	read_until(pty, term_now() + COUNTS_DOWN * COUNT_SECONDS);
}

static void start(const char *typed, const char *text, const char *const command[])
{
	for (int i = 0; i < START_SAMPLES; i++) {
		struct pty pty = {0};
		const double began = term_now();

		pty_start(&pty, command);
		pty_type(&pty, typed);
		await(&pty, text);
		samples[i] = 1000 * (term_now() - began);
		pty_close(&pty);
	}
	printf("%.2f %.2f %.5f\n", percentile(START_SAMPLES, 50), peak_megabytes(),
	       cpu_seconds() / START_SAMPLES);
}

static void rest(struct pty *pty, const char *typed)
{
	read_until(pty, term_now() + 1);
	pty_type(pty, typed);
	read_until(pty, term_now() + 1);

	const double cpu = pty_cpu_seconds(pty);
	const size_t bytes = read_until(pty, term_now() + REST_SECONDS);
	printf("%zu %.0f\n", bytes, 1e6 * (pty_cpu_seconds(pty) - cpu));
}

/* What waking costs differs severalfold between virtual machines, and no game can go below it. */
static void beat(void)
{
	while (printf("%90s", "") > 0 && fflush(stdout) == 0)
		poll(NULL, 0, 1000 / 30);
}

static int number(const char *text)
{
	return (int)strtol(text, NULL, 10);
}

int main(int count, const char *arguments[])
{
	struct pty pty = {0};

	if (count == 2 && !strcmp(arguments[1], "beat")) {
		beat();
		return EXIT_SUCCESS;
	}
	if (count > 4 && !strcmp(arguments[1], "start")) {
		start(arguments[2], arguments[3], arguments + 4);
		return EXIT_SUCCESS;
	}
	if (count > 2 && (!strcmp(arguments[1], "keys") || !strcmp(arguments[1], "joined-keys"))) {
		pty_start(&pty, arguments + 2);
		if (!strcmp(arguments[1], "joined-keys"))
			kick_off(&pty);
		keys(&pty);
	} else if (count > 3 && !strcmp(arguments[1], "until")) {
		const double began = term_now();

		pty_start(&pty, arguments + 3);
		await(&pty, arguments[2]);
		printf("%.1f\n", term_now() - began);
	} else if (count > 3 && !strcmp(arguments[1], "rest")) {
		pty_start(&pty, arguments + 3);
		rest(&pty, arguments[2]);
	} else if (count > 5 && number(arguments[2]) > 0 && number(arguments[2]) <= SAMPLES_MAX) {
		pty = (struct pty){.width = number(arguments[3]), .height = number(arguments[4])};
		pty_start(&pty, arguments + 5);
		traffic(&pty, number(arguments[2]), !strcmp(arguments[1], "play"));
	} else {
		return EXIT_FAILURE;
	}
	pty_close(&pty);
	return EXIT_SUCCESS;
}
