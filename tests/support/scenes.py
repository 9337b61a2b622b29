"""Tiny scenes for tests: lay out a few objects, put a car among them, drive it and look."""

from dataclasses import replace
from functools import cache
from math import radians

from game.controls import IDLE, Controls
from game.entities.hover_car import Entrant
from game.entities.wayfinding import locate
from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.format.reader import parse_level, read_level
from game.level.kinds import KIND_OF_WORD
from game.level.level import Placed
from game.level.library import find_level
from game.level.terrain import Terrain
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.race.setup import RaceSetup
from game.tuning import DEFAULT_HULL, SCATTER, TORPEDO, Hull

AHEAD = Controls(thrust=1)
BOOSTING = Controls(thrust=1, boost=True)
HOLD = Controls(tether=True)
FRICTIONLESS = Hull(drag=0, grip=0)

# Open desert, raced clockwise. The route runs north through the origin, far from any gate.
DESERT = "Checkpoint 0 400 0\nCheckpoint 150 400 0\nCheckpoint 150 -400 0\nCheckpoint 0 -400 0"
# Open desert again, but small enough to lap.
SQUARE = "Checkpoint 0 0 0\nCheckpoint 50 60 90\nCheckpoint 100 0 0\nCheckpoint 50 -60 90"
# A road, raced clockwise: north along x = 0, and round a post at each end.
OVAL = """
Road 0 -60 28\nRoad 0 0 28\nRoad 0 60 28\nRoad 0 90 28\nRoad 7 107 28\nRoad 24 114 28
Road 41 107 28\nRoad 48 90 28\nRoad 48 60 28\nRoad 48 0 28\nRoad 48 -60 28\nRoad 48 -90 28
Road 41 -107 28\nRoad 24 -114 28\nRoad 7 -107 28\nRoad 0 -90 28
Checkpoint 0 40 0\nCheckpoint 48 40 0\nCheckpoint 48 -40 0\nCheckpoint 0 -20 0
Post 24 90 0\nPost 24 -90 0
"""
# A road that crosses itself at the origin, first going north and then going west.
FIGURE_OF_EIGHT = """
Road 0 -50 24\nRoad 0 0 24\nRoad 0 50 24\nRoad 15 85 24\nRoad 50 100 24\nRoad 85 85 24
Road 100 50 24\nRoad 85 15 24\nRoad 50 0 24\nRoad -50 0 24\nRoad -85 -15 24\nRoad -100 -50 24
Road -85 -85 24\nRoad -50 -100 24\nRoad -15 -85 24
Checkpoint 50 100 90\nCheckpoint 100 50 0\nCheckpoint -100 -50 0\nCheckpoint 0 -45 0
"""


@cache
def course_of(text):
    return build_course(parse_level(text))


@cache
def shipped(name):
    return build_course(read_level(find_level(name)))


def terrain_of(*lines):
    """From level lines such as "Wall 0 10 90"."""
    rows = [line.split() for line in lines]
    return Terrain(
        [
            Placed(KIND_OF_WORD[word.lower()], Vector(float(x), float(z)), float(rotation))
            for word, x, z, rotation in rows
        ]
    )


def setup_on(course, cars=1, laps=3, hull=DEFAULT_HULL, **options):
    entrants = tuple(Entrant(f"Car {index}", "#ffffff", hull) for index in range(cars))
    return RaceSetup(course, entrants, laps, **options)


def race_on(course, **options):
    """A race at the moment of "Go!", with its weapons charged."""
    race = Race(setup_on(course, **options))
    race.start()
    while race.state is not RaceState.RACING:
        race.step([IDLE] * len(race.cars))
    for car in race.cars:
        car.recharge[TORPEDO] = car.recharge[SCATTER] = 0.0
    return race


def scene(*lines, at=(0, 0), heading=0, speed=0, **options):
    """A race on endless open ground that holds only these objects, and its first car."""
    race = race_on(replace(course_of(DESERT), terrain=terrain_of(*lines), boundary=None), **options)
    car = put(race.cars[0], at, heading, speed)
    locate(car, race.course, race.time)
    return race, car


def put(car, at, heading=0, speed=0):
    """The heading is in degrees, and the car moves the way it points."""
    car.place(at if isinstance(at, Vector) else Vector(*at), radians(heading))
    car.velocity = car.nose * speed
    return car


def step(race, *controls):
    """One step. Cars that are given no controls are idle."""
    return race.step([*controls, *[IDLE] * (len(race.cars) - len(controls))])


def steps(race, seconds, *controls):
    """Gives the events of each step in turn, so that a test can look in between."""
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        yield step(race, *controls)


def drive(race, seconds, *controls):
    return [event for events in steps(race, seconds, *controls) for event in events]


def carry(race, *points, speed=40):
    """Takes the first car straight from point to point at a steady speed, and gives the events."""
    car, events = race.cars[0], []
    for point in points:
        goal = point if isinstance(point, Vector) else Vector(*point)
        for _ in range(2 + int(1.1 * car.position.distance_to(goal) / speed * STEPS_PER_SECOND)):
            way = goal - car.position
            if way.length() > 0.1:
                car.heading = way.heading()
                car.velocity = car.nose * min(speed, way.length() * STEPS_PER_SECOND)
                events += step(race)
    return events


def along_route(course, start, end):
    """Points for `carry`, between two distances along the route, in either direction."""
    count = 1 + int(abs(end - start) / 6)
    return [course.route.point_at(start + (end - start) * n / count) for n in range(count + 1)]


def random_controls(random):
    """Someone mashing the keys, mostly going forward."""
    return Controls(
        thrust=random.choice((1, 1, 1, 0, -1)),
        steer=random.choice((-1, 0, 0, 1)),
        boost=random.random() < 0.3,
        tether=random.random() < 0.4,
        torpedo=random.random() < 0.1,
        scatter=random.random() < 0.1,
    )


def of_kind(events, kind):
    return [event for event in events if event.kind is kind]
