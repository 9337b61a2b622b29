"""A rope pulled tight between two ends, which wraps round corners and unwraps from them.

start o----------* pivot          The rope is straight between its ends and its pivots.
        obstacle |\\               When an end moves, the last stretch sweeps a thin triangle.
                 | \\              A corner in that triangle becomes a new pivot; a pivot
                    o end         whose bend straightens out is dropped.
"""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from game.geometry.outline import Corner, Outline
from game.geometry.vector import Vector

IN_LINE = 1e-7  # units: a corner this close to the rope's line is on it
ROUNDING_ERRORS = 3  # that can add up: at the hinge, at the corner and at the rope's end
MAX_CHANGES = 200  # wraps and unwraps in one move: far more than happen, and sure to end


class Pivot(NamedTuple):
    """A corner that the rope is bent round."""

    point: Vector
    side: int  # 1 where the rope, followed from its start, bends right; -1 where it bends left


class Wrap(NamedTuple):
    """A corner that the rope is about to catch on."""

    time: float  # the share of the move that has been made by then
    pivot: Pivot


class Rope:
    """Two ends, and a stack of the pivots between them."""

    __slots__ = ("end", "pivots", "start")

    def __init__(self, start: Vector, end: Vector) -> None:
        self.start = start
        self.end = end
        self.pivots: list[Pivot] = []

    def points(self) -> list[Vector]:
        return [self.start, *(pivot.point for pivot in self.pivots), self.end]

    def length(self) -> float:
        return self.wrapped_length() + self.hinge().distance_to(self.end)

    def wrapped_length(self) -> float:
        """From the start to the hinge."""
        length, point = 0.0, self.start
        for pivot in self.pivots:
            length, point = length + point.distance_to(pivot.point), pivot.point
        return length

    def hinge(self) -> Vector:
        """The point that the end swings round."""
        return self.pivots[-1].point if self.pivots else self.start

    def move_end(self, target: Vector, outlines: Sequence[Outline]) -> None:
        """Slide the end straight to the target, taking wraps and unwraps in the order they come.

        A "time" here is a share of that move, from 0 to 1.
        """
        for _ in range(MAX_CHANGES):
            unwrap_time = self._unwrap_time(target)
            wrap = self._first_wrap(target, outlines)
            if wrap is not None and (unwrap_time is None or wrap.time < unwrap_time):
                self.end = self.end.lerp(target, wrap.time)
                self.pivots.append(wrap.pivot)
            elif unwrap_time is not None:
                self.end = self.end.lerp(target, unwrap_time)
                self.pivots.pop()
            else:
                break
        self.end = target

    def move_start(self, target: Vector, outlines: Sequence[Outline]) -> None:
        self._reverse()
        self.move_end(target, outlines)
        self._reverse()

    def _reverse(self) -> None:
        self.start, self.end = self.end, self.start
        self.pivots = [Pivot(point, -side) for point, side in reversed(self.pivots)]

    def _unwrap_time(self, target: Vector) -> float | None:
        """The fraction of the move at which the bend at the last pivot straightens out."""
        if not self.pivots:
            return None
        hinge, side = self.pivots[-1]
        line = (hinge - (self.pivots[-2].point if len(self.pivots) > 1 else self.start)).unit()
        before, after = side * line.cross(self.end - hinge), side * line.cross(target - hinge)
        if after >= -IN_LINE or after >= before:
            return None
        time = _crossing(before, after)
        # The line can also be crossed behind the pivot, by a bend that grows past a half turn.
        return time if line.dot(self.end.lerp(target, time) - hinge) > 0 else None

    def _first_wrap(self, target: Vector, outlines: Sequence[Outline]) -> Wrap | None:
        """The first corner that the last stretch meets."""
        hinge, travel = self.hinge(), self.end.distance_to(target)
        old, new = self.end - hinge, target - hinge
        turn = old.cross(new)
        if turn == 0:
            return None
        side = 1 if turn > 0 else -1
        first: Wrap | None = None
        reach = new.length() + travel
        for outline in outlines:
            if dist(hinge, outline.centre) > reach + outline.radius:
                continue  # it is beyond the rope's end
            if not outline.is_near(hinge, target, travel):
                continue
            for corner in outline.corners:
                if side * new.cross(corner.point - hinge) >= 0:
                    continue  # the stretch will not have reached this corner
                time = _wrap_time(corner, hinge, old, new, side)
                if time is not None and (first is None or time < first.time):
                    first = Wrap(time, Pivot(corner.point, side))
        return first


def _wrap_time(corner: Corner, hinge: Vector, old: Vector, new: Vector, side: int) -> float | None:
    """When a stretch that turns from `old` to `new` catches on the corner, if it does."""
    distance = hinge.distance_to(corner.point)
    if distance < IN_LINE:
        return None
    line = (corner.point - hinge) * (1 / distance)
    # How far the rope's end is short of that line, before and after the move. A corner that was
    # in line may look a little way past: rounding at the corner is magnified at the end.
    before, after = side * old.cross(line), side * new.cross(line)
    rounding = ROUNDING_ERRORS * IN_LINE * max(1, old.length() / distance)
    if before < -rounding or after >= -IN_LINE:
        return None
    time = _crossing(before, after)
    if old.lerp(new, time).dot(line) <= distance:
        return None  # the corner lies beyond the rope's end
    # The obstacle must lie wholly ahead of the rope. This also stops a corner that was just
    # unwrapped, or one in line with it, from being caught again.
    is_ahead = all(side * line.cross(point - hinge) >= -IN_LINE for point in corner.neighbours)
    return time if is_ahead else None


def _crossing(before: float, after: float) -> float:
    """The fraction of the way at which something that falls from `before` to `after` is zero."""
    return before / (before - after) if before > 0 else 0.0
