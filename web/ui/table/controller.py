"""Runs the table: it has the match's updates shown, puts its questions, and passes on answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from naval_war.formats.players import Player
from naval_war.moves import DRAW, Action, Move
from naval_war.play.phases import Phase
from naval_war.updates import Update
from ui.core.cues import Cue, CueKind
from ui.core.page import Stage
from ui.core.platform import Platform
from ui.core.words import names_of
from ui.match.feed import Feed, Question
from ui.settings.preferences import Preferences

from . import beats, tally
from .aiming import Aiming
from .beats import Beat, Cast
from .display import Display
from .forecasts import Forecaster
from .log import Log
from .presenter import Presenter
from .privacy import Privacy
from .take_back_delay import TakeBackDelay


class Controller:
    """The presenter's audience. It calls `changed` whenever there is something new to paint."""

    def __init__(
        self, feed: Feed, platform: Platform, preferences: Preferences, *, from_the_deal: bool
    ) -> None:
        updates = feed.updates(None)
        self.feed = feed
        self.changed: Callable[[], None] = lambda: None
        self.presenter = Presenter(platform, self, updates, 0 if from_the_deal else len(updates))
        self.display = Display(feed, self.presenter, platform, preferences, lambda: self.changed())
        self.take_back_delay = TakeBackDelay(platform, self._hear)
        self._platform = platform
        self._painted = False
        self._flying: Action | None = None

    def start(self) -> None:
        self.feed.follow(self._hear)

    def close(self) -> None:
        self.presenter.close()
        self.display.signals.put_out()
        self.display.hints.forget()
        self.take_back_delay.cancel()

    # As the presenter's audience

    @property
    def cast(self) -> Cast:
        return self.display.cast

    @property
    def speed(self) -> float:
        return self.display.speed

    def read_names(self) -> None:
        if (names := names_of(self.feed.players)) != self.display.names:
            self.display.names = names
            self.display.log = Log(self.presenter.updates, names, self.display.log.prelude)

    def _hear(self) -> None:
        self.read_names()
        if self.feed.people != self.display.privacy.people:
            self.display.privacy = Privacy(self.feed.people, changed_hands=True)
        self.presenter.receive(self._news())

    def _news(self) -> list[Update]:
        return self.feed.updates(None, len(self.presenter.updates))

    def begin(self, update: Update, sequence: list[Beat]) -> list[Beat]:
        self.display.privacy.resume()
        if sequence and any(event.roll for event in update.events):
            self.display.privacy.suspend(sequence[0].scene.view, update.view)
        else:
            self.display.privacy.follow(update.view)
        self.display.orders.follow(update)
        if sequence:
            self.display.signals.notice(update, self.display.shown, self.feed.players)
            if not self.display.tip:
                self.display.tips.notice(update, self.feed.people)
            if self.display.taker_back not in (None, update.view.to_act):
                sequence[-1] = sequence[-1]._replace(duration=beats.TAKE_BACK)
        return sequence

    def see(self, beat: Beat) -> None:
        self._show(Stage.BUSY, beat.cues)

    def caught_up(self) -> None:
        self.display.privacy.resume()
        if self.display.stage is not Stage.BUSY and self._painted:
            return  # still waiting for the same tap
        if self.display.view.phase is Phase.OVER:
            self._stop(Stage.OVER, CueKind.DEFEAT if self.display.defeated else CueKind.VICTORY)
        elif self.display.view.phase is Phase.SCORED:
            self._stop(Stage.SUMMARY, CueKind.BELL)
        elif question := self.feed.question:
            self._ask(question)
        else:
            if not self.presenter.paused and not self.take_back_delay.pending:
                self.feed.go_on()
            if self.presenter.speed or not self._painted:
                self._show(Stage.BUSY)

    def _ask(self, question: Question) -> None:
        self.presenter.hurrying = False
        if question.forced:
            self._play_forced(question, question.forced)
        elif self.display.privacy.must_hand_over(question.view):
            self._stop(Stage.HANDOVER, CueKind.BELL)
        elif self.display.orders.draws_unasked(question):
            self.feed.answer(DRAW)
        else:
            self.display.aiming = self._aim(question)
            if self._flying:  # only its target was taken back
                self.display.aiming.flying, self._flying = self._flying, None
            self._stop(
                Stage.CHOOSE, CueKind.DRAW if beats.is_draw(self.display.shown[-1]) else None
            )

    def _aim(self, question: Question) -> Aiming:
        settings, view = self.display.preferences.settings, question.view
        aiming = Aiming(
            view,
            question.moves,
            Forecaster(view, self.display.names, warn_of_easy_kills=settings.easy_kill_warning),
            open_hand=self.display.privacy.holder == question.seat,
            confirm=settings.confirm_moves,
        )
        can_strike = any(move.action is Action.STRIKE for move in question.moves)
        if can_strike and self.display.orders.is_ordered(question.seat):
            aiming.flying = Action.STRIKE
        return aiming

    def _play_forced(self, question: Question, move: Move) -> None:
        """Show a forced card before it acts."""
        if move.card and move.card.special:
            beat = beats.forced_card(self.display.scene, question.seat, move)
            self.presenter.interlude(beat, lambda: self.feed.answer(move))
        else:
            self.feed.answer(move)

    def _stop(self, stage: Stage, sound: CueKind | None) -> None:
        self.presenter.hurrying = False
        counted = tally.cues(self.display.view) if stage is Stage.SUMMARY else []
        self._show(stage, [Cue(sound), *counted] if sound and self.speed else [])

    def _show(self, stage: Stage, cues: Sequence[Cue] = ()) -> None:
        self.display.stage, self._painted = stage, True
        self.display.signals.follow(self.display.scene.steps)
        self.perform(cues)
        self.changed()

    def perform(self, cues: Sequence[Cue]) -> None:
        if cues:
            self._platform.perform(cues)

    def _move_on(self) -> None:
        """Drop the question on show."""
        self.display.stage, self.display.aiming, self._painted = Stage.BUSY, None, False
        self.display.hints.forget()
        self.take_back_delay.cancel()

    # What people do

    def make(self, move: Move) -> None:
        if self.display.aiming and move in self.display.aiming.moves:
            self.display.button_tapped = self.display.aiming.button_for(move)
            self._move_on()
            self.feed.answer(move)

    def carry_on(self) -> None:
        """End a hand-over or a summary."""
        if self.display.stage is Stage.HANDOVER and self.feed.question:
            self.display.privacy.hand_over(self.feed.question.seat)
            self.feed.changed_hands = False
            self._move_on()
            self.caught_up()
        elif self.display.stage is Stage.SUMMARY:
            self._move_on()
            self.feed.deal()

    def order_strike(self) -> None:
        """Order an air strike, or call it off. From the tray, it also takes the device."""
        if (seat := self.display.strike_orderer) is not None:
            self.display.orders.toggle(seat)
            if self.display.stage is Stage.HANDOVER:
                self.carry_on()

    def ask_for_hand(self) -> None:
        """Go through the tray although the decision could be made without the hand."""
        if self.display.aiming and not self.display.aiming.open_hand:
            self._move_on()
            self._stop(Stage.HANDOVER, None)

    def skip(self, *, all_the_way: bool = False) -> None:
        """Skip to the next person's decision; with none left in the round, to the next beat."""
        if self.display.stage is Stage.BUSY:
            fleets = self.presenter.updates[self.presenter.begun - 1].view.fleets
            afloat = any(fleets[seat] for seat in self.feed.people)
            self.presenter.skip(all_the_way=all_the_way or afloat)
            self.take_back_delay.end()

    def take_back(self) -> None:
        if self.display.taker_back is not None:
            strikes = self.presenter.updates[-1].view.strikes
            self._flying = strikes[-1][0] if strikes else None
            self._move_on()
            self.display.signals.put_out()
            self.presenter.forget_last()
            self.feed.take_back()

    def reseat(self, seat: int, player: Player) -> None:
        self._move_on()
        self.presenter.cut()
        self.feed.reseat(seat, player)

    def finish_early(self) -> None:
        if self.display.can_finish_early:
            self._move_on()
            self.presenter.cut()
            self.feed.finish_early()

    def conceal(self) -> None:
        """Hide the hand, as when the page goes to the background."""
        if self.display.privacy.conceal():
            self.ask_afresh()

    def ask_afresh(self) -> None:
        """After a change to how the question should be put."""
        self._move_on()
        self.presenter.cut()
        self._hear()
