"""The whole interface without a browser: taps find their controls in the painted markup."""

import heapq
import itertools
import re
from collections.abc import Callable, Sequence
from html import unescape
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar
from urllib.parse import parse_qsl

from naval_war import Game
from naval_war.files.savefile import SavedGame
from naval_war.formats.players import Player
from tools.harness.storage import LateDatabase, Tab
from ui.app.app import App
from ui.core.command import parse, parse_field
from ui.core.cues import Cue
from ui.core.page import Page
from ui.core.screen import Place, parse_subject
from ui.navigation.mode import Mode
from ui.storage.progress import Document
from ui.storage.store import MemoryStore

if TYPE_CHECKING:
    from ui.core.network import RelayNetwork

M = TypeVar("M", bound=Mode)

Element = dict[str, str]  # its attributes
Timer = tuple[int, int, Callable[[], None]]  # when it is due, and its place in the queue

_TAG = re.compile(r"<\w+ ([^>]*\bdata-(?:do|card|ship)=[^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")


class _App(App):
    """It can put off drawing until someone looks."""

    platform: "Device"
    _is_stale = False

    def render(self) -> None:
        self._is_stale = True
        if self.platform.draws_every_page:
            self.catch_up()

    def catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            super().render()


class Device:
    """A `Platform` whose clock moves only when told to."""

    draws_every_page = True  # Otherwise only those that a test looks at, which is twice as quick.

    def __init__(
        self,
        store: MemoryStore | None = None,
        database: LateDatabase | None = None,
        **settings: object,
    ) -> None:
        self.utc = "2026-01-01T12:00:00Z"
        self.store = store or MemoryStore()
        self.library = Tab(self.store, lambda: self.utc, database)
        for name, value in {"pace": "instant", "draw_unasked": False, **settings}.items():
            setattr(self.library.settings, name, value)
        self.app = _App(self, self.library)
        self.address: str | None = None
        self.now = 0
        self.cues: list[Cue] = []
        self.downloads: list[str] = []
        self.on_paint: Callable[[], object] = lambda: None
        self._timers: list[Timer] = []
        self._order = itertools.count()

    # The platform

    @property
    def page(self) -> Page:
        self.app.catch_up()
        return self._page

    def paint(self, page: Page) -> None:
        self._page = page
        self.on_paint()

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None:
        heapq.heappush(self._timers, (self.now + milliseconds, next(self._order), callback))

    def after_paint(self, callback: Callable[[], None]) -> None:
        self.after(0, callback)

    def perform(self, cues: Sequence[Cue]) -> None:
        self.cues += cues

    def download(self, name: str, text: str) -> None:
        self.downloads.append(text)

    def share(self, query: str, message: str = "") -> str:
        return f"{message}\nhttps://example.org/{query}".lstrip()

    def stop_effects(self) -> None: ...

    def enter(self, game_id: str | None) -> None:
        self.address = game_id

    def return_to_menu(self) -> None: ...

    def keep_storage(self) -> None: ...

    def network(self) -> "RelayNetwork":
        raise AssertionError("Only the devices of tools.harness.online have a network")

    # Getting to a table

    def open(self, query: str = "") -> Self:
        self.app.navigator.start(parse_qsl(query, keep_blank_values=True), self.library.current)
        return self.settle()

    def sit_at(self, game: Game, kinds: str) -> Self:
        """Resume `game`, with "human" or a bot's name for each seat."""
        bots = [None if kind == "human" else kind for kind in kinds.split()]
        saved = self.library.create(map(Player, NAMES, bots), game)
        self.library.save(saved)
        self.library.current = saved.id
        if first := next(filter(None, map(self.library.profiles.owner, saved.players)), None):
            self.library.profiles.switch(first.id)
        return self.open()

    def play_as(self, name: str) -> Self:
        """From the first screen, switch to this player, who is added if need be."""
        if known := self.tap("open-who").library.profiles.called(name):
            return self.tap(f"play-as {known.id}")
        return self.change("player-name", name).tap("save-player")

    def import_as_own(self, text: str) -> Self:
        """Import a file, and say of each namesake in it that they are the same person."""
        self.app.import_file(text.encode())
        while "Is this the same person?" in self.settle().text("overlay"):
            self.tap(next(do for do in self.hooked("do") if do.startswith("merge-player")))
        return self

    def earn(self, document: Document[Any], value: object) -> Self:
        self.library.profiles.earn(document, value, self.library.profiles.current)
        return self

    def reloaded(self) -> "Device":
        return Device(self.store, self.library.database).open()

    # What a person sees and does

    @property
    def display(self) -> Any:
        return self.app.screens.table and self.app.screens.table.display

    @property
    def controller(self) -> Any:
        return self.app.screens.table and self.app.screens.table.controller

    def mode(self, kind: type[M]) -> M:
        return next(mode for mode in self.app.navigator.modes if isinstance(mode, kind))

    @property
    def saved(self) -> SavedGame:
        assert self.app.screens.match
        return self.app.screens.match.saved

    @property
    def replay(self) -> Any:
        screen: Any = self.app.screen
        return screen.replay

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def state(self) -> str:
        return self.page.state

    def markup(self, region: str | None = None) -> str:
        return str(self.page.regions[region]) if region else "".join(self.page.regions.values())

    def text(self, region: str | None = None) -> str:
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.markup(region))).split())

    def elements(self, region: str | None = None) -> list[Element]:
        return [
            {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag)}
            for tag in _TAG.findall(self.markup(region))
        ]

    def controls(self) -> list[Element]:
        """What can be tapped: with a dialog open, only what is in it."""
        within = self.elements("overlay" if self.page.regions["overlay"] else None)
        return [tag for tag in within if "data-do" in tag and "disabled" not in tag]

    def hooked(self, hook: str) -> list[str]:
        return [tag[f"data-{hook}"] for tag in self.elements() if f"data-{hook}" in tag]

    def press(self, control: Element, *, echo: bool = False, at: Place | None = None) -> None:
        """Each tap falls on a new spot, unless it is `at` a spot or a key."""
        tap = self.app.screen.tap_at(at or (100.0 * next(self._order), -100.0), self.now)
        subject = parse_subject(control.get("data-zoom"))
        tap = tap._replace(anchor=control.get("id", ""), subject=subject, echo=echo)
        self.app.act(parse(control["data-do"]), tap)

    def change(self, name: str, value: str) -> Self:
        """Type into a form field, or tick it."""
        self.app.catch_up()
        self.app.act(parse_field(name, value))
        return self

    def find(self, name: str) -> Element:
        """The control with this command, card, ship or id."""
        for key in ("data-do", "data-card", "data-ship", "id"):
            for control in self.controls():
                if control.get(key) == name:
                    return control
        raise AssertionError(f"No {name!r} among {[c['data-do'] for c in self.controls()]}")

    def tap(self, *names: str) -> Self:
        for name in names:
            self.press(self.find(name))
            self.settle()
        return self

    def run(self, timers: int) -> Self:
        for _ in range(timers):
            if not self._timers:
                break
            self.now, _, callback = heapq.heappop(self._timers)
            callback()
        return self

    def wait(self, milliseconds: int) -> Self:
        end = self.now + milliseconds
        while self._timers and self._timers[0][0] <= end:
            self.run(1)
        self.now = end
        return self

    def settle(self) -> Self:
        return self.run(1_000_000)

    def tap_onward(self, random: Random) -> Self:
        """One tap toward some move, or past a hand-over or a summary."""
        controls = self.controls()
        for hook in ("data-continue", "data-move", "data-step"):
            ways = [control for control in controls if hook in control]
            if hook == "data-move" and random.random() < 0.15:
                ways += [control for control in controls if "data-step" in control]
            if ways:
                self.press(random.choice(ways))
                return self.settle()
        raise AssertionError(f"Nothing leads on from: {self.text('dock')}")

    def play_until(self, random: Random, *states: str) -> Self:
        for _ in range(20_000):
            if self.state in states:
                return self
            self.tap_onward(random)
        raise AssertionError(f"The game never reached {states}")
