AC_INIT([ttyfc], [2.0])
AC_CONFIG_SRCDIR([src/util/vec.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Wno-override])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_LN_S

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is missing: install pkg-config (or pkgconf)])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing: install pkg-config (or pkgconf)])])
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [],
	[AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (or ncurses-devel).
With Homebrew: brew install ncurses; export PKG_CONFIG_PATH="\$(brew --prefix ncurses)/lib/pkgconfig"])])
PKG_CHECK_MODULES([INIH], [inih], [],
	[AC_MSG_ERROR([inih is missing: install libinih-dev (or inih-devel, or inih)])])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [],
	[CMOCKA_LIBS=-lcmocka
	 AC_MSG_NOTICE([cmocka is missing: only "make check" needs it (libcmocka-dev)])])

# tests/checks/portable.sh repeats what the next three checks find on other systems.
# The x87's wider registers would round sums differently, and so play other matches.
AC_CHECK_DECL([__i386__], [AC_SUBST([MATHS_CFLAGS], ['-msse2 -mfpmath=sse'])])
# Newer clangs take a named whole number in a sum of floats for a mistake, as C++ does.
AC_CHECK_DECL([__clang__], [AC_SUBST([QUIET_CFLAGS], [-Wno-enum-float-conversion])])
AC_CHECK_MEMBER([struct stat.st_ctimespec],
	[AC_DEFINE([st_ctim], [st_ctimespec], [macOS has its own name for this POSIX field.])],
	[], [[#include <sys/stat.h>]])

AC_LINK_IFELSE([AC_LANG_PROGRAM([], [[return !__builtin_cpu_supports("avx2");]])], [],
	[AC_DEFINE([NO_CPU_SUPPORTS], [1], [The compiler's library cannot tell whether there are eight lanes.])])

# gcc can join the engine's files into one object, inlining across them. That saves a sixth of a match's time
# and changes no bit. Doing it once spares every program that links the engine.
AC_ARG_ENABLE([joined-engine],
	[AS_HELP_STRING([--disable-joined-engine], [rebuild sooner after an edit, but simulate more slowly])])
AC_SUBST([JOIN_CFLAGS], ['-flto -finline-limit=500 --param inline-unit-growth=100 -fpeel-loops'])
AC_SUBST([JOIN_LDFLAGS], ['-r -nostdlib -flto-partition=one -flinker-output=nolto-rel'])
AC_MSG_CHECKING([whether to join the engine into one object])
AC_LANG_CONFTEST([AC_LANG_PROGRAM([[
#if !defined __OPTIMIZE__ || defined __OPTIMIZE_SIZE__ || defined __SANITIZE_ADDRESS__ || defined __clang__
#error
#endif]])])
AS_IF([test "$enable_joined_engine" != no && {
	$CC $CFLAGS $JOIN_CFLAGS -c conftest.c &&
	$CC $CFLAGS $JOIN_CFLAGS $JOIN_LDFLAGS -o conftest.joined.o conftest.o &&
	$CC $CFLAGS $LDFLAGS -o conftest conftest.joined.o
	} >&AS_MESSAGE_LOG_FD 2>&1], [joined=yes], [joined=no])
rm -f conftest conftest.c conftest.o conftest.joined.o
AC_MSG_RESULT([$joined])
AM_CONDITIONAL([JOIN_ENGINE], [test $joined = yes])

# The loader reads every relocation, and packed ones take 80 kB less. Not every loader knows them.
AC_MSG_CHECKING([whether to pack relocations])
given_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,-z,pack-relative-relocs -Wl,--fatal-warnings"
AC_RUN_IFELSE([AC_LANG_PROGRAM([[static int place, *volatile pointer = &place;]], [[return pointer != &place;]])],
	[packed=yes], [packed=no], [packed=no])
LDFLAGS=$given_LDFLAGS
AC_MSG_RESULT([$packed])
AS_IF([test $packed = yes], [AC_SUBST([PACK_LDFLAGS], [-Wl,-z,pack-relative-relocs])])

# libttyfc exports only its own names, and finds its data from where it is.
# macOS never interposes a function, and its clang warns of the flag against that.
AC_CHECK_DECL([__APPLE__],
	[LIBRARY_LDFLAGS='-Wl,-install_name,$(libdir)/$@ "-Wl,-exported_symbol,_ttyfc_*"'
	 QUIET_CFLAGS="$QUIET_CFLAGS -Qunused-arguments"],
	[LIBRARY_LDFLAGS='-Wl,-soname,$@ -Wl,--version-script,$(srcdir)/src/library/exports.map'])
AC_SUBST([LIBRARY_LDFLAGS])
AC_SEARCH_LIBS([dladdr], [dl])

# Only "make install" asks this, for where the Python package goes.
AM_PATH_PYTHON([3.10], [], [:])
AM_CONDITIONAL([HAVE_PYTHON], [test "$PYTHON" != :])
# Automake chooses site-packages, where Debian's Python never looks.
AS_IF([test "$prefix" = NONE], [our_prefix=$ac_default_prefix], [our_prefix=$prefix])
searched=`$PYTHON -c 'import site; print(*site.getsitepackages(), sep="\n")' | sed -n "s|^$our_prefix/lib|lib|p" | head -n 1`
AS_IF([test -n "$searched"], [pythondir="\${prefix}/$searched"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
