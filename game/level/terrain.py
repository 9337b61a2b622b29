"""Everything fixed in a level, filed so that what is near a car is found at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist

from game.geometry.outline import SKIN, Outline, in_sight
from game.geometry.shapes import Box, Circle, Shape
from game.geometry.spatial_hash import SpatialHash
from game.geometry.sweep import sweep
from game.geometry.vector import ZERO, Vector
from game.level.chasms import Chasms
from game.level.jib import JIB_LENGTH, Jib
from game.level.kinds import CRANE, POST, STRUT, Kind, Role
from game.level.level import Placed
from game.level.obstacles import Obstacle, build_obstacles
from game.level.road import Road
from game.tuning import CAR, HULLS, TETHER

# Units across a cell of each spatial hash.
OBSTACLE_CELL = 4.0
PATCH_CELL = 8.0
ROPE_CELL = 32.0

MAX_MOVE = 1.5  # units that one look-up covers: a step at 90 u/s
MAX_REACH = TETHER.reach * max(hull.reach for hull in HULLS.values())  # units
POST_NOTICE = TETHER.reach + 40.0  # units: a post this near is worth waiting for
LONGEST_ROPE = MAX_REACH + 2 * CAR.length  # units: a car may be leaving as its hook flies


@dataclass(frozen=True, eq=False)
class Patch:
    """An area that acts on a car that passes over it."""

    kind: Kind
    shape: Shape
    placed: Placed


@dataclass(frozen=True)
class Anchor:
    """A place that holds a hook. A crane's moves, and is equal to itself wherever it has got to."""

    index: int  # in Terrain.anchors
    point: Vector = field(compare=False)
    is_post: bool
    mast: Outline | None  # a hook swivels on top of a round thing, so the rope never wraps that
    jib: Jib | None = None  # of the crane that carries it
    velocity: Vector = field(default=ZERO, compare=False)
    is_strut: bool = False  # of a gate

    def at(self, time: float) -> "Anchor":
        """As it is at this time in a race."""
        if self.jib is None:
            return self
        point, velocity = self.jib.tip_at(time), self.jib.tip_velocity_at(time)
        return Anchor(self.index, point, self.is_post, self.mast, self.jib, velocity)


class Terrain:
    """The obstacles, patches and anchors, each filed in a spatial hash (the broad phase)."""

    def __init__(self, objects: Sequence[Placed], road: Road | None = None) -> None:
        self.obstacles = build_obstacles(objects, road)
        self.chasms = Chasms(objects)
        self.patches = [
            Patch(placed.kind, placed.shape(), placed)
            for placed in objects
            if placed.kind.role is Role.PATCH
        ]
        self.actor_objects = [placed for placed in objects if placed.kind.actor]
        self.anchors: list[Anchor] = []
        self.obstacle_grid: SpatialHash[Obstacle] = SpatialHash(
            OBSTACLE_CELL, CAR.radius + MAX_MOVE
        )
        self.patch_grid: SpatialHash[Patch] = SpatialHash(PATCH_CELL, MAX_MOVE)
        self.outline_grid: SpatialHash[Outline] = SpatialHash(ROPE_CELL, LONGEST_ROPE + CAR.length)
        self.anchor_grid: SpatialHash[Anchor] = SpatialHash(ROPE_CELL, TETHER.reach)
        self.post_grid: SpatialHash[Anchor] = SpatialHash(ROPE_CELL, POST_NOTICE)
        self._rope_outlines: dict[Anchor, list[Outline]] = {}  # worked out when first needed
        self._outlines: list[Outline] = []
        for patch in self.patches:
            self.patch_grid.add(patch, patch.shape)
        for obstacle in self.obstacles:
            self.obstacle_grid.add(obstacle, obstacle.shape)
            if obstacle.is_tall:
                outline = Outline(obstacle.shape)
                self._outlines.append(outline)
                self.outline_grid.add(outline, obstacle.shape)
                self.anchors += _anchors_on(obstacle, outline, len(self.anchors))
        for anchor in self.anchors:
            self.anchor_grid.add(anchor, Circle(anchor.point, 0))
            if anchor.is_post:
                self.post_grid.add(anchor, Circle(anchor.point, 0))
        # Swings are planned from `anchor_grid`, so it holds only what stands still.
        for crane in (placed for placed in objects if placed.kind is CRANE):
            jib = Jib(crane.position, crane.heading)
            anchor = Anchor(len(self.anchors), jib.pivot, is_post=True, mast=None, jib=jib).at(0.0)
            self.anchors.append(anchor)
            self.post_grid.add(anchor, Circle(jib.pivot, JIB_LENGTH))

    def first_hit(
        self, start: Vector, move: Vector, radius: float, height: float = 0.0
    ) -> tuple[float, Obstacle | None]:
        """Sweeps a circle no bigger than a car. Gives the share of the move that is free, and
        the obstacle that ends it, if any.
        """
        reach = move.length() + radius
        if reach <= self.obstacle_grid.reach:
            nearby = self.obstacle_grid.near(start)
        else:
            nearby = self.obstacle_grid.along(start, start + move)
        free = 1.0
        first = None
        for obstacle in nearby:
            shape = obstacle.shape
            if obstacle.top > height and dist(start, shape.centre) <= shape.radius + reach:
                fraction = sweep(start, move, radius, shape)
                if fraction is not None and fraction <= free:
                    free = fraction
                    first = obstacle
        return free, first

    def is_clear(self, start: Vector, end: Vector, radius: float = CAR.radius) -> bool:
        """Whether a circle could go straight from start to end. Only a car minds a pit."""
        if radius >= CAR.radius and self.chasms.lie_between(start, end, CAR.radius):
            return False
        return self.first_hit(start, end - start, radius)[1] is None

    def rope_outlines(self, anchor: Anchor) -> list[Outline]:
        """Everything that a rope tied to the anchor could wrap round."""
        if anchor not in self._rope_outlines and anchor.jib is not None:
            reach = self.outline_grid.reach + JIB_LENGTH
            self._rope_outlines[anchor] = [
                outline for outline in self._outlines if outline.is_within(anchor.jib.pivot, reach)
            ]
        elif anchor not in self._rope_outlines:
            self._rope_outlines[anchor] = [
                outline
                for outline in self.outline_grid.near(anchor.point)
                if outline is not anchor.mast
                and outline.is_within(anchor.point, self.outline_grid.reach)
            ]
        return self._rope_outlines[anchor]

    def can_hook(self, position: Vector, anchor: Anchor) -> bool:
        return in_sight(position, anchor.point, self.rope_outlines(anchor))


def _anchors_on(obstacle: Obstacle, outline: Outline, first_index: int) -> list[Anchor]:
    holders = [piece for piece in obstacle.pieces if piece.kind.holds_hook]
    shape = obstacle.shape
    if not holders:
        return []
    if isinstance(shape, Box):
        # Just outside the outline, so that the rope can wrap the very box that holds it.
        corners = enumerate(shape.corners(2 * SKIN), start=first_index)
        return [Anchor(index, corner, is_post=False, mast=None) for index, corner in corners]
    kind = holders[0].kind
    is_post, is_strut = kind is POST, kind is STRUT
    return [Anchor(first_index, shape.centre, is_post, mast=outline, is_strut=is_strut)]
