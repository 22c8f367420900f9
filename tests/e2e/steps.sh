# shellcheck shell=sh
# For tests that go from screen to screen in one pane, called game. Source tmux.sh first.

# start PATTERN [ARGUMENT...]
start() {
	start_pattern=$1
	shift
	pane_stop game 2>/dev/null
	pane_start game 80 24 ttyfc "$@" && pane_await game "$start_pattern"
}

# after PATTERN KEY...: Escape comes last, since with another key behind it is read as Alt.
after() {
	after_pattern=$1
	shift
	pane_keys game "$@" && pane_await game "$after_pattern"
}
