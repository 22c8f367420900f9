#include "model/team_sheet.h"

#include "model/lineup.h"

uint64_t team_sheet_players_with(const struct team_sheet *sheet, enum standing standing)
{
	uint64_t players = 0;

	for (int player = 0; player < SQUAD_MAX; player++)
		players |= (uint64_t)(sheet->conditions[player].standing == standing) << player;
	return players;
}

int team_sheet_slot(const struct team_sheet *sheet, int player)
{
	for (int slot = 0; slot < SLOTS; slot++)
		if (sheet->players[slot] == player)
			return slot;
	return NOBODY;
}

static void set_eleven(struct team_sheet *sheet, enum standing standing)
{
	for (int slot = 0; slot < SLOTS; slot++)
		if (sheet->players[slot] != NOBODY)
			sheet->conditions[sheet->players[slot]].standing = standing;
}

void team_sheet_plan(struct team_sheet *sheet, const struct team *team, const struct team_command *command)
{
	set_eleven(sheet, STANDING_BENCH);
	if (command->kind == TEAM_TACTICS) {
		sheet->tactics = command->tactics;
	} else if (command->kind == TEAM_FORMATION) {
		sheet->formation = command->formation;
		lineup_pick(team, &sheet->formation, team_sheet_players_with(sheet, STANDING_BENCH),
		            sheet->players);
	} else {
		for (int *player = sheet->players; player < sheet->players + SLOTS; player++)
			if (*player == command->player || *player == command->other)
				*player = *player == command->player ? command->other : command->player;
	}
	set_eleven(sheet, STANDING_PLAYING);
}

void team_sheet_adopt(struct team *team, const struct team_sheet *sheet)
{
	team->formation = sheet->formation;
	team->tactics = sheet->tactics;
}

struct team_sheet team_sheet_with_line_up(const struct team *team, const int line_up[SLOTS])
{
	struct team_sheet sheet = situation_opening_sheet(team, 0);

	for (int slot = 0; slot < SLOTS; slot++) {
		const struct team_command swap = {
			.kind = TEAM_SWAP, .player = sheet.players[slot], .other = line_up[slot]};

		if (swap.other >= 0 && swap.other < team->player_count)
			team_sheet_plan(&sheet, team, &swap);
	}
	return sheet;
}
