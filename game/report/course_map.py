"""A labelled scale map of a course, as SVG. It is drawn in metres, with north up."""

from collections.abc import Iterable
from math import floor, log10
from typing import NamedTuple

from game.drivers.planning.racing_line import racing_line
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.kinds import PIT, Role
from game.level.polyline import to_vectors
from game.tuning import METRES_PER_UNIT

LEGEND = {  # the CSS class of each thing on the map, and what it is called
    "boundary": "Boundary",
    "tall": "Tall obstacle",
    "low": "Low obstacle",
    "patch": "Ramp, patch or bomb",
    "pit": "Pit",
    "gate": "Checkpoint",
    "line": "Rivals' line",
    "slot": "Starting grid",
}
BORDER_SHARE = 0.07  # of the map's longer side
FONT_SHARE = 0.016  # of the map's longer side
MAX_SCALE_BAR_SHARE = 0.25  # of the map's longer side
BOTTOM_BORDERS = 1.5  # the bottom border is this much deeper, to hold the scale bar
SLOT_RADIUS = 1.2  # units

# These are multiples of the map's font size.
GATE_FONT = 1.2
GATE_LABEL_GAP = 2
OBJECT_FONT = 0.8
OBJECT_LABEL_GAP = 0.6
OBJECT_LABEL_WIDTH = 5


class MapPoint(NamedTuple):
    """A place on the map, in metres. In SVG, y grows downward, so north is negative."""

    x: float
    y: float


class MapObject(NamedTuple):
    """An obstacle or a patch, as the map shows it."""

    shape: Shape
    css_class: str
    word: str  # its name in a level file


def course_map(course: Course) -> str:
    """The map is fitted to the course, so stray scenery far outside it is left off."""
    fence = course.boundary.corners() if course.boundary else []
    edges = [to_vectors(course.road.edge(side)) for side in (-1, 1)] if course.road else [fence]
    xs, ys = zip(*(_on_map(point) for edge in edges for point in edge), strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    border = span * BORDER_SHARE
    font_size = span * FONT_SHARE
    left = min(xs) - border
    top = min(ys) - border
    width = max(xs) + border - left
    height = max(ys) + BOTTOM_BORDERS * border - top
    parts = [
        *_boundary(course, fence),
        *_objects(course, font_size),
        f'<polygon class="line" points="{_points(racing_line(course, True).loop.points)}"/>',
        *(_circle(slot.position, SLOT_RADIUS, "slot") for slot in course.slots),
        *_gates(course, font_size),
        _scale_bar(left + border / 2, top + height - border / 2, span, font_size),
        _label(left + width - border / 2, top + border / 2, "N ↑", font_size),
    ]
    box = f"{left:.1f} {top:.1f} {width:.1f} {height:.1f}"
    drawing = "".join(parts)
    return f'<svg class="map" role="img" aria-label="Scale map" viewBox="{box}">{drawing}</svg>'


def _boundary(course: Course, fence: list[Vector]) -> list[str]:
    if course.road is None:
        return [f'<polygon class="boundary soft" points="{_points(fence)}"/>']
    if not course.level.barriers:
        edges = [_points(to_vectors(course.road.edge(side))) for side in (-1, 1)]
        return [f'<polygon class="boundary soft" points="{edge}"/>' for edge in edges]
    facets = [facet for side in (-1, 1) for facet in course.road.barrier(side)]
    return [f'<path class="boundary" d="{"".join(f"M{_points(facet)}" for facet in facets)}"/>']


def _objects(course: Course, font_size: float) -> list[str]:
    objects = [MapObject(pit, "pit", PIT.word) for pit in course.pits]  # under all the rest
    patches = [patch for patch in course.terrain.patches if patch.kind is not PIT]
    objects += [MapObject(patch.shape, "patch", patch.kind.word) for patch in patches]
    for placed in course.terrain.actor_objects:
        if placed.kind.role is Role.MOVING:  # it is shown where its line puts it
            objects.append(MapObject(placed.shape(), "low", placed.kind.word))
    for obstacle in course.terrain.obstacles:
        if obstacle.pieces:  # an obstacle made of no placed objects is a barrier of the road
            kind = obstacle.pieces[0].kind
            css_class = "tall" if kind.role is Role.TALL else "low"
            objects.append(MapObject(obstacle.shape, css_class, kind.word))
    # A browser shows the <title> when the mouse points at the shape.
    shapes = [
        f"<g><title>{word}</title>{_shape(shape, css_class)}</g>"
        for shape, css_class, word in objects
    ]
    return shapes + _object_labels(objects, font_size)


def _object_labels(objects: list[MapObject], font_size: float) -> list[str]:
    """Names one object of each kind: the first whose label would not cover another label."""
    places: dict[str, MapPoint] = {}
    for shape, _, word in objects:
        top = _on_map(shape.centre + Vector(0, shape.extent().z))
        is_crowded = any(_labels_overlap(top, other, font_size) for other in places.values())
        if word not in places and not is_crowded:
            places[word] = top
    return [
        _label(x, y - font_size * OBJECT_LABEL_GAP, word, font_size * OBJECT_FONT)
        for word, (x, y) in places.items()
    ]


def _labels_overlap(one: MapPoint, other: MapPoint, font_size: float) -> bool:
    width = OBJECT_LABEL_WIDTH * font_size
    return abs(one.x - other.x) <= width and abs(one.y - other.y) <= font_size


def _gates(course: Course, font_size: float) -> list[str]:
    gap = GATE_LABEL_GAP * font_size / METRES_PER_UNIT
    parts = []
    for number, gate in enumerate(course.gates, start=1):
        beside = _on_map(gate.centre + gate.axis.right() * (gate.half_span + gap))
        words = f"{number} (finish)" if gate is course.gates[-1] else str(number)
        parts.append(_shape(gate.trigger, "gate"))
        parts.append(_label(beside.x, beside.y, words, font_size * GATE_FONT))
    return parts


def _scale_bar(x: float, y: float, span: float, font_size: float) -> str:
    """The longest bar that fits and has a round length: 1, 2 or 5 times a power of ten."""
    max_metres = span * MAX_SCALE_BAR_SHARE
    power_of_ten = 10 ** floor(log10(max_metres))
    metres = max(step * power_of_ten for step in (1, 2, 5) if step * power_of_ten <= max_metres)
    tick = font_size / 2
    # In an SVG path, M moves the pen, v draws vertically and h draws horizontally.
    bar = f'<path class="scale" d="M{x:.1f} {y - tick:.1f}v{tick:.1f}h{metres}v{-tick:.1f}"/>'
    return bar + _label(x + metres / 2, y - font_size, f"{metres:,} m", font_size)


def _on_map(point: Vector) -> MapPoint:
    return MapPoint(point.x * METRES_PER_UNIT, -point.z * METRES_PER_UNIT)


def _points(points: Iterable[Vector]) -> str:
    return " ".join("{:.1f},{:.1f}".format(*_on_map(point)) for point in points)


def _circle(centre: Vector, radius: float, css_class: str) -> str:
    x, y = _on_map(centre)
    metres = radius * METRES_PER_UNIT
    return f'<circle class="{css_class}" cx="{x:.1f}" cy="{y:.1f}" r="{metres:g}"/>'


def _shape(shape: Shape, css_class: str) -> str:
    if isinstance(shape, Box):
        return f'<polygon class="{css_class}" points="{_points(shape.corners())}"/>'
    return _circle(shape.centre, shape.radius, css_class)


def _label(x: float, y: float, words: str, font_size: float) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{font_size:.1f}">{words}</text>'
