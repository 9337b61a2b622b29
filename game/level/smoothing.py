"""Relaxes a closed line inside the free space, like a springy wire.

The wire's energy is its length plus `stiffness`² times the sum of its squared curvature. A sliding
car loses speed by the square of the curvature, so the wire of least energy is close to the
quickest lap.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from game.level import polyline
from game.level.pathfinder import Pathfinder
from game.level.polyline import TINY, Flags, Floats, Points

SPACING = 3.0  # units between the points of a line
REACH = 6.0  # units that a point may move sideways in one pass
PROBE = 0.75  # units between the places where room is measured
ITERATIONS = 120  # in one pass
DAMPING = 0.002  # resists moving the whole line at once, which the energy alone would not
HAZARD_MARGIN = 1.2  # units


@dataclass(frozen=True)
class Leash:
    """Keeps the line within `slack` units of a point."""

    point: complex
    slack: float


@dataclass(frozen=True)
class Wire:
    points: Points
    pinned: Flags  # these points never move: jumps, swings and the tips of U-turns


def relax(
    wire: Wire,
    space: Pathfinder,
    *,
    margin: float,
    stiffness: float,
    passes: int,
    leashes: Sequence[Leash] = (),
    is_legal: Callable[[Points], bool],
) -> Wire:
    """`margin` is the room to keep round the line, wherever there is that much."""
    for _ in range(passes):
        points, pinned = polyline.resampled(wire.points, wire.pinned, SPACING)
        right = polyline.tangents(points) * -1j
        low, high = corridor(points, space, margin, REACH)
        # Neighbours that moved past the centre of their bend would swap places.
        bend = polyline.curvatures(points)
        high = np.minimum(high, np.maximum(low, 0.5 / np.maximum(bend, TINY)))
        low = np.maximum(low, np.minimum(high, 0.5 / np.minimum(bend, -TINY)))
        for leash in leashes:
            index = int(np.argmin(abs(points - leash.point)))
            offset = ((leash.point - points[index]) / right[index]).real
            wanted = np.clip([offset - leash.slack, offset + leash.slack], low[index], high[index])
            low[index], high[index] = wanted
        low[pinned] = high[pinned] = 0
        moved = points + right * _settle(points, right, low, high, stiffness)
        if not is_legal(moved):
            break
        wire = Wire(moved, pinned)
    return wire


def corridor(
    points: Points, space: Pathfinder, margin: float, reach: float
) -> tuple[Floats, Floats]:
    """How far left (negative) and right of each point there is still `margin` of room."""
    middle, rows = int(reach / PROBE), np.arange(len(points))
    offsets = np.arange(-middle, middle + 1) * PROBE
    probes = points[:, None] - 1j * polyline.tangents(points)[:, None] * offsets
    room = np.minimum(space.room(probes), margin + PROBE)
    # A hazard is kept clear of too, unless the line already has to go through it.
    hazard_room = space.hazard_room(probes)
    avoidable = hazard_room[:, middle, None] > 0
    room = np.where(avoidable, np.minimum(room, hazard_room + margin - HAZARD_MARGIN), room)
    # In a tight spot, start from the roomiest probe nearby and ask for no more than it has.
    nearby = slice(middle - 2, middle + 3)
    best = middle - 2 + np.argmax(room[:, nearby] - 0.01 * abs(offsets[nearby]), axis=1)
    needed = np.minimum(room[rows, best], margin)
    limits = []
    for direction in (-1, 1):
        ahead = (np.arange(len(offsets)) - best[:, None]) * direction
        tight = (room < needed[:, None]) & (ahead > 0)
        count = np.where(tight, ahead, len(offsets)).min(axis=1)
        first_tight = np.clip(best + direction * count, 0, len(offsets) - 1)
        before, after = room[rows, first_tight - direction], room[rows, first_tight]
        part = np.where(tight.any(axis=1), (before - needed) / np.maximum(before - after, TINY), 1)
        limits.append(offsets[first_tight - direction] + direction * PROBE * part)
    return limits[0], limits[1]


def _settle(points: Points, right: Points, low: Floats, high: Floats, stiffness: float) -> Floats:
    """The sideways offsets of least energy that lie between low and high.

    The method (ADMM) alternates two easy problems: the smoothest offsets near the last allowed
    ones, which on a closed line is one division of their spectrum, and the allowed offsets nearest
    to those, which is a clip. `pull` ties the two together ever more tightly.
    """
    onward = polyline.steps(points)
    spacing = float(abs(onward).mean())
    turn = polyline.units(onward) - np.roll(polyline.units(onward), 1)
    unevenness = np.roll(turn, 1) - 2 * turn + np.roll(turn, -1)
    # Tension pulls a point into its bend; stiffness evens the bend out and opens it up.
    force = turn - (stiffness / spacing) ** 2 * (2 * unevenness + 3 * turn * abs(turn) ** 2)
    push = (force * right.conj()).real
    ripple = 2 - 2 * np.cos(2 * np.pi * np.fft.rfftfreq(len(points)))
    resistance = ripple / spacing + 2 * stiffness**2 / spacing**3 * ripple**2 + DAMPING
    allowed, reaction = np.clip(0.0, low, high), np.zeros(len(points))
    for pull in np.geomspace(0.02, 60.0, ITERATIONS).tolist():
        spectrum = np.fft.rfft(push + pull * allowed - reaction) / (resistance + pull)
        smooth = np.fft.irfft(spectrum, len(points))
        allowed = np.minimum(np.maximum(smooth + reaction / pull, low), high)
        reaction += pull * (smooth - allowed)
    return allowed
