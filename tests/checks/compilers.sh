#!/bin/sh
# gcc and clang, unoptimised and optimised, compile without a warning and play the same matches.
# shellcheck source=tests/checks/side-build.sh
. "$TTYFC_SOURCE/tests/checks/side-build.sh"

status=0
for compiler in gcc clang; do
	for level in O0 O2; do
		side_build "$compiler-$level" all CC="$compiler" CFLAGS="-$level -Werror" &&
			plays_alike "$compiler -$level" "$compiler-$level/ttyfc" || status=1
	done
done
exit $status
