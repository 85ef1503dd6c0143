"""The end of a round, and of the game."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from naval_war.cards import Ship
from naval_war.formats.narration import listed
from naval_war.play.table import QUIET_ROUNDS
from naval_war.view import View
from ui.core import ids
from ui.core.common_commands import Close, OpenReplay, OpenReview
from ui.core.html import Child, button, classes, dialog, h
from ui.core.page import Stage
from ui.core.rounds import round_ends
from ui.core.screen import Callout
from ui.core.sea import Sea
from ui.core.widgets.cards import die
from ui.core.widgets.chart import score_chart
from ui.core.widgets.colours import colour
from ui.core.widgets.seascape import seascape
from ui.core.words import score, sides_of, winning_total

from .. import honours, story
from ..commands import CarryOn
from ..display import Display
from ..honours import Honour
from ..slots import Ending, Filling, WayOn
from .goal import figures, outcome
from .scores import scores

_ROOMY_SIDES = 4  # with more, a prize loses her picture


def summary(
    display: Display, endings: Sequence[Ending], callout: Callout | None, filling: Filling
) -> Markup:
    view, over = display.view, display.stage is Stage.OVER
    blows = story.blows_in(story.last_round(display.whole_game))
    title = next((ending.title for ending in endings if ending.title), "")
    lead = next((ending.lead for ending in endings if ending.lead), "")
    panels = [h("div.extra", ending.panel) for ending in endings if ending.panel]
    feature = next((ending.feature for ending in endings if ending.feature), None)
    ends = round_ends(update.view for update in display.whole_game) if over else []
    return dialog(
        "summary",
        _finale(display, title, filling.sea) if over else _round_banner(display, blows, title),
        h(
            "p.lead",
            _deciding_figures(view),
            " ".join(filter(None, [*_downfalls(display, blows), lead or _how_it_ended(display)])),
        ),
        h("div.extras", panels) if panels else None,
        h(
            "div.standings",
            scores(view, display.names),
            score_chart(ends, display.names) if ends[1:] else None,
        ),
        feature or (_honours(display) if over and not display.scripted else None),
        foot=(callout and h("p.refusal", f"{callout.content}."), _foot(display, endings, filling)),
        size=classes("ending", final=over, packed=len(view.sides) > _ROOMY_SIDES),
    )


def _deciding_figures(view: View) -> Child:
    told = figures(view.goal, view) if view.goal else ""
    return (h("b", f"{told}."), " ") if told else None


def _round_banner(display: Display, blows: Sequence[story.Blow], title: str) -> Child:
    view = display.view
    return (
        _vista("dusk", Sea.OPEN, _flagship(view, story.round_winners(view)[0])),
        h("small", f"Round {view.round} is over"),
        " ",
        h("span.headline", title or story.headline(view, blows, display.names)),
    )


def _finale(display: Display, title: str, sea: Sea) -> Child:
    view, people = display.view, display.followed
    winners = sides_of(view, view.winners, display.names)
    title = title or (outcome(view.goal, view) if view.goal else "")
    first, second, *_ = sorted(map(view.total, view.sides), reverse=True)
    won = "share the win" if winners[1:] else f"wins, {score(first)} to {score(second)}"
    title = title or f"{listed(winners)} {won}"
    if display.defeated:
        word, vista = "Defeat", _vista("night", sea, _flagship(view, people))
    else:
        victors = [seat for seat in people if seat in view.winners] or people or view.winners
        word, vista = "Victory", _vista("dawn", sea, _flagship(view, victors))
    word = display.verdict(view)[0] if display.verdict else word
    tone = "defeat" if display.defeated else "victory"
    return (
        vista,
        h("strong", word, cls=tone, style=f"--letters:{len(word)}"),
        " ",
        h("span.headline", title),
    )


def _flagship(view: View, seats: Sequence[int]) -> Ship | None:
    """The largest ship that these seats have afloat."""
    afloat = (ship for seat in seats for ship in view.fleets[seat])
    return max(afloat, key=lambda ship: ship.hits, default=None)


def _vista(light: str, sea: Sea, ship: Ship | None) -> Markup:
    """With no ship afloat, it shows a wreck."""
    hull = h("i", cls=ids.ship_art(ship) if ship else "art-ships-nevada")
    smoke = h("i.pall.art-sea-plume") if light == "night" or not ship else None
    vessel = h("span.flagship", smoke, hull, cls=classes(wrecked=not ship))
    return h("span.vista", seascape(sea), vessel, cls=light, aria_hidden="true")


def _downfalls(display: Display, blows: Sequence[story.Blow]) -> list[str]:
    """What sank the one person here. A table of people saw it for themselves."""
    you = display.you
    if you is None or display.view.fleets[you]:
        return []
    return [story.downfall(blows, you, display.names, "your")]


def _how_it_ended(display: Display) -> str:
    view = display.view
    alone = any(view.survival_points(side) > 0 for side in view.sides)
    cause = "Only one side is left afloat." if alone else "The draw pile ran out."
    if view.winners and view.quiet_rounds >= QUIET_ROUNDS:
        return "Three rounds in a row without a sinking end the game."
    if view.winners:
        return cause if view.round == 1 else f"{cause} The game lasted {view.round} rounds."
    total = winning_total(view.rules, view.players)
    outlook = f"The game goes on until someone leads with {total:,} or more."
    if view.total(view.leaders()[0]) >= view.target:
        outlook = "A tie for the lead means another round."
    return outlook if alone else f"{cause} {outlook}"  # The scores name the last afloat.


def _honours(display: Display) -> Markup:
    updates, names, you = display.whole_game, display.names, display.you
    blows = story.blows_in(updates)
    found = (
        honours.best_shot(blows, names, you, display.view.round),
        honours.nemesis(blows, names, you),
        honours.luck(updates, names, you),
    )
    return h("ul.honours", (_honour(display.view, honour) for honour in found))


def _honour(view: View, honour: Honour) -> Markup:
    return h(
        "li",
        h("h3", honour.title),
        h("b", honour.headline),
        h("p", honour.detail),
        h(
            "span.emblem",
            h("i", cls=ids.ship_art(honour.ship)) if honour.ship else None,
            die(honour.face) if honour.face else None,
            aria_hidden="true",
        ),
        cls=None if honour.seat is None else colour(view, honour.seat),
    )


def _foot(display: Display, endings: Sequence[Ending], filling: Filling) -> Child:
    """Quiet ways on, and then the one that is gold."""
    over = display.stage is Stage.OVER
    ways = [way for ending in endings for way in ending.others]
    ways += [] if over else [WayOn("See the table", Close())]
    if all(ending.offers_replay for ending in endings):
        ways += [WayOn("Replay", OpenReplay()), WayOn("Review", OpenReview())]
    quiet = h("div.quiet", (button(way.label, way.command, "flat") for way in ways))
    if not over:
        return quiet, button("Next round", CarryOn(), "primary", data_continue=True, autofocus=True)
    onward = next((ending.onward for ending in endings if ending.onward), None)
    return quiet, onward and button(
        onward.label,
        onward.command,
        "primary",
        autofocus=True,
        disabled=not onward.is_open,
        data_continue=filling.goes_on,
    )
