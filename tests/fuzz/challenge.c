/* Any text is refused, or is a challenge with a star, whose words can all be shown. */
#include "fuzz/fuzz.h"
#include "screens/challenge/attempt.h"
#include "screens/challenge/briefing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct bindings bindings = bindings_preset(PRESET_WASD);
	struct challenge challenge;
	struct controls controls;
	struct error error;
	char text[BRIEFING_TEXT_SIZE];

	if (!challenge_read_text(&challenge, (const char *)data, size, "fuzz", &error))
		return 0;
	if (challenge_most_stars(&challenge) == 0 || challenge.rounds < 1 ||
	    challenge.rounds > CHALLENGE_ROUNDS_MAX)
		abort();
	controls_start(&controls, &bindings, SCHEME_AUTO, false);
	attempt_write_tip(&challenge, &controls, text, sizeof text);
	briefing_describe(&challenge, text);
	return 0;
}
