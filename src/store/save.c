#include "store/save.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/competition_file.h"
#include "store/file.h"
#include "store/words.h"

enum { FOLDER_SIZE = PATH_SIZE + sizeof ".seasons" };

static const char ending[] = ".ini";
static const char *const folders[COMPETITION_KINDS] = {"saves/leagues", "saves/cups"};

bool save_list(struct listing *listing, enum competition_kind kind, struct error *error)
{
	return paths_list_data(listing, folders[kind], ending, error);
}

static size_t length_without_ending(const char *path)
{
	const size_t length = strlen(path), tail = sizeof ending - 1;

	return length > tail && strcmp(path + length - tail, ending) == 0 ? length - tail : length;
}

bool save_locate(struct save *save, enum competition_kind kind, const char *name, struct error *error)
{
	*save = (struct save){0};
	if (strchr(name, '/') || name[length_without_ending(name)]) {
		paths_stem(save->name, sizeof save->name, name);
		return snprintf(save->path, sizeof save->path, "%s", name) < PATH_SIZE ||
		       error_set(error, "the path is too long");
	}
	words_copy(save->name, sizeof save->name, name);
	if (name[0] == '\0' || name[0] == '.' || strcmp(save->name, name) != 0)
		return error_set(error, "a %s's name takes 1 to %d bytes of text, and no dot comes first",
		                 competition_names[kind], SAVE_NAME_SIZE - 1);
	return paths_build(save->path, error, FOLDER_DATA, "%s/%s%s", folders[kind], name, ending);
}

bool save_exists(const struct save *save)
{
	return access(save->path, F_OK) == 0 || errno != ENOENT;
}

static void forget_text(struct save *save)
{
	free(save->text);
	save->text = NULL;
}

void save_close(struct save *save)
{
	forget_text(save);
	free(save->competition);
	save->competition = NULL;
}

static bool is_as_written(const struct save *save)
{
	FILE *in = save->text ? fopen(save->path, "r") : NULL;
	char block[1 << 14];
	size_t same = 0, length = 0;

	if (!in)
		return false;
	while ((length = fread(block, 1, sizeof block, in)) > 0 && length <= save->length - same &&
	       memcmp(block, save->text + same, length) == 0)
		same += length;
	fclose(in);
	return length == 0 && same == save->length;
}

static void put_text(FILE *out, const void *context)
{
	const struct save *save = context;

	fwrite(save->text, 1, save->length, out);
}

static bool write_held(struct save *save, const struct held_file *held, struct error *error)
{
	forget_text(save);

	FILE *out = open_memstream(&save->text, &save->length);

	if (!out)
		return error_system(error, save->path);
	competition_file_write(out, save->competition);

	const bool whole = !ferror(out);

	if (fclose(out) != 0 || !whole)
		return error_system(error, save->path);
	return file_rewrite(held, put_text, save, error);
}

bool save_read(struct save *save, struct error *error)
{
	if (is_as_written(save))
		return true;

	struct competition *competition = competition_file_read(save->path, error);

	if (!competition)
		return false;
	save_close(save);
	save->competition = competition;
	return true;
}

bool save_create(struct save *save, struct error *error)
{
	struct held_file held;
	const bool made = file_hold(&held, save->path, error) &&
	                  (!save_exists(save) || error_set(error, "%s: it exists already", save->path)) &&
	                  write_held(save, &held, error);

	file_release(&held);
	return made;
}

/* Changes the save's competition, or fails. */
typedef bool change(struct save *save, void *context, struct error *error);

/* A file that has vanished is written again from memory. After a failure, memory follows the file. */
static bool apply(struct save *save, change *make, void *context, struct error *error)
{
	struct held_file held;
	struct error same_again;
	const bool saved = file_hold(&held, save->path, error) &&
	                   (!save_exists(save) || save_read(save, error)) &&
	                   (!make || make(save, context, error)) && write_held(save, &held, error);

	file_release(&held);
	if (!saved) {
		forget_text(save);
		save_read(save, &same_again);
	}
	return saved;
}

bool save_try(struct save *save, struct error *error)
{
	return apply(save, NULL, NULL, error);
}

struct match_id save_match_id(const struct save *save, int match)
{
	return (struct match_id){save->competition->seed, save->competition->season, match};
}

bool save_is_due(const struct save *save, struct match_id id)
{
	const struct competition *competition = save->competition;

	return id.seed == competition->seed && id.season == competition->season &&
	       competition_is_due(competition, id.match);
}

struct entry {
	struct match_id id;
	const struct result *result;
	bool taken;
};

static bool enter_result(struct save *save, void *context, struct error *error)
{
	struct entry *entry = context;

	entry->taken = save_is_due(save, entry->id);
	if (!entry->taken)
		return true;
	if (save->competition->kind == COMPETITION_CUP && score_winner(&entry->result->score) == NOBODY)
		return error_set(error, "the tie ended with no winner");
	competition_record(save->competition, entry->id.match, entry->result);
	return true;
}

bool save_result(struct save *save, struct match_id id, const struct result *result, bool *taken,
                 struct error *error)
{
	struct entry entry = {id, result, false};
	const bool saved = apply(save, enter_result, &entry, error);

	*taken = entry.taken;
	return saved;
}

static void past_seasons_folder(char folder[FOLDER_SIZE], const struct save *save)
{
	snprintf(folder, FOLDER_SIZE, "%.*s.seasons", (int)length_without_ending(save->path), save->path);
}

bool save_delete(const struct save *save, struct error *error)
{
	char folder[FOLDER_SIZE];
	struct listing seasons = {0};

	past_seasons_folder(folder, save);

	bool deleted = file_remove(save->path, error) && paths_list(&seasons, folder, ending, error);

	for (int i = 0; deleted && i < seasons.count; i++)
		deleted = file_remove(seasons.paths[i], error);
	paths_list_free(&seasons);
	rmdir(folder); /* it stays if anything else has been put there */
	return deleted;
}

static bool turn_season(struct save *save, void *context, struct error *error)
{
	const int season = *(const int *)context;
	char folder[FOLDER_SIZE], archive[FOLDER_SIZE + 48];

	if (save->competition->season != season || competition_next_match(save->competition) != NOBODY)
		return true;
	if (season == SEASONS_MAX)
		return error_set(error, "a competition ends after %d seasons", SEASONS_MAX);
	past_seasons_folder(folder, save);
	/* The seed keeps it apart from the seasons of an earlier competition of the same name. */
	snprintf(archive, sizeof archive, "%s/%d-%" PRIu64 "%s", folder, season, save->competition->seed,
	         ending);
	if (!file_replace(archive, competition_file_write, save->competition, error))
		return false;
	competition_begin_season(save->competition);
	return true;
}

bool save_next_season(struct save *save, struct error *error)
{
	int season = save->competition->season;

	return apply(save, turn_season, &season, error);
}

static bool replace_entrant(struct save *save, void *context, struct error *error)
{
	const struct entrant *changed = context;
	const int team = competition_find(save->competition, changed->team.id);

	if (team == NOBODY)
		return error_set(error, "%s is no longer in %s", changed->team.name, save->name);

	struct entrant *entrant = &save->competition->entrants[team];

	entrant->by_person = changed->by_person;
	entrant->team.formation = changed->team.formation;
	entrant->team.tactics = changed->team.tactics;
	return true;
}

bool save_entrant(struct save *save, const struct entrant *entrant, struct error *error)
{
	struct entrant changed = *entrant;

	return apply(save, replace_entrant, &changed, error);
}
