"""Edits that need to know about the course: which way a thing faces, and its place in an order."""

from dataclasses import replace
from math import degrees

from game.editor.model.checking import gates_of, road_of
from game.editor.model.document import USUAL_PACE, Document
from game.geometry.vector import Vector, clamp
from game.level.format.reader import DEFAULT_ROAD_WIDTH
from game.level.kinds import CRAWLER, GATE, PACE, PIT, ROAD, START, WAYPOINT, Kind
from game.level.level import Placed
from game.level.planning.guides import road_direction
from game.level.polyline import cheapest_insertion, to_complex, to_points

ORDERED_KINDS = (GATE, WAYPOINT, START)
MIN_PACE, MAX_PACE = 5.0, 110.0  # u/s that stepping stops at; a file may hold any pace
BESIDE_ROAD = 8.0  # units beyond its edge within which a new object lines up with the road
ACROSS_ROAD = 90  # degrees from the way that the cars go
GATE_SHIFT = 0.3  # units that the road must move under a gate for the gate to follow


def new_object(document: Document, kind: Kind, position: Vector) -> Placed:
    """With a rotation, width, pace or radius that suits its place."""
    if kind is PACE:
        return Placed(kind, position, USUAL_PACE)
    if kind is PIT:
        return Placed(kind, position, kind.radius)
    road = road_of(document)
    if road is None:
        return Placed(kind, position, DEFAULT_ROAD_WIDTH if kind is ROAD else 0.0)
    if kind is ROAD:
        half_width = road.nearest(position, Vector(0, 1)).half_width
        return Placed(kind, position, round(2 * half_width))
    return lined_up(document, Placed(kind, position))


def lined_up(document: Document, placed: Placed) -> Placed:
    """On a road it faces the way that cars go, but a crawler crosses. A gate stands mid-road."""
    road = road_of(document)
    if road is None or placed.kind.box is None:
        return placed
    _distance, centre, direction, half_width = road.nearest(placed.position, Vector(0, 1))
    if centre.distance_to(placed.position) > half_width + BESIDE_ROAD:
        return placed
    rotation = round(degrees((direction * _driving_direction(document)).heading()))
    if placed.kind is CRAWLER:
        rotation += ACROSS_ROAD
    position = rounded(centre) if placed.kind is GATE else placed.position
    return Placed(placed.kind, position, rotation)


def stepped(placed: Placed, step: float, way: int) -> Placed:
    """With its value one step down (-1) or up (1), at a whole number of steps."""
    value = (round(placed.value / step) + way) * step
    if placed.kind is PACE:
        # A pace that is already beyond a limit must not jump back to it.
        value = clamp(value, min(MIN_PACE, placed.value), max(MAX_PACE, placed.value))
    return replace(placed, value=value)


def added(document: Document, placed: Placed) -> tuple[Document, int]:
    """The new document, and the row that the object has in it."""
    others = document.of_kind(placed.kind)
    road = road_of(document)
    index = max(others, default=len(document.rows) - 1) + 1
    if road and placed.kind is ROAD:
        # It goes between the two points where it lengthens the road least.
        points = to_points(each.position for each in others.values())
        index = list(others)[cheapest_insertion(points, to_complex(placed.position))] + 1
    elif road and placed.kind is GATE and len(others) >= 2:
        # It goes just before the next gate along the road, so the finish line stays the finish.
        here = road.nearest(placed.position, Vector.from_heading(placed.heading)).distance
        way = _driving_direction(document)
        ahead = [(gate.road_distance - here) * way % road.length for gate in gates_of(document)]
        index = list(others)[ahead.index(min(ahead))]
    return document.inserted(index, placed), index


def shifted_in_order(document: Document, index: int, way: int) -> tuple[Document, int]:
    """Swaps an object with the one of its kind before (-1) or after (1) it."""
    order = list(document.of_kind(document.objects[index].kind))
    place = order.index(index) + way
    if not 0 <= place < len(order):
        return document, index
    return document.reordered(sorted((index, order[place]), reverse=True)), order[place]


def made_finish(document: Document, index: int) -> tuple[Document, int]:
    """The gates keep their order round the lap, and this one becomes the last."""
    order = list(document.of_kind(GATE))
    cut = order.index(index) + 1
    if cut == len(order):
        return document, index
    return document.reordered(order[cut:] + order[:cut]), order[-1]


def gates_following(before: Document, after: Document) -> Document:
    """Gates stay on a road that has been moved from under them."""
    old, new = road_of(before), road_of(after)
    if old is None or new is None or old is new:
        return after
    for index, gate in after.of_kind(GATE).items():
        axis = Vector.from_heading(gate.heading)
        spot = new.nearest(gate.position, axis)
        if spot.centre.distance_to(old.nearest(gate.position, axis).centre) > GATE_SHIFT:
            facing = spot.direction if spot.direction.dot(axis) >= 0 else -spot.direction
            rotation = round(degrees(facing.heading()))
            moved = replace(gate, position=rounded(spot.centre), value=rotation)
            after = after.changed(index, moved)
    return after


def rounded(point: Vector, step: float = 0.1) -> Vector:
    """The nearest point on a grid of `step` units, to one decimal place."""
    return Vector(round(round(point.x / step) * step, 1), round(round(point.z / step) * step, 1))


def _driving_direction(document: Document) -> int:
    road = road_of(document)
    gates = gates_of(document)
    return road_direction(gates, road.length) if road and gates else 1
