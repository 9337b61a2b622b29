"""A closed, smooth road through the level's control points, and the barriers along its edges."""

from collections.abc import Sequence
from functools import cached_property
from math import radians
from typing import NamedTuple

import numpy as np

from game.geometry.collision import is_in_any
from game.geometry.shapes import Circle
from game.geometry.spatial_hash import SpatialHash
from game.geometry.vector import Vector
from game.level import polyline
from game.level.clearance import Clearance, Neighbourhood
from game.level.crowds import refuse_crowds
from game.level.level import LevelError, Placed, refuse_long_lap
from game.level.polyline import (
    TINY,
    Flags,
    Floats,
    Indexes,
    Points,
    to_complex,
    to_vector,
    to_vectors,
)
from game.translation import _

MAX_FACET_LENGTH = 4.0  # units
MAX_FACET_TURN = radians(4)  # a car sliding along a barrier feels any sharper joint as a hit
MAX_TAPER = 0.4  # units of half-width gained for each unit of road
SAME_POINT = 0.5  # units
ON_ROAD = 0.05  # units inside the edge: a barrier this far in would stand on the road
MAX_BULGE_DEPTH = 2.0  # units
BULGE_ALLOWANCE = 1.2  # the way out of a bulge is a little longer than it is deep
MAX_VERGE = 12.0  # units beyond the edge that `depth` can tell apart
HALVINGS = 8  # of a facet, which finds a spot on it to within 2 cm
MIN_SLOPE = 0.7  # in a sharper corner than this allows, the curve slows down instead of looping
EDGE_ALLOWANCE = 0.6  # units added to each disc, to fill the notches between them
DISC_CELL = 8.0  # units across a cell of the spatial hash that `covers` uses
MIN_PARTS = 6  # between two control points


class RoadSpot(NamedTuple):
    """A place on a road's centre line."""

    distance: float  # units along the road
    centre: Vector
    direction: Vector
    half_width: float  # units


class Road:
    """The centre line, as arrays with an entry for each sample. A facet joins two samples."""

    def __init__(
        self, controls: Sequence[Placed], pits: Sequence[Circle] = (), has_barriers: bool = True
    ) -> None:
        self.has_barriers = has_barriers
        self._pit_room = Clearance(pits)
        dense, dense_widths = _spline(_distinct(controls))
        # Adaptive sampling: `effort` counts the facets needed so far, by length or by turning,
        # so that even steps of it give tight bends more facets.
        along = polyline.distances(dense)
        onward = polyline.steps(dense)
        bends = np.angle(onward / np.roll(onward, 1))
        before = np.angle(onward[-1]) + np.concatenate(([0.0], np.cumsum(bends)))
        angles = np.append(before[:-1] + bends / 2, before[-1] + bends[0] / 2)
        effort = np.maximum(
            np.diff(along) / MAX_FACET_LENGTH, abs(np.diff(angles)) / MAX_FACET_TURN
        )
        effort = np.concatenate(([0.0], np.cumsum(effort)))
        samples = np.linspace(0, effort[-1], int(effort[-1]) + 1, endpoint=False)

        self.points: Points = np.asarray(np.interp(samples, effort, np.append(dense, dense[0])))
        cause = _("the road runs over itself too often near x {x}, z {z}")
        refuse_crowds(self.points, cause, controls[0].line)
        self.tangents: Points = np.exp(1j * np.interp(samples, effort, angles))
        self.distances = polyline.distances(self.points)
        self.length = float(self.distances[-1])
        refuse_long_lap(self.length, controls[0].line)
        widths = np.interp(samples, effort, np.append(dense_widths, dense_widths[0]))
        self.half_widths = _tapered(widths / 2, self.distances)
        self.widest = 2 * float(self.half_widths.max())

        self._steps = polyline.steps(self.points)
        self._widening = np.roll(self.half_widths, -1) - self.half_widths

    @cached_property
    def _near(self) -> Neighbourhood:
        """Made only when asked for: it is slow to build, and a map may never need it."""
        reaches = (self.half_widths + MAX_FACET_LENGTH).tolist()
        return Neighbourhood(list(map(Circle, to_vectors(self.points), reaches)), MAX_VERGE)

    def depth(self, points: Points) -> Floats:
        """How far inside the road each point is: 0 on its edge, and negative beyond."""
        return -self._near.least(points, self._beyond_edge)

    @cached_property
    def _discs(self) -> SpatialHash[Circle]:
        """The road as a row of overlapping discs, one for each sample."""
        discs: SpatialHash[Circle] = SpatialHash(DISC_CELL, 0.0)
        radii = (self.half_widths + EDGE_ALLOWANCE).tolist()
        for disc in map(Circle, to_vectors(self.points), radii):
            discs.add(disc, disc)
        return discs

    def covers(self, position: Vector) -> bool:
        """Whether one point is on the road. For that, this is much quicker than `depth`."""
        return is_in_any(position, self._discs.near(position))

    def is_behind_barrier(self, position: Vector) -> bool:
        """No barrier stands in a pit, so a place over one can always be reached."""
        if not self.has_barriers or self.covers(position):
            return False
        return bool(np.all(self._pit_room(polyline.to_points([position])) > 0))

    def _beyond_edge(self, points: Points, facets: Indexes) -> Floats:
        fraction, away = polyline.project(points, self.points[facets], self._steps[facets])
        return away - self.half_widths[facets] - self._widening[facets] * fraction

    def edge(self, side: int) -> Points:
        """The right (1) or left (-1) edge, even where it runs over another part of the road."""
        slope = self._widening / (abs(self._steps) + TINY)
        slope = (slope + np.roll(slope, 1)) / 2
        outward = self.tangents * (-slope - 1j * side * np.sqrt(1 - slope**2))
        return np.asarray(self.points + outward * self.half_widths)

    def barrier(self, side: int) -> list[tuple[Vector, Vector]]:
        """The facets of one edge, leaving out whatever would stand on the road or in a pit."""
        if not self.has_barriers:
            return []
        edge = self._fine_edge(side)
        following = np.roll(edge, -1)
        stands = self._can_stand(edge)
        cut = stands != np.roll(stands, -1)
        # Where a facet runs onto the road or into a pit, find the very spot by bisection.
        outside = np.where(stands, edge, following)[cut]
        inside = np.where(stands, following, edge)[cut]
        for _halving in range(HALVINGS):
            middle = (outside + inside) / 2
            free = self._can_stand(middle)
            outside = np.where(free, middle, outside)
            inside = np.where(free, inside, middle)
        starts, ends = edge.copy(), following.copy()
        starts[cut & ~stands] = outside[~stands[cut]]
        ends[cut & stands] = outside[stands[cut]]
        keep = (stands | cut) & (abs(ends - starts) > TINY)
        return list(zip(to_vectors(starts[keep]), to_vectors(ends[keep]), strict=True))

    def _can_stand(self, points: Points) -> Flags:
        return (self.depth(points) < ON_ROAD) & (self._pit_room(points) > 0)

    def _fine_edge(self, side: int) -> Points:
        """Where a wide road flares, its edge swings far between two samples, along an arc."""
        edge = self.edge(side)
        outward = polyline.units(edge - self.points)
        swings = np.angle(np.roll(outward, -1) * outward.conj())
        facets = np.maximum(
            abs(polyline.steps(edge)) / MAX_FACET_LENGTH, abs(swings) / MAX_FACET_TURN
        )
        span, part = polyline.subdivided(np.maximum(np.round(facets), 1).astype(np.intp))
        centres = self.points[span] + self._steps[span] * part
        reaches = self.half_widths[span] + self._widening[span] * part
        outward = outward[span] * np.exp(1j * swings[span] * part)
        edge = centres + outward * reaches
        # The stretch next door may bulge a little past this edge. Go round it, or leave a hole.
        depth = self.depth(edge)
        pushed = edge + outward * depth * BULGE_ALLOWANCE
        is_bulge = (depth > ON_ROAD) & (depth < MAX_BULGE_DEPTH) & (self.depth(pushed) < ON_ROAD)
        return np.asarray(np.where(is_bulge, pushed, edge))

    def centre_at(self, distances: Floats) -> Points:
        """Distances wrap round, so they may be negative or longer than a lap."""
        line = np.append(self.points, self.points[0])
        return np.asarray(np.interp(distances % self.length, self.distances, line))

    def nearest(self, position: Vector, axis: Vector) -> RoadSpot:
        """The place on the centre line that is nearest to a position.

        At a crossing, the branch that runs along `axis` is the one meant.
        """
        step = self._steps
        fraction, away = polyline.project(to_complex(position), self.points, step)
        index = int(np.argmin(away))
        is_nearest = (away <= np.roll(away, 1)) & (away <= np.roll(away, -1))
        branches = np.flatnonzero(is_nearest & (away < self.half_widths))
        if len(branches):
            askew = abs((self.tangents[branches] * to_complex(axis).conjugate()).imag)
            index = int(branches[np.argmin(away[branches] + askew * self.half_widths[branches])])
        part = float(fraction[index])
        following = (index + 1) % len(self.points)
        direction = self.tangents[index] * (1 - part) + self.tangents[following] * part
        return RoadSpot(
            float(self.distances[index] + abs(step[index]) * part),
            to_vector(self.points[index] + step[index] * part),
            to_vector(direction).unit(),
            float(self.half_widths[index] + self._widening[index] * part),
        )


def _distinct(controls: Sequence[Placed]) -> list[Placed]:
    """The control points, without any that lies on top of the next."""
    gaps = abs(polyline.steps(polyline.to_points(control.position for control in controls)))
    distinct = [control for control, gap in zip(controls, gaps, strict=True) if gap > SAME_POINT]
    if len(distinct) < 3:
        raise LevelError(_("a road needs at least three Road points, apart"), controls[0].line)
    refuse_long_lap(gaps.sum(), controls[0].line)  # the curve can only be longer
    return distinct


def _spline(controls: list[Placed]) -> tuple[Points, Floats]:
    """Points about a unit apart on a cubic Hermite spline, and the road's width at each."""
    points = polyline.to_points(control.position for control in controls)
    widths = np.array([control.value for control in controls])
    chords = polyline.steps(points)
    lengths = abs(chords)
    onward = polyline.units(chords)
    # Each direction leans toward the nearer neighbour, as a circle through all three points does.
    before = np.roll(lengths, 1)
    slopes = (onward * before + np.roll(onward, 1) * lengths) / (lengths + before)
    slopes = slopes / np.maximum(abs(slopes), MIN_SLOPE)
    span, part = polyline.subdivided(np.maximum(lengths.astype(np.intp), MIN_PARTS))
    curve = polyline.hermite(points, slopes, span, part)
    moves = abs(polyline.steps(curve)) > TINY
    widening = np.roll(widths, -1) - widths
    return curve[moves], (widths[span] + widening[span] * polyline.smoothstep(part))[moves]


def _tapered(half_widths: Floats, distances: Floats) -> Floats:
    """Narrows the road wherever it would flare too fast for its barriers to join up."""
    count = len(half_widths)
    length = distances[-1]
    # Three laps end to end let the limit carry across the seam in both directions.
    limit = MAX_TAPER * np.concatenate([distances[:-1] + lap * length for lap in range(3)])
    laps = np.tile(half_widths, 3)
    laps = np.minimum.accumulate(laps - limit) + limit
    laps = np.minimum.accumulate((laps + limit)[::-1])[::-1] - limit
    return np.asarray(laps[count : 2 * count])
