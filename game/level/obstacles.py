"""Turns placed objects into the solid things that a car can hit."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from math import inf

from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.kinds import Role
from game.level.level import Placed
from game.level.road import Road

IN_LINE_WITHIN = 0.3  # units to the side: pieces closer than this are in one straight run
MAX_JOINT_GAP = 1.0  # units between the ends of two pieces of a run


@dataclass(frozen=True, eq=False)
class Obstacle:
    """One solid shape: an object, a straight run of objects, or a facet of a road's barrier."""

    shape: Shape
    surface: int  # all facets of a barrier share one, so that sliding along it is one contact
    top: float = inf  # units: a car at least this high passes over it, and can land on it
    pieces: tuple[Placed, ...] = ()  # what it is made of; a road barrier has none

    @property
    def is_tall(self) -> bool:
        """Whether it stops the rope."""
        return bool(self.pieces) and self.pieces[0].kind.role is Role.TALL


def build_obstacles(objects: Iterable[Placed], road: Road | None) -> list[Obstacle]:
    surfaces = count()
    solids = [placed for placed in objects if placed.kind.role in (Role.TALL, Role.LOW)]
    runs = [[placed] for placed in solids if not placed.kind.joins]
    runs += _straight_runs([placed for placed in solids if placed.kind.joins])
    obstacles = []
    for run in runs:
        kind = run[0].kind
        top = kind.height if kind.role is Role.LOW else inf
        obstacles.append(Obstacle(_enclosing(run), next(surfaces), top, tuple(run)))
    if road is not None:
        for side, surface in zip((-1, 1), surfaces, strict=False):
            obstacles += [Obstacle(Box.between(*facet), surface) for facet in road.barrier(side)]
    return obstacles


def _straight_runs(pieces: list[Placed]) -> list[list[Placed]]:
    """Groups pieces that face the same way, lie on one line and touch end to end."""
    parallel: dict[tuple[Role, int], list[Placed]] = defaultdict(list)
    for piece in pieces:
        # To the nearest half degree; a box looks the same after half a turn.
        parallel[piece.kind.role, round(piece.value * 2) % 360].append(piece)
    runs: list[list[Placed]] = []
    for group in parallel.values():
        along = Vector.from_heading(group[0].heading)
        for row in _rows(group, along):
            reached = -inf
            for piece in sorted(row, key=lambda piece: along.dot(piece.position)):
                middle = along.dot(piece.position)
                half_length = _size(piece).z / 2
                if middle - half_length > reached + MAX_JOINT_GAP:
                    runs.append([])
                runs[-1].append(piece)
                reached = max(reached, middle + half_length)
    return runs


def _rows(pieces: list[Placed], along: Vector) -> list[list[Placed]]:
    """Groups parallel pieces by the line that they lie on."""
    rows: list[list[Placed]] = []
    for piece in sorted(pieces, key=lambda piece: along.cross(piece.position)):
        if not rows or along.cross(piece.position - rows[-1][0].position) > IN_LINE_WITHIN:
            rows.append([])
        rows[-1].append(piece)
    return rows


def _size(piece: Placed) -> Vector:
    """The width as x, and the length as z."""
    return Vector(*(piece.kind.box or (0.0, 0.0)))


def _enclosing(run: list[Placed]) -> Shape:
    """One box round a whole run, so that a car slides along it without catching on a joint."""
    if len(run) == 1:
        return run[0].shape()
    frame = Box(run[0].position, 0, 0, run[0].heading)
    corners = [
        frame.to_local(piece.position) + _size(piece) * half
        for piece in run
        for half in (-0.5, 0.5)
    ]
    low = Vector(min(corner.x for corner in corners), min(corner.z for corner in corners))
    high = Vector(max(corner.x for corner in corners), max(corner.z for corner in corners))
    half_size = (high - low) * 0.5
    return Box(frame.to_world(low + half_size), half_size.x, half_size.z, frame.heading)
