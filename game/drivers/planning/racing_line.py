"""The rivals' waypoints: the quickest line that fits inside the free space.

The line starts as the level's route, and is relaxed like a springy wire until it is smooth and
short. Swings are then spliced in. The waypoints are its points: `RacingLine.loop.points`.

While a line is being made, points are complex numbers (x + z·j), so that numpy can work on all of
them at once. Multiplying one by -1j turns it a quarter turn to the right.
"""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from game.drivers.planning.swings import ON_GROUND, OVER_PITS, Swing, add_swings
from game.geometry.loop import Loop
from game.level import polyline
from game.level.course import Course
from game.level.kinds import BOOST_PAD, PACE, REPAIR
from game.level.planning.crossings import gate_distances
from game.level.planning.pathfinder import PASSABLE
from game.level.planning.smoothing import Path, PathConstraint, corridor, relax
from game.level.polyline import Floats, Points, to_complex, to_vectors
from game.tuning import CAR

MARGIN = 2.7  # units between the line and anything solid
STIFFNESS = 27.0  # units: longer, gentler curves in place of a shorter line
PASSES = 4
SWING_PASSES = 2  # more, once the swings are laid in
PASSING_MARGIN = 3.0  # units from anything solid while overtaking
PASSING_REACH = 7.5  # units from the line
PASSING_POINTS = 7  # waypoints ahead that must also have that room
TAPER = 0.4  # units by which it may be less at each waypoint after those
JUMP_ROOM = 1.5  # units to each side of the line, over a ramp
PAD_DETOUR = 9.0  # units off the line that a boost pad is worth
PAD_SLACK = 1.5  # units
APPROACH_POINTS = 9  # waypoints before its catch in which a driver lines up for a swing
DARE_POINTS = 16  # the same, for a swing over a pit
BRINK_AHEAD = 24.0  # units
REPAIR_DETOUR = 20.0  # units off the line that a repair strip is worth to a hurt car
REPAIR_POINTS = range(-14, 3)  # waypoints, counted from the strip, in which it heads for one
REPAIR_PROBES = 8  # from the line to the strip's lane


@dataclass(frozen=True, eq=False)
class PlannedSwing:
    """A swing, with the waypoints of the racing line at which to hook on and let go."""

    swing: Swing
    catch: int  # waypoints; the release may be counted on into the next lap
    release: int


@dataclass(frozen=True, eq=False)
class RacingLine:
    """The waypoints, and what a driver must know about each. A lane is an offset to the right."""

    loop: Loop
    curvatures: list[float]  # positive to the right
    room_left: list[float]  # the furthest lanes that a car may take, to pass another
    room_right: list[float]
    repair_lanes: dict[int, float]  # for the waypoints that lead to a repair strip
    paces: list[tuple[int, float]]  # waypoints at which the level caps the speed
    swings: list[PlannedSwing | None]  # the swing that each waypoint leads up to or lies in
    gate_distances: list[float]
    brinks: list[int]  # waypoints from which going straight on would end in a pit


# Planning is slow, so its results are kept. A weak key lets them go when their course does.
_ropeless_paths: WeakKeyDictionary[Course, Path] = WeakKeyDictionary()
_lines_on: WeakKeyDictionary[Course, dict[tuple[bool, bool], RacingLine]] = WeakKeyDictionary()


def racing_line(course: Course, slings: bool, dares: bool = True) -> RacingLine:
    """With `slings` it has swings, and with `dares` as well they may cross pits."""
    choices = (slings, slings and dares and bool(course.pits))
    lines = _lines_on.setdefault(course, {})
    if choices not in lines:
        lines[choices] = _planned_line(course, *choices)
    return lines[choices]


def _planned_line(course: Course, slings: bool, dares: bool) -> RacingLine:
    if course not in _ropeless_paths:
        _ropeless_paths[course] = _relaxed(course.path, course, PASSES)
    path = _ropeless_paths[course]
    swings: list[Swing] = []
    if dares:
        path, swings = add_swings(path, course, OVER_PITS)
    if slings:
        path, on_ground = add_swings(path, course, ON_GROUND)
        swings += on_ground
    if swings:
        path = _relaxed(path, course, SWING_PASSES)
    return line_along(path, swings, course)


def line_along(path: Path, swings: list[Swing], course: Course) -> RacingLine:
    points = path.points
    planned = _swing_at_each_waypoint(points, swings)
    left, right = corridor(points, course.pathfinder, PASSING_MARGIN, PASSING_REACH)
    is_jump = path.pinned & np.array([swing is None for swing in planned])
    most = np.where(is_jump, JUMP_ROOM, PASSING_REACH)
    paces = course.level.of_kind(PACE)
    loop = Loop(to_vectors(points))
    room_left = _room_ahead(np.clip(-left, 0, most))
    room_right = _room_ahead(np.clip(right, 0, most))
    return RacingLine(
        loop=loop,
        curvatures=polyline.blurred(polyline.curvatures(points), 1).tolist(),
        room_left=(-room_left).tolist(),  # lanes to the left are negative
        room_right=room_right.tolist(),
        repair_lanes=_repair_lanes(path, course),
        paces=[(polyline.nearest(points, to_complex(pace.position)), pace.value) for pace in paces],
        swings=planned,
        gate_distances=gate_distances(points, course.gates) or course.gate_distances,
        brinks=_brinks(loop, path, course),
    )


def _relaxed(path: Path, course: Course, passes: int) -> Path:
    pads = [to_complex(pad.position) for pad in course.level.of_kind(BOOST_PAD)]
    near = [
        PathConstraint(pad, PAD_SLACK) for pad in pads if abs(path.points - pad).min() < PAD_DETOUR
    ]
    return relax(
        path,
        course.pathfinder,
        course.gates,
        margin=MARGIN,
        stiffness=STIFFNESS,
        passes=passes,
        constraints=course.constraints + near,
    )


def _swing_at_each_waypoint(points: Points, swings: list[Swing]) -> list[PlannedSwing | None]:
    count, planned = len(points), []
    for swing in swings:
        catch, release = (polyline.nearest(points, end) for end in swing.arc[[0, -1]])
        planned.append(PlannedSwing(swing, catch, catch + (release - catch) % count))
    found: list[PlannedSwing | None] = [None] * count
    for each in planned:
        lead = DARE_POINTS if each.swing.is_dare else APPROACH_POINTS
        for index in range(each.catch - lead, each.catch):
            found[index % count] = each
    for each in planned:  # where they overlap, an arc outranks an approach
        for index in range(each.catch, each.release + 2):
            found[index % count] = each
    return found


def _brinks(loop: Loop, path: Path, course: Course) -> list[int]:
    """Points that are pinned, or lead up to those that are, belong to a swing or a jump."""
    is_committed = polyline.blurred(path.pinned.astype(float), APPROACH_POINTS) > 0
    return [
        index
        for index, (point, direction) in enumerate(zip(loop.points, loop.directions, strict=True))
        if not is_committed[index]
        and course.terrain.chasms.lie_between(point, point + direction * BRINK_AHEAD, CAR.radius)
    ]


def _repair_lanes(path: Path, course: Course) -> dict[int, float]:
    points = path.points
    lanes: dict[int, float] = {}
    right = polyline.tangents(points) * -1j
    for strip in course.level.of_kind(REPAIR):
        centre = to_complex(strip.position)
        nearest = polyline.nearest(points, centre)
        offset = centre - points[nearest]
        lane = float((offset * right[nearest].conjugate()).real)  # a dot product
        indexes = (nearest + np.array(REPAIR_POINTS)) % len(points)
        if abs(offset) > REPAIR_DETOUR or path.pinned[indexes].any():
            continue
        # The whole band from the line to the strip's lane must be free.
        band = points[indexes] + right[indexes] * np.linspace(0, lane, REPAIR_PROBES)[:, None]
        if (
            course.pathfinder.room(band).min() > PASSABLE
            and course.pathfinder.hazard_room(band).min() > 0
        ):
            lanes |= dict.fromkeys(indexes.tolist(), lane)
    return lanes


def _room_ahead(room: Floats) -> Floats:
    """A lane ends some way before the room for it does, since moving back takes time."""
    counts = range(PASSING_POINTS + int(PASSING_REACH / TAPER))
    ahead = [np.roll(room, -count) + max(0, count - PASSING_POINTS) * TAPER for count in counts]
    return np.asarray(np.min(ahead, axis=0))
