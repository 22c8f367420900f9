#include "ai/shape.h"

enum { KNOTS = 6 };

/* Where the back and front lines stand, in metres, as the ball goes from our goal line to theirs in fifths.
 */
struct block {
	float back[KNOTS], front[KNOTS];
	float half_width; /* of the outermost columns */
	float slide;      /* share of the ball's distance from the middle by which the team follows it */
};

static const struct block defending = {
	{-47.5f, -39.5f, -29, -17, -7, -2},
	{-25, -18, -5, 10, 27, 36},
	19,
	0.36f,
};

static const struct block attacking = {
	{-42, -33, -20, -7, 2, 7},
	{-4, 4, 17, 31, 42, 46},
	28,
	0.16f,
};

#define LINE_PER_TACTIC 5.0f /* metres at the extreme */
#define WIDTH_PER_TACTIC 0.14f
#define FLANK_PUSH 0.45f /* share of the team's length by which wide players go up in attack */
#define NARROWEST 0.576f /* share of its width that a defence keeps before its own goal */
#define DB 15.0f
#define AMBLE 0.22f /* m/s for each metre to go, with no urgency */
#define MIDFIELD_PUSH 0.213f /* and midfielders, as the ball nears goal */
#define AW 27.5f
#define DW 19.6f
#define AB 10.8f

static float read_knots(const float knots[KNOTS], float ball_x)
{
	const float along = clamp((ball_x / PITCH_HALF_LENGTH + 1) * (KNOTS - 1) / 2, 0, KNOTS - 1.001f);
	const int knot = (int)along;

	return lerp(knots[knot], knots[knot + 1], along - (float)knot);
}

static float blend(const float defence[KNOTS], const float attack[KNOTS], const struct view *view)
{
	return lerp(read_knots(defence, view->heading.x), read_knots(attack, view->heading.x),
	            view->team->attack);
}

void shape_lay_out(const struct view *view, struct shape *shape)
{
	static const float depths[FORMATION_LINES] = {0, 0.3f, 0.46f, 0.74f, 1};
	static const float columns[FORMATION_COLUMNS] = {-1, -0.84f, -0.56f, -0.3f, 0, 0.3f, 0.56f, 0.84f, 1};
	const float attack = view->team->attack, mentality = view_tactic(view, TACTIC_MENTALITY);
	const float room_behind = ramp(view->focus.x, -40, -10);
	const float back = blend(defending.back, attacking.back, view) + lerp(DB - 10, AB - 10, attack) * room_behind +
	                   LINE_PER_TACTIC * view_tactic(view, TACTIC_LINE) * room_behind;
	const float front = clamp(blend(defending.front, attacking.front, view) + 2.5f * mentality, back + 12,
	                          greater(view->offside_x, back + 12));
	const float near_goal = lerp(lerp(NARROWEST, 1, ramp(view->heading.x, -42, -5)), 1, attack);
	const float half_width = lerp(DW, AW, attack) * near_goal *
	                         (1 + WIDTH_PER_TACTIC * view_tactic(view, TACTIC_WIDTH));
	const float middle =
		view->focus.y * lerp(defending.slide, attacking.slide, attack) * square(near_goal);

	shape->line_x = back;
	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const struct place place = view_place(view, slot);
		const float across = columns[place.column];
		const float ball_side = ramp(across * view->focus.y, -15, 15);
		const float flank =
			place_is_wide(place) ? attack * FLANK_PUSH * lerp(0.7f, 1.4f, ball_side) : 0;
		const float forward = place.role == ROLE_MF ? attack * (MIDFIELD_PUSH * ramp(view->focus.x, -15, 30) + 0.08f * mentality) : 0;
		/* Wingers track back; strikers stay up. */
		const float tracks = place.role == ROLE_FW && place_is_wide(place) ? 0.35f * (1 - attack) : 0;
		const float depth = lesser(depths[place.line] + flank + forward, 1) - tracks;

		shape->places[slot] =
			pitch_clamp(vec2(lerp(back, front, depth), middle + across * half_width), 2);
	}
}

void shape_send(struct view *view, int slot, enum duty duty, struct vec2 to, float urgency)
{
	const struct match *match = view->match;
	const float distance = vec2_distance(eleven_at(&view->ours, slot), to);
	const float eager = lesser(urgency + 0.4f * match->tempo, 1);
	float pace = lesser(0.9f + distance * lerp(AMBLE, 1.2f, eager), lerp(4, 8, eager));

	/* With the ball dead, players take the time that there is. */
	if (match->phase == PHASE_STOPPAGE || match->phase == PHASE_CELEBRATION)
		pace = clamp(distance / greater(-match_seconds_since(match, match->stoppage.due) - 2, 0.5f),
		             PACE_WALK, lerp(7, 4, match->patience));
	view_send(view, slot, duty, to, pace);
}
