"""The points that each leg of a lap should pass: the road's middle, or the author's waypoints.

Leg 0 runs from the finish line to the first gate. A guide is only a wish; `route` makes it safe.
"""

from collections.abc import Sequence

import numpy as np

from game.level import polyline
from game.level.gates import Gate
from game.level.planning.pathfinder import Pathfinder
from game.level.planning.smoothing import HAZARD_MARGIN, SPACING
from game.level.polyline import Points, cheapest_insertion, to_points
from game.level.road import Road

ENOUGH_ROOM = 3.0  # units round a guide point
CLEAR_OF_GATES = 9.0  # units: nearer guide points would only fight the gate over the line
TIE_MARGIN = 1.0  # units by which going backward must be shorter, so that rounding never decides
SWERVE_POINTS = 6  # road points left out on each side of a blockage, to swerve in good time


def road_direction(gates: Sequence[Gate], length: float) -> int:
    """1 if the gates are met in the order of the road's points, -1 if against it."""
    distances = np.array([gate.road_distance for gate in gates])
    gaps = distances - np.roll(distances, 1)
    forward = (gaps % length).sum()
    backward = (-gaps % length).sum()
    return -1 if backward < forward - TIE_MARGIN else 1


def road_guides(
    gates: list[Gate], road: Road, waypoints: Points, pathfinder: Pathfinder
) -> list[Points]:
    """For each leg, points along the middle of the road, without those near a blockage."""
    direction = road_direction(gates, road.length)
    waypoints = waypoints[(road.depth(waypoints) > 0) & (pathfinder.room(waypoints) >= ENOUGH_ROOM)]
    guides = []
    for index, gate in enumerate(gates):
        start = gates[index - 1].road_distance
        length = (gate.road_distance - start) * direction % road.length
        along = np.arange(CLEAR_OF_GATES, length - CLEAR_OF_GATES, SPACING)
        guide = road.centre_at(start + direction * along)
        blocked = (pathfinder.room(guide) < ENOUGH_ROOM) | (
            pathfinder.hazard_room(guide) < HAZARD_MARGIN
        )
        keep = np.ones(len(guide), dtype=bool)
        for point in np.flatnonzero(blocked).tolist():
            keep[max(0, point - SWERVE_POINTS) : point + SWERVE_POINTS + 1] = False
        # Beside a blockage, a waypoint chooses the side to pass on.
        half_widths = road.depth(guide)
        for waypoint in waypoints if blocked.any() else ():
            nearest = polyline.nearest(guide, waypoint)
            if not keep[nearest] and abs(guide[nearest] - waypoint) < half_widths[nearest]:
                guide[nearest] = waypoint
                keep[nearest] = True
        guides.append(guide[keep])
    return guides


def waypoint_guides(
    gates: list[Gate], waypoints: Points, pathfinder: Pathfinder
) -> list[Points] | None:
    """Shares the waypoints out among the legs; None if they do not follow the gates' order."""
    centres = to_points(gate.centre for gate in gates)
    if len(waypoints) < max(3, len(gates)):
        # Too few to be a lap: each is a nudge to the leg that it lengthens least.
        gates_before = np.array([cheapest_insertion(centres, point) for point in waypoints])
        legs = (gates_before + 1) % len(gates)
        guides = [waypoints[legs == leg] for leg in range(len(gates))]
    else:
        places = np.array([cheapest_insertion(waypoints, centre) for centre in centres])
        counts = (places - np.roll(places, 1)) % len(waypoints)
        if counts.sum() != len(waypoints):
            return None
        firsts = np.roll(places, 1) + 1
        guides = [np.roll(waypoints, -firsts[leg])[:count] for leg, count in enumerate(counts)]
    for leg, guide in enumerate(guides):
        from_gates = np.minimum(abs(guide - centres[leg]), abs(guide - centres[leg - 1]))
        guides[leg] = guide[(pathfinder.room(guide) >= ENOUGH_ROOM) & (from_gates > CLEAR_OF_GATES)]
    return guides
