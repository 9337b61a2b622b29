"""Where each gate stands. A level file calls a gate a Checkpoint."""

from dataclasses import dataclass
from functools import cached_property
from math import degrees

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.kinds import STRUT, STRUT_OFFSET
from game.level.level import MAX_GATES, LevelError, Placed
from game.level.road import Road
from game.translation import _


@dataclass(frozen=True, eq=False)
class Gate:
    """Two struts that cars must pass between. The last gate is the finish line."""

    centre: Vector
    axis: Vector  # it is crossed along this line, in either direction
    half_span: float  # units from the centre to each strut
    line: int  # in the level file
    road_distance: float = 0.0  # units along the road, if there is one

    @cached_property
    def trigger(self) -> Box:
        """The box between the struts, which a car's centre must enter."""
        return Box(self.centre, self.half_span, STRUT.radius, self.axis.heading())

    @cached_property
    def struts(self) -> tuple[Placed, ...]:
        across = self.axis.right() * self.half_span
        rotation = degrees(self.axis.heading())
        ends = (self.centre - across, self.centre + across)
        return tuple(Placed(STRUT, end, rotation, self.line) for end in ends)


def build_gates(objects: list[Placed], road: Road | None) -> list[Gate]:
    """Raises LevelError if there are too few or too many, or if any is off the road."""
    count = len(objects)
    if count < 2:
        cause = _("a level needs two checkpoints or more, and this has {count}")
        raise LevelError(cause.format(count=count), objects[0].line if objects else 0)
    if count > MAX_GATES:
        cause = _("a level may have {limit:,} checkpoints, and this has {count:,}")
        raise LevelError(cause.format(limit=MAX_GATES, count=count), objects[MAX_GATES].line)
    gates = [build_gate(placed, road) for placed in objects]
    errors = [
        LevelError(_("this gate cannot be reached: it is off the road"), gate.line)
        for gate, placed in zip(gates, objects, strict=True)
        if is_off_road(placed, gate)
    ]
    if errors:
        first, *others = errors
        raise LevelError(first.cause, first.line, others)
    return gates


def build_gate(placed: Placed, road: Road | None) -> Gate:
    """On a road the gate spans it squarely, with its struts just behind the barriers."""
    axis = Vector.from_heading(placed.heading)
    if road is None:
        return Gate(placed.position, axis, STRUT_OFFSET, placed.line)
    spot = road.nearest(placed.position, axis)
    half_span = spot.half_width + STRUT.radius
    return Gate(spot.centre, spot.direction, half_span, placed.line, spot.distance)


def is_off_road(placed: Placed, gate: Gate) -> bool:
    """Whether the gate had to move too far from where its author put it, to span the road."""
    return gate.centre.distance_to(placed.position) > gate.half_span + STRUT_OFFSET
