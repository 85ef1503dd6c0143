"""One line of help for the first time that each thing happens in view of all."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from naval_war import Event

TIPS = {
    "salvo": "A salvo needs a ship of yours with the same gun size. Hold any card to read it.",
    "sink": "Whoever lands the last hit scores the ship’s number, so leave no easy kills.",
    "smoke": "Smoke stops all but submarines and additional damage until its owner’s next turn.",
    "repair": "A repair takes one whole salvo off a ship, but never mends mine damage.",
    "minefield": "Mines hit every ship in a fleet, later arrivals too, until they are swept.",
    "minesweeper": "A minesweeper clears every minefield before its fleet.",
    "destroyers": "Land four hits on those destroyers, or they sink up to six ships next turn.",
    "attack": "Destroyers sink as many ships as the die shows, and their owner picks which.",
    "submarine": "A submarine sinks any ship on a 5 or 6, even through smoke.",
    "torpedo-boat": "A torpedo boat sinks a ship on a 6. Smoke stops it.",
    "additional-ship": "Like every special card, an additional ship is played at once.",
    "damage": "Additional damage goes on a salvo that has already hit, even through smoke.",
    "strike": "Instead of drawing, each carrier can strike: a 1 sinks its target.",
    "kamikaze": "A kamikaze strike sinks on a 1 or 2, and its carrier then sits out.",
    "offer": "Teammates can swap salvos, so that each holds the ones that fit their guns.",
    "eliminated": "A sunk fleet keeps its points, but a side with no ships left loses 10.",
}


def first_time(events: Iterable[Event], seen: Collection[str]) -> str | None:
    """The key of a tip that these events call for."""
    return next((e.kind for e in events if e.kind in TIPS and e.kind not in seen), None)
