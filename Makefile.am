# A seed gives the same match everywhere only if no compiler fuses or reorders sums.
REPRODUCIBLE = -ffp-contract=off -fno-tree-vectorize -fno-math-errno

AM_CPPFLAGS = -I$(srcdir)/src -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE $(NCURSES_CFLAGS) $(INIH_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes $(REPRODUCIBLE)
LDADD = libttyfc.a $(NCURSES_LIBS) $(INIH_LIBS) -lm

noinst_LIBRARIES = libttyfc.a
libttyfc_a_SOURCES =

# base

libttyfc_a_SOURCES += \
	src/base/action.c src/base/action.h \
	src/base/bindings.c src/base/bindings.h \
	src/base/command.h \
	src/base/compass.h \
	src/base/event.h \
	src/base/fixture.h \
	src/base/formation.c src/base/formation.h src/base/formation_text.c \
	src/base/frame.h \
	src/base/intent.h \
	src/base/key.c src/base/key.h \
	src/base/lineup.c src/base/lineup.h \
	src/base/pitch.h \
	src/base/restart.h \
	src/base/rng.h \
	src/base/seat.h \
	src/base/sides.h \
	src/base/situation.c src/base/situation.h \
	src/base/team.h \
	src/base/vec.h

# sim

# ai

# game

libttyfc_a_SOURCES += \
	src/game/schedule.c src/game/schedule.h \
	src/game/table.c src/game/table.h

# game: statistics and commentary

libttyfc_a_SOURCES += \
	src/game/resolver.c src/game/resolver.h \
	src/game/stats.c src/game/stats.h

# store

# net

# term

libttyfc_a_SOURCES += \
	src/term/bytes.c src/term/bytes.h \
	src/term/canvas.h \
	src/term/colour.c src/term/colour.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/input.h \
	src/term/link.c src/term/link.h \
	src/term/modes.c src/term/modes.h \
	src/term/output.c src/term/output.h \
	src/term/paint.c src/term/paint.h \
	src/term/reader.c src/term/reader.h \
	src/term/term.c src/term/term.h \
	src/term/tty.c src/term/tty.h

# ui: drawing and the match view

libttyfc_a_SOURCES += \
	src/ui/draw.c src/ui/draw.h src/ui/draw_text.c \
	src/ui/feed.h \
	src/ui/palette.c src/ui/palette.h \
	src/ui/scene.h \
	src/ui/show.h

# ui

libttyfc_a_SOURCES += \
	src/ui/controls.c src/ui/controls.h \
	src/ui/hints.c src/ui/hints.h \
	src/ui/taps.c src/ui/taps.h

# cli

# tests

check_PROGRAMS =
TESTS = $(check_PROGRAMS)
LOG_DRIVER = env CMOCKA_MESSAGE_OUTPUT=TAP AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
