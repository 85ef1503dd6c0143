"""A person's way to one move: what they have picked so far, and what each control then does.

Everything here is derived from the engine's legal moves, so it can't disagree with the rules.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naval_war.cards import Card, Ship
from naval_war.moves import DISCARD, DRAW, REARM, Action, Move
from naval_war.play.phases import Phase
from naval_war.view import View

from .commands import Cancel, Fly, MakeMove, PickCard, Propose, TapShip
from .controls import Control
from .forecasts import Forecaster, Tone

_FLYING = (Action.STRIKE, Action.KAMIKAZE)
_BUTTONS = {
    Action.SMOKE: "Lay smoke",
    Action.MINESWEEPER: "Sweep mines",
    Action.DESTROYERS: "Send them out",
    Action.ADDITIONAL_SHIP: "Call the ship",
    Action.GIVE: "Give this salvo",
}


class HandCard(NamedTuple):
    """A card in the dock."""

    card: Card
    control: Control | None = None
    selected: bool = False
    drawn: bool = False
    idle: bool = False  # it can only be discarded


def sorted_hand(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda c: (c.special, -float(c.guns or 0), c.kind, -c.hits))


class Aiming:
    def __init__(
        self,
        view: View,
        moves: Sequence[Move],
        forecaster: Forecaster,
        *,
        open_hand: bool,
        confirm: bool,
    ) -> None:
        self.view = view
        self.moves = moves
        self._forecaster = forecaster
        self.open_hand = open_hand
        self.confirm = confirm
        self.cards = sorted_hand(card for card in view.hand if open_hand or card.special)
        self.cancel()

    def cancel(self) -> None:
        """Go back to nothing picked."""
        self.slot: int | None = None
        self.flying: Action | None = Action.STRIKE if self.view.phase is Phase.STRIKING else None
        self.ship: Ship | None = None  # picked, but which of its salvos is still open
        self.pending: Move | None = None  # waits for a confirming tap

    def back(self) -> None:
        """Undo the last thing picked."""
        if self.pending or self.ship:
            self.pending = self.ship = None
        else:
            self.cancel()

    @property
    def card(self) -> Card | None:
        return None if self.slot is None else self.cards[self.slot]

    @property
    def special_card(self) -> Card | None:
        """The card that has to be played. Its targets wait until its owner has tapped it."""
        cards = (move.card for move in self.moves if move.action is not Action.DISCARD)
        return next((card for card in cards if card and card.special), None)

    @property
    def only_discards(self) -> bool:
        """Whether no card is of any use, so that one tap is enough to throw one away."""
        moves = self.view.legal_moves
        return self.view.phase is not Phase.DISCARDING and all(
            m.action is Action.DISCARD for m in moves
        )

    def can_use(self, card: Card) -> bool:
        return any(move.card is card and move.action is not Action.DISCARD for move in self.moves)

    def lacks_guns(self, card: Card) -> bool:
        return bool(card.guns) and not self.view.gunners(self.view.seat or 0, card)

    def gunners(self) -> frozenset[Ship]:
        """The ships that can fire the picked salvo, or the carrier that is being aimed."""
        view = self.view
        if self.flying:
            return frozenset([view.ready_carriers(view.turn)[len(view.strikes)]])
        return frozenset(view.gunners(self.view.seat or 0, self.card) if self.card else ())

    def can_pick(self, card: Card) -> bool:
        return any(move.card is card for move in self.moves)

    def pick(self, slot: int) -> None:
        self.slot, self.ship, self.pending = None if slot == self.slot else slot, None, None

    def lead_to(self, move: Move) -> None:
        """Pick whatever brings `move` within one tap."""
        self.cancel()
        if move.card in self.cards and not self.only_discards:
            self.slot = self.cards.index(move.card)
        if move.action in _FLYING:
            self.flying = move.action
        if move.ship and move.index is not None:
            at_ship = [other for other in self._in_reach() if other.ship is move.ship]
            self.ship = move.ship if len(self._distinct(move.ship, at_ship)) > 1 else None

    def leads_to(self, move: Move) -> bool:
        """Whether the choices so far are on the way to `move`."""
        if self.pending:
            return self.pending is move
        return self.only_discards or (move in self._in_reach() and self.ship in (None, move.ship))

    def distinct_moves(self) -> list[Move]:
        """The moves that have a control: of those at alike salvos, only the first."""
        on_salvos: dict[tuple[Card | None, Ship], list[Move]] = {}
        for move in self.moves:
            if move.ship and move.index is not None:
                on_salvos.setdefault((move.card, move.ship), []).append(move)
        firsts = [m for (_, ship), moves in on_salvos.items() for m in self._distinct(ship, moves)]
        return [move for move in self.moves if move.index is None] + firsts

    def _in_reach(self) -> list[Move]:
        """The moves that the choices so far lead to."""
        if self.flying:
            return [move for move in self.moves if move.action == self.flying]
        card = self.card
        return [move for move in self.moves if move.card is card and move.action not in _FLYING]

    def _control(self, move: Move, label: str, tone: str = "", key: str = "") -> Control:
        if move.ship is None and move.seat is None:
            tone = self._idle_tone(tone)
        if self.confirm and move is not self.pending and move is not DRAW:
            return Control(Propose(move), label, tone=tone, key=key)
        if move is self.pending:
            # The confirming button carries the hook, so that it stands once on the page.
            return Control(MakeMove(move), label, tone=f"{tone} pending", step=False)
        return Control(MakeMove(move), label, move, tone, key)

    def _idle_tone(self, tone: str) -> str:
        """A button's move sinks nothing, which on the last card may lose the battle."""
        loses = self._forecaster.why_idling_loses
        return f"{tone.replace('primary', '')} {Tone.FATAL}" if loses else tone

    def _target(self, move: Move) -> Control:
        forecast = self._forecaster.of(move)
        return self._control(move, forecast.text, forecast.tone)._replace(forecast=forecast)

    # The controls

    def ship_controls(self) -> dict[Ship, Control]:
        aimed: dict[Ship, list[Move]] = {}
        for move in self._in_reach():
            if move.ship:
                aimed.setdefault(move.ship, []).append(move)
        controls = {}
        for ship, moves in aimed.items():
            options = self._distinct(ship, moves)
            if len(options) == 1:
                controls[ship] = self._target(options[0])
            else:
                best, tone = self._forecaster.of(options[0]), "pending" * (ship is self.ship)
                controls[ship] = Control(TapShip(ship), best.text, tone=tone, forecast=best)
        return controls

    def _distinct(self, ship: Ship, moves: list[Move]) -> list[Move]:
        """One move for each outcome. Salvos of equal weight are alike, as are all on a wreck."""
        if moves[0].index is None or self.view.preview(moves[0]).sinks:
            return moves[:1]
        stacks = self.view.salvos[ship]
        weights = {sum(c.hits for c in stacks[move.index or 0]): move for move in reversed(moves)}
        return [weights[weight] for weight in sorted(weights, reverse=True)]

    def salvo_choices(self) -> list[tuple[Sequence[Card], Control]]:
        """The salvos to choose among, once a ship with unlike ones is picked."""
        ship = self.ship
        if ship is None:
            return []
        stacks = self.view.salvos[ship]
        moves = self._distinct(ship, [move for move in self._in_reach() if move.ship is ship])
        return [(stacks[move.index or 0], self._target(move)) for move in moves]

    def seat_controls(self, *, squadrons: bool = False) -> dict[int, Control]:
        """The moves at a whole fleet, or else at a seat's destroyers."""
        return {
            move.seat: self._target(move)
            for move in self._in_reach()
            if move.seat is not None and (move.action is Action.SALVO) == squadrons
        }

    def swap_with(self, seat: int | None) -> Move | None:
        """The offer of the picked salvo to this teammate."""
        offers = (move for move in self._in_reach() if move.action is Action.OFFER)
        return next((move for move in offers if move.seat == seat), None)

    def aimless_move(self) -> Move | None:
        """The way to play the picked card, if it takes no target."""
        return next((move for move in self._in_reach() if move.action in _BUTTONS), None)

    def slots(self) -> list[HandCard]:
        drawn = self.view.drawn
        drawn_slot = self.cards.index(drawn) if drawn in self.cards else None
        deciding = self.view.phase is not Phase.DISCARDING and any(move.card for move in self.moves)
        slots = []
        for place, card in enumerate(self.cards):
            key = str(place + 1)
            control = Control(PickCard(place), key=key, step=self.can_pick(card))
            if self.only_discards and self.can_pick(card):
                control = self._control(DISCARD[card], "Discard", key=key)
            idle = deciding and not self.can_use(card)
            slots.append(HandCard(card, control, place == self.slot, place == drawn_slot, idle))
        return slots

    def buttons(self) -> tuple[Control | None, Control | None]:
        """The upper and the lower button. What a lower one asks, the upper one confirms."""
        cancel = Control(Cancel(), "Cancel", key="Escape", step=False)
        if move := self.pending:
            label = "Yes, discard" if move.action is Action.DISCARD else "Confirm"
            return Control(MakeMove(move), label, move, self._confirming_tone(move), "y"), cancel
        if self.ship:
            return None, cancel
        if self.flying:
            return self._kamikaze_switch(), cancel if self.view.phase is Phase.START else None
        if self.view.phase is Phase.START:
            can_strike = any(move.action is Action.STRIKE for move in self.moves)
            return (
                self._control(DRAW, "Draw a card", "primary", "d") if DRAW in self.moves else None,
                Control(Fly(Action.STRIKE), "Air strike", key="a") if can_strike else None,
            )
        play = self.aimless_move()
        upper = self._control(play, _BUTTONS[play.action], "primary", "p") if play else None
        if self.card is None and REARM in self.moves:
            return None, self._control(REARM, "Rearm", key="e")
        decline = next((move for move in self.moves if move.action is Action.DECLINE), None)
        return upper, self._control(decline, "Decline", key="x") if decline else self._discard()

    def button_for(self, move: Move) -> str | None:
        """Which of the two buttons makes `move`, if either does."""
        places = zip(("upper", "lower"), self.buttons(), strict=True)
        return next((place for place, control in places if control and control.move is move), None)

    def _confirming_tone(self, move: Move) -> str:
        if move.ship is None and move.seat is None:
            return self._idle_tone("primary")
        return Tone.FATAL if self._forecaster.of(move).tone is Tone.FATAL else "primary"

    def _kamikaze_switch(self) -> Control | None:
        if self.flying is Action.KAMIKAZE:
            return Control(Fly(Action.STRIKE), "Normal strike", key="k")
        if any(move.action is Action.KAMIKAZE for move in self.moves):
            return Control(Fly(Action.KAMIKAZE), "Kamikaze", key="k")
        return None

    def _discard(self) -> Control | None:
        card = self.card
        if card is None or DISCARD[card] not in self.moves or self.only_discards:
            return None
        if any(move.card is card and move.plays_card for move in self.moves):
            return Control(
                Propose(DISCARD[card]), "Discard", tone=self._idle_tone("discard"), key="x"
            )
        return self._control(DISCARD[card], "Discard", "discard primary", "x")

    # Why a tap does nothing

    def why_not_card(self, card: Card) -> str | None:
        return self.view.why_not(DISCARD[card])

    def why_not_at(self, ship: Ship | None, seat: int | None) -> str | None:
        """Why what is picked can't go at a ship, or else at a seat's squadron."""
        card = self.card
        action = self.flying or (Action(card.kind) if card else None)
        if action is None:
            action = next(
                (m.action for m in self.moves if m.action in (Action.SINK, Action.ATTACK)), None
            )
        if action is None or action in _BUTTONS or self.view.phase is Phase.ANSWERING:
            return None
        if ship is None:
            if action is not Action.SALVO:
                return "Only salvos can be fired at destroyers"
            return self.view.why_not(Move.of(action, card, seat=seat))
        if action in (Action.MINEFIELD, Action.ATTACK):
            return self.view.why_not(Move.of(action, card, seat=self.view.owner(ship)))
        index = 0 if action in (Action.REPAIR, Action.DAMAGE) else None
        return self.view.why_not(Move.of(action, card, ship, index=index))
