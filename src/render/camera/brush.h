/*
 * Strokes on a picture that is measured in pixels. With 256 colours and a narrow half block
 * they are pixels indeed. Any other terminal gets a line drawing in ASCII.
 */
#ifndef RENDER_CAMERA_BRUSH_H
#define RENDER_CAMERA_BRUSH_H

#include "render/camera/lens.h"
#include "render/draw.h"

struct brush {
	struct pane pane;
	const struct lens *lens;
	bool blocks;
	struct cell shade; /* if it has a glyph, what stands for a pixel where there are no colours */
};

static inline bool brush_has_blocks(const struct canvas *canvas)
{
	return canvas->colours == 256 && !canvas->ascii && !canvas->ambiguous_is_wide;
}

/* Without blocks the lower of a cell's two pixels colours all of it. */
void brush_pixel(const struct brush *brush, int x, int y, uint8_t colour);

/* All pixels within `radius` of the line, and never a gap. */
void brush_capsule(const struct brush *brush, struct vec2 from, struct vec2 to, float radius, uint8_t colour);

/* As thin as can be, in the style's ink. In ASCII it is of `glyph`, or with 0 of whatever suits its slope. */
void brush_line(const struct brush *brush, struct vec2 from, struct vec2 to, struct style style,
                uint32_t glyph);

/* The same between two places on the pitch. */
void brush_edge(const struct brush *brush, struct vec3 from, struct vec3 to, struct style style,
                uint32_t glyph);

/* A character in the cell of that pixel, on the paper that is there unless the style is solid. */
void brush_glyph(const struct brush *brush, struct vec2 at, struct style style, uint32_t glyph);

static inline int pixel_column(struct vec2 at)
{
	return (int)floorf(at.x);
}

static inline int pixel_row(struct vec2 at)
{
	return (int)floorf(at.y / 2);
}

#endif
