#!/bin/sh
# sanitized.sh TARGET makes it under AddressSanitizer and UBSan.
# shellcheck source=tests/checks/side-build.sh
. "$TTYFC_SOURCE/tests/checks/side-build.sh"

side_build sanitized "$1" CC=gcc \
	CFLAGS='-O2 -g -Werror -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
