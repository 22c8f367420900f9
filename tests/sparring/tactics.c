/* "make tactics": what each tactic, formation and style is worth between equal squads. */
#include <stdio.h>

#include "sparring/series.h"

static const char *const tactic_titles[TACTICS] = {"mentality", "pressing", "line", "width", "directness"};

/* clang-format off */
static const struct {
	const char *name;
	struct tactics tactics;
} styles[] = {
	/*                 mentality  pressing  line  width  directness */
	{"high press",     {{ 1,       2,        2,    0,     0}}},
	{"possession",     {{ 0,       1,        1,    1,    -2}}},
	{"counter-attack", {{ 0,      -1,       -1,    0,     1}}},
	{"low block",      {{-2,      -2,       -2,   -1,     0}}},
	{"wing play",      {{ 1,       0,        0,    2,     0}}},
	{"route one",      {{ 0,       0,        0,   -1,     2}}},
};
/* clang-format on */

enum { STYLES = sizeof styles / sizeof *styles };

static void report(const struct terms *terms, const char *name, const struct team *first,
                   const struct team *second)
{
	const struct series series = series_play(terms, first, second, NULL);

	printf("%-32s ", name);
	series_print(&series);
	putchar('\n');
	fflush(stdout);
}

static void try_tactic(const struct terms *terms, int tactic)
{
	for (int level = -TACTIC_EXTREME; level <= TACTIC_EXTREME; level += 2 * TACTIC_EXTREME) {
		struct team team = terms->team;
		char name[32];

		team.tactics.level[tactic] = level;
		snprintf(name, sizeof name, "%s %+d", tactic_titles[tactic], level);
		report(terms, name, &team, &terms->team);
	}
}

static void try_formations(const struct terms *terms)
{
	struct team team = terms->team;
	char name[FORMATION_NAME_SIZE];

	for (int index = 0; formation_common(index, &team.formation); index++) {
		formation_name(&team.formation, name);
		if (!formation_equal(&team.formation, &terms->team.formation) &&
		    (terms_ask_for(terms, "formations") || terms_ask_for(terms, name)))
			report(terms, name, &team, &terms->team);
	}
}

static void try_styles(const struct terms *terms)
{
	for (int one = 0; one < STYLES; one++) {
		for (int other = one + 1; other < STYLES; other++) {
			struct team first = terms->team, second = terms->team;
			char name[64];

			first.tactics = styles[one].tactics;
			second.tactics = styles[other].tactics;
			snprintf(name, sizeof name, "%s v %s", styles[one].name, styles[other].name);
			if (terms_ask_for(terms, "styles") || terms_ask_for(terms, styles[one].name) ||
			    terms_ask_for(terms, styles[other].name) || terms_ask_for(terms, name))
				report(terms, name, &first, &second);
		}
	}
}

/* Slow and quick attackers, against the highest line and the deepest. */
static void try_paces(const struct terms *terms)
{
	const int slow = 55;

	for (int trial = 0; trial < 4; trial++) {
		struct team team = terms->team, rivals = terms->team;
		const bool quick = trial / 2;
		char name[64];

		for (int player = 0; player < team.player_count; player++)
			if (team.players[player].role == ROLE_FW)
				team.players[player].attributes[ATTRIBUTE_PACE] = quick ? RATING_MAX : slow;
		rivals.tactics.level[TACTIC_LINE] = trial % 2 ? TACTIC_EXTREME : -TACTIC_EXTREME;
		snprintf(name, sizeof name, "%s forwards v line %+d", quick ? "quick" : "slow",
		         rivals.tactics.level[TACTIC_LINE]);
		report(terms, name, &team, &rivals);
	}
}

int main(int count, char **arguments)
{
	struct terms terms = {.matches = 400, .minutes = FULL_MINUTES, .seed = 1};

	terms_read(&terms, count, arguments);
	printf("%-32s %s\n", "", SERIES_HEADING);
	for (int tactic = 0; tactic < TACTICS; tactic++)
		if (terms_ask_for(&terms, "single") || terms_ask_for(&terms, tactic_titles[tactic]))
			try_tactic(&terms, tactic);
	try_formations(&terms);
	try_styles(&terms);
	if (terms_ask_for(&terms, "squads"))
		try_paces(&terms);
	return 0;
}
