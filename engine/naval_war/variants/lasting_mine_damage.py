"""Lasting mine damage: sweeping spares later arrivals only."""

from __future__ import annotations

from .. import checks
from ..cards import Card, Ship
from ..state import State
from ..world import World


class LastingMineDamage(State):
    def clear(self) -> None:
        super().clear()
        self.scars: dict[Ship, int] = {}  # the hits from minefields since swept

    def mine_hits(self, ship: Ship, owner: int) -> int:
        return super().mine_hits(ship, owner) + self.scars.get(ship, 0)

    def _play_minesweeper(self, world: World, card: Card) -> None:
        seat = self.turn
        self.scars = self.scars | {ship: self.mine_hits(ship, seat) for ship in self.fleets[seat]}
        super()._play_minesweeper(world, card)

    def extras(self) -> dict[str, object]:
        scars = {ship.id: hits for ship, hits in self.scars.items() if self.owner(ship) is not None}
        return super().extras() | {"scars": scars}

    def take_extras(self, extras: dict[str, object]) -> None:
        super().take_extras(extras)
        self.scars = {
            self.afloat(name): checks.whole_number(hits, "A ship's mine damage", 1, 8)
            for name, hits in checks.fields(extras.pop("scars", {}), "scars").items()
        }
