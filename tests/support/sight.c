#include "support/sight.h"

#include <stddef.h>

#include "model/compass.h"
#include "model/pitch.h"

enum { PICTURE_WIDTH = 80, PICTURE_HEIGHT = 21 }; /* the window less the score, caption and hint lines */

static struct vec2 in_cells(const struct viewport *viewport, struct vec2 at)
{
	return viewport_point(viewport, viewport_cell(viewport, at));
}

static void note(struct glance *glance, const struct viewport *viewport, int body, struct vec2 at)
{
	const struct spot cell = viewport_cell(viewport, at);

	if (cell.x < 0 || cell.x >= viewport->width || cell.y < 0 || cell.y >= viewport->height)
		return;
	glance->visible |= 1U << body;
	glance->places[body] = in_cells(viewport, at);
}

void sight_look(struct sight *sight, const struct game *game, int seat)
{
	struct scene scene = {.seated = true};
	const struct frame *frame = &scene.frame;
	struct viewport *viewport = &sight->viewport;
	struct glance *glance = &sight->glances[sight->count % GLANCES];

	game_frame(game, &scene.frame);
	game_seat_view(game, seat, &scene.seat);
	if (sight->count++ == 0)
		viewport_set_up(viewport, viewport_zoom(ZOOM_AUTO, PICTURE_WIDTH, PICTURE_HEIGHT, true),
		                PICTURE_WIDTH, PICTURE_HEIGHT, &scene);
	viewport_follow(viewport, &scene, GLANCE_TICKS * TICK_SECONDS, false);
	*glance = (struct glance){
		.landing = in_cells(viewport, frame->landing),
		.lofted = viewport_lift(viewport, frame->ball.z) >= 0.5f,
		.owner = frame->owner,
		.lead = frame->goals[scene.seat.side] - frame->goals[other_side(scene.seat.side)],
		.end = scene.seat.side == HOME ? frame->home_direction : -frame->home_direction,
		.seat = scene.seat,
	};
	glance->seat.heading = compass_snap(scene.seat.heading);
	glance->seat.shot_target = vec3(0, 0, 0);
	note(glance, viewport, SIGHT_BALL, vec3_ground(frame->ball));
	for (int body = 0; body < BODIES; body++)
		if (frame->figures[body].player != NOBODY)
			note(glance, viewport, body, frame->figures[body].position);
}

static const struct glance *glance_ago(const struct sight *sight, int glances)
{
	return sight->count > glances ? &sight->glances[(sight->count - 1 - glances) % GLANCES] : NULL;
}

const struct glance *sight_seen(const struct sight *sight)
{
	return glance_ago(sight, LAG_GLANCES);
}

struct vec2 sight_expect(const struct sight *sight, int body, float seconds)
{
	const struct glance *before = glance_ago(sight, LAG_GLANCES + MOTION_GLANCES);
	const struct vec2 at = sight_seen(sight)->places[body];

	if (!before || !(before->visible >> body & 1))
		return at;
	return vec2_step(at, vec2_sub(at, before->places[body]),
	                 seconds / (MOTION_GLANCES * GLANCE_TICKS * TICK_SECONDS));
}
