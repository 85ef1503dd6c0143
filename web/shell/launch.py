"""The script that PyScript runs: it starts main.py from the game's archive."""

import sys
from importlib.util import find_spec
from traceback import format_exc

import js

try:
    sys.path.insert(0, "/lib/app.zip")
    exec(find_spec("main").loader.get_code("main"))  # type: ignore[union-attr]
except Exception:
    js.navalWar.crash(format_exc())
