"""A record of what a race looked like: poses twenty times a second, and the events between.

Controls alone would be smaller, but would play back differently on another machine, where `sin`
rounds differently, and after any change to the tuning.
"""

from array import array
from dataclasses import dataclass, field, replace
from math import inf, tau
from typing import NamedTuple

from game.entities.actor import ActorState
from game.entities.hover_car import Entrant, HoverCar
from game.entities.tether import Hook
from game.events import Event
from game.geometry.vector import ZERO, clamp
from game.level.level import Level
from game.race.race import STEPS_PER_SECOND, Race

STEPS_PER_FRAME = 3
MAX_FRAMES = 60 * 60 * STEPS_PER_SECOND // STEPS_PER_FRAME  # an hour
HOOK_STATES = (Hook.STOWED, Hook.FLYING, Hook.HELD, Hook.RETURNING)


class Pose(NamedTuple):
    """What is seen of a car in one frame. The names and PRECISION are part of the format."""

    x: float
    z: float
    heading: float
    height: float
    distance: float
    rope_length: float
    health: float
    heat: float
    locked_for: float
    thrust: float
    is_boosting: float
    is_airborne: float
    hook: float  # index into HOOK_STATES
    is_taut: float
    anchor_x: float
    anchor_z: float
    swung: float
    chain: float
    tow_charge: float
    towed_by: float  # 1 more than the index of the car that it has hooked, or 0 for none
    drafting: float  # the same, for the car in whose slipstream it is
    shield: float  # seconds left


# Poses are stored as whole numbers. This is how many steps make one unit of each field.
PRECISION = Pose(
    x=32, z=32, heading=100, height=10, distance=2, rope_length=4, health=1, heat=10, locked_for=2,
    thrust=1, is_boosting=1, is_airborne=1, hook=1, is_taut=1, anchor_x=32, anchor_z=32,
    swung=10, chain=1, tow_charge=10, towed_by=1, drafting=1, shield=2,
)  # fmt: skip
STATE_DECIMALS = 2
UNKNOWN_STATE = (inf,)  # no actor has this, so its real state is recorded in the next frame


class ActorChange(NamedTuple):
    """From this step on, an actor has this state."""

    step: int
    actor: int  # index into Race.actors
    state: ActorState


@dataclass
class Run:
    """One car's part of a recording."""

    entrant: Entrant
    poses: "array[int]" = field(default_factory=lambda: array("i"))  # one after another
    gate_times: list[float] = field(default_factory=list)

    @property
    def frames(self) -> int:
        return len(self.poses) // len(PRECISION)

    def pose(self, frame: int) -> Pose:
        start = min(frame, self.frames - 1) * len(PRECISION)
        stored = self.poses[start : start + len(PRECISION)]
        return Pose(*(value / steps for value, steps in zip(stored, PRECISION, strict=True)))


@dataclass
class Recording:
    """A whole race, which can be played back or saved. A ghost is a recording of one car."""

    level: Level
    laps: int
    runs: list[Run]
    events: list[tuple[int, Event]] = field(default_factory=list)  # with the step of each
    actor_changes: list[ActorChange] = field(default_factory=list)
    mode: str = "race"  # its name
    _latest_states: list[ActorState] = field(default_factory=list)  # of each actor

    @staticmethod
    def of(race: Race) -> "Recording":
        runs = [Run(car.entrant) for car in race.cars]
        states = [actor.state() for actor in race.actors]
        mode = race.mode.name
        return Recording(race.course.level, race.setup.laps, runs, mode=mode, _latest_states=states)

    @property
    def steps(self) -> int:
        return (self.runs[0].frames - 1) * STEPS_PER_FRAME

    def copy(self) -> "Recording":
        """As it is now, however the race goes on."""
        runs = [Run(run.entrant, run.poses[:], run.gate_times[:]) for run in self.runs]
        return replace(self, runs=runs, events=self.events[:], actor_changes=self.actor_changes[:])

    def cut_back_to(self, race: Race) -> None:
        """Forgets what has been undone, after the race has been restored to an earlier step."""
        frames = race.steps // STEPS_PER_FRAME + 1
        for run, car in zip(self.runs, race.cars, strict=True):
            del run.poses[frames * len(PRECISION) :]
            del run.gate_times[car.progress.gates_passed :]
        self.events = [(step, event) for step, event in self.events if step <= race.steps]
        while self.actor_changes and self.actor_changes[-1].step > race.steps:
            self._latest_states[self.actor_changes.pop().actor] = UNKNOWN_STATE

    def add(self, race: Race, events: list[Event]) -> None:
        """Call after every step. The recording begins at "Go!"."""
        frame = self.runs[0].frames
        if race.steps < 0 or frame >= MAX_FRAMES:
            return
        self.events += [(race.steps, event) for event in events]
        for run, car in zip(self.runs, race.cars, strict=True):
            run.gate_times += car.progress.gate_times[len(run.gate_times) :]
        if race.steps < frame * STEPS_PER_FRAME:
            return
        for run, car in zip(self.runs, race.cars, strict=True):
            pose = zip(_pose_of(car, race.time), PRECISION, strict=True)
            run.poses.extend([round(value * steps) for value, steps in pose])
        for index, actor in enumerate(race.actors):
            state = actor.state()
            if state != self._latest_states[index]:
                self._latest_states[index] = state
                rounded = tuple(round(number, STATE_DECIMALS) for number in state)
                self.actor_changes.append(ActorChange(race.steps, index, rounded))


def _pose_of(car: HoverCar, now: float) -> Pose:
    tether = car.tether
    anchor = ZERO if tether.rope is None else tether.rope.start
    min_health = 0 if car.is_wrecked else 1  # a sliver of health must not round to none
    return Pose(
        car.position.x,
        car.position.z,
        car.heading,
        car.height,
        car.progress.distance,
        0.0 if tether.rope is None else tether.length,
        max(car.health.points, min_health),
        car.boost.heat,
        car.boost.locked_for,
        car.controls.thrust,
        car.boost.is_on,
        car.is_airborne,
        HOOK_STATES.index(tether.state),
        tether.is_taut,
        anchor.x,
        anchor.z,
        0.0 if tether.rope is None else clamp(tether.swung, -tau, tau),
        car.slings.chain,
        car.tow.readiness(now),
        0 if car.tow.hooked is None else car.tow.hooked + 1,
        0 if car.drafting is None else car.drafting + 1,
        car.shield_left(now),
    )
