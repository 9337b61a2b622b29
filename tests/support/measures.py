"""What the tests and tools/measure_tracks.py find out about a track."""

from math import inf

import numpy as np

from game.drivers.planning.racing_line import racing_line
from game.level.planning.pathfinder import Pathfinder
from game.level.polyline import to_complex
from game.modes.cup import CUPS
from tests.support.trials import race

TRACKS = [track for cup in CUPS.values() for track in cup.tracks]


def shortest_share(course):
    """The shortest way through the gates in order, as a share of the rivals' racing line.

    It goes round pits, ignores hazards and whatever can be jumped, and turns on the spot. The
    search keeps further from walls than a rival does, so a track with no shortcut gives a little
    over 1, or more if the rivals swing over a pit.
    """
    walls = [obstacle.shape for obstacle in course.terrain.obstacles if obstacle.top == inf]
    pathfinder = Pathfinder([*walls, *course.terrain.chasms.pits], hazards=[], gates=[])
    line = racing_line(course, True)
    stops = [to_complex(line.loop.point_at(distance)) for distance in line.gate_distances]
    legs = [pathfinder.path(stops[index - 1], stop) for index, stop in enumerate(stops)]
    return sum(abs(np.diff(leg)).sum() for leg in legs) / line.loop.length


def widest_barrier_gap(course):
    """How far the loosest end of a barrier's facet is from the end of another facet, or a pit."""
    facets = course.road.barrier(-1) + course.road.barrier(1)
    if not facets:
        return 0.0
    ends = np.array([to_complex(end) for facet in facets for end in facet])
    owners = np.arange(len(ends)) // 2
    gaps = np.where(owners[:, None] == owners, inf, abs(ends[:, None] - ends)).min(axis=1)
    for pit in course.terrain.chasms.pits:
        gaps = np.minimum(gaps, abs(ends - to_complex(pit.centre)) - pit.radius)
    return gaps.max()


def expert_time(course, **options):
    """Alone on the track; None if the car did not finish."""
    return race(course, 1, "expert", **options).cars[0].progress.finish_time
