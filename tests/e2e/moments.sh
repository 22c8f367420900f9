#!/bin/sh
# What a person meets only now and then: an injury, a red card, and a result and a goal in the records.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"

# accepts MOMENT OFFER: the offer lapses, so it is answered as soon as it is seen.
accepts() {
	pane_start "$1" 80 24 "TTYFC=$TTYFC" "$(dirname "$TTYFC")/tests/e2e/moment" "$1"
	pane_await "$1" "$2" && pane_keys "$1" Up Enter
}

# squad_shows PANE PATTERN: opens the substitutions, and goes back if the change has not been made yet.
squad_shows() {
	pane_keys "$1" Escape && pane_await "$1" 'Continue' && pane_keys "$1" Down Down Enter &&
		pane_await "$1" 'made, at' || return 1
	pane_shows "$1" "$2" && return
	pane_keys "$1" Escape && pane_await "$1" 'Continue' && pane_keys "$1" Escape &&
		pane_await_gone "$1" 'Continue' && pane_keys "$1" Enter
	return 1
}

ends_with_enter() {
	pane_has_exited "$1" || {
		pane_keys "$1" Enter
		return 1
	}
}

panes_play_on 'speed = 100'
pane_start late 80 24 "TTYFC=$TTYFC" "$(dirname "$TTYFC")/tests/e2e/moment" last-minute

check "an injury offers the substitution" accepts injury 'Sylla is injured'
given pane_await injury 'Who replaces Sylla'
check "with the cursor on a striker from the bench" pane_await injury '> ST 1[89] '
pane_keys injury Home Down Down Down Down Down Down Down Down Down Down Down Enter
given pane_await_gone injury 'Who replaces'
check "the person's choice comes on, and not the coach's" pane_eventually injury squad_shows injury ' ST 12 Doyle'
check "as the only change" pane_await injury '1 of 5 made'

check "a red card offers a change of the side" accepts red-card 'Sylla is sent off'
check "which has the formation" pane_await red-card 'Formation +4-4-2'

check "a keeper's offers the reserve" accepts keeper-off 'Kerridge is sent off'
given pane_await keeper-off 'Who makes way for Penny'
pane_keys keeper-off Home Down Enter
given pane_await_gone keeper-off 'Who makes way'
check "who goes in goal" pane_eventually keeper-off squad_shows keeper-off ' GK 13 Penny'
check "for the player that the person chose" pane_lacks keeper-off 'Talbot'

given pane_eventually late ends_with_enter late
pane_start records 80 24 ttyfc challenge
given pane_await records ' of [0-9]+ stars'
pane_keys records Down Enter
check "a finished match is in the records, at its difficulty" pane_await records 'hard +1 +0 +0 +1 +0$'
check "and so is its goal" pane_await records '> [A-Z][a-z]+ +[0-9]+ m .* Lilac City'
pane_keys records Enter p
check "which Enter shows again" pane_await records 'Lilac City .*REPLAY'
pane_keys records q
check "and q leaves" pane_await records 'Best goals'

finish
