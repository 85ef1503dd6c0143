"""Small objects, each drawn about its own centre, for the table and for the card faces."""

from tools.art import ships, svg
from tools.art.sketch import Palette
from tools.art.svg import CREAM, GOLD, INK, RED, disc, discs, edged, fill, place, stroke

STEEL = "#8fa9bb"
SLATE = "#3b5468"
PALE = "#dbe8ef"
ORANGE = "#f58a2e"


def shell(colour: str = SLATE, rim: str = CREAM) -> str:
    """40 long, nose right."""
    return (
        edged("M-19-7h18q13 0 21 7q-8 7-21 7h-18z", colour, rim, 1.4)
        + fill("M-19 3h35q-7 4-17 4h-18z", INK, 0.3)
        + fill("M-15-7h4v14h-4zM13-4.2q4 1.7 7 4.2q-3 2.5-7 4.2z", GOLD)
        + stroke("M-8-3.6h7q5 0 9 1", "#fff", 1.5, 0.6)
    )


def torpedo() -> str:
    """76 long, nose right."""
    return (
        edged("M-36-7h5l6 4l11-2h43c12 0 12 10 0 10h-43l-11-2l-6 4h-5l2-7z", PALE, INK, 1.2)
        + fill("M22-5h7c12 0 12 10 0 10h-7z", RED)
        + fill("M-30 1.5h67q-2 3.5-8 3.5h-43z", INK, 0.25)
        + stroke("M-12-5v10M6-5v10M-34 0h10", SLATE, 0.9)
    )


def submarine(body: str = "#263b4c", rim: str = PALE) -> str:
    """112 long, bow right."""
    hull = "M-55-2l16-3h27l2-6h4v-6h15l2 12h29l16-2q-1 13-17 15h-62q-16-1-26-6l-6 4l1-6z"
    return (
        stroke("M0-17v-10h3M-3-17v-6M22-5v-4l-2-1l10-2", STEEL, 1.4)
        + edged(hull, body, rim, 0.9)
        + fill("M-30 2q30-4 62 0q-30 7-62 0z", STEEL, 0.45)
        + svg.dashed("M-32-2.5h72", STEEL, 1)
        + fill(discs((2, -13, 1), (5.5, -13, 1)), GOLD)
    )


def torpedo_boat(body: str = "#263b4c", rim: str = PALE) -> str:
    """100 long, bow right."""
    hull = "M-46-3l9-.4v-5h5v5l20-1l2-7h8l1-4h10l4 5h7l5 5l26-3q-6 13-22 17h-73z"
    return (
        stroke("M-3-14l-4-15M-9-23h7M-35-9l-7-6M32-7v-4l8-4", rim, 1.4)
        + fill("M-7-29l-10 1l11 4z", RED)
        + edged(hull, body, rim, 0.9)
        + stroke("M-43 0q50 1 87-5", STEEL, 1.2)
        + stroke("M-28-5l17-1M-2-5l19-1.4", STEEL, 3.6)
        + stroke("M2-12.5h2m3 0h2", GOLD, 1.8)
        + fill("M-52 9q10-7 22-3q20 1 36-3q18-5 29 4q-30 6-87 2z", "#fff")
    )


def mine() -> str:
    """60 across."""
    angles = (-90, -45, -135, 0, 180, 45, 135)
    horns = "".join(svg.trace([svg.polar(18, a), svg.polar(25, a)]) for a in angles)
    return (
        stroke(horns, PALE, 6.6)
        + edged(disc(0, 0, 19) + "M-4 18h8v5h-8z", INK, PALE, 1.2)
        + stroke(horns, INK, 4.2)
        + fill(discs(*((*svg.polar(25, a), 2.3) for a in angles)), "#ff6a4d")
        + fill(disc(-2.5, -3, 14.5), "#2b4254")
        + stroke("M-18 3q18 7 36 0", STEEL, 1.3)
        + stroke("M-12-5q2-7 9-8", PALE, 2.4)
    )


def flame() -> str:
    """60 tall."""
    tongue = (
        "M0 29c-22 0-27-20-16-36q1 7 5 9c-3-14 5-24 14-32c-2 13 8 17 9 26q4-3 4-10"
        "c13 19 7 43-16 43z"
    )
    return (
        fill(tongue, "#e0452b")
        + place(fill(tongue, ORANGE), 0, 7, 0.72)
        + place(fill("M0 14c-16 0-11-17 1-29c0 11 17 29-1 29z", "#ffe59a"), 0, 13)
    )


def blast() -> str:
    """62 across."""
    burst = svg.star(
        (31, 15, 24, 16, 31, 14, 23, 15, 30, 14, 26, 16, 30, 13, 23, 15, 31, 15, 25, 14)
    )
    return (
        fill(burst, "#e8502b")
        + place(fill(burst, "#ffa53a"), 0, 0, 0.78, 4)
        + place(fill(burst, "#ffe08a"), 0, 0, 0.55, -10)
        + place(fill(burst, "#fff"), 0, 0, 0.3, 10)
    )


def puff() -> str:
    lobes = ((34, 48, 30), (86, 48, 31), (60, 50, 29), (47, 32, 28), (73, 30, 29), (60, 42, 26))
    return svg.glow("p", "#eef1f3", "#dfe4e8e6", "#c3ccd3a0", "#b4bec600") + "".join(
        fill(disc(*lobe), "url(#p)") for lobe in lobes
    )


def wrench() -> str:
    """64 long, lying corner to corner."""
    jaws = "a13 13 0 0 1 23-3l-11 1l-3 6.5l3 6.5l11 1a13 13 0 0 1-23-3"
    body = edged(f"M-27-4.5h37{jaws}h-37a4 4 0 0 1 0-9z", PALE, INK, 1.6)
    return place(body + stroke("M-25 0h30", STEEL, 2.6), 0, 0, turn=-45)


def anchor(colour: str = CREAM) -> str:
    """58 tall."""
    frame = disc(0, -22, 5) + "M0-16v40M-11-9h22M-20 10q5 14 20 15q15-1 20-15"
    flukes = "M-24 2l11 9l-12 5zM24 2l-11 9l12 5zM-6 25h12l-6 6z"
    rim = stroke(frame, SLATE, 6) + stroke(flukes, SLATE, 1.8)
    return rim + stroke(frame, colour, 4.2) + fill(flukes, colour)


def destroyer(tones: Palette, water: str) -> str:
    return ships.profile("destroyer", tones) + ships.wash("destroyer", water)


def _squadron() -> str:
    # The first copy inherits a pale stroke, which rims the second against a dark sea.
    ship = f'<use href="#d" stroke="{PALE}" stroke-width="2"/><use href="#d"/>'
    ship += ships.wake("destroyer")
    return (
        f'<defs><g id="d">{ships.profile("destroyer")}</g></defs>'
        + place(ship, 53, 33, 0.54)
        + place(ship, 188, 29, 0.52)
        + place(ship, 116, 68, 0.84)
    )


def _centred(width: int, height: int, body: str, drop: float = 0) -> str:
    return svg.document(width, height, place(body, width / 2, height / 2 + drop))


def documents() -> dict[str, str]:
    return {
        "squadron": svg.document(240, 72, _squadron()),
        "torpedo-boat": _centred(108, 44, torpedo_boat(), drop=9),
        "mine": _centred(60, 60, mine(), drop=2),
        "flame": _centred(48, 64, flame()),
        "puff": svg.document(120, 80, puff()),
        "wrench": _centred(64, 64, wrench()),
        "anchor": _centred(64, 64, anchor()),
    }
