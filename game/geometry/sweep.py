"""When does a moving circle first touch a shape?

Testing only where a step ends lets a fast car jump over a thin wall. These functions look at the
whole move, and answer with the fraction of it that is free, or None if nothing is in the way.
"""

from math import hypot, sqrt

from game.geometry.collision import circle_touches_box, normal_at
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector

TOUCHING = 1e-6  # units: closer than this counts as contact, which absorbs rounding errors
GRAZING = 1e-9  # units: a move that goes less far than this into a surface is sliding along it


def sweep(start: Vector, move: Vector, radius: float, shape: Shape) -> float | None:
    if isinstance(shape, Box):
        return _sweep_box(start, move, radius, shape)
    return sweep_point(start - shape.centre, move, radius + shape.radius)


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
    if circle_touches_box(start, radius + TOUCHING, box):
        return 0.0 if move.dot(normal_at(start, box)) < -GRAZING else None
    step = move.rotated(-box.heading)
    width, length = box.half_width, box.half_length
    hits = [
        _sweep_face(local.x, step.x, width + radius, local.z, step.z, length),
        _sweep_face(local.z, step.z, length + radius, local.x, step.x, width),
    ]
    for x in (-width, width):
        for z in (-length, length):
            hits.append(sweep_point(Vector(local.x - x, local.z - z), step, radius))
    return min((hit for hit in hits if hit is not None), default=None)


def _sweep_face(
    across: float, closing: float, face: float, along: float, sliding: float, half_span: float
) -> float | None:
    """Against the nearer of the two faces that lie at `across` = ±face."""
    gap = abs(across) - face
    if gap < 0 or across * closing >= 0 or gap > abs(closing):
        return None
    fraction = gap / abs(closing)
    return fraction if abs(along + sliding * fraction) <= half_span else None


def segment_enters_box(start: Vector, end: Vector, box: Box) -> float | None:
    """How far along the segment a point first lies in the box."""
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
