"""The thin layer that touches the browser."""

from __future__ import annotations

import js

from ..app import App
from ..storage import Library
from . import guard
from .device import Browser, take_query
from .input import Input
from .store import LocalStore


def start() -> None:
    host = Browser()
    app = App(host, Library(LocalStore(), lambda: str(js.Date.new().toISOString())))
    guard.rescue_with(app.rescue)
    controls = Input(app, host)
    controls.listen()
    guard.guarded(_open)(app, host, controls)


def _open(app: App, host: Browser, controls: Input) -> None:
    # A tab that has been here before knows its own game. A new one takes the last game played.
    visited, game_id = host.place()
    early = js.navalWarEarly.finish().to_py()
    picker = js.document.getElementById("import-file")
    touched = early["changes"] or early["command"] or picker.files.length
    controls.read_file(picker)
    app.start(take_query(), None if touched else game_id if visited else app.library.current)
    if app.session is None:
        for name, value in early["changes"]:
            app.change(name, value)
        if early["command"]:
            app.act(early["command"])
    js.navalWar.ready()
