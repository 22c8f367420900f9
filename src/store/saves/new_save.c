#include "store/saves/new_save.h"

#include <stdlib.h>

#include "model/short_name.h"

static struct competition_format format_for(struct new_competition asked, int teams)
{
	if (asked.nations && asked.format.groups == 0)
		asked.format.groups = teams / USUAL_GROUP_SIZE;
	asked.format.third_place |= asked.nations;
	return asked.format;
}

bool new_save_begin(struct save *save, enum competition_kind kind, struct error *error)
{
	save->competition = calloc(1, sizeof *save->competition);
	if (!save->competition)
		return error_system(error, save->path);
	save->competition->kind = kind;
	return true;
}

bool new_save_enter(struct competition *competition, const struct team *team, bool by_person,
                    struct error *error)
{
	if (competition->entrant_count == ENTRANTS_MAX)
		return error_set(error, "a %s takes at most %d teams", competition_names[competition->kind],
		                 ENTRANTS_MAX);
	if (competition_find(competition, team->id) != NOBODY)
		return error_set(error, "two teams have the id \"%s\"", team->id);
	competition->entrants[competition->entrant_count++] = (struct entrant){*team, by_person};
	return true;
}

bool new_save_finish(struct save *save, struct new_competition asked, struct rules rules,
                     enum difficulty difficulty, uint64_t seed, struct error *error)
{
	struct competition *competition = save->competition;
	struct team *teams[ENTRANTS_MAX];

	competition->format = format_for(asked, competition->entrant_count);
	if (!plan_check(competition->kind, competition->format, competition->entrant_count, error))
		return false;
	competition->rules = rules;
	competition->rules.neutral |= asked.nations;
	competition->difficulty = difficulty;
	competition->seed = seed;
	for (int team = 0; team < competition->entrant_count; team++)
		teams[team] = &competition->entrants[team].team;
	short_names_part(teams, competition->entrant_count);
	competition_begin_season(competition);
	return save_create(save, error);
}
