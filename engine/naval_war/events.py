"""What happened, and who may see it. docs/api.md lists the kinds and their fields."""

from __future__ import annotations

from typing import NamedTuple

from .cards import Card, Ship


class Event(NamedTuple):
    """`seat` did `kind`, perhaps with `card`, to `ship` of the `target` seat's fleet."""

    kind: str
    seat: int | None = None
    card: Card | None = None
    ship: Ship | None = None
    target: int | None = None
    amount: int | None = None
    roll: int | None = None
    carrier: Ship | None = None
    visible_to: tuple[int, ...] | None = None
    """The seats that may see `card`; None means everyone. The other fields are public."""

    def seen_by(self, seat: int | None) -> Event:
        """This event as `seat` sees it. None is an onlooker."""
        if self.visible_to is None or seat in self.visible_to:
            return self
        return self._replace(card=None)
