"""Lines the cars up again in the middle of a race, close together and in full repair."""

from game.entities.boost import Boost
from game.entities.checkpoint import Progress
from game.entities.health import Health
from game.entities.hover_car import HoverCar
from game.race.race import Race
from game.race.rescue import Spot, put_back, safe_spots
from game.tuning import CAR

MIN_GAP = 0.95 * CAR.length  # units between two cars: just less than between a rescue's lanes
MAX_SPREAD = 20.0  # units from the first car to any other


def regroup(race: Race, cars: list[HoverCar], leader: HoverCar) -> None:
    """Just behind the leader's place, with its gates to their credit. `cars` are front first."""
    for car, spot in zip(cars, _grid(race, leader, cars), strict=False):
        _catch_up(car.progress, leader.progress, race)
        put_back(car, spot, race.course, race.time)
        collisions = car.health.collisions
        car.health = Health()
        car.health.collisions = collisions
        car.boost = Boost()
        car.pad_push = 0.0


def _catch_up(progress: Progress, leaders: Progress, race: Race) -> None:
    while progress.gates_passed < leaders.gates_passed:
        progress.gate_times.append(race.time)
        if progress.gates_passed % len(race.course.gates) == 0:
            progress.complete_lap()
    progress.coverage.visited = set(leaders.coverage.visited)
    progress.lead_in_from = leaders.lead_in_from


def _grid(race: Race, leader: HoverCar, cars: list[HoverCar]) -> list[Spot]:
    """The first group of safe spots that lie close together, with one for each car."""
    wrecks = [car.position for car in race.cars if car not in cars]
    grid: list[Spot] = []
    for spot in safe_spots(leader, race.movers, race.course):
        grid = [each for each in grid if each.position.distance_to(spot.position) < MAX_SPREAD]
        taken = wrecks + [each.position for each in grid]
        if all(spot.position.distance_to(position) > MIN_GAP for position in taken):
            grid.append(spot)
        if len(grid) == len(cars):
            break
    return grid
