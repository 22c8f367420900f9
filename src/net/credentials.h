/* Who is at the other end of a socket, on the kernel's word. */
#ifndef NET_CREDENTIALS_H
#define NET_CREDENTIALS_H

#include <stdbool.h>
#include <sys/types.h>

enum { ACCOUNT_NAME_SIZE = 64, CREDENTIAL_GROUPS_MAX = 256 };

struct credentials {
	uid_t account;
	int group_count;
	gid_t groups[CREDENTIAL_GROUPS_MAX]; /* the primary one, then the others if the kernel tells */
};

bool credentials_of_peer(int descriptor, struct credentials *credentials);

/* Its number if it has no name. This may wait for a directory server. */
void account_name(uid_t account, char name[ACCOUNT_NAME_SIZE]);

/* By name or by number. */
bool account_find(const char *name, uid_t *account);

#endif
