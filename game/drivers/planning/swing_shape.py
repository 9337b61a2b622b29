"""The shape of one swing: a straight off the old line, an arc on the rope, and a straight back."""

from dataclasses import dataclass
from math import pi

import numpy as np

from game.geometry.rope import Rope
from game.level import polyline
from game.level.course import Course
from game.level.planning.smoothing import HAZARD_MARGIN, SPACING, speed_shares
from game.level.polyline import Floats, Points, to_complex, to_vector
from game.level.terrain import Anchor

MARGIN = 2.6  # units between a swing and anything solid
ARC_STEP = 0.1  # radians between the points of an arc
LONGEST_ARC = 1.4 * pi  # radians
SHORTEST_ROPE = 6.0  # units left beyond a wrap
SHORTEST_STRAIGHT = 3 * SPACING  # units
SHARPEST_JOIN = 0.6  # radians between the old line and a straight
JOIN_COST = 700.0  # units²: a turn costs this times its square, over the length it is spread on
JOIN_SPREAD = 35.0  # units, at most
RUN_OFF = 1  # points of clear arc left beyond a release, in case it is late
STRAIGHTS_TRIED = 8
STRAIGHT_PROBES = 40  # points of each that are tested for room
STRAIGHT_MARGIN = MARGIN - 0.3  # units: it starts on the arc, which may have only just enough


@dataclass(frozen=True)
class Link:
    """A straight from a point of an arc to a point of the old line."""

    on_arc: int
    on_line: int
    gain: float  # units of straight road saved, counting from the first points of both


def room_for_straight(points: Points, course: Course) -> Floats:
    hazard_room = course.pathfinder.hazard_room(points) + MARGIN - HAZARD_MARGIN
    return np.asarray(np.minimum(course.pathfinder.room(points), hazard_room))


def room_for_arc(points: Points, course: Course, over_pits: bool) -> Floats:
    """The rope carries a car over the ground beside the road, and over pits if its driver dares."""
    pathfinder = course.pathfinder
    room = pathfinder.solid_room(points) if over_pits else pathfinder.room(points)
    return np.asarray(np.minimum(room, pathfinder.patch_room(points) + MARGIN - HAZARD_MARGIN))


def circle_from(start: complex, anchor: Anchor, side: int) -> Points:
    centre = to_complex(anchor.point)
    turns = np.exp(-1j * side * np.arange(0, LONGEST_ARC, ARC_STEP))
    return np.asarray(centre + (start - centre) * turns)


def arc_from(catch: complex, anchor: Anchor, side: int, course: Course) -> Points:
    """Where a taut rope carries a car, ever tighter if it wraps round something."""
    hook = anchor.point
    rope, outlines = Rope(hook, to_vector(catch)), course.terrain.rope_outlines(anchor)
    length, points = rope.length(), [catch]
    outlines = [each for each in outlines if each.centre.distance_to(hook) < length + each.radius]
    for _ in range(int(LONGEST_ARC / ARC_STEP)):
        hinge = rope.hinge()
        spoke = rope.end - hinge
        if spoke.length() < SHORTEST_ROPE:
            break
        rope.move_end(hinge + spoke.rotated(side * ARC_STEP), outlines)
        points.append(to_complex(rope.end))
    return np.array(points)


def clear_part(arc: Points, course: Course, over_pits: bool) -> Points:
    """Up to the first point that is too near anything."""
    return arc[: int(np.append(room_for_arc(arc, course, over_pits) >= MARGIN, False).argmin())]


def best_link(arc: Points, line: Points, course: Course) -> Link | None:
    """The quickest clear way off an arc onto the line. An approach is this, driven backward."""
    if len(arc) < 2 or len(line) < 3:
        return None
    straights = line[1:] - arc[:, None]  # from every point of the arc to every point of the line
    # For each point of the line, let go where the car is heading straight for it.
    askew = abs(np.angle(straights * np.gradient(arc).conj()[:, None]))
    releases = askew.argmin(axis=0)
    straight = straights[releases, np.arange(len(releases))]
    join = abs(np.angle(straight * np.diff(line).conj()))
    on_rope = np.append(0, np.cumsum(abs(np.diff(arc))))[releases]
    join_cost = JOIN_COST * join**2 / np.clip(abs(straight), SPACING, JOIN_SPREAD)
    gains = _effort_along(line) - on_rope - abs(straight) - join_cost
    fits = (askew.min(axis=0) < ARC_STEP) & (join < SHARPEST_JOIN)
    fits &= releases < len(arc) - RUN_OFF
    ends = np.flatnonzero(fits & (abs(straight) > SHORTEST_STRAIGHT))
    ends = ends[np.argsort(-gains[ends])][:: 1 + len(ends) // STRAIGHTS_TRIED]
    samples = arc[releases[ends], None] + straight[ends, None] * np.linspace(0, 1, STRAIGHT_PROBES)
    clear = ends[room_for_straight(samples, course).min(axis=1) >= STRAIGHT_MARGIN]
    if not len(clear):
        return None
    return Link(int(releases[clear[0]]), int(clear[0]) + 1, float(gains[clear[0]]))


def _effort_along(line: Points) -> Floats:
    """The time to each later point with no rope, as units of straight road."""
    onward = np.diff(line)
    bends = np.append(0, np.angle(onward[1:] * onward[:-1].conj())) / (abs(onward) + polyline.TINY)
    return np.cumsum(abs(onward) / speed_shares(bends))
