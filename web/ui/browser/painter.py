"""Puts a `Page` into the DOM, and keeps dialogs, bubbles and the focus in step with it."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from markupsafe import Markup
from pyscript import document, window

from ui.app.home import markup as home
from ui.core.page import Page, Stage

from .dom import closest
from .guard import plain
from .placing import keep_clear_of
from .scrolling import Follower, note_hidden_fleets

# Where the keyboard goes for a new decision: the first of these that is on the page.
_FOCUS_ORDER = (
    "#tray #prompt",
    ".actions [data-key=y]",
    ".salvo-choice",
    ".target.marked, .lane.marked .target, .slot.marked",
    ".target.kill",
    ".target",
    ".actions .primary",
    ".slot[data-do]:not(.idle)",
    ".slot[data-do]",
    "#prompt",
    "#play",
)
_MARGIN = 8


class Painter:
    def __init__(self) -> None:
        self.keyboard = False  # whether the last input was a key
        self.spot: tuple[float, float] | None = None  # where it fell, if it was a tap
        self._root = document.documentElement
        # The menu is there before Python starts, perhaps with a finger on it, so it is kept.
        self._shown = Page(home.frame())
        self._opener = ""
        self._follower = Follower()
        self._no_scroll = plain({"preventScroll": True})

    @property
    def is_asking(self) -> bool:
        return self._shown.state is Stage.CHOOSE

    def adopt(self, frame: str) -> None:
        """The shell has put a table on show, in place of the menu."""
        self._shown = Page(Markup(frame))

    def paint(self, page: Page) -> None:
        shown, self._shown = self._shown, page
        had_focus = document.activeElement
        new_frame = page.frame != shown.frame
        if new_frame:
            document.getElementById("app").innerHTML = str(page.frame)
            window.scrollTo(0, 0)
        changed = {
            name: markup
            for name, markup in page.regions.items()
            if new_frame or markup != shown.regions.get(name)
        }
        # A change to the focused control lays the page out there and then, so it goes last.
        focused = _region_in_focus(changed)
        for name in sorted(changed, key=lambda name: name == focused):
            window.navalWar.patch(document.getElementById(name), str(changed[name]))
            if new_frame or name == "close-up":
                self._note_close_up()

        self.show_state(page.state)
        if page.still != shown.still:
            self._root.toggleAttribute("data-still", page.still)
        if any("<time " in markup for markup in changed.values()):
            self._localise_dates()
        if changed.get("notice"):
            document.getElementById("notice").scrollIntoView(plain({"block": "nearest"}))
        self._follower.follow(page.focus if page.state in (Stage.CHOOSE, Stage.HANDOVER) else None)
        note_hidden_fleets()
        self.place_callout()
        if page.regions["overlay"]:
            self._open_dialog(had_focus)
        else:
            self._keep_focus(had_focus, moved_on=page.focus != shown.focus)
        if page.question != shown.question:
            keep_clear_of(self.spot if page.question else None)

    def show_state(self, state: Stage) -> None:
        self._root.setAttribute("data-state", state.value)

    def _note_close_up(self) -> None:
        # Asking this with `:has` in the styles would restyle the whole table at every tap.
        covered = bool(document.querySelector(".close-up:not(.leaving)"))
        self._root.toggleAttribute("data-covered", covered)

    def _open_dialog(self, had_focus: Any) -> None:
        dialog = document.querySelector("#overlay dialog")
        if not dialog.open:
            self._opener = self._opener or (had_focus and had_focus.id) or "-"
            dialog.showModal()

    def _keep_focus(self, had_focus: Any, *, moved_on: bool) -> None:
        opener = self._opener and document.getElementById(self._opener)
        self._opener = ""
        active = document.activeElement
        lost = not active or active.tagName == "BODY" or getattr(active, "disabled", False)
        was_nowhere = not had_focus or had_focus.tagName == "BODY"
        if opener and not moved_on:
            opener.focus(self._no_scroll)
        elif self.keyboard and (moved_on or lost):
            self.focus_decision()
        elif lost and not was_nowhere and (prompt := document.getElementById("prompt")):
            prompt.focus(self._no_scroll)

    def focus_decision(self) -> None:
        for selector in _FOCUS_ORDER:
            if element := document.querySelector(selector):
                element.focus()
                return

    def place_callout(self) -> None:
        """Above its anchor if there is room, else below, and always inside the window."""
        if not self._shown.regions.get("callout"):
            return
        bubble = document.querySelector("#callout > *")
        anchor = document.getElementById(bubble.getAttribute("data-for"))
        bubble.hidden = not anchor
        if not anchor:
            return
        box, width, height = anchor.getBoundingClientRect(), bubble.offsetWidth, bubble.offsetHeight
        left = box.left + (box.width - width) / 2
        top = box.top - height - _MARGIN
        if top < _MARGIN:
            top = box.bottom + _MARGIN
        bubble.style.left = f"{max(_MARGIN, min(left, window.innerWidth - width - _MARGIN))}px"
        bubble.style.top = f"{max(_MARGIN, min(top, window.innerHeight - height - _MARGIN))}px"

    def _localise_dates(self) -> None:
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        for time in document.querySelectorAll("time"):
            time.textContent = window.Date.new(time.dateTime).toLocaleString(None, style)


def _region_in_focus(names: Collection[str]) -> str | None:
    selector = ",".join(f"#{name}" for name in names)
    region = closest(document.activeElement, selector) if selector else None
    return str(region.id) if region else None
