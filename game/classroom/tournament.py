"""Races a class of any size in heats.

The class is drawn into heats once, and each heat races every track. A driver's process so lasts
for the whole tournament. No heat is easier than another, because points go by time: in each round,
every heat's results are merged into one list.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Event

from game.classroom.entrants import file_entrants, names_for
from game.classroom.file_contest import DriverPool, FileContest
from game.classroom.messages import pack
from game.classroom.table import Result
from game.level.course import Course
from game.race.race import RaceState
from game.race.setup import RaceSetup
from game.replay.recording import Recording

# Threads share one Python interpreter, which more heats than this would only queue for.
MAX_HEATS_AT_ONCE = 3
WAKE_SECONDS = 0.2  # on Windows, Ctrl+C is noticed only between waits


@dataclass(frozen=True)
class Rules:
    """What is the same for every heat."""

    rounds: Sequence[Course]  # a track may come more than once
    laps: int | None = None  # None for each track's own
    heat_size: int = 8  # at most
    seed: int = 0
    tether: bool = True
    weapons: bool = True
    patience: float = 1.0  # multiplies every time limit
    records_replays: bool = False


@dataclass(frozen=True)
class HeatRace:
    """One heat's race in one round. Both are counted from 0."""

    round: int
    heat: int
    results: list[Result]
    recording: Recording | None


def draw_heats(drivers: int, heat_size: int, seed: int) -> list[list[int]]:
    """Deals the drivers' numbers out like cards, so that the heats are as even as can be."""
    order = list(range(drivers))
    Random(seed).shuffle(order)
    heats = ceil(drivers / heat_size)
    return [order[first::heats] for first in range(heats)]


def grid_order(cars: int, round_number: int, rounds: int) -> list[int]:
    """The grid turns once right round in a tournament, so all start near the front and the back."""
    shift = round_number * cars // rounds if rounds < cars else round_number
    return [(slot + shift) % cars for slot in range(cars)]


class Tournament:
    """Runs the heats, a few at a time, each on a thread of its own."""

    def __init__(self, paths: Sequence[Path], rules: Rules) -> None:
        self.rules = rules
        self.paths = paths
        self.names = names_for(paths)
        self.heats = draw_heats(len(paths), rules.heat_size, rules.seed)
        self._packed = {course: pack(course) for course in dict.fromkeys(rules.rounds)}
        self._pools = [DriverPool(rules.patience, shows_prints=False) for _ in self.heats]
        self._stopping = Event()

    def run(self, after_race: Callable[[HeatRace], None]) -> None:
        """Hands on each race as it ends. However this returns, no driver's process is left."""
        ended: SimpleQueue[HeatRace] = SimpleQueue()
        with ThreadPoolExecutor(min(MAX_HEATS_AT_ONCE, 1 + (os.cpu_count() or 1))) as threads:
            try:
                running = {
                    threads.submit(self._run_heat, heat, ended) for heat in range(len(self.heats))
                }
                while running:
                    done, running = wait(running, WAKE_SECONDS)
                    for heat in done:
                        heat.result()  # raises whatever its thread raised
                    while not ended.empty():
                        after_race(ended.get())
            finally:
                self._stopping.set()
                for pool in self._pools:
                    pool.interrupt()

    def _run_heat(self, heat: int, ended: SimpleQueue[HeatRace]) -> None:
        with closing(self._pools[heat]):
            for round_number in range(len(self.rules.rounds)):
                if self._stopping.is_set():
                    return
                ended.put(self._race(round_number, heat))

    def _race(self, round_number: int, heat: int) -> HeatRace:
        setup = self._setup(round_number, heat)
        contest = FileContest(setup, self._pools[heat], packed_course=self._packed[setup.course])
        race = contest.race
        recording = Recording.of(race) if self.rules.records_replays else None
        race.start()
        while race.state is not RaceState.FINISHED and not self._stopping.is_set():
            events = contest.step()
            if recording is not None:
                recording.add(race, events)
        results = [
            Result(
                name=car.entrant.name,
                round=round_number + 1,
                heat=heat + 1,
                grid=car.index + 1,
                status=car.status.value,
                time=car.progress.finish_time,
                fault=contest.faults.get(car.entrant.name),
            )
            for car in race.standings()
        ]
        return HeatRace(round_number, heat, results, recording)

    def _setup(self, round_number: int, heat: int) -> RaceSetup:
        rules, members = self.rules, self.heats[heat]
        course = rules.rounds[round_number]
        entrants = file_entrants(
            [self.paths[member] for member in members], [self.names[member] for member in members]
        )
        order = grid_order(len(members), round_number, len(rules.rounds))
        return RaceSetup(
            course,
            tuple(entrants[index] for index in order),
            rules.laps or course.level.laps,
            seed=rules.seed + round_number,
            tether=rules.tether,
            weapons=rules.weapons,
        )
