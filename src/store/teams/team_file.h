/* A team as INI text: a [team], a [tactics] and a [squad] section. */
#ifndef STORE_TEAMS_TEAM_FILE_H
#define STORE_TEAMS_TEAM_FILE_H

#include "model/invent/names.h"
#include "store/ini/ini_file.h"

enum { TEAM_FILE_VERSION = 2, USUAL_RATING = 60 };

/* In the order of writing. Any of them may stand under [team] or under [tactics]. */
enum {
	TEAM_KEY_VERSION,
	TEAM_KEY_ID,
	TEAM_KEY_NAME,
	TEAM_KEY_SHORT,
	TEAM_KEY_RATING,
	TEAM_KEY_NATION,
	TEAM_KEY_FORMATION,
	TEAM_KEY_ELEVEN,
	TEAM_KEY_KIT,
	TEAM_KEY_CHANGE_KIT,
	TEAM_KEY_TACTICS, /* the first of them */
	TEAM_KEYS = TEAM_KEY_TACTICS + TACTICS
};

const char *team_key_name(int key);

/* Seeded by the name, so that what is invented for a team is the same every time. */
struct rng team_file_rng(const struct team *team);

/* The id is the file's, and the squad is in the order of its numbers. */
bool team_file_read(struct team *team, const char *path, struct error *error);

/* The team of a file with only this name and rating, and so with an invented squad. It has no id. */
bool team_file_invent(struct team *team, const char *name, int rating, struct error *error);

/* The squad keeps its order. */
bool team_file_read_text(struct team *team, const char *text, size_t length, const char *id,
                         struct error *error);

/*
 * Prints what reads back as the same team. In a file that holds several, `tag`
 * follows each section's name ("[squad 3]") and the id is printed too; else it is NULL.
 */
void team_file_write(FILE *out, const struct team *team, const char *tag);

/* Writes a team's own file. One that is there keeps its comments and its layout, and a broken one stays as it
 * is. */
bool team_file_save(const struct team *team, const char *path, struct error *error);

/* Whether a team that was edited or received could be written and read back. */
bool team_file_check(const struct team *team, struct error *error);

/* For a file that holds teams among other things. Zero one for each team, feed it, then finish it. */
struct team_draft {
	struct team team; /* 0 in a rating or attribute that is not given */
	int rating;
	const struct origin *nation;
	int eleven[SLOTS]; /* shirt numbers, then zeros */
	int key_lines[TEAM_KEYS], player_lines[SQUAD_MAX];
	int player_parts[SQUAD_MAX]; /* as squad_line_read gives them */
};

/* The tag of a team's section ("3" for [squad 3], "" for [squad]), or NULL for another section. */
const char *team_file_tag(const char *section);
bool team_draft_take(struct team_draft *draft, const struct ini_entry *entry, struct error *error);

/* Fills in what was left out and checks the whole. The error has its place, in the file `name`. */
bool team_draft_finish(const struct team_draft *draft, struct team *team, const char *name,
                       struct error *error);

/* Feeds and finishes a draft from a team's own file. The squad keeps the order of the lines. */
bool team_draft_read(struct team_draft *draft, struct team *team, const char *path, struct error *error);

#endif
