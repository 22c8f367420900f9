/* ttyfc teams --import */
#include "cli/teams_import.h"

#include <string.h>

#include "cli/print.h"
#include "model/squad.h"
#include "store/teams/squad_table.h"
#include "store/teams/teams.h"
#include "util/words.h"

struct import {
	const struct options *options;
	struct squad_table table;
	struct team_list known;
	int fit; /* clubs that could take the field */
};

static bool is_wanted(const struct options *options, const struct squad_row *row)
{
	for (int i = 0; i < options->word_count; i++)
		if (teams_same_name(options->words[i], row->club) ||
		    teams_same_name(options->words[i], row->id))
			return true;
	return options->word_count == 0;
}

static bool has_named_clubs(const struct import *import, struct error *error)
{
	const struct squad_table *table = &import->table;

	for (int i = 0; i < import->options->word_count; i++) {
		const struct options one = {.word_count = 1, .words = &import->options->words[i]};
		int first = 0;

		while (first < table->count && !is_wanted(&one, &table->rows[first]))
			first += squad_table_club_size(table, first);
		if (first == table->count)
			return error_set(error, "%s: no club there is called \"%.80s\"", table->name,
			                 one.words[0]);
	}
	return true;
}

/* The team that a club would take the place of, or NULL. */
static const struct team *namesake(const struct team_list *known, const struct team *club)
{
	const struct team *found = NULL;

	for (const struct team *team = known->teams; team < known->teams + known->count; team++)
		if (strcmp(team->id, club->id) == 0)
			return team;
		else if (words_match(team->name, club->name) ||
		         (team->id[0] == club->id[0] && teams_same_name(team->name, club->name)))
			found = team;
	return found;
}

static void print_club(const char *verb, const char *id)
{
	printf("%s ", verb);
	print_name(id, 0);
	fputs(": ", stdout);
}

static void print_saved(const char *verb, const struct team *team, const struct squad_changes *changes)
{
	char formation[FORMATION_NAME_SIZE];

	formation_name(&team->formation, formation);
	print_club(verb, team->id);
	print_name(team->name, 0);
	printf(", %d players, rated %d, %s\n", team->player_count, squad_rating(team), formation);
	if (changes->repeated > 0)
		printf("  ignored %d repeated row%s\n", changes->repeated,
		       words_plural(changes->repeated, "s"));
	if (changes->surplus > 0)
		printf("  ignored the weakest %d: a squad has at most %d\n", changes->surplus, SQUAD_MAX);
	if (changes->renumbered > 0)
		printf("  renumbered %d whose number was taken\n", changes->renumbered);
}

/* A team that is replaced keeps all that a table cannot give. */
static void inherit(struct team *team, const struct team *old)
{
	struct team heir = *old;

	heir.player_count = team->player_count;
	memcpy(heir.players, team->players, sizeof heir.players);
	*team = heir;
}

static bool import_club(struct import *import, int first, struct error *error)
{
	struct team team;
	struct squad_changes changes;
	struct error fault;

	if (!squad_table_team(&import->table, first, &team, &changes, &fault)) {
		print_club("ignored", import->table.rows[first].id);
		print_name(fault.text, 0);
		putchar('\n');
		return true;
	}

	const struct team *old = namesake(&import->known, &team);

	import->fit++;
	if (old != NULL && !import->options->replace) {
		print_club("kept", old->id);
		puts("it is there already; --replace gives it the table's squad");
		return true;
	}
	if (old != NULL)
		inherit(&team, old);
	if (!teams_save(&team, error))
		return false;
	print_saved(old != NULL ? "replaced" : "made", &team, &changes);
	return true;
}

static void print_ignored(const struct squad_table *table)
{
	const struct table_reader *reader = &table->reader;

	if (reader->title_rows > 0)
		printf("ignored %d row%s above the headings\n", reader->title_rows,
		       words_plural(reader->title_rows, "s"));
	if (table->strays > 0)
		printf("ignored %d row%s with no player or no club, from line %d\n", table->strays,
		       words_plural(table->strays, "s"), table->first_stray_line);
	if (reader->unused_count > 0) {
		printf("ignored %d column%s: ", reader->unused_count,
		       words_plural(reader->unused_count, "s"));
		for (int i = 0; i < reader->unused_count && i < TABLE_UNUSED_NAMED; i++) {
			fputs(i > 0 ? ", " : "", stdout);
			print_name(reader->unused[i], 0);
		}
		puts(reader->unused_count > TABLE_UNUSED_NAMED ? ", ..." : "");
	}
}

static bool import_table(struct import *import, struct error *error)
{
	const struct squad_table *table = &import->table;

	for (int first = 0; first < table->count; first += squad_table_club_size(table, first))
		if (is_wanted(import->options, &table->rows[first]) && !import_club(import, first, error))
			return false;
	print_ignored(table);
	return import->fit > 0 || error_set(error, "%s: no club there can take the field", table->name);
}

enum status teams_import(const struct options *options, struct error *error)
{
	struct import import = {.options = options};
	FILE *in = fopen(options->import, "r");

	if (in == NULL) {
		error_system(error, options->import);
		return STATUS_FAILED;
	}

	const bool done = squad_table_read(&import.table, in, options->import, error) &&
	                  has_named_clubs(&import, error) && teams_list(&import.known, TEAMS_ALL, error) &&
	                  import_table(&import, error);

	fclose(in);
	fflush(stdout);
	squad_table_free(&import.table);
	teams_list_free(&import.known);
	return done ? STATUS_DONE : STATUS_FAILED;
}
