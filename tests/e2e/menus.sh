#!/bin/sh
# The menus, as a person uses them.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"
# shellcheck source=tests/e2e/steps.sh
. "$TTYFC_SOURCE/tests/e2e/steps.sh"

settings=$XDG_CONFIG_HOME/ttyfc/settings.ini
data=$XDG_DATA_HOME/ttyfc
panes_play_on 'practice_offered = yes'

# click TEXT
click() {
	pane_eventually game locate "$1" && pane_keys game -l "$(printf '\033[<0;%sM\033[<0;%sm' "$place" "$place")"
}

# With one byte left of each character, whatever the pitch shows to the left of the text.
locate() {
	place=$(pane_text game | LC_ALL=C tr -d '\200-\277' |
		LC_ALL=C awk -v text="$1" 'index($0, text) { print index($0, text) ";" NR; exit }') && [ -n "$place" ]
}

saved() {
	eventually grep -qsE -e "$1" "$2"
}

edits_a_formation() {
	start 'New match' && after 'Away plan' Enter && after 'Line-up' End Enter &&
		after 'adviser approves' Down Enter && after 'That is 11 outfield' Down Right &&
		after 'needs ten' End Enter && after 'Shape +4-3-3' n Home Down Down Down Left &&
		after 'Formation +4-3-3' End Enter && after 'Away plan +4-3-3' Escape &&
		after 'nobody: watch' Home Down Down Down Left && after 'Lilac City +4-3-3' Home Enter p &&
		after 'Away plan' q
}

sets_options_by_mouse() {
	start 'New match' && click Options && click Offside && saved '^offside = no' "$settings" &&
		click Length && saved '^minutes = 10' "$settings" && pane_await game 'Length +< 10' &&
		click '<' && saved '^minutes = 5' "$settings" && click 'Esc back' && pane_await game 'New match'
}

binds_a_key() {
	start 'New match' && click Options && click Keys && click Shoot && pane_await game 'Press the new key' &&
		after 'Shoot, slide +x' x && after 'Keys +own' Escape && saved '^shoot = x' "$settings"
}

leaves_broken_settings_alone() {
	mv "$settings" good.ini
	echo 'oops' >"$settings"
	start 'settings.ini:1' && after 'New match' Enter && click Options && click Radar && pane_await game 'Radar +< no' &&
		after 'New match' Escape && pane_keys game q && pane_await_exit game 0 && [ "$(cat "$settings")" = oops ]
	alone=$?
	mv good.ini "$settings"
	return $alone
}

makes_a_team() {
	start 'New match' && click Teams && click 'Make a new' && after 'Short name +DOG' 'Dog, Duck' Enter &&
		after '16 .* (GK|[RL][BMW]|CB|[DCA]M|ST) [0-9]' Down Down Enter && after 'Number 3' n 'Dvořák' Enter '田中' Enter &&
		pane_keys game Escape && pane_await_gone game 'Number 3' && after 'Remove from' Enter &&
		after 'from 1 to 99' Down Down Down Down Down Down Enter 150 Enter && after 'Rating +< 88' Enter 88 Enter &&
		after 'Add a player' q && after 'Short name' q && after 'Make a new' End Enter &&
		says 0 '田中' ttyfc teams dog-duck && saved '^3 = [^0-9]*, LB[^,]*, 88' "$data/teams/dog-duck.ini"
}

keeps_changes_unsaved() {
	start 'New match' && click Teams && click 'Make a new' && after 'Short name +CUT' 'Cut Short' Enter &&
		pane_keys game C-c && saved '^name = Cut Short' "$data/teams/unsaved/1.ini" && says 1 unknown ttyfc teams cut-short &&
		start 'New match' && click Teams && pane_await game 'Go on with it' && after 'Short name +CUT' Enter &&
		after 'Make a new' End Enter && [ ! -e "$data/teams/unsaved/1.ini" ] && rm "$data/teams/cut-short.ini"
}

kept_match() {
	grep -qsE -e "$1" "$data"/saves/unfinished/*.ini
}

manages_a_match_and_resumes_it() {
	start 'New match' && after 'SUP.* 0-0 .*LIL' Enter Enter && after 'Substitutions' Escape && pane_await game '^ Esc back' &&
		click Tactics && after 'attacking' Right && after 'Tactics +attacking' q &&
		click Substitutions && pane_await game 'On the pitch +Rating Energy' && after 'next stoppage' Down Enter End Enter && after 'Finish later' q &&
		pane_keys game Home Enter && pane_await_gone game 'Finish later' &&
		pane_kill game HUP && kept_match '^tactics = 1' &&
		start 'Supermen United [0-9]-[0-9] Lilac City' && after 'SUP.*LIL' Enter &&
		after 'Tactics +attacking' Escape && click 'Quit the match' && after 'New match' y &&
		! kept_match version
}

keeps_a_paused_match() {
	start 'SUP.*LIL' play && after 'Paused' p && eventually kept_match version &&
		pane_kill game KILL && start 'An unfinished match' play &&
		after 'SUP.*LIL' End Enter && ! kept_match version
}

leaves_an_open_match_alone() {
	after 'Leave this match' q && pane_keys game y && pane_await_exit game 0 &&
		pane_start other 80 24 ttyfc play && pane_await other 'SUP.*LIL' && pane_keys other p && pane_await other Paused &&
		start 'Resume a match' && click 'Resume a match' && pane_await game 'open in' &&
		after 'New match' Enter && pane_kill other KILL && start 'An unfinished match' &&
		after 'New match' End Enter && ! kept_match version
}

plays_a_cup() {
	start 'New cup' cup --minutes 1 --seed 2 && after 'Play .*SUP' Enter && after 'Simulate it' Enter &&
		after 'Full time' End Enter && after 'Results' Enter && after 'Simulate the season' Enter &&
		click 'Simulate the season' && after 'Player of the season' y && after 'Bracket' Enter && after 'Next season' Enter &&
		after 'Season 2' Home Enter && saved '^\[honours\]' "$data/saves/cups/Cup 1.ini"
}

# The list is by id, so its first two are others.
keeps_a_name_and_the_persons_team() {
	start 'short, 7 matches' league && after 'Enter' Down Enter && after '2026/27' C-u 2026/27 &&
		after 'Name +2026/27' Enter && after '8 teams' Down Down Down Enter && after ' 1 team' n &&
		after '3 teams' Home Enter Down Enter && after 'short, 2 matches' Escape &&
		after 'Season 1. Round 1 of 3' Home Enter && saved ', person$' "$data/saves/leagues/2026%2F27.ini" &&
		start '> 2026/27' league
}

tells_of_a_bye() {
	start 'Your team has a bye' cup byes --seed 1 --as ironhaven && pane_resize game 60 24 &&
		pane_await game ' v  .*[a-z]\.$|[a-z]\.  +v ' && pane_resize game 80 24 &&
		after 'Left/Right round' Down Down Enter && pane_await game 'Quarter-finals' && pane_await_gone game '[a-z]\. ' &&
		pane_resize game 200 50 && pane_await game 'Round 1 .* Final' && pane_await_gone game '[a-z]\. '
}

finishes_a_dropped_fixture() {
	start 'Play ' league two ironhaven --as old-quarry --minutes 1 && after 'Kick off' Enter &&
		after ' 0-0 ' Enter && pane_kill game HUP && kept_match 'two.ini' &&
		start 'Play ' league two && after 'Simulate the rest' Enter && after 'Full time' End Enter &&
		saved '^played = 1' "$data/saves/leagues/two.ini" && ! kept_match two.ini
}

# The save is spoilt during the match, and mended only when the terminal has gone.
saves_a_result_after_the_link_drops() {
	late=$data/saves/leagues/late.ini
	start 'Play ' league late ironhaven --as old-quarry --minutes 1 && after 'Kick off' Enter &&
		after ' 0-0 ' Enter && pane_kill game HUP && kept_match 'late.ini' &&
		move_to_the_last_seconds && start 'Play ' league late && after 'Resume' Enter &&
		after 'finish it later' Enter q && mv "$late" late.ini && echo oops >"$late" && pane_keys game n &&
		pane_press_until game s 'Try again' || return 1
	lingerer=$(pane_fact game '#{pane_pid}')
	pane_hang_up game && mv late.ini "$late" && saved '^played = 1' "$late" && eventually pane_has_ended "$lingerer" &&
		! kept_match late.ini
}

move_to_the_last_seconds() {
	kept=$(grep -l late.ini "$data"/saves/unfinished/*.ini)
	sed -e 's/^clock = .*/clock = 5330/' -e 's/^period = .*/period = 2/' "$kept" >moved.ini && mv moved.ini "$kept"
}

deletes_a_team() {
	start 'New match' && click Teams && click 'Delete a team' && after 'Delete Dog, Duck for good' Enter &&
		after 'Make a new' Enter && [ -e "$data/teams/dog-duck.ini" ] && after 'Delete Dog' Enter Enter &&
		after 'Make a new' y && eventually test ! -e "$data/teams/dog-duck.ini" && after 'no team of your own' Enter
}

deletes_a_broken_team() {
	echo oops >"$data/teams/spoilt.ini" && start 'New match' && click Teams && click 'Delete a team' &&
		pane_await game 'spoilt +broken' && after 'Delete spoilt for good' Enter && after 'Make a new' y &&
		eventually test ! -e "$data/teams/spoilt.ini"
}

deletes_a_cup() {
	ttyfc cup doomed ironhaven old-quarry --minutes 1 --simulate >/dev/null && ttyfc cup doomed --simulate >/dev/null &&
		[ -d "$data/saves/cups/doomed.seasons" ] && start 'Next season' cup doomed && after 'top match' Enter &&
		after 'Watch it' Enter && after 'Line-ups' Enter p && after ' 0-0 ' Enter p && after 'Top scorers' q &&
		kept_match doomed.ini && start 'Delete one' cup && click 'Delete one' && pane_await game 'Delete which' &&
		click doomed && pane_await game '"doomed" for good' && after 'Start a new one' y && pane_await_gone game doomed &&
		[ -z "$(find "$data/saves" -name '*doomed*')" ] && [ -e "$data/saves/cups/Cup 1.ini" ] && ! kept_match doomed.ini
}

# Enter only hurries the pages, which would turn by themselves.
next_season_began() {
	pane_keys game Enter
	grep -qs '^season = [2-9]' "$data/saves/leagues/pane.ini"
}

runs_unattended() {
	start '.' league pane ironhaven old-quarry --minutes 1 --loop --speed 32 &&
		saved '^(played = [1-9]|season = [2-9])' "$data/saves/leagues/pane.ini" && pane_eventually game next_season_began
}

check "the adviser accepts only ten outfield players, and the line-ups show the plan" edits_a_formation
check "the mouse sets options, which are saved" sets_options_by_mouse
check "a key is bound and saved" binds_a_key
check "broken settings are told of and left alone" leaves_broken_settings_alone
check "the editor makes a team" makes_a_team
check "Ctrl-C in the editor neither saves nor loses the changes" keeps_changes_unsaved
check "an own team is deleted, but only on a yes" deletes_a_team
check "so is one whose file is broken" deletes_a_broken_team
check "orders from the pause menu outlast a hang-up" manages_a_match_and_resumes_it
check "a paused match outlasts a kill, and play offers it" keeps_a_paused_match
check "a match that is open elsewhere is not offered until its process has gone" leaves_an_open_match_alone
check "a cup runs from its form to the next season" plays_a_cup
check "a new league is short, and keeps its name and the person's team" keeps_a_name_and_the_persons_team
check "a cup tells of a bye, and cuts names, with a point, only where it must" tells_of_a_bye
check "a dropped league match is finished, and counts" finishes_a_dropped_fixture
check "a result that could not be saved outlasts a lost link" saves_a_result_after_the_link_drops
check "a cup is deleted with its past seasons and its unfinished match" deletes_a_cup
check "a league runs on into the next season" runs_unattended
finish
