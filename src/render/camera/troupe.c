#include "render/camera/troupe.h"

#include "model/pitch.h"

#define PLAYER_HEIGHT 1.8f
#define FASTEST 12.0f         /* m/s; whoever went faster was moved */
#define SETTLING_SECONDS 0.1f /* over which speed is averaged, since stored places are rounded */
#define POSE_METRES 1.0f      /* what a new pose is worth, against a new place */
#define STEP_ASIDE 0.7f
#define NEAR_BALL 3.0f
#define NOTICED 1.0f /* pixels of urgency; redrawing for less only makes a player shimmer */

static void follow_footwork(struct footwork *footwork, float metres, float seconds)
{
	const float speed = metres / seconds,
		    cycle = 1.4f + 0.35f * footwork->speed; /* metres in two steps */

	footwork->speed =
		lerp(footwork->speed, speed > FASTEST ? 0 : speed, lesser(seconds / SETTLING_SECONDS, 1));
	footwork->stride = fmodf(footwork->stride + metres / cycle, 1);
}

void troupe_follow(struct troupe *troupe, const struct frame *frame)
{
	const float seconds = fabsf((float)(frame->tick - troupe->tick)) * TICK_SECONDS;

	for (int body = 0; body < BODIES; body++) {
		struct actor *actor = &troupe->now[body];

		if (seconds > 0)
			follow_footwork(&actor->footwork,
			                vec2_distance(troupe->places[body], frame->figures[body].position),
			                seconds);
		actor->figure = frame->figures[body];
		troupe->places[body] = actor->figure.position;
	}
	troupe->tick = frame->tick;
}

void troupe_clear_spot(struct troupe *troupe, const struct fixture *fixture, struct vec2 spot, float end)
{
	for (int body = 0; body < BODIES; body++) {
		struct figure *figure = &troupe->now[body].figure;
		const float step = STEP_ASIDE * ramp(vec2_distance(figure->position, spot), NEAR_BALL, 1);

		if (figure->player != NOBODY)
			figure->position.y +=
				fixture->teams[side_of(body)].players[figure->player].foot == FOOT_LEFT
					? end * step
					: -end * step;
	}
}

bool troupe_is_in_view(const struct actor *actor, const struct lens *lens)
{
	const struct vec3 waist = vec3_above(actor->figure.position, 1);
	const struct vec2 off = vec2_step(lens_project(lens, waist), lens->size, -0.5f);
	const float reach = 1.5f * lens_scale(lens, waist);

	return actor->figure.player != NOBODY && lens_depth(lens, waist) > LENS_NEAREST &&
	       fabsf(off.x) < lens->size.x / 2 + reach && fabsf(off.y) < lens->size.y / 2 + reach;
}

/* How wrong his picture is, and how likely the eye is to be on him. */
static float urgency(const struct actor *shown, const struct actor *now, struct vec3 ball)
{
	const struct figure *old = &shown->figure, *new = &now->figure;
	const float wrong = vec2_distance(old->position, new->position) + fabsf(old->height - new->height) +
	                    (old->pose != new->pose || old->player != new->player ? POSE_METRES : 0) +
	                    (vec2_distance(old->facing, new->facing) +
	                     fabsf(shown->footwork.speed - now->footwork.speed)) /
	                            8;
	const float away = new->pose == POSE_DIVE ? 0 : vec2_distance(new->position, vec3_ground(ball));

	return wrong / (1 + lesser(away / NEAR_BALL, 3));
}

static float scale_of(const struct actor *actor, const struct lens *lens)
{
	return lens_scale(lens, vec3_above(actor->figure.position, 0));
}

void troupe_refresh(struct troupe *troupe, const struct lens *lens, struct vec3 ball, float earned)
{
	float urgencies[BODIES];

	for (int body = 0; body < BODIES; body++) {
		const bool seen = troupe_is_in_view(&troupe->shown[body], lens) ||
		                  troupe_is_in_view(&troupe->now[body], lens);

		if (!seen || isinf(earned))
			troupe->shown[body] = troupe->now[body];
		urgencies[body] = urgency(&troupe->shown[body], &troupe->now[body], ball);
		if (urgencies[body] * scale_of(&troupe->now[body], lens) < NOTICED)
			urgencies[body] = 0;
	}
	troupe->allowance = isinf(earned) ? 0 : lesser(troupe->allowance, 0) + earned;
	while (troupe->allowance > 0) {
		int next = 0;

		for (int body = 1; body < BODIES; body++)
			next = urgencies[body] > urgencies[next] ? body : next;
		if (urgencies[next] == 0)
			return;
		urgencies[next] = 0;
		troupe->shown[next] = troupe->now[next];
		troupe->allowance -= PLAYER_HEIGHT * scale_of(&troupe->now[next], lens);
	}
}
