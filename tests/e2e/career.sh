#!/bin/sh
# A career, from the command line and through its menus.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/tmux.sh
. "$TTYFC_SOURCE/tests/support/tmux.sh"
# shellcheck source=tests/e2e/steps.sh
. "$TTYFC_SOURCE/tests/e2e/steps.sh"

panes_play_on 'practice_offered = yes'

has_begun() {
	! grep -qx 'week = 0' "$1"
}

# A full disk, a kill, and then two processes at once.
survives_everything() {
	ttyfc career ./rough.ini --seed 3 --minutes 1 >/dev/null && cp rough.ini before.ini || return 1
	(ulimit -f 64 && says 1 'rough.ini: File too large' ttyfc career rough.ini --simulate) &&
		cmp before.ini rough.ini || return 1
	ttyfc career rough.ini --simulate --jobs 1 &
	eventually has_begun rough.ini && kill -KILL $! && ! wait $! || return 1
	ttyfc career rough.ini --simulate --jobs 1 &
	ttyfc career rough.ini --simulate --jobs 2 && wait $! || return 1
	# One that starts after the other has finished goes on to the next season.
	grep -qx 'season = 1' rough.ini || ttyfc career whole.ini --simulate
	cmp whole.ini rough.ini
}

keeps_the_club_when_its_list_is_left() {
	start 'New career' career unmade --seed 1 && after 'Your club' Down Down Enter &&
		after 'You manage .*Supermen United' Down Escape
}

buys_and_sells() {
	start 'New career' career menus --seed 1 --minutes 1 && after 'Your club' Down Down Enter &&
		after 'Fourth Division' o Enter && after 'Round 1 of 22' Home Enter &&
		after 'whom you could sign' t &&
		after 'They ask' Enter && after 'joined your squad' Enter Enter && after '21 players' Enter &&
		after 'Run unattended' q && after 'the best eleven' s &&
		after 'Release him' End Enter && after 'End his contract' End Up Enter && after '20 players' y
}

coaches_leaves_and_resumes() {
	start 'Round 1 of 22' career menus && after 'Coach it' Enter && after 'Paused' End Up Up Enter Escape &&
		pane_await game Substitutions && after 'Round 1 of 22' End Enter &&
		start 'An unfinished match' && after Substitutions Enter Escape && after 'Round 1 of 22' End Enter &&
		after 'Simulate the rest' Enter && after 'Full time' End Enter && after 'division or cup' Enter &&
		after 'Round 2 of 22' Enter
}

coaches_a_friendly() {
	start 'Esc orders' play --coach --side away --seed 1 && after Substitutions Escape &&
		after 'Lilac City' Down Down Down Down Enter
}

check "a season is a line of JSON" says 0 '{"season":1,"weeks":28,"over":true,"cup":"' \
	ttyfc career ./whole.ini --seed 3 --minutes 1 --simulate --format json
check "a full disk, a kill and a second process change nothing" survives_everything
check "with no terminal it prints the tables" says 0 'Fourth Division' ttyfc career whole.ini
check "a career keeps its own rules" says 0 'keeps its own' ttyfc career whole.ini --minutes 9
check "a team of one's own can be managed" says 0 '"managed":"team-clean"' \
	ttyfc career own --as "$TTYFC_SOURCE/tests/fixtures/team-clean.ini" --division 1 --format json
check "a mistyped club gets the nearest" says 1 '"ironhaven"' ttyfc career typo --as ironhavn
check "asking about a career does not make one" says 1 'no such career' ttyfc career absent
check "a league is no career" says 1 'not a saved career' \
	ttyfc career "$TTYFC_SOURCE/tests/fixtures/save-league-version-1.ini"
check "seasons are counted only in a simulation" says 2 'needs --simulate' ttyfc career whole.ini --seasons 2
check "Esc in the list of clubs keeps the club" keeps_the_club_when_its_list_is_left
check "a player is bought and another let go" buys_and_sells
check "a coached match is left, resumed and simulated" coaches_leaves_and_resumes
check "a friendly can be coached" coaches_a_friendly
check "the world runs by itself" start 'transfer window is open' career whole.ini --loop
finish
