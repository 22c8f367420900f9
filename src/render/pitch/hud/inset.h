/* The goal mouth from the front, while a shot is aimed or on its way. */
#ifndef RENDER_PITCH_HUD_INSET_H
#define RENDER_PITCH_HUD_INSET_H

#include "render/pitch/drawing.h"

/* Starts as zeros. */
struct inset {
	float seconds_left; /* it lingers, so that the outcome can be seen */
	bool aimed;
	struct vec3 target, ball;
	struct figure keeper;
	float end;
	float power;    /* of the person's shot, or 0 */
	enum move move; /* likewise */
};

void inset_follow(struct inset *inset, const struct scene *scene, float seconds);

/* The end that it faces while it is the picture of a penalty, which the arrows then follow; else 0. */
float inset_penalty_end(const struct inset *inset, const struct drawing *drawing);

/* In the top corner that is furthest from the goal. */
void inset_draw(const struct inset *inset, const struct drawing *drawing);

#endif
