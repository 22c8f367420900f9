#include "render/pitch/hud/bars.h"

#include <inttypes.h>
#include <stdio.h>

#include "model/surname.h"
#include "render/hint_bar.h"

enum { NAME_COLUMNS_MAX = 16, ENERGY_COLUMNS = 4, ATTACK_COLUMNS = 11, LEAST_NAME_COLUMNS = 5 };
enum { SCORE_AND_CLOCK_COLUMNS = 18 };          /* with the padding round both names */
enum { ROOM_TO_PLAY = 46, ROOM_TO_WATCH = 24 }; /* that the clubs' full names must leave for the rest */
enum { CENTRED_WIDTH = 150 }; /* from which the score and the caption stand over the middle */

#define TIRED 0.45f

void bars_title(const struct scene *scene, bool ascii, char title[BARS_TITLE_SIZE])
{
	const struct team *teams = scene->fixture->teams;
	struct cell cells[BARS_TITLE_SIZE] = {0};
	struct canvas line = {BARS_TITLE_SIZE - 1, 1, .ascii = true, .cells = cells};

	snprintf(title, BARS_TITLE_SIZE, "%s %d-%d %s", teams[HOME].short_name, scene->frame.goals[HOME],
	         scene->frame.goals[AWAY], teams[AWAY].short_name);
	if (!ascii)
		return;

	const int length = draw_text(pane_whole(&line), 0, 0, STYLE_PAGE, title);
	for (int i = 0; i < BARS_TITLE_SIZE; i++)
		title[i] = (char)(i < length ? cells[i].glyph : 0);
}

/* Padded with a space on each side, and cut to `most` columns. */
static int draw_plate(struct pane pane, int x, int most, struct style style, const char *text)
{
	const int columns = clamp_int(text_columns(pane, text), 0, most > 0 ? most : 0);

	draw_fill(pane_part(pane, x, 0, columns + 2, 1), style);
	draw_text(pane_part(pane, x + 1, 0, columns, 1), 0, 0, style, text);
	return x + columns + 2;
}

static int draw_teams(const struct drawing *drawing, struct pane pane)
{
	const struct frame *frame = &drawing->scene->frame;
	const struct team *teams = drawing->scene->fixture->teams;
	const int full = text_columns(pane, teams[HOME].name) + text_columns(pane, teams[AWAY].name);
	const bool roomy = pane.width - full - SCORE_AND_CLOCK_COLUMNS >=
	                   (drawing->scene->seated ? ROOM_TO_PLAY : ROOM_TO_WATCH);
	const int most = (pane.width - SCORE_AND_CLOCK_COLUMNS + 2) / 2;
	const int home = text_columns(pane, teams[HOME].name);
	int x = roomy && pane.width >= CENTRED_WIDTH ? clamp_int(pane.width / 2 - home - 4, 0, pane.width)
	                                             : 0;

	for (int side = HOME; side < SIDES; side++) {
		x = draw_plate(pane, x, most, drawing->dress->shirts[side],
		               roomy ? teams[side].name : teams[side].short_name);
		if (side == HOME)
			x = draw_format(pane, x, 0, bold(COLOUR_WHITE, COLOUR_BLACK), " %d-%d ",
			                frame->goals[HOME], frame->goals[AWAY]);
	}
	return x;
}

static int draw_aggregate(struct pane pane, int x, const struct scene *scene)
{
	const struct rules *rules = &scene->fixture->rules;

	if (!rules->second_leg)
		return x;
	return draw_format(pane, x, 0, bold(COLOUR_GOLD, COLOUR_PANEL), " agg %d-%d",
	                   scene->frame.goals[HOME] + rules->first_leg_goals[HOME],
	                   scene->frame.goals[AWAY] + rules->first_leg_goals[AWAY]);
}

static int draw_clock(struct pane pane, int x, const struct scene *scene, int clock)
{
	const struct frame *frame = &scene->frame;
	const struct style style = bold(COLOUR_WHITE, COLOUR_PANEL);

	if (frame->period == SHOOT_OUT)
		return draw_format(pane, x, 0, style, " pens %d-%d", frame->shoot_out_goals[HOME],
		                   frame->shoot_out_goals[AWAY]);
	if (frame->phase == PHASE_OVER && !scene->instructs) /* a drill has no full time */
		return draw_text(pane, x, 0, style, " FT");
	x = draw_format(pane, x, 0, style, " %02d:%02d", clock / 60, clock % 60);
	if (frame->added_minutes > 0)
		x = draw_format(pane, x, 0, bold(COLOUR_GOOD, COLOUR_PANEL), " +%d", frame->added_minutes);
	return x;
}

/* Number, name and booking, against the pane's right edge. Returns how many columns are left. */
static int draw_name(const struct drawing *drawing, struct pane pane, int body)
{
	const struct player *player = scene_player(drawing->scene, body);
	enum { AROUND_NAME = 6 };

	if (!player || pane.width < AROUND_NAME + LEAST_NAME_COLUMNS)
		return pane.width;

	const int most = clamp_int(pane.width - AROUND_NAME, 0, NAME_COLUMNS_MAX);
	const char *name = team_surname(&drawing->scene->fixture->teams[side_of(body)],
	                                drawing->scene->frame.figures[body].player);
	const int left = pane.width - AROUND_NAME - clamp_int(text_columns(pane, name), 0, most);
	const int x = draw_format(pane, left + 2, 0, dress_of(drawing->dress, drawing->scene, body), "%2d",
	                          player->number);

	draw_plate(pane, x, most, STYLE_PANEL, name);
	if (drawing->scene->frame.figures[body].booked)
		draw_glyph(pane, left + 1, 0, bold(COLOUR_YELLOW_CARD, COLOUR_PANEL), '!');
	return left;
}

static void draw_names(const struct drawing *drawing, struct pane pane, int carrier)
{
	const struct scene *scene = drawing->scene;
	int room = pane.width;

	if (scene->seated && scene->seat.body != NOBODY && room >= 3 * ENERGY_COLUMNS + LEAST_NAME_COLUMNS) {
		const float energy = scene->frame.figures[scene->seat.body].energy;

		room -= ENERGY_COLUMNS;
		draw_bar(pane_part(pane, room, 0, ENERGY_COLUMNS, 1), energy,
		         energy < TIRED ? COLOUR_BAD : COLOUR_GOOD);
	}
	if (scene->seated)
		room = draw_name(drawing, pane_part(pane, 0, 0, room, 1), scene->seat.body);
	if (scene->shared)
		room = draw_name(drawing, pane_part(pane, 0, 0, room, 1), scene->other_seat.body);
	if (!scene_controls(scene, carrier))
		draw_name(drawing, pane_part(pane, 0, 0, room, 1), carrier);
}

void bars_draw_score(const struct drawing *drawing, struct pane pane, const struct readings *readings)
{
	const struct scene *scene = drawing->scene;

	draw_fill(pane, STYLE_PANEL);

	int x = draw_clock(pane, draw_aggregate(pane, draw_teams(drawing, pane), scene), scene,
	                   readings->clock);
	if (scene->seated && !scene->shared && /* two people have their ways in the hint line */
	    (!*scene->tag || x + ATTACK_COLUMNS + text_columns(pane, scene->tag) + 2 <= pane.width))
		x = draw_text(pane, x, 0, bold(COLOUR_YELLOW_CARD, COLOUR_PANEL),
		              frame_direction(&scene->frame, scene->seat.side) > 0 ? "  attack >>"
		                                                                   : "  << attack");
	if (!scene->seated && !*scene->tag && scene->frame.period != SHOOT_OUT &&
	    pane.width >= x + ROOM_TO_WATCH)
		x = draw_format(pane, x, 0, plain(COLOUR_FAINT, COLOUR_PANEL),
		                scene->frame.home_direction > 0 ? "  %s >>" : "  << %s",
		                scene->fixture->teams[HOME].short_name);
	if (*scene->tag)
		x = draw_plate(pane, x + 1, pane.width, solid(COLOUR_WHITE, COLOUR_RED_CARD), scene->tag);
	if (*scene->pace)
		x = draw_plate(pane, x + 1, pane.width, STYLE_SELECTED, scene->pace);
	draw_names(drawing, pane_part(pane, x, 0, pane.width - x, 1), readings->carrier);
}

void bars_draw_caption(struct pane pane, const char *caption)
{
	const struct style style = plain(COLOUR_WHITE, COLOUR_PANEL);

	draw_fill(pane, style);
	if (pane.width >= CENTRED_WIDTH)
		draw_centred(pane, 0, style, caption);
	else
		draw_wrapped(pane_part(pane, 1, 0, pane.width - 1, pane.height), 0, style, caption);
}

void bars_draw_hints(struct pane pane, const char *hints, uint64_t seed)
{
	const int end = hint_bar_draw(pane, hints, plain(COLOUR_FAINT, COLOUR_PAGE));
	char text[SCENE_TAG_SIZE];

	if (end + 2 + snprintf(text, sizeof text, "seed %" PRIu64 " ", seed) <= pane.width)
		draw_right(pane, 0, plain(COLOUR_FAINT, COLOUR_PAGE), text);
}
