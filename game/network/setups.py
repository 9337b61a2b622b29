"""From a plan and a grid to a RaceSetup, which the host and every client work out alike."""

from functools import lru_cache

from game.entities.hover_car import Entrant
from game.level.course import Course, build_course
from game.level.format.reader import parse_level, read_level
from game.level.format.writer import level_text
from game.level.library import find_level
from game.level.reverse import reversed_course
from game.modes import MODES
from game.network.messages import Driver, Load, Plan, Track
from game.race.livery import look_alike, spare_colour
from game.race.setup import RaceSetup, line_up
from game.tuning import HULLS


def track_of(name_or_path: str, reverse: bool = False) -> Track:
    """The level is written out afresh, so the comments in its file stay on this computer."""
    return Track(level_text(read_level(find_level(name_or_path))), reverse)


@lru_cache(maxsize=1)
def course_of(track: Track) -> Course:
    """Raises LevelError. A rematch finds the course ready."""
    level = parse_level(track.text)
    return reversed_course(level) if track.reverse else build_course(level)


def grid_of(plan: Plan, round_number: int, people: list[Driver], seed: int) -> tuple[Driver, ...]:
    """Rivals fill the places that people leave."""
    course = course_of(plan.tracks[round_number])
    cars = max(plan.cars, MODES[plan.mode].min_cars)
    entrants = line_up(course, [entrant_of(person) for person in people], cars, seed)
    taken = [person.colour for person in people]
    grid = []
    for each in entrants:
        colour = each.colour if each.is_player else distinct_colour(each.colour, taken)
        taken.append(colour)
        grid.append(Driver(each.name, colour, each.hull.name, each.is_player))
    return tuple(grid)


def distinct_colour(wanted: str, taken: list[str]) -> str:
    return spare_colour(taken) if any(look_alike(wanted, each) for each in taken) else wanted


def entrant_of(driver: Driver) -> Entrant:
    nickname = driver.name if driver.is_player else ""
    return Entrant(driver.name, driver.colour, HULLS[driver.hull], driver.is_player, nickname)


def setup_of(plan: Plan, load: Load) -> RaceSetup:
    course = course_of(plan.tracks[load.round])
    return RaceSetup(
        course,
        tuple(entrant_of(driver) for driver in load.grid),
        plan.laps or course.level.laps,
        plan.difficulty,
        load.seed,
        tether=plan.tether,
        weapons=plan.weapons,
        mode=MODES[plan.mode],
    )
