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
from game.translation import _

APPROACH = 5.0  # units from a gate's line to where a leg starts or ends
U_TURN_RADIUS = 4.0  # units
MIN_U_TURN_RADIUS = 0.1  # units
U_TURN_SPARE = 0.5  # units of room that a U-turn leaves unused
U_TURN_POINTS = 5
LEAVING_WEIGHT = 1.01  # against arriving, to settle a gate at the end of an out-and-back
PLACES_TRIED = 41  # across a gate, for its passage
DEPTHS_TRIED = 6  # from the gate's line to each approach
OFF_CENTRE_COST = 0.01  # for each unit: just enough to settle a tie between passages
MAX_GROUPS = 6  # separate groups of unreachable gates that are looked for


@dataclass(frozen=True)
class Passage:
    """The best place to pass through a gate, with an approach point on each side (-1 and 1)."""

    gate: Gate
    point: complex
    approaches: dict[int, complex]


@dataclass(frozen=True)
class Leg:
    """From one gate to the next."""

    path: Path
    leaves: int  # the approach that it starts from
    arrives: int  # and the one that it ends at


def plan_route(gates: list[Gate], guides: list[Points], planner: LegPlanner, on_road: bool) -> Path:
    """The route starts just after the finish line."""
    passages = [_passage(gate, planner.pathfinder) for gate in gates]
    exits = [_onward_side(passages, guides, index) for index in range(len(passages))]
    legs = []
    for index, passage in enumerate(passages):
        leaves, arrives = exits[index - 1], -exits[index]
        leg = _plan_leg(
            passages[index - 1], passage, leaves, arrives, guides[index], planner, on_road
        )
        if leg is None:
            raise _unreachable_error(passages, index, planner.pathfinder)
        legs.append(leg)
        exits[index] = -leg.arrives  # carry straight on if possible, whichever way it was entered
    return _joined(passages, legs, planner.pathfinder)


def _joined(passages: list[Passage], legs: list[Leg], pathfinder: Pathfinder) -> Path:
    """The legs end to end, with a U-turn in each gate that is left by the side it was entered."""
    points: list[complex] = []
    pinned: list[bool] = []
    approaches = []  # those that a U-turn would be smoother without
    for passage, inward, outward in zip(passages, legs, legs[1:] + legs[:1], strict=True):
        points += list(inward.path.points)
        pinned += list(inward.path.pinned)
        is_u_turn = inward.arrives == outward.leaves
        through = _u_turn(passage, inward, outward, pathfinder) if is_u_turn else [passage.point]
        if is_u_turn:
            approaches += [len(points) - 1, len(points) + len(through)]
        points += through
        pinned += [is_u_turn] * len(through)
    for index in (index % len(points) for index in approaches):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        if pathfinder.is_open(before, after):
            points[index] = (before + after) / 2
    moves = abs(polyline.steps(np.array(points))) > TINY
    return Path(np.array(points)[moves], np.array(pinned)[moves])


def _passage(gate: Gate, pathfinder: Pathfinder) -> Passage:
    """Tries places across the gate, and takes the one with most room before and after it."""
    centre, axis = to_complex(gate.centre), to_complex(gate.axis)
    across = np.linspace(-gate.half_span, gate.half_span, PLACES_TRIED)
    depths = np.linspace(0, APPROACH, DEPTHS_TRIED)
    places = centre - 1j * axis * across
    sides = {side: places[:, None] + axis * side * depths for side in (-1, 1)}
    rooms = {side: np.minimum.accumulate(pathfinder.room(sides[side]), axis=1) for side in sides}
    score = sum(np.minimum(room, ROOMY).mean(axis=1) for room in rooms.values())
    hazard_bonus = np.where(pathfinder.hazard_room(places) > HAZARD_MARGIN, 1, 0)
    score = score + hazard_bonus - OFF_CENTRE_COST * abs(across)
    is_passable = pathfinder.room(places) >= PASSABLE
    best = int(np.argmax(np.where(is_passable, score, -np.inf)))
    if not is_passable[best]:
        raise LevelError(_("this gate cannot be reached: something solid fills it"), gate.line)
    free = {side: int((rooms[side][best] >= PASSABLE).sum()) - 1 for side in sides}
    return Passage(gate, places[best], {side: sides[side][best, free[side]] for side in sides})


def _onward_side(passages: list[Passage], guides: list[Points], index: int) -> int:
    """The side by which a gate is best left, judged by the stops before and after it."""
    following = (index + 1) % len(passages)
    before = [passages[index - 1].point, *guides[index]][-1]
    after = [*guides[following], passages[following].point][0]
    arriving, leaving = polyline.units(np.diff([before, passages[index].point, after]))
    flow = (arriving + LEAVING_WEIGHT * leaving) * to_complex(passages[index].gate.axis).conjugate()
    return 1 if flow.real >= 0 else -1


def _plan_leg(
    start: Passage,
    end: Passage,
    leaves: int,
    arrives: int,
    guide: Points,
    planner: LegPlanner,
    on_road: bool,
) -> Leg | None:
    """The sides are only wishes: walls may force the leg through a gate backward."""

    def attempt() -> Path | None:
        stops = np.array([start.approaches[leaves], *guide, end.approaches[arrives]])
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


def _u_turn(passage: Passage, inward: Leg, outward: Leg, pathfinder: Pathfinder) -> list[complex]:
    """A small loop that enters the gate and leaves by the same side."""
    forward = to_complex(passage.gate.axis) * -inward.arrives
    room = float(pathfinder.room(np.array([passage.point]))[0])
    radius = min(U_TURN_RADIUS, max(room - PASSABLE - U_TURN_SPARE, MIN_U_TURN_RADIUS))
    # Enter on the side that the car comes from, or else keep right, so that lanes do not cross.
    lean = ((inward.path.points[-2] - outward.path.points[1]) * forward.conjugate()).imag
    half_circle = np.exp(np.linspace(1, -1, U_TURN_POINTS) * (0.5j if lean > 1 else -0.5j) * np.pi)
    return list(passage.point + forward * radius * half_circle)


def _unreachable_error(passages: list[Passage], failed: int, pathfinder: Pathfinder) -> LevelError:
    """Sorts the gates into connected components, and blames all but the largest."""
    groups: list[list[Passage]] = []
    for passage in passages:
        for group in groups:
            if pathfinder.path(group[-1].point, passage.point) is not None:
                group.append(passage)
                break
        else:
            groups.append([passage])
        if len(groups) > MAX_GROUPS:
            break
    largest = max(groups, key=len)
    lines = sorted(
        passage.gate.line for group in groups if group is not largest for passage in group
    )
    if not lines:
        cause = _("this gate cannot be reached: the road before it is blocked")
        return LevelError(cause, passages[failed].gate.line)
    cause = _("this gate cannot be reached: no gap wide enough for a car leads to it")
    return LevelError(cause, lines[0], [LevelError(cause, line) for line in lines[1:]])
