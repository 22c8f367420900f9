#!/bin/sh
# The manual's sshd_config block in a real sshd, and visitors who come through it.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"
# shellcheck source=tests/support/sshd.sh
. "$TTYFC_SOURCE/tests/support/sshd.sh"

if ! sshd_is_installed; then
	echo "1..0 # SKIP OpenSSH is not installed"
	exit 0
fi

clean_up() {
	panes_stop
	sshd_stop
}

here() {
	ssh -F "$scratch/ssh/config" "$@" </dev/null
}

visit() {
	pane_start "$1" 80 24 ssh -t -F "$scratch/ssh/config" here
}

# pick PANE PATTERN: moves down to that item, and chooses it.
pick() {
	pane_await "$1" "$2" && pane_eventually "$1" reaches "$1" "> $2" && pane_keys "$1" Enter
}

reaches() {
	current=$(pane_text "$1" | grep -E '(^|  | )> [A-Z]')
	echo "$current" | grep -qE -e "$2" && return
	pane_keys "$1" Down
	eventually has_moved "$1" "$current"
	return 1
}

has_moved() {
	[ "$(pane_text "$1" | grep -E '(^|  | )> [A-Z]')" != "$2" ]
}

# claim CODE
claim() {
	pick back "Visitor 1 +[0-9]+'" && pick back 'Take my seat' && pane_await back 'The code' &&
		pane_keys back "$1" Enter
}

mkdir idle
pane_start_kept idle 80 24 TTYFC_SOCKETS="$scratch/idle" ttyfc --kiosk --idle 1
pane_start private 80 24 ttyfc host --name private

# Only the account, the program's place and the limit differ. Forwarding is on but for the block.
block=$(sed -n '/^Match User football/,/^\.Ed/p' "$TTYFC_SOURCE/man/ttyfc.6" |
	sed "\$d; s/football/$(id -un)/; s|/usr/local/bin/ttyfc --kiosk|'$TTYFC' --kiosk --visitors 3|")
check "sshd takes the manual's block" sshd_start \
	"SetEnv TTYFC_SOCKETS=$scratch XDG_CONFIG_HOME=$scratch/kept XDG_DATA_HOME=$scratch/kept" \
	"$block" 'Match all' 'DisableForwarding no'
check "a visitor's command is not run" says 1 'needs a terminal' here here "touch $scratch/ran"
check "it left no trace" test ! -e ran
check "nothing is forwarded" says 255 'forwarding failed' here -W "127.0.0.1:$sshd_port" here

for visitor in 1 2 3; do
	visit $visitor
	check "visitor $visitor reaches the lobby" pane_await $visitor "You are Visitor $visitor"
done
pane_start_kept late 80 24 ssh -t -F "$scratch/ssh/config" here
check "one too many is refused politely" pane_await late 'sorry, all 3 places are taken'
check "a private match of the same account is not on offer" pane_shows 1 'No match is open'

pane_keys 1 C-z "C-\\"
pick 1 Options && pane_await 1 'Length +5 minutes' && pick 1 Length
check "Ctrl-Z and Ctrl-\\ do nothing, and a visitor can change an option" pane_await 1 'Length.* 10 minutes'
pick 2 Options
check "the next visitor's options are their own" pane_await 2 'Length +5 minutes'
pane_keys 1 q
pane_keys 2 q

pick 1 'Visitor 2'
check "a challenge reaches its visitor" pane_await 2 'Visitor 1 challenges you'
pick 2 'Visitor 1 +challenges' && pick 2 'Kick off'
check "they play" pane_await 1 '<< attack|attack >>'
pick 3 "Visitor 1 +[0-9]+'"
check "a third watches" pane_await 3 LIVE
pane_keys 3 Escape
pane_await 3 'Quit the match'
check "no replay can be saved" pane_lacks 3 'replay'

pane_await 2 'code [a-z]{6}'
code=$(pane_text 2 | grep -oE 'code [a-z]{6}')
pane_stop 2
check "a dropped link pauses the match" pane_await 1 'Visitor 2 has dropped out'
visit back
claim zzzzzz
check "a wrong code does not get the seat" pane_await back 'seat is kept'
pane_keys back Enter
pane_await_gone back OK
claim "${code#code }"
check "the code that was on the screen does" pane_await back '<< attack|attack >>'

pane_stop 1
check "when the host goes, the guest is told" pane_await back 'The host has (left|gone)'
pane_keys back Enter
pane_await_gone back OK
pick back 'Play the CPU' && pick back 'Kick off'
check "and can play the CPU" pane_await back '0-0.*attack'
check "no visitor has left a file" test ! -e kept
check "an idle visitor is shown out" pane_await idle 'No key was pressed'

finish
