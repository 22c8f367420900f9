#include "store/teams/team_file.h"

#include <string.h>
#include <strings.h>

#include "model/invent/players.h"
#include "model/short_name.h"
#include "model/squad.h"
#include "store/paths.h"
#include "store/teams/kit_text.h"
#include "store/teams/squad_line.h"
#include "util/words.h"

enum { SECTION_TEAM, SECTION_TACTICS, SECTION_SQUAD };
static const char *const section_names[] = {"team", "tactics", "squad", NULL};

const char *team_key_name(int key)
{
	static const char *const names[TEAM_KEY_TACTICS] = {"version", "id",        "name",      "short",
	                                                    "rating",  "nation",    "formation", "eleven",
	                                                    "kit",     "change_kit"};

	return key < TEAM_KEY_TACTICS ? names[key] : tactic_names[key - TEAM_KEY_TACTICS];
}

static int section_of(const char *section)
{
	char word[16];

	snprintf(word, sizeof word, "%.*s", (int)strcspn(section, " "), section);
	return words_index(word, section_names);
}

const char *team_file_tag(const char *section)
{
	const char *rest = section + strcspn(section, " ");

	return section_of(section) < 0 ? NULL : rest + (*rest == ' ');
}

/* The bytes of the first so many characters. */
static size_t opening_bytes(const char *text, int characters)
{
	size_t bytes = 0;
	uint32_t character = 0;

	while (characters-- > 0)
		bytes += (size_t)words_decode(text + bytes, &character);
	return bytes;
}

static bool take_short_name(struct team *team, const char *text, struct error *error)
{
	if (text[opening_bytes(text, SHORT_NAME_LETTERS_MAX)] != '\0')
		return error_set(error, "the short name can have at most %d letters", SHORT_NAME_LETTERS_MAX);
	return name_read(team->short_name, sizeof team->short_name, text, error);
}

static bool take_formation(struct team *team, const char *text, struct error *error)
{
	const char *fault = formation_parse(text, &team->formation);

	return fault == NULL || error_set(error, "formation \"%.80s\" is impossible: %s", text, fault);
}

static bool take_nation(struct team_draft *draft, const char *text, struct error *error)
{
	draft->nation = origin_find(text);
	return draft->nation != NULL ||
	       error_set(error,
	                 "there are no names for \"%.80s\"; try a neighbour, or a language such as Spanish",
	                 text);
}

static bool read_numbers(int eleven[SLOTS], const char *text, struct error *error)
{
	char list[INI_LINE_SIZE], *rest = NULL;
	int count = 0;

	words_copy(list, sizeof list, text);
	for (char *word = strtok_r(list, " ,;-", &rest); word;
	     word = strtok_r(NULL, " ,;-", &rest), count++) {
		if (count == SLOTS)
			return error_set(error, "the eleven has more than %d numbers", SLOTS);
		if (!words_int(word, "a shirt number", 1, SHIRT_NUMBER_MAX, &eleven[count], error))
			return false;
	}
	return true;
}

static bool take_eleven(int eleven[SLOTS], const struct ini_entry *entry, struct error *error)
{
	const char *next = entry->remark + strspn(entry->remark, "; ");

	if (entry->remark[0] == ';' && *next >= '1' && *next <= '9')
		return error_set(error, "\" ;\" begins a comment; put commas between the numbers");
	return read_numbers(eleven, entry->value, error);
}

/* A level's name, or -2 to 2. */
static bool take_tactic(int *level, int tactic, const char *text, struct error *error)
{
	int choice = TACTIC_EXTREME;

	if (strpbrk(text, "0123456789") != NULL)
		return words_int(text, tactic_names[tactic], -TACTIC_EXTREME, TACTIC_EXTREME, level, error);
	if (!words_match(text, "normal") &&
	    !words_choice(text, tactic_names[tactic], tactic_level_names[tactic], &choice, error))
		return false;
	*level = choice - TACTIC_EXTREME;
	return true;
}

static bool take_value(struct team_draft *draft, int key, const struct ini_entry *entry, struct error *error)
{
	struct team *team = &draft->team;

	switch (key) {
	case TEAM_KEY_NAME:
		return name_read(team->name, sizeof team->name, entry->value, error);
	case TEAM_KEY_SHORT:
		return take_short_name(team, entry->value, error);
	case TEAM_KEY_RATING:
		return words_int(entry->value, "the rating", 1, RATING_MAX, &draft->rating, error);
	case TEAM_KEY_FORMATION:
		return take_formation(team, entry->value, error);
	case TEAM_KEY_NATION:
		return take_nation(draft, entry->value, error);
	case TEAM_KEY_ELEVEN:
		return take_eleven(draft->eleven, entry, error);
	case TEAM_KEY_KIT:
		return kit_text_read(&team->kit, entry, error);
	case TEAM_KEY_CHANGE_KIT:
		return kit_text_read(&team->change_kit, entry, error);
	case TEAM_KEY_ID:
		return name_read(team->id, sizeof team->id, entry->value, error);
	case TEAM_KEY_VERSION:
		return ini_file_version(entry, TEAM_FILE_VERSION, error);
	default:
		return take_tactic(&team->tactics.level[key - TEAM_KEY_TACTICS], key - TEAM_KEY_TACTICS,
		                   entry->value, error);
	}
}

static bool take_key(struct team_draft *draft, const struct ini_entry *entry, struct error *error)
{
	const char *names[TEAM_KEYS + 1] = {NULL};
	int key = 0;

	for (int i = 0; i < TEAM_KEYS; i++)
		names[i] = team_key_name(i);
	if (entry->key[0] >= '0' && entry->key[0] <= '9')
		return error_set(error, "players go under a [squad] heading");
	if (!words_choice(entry->key, "key", names, &key, error))
		return false;
	/* A key left blank, as in a form, is one not given. */
	return entry->value[0] == '\0' ||
	       (ini_file_once(entry, &draft->key_lines[key], error) && take_value(draft, key, entry, error));
}

static bool take_player(struct team_draft *draft, const struct ini_entry *entry, struct error *error)
{
	struct team *team = &draft->team;
	struct player player;
	int parts = 0;

	if (!squad_line_read(&player, &parts, entry, error))
		return false;
	for (int i = 0; i < team->player_count; i++)
		if (team->players[i].number == player.number)
			return error_set(error, "duplicate number %d: %s has it, on line %d", player.number,
			                 team->players[i].name, draft->player_lines[i]);
	if (team->player_count == SQUAD_MAX)
		return error_set(error, "too many players; the limit is %d", SQUAD_MAX);
	draft->player_lines[team->player_count] = entry->line;
	draft->player_parts[team->player_count] = parts;
	team->players[team->player_count++] = player;
	return true;
}

bool team_draft_take(struct team_draft *draft, const struct ini_entry *entry, struct error *error)
{
	const int section = section_of(entry->section);

	if (section < 0)
		return ini_file_unknown_section(entry, section_names, error);
	return section == SECTION_SQUAD ? take_player(draft, entry, error) : take_key(draft, entry, error);
}

static void fill_in_player(struct player *player, int team_rating)
{
	if (player->rating == 0)
		player->rating = (uint8_t)team_rating;
	for (int attribute = 0; attribute < ATTRIBUTES; attribute++)
		if (player->attributes[attribute] == 0)
			player->attributes[attribute] = squad_usual_attribute(player->role, player->rating,
			                                                      (enum attribute)attribute);
}

static void fill_in(struct team *team, const struct team_draft *draft)
{
	static const struct kit blue = {{0, 95, 255}, {255, 255, 255}}, white = {{255, 255, 255}, {0, 0, 0}};

	if (draft->key_lines[TEAM_KEY_SHORT] == 0)
		short_name_usual(team->short_name, team->name);
	if (draft->key_lines[TEAM_KEY_FORMATION] == 0)
		team->formation = formation_default();
	if (draft->key_lines[TEAM_KEY_KIT] == 0)
		team->kit = blue;
	if (draft->key_lines[TEAM_KEY_CHANGE_KIT] == 0)
		team->change_kit = white;
	for (int i = 0; i < team->player_count; i++)
		fill_in_player(&team->players[i], draft->rating != 0 ? draft->rating : USUAL_RATING);
}

static bool fix_eleven(struct team *team, const int eleven[SLOTS], struct error *error)
{
	int keepers = 0, others = 0;

	for (int i = 0; i < SLOTS && eleven[i] != 0; i++) {
		const int index = squad_find_number(team, eleven[i]);

		if (index == NOBODY)
			return error_set(error, "the eleven has number %d, which nobody wears", eleven[i]);
		if (team->players[index].starts)
			return error_set(error, "the eleven has number %d twice", eleven[i]);
		team->players[index].starts = true;
		*(team->players[index].role == ROLE_GK ? &keepers : &others) += 1;
	}
	return (keepers <= 1 && others < SLOTS) ||
	       error_set(error, "the eleven has room for one keeper and ten others");
}

bool team_draft_finish(const struct team_draft *draft, struct team *team, const char *name,
                       struct error *error)
{
	const int count = draft->team.player_count;
	int keepers = 0, line = count > 0 ? draft->player_lines[count - 1] : draft->key_lines[TEAM_KEY_NAME];

	for (int i = 0; i < count; i++)
		keepers += draft->team.players[i].role == ROLE_GK;
	if (draft->key_lines[TEAM_KEY_NAME] == 0) {
		error_set(error, "the team has no name: put \"name = ...\" under [team]");
		line = draft->key_lines[TEAM_KEY_ID] != 0 ? draft->key_lines[TEAM_KEY_ID] : 1;
	} else if (count < SLOTS) {
		error_set(error, "the squad has %d player%s and needs at least %d", count,
		          words_plural(count, "s"), SLOTS);
	} else if (keepers == 0) {
		error_set(error, "the squad has no keeper: give one player the position GK");
		line = draft->player_lines[0];
	} else {
		*team = draft->team;
		fill_in(team, draft);
		if (fix_eleven(team, draft->eleven, error))
			return true;
		line = draft->key_lines[TEAM_KEY_ELEVEN];
	}
	return error_locate(error, name, line);
}

struct rng team_file_rng(const struct team *team)
{
	uint64_t seed = 0;

	for (const char *byte = team->name; *byte != '\0'; byte++)
		seed = rng_scramble(seed + (unsigned char)*byte);
	return rng_seeded(seed);
}

static void invent_players(struct team_draft *draft)
{
	struct team *team = &draft->team;
	struct rng rng = team_file_rng(team);

	if (draft->key_lines[TEAM_KEY_FORMATION] == 0)
		team->formation = formation_default();
	invent_squad(team, draft->nation != NULL ? draft->nation : origin_find(team->name), draft->rating,
	             USUAL_SQUAD_SIZE, &rng);
}

/* Only a team's own file may leave out the squad: a save without one is damaged. */
static bool finish_own(const struct team_draft *draft, struct team *team, const char *name,
                       struct error *error)
{
	if (draft->team.player_count > 0 || draft->key_lines[TEAM_KEY_NAME] == 0)
		return team_draft_finish(draft, team, name, error);
	if (draft->rating == 0) {
		error_set(error, "list the players under [squad], or give a rating to have them invented");
		return error_locate(error, name, draft->key_lines[TEAM_KEY_NAME]);
	}

	struct team_draft whole = *draft;

	invent_players(&whole);
	return team_draft_finish(&whole, team, name, error);
}

bool team_file_invent(struct team *team, const char *name, int rating, struct error *error)
{
	struct team_draft draft = {.rating = rating, .key_lines[TEAM_KEY_NAME] = 1};

	return name_read(draft.team.name, sizeof draft.team.name, name, error) &&
	       finish_own(&draft, team, name, error);
}

static bool take_entry(void *draft, const struct ini_entry *entry, struct error *error)
{
	return team_draft_take(draft, entry, error);
}

/* The file's name without ".ini", or the ".ini.txt" that some editors make of that. */
static void id_from_path(char id[NAME_SIZE], const char *path)
{
	const size_t length = strlen(path), ending = strlen(".ini.txt");
	char shorter[PATH_SIZE];

	snprintf(shorter, sizeof shorter, "%s", path);
	if (length > ending && length < sizeof shorter && strcasecmp(path + length - ending, ".ini.txt") == 0)
		shorter[length - strlen(".txt")] = '\0';
	memset(id, 0, NAME_SIZE);
	paths_stem(id, NAME_SIZE, shorter);
}

bool team_draft_read(struct team_draft *draft, struct team *team, const char *path, struct error *error)
{
	*draft = (struct team_draft){0};
	return ini_file_read(path, take_entry, draft, error) && finish_own(draft, team, path, error);
}

bool team_file_read(struct team *team, const char *path, struct error *error)
{
	struct team_draft draft;

	if (!team_draft_read(&draft, team, path, error))
		return false;
	id_from_path(team->id, path);
	squad_sort(team);
	return true;
}

bool team_file_read_text(struct team *team, const char *text, size_t length, const char *id,
                         struct error *error)
{
	struct team_draft draft = {0};

	words_copy(draft.team.id, sizeof draft.team.id, id);
	return ini_file_read_text(text, length, id, take_entry, &draft, error) &&
	       finish_own(&draft, team, id, error);
}
