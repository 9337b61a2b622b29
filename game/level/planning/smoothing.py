"""Relaxes a closed line inside the free space, like a springy wire, toward the quickest lap.

Tension shortens the path, and stiffness evens out its bends, because a sliding car loses speed by
the square of the curvature. That loss also grows with the cube of the speed, so the path is stiff
where the car is fast and supple in a hairpin. Spacing the points by time, closer where the car is
slower, gives just that.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.level import polyline
from game.level.gates import Gate
from game.level.planning.crossings import first_crossing, gate_distances
from game.level.planning.pathfinder import Pathfinder
from game.level.polyline import TINY, Flags, Floats, Points
from game.tuning import CAR

SPACING = 3.0  # units between the points of a line, on average
MAX_SPACING = 4.0  # units, at top speed
MIN_SPEED_SHARE = 0.5  # of top speed
SLIDE_RADIUS = 48.0  # units: in a bend much tighter than this, a car is well below top speed
SPEED_BLUR = 6  # points each way: a car's speed answers to a stretch of line, not to one point
PROBES = np.array([-1, -0.65, -0.35, -0.15, -0.05, 0, 0.05, 0.15, 0.35, 0.65, 1])  # of the reach
REACH = 6.0  # units that a point may move sideways in one pass
PULLS = np.geomspace(0.02, 60.0, 60).tolist()  # one for each round of `_settle`
DAMPING = 0.002  # resists moving the whole line at once, which the energy alone would not
HAZARD_MARGIN = 1.2  # units
SAG = 0.15  # units of its margin that a line may give up between two points
OFF_LINE_COST = 0.01  # for each unit: just enough to settle a tie between probes
MAX_INWARD_SHARE = 0.5  # of a bend's radius that a point may move toward its centre
NEARBY_PROBES = 2  # each way
NEAR_A_PIN = 4  # points each way
NEAR_A_GATE = 12  # points each way


@dataclass(frozen=True)
class PathConstraint:
    """Keeps the line within `slack` units of a point."""

    point: complex
    slack: float


@dataclass(frozen=True)
class Path:
    """A closed line of points, or one leg of it."""

    points: Points
    pinned: Flags  # these points never move: jumps, swings and the tips of U-turns


def speed_shares(curvatures: Floats) -> Floats:
    """The share of top speed that full thrust holds in a steady bend: a fit to the car's forces."""
    return np.asarray((1 + (SLIDE_RADIUS * curvatures) ** 2) ** -0.25)


def relax(
    path: Path,
    pathfinder: Pathfinder,
    gates: list[Gate],
    *,
    margin: float,
    stiffness: float,
    passes: int,
    constraints: Sequence[PathConstraint] = (),
) -> Path:
    """Smooths a path by the elastic band method.

    `margin` is the room to keep round the line, wherever there is that much.
    """
    for _ in range(passes):
        bends = polyline.blurred(abs(polyline.curvatures(path.points)) * ~path.pinned, SPEED_BLUR)
        spacing = MAX_SPACING * np.maximum(speed_shares(bends), MIN_SPEED_SHARE)
        points, pinned = polyline.resampled(path.points, path.pinned, spacing)
        low, high = _limits(points, pathfinder, margin, constraints)
        # A pinned point may lack the margin. Forcing its neighbours to have it would make a spike.
        is_near_a_pin = polyline.blurred(pinned.astype(float), NEAR_A_PIN) > 0
        low = np.where(is_near_a_pin, np.minimum(low, 0), low)
        high = np.where(is_near_a_pin, np.maximum(high, 0), high)
        low[pinned] = high[pinned] = 0
        moved = points - 1j * polyline.tangents(points) * _settle(points, low, high, stiffness)
        if gate_distances(moved, gates) is None:
            path = _pinned_in_gates(path, moved, gates)
        else:
            path = Path(moved, pinned)
    return path


def corridor(
    points: Points, pathfinder: Pathfinder, margin: float, reach: float
) -> tuple[Floats, Floats]:
    """How far left (negative) and right of each point there is still `margin` of room."""
    offsets = PROBES * reach
    middle = len(PROBES) // 2
    rows = np.arange(len(points))
    probes = points[:, None] - 1j * polyline.tangents(points)[:, None] * offsets
    # A strut could stand between two points and be far enough from both, so look there too.
    between = pathfinder.room((probes + np.roll(probes, 1, axis=0)) / 2)
    room = np.minimum(
        pathfinder.room(probes), np.minimum(between, np.roll(between, -1, axis=0)) + SAG
    )
    # A hazard is kept clear of too, unless the line already has to go through it.
    hazard_room = pathfinder.hazard_room(probes)
    avoidable = hazard_room[:, middle, None] > 0
    room = np.where(avoidable, np.minimum(room, hazard_room + margin - HAZARD_MARGIN), room)
    if pathfinder.open_road is not None:  # its edge is given as much room as a barrier would be
        depth = pathfinder.open_road.depth(probes)
        room = np.where(depth[:, middle, None] > 0, np.minimum(room, depth), room)
    # In a tight spot, start from the roomiest probe nearby and ask for no more than it has.
    nearby = slice(middle - NEARBY_PROBES, middle + NEARBY_PROBES + 1)
    appeal = np.minimum(room[:, nearby], margin) - OFF_LINE_COST * abs(offsets[nearby])
    best = nearby.start + np.argmax(appeal, axis=1)
    needed = np.clip(room[rows, best], CAR.radius, margin)
    limits = []
    for way in (-1, 1):
        ahead = (np.arange(len(offsets)) - best[:, None]) * way
        tight = (room < needed[:, None]) & (ahead > 0)
        count = np.where(tight, ahead, len(offsets)).min(axis=1)
        outer = np.clip(best + way * count, 0, len(offsets) - 1)  # the first probe that is tight
        inner = outer - way
        # Interpolate between the last probe with enough room and the first without.
        spare = room[rows, inner] - needed
        drop = room[rows, inner] - room[rows, outer]
        part = np.where(tight.any(axis=1), np.maximum(spare, 0) / np.maximum(drop, TINY), 1)
        limits.append(offsets[inner] + (offsets[outer] - offsets[inner]) * part)
    left, right = limits
    return left, right


def _limits(
    points: Points, pathfinder: Pathfinder, margin: float, constraints: Sequence[PathConstraint]
) -> tuple[Floats, Floats]:
    """How far left and right each point may move in one pass."""
    low, high = corridor(points, pathfinder, margin, REACH)
    # Neighbours that moved past the centre of their bend would swap places.
    bend = polyline.curvatures(points)
    high = np.minimum(high, np.maximum(low, MAX_INWARD_SHARE / np.maximum(bend, TINY)))
    low = np.maximum(low, np.minimum(high, MAX_INWARD_SHARE / np.minimum(bend, -TINY)))
    right = polyline.tangents(points) * -1j
    for constraint in constraints:
        index = polyline.nearest(points, constraint.point)
        offset = ((constraint.point - points[index]) * right[index].conjugate()).real
        wanted = np.clip(
            [offset - constraint.slack, offset + constraint.slack], low[index], high[index]
        )
        low[index], high[index] = wanted
    return low, high


def _pinned_in_gates(path: Path, moved: Points, gates: list[Gate]) -> Path:
    """Struts hold a line that goes round them, but one that only dips into a gate slips out."""
    along = polyline.distances(path.points)
    pinned = path.pinned.copy()
    for gate, distance in zip(gates, gate_distances(path.points, gates) or [], strict=False):
        after = int(np.searchsorted(along, distance % along[-1]))
        nearest = polyline.nearest(moved, path.points[after - 1])
        nearby = moved.take(range(nearest - NEAR_A_GATE, nearest + NEAR_A_GATE), mode="wrap")
        if first_crossing(nearby, gate) is None:
            pinned.put([after - 1, after], True, mode="wrap")
    return Path(path.points, pinned)


def _settle(points: Points, low: Floats, high: Floats, stiffness: float) -> Floats:
    """The offsets to the right, between low and high, at which the path's forces balance.

    The method (ADMM) alternates two easy problems: the smoothest offsets near the last allowed
    ones, which on a closed line is one division of their spectrum, and the allowed offsets nearest
    to those, which is a clip. `pull` ties the two together ever more tightly.
    """
    lengths = abs(polyline.steps(points))
    spans = (lengths + np.roll(lengths, 1)) / 2
    turns = polyline.curvatures(points) * spans
    springiness = 2 * stiffness**2 / MAX_SPACING**3
    bulges = turns * spans
    # Tension pulls a point into its bend; stiffness pulls its bend toward those of its neighbours.
    push = turns - springiness * (np.roll(bulges, 1) - 2 * bulges + np.roll(bulges, -1))
    ripple = 2 - 2 * np.cos(2 * np.pi * np.fft.rfftfreq(len(points)))
    resistance = ripple / SPACING + springiness * ripple**2 + DAMPING
    allowed = np.clip(0.0, low, high)
    reaction = np.zeros(len(points))
    for pull in PULLS:
        spectrum = np.fft.rfft(push + pull * allowed - reaction) / (resistance + pull)
        smooth = np.fft.irfft(spectrum, len(points))
        allowed = np.minimum(np.maximum(smooth + reaction / pull, low), high)
        reaction += pull * (smooth - allowed)
    return np.asarray(allowed)
