/* What the painter sends, played on a model of a terminal. */
#include <stdlib.h>
#include <wchar.h>

#include "render/palette.h"
#include "support/picture.h"
#include "support/test.h"
#include "term/ansi.h"
#include "util/rng.h"
#include "util/vec.h"
#include "util/words.h"

enum { WIDTH = 48, HEIGHT = 14, WIDE_GLYPH = 0x4e2d, BROKEN = 0xfffd };

static struct {
	struct cell cells[HEIGHT][WIDTH];
	int x, y; /* x is WIDTH after the last column, from where only an absolute move is sure */
	struct style style;
	bool reversed;
} model;

static void erase_cells(struct cell *cells, int count)
{
	assert_false(model.reversed);
	for (int i = 0; i < count; i++)
		cells[i] = (struct cell){.glyph = ' ', .style.paper = model.style.paper};
}

/* Whatever overwrites half of a wide character spoils the other half. */
static struct cell *overwrite(int count)
{
	struct cell *row = model.cells[model.y];

	assert_in_range(model.y, 0, HEIGHT - 1);
	assert_in_range(model.x, 0, WIDTH - count);
	if (row[model.x].glyph == GLYPH_TAIL)
		row[model.x - 1].glyph = BROKEN;
	if (model.x + count < WIDTH && row[model.x + count].glyph == GLYPH_TAIL)
		row[model.x + count].glyph = BROKEN;
	return row + model.x;
}

static void edit_cells(struct cell *cells, int room, int count, bool inserts)
{
	assert_in_range(count, 1, room);
	memmove(cells + (inserts ? count : 0), cells + (inserts ? 0 : count),
	        (size_t)(room - count) * sizeof *cells);
	erase_cells(cells + (inserts ? 0 : room - count), count);
}

static void set_rendition(const int *numbers, int count)
{
	for (int i = 0; i < count; i++)
		if (numbers[i] == 38 || numbers[i] == 48) {
			*(numbers[i] == 38 ? &model.style.ink : &model.style.paper) = (uint8_t)numbers[i + 2];
			i += 2;
		} else if (numbers[i] == 0) {
			model.style = (struct style){0};
			model.reversed = false;
		} else if (numbers[i] == 7 || numbers[i] == 27) {
			model.reversed = numbers[i] == 7;
		} else {
			model.style.flags = numbers[i] == 1 ? STYLE_BOLD : 0;
		}
}

static const char *obey(const char *text)
{
	int numbers[8] = {0}, count = 0;
	char *end;

	do {
		numbers[count++] = (int)strtol(text, &end, 10);
		text = end + 1;
	} while (*end == ';');

	const int steps = greater_int(numbers[0], 1);
	assert_non_null(strchr(model.x < WIDTH ? "mrHJABCDXP@ML" : "mrH", *end));
	model.x = *end == 'H' ? greater_int(numbers[1], 1) - 1
	                      : model.x + steps * ((*end == 'C') - (*end == 'D'));
	model.y = *end == 'H' ? steps - 1 : model.y + steps * ((*end == 'B') - (*end == 'A'));
	if (*end == 'm')
		set_rendition(numbers, count);
	for (int y = 0; y < HEIGHT && *end == 'J'; y++)
		erase_cells(model.cells[y], WIDTH);
	if (*end == 'X')
		erase_cells(overwrite(steps), steps);
	if (*end == 'P' || *end == '@')
		edit_cells(&model.cells[model.y][model.x], WIDTH - model.x, steps, *end == '@');
	if (*end == 'M' || *end == 'L')
		edit_cells((struct cell *)model.cells + (ptrdiff_t)model.y * WIDTH,
		           (HEIGHT - model.y) * WIDTH, steps * WIDTH, *end == 'L');
	return text;
}

static void type(uint32_t glyph)
{
	const int width = wcwidth((wchar_t)glyph);
	struct cell *cells = overwrite(width);
	const struct style named = model.style,
			   shown = model.reversed ? (struct style){named.paper, named.ink, named.flags}
	                                          : named;

	model.x += width;
	for (int i = 0; i < width; i++)
		cells[i] = (struct cell){.glyph = i ? GLYPH_TAIL : glyph, .style = shown};
}

/* Returns the bytes sent. */
static size_t paint(struct ansi *ansi, const struct canvas *canvas, size_t budget, bool *whole)
{
	struct bytes output = {0};
	uint32_t glyph;

	*whole = ansi_paint(ansi, canvas, budget, &output);
	bytes_add(&output, "");
	for (const char *text = output.data; *text;) {
		text += words_decode(text, &glyph);
		if (glyph == '\033' && *text == 'M') {
			assert_true(model.x < WIDTH && model.y-- > 0);
			text++;
		} else if (glyph == '\033') {
			text = obey(text + 1);
		} else if (glyph < ' ') {
			assert_true(model.x < WIDTH);
			model.x = glyph == '\r' ? 0 : model.x - (glyph == '\b');
			model.y += glyph == '\n';
		} else {
			type(glyph);
		}
	}

	const size_t length = output.length;
	bytes_free(&output);
	return length;
}

static bool shows(const struct canvas *canvas, int x, int y)
{
	struct cell cell = *canvas_cell(canvas, x, y);

	cell.style.flags &= STYLE_BOLD;
	return cells_look_same(&cell, &model.cells[y][x]);
}

static size_t paint_whole(struct ansi *ansi, const struct canvas *canvas)
{
	bool whole;
	const size_t bytes = paint(ansi, canvas, SIZE_MAX, &whole);

	for (int i = 0; i < WIDTH * HEIGHT; i++)
		assert_true(whole && shows(canvas, i % WIDTH, i / WIDTH));
	return bytes;
}

/* Marks that go with the pan, on bands of colour. */
static void draw_landscape(struct canvas *canvas)
{
	const struct pan pan = canvas->pan;

	for (int y = 0; y < HEIGHT; y++)
		for (int x = 0; x < WIDTH; x++) {
			const bool pans = x >= pan.left && x < pan.left + pan.width && y >= pan.top &&
			                  y < pan.top + pan.height;
			const unsigned row = (unsigned)(y - pans * pan.y),
				       column = (unsigned)(x - pans * pan.x);
			const uint64_t luck = rng_scramble((uint64_t)row << 32 | column);

			*canvas_cell(canvas, x, y) =
				(struct cell){.glyph = luck % 5    ? ' '
			                               : luck & 64 ? 0x2847
			                                           : 'a' + (uint32_t)luck % 26,
			                      .style = {(uint8_t)(20 + (luck >> 8) % 3),
			                                (uint8_t)(20 + row / 4 % 2), luck >> 16 & 1}};
		}
}

TEST(the_terminal_shows_the_canvas_whatever_changes_or_pans)
{
	struct canvas *canvas = picture_canvas(WIDTH, HEIGHT, 256, false);
	struct rng rng = rng_seeded(1);

	for (int trial = 0; trial < 8; trial++) {
		struct ansi ansi = {.edits = trial > 1};

		canvas->pan = (struct pan){
			trial & 1 ? 5 : 0, 1, trial & 2 ? 35 : WIDTH - 5 * (trial & 1), 11, 0, 0};
		for (int frame = 0; frame < 150; frame++) {
			canvas->pan.x += rng_below(&rng, 7) - 3;
			canvas->pan.y += rng_below(&rng, 5) - 2;
			draw_landscape(canvas);
			for (int y = frame % 3; y < HEIGHT && frame % 4 < 2; y += 3) {
				struct cell *cell = canvas_cell(
					canvas, rng_below(&rng, frame % 8 < 4 ? 4 : WIDTH - 1), y);

				cell[0].glyph = WIDE_GLYPH;
				cell[1] = (struct cell){.glyph = GLYPH_TAIL, .style = cell[0].style};
			}
			paint_whole(&ansi, canvas);
		}
		assert_int_equal(paint_whole(&ansi, canvas), 0);
		ansi_forget(&ansi);
	}
}

TEST(a_pan_costs_under_a_third_as_much_where_the_terminal_can_slide)
{
	struct canvas *canvas = picture_canvas(WIDTH, HEIGHT, 256, false);

	for (int down = 0; down <= 1; down++) {
		size_t bytes[2];

		for (int edits = 0; edits <= 1; edits++) {
			struct ansi ansi = {.edits = edits};

			for (int step = 0; step <= 1; step++) {
				canvas->pan = (struct pan){0, 1, WIDTH, 11, step * !down, step * down};
				draw_landscape(canvas);
				bytes[edits] = paint_whole(&ansi, canvas);
			}
			ansi_forget(&ansi);
		}
		assert_true(3 * bytes[1] < bytes[0]);
	}
}

TEST(a_repaint_in_pieces_begins_with_what_is_urgent_and_ends_whole)
{
	struct canvas *canvas = picture_canvas(WIDTH, HEIGHT, 256, false);
	struct ansi ansi = {.edits = true};
	bool whole = false;
	int pieces = 0;

	canvas->pan = (struct pan){0};
	draw_landscape(canvas);
	for (; !whole; pieces++) {
		*canvas_cell(canvas, pieces, HEIGHT - 1) =
			(struct cell){.glyph = '@', .style = {16, 231, STYLE_URGENT}};
		paint(&ansi, canvas, 100, &whole);
		assert_true(shows(canvas, pieces, HEIGHT - 1));
	}
	assert_true(pieces > 1);
	assert_int_equal(paint_whole(&ansi, canvas), 0);
	ansi_forget(&ansi);
}

/* As the upper and the lower edge of a shirt are, in half blocks. */
TEST(two_colours_that_change_places_are_named_once)
{
	struct canvas *canvas = picture_canvas(WIDTH, HEIGHT, 256, false);
	size_t bytes[2];

	canvas->pan = (struct pan){0};
	for (int swapped = 0; swapped <= 1; swapped++) {
		struct ansi ansi = {.edits = true};

		draw_landscape(canvas);
		paint_whole(&ansi, canvas);
		*canvas_cell(canvas, 1, 1) = (struct cell){.glyph = '#', .style = plain(100, 200)};
		*canvas_cell(canvas, 1, 2) =
			(struct cell){.glyph = '#', .style = swapped ? plain(200, 100) : plain(100, 200)};
		bytes[swapped] = paint_whole(&ansi, canvas);
		ansi_forget(&ansi);
	}
	assert_true(bytes[1] < bytes[0] + strlen("\033[38;5;100m"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_terminal_shows_the_canvas_whatever_changes_or_pans),
		cmocka_unit_test(a_pan_costs_under_a_third_as_much_where_the_terminal_can_slide),
		cmocka_unit_test(two_colours_that_change_places_are_named_once),
		cmocka_unit_test(a_repaint_in_pieces_begins_with_what_is_urgent_and_ends_whole),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
