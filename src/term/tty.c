#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* A serial line does not know its size. A larger window is used up to the limit. */
enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, WIDTH_MAX = 1000, HEIGHT_MAX = 400 };

static const int noted_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGQUIT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGABRT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};
enum { NOTED = sizeof noted_signals / sizeof(int), FATAL = sizeof fatal_signals / sizeof(int) };

static struct sigaction former_noted[NOTED], former_fatal[FATAL];
static struct termios shell_modes;
static int shell_flags;
static int notices[2];
static pid_t owner; /* a forked child must leave the terminal alone */
static char last_words[256];
static size_t last_words_length;
static volatile sig_atomic_t is_raw, interrupts;

bool tty_is_ours(void)
{
	return getpid() == owner;
}

void tty_restore(void)
{
	is_raw = 0;
	tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
	fcntl(STDOUT_FILENO, F_SETFL, shell_flags);
}

static void restore_signals(void)
{
	for (int i = 0; i < NOTED; i++)
		sigaction(noted_signals[i], &former_noted[i], NULL);
	for (int i = 0; i < FATAL; i++)
		sigaction(fatal_signals[i], &former_fatal[i], NULL);
}

static void die_tidily(int number)
{
	if (is_raw && tty_is_ours()) {
		(void)!write(STDOUT_FILENO, last_words, last_words_length);
		tty_restore();
	}
	restore_signals();
	(void)raise(number);
}

static void note(int number)
{
	const int saved_errno = errno;
	const unsigned char byte = (unsigned char)number;

	/* Ctrl-C asks the program to save and end. A third one means that it is stuck. */
	if (!tty_is_ours() || (number == SIGINT && ++interrupts > 2))
		die_tidily(number);
	else
		(void)!write(notices[1], &byte, 1);
	errno = saved_errno;
}

static void handle(int number, void (*handler)(int), struct sigaction *former)
{
	const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
	sigaction(number, &action, former);
}

bool tty_claim(void)
{
	if (tcgetattr(STDIN_FILENO, &shell_modes) != 0 || pipe(notices) != 0)
		return false;
	shell_flags = fcntl(STDOUT_FILENO, F_GETFL);
	owner = getpid();
	for (int end = 0; end < 2; end++) {
		fcntl(notices[end], F_SETFL, O_NONBLOCK);
		fcntl(notices[end], F_SETFD, FD_CLOEXEC);
	}
	for (int i = 0; i < NOTED; i++)
		handle(noted_signals[i], note, &former_noted[i]);
	for (int i = 0; i < FATAL; i++)
		handle(fatal_signals[i], die_tidily, &former_fatal[i]);
	return true;
}

void tty_release(void)
{
	restore_signals();
	close(notices[0]);
	close(notices[1]);
}

void tty_set_last_words(const char *bytes, size_t length)
{
	last_words_length = length < sizeof last_words ? length : sizeof last_words;
	memcpy(last_words, bytes, last_words_length);
}

void tty_raw(bool may_suspend)
{
	struct termios modes = shell_modes;

	modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
	modes.c_oflag &= ~(tcflag_t)OPOST;
	modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
	modes.c_lflag |= ISIG | NOFLSH; /* a flush could cut an escape sequence in two */
	modes.c_cc[VMIN] = 1;
	modes.c_cc[VTIME] = 0;
	if (!may_suspend)
		modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
	fcntl(STDOUT_FILENO, F_SETFL, shell_flags | O_NONBLOCK);
	is_raw = 1;
}

void tty_suspend(void)
{
	handle(SIGTSTP, SIG_DFL, NULL);
	handle(SIGCONT, SIG_DFL, NULL);
	kill(0, SIGTSTP);
	handle(SIGCONT, note, NULL);
	handle(SIGTSTP, note, NULL);
}

int tty_notice_descriptor(void)
{
	return notices[0];
}

enum notice tty_notice(void)
{
	unsigned char number;

	if (read(notices[0], &number, 1) != 1)
		return NOTICE_NONE;
	switch (number) {
	case SIGTSTP:
		return NOTICE_SUSPEND;
	case SIGCONT:
		return NOTICE_CONTINUE;
	case SIGWINCH:
		return NOTICE_RESIZE;
	default:
		return NOTICE_HANG_UP;
	}
}

void tty_size(int *width, int *height)
{
	struct winsize size = {0};

	ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
	*width = !size.ws_col ? USUAL_WIDTH : size.ws_col < WIDTH_MAX ? size.ws_col : WIDTH_MAX;
	*height = !size.ws_row ? USUAL_HEIGHT : size.ws_row < HEIGHT_MAX ? size.ws_row : HEIGHT_MAX;
}
