#!/bin/sh
# Each stated limit holds, and is refused quickly just past it, with little memory and time.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"

# shellcheck disable=SC3045 # dash, bash and the BSDs' shells all have these
capped() (
	ulimit -v 65536 && ulimit -t 5 && "$@"
)

letters() {
	head -c "$1" /dev/zero | tr '\0' x
}

# team NAME PLAYERS
team() {
	printf '[team]\nname = %s\n[squad]\n' "$1"
	seq "$2" | sed 's/$/ = Player, GK/'
}

first_line_of() {
	"$@" | head -n 1
}

team "$(letters 95)" 48 >most.ini
team "$(letters 96)" 11 >name.ini
team Many 49 >squad.ini
team "$(letters 1000000)" 11 >line.ini
{ printf '#' && letters 15900000 && echo && team Wordy 11; } >large.ini
{ printf '#' && letters 16000000 && echo && team Wordy 11; } >larger.ini
for number in $(seq 65); do
	team "Club $number" 11 >"club-$number.ini"
done
mv club-65.ini extra.ini

check "48 players and a name of 95 bytes" says 0 '48  Player' capped ttyfc teams most.ini
check "a longer name" says 1 'name.ini:2: the name is too long' capped ttyfc teams name.ini
check "49 players" says 1 'squad.ini:52: too many players' capped ttyfc teams squad.ini
check "a line of a megabyte" says 1 'line.ini:2: the line is too long' capped ttyfc teams line.ini
check "a file of nearly 16 MB" says 0 Wordy capped ttyfc teams large.ini
check "a larger file" says 1 'the limit is 16 MB' capped ttyfc teams larger.ini
check "a match of the largest squads, with every export" \
	capped ttyfc sim most.ini most.ini --minutes 5 --events events --tracking tracking --record replay
check "a season of 64 teams" says 0 '64  Club' capped ttyfc sim --season club-*.ini --minutes 1 --matches 32
check "a season of 65" says 2 'from 2 to 64' capped ttyfc sim --season club-*.ini extra.ini
check "a cup of 64 teams" capped ttyfc cup large club-*.ini --minutes 1 --simulate
check "a cup of 65" says 1 "at most 64 teams" capped ttyfc cup larger club-*.ini extra.ini --simulate
check "the most matches begin to stream at once" says 0 '{"seed"' \
	capped first_line_of ttyfc sim --minutes 1 --matches 100000000 --format json
check "more matches" says 2 'to 100000000' capped ttyfc sim --matches 100000001
check "the most jobs make do with the threads that fit" capped ttyfc sim --minutes 1 --matches 300 --jobs 256
check "more jobs" says 2 'to 256' capped ttyfc sim --jobs 257
finish_alone
