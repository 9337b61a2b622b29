"""The loose rope: twenty links that hang and whip beside the taut path. It is only for show.

joint o---o---o            Each joint has a seat on the taut path and sways sideways from it,
     /    :    \\           stopping at any obstacle. Each link is a tiny taut rope whose ends
o---+-----+-----+---o      are slid out from their seats, so it wraps any corner that it meets.
         seat              That is why the chain is never inside anything, or on its wrong side.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin, sqrt

from game.geometry.outline import Outline
from game.geometry.rope import IN_LINE, Pivot, Rope
from game.geometry.vector import Vector, clamp

LINKS = 20
TAUT_BELOW = 0.001  # units of slack
DEEPEST_SAG = 2.6  # units
LEASH = 1.5  # sags that a joint may stray from its seat
DAMPING = 0.9  # share of a joint's speed that is left after a step
TENSION = 0.3  # how hard a joint is pulled into line with its neighbours
WEIGHT = 0.16  # how hard it is pulled toward the hanging shape
LAG = 0.35  # share of its seat's sideways move by which it is left behind
RIPPLE_PER_LINK = 0.75  # radians
RIPPLE_PER_UNIT = 0.3  # radians that the ripple runs on for each unit that the ends move
STILL = 0.004  # units: smaller moves are ignored, so that a rope at rest does not shiver
GAP = 0.02  # units that a joint stops short of an outline
ARCH = tuple(sin(pi * joint / LINKS) for joint in range(LINKS + 1))  # 0 at the ends, 1 midway


class Chain:
    """A Verlet chain: a row of joints that each keep most of their last movement."""

    def __init__(self, path: Sequence[Vector]) -> None:
        self._points = list(path)
        self._seats = _seats_on(path)[0]
        self._sways = self._old_sways = [0.0] * (LINKS + 1)  # units to the right of each seat
        self._ripple = 0.0  # radians
        self._side = 1  # the rope hangs to the right (1) or to the left (-1)

    def points(self) -> list[Vector]:
        """From the hook to the car: the joints, and the corners that the links wrap."""
        return self._points

    def step(self, path: Sequence[Vector], slack: float, outlines: Sequence[Outline]) -> None:
        """One sixtieth of a second. `path` is the rope pulled tight; `slack` its spare length."""
        old_seats = self._seats
        self._seats, stretches, length = _seats_on(path)
        if slack < TAUT_BELOW or length < STILL:
            self._points, self._sways = list(path), [0.0] * (LINKS + 1)
            self._old_sways = self._sways
            return
        # An arch of this depth uses up about half of the slack, and its ripples use the rest.
        sag = min(DEEPEST_SAG, sqrt(3 * length * min(slack, length) / 16))
        nearby = [
            outline
            for outline in outlines
            if any(outline.is_near(start, end, LEASH * sag) for start, end in pairwise(path))
        ]
        joints = self._sway(old_seats, sag, nearby)
        self._points = _linked(path, self._seats, stretches, joints, nearby)

    def _sway(self, old_seats: list[Vector], sag: float, outlines: list[Outline]) -> list[Vector]:
        """A Verlet step: each joint repeats most of its last move, and the forces add to that."""
        seats, sways, old_sways = self._seats, self._sways, self._old_sways
        if not any(sways):  # just gone slack: the rope trails behind the car
            self._side = -1 if (seats[-1] - seats[0]).cross(seats[-1] - old_seats[-1]) > 0 else 1
        travel = seats[0].distance_to(old_seats[0]) + seats[-1].distance_to(old_seats[-1])
        self._ripple += RIPPLE_PER_UNIT * travel
        joints, new_sways = list(seats), list(sways)
        for joint in range(1, LINKS):
            seat, sway, depth = seats[joint], sways[joint], sag * ARCH[joint]
            right = (seats[joint + 1] - seats[joint - 1]).right().unit()
            hanging = self._side * depth * (2 + sin(self._ripple + RIPPLE_PER_LINK * joint)) / 3
            wish = (
                sway
                + DAMPING * (sway - old_sways[joint])
                + TENSION * ((sways[joint - 1] + sways[joint + 1]) / 2 - sway)
                + WEIGHT * (hanging - sway)
                - LAG * (1 - DAMPING) * (right.dot(seat) - right.dot(old_seats[joint]))
            )
            wish = clamp(wish, -LEASH * depth, LEASH * depth)
            for outline in outlines:
                wish = _stopped(seat, right, wish, outline)
            if abs(wish - sway) >= STILL or not wish:
                new_sways[joint] = sway = wish
            joints[joint] = Vector(seat.x + right.x * sway, seat.z + right.z * sway)
        self._old_sways, self._sways = sways, new_sways
        return joints


def _stopped(seat: Vector, right: Vector, sway: float, outline: Outline) -> float:
    """As much of the sway as the outline leaves room for."""
    reach = abs(sway) + GAP
    if not outline.is_within(seat, reach):
        return sway
    side = 1 if sway > 0 else -1
    free = outline.entry(seat, seat + right * (side * reach))
    return sway if free is None else side * max(0.0, free * reach - GAP)


def _seats_on(path: Sequence[Vector]) -> tuple[list[Vector], list[int], float]:
    """Evenly spaced points, the stretch of the path that each lies on, and the path's length."""
    spans = [start.distance_to(end) for start, end in pairwise(path)]
    length = sum(spans)
    seats, stretches, stretch, along = [path[0]], [0], 0, 0.0
    for _ in range(1, LINKS):
        along += length / LINKS
        while along > spans[stretch] and stretch < len(spans) - 1:
            along, stretch = along - spans[stretch], stretch + 1
        seats.append(path[stretch].lerp(path[stretch + 1], along / (spans[stretch] or 1)))
        stretches.append(stretch)
    return [*seats, path[-1]], [*stretches, len(spans) - 1], length


def _linked(
    path: Sequence[Vector],
    seats: list[Vector],
    stretches: list[int],
    joints: list[Vector],
    outlines: list[Outline],
) -> list[Vector]:
    """The joints, with the corners that the links between them have to go round."""
    if not outlines:
        return joints
    points = [joints[0]]
    for first, last in pairwise(range(LINKS + 1)):
        start, end = joints[first], joints[last]
        bends = range(stretches[first] + 1, stretches[last] + 1)
        # Only an outline among the link's seats and joints can be in its way.
        middle = seats[first].lerp(end, 0.5)
        reach = max(map(middle.distance_to, (start, end, seats[last])))
        if close := [each for each in outlines if bends or each.is_within(middle, reach)]:
            link = Rope(seats[first], seats[last])
            link.pivots = _pivots(path, bends)
            link.move_start(start, close)
            link.move_end(end, close)
            points += [pivot.point for pivot in link.pivots]
        points.append(end)
    return points


def _pivots(path: Sequence[Vector], corners: range) -> list[Pivot]:
    pivots = []
    for corner in corners:
        bend = (path[corner] - path[corner - 1]).unit().cross(path[corner + 1] - path[corner])
        if abs(bend) > IN_LINE:
            pivots.append(Pivot(path[corner], 1 if bend > 0 else -1))
    return pivots
