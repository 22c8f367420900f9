/*
 * A club in a career. Its team lists everybody who has been there this season, so that a player's
 * place in it, by which results know him, holds until the summer.
 */
#ifndef SEASON_CAREER_CLUB_H
#define SEASON_CAREER_CLUB_H

#include "season/career/life.h"

enum { CLUB_SQUAD_LEAST = 18, CLUB_SQUAD_USUAL = 22, CLUB_SQUAD_MOST = 30, KEEPERS_LEAST = 2 };

struct club {
	struct team team;
	struct life lives[SQUAD_MAX];
	int division, balance;
	int support;      /* the crowd at a home match */
	int titles, cups; /* of all time */

	/* From club_take_stock. */
	int size, wages, roles[ROLES];
	int eleven[SLOTS]; /* the best, injured or not */
	float rating, age; /* the means of the eleven, and of the squad */
};

void club_take_stock(struct club *club);
bool club_starts(const struct club *club, int player);

/* Whether one more could join. */
bool club_has_room(const struct club *club);

/* How many more of this role its formation needs, with cover; below 0 if it has some to spare. */
int club_lack(const struct club *club, enum role role);

/* There must be room. He gets a free number. Returns his place. */
int club_add(struct club *club, const struct player *player, const struct life *life);

/* He stays in the list, as gone, and gives up his number. */
void club_remove(struct club *club, int player);

/* Between seasons: drops those who are gone, and puts the rest in the order of their numbers. */
void club_tidy(struct club *club);

/* There must be room. Returns the place of a new player, in the position that the club lacks most. */
int club_add_youth(struct club *club, struct rng *rng);

/* Signs journeymen, for no fee, until it has `least` players and cover in each role. Returns how many. */
int club_make_up_numbers(struct club *club, int least, int half, struct rng *rng);

/* Whether he would be given a new contract, were it left to the club. */
bool club_would_keep(const struct club *club, int player);

/* Whether he could be fixed in the eleven, beside those who are. */
bool club_may_fix(const struct club *club, int player);

#endif
