"""What a finished engagement does to the tour."""

from __future__ import annotations

from collections.abc import Sequence

from naval_war.cards import Ship
from naval_war.events import EventKind
from naval_war.updates import Update
from ui.core.widgets.cards import Damage

from .choices import settled
from .engagement import YOU
from .route import next_stops
from .tour import Chapter, Reward, Tour

_FEWEST_SHIPS = 4  # Replacements bring a fleet back to this many.


def after_engagement(tour: Tour, updates: Sequence[Update]) -> Tour:
    """Mines do no lasting harm, but every salvo's hits stay."""
    end, stop = updates[-1].view, next_stops(tour)[0]
    prizes, won = _prizes(tour, updates), YOU in end.winners
    ships = []
    for one in tour.ships:
        if not one.lost_in:
            lives = one.ship in end.fleets[YOU]
            one = one._replace(
                damage=sum(Damage.on(end, one.ship).weights) if lives else 0,
                fought=one.fought + 1,
                prizes=prizes[one.ship],
                lost_in=0 if lives else stop.step + 1,
            )
        ships.append(one)
    gone = tuple(ship for pile in end.sunk for ship in pile)
    reports = (*tour.reports, Chapter(stop.lane, won, tuple(end.sunk[YOU]), gone))
    # Repairs come first, so that the dockyard isn't chosen for nothing.
    rewards = sorted(stop.rewards, key=lambda reward: reward is not Reward.REPAIRS) if won else []
    afloat = len(end.fleets[YOU]) + (Reward.SHIP in rewards)
    due = (*rewards, *[Reward.REPLACEMENT] * max(_FEWEST_SHIPS - afloat, not won))
    return settled(tour.then(ships=tuple(ships), reports=reports, due=due, lane=None, game=""))


def _prizes(tour: Tour, updates: Sequence[Update]) -> dict[Ship, tuple[Ship, ...]]:
    """A sinking goes to the carrier that struck, or to the ship with those guns that has fewest."""
    prizes = {one.ship: one.prizes for one in tour.fleet}
    for update in updates:
        credited: Ship | None = None
        for event in update.events:
            if event.seat != YOU:
                continue
            if event.kind is not EventKind.SINK:
                guns = event.card and event.card.guns
                gunners = [ship for ship in update.view.fleets[YOU] if guns and ship.guns == guns]
                fewest = min(gunners, key=lambda ship: len(prizes[ship]), default=None)
                credited = event.carrier or fewest
            elif credited and event.ship:
                prizes[credited] += (event.ship,)
    return prizes
