/* The pictures of a match's figures, in windows of every size. */
#include "screens/broadcast/report.h"

#include "render/charts/charts.h"
#include "screens/broadcast/banners.h"
#include "support/picture.h"
#include "support/script.h"
#include "support/test.h"

static struct script script;
static struct fixture fixture;
static struct frame frame;
static struct recent_results recent;

static void score(int side, int player)
{
	script_tell(&script, script_kick(ACT_SHOT, side, player, side == HOME ? 40 : -45, 3));
	script_tell(&script, script_goal(side, player, false));
	frame.goals[side]++;
}

static struct coverage stage_match(void)
{
	script = (struct script){0};
	recent = (struct recent_results){0};
	fixture = script_fixture();
	fixture.seed = 77;
	strcpy(fixture.teams[AWAY].players[7].name, "山田 太郎");
	frame = script_frame(600000);
	score(HOME, 9);
	script.tick += 120000;
	score(HOME, 9);
	score(AWAY, 7);
	recent_results_add(&recent, &fixture, &(struct situation){0});

	struct coverage coverage = coverage_of(&fixture, &frame, &script.stats);
	coverage.recent = &recent;
	return coverage;
}

static const char *page_text(enum report_page page, int width, int height)
{
	const struct coverage coverage = stage_match();
	struct canvas *canvas = picture_canvas(width, height, 256, false);

	draw_fill(pane_whole(canvas), STYLE_PAGE);
	report_draw_page(pane_whole(canvas), &coverage, page);
	return picture_text(canvas);
}

TEST(the_pages_say_what_happened)
{
	assert_contains(page_text(PAGE_MATCH, 78, 21), "Redhill   2 - 1   Bluefield");
	assert_contains(page_text(PAGE_MATCH, 78, 21), "Ruskj 1', 11'");
	assert_contains(page_text(PAGE_MATCH, 78, 21), "太郎 11'");
	assert_contains(page_text(PAGE_SHOTS, 78, 21), "Red 2 shots");
	assert_contains(page_text(PAGE_RATINGS, 78, 21), "2G");
	assert_contains(page_text(PAGE_RESULTS, 78, 21), "seed 77");
}

TEST(the_smallest_window_has_both_elevens_and_the_main_figures)
{
	assert_contains(page_text(PAGE_LINE_UPS, 38, 10), "Ruska; Ruskb");
	assert_contains(page_text(PAGE_LINE_UPS, 38, 10), "Blomk");
	assert_contains(page_text(PAGE_MATCH, 38, 10), "Throw-ins");
	assert_contains(page_text(PAGE_LINE_UPS, 78, 21), "Blomk");
}

TEST(a_shot_is_in_the_figures_from_when_it_is_struck_and_only_once)
{
	enum { SHOTS = 1 };

	stage_match();
	assert_string_equal(figures_line(&script.stats, SHOTS).label, "Shots");
	script_tell(&script, script_kick(ACT_SHOT, HOME, 9, 40, 3));
	assert_string_equal(figures_line(&script.stats, SHOTS).texts[HOME], "3");
	assert_string_equal(figures_line(&script.stats, SHOTS).texts[AWAY], "1");
	script_tell(&script, script_goal(HOME, 9, false));
	assert_string_equal(figures_line(&script.stats, SHOTS).texts[HOME], "3");
}

TEST(a_side_panel_has_room_for_a_drawn_seed)
{
	const struct coverage coverage = stage_match();
	struct canvas *canvas = picture_canvas(26, 47, 256, false);

	recent.of[0].seed = 987654321;
	panel_draw(pane_whole(canvas), &coverage, AWAY);
	assert_contains(picture_text(canvas), "Red 0-0 Blu  987654321");
}

TEST(any_size_is_safe_even_after_a_rout)
{
	const struct coverage coverage = stage_match();

	for (int player = 0; player < 60; player++)
		score(HOME, player % 11);
	for (int width = 1; width < 210; width += 1 + width / 3) {
		for (int height = 1; height < 55; height += 1 + height / 3) {
			const bool poor = (width + height) % 2;
			struct canvas *canvas = picture_canvas(width, height, poor ? 0 : 256, poor);
			draw_fill(pane_whole(canvas), STYLE_PAGE);
			for (int page = 0; page < PAGES; page++)
				report_draw_page(pane_whole(canvas), &coverage, (enum report_page)page);
			picture_assert_sound(canvas);
			panel_draw(pane_whole(canvas), &coverage, AWAY);
			picture_assert_sound(canvas);
		}
	}
}

static struct banner banner_of(struct event event)
{
	struct banner banner = {0};

	script.count = 0;
	event = script_tell(&script, event);
	banner_for(&fixture,
	           &(struct moment){&event, script.actions, script.count, &script.stats, &frame, NULL, NULL},
	           &banner);
	return banner;
}

TEST(goals_cards_offsides_and_substitutions_get_banners)
{
	struct event card = script_event(EVENT_CARD, AWAY, 3, 0, 0);
	struct event change = script_event(EVENT_SUBSTITUTION, HOME, 3, 0, 0);

	stage_match();
	assert_string_equal(banner_of(script_kick(ACT_PASS, HOME, 2, 0, 0)).title, "");
	assert_string_equal(banner_of(script_goal(AWAY, 2, true)).detail, "Jiří Ruskc 11' (own goal)");
	assert_string_equal(banner_of(script_event(EVENT_OFFSIDE, HOME, 9, 0, 0)).title, "OFFSIDE");
	card.card = CARD_YELLOW;
	assert_int_equal(banner_of(card).kind, BANNER_YELLOW_CARD);
	card.card = CARD_RED;
	assert_string_equal(banner_of(card).detail, "Jiří Blomd (Blu), already booked");
	change.other = 12;
	assert_string_equal(banner_of(change).detail, "Ruskm on, Ruskd off");
}

TEST(a_forfeit_is_shown_as_it_counts)
{
	const struct coverage coverage = stage_match();
	struct canvas *canvas = picture_canvas(78, 21, 256, false);

	frame.phase = PHASE_OVER;
	for (int slot = FEWEST_PLAYERS - 1; slot < SLOTS; slot++)
		frame.figures[body_at(HOME, slot)].player = NOBODY;
	recent_results_add(&recent, &fixture,
	                   &(struct situation){.sheets = {{.goals = 2, .forfeited = true}}});
	draw_fill(pane_whole(canvas), STYLE_PAGE);
	report_draw_page(pane_whole(canvas), &coverage, PAGE_MATCH);
	assert_contains(picture_text(canvas), "forfeit");
	scores_draw_results(pane_whole(canvas), &recent);
	assert_contains(picture_text(canvas), "0-3");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_pages_say_what_happened),
		cmocka_unit_test(the_smallest_window_has_both_elevens_and_the_main_figures),
		cmocka_unit_test(a_shot_is_in_the_figures_from_when_it_is_struck_and_only_once),
		cmocka_unit_test(a_side_panel_has_room_for_a_drawn_seed),
		cmocka_unit_test(any_size_is_safe_even_after_a_rout),
		cmocka_unit_test(goals_cards_offsides_and_substitutions_get_banners),
		cmocka_unit_test(a_forfeit_is_shown_as_it_counts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
