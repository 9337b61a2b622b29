"""Plans a closed route through every gate in order, or says which gate cannot be reached."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from game.geometry.sweep import segment_enters_box
from game.level import polyline
from game.level.gates import Gate
from game.level.level import LevelError
from game.level.planning.legs import LegPlanner
from game.level.planning.pathfinder import PASSABLE, ROOMY, Pathfinder
from game.level.planning.smoothing import HAZARD_MARGIN, Path
from game.level.polyline import TINY, Points, to_complex, to_vectors

DOORSTEP = 5.0  # units from a gate's line to where a leg starts or ends
U_TURN_RADIUS = 4.0  # units
PLACES_TRIED = 41  # across a gate, for its door
DEPTHS_TRIED = 6  # from the gate's line to each doorstep
OFF_CENTRE_COST = 0.01  # for each unit: just enough to settle a tie between doors
MAX_BLAMED = 6  # separate groups of unreachable gates that are looked for


@dataclass(frozen=True)
class Door:
    """The best place to pass through a gate, with a doorstep on each side of it (-1 and 1)."""

    gate: Gate
    point: complex
    doorsteps: dict[int, complex]


@dataclass(frozen=True)
class Leg:
    """From one gate to the next."""

    path: Path
    leaves: int  # the doorstep that it starts from
    arrives: int  # and the one that it ends at


def plan_route(gates: list[Gate], guides: list[Points], planner: LegPlanner, on_road: bool) -> Path:
    """The route starts just after the finish line."""
    doors = [_door(gate, planner.pathfinder) for gate in gates]
    exits = [_onward_side(doors, guides, index) for index in range(len(doors))]
    legs = []
    for index, door in enumerate(doors):
        leaves, arrives = exits[index - 1], -exits[index]
        leg = _plan_leg(doors[index - 1], door, leaves, arrives, guides[index], planner, on_road)
        if leg is None:
            raise _blame(doors, index, planner.pathfinder)
        legs.append(leg)
        exits[index] = -leg.arrives  # carry straight on if possible, whichever way it was entered
    return _joined(doors, legs, planner.pathfinder)


def _joined(doors: list[Door], legs: list[Leg], pathfinder: Pathfinder) -> Path:
    """The legs end to end, with a U-turn in each gate that is left by the side it was entered."""
    points: list[complex] = []
    pinned: list[bool] = []
    doorsteps = []  # those that a U-turn would be smoother without
    for door, inward, outward in zip(doors, legs, legs[1:] + legs[:1], strict=True):
        points += list(inward.path.points)
        pinned += list(inward.path.pinned)
        is_u_turn = inward.arrives == outward.leaves
        through = _u_turn(door, inward, outward, pathfinder) if is_u_turn else [door.point]
        if is_u_turn:
            doorsteps += [len(points) - 1, len(points) + len(through)]
        points += through
        pinned += [is_u_turn] * len(through)
    for index in (index % len(points) for index in doorsteps):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        if pathfinder.is_open(before, after):
            points[index] = (before + after) / 2
    moves = abs(polyline.steps(np.array(points))) > TINY
    return Path(np.array(points)[moves], np.array(pinned)[moves])


def _door(gate: Gate, pathfinder: Pathfinder) -> Door:
    centre, axis = to_complex(gate.centre), to_complex(gate.axis)
    across = np.linspace(-gate.half_span, gate.half_span, PLACES_TRIED)
    depths = np.linspace(0, DOORSTEP, DEPTHS_TRIED)
    places = centre - 1j * axis * across
    sides = {side: places[:, None] + axis * side * depths for side in (-1, 1)}
    rooms = {side: np.minimum.accumulate(pathfinder.room(sides[side]), axis=1) for side in sides}
    score = sum(np.minimum(room, ROOMY).mean(axis=1) for room in rooms.values())
    score = score + (pathfinder.hazard_room(places) > HAZARD_MARGIN) - OFF_CENTRE_COST * abs(across)
    best = int(np.argmax(np.where(rooms[1][:, 0] >= PASSABLE, score, -np.inf)))
    if rooms[1][best, 0] < PASSABLE:
        raise LevelError("this gate cannot be reached: something solid fills it", gate.line)
    free = {side: int((rooms[side][best] >= PASSABLE).sum()) - 1 for side in sides}
    return Door(gate, places[best], {side: sides[side][best, free[side]] for side in sides})


def _onward_side(doors: list[Door], guides: list[Points], index: int) -> int:
    """The side by which a gate is best left, judged by the stops before and after it."""
    following = (index + 1) % len(doors)
    before = [doors[index - 1].point, *guides[index]][-1]
    after = [*guides[following], doors[following].point][0]
    arriving, leaving = polyline.units(np.diff([before, doors[index].point, after]))
    # Leaving counts a little more, which settles a gate at the end of an out-and-back.
    flow = (arriving + 1.01 * leaving) * to_complex(doors[index].gate.axis).conjugate()
    return 1 if flow.real >= 0 else -1


def _plan_leg(
    start: Door,
    end: Door,
    leaves: int,
    arrives: int,
    guide: Points,
    planner: LegPlanner,
    on_road: bool,
) -> Leg | None:
    """The sides are only wishes: walls may force the leg through a gate backward."""

    def attempt() -> Path | None:
        stops = np.array([start.doorsteps[leaves], *guide, end.doorsteps[arrives]])
        return planner.plan(stops, keep_close=on_road)

    path = attempt()
    if path is not None and _crosses(path, end.gate):
        arrives = -arrives
        path = attempt()
    if path is not None and _crosses(path, start.gate):
        leaves = -leaves
        path = attempt()
    return None if path is None else Leg(path, leaves, arrives)


def _crosses(path: Path, gate: Gate) -> bool:
    corners = to_vectors(path.points)
    return any(segment_enters_box(*span, gate.trigger) is not None for span in pairwise(corners))


def _u_turn(door: Door, inward: Leg, outward: Leg, pathfinder: Pathfinder) -> list[complex]:
    """A small loop that enters the gate and leaves by the same side."""
    forward = to_complex(door.gate.axis) * -inward.arrives
    room = float(pathfinder.room(np.array([door.point]))[0])
    radius = min(U_TURN_RADIUS, max(room - PASSABLE - 0.5, 0.1))
    # Enter on the side that the car comes from, or else keep right, so that lanes do not cross.
    lean = ((inward.path.points[-2] - outward.path.points[1]) * forward.conjugate()).imag
    half_circle = np.exp(np.linspace(1, -1, 5) * (0.5j if lean > 1 else -0.5j) * np.pi)
    return list(door.point + forward * radius * half_circle)


def _blame(doors: list[Door], failed: int, pathfinder: Pathfinder) -> LevelError:
    """Sorts the gates into groups that can reach each other, and blames all but the largest."""
    groups: list[list[Door]] = []
    for door in doors:
        for group in groups:
            if pathfinder.path(group[-1].point, door.point) is not None:
                group.append(door)
                break
        else:
            groups.append([door])
        if len(groups) > MAX_BLAMED:
            break
    largest = max(groups, key=len)
    lines = sorted(door.gate.line for group in groups if group is not largest for door in group)
    if not lines:
        cause = "this gate cannot be reached: the road before it is blocked"
        return LevelError(cause, doors[failed].gate.line)
    cause = "this gate cannot be reached: no gap wide enough for a car leads to it"
    return LevelError(cause, lines[0], [LevelError(cause, line) for line in lines[1:]])
