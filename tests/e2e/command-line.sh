#!/bin/sh
# Help, wrong usage, and "ttyfc teams".
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
cp "$TTYFC_SOURCE"/tests/fixtures/team-*.ini "$TTYFC_SOURCE"/tests/fixtures/table-*.csv .

shows_alike() {
	ttyfc teams team-clean.ini >clean && ttyfc teams team-as-typed.ini | cmp - clean
}

lists_ids_first() {
	[ "$(ttyfc teams | cut -d ' ' -f 1 | grep -cx '[a-z-]*')" -eq 20 ]
}

is_ascii() {
	"$@" >shown && grep -q Dvorak shown && ! LC_ALL=C grep '[^ -~]' shown
}

imports_once() {
	says 0 'ignored 1 column: Notes' ttyfc teams --import table-as-saved.csv && ttyfc teams 'Sokol Podlesí' >first &&
		sed 's/Dvořák/Novák/' table-clean.csv >changed.csv &&
		says 0 'kept weston-town' ttyfc teams --import changed.csv && ttyfc teams 'Sokol Podlesí' | cmp - first &&
		says 0 'replaced sokol' ttyfc teams --import changed.csv --replace 'sokol podlesi' &&
		says 0 Novák ttyfc teams 'Sokol Podlesí'
}

parts_short_names() {
	printf '[team]\nname = Weston Rovers\nrating = 60\n' >rovers.ini &&
		says 0 WER ttyfc sim --minutes 1 weston-town rovers.ini
}

# Every option in the help is in the manual.
documents_options() {
	ttyfc --help >/dev/null || return 1
	for command in '' $(ttyfc --help | sed -n 's/^  ttyfc \([a-z][a-z]*\) .*/\1/p'); do
		# shellcheck disable=SC2086 # the first is no word at all
		for option in $(ttyfc $command --help | sed -n 's/^  --\([a-z-]*\).*/\1/p'); do
			grep -q -e "Fl -$option" "$TTYFC_SOURCE"/man/*.6 || { echo "$option" && return 1; }
		done
	done
}

check "--help lists the commands" says 0 'ttyfc sim' ttyfc --help
check "a command's help lists its options" says 0 '--season' ttyfc sim --help
check "help is a word too" says 0 '--season' ttyfc help sim
check "the commands' summaries line up" [ "$(ttyfc help | grep -cE '^  ttyfc .{25}  [a-z]')" = "$(ttyfc help | grep -c '^  ttyfc')" ]
check "--version" says 0 'ttyfc 2.' ttyfc --version
check "every option is in the manual" documents_options
check "a mistyped command" says 2 'did you mean "watch"?' ttyfc wacth
check "a mistyped option" says 2 'did you mean "--minutes"?' ttyfc sim --mintues 5
check "a mistyped team" says 1 'did you mean "lilac-city"?' ttyfc sim lilac-ctiy ironhaven
check "another command's option" says 2 '--loop is not an option of "sim"' ttyfc sim --loop
check "a missing value" says 2 '--seed needs N' ttyfc sim --seed
check "a value out of range" says 2 'from 1 to 90, not "91"' ttyfc sim --minutes 91
check "one team" says 2 'name both teams' ttyfc sim ironhaven
check "an escape in an argument is not echoed" says 2 '"?[2J"' ttyfc "$(printf '\033[2J')"
check "teams lists ids first" lists_ids_first
check "teams shows the same team alike from any file" shows_alike
check "wide letters keep their columns" says 0 ' 8  田中          MF' env LC_ALL=C ttyfc teams team-clean.ini
check "names degrade to ASCII" is_ascii ttyfc teams --ascii team-clean.ini
check "a missing file" says 1 'ttyfc: absent.ini: No such file' ttyfc teams absent.ini
check "a folder" says 1 'ttyfc: ./: Is a directory' ttyfc teams ./
check "endless bytes" says 1 '/dev/zero:1: this is not UTF-8' ttyfc teams /dev/zero
check "endless lines" says 1 'the limit is 16 MB' sh -c 'yes "# a long comment" | ttyfc teams /dev/stdin'
check "an import replaces no team unasked" imports_once
check "a club that the table lacks" says 1 'no club there is called "Leeds"' ttyfc teams --import table-clean.csv Leeds
check "sides with one short name are told apart" parts_short_names
finish
