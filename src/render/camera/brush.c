#include "render/camera/brush.h"

enum { LOWER_HALF = 0x2584 }; /* the upper one leaves seams in xterm */

#define THINNEST 0.62f /* a radius under which a capsule could fall between the pixels */

void brush_pixel(const struct brush *brush, int x, int y, uint8_t colour)
{
	struct cell *cell = y < 0 ? NULL : pane_cell(brush->pane, x, y / 2);

	if (!cell || (!brush->blocks && y % 2 == 0))
		return;

	if (brush->shade.glyph) {
		*cell = brush->shade;
		return;
	}

	const uint8_t above = brush->blocks ? cell->style.paper : colour;
	const uint8_t below = cell->glyph == LOWER_HALF ? cell->style.ink : cell->style.paper;
	const struct style style = y % 2 ? plain(colour, above) : plain(below, colour);

	*cell = (struct cell){.glyph = style.ink == style.paper ? ' ' : LOWER_HALF, .style = style};
}

void brush_glyph(const struct brush *brush, struct vec2 at, struct style style, uint32_t glyph)
{
	const struct cell *cell = pane_cell(brush->pane, pixel_column(at), pixel_row(at));

	if (!cell)
		return;
	if (!(style.flags & STYLE_INVERSE)) {
		style.paper = cell->style.paper;
		style.flags |= cell->style.flags & STYLE_INVERSE;
	}
	draw_glyph(brush->pane, pixel_column(at), pixel_row(at), style, glyph);
}

static uint32_t slope_glyph(struct vec2 way, float y)
{
	if (fabsf(way.y) > 4 * fabsf(way.x))
		return '|';
	if (fabsf(way.y) > 0.5f * fabsf(way.x))
		return way.x * way.y > 0 ? '\\' : '/';
	return y - 2 * floorf(y / 2) < 1.3f ? '-' : '_';
}

/* It steps through the middles of the columns or of the rows, whichever it crosses more of. */
void brush_line(const struct brush *brush, struct vec2 from, struct vec2 to, struct style style,
                uint32_t glyph)
{
	const struct vec2 way = vec2_sub(to, from);
	const float row = brush->blocks ? 1 : 2;
	const bool steep = fabsf(way.y) > row * fabsf(way.x);
	const float start = steep ? from.y / row : from.x, end = steep ? to.y / row : to.x;
	const float most = steep ? brush->lens->size.y : brush->lens->size.x;
	const int last = (int)floorf(clamp(greater(start, end), -1, most));

	for (int step = (int)floorf(clamp(lesser(start, end), 0, most)); step <= last; step++) {
		const struct vec2 at =
			vec2_lerp(from, to, start == end ? 0 : ramp((float)step + 0.5f, start, end));

		if (brush->blocks)
			brush_pixel(brush, pixel_column(at), (int)floorf(at.y), style.ink);
		else
			brush_glyph(brush, at, style, glyph ? glyph : slope_glyph(way, at.y));
	}
}

void brush_edge(const struct brush *brush, struct vec3 from, struct vec3 to, struct style style,
                uint32_t glyph)
{
	if (lens_clip(brush->lens, &from, &to))
		brush_line(brush, lens_project(brush->lens, from), lens_project(brush->lens, to), style,
		           glyph);
}

void brush_capsule(const struct brush *brush, struct vec2 from, struct vec2 to, float radius, uint8_t colour)
{
	const struct vec2 way = vec2_sub(to, from), size = brush->lens->size;
	const float length = greater(vec2_dot(way, way), 1e-6f);
	const int left = (int)clamp(lesser(from.x, to.x) - radius, 0, size.x);
	const int right = (int)clamp(greater(from.x, to.x) + radius, -1, size.x);
	const int top = (int)clamp(lesser(from.y, to.y) - radius, 0, size.y);
	const int bottom = (int)clamp(greater(from.y, to.y) + radius, -1, size.y);

	if (radius < THINNEST) {
		brush_line(brush, from, to, bold(colour, colour), 0);
		return;
	}
	for (int y = top; y <= bottom; y++)
		for (int x = left; x <= right; x++) {
			const struct vec2 off = vec2_sub(vec2((float)x + 0.5f, (float)y + 0.5f), from);
			const struct vec2 gap =
				vec2_step(off, way, -clamp(vec2_dot(off, way) / length, 0, 1));

			if (vec2_dot(gap, gap) <= square(radius))
				brush_pixel(brush, x, y, colour);
		}
}
