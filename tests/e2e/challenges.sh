#!/bin/sh
# Challenges from the command line and the menu, in tmux.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"

panes_play_on '[keys]' 'shoot = u'
mkdir -p "$XDG_DATA_HOME/ttyfc/challenges"
# Each try has a new seed, and even an open goal can be missed, so these stars are for shots.
sed 's/= goals >=/= shots >=/' "$TTYFC_SOURCE/tests/fixtures/challenge-version-1.ini" \
	>"$XDG_DATA_HOME/ttyfc/challenges/mine.ini"

listed() {
	ttyfc challenge | grep -qE "$1"
}

shoots_in_both_rounds() {
	pane_await game 'Round 1/2' && pane_press_until game u 'Round 2/2|stars: ' && pane_press_until game u 'stars: '
}

refused() {
	! ttyfc challenge "$1" 2>"$scratch/error" && grep -q "$2" "$scratch/error"
}

check "with no terminal they are listed, name first" listed '^shoot-out +\.\.\. +Shoot-out$'
check "a mistyped name gets the nearest" refused shootout 'did you mean "shoot-out"'

pane_start_kept game 80 24 ttyfc challenge mine
check "the tip names the person's own key" pane_await game 'Score with u\.'
pane_keys game Enter
given shoots_in_both_rounds
check "the stars that were earned are ticked" pane_await game '\[x\] \*\* +.*2 shots and commit no fouls'
pane_keys game Enter
given shoots_in_both_rounds
check "records that already hold a star take another without complaint" pane_await game 'Try again'
pane_keys game Escape
check "the result stays on the terminal" pane_await game '^Open goal, 2/3 stars: shots [2-9]'
check "and in the records" listed '^mine +\*\*\. +Open goal$'

pane_start menu 80 24 ttyfc challenge
check "the menu counts the stars" pane_await menu ' 2 of [0-9]+ stars'
pane_keys menu Down Enter
check "and leads to the records" pane_await menu 'Best goals'

pane_start east 80 24 TZ=AAA-14 ttyfc challenge 2027-03-01
pane_start west 80 24 TZ=BBB+12 ttyfc challenge 2027-03-01
given pane_await east 'Not now'
given pane_await west 'Not now'
check "a day has the same challenge in any zone" test "$(pane_text east)" = "$(pane_text west)"

finish
