"""One square of the ground while it is being painted."""

from pygame import Surface

from game.geometry.vector import Vector


class Square:
    """A surface, and the square of the world that it shows. North is at the top."""

    def __init__(self, surface: Surface, column: int, row: int, units: int) -> None:
        self.surface = surface
        self.units = units  # along its side
        self.scale = surface.width / units  # pixels a unit
        self.corner = Vector(column * units, -row * units)  # north-west: rows count southward
        self.centre = self.corner + Vector(units, -units) / 2

    def to_pixel(self, point: Vector) -> tuple[float, float]:
        return (point.x - self.corner.x) * self.scale, (self.corner.z - point.z) * self.scale

    def touches(self, position: Vector, radius: float) -> bool:
        """Whether something that reaches `radius` from `position` may show in the square."""
        reach = self.units / 2 + radius
        return abs(position.x - self.centre.x) < reach and abs(position.z - self.centre.z) < reach
