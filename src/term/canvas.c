#include "term/canvas.h"

#include <stdlib.h>

void canvas_resize(struct canvas *canvas, int width, int height)
{
	canvas_free(canvas);
	canvas->cells = calloc((size_t)width * (size_t)height, sizeof *canvas->cells);
	if (!canvas->cells)
		abort();
	canvas->width = width;
	canvas->height = height;
}

void canvas_free(struct canvas *canvas)
{
	free(canvas->cells);
	canvas->cells = NULL;
	canvas->width = canvas->height = 0;
}
