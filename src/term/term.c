#include "term/term.h"

#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/monotonic.h"
#include "term/modes.h"
#include "term/output.h"
#include "term/paint.h"
#include "term/reader.h"
#include "term/tty.h"

/* How long a way out waits for the terminal to take the last bytes and give its last answers. */
#define FAREWELL_SECONDS 3.0
#define MUTE_FAREWELL_SECONDS 0.4

/* Keys that arrive while an answer is this late show that the answer was lost. */
#define LOST_ANSWER_SECONDS 3.0

enum { WATCH_INPUT, WATCH_OUTPUT, WATCH_NOTICES, OWN_WATCHES };

static struct {
	bool open, hung_up, utf8;
	double last_key;
	struct term_options options;
	struct canvas canvas;
	struct output output;
	struct reader reader;
	struct modes modes, wanted_modes;
	double last_poll;
	struct bytes leaving; /* what ends ncurses's full-screen mode */
} term;

double term_now(void)
{
	return monotonic_now();
}

static void fit_canvas(void)
{
	int width, height;

	tty_size(&width, &height);
	canvas_resize(&term.canvas, width, height);
	term.output.frame_owed = false;
	paint_anew();
}

static void set_modes(const struct modes *modes)
{
	struct modes on_crash = *modes;
	struct bytes last_words = {0};

	if (paint_is_console())
		return;
	modes_change(&on_crash, &(struct modes){0}, &last_words);
	memcpy(bytes_extend(&last_words, term.leaving.length), term.leaving.data, term.leaving.length);
	tty_set_last_words(last_words.data, last_words.length);
	bytes_free(&last_words);
	modes_change(&term.modes, modes, &term.output.unsent);
	output_flush(&term.output, term_now());
}

/* Polls the terminal, the signals and `others` once, and does the reading and writing that it allows. */
static void exchange(double deadline, struct pollfd *watches, int others)
{
	term.last_poll = term_now();
	watches[WATCH_INPUT] = (struct pollfd){STDIN_FILENO, POLLIN, 0};
	watches[WATCH_OUTPUT] = (struct pollfd){term.output.unsent.length ? STDOUT_FILENO : -1, POLLOUT, 0};
	poll(watches, OWN_WATCHES + (nfds_t)others, monotonic_timeout(deadline));
	if (watches[WATCH_OUTPUT].revents)
		output_flush(&term.output, term_now());
	if (watches[WATCH_INPUT].revents && !reader_fill(&term.reader, term_now()))
		term.output.broken = true;
}

/* Answers that were still on their way would be typed into the shell. */
static void await_farewell(void)
{
	struct link *link = &term.output.link;
	const double start = term_now();
	struct pollfd watches[OWN_WATCHES] = {[WATCH_NOTICES] = {.fd = -1}};
	struct input input;

	for (;;) {
		while (reader_next(&term.reader, &input))
			if (input.kind == INPUT_CURSOR)
				link_answer(link, term_now());

		const bool mute = link->answered == 0, sent = term.output.unsent.length == 0;
		const double deadline = start + (mute && sent ? MUTE_FAREWELL_SECONDS : FAREWELL_SECONDS);
		if (term.output.broken || term_now() >= deadline || (sent && link->answered == link->asked))
			break;
		exchange(deadline, watches, 0);
	}
	link_forget(link, term_now());
}

static void leave_screen(void)
{
	set_modes(&(struct modes){0});
	paint_leave(&term.output.unsent);
	if (term.output.link.answered > 0)
		output_ask(&term.output, term_now());
	await_farewell();
	term.output.unsent.length = 0;
	tty_restore();
}

static void enter_screen(void)
{
	tty_raw(!term.options.no_suspend);
	fit_canvas();
	paint_enter(&term.output.unsent);
	set_modes(&term.wanted_modes);
}

/* Text is UTF-8 inside the program, whatever the terminal is sent. */
static bool choose_locale(void)
{
	if (setlocale(LC_CTYPE, "") && !strcmp(nl_langinfo(CODESET), "UTF-8"))
		return true;
	(void)setlocale(LC_CTYPE, "C.UTF-8");
	return false;
}

const char *term_open(const struct term_options *options)
{
	static bool closes_at_exit;

	if (!isatty(STDOUT_FILENO) || !tty_claim())
		return "this needs a terminal (over SSH, use ssh -t); \"ttyfc sim\" plays matches without "
		       "one";
	memset(&term, 0, sizeof term);
	term.utf8 = choose_locale();
	term.last_key = term_now();

	const char *fault = paint_open();
	if (fault) {
		tty_release();
		return fault;
	}
	paint_leave(&term.leaving);
	tty_set_last_words(term.leaving.data, term.leaving.length);
	term.open = true;
	closes_at_exit = closes_at_exit || atexit(term_close) == 0;
	term_configure(options);
	term.wanted_modes.reporting = true;
	enter_screen();
	if (!paint_is_console())
		bytes_add(&term.output.unsent, DECODER_ASK_PROTOCOL);
	return NULL;
}

void term_close(void)
{
	if (!term.open || !tty_is_ours())
		return;
	term.open = false;
	leave_screen();
	paint_close();
	tty_release();
	bytes_free(&term.output.unsent);
	bytes_free(&term.leaving);
	canvas_free(&term.canvas);
}

void term_configure(const struct term_options *options)
{
	const char *no_colour = getenv("NO_COLOR");

	term.options = *options;
	term.canvas.ascii = options->ascii || !term.utf8 || paint_is_console();
	term.canvas.colours = options->no_colour || (no_colour && *no_colour) ? 0 : paint_colours();
}

struct canvas *term_canvas(void)
{
	return &term.canvas;
}

void term_present(void)
{
	output_frame(&term.output, &term.canvas, term_now());
}

/* As of the last look: an answer that came while this process was held up is not late. */
double term_lag(void)
{
	return output_lag(&term.output, term.last_poll);
}

uint64_t term_bytes_sent(void)
{
	return term.output.link.bytes;
}

/* Deals with the terminal's own answers. True if the input is the caller's business. */
static bool sift(const struct input *input, enum wake *wake)
{
	const int key = input_key(input);

	*wake = input->kind == INPUT_FOCUS_OUT ? WAKE_AWAY : WAKE_KEY;
	if (input->kind == INPUT_CURSOR) {
		link_answer(&term.output.link, term_now());
	} else if (input->kind == INPUT_PROTOCOL) {
		term.wanted_modes.releases = true;
		set_modes(&term.wanted_modes);
	} else if (key == KEYCODE_CONTROL('c')) { /* the kitty protocol sends keys in place of signals */
		term.hung_up = true;
	} else if (key == KEYCODE_CONTROL('z')) {
		(void)raise(SIGTSTP);
	} else if (key == KEYCODE_CONTROL('l')) {
		paint_anew();
		*wake = WAKE_REDRAW;
		return true;
	} else if (input->kind != INPUT_FOCUS_IN && input->kind != INPUT_IDENTITY) {
		if (link_lag(&term.output.link, term_now()) > LOST_ANSWER_SECONDS)
			link_forget(&term.output.link, term_now());
		if (input->kind != INPUT_FOCUS_OUT)
			term.last_key = term_now();
		return true;
	}
	return false;
}

/* True if the signal is the caller's business. */
static bool heed(enum notice notice, enum wake *wake)
{
	*wake = notice == NOTICE_RESIZE ? WAKE_REDRAW : WAKE_AWAY;
	if (notice == NOTICE_HANG_UP)
		term.hung_up = true;
	if (notice == NOTICE_NONE || term.hung_up || (notice == NOTICE_SUSPEND && term.options.no_suspend))
		return false;
	if (notice == NOTICE_RESIZE) {
		fit_canvas();
		return true;
	}
	leave_screen(); /* after SIGSTOP too, since the shell has had the terminal */
	if (notice == NOTICE_SUSPEND)
		tty_suspend();
	enter_screen();
	return true;
}

static bool take_input(struct input *input, enum wake *wake)
{
	while (!term.hung_up && reader_next(&term.reader, input))
		if (sift(input, wake))
			return true;
	return false;
}

static bool any_ready(struct pollfd *descriptors, const struct pollfd *polled, int count)
{
	bool any = false;

	for (int i = 0; i < count; i++) {
		descriptors[i].revents = polled[i].revents;
		any = any || polled[i].revents;
	}
	return any;
}

static double idle_deadline(void)
{
	return term.options.idle_seconds > 0 ? term.last_key + term.options.idle_seconds : TERM_FOREVER;
}

bool term_idled(void)
{
	return term_now() >= idle_deadline();
}

enum wake term_wait_for(double deadline, struct input *input, struct pollfd *descriptors, int count)
{
	struct pollfd watches[OWN_WATCHES + TERM_DESCRIPTORS_MAX] = {0};
	enum wake wake;

	for (int i = 0; i < count; i++)
		watches[OWN_WATCHES + i] = (struct pollfd){descriptors[i].fd, descriptors[i].events, 0};
	for (bool polled = false;; polled = true) {
		const bool ready = any_ready(descriptors, watches + OWN_WATCHES, count);

		if (watches[WATCH_NOTICES].revents && heed(tty_notice(), &wake))
			return wake;
		if (take_input(input, &wake))
			return wake;
		if (polled && !watches[WATCH_INPUT].revents && reader_expire(&term.reader, term_now(), input))
			return WAKE_KEY;
		term.hung_up = term.hung_up || term_idled();
		if (term_hung_up())
			return WAKE_HANG_UP;
		if (term.output.frame_owed)
			term_present();
		if (ready)
			return WAKE_READY;
		if (polled && term_now() >= deadline)
			return WAKE_DEADLINE;
		watches[WATCH_NOTICES] = (struct pollfd){tty_notice_descriptor(), POLLIN, 0};
		exchange(reader_deadline(&term.reader,
		                         output_deadline(&term.output, fmin(deadline, idle_deadline()))),
		         watches, count);
	}
}

enum wake term_wait(double deadline, struct input *input)
{
	return term_wait_for(deadline, input, NULL, 0);
}

bool term_hung_up(void)
{
	return term.hung_up || term.output.broken;
}

bool term_reports_releases(void)
{
	return term.wanted_modes.releases;
}

void term_follow_pointer(bool follow)
{
	if (term.wanted_modes.pointer == follow)
		return;
	term.wanted_modes.pointer = follow;
	set_modes(&term.wanted_modes);
}

void term_title(const char *title)
{
	if (!strcmp(term.wanted_modes.title, title ? title : ""))
		return;
	(void)snprintf(term.wanted_modes.title, TITLE_SIZE, "%s", title ? title : "");
	set_modes(&term.wanted_modes);
}
