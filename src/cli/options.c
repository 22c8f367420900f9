#include "cli/options.h"

#include <getopt.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "model/fixture.h"
#include "model/names.h"
#include "net/room.h"
#include "screens/match/match_loop.h"
#include "season/career/career.h"
#include "store/settings/settings.h"
#include "util/batch.h"
#include "util/words.h"

enum { MATCHES_MAX = 100000000, JOBS_MAX = 256, FPS_MAX = 120, IDLE_SECONDS_MAX = 24 * 60 * 60 };

#define EVERY_GROUP (~0U)

enum kind { FLAG, WHOLE, REAL, SEED, CHOICE, TEXT };

struct row {
	const char *name, *argument;
	unsigned groups;
	enum kind kind;
	size_t offset;
	const char *help;
	double low, high;
	const char *const *names;
};

static const char *const formats[] = {"text", "csv", "json", NULL};
static const char *const modes[HOSTINGS + 1] = {"versus", "together", "solo", "watch", NULL};

#define AT(field) .offset = offsetof(struct options, field)

/* clang-format off */
static const struct row rows[] = {
	{"side", "SIDE", OPTIONS_PLAY, CHOICE, AT(side), "the team that you play: home or away", .names = side_names},
	{"coach", NULL, OPTIONS_COACH, FLAG, AT(coach), .help = "the CPU plays your team, and you give the orders"},
	{"two-players", "HOW", OPTIONS_SHARING | OPTIONS_COMPETITION, CHOICE, AT(launch.sharing),
	 "two people on one keyboard: versus or together", .names = sharing_names},
	{"difficulty", "LEVEL", OPTIONS_PLAY | OPTIONS_COMPETITION | OPTIONS_CAREER, CHOICE, AT(launch.difficulty), "easy, normal, hard or legend",
	 .names = difficulty_names},
	{"speed", "X", OPTIONS_WATCH | OPTIONS_HOST, REAL, AT(speed), "times real time, 0.25 to 32", SLOW_MOTION, FASTEST_SPEED, NULL},
	{"loop", NULL, OPTIONS_WATCH, FLAG, AT(loop), .help = "one match after another, with nobody at the keys"},
	{"highlights", NULL, OPTIONS_REPLAY, FLAG, AT(highlights), .help = "only the goals and near things"},
	{"cast", "FILE", OPTIONS_REPLAY, TEXT, AT(cast), .help = "write it as an asciicast, with no terminal"},
	{"size", "COLSxROWS", OPTIONS_REPLAY, TEXT, AT(size), .help = "of the asciicast (default: 80x24)"},
	{"matches", "N", OPTIONS_SIM, WHOLE, AT(matches), "play N matches, with seeds counting up", 1, MATCHES_MAX, NULL},
	{"season", NULL, OPTIONS_SIM, FLAG, AT(season), .help = "every team at home to every other"},
	{"jobs", "N", OPTIONS_JOBS, WHOLE, AT(launch.jobs), "matches at once (default: the processors)", 1, JOBS_MAX, NULL},
	{"format", "FORMAT", OPTIONS_SIM | OPTIONS_COMPETITION | OPTIONS_CAREER, CHOICE, AT(format), "text or json, or for sim csv", .names = formats},
	{"events", "FILE", OPTIONS_SIM, TEXT, AT(events), .help = "write every action as JSON Lines; - is stdout"},
	{"players", "FILE", OPTIONS_SIM, TEXT, AT(players), .help = "write each player's figures in each match as CSV"},
	{"tracking", "DIR", OPTIONS_SIM, TEXT, AT(tracking), .help = "write positions as home.csv and away.csv"},
	{"as", "TEAM,...", OPTIONS_COMPETITION, TEXT, AT(as), .help = "the teams that people run, in a new one"},
	{"legs", "N", OPTIONS_COMPETITION, WHOLE, AT(legs), "how often two teams meet, 1 or 2, in a new one", 1, LEGS_MAX, NULL},
	{"groups", "N", OPTIONS_CUP, WHOLE, AT(groups), "begin a new cup with N groups", 1, GROUPS_MAX, NULL},
	{"nations", NULL, OPTIONS_NATIONS, FLAG, AT(nations), .help = "the 48 national teams; a cup of them has 12 groups"},
	{"simulate", NULL, OPTIONS_COMPETITION, FLAG, AT(simulate),
	 .help = "simulate up to a person's match or the season's end, with no screen"},
	{"as", "TEAM", OPTIONS_CAREER, TEXT, AT(as), .help = "the club that you manage, in a new one"},
	{"division", "N", OPTIONS_CAREER, WHOLE, AT(division), "where that club starts, 1 to 4", 1, DIVISIONS, NULL},
	{"simulate", NULL, OPTIONS_CAREER, FLAG, AT(simulate), .help = "play every match to the season's end, with no screen"},
	{"seasons", "N", OPTIONS_CAREER, WHOLE, AT(seasons), "simulate N seasons", 1, SEASONS_MAX, NULL},
	{"import", "FILE", OPTIONS_TEAMS, TEXT, AT(import), .help = "make teams from a CSV or TSV table of players"},
	{"replace", NULL, OPTIONS_TEAMS, FLAG, AT(replace), .help = "let the table's squads replace those of teams that exist"},
	{"name", "NAME", OPTIONS_HOST, TEXT, AT(name), .help = "what the match is called"},
	{"mode", "MODE", OPTIONS_HOST, CHOICE, AT(mode), "versus, together (against the CPU), solo or watch", .names = modes},
	{"invite", "WHO,...", OPTIONS_HOST, TEXT, AT(invite), .help = "other accounts and @groups that may connect"},
	{"spectate", NULL, OPTIONS_JOIN, FLAG, AT(spectate), .help = "watch instead of playing"},
	{"kiosk", NULL, OPTIONS_MENU, FLAG, AT(launch.kiosk), .help = "a lobby for a public SSH server"},
	{"visitors", "N", OPTIONS_MENU, WHOLE, AT(visitors), "the most visitors to a kiosk at once (default: 32)", 1, VISITORS_MAX, NULL},
	{"idle", "SECONDS", OPTIONS_MENU, WHOLE, AT(launch.idle), "how long a kiosk waits for a key (default: 900)", 1, IDLE_SECONDS_MAX, NULL},
	{"seed", "N", OPTIONS_MATCH, SEED, AT(launch.seed), .help = "the same seed gives the same match"},
	{"minutes", "N", OPTIONS_MATCH, WHOLE, AT(launch.minutes), "playing time of the 90-minute clock, 1 to 90", 1,
	 FULL_MINUTES, NULL},
	{"neutral", NULL, OPTIONS_MATCH, FLAG, AT(launch.neutral), .help = "no home advantage"},
	{"no-offside", NULL, OPTIONS_MATCH, FLAG, AT(launch.no_offside), .help = "play without offside"},
	{"no-fouls", NULL, OPTIONS_MATCH, FLAG, AT(launch.no_fouls), .help = "play without fouls"},
	{"weather", "KIND", OPTIONS_MATCH, CHOICE, AT(launch.weather), "clear, rain, wind or snow", .names = weather_names},
	{"offside", NULL, OPTIONS_PLAY, FLAG, AT(offside), .help = "play with offside, whatever the options say"},
	{"fouls", NULL, OPTIONS_PLAY, FLAG, AT(fouls), .help = "play with fouls, whatever the options say"},
	{"scenario", "FILE", OPTIONS_SCENARIO, TEXT, AT(scenario), .help = "begin from a file, or from 3v1, corner and so on"},
	{"home-bot", "COMMAND", OPTIONS_BOTS, TEXT, AT(bots.commands[HOME]), .help = "a program plays the home side; see ttyfc-bots(6)"},
	{"away-bot", "COMMAND", OPTIONS_BOTS, TEXT, AT(bots.commands[AWAY]), .help = "a program plays the away side"},
	{"bot-timeout", "SECONDS", OPTIONS_BOTS, REAL, AT(bots.timeout), "how long a bot may be silent (default: 5)", 0.01, IDLE_SECONDS_MAX, NULL},
	{"record", "FILE", OPTIONS_RECORD, TEXT, AT(record), .help = "keep the match as a replay"},
	{"ascii", NULL, OPTIONS_SCREEN | OPTIONS_TEXT, FLAG, AT(launch.ascii), .help = "show ASCII alone"},
	{"no-color", NULL, OPTIONS_SCREEN, FLAG, AT(launch.no_color), .help = "draw without colour"},
	{"fps", "N", OPTIONS_SCREEN, WHOLE, AT(launch.fps), "frames a second, 1 to 120", 1, FPS_MAX, NULL},
	{"low-bandwidth", NULL, OPTIONS_SCREEN, FLAG, AT(launch.low_bandwidth), .help = "send less, for a slow link"},
	{"help", NULL, EVERY_GROUP, FLAG, AT(help), .help = "show this help"},
	{"version", NULL, EVERY_GROUP, FLAG, AT(version), .help = "show the version"},
};
/* clang-format on */

enum { ROWS = sizeof rows / sizeof *rows, FIRST_ROW_CODE = 256 };

static bool row_applies(const struct row *row, unsigned groups)
{
	return row->groups == EVERY_GROUP || (row->groups & groups) != 0;
}

static bool take(struct options *options, const struct row *row, const char *text, struct error *error)
{
	void *field = (char *)options + row->offset;
	char what[32];

	snprintf(what, sizeof what, "--%s", row->name);
	switch (row->kind) {
	case FLAG:
		*(bool *)field = true;
		return true;
	case WHOLE:
		return words_int(text, what, (int)row->low, (int)row->high, field, error);
	case REAL:
		return words_float(text, what, (float)row->low, (float)row->high, field, error);
	case SEED:
		options->launch.seed_given = true;
		return words_uint64(text, what, field, error);
	case CHOICE:
		return words_choice(text, row->name, row->names, field, error);
	case TEXT:
		*(const char **)field = text;
		return text[0] != '\0' || error_set(error, "%s needs %s", what, row->argument);
	}
	return false;
}

static bool refuse(const char *argument, const char *command, unsigned groups, struct error *error)
{
	const char *names[ROWS + 1] = {NULL};
	const char *start = argument + strspn(argument, "-");
	char typed[80];
	int count = 0;

	snprintf(typed, sizeof typed, "%.*s", (int)strcspn(start, "="), start);
	for (int i = 0; i < ROWS; i++)
		if (row_applies(&rows[i], groups))
			names[count++] = rows[i].name;
		else if (strcmp(typed, rows[i].name) == 0)
			return error_set(error, "--%s is not an option of \"%s\"", typed, command);
	const char *nearest = words_nearest(typed, names);
	if (nearest != NULL)
		return error_set(error, "unknown option \"%.80s\"; did you mean \"--%s\"?", argument,
		                 nearest);
	return error_set(error, "unknown option \"%.80s\"", argument);
}

/* Says what getopt_long found wrong, in the words of the other errors. */
static bool explain(const char *argument, const char *command, unsigned groups, struct error *error)
{
	if (optopt == 0)
		return refuse(argument, command, groups, error);
	if (optopt < FIRST_ROW_CODE)
		return error_set(error, "unknown option \"-%c\"; options begin with two dashes", optopt);
	const struct row *row = &rows[optopt - FIRST_ROW_CODE];
	return error_set(error, "--%s %s %s", row->name, row->argument != NULL ? "needs" : "takes",
	                 row->argument != NULL ? row->argument : "no value");
}

static struct options unset_options(void)
{
	const struct launch launch = {
		.seed = launch_draw_seed(),
		.difficulty = -1,
		.weather = -1,
		.jobs = batch_processors(),
	};

	return (struct options){.side = NOBODY, .launch = launch};
}

bool options_parse(struct options *options, int count, char **arguments, const char *command, unsigned groups,
                   struct error *error)
{
	struct option known[ROWS + 1] = {{0}};
	int code = 0;

	/* Only the command's own, so that another's never makes a short form ambiguous. */
	for (int i = 0, listed = 0; i < ROWS; i++)
		if (row_applies(&rows[i], groups))
			known[listed++] = (struct option){
				rows[i].name, rows[i].argument != NULL ? required_argument : no_argument,
				NULL, FIRST_ROW_CODE + i};
	*options = unset_options();
	opterr = 0;
	while ((code = getopt_long(count, arguments, "h", known, NULL)) != -1) {
		if (code == '?')
			return explain(arguments[optind - 1], command, groups, error);
		if (code == 'h') {
			options->help = true;
			continue;
		}
		if (!take(options, &rows[code - FIRST_ROW_CODE], optarg, error))
			return false;
	}
	if ((options->offside && options->launch.no_offside) || (options->fouls && options->launch.no_fouls))
		return error_set(error, "a Law cannot be both on and off");
	/* A person plays against a bot, unless told to join it. */
	if (options->side == NOBODY)
		options->side = options->bots.commands[HOME] && !options->bots.commands[AWAY] ? AWAY : HOME;
	options->word_count = count - optind;
	options->words = arguments + optind;
	return true;
}

void options_describe(FILE *out, unsigned groups)
{
	for (const struct row *row = rows; row < rows + ROWS; row++) {
		char form[32];

		snprintf(form, sizeof form, "--%s %s", row->name, row->argument != NULL ? row->argument : "");
		if (row_applies(row, groups))
			fprintf(out, "  %-21s %s\n", form, row->help);
	}
}

bool options_allow_screen(const struct options *options)
{
	return !options->simulate && options->format == FORMAT_TEXT && isatty(STDIN_FILENO) &&
	       isatty(STDOUT_FILENO);
}
