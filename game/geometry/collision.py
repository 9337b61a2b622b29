"""Do two things touch, and which way does one bounce off the other?"""

from collections.abc import Iterable
from enum import Enum
from math import dist, hypot

from game.geometry.shapes import Box, Circle, Shape
from game.geometry.vector import Vector, clamp


class Region(Enum):
    """Where a point lies round a box, in the box's own frame: four faces and four corners.

    FRONT_LEFT | FRONT | FRONT_RIGHT
          LEFT |  box  | RIGHT
     BACK_LEFT | BACK  | BACK_RIGHT

    Each one's `value` is a step across and a step along, and `Region((0, 1))` finds FRONT by it.
    """

    FRONT = (0, 1)
    BACK = (0, -1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    FRONT_LEFT = (-1, 1)
    FRONT_RIGHT = (1, 1)
    BACK_LEFT = (-1, -1)
    BACK_RIGHT = (1, -1)


def point_in_box(point: Vector, box: Box) -> bool:
    local = box.to_local(point)
    return abs(local.x) <= box.half_width and abs(local.z) <= box.half_length


def circle_touches_box(centre: Vector, radius: float, box: Box) -> bool:
    local = box.to_local(centre)
    nearest_x = clamp(local.x, -box.half_width, box.half_width)
    nearest_z = clamp(local.z, -box.half_length, box.half_length)
    return hypot(local.x - nearest_x, local.z - nearest_z) <= radius


def circle_touches_circle(centre: Vector, radius: float, circle: Circle) -> bool:
    return centre.distance_to(circle.centre) <= radius + circle.radius


def is_in_any(point: Vector, circles: Iterable[Circle], margin: float = 0.0) -> bool:
    """Whether the point is inside one of the circles, or within `margin` of one."""
    for circle in circles:  # noqa: SIM110 - a plain loop is twice as quick as any()
        if dist(point, circle.centre) <= margin + circle.radius:
            return True
    return False


def circle_touches(centre: Vector, radius: float, shape: Shape) -> bool:
    if isinstance(shape, Box):
        return circle_touches_box(centre, radius, shape)
    return circle_touches_circle(centre, radius, shape)


def region_of(point: Vector, box: Box) -> Region:
    """Which of the eight regions holds the point. A point inside belongs to the nearest face."""
    local = box.to_local(point)
    beyond_side, beyond_end = abs(local.x) - box.half_width, abs(local.z) - box.half_length
    side, end = (1 if local.x > 0 else -1), (1 if local.z > 0 else -1)
    if beyond_side > 0 and beyond_end > 0:
        return Region((side, end))
    return Region((side, 0) if beyond_side > beyond_end else (0, end))


def normal_at(point: Vector, shape: Shape) -> Vector:
    """The direction straight out of the shape, toward the point."""
    if isinstance(shape, Circle):
        return (point - shape.centre).unit()
    side, end = region_of(point, shape).value
    if side != 0 and end != 0:  # a corner
        corner = shape.to_world(Vector(side * shape.half_width, end * shape.half_length))
        return (point - corner).unit()
    return Vector(side, end).rotated(shape.heading)


def bounced(velocity: Vector, normal: Vector, restitution: float) -> Vector:
    """Reflect the part along the normal and keep `restitution` of it; leave the rest alone."""
    approach = -velocity.dot(normal)
    return velocity + normal * (approach * (1 + restitution)) if approach > 0 else velocity
