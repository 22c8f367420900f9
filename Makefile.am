# A seed gives the same match everywhere only if no compiler fuses or reorders sums.
REPRODUCIBLE = -ffp-contract=off -fno-tree-vectorize -fno-math-errno $(MATHS_CFLAGS)

# The same objects serve the program and the shared library, and the second flag keeps them as fast.
SHAREABLE = -fPIC -fno-semantic-interposition

# ncurses' flags ask for plain POSIX, which on the BSDs hides SIGWINCH and flock, so these come after them.
FEATURES = -U_XOPEN_SOURCE -U_POSIX_C_SOURCE -DNCURSES_WIDECHAR=1

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(NCURSES_CFLAGS) $(INIH_CFLAGS) $(CMOCKA_CFLAGS) $(FEATURES) \
	-DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	$(QUIET_CFLAGS) $(REPRODUCIBLE) $(SHAREABLE)

bin_PROGRAMS = ttyfc
ttyfc_SOURCES = src/cli/main.c
ttyfc_LDFLAGS = $(PACK_LDFLAGS)
ttyfc_LDADD = libgame.a $(NCURSES_LIBS) $(INIH_LIBS) -lm

# Each folder's files.am adds to these. The engine's sources need only libc and libm.
engine_sources =
game_sources =
noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = $(game_sources)
EXTRA_DIST = bootstrap .ci/run .clang-format .clang-tidy src/README
CLEANFILES =

if JOIN_ENGINE
noinst_PROGRAMS = joined.o
joined_o_SOURCES = $(engine_sources)
joined_o_CFLAGS = $(AM_CFLAGS) $(JOIN_CFLAGS)
joined_o_LINK = $(CCLD) $(joined_o_CFLAGS) $(CFLAGS) $(JOIN_LDFLAGS) -o $@
joined_o_LDADD =
libgame_a_LIBADD = joined.o$(EXEEXT)
else
libgame_a_SOURCES += $(engine_sources)
endif

# The data's installed place is compiled in, and changes with --prefix.
src/store/paths.$(OBJEXT): Makefile
# So is the version.
src/cli/main.$(OBJEXT) src/library/guest.$(OBJEXT): $(srcdir)/configure.ac

include src/files.am
include src/python/files.am
include data/files.am
include man/files.am
include tests/rules.am
