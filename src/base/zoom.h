/* How much of the pitch a person wants to see. */
#ifndef BASE_ZOOM_H
#define BASE_ZOOM_H

enum zoom { ZOOM_AUTO, ZOOM_CLOSE, ZOOM_WIDE, ZOOM_WHOLE, ZOOMS };

#endif
