"""What the table shows to the people at this device. The controller changes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from naval_war.cards import Card
from naval_war.updates import Update
from naval_war.view import View
from ui.core.pace import PACES, Pace
from ui.core.page import Stage
from ui.core.platform import Platform
from ui.core.words import names_of
from ui.match.feed import Feed, Guidance
from ui.players.seating import people_among
from ui.settings.preferences import Preferences

from .aiming import Aiming
from .beats import Cast, Scene
from .close_up import Act
from .hints import Hints
from .log import Log
from .presenter import Presenter
from .privacy import Privacy
from .race import is_decided
from .signal_display import SignalDisplay
from .strike_orders import StrikeOrders
from .tips import Tips


class Display:
    def __init__(
        self,
        feed: Feed,
        presenter: Presenter,
        platform: Platform,
        preferences: Preferences,
        changed: Callable[[], None],
    ) -> None:
        self.feed = feed
        self.presenter = presenter
        self.preferences = preferences
        self.stage = Stage.BUSY
        self.aiming: Aiming | None = None
        self.button_tapped: str | None = None  # the one that made the last move here, if any
        # Where winning isn't what counts: the ending's first word, and whether it is a success.
        self.verdict: Callable[[View], tuple[str, bool]] | None = None
        self.names = names_of(feed.players)
        self.privacy = Privacy(feed.people, changed_hands=feed.changed_hands)
        self.log = Log(presenter.updates, self.names)
        self.hints = Hints(feed, platform, changed)
        self.tips = Tips(preferences)
        self.signals = SignalDisplay(platform, preferences, changed)
        self.orders = StrikeOrders(feed, preferences)

    @property
    def scene(self) -> Scene:
        return self.presenter.scene

    @property
    def view(self) -> View:
        """An onlooker's."""
        return self.presenter.scene.view

    @property
    def shown(self) -> Sequence[Update]:
        return self.presenter.updates[: self.scene.steps]

    @property
    def whole_game(self) -> Sequence[Update]:
        return self.log.whole_game(self.scene.steps)

    @property
    def you(self) -> int | None:
        """The one person at this device, if there is only one."""
        return self.feed.people[0] if len(self.feed.people) == 1 else None

    @property
    def followed(self) -> Sequence[int]:
        """The people here. A screen with no seat follows all who play elsewhere."""
        return self.feed.people or people_among(self.feed.players)

    @property
    def strike_orderer(self) -> int | None:
        """The person who may order an air strike for their next turn."""
        seat = self.view.to_act if self.stage is Stage.HANDOVER else self.privacy.holder
        if seat is None or self.scripted or not self.orders.can_order(self.view, seat):
            return None
        return seat

    @property
    def pace(self) -> Pace:
        return self.feed.pace or Pace(self.preferences.settings.pace)

    @property
    def speed(self) -> float:
        return 0 if self.feed.played_out_from else PACES[self.pace]

    @property
    def can_finish_early(self) -> bool:
        return bool(self.aiming and self.feed.allows.finish_early and is_decided(self.view))

    @property
    def scripted(self) -> bool:
        return self.feed.script is not None

    @property
    def guidance(self) -> Guidance | None:
        return self.feed.question.guidance if self.aiming and self.feed.question else None

    @property
    def watching(self) -> bool:
        """Whether only bots are left afloat, and the table is in view to watch them."""
        if self.scene.close_up and self.scene.close_up.act is not Act.EXIT:
            return False
        return not any(self.view.fleets[seat] for seat in people_among(self.feed.players))

    @property
    def hand(self) -> Sequence[Card]:
        """The holder's cards. They stay until the fleet is seen to sink, not to give that away."""
        holder = self.privacy.holder
        if holder is None:
            return ()
        own = self.feed.updates(holder, self.scene.steps - 1)
        after = own[max(self.presenter.begun - self.scene.steps, 0)].view
        return (after if after.fleets[holder] else own[0].view).hand

    @property
    def tip(self) -> str | None:
        """A script stands in for the tips, which then count as seen."""
        return None if self.scripted else self.tips.at(self.scene.steps)

    @property
    def taker_back(self) -> int | None:
        seat = self.feed.taker_back
        return seat if self.privacy.holder in (None, seat) else None

    @property
    def take_back_place(self) -> str:
        """Not under the finger that has just moved, whose next tap is to hurry things along."""
        return "upper" if self.button_tapped == "lower" else "lower"

    @property
    def won(self) -> bool:
        """Whether anyone followed has won the game, or met its goal."""
        return any(seat in self.view.winners for seat in self.followed)

    @property
    def defeated(self) -> bool:
        return bool(self.followed) and not (
            self.verdict(self.view)[1] if self.verdict else self.won
        )

    @property
    def seats_can_change(self) -> bool:
        return self.feed.allows.reseat and not self.view.winners

    @property
    def cast(self) -> Cast:
        goal = self.view.goal
        return Cast(self.names, self.feed.people, goal.sink + goal.keep_afloat if goal else ())
