#include "render/pitch/figures.h"

#include <string.h>

#include "model/pitch.h"

enum { COLOUR_SKIN = 223 };
enum { SPRITE_ROWS = 5, SPRITE_COLUMNS = 8, SHIRT_ROW = 2, SHIRT_COLUMN = 3 };
enum { CHEER_TICKS = TICK_RATE / 3 };

#define AIRBORNE_METRES 0.25f
#define HIGH_DIVE_METRES 1.2f
#define SHORTEST_STEP 0.3f /* metres */
#define LONGEST_STEP 0.9f
#define STANDING_SECONDS 0.9f /* without a step */
#define RUNNING 2.6f          /* m/s */
#define STEEP 0.6f            /* of a facing of length 1: past this a dive is up or down the screen */

enum sprite {
	SPRITE_STAND,
	SPRITE_WALK,
	SPRITE_RUN = SPRITE_WALK + 2,
	SPRITE_KICK = SPRITE_RUN + 4,
	SPRITE_HEAD,
	SPRITE_STUMBLE,
	SPRITE_SLIDE,
	SPRITE_DOWN,
	SPRITE_DIVE,
	SPRITE_DIVE_UP,
	SPRITE_DIVE_DOWN,
	SPRITE_HOLD,
	SPRITE_THROW,
	SPRITE_CHEER,
	SPRITE_POINT = SPRITE_CHEER + 2,
	SPRITES
};

/* Each faces right, row by row from two above the shirt, which is #. */
static const char *const sprites[SPRITES][SPRITE_ROWS] = {
	[SPRITE_STAND] = {"", "   ()", "  /##\\", "   ||"},
	[SPRITE_WALK] = {"", "   ()", "  /##\\", "   /\\"},
	[SPRITE_WALK + 1] = {"", "   ()", "  /##\\", "   |\\"},
	[SPRITE_RUN] = {"", "   ()", "  /##/", "  _/\\"},
	[SPRITE_RUN + 1] = {"", "   ()", "  <##\\", "   |>"},
	[SPRITE_RUN + 2] = {"", "   ()", "  <##_", "   />"},
	[SPRITE_RUN + 3] = {"", "   ()", "  /##>", "   <|"},
	[SPRITE_KICK] = {"", "   ()", "  -##-", "   |\\_"},
	[SPRITE_HEAD] = {"", "  \\()_", "   ##", "   <<"},
	[SPRITE_STUMBLE] = {"", "    ()", "  ~##\\", "  /  \\"},
	[SPRITE_SLIDE] = {"", "  ()", "  /##==/"},
	[SPRITE_DOWN] = {"", "", "_()##__"},
	[SPRITE_DIVE] = {"", "", " ==##()="},
	[SPRITE_DIVE_UP] = {"   \\/", "   ()", "   ##", "   ||"},
	[SPRITE_DIVE_DOWN] = {"", "   ||", "   ##", "   ()", "   /\\"},
	[SPRITE_HOLD] = {"", "   ()", "  (##)", "   /\\"},
	[SPRITE_THROW] = {"", "  |()|", "   ##", "   /\\"},
	[SPRITE_CHEER] = {"", "  \\()/", "   ##", "   /\\"},
	[SPRITE_CHEER + 1] = {"", "  _()_", "   ##", "   ||"},
	[SPRITE_POINT] = {"", "   ()", "  /##--", "   ||"},
};

void gait_follow(struct gait *gait, const struct viewport *viewport, struct vec2 position, float seconds)
{
	const int column = viewport_moving_cell(viewport, position, 2, false).x - viewport->origin.x;
	const float metres = vec2_distance(position, gait->footfall);

	gait->seconds += seconds;
	if (metres > (column != gait->column ? SHORTEST_STEP : LONGEST_STEP) && gait->seconds > 0)
		*gait = (struct gait){position, column, 0,
		                      gait->seconds > STANDING_SECONDS ? 0 : metres / gait->seconds,
		                      gait->steps + 1};
	else if (gait->seconds > STANDING_SECONDS)
		gait->speed = 0;
}

bool figure_is_airborne(const struct figure *figure)
{
	return figure->pose == POSE_JUMP && figure->height > AIRBORNE_METRES;
}

int figure_rise(const struct figure *figure)
{
	if (figure->pose == POSE_DIVE)
		return figure->height > HIGH_DIVE_METRES;
	if (figure->pose == POSE_SLIDE || figure->pose == POSE_DOWN)
		return 0;
	return figure_is_airborne(figure) ? 2 : 1;
}

static int sprite_for(const struct frame *frame, const struct figure *figure, const struct gait *gait)
{
	static const int poses[POSES] = {
		[POSE_KICK] = SPRITE_KICK,   [POSE_JUMP] = SPRITE_HEAD, [POSE_STUMBLE] = SPRITE_STUMBLE,
		[POSE_SLIDE] = SPRITE_SLIDE, [POSE_DIVE] = SPRITE_DIVE, [POSE_DOWN] = SPRITE_DOWN,
		[POSE_HOLD] = SPRITE_HOLD,
	};

	if (figure->pose == POSE_DIVE && fabsf(figure->facing.y) > STEEP)
		return figure->facing.y < 0 ? SPRITE_DIVE_UP : SPRITE_DIVE_DOWN;
	if (figure->pose == POSE_HOLD && frame->restart.kind == RESTART_THROW_IN)
		return SPRITE_THROW;
	if (figure->pose == POSE_CELEBRATE)
		return SPRITE_CHEER + (frame->tick / CHEER_TICKS & 1);
	if (figure->pose != POSE_UPRIGHT)
		return poses[figure->pose];
	if (gait->speed > RUNNING)
		return SPRITE_RUN + (int)(gait->steps % 4);
	return gait->speed > 0 ? SPRITE_WALK + (int)(gait->steps % 2) : SPRITE_STAND;
}

static uint32_t mirrored(char glyph)
{
	static const char pairs[] = "/\\<>()";
	const char *found = strchr(pairs, glyph);

	return (uint32_t)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

/* The players' shirts are drawn after all the limbs, but his is there already. */
static bool is_referees_shirt(const struct drawing *drawing, const struct cell *cell)
{
	return cell->glyph == '|' && !memcmp(&cell->style, &drawing->dress->referee, sizeof cell->style);
}

static void draw_sprite(const struct drawing *drawing, int sprite, bool left, struct spot shirt, bool armless)
{
	const struct style skin = {COLOUR_SKIN, COLOUR_GRASS, STYLE_BOLD | STYLE_URGENT};

	for (int y = 0; y < SPRITE_ROWS && sprites[sprite][y]; y++)
		for (int x = 0; sprites[sprite][y][x]; x++) {
			const char glyph = sprites[sprite][y][x];
			const struct spot at = {shirt.x - SHIRT_COLUMN + (left ? SPRITE_COLUMNS - 1 - x : x),
			                        shirt.y - SHIRT_ROW + y};
			const struct cell *under = pane_cell(drawing->pane, at.x, at.y);

			if (glyph != ' ' && glyph != '#' && !(armless && y == SHIRT_ROW) && under &&
			    !is_referees_shirt(drawing, under))
				draw_over(drawing->pane, at.x, at.y, skin,
				          left ? mirrored(glyph) : (uint32_t)glyph);
		}
}

void figure_draw(const struct drawing *drawing, const struct figure *figure, const struct gait *gait,
                 struct spot shirt, bool crowded)
{
	draw_sprite(drawing, sprite_for(&drawing->scene->frame, figure, gait), figure->facing.x < 0, shirt,
	            crowded && figure->pose == POSE_UPRIGHT);
}

void figure_draw_pointing(const struct drawing *drawing, float end, struct spot shirt)
{
	draw_sprite(drawing, SPRITE_POINT, end < 0, shirt, false);
}
