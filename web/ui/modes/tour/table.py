"""An engagement on the table: its place in the tour, and what it cost and earned."""

from __future__ import annotations

from naval_war.formats.narration import counted, listed
from ui.core.html import h
from ui.core.page import Stage
from ui.core.widgets.cards import Damage
from ui.players.profiles import Profiles
from ui.storage import SavedGame
from ui.table.display import Display
from ui.table.slots import MENU, Ending, Filling, Slots, WayOn

from .commands import OpenTour
from .engagement import YOU
from .progress import TOUR_GAME, record_of
from .route import next_stops, track
from .tour import ENGAGEMENTS
from .words import rewards


class TourSlots(Slots):
    def __init__(self, saved: SavedGame, profiles: Profiles) -> None:
        self._key, self._number = TOUR_GAME.read(saved) or ("", 0)
        tour = record_of(profiles, profiles.owner(saved.players[YOU])).tours.get(self._key)
        stops = [*track(tour), *next_stops(tour)[:1]] if tour else []
        self._stop = stops[self._number] if 0 <= self._number < len(stops) else None

    def fill(self, display: Display, filling: Filling) -> Filling:
        where = f"Engagement {self._number + 1} of {ENGAGEMENTS}"
        title = self._stop.waters.name if self._stop else "Tour of duty"
        sea = self._stop.waters.sea if self._stop else filling.sea
        return filling._replace(title=title, subtitle=where, sea=sea, goes_on=True)

    def ending(self, display: Display) -> Ending | None:
        if display.stage is not Stage.OVER:
            return None
        view = display.view
        lost = [ship.name for ship in display.shown[0].view.fleets[YOU] if not view.hits_left(ship)]
        hits = sum(sum(Damage.on(view, ship).weights) for ship in view.fleets[YOU])
        cost = (
            f"{listed(lost)} {'are' if lost[1:] else 'is'} gone." if lost else "No ship was lost."
        )
        if hits and self._number + 1 < ENGAGEMENTS:
            cost += f" Your ships carry {counted(hits, 'hit')} onward."
        is_paid = self._stop and self._stop.rewards and display.won and view.fleets[YOU]
        earned = f"Earned: {rewards(self._stop)}" if self._stop and is_paid else "Your fleet"
        if not view.fleets[YOU] and self._number + 1 < ENGAGEMENTS:
            # A raid's goal can be met by a fleet that then goes down.
            earned, cost = "The tour ends here", "Your whole fleet is lost."
        panel = h("div.rung", h("p", h("b", earned), cost))
        return Ending(panel=panel, onward=WayOn("Continue", OpenTour(self._key)), others=[MENU])
