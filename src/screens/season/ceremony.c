#include "screens/season/ceremony.h"

#include <stdio.h>

#include "screens/season/competition_view.h"
#include "screens/widgets/page.h"
#include "season/players.h"
#include "season/standings.h"
#include "util/words.h"

#define BEAT_SECONDS 0.25
enum { BEATS = 40 }; /* and then it stands still, and costs nothing */
enum { CARD_WIDTH = 120, CARD_HEIGHT = 36 };

static void tell_of_final(const struct competition *competition, const char *runner_up,
                          char story[CEREMONY_TEXT_SIZE])
{
	const int final = competition_matches(competition) - 1, won = competition_winner(competition, final);
	const struct score score =
		competition_aggregate(competition, final, competition->records[final].score);
	const int lost = other_side(won);
	char ending[SCORE_TEXT_SIZE];

	if (score.penalties[won] > score.penalties[lost])
		snprintf(ending, sizeof ending, ", and %d-%d on penalties", score.penalties[won],
		         score.penalties[lost]);
	else
		snprintf(ending, sizeof ending, "%s",
		         score.forfeited[lost] ? ", by a forfeit"
		         : score.extra_time    ? ", after extra time"
		                               : "");
	snprintf(story, CEREMONY_TEXT_SIZE, "%d-%d against %s in the final%s", score.goals[won],
	         score.goals[lost], runner_up, ending);
}

static void tell_of_table(const struct competition *competition, const char *runner_up,
                          char story[CEREMONY_TEXT_SIZE])
{
	struct standings standings;

	standings_of(competition, &standings);

	const int points = standings.table.rows[standings.order[0]].points;
	const int lead = points - standings.table.rows[standings.order[1]].points;

	if (lead > 0)
		snprintf(story, CEREMONY_TEXT_SIZE, "%d points, %d clear of %s", points, lead, runner_up);
	else
		snprintf(story, CEREMONY_TEXT_SIZE, "Level with %s on %d point%s, and %s", runner_up, points,
		         words_plural(points, "s"),
		         standings_won_by_lots(competition) ? "on every other count"
		                                            : "ahead on the tie-break");
}

static void add_award(struct ceremony *ceremony, const struct competition *competition, enum merit merit)
{
	static const char *const titles[MERITS] = {"Player of the season", "Golden boot", "Playmaker",
	                                           "Golden glove"};
	static const char *const units[MERITS] = {NULL, "goal", "assist", "clean sheet"};
	struct player_season best;

	if (!players_best(competition, merit, &best, 1))
		return;

	const struct team *team = &competition->entrants[best.team].team;
	const int counts[MERITS] = {0, best.goals, best.assists, best.clean_sheets};
	struct award *award = &ceremony->awards[ceremony->award_count++];

	award->title = titles[merit];
	snprintf(award->winner, sizeof award->winner, "%s, %s", team->players[best.player].name, team->name);
	if (merit == MERIT_MARK)
		snprintf(award->figure, sizeof award->figure, "mean mark %.1f", player_season_mark(&best));
	else
		snprintf(award->figure, sizeof award->figure, "%d %s%s", counts[merit], units[merit],
		         words_plural(counts[merit], "s"));
}

void ceremony_of(const struct competition *competition, struct ceremony *ceremony)
{
	const struct honour honour = standings_honour(competition);
	const char *runner_up = competition->entrants[honour.runner_up].team.name;

	*ceremony = (struct ceremony){.kit = competition->entrants[honour.winner].team.kit};
	competition_view_verdict(competition, ceremony->headline);
	(plan_knockout(&competition->plan) ? tell_of_final : tell_of_table)(competition, runner_up,
	                                                                    ceremony->story);
	for (enum merit merit = 0; merit < MERITS; merit++)
		add_award(ceremony, competition, merit);
}

bool ceremony_show(const struct ceremony *ceremony, struct ceremony_page page)
{
	const char *hints = page.unattended ? "Enter go on  Esc stop" : "Enter go on";
	const double start = term_now(), end = start + BEATS * BEAT_SECONDS;
	struct input input;

	for (;;) {
		const int beat =
			(int)((term_now() < end ? term_now() - start : end - start) / BEAT_SECONDS + 0.5);
		const double next = page.still ? end : start + (beat + 1) * BEAT_SECONDS;
		const struct pane card = pane_centred(pane_whole(term_canvas()), CARD_WIDTH, CARD_HEIGHT);

		if (page.unattended && beat >= BEATS)
			return true;
		ceremony_view_draw(page_begin_on(card, page.title, page.note, hints), ceremony,
		                   page.still ? 0 : beat);
		if (page_wait(hints, beat < BEATS ? next : TERM_FOREVER, &input) == WAKE_HANG_UP ||
		    page_is_back(&input))
			return false;
		if (input_key(&input) == KEYCODE_ENTER)
			return true;
	}
}
