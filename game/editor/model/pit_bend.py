"""Turns a bend of a generated lap into a dare: swing over a pit, or drive round it on a ledge.

The post stands at the centre of the bend as it was, so the swing joins both straights. The road is
then widened and pushed outward, and the pit takes the middle of the swing.
"""

from dataclasses import dataclass
from math import radians

import numpy as np

from game.editor.model.edits import rounded
from game.editor.model.layout import totals
from game.editor.model.proposals import stretches
from game.editor.model.sketch import SPACING
from game.level import polyline
from game.level.kinds import PIT, POST
from game.level.level import Placed
from game.level.polyline import Floats, Indexes, Points, to_vector

MAX_SWING_RADIUS = 38.0  # units, which a rope reaches with a little to spare
MAX_OUT_OF_ROUND = 5.0  # units between the nearest and the furthest of a bend from its post
MIN_TURN = radians(100)  # a gentler bend saves too little to be worth the risk
RUN_POINTS = 12  # of straight before and after the bend
MAX_RUN_TURN = 0.3  # radians along either straight
FLARE_POINTS = 18  # over which the road widens before the bend, and narrows after it
FLARED_WIDTH = 52.0  # units
BULGE = 12.0  # units that the road moves outward all round the bend
APEX_BULGE = 10.0  # units more, half-way round
# Each pit's radius, and how far its centre is outward of the swing, in units. The first leaves a
# ledge of about 20 units, and the second takes away the inner barrier.
PITS = ((24.0, 3.0), (11.0, -17.0))


@dataclass(frozen=True, eq=False)
class PitBend:
    """A bend that is round enough to swing through, with a straight on each side."""

    arc: Indexes  # its points in the loop
    side: int  # 1 is to the right
    centre: complex
    radius: float  # units
    outward: complex  # the direction from the centre to half-way round

    def flared(self, loop: Points, widths: Floats) -> tuple[Points, Floats]:
        """The loop and its widths, with room made for the pit and the ledge."""
        indexes = np.arange(len(loop))
        points_from_arc = polyline.steps_apart(indexes[:, None], self.arc, len(loop)).min(axis=1)
        fading = np.minimum(points_from_arc / FLARE_POINTS, 1)
        share = (1 + np.cos(np.pi * fading)) / 2  # cosine easing
        bulges = BULGE * share
        bulges[self.arc] += APEX_BULGE * np.hanning(len(self.arc))
        outward = 1j * self.side * polyline.tangents(loop)
        return loop + outward * bulges, widths + (FLARED_WIDTH - widths) * share

    def post(self) -> Placed:
        return Placed(POST, rounded(to_vector(self.centre)))

    def pits(self) -> list[Placed]:
        apex = self.centre + self.outward * self.radius
        return [
            Placed(PIT, rounded(to_vector(apex + self.outward * offset)), radius)
            for radius, offset in PITS
        ]


def pit_bends(loop: Points) -> list[PitBend]:
    """Every bend of the loop that would suit."""
    curvatures = polyline.curvatures(loop)
    run_turns = totals(abs(curvatures) * SPACING, RUN_POINTS)
    found = []
    for side in (-1, 1):
        for arc in stretches(curvatures * side > 1 / MAX_SWING_RADIUS):
            turn = abs(curvatures[arc].sum()) * SPACING
            before = run_turns[arc[0] - RUN_POINTS]
            after = run_turns[(arc[-1] + 1) % len(loop)]
            if turn < MIN_TURN or max(before, after) > MAX_RUN_TURN:
                continue
            radius = float(len(arc) * SPACING / turn)
            inward = -1j * side * polyline.tangents(loop)[arc]
            centre = complex((loop[arc] + inward * radius).mean())
            if np.ptp(abs(loop[arc] - centre)) < MAX_OUT_OF_ROUND:
                outward = complex(-inward.sum() / abs(inward.sum()))
                found.append(PitBend(arc, side, centre, radius, outward))
    return found
