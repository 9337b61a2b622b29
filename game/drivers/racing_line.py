"""The rivals' waypoints: the quickest line that fits inside the free space."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.drivers.swings import Swing, add_swings
from game.geometry.loop import Loop
from game.level import polyline
from game.level.course import Course
from game.level.kinds import BOOST_PAD
from game.level.polyline import Floats, to_complex, to_vectors
from game.level.route import gate_distances
from game.level.smoothing import Leash, Wire, corridor, relax

MARGIN = 3.0  # units between the line and anything solid
STIFFNESS = 18.0  # units: longer, gentler curves in place of a shorter line
PASSES = 5
PASSING_MARGIN = 2.6  # units from anything solid while overtaking
PASSING_REACH = 7.5  # units from the line
PASSING_POINTS = 7  # waypoints ahead that must also have that room
JUMP_ROOM = 1.5  # units to each side of the line, over a ramp
PAD_DETOUR = 9.0  # units off the line that a boost pad is worth
PAD_SLACK = 1.5  # units


@dataclass(frozen=True, eq=False)
class RacingLine:
    loop: Loop
    curvatures: list[float]  # at each waypoint; positive to the right
    room_left: list[float]  # negative: how far a car may move over to pass
    room_right: list[float]
    gate_distances: list[float]
    swings: list[Swing | None]  # the swing that each waypoint leads up to or lies in


@lru_cache(maxsize=4)
def racing_line(course: Course, slings: bool) -> RacingLine:
    wire, arcs = _quickest_wire(course), []
    if slings:
        wire, arcs = add_swings(wire, course)
        wire = _relaxed(wire, course, course.leashes + _pad_leashes(wire, course), passes=3)
    return line_along(wire, course, arcs)


def line_along(wire: Wire, course: Course, arcs: list[Swing]) -> RacingLine:
    points = wire.points
    loop = Loop(to_vectors(points))
    swings: list[Swing | None] = [None] * loop.count
    in_swing = np.zeros(loop.count, dtype=bool)
    located = [arc.located_on(points, loop) for arc in arcs]
    for swing in located:
        for index in range(swing.first - swing.approach_points, swing.first):
            swings[index % loop.count] = swing
    for swing in located:
        for index in range(swing.first, swing.last + 1):
            swings[index % loop.count] = swing
        in_swing.put(range(swing.first - 2, swing.last + 3), True, mode="wrap")
    left, right = corridor(points, course.space, PASSING_MARGIN, PASSING_REACH)
    most = np.where(wire.pinned & ~in_swing, JUMP_ROOM, PASSING_REACH)
    bends = polyline.curvatures(points)
    return RacingLine(
        loop,
        ((np.roll(bends, 1) + 2 * bends + np.roll(bends, -1)) / 4).tolist(),
        (-_least_ahead(np.clip(-left, 0, most))).tolist(),
        _least_ahead(np.clip(right, 0, most)).tolist(),
        gate_distances(points, course.gates) or course.gate_distances,
        swings,
    )


@lru_cache(maxsize=2)
def _quickest_wire(course: Course) -> Wire:
    wire = _relaxed(course.wire, course, course.leashes, PASSES)
    pads = _pad_leashes(wire, course)
    return _relaxed(wire, course, course.leashes + pads, passes=2) if pads else wire


def _relaxed(wire: Wire, course: Course, leashes: list[Leash], passes: int) -> Wire:
    return relax(
        wire,
        course.space,
        margin=MARGIN,
        stiffness=STIFFNESS,
        passes=passes,
        leashes=leashes,
        is_legal=course.passes_every_gate,
    )


def _pad_leashes(wire: Wire, course: Course) -> list[Leash]:
    pads = [to_complex(pad.position) for pad in course.level.of_kind(BOOST_PAD)]
    return [Leash(pad, PAD_SLACK) for pad in pads if abs(wire.points - pad).min() < PAD_DETOUR]


def _least_ahead(room: Floats) -> Floats:
    return np.asarray(np.min([np.roll(room, -ahead) for ahead in range(PASSING_POINTS)], axis=0))
