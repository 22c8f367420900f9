#include "screens/challenge/briefing.h"

#include <stdarg.h>
#include <string.h>

#include "screens/challenge/attempt.h"
#include "screens/options/options_menu.h"
#include "screens/widgets/dialog.h"
#include "store/challenges/records.h"

enum { ITEM_PLAY, ITEM_SHARING, ITEM_DONE };

bool briefing_for(struct briefing *briefing, const struct challenge *challenge, struct error *error)
{
	*briefing = (struct briefing){.challenge = *challenge, .day = NOT_DAILY};
	return challenge_fixture(challenge, 0, &briefing->fixture, error);
}

bool briefing_for_day(struct briefing *briefing, int day, struct error *error)
{
	uint64_t seed = 0;

	*briefing = (struct briefing){.day = day};
	return daily_draw(day, &briefing->challenge, &seed, error) &&
	       challenge_fixture(&briefing->challenge, seed, &briefing->fixture, error);
}

PRINTF_LIKE(2)
static void append(char text[BRIEFING_TEXT_SIZE], const char *format, ...)
{
	const size_t length = strlen(text);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text + length, BRIEFING_TEXT_SIZE - length, format, arguments);
	va_end(arguments);
}

const char *briefing_stars(int stars, int most, char text[STARS + 1])
{
	memset(text, '.', STARS);
	memset(text, '*', (size_t)stars);
	text[most] = '\0';
	return text;
}

/* With a tally, those that were earned are ticked. */
static void list_aims(const struct challenge *challenge, const struct tally *tally,
                      char text[BRIEFING_TEXT_SIZE])
{
	char aim[AIM_TEXT_SIZE], stars[STARS + 1];

	for (int star = 0; star < challenge_most_stars(challenge); star++) {
		aim_describe(&challenge->aims[star], aim);
		append(text, "\n%s%-3s %s",
		       !tally                                      ? ""
		       : star < aims_stars(challenge->aims, tally) ? "[x] "
		                                                   : "[ ] ",
		       briefing_stars(star + 1, star + 1, stars), aim);
	}
}

void briefing_describe(const struct challenge *challenge, char text[BRIEFING_TEXT_SIZE])
{
	snprintf(text, BRIEFING_TEXT_SIZE, "%s%s", challenge->scenario.about,
	         challenge->scenario.about[0] ? "\n\n" : "");
	if (challenge->rounds > 1)
		append(text, "In %d rounds, on %s:", challenge->rounds,
		       difficulty_names[challenge->difficulty]);
	else
		append(text, "On %s:", difficulty_names[challenge->difficulty]);
	list_aims(challenge, NULL, text);
	if (challenge->lesson != LESSON_NONE)
		append(text, "\nA round counts only if you %s.", lesson_phrases[challenge->lesson]);
}

static void introduce(const struct briefing *briefing, const struct attempt *attempt,
                      char text[BRIEFING_TEXT_SIZE])
{
	const struct settings *settings = &attempt->screen->settings;
	struct controls controls;
	char tip[BRIEFING_TEXT_SIZE / 4], date[DATE_SIZE];

	controls_start(&controls,
	               &settings->bindings[attempt->sharing == SHARING_NONE ? KEYS_ALONE : KEYS_LEFT],
	               (enum scheme)settings->scheme, term_reports_releases());
	attempt_write_tip(&briefing->challenge, &controls, tip, sizeof tip);
	briefing_describe(&briefing->challenge, text);
	if (tip[0])
		append(text, "\n\n%s", tip);
	if (briefing->day != NOT_DAILY)
		append(text, "\n\nThe challenge of %s, against %s.", day_date(briefing->day, date),
		       briefing->fixture.teams[other_side(briefing->challenge.side)].name);
}

/* "Goals 3, fouls 1": each measure that some star asks about. */
static void list_totals(const struct challenge *challenge, const struct tally *tally,
                        char text[BRIEFING_TEXT_SIZE])
{
	unsigned listed = 0;

	for (const struct aim *aim = challenge->aims; aim < challenge->aims + STARS; aim++)
		for (const struct term *term = aim->terms; term < aim->terms + aim->count; term++) {
			if (!(listed >> term->measure & 1))
				append(text, "%s%s %d", listed ? ", " : "", measure_name(term->measure),
				       tally_total(tally, term->measure));
			listed |= 1U << term->measure;
		}
}

static void report(struct briefing *briefing, const struct attempt *attempt, int number,
                   char text[BRIEFING_TEXT_SIZE])
{
	const struct challenge *challenge = &briefing->challenge;
	const int stars = aims_stars(challenge->aims, &attempt->tally);

	snprintf(text, BRIEFING_TEXT_SIZE, "%d/%d stars: ", stars, challenge_most_stars(challenge));
	list_totals(challenge, &attempt->tally, text);
	snprintf(briefing->result, sizeof briefing->result, "%s, %.150s", challenge->scenario.name, text);
	append(text, "\n");
	list_aims(challenge, &attempt->tally, text);
	if (briefing->day == NOT_DAILY)
		return;
	daily_line(briefing->day, challenge, &attempt->tally, number, briefing->result);
	append(text, "\n\nTo share:\n%s", briefing->result);
}

/* False if it was left. Only today's challenge counts as the daily one, and nothing counts between rivals. */
static bool try_once(struct briefing *briefing, struct attempt *attempt, char text[BRIEFING_TEXT_SIZE])
{
	struct error trouble;
	bool recorded = true;
	int number = 0;

	if (briefing->day == day_today() && attempt->sharing == SHARING_NONE)
		recorded = records_begin_daily(briefing->day, &number, &trouble);
	if (briefing->day == NOT_DAILY)
		attempt->fixture.seed = launch_draw_seed();
	if (!attempt_play(attempt))
		return false;

	const int stars = aims_stars(briefing->challenge.aims, &attempt->tally);

	if (number > 0)
		recorded = records_end_daily(briefing->day, stars, &trouble);
	else if (briefing->day == NOT_DAILY && stars > 0 && attempt->sharing != SHARING_VERSUS)
		recorded = records_add_stars(briefing->challenge.id, stars, &trouble);
	if (!recorded || attempt->trouble.text[0])
		dialog_notice(NO_BACKDROP, "Not in the records",
		              recorded ? attempt->trouble.text : trouble.text);
	report(briefing, attempt, number, text);
	return true;
}

void briefing_run(struct briefing *briefing, struct screen *screen)
{
	struct attempt attempt = {screen, &briefing->challenge, briefing->fixture,
	                          .sharing = (enum sharing)screen->launch.sharing};
	char text[BRIEFING_TEXT_SIZE];
	struct menu menu = {.title = briefing->challenge.scenario.name, .text = text, .boxed = true};
	bool reported = false;

	for (;;) {
		if (!reported)
			introduce(briefing, &attempt, text);
		menu_clear(&menu);
		menu_add(&menu, ITEM_PLAY, reported ? "Try again" : "Play");
		options_menu_add_sharing(&menu, ITEM_SHARING, attempt.sharing);
		menu.items[menu.count - 1].help = NULL;
		menu_add(&menu, ITEM_DONE, reported ? "Done" : "Not now");

		const struct choice choice = menu_ask(&menu);

		if (choice.kind == CHOICE_BACK || (choice.kind == CHOICE_PICK && choice.id == ITEM_DONE))
			return;
		if (choice.kind != CHOICE_KEY && choice.id == ITEM_SHARING)
			attempt.sharing = (enum sharing)cycled((int)attempt.sharing, choice.step, SHARINGS);
		else if (choice.kind == CHOICE_PICK)
			reported = try_once(briefing, &attempt, text);
	}
}
