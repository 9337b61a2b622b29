"""A contest in which files drive some of the cars, each from a process of its own."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence

from game.classroom.entrants import FileEntrant, printable
from game.classroom.messages import (
    CarState,
    Reply,
    Start,
    State,
    controls_from,
    framed,
    pack,
)
from game.classroom.process import DriverProcess
from game.controls import IDLE, Controls
from game.entities.hover_car import CarStatus, Entrant, HoverCar
from game.events import Event
from game.race.contest import NO_PLAYERS, Contest
from game.race.race import RaceState
from game.race.setup import RaceSetup

# Asking a process is most of the cost of a race. The rivals decide only every 4 to 6 steps.
STEPS_PER_DECISION = 3
MIN_AVERAGE_SPEED = 10.0  # u/s: a race does not wait for a file's car that is slower than this...
SPARE_SECONDS = 30.0  # ...by more than so long


class DriverPool:
    """Keeps the drivers' processes, from one race to the next. Close it to end them all."""

    def __init__(self, patience: float = 1.0, shows_prints: bool = True) -> None:
        self.patience = patience  # multiplies every time limit
        self.shows_prints = shows_prints
        self.unloadable: dict[str, str] = {}  # the fault of each entrant that failed to load
        self._processes: dict[str, DriverProcess] = {}

    def process_for(self, entrant: FileEntrant) -> DriverProcess:
        process = self._processes.get(entrant.name)
        if process is None or not process.is_alive:
            process = self._processes[entrant.name] = DriverProcess(entrant.path, self.patience)
        return process

    def interrupt(self) -> None:
        """For another thread to call."""
        for process in list(self._processes.values()):
            process.interrupt()

    def close(self) -> None:
        """It can be used again, and then every file is loaded afresh."""
        for process in self._processes.values():
            process.close()
        self.unloadable.clear()


class RemoteDriver:
    """Stands in for a file's driver, with the controls that its process last sent."""

    def __init__(self, car: HoverCar, entrant: FileEntrant) -> None:
        self.car = car
        self.entrant = entrant
        self.controls = IDLE

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        return self.controls


class FileContest(Contest):
    """Every `FileEntrant` is driven by its file. One that goes wrong is retired, and no other."""

    def __init__(
        self,
        setup: RaceSetup,
        pool: DriverPool,
        on_fault: Callable[[Entrant, str], None] = lambda entrant, fault: None,
        packed_course: bytes | None = None,
    ) -> None:
        """Waits until every driver is ready. Many races can share one `packed_course`."""
        self.faults: dict[str, str] = {}  # by name, each as `file:line: cause`
        self._pool = pool
        self._on_fault = on_fault
        files = [each for each in setup.entrants if isinstance(each, FileEntrant)]
        # The processes start up while the rest is being made.
        self._processes = {
            each: pool.process_for(each) for each in files if each.name not in pool.unloadable
        }
        super().__init__(setup)
        self._rivals = self.drivers.copy()
        self._remotes = [
            RemoteDriver(car, car.entrant)
            for car in self.race.cars
            if isinstance(car.entrant, FileEntrant)
        ]
        distance = setup.laps * setup.course.route.length
        self._time_limit = distance / MIN_AVERAGE_SPEED + SPARE_SECONDS
        self._start_drivers(packed_course or pack(setup.course))

    def step(self, players: Mapping[int, Controls] = NO_PLAYERS) -> list[Event]:
        race = self.race
        if race.state is not RaceState.RACING:
            return super().step(players)
        if race.steps % STEPS_PER_DECISION == 0:
            self._ask_drivers()
        is_late = race.mode.counts_laps and race.time > self._time_limit
        retirements = []
        for remote in self._remotes:
            car = remote.car
            if car.is_racing and (is_late or remote.entrant.name in self.faults):
                car.is_solid = False  # or it would cost the cars behind it their race too
                retirements.append(car.stop_racing(CarStatus.RETIRED))
            # After the finish a rival's driver takes over, as it does from a player.
            self.drivers[car.index] = self._rivals[car.index] if car.has_finished else remote
        return retirements + super().step(players)

    def _start_drivers(self, course: bytes) -> None:
        setup, pool = self.race.setup, self._pool
        # A driver gets plain entrants, which do not say where its classmates' files are.
        entrants = pack([Entrant(each.name, each.colour, each.hull) for each in setup.entrants])
        starting = [remote for remote in self._remotes if remote.entrant in self._processes]
        for remote in starting:
            process = self._processes[remote.entrant]
            start = Start(
                os.fsencode(process.path),
                course,
                entrants,
                remote.car.index,
                f"{setup.seed} {remote.entrant.name}",
                pool.patience,
                pool.shows_prints,
            )
            process.send(framed(start))
        for remote in self._remotes:
            if remote in starting:
                self._take(remote, self._processes[remote.entrant].receive())
            else:
                self._note_fault(remote.entrant, pool.unloadable[remote.entrant.name])

    def _ask_drivers(self) -> None:
        """All are asked before any answer is awaited, so that they think at the same time."""
        asked = [
            (remote, self._processes[remote.entrant])
            for remote in self._remotes
            if remote.car.is_racing and remote.entrant.name not in self.faults
        ]
        if not asked:
            return
        cars = [CarState.of(car) for car in self.race.cars]
        request = framed(State(self.race.time, cars))
        for _, process in asked:
            process.send(request)
        for remote, process in asked:
            self._take(remote, process.receive())

    def _take(self, remote: RemoteDriver, reply: Reply) -> None:
        remote.controls = IDLE if reply.controls is None else controls_from(reply.controls)
        if reply.printed:  # standard output is kept for results
            lines = reply.printed.decode(errors="replace").expandtabs().splitlines()
            name = remote.entrant.name
            print("\n".join(f"{name}: {printable(line)}" for line in lines), file=sys.stderr)
        if reply.fault is not None or reply.is_last:
            self._note_fault(remote.entrant, reply.fault or "1: its process ended")
            if not reply.has_loaded:
                self._pool.unloadable[remote.entrant.name] = reply.fault or ""

    def _note_fault(self, entrant: FileEntrant, line_and_cause: str) -> None:
        fault = printable(" ".join(f"{entrant.path}:{line_and_cause}".splitlines()))
        self.faults[entrant.name] = fault
        self._on_fault(entrant, fault)
