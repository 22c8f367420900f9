#!/bin/sh
# Every way out of a match keeps it, or settles it.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"
# shellcheck source=tests/e2e/steps.sh
. "$TTYFC_SOURCE/tests/e2e/steps.sh"

data=$XDG_DATA_HOME/ttyfc
kept=$data/saves/unfinished
panes_play_on 'practice_offered = yes'

finish_later() {
	after 'Finish later' Escape && pane_keys game End Up Enter
}

kept_are() {
	[ "$(find "$kept" -name '*.ini' | wc -l)" -eq "$1" ]
}

keeps_the_same_seed_twice() {
	start 'SUP.*LIL' play --seed 7 && finish_later && pane_await_exit game 0 &&
		start 'An unfinished match' play --seed 7 && after 'SUP.*LIL' Down Enter && finish_later &&
		pane_await_exit game 0 && kept_are 2
}

thins_out_watched_matches() {
	for seed in 1 2 3 4 5; do
		start ' 0-0 ' watch --seed $seed && pane_kill game HUP || return 1
	done
	kept_are 5 && start 'An unfinished match'
}

goes_back_when_it_cannot_be_kept() {
	rm -r "$kept" && : >"$kept" && start 'SUP.*LIL' play && finish_later && pane_await game 'could not be kept' &&
		after 'SUP.*LIL' Enter && finish_later && pane_await game 'could not be kept' && rm "$kept" &&
		pane_keys game Down Enter && pane_await_exit game 0 && kept_are 1
}

manages_at_half_time() {
	rm -r "$kept" && printf '[scenario]\nclock = 59\nperiod = 1\n' >late.ini &&
		start 'Esc menu' play --scenario late.ini && after 'Substitutions' Escape &&
		pane_keys game Home Enter && pane_await game 'Esc menu' && pane_kill game HUP && grep -q '^phase = break' "$kept"/*.ini
}

plays_by_the_options() {
	rm -r "$kept" && printf '[match]\nhome = ironhaven\nminutes = 20\nfouls = no\n' >>"$XDG_CONFIG_HOME/ttyfc/settings.ini" &&
		start 'IRO.*LIL' play && finish_later && pane_await_exit game 0 &&
		grep -q '^minutes = 20' "$kept"/*.ini && grep -q '^fouls = no' "$kept"/*.ini && rm -r "$kept" &&
		start 'IRO.*LIL' play --minutes 3 && finish_later && pane_await_exit game 0 && grep -q '^minutes = 3' "$kept"/*.ini
}

simulates_what_is_thrown_away() {
	rm -r "$kept" && start 'Play ' league two ironhaven --as old-quarry --minutes 1 && after 'Kick off' Enter &&
		after ' 0-0 ' Enter && pane_kill game HUP && eventually kept_are 1 &&
		start 'simulate the rest' && after 'Full time' End Enter &&
		grep -q '^played = 1' "$data/saves/leagues/two.ini" && kept_are 0
}

check "the same seed is offered, and else kept beside the first" keeps_the_same_seed_twice
check "watched matches do not pile up, or hide a played one" thins_out_watched_matches
check "a match that cannot be kept is not lost" goes_back_when_it_cannot_be_kept
check "Esc at half-time opens the menu" manages_at_half_time
check "play takes the saved options, below the command line" plays_by_the_options
check "a league match that is thrown away is simulated" simulates_what_is_thrown_away
finish
