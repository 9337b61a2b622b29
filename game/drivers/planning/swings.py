"""Finds the bends where the tether pays, and lays a swing into the line at each."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf

import numpy as np

from game.drivers.planning import swing_shape as shape
from game.entities.hover_car import Entrant, HoverCar
from game.entities.sling.anchor_choice import choose_anchor
from game.level import polyline
from game.level.course import Course
from game.level.planning.pathfinder import PASSABLE
from game.level.planning.smoothing import SPACING, Path
from game.level.polyline import Points, to_complex, to_vector, to_vectors
from game.level.terrain import Anchor
from game.tuning import DEFAULT_HULL

TIGHTEST = 8.0  # units
BEND_POINTS = 10  # waypoints each way over which a bend is measured
MIN_BEND = 0.55  # radians that the line turns there
SHORTEST_ARC = 19.0  # units: any less looks like a kink, and is over too soon to time
MIN_GAIN = 5.0  # units of straight road: about a tenth of a second
SPLICES_COMPARED = 3
TRIES_PER_BEND = 3
MAX_TRIES = 400  # in a lap, which bounds the loading time of an enormous level
SIDESTEPS = np.arange(0.0, 5.0, 0.5)  # units off the planned radius
INWARD_STEP = 0.5  # units between the radii tested for the tightest with room
RADIUS_SLACK = 0.5  # units beyond a swing's range of radii that will still do
PRESS_POINTS = 3  # waypoints before the catch in which the key may go down


@dataclass(frozen=True, eq=False)
class Swing:
    """One way round an anchor on the rope."""

    anchor: Anchor
    side: int  # 1 round to the right, -1 to the left
    arc: Points  # from the catch to the release
    tightest: float  # the range of radii that hit nothing
    widest: float
    is_dare: bool  # it crosses a pit, so it cannot be driven without the rope

    def allows(self, radius: float) -> bool:
        return self.tightest - RADIUS_SLACK <= radius <= self.widest + RADIUS_SLACK


@dataclass(frozen=True)
class Search:
    """How far afield swings are looked for."""

    over_pits: bool
    reach: float  # units from a bend's apex to an anchor
    window: int  # waypoints before and after the apex that a swing may replace
    widenings: tuple[float, ...]  # units added to the tightest radius with room, in turn


ON_GROUND = Search(over_pits=False, reach=40.0, window=32, widenings=(0, 2, 4, 6, 9))
# The way round a pit lies far from its post, and leaves the straight line early.
OVER_PITS = Search(over_pits=True, reach=80.0, window=56, widenings=tuple(range(2, 33, 2)))


@dataclass(frozen=True)
class Splice:
    """A path with a swing in it, which could take the place of a bend in the racing line."""

    path: Points  # from one waypoint of the old line to another
    arc: Points
    before: int  # waypoints before the apex that it leaves the old line, and after that it rejoins
    after: int
    gain: float


def add_swings(path: Path, course: Course, search: Search) -> tuple[Path, list[Swing]]:
    swings: list[Swing] = []
    for anchor, apex_point, side in _candidates(path.points, course, search)[:MAX_TRIES]:
        apex = polyline.nearest(path.points, apex_point)
        splices = islice(_splices(path, apex, anchor, side, course, search), SPLICES_COMPARED)
        for splice in sorted(splices, key=lambda splice: -splice.gain):
            spliced = _spliced(path, apex, splice)
            if _is_offered(anchor, splice, course) and course.passes_every_gate(spliced.points):
                path = spliced
                swings.append(_swing(anchor, side, splice.arc, course, search))
                break
    return path, swings


def _candidates(
    points: Points, course: Course, search: Search
) -> list[tuple[Anchor, complex, int]]:
    """Anchors on the inside of bends, each with its bend's apex: posts first, then nearest."""
    turns = polyline.curvatures(points) * abs(polyline.steps(points))
    bends = polyline.blurred(turns, BEND_POINTS) * 2 * BEND_POINTS
    sharpness, directions = abs(bends), to_vectors(polyline.tangents(points))
    is_apex = (sharpness >= np.roll(sharpness, 1)) & (sharpness > np.roll(sharpness, -1))
    anchors = course.terrain.post_grid if search.over_pits else course.terrain.anchor_grid
    found = []
    for index in np.flatnonzero(is_apex & (sharpness > MIN_BEND)).tolist():
        apex, side = to_vector(points[index]), int(np.sign(bends[index]))
        for anchor in anchors.near(apex):
            offset = anchor.point - apex
            if offset.length() < search.reach and directions[index].cross(offset) * side > 0:
                found.append((not anchor.is_post, offset.length(), index, anchor, side))
    tries, chosen = np.zeros(len(points)), []
    for _, _, index, anchor, side in sorted(found, key=lambda each: each[:3]):
        if tries[index] < TRIES_PER_BEND:
            tries[np.arange(index - BEND_POINTS, index + BEND_POINTS + 1) % len(points)] += 1
            chosen.append((anchor, complex(points[index]), side))
    return chosen


def _splices(
    path: Path, apex: int, anchor: Anchor, side: int, course: Course, search: Search
) -> Iterator[Splice]:
    """Swings round one anchor that save time, tightest first."""
    behind = _free_stretch(path, apex, -1, search.window)
    ahead = _free_stretch(path, apex, 1, search.window)
    if min(len(behind), len(ahead)) < BEND_POINTS // 2:
        return
    centre = to_complex(anchor.point)
    clear_part = partial(shape.clear_part, course=course, over_pits=search.over_pits)
    inward = clear_part(polyline.straight(ahead[0], centre, INWARD_STEP))
    tightest = max(TIGHTEST, abs(np.append(ahead[0], inward)[-1] - centre))
    for widening in search.widenings:
        tip = centre + polyline.units(ahead[:1] - centre)[0] * (tightest + widening)
        backward = clear_part(shape.circle_from(tip, anchor, -side))
        entry = shape.best_link(backward, behind, course)
        if entry is None or not course.terrain.can_hook(to_vector(backward[entry.on_arc]), anchor):
            continue
        arc = clear_part(shape.arc_from(backward[entry.on_arc], anchor, side, course))
        leaving = shape.best_link(arc[entry.on_arc :], ahead, course)
        if leaving is None:
            continue
        arc, gain = arc[: entry.on_arc + leaving.on_arc + 1], entry.gain + leaving.gain
        if gain < MIN_GAIN:
            return
        crosses_pit = any(map(course.terrain.chasms.contain, to_vectors(arc)))
        if _length(arc) > SHORTEST_ARC and crosses_pit == search.over_pits:
            approach = polyline.straight(behind[entry.on_line], arc[0], SPACING)[:-1]
            departure = polyline.straight(arc[-1], ahead[leaving.on_line], SPACING)[1:]
            arc = _thinned(arc)
            points = np.concatenate((approach, arc, departure))
            yield Splice(points, arc, entry.on_line, leaving.on_line, gain)


def _length(arc: Points) -> float:
    return float(abs(np.diff(arc)).sum())


def _thinned(arc: Points) -> Points:
    """With its points about as far apart as the rest of the line's."""
    count = min(len(arc), int(_length(arc) / SPACING) + 2)
    return np.asarray(arc[np.linspace(0, len(arc) - 1, count).round().astype(int)])


def _free_stretch(path: Path, apex: int, way: int, window: int) -> Points:
    """The line from the apex onward (1) or backward (-1), until a jump or another swing."""
    count = len(path.points)
    indexes = (apex + way * np.arange(min(window, count // 2 - 1))) % count
    return np.asarray(path.points[indexes[np.cumsum(path.pinned[indexes]) == 0]])


def _spliced(path: Path, apex: int, splice: Splice) -> Path:
    kept = np.arange(apex + splice.after + 1, apex - splice.before + len(path.points))
    kept %= len(path.points)
    # One point of each straight is pinned with the arc, so that the line joins it squarely.
    on_arc = np.isin(splice.path, splice.arc)
    pins = on_arc | np.roll(on_arc, 1) | np.roll(on_arc, -1)
    points, pinned = np.append(path.points[kept], splice.path), np.append(path.pinned[kept], pins)
    start = polyline.nearest(points, path.points[0])
    return Path(np.roll(points, -start), np.roll(pinned, -start))


def _is_offered(anchor: Anchor, splice: Splice, course: Course) -> bool:
    """A rival can only hook what is highlighted, so walk a car up to the catch and look."""
    catch = polyline.nearest(splice.path, splice.arc[0])
    heading = to_vector(splice.arc[0] - splice.path[0]).unit()
    car = HoverCar(0, Entrant("", ""), anchor.point, heading.heading())
    car.velocity = heading * DEFAULT_HULL.top_speed
    car.tether.lit_for = inf  # the worst case: an old highlight moves on most readily
    lit = []
    for point in splice.path[: max(1, catch - 1)][-BEND_POINTS:]:
        nearest = polyline.nearest(course.path.points, point)
        car.position, car.progress.distance = to_vector(point), course.route.distances[nearest]
        gates_passed = bisect(course.gate_distances, car.progress.distance)
        car.progress.gate_times = [0.0] * gates_passed  # what is lit depends on the next gate
        car.tether.target = choose_anchor(car, course)
        lit.append(car.tether.target is anchor)
    return all(lit[-PRESS_POINTS:])


def _swing(anchor: Anchor, side: int, arc: Points, course: Course, search: Search) -> Swing:
    radius = abs(arc[0] - to_complex(anchor.point))
    outward = 1j * side * polyline.units(np.gradient(arc))
    room_at = course.pathfinder.solid_room if search.over_pits else course.pathfinder.room
    spare = []
    for way in (-1, 1):
        room = room_at(arc + outward * way * SIDESTEPS[:, None]).min(axis=1)
        spare.append(SIDESTEPS[np.append(room >= PASSABLE, False).argmin() - 1])
    return Swing(
        anchor, side, arc, float(radius - spare[0]), float(radius + spare[1]), search.over_pits
    )
