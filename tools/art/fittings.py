"""The parts that fleet.txt can name. That file's heading explains their numbers."""

from collections.abc import Callable

from tools.art.sketch import Layer, Sketch
from tools.art.svg import polar

FAR, FUNNEL, HOUSE, TOWER, HULL, TRIM, INK, LIGHT = Layer

Fitting = Callable[..., None]
FITTINGS: dict[str, Fitting] = {}

# How far each stem lies abaft the bow's tip, from the deck down to the waterline.
STEMS = {
    "plumb": (0, 0.4, 0.8, 1.2, 1.6),
    "raked": (0, 1.4, 2.8, 4.2, 5.6),
    "clipper": (0, 4, 6.5, 8, 8.5),
    "ram": (1.5, 2.2, 2.2, 1.4, 0),
}


def fitting(draw: Fitting) -> Fitting:
    FITTINGS[draw.__name__] = draw
    return draw


@fitting
def hull(s: Sketch, stem: str, forecastle: float = 0) -> None:
    s.quarterdeck = step = s.x(forecastle)
    stations = [s.length * share for share in (0.68, 0.78, 0.86, 0.93)]
    stations.append(s.length - STEMS[stem][0])
    edge = [(0.0, s.deck(0)), *([(step - 1, s.deck(0)), (step, s.freeboard)] if step else [])]
    edge += [(x, s.deck(x)) for x in stations]
    bow = [(s.length - back, edge[-1][1] * (1 - i / 4)) for i, back in enumerate(STEMS[stem])]
    s.shape(HULL, *edge, *bow[1:], (4, 0), (1, 3))
    s.line(TRIM, 0.7, *((min(max(x, 1), s.length - 3), y - 0.9) for x, y in edge))
    s.shape(INK, (4, 0), bow[4], (bow[3][0], 2.6), (1.4, 2.6))
    s.dots(TRIM, 1, 8, s.x(17), s.deck(0) - 3.2, 4)
    s.dots(TRIM, 1, s.x(79), s.x(92), s.freeboard - 2.6, 4)
    x, y = s.length - 11, edge[-1][1] - 4.5
    s.line(TRIM, 0.7, (x - 1.3, y - 1), (x, y - 2), (x, y + 0.6), (x, y - 2), (x + 1.3, y - 1))


@fitting
def dazzle(s: Sketch, lean: float, *places: float) -> None:
    for x in map(s.x, places):
        top = min(s.deck(x - 6), s.deck(x + 6)) - 1
        s.shape(TRIM, (x - 3, 2), (x + 3, 2), (x + lean + 1, top), (x + lean - 2, top))


@fitting
def casemates(s: Sketch, aft: float, fore: float) -> None:
    y = s.freeboard - 3.8
    for x in range(int(s.x(aft)), int(s.x(fore)), 9):
        s.box(TRIM, x, 3.6, y - 1.3, y + 1.3)
        s.line(TRIM, 0.7, (x, y), (x + 5, y + 0.4))


@fitting
def house(s: Sketch, aft: float, fore: float, top: float) -> None:
    x0, x1 = s.x(aft), s.x(fore)
    s.box(HOUSE, (x0 + x1) / 2, x1 - x0, s.deck(x0) - 1, top)
    s.line(TOWER, 0.8, (x0 - 0.5, top), (x1 + 0.5, top))
    s.dots(TOWER, 1, x0 + 3, x1 - 2, top - 2.4, 4)
    s.roofs.append((x0, x1, top))


def _turret(s: Sketch, x: float, facing: int, guns: int, floor: float, size: float) -> None:
    def at(along: float, up: float) -> tuple[float, float]:
        return x + facing * along * size, floor + up * size

    s.box(TOWER, x, 10 * size, 5, floor)
    s.shape(INK, at(-7, 0), at(7, 0), at(6.6, 2), at(4.4, 5), at(-5, 5.6), at(-7, 4.6))
    s.line(LIGHT, 0.5, at(-4.6, 4.2), at(3, 3.8))
    # A true profile would hide one barrel behind another, so they fan out to be counted.
    for gun in range(guns):
        dx, dy = polar(13.5, 4 + gun * (9 if guns < 4 else 8))
        s.line(
            INK, 1.1 if guns > 2 else 1.4, at(4, 1.8 + gun * 0.5), at(4 + dx, 1.8 + gun * 0.5 + dy)
        )


@fitting
def turret(s: Sketch, at: float, guns: str, size: float = 1) -> None:
    x = s.x(at)
    floor = s.deck(x) + 0.8 + 6 * guns.count("^") + 3 * guns.count("'")
    _turret(s, x, -1 if "<" in guns else 1, int(guns.strip("<>^'")), floor, size)


@fitting
def secondary(s: Sketch, *places: float) -> None:
    for at in places:
        x, way = s.x(at), 1 if at > 46 else -1
        y = s.roof(x)
        s.shape(INK, (x - 2.8, y), (x + 2.8, y), (x + 2, y + 3.4), (x - 2, y + 3.4))
        s.line(INK, 0.7, (x, y + 1.4), (x + way * 6.5, y + 4.4))


@fitting
def funnel(s: Sketch, at: float, width: float, top: float, cap: str = "", rake: float = 0) -> None:
    x, half, base = s.x(at), width / 2, s.foot(s.x(at))
    peak = {"": 0, "flat": 0, "cowl": 3.2, "hood": 6}[cap]
    aft, fore = x - half - rake, x + half - rake
    s.shape(FUNNEL, (x - half - 0.6, base), (x + half + 0.6, base), (fore, top), (aft, top))
    s.shape(HOUSE, (x - half - 0.6, base), (x - half / 2, base), (aft + half / 2, top), (aft, top))
    band = ((aft - 0.4, top - 2.2), (fore + 0.6, top - 2.2), (fore + 0.3, top + 0.4))
    s.shape(INK, *band, (fore - 1.5, top + 0.4 + peak), (aft - 0.4, top + 0.4))
    lean = rake * 7 / (top - base)
    s.line(TOWER, 0.8, (aft + lean - 1, top - 7), (fore + lean + 1, top - 7))


def _platform(s: Sketch, x: float, width: float, y: float, glazed: bool = False) -> None:
    s.line(INK, 1.1, (x - width / 2, y), (x + width / 2, y))
    if glazed:
        s.dots(LIGHT, 1.1, x - 0.5, x + width / 2 - 2, y - 1.9, 2)


def _rangefinder(s: Sketch, x: float, y: float, width: float = 9) -> None:
    s.box(TOWER, x, 3, y - 1, y + 2)
    s.box(INK, x, 4.6, y + 1.2, y + 4.4)
    s.line(INK, 1.1, (x - width / 2, y + 3), (x + width / 2, y + 3))


@fitting
def director(s: Sketch, at: float, top: float) -> None:
    x = s.x(at)
    s.shape(
        TOWER,
        (x - 3.6, s.foot(x - 4)),
        (x + 3.6, s.foot(x - 4)),
        (x + 2.2, top - 4),
        (x - 2.2, top - 4),
    )
    _platform(s, x, 7, top - 4.4)
    _rangefinder(s, x, top - 4.4, 7)


@fitting
def bridge(s: Sketch, at: float, width: float, top: float) -> None:
    x = s.x(at)
    s.box(TOWER, x, width, s.foot(x), top - 5)
    s.box(TOWER, x - 1.5, width - 3, s.foot(x), top)
    _platform(s, x, width + 2, top - 5, glazed=True)
    _platform(s, x - 1.5, width - 1, top, glazed=True)


@fitting
def tower(s: Sketch, at: float, width: float, top: float, span: float = 9) -> None:
    x, half, head = s.x(at), width / 2, top - 4.4
    s.shape(
        TOWER,
        (x - half, s.foot(x)),
        (x + half, s.foot(x)),
        (x + half * 0.6, head),
        (x - half * 0.6, head),
    )
    s.box(TOWER, x + 0.5, width * 0.85, head - 3.6, head)
    _platform(s, x + 0.5, width * 0.85 + 2, head, glazed=True)
    _platform(s, x + 0.5, width + 2, head - 7)
    _platform(s, x, width + 1, head - 13)
    s.line(TRIM, 0.7, (x + half * 0.4, head - 8), (x + half * 0.6, s.roof(x) + 1))
    _rangefinder(s, x, head, span)
    if span > 15:
        s.aerial.append((x, head))


@fitting
def block(s: Sketch, at: float, width: float, top: float) -> None:
    x = s.x(at)
    s.box(TOWER, x, width, s.foot(x), top)
    s.box(TRIM, x + width / 2 - 2.4, 2.4, s.roof(x) + 1, top - 9)
    _platform(s, x, width + 2, top, glazed=True)
    _platform(s, x, width + 2.5, top - 4.5, glazed=True)
    s.dots(TRIM, 1, x - width / 2 + 2.5, x + 2, top - 11, 3)
    _rangefinder(s, x - 1, top)


@fitting
def pagoda(s: Sketch, at: float, width: float, top: float, notch: float = 0) -> None:
    x, y = s.x(at), top - 4.4
    s.aerial.append((x, y))
    if not notch:
        s.line(HOUSE, 1.7, (x - width * 0.75, s.foot(x)), (x - 1, y - 6))
    for tier in range(int((y - 12) / 4.4)):
        span = min(width, 6 + tier * 1.5)
        jut = (0.4, 1.6, -0.6, 2.2, 0, 1)[tier % 6]
        if y < notch:
            span, jut = span / 2, jut / 2 + 2
        s.box(TOWER, x + jut, span - 2.5, y - 3.6, y)
        s.box(TOWER, x + 1, span / 2, s.foot(x), y)
        _platform(s, x + jut, span + (3 if tier % 2 else 0.5), y, glazed=tier % 2 == 1)
        y -= 4.4
    _rangefinder(s, x, top - 4.4, 10)


@fitting
def pole(s: Sketch, at: float, top: float, rake: float = 0) -> None:
    x = s.x(at)
    s.line(HOUSE, 1.4, (x, s.foot(x)), (x - rake * 0.7, 10 + (top - 10) * 0.7))
    s.line(TOWER, 0.7, (x, s.foot(x)), (x - rake, top))
    for drop, half in ((5, 2.6), (11, 4.4)):
        centre = x - rake * (1 - drop / (top - 10))
        s.line(TOWER, 0.7, (centre - half, top - drop), (centre + half, top - drop))
    s.mastheads.append((x - rake, top))


def _fighting_top(s: Sketch, x: float, y: float, storeys: float) -> None:
    reach = 6 if storeys else 3.6
    s.shape(INK, (x - 1, y - reach / 2), (x + 1, y - reach / 2), (x + reach, y), (x - reach, y))
    for storey in range(int(storeys)):
        half = 4.4 - storey * 0.8
        s.box(INK, x, 2 * half, y - 0.2, y + 3.6)
        s.line(INK, 0.7, (x - half - 0.8, y + 3.5), (x + half + 0.8, y + 3.5))
        s.line(LIGHT, 0.8, (x - half + 1.5, y + 1.9), (x + half - 1.2, y + 1.9))
        y += 3.6
    s.line(TOWER, 0.7, (x - 1, y), (x - 1, y + 10))
    s.line(TOWER, 0.7, (x - 4, y + 5), (x + 2, y + 5))
    s.mastheads.append((x - 1, y + 10))


@fitting
def tripod(s: Sketch, at: float, top: float, spread: float, storeys: float = 0) -> None:
    x = s.x(at)
    s.line(TOWER, 1.7, (x, s.foot(x)), (x, top - 1), (x + spread, s.foot(x + spread)))
    _platform(s, x + spread * 0.15, abs(spread) * 0.3 + 4, top - (top - 10) * 0.3)
    _fighting_top(s, x, top, storeys)


@fitting
def cage(s: Sketch, at: float, top: float) -> None:
    x, base = s.x(at), s.foot(s.x(at) - 6)
    for rod in range(-2, 3):
        for twist in (-1, 1):
            head = max(-2, min(2, rod + 2 * twist))
            s.line(TOWER, 0.5, (x + rod * 3, base), (x + head * 1.2, top - 1))
    for ring in (0.3, 0.5, 0.7):
        half, y = 6 - 3.6 * ring, base + (top - base) * ring
        s.line(TOWER, 0.7, (x - half, y), (x + half, y))
    _fighting_top(s, x, top, 2)


@fitting
def radar(s: Sketch, at: float, y: float) -> None:
    x = s.x(at)
    s.line(TOWER, 0.7, (x, s.foot(x)), (x, y))
    for bar in (-2, 0, 2):
        s.line(TOWER, 0.5, (x - 3, y + 2 + bar), (x + 3, y + 2 + bar))
        s.line(TOWER, 0.5, (x + bar * 1.5, y), (x + bar * 1.5, y + 4))


@fitting
def crane(s: Sketch, at: float, reach: float) -> None:
    x = s.x(at)
    y = s.roof(x)
    s.line(FUNNEL, 1.1, (x, y + 7), (x, y), (x + reach, y + 11))
    s.line(FUNNEL, 0.5, (x, y + 7), (x + reach, y + 11), (x + reach, y + 8))


def _aircraft(s: Sketch, x: float, y: float) -> None:
    tail = ((x - 5.6, y + 2), (x - 6, y + 5.4), (x - 4.8, y + 5.4), (x - 3.4, y + 3.4))
    nose = ((x + 1.6, y + 5), (x + 2.4, y + 4.1), (x + 5, y + 4), (x + 5, y + 2), (x, y + 1.6))
    s.shape(HOUSE, *tail, (x - 1, y + 3.8), (x, y + 5), *nose)
    s.line(HOUSE, 0.7, (x + 2, y + 2), (x + 2.6, y))
    s.line(HOUSE, 0.5, (x + 5.7, y + 1), (x + 5.7, y + 5.2))
    s.line(LIGHT, 0.5, (x - 0.4, y + 2.6), (x + 2.8, y + 2.8))


@fitting
def catapult(s: Sketch, at: float, lift: float = 2) -> None:
    x = s.x(at)
    y = s.roof(x) + lift
    s.box(HOUSE, x, 2.4, 5, y)
    s.line(TOWER, 1.1, (x - 6, y), (x + 7, y))
    _aircraft(s, x, y + 0.4)


@fitting
def aircraft(s: Sketch, *places: float) -> None:
    for x in map(s.x, places):
        _aircraft(s, x, s.roof(x))


@fitting
def flightdeck(s: Sketch, aft: float, fore: float, top: float) -> None:
    x0, x1 = s.x(aft), s.x(fore)
    edge = ((x0, top - 1.8), (x0 + 5, top), (x1 - 3, top), (x1, top - 1))
    s.shape(INK, *edge, (x1 - 1, top - 2.4), (x0, top - 2.8), (x0, top - 1.8))
    s.line(LIGHT, 0.5, (x0 + 6, top - 0.9), (x1 - 4, top - 0.9))
    s.flight_deck = x0, x1, top
    s.roofs.append(s.flight_deck)


@fitting
def hangar(s: Sketch, aft: float, fore: float, top: float, bay: float = 5) -> None:
    x0, x1 = s.x(aft), s.x(fore)
    s.shape(HOUSE, (x0 + 1, s.foot(x0)), (x1 - 2, s.foot(x0)), (x1, top), (x0, top))
    y = (s.freeboard + top) / 2
    for x in range(int(x0 + bay + 4), int(x1 - bay - 2), int(bay + 11)):
        s.box(TOWER, x, bay, y - 2.4, y + 1.4)
    s.dots(TRIM, 1, s.x(20), min(x1, s.x(77)), s.freeboard - 3.4, 6)


@fitting
def stilts(s: Sketch, *places: float) -> None:
    for x in map(s.x, places):
        y = s.roof(x) - 2
        s.line(TOWER, 1.4, (x, 6), (x, y))
        s.line(TOWER, 0.7, (x - 3.5, y), (x, y - 5), (x + 3.5, y))


@fitting
def sponsons(s: Sketch, y: float, *places: float) -> None:
    for x in map(s.x, places):
        s.shape(INK, (x - 4, y), (x, y - 3), (x + 4, y), (x + 1.6, y + 2.4), (x - 1.6, y + 2.4))
        s.line(LIGHT, 0.5, (x - 3, y), (x + 3, y))


@fitting
def downfunnel(s: Sketch, at: float, width: float, top: float) -> None:
    x, half, mouth = s.x(at), width / 2, top - 7 - width / 4
    aft, fore = x - half, x + half
    trunk = [(aft - 4, mouth), (aft - 3, top - 4), (aft, top - 1), (aft + 3, top)]
    trunk += [(fore, top), (fore + 1, top - 3), (fore - 3, mouth)]
    s.shape(TRIM, *trunk)
    s.line(INK, 1.1, *trunk)
    s.line(INK, 3, (aft - 3.2, mouth), (fore - 3.6, mouth))
    for rib in range(int(aft) + 4, int(fore), 4):
        s.line(LIGHT, 0.8, (rib, top - 1.5), (rib - 2, top - 4), (rib - 3, mouth + 2.5))


@fitting
def tubes(s: Sketch, *places: float) -> None:
    for x in map(s.x, places):
        s.box(TOWER, x, 4, 4, s.deck(x) + 4.5)
        s.line(INK, 1.7, (x - 6, s.deck(x) + 2.4), (x + 7, s.deck(x) + 2.4))
