/* Text by columns, and colours on poor terminals. */
#include "render/draw.h"
#include "support/picture.h"
#include "support/test.h"
#include "term/colour.h"
#include "util/rng.h"

static struct pane blank_page(int width, int height, bool ascii)
{
	const struct pane pane = pane_whole(picture_canvas(width, height, 256, ascii));

	draw_fill(pane, STYLE_PAGE);
	return pane;
}

TEST(names_in_any_script_keep_their_columns)
{
	const struct pane pane = blank_page(8, 3, false);

	assert_int_equal(draw_text(pane, 0, 0, STYLE_PAGE, "Dvořák"), 6);
	assert_int_equal(draw_text(pane, 0, 1, STYLE_PAGE, "中田"), 4);
	assert_int_equal(draw_text(pane, 0, 2, STYLE_PAGE, "Jose\xcc\x81"), 4);
	assert_string_equal(picture_text(pane.canvas), "Dvořák  \n中田    \nJose\xcc\x81    \n");
}

TEST(names_are_spelt_out_in_ascii)
{
	const struct pane pane = blank_page(8, 3, true);

	draw_text(pane, 0, 0, STYLE_PAGE, "Dvořák");
	draw_right(pane, 1, STYLE_PAGE, "Groß");
	draw_text(pane, 0, 2, STYLE_PAGE, "Jose\xcc\x81");
	assert_string_equal(picture_text(pane.canvas), "Dvorak  \n   Gross\nJose    \n");
}

TEST(nothing_in_a_text_can_steer_the_terminal)
{
	const struct pane pane = blank_page(10, 1, false);

	draw_text(pane, 0, 0, STYLE_PAGE, "a\033[2J\xc2\x9b\xff\xe2\x80\x8fz");
	assert_string_equal(picture_text(pane.canvas), "a?[2J??z  \n");
}

TEST(text_wraps_at_spaces_and_within_long_words)
{
	const struct pane pane = blank_page(6, 5, false);

	assert_int_equal(draw_wrapped(pane, 0, STYLE_PAGE, "a long clearance\nup"), 4);
	assert_string_equal(picture_text(pane.canvas), "a long\ncleara\nnce   \nup    \n      \n");
}

TEST(no_wide_character_is_ever_cut_in_two)
{
	const struct pane page = blank_page(11, 3, false);
	struct rng rng = rng_seeded(3);

	for (int i = 0; i < 5000; i++) {
		const int left = rng_below(&rng, 15) - 3;
		const int width = rng_below(&rng, 9) - 1;
		const int x = rng_below(&rng, 6) - 3;
		const struct pane part = pane_part(page, left, i % 3, width, 2);

		if (i % 5 == 0)
			draw_fill(part, STYLE_PANEL);
		else
			draw_text(part, x, 0, STYLE_PAGE, i % 2 ? "中田x英寿" : "ab");
		picture_assert_sound(page.canvas);
	}
}

TEST(bars_in_a_stack_stay_apart_where_there_are_blocks)
{
	const struct pane page = blank_page(4, 1, false);

	draw_stacked_bar(page, 0.5f, COLOUR_GOLD);
	assert_string_equal(picture_text(page.canvas), "▆▆▆▆\n");
	assert_int_equal(pane_cell(page, 1, 0)->style.ink, COLOUR_GOLD);
	assert_int_equal(pane_cell(page, 2, 0)->style.ink, COLOUR_RULE);
}

TEST(among_eight_colours_all_text_can_be_read_and_grass_is_green)
{
	enum { ANSI_GREEN = 2 };

	for (int ink = FIRST_FIXED_COLOUR; ink < TABLE_COLOURS; ink++)
		for (int paper = FIRST_FIXED_COLOUR; paper < TABLE_COLOURS; paper++) {
			const struct style style = colour_in_eight(plain((uint8_t)ink, (uint8_t)paper));

			assert_true(style.ink < 8 && style.paper < 8 && style.ink != style.paper);
		}
	assert_int_equal(colour_in_eight(plain(COLOUR_WHITE, COLOUR_GRASS)).paper, ANSI_GREEN);
	assert_int_equal(colour_in_eight(plain(COLOUR_WHITE, COLOUR_DARK_GRASS)).paper, ANSI_GREEN);
}

TEST(bars_in_a_stack_are_characters_where_there_are_no_blocks)
{
	const struct canvas kinds[] = {{.colours = 256, .ascii = true},
	                               {.colours = 256, .ambiguous_is_wide = true},
	                               {.colours = 8},
	                               {.colours = 0}};

	for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
		const struct pane page = pane_whole(picture_canvas(4, 1, kinds[i].colours, kinds[i].ascii));

		page.canvas->ambiguous_is_wide = kinds[i].ambiguous_is_wide;
		draw_stacked_bar(page, 0.5f, COLOUR_GOLD);
		assert_string_equal(picture_text(page.canvas), "==..\n");
		assert_int_equal(pane_cell(page, 0, 0)->style.ink, COLOUR_GOLD);
		for (int x = 0; x < page.width; x++)
			assert_int_equal(pane_cell(page, x, 0)->style.paper, COLOUR_PAGE);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(names_in_any_script_keep_their_columns),
		cmocka_unit_test(names_are_spelt_out_in_ascii),
		cmocka_unit_test(nothing_in_a_text_can_steer_the_terminal),
		cmocka_unit_test(text_wraps_at_spaces_and_within_long_words),
		cmocka_unit_test(no_wide_character_is_ever_cut_in_two),
		cmocka_unit_test(bars_in_a_stack_stay_apart_where_there_are_blocks),
		cmocka_unit_test(among_eight_colours_all_text_can_be_read_and_grass_is_green),
		cmocka_unit_test(bars_in_a_stack_are_characters_where_there_are_no_blocks),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
