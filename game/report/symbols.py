"""The numbers and symbols by which the maps, their key and the table name a level's objects."""

from math import tau
from typing import NamedTuple

from game.geometry.vector import Vector
from game.level.kinds import KINDS, Role
from game.level.level import Level, Placed

SYMBOL_RADIUS = 5.5  # pixels
# There are 11 colours and 7 outlines. As they share no factor, 77 kinds get a pair of their own.
COLOURS = (
    "#4a4458", "#e69f00", "#56b4e9", "#d62728", "#f0e442", "#8e5bd0",
    "#00a0a0", "#f28cc0", "#8c564b", "#a5d66a", "#ffffff",
)  # fmt: skip


def _outline(*radii: float, turn: float = 0.0) -> list[Vector]:
    """Corners at even angles round a centre, each at its own share of the symbol's radius."""
    return [
        Vector.from_heading((index / len(radii) + turn) * tau, radius * SYMBOL_RADIUS)
        for index, radius in enumerate(radii)
    ]


OUTLINES = (
    _outline(*[0.8] * 12),  # disc
    _outline(1, 1, 1, 1, turn=1 / 8),  # square
    _outline(1.1, 1.1, 1.1),  # triangle
    _outline(*[1.25, 0.55] * 5),  # star
    _outline(1.1, 0.75, 1.1, 0.75),  # diamond
    _outline(1.1, 1.1, 1.1, turn=1 / 2),  # triangle, point down
    _outline(*[1.25, 0.45] * 4, turn=1 / 8),  # cross
)


class Symbol(NamedTuple):
    """How one kind of object is marked. The outline tells kinds apart in black and white."""

    colour: str
    outline: list[Vector]

    def svg(self, x: float, y: float) -> str:
        points = " ".join(f"{x + corner.x:.1f},{y - corner.z:.1f}" for corner in self.outline)
        return f'<polygon class="symbol" fill="{self.colour}" points="{points}"/>'

    def in_text(self) -> str:
        return f'<svg width="16" height="14">{self.svg(8, 8)}</svg>'


class Item(NamedTuple):
    """An object of the level, with its number and its kind's symbol."""

    number: int
    placed: Placed
    symbol: Symbol


def numbered_objects(level: Level) -> list[Item]:
    """Numbered kind by kind, so that the key can give each kind as one range of numbers."""
    items: list[Item] = []
    kinds = [kind for kind in KINDS if kind.role is not Role.GUIDE and level.of_kind(kind)]
    for index, kind in enumerate(kinds):
        symbol = Symbol(COLOURS[index % len(COLOURS)], OUTLINES[index % len(OUTLINES)])
        for placed in level.of_kind(kind):
            items.append(Item(len(items) + 1, placed, symbol))
    return items
