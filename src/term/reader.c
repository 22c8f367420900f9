#include "term/reader.h"

#include <errno.h>
#include <unistd.h>

#define KEYSTROKE_SECONDS 0.4 /* the longest that a tapped key stays down */

bool reader_fill(struct reader *reader, double now)
{
	const ssize_t count = read(STDIN_FILENO, reader->bytes, sizeof reader->bytes);

	if (count <= 0)
		return count < 0 && (errno == EAGAIN || errno == EINTR);
	reader->next = 0;
	reader->count = (int)count;
	reader->last_read = now;
	return true;
}

/*
 * Where releases are reported, kitty 0.26 sends Enter's as a second carriage return. Only its time tells it
 * from a press. The press may have come before the mode did, in the menu that began the match.
 */
static void read_return(struct reader *reader, struct input *input)
{
	const bool let_go = reader->decoder.releases && reader->last_read < reader->return_down_until;

	if (let_go)
		input->stroke = STROKE_RELEASE;
	reader->return_down_until = let_go ? 0 : reader->last_read + KEYSTROKE_SECONDS;
}

bool reader_next(struct reader *reader, struct input *input)
{
	while (reader->next < reader->count) {
		const unsigned char byte = reader->bytes[reader->next++];

		if (!decoder_feed(&reader->decoder, byte, input))
			continue;
		if (byte == '\r' && input_key(input) == KEYCODE_ENTER)
			read_return(reader, input);
		return true;
	}
	return false;
}

double reader_deadline(const struct reader *reader, double deadline)
{
	const int timeout = decoder_timeout(&reader->decoder);
	const double expiry = reader->last_read + timeout / 1000.0;

	return timeout >= 0 && expiry < deadline ? expiry : deadline;
}

bool reader_expire(struct reader *reader, double now, struct input *input)
{
	return reader_deadline(reader, now) < now && decoder_flush(&reader->decoder, input);
}
