/* How an export spells values: a team's text so that it stays text, and JSON's flags. */
#ifndef STORE_EXPORTS_QUOTE_H
#define STORE_EXPORTS_QUOTE_H

#include <stdbool.h>
#include <stdio.h>

void quote_json(FILE *out, const char *text);
void quote_csv(FILE *out, const char *text);

static inline const char *json_truth(bool flag)
{
	return flag ? "true" : "false";
}

#endif
