#include <stdlib.h>
#include <string.h>

#include "base/squad.h"
#include "store/kit_text.h"
#include "store/squad_line.h"
#include "store/team_file.h"

static void put_heading(FILE *out, const char *section, const char *tag)
{
	fprintf(out, "[%s%s%s]\n", section, tag != NULL ? " " : "", tag != NULL ? tag : "");
}

static void put_name(FILE *out, const char *key, const char *name)
{
	fprintf(out, "%s = ", key);
	ini_file_put_text(out, name);
	putc('\n', out);
}

void team_file_write(FILE *out, const struct team *team, const char *tag)
{
	char formation[FORMATION_NAME_SIZE];

	put_heading(out, "team", tag);
	if (tag != NULL)
		put_name(out, "id", team->id);
	else
		fprintf(out, "version = %d\n", TEAM_FILE_VERSION);
	put_name(out, "name", team->name);
	put_name(out, "short", team->short_name);
	formation_name(&team->formation, formation);
	fprintf(out, "formation = %s\nkit = ", formation);
	kit_text_write(out, &team->kit);
	fputs("\nchange_kit = ", out);
	kit_text_write(out, &team->change_kit);
	fputs("\n\n", out);

	put_heading(out, "tactics", tag);
	for (int tactic = 0; tactic < TACTICS; tactic++)
		fprintf(out, "%s = %s\n", tactic_names[tactic],
		        tactic_level_names[tactic][team->tactics.level[tactic] + TACTIC_EXTREME]);
	putc('\n', out);

	put_heading(out, "squad", tag);
	for (int player = 0; player < team->player_count; player++)
		squad_line_write(out, &team->players[player]);
}

bool team_file_check(const struct team *team, struct error *error)
{
	const char *fault = formation_fault(&team->formation);
	char *text = NULL;
	size_t length = 0;
	struct team copy;

	if (fault != NULL)
		return error_set(error, "%s", fault);
	FILE *out = open_memstream(&text, &length);
	if (out == NULL)
		return error_system(error, team->name);
	team_file_write(out, team, NULL);
	fclose(out);
	const bool sound = team_file_read_text(&copy, text, length, "team", error);
	free(text);
	/* The place is in text that nobody sees. */
	return sound || error_set(error, "%s", strchr(error->text, ' ') + 1);
}
