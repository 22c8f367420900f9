#!/bin/sh
# The engine plays the same matches on arm64.
# It needs the packages gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
set -e

mkdir -p arm64
src=$TTYFC_SOURCE/src
# shellcheck disable=SC2086 # a list of flags
aarch64-linux-gnu-gcc $SIDE_CFLAGS -O2 -static -o arm64/hashes "$TTYFC_SOURCE/tests/checks/hashes.c" \
	"$src"/util/*.c "$src"/model/*.c "$src"/engine/*.c "$src"/engine/*/*.c "$src"/engine/ai/*/*.c -lm
tests/checks/hashes >arm64/here
qemu-aarch64 arm64/hashes >arm64/there
diff arm64/here arm64/there
echo "arm64 plays the same $(wc -l <arm64/there) matches"
