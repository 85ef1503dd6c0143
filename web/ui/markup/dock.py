"""The strip along the bottom: what is asked or happening, the hand or the tray, and the buttons."""

from __future__ import annotations

from markupsafe import Markup

from .. import ids
from ..play.aiming import Aiming, Control, Slot, sorted_hand
from ..play.prompts import Prompt, prompt
from ..play.session import Session
from ..play.tutorial import LESSONS, Tutorial
from ..words import card_name
from .cards import card_face, chip, die, hooks, playing_card
from .html import Child, button, classes, h, join, spoken
from .lanes import colour, is_long

_RECAP_LINES = 3


def dock(session: Session, *, summary_open: bool) -> Markup:
    if session.stage == "handover":
        return _tray(session)
    return join(
        _stage(session),
        h("div.hand", _hand(session), role="group", aria_label="Hand", id="hand"),
        h("div.actions", _actions(session, summary_open), id="actions"),
    )


def words(session: Session) -> Prompt:
    """What the dock says, which is also what a screen reader hears."""
    seat, scene = session.game.to_act, session.scene
    if session.aiming:
        asked = prompt(session.aiming, session.names)
        if isinstance(session, Tutorial):
            number = f"{session.lesson_number + 1}/{len(LESSONS)}"
            return Prompt(f"{session.lesson.title} · {number}", asked.title)
        return asked
    if session.stage == "handover" and seat is not None:
        return Prompt(f"Pass to {session.names[seat]}")
    if session.stage != "busy":
        return Prompt("Round over" if session.stage == "summary" else "Game over")
    if scene.dealer_rolls:
        return Prompt("Roll for the deal", scene.text)
    actor = seat if scene.actor is None else scene.actor
    return Prompt("" if actor is None else session.names[actor], scene.text or "…")


def _stage(session: Session) -> Markup:
    scene, aiming = session.scene, session.aiming
    title, text = words(session)
    seat = session.game.to_act if scene.actor is None else scene.actor
    card = aiming.view.table.offered if aiming else scene.card
    # With several people at the table, a question has to say whom it is for.
    whose = session.names[seat or 0] if aiming and len(session.people) > 1 else None
    return h(
        "div.prompt",
        playing_card(card) if card else None,
        die(scene.roll) if scene.roll and not card else None,
        h("div.words", h("h2", whose and (h("bdi", whose), ": "), title), h("p", text)),
        id="prompt",
        cls=classes(None if seat is None else colour(scene.view.table, seat), asking=aiming),
        tabindex=-1,
    )


def _hand(session: Session) -> Child:
    aiming = session.aiming
    if aiming and (choices := aiming.salvo_choices()):
        return [
            h(
                "button.salvo-choice.target",
                h("span.stack", map(chip, stack)),
                h("b", control.label),
                type="button",
                **hooks(control),
            )
            for stack, control in choices
        ]
    if aiming:
        hinted = session.hint and aiming.only_discards and session.hint.move.card
        slots = [
            _slot(place, slot, aiming, marked=slot.card is hinted)
            for place, slot in enumerate(aiming.slots())
        ]
        return slots if aiming.open_hand else [slots, _concealed(aiming)]
    if session.holder is not None:
        hand = sorted_hand(session.hand)
        if not hand and session.stage == "busy":
            return h("p.aside", "Your fleet is sunk. You are back in for the next round.")
        return [_slot(place, Slot(card), None) for place, card in enumerate(hand)]
    return _backs(5) if session.people and not session.watching else None


def _backs(count: int) -> Markup:
    return h("span.backs", [h("span.back", cls=ids.CARD_BACK)] * count, aria_hidden="true")


def _concealed(aiming: Aiming) -> Markup | None:
    hidden = len(aiming.view.hand) - len(aiming.cards)
    if not hidden:
        return None
    return h(
        "button.concealed",
        _backs(hidden),
        h("span", "Show my hand"),
        type="button",
        id="show-hand",
        data_do="show-hand",
    )


def _slot(place: int, slot: Slot, aiming: Aiming | None, *, marked: bool = False) -> Markup:
    card, control = slot.card, slot.control
    reason = aiming.view.why_unplayable(card) if aiming and slot.idle else None
    banner = f"No {card.guns}″ guns" if aiming and aiming.lacks_guns(card) else None
    label = [
        card_name(card),
        "just drawn" if slot.drawn else None,
        reason,
        control and control.label,
    ]
    return h(
        "button.card.slot",
        card_face(card),
        banner and h("span.banner", banner, aria_hidden="true"),
        h("span.new", "New", aria_hidden="true") if slot.drawn else None,
        spoken(". ".join(filter(None, label))),
        type="button",
        id=ids.slot(place),
        cls=classes(selected=slot.selected, drawn=slot.drawn, idle=slot.idle, marked=marked),
        aria_pressed=str(slot.selected).lower() if control and not control.move else None,
        # A special card that is aimed with the hand still hidden is no part of a hand on show.
        data_card=card.id if aiming is None or aiming.open_hand else None,
        data_zoom=f"card {card}",
        data_drag=f"lift {place}" if aiming and aiming.can_pick(card) else None,
        **hooks(control),
    )


def _button(control: Control | None, place: str) -> Markup | None:
    if control is None:
        return None
    return h(
        "button.button",
        control.label,
        type="button",
        id=f"{place}-action",
        cls=classes(control.tone, place),
        **hooks(control),
    )


def _take_back(session: Session) -> Control | None:
    if session.taker_back is None:
        return None
    striking = session.aiming and session.aiming.flying
    return Control("take-back", "Change target" if striking else "Take back", key="u", step=False)


def _actions(session: Session, summary_open: bool) -> Child:
    if session.aiming:
        upper, lower = session.aiming.buttons()
        return _button(upper, "upper"), _button(lower or _take_back(session), "lower")
    if session.stage == "busy":
        skip = Control("skip-round", "Skip to the round’s end", tone="primary", key="s", step=False)
        return (
            _button(skip, "upper") if session.watching else None,
            _button(_take_back(session), "lower"),
        )
    if summary_open:
        return None
    deal = button("Next round", "continue", "primary upper", data_continue=True)
    return deal if session.stage == "summary" else None, button("Scores", "open summary", "lower")


def _tray(session: Session) -> Markup:
    """Its button stands where the prompt does, so that no tap on a move can fall on it."""
    seat = session.game.to_act or 0
    lines = session.log.recap(seat)
    worst_first = sorted(range(len(lines)), key=lambda n: (not lines[n].sinks, -n))
    recap = [h("li", lines[n].text) for n in sorted(worst_first[:_RECAP_LINES])]
    more = len(lines) - len(recap)
    heading = h(
        "h2",
        "Since your last turn",
        h("small", f" ({more} more in the log)") if more else None,
        id="prompt",
        tabindex=-1,
    )
    name = session.saved.players[seat].name
    invitation = h(
        "span.invitation",
        h("b", "Pass to ", h("bdi", name), cls=classes(long=is_long(name))),
        h("small", " Tap here to show the hand"),
    )
    return h(
        "div.tray",
        h("div.recap", heading, h("ul", recap or h("li", "Nothing has touched your fleet."))),
        button(
            [_backs(3), invitation],
            "continue",
            "primary reveal",
            id="reveal",
            data_continue=True,
        ),
        h("div.actions", _button(_take_back(session), "lower")),
        id="tray",
        cls=colour(session.scene.view.table, seat),
    )
