/* Each tactic changes the play in the way that its name says. */
#include "support/staging.h"
#include "support/test.h"

static struct game game;

/* A figure of the home team at one moment, or NAN when the moment says nothing. */
typedef float measure(const struct match *match);

static bool held_by(const struct match *match, int side)
{
	return match->phase == PHASE_PLAY && match->owner != NOBODY && side_of(match->owner) == side;
}

static float height_of(const struct match *match, enum role role)
{
	float sum = 0, count = 0;

	for (int body = 0; body < SLOTS; body++) {
		if (body_present(match, body) && match->bodies[body].place.role == role) {
			sum += (body_position(match, body).x - match->ball.position.x) *
			       match_direction(match, HOME);
			count++;
		}
	}
	return sum / count;
}

static float midfield_height(const struct match *match)
{
	return held_by(match, HOME) ? height_of(match, ROLE_MF) - height_of(match, ROLE_DF) : NAN;
}

static float line_height(const struct match *match)
{
	return held_by(match, AWAY) && fabsf(match->ball.position.x) < 10 ? height_of(match, ROLE_DF) : NAN;
}

static float closeness_upfield(const struct match *match)
{
	const struct vec2 ball = match_ball(match);

	if (!held_by(match, AWAY) || ball.x * match_direction(match, HOME) < 10)
		return NAN;
	return -vec2_distance(ball, body_position(match, bodies_nearest(match, ball, side_bits(HOME))));
}

static float width(const struct match *match)
{
	float low = 0, high = 0;

	for (int body = 0; body < SLOTS; body++) {
		low = lesser(low, body_position(match, body).y);
		high = greater(high, body_present(match, body) ? body_position(match, body).y : 0);
	}
	return held_by(match, HOME) ? high - low : NAN;
}

static float ground_sought_by_pass(const struct match *match)
{
	const struct event *kick = &match->events[0];

	if (match->event_count == 0 || kick->kind != EVENT_KICK || kick->act != ACT_PASS ||
	    kick->side != HOME)
		return NAN;
	return (kick->target.x - kick->at.x) * kick->direction;
}

static float mean_with(enum tactic tactic, int level, measure *figure)
{
	float sum = 0, count = 0;

	for (uint64_t seed = 0; seed < 8; seed++) {
		struct fixture fixture = staged_fixture(seed, FULL_MINUTES);

		fixture.teams[HOME].tactics.level[tactic] = level;
		staged_kick_off(&game, &fixture);
		game.ai.teams[HOME].managed = game.ai.teams[AWAY].managed = false;
		while (game_phase(&game) != PHASE_OVER) {
			game_run(&game, TICK_RATE / 2);
			const float value = figure(&game.match);

			sum += isnan(value) ? 0 : value;
			count += isnan(value) ? 0.0f : 1;
		}
	}
	return sum / count;
}

static void assert_raises(enum tactic tactic, measure *figure, float metres)
{
	const float low = mean_with(tactic, -TACTIC_EXTREME, figure),
		    high = mean_with(tactic, TACTIC_EXTREME, figure);

	if (!(high > low + metres))
		fail_msg("from %g to %g", (double)low, (double)high);
}

TEST(mentality_sends_midfielders_forward)
{
	assert_raises(TACTIC_MENTALITY, midfield_height, 1.5f);
}

TEST(pressing_closes_down_further_upfield)
{
	assert_raises(TACTIC_PRESSING, closeness_upfield, 1);
}

TEST(line_height_moves_the_defence)
{
	assert_raises(TACTIC_LINE, line_height, 4);
}

TEST(width_spreads_the_team)
{
	assert_raises(TACTIC_WIDTH, width, 3);
}

TEST(directness_plays_further_forward)
{
	assert_raises(TACTIC_DIRECTNESS, ground_sought_by_pass, 2);
}

TEST(going_long_does_not_cost_a_team_its_shots)
{
	enum { MATCHES = 64 }; /* one match has 11 shots, give or take 4 */
	static struct stats stats;
	int shots = 0;

	for (uint64_t seed = 0; seed < MATCHES; seed++) {
		struct fixture fixture = staged_fixture(seed, FULL_MINUTES);

		fixture.teams[HOME].tactics.level[TACTIC_DIRECTNESS] = TACTIC_EXTREME;
		stats = (struct stats){0};
		staged_kick_off(&game, &fixture);
		staged_play_out(&game, &stats);
		shots += stats.sides[HOME].counts[COUNT_SHOTS];
	}
	assert_in_range(shots, 9 * MATCHES, 18 * MATCHES);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(mentality_sends_midfielders_forward),
		cmocka_unit_test(pressing_closes_down_further_upfield),
		cmocka_unit_test(line_height_moves_the_defence),
		cmocka_unit_test(width_spreads_the_team),
		cmocka_unit_test(directness_plays_further_forward),
		cmocka_unit_test(going_long_does_not_cost_a_team_its_shots),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
