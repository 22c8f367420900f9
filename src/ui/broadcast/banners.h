/* What is announced across the pitch. */
#ifndef UI_BROADCAST_BANNERS_H
#define UI_BROADCAST_BANNERS_H

#include "game/remark.h"
#include "ui/scene.h"

/* False if the moment gets none. */
bool banner_for(const struct fixture *fixture, const struct moment *moment, struct banner *banner);

#endif
