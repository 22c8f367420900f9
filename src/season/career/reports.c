#include "season/career/reports.h"

#include "season/career/money.h"
#include "season/career/news.h"
#include "season/career/week.h"
#include "util/words.h"

enum { HAT_TRICK = 3, ROUT = 4, LONG_INJURY = 4, STAR = 80 };

static void report_players(struct career *career, int number, int side)
{
	const struct competition *competition = &career->competitions[week_competition(number)];
	const struct record *record = &competition->records[week_match(number)];
	const int own = week_club(career, number, side);
	const struct club *club = &career->clubs[own];
	const bool persons = own == career->board.club;
	int goals[SQUAD_MAX + 1] = {0};
	bool hurt[SQUAD_MAX + 1] = {0}, booked[SQUAD_MAX + 1] = {0};

	for (int i = 0; i < record->mention_count; i++) {
		const struct mention *mention = &competition->mentions[record->first_mention + i];

		if (mention->side != side)
			continue;
		goals[mention->player] += mention->kind == MENTION_GOAL;
		hurt[mention->player] |= mention->kind == MENTION_INJURY;
		booked[mention->player] |= mention->kind == MENTION_YELLOW || mention->kind == MENTION_RED;
	}
	for (int i = 0; i < club->team.player_count; i++) {
		const struct player *player = &club->team.players[i];
		const struct life *life = &club->lives[i];

		if (goals[i] >= HAT_TRICK)
			news_add(career, news_weight(career, own, NEWS_SMALL + 6 * goals[i]),
			         "%s scores %d for %s.", player->name, goals[i], club->team.name);
		if (hurt[i] && (persons || (life->injured >= LONG_INJURY && player->rating >= STAR)))
			news_add(career, news_weight(career, own, 2 * NEWS_SMALL),
			         "%s of %s is injured for %d match%s.", player->name, club->team.name,
			         life->injured, words_plural(life->injured, "es"));
		if (booked[i] && persons && life->banned)
			news_add(career, NEWS_OWN + NEWS_SMALL, "%s is banned for %d match%s.", player->name,
			         life->banned, words_plural(life->banned, "es"));
	}
}

static void report_score(struct career *career, int number)
{
	const struct score *score =
		&career->competitions[week_competition(number)].records[week_match(number)].score;
	const int side = score_winner(score);

	if (side == NOBODY)
		return;

	const int won = week_club(career, number, side), lost = week_club(career, number, other_side(side));
	const struct club *winner = &career->clubs[won], *loser = &career->clubs[lost];
	const int goals = score->goals[side], against = score->goals[other_side(side)];
	const int upset = winner->division - loser->division;

	news_record(career, FEAT_WIN, goals - against, "%s %d-%d %s", winner->team.name, goals, against,
	            loser->team.name);
	if (upset > 0)
		news_add(career, news_weight(career, won, 2 * NEWS_SMALL * upset),
		         "%s of the %s knock %s out of the cup.", winner->team.name,
		         career_competition_name(winner->division), loser->team.name);
	else if (goals - against >= ROUT)
		news_add(career, news_weight(career, won, NEWS_SMALL + 2 * (goals - against)),
		         "%s rout %s %d-%d.", winner->team.name, loser->team.name, goals, against);
	if (week_competition(number) == THE_CUP && won == career->board.club)
		news_add(career, NEWS_OWN + NEWS_SMALL, "Your win in the cup earns %s.",
		         money_text(money_cup_prize(calendar_rounds_before(career->week, true))).text);
}

static void report_leaders(struct career *career, int division)
{
	enum { FOR_A_WIN = 3 };
	const int left = 2 * HOME_MATCHES - calendar_rounds_before(career->week + 1, false);
	int clubs[DIVISION_CLUBS], points[DIVISION_CLUBS];

	career_table(career, division, clubs, points);

	const char *leader = career->clubs[clubs[0]].team.name, *name = career_competition_name(division);
	const int lead = points[0] - points[1], weight = news_weight(career, clubs[0], 2 * NEWS_SMALL - 1);

	if (lead > FOR_A_WIN * left)
		news_add(career, weight + NEWS_SMALL, "%s cannot be caught in the %s.", leader, name);
	else if (lead > 0)
		news_add(career, weight, "%s lead the %s by %d point%s.", leader, name, lead,
		         words_plural(lead, "s"));
	else
		news_add(career, weight, "%s and %s are level at the top of the %s.", leader,
		         career->clubs[clubs[1]].team.name, name);
}

void reports_of_week(struct career *career)
{
	const bool cup = calendar_is_cup(career->week);
	const int round = calendar_rounds_before(career->week, cup);

	for (int i = cup ? THE_CUP : 0; i < (cup ? CAREER_COMPETITIONS : DIVISIONS); i++) {
		for (int match = competition_round_start(&career->competitions[i], round);
		     match < competition_round_start(&career->competitions[i], round + 1); match++) {
			report_score(career, i * DIVISION_MATCHES + match);
			for (int side = HOME; side < SIDES; side++)
				report_players(career, i * DIVISION_MATCHES + match, side);
		}
		if (!cup && round > 1)
			report_leaders(career, i);
	}
}

static void report_contracts(struct career *career)
{
	const struct club *club = &career->clubs[career->board.club];
	int count = 0;

	for (int player = 0; player < club->team.player_count; player++)
		count += !club->lives[player].gone && club->lives[player].contract == 1 &&
		         !club_would_keep(club, player);
	if (count > 0)
		news_add(career, NEWS_OWN + NEWS_BIG,
		         "%d of your squad will leave in the summer, unless you renew %s.", count,
		         count == 1 ? "his contract" : "their contracts");
}

void reports_of_window(struct career *career)
{
	const int left = calendar_window_left(career->week);
	const bool opens = left > 0 && (career->week == 0 || !calendar_window_left(career->week - 1));

	if (opens)
		news_add(career, NEWS_OWN + NEWS_GREAT, "The transfer window is open for %d weeks.", left);
	else if (left == 1)
		news_add(career, NEWS_OWN + NEWS_GREAT, "The transfer window shuts after the next match.");
	if (career->board.club != NOBODY && ((opens && career->week > 0) || career->week == WEEKS - 2))
		report_contracts(career);
}
