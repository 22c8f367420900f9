/* The play as a whole: its figures are near real football's, and a fan finds nothing to laugh at. */
#include <string.h>

#include "store/teams/teams.h"
#include "support/staging.h"
#include "support/test.h"

static struct game game;
static struct stats stats;

/* Both teams together, for each match. */
static void average(const struct team_list *clubs, int minutes, int matches, float means[COUNTS])
{
	memset(means, 0, COUNTS * sizeof *means);
	for (int index = 0; index < matches; index++) {
		struct fixture fixture = staged_fixture((uint64_t)index, minutes);

		fixture.teams[HOME] = clubs->teams[index % clubs->count];
		fixture.teams[AWAY] = clubs->teams[(index + 1 + index / clubs->count + 6) % clubs->count];
		stats = (struct stats){0};
		staged_kick_off(&game, &fixture);
		staged_play_out(&game, &stats);
		for (int count = 0; count < COUNTS; count++)
			means[count] +=
				(float)(stats.sides[HOME].counts[count] + stats.sides[AWAY].counts[count]) /
				(float)matches;
	}
}

static void average_of_clubs(int minutes, int matches, float means[COUNTS])
{
	struct team_list clubs;
	struct error error;

	test_scratch("");
	assert_true(teams_list(&clubs, TEAMS_SHIPPED, &error));
	average(&clubs, minutes, matches, means);
	teams_list_free(&clubs);
}

static void assert_between(const char *name, float value, float low, float high)
{
	if (!(value >= low && value <= high))
		fail_msg("%s: %g is not between %g and %g", name, (double)value, (double)low, (double)high);
}

/* The real ranges of ttyfc-model(7), widened for the noise of so few matches. */
TEST(full_matches_have_the_figures_of_real_ones)
{
	float means[COUNTS];

	average_of_clubs(FULL_MINUTES, 30, means);
	assert_between("goals", means[COUNT_GOALS], 1.9f, 3.8f);
	assert_between("shots", means[COUNT_SHOTS], 20, 30);
	assert_between("passes", means[COUNT_PASSES], 850, 1080);
	assert_between("completion", means[COUNT_PASSES_COMPLETED] / means[COUNT_PASSES], 0.77f, 0.85f);
	assert_between("corners", means[COUNT_CORNERS], 7, 12.5f);
	assert_between("throw-ins", means[COUNT_THROW_INS], 34, 52);
	assert_between("fouls", means[COUNT_FOULS], 19, 32);
	assert_between("offsides", means[COUNT_OFFSIDES], 2.5f, 6.2f);
}

TEST(short_matches_have_goals_shots_passes_and_saves)
{
	float means[COUNTS];

	average_of_clubs(5, 80, means);
	assert_between("goals", means[COUNT_GOALS], 1.5f, 4);
	assert_between("shots", means[COUNT_SHOTS], 8, 16);
	assert_between("completed passes", means[COUNT_PASSES_COMPLETED], 50, 150);
	assert_between("saves", means[COUNT_SAVES], 2, 8);
}

/* Counted four times a second while the ball is in play. */
struct follies {
	float looks, kicks;
	float reversals, swarms, dithers, ignored, carried_out, to_nobody;
	float untouched; /* seconds for which the ball has lain still */
	struct vec2 velocities[BODIES];
};

static void look(struct follies *follies, const struct match *match)
{
	const bool still = match->owner == NOBODY && vec3_length(match->ball.velocity) < 0.5f;

	follies->looks++;
	follies->untouched = still ? follies->untouched + 0.25f : 0;
	follies->ignored += (float)(follies->untouched > 4);
	follies->dithers +=
		(float)(match->owner != NOBODY && match_seconds_since(match, match->carry.since) > 15);
	follies->swarms += (float)(fabsf(match->ball.position.x) < 30 &&
	                           __builtin_popcount(bodies_near(match, match_ball(match), 4)) > 4);
	for (int body = 0; body < BODIES; body++) {
		follies->reversals +=
			(float)(vec2_dot(body_velocity(match, body), follies->velocities[body]) < -0.2f);
		follies->velocities[body] = body_velocity(match, body);
	}
}

#define LONGEST_LEAD 20.0f /* metres: what a sprinter covers under a ball over the top */

static void judge(struct follies *follies, const struct event *event, bool carried)
{
	const struct vec2 target = vec3_ground(event->target);

	follies->carried_out += (float)(carried && event->kind == EVENT_OUT);
	if (event->kind != EVENT_KICK || event->act != ACT_PASS)
		return;
	follies->kicks++;
	follies->to_nobody += (float)(!(bodies_near(&game.match, target, LONGEST_LEAD) &
	                                side_bits(event->side) & ~body_bit(game.match.touch.body)));
}

static struct follies watch_half_an_hour(int minutes)
{
	struct follies follies = {0};
	const int quarter = TICK_RATE / 4;

	for (uint64_t seed = 0; follies.looks < 4 * 1800; seed++) {
		const struct fixture fixture = staged_fixture(seed, minutes);

		staged_kick_off(&game, &fixture);
		while (game_phase(&game) != PHASE_OVER) {
			/* A first touch may fail to keep in a ball that was going out. */
			const bool carried = game.match.owner != NOBODY &&
			                     match_seconds_since(&game.match, game.match.carry.since) > 1;

			game_run(&game, quarter - game.match.tick % quarter);
			for (int index = 0; index < game.match.event_count; index++)
				judge(&follies, &game.match.events[index], carried);
			if (game.match.tick % quarter == 0 && game_phase(&game) == PHASE_PLAY)
				look(&follies, &game.match);
			/* A run from before a stoppage is not reversed by one after it. */
			if (game_phase(&game) != PHASE_PLAY)
				memset(follies.velocities, 0, sizeof follies.velocities);
		}
	}
	return follies;
}

TEST(a_fan_finds_nothing_to_laugh_at)
{
	for (int minutes = 5; minutes <= FULL_MINUTES; minutes += FULL_MINUTES - 5) {
		const struct follies seen = watch_half_an_hour(minutes);
		const float played = seen.looks / 240; /* minutes */

		assert_between("jitter: reversals a player and minute", seen.reversals / BODIES / played, 0,
		               1.2f);
		assert_between("swarming: share of the time", seen.swarms / seen.looks, 0, 0.01f);
		assert_between("dithering: share of the time", seen.dithers / seen.looks, 0, 0.005f);
		assert_between("a loose ball ignored", seen.ignored, 0, 0);
		assert_between("run out of play, a minute", seen.carried_out / played, 0, 0.15f);
		assert_between("share of passes to nobody", seen.to_nobody / seen.kicks, 0, 0.02f);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(full_matches_have_the_figures_of_real_ones),
		cmocka_unit_test(short_matches_have_goals_shots_passes_and_saves),
		cmocka_unit_test(a_fan_finds_nothing_to_laugh_at),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
