#include "render/pitch/layout.h"

#include "render/pitch/viewport.h"

enum { MINI_PITCH_WIDTH = 24, MINI_PITCH_HEIGHT = 8 };
enum { BOTH_LINES_HEIGHT = 16 }; /* below this there is one line under the pitch */
enum { PANEL_WIDTH = 26, PANEL_HEIGHT = 20, RADAR_HEIGHT = 8 };
enum { STACKED_HEIGHT = 35 }; /* from which both panels and the radar fit in one column */

/* What panels must leave; and what one on each side must, where they could be stacked instead. */
enum { LEAST_WIDTH = 88, WIDTH_TO_WATCH = 140, WIDTH_TO_PLAY = 186 };

/* An instruction fills up to a line of the usual window. Breaking it between words wastes some room. */
static int instruction_rows(int width)
{
	enum { ONE_ROW_WIDTH = 80, TWO_ROWS_WIDTH = 50 };

	return width >= ONE_ROW_WIDTH ? 1 : width >= TWO_ROWS_WIDTH ? 2 : 3;
}

static void stack_panels(struct layout *layout, struct pane column)
{
	layout->panels[HOME] = pane_part(column, 0, 0, column.width, column.height / 2);
	layout->panels[AWAY] = pane_part(column, 0, column.height / 2, column.width, column.height);
}

static void add_panels(struct layout *layout, const struct scene *scene, int window_height)
{
	const struct pane all = layout->pitch;
	const struct pane right = pane_part(all, all.width - PANEL_WIDTH, 0, PANEL_WIDTH, all.height);
	const bool stackable = window_height >= STACKED_HEIGHT && !scene->instructs;
	const int between = scene->seated ? WIDTH_TO_PLAY : stackable ? WIDTH_TO_WATCH : LEAST_WIDTH;

	if (all.width - 2 * PANEL_WIDTH >= between) {
		layout->panels[HOME] = pane_part(all, 0, 0, PANEL_WIDTH, all.height);
		layout->panels[AWAY] = right;
		layout->pitch = pane_part(all, PANEL_WIDTH, 0, all.width - 2 * PANEL_WIDTH, all.height);
	} else if (stackable && all.width - PANEL_WIDTH >= LEAST_WIDTH) {
		stack_panels(layout, right);
		layout->pitch.width -= PANEL_WIDTH;
	}
}

struct layout layout_for(struct canvas *canvas, const struct scene *scene, bool panels, bool hints)
{
	const bool seated = scene->seated;
	const struct pane whole = pane_whole(canvas), none = pane_part(whole, 0, 0, 0, 0);
	struct layout layout = {pane_row(whole, 0), none, none, none, {none, none}, none, none};
	int bottom = whole.height;

	if (whole.width < MINI_PITCH_WIDTH || whole.height < MINI_PITCH_HEIGHT) {
		layout.caption = pane_part(whole, 0, 1, whole.width, whole.height - 1);
		return layout;
	}
	if (hints && ((seated && !scene->instructs) || whole.height >= BOTH_LINES_HEIGHT))
		layout.hint_line = pane_row(whole, --bottom);
	if (whole.height >= BOTH_LINES_HEIGHT ||
	    (bottom == whole.height && whole.height > MINI_PITCH_HEIGHT + 1)) {
		const int rows = scene->instructs ? instruction_rows(whole.width) : 1;

		bottom -= rows;
		layout.caption = pane_part(whole, 0, bottom, whole.width, rows);
	}
	if (scene->timed && bottom > MINI_PITCH_HEIGHT + 1)
		layout.timeline = pane_row(whole, --bottom);

	layout.pitch = pane_part(whole, 0, 1, whole.width, bottom - 1);
	if (panels && whole.height >= PANEL_HEIGHT)
		add_panels(&layout, scene, whole.height);
	return layout;
}

void layout_add_radar(struct layout *layout)
{
	const struct pane pitch = layout->pitch;
	const struct spot size = viewport_radar_size(pitch.width, pitch.height);
	struct pane column = layout->panels[AWAY];

	if (column.width == 0) {
		layout->radar =
			pane_part(pitch, (pitch.width - size.x) / 2, pitch.height - size.y, size.x, size.y);
		return;
	}
	column.top = pitch.top;
	column.height = pitch.height - RADAR_HEIGHT;
	layout->radar = (struct pane){pitch.canvas, column.left, column.top + column.height, column.width,
	                              RADAR_HEIGHT};
	if (layout->panels[HOME].left == column.left)
		stack_panels(layout, column);
	else
		layout->panels[AWAY] = column;
}

void layout_draw_edges(const struct layout *layout)
{
	const struct pane pitch = layout->pitch;

	for (int y = 0; y < pitch.height && !pitch.canvas->colours; y++)
		for (int side = HOME; side < SIDES && layout->panels[side].width > 0; side++)
			draw_glyph(pitch, layout->panels[side].left < pitch.left ? 0 : pitch.width - 1, y,
			           STYLE_PAGE, '|');
}
