"""The two shapes that everything solid is made of."""

from math import hypot

from game.geometry.vector import Vector


class Circle:
    """The shape of cars, posts, tanks and struts."""

    __slots__ = ("centre", "radius")

    def __init__(self, centre: Vector, radius: float) -> None:
        self.centre = centre
        self.radius = radius

    def extent(self) -> Vector:
        """How far the shape reaches from its centre along x and along z."""
        return Vector(self.radius, self.radius)


class Box:
    """A rectangle whose length runs along `heading`. With no width it is a line segment."""

    __slots__ = ("along", "centre", "half_length", "half_width", "heading", "radius")

    def __init__(
        self, centre: Vector, half_width: float, half_length: float, heading: float = 0.0
    ) -> None:
        self.centre = centre
        self.half_width = half_width
        self.half_length = half_length
        self.heading = heading
        self.along = Vector.from_heading(heading)
        self.radius = hypot(half_width, half_length)  # of the circle through its corners

    @staticmethod
    def between(start: Vector, end: Vector, half_width: float = 0.0) -> "Box":
        span = end - start
        return Box(start.lerp(end, 0.5), half_width, span.length() / 2, span.heading())

    def to_local(self, point: Vector) -> Vector:
        """The point in the box's own frame, where the box is upright and at the origin."""
        return point.in_frame(self.centre, self.along)

    def to_world(self, local: Vector) -> Vector:
        return self.centre + local.rotated(self.heading)

    def corners(self, skin: float = 0.0) -> list[Vector]:
        """Clockwise, of the box grown by `skin`."""
        x, z = self.half_width + skin, self.half_length + skin
        return [self.to_world(Vector(*corner)) for corner in ((-x, z), (x, z), (x, -z), (-x, -z))]

    def extent(self) -> Vector:
        """How far the shape reaches from its centre along x and along z."""
        sine, cosine = abs(self.along.x), abs(self.along.z)
        return Vector(
            self.half_width * cosine + self.half_length * sine,
            self.half_width * sine + self.half_length * cosine,
        )


Shape = Circle | Box
