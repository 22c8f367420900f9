#!/bin/sh
# Two people on one keyboard, in tmux.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"

panes_play_on 'speed = 50' '[keys 2]' 'shoot = u'

# Nobody else is on the pitch, so only a person's key can make a goal of it.
open_goal() {
	printf '%s\n' '[scenario]' 'ends = goal, out' 'seconds = 600' "[$1]" "FW = $2, 0, ball" "[$3]" "FW = $2, 33"
}
open_goal away -47 home >"$scratch/second.ini"
open_goal home 47 away >"$scratch/first.ini"

# scores SCENARIO KEY SCORE: one such shot in a thousand misses, so there are three tries.
scores() {
	for seed in 1 2 3; do
		pane_start "$1" 100 24 ttyfc play --two-players versus --scenario "$scratch/$1.ini" --seed "$seed"
		pane_await "$1" "$2 shoot" && pane_await_gone "$1" 'Play on in' && pane_keys "$1" "$2" &&
			pane_await "$1" "$3" && pane_stop "$1" && return
		pane_stop "$1"
	done
	return 1
}

check "the first player shoots with the left-hand keys" scores first b '1 ?- ?0'
check "the second player shoots with a key from the settings" scores second u '0 ?- ?1'

pane_start game 80 24 ttyfc play --two-players versus --minutes 90
check "rivals attack opposite ways" pane_await game '^ (1> .* <2|<1 .* 2>) '
pane_keys game q t '?'
check "stray letters do nothing, and the list has both people's keys" pane_await game 'b +u +shoot'
pane_keys game Enter Escape
check "each has a side to manage" pane_await game 'Manage +Lilac City'
pane_keys game Down Down Down Enter Enter
check "the second player has substitutions" pane_await game 'Bench'
pane_stop game

pane_start again 80 24 ttyfc play --two-players versus --minutes 90
given pane_await again 'Resume it'
pane_keys again Enter
check "a kept match still has two people" pane_await again '^ (1> .* <2|<1 .* 2>) '
pane_stop again

pane_start league 80 24 ttyfc league pair ironhaven lilac-city --as ironhaven --two-players together
given pane_await league 'Esc '
pane_keys league Enter
check "a league's match offers it" pane_await league 'Players +two, together'
pane_keys league Enter
check "two share a team in a league" pane_await league '^ (1> .* 2>|<1 .* <2) '

finish
