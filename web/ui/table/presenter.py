"""Queues an onlooker's updates, and acts them out at the viewer's pace."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from naval_war.events import EventKind
from naval_war.play.phases import Phase
from naval_war.updates import Update
from ui.core.platform import Platform
from ui.core.scheduler import Scheduler

from . import beats
from .beats import Beat, Cast
from .choreography import choreograph
from .moments import REST

_PAINT_MS = 40


class Audience(Protocol):
    """Whoever a presenter performs for."""

    @property
    def cast(self) -> Cast: ...

    @property
    def speed(self) -> float:
        """How long things take, against normal pace. 0 shows only results."""

    def begin(self, update: Update, sequence: list[Beat]) -> list[Beat]:
        """An update's turn has come. Returns the beats to play for it."""

    def see(self, beat: Beat) -> None: ...

    def caught_up(self) -> None:
        """Everything received has been shown."""


class Presenter:
    """`scene` is what the table shows now. The queue is `updates[begun:]`."""

    def __init__(
        self, platform: Platform, audience: Audience, updates: list[Update], begun: int
    ) -> None:
        self.updates = updates
        self.begun = begun
        self.scene = beats.still(updates[max(begun - 1, 0)])
        self.paused = False
        self.hurrying = False
        self._platform = platform
        self._audience = audience
        self._scheduler = Scheduler(platform)
        self._acting = False
        self._to_come: Sequence[Beat] = ()
        self._turns_since_close_up = REST

    @property
    def speed(self) -> float:
        return 0 if self.hurrying else self._audience.speed

    @property
    def is_behind(self) -> bool:
        return self._acting or self.begun < len(self.updates)

    def receive(self, updates: Sequence[Update]) -> None:
        self.updates += updates
        if not self._acting and not (self.paused and self.is_behind):
            self._next_update()

    def interlude(self, beat: Beat, then: Callable[[], None]) -> None:
        """Show something that is no update."""
        self._act_out([beat], then)

    def skip(self, *, all_the_way: bool) -> None:
        """End the present beat or close-up, and perhaps show no other until `hurrying` is cleared.

        If a die is waiting to be thrown here, throw it instead.
        """
        if (shot := self.scene.close_up) and shot.awaits_throw:
            return self._scheduler.hurry()
        self.hurrying |= all_the_way
        if shot:
            self._to_come = self._to_come[-1:]
        # The effects vanish first, so the tap is seen to count while the bots think.
        self._platform.stop_effects()
        return self._scheduler.hurry_after_paint()

    def cut(self) -> None:
        """Drop what is left of the update on show."""
        self.close()
        self._acting = self.hurrying = False
        self.scene = beats.still(self.updates[max(self.begun - 1, 0)])

    def forget_last(self) -> None:
        """The last move is taken back."""
        self.updates.pop()
        self.begun = len(self.updates)
        self.cut()

    def pause(self, paused: bool) -> None:
        resuming, self.paused = self.paused and not paused, paused
        self._scheduler.pause(paused)
        if not resuming or self._acting:
            return
        if self.is_behind:
            # The closed dialog is painted first: a new round's ships take a few frames to draw.
            self._acting = True
            self._scheduler.wait(_PAINT_MS, lambda: self._act_out([], self._next_update))
        else:
            self._next_update()

    def close(self) -> None:
        self._scheduler.cancel()
        self._platform.stop_effects()

    def _next_update(self) -> None:
        while self.begun < len(self.updates):
            before, update = self.updates[max(self.begun - 1, 0)], self._take_move()
            if sequence := self._audience.begin(update, self._beats_of(before, update)):
                return self._act_out(sequence, self._next_update)
        self.scene = beats.still(self.updates[-1])
        return self._audience.caught_up()

    def _take_move(self) -> Update:
        """The next update. A destroyer attack takes its picks along, if they have been made."""
        first = last = self.begun
        while self.updates[last].view.phase is Phase.PICKING and last + 1 < len(self.updates):
            last += 1
        begins_attack = last > first and self.updates[first].events[0].kind is EventKind.ATTACK
        if not begins_attack or self.updates[last].view.phase is Phase.PICKING:
            self.begun += 1
            return self.updates[first]
        self.begun = last + 1
        events = (event for update in self.updates[first : last + 1] for event in update.events)
        return Update(self.updates[last].number, tuple(events), self.updates[last].view)

    def _beats_of(self, before: Update, update: Update) -> list[Beat]:
        if not self._audience.speed:
            return []
        cast, was, now = self._audience.cast, before.view.fleets, update.view.fleets
        if any(was[seat] and not now[seat] for seat in cast.people):
            self.hurrying = False  # nobody should be sunk unseen
        rested = self._turns_since_close_up >= REST
        self._turns_since_close_up += before.view.turn != update.view.turn
        sequence = [] if self.hurrying else choreograph(before, update, cast, rested=rested)
        if sequence and sequence[-1].scene.close_up:
            self._turns_since_close_up = 0
        return sequence

    def _act_out(self, sequence: Sequence[Beat], then: Callable[[], None]) -> None:
        self._acting = bool(sequence and self.speed)
        if not self._acting:
            return then()
        beat, self._to_come = sequence[0].at(self.speed), sequence[1:]
        self.scene = beat.scene
        self._scheduler.wait(beat.duration, lambda: self._act_out(self._to_come, then))
        return self._audience.see(beat)
