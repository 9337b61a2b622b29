"""Finds the bends where the tether pays, and lays a straight, an arc and a straight into the line."""

from dataclasses import dataclass, replace
from math import pi

import numpy as np

from game.geometry.loop import Loop
from game.geometry.vector import Vector
from game.level import polyline
from game.level.course import Course
from game.level.pathfinder import PASSABLE
from game.level.polyline import Floats, Indexes, Points, to_complex, to_vector
from game.level.smoothing import HAZARD_MARGIN, SPACING, Wire
from game.level.terrain import Anchor

RADII = np.arange(8.0, 39.0, 1.5)  # units
ANGLES = np.linspace(-pi, pi, 73)  # round an anchor, with 0 at the line's nearest point
WINDOW = 30  # waypoints before and after a bend that a swing may replace
MARGIN = 3.0  # units between a swing and anything solid
LEAST_BEND = 0.7  # radians that the line turns near an anchor
LEAST_ARC = 0.6  # radians
LEAST_GAIN = 5.0  # units of straight road: about a tenth of a second
SHARPEST_JOIN = 0.45  # radians between the old line and a swing's straight
JOIN_COST = 40.0  # units for each squared radian of that
SLIDE_LENGTH = 28.0  # units: a bend of this radius takes √2 times as long as a straight
TRIES_PER_BEND = 3


@dataclass(frozen=True)
class Swing:
    anchor: Anchor
    side: int  # 1 round to the right, -1 to the left
    catch: Vector
    release: Vector
    tightest: float  # the range of radii that hit nothing
    widest: float
    first: int = 0  # waypoints of the catch and of the release
    last: int = 0
    approach_points: int = 7

    def located_on(self, points: Points, loop: Loop) -> "Swing":
        first = int(np.argmin(abs(points - to_complex(self.catch))))
        last = int(np.argmin(abs(points - to_complex(self.release))))
        return replace(self, first=first, last=first + (last - first) % loop.count)


@dataclass(frozen=True)
class Splice:
    swing: Swing
    leaves: int  # waypoints of the old line
    rejoins: int
    arc: Points


def add_swings(wire: Wire, course: Course) -> tuple[Wire, list[Swing]]:
    swings: list[Swing] = []
    for anchor, apex_point, side in _candidates(wire.points, course):
        apex = int(np.argmin(abs(wire.points - apex_point)))
        splice = _best_splice(wire, apex, anchor, side, course)
        if splice is not None:
            spliced = _spliced(wire, splice)
            if course.passes_every_gate(spliced.points):
                wire = spliced
                swings.append(splice.swing)
    return wire, swings


def _candidates(points: Points, course: Course) -> list[tuple[Anchor, complex, int]]:
    """Anchors on the inside of bends, with the line's nearest point: posts first, then nearest."""
    turns = polyline.curvatures(points) * abs(polyline.steps(points))
    bends = np.sum([np.roll(turns, shift) for shift in range(-10, 11)], axis=0)
    tangents = polyline.tangents(points)
    found = []
    for anchor in course.terrain.anchors:
        offsets = to_complex(anchor.point) - points
        away = abs(offsets)
        near = np.flatnonzero(away < RADII[-1])
        for index in near[
            (away[near] < away[near - 1]) & (away[near] <= away.take(near + 1, mode="wrap"))
        ]:
            side = 1 if (offsets[index] / tangents[index]).imag < 0 else -1
            if side * bends[index] > LEAST_BEND:
                found.append((not anchor.is_post, away[index], index, anchor, side))
    tries = np.zeros(len(points))
    chosen = []
    for _, _, index, anchor, side in sorted(found, key=lambda each: each[:3]):
        if tries[index] < TRIES_PER_BEND:
            tries[np.arange(index - 8, index + 9) % len(points)] += 1
            chosen.append((anchor, complex(points[index]), side))
    return chosen


def _best_splice(wire: Wire, apex: int, anchor: Anchor, side: int, course: Course) -> Splice | None:
    centre, reach = to_complex(anchor.point), min(WINDOW, len(wire.points) // 2 - 1)
    if wire.pinned[apex]:
        return None
    zero = polyline.units(wire.points[apex : apex + 1] - centre)[0]

    def on_circle(radius: Floats | float, angle: Floats | float) -> Points:
        return np.asarray(centre + zero * radius * np.exp(-1j * side * angle))

    def room(points: Points) -> Floats:
        hazard_room = course.space.hazard_room(points) + MARGIN - HAZARD_MARGIN
        return np.asarray(np.minimum(course.space.room(points), hazard_room))

    arc_room = room(on_circle(RADII[:, None], ANGLES))
    arc_room[RADII[:, None] > _rope_reach(anchor, on_circle(RADII[-1], ANGLES), course)] = 0
    radii = np.flatnonzero(arc_room[:, len(ANGLES) // 2] >= MARGIN)[:8]
    if not len(radii):
        return None
    halves = []
    for way in (-1, 1):  # the approach is worked out as an exit driven backward
        indexes = (apex + way * np.arange(reach + 1)) % len(wire.points)
        indexes = indexes[np.cumsum(wire.pinned[indexes]) == 0]
        if len(indexes) < 4:
            return None
        line = wire.points[indexes]
        turned = np.cumsum(np.append(0, np.angle((line[1:] - centre) / (line[:-1] - centre))))
        bends = np.append(0, np.angle(np.diff(line)[1:] / np.diff(line)[:-1])) / SPACING
        old_cost = np.append(0, np.cumsum(abs(np.diff(line)) * np.hypot(1, SLIDE_LENGTH * bends)))
        ends = np.arange(3, len(line), 2)
        radius, away = RADII[radii, None], abs(line[ends] - centre)
        arc = -side * way * turned[ends] - np.arccos(np.minimum(radius / away, 1))
        leave = on_circle(radius, way * arc)
        straight = line[ends] - leave
        join = abs(np.angle(straight / (line[ends] - line[ends - 1])))
        gain = old_cost[ends] - radius * arc - abs(straight) - JOIN_COST * join**2
        blocked = arc_room[radii][:, ::way][:, len(ANGLES) // 2 :] < MARGIN
        free_arc = np.where(blocked.any(axis=1), blocked.argmax(axis=1) - 1, len(ANGLES) // 2)
        usable = (abs(straight) > 2 * SPACING) & (away > radius) & (join < SHARPEST_JOIN)
        usable &= arc <= free_arc[:, None] * (ANGLES[1] - ANGLES[0])
        samples = leave[usable][:, None] + straight[usable][:, None] * np.linspace(0, 1, 30)
        usable[usable] = room(samples).min(axis=1, initial=MARGIN) >= MARGIN - 0.3
        halves.append(_best_ends(np.where(usable, gain, -np.inf), arc, indexes[ends]))
    (gain_in, arc_in, leaves), (gain_out, arc_out, rejoins) = halves
    gains = np.where(arc_in + arc_out > LEAST_ARC, gain_in + gain_out, -np.inf)
    best = int(np.argmax(gains))
    if gains[best] < LEAST_GAIN:
        return None
    radius_used, start, end = float(RADII[radii[best]]), -arc_in[best], arc_out[best]
    arc_points = on_circle(
        radius_used, np.linspace(start, end, int(radius_used * (end - start) / SPACING) + 2)
    )
    safe = arc_room[:, (start <= ANGLES) & (end >= ANGLES)].min(axis=1) >= PASSABLE
    low = high = int(radii[best])
    while low > 0 and safe[low - 1]:
        low -= 1
    while high < len(RADII) - 1 and safe[high + 1]:
        high += 1
    catch, release = to_vector(arc_points[0]), to_vector(arc_points[-1])
    swing = Swing(anchor, side, catch, release, RADII[low] - 0.7, RADII[high] + 0.7)
    return Splice(swing, int(leaves[best]), int(rejoins[best]), arc_points)


def _best_ends(gains: Floats, arcs: Floats, indexes: Indexes) -> tuple[Floats, Floats, Indexes]:
    rows, best = np.arange(len(gains)), gains.argmax(axis=1)
    return gains[rows, best], arcs[rows, best], indexes[best]


def _rope_reach(anchor: Anchor, rim: Points, course: Course) -> Floats:
    """How long the rope can be toward each point of the rim before it would wrap something."""
    outlines = course.terrain.rope_outlines(anchor)
    reaches = []
    for end in polyline.to_vectors(rim):
        entries = [entry[0] for each in outlines if (entry := each.entry(anchor.point, end))]
        reaches.append(min(entries, default=1.1) * RADII[-1])
    return np.array(reaches)


def _spliced(wire: Wire, splice: Splice) -> Wire:
    count = (splice.leaves - splice.rejoins) % len(wire.points) + 1
    kept = (splice.rejoins + np.arange(count)) % len(wire.points)
    approach = polyline.straight(wire.points[splice.leaves], splice.arc[0], SPACING)[1:-1]
    departure = polyline.straight(splice.arc[-1], wire.points[splice.rejoins], SPACING)[1:-1]
    added = np.concatenate((approach, splice.arc, departure))
    # One point of each straight is pinned with the arc, so that the line joins it squarely.
    pins = np.zeros(len(added), dtype=bool)
    pins[len(approach) - 1 : len(approach) + len(splice.arc) + 1] = True
    points, pinned = np.append(wire.points[kept], added), np.append(wire.pinned[kept], pins)
    start = int(np.argmin(abs(points - wire.points[0])))
    return Wire(np.roll(points, -start), np.roll(pinned, -start))
