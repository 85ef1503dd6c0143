"""Big moments: which attacks take the screen, and the beats and words of their close-ups."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from naval_war.cards import Fleet, Ship
from naval_war.formats.narration import counted, listed
from naval_war.moves import Action
from naval_war.play.table import Side
from naval_war.view import View
from ui.core import ids
from ui.core.attacks import RAIDS, WEAPON_NAMES, Attack, Weapon
from ui.core.cues import Cue, CueKind, Fortune
from ui.core.rounds import points_of, scorers
from ui.core.words import capital, side_name, signed

from .beats import Beat, Cast, Scene, after_sinking
from .close_up import Act, CloseUp, Words
from .stakes import Decides, settled_by, stake_of_sinking

BIGGEST = 8  # hits: the Bismarck and Yamato classes
MASSACRE = 3  # ships at one blow
REST = 10  # turns after a close-up in which no air strike's roll gets another

# Milliseconds at normal pace. With the fade, the longest close-up takes 4 seconds.
_THROW, _WATCH, _TITLE = 1300, 900, 600
_TUMBLE, _RUN, _RESULT, _MISS = 950, 700, 1550, 1000
_NEXT_SHIP, _ALL_SHIPS = 330, 700

_RUNS = {
    Weapon.GUNS: CueKind.MUZZLE,
    Weapon.SUBMARINE: CueKind.TORPEDO,
    Weapon.BOAT: CueKind.BOAT,
    Weapon.AIRCRAFT: CueKind.PLANES,
    Weapon.DESTROYERS: CueKind.CHARGE,
    Weapon.MINES: CueKind.MINEFIELD,
    Weapon.DAMAGE: CueKind.CARD,
}
_AT_STAKE = {
    Decides.WINS_ROUND: "For the round",
    Decides.WINS_GAME: "For the game",
    Decides.TIES_GAME: "For a share of the game",
    Decides.LOSES_GAME: "It would end the game",
    Decides.WINS_BATTLE: "For the battle",
    Decides.LOSES_BATTLE: "It would lose the battle",
}


def is_big(view: View, ships: Fleet, cast: Cast) -> bool:
    """Whether it is a big moment if the seat whose turn it is sinks `ships`."""
    if len(ships) >= MASSACRE or any(ship.hits >= BIGGEST or ship in cast.stars for ship in ships):
        return True
    if not ships:
        return False
    after = after_sinking(view, ships, view.turn)
    if sum(map(bool, after.fleets)) < sum(map(bool, view.fleets)):
        return True
    # In a single round, whoever leads would win: only its last turn decides anything.
    if view.goal:
        return settled_by(view, ships) != settled_by(view, ())
    if view.rules.single_round and view.draw_size:
        return False
    return after.winners_if_round_ended() != view.winners_if_round_ended()


def is_big_roll(view: View, attack: Attack, cast: Cast, *, rested: bool) -> bool:
    """Judged by the stake alone, or a close-up would give the roll away.

    Carriers can try the same long shot every turn, so theirs are rationed.
    """
    if not attack.rolls or (attack.weapon is Weapon.AIRCRAFT and not rested):
        return False
    return attack.weapon is Weapon.DESTROYERS or is_big(view, attack.targets, cast)


def close_up_beats(scene: Scene, attack: Attack, cast: Cast, *, suspense: bool) -> Iterator[Beat]:
    """Without `suspense` there is no die to wait for: none is needed, or it has already landed."""
    shot = _opening_shot(scene.view, attack, cast)
    faces = tuple(event.roll for event in attack.rolls)
    source = ids.ship(attack.source) if attack.source else ids.plate(attack.seat)
    guns, hits = (attack.card.guns, attack.card.hits) if attack.card else (None, 0)
    run = Cue(_RUNS[attack.weapon], source, ids.lane(shot.victim), guns=guns, hits=hits)
    if suspense:
        shot = shot._replace(by_hand=cast.live and attack.seat in cast.people)
        aim, flight = _THROW if shot.by_hand else _WATCH, _TUMBLE
        cues: tuple[Cue, ...] = (run, Cue(CueKind.DIE, duration=_TUMBLE))
    else:
        shot, aim, flight, cues = shot._replace(faces=faces), _TITLE, _RUN, (run,)
    doing = f"{attack.source.name} fires" if attack.source and guns else shot.attack.kicker
    scene = replace(scene, text=f"{doing}…", aimed_at=None)
    build_up = Cue(CueKind.BUILD_UP, ids.EFFECTS, ids.EFFECTS, duration=aim + flight)
    yield Beat(replace(scene, close_up=shot), aim, (build_up,))
    yield Beat(replace(scene, close_up=shot._replace(act=Act.RUN)), flight, cues)
    yield from _result(scene, shot._replace(act=Act.RESULT, faces=faces), attack, cast)


def _opening_shot(view: View, attack: Attack, cast: Cast) -> CloseUp:
    chief = max(attack.targets, key=lambda ship: (is_big(view, (ship,), cast), ship.hits))
    victim = view.owner(chief) or 0
    target = _target_words(view, attack.targets, cast)
    return CloseUp(
        attack.weapon,
        attack.seat,
        victim,
        attack.source,
        attack.targets,
        _attack_words(view, attack, cast),
        target._replace(lines=_stake(view, attack, cast)),
        dice=len(attack.rolls),
    )


def _target_words(view: View, ships: Fleet, cast: Cast) -> Words:
    owner, *others = dict.fromkeys(view.owner(ship) or 0 for ship in ships)
    if others:
        return Words(f"Ships of {1 + len(others)} fleets", _named(ships))
    whole = len(ships) == len(view.fleets[owner])
    if ships[1:]:
        kind = "fleet" if whole else "ships"
    else:
        kind = "last ship" if whole else "carrier" if ships[0].carrier else "battleship"
    return Words(f"{cast.whose(owner)} {kind}", _named(ships))


def _named(ships: Fleet) -> str:
    return counted(len(ships), "ship") if ships[2:] else listed([ship.name for ship in ships])


def _attack_words(view: View, attack: Attack, cast: Cast) -> Words:
    whose, card = cast.whose(attack.seat), attack.card
    kicker = f"{whose} {WEAPON_NAMES[attack.weapon]}"
    if card and not attack.rolls:
        if attack.source:
            return Words(f"{whose} {attack.source.name}", capital(card.name))
        each = " on each" if attack.weapon is Weapon.MINES else ""
        return Words(kicker, counted(card.hits, "hit") + each)
    if attack.weapon is Weapon.DESTROYERS:
        return Words(kicker, "A ship for each pip" if attack.targets[1:] else "Any roll will do")
    sinks_on = view.table.SINKS_ON
    # Whether a later strike was a kamikaze's is known only if the first one missed.
    if attack.rolls[1:] and view.rules.kamikaze:
        aside = f"A kamikaze needs {_faces(sinks_on[Action.KAMIKAZE])}"
        return Words(kicker, f"Needs {_faces(sinks_on[Action.STRIKE])}", (aside,))
    return Words(kicker, f"Needs {_faces(sinks_on[RAIDS[attack.rolls[0].kind]])}")


def _faces(faces: tuple[int, ...]) -> str:
    return " or ".join(map(str, faces)) if faces[1:] else f"a {faces[0]}"


def _stake(view: View, attack: Attack, cast: Cast) -> tuple[str, ...]:
    ships = attack.targets
    points = _points(view, after_sinking(view, ships, attack.seat), attack.seat, cast)
    if attack.weapon is Weapon.DESTROYERS and ships[1:]:
        if len(ships) > 6:
            return ()
        points = f"All on a {len(ships)}{' or more' * (len(ships) < 6)}: {points}"
    elif attack.weapon is Weapon.AIRCRAFT and ships[1:]:
        points = f"{'All' if ships[2:] else 'Both'}: {points}"
    decides = stake_of_sinking(view, ships).decides
    return (points, _AT_STAKE[decides]) if decides in _AT_STAKE else (points,)


def _points(before: View, after: View, attacker: int, cast: Cast) -> str:
    """Such as "+9 for you, −10 for Tovey"."""
    return ", ".join(
        f"{signed(change)} for {_side(before, side, cast)}"
        for side in sorted(scorers(before), key=lambda side: attacker not in side)
        if (change := points_of(after, side) - points_of(before, side))
    )


def _side(view: View, side: Side, cast: Cast) -> str:
    return "you" if not side[1:] and cast.is_you(side[0]) else side_name(view, side, cast.names)


def _result(scene: Scene, shot: CloseUp, attack: Attack, cast: Cast) -> Iterator[Beat]:
    """The ships go down one by one, and the score climbs with each."""
    before, sunk, seat = scene.view, attack.sunk, attack.seat
    scene = replace(scene, roll=shot.faces[-1] if shot.faces else None)
    if sunk:  # of a strike's targets, the one that sinks needn't be the chief
        shot = shot._replace(victim=before.owner(sunk[0]) or 0)
    fortune = cast.fortune(before, seat, shot.victim)
    if not sunk:
        yield _nothing_sunk(scene, shot, attack, fortune)
        return
    if attack.rolls:
        headline = f"Sinks {len(sunk)}" if attack.targets[1:] else "A hit"
        shot = shot._replace(attack=Words(shot.attack.kicker, headline))
    gap = min(_NEXT_SHIP, _ALL_SHIPS // max(1, len(sunk) - 1))
    for count, ship in enumerate(sunk, 1):
        view, last = after_sinking(before, sunk[:count], seat), count == len(sunk)
        verdict = _verdict(before, view, sunk, cast) if last else ""
        target = _target_words(before, sunk[:count], cast)
        target = target._replace(lines=(_points(before, view, seat, cast),))
        shot = shot._replace(sunk=sunk[:count], target=target, verdict=verdict)
        cues = [_sinking_sound(before, ship, seat, cast)]
        if last:
            cues.append(Cue(CueKind.OUTCOME, hits=len(sunk), fortune=fortune))
        duration = _RESULT - gap * (count - 1) if last else gap
        text = f"{verdict}." if last else scene.text
        yield Beat(replace(scene, view=view, close_up=shot, text=text), duration, tuple(cues))


def _nothing_sunk(scene: Scene, shot: CloseUp, attack: Attack, fortune: Fortune) -> Beat:
    """A miss, or destroyers whose owner has still to pick."""
    picks = attack.rolls[0].amount or 0
    if picks:
        headline, verdict = f"Sinks {picks}", f"{counted(picks, 'ship')} to pick"
        cues: tuple[Cue, ...] = (Cue(CueKind.OUTCOME, hits=picks, fortune=fortune),)
    else:
        headline, verdict = "A miss", _did(attack.targets, "sail") + " on"
        relief = {Fortune.GAIN: Fortune.LOSS, Fortune.LOSS: Fortune.GAIN}.get(fortune, fortune)
        lane = ids.lane(shot.victim)
        cues = Cue(CueKind.SPLASH, lane, lane), Cue(CueKind.OUTCOME, fortune=relief)
    shot = shot._replace(
        attack=Words(shot.attack.kicker, headline),
        target=shot.target._replace(lines=()),
        missed=not picks,
        verdict=verdict,
    )
    return Beat(replace(scene, close_up=shot, text=f"{verdict}."), _MISS, cues)


def _sinking_sound(view: View, ship: Ship, taker: int, cast: Cast) -> Cue:
    owner = view.owner(ship) or 0
    lane, fortune = ids.lane(owner), cast.fortune(view, taker, owner)
    return Cue(CueKind.SINKING, lane, lane, hits=ship.hits, fortune=fortune)


def _did(ships: Fleet, verb: str) -> str:
    return f"{_named(ships)} {verb}{'' if ships[1:] else 's'}"


def _verdict(before: View, after: View, sunk: Fleet, cast: Cast) -> str:
    for seat, fleet in enumerate(after.fleets):
        if before.fleets[seat] and not fleet:
            return f"{cast.whose(seat)} fleet is sunk"
    return _did(sunk, "sink")
