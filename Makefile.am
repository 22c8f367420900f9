# A seed gives the same match everywhere only if no compiler fuses or reorders sums.
REPRODUCIBLE = -ffp-contract=off -fno-tree-vectorize -fno-math-errno

# ncurses' flags ask for an older POSIX than ours, so ours come last.
FEATURES = -U_XOPEN_SOURCE -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(NCURSES_CFLAGS) $(INIH_CFLAGS) $(CMOCKA_CFLAGS) $(FEATURES) \
	-DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes $(REPRODUCIBLE)

bin_PROGRAMS = ttyfc
ttyfc_SOURCES = src/cli/main.c
ttyfc_LDADD = libttyfc.a $(NCURSES_LIBS) $(INIH_LIBS) -lm

noinst_LIBRARIES = libttyfc.a
libttyfc_a_SOURCES =
EXTRA_DIST =
CLEANFILES =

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
libttyfc_a_SOURCES += src/base/frame_blend.c src/base/frame_blend.h
	src/base/intent.h \
	src/base/key.c src/base/key.h \
	src/base/lineup.c src/base/lineup.h \
	src/base/pitch.h \
	src/base/restart.h \
	src/base/rng.h \
	src/base/seat.h \
	src/base/sides.h \
	src/base/situation.c src/base/situation.h \
libttyfc_a_SOURCES += src/base/surname.h
	src/base/team.h \
	src/base/vec.h

libttyfc_a_SOURCES += src/base/kit.c src/base/kit.h
libttyfc_a_SOURCES += src/base/squad.c src/base/squad.h

# sim

# ai

# game

libttyfc_a_SOURCES += src/game/batch.c src/game/batch.h
libttyfc_a_SOURCES += \
	src/game/schedule.c src/game/schedule.h \
	src/game/table.c src/game/table.h

# game: statistics and commentary

libttyfc_a_SOURCES += \
	src/game/resolver.c src/game/resolver.h \
	src/game/stats.c src/game/stats.h
libttyfc_a_SOURCES += src/game/ratings.c src/game/ratings.h
libttyfc_a_SOURCES += src/game/remark.c src/game/remark.h
libttyfc_a_SOURCES += src/game/phrases.c src/game/phrases.h
libttyfc_a_SOURCES += src/game/commentary.c src/game/commentary.h

# store

libttyfc_a_SOURCES += src/store/error.c src/store/error.h
libttyfc_a_SOURCES += src/store/file.c src/store/file.h
libttyfc_a_SOURCES += src/store/ini_file.c src/store/ini_file.h
libttyfc_a_SOURCES += src/store/ini_line.c src/store/ini_line.h
libttyfc_a_SOURCES += src/store/kit_text.c src/store/kit_text.h
libttyfc_a_SOURCES += src/store/paths.c src/store/paths.h
libttyfc_a_SOURCES += src/store/settings.c src/store/settings.h
libttyfc_a_SOURCES += src/store/settings_file.c src/store/settings_table.c
libttyfc_a_SOURCES += src/store/squad_line.c src/store/squad_line.h
libttyfc_a_SOURCES += src/store/team_file.c src/store/team_file.h
libttyfc_a_SOURCES += src/store/team_write.c
libttyfc_a_SOURCES += src/store/teams.c src/store/teams.h
libttyfc_a_SOURCES += src/store/words.c src/store/words.h
libttyfc_a_SOURCES += src/store/bits.h
libttyfc_a_SOURCES += src/store/field.c src/store/field.h
libttyfc_a_SOURCES += src/store/packet.c src/store/packet.h
libttyfc_a_SOURCES += src/store/frame_codec.c src/store/frame_codec.h
libttyfc_a_SOURCES += src/store/replay_format.h
libttyfc_a_SOURCES += src/store/recorder.c src/store/recorder.h
libttyfc_a_SOURCES += src/store/replay.c src/store/replay.h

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

libttyfc_a_SOURCES += \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/menu.c src/ui/menu.h src/ui/menu_draw.c \
	src/ui/page.c src/ui/page.h

# cli

libttyfc_a_SOURCES += src/cli/commands.c src/cli/commands.h
libttyfc_a_SOURCES += src/cli/options.c src/cli/options.h
libttyfc_a_SOURCES += src/cli/print.c src/cli/print.h
libttyfc_a_SOURCES += src/cli/setup.c src/cli/setup.h
libttyfc_a_SOURCES += src/cli/teams.c

# data

teamsdir = $(pkgdatadir)/teams
dist_teams_DATA = \
	data/teams/atletico-sierra-roja.ini \
	data/teams/dynamo-korvat.ini \
	data/teams/harbour-town.ini \
	data/teams/ironhaven.ini \
	data/teams/kestrel-rovers.ini \
	data/teams/lilac-city.ini \
	data/teams/lokomotiva-dolany.ini \
	data/teams/millbrook-foresters.ini \
	data/teams/northgate-athletic.ini \
	data/teams/old-quarry.ini \
	data/teams/port-aurelia.ini \
	data/teams/racing-belcourt.ini \
	data/teams/real-montalba.ini \
	data/teams/rosewater-albion.ini \
	data/teams/saint-brannock.ini \
	data/teams/skarvik-vikings.ini \
	data/teams/sporting-velmar.ini \
	data/teams/supermen-united.ini \
	data/teams/thornfield-wanderers.ini \
	data/teams/union-falkenau.ini

# The program finds its data through this link until it is installed.
all-local:
	$(AM_V_at)test -e ttyfc-data || $(LN_S) '$(abs_srcdir)/data' ttyfc-data
CLEANFILES += ttyfc-data

# manuals

dist_man_MANS =

# tests
#
# tests/NAME.c includes "support/test.h" and joins check_PROGRAMS.
# tests/NAME.sh sources support/tap.sh and joins dist_check_SCRIPTS.

TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
TEST_EXTENSIONS = .sh
LOG_DRIVER = env CMOCKA_MESSAGE_OUTPUT=TAP AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = export TTYFC='$(abs_builddir)/ttyfc' TTYFC_SOURCE='$(abs_srcdir)';
LDADD = libsupport.a libttyfc.a $(NCURSES_LIBS) $(INIH_LIBS) $(CMOCKA_LIBS) -lm
EXTRA_DIST += tests/fixtures tests/support/tap.sh

check_LIBRARIES = libsupport.a
libsupport_a_CPPFLAGS = $(AM_CPPFLAGS) -DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'
libsupport_a_SOURCES = tests/support/test.c tests/support/test.h
libsupport_a_SOURCES += tests/support/script.c tests/support/script.h

check_PROGRAMS =
dist_check_SCRIPTS =

# tests of base

check_PROGRAMS += tests/bindings

# tests of sim and ai

# tests of game

check_PROGRAMS += tests/resolver
check_PROGRAMS += tests/stats
check_PROGRAMS += tests/commentary

# tests of store

check_PROGRAMS += tests/packet
check_PROGRAMS += tests/replay

# tests of net

# tests of term

check_PROGRAMS += tests/decoder

# tests of ui

check_PROGRAMS += tests/controls

# tests of cli
