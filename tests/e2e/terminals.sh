#!/bin/sh
# The real program in tmux: under each TERM and locale, and in windows of any size.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"

terminals='xterm-256color tmux-256color screen linux vt100 xterm-ghostty-unknown'
under_way=' (0[1-9]|[1-9][0-9]):[0-9][0-9]'

is_playable() {
	pane_await "$1" '@' && pane_kicks_off "$1" &&
		pane_keys "$1" q && pane_await "$1" 'Leave' && pane_keys "$1" y && pane_await_exit "$1" 0
}

# A line for each byte on the screen: its paper, and its ink unless it is a blank. "own" is the theme's colour.
colours() {
	pane_text "$1" -e -N | LC_ALL=C awk -v RS='\033' 'BEGIN { ink = paper = "own" } {
		text = $0
		if (match(text, /^\[[0-9;]*m/)) {
			count = split(substr(text, 2, RLENGTH - 2), codes, ";")
			for (i = 1; i <= count; i++) {
				if (codes[i] == 0 || codes[i] == 39) ink = "own"
				if (codes[i] == 0 || codes[i] == 49) paper = "own"
				if (codes[i] == 0 || codes[i] == 7 || codes[i] == 27) reversed = codes[i] == 7
				if (codes[i] == 38) ink = codes[i += 2]
				else if (codes[i] == 48) paper = codes[i += 2]
			}
			text = substr(text, RLENGTH + 1)
		}
		for (i = 1; i <= length(text); i++)
			if ((byte = substr(text, i, 1)) != "\n")
				print (reversed ? ink : paper), (byte == " " ? "" : (reversed ? paper : ink) " " byte)
	}'
}

sets_both_colours_everywhere() {
	colours "$1" >cells && [ "$(wc -l <cells)" -ge 1920 ] && ! grep -aq own cells
}

has_no_colours() {
	pane_await "$1" 'keys' && ! pane_text "$1" -e | grep -E '\[([0-9]+;)*[34][0-8][;m]'
}

# Ctrl-L paints it all afresh, which must change nothing that thousands of small updates have built up.
is_as_a_repaint_would_be() {
	pane_await "$1" "$under_way" && pane_keys "$1" p && pane_await "$1" 'PAUSED' &&
		pane_await "$1" 'play on .* keys +seed 1' && colours "$1" >before && pane_keys "$1" C-l '?' && pane_await "$1" 'Keys' &&
		pane_keys "$1" Enter && pane_await_gone "$1" 'Keys' && pane_eventually "$1" has_colours_of "$1" before
}

has_colours_of() {
	colours "$1" | cmp -s "$2" -
}

# tmux passes on only the last of several sizes that come close together.
has_size() {
	[ "$(stty size <"$(pane_fact "$1" '#{pane_tty}')")" = "$3 $2" ]
}

survives_resizing() {
	pane_await "$1" "$2" || return 1
	for size in '2 2' '1 1' '200 50' '20 5' '40 12' '300 3' '3 100' '80 24'; do
		# shellcheck disable=SC2086 # columns and rows
		pane_resize "$1" $size && eventually has_size "$1" $size || return 1
	done
	pane_await "$1" "$2"
}

waits_for_room() {
	pane_await small 'Needs 40x12' && pane_resize small 40 12 && pane_await small '@' &&
		pane_await_gone small 'Needs|Play on in'
}

# watches_in COLUMNS ROWS PATTERN: the clock runs, and PATTERN is there.
watches_in() {
	pane_start "in$1x$2" "$1" "$2" ttyfc watch --seed 1 --minutes 30 --speed 16 &&
		pane_await "in$1x$2" "$under_way" && pane_await "in$1x$2" "$3" && pane_stop "in$1x$2"
}

# plays NAME SETTING [OPTION...]
plays() {
	name=$1 setting=$2
	shift 2
	pane_start "$name" 80 24 "$setting" XDG_CONFIG_HOME="$scratch/slow" ttyfc play --seed 1 --minutes 90 "$@"
}

# meanwhile NAME command...: runs it in the background, for "outcome NAME" to report.
meanwhile() {
	name=$1
	shift
	"$@" >"$name.said" 2>&1 &
	echo $! >"$name.pid"
}

outcome() {
	wait "$(cat "$1.pid")" || {
		cat "$1.said"
		return 1
	}
}

(XDG_CONFIG_HOME=$scratch/slow && panes_play_on 'speed = 50')
panes_play_on
for term in $terminals; do
	plays "$term" "TERM=$term"
done
plays C-locale LC_ALL=C
plays low-bandwidth NO_COLOR= --low-bandwidth
plays ascii-no-color NO_COLOR= --ascii --no-color
check "--no-color has no colours" has_no_colours ascii-no-color
for kind in $terminals C-locale low-bandwidth ascii-no-color; do
	meanwhile "$kind" is_playable "$kind"
done
meanwhile short watches_in 80 23 '@'
meanwhile mini watches_in 39 11 'x[^a-z]*o|o[^a-z]*x'
meanwhile line watches_in 80 5 'Supermen United +[0-9]-[0-9] +Lilac City'
for kind in $terminals C-locale low-bandwidth ascii-no-color; do
	check "it is playable: $kind" outcome "$kind"
done
check "watch goes on in 80x23" outcome short
check "watch goes on in 39x11, with a mini-pitch" outcome mini
check "watch goes on in 80x5, with the score" outcome line

plays no_color NO_COLOR=1
check "NO_COLOR has no colours" has_no_colours no_color
plays light NO_COLOR=
given pane_await light 'keys'
check "a light theme hides nothing" pane_eventually light sets_both_colours_everywhere light

pane_start small 20 5 ttyfc play --seed 1
check "play says what size it needs, and goes on when it has it" waits_for_room
meanwhile small survives_resizing small 'attack'

pane_start watch 80 24 ttyfc watch --seed 1 --minutes 90
check "the pane's title is the score" pane_eventually watch pane_fact_is watch '#{m/r:^SUP [0-9]-[0-9] LIL$,#{pane_title}}' 1
meanwhile watch survives_resizing watch 'Supermen United'
pane_start long 80 24 ttyfc watch --seed 1 --minutes 45 --speed 16
check "scrolling leaves nothing behind" is_as_a_repaint_would_be long
check "play survives any size" outcome small
check "watch survives any size" outcome watch
check "play without a terminal points to sim" says 1 'ttyfc sim' ttyfc play
check "so does watch" says 1 'ttyfc sim' ttyfc watch
finish
