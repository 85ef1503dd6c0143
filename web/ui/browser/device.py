"""The browser as the application's `Platform`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyodide.ffi import to_js
from pyscript import window

from ui.core.cues import Cue
from ui.core.network import RelayNetwork
from ui.core.page import Page, Stage

from . import effects, history, network
from .guard import ignore_failure, once, plain
from .painter import Painter
from .sound import Speaker
from .wake_lock import WakeLock


class Browser:
    def __init__(self) -> None:
        self.painter = Painter()
        self._speaker = Speaker()
        self._wake_lock = WakeLock()
        self._unpainted: Page | None = None
        self._effects_began = False

    def paint(self, page: Page) -> None:
        """A move's effects get a frame to themselves, and then run while the table is redrawn."""
        self._unpainted = page
        began, self._effects_began = self._effects_began, False
        if began and self.painter.is_asking and page.state is Stage.BUSY:
            self.painter.show_state(page.state)
            self.after_paint(self._paint_latest)
        else:
            self._paint_latest()

    def _paint_latest(self) -> None:
        page, self._unpainted = self._unpainted, None
        if page:
            self.painter.paint(page)
            self._wake_lock.want(page.awake)
            self._speaker.set_mix(page.mix)

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None:
        if milliseconds:
            window.setTimeout(once(callback), milliseconds)
        else:
            window.navalWar.soon(once(callback))

    def after_paint(self, callback: Callable[[], None]) -> None:
        window.navalWar.afterPaint(once(callback))

    def perform(self, cues: Sequence[Cue]) -> None:
        places = effects.perform(cues)
        self._effects_began = bool(places)
        self._speaker.play(cues, places)

    def stop_effects(self) -> None:
        effects.clear()
        self._speaker.stop()

    def renew_wake_lock(self) -> None:
        self._wake_lock.renew()

    def place(self) -> tuple[bool, str | None]:
        return history.place()

    def enter(self, game_id: str | None) -> None:
        history.enter(game_id)

    def return_to_menu(self) -> None:
        history.return_to_menu()

    def download(self, name: str, text: str) -> None:
        # As bytes it crosses in one copy. As text, ten years of games would freeze the page.
        window.navalWar.saveFile(name, to_js(text.encode()))

    def network(self) -> RelayNetwork:
        return network.BrowserRelays()

    # What a browser may lack, as it does over plain HTTP

    def keep_storage(self) -> None:
        # Firefox would put the question to the player, at every game. The others just decide.
        prompts = "Firefox/" in window.navigator.userAgent
        if not prompts and hasattr(getattr(window.navigator, "storage", None), "persist"):
            ignore_failure(window.navigator.storage.persist())

    def share(self, query: str, message: str = "") -> str:
        address = f"{window.location.origin}{window.location.pathname}{query}"
        text = f"{message}\n{address}".lstrip()
        if hasattr(window.navigator, "clipboard"):
            ignore_failure(window.navigator.clipboard.writeText(text))
        if message and hasattr(window.navigator, "share") and window.navigator.maxTouchPoints:
            ignore_failure(window.navigator.share(plain({"text": text})))
        return text
