"""A labelled scale map of a course, as SVG. It is drawn in metres, with north up."""

from collections.abc import Iterable
from math import floor, log10

from game.drivers.planning.racing_line import racing_line
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.kinds import Role
from game.level.polyline import to_vectors
from game.tuning import METRES_PER_UNIT

LEGEND = {  # the class of each thing on the map, and what it is called
    "boundary": "Boundary",
    "tall": "Tall obstacle",
    "low": "Low obstacle",
    "patch": "Ramp, patch or bomb",
    "gate": "Checkpoint",
    "line": "Rivals' line",
    "slot": "Starting grid",
}
BORDER = 0.07  # of the map's longer side
LETTERING = 0.016  # of the same
SLOT_RADIUS = 1.2  # units


def course_map(course: Course) -> str:
    """Fitted to the course, so stray scenery far outside it is left off."""
    fence = course.boundary.corners() if course.boundary else []
    edges = [to_vectors(course.road.edge(side)) for side in (-1, 1)] if course.road else [fence]
    xs, ys = zip(*(_metres(point) for edge in edges for point in edge), strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    border, size = span * BORDER, span * LETTERING
    left, top = min(xs) - border, min(ys) - border
    width, height = max(xs) + border - left, max(ys) + 1.5 * border - top
    parts = [
        *_boundary(course, fence),
        *_objects(course, size),
        f'<polygon class="line" points="{_points(racing_line(course, True).loop.points)}"/>',
        *(_circle(slot.position, SLOT_RADIUS, "slot") for slot in course.slots),
        *_gates(course, size),
        _scale_bar(left + border / 2, top + height - border / 2, span, size),
        _label(left + width - border / 2, top + border / 2, "N ↑", size),
    ]
    box = f"{left:.1f} {top:.1f} {width:.1f} {height:.1f}"
    drawing = "".join(parts)
    return f'<svg class="map" role="img" aria-label="Scale map" viewBox="{box}">{drawing}</svg>'


def _boundary(course: Course, fence: list[Vector]) -> list[str]:
    if course.road is None:
        return [f'<polygon class="boundary soft" points="{_points(fence)}"/>']
    facets = [facet for side in (-1, 1) for facet in course.road.barrier(side)]
    return [f'<path class="boundary" d="{"".join(f"M{_points(facet)}" for facet in facets)}"/>']


def _objects(course: Course, size: float) -> list[str]:
    """One of each kind is named on the map, if there is room; pointing at any names it."""
    drawn = [(patch.shape, "patch", patch.kind.word) for patch in course.terrain.patches]
    for obstacle in course.terrain.obstacles:
        if obstacle.pieces:
            kind = obstacle.pieces[0].kind
            drawn.append((obstacle.shape, "tall" if kind.role is Role.TALL else "low", kind.word))
    parts = [f"<g><title>{word}</title>{_shape(shape, name)}</g>" for shape, name, word in drawn]
    named: dict[str, tuple[float, float]] = {}
    for shape, _, word in drawn:
        x, y = _metres(shape.centre + Vector(0, shape.extent().z))
        has_room = all(abs(x - at[0]) > 5 * size or abs(y - at[1]) > size for at in named.values())
        if has_room and word not in named:
            named[word] = x, y
            parts.append(_label(x, y - size * 0.6, word, size * 0.8))
    return parts


def _gates(course: Course, size: float) -> list[str]:
    parts = []
    for number, gate in enumerate(course.gates, start=1):
        beside = gate.centre + gate.axis.right() * (gate.half_span + 2 * size / METRES_PER_UNIT)
        words = f"{number} (finish)" if gate is course.gates[-1] else str(number)
        parts += [_shape(gate.trigger, "gate"), _label(*_metres(beside), words, size * 1.2)]
    return parts


def _scale_bar(x: float, y: float, span: float, size: float) -> str:
    decade = 10 ** floor(log10(span / 4))
    metres = max(step * decade for step in (1, 2, 5) if step * decade <= span / 4)
    tick = size / 2
    bar = f'<path class="scale" d="M{x:.1f} {y - tick:.1f}v{tick:.1f}h{metres}v{-tick:.1f}"/>'
    return bar + _label(x + metres / 2, y - size, f"{metres:,} m", size)


def _metres(point: Vector) -> tuple[float, float]:
    return point.x * METRES_PER_UNIT, -point.z * METRES_PER_UNIT


def _points(points: Iterable[Vector]) -> str:
    return " ".join("{:.1f},{:.1f}".format(*_metres(point)) for point in points)


def _circle(centre: Vector, radius: float, name: str) -> str:
    x, y = _metres(centre)
    return f'<circle class="{name}" cx="{x:.1f}" cy="{y:.1f}" r="{radius * METRES_PER_UNIT:g}"/>'


def _shape(shape: Shape, name: str) -> str:
    if isinstance(shape, Box):
        return f'<polygon class="{name}" points="{_points(shape.corners())}"/>'
    return _circle(shape.centre, shape.radius, name)


def _label(x: float, y: float, words: str, size: float) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}">{words}</text>'
