#include "cli/setup.h"

#include "store/teams.h"

struct rules setup_rules(const struct options *options, int usual_minutes)
{
	return (struct rules){
		.minutes = options->minutes != 0 ? options->minutes : usual_minutes,
		.offside = !options->no_offside,
		.fouls = !options->no_fouls,
		.neutral = options->neutral,
	};
}

enum status setup_fixture(struct fixture *fixture, const struct options *options, int usual_minutes,
                          struct error *error)
{
	static const char *const usual[SIDES] = {DEFAULT_HOME_TEAM, DEFAULT_AWAY_TEAM};

	*fixture = (struct fixture){.rules = setup_rules(options, usual_minutes), .seed = options->seed};
	for (int side = HOME; side < SIDES; side++)
		if (!teams_find(&fixture->teams[side],
		                side < options->word_count ? options->words[side] : usual[side], error))
			return STATUS_FAILED;
	if (options->word_count != 0 && options->word_count != SIDES)
		return usage_error(error, "name both teams, HOME and AWAY, or neither");
	return STATUS_DONE;
}
