/* A canvas to draw on in a test, and what it then says. */
#ifndef SUPPORT_PICTURE_H
#define SUPPORT_PICTURE_H

#include "term/canvas.h"

/* All zeros, in a UTF-8 locale. It lasts until the next call. */
struct canvas *picture_canvas(int width, int height, int colours, bool ascii);

/* In UTF-8, with a newline after each row. It lasts until the next call. */
const char *picture_text(const struct canvas *canvas);

/* Fails unless every cell is drawn, printable and, on an ASCII canvas, 7-bit; wide characters must be whole.
 */
void picture_assert_sound(const struct canvas *canvas);

#endif
