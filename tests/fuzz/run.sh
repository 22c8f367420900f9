#!/bin/sh
# Runs each libFuzzer target, tests/fuzz/NAME.c, starting from tests/fixtures/NAME*.
# usage: run.sh SECONDS [NAME...]
# What it learns stays in fuzz/NAME.corpus, and what it finds goes to fuzz/NAME-crash-*.
# shellcheck source=tests/checks/side-build.sh
. "$TTYFC_SOURCE/tests/checks/side-build.sh"

seconds=${1:?}
shift
[ $# -gt 0 ] || set -- "$TTYFC_SOURCE"/tests/fuzz/*.c
flags='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'
side_build fuzz libgame.a CC=clang CFLAGS="$flags -fsanitize=fuzzer-no-link" && cd fuzz || exit 1

fuzz() {
	mkdir -p "$1.corpus"
	find "$TTYFC_SOURCE/tests/fixtures" -type f -name "$1*" -exec cp -f {} "$1.corpus" \;
	# shellcheck disable=SC2086 # lists of flags
	clang $SIDE_CFLAGS $flags -Werror -fsanitize=fuzzer -o "fuzz-$1" "$TTYFC_SOURCE/tests/fuzz/$1.c" \
		libgame.a $SIDE_LIBS || return 1
	if "./fuzz-$1" -max_total_time="$seconds" -timeout=20 -artifact_prefix="$1-" "$1.corpus" >"$1.log" 2>&1; then
		echo "$1: $(tail -n 1 "$1.log")"
	else
		tail -n 60 "$1.log"
		return 1
	fi
}

# A worker for each processor takes the targets that no other has claimed.
rm -rf claimed failed && mkdir claimed || exit 1
for _ in $(seq "$(getconf _NPROCESSORS_ONLN)"); do
	for target; do
		name=$(basename "$target" .c)
		! mkdir "claimed/$name" 2>/dev/null || fuzz "$name" || echo "$name failed" >>failed
	done &
done
wait
! cat failed 2>/dev/null
