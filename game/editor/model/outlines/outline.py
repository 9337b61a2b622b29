"""A circuit's line as its file gives it, and what the readers of all the formats share."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from game.level.level import LevelError
from game.level.polyline import Points
from game.translation import _

MIN_POINTS = 4
MAX_PIECES = 2_000  # separate lines in one file
MAX_GAP_SHARE = 0.2  # of a line's length, which may lie between its ends if it is to be a circuit
MAX_LATITUDE, MAX_LONGITUDE = 90.0, 360.0  # degrees; some files count longitude from 0 to 360
FAR_FROM_ZERO = 5  # times a line's own size


@dataclass(frozen=True, eq=False)
class Outline:
    """Points in driving order, each east + north·i, at any scale. They may go round many times."""

    points: Points
    name: str = ""


def is_on_earth(degrees: Points) -> bool:
    """Each point is longitude + latitude·i."""
    return bool(((abs(degrees.real) <= MAX_LONGITUDE) & (abs(degrees.imag) <= MAX_LATITUDE)).all())


def projected(degrees: Points) -> Points:
    """The Mercator projection, which keeps a circuit's shape wherever stray points may lie."""
    degrees = without_missing_fixes(degrees)
    if not is_on_earth(degrees):
        raise LevelError(_("a latitude or longitude is out of range; are the two swapped?"))
    east = (degrees.real - degrees.real[0] + 180) % 360 - 180  # the short way round the world
    north = np.arcsinh(np.tan(np.radians(degrees.imag)))
    return np.asarray(np.radians(east) + 1j * (north - north[0]))


def without_missing_fixes(points: Points) -> Points:
    """A logger writes 0, 0 while it has no fix. Near the rest of the line, that is a real point."""
    fixes = np.asarray(points[points != 0])
    if len(fixes) < MIN_POINTS:
        return points
    size = max(np.ptp(fixes.real), np.ptp(fixes.imag))
    return fixes if abs(fixes).min() > FAR_FROM_ZERO * size else points


def without_repeats(points: Points) -> Points:
    is_new = np.ones(len(points), bool)
    is_new[1:] = np.diff(points) != 0
    return np.asarray(points[is_new])


def open_length(points: Points) -> float:
    """From the first point to the last, without the way back to the first."""
    return float(abs(np.diff(points)).sum())


def comes_back(points: Points) -> bool:
    """Whether the ends are close. The gap may also be one more side, as long as any other."""
    allowed = max(MAX_GAP_SHARE * open_length(points), abs(np.diff(points)).max())
    return len(points) >= MIN_POINTS and bool(abs(points[-1] - points[0]) <= allowed)


def main_line(pieces: list[Outline]) -> Outline:
    """The longest line that comes back to its start, so that a pit lane is left out."""
    # A step from a point to its repeat has no direction, so it would look straight at any fork.
    pieces = [
        Outline(without_repeats(without_missing_fixes(piece.points)), piece.name)
        for piece in pieces
    ]
    pieces = [piece for piece in pieces if len(piece.points) > 1]
    if not pieces:
        raise LevelError(_("there is no line in the file, so there is no circuit to import"))
    if len(pieces) > MAX_PIECES:
        cause = _("over {limit:,} separate lines; save the circuit in a file of its own")
        raise LevelError(cause.format(limit=MAX_PIECES))
    lines = _joined(pieces)
    circuits = [line for line in lines if comes_back(line.points)]
    return max(circuits or lines, key=lambda line: open_length(line.points))


def _joined(pieces: list[Outline]) -> list[Outline]:
    """Street maps keep a circuit as pieces that meet end to end, in any order."""
    unused = dict(enumerate(sorted(pieces, key=lambda piece: open_length(piece.points))))
    leaving: dict[complex, list[tuple[int, Points]]] = defaultdict(list)
    for number, piece in unused.items():
        for points in (piece.points, piece.points[::-1]):
            leaving[points[0]].append((number, points))

    def extended(line: Points) -> Points:
        while line[-1] != line[0]:
            ways = [way for way in leaving[line[-1]] if way[0] in unused]
            if not ways:
                break
            number, points = min(ways, key=lambda way: _turn(line, way[1]))  # straight on at a fork
            # A pit lane ends where it meets a road that goes on more straightly without it.
            turn = _turn(line, points)
            others = [way[1][::-1] for way in ways if way[0] != number]
            if any(_turn(other, points) < turn for other in others):
                break
            del unused[number]
            line = np.concatenate((line, points[1:]))
        return line

    lines = []
    while unused:
        _number, longest = unused.popitem()
        both_ways = extended(extended(longest.points)[::-1])[::-1]
        lines.append(Outline(both_ways, longest.name))
    return lines


def _turn(line: Points, onward: Points) -> float:
    """Radians between the end of one line and the start of the next."""
    return abs(float(np.angle((onward[1] - onward[0]) * (line[-1] - line[-2]).conjugate())))
