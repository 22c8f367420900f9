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
#define FLANK_PUSH 0.379f /* share of the team's length by which wide players go up in attack */
#define NARROWEST 0.663f /* share of its width that a defence keeps before its own goal */
#define DB 8.35f
#define AMBLE 0.18f          /* m/s for each metre to go, with no urgency */
#define MIDFIELD_PUSH 0.274f /* and midfielders, as the ball nears goal */
#define AW 30.5f
#define DW 20.0f
#define AB 12.7f
#define GENTLEST_VIGOUR 0.365f
#define SHORT_MATCH_HURRY 0.168f    /* urgency added in attack at the quickest tempo */
#define SHORT_MATCH_RECOVERY 0.25f  /* share of it that is left in defence */
#define SHORT_MATCH_OPENNESS 0.118f /* share by which a defence is then wider */
#define SHORT_MATCH_STRETCH 16.0f   /* metres by which its forwards stay further up */
#define FOLLOWING 0.214f /* share of the way to the ball that a team's attention goes with each plan */
#define MENTALITY_PUSH 0.12f
#define WINGER_TRACKING 0.35f /* share of it by which wingers drop in defence */
#define SHORTEST 12.0f        /* metres from back to front */

static float read_knots(const float knots[KNOTS], float ball_x)
{
	const float along = clamp((ball_x / PITCH_HALF_LENGTH + 1) * (KNOTS - 1) / 2, 0, KNOTS - 1.001f);
	const int knot = (int)along;

	return lerp(knots[knot], knots[knot + 1], along - (float)knot);
}

static float blend(const float defence[KNOTS], const float attack[KNOTS], const struct team_mind *team)
{
	return lerp(read_knots(defence, team->centre.x), read_knots(attack, team->centre.x), team->attack);
}

/* A defence drops off at once, but everything else can wait to see where the ball goes next. */
static void follow(const struct view *view)
{
	struct vec2 *centre = &view->team->centre;
	const bool retreats = view->heading.x < centre->x && view->ai->possession != view->side;

	if (view->match->phase != PHASE_PLAY)
		*centre = view->focus;
	centre->x = lerp(centre->x, view->heading.x, retreats ? 2 * FOLLOWING : FOLLOWING);
	centre->y = lerp(centre->y, view->heading.y, FOLLOWING);
}

/* From 0 in the back line to 1 in the front. */
static float depth_of(const struct view *view, struct place place, float across)
{
	static const float depths[FORMATION_LINES] = {0, 0.3f, 0.46f, 0.74f, 1};
	const struct team_mind *team = view->team;
	const float mentality = view_tactic(view, TACTIC_MENTALITY);
	const float ball_side = lerp(0.7f, 1.4f, ramp(across * team->centre.y, -15, 15));
	const float flank = place_is_wide(place) ? FLANK_PUSH * ball_side * (1 + 0.3f * mentality) : 0;
	const float joins = place.role == ROLE_MF ? MIDFIELD_PUSH * ramp(team->centre.x, -15, 30) +
	                                                    MENTALITY_PUSH * mentality
	                                          : 0;
	const float tracks_back = place.role == ROLE_FW && place_is_wide(place) ? WINGER_TRACKING : 0;

	return lerp(depths[place.line] - tracks_back, lesser(depths[place.line] + flank + joins, 1),
	            team->attack);
}

void shape_lay_out(const struct view *view, struct shape *shape)
{
	static const float columns[FORMATION_COLUMNS] = {-1, -0.84f, -0.56f, -0.3f, 0, 0.3f, 0.56f, 0.84f, 1};
	const struct team_mind *team = view->team;
	const float attack = team->attack, slack = (1 - attack) * view_slack(view);

	follow(view);
	const float room_behind = ramp(team->centre.x, -40, -10);
	const float back = blend(defending.back, attacking.back, team) +
	                   lerp(DB - 10, AB - 10, attack) * room_behind +
	                   LINE_PER_TACTIC * view_tactic(view, TACTIC_LINE) * room_behind;
	const float front =
		clamp(blend(defending.front, attacking.front, team) + SHORT_MATCH_STRETCH * slack +
	                      2.5f * view_tactic(view, TACTIC_MENTALITY),
	              back + SHORTEST, greater(view->offside_x, back + SHORTEST));
	const float near_goal = lerp(lerp(NARROWEST, 1, ramp(team->centre.x, -42, -5)), 1, attack);
	const float half_width =
		lerp(DW, AW, attack) * near_goal *
		(1 + WIDTH_PER_TACTIC * view_tactic(view, TACTIC_WIDTH) + SHORT_MATCH_OPENNESS * slack);
	const float middle = team->centre.y * lerp(defending.slide, attacking.slide, attack) * near_goal;

	shape->line_x = back;
	for (int slot = KEEPER_SLOT + 1; slot < SLOTS; slot++) {
		const struct place place = view_place(view, slot);
		const float across = columns[place.column];

		shape->places[slot] = pitch_clamp(
			vec2(lerp(back, front, depth_of(view, place, across)), middle + across * half_width),
			2);
	}
}

void shape_send(struct view *view, int slot, enum duty duty, struct vec2 to, float urgency)
{
	const struct match *match = view->match;
	const int body = view_body(view, slot);
	const float distance = vec2_distance(eleven_at(&view->ours, slot), to);
	const bool attacks = view->ai->possession == view->side;
	const float eager = attacks ? lesser(urgency + SHORT_MATCH_HURRY * match->tempo, 1)
	                            : urgency * lerp(1, SHORT_MATCH_RECOVERY, view_slack(view));

	/* With the ball dead, players take the time that there is. */
	if (match->phase == PHASE_STOPPAGE || match->phase == PHASE_CELEBRATION) {
		const float left = greater(-match_seconds_since(match, match->stoppage.due) - 2, 0.5f);

		view_send(view, slot, duty, to,
		          clamp(distance / left, PACE_WALK, lerp(7, 4, match->patience)));
		return;
	}
	view_send(view, slot, duty, to,
	          lesser(0.6f + distance * lerp(AMBLE, 1.2f, eager), lerp(4, 8, eager)));
	if (!(view->ai->manned & body_bit(body)) && body_stands(match, body))
		match_ease(view->match, body, lerp(GENTLEST_VIGOUR, 1, eager));
}
