#include "store/career/career_json.h"

#include "season/standings.h"
#include "store/exports/quote.h"

static void put_club(FILE *out, const struct career *career, const char *key, int club)
{
	fprintf(out, "\"%s\":", key);
	if (club == NOBODY)
		fputs("null", out);
	else
		quote_json(out, career->clubs[club].team.id);
}

static void put_division(FILE *out, const struct career *career, int division)
{
	struct standings standings;

	standings_of(&career->competitions[division], &standings);
	for (int place = 0; place < DIVISION_CLUBS; place++) {
		const struct table_row *row = &standings.table.rows[standings.order[place]];
		const int number = career->draws[division][standings.order[place]];
		const struct club *club = &career->clubs[number];

		fputs(place ? ",{" : "[{", out);
		put_club(out, career, "team", number);
		fputs(",\"name\":", out);
		quote_json(out, club->team.name);
		fprintf(out,
		        ",\"played\":%d,\"goals_for\":%d,\"goals_against\":%d,\"points\":%d,\"rating\":%.1f,"
		        "\"age\":%.1f,\"squad\":%d,\"balance\":%d,\"wages\":%d}",
		        row->played, row->goals_for, row->goals_against, row->points, (double)club->rating,
		        (double)club->age, club->size, club->balance, club->wages);
	}
	putc(']', out);
}

void career_json_write(FILE *out, const struct career *career)
{
	const bool over = career_is_over(career);

	fprintf(out, "{\"season\":%d,\"weeks\":%d,\"over\":%s,", career->season, career->week,
	        json_truth(over));
	put_club(out, career, "cup",
	         over ? career->draws[THE_CUP][standings_honour(&career->competitions[THE_CUP]).winner]
	              : NOBODY);
	putc(',', out);
	put_club(out, career, "managed", career->board.club);
	fprintf(out, ",\"transfers\":%d,\"divisions\":", career->transfers);
	for (int division = 0; division < DIVISIONS; division++) {
		putc(division ? ',' : '[', out);
		put_division(out, career, division);
	}
	fputs("]}\n", out);
}
