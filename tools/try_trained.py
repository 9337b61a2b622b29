"""Races a driver file alone on generated tracks: `python -m tools.try_trained FILE.py`.

Training draws its tracks' seeds from two thousand million, so these are new to a trained driver.
"""

from argparse import ArgumentParser
from pathlib import Path

from game.classroom.loading import load_class
from game.editor.model.generator import generate_level
from game.level.course import build_course
from game.race.race import Race
from game.race.setup import RaceSetup, players
from game.tuning import DEFAULT_HULL

MAX_LAP_SECONDS = 120


def drive(driver_class, course, laps):
    race = Race(RaceSetup(course, tuple(players([DEFAULT_HULL])), laps))
    car, driver = race.cars[0], driver_class(course)
    race.start()
    while car.is_racing and race.time < laps * MAX_LAP_SECONDS:
        race.step([driver.drive(car, race.cars)])
    return car


def main(file, tracks, laps):
    driver_class, cars = load_class(file.absolute()), []
    for seed in range(tracks):
        course = build_course(generate_level(seed))
        car = drive(driver_class, course, laps)
        cars.append(car)
        time = car.progress.finish_time
        outcome = f"{laps * course.route.length / time:.0f} u/s" if time else "did not finish"
        print(f"seed {seed}: {outcome}, {car.health.collisions} collisions,", end=" ")
        print(f"{car.progress.rescues} rescues")
    finishers = [car for car in cars if car.has_finished]
    unaided = sum(car.progress.rescues == 0 for car in finishers)
    print(f"Finished {len(finishers)} of {tracks}, {unaided} of them with no rescue.")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tracks", type=int, default=30)
    parser.add_argument("--laps", type=int, default=1)
    main(**vars(parser.parse_args()))
