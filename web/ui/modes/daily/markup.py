"""A day's briefing, the streak, and a result to share."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from markupsafe import Markup

from naval_war.bots import CHARACTERS
from naval_war.formats.narration import counted
from ui.core.common_commands import GoHome
from ui.core.dialogs import RulesDialog
from ui.core.html import Child, button, classes, h, join, region
from ui.core.widgets.sharing import sharing_dialog
from ui.core.words import score
from ui.players.characters.portraits import portrait
from ui.players.emblems import emblem
from ui.players.profiles import Profile
from ui.table.challenge import verdict

from .commands import ChooseDay, PlayDay, ShareResult
from .days import in_words
from .deal import opponents
from .results import DailyResults, FirstAttempt, is_in_time
from .twists import twist_of
from .wording import outcome

FRAME = h(
    "main.daily",
    h(
        "header",
        button("‹ Menu", GoHome(), "flat", id="leave-daily", data_key="Escape"),
        h("h1", "Daily battle"),
        button("Rules", RulesDialog(), "flat", id="open-rules", data_key="r"),
    ),
    region("section.panel", "briefing"),
    region("section.panel", "streak"),
    region("section.panel", "calendar"),
)


class DayOnShow(NamedTuple):
    day: date
    today: date
    par: int | None  # None until it has been worked out
    attempt: FirstAttempt | None
    to_beat: int | None
    under_way: bool
    starting: bool

    @property
    def points(self) -> int | None:
        return self.attempt.score if self.attempt else None


def briefing(brief: DayOnShow) -> Markup:
    day, twist = brief.day, twist_of(brief.day)
    when = {0: "Today", 1: "Yesterday"}.get((brief.today - day).days, f"{day:%A}")
    return join(
        h("div.scene.art-modes-daily"),
        h("h2", h("small", f"{when}, {in_words(day)}"), " ", twist.title),
        h("p", twist.briefing),
        h("ul.cast", _cast(day), aria_label="The other fleets"),
        h("div.marks", _marks(brief), role="status"),
        h("div.where", _standing(brief)),
        h("div.row", _buttons(brief)),
    )


def _cast(day: date) -> Iterator[Markup]:
    twist = twist_of(day)
    teams = twist.rules.get("teams")
    for seat, player in enumerate(opponents(day), 1):
        character = CHARACTERS[player.character or ""]
        role = "Your ally" if teams and seat % teams == 0 else twist.rank.capitalize()
        yield h("li", portrait(character.id), h("p", h("b", character.name), " ", role))


def _marks(brief: DayOnShow) -> Child:
    def mark(title: str, points: int | None) -> Markup:
        figure = h("b", "…" if points is None else score(points))
        return h("p", h("span", title), " ", figure, cls=classes(waiting=points is None))

    return (
        mark("Par", brief.par),
        brief.to_beat is not None and mark("To beat", brief.to_beat),
        brief.points is not None and mark("You", brief.points),
    )


def _standing(brief: DayOnShow) -> Child:
    attempt, points = brief.attempt, brief.points
    if attempt and points is not None:
        result = h("p", h("b", outcome(points, attempt.par, hinted=attempt.hinted)))
        return result, brief.to_beat is not None and verdict(points, brief.to_beat)
    if brief.under_way:
        return h("p", "Your first attempt is under way.")
    if attempt:
        return h("p", "Your first attempt’s game is gone, so it has no score. You can practise.")
    late = "" if is_in_time(brief.day, brief.today) else " It is too late for the streak."
    return h(
        "p",
        "One round, with the same cards for everyone. Par is what the admiral scores in your "
        f"seat. Your first attempt counts, and a hint marks it.{late}",
    )


def _buttons(brief: DayOnShow) -> Child:
    finished = brief.points is not None
    label = "Continue" if brief.under_way else "Practise" if brief.attempt else "Play"
    tone = classes("large", primary=not finished, waiting=brief.starting)
    return (
        button(label, PlayDay(), tone, id="play", data_continue=True),
        finished and button("Share", ShareResult(), "large primary", id="share-result"),
    )


def streak(results: DailyResults, today: date, player: Profile) -> Markup:
    run = results.streak(today)
    return join(
        h(
            "p",
            h("b", f"{counted(run.days, 'day')} running" if run.days else "No streak"),
            " ",
            f"Longest: {run.longest}" if run.longest else "Finish a battle each day.",
        ),
        player.name and h("p.officer-tag", emblem(player.emblem), h("bdi", player.label)),
        run.at_risk
        and button("Play yesterday’s to keep your streak", ChooseDay(str(today - timedelta(1)))),
    )


def result_dialog(text: str) -> Markup:
    lead = "It gives nothing away, and its link deals the same cards with your score to beat."
    return sharing_dialog("Share your result", lead, "Your result", text)
