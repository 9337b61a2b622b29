"""`dunesling simulate TRACK`: races rivals with no window, and without importing pygame."""

import csv
import json
from argparse import Namespace
from math import degrees
from typing import Any, TextIO

from game.cli.common import race_setup, writing
from game.entities.hover_car import HoverCar
from game.race.contest import Contest
from game.race.race import Race, RaceState


def run(options: Namespace) -> None:
    contest = Contest(race_setup(options, with_players=False))
    if options.trace:
        with (
            writing(options.trace, options.file),
            options.trace.open("w", newline="", encoding="utf-8") as file,
        ):
            _trace(contest, file)
    race = contest.run()
    results = [_result(place, car) for place, car in enumerate(race.standings(), start=1)]
    if options.json:
        print(json.dumps({"seconds": race.time, "results": results}))
    else:
        _print_table(race, results)


def _trace(contest: Contest, file: TextIO) -> None:
    """Headings are degrees clockwise from north, and speeds are units a second."""
    rows, race = csv.writer(file), contest.race
    rows.writerow(["time", "car", "x", "z", "heading", "speed"])
    race.start()
    while race.state is not RaceState.FINISHED:
        contest.step()
        for car in race.cars if race.state is not RaceState.COUNTDOWN else ():
            numbers = (car.position.x, car.position.z, degrees(car.heading) % 360, car.speed)
            rows.writerow(
                [f"{race.time:.4f}", car.entrant.name, *(f"{each:.3f}" for each in numbers)]
            )


def _result(place: int, car: HoverCar) -> dict[str, Any]:
    return {
        "name": car.entrant.name,
        "place": place,
        "finished": car.progress.finish_time is not None,
        "time": car.progress.finish_time,
        "laps": car.progress.lap_times,
        "health": round(car.health.points, 1),
        "collisions": car.health.collisions,
        "rescues": car.progress.rescues,
        "swings": car.tether.swings,
        "hull": car.hull.name,
        "best_lap": car.progress.best_lap,
    }


def _print_table(race: Race, results: list[dict[str, Any]]) -> None:
    print(f"{race.course.level.name}: laps {race.setup.laps}, difficulty {race.setup.difficulty}")
    print("place  name           time  best lap  health  collisions  rescues  swings")
    for row in results:
        time, lap = (
            "-" if each is None else f"{each:.2f}" for each in (row["time"], row["best_lap"])
        )
        print(
            f"{row['place']:>5}  {row['name']:<10} {time:>8}  {lap:>8}  {row['health']:>6.0f}"
            f"  {row['collisions']:>10}  {row['rescues']:>7}  {row['swings']:>6}"
        )
