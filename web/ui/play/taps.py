"""What a tap on the table does. A tap on anything unavailable gets the reason."""

from __future__ import annotations

from naval_war import Move, Ship
from naval_war.moves import DRAW

from .aiming import Aiming
from .session import Session
from .tutorial import Tutorial

INSPECT = "inspect"  # in place of a reason: there is nothing to refuse, so enlarge the card


def tap(session: Session, verb: str, argument: str) -> str | None:
    """Act on a control's command. Returns what to say beside the control, if anything."""
    if verb == "continue":
        session.carry_on()
    elif verb == "take-back":
        session.take_back()
    elif session.stage == "busy":
        session.skip(all_the_way=verb == "skip-round")
    elif verb == "move":
        session.make(argument)
    elif verb == "hint":
        session.ask_for_hint()
    elif verb == "show-hand":
        session.ask_for_hand()
    elif verb == "pile":
        return _pile(session, argument)
    elif session.aiming:
        return _aim(session, session.aiming, verb, argument)
    elif verb in ("ship", "squadron"):
        return INSPECT
    return None


def _pile(session: Session, name: str) -> str | None:
    if name == "harbor":
        return "An additional-ship card brings the harbor’s top ship into a fleet"
    if session.aiming and DRAW in session.aiming.moves:
        session.make(DRAW.notation)
        return None
    return "The round ends after the turn in which the last card is drawn"


def _aim(session: Session, aiming: Aiming, verb: str, argument: str) -> str | None:
    if verb in ("card", "lift"):
        slot = int(argument)
        if not aiming.can_pick(aiming.cards[slot]):
            return aiming.why_not_card(aiming.cards[slot]) or _off_script(session)
        if verb == "card" or slot != aiming.slot:
            aiming.pick(slot)
    elif verb == "propose" and (move := Move.parse(argument)) in aiming.moves:
        aiming.pending = move
    elif verb == "fly":
        aiming.cancel()
        aiming.flying = argument
    elif verb == "cancel":
        aiming.back()
    elif verb == "ship":
        ship = Ship.parse(argument)
        if ship not in aiming.ship_controls():
            return aiming.why_not_at(ship, None) or _off_script(session)
        aiming.ship, aiming.pending = ship, None
    elif verb == "squadron":
        return aiming.why_not_at(None, int(argument)) or _off_script(session)
    return None


def _off_script(session: Session) -> str:
    return "Not yet: tap what is glowing" if isinstance(session, Tutorial) else INSPECT
