/* People as small animated figures, for a picture with room for them. */
#ifndef RENDER_PITCH_FIGURES_H
#define RENDER_PITCH_FIGURES_H

#include "render/pitch/drawing.h"

/* How someone is moving, which a single frame does not say. Starts as zeros. */
struct gait {
	struct vec2 footfall; /* where the last step was taken, */
	int column;           /* in which column of the ground, */
	float seconds;        /* and how long ago */
	float speed;
	unsigned steps;
};

/* Legs move when the figure does, since it must then be sent anyway. */
void gait_follow(struct gait *gait, const struct viewport *viewport, struct vec2 position, float seconds);

bool figure_is_airborne(const struct figure *figure);

/* How many rows the shirt is above the ground. */
int figure_rise(const struct figure *figure);

/* All but the shirt, whose two cells begin at `shirt`. One who is `crowded` keeps the arms in. */
void figure_draw(const struct drawing *drawing, const struct figure *figure, const struct gait *gait,
                 struct spot shirt, bool crowded);

/* Standing, with an arm out toward that end. */
void figure_draw_pointing(const struct drawing *drawing, float end, struct spot shirt);

#endif
