"""Validates a document exactly as its saved file would be, and says where each problem is."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from game.drivers.planning.racing_line import racing_line
from game.drivers.planning.speed_table import expected_speeds
from game.editor.model.document import Document
from game.geometry.vector import Vector
from game.level.chasms import Chasms
from game.level.course import Course, build_course
from game.level.format.reader import parse_level
from game.level.gates import Gate, build_gate, is_off_road
from game.level.kinds import GATE, PIT, ROAD
from game.level.level import Level, LevelError, Placed
from game.level.road import Road
from game.tuning import DEFAULT_HULL


@dataclass(frozen=True)
class Problem:
    """One reason why the track cannot be raced, and where to mark it on the map."""

    cause: str
    position: Vector | None  # None if it concerns the whole level


@dataclass(frozen=True, eq=False)
class Findings:
    """What a check found: either problems, or a course and the line that rivals take on it."""

    document: Document
    problems: list[Problem] = field(default_factory=list)
    course: Course | None = None
    line: list[Vector] = field(default_factory=list)  # the rivals'
    speeds: list[float] = field(default_factory=list)  # u/s at each point of the line


def check(document: Document) -> Findings:
    """This takes many frames' time, so the editor calls it on another thread."""
    level = Level()
    try:
        level = parse_level(document.text())
        course = build_course(level)
    except LevelError as error:
        places = {placed.line: placed.position for placed in level.objects}
        errors = (error, *error.others)
        return Findings(document, [Problem(each.cause, places.get(each.line)) for each in errors])
    # On the rope no bend costs speed. Without it, the line shows where a post would help.
    line = racing_line(course, slings=False)
    speeds = expected_speeds(line, DEFAULT_HULL)
    return Findings(document, [], course, line.loop.points, speeds)


def road_of(document: Document) -> Road | None:
    controls = tuple(document.of_kind(ROAD).values())
    pits = tuple(document.of_kind(PIT).values())
    return _road_through(controls, pits, document.settings.barriers)


@lru_cache(maxsize=4)
def _road_through(
    controls: tuple[Placed, ...], pits: tuple[Placed, ...], barriers: bool
) -> Road | None:
    """None while the points do not make a road."""
    with suppress(LevelError):
        return Road(controls, Chasms(pits).pits, barriers) if controls else None
    return None


def gates_of(document: Document) -> list[Gate]:
    """Every gate, even in a level that cannot be raced. One off the road stays where it is."""
    road = road_of(document)
    gates = []
    for placed in document.of_kind(GATE).values():
        gate = build_gate(placed, road)
        gates.append(build_gate(placed, None) if is_off_road(placed, gate) else gate)
    return gates
