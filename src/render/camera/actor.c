#include "render/camera/actor.h"

#include <stdio.h>

enum { COLOUR_SKIN = 180, COLOUR_HAIR = 234, COLOUR_BOOT = 16, COLOUR_GLOVE = 229 };
enum { COLOUR_KEEPERS_SHORTS = 237 }; /* white ones would be taken for the ball */

/* Radii in metres, a little stouter than life, to survive the pixels. */
#define HEAD 0.155f
#define CHEST 0.135f
#define THIGH 0.105f
#define SHIN 0.075f
#define ARM 0.06f

/* The pixels in a metre from which there is room for these. */
#define ARMS_SCALE 3.6f
#define SKETCHED_ARMS_SCALE 4.5f
#define GIANT_SCALE 10.5f /* in a line drawing: bent limbs and a larger head */
#define CELLS_SCALE 8.0f  /* in ASCII: flesh of whole cells */
#define HAIR_SCALE 5.5f
#define TRIM_SCALE 7.0f /* knees, boots and the number */

/* Between these a trunk would be one pixel wide, which is too little to show a kit. It is made two. */
static const struct span slight = {2.2f, HAIR_SCALE};
#define TWO_PIXELS 0.72f

/* A skeleton in the picture. */
struct outline {
	const struct brush *brush;
	float scale;
	struct vec2 head, joints[LIMB_SIDES][JOINTS];
	struct vec2 neck, waist;
	struct style kit;
	bool keeper, from_behind, widened;
};

/* His place is moved to the middle of a pixel, so that he keeps his shape as he crosses them. */
static void project(struct outline *outline, const struct skeleton *skeleton, struct vec2 position)
{
	const struct lens *lens = outline->brush->lens;
	const struct vec2 feet = lens_project(lens, vec3_above(position, 0));
	const float row = outline->brush->blocks ? 1 : 2;
	const struct vec2 shift = vec2(floorf(feet.x) + (outline->widened ? 0 : 0.5f) - feet.x,
	                               (floorf(feet.y / row) + 0.95f) * row - feet.y);

	outline->head = vec2_add(lens_project(lens, skeleton->head), shift);
	for (int side = LEFT; side < LIMB_SIDES; side++)
		for (int joint = SHOULDER; joint < JOINTS; joint++)
			outline->joints[side][joint] =
				vec2_add(lens_project(lens, skeleton->joints[side][joint]), shift);
	outline->neck = vec2_lerp(outline->joints[LEFT][SHOULDER], outline->joints[RIGHT][SHOULDER], 0.5f);
	outline->waist = vec2_lerp(outline->joints[LEFT][HIP], outline->joints[RIGHT][HIP], 0.5f);
}

/* Without colours the home side's kit is in reverse video, and the others' is hatched. */
static struct cell shade_of(const struct outline *outline, uint8_t colour)
{
	if (colour == outline->kit.paper)
		return (struct cell){.glyph = outline->kit.flags & STYLE_INVERSE ? ' ' : '#',
		                     .style = outline->kit};
	return (struct cell){.glyph = colour == COLOUR_SKIN || colour == COLOUR_GLOVE ? 'o'
	                              : colour == COLOUR_HAIR                         ? 'M'
	                                                                              : '=',
	                     .style = bold(COLOUR_WHITE, COLOUR_BLACK)};
}

static void flesh(const struct outline *outline, struct vec2 from, struct vec2 to, float radius,
                  uint8_t colour)
{
	struct brush brush = *outline->brush;

	if (!brush.pane.canvas->colours)
		brush.shade = shade_of(outline, colour);
	brush_capsule(&brush, from, to, radius * outline->scale, colour);
}

static float stout(const struct outline *outline, float radius)
{
	return outline->widened ? TWO_PIXELS / outline->scale : radius;
}

static void paint_arm(const struct outline *outline, const struct vec2 *joints)
{
	if (outline->scale < ARMS_SCALE && joints[HAND].y > joints[SHOULDER].y)
		return;
	flesh(outline, joints[ELBOW], joints[HAND], ARM, outline->keeper ? outline->kit.paper : COLOUR_SKIN);
	flesh(outline, joints[SHOULDER], joints[ELBOW], ARM, outline->kit.paper);
	if (outline->keeper)
		flesh(outline, joints[HAND], joints[HAND], 1.7f * ARM, COLOUR_GLOVE);
}

static void paint_leg(const struct outline *outline, const struct vec2 *joints)
{
	const struct vec2 hem = vec2_lerp(joints[HIP], joints[KNEE], 0.55f);

	flesh(outline, joints[KNEE], joints[FOOT], SHIN, outline->kit.paper);
	if (outline->scale >= TRIM_SCALE) {
		flesh(outline, hem, joints[KNEE], SHIN, COLOUR_SKIN);
		flesh(outline, joints[FOOT], joints[FOOT], SHIN, COLOUR_BOOT);
	}
	flesh(outline, joints[HIP], hem, THIGH, outline->keeper ? COLOUR_KEEPERS_SHORTS : outline->kit.ink);
}

static void paint_trunk(const struct outline *outline)
{
	const struct vec2 up = vec2_sub(outline->neck, outline->waist);

	for (int side = LEFT; side < LIMB_SIDES; side++) {
		const struct vec2 top = vec2_lerp(outline->neck, outline->joints[side][SHOULDER], 0.55f);
		const struct vec2 bottom = vec2_lerp(outline->waist, outline->joints[side][HIP], 0.7f);

		flesh(outline, vec2_step(top, up, -0.12f), vec2_step(bottom, up, 0.25f),
		      stout(outline, CHEST), outline->kit.paper);
	}
}

static void paint_head(const struct outline *outline)
{
	const struct vec2 crown =
		vec2_lerp(outline->neck, outline->head, outline->from_behind ? 1.15f : 1.25f);

	if (outline->scale >= HAIR_SCALE && !outline->from_behind)
		flesh(outline, crown, crown, 0.9f * HEAD, COLOUR_HAIR);
	flesh(outline, outline->head, outline->head, stout(outline, HEAD), COLOUR_SKIN);
	if (outline->scale >= HAIR_SCALE && outline->from_behind)
		flesh(outline, crown, crown, 0.9f * HEAD, COLOUR_HAIR);
}

/* `near` is the side that is toward the camera. */
static void paint(const struct outline *outline, int near)
{
	paint_arm(outline, outline->joints[1 - near]);
	paint_leg(outline, outline->joints[1 - near]);
	paint_leg(outline, outline->joints[near]);
	paint_trunk(outline);
	paint_arm(outline, outline->joints[near]);
	paint_head(outline);
}

/* Through the middle joint only if there are rows enough to show a bend. */
static void sketch_limb(const struct outline *outline, const struct vec2 *joints, struct style style)
{
	if (outline->scale < GIANT_SCALE) {
		brush_line(outline->brush, joints[0], joints[2], style, 0);
		return;
	}
	brush_line(outline->brush, joints[0], joints[1], style, 0);
	brush_line(outline->brush, joints[1], joints[2], style, 0);
}

/* Without colours the home side's shirts are in reverse video, and the others' are hatched. */
static void sketch_trunk(const struct outline *outline)
{
	const bool hatched = !outline->brush->pane.canvas->colours && !(outline->kit.flags & STYLE_INVERSE);
	const int reach = (int)(0.2f * outline->scale), steps = 1 + (int)outline->scale;
	const bool lying =
		fabsf(outline->neck.x - outline->waist.x) > fabsf(outline->neck.y - outline->waist.y);

	for (int step = 0; step <= steps; step++) {
		const struct vec2 at = vec2_lerp(outline->waist, outline->neck,
		                                 lerp(0.1f, 0.85f, (float)step / (float)steps));

		for (int x = lying ? 0 : -reach; x <= (lying ? 0 : reach); x++)
			draw_glyph(outline->brush->pane, pixel_column(at) + x, pixel_row(at), outline->kit,
			           hatched ? '#' : ' ');
	}
}

static void sketch(const struct outline *outline)
{
	const struct style skin = bold(outline->brush->pane.canvas->colours == 8 ? COLOUR_WHITE : 223, 0);
	const struct vec2 chest = vec2_lerp(outline->waist, outline->neck, 0.85f);
	struct vec2 head = outline->head;

	for (int side = LEFT; side < LIMB_SIDES; side++) {
		if (outline->scale >= SKETCHED_ARMS_SCALE)
			sketch_limb(outline, &outline->joints[side][SHOULDER], skin);
		sketch_limb(outline, &outline->joints[side][HIP], skin);
	}
	sketch_trunk(outline);
	if (outline->scale >= GIANT_SCALE) {
		head = vec2_lerp(outline->neck, head, 0.5f);
		for (int x = -1; x <= 1; x++)
			brush_glyph(outline->brush, vec2(head.x + (float)x, head.y), skin,
			            (uint32_t) "(_)"[x + 1]);
		brush_glyph(outline->brush, vec2(head.x, head.y - 2), skin, '_');
		return;
	}
	if (pixel_row(head) == pixel_row(chest) && fabsf(head.x - chest.x) < 1)
		head.y -= 2;
	brush_glyph(outline->brush, head, skin, outline->scale < TRIM_SCALE ? 'o' : 'O');
}

/* Among pixels, only where it has nothing but shirt behind it. */
static void print_number(const struct outline *outline, int number)
{
	char digits[8];
	const int count = snprintf(digits, sizeof digits, "%d", number);
	const struct vec2 back = vec2_lerp(outline->waist, outline->neck, 0.55f);
	const int x = pixel_column(vec2(back.x - (float)(count - 1) / 2, 0)), y = pixel_row(back);

	for (int i = 0; i < count && outline->brush->blocks; i++) {
		const struct cell *cell = pane_cell(outline->brush->pane, x + i, y);

		if (!cell || cell->style.paper != outline->kit.paper || cell->glyph != ' ')
			return;
	}
	draw_text(outline->brush->pane, x, y, outline->kit, digits);
}

/* Of whole cells. Shading takes more of them than colour does, and eight colours have no skin. */
static bool has_room_for_flesh(const struct canvas *canvas, float scale)
{
	return canvas->colours != 8 && scale >= (canvas->colours ? CELLS_SCALE : GIANT_SCALE);
}

void actor_draw(const struct brush *brush, const struct drawing *drawing, const struct actor *actor, int body)
{
	const struct figure *figure = &actor->figure;
	const struct player *player = &drawing->scene->fixture->teams[side_of(body)].players[figure->player];
	const bool keeper = slot_of(body) == KEEPER_SLOT;
	const struct skeleton skeleton =
		skeleton_of(figure, actor->footwork, keeper, player->foot == FOOT_LEFT);
	struct outline outline = {
		.brush = brush,
		.scale = lens_scale(brush->lens, vec3_above(figure->position, 0)),
		.kit = (keeper ? drawing->dress->keepers : drawing->dress->shirts)[side_of(body)],
		.keeper = keeper,
		.from_behind = vec2_dot(figure->facing, brush->lens->forward) > 0.5f,
	};

	outline.widened = brush->blocks && outline.scale > slight.from && outline.scale < slight.to;
	project(&outline, &skeleton, figure->position);
	if (brush->blocks || has_room_for_flesh(brush->pane.canvas, outline.scale))
		paint(&outline, lens_depth(brush->lens, skeleton.joints[RIGHT][SHOULDER]) <
		                        lens_depth(brush->lens, skeleton.joints[LEFT][SHOULDER]));
	else
		sketch(&outline);
	if (brush->blocks ? outline.from_behind && outline.scale >= TRIM_SCALE : outline.scale > slight.from)
		print_number(&outline, player->number);
}

void actor_draw_shadow(const struct brush *brush, const struct actor *actor)
{
	const struct vec3 at = vec3_above(actor->figure.position, 0);
	const struct vec2 feet = lens_project(brush->lens, at);
	const bool flat = actor->figure.pose == POSE_DIVE || actor->figure.pose == POSE_SLIDE;
	const float reach = floorf((flat ? 0.8f : 0.4f) * lens_scale(brush->lens, at)),
		    middle = floorf(feet.x) + 0.5f;

	if (brush->blocks)
		brush_line(brush, vec2(middle - reach, feet.y), vec2(middle + reach, feet.y),
		           plain(COLOUR_SHADOW, 0), 0);
}
