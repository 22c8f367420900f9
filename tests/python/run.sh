#!/bin/sh
# The Python package, from the build tree and as pip installs it. It needs gymnasium.
# shellcheck source=tests/support/tap.sh
. "$TTYFC_SOURCE/tests/support/tap.sh"
built=$(dirname "$TTYFC")
export PYTHONDONTWRITEBYTECODE=1

# plays FOLDER: the package that is there finds its library, a scenario and a team.
plays() {
	PYTHONPATH=$1 python3 -c 'import sys, gymnasium, ttyfc
assert ttyfc.__file__.startswith(sys.argv[1])
gymnasium.make("ttyfc/Match-v0", scenario="3v1", home="ironhaven").reset()' "$1"
}

learns() {
	PYTHONPATH=$built/python:$TTYFC_SOURCE/src/python/examples python3 -c 'import learn
learn.MATCHES, learn.UPDATES = 8, 2
learn.main("3v1")'
}

readme_bot_plays() {
	sed -n '/^    import json/,/^$/s/^    //p' "$TTYFC_SOURCE/README" >bot.py
	with=$(ttyfc sim --seed 1 --minutes 1 --home-bot 'python3 bot.py') && [ "$with" != "$(ttyfc sim --seed 1 --minutes 1)" ]
}

check "the README's bot plays" readme_bot_plays
check "the environments" env PYTHONPATH="$built/python" python3 "$TTYFC_SOURCE/tests/python/test_envs.py"
check "the example runs" says 0 '3v1, after' learns
given python3 -m pip install --no-build-isolation --no-deps --no-index --target pip "$TTYFC_SOURCE/src/python"
check "pip installs it whole" plays "$PWD/pip"
finish_alone
