/* Who comes in, and who goes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "net/host/state.h"

/* Easy to read off a screen, and they spell no words. */
#define TICKET_LETTERS "bcdfghjkmnpqrstvwxz"

struct peer *host_add_peer(struct host *host, int connection, uid_t account)
{
	struct peer *peer = malloc(sizeof *peer);

	if (!peer)
		abort();
	memset(peer, 0, offsetof(struct peer, wire)); /* the buffers cost no memory until they are used */
	peer->account = account;
	peer->seat = NOBODY;
	peer->arrived_at = host->now;
	wire_open(&peer->wire, connection);
	host->peers[host->peer_count++] = peer;
	return peer;
}

static void issue_ticket(char ticket[TICKET_SIZE])
{
	uint8_t draws[TICKET_SIZE - 1];

	if (getentropy(draws, sizeof draws) != 0)
		abort();
	for (size_t i = 0; i < sizeof draws; i++)
		ticket[i] = TICKET_LETTERS[draws[i] % (sizeof TICKET_LETTERS - 1)];
}

void host_admit(struct host *host, struct peer *peer, int seat, int visitor)
{
	struct welcome welcome = {.seat = seat};

	peer->standing = PEER_ADMITTED;
	peer->seat = seat;
	if (seat == NOBODY) {
		host->room.spectators++;
	} else {
		struct sitter *sitter = &host->room.sitters[seat];
		struct chair *chair = &host->chairs[seat];

		if (sitter->presence == PRESENCE_AWAITED)
			issue_ticket(chair->ticket);
		memcpy(welcome.ticket, chair->ticket, TICKET_SIZE);
		chair->peer = peer;
		chair->heard_at = host->now;
		chair->view_told = 0;
		sitter->presence = PRESENCE_HERE;
		sitter->account = peer->account;
		sitter->visitor = visitor;
	}
	wire_put_message(&peer->wire, MESSAGE_WELCOME, &welcome);
}

/* During a match a seat stays its owner's, with that presence. Between matches it is free at once. */
void host_lose(struct host *host, struct peer *peer, enum presence presence)
{
	if (peer->standing == PEER_CLOSED)
		return;
	if (peer->seat == HOST_SEAT) {
		host->closing = true;
	} else if (peer->seat == GUEST_SEAT) {
		struct sitter *sitter = &host->room.sitters[GUEST_SEAT];

		sitter->presence = host->room.playing ? presence : PRESENCE_AWAITED;
		sitter->ready = sitter->pausing = false;
	} else if (peer->standing == PEER_ADMITTED) {
		host->room.spectators--;
	}
	if (peer->seat != NOBODY)
		host->chairs[peer->seat].peer = NULL;
	peer->standing = PEER_CLOSED;
	close(peer->wire.descriptor);
}

void host_dismiss(struct host *host, struct peer *peer, enum farewell_reason reason, const char *text)
{
	struct farewell farewell = {.reason = reason};

	if (peer->standing == PEER_CLOSED)
		return;
	snprintf(farewell.text, sizeof farewell.text, "%s", text);
	wire_put_message(&peer->wire, MESSAGE_FAREWELL, &farewell);
	wire_flush(&peer->wire);
	host_lose(host, peer, PRESENCE_LEFT);
}

/* NULL if the guest's seat is this peer's to take. */
static const char *seat_refusal(const struct host *host, const struct peer *peer, const struct hello *hello)
{
	const struct room *room = &host->room;
	const struct sitter *sitter = &room->sitters[GUEST_SEAT];

	if (sitter->presence == PRESENCE_NONE)
		return "this match has no seat for a guest";
	if (sitter->presence == PRESENCE_AWAITED)
		return room->challenged && room->challenged != hello->visitor
		               ? "the seat is meant for another visitor"
		               : NULL;
	if (!sitter_may_return(sitter))
		return "both seats are taken";
	if (peer->account != sitter->account || strcmp(hello->ticket, host->chairs[GUEST_SEAT].ticket) != 0)
		return "the seat is kept for the player who had it";
	return NULL;
}

static void seat_guest(struct host *host, struct peer *peer, const struct hello *hello)
{
	const char *refusal = seat_refusal(host, peer, hello);
	struct peer *former = host->chairs[GUEST_SEAT].peer;

	if (refusal) {
		host_dismiss(host, peer, FAREWELL_NO_SEAT, refusal);
		return;
	}
	if (former)
		host_dismiss(host, former, FAREWELL_OTHER, "you have taken your seat from another terminal");
	host_admit(host, peer, GUEST_SEAT, hello->visitor);
}

void host_greet(struct host *host, struct peer *peer, const struct hello *hello)
{
	char text[MESSAGE_TEXT_SIZE];

	if (hello->version != PROTOCOL_VERSION) {
		snprintf(text, sizeof text,
		         "the host's ttyfc speaks protocol version %d and yours version %d; both need the "
		         "same",
		         PROTOCOL_VERSION, hello->version);
		host_dismiss(host, peer, FAREWELL_VERSION, text);
	} else if (hello->purpose == PURPOSE_ASK) {
		wire_put_message(&peer->wire, MESSAGE_ROOM, &host->room);
		wire_flush(&peer->wire);
		host_lose(host, peer, PRESENCE_LEFT);
	} else if (hello->purpose == PURPOSE_PLAY) {
		seat_guest(host, peer, hello);
	} else if (host->room.spectators == SPECTATORS_MAX) {
		snprintf(text, sizeof text, "sorry, all %d places for spectators are taken; please try later",
		         SPECTATORS_MAX);
		host_dismiss(host, peer, FAREWELL_OTHER, text);
	} else {
		host_admit(host, peer, NOBODY, 0);
	}
}
