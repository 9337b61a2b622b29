"""`dunesling simulate TRACK`: races rivals with no window, and without importing pygame."""

import codecs
import csv
import json
from argparse import Namespace
from contextlib import closing
from math import degrees
from typing import Any, BinaryIO

from game.classroom.file_contest import DriverPool, FileContest
from game.cli.common import race_setup, show
from game.cli.driver_files import print_fault, setup_with_drivers
from game.cli.output import output_file
from game.entities.hover_car import HoverCar
from game.race.contest import Contest
from game.race.race import Race, RaceState

HEADINGS = "place  name           time  best lap  health  collisions  rescues  swings"
SCORE_HEADINGS = "   score  status"
TRACE_HEADINGS = ("time", "car", "x", "z", "heading", "speed")


def run(options: Namespace) -> None:
    if options.driver:
        with closing(DriverPool(options.patience)) as pool:
            contest = FileContest(setup_with_drivers(options), pool, print_fault)
            _simulate(contest, options, contest.faults)
    else:
        _simulate(Contest(race_setup(options, with_players=False)), options, {})


def _simulate(contest: Contest, options: Namespace, faults: dict[str, str]) -> None:
    if options.trace:
        with output_file(options.trace, "a trace", _is_trace) as file:
            _trace(contest, file)
    show_results(contest.run(), options.json, faults)


def show_results(race: Race, as_json: bool, faults: dict[str, str] | None = None) -> None:
    results = [_result(place, car, race) for place, car in enumerate(race.standings(), start=1)]
    for result in results:
        result["fault"] = (faults or {}).get(result["name"])
    if as_json:
        show(json.dumps({"seconds": race.time, "results": results}))
    else:
        setup = race.setup
        length = f"laps {setup.laps}" if race.mode.counts_laps else f"mode {race.mode.name}"
        title = f"{race.course.level.name}: {length}, difficulty {setup.difficulty}"
        headings = HEADINGS if race.mode.counts_laps else HEADINGS + SCORE_HEADINGS
        show(title, headings, *map(_table_row, results))


def _is_trace(start: bytes) -> bool:
    return start.startswith(",".join(TRACE_HEADINGS).encode())


def _trace(contest: Contest, file: BinaryIO) -> None:
    """Headings are degrees clockwise from north, and speeds are units a second."""
    race = contest.race
    rows = csv.writer(codecs.getwriter("utf-8")(file))
    rows.writerow(TRACE_HEADINGS)
    race.start()
    while race.state is not RaceState.FINISHED:
        contest.step()
        if race.state is RaceState.COUNTDOWN:
            continue
        for car in race.cars:
            numbers = (car.position.x, car.position.z, degrees(car.heading) % 360, car.speed)
            cells = [f"{number:.3f}" for number in numbers]
            rows.writerow([f"{race.time:.4f}", car.entrant.name, *cells])


def _result(place: int, car: HoverCar, race: Race) -> dict[str, Any]:
    return {
        "name": car.entrant.name,
        "is_player": car.entrant.is_player,
        "place": place,
        "finished": car.has_finished,
        "time": car.progress.finish_time,
        "laps": car.progress.lap_times,
        "health": round(car.health.points, 1),
        "collisions": car.health.collisions,
        "rescues": car.progress.rescues,
        "swings": car.tether.swings,
        "status": car.status.value,
        "perfect": car.slings.perfect,
        "good": car.slings.good,
        "best_chain": car.slings.best_chain,
        "tows": car.tow.count,
        "hull": car.hull.name,
        "best_lap": car.progress.best_lap,
        "falls": car.progress.falls,
        "score": race.mode.score(race, car),
    }


def _table_row(row: dict[str, Any]) -> str:
    time, lap = ("-" if row[key] is None else f"{row[key]:.2f}" for key in ("time", "best_lap"))
    score = "" if row["score"] is None else f"  {row['score']:>6}  {row['status']}"
    return (
        f"{row['place']:>5}  {row['name']:<10} {time:>8}  {lap:>8}  {row['health']:>6.0f}"
        f"  {row['collisions']:>10}  {row['rescues']:>7}  {row['swings']:>6}{score}"
    )
