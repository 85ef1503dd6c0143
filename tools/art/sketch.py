"""The layered canvas on which a ship's profile is drawn, and the hull that underlies it."""

from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum

from tools.art import svg
from tools.art.svg import Point


class Layer(IntEnum):
    """Back to front. Each has one tone."""

    FAR = 0
    FUNNEL = 1
    HOUSE = 2
    TOWER = 3
    HULL = 4
    TRIM = 5
    INK = 6
    LIGHT = 7


Palette = Mapping[Layer, str]


def palette(dark: str, pale: str) -> Palette:
    """Tones for every layer, between the darkest and the palest."""
    shares = (0.55, 0.47, 0.32, 0.16, 0.07, 0.44, 0, 0.92)
    return {layer: svg.mix(dark, pale, share) for layer, share in zip(Layer, shares, strict=True)}


DAYLIGHT = palette(svg.INK, "#b4d2e6")


class Sketch:
    """A ship in side view. The stern is at x = 0, and y rises from the waterline."""

    def __init__(self, length: float, freeboard: float, sheer: float) -> None:
        self.length = length
        self.freeboard = freeboard
        self.sheer = sheer
        self.quarterdeck = 0.0
        self.flight_deck = (0.0, 0.0, 0.0)
        self.roofs: list[tuple[float, float, float]] = []
        self.mastheads: list[Point] = []
        self.aerial: list[Point] = []
        self._paths: defaultdict[tuple[Layer, float], str] = defaultdict(str)

    def x(self, percent: float) -> float:
        return round(percent * self.length / 100)

    def deck(self, x: float) -> float:
        """The height of the hull's upper edge."""
        if x < self.quarterdeck:
            return self.freeboard - 3
        forward = max(0, (x / self.length - 0.68) / 0.32)
        return self.freeboard + self.sheer * forward**2

    def foot(self, x: float) -> float:
        """The height from which a mast or tower rises, hidden just inside a deck."""
        aft, fore, top = self.flight_deck
        return (top if aft <= x <= fore else self.deck(x)) - 1

    def roof(self, x: float) -> float:
        """The height at which a fitting would stand."""
        return max([self.deck(x), *(top for aft, fore, top in self.roofs if aft <= x <= fore)])

    def shape(self, layer: Layer, *points: Point) -> None:
        self._paths[layer, 0] += svg.outline(points)

    def box(self, layer: Layer, x: float, width: float, bottom: float, top: float) -> None:
        """A rectangle centred on x."""
        aft, fore = x - width / 2, x + width / 2
        self.shape(layer, (aft, bottom), (fore, bottom), (fore, top), (aft, top))

    def line(self, layer: Layer, width: float, *points: Point) -> None:
        self._paths[layer, width] += svg.trace(points)

    def dots(self, layer: Layer, size: float, aft: float, fore: float, y: float, gap: int) -> None:
        """A row of portholes or windows."""
        count = int((fore - aft) / gap)
        self._paths[layer, size] += f"M{svg.numbers(aft, y)}h.1" + f"m{gap} 0h.1" * count

    def render(self, tones: Palette) -> str:
        """The drawing in SVG's axes, with the origin at the stern's waterline."""
        paths = (
            svg.stroke(data, tones[layer], width) if width else svg.fill(data, tones[layer])
            for (layer, width), data in sorted(self._paths.items())
        )
        return f'<g transform="scale(1 -1)">{"".join(paths)}</g>'
