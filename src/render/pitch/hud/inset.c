#include "render/pitch/hud/inset.h"

#include "model/pitch.h"
#include "render/pitch/dots.h"

enum { COLOUR_NIGHT = 238, COLOUR_MESH = 244, COLOUR_TURF = 34, COLOUR_FACE = 223 };
enum { BRAILLE_BAR = BRAILLE | 0xe4 };

/* In cells: the whole inset, and the mouth between the posts and under the bar. */
enum {
	WIDTH = 25,
	HEIGHT = 7,
	MOUTH_WIDTH = 17,
	MOUTH_HEIGHT = 4,
	POWER_WIDTH = 16,
	GROUND_ROW = HEIGHT - 1
};
enum { LEAST_PICTURE_WIDTH = 60, LEAST_PICTURE_HEIGHT = 14 };

#define LINGER_SECONDS 1.0f

static bool is_for_seat(const struct scene *scene, struct vec3 target)
{
	return target.x * frame_direction(&scene->frame, scene->seat.side) > 0;
}

void inset_follow(struct inset *inset, const struct scene *scene, float seconds)
{
	const struct frame *frame = &scene->frame;
	const struct seat_view *seat = &scene->seat;
	const bool set_piece = seat->mode == SEAT_RESTART && seat->restart == RESTART_PENALTY;
	const bool aiming = scene->seated && seat->shot_shown && (seat->pending == BUTTON_SHOOT || set_piece);
	const bool keeping = scene->seated && seat->mode == SEAT_IN_GOAL;

	inset->seconds_left = greater(inset->seconds_left - seconds, 0);
	if (aiming || inset->seconds_left == 0 || (frame->shot && !is_for_seat(scene, frame->shot_target))) {
		inset->power = aiming ? seat->shot_power : 0;
		inset->move = seat->move;
	}
	if (!frame->shot && !aiming && !keeping)
		return;
	inset->seconds_left = LINGER_SECONDS;
	inset->aimed = frame->shot || aiming;
	inset->target = frame->shot ? frame->shot_target : seat->shot_target;
	inset->end = sign_of(inset->aimed ? inset->target.x : frame->ball.x);
	inset->ball = frame->ball;
	inset->keeper =
		frame->figures[body_at(inset->end == frame->home_direction ? AWAY : HOME, KEEPER_SLOT)];
}

/* As the shooter sees it. */
static struct spot project(const struct inset *inset, float y, float height)
{
	const float column = inset->end * y / GOAL_HALF_WIDTH * (MOUTH_WIDTH / 2.0f);
	const float row = height / GOAL_HEIGHT * MOUTH_HEIGHT;

	return (struct spot){WIDTH / 2 +
	                             (int)lrintf(clamp(column, -WIDTH / 2.0f + 0.6f, WIDTH / 2.0f - 0.6f)),
	                     GROUND_ROW - 1 - (int)clamp(row, 0, GROUND_ROW - 1)};
}

static void draw_goal(struct pane pane)
{
	const struct style wood = bold(COLOUR_WHITE, COLOUR_NIGHT), mesh = plain(COLOUR_MESH, COLOUR_NIGHT);
	const int left = (WIDTH - MOUTH_WIDTH) / 2 - 1, right = WIDTH - 1 - left;
	const int bar = GROUND_ROW - 1 - MOUTH_HEIGHT;
	const bool ascii = pane.canvas->ascii;

	draw_fill(pane, mesh);
	for (int x = 0; x < WIDTH; x++)
		draw_glyph(pane, x, GROUND_ROW, plain(COLOUR_CHALK, COLOUR_TURF),
		           pane.canvas->colours ? ' ' : '"');
	for (int x = left; x <= right; x++) {
		const bool post = x == left || x == right;

		draw_glyph(pane, x, bar, wood, !ascii ? BRAILLE_BAR : post ? '+' : '=');
		for (int y = bar + 1; y < GROUND_ROW; y++)
			if (post)
				draw_glyph(pane, x, y, wood, ascii ? '|' : BRAILLE_FULL);
			else if ((x + y) % 2)
				draw_glyph(pane, x, y, mesh, '.');
	}
}

/* From the feet to the hands: legs, shirt, head, arms and gloves. */
static void draw_dive(const struct inset *inset, struct pane pane, struct spot hips, struct style shirt)
{
	const struct figure *keeper = &inset->keeper;
	const int way = inset->end * keeper->facing.y < 0 ? -1 : 1;
	const int rise = keeper->pose == POSE_DIVE ? hips.y - project(inset, 0, keeper->height).y : 0;
	const char *parts =
		way > 0 ? (rise > 1 ? "//##o/C" : "==##o-C") : (rise > 1 ? "\\\\##o\\D" : "==##o-D");

	for (int i = 0; parts[i]; i++)
		draw_glyph(pane, hips.x + way * (i - 2), hips.y - (rise * (i / 2) + 1) / 3,
		           parts[i] == '#' ? shirt : bold(COLOUR_FACE, COLOUR_NIGHT),
		           parts[i] == '#' ? ' ' : (uint32_t)parts[i]);
}

static void draw_keeper(const struct inset *inset, struct pane pane, struct style shirt)
{
	const struct figure *keeper = &inset->keeper;
	const struct style skin = bold(COLOUR_FACE, COLOUR_NIGHT);
	const bool jumps = keeper->pose == POSE_JUMP;
	const struct spot feet = project(inset, keeper->position.y, jumps ? keeper->height : 0);

	shirt.flags |= STYLE_INVERSE;
	if (keeper->pose == POSE_DIVE || keeper->pose == POSE_DOWN) {
		draw_dive(inset, pane, feet, shirt);
		return;
	}
	draw_text(pane, feet.x - 1, feet.y - 2, skin, jumps ? "\\o/" : " o ");
	draw_text(pane, feet.x - 2, feet.y - 1, skin, jumps ? "" : "/   \\");
	draw_text(pane, feet.x - 1, feet.y - 1, shirt, "   ");
	draw_text(pane, feet.x - 1, feet.y, skin, "/ \\");
}

/* Above the bar: what sort of shot, and how hard. */
static void draw_power(const struct inset *inset, struct pane pane)
{
	static const char *const names[MOVES] = {
		[MOVE_DRIVEN] = "driven", [MOVE_PLACED] = "curled", [MOVE_CHIP] = "chip"};
	const int x = WIDTH - POWER_WIDTH - 1;

	draw_text(pane, 1, 0, bold(COLOUR_WHITE, COLOUR_NIGHT),
	          names[inset->move] ? names[inset->move] : "shot");
	for (int i = 0; i < POWER_WIDTH; i++) {
		const bool lit = (float)i + 0.5f < inset->power * POWER_WIDTH;

		draw_glyph(pane, x + i, 0,
		           lit ? solid(COLOUR_BLACK, COLOUR_YELLOW_CARD) : plain(COLOUR_MESH, COLOUR_NIGHT),
		           lit ? '>' : '-');
	}
}

static bool is_shown(const struct inset *inset, struct pane pane)
{
	return inset->seconds_left > 0 && pane.width >= LEAST_PICTURE_WIDTH &&
	       pane.height >= LEAST_PICTURE_HEIGHT;
}

float inset_penalty_end(const struct inset *inset, const struct drawing *drawing)
{
	const struct frame *frame = &drawing->scene->frame;
	const bool awaited = frame->restart.kind == RESTART_PENALTY && frame->phase == PHASE_READY;

	return is_shown(inset, drawing->pane) && (awaited || drawing->scene->seat.mode == SEAT_IN_GOAL)
	               ? inset->end
	               : 0;
}

void inset_draw(const struct inset *inset, const struct drawing *drawing)
{
	if (!is_shown(inset, drawing->pane))
		return;

	const struct pane pane =
		pane_part(drawing->pane, inset->end > 0 ? 0 : drawing->pane.width - WIDTH, 0, WIDTH, HEIGHT);
	const int defenders = inset->end == drawing->scene->frame.home_direction ? AWAY : HOME;
	const struct spot target = project(inset, inset->target.y, inset->target.z);
	const struct spot ball = project(inset, inset->ball.y, inset->ball.z);

	draw_goal(pane);
	if (inset->power > 0)
		draw_power(inset, pane);
	if (inset->keeper.player != NOBODY)
		draw_keeper(inset, pane, drawing->dress->keepers[defenders]);
	if (inset->aimed)
		draw_glyph(pane, target.x, target.y, solid(COLOUR_BLACK, COLOUR_YELLOW_CARD), '+');
	draw_glyph(pane, ball.x, ball.y, bold(COLOUR_WHITE, COLOUR_NIGHT), '@');
}
