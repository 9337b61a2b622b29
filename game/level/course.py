"""A level made ready to race. Building one is also the only validation that a level gets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from game.geometry.loop import Loop
from game.geometry.shapes import Circle
from game.level import polyline
from game.level.boundary import Boundary
from game.level.chasms import Chasms
from game.level.crowds import refuse_crowds
from game.level.gates import Gate, build_gates
from game.level.kinds import BOMB, GATE, PIT, RAMP, ROAD, SAND, SLICK, START, WAYPOINT
from game.level.level import MAX_PITS, Level, LevelError, Placed, refuse_long_lap
from game.level.planning.crossings import gate_distances
from game.level.planning.guides import road_guides, waypoint_guides
from game.level.planning.legs import LegPlanner
from game.level.planning.pathfinder import Pathfinder
from game.level.planning.route import plan_route
from game.level.planning.smoothing import SPACING, Path, PathConstraint, relax
from game.level.planning.starting_grid import Slot, plan_grid
from game.level.polyline import Points, to_points, to_vectors
from game.level.road import Road
from game.level.terrain import Terrain
from game.translation import _

HAZARDS = (BOMB, SAND, SLICK, RAMP)  # a ramp is one too, unless a jump over it is planned
MIN_LEDGE = 7  # units: the planner is sure to find one as wide as this
MIN_LAP_LENGTH = 40.0  # units
ROUTE_MARGIN = 5.5  # units: the route keeps well clear, since the trail and rescues follow it
ROUTE_STIFFNESS = 34.0  # units
ROUTE_PASSES = 4
SAME_POINT_DECIMALS = 5  # points that agree to this many places are the same point
MAX_CONSTRAINTS = 500  # any more waypoints are thinned out
WAYPOINT_SLACK = 5.0  # units that a line may stray from a waypoint


@dataclass(frozen=True, eq=False)
class Course:
    """Everything that is worked out from a level once, and shared by every race on it."""

    level: Level
    road: Road | None
    boundary: Boundary | None  # only where no barriers keep the cars in
    pits: tuple[Circle, ...]  # those that overlap make one chasm
    gates: list[Gate]
    terrain: Terrain
    pathfinder: Pathfinder
    route: Loop  # progress is measured along it; it starts just after the finish line
    gate_distances: list[float]  # along the route
    path: Path  # the route again, as the racing line's starting point
    constraints: list[PathConstraint]  # the author's waypoints
    slots: list[Slot]  # a full grid, pole position first
    notes: list[str]

    @property
    def lap_length(self) -> float:
        """Along the middle of the road, or along the route where there is none."""
        return (self.road or self.route).length

    def gate_distance(self, gates_passed: int) -> float:
        """How far along the route, counting whole laps, the next gate is."""
        laps, gate = divmod(gates_passed, len(self.gates))
        return laps * self.route.length + self.gate_distances[gate]

    def passes_every_gate(self, line: Points) -> bool:
        return gate_distances(line, self.gates) is not None


def build_course(level: Level) -> Course:
    """Raises LevelError if the level cannot be raced."""
    _refuse_oversized(level)
    try:
        return _plan_course(level)
    except LevelError as error:
        if not level.of_kind(PIT):
            raise
        # If the level is refused without its pits too, that is the reason to give.
        filled_in = tuple(placed for placed in level.objects if placed.kind is not PIT)
        _plan_course(replace(level, objects=filled_in))
        cause = _(
            "a pit bars the way to this gate; leave a ledge {width} units wide, or a longer way"
        )
        raise LevelError(cause.format(width=MIN_LEDGE), error.line) from error


def _plan_course(level: Level) -> Course:
    controls = level.of_kind(ROAD)
    pits = Chasms(level.objects).pits
    road = Road(controls, pits, level.barriers) if controls else None
    gates = build_gates(level.of_kind(GATE), road)
    terrain = Terrain([*level.objects, *(strut for gate in gates for strut in gate.struts)], road)
    pathfinder = Pathfinder(
        solids=[obstacle.shape for obstacle in terrain.obstacles],
        hazards=[patch.shape for patch in terrain.patches if patch.kind in HAZARDS],
        gates=[gate.trigger for gate in gates],
        pits=pits,
        open_road=None if level.barriers else road,
    )

    notes = list(level.notes)
    waypoints = _positions(level.of_kind(WAYPOINT))
    if road is not None:
        guides = road_guides(gates, road, waypoints, pathfinder)
        waypoints = waypoints[road.depth(waypoints) > 0]
    elif (shared_out := waypoint_guides(gates, waypoints, pathfinder)) is not None:
        guides = shared_out
        waypoints = np.concatenate(shared_out)
    else:
        notes.append(
            _("the waypoints do not follow the gates' order, so rivals find their own way")
        )
        waypoints = to_points([])
        guides = [waypoints] * len(gates)
    stride = 1 + len(waypoints) // MAX_CONSTRAINTS
    constraints = [PathConstraint(point, WAYPOINT_SLACK) for point in waypoints[::stride]]

    rough = plan_route(gates, guides, LegPlanner(terrain, pathfinder), on_road=road is not None)
    path = _smoothed(rough, gates, pathfinder, constraints)
    distances = gate_distances(path.points, gates)
    route = Loop(to_vectors(path.points))
    if distances is None or route.length < MIN_LAP_LENGTH:
        raise LevelError(_("the gates are too close together to make a lap"), gates[-1].line)
    refuse_long_lap((road or route).length)
    slots = plan_grid(level.of_kind(START), gates, road, route, distances, terrain, pathfinder)
    lead_ins = [point for slot in slots for point in (slot.position, *slot.way)]
    edges = [point for side in (-1, 1) for point in to_vectors(road.edge(side))] if road else []
    boundary = None if road and level.barriers else Boundary(route.points + lead_ins + edges)
    return Course(
        level,
        road,
        boundary,
        pits,
        gates,
        terrain,
        pathfinder,
        route,
        distances,
        path,
        constraints,
        slots,
        notes,
    )


def _positions(objects: Iterable[Placed]) -> Points:
    return to_points(each.position for each in objects)


def _refuse_oversized(level: Level) -> None:
    """Quick checks that come first, because planning such a level would take minutes."""
    pits = level.of_kind(PIT)
    if len(pits) > MAX_PITS:
        raise LevelError(_("over {limit:,} pits").format(limit=MAX_PITS), pits[MAX_PITS].line)
    for kind in (GATE, WAYPOINT):
        # A lap is at least as long as the straight lines between its stops.
        refuse_long_lap(polyline.distances(_positions(level.of_kind(kind)))[-1])
    refuse_crowds(_positions(level.objects), _("too many objects are heaped up near x {x}, z {z}"))


def _smoothed(
    rough: Path, gates: list[Gate], pathfinder: Pathfinder, constraints: list[PathConstraint]
) -> Path:
    """The rough route, with its corners rounded off."""
    # Keeping every corner while filling in the straights means that no corner is cut yet.
    points, is_corner = polyline.resampled(rough.points, np.ones_like(rough.pinned), SPACING)
    pins = np.round(rough.points[rough.pinned], SAME_POINT_DECIMALS)
    pinned = np.isin(np.round(points, SAME_POINT_DECIMALS), pins) & is_corner
    return relax(
        Path(points, pinned),
        pathfinder,
        gates,
        margin=ROUTE_MARGIN,
        stiffness=ROUTE_STIFFNESS,
        passes=ROUTE_PASSES,
        constraints=constraints,
    )
