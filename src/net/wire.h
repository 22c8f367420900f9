/* Packets over a socket, in both directions. Only wire_await ever waits. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "net/message.h"

enum { WIRE_OUTBOX_SIZE = 2 * PACKET_MAX };

enum wire_state { WIRE_OPEN, WIRE_ENDED, WIRE_GARBLED };

struct wire {
	int descriptor;
	enum wire_state state; /* of what comes in */
	size_t taken, received, unsent;
	uint8_t inbox[PACKET_MAX], outbox[WIRE_OUTBOX_SIZE];
};

/* Takes over a connected socket. */
void wire_open(struct wire *wire, int descriptor);

/* The next whole packet, if one has come. It lasts until the next call. */
bool wire_take(struct wire *wire, struct packet *packet);

/* Sleeps until more comes or the deadline passes, sending meanwhile. False if that is in vain. */
bool wire_await(struct wire *wire, double deadline);

/* Each adds whole packets to the outbox, or is false and adds nothing. */
bool wire_put(struct wire *wire, const uint8_t *packets, size_t size);
bool wire_put_message(struct wire *wire, enum message_kind kind, const void *body);

/* Sends as much as the socket takes. What a closed one cannot take is thrown away. */
void wire_flush(struct wire *wire);

#endif
