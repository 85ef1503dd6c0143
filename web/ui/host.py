"""What the interface asks of the browser. Tests supply their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from markupsafe import Markup


@dataclass
class Page:
    """A screen's fixed `frame`, and the markup of its `regions` by element id.

    Only the regions that changed are patched, which keeps a tap cheap.
    """

    frame: Markup
    regions: dict[str, Markup] = field(default_factory=dict)
    state: str = "menu"
    still: bool = False  # no ambient motion
    awake: bool = False
    focus: str = ""  # changes when the keyboard's focus should go to the next decision


class Cue(NamedTuple):
    """An effect and its sound, between two elements given by id. Times are in milliseconds."""

    kind: str
    source: str
    target: str
    duration: int
    delay: int = 0
    label: str = ""
    art: str = ""


class Host(Protocol):
    def paint(self, page: Page) -> None: ...

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None: ...

    def perform(self, cues: Sequence[Cue], *, muted: bool) -> None: ...

    def stop_effects(self) -> None: ...

    def enter(self, game_id: str | None) -> None:
        """Leave the menu, so that Back returns to it and a reload returns to `game_id`."""

    def return_to_menu(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def share(self, query: str) -> str:
        """Copy this site's address with `query` where the browser allows, and return it."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear the saved games."""
