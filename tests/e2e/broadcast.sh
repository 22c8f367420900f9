#!/bin/sh
# Replays, the broadcast and "watch --loop", as a person meets them.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"

# It ends 1-1: Carver scores for Lilac City, then Coyle.
cp "$TTYFC_SOURCE/tests/fixtures/replay-version-1.replay" kept.replay
head -c 20000 kept.replay >cut.replay
{ head -c 20000 kept.replay && echo scribble && tail -c +20001 kept.replay; } >damaged.replay

# press PANE PATTERN key...
press() {
	pressed=$1 awaited=$2
	shift 2
	pane_keys "$pressed" "$@" && pane_await "$pressed" "$awaited"
}

replays_are() {
	[ "$(find "$XDG_DATA_HOME/ttyfc/replays" -name '*.replay' | wc -l)" -eq "$1" ]
}

# These take a while, and get on with it during the other checks.
pane_start live 80 24 ttyfc watch --seed 5 --minutes 1 --speed 32
pane_start loop 200 50 ttyfc watch --loop --seed 40 --minutes 1 --speed 32
mkdir -p loud/ttyfc
printf '%s\n' '[screen]' 'bell = yes' >loud/ttyfc/settings.ini
printf '%s\n' '[scenario]' 'ends = goal, out' 'seconds = 60' '[home]' 'FW = 40, 0' '[away]' 'players = 0' \
	'[ball]' 'at = 51, 0' 'velocity = 20, 0' >tap-in.ini
pane_start quiet 80 24 ttyfc watch --scenario tap-in.ini --speed 32
pane_start loud 80 24 "XDG_CONFIG_HOME=$PWD/loud" ttyfc watch --scenario tap-in.ini --speed 32

check "a foreign file is named" says 1 "not a ttyfc replay" ttyfc replay "$TTYFC_SOURCE/Makefile.am"
check "a damaged file is named" says 1 "damaged.replay: damaged after byte" ttyfc replay damaged.replay
check "it plays up to the damage" says 1 "; it plays up to" ttyfc replay damaged.replay
check "--loop takes no --record" says 2 "one match" ttyfc watch --loop --record x

pane_start tape 80 24 ttyfc replay kept.replay
check "a replay has a timeline with two goals" pane_await tape '^ .*[^ ]G.+G.*[^ ]$'
check "it pauses" press tape 'PAUSED' p
check "End goes to the final score" press tape ' 1-1 .*FT' End
check "the statistics name the scorers" press tape "Coyle 79'.*Carver 67'" t
check "Tab turns to the shot map" press tape 'G goal  o saved' Tab
check "Esc goes back" press tape 'REPLAY' Escape
check "Home goes to the start" press tape ' 0-0 .* 00:00 .*PAUSED' , Home
check "Right jumps on" press tape ' 0-0 .* 0[1-9]:.*PAUSED' Right
clock=$(pane_clock tape)
pane_keys tape .
check "a step moves the clock" pane_await_gone tape "$clock"
check "and a step back undoes it" press tape "$clock" ,
check "g goes to the build-up of the first goal" press tape ' 0-0 .* 5[0-9]:.*PAUSED' g
check "Tab to that of the second" press tape ' 0-1 .* [67][0-9]:.*PAUSED' Tab
check "G goes back" press tape ' 0-0 .* 5[0-9]:.*PAUSED' G
check "but on under Caps Lock" press tape ' 0-1 .* [67][0-9]:.*PAUSED' S S G
check "where Shift-Tab goes back" press tape ' 0-0 .* 5[0-9]:.*PAUSED' BTab
check "highlights run on to the statistics" press tape 'Full time' + + + + + h
check "Enter goes back" press tape 'HIGHLIGHTS' Enter
check "it plays backwards" press tape ' 0-0 .* 00:00 ' b
pane_keys tape q
check "q quits" pane_await_exit tape 0

pane_start cut 80 24 ttyfc replay cut.replay
given pane_await cut 'REPLAY'
check "a cut-off file says so" press cut 'The file is cut off here' End

check "half-time waits only a moment, and full time stays" pane_await live 'r save replay'
check "the replay can be saved" press live 'Replay saved' r
pane_keys live Enter
given pane_await_gone live 'Replay saved'
check "and again" press live 'Replay saved' r
check "without overwriting" replays_are 2

result=$(ttyfc sim --seed 5 --minutes 1 | head -n 1)
pane_start shelf 80 24 ttyfc replay
check "the browser lists it with the result of sim" pane_await shelf "$result"
check "and plays it" press shelf 'REPLAY' Enter
check "and deletes one, after asking" press shelf 'Delete this' q x
pane_keys shelf y
check "so that one is left" eventually replays_are 1

pane_start seek 80 24 ttyfc watch --seed 5 --minutes 90 --record left.replay
check "a match has commentary" pane_await seek '[a-z][.?]$'
check "g goes on to a highlight" press seek 'HIGHLIGHT' -- - - g # slowly, so that it lasts
check "r shows the last seconds again" press seek 'REPLAY.*PAUSED' Enter r p
pane_keys seek q
check "q quits from there" pane_await_exit seek 0
pane_start left 80 24 ttyfc replay left.replay
given pane_await left 'REPLAY'
check "a match that was left is recorded up to there" press left 'Home start' End

given pane_await quiet 'Full time'
check "a goal rings no bell" pane_fact_is quiet '#{window_bell_flag}' 0
check "unless that is asked for" pane_eventually loud pane_fact_is loud '#{window_bell_flag}' 1

check "--loop goes on to the next seed by itself" pane_await loop 'seed (4[1-9]|[5-9][0-9]) *$'
check "and lists the last result with its seed" pane_await loop '[A-Z] [0-9]+-[0-9]+ [A-Z]+ +seed [0-9]+'
pane_keys loop q
check "until it is told to quit" pane_await_exit loop 0

finish
