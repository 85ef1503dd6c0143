"""The page at the end of a tour."""

from __future__ import annotations

from collections.abc import Collection

from markupsafe import Markup

from ui.core.html import button, classes, h, join, spoken
from ui.core.widgets.sharing import sharing_dialog
from ui.players.emblems import emblem

from . import words
from .commands import NewTour, OpenTour, ShareTour
from .progress import MEDALS, medals_of
from .tour import HANDICAPS, Tour


def story(tour: Tour, top_grade: int) -> Markup:
    grade = min(tour.grade + tour.is_won, top_grade)
    chapters = (
        h("li", h("b", stop.waters.name), " ", text, cls=classes(won=won))
        for stop, won, text in words.chapters(tour)
    )
    opened = grade > tour.grade and h("p", f"Grade {grade} is open. {HANDICAPS[grade - 1]}")
    earned = medals_of(tour)
    return join(
        h(
            "div.asked",
            h("strong", "Victory" if tour.is_won else "Defeat", cls=classes(won=tour.is_won)),
            h("h2", words.outcome(tour), id="prompt", tabindex=-1),
            h("p", words.figures(tour)),
            opened,
        ),
        medals(earned, earned) if earned else None,
        h("ol.chapters-told", chapters),
        h(
            "div.row",
            button("Your tours", OpenTour(), "flat"),
            button("Share", ShareTour(), "flat"),
            button(f"New tour at grade {grade}", NewTour(grade), "primary", id="new-tour"),
        ),
    )


def medals(shown: Collection[str], held: Collection[str]) -> Markup:
    items = (
        h(
            "li",
            emblem(medal.emblem),
            h("p", h("b", medal.name), " ", medal.task, spoken(" Earned." * (key in held))),
            cls=classes(held=key in held),
        )
        for key, medal in MEDALS.items()
        if key in shown
    )
    return h("ul.tour-medals", items)


def share_dialog(text: str) -> Markup:
    lead = "Its link gives the same ships to pick from, and the same route."
    return sharing_dialog("Share this tour", lead, "Your tour", text)
