"""A rope pulled tight between two ends, which wraps round corners and unwraps from them.

start o----------* pivot          The rope is straight between its ends and its pivots.
        obstacle |\\               When an end moves, the last stretch sweeps a thin triangle.
                 | \\              A corner in that triangle becomes a new pivot; a pivot
                    o end         whose bend straightens out is dropped.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.outline import Outline
from game.geometry.vector import Vector

IN_LINE = 1e-7  # units: a corner this close to the rope's line is on it


class Pivot(NamedTuple):
    point: Vector
    side: int  # 1 where the rope, followed from its start, bends right; -1 where it bends left


class Rope:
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
        """Slide the end straight to the target, taking wraps and unwraps in the order they come."""
        while True:
            unwrap, wrap = self._unwrap_time(target), self._first_wrap(target, outlines)
            if wrap is not None and (unwrap is None or wrap[0] < unwrap):
                self.end = self.end.towards(target, wrap[0])
                self.pivots.append(wrap[1])
            elif unwrap is not None:
                self.end = self.end.towards(target, unwrap)
                self.pivots.pop()
            else:
                self.end = target
                return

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
        time = max(0.0, before) / (max(0.0, before) - after)
        # The line can also be crossed behind the pivot, by a bend that grows past a half turn.
        return time if line.dot(self.end.towards(target, time) - hinge) > 0 else None

    def _first_wrap(
        self, target: Vector, outlines: Sequence[Outline]
    ) -> tuple[float, Pivot] | None:
        """The first corner that the last stretch meets, and the fraction of the move by then."""
        hinge = self.hinge()
        old, new = self.end - hinge, target - hinge
        turn = old.cross(new)
        if turn == 0:
            return None
        side = 1 if turn > 0 else -1
        middle, reach = hinge.towards(target, 0.5), new.length() / 2 + old.distance_to(new)
        first: tuple[float, Pivot] | None = None
        for outline in outlines:
            if outline.centre.distance_to(middle) > outline.radius + reach:
                continue
            for corner in outline.corners:
                offset = corner.point - hinge
                distance = offset.length()
                if distance < IN_LINE:
                    continue
                line = offset * (1 / distance)
                before, after = side * old.cross(line), side * new.cross(line)
                if before < -3 * IN_LINE * max(1, old.length() / distance) or after >= -IN_LINE:
                    continue  # the stretch does not pass over this corner's line
                time = max(0.0, before) / (max(0.0, before) - after)
                if old.towards(new, time).dot(line) <= distance:
                    continue  # the corner lies beyond the rope's end
                # The obstacle must lie wholly ahead of the rope. This also stops a corner that
                # was just unwrapped, or one in line with it, from being caught again.
                if any(side * line.cross(point - hinge) < -IN_LINE for point in corner.neighbours):
                    continue
                if first is None or time < first[0]:
                    first = (time, Pivot(corner.point, side))
        return first
