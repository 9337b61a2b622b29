"""Where each checkpoint's gate stands."""

from dataclasses import dataclass
from functools import cached_property
from math import degrees

from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.kinds import STRUT, STRUT_OFFSET
from game.level.level import MAX_GATES, LevelError, Placed
from game.level.road import Road


@dataclass(frozen=True, eq=False)
class Gate:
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
        across, rotation = self.axis.right() * self.half_span, degrees(self.axis.heading())
        ends = (self.centre - across, self.centre + across)
        return tuple(Placed(STRUT, end, rotation, self.line) for end in ends)


def build_gates(checkpoints: list[Placed], road: Road | None) -> list[Gate]:
    if len(checkpoints) < 2:
        cause = f"a level needs two checkpoints or more, and this has {len(checkpoints)}"
        raise LevelError(cause, checkpoints[0].line if checkpoints else 0)
    if len(checkpoints) > MAX_GATES:
        cause = f"a level may have {MAX_GATES:,} checkpoints, and this has {len(checkpoints):,}"
        raise LevelError(cause, checkpoints[MAX_GATES].line)
    gates = [_gate(checkpoint, road) for checkpoint in checkpoints]
    astray = [
        LevelError("this gate cannot be reached: it is off the road", gate.line)
        for gate, checkpoint in zip(gates, checkpoints, strict=True)
        if gate.centre.distance_to(checkpoint.position) > gate.half_span + STRUT_OFFSET
    ]
    if astray:
        raise LevelError(astray[0].cause, astray[0].line, astray[1:])
    return gates


def _gate(checkpoint: Placed, road: Road | None) -> Gate:
    """On a road the gate spans it squarely, with its struts just behind the barriers."""
    axis = Vector.from_heading(checkpoint.heading)
    if road is None:
        return Gate(checkpoint.position, axis, STRUT_OFFSET, checkpoint.line)
    distance, centre, direction, half_width = road.nearest(checkpoint.position, axis)
    return Gate(centre, direction, half_width + STRUT.radius, checkpoint.line, distance)
