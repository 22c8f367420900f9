#include "season/career/club.h"

#include <string.h>

#include "model/invent/players.h"
#include "model/lineup.h"
#include "model/squad.h"
#include "season/career/career.h"
#include "season/career/money.h"

/* The mean potential of a youth, and the mean rating of a player from outside the divisions. */
static const struct {
	int youth, journeyman;
} levels[DIVISIONS] = {{77, 66}, {68, 59}, {60, 53}, {54, 49}};
#define POTENTIAL_SPREAD 7.0f
#define OLD_SQUAD 27.5f /* a mean age from which a club wants younger men */

void club_take_stock(struct club *club)
{
	const struct team *team = &club->team;
	uint64_t present = 0;
	int years = 0, points = 0;

	club->size = club->wages = 0;
	memset(club->roles, 0, sizeof club->roles);
	for (int player = 0; player < team->player_count; player++)
		if (!club->lives[player].gone) {
			present |= (uint64_t)1 << player;
			club->size++;
			club->roles[team->players[player].role]++;
			club->wages = lesser_int(club->wages + club->lives[player].wage, MONEY_MAX);
			years += club->lives[player].age;
		}
	lineup_pick(team, &team->formation, present, club->eleven);
	for (int slot = 0; slot < SLOTS; slot++)
		points += club->eleven[slot] != NOBODY ? team->players[club->eleven[slot]].rating : 0;
	club->rating = (float)points / SLOTS;
	club->age = (float)years / (float)greater_int(club->size, 1);
}

bool club_starts(const struct club *club, int player)
{
	for (int slot = 0; slot < SLOTS; slot++)
		if (club->eleven[slot] == player)
			return true;
	return false;
}

bool club_has_room(const struct club *club)
{
	return club->size < CLUB_SQUAD_MOST && club->team.player_count < SQUAD_MAX;
}

int club_lack(const struct club *club, enum role role)
{
	struct place places[SLOTS];
	int needed = 0;

	formation_places(&club->team.formation, places);
	for (int slot = 0; slot < SLOTS; slot++)
		needed += places[slot].role == role;
	return needed + lesser_int(needed, greater_int(needed / 2, 1)) - club->roles[role];
}

/* By custom a keeper wears 1 or else a high number, and nobody else wears 1. */
static int number_for(const struct team *team, enum role role)
{
	int number = role != ROLE_GK ? 2 : squad_find_number(team, 1) == NOBODY ? 1 : SLOTS + 1;

	while (squad_find_number(team, number) != NOBODY)
		number++;
	return number;
}

int club_add(struct club *club, const struct player *player, const struct life *life)
{
	struct team *team = &club->team;
	const int number = number_for(team, player->role), place = team->player_count++;

	team->players[place] = *player;
	team->players[place].number = (uint8_t)number;
	team->players[place].starts = false;
	club->lives[place] = *life;
	club_take_stock(club);
	return place;
}

/* Results know him by his number too, and so high a one is never lent to a reserve. */
void club_remove(struct club *club, int player)
{
	int number = SHIRT_NUMBER_MAX;

	while (squad_find_number(&club->team, number) != NOBODY)
		number--;
	club->team.players[player].number = (uint8_t)number;
	club->team.players[player].starts = false;
	club->lives[player].gone = 1;
	club->lives[player].spell_count = 0;
	club_take_stock(club);
}

void club_tidy(struct club *club)
{
	const struct club was = *club;

	club->team.player_count = 0;
	for (int number = 1; number <= SHIRT_NUMBER_MAX; number++) {
		const int player = squad_find_number(&was.team, number);

		if (player != NOBODY && !was.lives[player].gone) {
			club->team.players[club->team.player_count] = was.team.players[player];
			club->lives[club->team.player_count++] = was.lives[player];
		}
	}
	club_take_stock(club);
}

static int count_at(const struct club *club, enum position position)
{
	int count = 0;

	for (int player = 0; player < club->team.player_count; player++)
		count += !club->lives[player].gone && club->team.players[player].position == position;
	return count;
}

/* A second keeper comes first, then a role that lacks cover, and then the position with the fewest players
 * for each place. */
static enum position thinnest_position(const struct club *club, struct rng *rng)
{
	struct place places[SLOTS];
	int asked[POSITIONS] = {0};
	enum position thinnest = POSITION_GK;
	float least = 0;

	if (club_lack(club, ROLE_GK) > 0)
		return POSITION_GK;
	formation_places(&club->team.formation, places);
	for (int slot = 0; slot < SLOTS; slot++)
		asked[formation_position(places[slot])]++;
	for (enum position position = POSITION_GK; position < POSITIONS; position++) {
		if (asked[position] == 0)
			continue;

		const float depth = (float)count_at(club, position) / (float)asked[position] + rng_unit(rng) -
		                    (float)(club_lack(club, position_role(position)) > 0 ? SQUAD_MAX : 0);

		if (position == POSITION_GK || depth < least) {
			least = depth;
			thinnest = position;
		}
	}
	return thinnest;
}

static int add_invented(struct club *club, int rating, int age, struct rng *rng)
{
	const enum position position = thinnest_position(club, rng);
	const struct player player = invent_player(&club->team, NULL, position, rating, rng);
	const struct life life = life_begin(&player, age, rng);

	return club_add(club, &player, &life);
}

int club_add_youth(struct club *club, struct rng *rng)
{
	const int age = AGE_LEAST + rng_below(rng, 3);
	const int potential = levels[club->division].youth + (int)(POTENTIAL_SPREAD * rng_normal(rng));
	const int player = add_invented(club, potential - life_usual_growth(age), age, rng);

	club->lives[player].contract = CONTRACT_MOST;
	return player;
}

static void add_journeyman(struct club *club, int half, struct rng *rng)
{
	const int age = (club->age > OLD_SQUAD ? 22 : 25) + rng_below(rng, 6);
	const int rating = levels[club->division].journeyman - 3 + rng_below(rng, 7);
	const int player = add_invented(club, rating, age, rng);

	club->lives[player].joined = half;
}

static bool lacks_cover(const struct club *club)
{
	for (enum role role = 0; role < ROLES; role++)
		if (club_lack(club, role) > 0 && (role == ROLE_GK || club->size < CLUB_SQUAD_USUAL))
			return true;
	return false;
}

int club_make_up_numbers(struct club *club, int least, int half, struct rng *rng)
{
	int count = 0;

	for (; club_has_room(club) && (club->size < least || lacks_cover(club)); count++)
		add_journeyman(club, half, rng);
	return count;
}

bool club_would_keep(const struct club *club, int player)
{
	enum { COVER_GAP = 12, GAP_BY_EXTRA_PLAYER = 2 };
	const struct player *man = &club->team.players[player];
	const struct life *life = &club->lives[player];
	const int wage = life_fair_wage(man);
	const int gap = COVER_GAP - GAP_BY_EXTRA_PLAYER * greater_int(club->size + 2 - CLUB_SQUAD_USUAL, 0);
	const bool too_dear = club->wages - life->wage + wage > money_wage_limit(club, 0) &&
	                      wage > money_wage_limit(club, 0) / SLOTS;
	const bool too_old = club->age > OLD_SQUAD && life_prospect(man, life) < -1;

	return !life->leaving && !too_dear && !too_old &&
	       (club_starts(club, player) ||
	        man->rating + 2 * life_prospect(man, life) + gap >= (int)club->rating);
}

bool club_may_fix(const struct club *club, int player)
{
	const bool keeper = club->team.players[player].role == ROLE_GK;
	int fixed = 0;

	for (int other = 0; other < club->team.player_count; other++)
		fixed += other != player && club->team.players[other].starts &&
		         (club->team.players[other].role == ROLE_GK) == keeper;
	return fixed < (keeper ? 1 : SLOTS - 1);
}
