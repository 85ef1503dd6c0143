"""The one way to wait, and to do long work without blocking the page."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from time import monotonic
from types import coroutine
from typing import Any, Generic, TypeVar

from .platform import Platform

T = TypeVar("T")

# Work yields a `Wait` for an answer, or None to let the browser paint and take taps.
Work = Generator[Any, Any, T] | Coroutine[Any, Any, T]

_SLICE_SECONDS = 0.025


class Wait(Generic[T]):
    """An answer that comes by callback. Awaiting it calls `ask` with that callback."""

    def __init__(self, ask: Callable[[Callable[[T], None]], object]) -> None:
        self.ask = ask

    def __await__(self) -> Generator[Wait[T], T, T]:
        return (yield self)


class Scheduler:
    """Holds one job at a time. Starting another drops it."""

    def __init__(self, platform: Platform | None) -> None:
        """With no platform, work takes no breaks."""
        self._platform = platform
        self._pending: Callable[[], object] | None = None
        self._work: Work[Any] | None = None
        self._ticket = 0
        self._paused = False

    def wait(self, milliseconds: int, then: Callable[[], object]) -> None:
        assert self._platform
        self._pending = then
        self._ticket = ticket = self._ticket + 1
        self._platform.after(milliseconds, lambda: self._fire(ticket))

    def run(
        self, work: Work[T], then: Callable[[T], object] = lambda _: None, rest_ms: int = 0
    ) -> None:
        """It starts at once, so that a game that is at hand opens within the tap."""
        self.cancel()
        self._work = work
        answers: list[object] = []

        def resume(answer: object = None) -> None:
            answers.append(answer)
            if answers[1:]:  # Answered on the spot: loop, since a browser's stack is small.
                return
            while answers and self._work is work:
                try:
                    awaited = work.send(answers[0])
                except StopIteration as done:
                    self._work, result = None, done.value
                    break
                if awaited:
                    awaited.ask(resume)
                elif self._platform:
                    self.wait(rest_ms, resume)
                else:
                    answers.append(None)
                del answers[0]
            else:
                return
            then(result)

        resume()

    def think(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Like `run`, but the page is painted first."""
        self.cancel()
        self.wait(0, lambda: self.run(work, then))

    def hurry(self) -> None:
        if self._pending:
            self.wait(0, self._pending)

    def hurry_after_paint(self) -> None:
        assert self._platform
        ticket = self._ticket
        self._platform.after_paint(lambda: self._fire(ticket))

    def cancel(self) -> None:
        work, self._work, self._pending = self._work, None, None
        if work:
            with suppress(ValueError):  # The work itself has called this.
                work.close()

    def pause(self, paused: bool) -> None:
        resuming = self._paused and not paused
        self._paused = paused
        if resuming:
            self.hurry()

    def _fire(self, ticket: int) -> None:
        if ticket == self._ticket and self._pending and not self._paused:
            due, self._pending = self._pending, None
            due()


def spawn(work: Work[object]) -> None:
    """Start work that waits only for the database, and that nothing will cancel."""
    Scheduler(None).run(work)


class ProgressMeter:
    """How far long work has come. Awaiting `advance` gives the page a break now and then."""

    def __init__(self, before_break: Callable[[], object] = lambda: None) -> None:
        self.doing = ""
        self.done = self.total = 0
        self.may_stop = True
        self._before_break = before_break
        self._since = monotonic()

    @property
    def percent(self) -> int:
        return min(100, 100 * self.done // max(self.total, 1))

    def begin(self, doing: str, total: int) -> None:
        self.doing, self.done, self.total = doing, 0, total

    @coroutine
    def advance(self, steps: int = 1) -> Generator[None, None, None]:
        self.done += steps
        if monotonic() - self._since >= _SLICE_SECONDS:
            self._before_break()
            yield
            self._since = monotonic()
