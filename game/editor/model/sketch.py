"""Turns a loop, drawn by hand or by the generator, into the points of a road."""

import numpy as np

from game.editor.model.edits import rounded
from game.level import polyline
from game.level.format.reader import DEFAULT_ROAD_WIDTH
from game.level.kinds import ROAD
from game.level.level import Placed
from game.level.polyline import Flags, Floats, Points, to_vector

SPACING = 4.0  # units between the points of a loop while it is worked on
MIN_LAP_LENGTH = 420.0  # units: a smaller sketch is enlarged
MAX_SKETCH_LENGTH = 60_000.0  # units, safely under the longest road that a level may have
MIN_BEND_RADIUS = 21.0  # units of radius, which leaves room for a post inside the barrier
BLUR_POINTS = 4  # points each way that are averaged, to take the shake out of a hand
MAX_EASINGS = 150
SHARPENING = 1.5  # times what a second blur takes away is added back
EASING_SPREAD = 4  # the greater this is, the further from a tight spot the loop is eased in full
TURN_BLUR = 3  # points each way
MAX_SPAN_LENGTH = 45.0  # units between road points
MAX_SPAN_TURN = 0.55  # radians turned between road points
MIN_ROUNDNESS = 0.012  # area over length², below which a sketch is a line; a circle has 0.08


def evenly(loop: Points) -> Points:
    """The same loop, with its points SPACING apart."""
    return polyline.resampled(loop, np.zeros(len(loop), bool), SPACING)[0]


def smooth_loop(stroke: Points) -> Points | None:
    """A drivable loop near the stroke, or None if the stroke goes round nothing."""
    length = polyline.distances(stroke)[-1]
    # The shoelace formula, with each triangle counted as positive so that a figure of 8 has area.
    swept = abs(((stroke - stroke.mean()).conj() * polyline.steps(stroke)).imag).sum() / 2
    if swept <= MIN_ROUNDNESS * length**2 or length > MAX_SKETCH_LENGTH:
        return None
    loop = blurred_loop(evenly(_long_enough(stroke)), BLUR_POINTS)
    for _ in range(MAX_EASINGS):
        too_tight = abs(polyline.curvatures(loop)) > 1 / MIN_BEND_RADIUS
        if not too_tight.any():
            break
        loop = evenly(eased(loop, too_tight))
    return _long_enough(loop)


def eased(loop: Points, too_tight: Flags) -> Points:
    """The loop with its bends opened a little round the flagged points."""
    # Averaging alone would shorten a hairpin and leave it sharp. Adding back what a second
    # averaging takes away keeps its size, so that it opens out instead (unsharp masking).
    once = blurred_loop(loop, 2 * BLUR_POINTS)
    opened = once + SHARPENING * (once - blurred_loop(once, 2 * BLUR_POINTS))
    share = np.minimum(
        1, EASING_SPREAD * polyline.blurred(too_tight.astype(float), 3 * BLUR_POINTS)
    )
    return np.asarray(loop + (opened - loop) * share / 2)


def road_points(loop: Points, widths: Floats | float = DEFAULT_ROAD_WIDTH) -> list[Placed]:
    """Few on the straights and more in the bends, so that they are easy to drag."""
    lengths = abs(polyline.steps(loop))
    turns = polyline.blurred(abs(polyline.curvatures(loop)), TURN_BLUR) * lengths
    effort = np.cumsum(np.maximum(lengths / MAX_SPAN_LENGTH, turns / MAX_SPAN_TURN))
    chosen = np.searchsorted(effort, np.linspace(0, effort[-1], int(effort[-1]) + 2)[:-1])
    all_widths = np.broadcast_to(widths, len(loop))
    return [
        Placed(ROAD, rounded(to_vector(loop[index])), round(float(all_widths[index])))
        for index in np.unique(chosen).tolist()
    ]


def _long_enough(loop: Points) -> Points:
    growth = max(1.0, MIN_LAP_LENGTH / polyline.distances(loop)[-1])
    return np.asarray(loop.mean() + (loop - loop.mean()) * growth)


def blurred_loop(loop: Points, reach: int) -> Points:
    return np.asarray(polyline.blurred(loop.real, reach) + 1j * polyline.blurred(loop.imag, reach))
