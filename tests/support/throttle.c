/*
 * A slow link to a server on 127.0.0.1, as a ProxyCommand for ssh:
 *
 *	throttle PORT BYTES_A_SECOND ROUND_TRIP_MS
 *
 * Its queue is endless, as those of sshd and TCP nearly are. It keeps its
 * process id in throttle.pid, so that a test can stall it with SIGSTOP. Each
 * packet that comes down adds a line to throttle.log: when it arrived, its
 * bytes, and how old the picture was just before, in seconds.
 */
#include <arpa/inet.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "term/term.h"

enum { PACKET_SIZE = 1400, PACKETS = 4096 };
enum { DOWN, UP, WAYS };

struct packet {
	double due;
	double stale_since; /* from when the screen has lacked what this brings */
	size_t length;
	char data[PACKET_SIZE];
};

struct way {
	int from, to;
	bool closed;
	double line_free, last_sent;
	unsigned first, end;
	struct packet packets[PACKETS];
};

static double rate, delay, start;

static void take(struct way *way)
{
	struct packet *packet = &way->packets[way->end % PACKETS];
	const ssize_t length = read(way->from, packet->data, PACKET_SIZE);
	const double now = term_now();

	way->closed = length <= 0;
	if (way->closed)
		return;

	/* Until the last packet could be answered, the sender may have been holding frames back. */
	packet->stale_since = now < way->line_free + 3 * delay ? way->last_sent : now;
	packet->length = (size_t)length;
	way->last_sent = now;
	way->line_free = fmax(way->line_free, now) + (double)length / rate;
	packet->due = way->line_free + delay;
	way->end++;
}

/* Returns the seconds until the next packet is due. */
static double deliver(struct way *way, FILE *log)
{
	for (; way->first != way->end; way->first++) {
		const struct packet *packet = &way->packets[way->first % PACKETS];
		const double now = term_now();

		if (packet->due > now)
			return packet->due - now;
		if (write(way->to, packet->data, packet->length) < 0)
			exit(EXIT_FAILURE);
		if (log)
			fprintf(log, "%.3f %zu %.3f\n", now - start, packet->length,
			        now - packet->stale_since);
	}
	if (way->closed)
		exit(EXIT_SUCCESS);
	return 1;
}

static int connect_here(const char *port)
{
	const struct sockaddr_in address = {.sin_family = AF_INET,
	                                    .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
	                                    .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
	const int server = socket(AF_INET, SOCK_STREAM, 0);

	if (connect(server, (const struct sockaddr *)&address, sizeof address) != 0)
		exit(EXIT_FAILURE);
	setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
	return server;
}

int main(int count, char **arguments)
{
	static struct way ways[WAYS];
	FILE *pid = fopen("throttle.pid", "w"), *log = fopen("throttle.log", "w");

	if (count != 4 || !pid || !log)
		exit(EXIT_FAILURE);
	fprintf(pid, "%ld\n", (long)getpid());
	fclose(pid);
	setvbuf(log, NULL, _IOLBF, 0);
	rate = strtod(arguments[2], NULL);
	delay = strtod(arguments[3], NULL) / 2000;
	start = term_now();
	ways[DOWN].from = ways[UP].to = connect_here(arguments[1]);
	ways[DOWN].to = STDOUT_FILENO;
	for (;;) {
		const double pause = fmin(deliver(&ways[DOWN], log), deliver(&ways[UP], NULL));
		struct pollfd watches[WAYS];

		for (int i = 0; i < WAYS; i++) {
			const bool open = !ways[i].closed && ways[i].end - ways[i].first < PACKETS;
			watches[i] = (struct pollfd){open ? ways[i].from : -1, POLLIN, 0};
		}
		poll(watches, WAYS, 1 + (int)(1000 * pause));
		for (int i = 0; i < WAYS; i++)
			if (watches[i].revents)
				take(&ways[i]);
	}
}
