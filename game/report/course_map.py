"""Scale maps of a course, as SVG, on which every checkpoint and object has a label.

A course with too much for one sheet gets an overview, and a closer sheet for each part.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.drivers.planning.racing_line import racing_line
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.course import Course
from game.level.kinds import PIT
from game.level.polyline import to_vectors
from game.report.sheet import Sheet
from game.report.symbols import Item

LEGEND = {  # the CSS class of each thing on the map that has no symbol, and what it is called
    "boundary": "Boundary",
    "gate": "Checkpoint (CP) and its struts",
    "line": "Rivals' line",
    "slot": "Starting grid",
}
MAX_LABELS = 64  # on one sheet
GATE_STEPS = 10  # from one strut to the other, for a mark's span
SLOT_RADIUS = 1.2  # units
# A closer sheet reuses the overview's drawing, with the other sheets' objects faint.
BACKGROUND = '<use href="#objects" opacity=".2"/><use href="#course"/>'


class Mark(NamedTuple):
    """Something that needs a label: an object, or a checkpoint, which has no item."""

    position: Vector
    words: str
    item: Item | None = None
    span: tuple[Vector, ...] = ()  # points across a checkpoint, which labels keep off


def course_maps(course: Course, items: list[Item]) -> str:
    """The overview is fitted to the course. Stray objects far outside it get other sheets."""
    fence = course.boundary.corners() if course.boundary else []
    edges = [to_vectors(course.road.edge(side)) for side in (-1, 1)] if course.road else [fence]
    overview = Sheet([point for edge in edges for point in edge])
    gates = list(_checkpoint_marks(course))
    marks = gates + [Mark(item.placed.position, str(item.number), item) for item in items]
    inside = [mark for mark in marks if overview.shows(mark.position)]
    strays = [mark for mark in marks if not overview.shows(mark.position)]

    drawing = f'<g id="objects">{_footprints(items)}</g><g id="course">{_course(course, edges)}</g>'
    if len(inside) <= MAX_LABELS:
        on_overview, parts = inside, _split(strays)
    else:
        on_overview = gates if len(gates) <= MAX_LABELS else []
        parts = _split(inside) + _split(strays)
    symbols = _symbols(overview, inside)
    figures = [overview.svg(overview.to_scale(drawing) + _labelled(overview, on_overview, symbols))]
    for number, part in enumerate(parts, start=1):
        sheet = Sheet([mark.position for mark in part])
        own = _footprints([mark.item for mark in part if mark.item])
        picture = sheet.to_scale(own + BACKGROUND) + _labelled(sheet, part, _symbols(sheet, part))
        caption = f"Detail {number} of {len(parts)}. Faint objects are labelled on another sheet."
        figures.append(f"<figcaption>{caption}</figcaption>{sheet.svg(picture)}")
    return "".join(f"<figure>{figure}</figure>" for figure in figures)


def _checkpoint_marks(course: Course) -> Iterator[Mark]:
    for number, gate in enumerate(course.gates, start=1):
        left, right = (strut.position for strut in gate.struts)
        span = tuple(left.lerp(right, step / GATE_STEPS) for step in range(GATE_STEPS + 1))
        words = f"CP{number} finish" if gate is course.gates[-1] else f"CP{number}"
        yield Mark(gate.centre, words, span=span)


def _split(marks: list[Mark]) -> list[list[Mark]]:
    """Halves them across their longer side until each part fits a sheet, as a k-d tree does."""
    if len(marks) <= MAX_LABELS:
        return [marks] if marks else []
    xs, zs = zip(*(mark.position for mark in marks), strict=True)
    is_wide = max(xs) - min(xs) > max(zs) - min(zs)
    in_order = sorted(marks, key=lambda mark: mark.position.x if is_wide else -mark.position.z)
    half = len(marks) // 2
    return _split(in_order[:half]) + _split(in_order[half:])


def _symbols(sheet: Sheet, marks: list[Mark]) -> str:
    """Draws each object's symbol, and keeps labels off it."""
    for mark in marks:
        for point in (mark.position, *mark.span):
            sheet.keep_clear(point)
    return "".join(mark.item.symbol.svg(*sheet.pixel(mark.position)) for mark in marks if mark.item)


def _labelled(sheet: Sheet, marks: list[Mark], symbols: str) -> str:
    """Leader lines go under the symbols, and the words over both."""
    labels = [
        sheet.label(each.position, each.words, "item" if each.item else "cp") for each in marks
    ]
    return "".join(line for line, _ in labels) + symbols + "".join(text for _, text in labels)


def _footprints(items: list[Item]) -> str:
    """Each object's true size, with pits lowest. A browser shows <title> under the mouse."""
    return "".join(
        f'<g fill="{symbol.colour}"><title>{number}: {placed.kind.word}</title>'
        f"{_shape(placed.shape(), 'footprint')}</g>"
        for number, placed, symbol in sorted(items, key=lambda item: item.placed.kind is not PIT)
    )


def _course(course: Course, edges: list[list[Vector]]) -> str:
    if course.road is None or not course.level.barriers:
        parts = [f'<polygon class="boundary soft" points="{_points(edge)}"/>' for edge in edges]
    else:
        facets = [facet for side in (-1, 1) for facet in course.road.barrier(side)]
        parts = [f'<path class="boundary" d="{"".join(f"M{_points(each)}" for each in facets)}"/>']
    line = racing_line(course, slings=True).loop.points
    parts.append(f'<polygon class="line" points="{_points(line)}"/>')
    parts += [_circle(slot.position, SLOT_RADIUS, "slot") for slot in course.slots]
    for gate in course.gates:
        parts.append(_shape(gate.trigger, "gate"))
        parts += [_shape(strut.shape(), "strut") for strut in gate.struts]
    return "".join(parts)


def _points(points: Iterable[Vector]) -> str:
    return " ".join(f"{x:.1f},{-z:.1f}" for x, z in points)


def _circle(centre: Vector, radius: float, css_class: str) -> str:
    return f'<circle class="{css_class}" cx="{centre.x:.1f}" cy="{-centre.z:.1f}" r="{radius:g}"/>'


def _shape(shape: Shape, css_class: str) -> str:
    if isinstance(shape, Box):
        return f'<polygon class="{css_class}" points="{_points(shape.corners())}"/>'
    return _circle(shape.centre, shape.radius, css_class)
