/* Writes a replay as the match goes on, keeping none of it in memory. */
#ifndef STORE_RECORDER_H
#define STORE_RECORDER_H

#include <stdio.h>

#include "store/frame_codec.h"
#include "store/paths.h"

struct recorder {
	FILE *file;
	char name[PATH_SIZE]; /* for messages */
	int fault;            /* the first errno */
	uint32_t checksum;
	struct frame_codec codec;
	enum phase phase;
	int due, key_due; /* the ticks of the next frame and keyframe */
	int goals[SIDES];
};

/* Replaces what is at `path`. With NULL it spools to a nameless file, for recorder_keep. */
bool recorder_open(struct recorder *recorder, const char *path, const struct fixture *fixture,
                   struct error *error);

/*
 * Takes the first frame, and then each advance's frame and events; it keeps
 * what it needs. Returns how many ticks may pass, at most, before the next call.
 */
int recorder_note(struct recorder *recorder, const struct frame *frame, const struct event *events,
                  int count);

/* Saves what has been spooled so far among the person's replays, under a name that no file has. */
bool recorder_keep(struct recorder *recorder, const struct fixture *fixture, char path[PATH_SIZE],
                   struct error *error);

/* Ends the file. Any failure since the start, such as a full disk, is reported here. */
bool recorder_close(struct recorder *recorder, struct error *error);

#endif
