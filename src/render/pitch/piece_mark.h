/* A set piece that is being aimed: its mark, its flight, and words for both. */
#ifndef RENDER_PITCH_PIECE_MARK_H
#define RENDER_PITCH_PIECE_MARK_H

#include "render/pitch/drawing.h"

/* These go under the players, and over them. */
void piece_mark_draw_flight(const struct drawing *drawing);
void piece_mark_draw(const struct drawing *drawing);

/* Along the top of any picture. */
void piece_mark_draw_words(const struct drawing *drawing);

/* Near goal the viewport frames the box by itself. Elsewhere the mark would leave the picture. */
bool piece_mark_needs_whole_pitch(const struct scene *scene);

/* Red for a flight that is blocked. */
uint8_t piece_mark_colour(const struct piece_view *piece);

#endif
