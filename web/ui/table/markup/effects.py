"""What each cue looks like."""

from __future__ import annotations

from functools import cache

from markupsafe import Markup

from ui.core.cues import Cue, CueKind
from ui.core.html import Child, h, join
from ui.core.widgets.cards import die

_COLUMN, _FIREBALL = "spout art-action-column", "fireball art-action-fireball"
_TRACK = "track art-action-track"

# The pieces that a cue shows, and how many of each.
_LOOKS: dict[CueKind, dict[str, int]] = {
    CueKind.MUZZLE: {"cordite art-pieces-puff": 2, "gunflash": 2},
    CueKind.SHELL: {_COLUMN: 2},
    CueKind.HIT: {_FIREBALL: 2},
    CueKind.SINKING: {_FIREBALL: 3},
    CueKind.SPLASH: {_COLUMN: 3},
    CueKind.MINE: {_COLUMN: 1},
    CueKind.TORPEDO: {_TRACK: 2, "boat art-action-submarine": 1},
    CueKind.BOAT: {_TRACK: 1, "boat art-pieces-torpedo-boat": 1},
    CueKind.PLANES: {"bomber art-action-bomber": 3},
    CueKind.CHARGE: {"boat art-action-destroyer": 3},
    CueKind.SORTIE: {"boat art-action-destroyer": 3},
    CueKind.MEND: {"art-pieces-wrench": 1},
    CueKind.MINEFIELD: {"art-pieces-mine": 5},
    CueKind.MINESWEEPER: {_COLUMN: 5},
    CueKind.SMOKE: {"art-pieces-puff": 5},
    CueKind.BUILD_UP: {"curtain": 1},
}
_STRADDLE = 2  # the shells of a salvo that fall on either side


def is_seen(cue: Cue) -> bool:
    return bool(cue.duration and (cue.kind in _LOOKS or cue.art or cue.label))


def effect(cue: Cue, style: str) -> Markup:
    parts: list[Child] = [pieces(*look) for look in _LOOKS.get(cue.kind, {}).items()]
    if cue.art:
        parts.append(h("i.flyer", cls=cue.art))
    if cue.kind is CueKind.SHELL:
        parts.append(pieces("tracer", _STRADDLE + cue.hits))
    if cue.kind is CueKind.DIE:
        parts.append(cube(int(cue.label), "thrown"))
    elif cue.label:
        parts.append(h("b", cue.label))
    return h("div.fx", parts, cls=f"fx-{cue.kind}", style=style)


@cache
def pieces(kind: str, count: int) -> Markup:
    return join(h("i", cls=kind, style=f"--n:{n}") for n in range(count))


@cache
def cube(front: int | str, motion: str) -> Markup:
    """A solid die that comes to rest with a number or a sign in front."""
    number = front if isinstance(front, int) else 1
    others = [face for face in (2, 5, 3, 4, 1, 6) if face not in (number, 7 - number)]
    face = die(front) if isinstance(front, int) else h("span.die.blank", h("b", front))
    return h("span.cube", h("span", face, die(7 - number), map(die, others)), cls=motion)
