"""A level as plain data: what its file says, before anything is worked out from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from math import radians

from game.geometry.shapes import Box, Circle, Shape
from game.geometry.vector import Vector
from game.level.kinds import Kind, Quantity
from game.translation import _

FORMAT_VERSION = 1
THEME_NAMES = ("noon", "canyon", "salt", "night", "rift", "city")
SURFACE_NAMES = ("tarmac", "sand", "glass", "steel")
DEFAULT_LAPS = 3

MAX_BYTES = 2_000_000
MAX_OBJECTS = 20_000
MAX_GATES = 4_000  # each takes a few milliseconds to plan
MAX_LAPS = 99
MAX_COORDINATE = 20_000.0  # units from the origin along either axis
MAX_LAP_LENGTH = 120_000.0  # units: a lap between opposite corners of the world just fits
MIN_ROAD_WIDTH = 8.0  # units
MAX_ROAD_WIDTH = 120.0  # units
MIN_PIT_RADIUS = 3.0  # units
MAX_PIT_RADIUS = 60.0  # units
MAX_PITS = 500


class LevelError(Exception):
    """Why a level cannot be raced, in words for its author. Line 0 means the file as a whole."""

    def __init__(self, cause: str, line: int = 0, others: Sequence["LevelError"] = ()) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.others = others  # further problems found at the same time

    def located(self, file: object) -> str:
        """In the form that compilers use, so that a text editor can jump to the line."""
        return f"{file}:{max(self.line, 1)}: {self.cause}"


def refuse_long_lap(length: float, line: int = 0) -> None:
    if length > MAX_LAP_LENGTH:
        cause = _("a lap would be over {limit:,.0f} units long")
        raise LevelError(cause.format(limit=MAX_LAP_LENGTH), line)


@dataclass(frozen=True)
class Placed:
    """An object placed in a level: one line of its file."""

    kind: Kind
    position: Vector
    value: float = 0.0  # the fourth field: degrees clockwise, or a width, speed or radius
    line: int = field(default=0, compare=False)

    @property
    def heading(self) -> float:
        return radians(self.value) if self.kind.fourth_field is Quantity.ROTATION else 0.0

    def shape(self) -> Shape:
        if self.kind.fourth_field is Quantity.RADIUS:
            return Circle(self.position, self.value)
        if self.kind.box is None:
            return Circle(self.position, self.kind.radius)
        width, length = self.kind.box
        return Box(self.position, width / 2, length / 2, self.heading)


@dataclass(frozen=True)
class Level:
    """A level's objects, in file order, and its settings."""

    objects: tuple[Placed, ...] = ()
    name: str = "Untitled"
    laps: int = DEFAULT_LAPS
    theme: str = THEME_NAMES[0]
    author_time: float | None = None  # seconds for a time trial over `laps`
    notes: tuple[str, ...] = field(default=(), compare=False)  # what the reader had to assume
    surface: str = SURFACE_NAMES[0]  # only how the road looks: cars handle alike on all
    barriers: bool = True  # along the road's edges

    def of_kind(self, kind: Kind) -> list[Placed]:
        return [placed for placed in self.objects if placed.kind is kind]

    def fingerprint(self) -> str:
        """The same for two files that race alike, whatever their comments, names or looks."""
        in_kinds = sorted(self.objects, key=lambda placed: placed.kind.word)
        rows = [(each.kind.word, each.position.x, each.position.z, each.value) for each in in_kinds]
        rules = "" if self.barriers else "no barriers"
        return sha256((repr(rows) + rules).encode()).hexdigest()[:16]
