"""The strip along the bottom: what is asked or happening, the hand or the tray, and the buttons."""

from __future__ import annotations

from markupsafe import Markup

from naval_war.cards import Card
from naval_war.play.phases import Phase
from ui.core import ids
from ui.core.html import Child, button, classes, h, headed, join, spoken
from ui.core.page import Stage
from ui.core.widgets.cards import card_face, chip, die, playing_card
from ui.core.widgets.colours import colour
from ui.core.words import card_name

from .. import story
from ..aiming import Aiming, HandCard, sorted_hand
from ..commands import (
    CarryOn,
    LiftCard,
    MakeMove,
    OrderStrike,
    Propose,
    ShowHand,
    SkipRound,
    SummaryDialog,
    TakeBack,
)
from ..controls import Control, hooks
from ..display import Display
from ..prompts import Prompt, prompt, sunk_line
from .plates import is_long

_RECAP_LINES = 3


def dock(display: Display, *, summary_open: bool) -> Markup:
    if display.stage is Stage.HANDOVER:
        return _tray(display)
    return join(
        _stage(display),
        h("div.hand", _hand(display), role="group", aria_label="Hand", id="hand"),
        h("div.actions", _actions(display, summary_open), id="actions"),
    )


def covered() -> Markup:
    return join(h("div.prompt", id="prompt", tabindex=-1), h("div.hand", _backs(5), id="hand"))


def words(display: Display) -> Prompt:
    """What the dock says, which is also what a screen reader hears."""
    seat, scene = display.view.to_act, display.scene
    if display.aiming:
        asked = prompt(display.aiming, display.names)
        if guidance := display.guidance:
            instruction, number, total = guidance
            return Prompt(f"{instruction.title} · {number}/{total}", asked.title)
        return asked
    if display.stage is Stage.HANDOVER and seat is not None:
        return Prompt(f"Pass to {display.names[seat]}")
    if display.stage is not Stage.BUSY:
        return Prompt("Round over" if display.stage is Stage.SUMMARY else "Game over")
    if scene.dealer_rolls:
        return Prompt("Roll for the deal", scene.text)
    actor = seat if scene.actor is None else scene.actor
    return Prompt("" if actor is None else display.names[actor], scene.text or "…")


def _stage(display: Display) -> Markup:
    scene, aiming = display.scene, display.aiming
    title, text = words(display)
    seat = display.view.to_act if scene.actor is None else scene.actor
    card = aiming.view.offered if aiming else scene.card
    if display.scripted and display.stage is Stage.BUSY:
        text = ""  # the band above the hand tells it
    # With several people at the table, a question has to say whom it is for.
    whose = display.names[seat or 0] if aiming and len(display.feed.people) > 1 else None
    return h(
        "div.prompt",
        playing_card(card) if card else None,
        die(scene.roll) if scene.roll and not card else None,
        headed([whose and (h("bdi", whose), ": "), title], text),
        id="prompt",
        cls=classes(None if seat is None else colour(scene.view, seat), asking=aiming),
        tabindex=-1,
    )


def _hand(display: Display) -> Child:
    aiming, hinted = display.aiming, display.hints.marked
    if aiming and (choices := aiming.salvo_choices()):
        return [
            h(
                "button.salvo-choice.target",
                h("span.stack", map(chip, stack)),
                h("b", control.label),
                type="button",
                cls=classes(
                    marked=hinted and control.command in (MakeMove(hinted), Propose(hinted))
                ),
                **hooks(control),
            )
            for stack, control in choices
        ]
    if aiming:
        discard = hinted and aiming.only_discards and hinted.card
        slots = [
            _slot(aiming.cards, place, slot, aiming, marked=slot.card is discard)
            for place, slot in enumerate(aiming.slots())
        ]
        return slots if aiming.open_hand else [slots, _concealed(aiming)]
    if display.privacy.holder is not None:
        hand = sorted_hand(display.hand)
        if not hand and display.stage is Stage.BUSY:
            blows = story.blows_in(story.last_round(display.whole_game))
            cause = story.downfall(blows, display.privacy.holder, display.names, "your")
            return h("p.aside", h("b", cause), " ", sunk_line(display.view, display.privacy.holder))
        return [_slot(hand, place, HandCard(card), None) for place, card in enumerate(hand)]
    return _backs(5) if display.feed.people and not display.watching else None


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
        data_do=ShowHand(),
    )


def _slot(
    hand: list[Card], place: int, slot: HandCard, aiming: Aiming | None, *, marked: bool = False
) -> Markup:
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
        id=ids.slot(card, hand[:place].count(card)),
        cls=classes(selected=slot.selected, drawn=slot.drawn, idle=slot.idle, marked=marked),
        aria_pressed=str(slot.selected).lower() if control and not control.move else None,
        # A special card that is aimed with the hand still hidden is no part of a hand on show.
        data_card=card.id if aiming is None or aiming.open_hand else None,
        data_zoom=f"card {card}",
        data_drag=LiftCard(place) if aiming and aiming.can_pick(card) else None,
        **hooks(control),
    )


def _button(control: Control | None, place: str) -> Markup | None:
    if control is None:
        return None
    return h(
        "button.button",
        control.label,
        type="button",
        id=ids.action(place),
        cls=classes(control.tone, place),
        **hooks(control),
    )


def _take_back(display: Display) -> Control | None:
    if display.taker_back is None:
        return None
    striking = display.aiming and display.aiming.flying
    return Control(TakeBack(), "Change target" if striking else "Take back", key="u", step=False)


def _strike_order(display: Display) -> Markup | None:
    seat = display.strike_orderer
    if seat is None:
        return None
    ordered = display.orders.is_ordered(seat)
    return button(
        "Air strike ordered" if ordered else "Air strike next turn",
        OrderStrike(),
        "upper order",
        id="order-strike",
        data_key="a",
        aria_pressed=str(ordered).lower(),
    )


def _strike_now(display: Display) -> Markup | None:
    """The tray's way to an air strike, for someone who would otherwise draw unasked."""
    seat, question = display.strike_orderer, display.feed.question
    if seat is None or question is None or not display.orders.draws_unasked(question):
        return None
    return button("Air strike", OrderStrike(), "strike", id="order-strike", data_key="a")


def _actions(display: Display, summary_open: bool) -> Child:
    if display.aiming:
        upper, lower = display.aiming.buttons()
        order = display.view.phase in (Phase.OPENING, Phase.PLAY) and _strike_order(display)
        return _button(upper, "upper") or order, _button(lower or _take_back(display), "lower")
    if display.stage is Stage.BUSY:
        if display.button_tapped and (take_back := _take_back(display)):
            return _button(take_back, display.take_back_place)
        skip = Control(SkipRound(), "Skip to the round’s end", tone="primary", key="s", step=False)
        return (
            _button(skip, "upper") if display.watching else _strike_order(display),
            _button(_take_back(display), "lower"),
        )
    if summary_open:
        return None
    deal = button("Next round", CarryOn(), "primary upper", data_continue=True)
    return deal if display.stage is Stage.SUMMARY else None, button(
        "Scores", SummaryDialog(), "lower"
    )


def _tray(display: Display) -> Markup:
    seat = display.view.to_act or 0
    since = display.log.since_turn_of(seat, display.scene.steps)
    lines = since.lines
    worst_first = sorted(range(len(lines)), key=lambda n: (not lines[n].sinks, -n))
    recap = [h("li", lines[n].text) for n in sorted(worst_first[:_RECAP_LINES])]
    more = len(lines) - len(recap)
    heading = h(
        "h2",
        "Since your last turn" if since.has_moved else "So far this round",
        h("small", f" ({more} more in the log)") if more else None,
        id="prompt",
        tabindex=-1,
    )
    name = display.feed.players[seat].name
    invitation = h(
        "span.invitation",
        h("b", "Pass to ", h("bdi", name), cls=classes(long=is_long(name))),
        h("small", " Tap here to show the hand"),
    )
    reveal = button(
        [_backs(3), invitation], CarryOn(), "primary reveal", id="reveal", data_continue=True
    )
    return h(
        "div.tray",
        h("div.recap", heading, h("ul", recap or h("li", "Nothing has touched your fleet."))),
        h("div.ways-to-hand", reveal, _strike_now(display)),
        h("div.actions", _button(_take_back(display), "lower")),
        id="tray",
        cls=colour(display.view, seat),
    )
