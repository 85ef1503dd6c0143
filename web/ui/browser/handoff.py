"""Taking over from what was on show while Python loaded, and leaving a picture for next time."""

from __future__ import annotations

import json
from functools import partial

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.app.app import App
from ui.core.command import parse, parse_field

from . import history
from .device import Browser
from .input import Input


def take_over(app: App, browser: Browser, controls: Input) -> None:
    # A tab that has been here before knows its own game. A new one takes the last game played.
    visited, game_id = browser.place()
    early = window.navalWarEarly.finish().to_py()
    touched = early["touched"]
    if early["frame"]:
        browser.painter.adopt(early["frame"])
    else:
        picker = document.getElementById("import-file")
        touched = touched or picker.files.length
        controls.read_file(picker)
    app.navigator.start(
        history.take_query(), None if touched else game_id if visited else app.library.current
    )
    if app.screen is app.navigator.home:
        for name, value in early["changes"]:
            app.act(parse_field(name, value))
        for command in early["commands"]:
            app.act(parse(command))
    window.navalWar.ready()
    window.navalWar.keepPictures(create_proxy(partial(_picture, app)))


def _picture(app: App, game_id: str) -> str:
    page = app.picture(game_id)
    return json.dumps({"frame": page.frame, "regions": page.regions}) if page else ""
