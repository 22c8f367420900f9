#include "net/turnstile.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/room.h"
#include "net/venue.h"

/* Byte N is locked while visitor N is there, and byte FREE_BYTES + N while they are free. */
enum { FREE_BYTES = VISITORS_MAX };

static struct flock byte_lock(int byte, short type)
{
	return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

bool turnstile_enter(struct turnstile *turnstile, int most, struct error *error)
{
	char folder[PATH_SIZE], path[PATH_SIZE + 16];

	if (!venue_own_folder(VENUE_KIOSK, folder, error))
		return false;
	snprintf(path, sizeof path, "%s/.visitors", folder);
	*turnstile = (struct turnstile){.descriptor = open(path, O_RDWR | O_CREAT, 0600), .most = most};
	if (turnstile->descriptor < 0)
		return error_system(error, path);
	futimens(turnstile->descriptor, NULL); /* or a cleaner of /tmp would take it for abandoned */
	for (int visitor = 1; visitor <= most && turnstile->visitor == 0; visitor++) {
		struct flock lock = byte_lock(visitor, F_WRLCK);

		if (fcntl(turnstile->descriptor, F_SETLK, &lock) == 0)
			turnstile->visitor = visitor;
	}
	return true;
}

void turnstile_set_free(const struct turnstile *turnstile, bool is_free)
{
	struct flock lock = byte_lock(FREE_BYTES + turnstile->visitor, is_free ? F_WRLCK : F_UNLCK);

	fcntl(turnstile->descriptor, F_SETLK, &lock);
}

bool turnstile_is_free(const struct turnstile *turnstile, int visitor)
{
	struct flock lock = byte_lock(FREE_BYTES + visitor, F_WRLCK);

	return fcntl(turnstile->descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}
