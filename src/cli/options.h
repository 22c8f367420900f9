/* The command line, parsed. To add an option, add a field here and a row in options.c. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "bot/bots.h"
#include "screens/launch.h"
#include "util/error.h"

/* A command takes the groups that its row names. */
enum option_group {
	OPTIONS_MATCH = 1 << 0,
	OPTIONS_SCREEN = 1 << 1,
	OPTIONS_MENU = 1 << 2,
	OPTIONS_PLAY = 1 << 3,
	OPTIONS_WATCH = 1 << 4,
	OPTIONS_SIM = 1 << 5,
	OPTIONS_JOBS = 1 << 6,
	OPTIONS_HOST = 1 << 7,
	OPTIONS_JOIN = 1 << 8,
	OPTIONS_COMPETITION = 1 << 9,
	OPTIONS_RECORD = 1 << 10,
	OPTIONS_TEXT = 1 << 11,
	OPTIONS_SCENARIO = 1 << 12,
	OPTIONS_TEAMS = 1 << 13,
	OPTIONS_CUP = 1 << 14,
	OPTIONS_NATIONS = 1 << 15,
	OPTIONS_BOTS = 1 << 16,
	OPTIONS_CAREER = 1 << 17,
	OPTIONS_COACH = 1 << 18,
	OPTIONS_SHARING = 1 << 19,
	OPTIONS_REPLAY = 1 << 20,
};

enum format { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON };

/* An option that was not given is 0, false or NULL, except where it says. */
struct options {
	int word_count; /* what follows the command, less the options */
	char **words;
	bool help, version;

	struct launch launch;
	bool offside, fouls; /* asked for, though the saved options may switch them off */
	const char *record, *scenario;

	struct bot_options bots;

	int side; /* HOME or AWAY */
	bool coach;

	float speed;
	bool loop;

	bool highlights;
	const char *cast, *size;

	int matches;
	int format; /* enum format */
	bool season;
	const char *events, *players, *tracking;

	bool simulate, nations;
	int groups, legs;
	int seasons, division;
	const char *as; /* team ids, with commas between */

	const char *import;
	bool replace;

	const char *name, *invite;
	int mode; /* enum hosting */
	bool spectate;
	int visitors;
};

/* `command` names it in messages. arguments[0] is skipped. */
bool options_parse(struct options *options, int count, char **arguments, const char *command, unsigned groups,
                   struct error *error);

void options_describe(FILE *out, unsigned groups);

/* Whether there is a terminal, and neither --simulate nor --format asks for a report instead. */
bool options_allow_screen(const struct options *options);

#endif
