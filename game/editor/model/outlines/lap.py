"""Finds one clean lap in a line that may shake, stand still, or go round several times."""

import numpy as np

from game.editor.model.outlines.outline import MIN_POINTS, comes_back, open_length, without_repeats
from game.level import polyline
from game.level.level import LevelError
from game.level.polyline import Indexes, Points
from game.translation import N_, _

GLITCH_LEAP = 10  # times as long as a long step
LONG_STEP_PERCENTILE = 90
MAX_GLITCH_POINTS = 5  # in a row
MIN_RECORDED_POINTS = 100  # a line with fewer was drawn, and its corners are meant
MAX_USUAL_TURN = 0.2  # radians from one step to the next, above which a line is shaking
MAX_STEADYINGS = 200
STEPS_ACROSS = 120  # the finest detail that is kept is the line's size divided by this
MAX_SAMPLES = 8_000
MIN_LAP_SAMPLES = 40
SAME_PLACE_SHARE = 0.006  # of a lap: two passes this close are on the same piece of road
SAME_WAY = 0.8  # the cosine of the angle between two passes
LAP_TOLERANCE = 0.02  # the share by which two laps may differ in length
MIN_REPEATED_SHARE = 0.2  # of the line
MIN_WHOLE_SHARE = 0.75  # of the line
MAX_RETRACED_SHARE = 0.7  # of a lap
RETRACED_WITHIN = 0.003  # of a lap
RETRACE_SAMPLES = 600
NOT_A_LOOP = N_("the line does not go round anything, so it is not a circuit")


def one_lap(points: Points) -> Points:
    """A closed loop, in driving order, about 1 across. Raises LevelError."""
    points = _without_glitches(without_repeats(points))
    size = abs(complex(np.ptp(points.real), np.ptp(points.imag)))
    if len(points) < MIN_POINTS or size < polyline.TINY:
        raise LevelError(_(NOT_A_LOOP))
    points = _thinned(_steadied((points - points[0]) / size))
    lap = _repeated_lap(points)
    if lap is None and not comes_back(points):
        raise LevelError(_("the line ends far from where it starts, so it is not a circuit"))
    lap = without_repeats(points if lap is None else lap)
    if _is_out_and_back(lap):
        raise LevelError(_(NOT_A_LOOP))
    return lap


def _without_glitches(points: Points) -> Points:
    """A receiver that loses its satellites leaps far away for a moment, and then leaps back."""
    if len(points) < MIN_RECORDED_POINTS:
        return points
    steps = abs(np.diff(points))
    leaps = np.flatnonzero(steps > GLITCH_LEAP * np.percentile(steps, LONG_STEP_PERCENTILE))
    is_kept = np.ones(len(points), bool)
    for run in np.split(np.arange(len(points)), leaps + 1):
        if len(run) <= MAX_GLITCH_POINTS:
            # Without a glitch the line is far shorter. Without part of a long straight, it is not.
            before, after = points[run[0] - 1], points[(run[-1] + 1) % len(points)]
            is_kept[run] = abs(after - before) > abs(points[run[0]] - before) / 2
    return np.asarray(points[is_kept]) if is_kept.any() else points


def _steadied(points: Points) -> Points:
    """Takes a moving average again and again, until the line no longer zigzags."""
    if len(points) < MIN_RECORDED_POINTS:
        return points
    for _pass in range(MAX_STEADYINGS):
        steps = np.diff(points)
        turns = abs(np.angle(steps[1:] * steps[:-1].conj()))
        # Weighted by length, so that a long stop does not count for more than the ride.
        if np.average(turns, weights=abs(steps[1:]) + polyline.TINY) < MAX_USUAL_TURN:
            break
        middles = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
        points = np.concatenate((points[:1], middles, points[-1:]))
    return points


def _thinned(points: Points) -> Points:
    """Radial distance simplification: a point near the last one kept is dropped, as at a stop."""
    kept = [complex(points[0])]
    for point in points[1:-1].tolist():
        if abs(point - kept[-1]) > 1 / STEPS_ACROSS:
            kept.append(point)
    return np.array([*kept, points[-1]])


def _repeated_lap(points: Points) -> Points | None:
    """One usual lap, if the line passes the same place twice going the same way."""
    along = np.append(0, np.cumsum(abs(np.diff(points))))
    count = min(MAX_SAMPLES, int(2 * STEPS_ACROSS * along[-1]) + 2)
    samples = np.asarray(np.interp(np.linspace(0, along[-1], count), along, points), complex)
    starts, ends = _returns(samples)
    if len(starts) == 0:
        return None
    lengths = ends - starts
    usual = np.sort(lengths)[len(lengths) // 2]
    is_usual = abs(lengths - usual) <= LAP_TOLERANCE * usual
    best = np.argmin(np.where(is_usual, abs(samples[ends] - samples[starts]), np.inf))
    lap = slice(starts[best], ends[best])
    # A single lap can brush past itself, but then only briefly, and well before its end.
    is_brief = len(starts) < MIN_REPEATED_SHARE * count and usual < MIN_WHOLE_SHARE * count
    # On a ride out to a circuit, the rest of the line is the way there and the same way home.
    if is_brief and comes_back(points) and not _is_out_and_back(np.delete(samples, lap)):
        return None
    return samples[lap]


def _returns(samples: Points) -> tuple[Indexes, Indexes]:
    """Each sample that the line comes back to, and the sample at which it first does."""
    headings = polyline.units(np.gradient(samples))
    spacing = open_length(samples) / len(samples)
    starts, ends = [], []
    for start in range(len(samples) - MIN_LAP_SAMPLES):
        later = np.arange(start + MIN_LAP_SAMPLES, len(samples))
        gaps = abs(samples[later] - samples[start])
        is_near = gaps < spacing * np.maximum(1, SAME_PLACE_SHARE * (later - start))
        is_same_way = (headings[later] * headings[start].conjugate()).real > SAME_WAY
        passes = np.flatnonzero(is_near & is_same_way)
        if len(passes):
            first_pass = passes[passes < passes[0] + MIN_LAP_SAMPLES]
            starts.append(start)
            ends.append(later[first_pass[np.argmin(gaps[first_pass])]])
    return np.array(starts, np.intp), np.array(ends, np.intp)


def _is_out_and_back(loop: Points) -> bool:
    """Whether most of the loop is driven a second time, the other way."""
    length = polyline.distances(loop)[-1] + polyline.TINY
    samples = polyline.resampled(loop, np.zeros(len(loop), bool), length / RETRACE_SAMPLES)[0]
    headings = polyline.tangents(samples)
    is_near = abs(samples - samples[:, None]) < RETRACED_WITHIN * length
    is_opposed = (headings * headings[:, None].conj()).real < -SAME_WAY
    return bool((is_near & is_opposed).any(axis=1).mean() > MAX_RETRACED_SHARE)
