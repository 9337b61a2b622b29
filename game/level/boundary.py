"""The soft edge of a course that has no barriers: a convex fence well outside the route."""

from math import tan, tau

from game.geometry.vector import ZERO, Vector

MARGIN = 42.0  # units between the route and the boundary, at least
SIDES = 24


class Boundary:
    """A convex polygon. Each side is a half-plane: an outward normal, and a limit along it."""

    def __init__(self, inside: list[Vector]) -> None:
        normals = [Vector.from_heading(side * tau / SIDES) for side in range(SIDES)]
        self.sides = [(normal, max(map(normal.dot, inside)) + MARGIN) for normal in normals]

    def overshoot(self, position: Vector) -> Vector:
        """How far, and which way, a position lies outside."""
        normal, limit = max(self.sides, key=lambda side: side[0].dot(position) - side[1])
        beyond = normal.dot(position) - limit
        return normal * beyond if beyond > 0 else ZERO

    def corners(self) -> list[Vector]:
        """Where each side meets the next."""
        corners = []
        for index, (normal, limit) in enumerate(self.sides):
            following, its_limit = self.sides[(index + 1) % SIDES]
            along = its_limit / normal.cross(following) - limit / tan(tau / SIDES)
            corners.append(normal * limit + normal.right() * along)
        return corners
