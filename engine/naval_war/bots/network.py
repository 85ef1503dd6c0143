"""A network with two hidden layers, in whole numbers.

A layer's units sit side by side in one big integer, 32 bits each, so one multiplication applies
an input to all of them. That is far quicker than a Python loop, and exact on every platform.
"""

from __future__ import annotations

from struct import Struct
from typing import Any

PRECISION = 9  # the binary places of weights and inputs; a bias has twice as many

_UNIT = 1 << PRECISION
_ZERO = 1 << 31  # a unit's 0, so that a negative one never borrows from its neighbour


class _Layer:
    def __init__(self, bias: list[int]) -> None:
        self._layout = Struct(f"<{len(bias)}I")
        self._zeros = self._pack([0] * len(bias))
        self.bias = self._pack(bias)

    def _pack(self, numbers: list[int]) -> int:
        return int.from_bytes(self._layout.pack(*[_ZERO + number for number in numbers]), "little")

    def row(self, weights: list[int]) -> int:
        return self._pack(weights) - self._zeros

    def apply(self, units: int, rows: list[int], total: int) -> int:
        """Add to `total` each unit that is above zero, times its row."""
        numbers = self._layout.unpack(units.to_bytes(self._layout.size, "little"))
        for number, row in zip(numbers, rows, strict=True):
            if number > _ZERO:
                total += ((number - _ZERO) >> PRECISION) * row
        return total


class Network:
    def __init__(self, weights: dict[str, Any]) -> None:
        self._first, self._second = _Layer(weights["bias"]), _Layer(weights["second_bias"])
        self.bias = self._first.bias
        self._inputs: dict[str, tuple[float, int]] = {
            name: (scale * _UNIT, self._first.row(row))
            for name, (scale, row) in weights["inputs"].items()
        }
        self._second_rows = [self._second.row(row) for row in weights["second"]]
        self._out: list[int] = weights["out"]

    def feed(self, inputs: dict[str, float], units: int) -> int:
        """Add inputs to the first layer's `units`, which start as `bias`."""
        for name, amount in inputs.items():
            if amount:
                scale, row = self._inputs[name]
                units += round(amount * scale) * row
        return units

    def output(self, units: int) -> float:
        units = self._first.apply(units, self._second_rows, self._second.bias)
        return self._second.apply(units, self._out, 0) / (_UNIT * _UNIT)
