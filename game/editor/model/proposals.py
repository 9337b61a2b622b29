"""Proposes gates, posts and hazards for a road. The grid follows from the last gate."""

from collections.abc import Sequence
from math import degrees
from random import Random
from typing import NamedTuple

import numpy as np

from game.editor.model.edits import rounded
from game.editor.model.sketch import SPACING, evenly, road_points, smooth_loop
from game.geometry.shapes import Circle
from game.geometry.vector import Vector
from game.level import polyline
from game.level.kinds import GATE, KIND_OF_WORD, POST, Kind
from game.level.level import Placed
from game.level.polyline import Flags, Indexes, to_vector
from game.level.road import Road

BEND_RADIUS = 75.0  # units: anything tighter is a bend
STRAIGHT_RADIUS = 170.0  # units: anything gentler is a straight
POST_TURN = 0.9  # radians that a bend must turn to earn a post
MAX_POST_DISTANCE = 32.0  # units from the middle of the road
VERGE = 2.0  # units between the road's edge and anything beside it
GATE_POINTS = 32  # points of the loop from one gate to the next
GRID_POINTS = 13  # points behind the finish line that the grid fills
AFTER_FINISH = 8  # points of straight wanted beyond the finish line

MIN_GATES = 3
MIN_POST_RANGE = 3.0  # units beyond the verge that are tried for a post, however wide the road
POST_RADIUS_SHARE = 0.85  # of a bend's mean radius, which its gentle ends make too large
MIN_SEPARATION = 3 * SPACING  # units between two posts or two landmarks
LANDMARK_WORDS = ("tank", "tank", "tower", "tent")  # a tank is twice as likely as the others
LANDMARK_OFFSET = 10  # units before and after the middle of a bend
BEND_BLUR = 2  # points each way
SHARED_BLUR = 3  # points each way
SHARED_WITHIN = 1.0  # units from a verge to another part of the road
# Costs that choose a gate's place. They are added to the road's curvature there.
HANDLE_COST = 1 / 20  # for standing on a road point
SHIFT_COST = 1 / 2000  # for each point that it moves from its even place


class Piece(NamedTuple):
    """One object of a hazard, placed from a point on the road."""

    word: str
    along: float = 0  # units
    aside: float = 0  # as a share of the road's half-width


REPAIR_STRIP = [Piece("Repair", along=18, aside=0.65)]
JUMP = [Piece("Ramp"), Piece("Sand", along=23, aside=0.45), Piece("Sand", along=23, aside=-0.45)]
JUMP_POINTS = 24  # of straight that a jump needs, with its run-up and landing
HAZARDS = (
    [Piece("Bomb", aside=0.65)],
    [Piece("Slick", aside=0.55)],
    [Piece("Sand", aside=0.7), Piece("Sand", along=10, aside=0.75)],
    [Piece("SunkenTank", aside=0.75)],
    [
        Piece("Barrel", along=-4, aside=0.85),
        Piece("Barrel", aside=0.7),
        Piece("Barrel", along=4, aside=0.85),
    ],
    [Piece("BoostPad", aside=0.3)],
)
HAZARD_POINTS = 11  # of straight that each takes up


class Survey:
    """A road as evenly spaced points, with what a proposal needs to know at each."""

    def __init__(self, controls: list[Placed], reserved: Sequence[Circle] = ()) -> None:
        self.road = Road(controls)
        self.points = evenly(self.road.points)
        self.count = len(self.points)
        self.forward = polyline.tangents(self.points)
        self.bends = polyline.blurred(polyline.curvatures(self.points), BEND_BLUR)
        self.half_widths = self.road.depth(self.points)
        across = self.forward * 1j * (self.half_widths + VERGE)
        depths = np.maximum(*(self.road.depth(self.points + side * across) for side in (-1, 1)))
        # Where roads cross or merge there is no verge, and a gate's struts would stand in the way.
        self.is_taken = polyline.blurred((depths > -SHARED_WITHIN).astype(float), SHARED_BLUR) > 0
        for area in reserved:
            self.take(area.centre, area.radius)
        self.is_straight = abs(self.bends) < 1 / STRAIGHT_RADIUS
        narrowing = 1 - self.half_widths / self.half_widths.max()
        cost = abs(self.bends) + self.is_taken + narrowing / BEND_RADIUS
        behind = sum(np.roll(cost, back) for back in range(-AFTER_FINISH, GRID_POINTS))
        # In the editor, a gate's number would hide a road point under it.
        handles = np.array([polyline.to_complex(control.position) for control in controls])
        self.is_on_handle = abs(self.points - handles[:, None]).min(axis=0) < 2 * SPACING
        # The finish goes where the road is straight and wide, and never where it is taken.
        totals = behind + np.where(self.is_on_handle, HANDLE_COST, 0)
        self.finish = int(np.argmin(totals + np.where(self.is_taken, self.count, 0)))

    def place(self, kind: Kind, index: int, along: float = 0.0, right: float = 0.0) -> Placed:
        """An object `along` units ahead of a point, and `right` units from the middle."""
        index = (index + round(along / SPACING)) % self.count
        position = to_vector(self.points[index] - 1j * self.forward[index] * right)
        rotation = round(degrees(to_vector(self.forward[index]).heading())) % 360
        return Placed(kind, rounded(position), rotation if kind.box else 0)

    def is_off_road(self, placed: Placed) -> bool:
        spot = np.array([polyline.to_complex(placed.position)])
        return bool(self.road.depth(spot)[0] < -VERGE - placed.kind.radius)

    def is_free(self) -> Flags:
        """Where a hazard may go: on a straight, and clear of the grid and of what is taken."""
        is_free = self.is_straight & ~self.is_taken
        grid = np.arange(self.finish - GRID_POINTS, self.finish + AFTER_FINISH)
        is_free[grid % self.count] = False
        return np.asarray(is_free)

    def take(self, centre: Vector, reach: float) -> None:
        """Keeps later proposals off the road round a point."""
        self.is_taken |= abs(self.points - polyline.to_complex(centre)) < reach


def stretches(flags: Flags) -> list[Indexes]:
    """Each unbroken run of a loop's flagged points, in driving order."""
    order = np.roll(np.arange(len(flags)), -int(np.argmin(flags)))
    runs = np.split(order, np.flatnonzero(np.diff(flags[order])) + 1)
    return [run for run in runs if flags[run[0]]]


def has_room(placed: Placed, others: list[Placed], room: float) -> bool:
    """Whether all the others are more than `room` units away."""
    return all(placed.position.distance_to(other.position) > room for other in others)


def propose_track(stroke: list[Vector]) -> list[Placed]:
    """A road with its gates and posts, or nothing if the stroke goes round nothing."""
    loop = smooth_loop(np.array([polyline.to_complex(point) for point in stroke]))
    if loop is None:
        return []
    return with_gates_and_posts(road_points(loop))


def with_gates_and_posts(controls: list[Placed]) -> list[Placed]:
    """A road's points, followed by what makes the road a track."""
    survey = Survey(controls)
    return [*controls, *propose_gates(survey), *propose_posts(survey)]


def propose_gates(survey: Survey) -> list[Placed]:
    """Evenly round the lap, each moved to the straightest place near it. The finish is last."""
    count = max(MIN_GATES, round(survey.count / GATE_POINTS))
    max_shift = survey.count // count // 3  # a third of the way to the next gate
    shifts = np.arange(-max_shift, max_shift + 1)
    indexes = []
    for gate in range(1, count):
        near = (survey.finish + gate * survey.count // count + shifts) % survey.count
        cost = abs(survey.bends[near]) + survey.is_taken[near] + abs(shifts) * SHIFT_COST
        cost += np.where(survey.is_on_handle[near], HANDLE_COST, 0)
        indexes.append(int(near[np.argmin(cost)]))
    clear = [index for index in indexes if not survey.is_taken[index]]
    chosen = clear if len(clear) >= 2 else indexes
    return [survey.place(GATE, index) for index in (*chosen, survey.finish)]


def propose_posts(survey: Survey) -> list[Placed]:
    """One at the centre of each real bend, or as near to it as a rope can reach."""
    posts: list[Placed] = []
    for apex, side, radius in _bends(survey):
        nearest = survey.half_widths[apex] + VERGE
        reaches = np.arange(nearest, max(MAX_POST_DISTANCE, nearest + MIN_POST_RANGE))
        for reach in sorted(reaches.tolist(), key=lambda reach: abs(reach - radius)):
            post = survey.place(POST, apex, right=side * reach)
            if survey.is_off_road(post) and has_room(post, posts, MIN_SEPARATION):
                posts.append(post)
                break
    return posts


def propose_jump(survey: Survey, random: Random) -> list[Placed]:
    """A ramp over sand on the longest free straight, or nothing if that is too short."""
    straights = [run for run in stretches(survey.is_free()) if len(run) >= JUMP_POINTS]
    if not straights:
        return []
    straight = max(straights, key=len)
    survey.is_taken[straight] = True
    return _pieces(survey, JUMP, straight[JUMP_POINTS // 3], random)


def propose_hazards(survey: Survey, random: Random) -> list[Placed]:
    """On the straights, clear of the grid, and always leaving a way past."""
    found = _pieces(survey, REPAIR_STRIP, survey.finish, random)
    for straight in stretches(survey.is_free()):
        for index in straight[HAZARD_POINTS // 3 : -2 : HAZARD_POINTS].tolist():
            found += _pieces(survey, random.choice(HAZARDS), index, random)
    return found


def propose_landmarks(survey: Survey, random: Random) -> list[Placed]:
    """Something tall outside each bend, so that a driver sees it coming."""
    found: list[Placed] = []
    for apex, side, _ in _bends(survey):
        kind = KIND_OF_WORD[random.choice(LANDMARK_WORDS)]
        outside = -side * (survey.half_widths[apex] + 2 * VERGE + kind.radius)
        for along in (-LANDMARK_OFFSET, LANDMARK_OFFSET):
            placed = survey.place(kind, apex, along, outside)
            if survey.is_off_road(placed) and has_room(placed, found, MIN_SEPARATION):
                found.append(placed)
    return found


def _bends(survey: Survey) -> list[tuple[int, int, float]]:
    """For each: the point half-way round it, its side (1 is to the right), and its radius."""
    bends = []
    for side in (-1, 1):
        for run in stretches(survey.bends * side > 1 / BEND_RADIUS):
            turned = np.cumsum(abs(survey.bends[run])) * SPACING
            if turned[-1] > POST_TURN:
                apex = int(run[np.searchsorted(turned, turned[-1] / 2)])
                radius = POST_RADIUS_SHARE * len(run) * SPACING / turned[-1]
                bends.append((apex, side, float(radius)))
    return bends


def _pieces(survey: Survey, pieces: list[Piece], index: int, random: Random) -> list[Placed]:
    side = random.choice((-1, 1)) * survey.half_widths[index]
    return [
        survey.place(KIND_OF_WORD[word.lower()], index, along, side * share)
        for word, along, share in pieces
    ]
