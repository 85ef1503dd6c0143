"""The playing cards' illustrations, 120 by 80."""

from tools.art import pieces, ships, svg
from tools.art.pieces import PALE, SLATE, STEEL
from tools.art.sketch import DAYLIGHT, palette
from tools.art.svg import CREAM, GOLD, INK, disc, discs, edged, fill, mix, place, stroke

# Calibre: its colour, and the hits that its salvo cards come in.
GUNS = {
    "11": ("#0f7480", (1, 2)),
    "12_6": ("#b3365f", (1, 2)),
    "14": ("#8f5a0c", (1, 2, 3)),
    "15": ("#2c7a3f", (1, 2, 3)),
    "16": ("#1d5fae", (1, 2, 3, 4)),
    "18": ("#7a3aa6", (2, 3, 4)),
}
DAY = ("#5fa5cb", "#b7dbe6", "#f6eed9"), ("#2b7ba3", "#0f3550")
SHALLOWS = "#9ccbdc", "#2b7ba3"
DUSK = ("#8e2234", "#dd5a38", "#ffc56b"), ("#5d3350", "#171d33")
NIGHT = "#1a1626"
NIGHT_SHIP = palette(NIGHT, "#8c6a78")


def _scene(light: tuple[tuple[str, ...], tuple[str, ...]], horizon: int, behind: str = "") -> str:
    """Sky and sea, with `behind` between them."""
    sky, sea = light
    glints = "M6 3h14m10 0h7m46 0h18M14 8h20m58 0h16M2 14h10m34 1h22m32 1h14"
    return (
        svg.gradient("a", *sky)
        + svg.gradient("b", *sea)
        + fill(f"M0 0h120v{horizon + 1}H0z", "url(#a)")
        + behind
        + fill(f"M0 {horizon}h120V80H0z", "url(#b)")
        + place(stroke(glints, sky[-1], 0.8, 0.35), 0, horizon)
    )


def _rays(x: float, y: float, opacity: float = 0.14) -> str:
    wedges = (
        svg.outline([(x, y), svg.polar(140, a, (x, y)), svg.polar(140, a + 10, (x, y))])
        for a in range(-175, 0, 20)
    )
    return fill("".join(wedges), "#fff", opacity)


def _sun(x: float, y: float, radius: float) -> str:
    return fill(disc(x, y, radius * 1.4), GOLD, 0.3) + fill(disc(x, y, radius), "#ffe7a8")


def _salvo(colour: str, hits: int) -> str:
    sky = colour, mix(colour, CREAM, 0.45), mix(colour, CREAM, 0.92)
    sea = mix(colour, INK, 0.35), INK
    size, fan = {1: (0.9, 0), 2: (0.74, 17), 3: (0.62, 13), 4: (0.53, 10.5)}[hits]
    barrel = fill("M8-2.6h15v.7h10v-.4h2v4.6h-2v-.4h-10v.7h-15z", INK)
    barrel += stroke("M14-1h18", STEEL, 0.7)
    flash = fill("M34 0l5-7v4l7-3l-3 4l11 2l-11 2l3 4l-7-3v4z", pieces.ORANGE)
    flash += fill("M34 0l6-3l9 3l-9 3z", "#fff3c4")
    shot = stroke("M49-3h5M49 3h5", "#fff", 0.8) + place(
        pieces.shell(colour, "#fff"), 57 + 19 * size, 0, size
    )
    turns = [-20 + (gun - (hits - 1) / 2) * fan for gun in range(hits)]
    guns = "".join(
        place(part, 20, 58, turn=turn) for part in (flash, barrel + shot) for turn in turns
    )
    turret = (
        fill("M0 70h50l22-2l-9 12H0z", INK)
        + fill("M8 64h28v7H8z", "#22384a")
        + fill("M2 66v-13l5-5h21l10 8l3 10z", SLATE)
        + fill("M2 53l5-5h21l6 5z", STEEL)
        + fill("M2 60h37.2l1.8 6H2z", mix(colour, CREAM, 0.15))
        + fill("M7 48v-3h9v3zM6 55h7v2.4H6z", INK)
        + stroke("M0 72h50l17-1.6", SLATE, 0.8)
    )
    haze = fill(discs((56, 38, 12), (64, 50, 11), (44, 37, 9), (50, 52, 11)), "#fff", 0.4)
    return _scene((sky, sea), 65, _rays(40, 65)) + haze + guns + turret


def _smoke() -> str:
    billows = ((79, 43, 5), (70, 36, 9), (56, 30, 14), (36, 30, 19), (10, 28, 20), (20, 50, 16))
    billows_low = ((44, 52, 13), (0, 52, 14), (60, 50, 10))
    lobes = "".join(
        fill(disc(x, y, r), "#66788a") + fill(disc(x - r * 0.08, y - r * 0.14, r * 0.86), tone)
        for lobes, tone in ((billows, "#d5dce1"), (billows_low, "#f1f3f2"))
        for x, y, r in lobes
    )
    ship = place(pieces.destroyer(DAYLIGHT, "#2b7ba3"), 74, 68, 0.46)
    return _scene(DAY, 58) + place(lobes, 2, 5) + ship


def _repair() -> str:
    buoy = stroke(disc(0, 0, 22), INK, 13) + stroke(disc(0, 0, 22), "#fff", 10.5)
    bands = fill("M-7-26.3q7-2 14 0l-2.7 10.1q-4.3-1.2-8.6 0z", svg.RED)
    buoy += "".join(place(bands, 0, 0, turn=turn) for turn in (0, 90, 180, 270))
    sparks = "".join(
        place(fill(svg.star((7, 1.6) * 4), "#fff"), *spot)
        for spot in ((97, 20, 1), (22, 28, 0.8), (103, 38, 0.5))
    )
    return (
        _scene(DAY, 60, _rays(60, 60, 0.25)) + place(buoy + pieces.wrench(), 60, 40, 1.1) + sparks
    )


def _minesweeper() -> str:
    boat = (
        stroke("M16-8v-22M11-24h10M-26-4l-7-10M-22-4v-9", INK, 1.2)
        + fill("M-9-5l-1-16h7l1 16z", "#587287")
        + fill("M-10.3-22h7.5v3h-7.3zM-16-4v-6h17v-8h12v14z", SLATE)
        + fill("M-32-5h42l24-5l-6 12h-57z", INK)
        + stroke("M5-14.5h1m3 0h1M14-4h.1m4-.6h.1m4-.6h.1", PALE, 1.6)
        + fill(discs((16, -30, 1.6), (11, -22, 1.6), (21, -22, 1.6)), INK)
        + fill("M-40 2q9-4 18-1q20 1 34-1q12-6 20 2z", "#fff")
    )
    return (
        _scene(DAY, 34)
        + stroke("M43 22C14 44 20 76 98 65", GOLD, 1.6)
        + place(boat, 74, 35, 0.95)
        + svg.dashed("M58 60v20", PALE, 1.2)
        + place(pieces.mine(), 58, 52, 0.52)
        + place(fill(svg.star((8, 2) * 4), "#fff"), 58, 68)
        + edged("M96 64q7-6 14-2q-5 6-14 2z", GOLD, INK, 0.6)
    )


def _destroyers() -> str:
    far = pieces.destroyer(palette("#2c465a", "#b4d2e6"), "#2b7ba3")
    return (
        _scene((DAY[0], SHALLOWS), 36)
        + f'<defs><g id="d">{far}</g></defs>'
        + place('<use href="#d"/>', 86, 38, 0.33)
        + place('<use href="#d"/>', 34, 43, 0.38)
        + place(pieces.destroyer(palette("#0b1620", "#dcecf5"), "#8cc4de"), 61, 68, 0.6)
    )


def _minefield(mines: int) -> str:
    spots = {1: [(60, 43, 1.05)], 2: [(38, 41, 0.78), (83, 47, 0.78)]}[mines]
    chains = "".join(f"M{x} {y}V80" for x, y, _ in spots)
    return (
        _scene(DUSK, 30, _sun(60, 29, 15))
        + svg.dashed(chains, STEEL, 2)
        + "".join(place(pieces.mine(), *spot) for spot in spots)
    )


def _submarine() -> str:
    prey = place(ships.profile("revenge", NIGHT_SHIP), 90, 28, 0.22)
    bubbles = fill(discs((9, 50, 1.4), (13, 43, 1), (7, 38, 0.8)), PALE, 0.6)
    return (
        _scene(DUSK, 28, _sun(57, 26, 14))
        + prey
        + bubbles
        + place(pieces.submarine(INK, "#f3c9a0"), 58, 57, 0.92)
        + stroke("M58 40V16h4", INK, 2.4)
        + fill("M36 29l22-2l5 2z", "#fff")
    )


def _torpedo_boat() -> str:
    return (
        _scene(DUSK, 47, _sun(68, 38, 21))
        + place(pieces.torpedo_boat(NIGHT, NIGHT), 58, 45, 0.95, -5)
        + fill("M8 66l52 0v4z", "#fff", 0.7)
        + place(pieces.torpedo(), 76, 68, 0.6)
    )


def _additional_ship() -> str:
    plus = edged(disc(0, 0, 12), NIGHT, GOLD, 1.2) + stroke("M-6.5 0h13M0-6.5v13", GOLD, 3.4)
    return (
        _scene(DUSK, 60, _sun(56, 48, 23))
        + place(ships.profile("north-carolina", NIGHT_SHIP), 60, 65, 0.54)
        + place(ships.wash("north-carolina", "#c9806b"), 60, 65, 0.54)
        + place(plus, 90, 26)
    )


def _damage(blasts: int) -> str:
    spots = {1: [(60, 37, 1.05)], 2: [(37, 39, 0.8), (84, 36, 0.8)]}[blasts]
    cloud = discs((-14, -12, 17), (10, -18, 19), (21, 0, 14), (-20, 6, 13), (0, 14, 18))
    return (
        _scene(DUSK, 62)
        + "".join(place(fill(cloud, "#5a1e2c"), *spot) for spot in spots)
        + place(ships.profile("renown", NIGHT_SHIP), 60, 69, 0.52, 3)
        + fill("M0 69q15-3 30 0t30 0t30 0t30 0v11H0z", "#7a3c50")
        + stroke("M0 69q15-3 30 0t30 0t30 0t30 0", "#f7b267", 0.8)
        + "".join(place(pieces.blast(), *spot) for spot in spots)
    )


def documents() -> dict[str, str]:
    scenes = {
        f"salvo-{calibre}-{hits}": _salvo(colour, hits)
        for calibre, (colour, sizes) in GUNS.items()
        for hits in sizes
    } | {
        "smoke": _smoke(),
        "repair": _repair(),
        "minesweeper": _minesweeper(),
        "destroyers": _destroyers(),
        "minefield-1": _minefield(1),
        "minefield-2": _minefield(2),
        "submarine": _submarine(),
        "torpedo-boat": _torpedo_boat(),
        "additional-ship": _additional_ship(),
        "damage-1": _damage(1),
        "damage-2": _damage(2),
    }
    return {name: svg.document(120, 80, scene) for name, scene in scenes.items()}
