"""The table as a screen: it passes commands to the controller, and draws the display."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from naval_war.rules import Rules
from ui.core import ids
from ui.core.command import Command, Dialog
from ui.core.page import Page, Stage
from ui.core.screen import Callout, GameOnShow, Place, Screen, Tap
from ui.players.names import tidy_name
from ui.players.seating import HUMAN, SEAT_KINDS, default_name, free_name, with_kind

from . import taps
from .commands import (
    Aim,
    CarryOn,
    DiceDialog,
    DiscardDialog,
    FinishEarly,
    LogDialog,
    MakeMove,
    PauseDialog,
    Play,
    PlayersDialog,
    Propose,
    Rename,
    Reseat,
    SeatDialog,
    SummaryDialog,
    TakeBack,
    TapShip,
    TapSquadron,
)
from .controller import Controller
from .markup import dialogs, live, picture
from .markup.summary import summary
from .slots import Filling, Slots
from .tap_runs import TapRun

_ENDINGS = (Stage.SUMMARY, Stage.OVER)


class TableScreen(Screen):
    def __init__(self, controller: Controller, changed: Callable[[], None]) -> None:
        self.controller = controller
        self.display = controller.display
        self.slots: list[Slots] = []
        controller.changed = self._display_changed
        self._changed = changed
        self._shown: tuple[Stage, int | None, int | None] | None = None
        self._run = TapRun()
        self._asked: int | None = None

    def start(self) -> None:
        self.controller.start()

    def page(self) -> Page:
        return live.page(self.display, self.filling(), self.callout, self.dialog)

    def picture(self) -> Page:
        return picture.picture(self.display, self.filling())

    def filling(self) -> Filling:
        filling = Filling()
        for slots in self.slots:
            filling = slots.fill(self.display, filling)
        return filling

    @property
    def rules_in_force(self) -> tuple[Rules, int]:
        return self.display.view.rules, self.display.view.players

    @property
    def game_on_show(self) -> GameOnShow:
        feed = self.display.feed
        return GameOnShow(
            {seat: feed.players[seat].profile or "" for seat in feed.people}, self.display.shown
        )

    def act(self, command: Command, tap: Tap) -> None:
        display, players = self.display, self.display.feed.players
        match command:
            case Rename(seat, name):
                name = tidy_name(name) or default_name(seat, players[seat].bot or HUMAN)
                others = (player for place, player in enumerate(players) if place != seat)
                self.controller.reseat(
                    seat, replace(players[seat], name=free_name(name, seat, others))
                )
            case Reseat(seat, kind):
                if kind in SEAT_KINDS:
                    self.controller.reseat(seat, with_kind(players[seat], kind))
            case FinishEarly():
                self.controller.finish_early()
            case CarryOn() | TakeBack():
                self.dialog = None
                taps.tap(self.controller, command)
                self.show_dialog(self.dialog)
            case MakeMove(move) if tap.runs_on and display.aiming:
                taps.tap(self.controller, Propose(move))
            case _ if self._is_correction(command):
                self.controller.take_back_delay.allow()
                self.callout = Callout(
                    ids.action(display.take_back_place), "Meant that one? Take your move back first"
                )
            case _ if isinstance(command, Play):
                if answer := taps.tap(self.controller, command, tap.subject):
                    self.callout = Callout(tap.anchor, answer)
            case _:
                super().act(command, tap)

    def tap_at(self, place: Place, milliseconds: float) -> Tap:
        hurries = self.display.stage is Stage.BUSY and not self.dialog
        return self._run.follow(place, milliseconds, hurries=hurries)

    def admits(self, command: Command, tap: Tap) -> bool:
        """A run of taps may skip, pick or propose. It opens no hand, and makes no move."""
        display = self.display
        if display.stage is Stage.BUSY and not self.dialog:
            if not isinstance(command, Play) or command == TakeBack():
                return not tap.echo
            # The second half of a double tap must not skip a take-back, one's own roll or a lesson.
            shot = display.scene.close_up
            rolling = shot and shot.by_hand and not shot.faces
            precious = display.taker_back is not None or rolling or display.scripted
            return not (tap.echo and precious)
        if tap.runs_on and self.dialog in (None, SummaryDialog()) and not self._only_aims(command):
            # A button keeps clear of the finger, but a key has to be told where to go.
            if (key := self._run.place) in ("Enter", " "):
                other = "Enter" if key == " " else "Space"
                self.callout = Callout(tap.anchor, f"That key was just used. Press {other}")
            return False
        return super().admits(command, tap)

    def _only_aims(self, command: Command) -> bool:
        aiming = self.display.aiming
        if isinstance(command, MakeMove):
            return aiming is not None and command.move is not aiming.pending
        return isinstance(command, Aim)

    def _is_correction(self, command: Command) -> bool:
        """A tap on a target just after a move is at the target that was meant."""
        display = self.display
        if display.stage is not Stage.BUSY or not isinstance(command, TapShip | TapSquadron):
            return False
        return display.taker_back not in (None, display.presenter.updates[-1].view.to_act)

    def show_dialog(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        self.display.presenter.pause(dialog is not None and self.display.feed.allows.pause)

    def draw_dialog(self, dialog: Dialog) -> Markup:
        display = self.display
        match dialog:
            case SeatDialog(seat):
                changeable = display.seats_can_change
                return dialogs.seat_dialog(live.board(display), seat, changeable=changeable)
            case DiscardDialog():
                return dialogs.discard_dialog(display.view)
            case PauseDialog():
                return dialogs.pause_dialog(display)
            case PlayersDialog():
                return dialogs.players_dialog(display)
            case LogDialog():
                return dialogs.log_dialog(display)
            case DiceDialog():
                return dialogs.dice_dialog(display)
            case SummaryDialog():
                endings = (slots.ending(display) for slots in self.slots)
                return summary(display, list(filter(None, endings)), self.callout, self.filling())
            case _:
                return super().draw_dialog(dialog)

    def step_aside(self) -> None:
        """Wait, with no hand on show, while another screen is in front."""
        self.display.presenter.pause(True)
        self.controller.conceal()

    def come_back(self) -> None:
        self.show_dialog(SummaryDialog() if self.display.stage in _ENDINGS else None)

    def amend(self, page: Page) -> None:
        for slots in self.slots:
            slots.amend(page)

    def close(self) -> None:
        for slots in self.slots:
            slots.close()
        self.controller.close()

    def _display_changed(self) -> None:
        for slots in self.slots:
            slots.follow(self.display)
        shown = self.display.stage, self.display.privacy.holder, self.display.taker_back
        if self.display.aiming:
            if self._asked not in (None, self.display.view.to_act) and shown[1] is None:
                self._run.begin()
            self._asked = self.display.view.to_act
        if shown != self._shown:
            self._shown, self.callout = shown, None
            if self.display.stage is Stage.HANDOVER:
                self._run.begin()
            if self.display.stage in _ENDINGS and not self.dialog:
                self.show_dialog(SummaryDialog())
        self._changed()
