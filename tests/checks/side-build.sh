# shellcheck shell=sh
# Builds with other flags, each in a folder of its own below the current one.

# side_build FOLDER TARGET CONFIGURE_ARGUMENT...
side_build() (
	mkdir -p "$1" && cd "$1" || exit 1
	target=$2
	shift 2
	unset MAKEFLAGS MAKELEVEL
	[ -f Makefile ] || "$TTYFC_SOURCE/configure" --quiet "$@" || exit 1
	make -s -j "$(getconf _NPROCESSORS_ONLN)" V=0 "$target"
)

# The results of some matches, long and short, from this command.
sample_matches() {
	"$@" sim --format json --seed 1 &&
		"$@" sim --format json --seed 2 --minutes 5 --matches 6 --season &&
		"$@" sim --format json --seed 3 --minutes 10 --no-offside --no-fouls --neutral --weather wind &&
		"$@" sim --format json --seed 4 --scenario 5v5 --weather rain --home-bot "$TTYFC_SOURCE/data/bots/runner.sh"
}

# plays_alike NAME COMMAND...: it gives the same matches as the ordinary build.
plays_alike() {
	name=$1
	shift
	[ -n "${expected-}" ] || expected=$(sample_matches ./ttyfc) || return 1
	if [ "$(sample_matches "$@")" != "$expected" ]; then
		echo "$name plays other matches than the ordinary build"
		return 1
	fi
	echo "$name plays the same matches"
}
