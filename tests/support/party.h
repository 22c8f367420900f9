/* A host and its guests in one thread, on a clock that the test turns. */
#ifndef SUPPORT_PARTY_H
#define SUPPORT_PARTY_H

#include "net/guest.h"
#include "net/host.h"

enum { PARTY_GUESTS_MAX = SPECTATORS_MAX + 8, FRIEND_ACCOUNT = 61001, OTHER_FRIEND_ACCOUNT = 61002 };

struct party {
	struct host_setup setup;
	struct host *host;
	double now;
	int count;
	struct guest *guests[PARTY_GUESTS_MAX]; /* the hosting person first */
	const struct guest *stopped;            /* neither hears nor speaks */
};

/* The default teams, with both friends invited. */
void party_start(struct party *party, enum hosting hosting, int minutes);
void party_end(struct party *party);

/* A connection that has said nothing yet. */
struct guest *party_connect(struct party *party, uid_t account);

/* Each returns once the host has had its say. `ticket` may be NULL. */
struct guest *party_join(struct party *party, uid_t account, enum purpose purpose, const char *ticket);
const char *party_request(struct party *party, struct guest *guest, enum message_kind kind, const void *body);

/* Every player is ready, and the countdown has run out. */
void party_kick_off(struct party *party);

/* Players show signs of life meanwhile, as their screens do. */
void party_pass(struct party *party, double seconds);
void party_finish_match(struct party *party);

#endif
