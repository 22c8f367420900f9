#include "render/camera/stadium.h"

#include "model/pitch.h"
#include "util/rng.h"

enum { COLOUR_RUN_OFF = 22, COLOUR_STRIPE = 34, COLOUR_BOARD = 60, COLOUR_ADVERT = 189, COLOUR_WALL = 238 };
enum { COLOUR_TIER = 234, COLOUR_FAN = 242, COLOUR_MESH = 248 };
enum { MESH = 0x2573 };

/* Metres. Two stripes fill the goal area and the box has three, as groundsmen mow them. */
#define STRIPE 5.5f
#define BOARD_HEIGHT 1.1f
#define TIER_HEIGHT 4.5f
#define WALL_HEIGHT 0.6f
#define POST_RADIUS 0.075f
#define BULGE 0.9f

#define STOUT_SCALE 3.5f /* pixels in a metre from which a post fills its cells, in ASCII */
#define GRAZING 0.065f   /* radians */

/* What is seen along a ray: the ground, or else the boards and the stand above them. */
struct sight {
	struct vec3 at;
	float boards; /* the depth at which they stand */
};

static struct sight look(const struct lens *lens, struct vec2 pixel)
{
	const struct vec3 ray = lens_ray(lens, pixel), eye = lens->eye;
	const float along = (BOARDS_HALF_LENGTH - sign_of(ray.x) * eye.x) / greater(fabsf(ray.x), 1e-6f);
	const float across = (BOARDS_HALF_WIDTH - sign_of(ray.y) * eye.y) / greater(fabsf(ray.y), 1e-6f);
	struct sight sight = {.boards = lesser(along, across)};

	sight.at = vec3_step(eye, ray, sight.boards);
	if (sight.at.z <= 0)
		sight.at = vec3_above(vec3_ground(vec3_step(eye, ray, eye.z / -ray.z)), 0);
	return sight;
}

static uint8_t colour_at(struct vec3 at, uint8_t stripe)
{
	const float from_line = PITCH_HALF_LENGTH - fabsf(at.x);

	if (at.z > BOARD_HEIGHT)
		return fmodf(at.z - BOARD_HEIGHT, TIER_HEIGHT) > TIER_HEIGHT - WALL_HEIGHT ? COLOUR_WALL
		                                                                           : COLOUR_TIER;
	if (at.z > 0)
		return COLOUR_BOARD;
	if (from_line < 0 || fabsf(at.y) > PITCH_HALF_WIDTH)
		return COLOUR_RUN_OFF;
	return (int)(from_line / STRIPE) % 2 == 0 ? COLOUR_GRASS : stripe;
}

static struct vec2 middle_of(int x, int y)
{
	return vec2((float)x + 0.5f, 2 * (float)y + 1);
}

/* Thin characters need a darker stripe behind them. */
static void paint_ground(const struct brush *brush, bool frugal)
{
	const uint8_t stripe = frugal ? COLOUR_GRASS : brush->blocks ? COLOUR_STRIPE : COLOUR_DARK_GRASS;

	for (int y = 0; y < brush->pane.height; y++)
		for (int x = 0; x < brush->pane.width; x++) {
			const struct vec2 middle = middle_of(x, y);
			const float half = brush->blocks ? 0.5f : 0;
			const uint8_t top =
				colour_at(look(brush->lens, vec2(middle.x, middle.y - half)).at, stripe);

			*pane_cell(brush->pane, x, y) = (struct cell){.glyph = ' ', .style = plain(top, top)};
			if (brush->blocks)
				brush_pixel(brush, x, 2 * y + 1,
				            colour_at(look(brush->lens, vec2(middle.x, middle.y + half)).at,
				                      stripe));
		}
}

/* Whether the ray goes through the box that a net makes. */
static bool meets_net(const struct lens *lens, struct vec2 pixel, float end)
{
	const struct vec3 ray = lens_ray(lens, pixel), eye = lens->eye;
	const float middles[] = {end * (PITCH_HALF_LENGTH + GOAL_DEPTH / 2) - eye.x, -eye.y,
	                         GOAL_HEIGHT / 2 - eye.z};
	const float halves[] = {GOAL_DEPTH / 2, GOAL_HALF_WIDTH, GOAL_HEIGHT / 2},
		    rates[] = {ray.x, ray.y, ray.z};
	float enters = LENS_NEAREST, leaves = INFINITY;

	for (int axis = 0; axis < 3; axis++) {
		const float rate = greater(fabsf(rates[axis]), 1e-6f),
			    middle = sign_of(rates[axis]) * middles[axis];

		enters = greater(enters, (middle - halves[axis]) / rate);
		leaves = lesser(leaves, (middle + halves[axis]) / rate);
	}
	return enters < leaves;
}

/* Heads are letters in one ink for a whole block of seats, so a crowd costs hardly more than a blank. */
static void seat_fan(const struct brush *brush, const struct drawing *drawing, int x, int y)
{
	const struct vec3 at = look(brush->lens, middle_of(x, y)).at;
	const uint64_t luck = rng_scramble((uint64_t)y << 16 | (uint64_t)x);
	const bool loyal = brush->pane.canvas->colours == 256 && y % 3 == 0;

	/* Without colours nothing dims them, so they are fewer. */
	if ((x + y) % 2 == 0 && luck % 8 > (brush->pane.canvas->colours ? 0 : 4))
		brush_glyph(brush, middle_of(x, y),
		            plain(loyal ? drawing->dress->inks[at.x < 0 ? HOME : AWAY] : COLOUR_FAN, 0),
		            brush->pane.canvas->colours ? (uint32_t) "ooo."[luck >> 8 & 3] : '"');
}

static void paint_advert(const struct brush *brush, int x, int y)
{
	static const char words[] = "TTYFC         ";
	const uint8_t above = y > 0 ? pane_cell(brush->pane, x, y - 1)->style.paper : COLOUR_TIER;
	const char letter = words[x % (int)(sizeof words - 1)];

	if (above != COLOUR_BOARD || pane_cell(brush->pane, x, y - 1)->style.ink == COLOUR_TIER)
		brush_glyph(brush, middle_of(x, y), plain(COLOUR_ADVERT, 0),
		            letter == ' ' && !brush->pane.canvas->colours ? '=' : (uint32_t)letter);
}

/* Characters go only in cells of one colour. */
static void paint_details(const struct brush *brush, const struct drawing *drawing)
{
	for (int y = 0; y < brush->pane.height; y++)
		for (int x = 0; x < brush->pane.width; x++) {
			const struct cell *cell = pane_cell(brush->pane, x, y);
			const struct vec2 middle = middle_of(x, y);

			if (meets_net(brush->lens, middle, 1) || meets_net(brush->lens, middle, -1))
				brush_glyph(brush, middle, plain(COLOUR_MESH, 0),
				            brush->blocks ? MESH
				            : (x + y) % 2 ? '.'
				                          : ' ');
			else if (cell->glyph != ' ' || drawing->frugal)
				continue;
			else if (cell->style.paper == COLOUR_TIER)
				seat_fan(brush, drawing, x, y);
			else if (cell->style.paper == COLOUR_BOARD)
				paint_advert(brush, x, y);
		}
}

/* Lines that are seen at a grazing angle would only run together. */
static void chalk(const struct brush *brush, struct vec2 from, struct vec2 to)
{
	const struct lens *lens = brush->lens;

	if (lesser(lens_depth(lens, vec3_above(from, 0)), lens_depth(lens, vec3_above(to, 0))) * GRAZING <
	    lens->eye.z)
		brush_edge(brush, vec3_above(from, 0), vec3_above(to, 0), plain(COLOUR_CHALK, 0), 0);
}

static void chalk_area(const struct brush *brush, float end, float depth, float half_width)
{
	const float back = end * PITCH_HALF_LENGTH, front = end * (PITCH_HALF_LENGTH - depth);

	chalk(brush, vec2(back, -half_width), vec2(front, -half_width));
	chalk(brush, vec2(back, half_width), vec2(front, half_width));
	chalk(brush, vec2(front, -half_width), vec2(front, half_width));
}

/* So far each way from the direction `way` along the pitch. */
static void chalk_arc(const struct brush *brush, struct vec2 centre, float way, float angle)
{
	enum { PIECES = 12 };
	struct vec2 last = centre;

	for (int piece = 0; piece <= PIECES; piece++) {
		const float turn = lerp(-angle, angle, (float)piece / PIECES);
		const struct vec2 next = vec2_step(centre, vec2(way * cosf(turn), sinf(turn)), CIRCLE_RADIUS);

		if (piece > 0)
			chalk(brush, last, next);
		last = next;
	}
}

static void chalk_half(const struct brush *brush, float end)
{
	const struct vec2 spot = vec2(end * (PITCH_HALF_LENGTH - PENALTY_DISTANCE), 0), mark = {0, 0.15f};

	chalk_area(brush, end, 0, PITCH_HALF_WIDTH);
	chalk_area(brush, end, PITCH_HALF_LENGTH, PITCH_HALF_WIDTH);
	chalk_area(brush, end, BOX_DEPTH, BOX_HALF_WIDTH);
	chalk_area(brush, end, GOAL_AREA_DEPTH, GOAL_AREA_HALF_WIDTH);
	chalk_arc(brush, vec2(0, 0), end, FULL_TURN / 4);
	chalk_arc(brush, spot, -end, acosf((BOX_DEPTH - PENALTY_DISTANCE) / CIRCLE_RADIUS));
	chalk(brush, vec2_sub(spot, mark), vec2_add(spot, mark));
}

static void plant_flags(const struct brush *brush, float end)
{
	for (int wing = -1; wing <= 1; wing += 2) {
		const struct vec3 top = vec3(end * PITCH_HALF_LENGTH, (float)wing * PITCH_HALF_WIDTH, 1.5f);

		brush_edge(brush, vec3(top.x, top.y, 0), top, plain(COLOUR_TEXT, 0), 0);
		brush_edge(brush, top, vec3(top.x + 0.4f, top.y + 0.4f, top.z), plain(COLOUR_GOLD, 0), '>');
	}
}

void stadium_paint(const struct brush *brush, const struct drawing *drawing)
{
	paint_ground(brush, drawing->frugal);
	paint_details(brush, drawing);
	for (int end = -1; end <= 1; end += 2) {
		chalk_half(brush, (float)end);
		plant_flags(brush, (float)end);
	}
}

/* On whole pixels, so that it is equally thick all round. */
static void draw_beam(const struct brush *brush, struct vec3 from, struct vec3 to)
{
	const float scale = lens_scale(brush->lens, vec3(from.x, 0, 0));
	const int thickness = brush->blocks ? (int)clamp(2 * POST_RADIUS * scale, 1, 3) : 1;
	const struct vec2 first = lens_project(brush->lens, from), last = lens_project(brush->lens, to);
	const bool level = from.z == to.z && fabsf(last.y - first.y) < 1;
	const bool stout = !brush->blocks && scale > STOUT_SCALE && brush->lens->forward.y == 0;
	const struct style wood = stout ? solid(COLOUR_WHITE, COLOUR_WHITE) : bold(COLOUR_WHITE, 0);

	for (int up = 0; up < thickness; up++)
		for (int right = 0; right < thickness; right++) {
			const struct vec2 shift = vec2((float)right, (float)-up);

			brush_line(brush, vec2_add(first, shift), vec2_add(last, shift), wood,
			           stout   ? ' '
			           : level ? '='
			                   : 0);
		}
}

void stadium_draw_goal(const struct brush *brush, float end)
{
	const float line = end * PITCH_HALF_LENGTH;
	const struct vec3 left = {line, -GOAL_HALF_WIDTH, GOAL_HEIGHT},
			  right = {line, GOAL_HALF_WIDTH, GOAL_HEIGHT};

	if (lens_depth(brush->lens, right) < LENS_NEAREST)
		return;
	draw_beam(brush, vec3(line, left.y, 0), left);
	draw_beam(brush, vec3(line, right.y, 0), right);
	draw_beam(brush, left, right);
}

void stadium_shake_net(const struct brush *brush, struct vec3 ball)
{
	const struct vec2 at = lens_project(brush->lens, ball);
	const float reach = BULGE * lens_scale(brush->lens, ball);

	if (fabsf(ball.x) < PITCH_HALF_LENGTH + GOAL_DEPTH / 2 || fabsf(ball.y) > GOAL_HALF_WIDTH ||
	    ball.z > GOAL_HEIGHT)
		return;
	for (int y = pixel_row(vec2(0, at.y - reach)); y <= pixel_row(vec2(0, at.y + reach)); y++)
		for (int x = (int)(at.x - reach); x <= (int)(at.x + reach); x++) {
			struct cell *cell = pane_cell(brush->pane, x, y);

			if (cell && cell->style.ink == COLOUR_MESH &&
			    vec2_distance(middle_of(x, y), at) < reach)
				cell->style = bold(COLOUR_WHITE, cell->style.paper);
		}
}
