"""Small helpers that write compact SVG."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]

INK = "#14222e"
GOLD = "#ffd166"
CREAM = "#f6eed9"
RED = "#d2402f"


def numbers(*values: float) -> str:
    """Coordinates to a tenth of a unit, which is finer than any screen shows them."""
    text = " ".join(f"{round(value, 1) + 0:g}" for value in values)
    return re.sub(r"\b0\.", ".", text).replace(" -", "-")


def trace(points: Sequence[Point]) -> str:
    """Path data through the points, in relative steps because repeated shapes compress well."""
    rounded = [(round(x, 1), round(y, 1)) for x, y in points]
    data = "M" + numbers(*rounded[0])
    for (x0, y0), (x1, y1) in pairwise(rounded):
        if y0 == y1:
            data += "h" + numbers(x1 - x0)
        elif x0 == x1:
            data += "v" + numbers(y1 - y0)
        else:
            data += "l" + numbers(x1 - x0, y1 - y0)
    return data


def outline(points: Sequence[Point]) -> str:
    """A closed shape, always wound one way so that shapes sharing a path leave no holes."""
    area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))
    return trace(points if area >= 0 else points[::-1]) + "z"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def star(radii: Sequence[float]) -> str:
    """Path data for a star about the origin whose evenly spaced corners lie at these radii."""
    return outline([polar(r, i * 360 / len(radii) - 90) for i, r in enumerate(radii)])


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity:g}"'


def fill(data: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{colour}"{_opacity(opacity)}/>'


def stroke(data: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{data}" stroke="{colour}" stroke-width="{width:g}"{_opacity(opacity)}/>'


def dashed(data: str, colour: str, width: float) -> str:
    return f'<g stroke-dasharray="2 3">{stroke(data, colour, width)}</g>'


def edged(data: str, colour: str, edge: str, width: float) -> str:
    """A filled shape with a rim outside it, to show on both light and dark ground."""
    return (
        f'<path d="{data}" fill="{colour}" stroke="{edge}" stroke-width="{2 * width:g}"'
        ' paint-order="stroke"/>'
    )


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle."""
    arc = f"a{numbers(radius, radius)} 0 1 1 "
    return f"M{numbers(x - radius, y)}{arc}{numbers(2 * radius, 0)}{arc}{numbers(-2 * radius, 0)}z"


def discs(*circles: tuple[float, float, float]) -> str:
    return "".join(disc(*circle) for circle in circles)


def place(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Move a drawing's origin to (x, y), scaled and turned clockwise by degrees."""
    transform = f"translate({numbers(x, y)})"
    if scale != 1:
        transform += f"scale({scale:g})"
    if turn:
        transform += f"rotate({turn:g})"
    return f'<g transform="{transform}">{body}</g>'


def _stops(colours: Sequence[str]) -> str:
    return "".join(
        f'<stop offset="{i / (len(colours) - 1):.2g}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )


def gradient(name: str, *colours: str) -> str:
    """A top-to-bottom gradient with evenly spaced stops."""
    return f'<linearGradient id="{name}" x2="0" y2="1">{_stops(colours)}</linearGradient>'


def glow(name: str, *colours: str) -> str:
    """A centre-to-edge gradient with evenly spaced stops."""
    return f'<radialGradient id="{name}">{_stops(colours)}</radialGradient>'


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def document(width: int, height: int, *body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(body)}</svg>\n'
    )
