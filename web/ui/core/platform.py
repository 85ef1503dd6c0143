"""What the interface asks of the browser. Tests supply their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from .cues import Cue
from .network import RelayNetwork
from .page import Page


class Platform(Protocol):
    def paint(self, page: Page) -> None: ...

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None: ...

    def after_paint(self, callback: Callable[[], None]) -> None:
        """After the next frame, which a hidden page never has."""

    def perform(self, cues: Sequence[Cue]) -> None: ...

    def stop_effects(self) -> None: ...

    def enter(self, game_id: str | None) -> None:
        """Leave the menu, so that Back returns to it and a reload returns to `game_id`."""

    def return_to_menu(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def share(self, query: str, message: str = "") -> str:
        """Copy any message, then this site's address with `query`, where allowed. Return that."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear the saved games."""

    def network(self) -> RelayNetwork:
        """Asked for only by a room."""
