#!/bin/sh
# A played match through a real sshd, behind 16 kB/s and a round trip of 150 ms.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"
# shellcheck source=tests/support/sshd.sh
. "$TTYFC_SOURCE/tests/support/sshd.sh"

clean_up() {
	panes_stop
	sshd_stop
}

if ! sshd_is_installed; then
	echo "1..0 # SKIP OpenSSH's server is not installed"
	exit 0
fi

kicks_off() {
	pane_await far 'Kick-off|chase' && pane_keys far s && pane_await_gone far 'Kick-off| 00:00'
}

# The game says nothing while the link is down, so there is nothing to wait for but time.
stall() {
	kill -STOP "$(cat throttle.pid)"
	sleep 2.5
	kill -CONT "$(cat throttle.pid)"
	sleep 0.5
	pane_shows far 'the link stalled'
}

resumes() {
	pane_keys far p && pane_await far 'Play on in' && pane_await_gone far 'Play on in|PAUSED'
}

leaves_the_shell_clean() {
	pane_keys far q && pane_await far 'Leave' && pane_keys far y && pane_await far 'left at' &&
		pane_keys far typed Enter && pane_await far '^<typed>'
}

check "sshd starts" sshd_start
check "without a terminal it points to ssh -t and to sim" \
	says 1 'ssh -t); "ttyfc sim"' ssh -n -F ssh/config here "$(sshd_game) play"
pane_start far 80 24 ssh -t -F ssh/config "$(sshd_throttle)" here \
	"$(sshd_game) play --seed 1; read -r line; echo \"<\$line>\"; read -r line"
check "the match kicks off" kicks_off
check "a stalled link pauses it" pane_eventually far stall
check "it resumes with a countdown" resumes
check "no late answer of the terminal's reaches the shell" leaves_the_shell_clean
finish
