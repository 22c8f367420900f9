/* What real terminals send, and what it must be taken for. */
#include "term/decoder.h"
#include "support/test.h"
#include "term/reader.h"
#include "util/rng.h"

/* How many inputs the bytes give; `last` gets the last of them. */
static int feed(struct decoder *decoder, const char *bytes, struct input *last)
{
	int count = 0;

	for (struct input input; *bytes; bytes++) {
		if (decoder_feed(decoder, (unsigned char)*bytes, &input)) {
			*last = input;
			count++;
		}
	}
	return count;
}

static struct input only(const char *bytes)
{
	struct decoder decoder = {0};
	struct input input = {0};

	if (feed(&decoder, bytes, &input) != 1 || decoder_timeout(&decoder) != -1)
		fail_msg("\"%s\" is not one whole input", bytes + 1);
	return input;
}

TEST(keys_of_every_terminal)
{
	static const struct {
		const char *bytes;
		int typed, plain_key;
		enum stroke stroke;
	} cases[] = {
		{"d", 'd', 'd', STROKE_PRESS},
		{"D", 'D', 'd', STROKE_PRESS},
		{"\n", KEYCODE_ENTER, KEYCODE_ENTER, STROKE_PRESS},
		{"\b", KEYCODE_BACKSPACE, KEYCODE_BACKSPACE, STROKE_PRESS},
		{"\xd0\xb6", 0x436, ';', STROKE_PRESS},
		{"\xe6\x97\xa5", 0x65e5, 0x65e5, STROKE_PRESS},
		{"\033s", 's', 's', STROKE_PRESS},
		{"\033[A", KEYCODE_UP, KEYCODE_UP, STROKE_PRESS},
		{"\033OD", KEYCODE_LEFT, KEYCODE_LEFT, STROKE_PRESS},
		{"\033[1;2C", KEYCODE_RIGHT, KEYCODE_RIGHT, STROKE_PRESS},
		{"\033Ow", '7', '7', STROKE_PRESS},
		{"\033[6~", KEYCODE_PAGE_DOWN, KEYCODE_PAGE_DOWN, STROKE_PRESS},
		{"\033OR", KEYCODE_F1 + 2, KEYCODE_F1 + 2, STROKE_PRESS},
		{"\033[[C", KEYCODE_F1 + 2, KEYCODE_F1 + 2, STROKE_PRESS},
		{"\033[13~", KEYCODE_F1 + 2, KEYCODE_F1 + 2, STROKE_PRESS},
		{"\033[1;1:1A", KEYCODE_UP, KEYCODE_UP, STROKE_PRESS},
		{"\033[1;1:2A", KEYCODE_UP, KEYCODE_UP, STROKE_REPEAT},
		{"\033[1;129:3A", KEYCODE_UP, KEYCODE_UP, STROKE_RELEASE},
		{"\033[100u", 'd', 'd', STROKE_PRESS},
		{"\033[100;1:3u", 'd', 'd', STROKE_RELEASE},
		{"\033[100;65u", 'D', 'd', STROKE_PRESS},
		{"\033[47:63;2u", '?', '/', STROKE_PRESS},
		{"\033[1074;1:3u", 1074, 'd', STROKE_RELEASE},
		{"\xd0\xd0\xb2", 1074, 'd', STROKE_PRESS},
		{"\033[97::113u", 'a', 'a', STROKE_PRESS},
		{"\033[99;5u", KEYCODE_CONTROL('c'), KEYCODE_CONTROL('c'), STROKE_PRESS},
		{"\033[1089;133u", KEYCODE_CONTROL('c'), KEYCODE_CONTROL('c'), STROKE_PRESS},
		{"\033[100;5:3u", KEYCODE_CONTROL('d'), 'd', STROKE_RELEASE},
		{"\033[27u", KEYCODE_ESCAPE, KEYCODE_ESCAPE, STROKE_PRESS},
		{"\033[9;2u", KEYCODE_BACK_TAB, KEYCODE_TAB, STROKE_PRESS},
		{"\033[57406;129;55u", '7', '7', STROKE_PRESS},
		{"\033[57423u", KEYCODE_HOME, KEYCODE_HOME, STROKE_PRESS},
	};

	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		const struct input input = only(cases[i].bytes);

		if (input.kind != INPUT_KEY || input.typed != cases[i].typed ||
		    input.plain_key != cases[i].plain_key || input.stroke != cases[i].stroke)
			fail_msg("case %zu gave key %d, plain %d, stroke %d", i, input.typed, input.plain_key,
			         input.stroke);
	}
}

TEST(answers_are_not_keys)
{
	const struct input cursor = only("\033[1;2R");

	assert_int_equal(cursor.kind, INPUT_CURSOR);
	assert_int_equal(cursor.row, 0);
	assert_int_equal(cursor.column, 1);
	assert_int_equal(input_key(&cursor), KEYCODE_NONE);
	assert_int_equal(only("\033[I").kind, INPUT_FOCUS_IN);
	assert_int_equal(only("\033[O").kind, INPUT_FOCUS_OUT);
	assert_int_equal(only("\033[?0u").kind, INPUT_PROTOCOL);
}

TEST(tmux_screen_and_mosh_are_told_from_terminals)
{
	struct decoder decoder = {0};
	struct input input;

	assert_int_equal(only("\033[>84;0;0c").kind, INPUT_RELAY);
	assert_int_equal(only("\033[>83;40900;0c").kind, INPUT_RELAY);
	assert_int_equal(only("\033[>1;10;0c").kind, INPUT_RELAY);
	assert_int_equal(feed(&decoder, "\033[>41;379;0c\033[>1;4000;26c", &input), 0); /* xterm, kitty */
}

TEST(a_command_is_the_same_with_caps_lock_and_in_any_layout)
{
	static const char *const ways[] = {
		"y", "Y", "н", "Н", "υ", "Υ", "\u05d8", "\u063a", "\033[121;65u", "\033[1085:1053;2u"};

	for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
		assert_int_equal(only(ways[i]).key, 'y');
	assert_int_equal(only("É").key, 0xe9);
}

TEST(mouse_reports)
{
	const struct input click = only("\033[<2;200;7M"), old = only("\033[M *%");

	assert_int_equal(click.mouse, MOUSE_RIGHT);
	assert_int_equal(click.column, 199);
	assert_int_equal(click.row, 6);
	assert_int_equal(old.mouse, MOUSE_LEFT);
	assert_int_equal(old.column, 9);
	assert_int_equal(old.row, 4);
	assert_int_equal(only("\033[<0;1;1m").stroke, STROKE_RELEASE);
	assert_int_equal(only("\033[<35;9;9M").mouse, MOUSE_MOVE);
	assert_int_equal(only("\033[<32;9;9M").mouse, MOUSE_MOVE);
	assert_int_equal(only("\033[<65;9;9M").mouse, MOUSE_WHEEL_DOWN);
}

TEST(escape_is_quick_and_a_split_sequence_is_awaited)
{
	struct decoder decoder = {0};
	struct input input;

	assert_int_equal(feed(&decoder, "\033", &input), 0);
	assert_int_equal(decoder_timeout(&decoder), DECODER_ESCAPE_MS);
	assert_true(decoder_flush(&decoder, &input));
	assert_int_equal(input.key, KEYCODE_ESCAPE);
	assert_int_equal(feed(&decoder, "\033[1;", &input), 0);
	assert_int_equal(decoder_timeout(&decoder), DECODER_SEQUENCE_MS);
	assert_false(decoder_flush(&decoder, &input));
}

TEST(what_is_unknown_gives_nothing)
{
	static const char *const cases[] = {"\033[57441;2u",  "\033[200~",     "\033[99999999999999u",
	                                    "\033[?2026;2$y", "\033[<66;1;1M", "\033[<0;0;0M",
	                                    "\xc2\x9b",       "\xff",          "\xe0\x80\x9b"};

	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		struct decoder decoder = {0};
		struct input input;

		assert_int_equal(feed(&decoder, cases[i], &input), 0);
	}
}

TEST(a_key_after_any_noise_is_understood)
{
	static const char alphabet[] = "\033\033[[O<?;:019uM~R\xe2\x80";
	struct rng rng = rng_seeded(1);

	for (int round = 0; round < 20000; round++) {
		struct decoder decoder = {0};
		struct input input;

		for (int length = rng_below(&rng, 12); length > 0; length--)
			decoder_feed(&decoder, (unsigned char)alphabet[rng_below(&rng, sizeof alphabet - 1)],
			             &input);
		assert_true(feed(&decoder, "\033[B", &input) > 0);
		assert_int_equal(input_key(&input), KEYCODE_DOWN);
	}
}

static enum stroke enter_at(struct reader *reader, double now)
{
	struct input input;

	reader->bytes[0] = '\r';
	reader->next = 0;
	reader->count = 1;
	reader->last_read = now;
	assert_true(reader_next(reader, &input));
	assert_int_equal(input.key, KEYCODE_ENTER);
	return input.stroke;
}

TEST(an_enter_that_is_sent_again_as_it_is_let_go_counts_once)
{
	struct reader reader = {0};

	assert_int_equal(enter_at(&reader, 1.0), STROKE_PRESS);
	assert_int_equal(enter_at(&reader, 1.1), STROKE_PRESS); /* a menu is told of no releases */
	reader.decoder.releases = true;
	assert_int_equal(enter_at(&reader, 1.2), STROKE_RELEASE);
	assert_int_equal(enter_at(&reader, 1.3), STROKE_PRESS);
	assert_int_equal(enter_at(&reader, 1.4), STROKE_RELEASE);
	assert_int_equal(enter_at(&reader, 2.0), STROKE_PRESS);
	assert_int_equal(enter_at(&reader, 3.0), STROKE_PRESS); /* other terminals send it once */
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(keys_of_every_terminal),
		cmocka_unit_test(an_enter_that_is_sent_again_as_it_is_let_go_counts_once),
		cmocka_unit_test(answers_are_not_keys),
		cmocka_unit_test(tmux_screen_and_mosh_are_told_from_terminals),
		cmocka_unit_test(a_command_is_the_same_with_caps_lock_and_in_any_layout),
		cmocka_unit_test(mouse_reports),
		cmocka_unit_test(escape_is_quick_and_a_split_sequence_is_awaited),
		cmocka_unit_test(what_is_unknown_gives_nothing),
		cmocka_unit_test(a_key_after_any_noise_is_understood),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
