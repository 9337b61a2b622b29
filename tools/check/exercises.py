"""The checks of docs/exercises.md. Each imports the game itself, which the student has changed."""

import subprocess
import sys
from pathlib import Path

from tools.check import expect, expect_near

GATES = "Checkpoint 0 0 0\nCheckpoint 0 120 0\nCheckpoint 70 60 0\n"


def course_with(word, *sprite_endings):
    """A small course with one such object, at (0, 20)."""
    from game.level.course import build_course
    from game.level.format.reader import parse_level
    from game.level.kinds import KIND_OF_WORD

    kind = KIND_OF_WORD.get(word.lower())
    expect(kind is not None, f"KINDS in game/level/kinds.py has no {word}")
    for ending in sprite_endings:
        path = f"sprites/objects/{kind.sprite}{ending}"
        expect(Path(path).is_file(), f"there is no {path}")
    return build_course(parse_level(f"{GATES}{word} 0 20 0\n"))


def crate():
    """A crate stops a car on the ground, and can be jumped"""
    from game.geometry.vector import Vector

    terrain = course_with("Crate", ".svg").terrain
    _, on_the_ground = terrain.first_hit(Vector(0, 10), Vector(0, 20), 1.6, 0)
    _, in_the_air = terrain.first_hit(Vector(0, 10), Vector(0, 20), 1.6, 2)
    expect(on_the_ground is not None, "a car on the ground goes through it")
    expect(in_the_air is None, "a car 2 units up hits it")


def driver():
    """Your driver wins its race"""
    expect(Path("my_driver.py").is_file(), "there is no my_driver.py here")
    race = subprocess.run([sys.executable, "my_driver.py"], capture_output=True, text=True)
    expect(race.returncode == 0, f"my_driver.py failed:\n{race.stderr}")
    has_won = any(line.startswith("1 Me ") for line in race.stdout.splitlines())
    expect(has_won, f"Me is not first:\n{race.stdout}")


def medkit():
    """A medkit gives back 25 health"""
    from game.controls import Controls
    from game.entities.hover_car import Entrant
    from game.geometry.vector import Vector
    from game.race.race import Race, RaceState
    from game.race.setup import RaceSetup

    course = course_with("Medkit", ".svg", "_side.svg")
    race = Race(RaceSetup(course, (Entrant("Me", "#ffffff"),), laps=1))
    race.start()
    while race.state is not RaceState.RACING:
        race.step([Controls()])
    car = race.cars[0]
    car.place(Vector(0, 10), 0)
    car.health.change(-50)
    for _ in range(60):
        race.step([Controls(thrust=1)])
    expect_near("after driving over it with 50, health", car.health.points, 75, within=0)


EXERCISES = {"crate": crate, "driver": driver, "medkit": medkit}
