/* Which orders make no sense just now. */
#ifndef ENGINE_CONTROL_ORDER_FAULT_H
#define ENGINE_CONTROL_ORDER_FAULT_H

#include "engine/match.h"
#include "model/order.h"

/* NULL, or else the reason. Any order is safe. The bench has the last word on a manager's orders. */
const char *order_fault(const struct match *match, int side, const struct order *order);

static inline bool order_is_kick(enum order_kind kind)
{
	return kind >= ORDER_PASS && kind <= ORDER_KICK;
}

#endif
