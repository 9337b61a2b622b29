"""When does a moving circle first touch a shape?

Testing only where a step ends lets a fast car jump over a thin wall. These functions look at the
whole move, and answer with the fraction of it that is free, or None if nothing is in the way.
They only work out where to look: the plain tests in collision.py decide whether things touch.
"""

from math import hypot, sqrt

from game.geometry.collision import circle_touches_box, circle_touches_circle, normal_at
from game.geometry.shapes import Box, Circle, Shape
from game.geometry.vector import Vector, clamp

TOUCHING = 1e-6  # units: closer than this counts as contact, which absorbs rounding errors
GRAZING = 1e-9  # units: a move that goes less far than this into a surface is sliding along it
ROUNDING = 1e-9  # units by which a point that was worked out to be on an edge may miss it


def sweep(start: Vector, move: Vector, radius: float, shape: Shape) -> float | None:
    if isinstance(shape, Box):
        return _sweep_box(start, move, radius, shape)
    return _sweep_circle(start, move, radius, shape)


def _sweep_circle(start: Vector, move: Vector, radius: float, circle: Circle) -> float | None:
    """They touch during the move if they touch at its closest approach."""
    offset = start - circle.centre
    closing = -offset.dot(move)
    if closing <= GRAZING:
        return None
    closest = start + move * clamp(closing / move.dot(move), 0.0, 1.0)
    if not circle_touches_circle(closest, radius, circle):
        return None
    return sweep_point(offset, move, radius + circle.radius)


def sweep_point(start: Vector, move: Vector, radius: float) -> float | None:
    """A moving point against a circle at the origin: solves |start + move * t| = radius."""
    closing = -start.dot(move)
    if closing <= GRAZING:
        return None
    outside = start.dot(start) - radius * radius
    if outside <= 0:
        return 0.0
    discriminant = closing * closing - move.dot(move) * outside
    if discriminant < 0:
        return None
    fraction = outside / (closing + sqrt(discriminant))
    return fraction if fraction <= 1 else None


def _sweep_box(start: Vector, move: Vector, radius: float, box: Box) -> float | None:
    """The circle's centre against the box grown by the radius: four faces, four round corners."""
    local = box.to_local(start)
    reach = radius + hypot(move.x, move.z) + TOUCHING
    if abs(local.x) > box.half_width + reach or abs(local.z) > box.half_length + reach:
        return None
    step = move.rotated(-box.heading)
    width, length = box.half_width, box.half_length
    if _stays_outside(local.x, step.x, width + radius + TOUCHING):
        return None  # it runs along beside the box, as a car does beside a barrier
    if circle_touches_box(start, radius + TOUCHING, box):
        return 0.0 if move.dot(normal_at(start, box)) < -GRAZING else None
    # A touch can only begin as the centre crosses the line of a face, or the circle of a corner.
    moments = [
        _crossing(local.x, step.x, width + radius),
        _crossing(local.z, step.z, length + radius),
    ]
    for x in (-width, width):
        for z in (-length, length):
            moments.append(sweep_point(Vector(local.x - x, local.z - z), step, radius))
    for moment in sorted(each for each in moments if each is not None):
        if circle_touches_box(start + move * moment, radius + ROUNDING, box):
            return moment
    return None


def _stays_outside(position: float, step: float, limit: float) -> bool:
    """Along one axis: whether a point is beyond the same one of ±limit before and after a step."""
    end = position + step
    return (position > limit and end > limit) or (position < -limit and end < -limit)


def _crossing(position: float, step: float, limit: float) -> float | None:
    """Along one axis: when a point that is beyond ±limit comes in across it."""
    gap = abs(position) - limit
    if gap < 0 or position * step >= 0 or gap > abs(step):
        return None
    return gap / abs(step)


def segment_enters_box(start: Vector, end: Vector, box: Box) -> float | None:
    """How far along the segment a point first lies in the box. This is the slab test."""
    first, last = box.to_local(start), box.to_local(end)
    enter, leave = 0.0, 1.0
    for origin, step, half in (
        (first.x, last.x - first.x, box.half_width),
        (first.z, last.z - first.z, box.half_length),
    ):
        if step:
            near, far = sorted(((-half - origin) / step, (half - origin) / step))
            enter, leave = max(enter, near), min(leave, far)
        elif abs(origin) > half:
            return None
    return enter if enter <= leave else None
