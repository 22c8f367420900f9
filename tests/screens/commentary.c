/* What the commentator says, and the marks that the players get. */
#include "screens/broadcast/commentary.h"

#include "engine/stats/ratings.h"
#include "model/pitch.h"
#include "render/charts/charts.h"
#include "screens/broadcast/narrator.h"
#include "support/picture.h"
#include "support/script.h"
#include "support/test.h"

static struct script script;
static struct remarker remarker;
static struct frame frame;
static struct fixture fixture;
static struct backstory story;

static void begin(void)
{
	script = (struct script){0};
	remarker = (struct remarker){0};
	story = (struct backstory){0};
	frame = script_frame(0);
	fixture = script_fixture();
}

static struct remark hear(struct event event)
{
	script.count = 0;
	event = script_tell(&script, event);
	frame.goals[event.side == AWAY] += event.kind == EVENT_GOAL;
	return remark_on(&remarker, &(struct moment){&event, script.actions, script.count, &script.stats,
	                                             &frame, &(struct rules){0}, &story});
}

static struct remark score(int side, int player, float x)
{
	hear(script_kick(ACT_SHOT, side, player, side == HOME ? x : -x, 0));
	return hear(script_goal(side, player, false));
}

TEST(a_goal_is_told_with_what_it_means)
{
	begin();
	assert_int_equal(score(HOME, 9, 40).meaning, TOPIC_OPENER);
	assert_int_equal(score(AWAY, 9, 40).meaning, TOPIC_LEVEL);
	assert_int_equal(score(HOME, 8, 40).meaning, TOPIC_LEAD);
	assert_int_equal(score(HOME, 9, 40).meaning, TOPIC_BRACE);
	assert_int_equal(score(HOME, 9, 40).meaning, TOPIC_HAT_TRICK);
	assert_int_equal(score(AWAY, 8, 40).meaning, TOPIC_ONE_BACK);
	assert_int_equal(score(HOME, 7, 25).topic, TOPIC_GOAL_FAR);
	assert_int_equal(score(HOME, 7, 49).topic, TOPIC_GOAL_CLOSE);
}

TEST(a_save_is_called_before_the_rebound_lands)
{
	begin();
	hear(script_kick(ACT_SHOT, HOME, 9, 35, 0));

	const struct remark save = hear(script_goal_bound(script_event(EVENT_SAVE, AWAY, 0, 52, 0)));
	assert_int_equal(save.topic, TOPIC_PARRIED);
	assert_int_equal(save.player, 9);
	assert_int_equal(save.opponent, 0);
	assert_int_equal(hear(script_event(EVENT_OUT, NOBODY, NOBODY, 52.5f, 5)).topic, TOPIC_NONE);
}

TEST(passes_are_told_apart)
{
	begin();
	hear(script_kick(ACT_PASS, AWAY, 4, 0, -20));
	assert_int_equal(hear(script_event(EVENT_CONTROL, AWAY, 5, 0, 20)).topic, TOPIC_SWITCH);
	hear(script_kick(ACT_PASS, AWAY, 5, 0, 20));
	assert_int_equal(hear(script_event(EVENT_CONTROL, AWAY, 9, -25, 10)).topic, TOPIC_THROUGH);
	hear(script_kick(ACT_PASS, AWAY, 9, -25, 10));
	assert_int_equal(hear(script_event(EVENT_CONTROL, HOME, 3, -30, 10)).topic, TOPIC_INTERCEPTED);
}

TEST(every_way_is_used_before_one_comes_again)
{
	char lines[PHRASES_MAX + 1][256];

	begin();
	for (int topic = TOPIC_NONE + 1; topic < TOPICS; topic++) {
		struct commentary commentary = commentary_start(&fixture);
		const struct remark remark = {(enum topic)topic, TOPIC_NONE, HOME, 9, 8, 3, 12};
		int ways = 0;
		for (; phrase_book[topic].ways[ways]; ways++) {
			commentary_say(&commentary, &remark, &frame, 78, lines[ways], sizeof lines[0]);
			assert_null(strchr(lines[ways], '%'));
			for (int earlier = 0; earlier < ways; earlier++)
				assert_string_not_equal(lines[ways], lines[earlier]);
		}
		assert_true(ways >= 2);
		commentary_say(&commentary, &remark, &frame, 78, lines[ways], sizeof lines[0]);
		assert_string_not_equal(lines[ways], lines[ways - 1]);
	}
}

TEST(a_narrow_pane_gets_short_words_and_long_names_are_safe)
{
	char line[64];

	begin();
	for (int topic = TOPIC_NONE + 1; topic < TOPICS; topic++) {
		struct commentary commentary = commentary_start(&fixture);
		const struct remark remark = {(enum topic)topic, TOPIC_CUSHION, HOME, 9, 8, 3, 12};
		commentary_say(&commentary, &remark, &frame, 38, line, sizeof line);
		assert_in_range(strlen(line), 1, 38);

		const struct fixture usual = fixture;
		memset(fixture.teams[HOME].name, 'x', NAME_SIZE - 1);
		memset(fixture.teams[HOME].players[9].name, 'x', NAME_SIZE - 1);
		commentary_say(&commentary, &remark, &frame, 38, line, sizeof line);
		fixture = usual;
	}
}

TEST(marks_follow_deeds_and_cover_all_who_played)
{
	struct event change = script_event(EVENT_SUBSTITUTION, HOME, 9, 0, 0);
	struct event card = script_event(EVENT_CARD, HOME, 3, 0, 0);
	struct marks marks;

	begin();
	score(HOME, 9, 40);
	change.other = frame.figures[9].player = 15;
	hear(change);
	card.card = CARD_RED;
	frame.figures[3].player = NOBODY;
	hear(card);

	ratings_mark(&fixture, &script.stats, &frame, HOME, &marks);
	assert_int_equal(marks.count, 12);
	assert_int_equal(ratings_best(&marks)->player, 9);
	assert_true(ratings_best(&marks)->went_off && marks.of[8].came_on);
	assert_true(marks.of[11].player == 3 && marks.of[11].rating < 5);
}

TEST(a_side_that_forfeits_is_not_called_the_winner)
{
	begin();
	score(HOME, 9, 40);
	frame.phase = PHASE_OVER;
	for (int slot = FEWEST_PLAYERS; slot < SLOTS; slot++)
		frame.figures[body_at(HOME, slot)].player = NOBODY;
	assert_int_equal(frame_forfeiter(&frame), NOBODY);
	frame.figures[body_at(HOME, 1)].player = NOBODY;

	const struct remark end = hear(script_event(EVENT_PERIOD_END, NOBODY, NOBODY, 0, 0));
	assert_int_equal(end.topic, TOPIC_FORFEIT);
	assert_int_equal(end.side, AWAY);
}

static struct remark full_time(void)
{
	script.count = 0;

	struct event end = script_event(EVENT_PERIOD_END, NOBODY, NOBODY, 0, 0);
	end.period = SECOND_HALF;
	return remark_on(&remarker,
	                 &(struct moment){&end, NULL, 0, &script.stats, &frame, &(struct rules){0}, &story});
}

TEST(a_goal_and_a_win_are_told_with_the_story)
{
	begin();
	story.clubs[HOME] = (struct club_backstory){.place = 2, .place_with_win = 1};
	story.clubs[AWAY] = (struct club_backstory){.place = 15, .place_with_win = 14, .underdog = true};
	assert_int_equal(score(HOME, 9, 40).meaning, TOPIC_TOP_AS_IT_STANDS);
	assert_int_equal(full_time().meaning, TOPIC_GO_TOP);
	score(AWAY, 9, 40);
	assert_int_equal(score(AWAY, 8, 40).meaning, TOPIC_UPSET_BREWING);
	assert_int_equal(full_time().meaning, TOPIC_UPSET);
	story.clubs[AWAY] = (struct club_backstory){.wins = 4};
	assert_int_equal(full_time().number, 5);
}

TEST(the_story_follows_from_the_results)
{
	struct competition *league = test_calloc(1, sizeof *league);

	begin();
	league->kind = COMPETITION_LEAGUE;
	league->entrant_count = 4;
	for (int team = 0; team < 4; team++)
		league->entrants[team].team = fixture.teams[HOME];
	competition_begin_season(league);
	for (int match = 0; match < 6; match++) { /* the team entered earlier always wins */
		const int *teams = league->plan.matches[match].pairing.teams;

		league->records[match] = (struct record){
			.played = true,
			.score.goals = {teams[HOME] < teams[AWAY], teams[AWAY] < teams[HOME]}};
	}
	for (int i = 0; i < 4; i++) {
		const int team = competition_pairing(league, 6 + i / 2).teams[i % 2];
		const struct club_backstory club = backstory_of(league, 6 + i / 2).clubs[i % 2];

		assert_int_equal(club.place, team + 1);
		assert_int_equal(club.wins == 3, team == 0);
		assert_int_equal(club.defeats == 3, team == 3);
	}
	test_free(league);
}

TEST(a_line_lapses_with_its_moment)
{
	const struct frame ours = {.phase = PHASE_PLAY, .owner = 3},
			   ready = {.phase = PHASE_READY, .owner = 3};
	const struct frame theirs = {.phase = PHASE_PLAY, .owner = body_at(AWAY, 3)};
	const struct frame later = {.phase = PHASE_PLAY, .owner = 3, .tick = 10 * TICK_RATE};

	assert_false(remark_has_lapsed(TOPIC_ADVANTAGE, &ours, &ours));
	assert_true(remark_has_lapsed(TOPIC_ADVANTAGE, &ours, &ready));
	assert_true(remark_has_lapsed(TOPIC_INTO_BOX, &ours, &theirs));
	assert_true(remark_has_lapsed(TOPIC_CROSS, &(struct frame){.owner = NOBODY, .tick = 7 * TICK_RATE},
	                              &later));
	assert_false(remark_has_lapsed(TOPIC_GREAT_SAVE, &ours, &ready));
	assert_true(remark_has_lapsed(TOPIC_GREAT_SAVE, &ours, &later));
	assert_true(remark_has_lapsed(TOPIC_FOUL, &ready, &ours));
	assert_false(remark_has_lapsed(TOPIC_CORNER, &ready, &ready));
	assert_true(remark_has_lapsed(TOPIC_CORNER, &ready, &ours));
}

TEST(a_shoot_out_shows_its_latest_five_rounds)
{
	struct canvas *canvas = picture_canvas(40, 2, 0, true);
	struct spot_kicks kicks = {0};

	begin();
	for (int kick = 0; kick < 25; kick++) {
		const int side = kick % SIDES;
		const struct action shot = {.kind = ACTION_SHOT,
		                            .side = side,
		                            .outcome = kick % 3 ? OUTCOME_GOAL : OUTCOME_SAVED};
		const struct event award = {
			.kind = EVENT_AWARD, .period = SHOOT_OUT, .side = side, .restart = RESTART_PENALTY};

		if (kick > 0)
			shoot_out_note(&kicks, &award, NULL, 0);
		shoot_out_note(&kicks, &(struct event){.kind = EVENT_SAVE, .period = SHOOT_OUT}, &shot,
		               kick < 24);
	}

	const struct coverage coverage = coverage_of(&fixture, &frame, &script.stats);
	draw_fill(pane_whole(canvas), STYLE_PAGE);
	shoot_out_draw(pane_whole(canvas), &coverage, &kicks);
	assert_contains(picture_text(canvas), "O   X   O   O   ?");
	assert_contains(picture_text(canvas), "O   O   X   O   .");
}

/* The topic on show after these events, with a frame that names no owner, as when all is played first time.
 */
static enum topic narrate(const struct event *events, int count)
{
	static struct narrator narrator;
	static struct match_loop loop;

	begin();
	loop = (struct match_loop){.scene.frame = {.phase = PHASE_PLAY, .owner = NOBODY}};
	narrator_start(&narrator, &fixture);
	for (int i = 0; i < count; i++) {
		const struct event event = script_tell(&script, events[i]);

		narrator_follow(&narrator, &loop, &event, 1);
	}
	assert_int_equal(loop.scene.caption[0] == '\0', narrator.said.topic == TOPIC_NONE);
	return narrator.said.topic;
}

TEST(a_line_about_a_move_goes_as_soon_as_the_other_side_has_the_ball)
{
	struct event events[] = {script_kick(ACT_PASS, HOME, 8, 25, 0),
	                         script_event(EVENT_CONTROL, HOME, 9, 40, 0),
	                         script_event(EVENT_TOUCH, AWAY, 4, 41, 0)};
	struct event *last = &events[2];

	assert_int_equal(narrate(events, 3), TOPIC_INTO_BOX);
	*last = script_event(EVENT_CONTROL, AWAY, 4, 41, 0);
	assert_int_equal(narrate(events, 3), TOPIC_NONE);
	*last = script_kick(ACT_PASS, AWAY, 4, 41, 0);
	assert_int_equal(narrate(events, 3), TOPIC_NONE);
	*last = script_event(EVENT_SAVE, AWAY, 0, 48, 0);
	assert_int_equal(narrate(events, 3), TOPIC_INTO_BOX);
	last->success = true;
	assert_int_equal(narrate(events, 3), TOPIC_NONE);
	*last = script_event(EVENT_TACKLE, AWAY, 4, 41, 0);
	last->other = 9;
	last->success = true;
	assert_int_equal(narrate(events, 3), TOPIC_TACKLE);
}

TEST(a_line_about_a_ball_won_stays_until_it_is_lost_again)
{
	const struct event events[] = {
		script_kick(ACT_PASS, HOME, 8, 0, 0), script_event(EVENT_CONTROL, AWAY, 4, 10, 0),
		script_event(EVENT_CONTROL, AWAY, 5, 12, 0), script_event(EVENT_CONTROL, HOME, 9, 14, 0)};

	assert_int_equal(narrate(events, 3), TOPIC_INTERCEPTED);
	assert_int_equal(narrate(events, 4), TOPIC_NONE);
}

TEST(a_kick_off_is_not_talked_of_after_a_turnover)
{
	struct event events[] = {script_kick(ACT_PASS, HOME, 9, 0, 0),
	                         script_event(EVENT_CONTROL, AWAY, 9, 5, 0)};

	events[0].restart = RESTART_KICK_OFF;
	assert_int_equal(narrate(events, 1), TOPIC_KICK_OFF);
	assert_int_equal(narrate(events, 2), TOPIC_INTERCEPTED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_goal_is_told_with_what_it_means),
		cmocka_unit_test(a_save_is_called_before_the_rebound_lands),
		cmocka_unit_test(passes_are_told_apart),
		cmocka_unit_test(every_way_is_used_before_one_comes_again),
		cmocka_unit_test(a_narrow_pane_gets_short_words_and_long_names_are_safe),
		cmocka_unit_test(marks_follow_deeds_and_cover_all_who_played),
		cmocka_unit_test(a_side_that_forfeits_is_not_called_the_winner),
		cmocka_unit_test(a_goal_and_a_win_are_told_with_the_story),
		cmocka_unit_test(the_story_follows_from_the_results),
		cmocka_unit_test(a_line_lapses_with_its_moment),
		cmocka_unit_test(a_shoot_out_shows_its_latest_five_rounds),
		cmocka_unit_test(a_line_about_a_move_goes_as_soon_as_the_other_side_has_the_ball),
		cmocka_unit_test(a_line_about_a_ball_won_stays_until_it_is_lost_again),
		cmocka_unit_test(a_kick_off_is_not_talked_of_after_a_turnover),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
