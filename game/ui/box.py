"""A rectangle in design units, from which a screen measures what it draws."""

from typing import NamedTuple


class Box(NamedTuple):
    """Unlike pygame.Rect it keeps fractions and never changes, so it can be a constant."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> tuple[float, float]:
        return self.centre_x, self.centre_y

    def at(self, across: float, down: float) -> tuple[float, float]:
        """A point that is measured from the top left corner."""
        return self.left + across, self.top + down

    def moved(self, across: float = 0, down: float = 0) -> "Box":
        return Box(self.left + across, self.top + down, self.width, self.height)

    def grown(self, across: float, down: float) -> "Box":
        """With a margin added on every side. A negative margin shrinks it."""
        width = self.width + 2 * across
        height = self.height + 2 * down
        return Box(self.left - across, self.top - down, width, height)

    def columns(self, count: int, gap: float) -> list["Box"]:
        """Cuts it into boxes of equal width, from left to right, with a gap between each two."""
        spacing = (self.width + gap) / count
        first = self._replace(width=spacing - gap)
        return [first.moved(across=spacing * column) for column in range(count)]

    def contains(self, point: tuple[float, float]) -> bool:
        x, y = point
        return self.left <= x < self.right and self.top <= y < self.bottom


def box_round(centre: tuple[float, float], width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, width, height)
