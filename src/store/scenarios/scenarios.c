/* Where scenarios are found. */
#include "store/scenarios/scenario_file.h"

#include <string.h>
#include <unistd.h>

#include "store/paths.h"
#include "util/words.h"

enum { NAMES_MAX = 64 };

static bool refuse(const char *name, struct error *error)
{
	char folder[PATH_SIZE], stems[NAMES_MAX][NAME_SIZE];
	const char *names[NAMES_MAX + 1] = {NULL};
	struct listing listing;

	if (!paths_build(folder, error, FOLDER_SHIPPED, "scenarios") ||
	    !paths_list(&listing, folder, ".ini", error))
		return false;
	for (int i = 0; i < listing.count && i < NAMES_MAX; i++) {
		paths_stem(stems[i], NAME_SIZE, listing.paths[i]);
		names[i] = stems[i];
	}
	paths_list_free(&listing);
	if (names[0] == NULL)
		return error_set(error, "%s: no scenarios are there", folder);
	return words_unknown(error, "scenario", name, names);
}

bool scenario_find(struct scenario *scenario, const char *name_or_path, struct error *error)
{
	static const enum folder folders[] = {FOLDER_DATA, FOLDER_SHIPPED};
	char path[PATH_SIZE];
	struct error no_folder;

	for (size_t i = 0; i < sizeof folders / sizeof *folders && !strchr(name_or_path, '/'); i++)
		if (paths_build(path, &no_folder, folders[i], "scenarios/%s.ini", name_or_path) &&
		    access(path, F_OK) == 0)
			return scenario_read_text(scenario, NULL, 0, path, NULL, error);
	if (strpbrk(name_or_path, "/.") || access(name_or_path, F_OK) == 0)
		return scenario_read_text(scenario, NULL, 0, name_or_path, NULL, error);
	return refuse(name_or_path, error);
}
