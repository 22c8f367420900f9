/* The entries of the main menu. Each has a prototype here and a row in main_menu.c. */
#ifndef CLI_MAIN_MENU_H
#define CLI_MAIN_MENU_H

#include "cli/screen.h"

typedef void menu_entry(struct screen *screen, const struct options *options);

menu_entry new_match_run, resume_menu_run, friend_menu_run;
menu_entry practice_menu_run, practice_offer;
menu_entry league_menu_run, cup_menu_run;

#endif
