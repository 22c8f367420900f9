#include "render/pitch/overlay.h"

#include "model/pitch.h"
#include "render/pitch/dots.h"

static const char *const duty_names[DUTIES] = {
	[DUTY_HOLD] = "hold",   [DUTY_SUPPORT] = "support", [DUTY_RUN] = "run",
	[DUTY_MARK] = "mark",   [DUTY_COVER] = "cover",     [DUTY_PRESS] = "press",
	[DUTY_CHASE] = "chase", [DUTY_CUT_OFF] = "cut off", [DUTY_CARRY] = "carry",
	[DUTY_GUARD] = "guard", [DUTY_SET_PIECE] = "set",   [DUTY_SAVE] = "save",
};

static const char *const act_names[] = {
	[ACT_NONE] = "carry",  [ACT_PASS] = "pass",   [ACT_CROSS] = "cross", [ACT_SHOT] = "shoot",
	[ACT_CLEAR] = "clear", [ACT_SLIDE] = "slide", [ACT_DIVE] = "dive",
};

static void draw_line(const struct drawing *drawing, struct vec2 from, struct vec2 to, int side, char ascii)
{
	dots_line(drawing->pane, viewport_project(drawing->viewport, from),
	          viewport_project(drawing->viewport, to), on_grass(drawing->dress->inks[side]), ascii);
}

static void draw_duty(const struct drawing *drawing, const struct placing *placing, int body)
{
	const char *name = duty_names[drawing->scene->intents.duties[body]];
	const struct spot spot = placing->spots[body];

	for (int i = 0; name && name[i]; i++)
		draw_over(drawing->pane, spot.x - 1 + i, spot.y + 1, on_grass(COLOUR_WHITE),
		          (uint32_t)name[i]);
}

/* Each option's letter is at its target, and its score in the list. */
static void draw_options(const struct drawing *drawing)
{
	const struct intents *intents = &drawing->scene->intents;

	for (int i = intents->option_count - 1; i >= 0; i--) {
		const struct spot target = viewport_cell(drawing->viewport, intents->options[i].target);

		draw_glyph(drawing->pane, target.x, target.y, STYLE_SELECTED, (uint32_t)('a' + i));
		draw_format(drawing->pane, 0, i, STYLE_PANEL, " %c %-5s %+.3f ", 'a' + i,
		            act_names[intents->options[i].act], (double)intents->options[i].score);
	}
}

/* The earliest point in reach, the keeper's plane and the goal mouth. */
static void draw_keeper_points(const struct drawing *drawing, int side)
{
	const struct intents *intents = &drawing->scene->intents;

	for (int point = 0; point < KEEPER_POINTS; point++) {
		const struct spot cell =
			viewport_cell(drawing->viewport, vec3_ground(intents->keeper_points[side][point]));

		if (intents->keeper_sees[side][point])
			draw_glyph(drawing->pane, cell.x, cell.y, solid(COLOUR_BLACK, COLOUR_WHITE),
			           (uint32_t) "EPM"[point]);
	}
}

void overlay_draw(const struct drawing *drawing, const struct placing *placing)
{
	const struct scene *scene = drawing->scene;

	for (int side = HOME; side < SIDES; side++)
		draw_line(drawing, vec2(scene->intents.offside_x[side], -PITCH_HALF_WIDTH),
		          vec2(scene->intents.offside_x[side], PITCH_HALF_WIDTH), side, ':');
	for (int body = 0; body < BODIES; body++)
		if (scene_player(scene, body))
			draw_line(drawing, scene->frame.figures[body].position,
			          scene->intents.destinations[body], side_of(body), '.');
	for (int body = 0; body < BODIES; body++)
		if (scene_player(scene, body))
			draw_duty(drawing, placing, body);
	draw_options(drawing);
	for (int side = HOME; side < SIDES; side++)
		draw_keeper_points(drawing, side);
}
