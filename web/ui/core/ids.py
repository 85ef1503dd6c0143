"""The element ids and art classes that the markup and the effects share."""

from __future__ import annotations

from naval_war.cards import Card, Ship

DRAW_PILE = "draw-pile"
DISCARD_PILE = "discard-pile"
EFFECTS = "effects"
HARBOR = "harbor"
CARD_BACK = "art-backs-playing"


def ship(ship: Ship) -> str:
    return f"ship-{ship.id}"


def wreck(ship: Ship) -> str:
    return f"wreck-{ship.id}"


def lane(seat: int) -> str:
    return f"lane-{seat}"


def plate(seat: int) -> str:
    return f"plate-{seat}"


def squadron(seat: int) -> str:
    return f"squadron-{seat}"


def action(place: str) -> str:
    return f"{place}-action"


def slot(card: Card, copy: int) -> str:
    """By card, not by place, so that the rest of a hand is only moved when one is played."""
    return f"slot-{card.id}-{copy}"


def ship_art(ship: Ship) -> str:
    return "art-ships-" + ship.ship_class.lower().replace(" ", "-")


def flag_art(ship: Ship) -> str:
    return "art-flags-" + ship.nation.lower().replace(" ", "-")


def card_art(card: Card) -> str:
    return "art-faces-" + card.id.replace(".", "_")
