"""The race: `Race.step` is the whole of one sixtieth of a second, from top to bottom."""

from collections.abc import Sequence
from enum import Enum, auto

from game.controls import IDLE, Controls
from game.entities.bomb import Bomb
from game.entities.ground import cross_patches, fall, keep_inside
from game.entities.hover_car import HoverCar
from game.entities.walls_and_tanks import slide
from game.entities.wayfinding import locate, locate_on_grid
from game.entities.weapons import Shot, fire_weapons
from game.events import Event, EventType
from game.level.kinds import BOMB
from game.race import contacts
from game.race.rescue import rescue
from game.race.setup import RaceSetup
from game.race.slinging import drag_rope, next_move, work_tether
from game.race.standings import ranked
from game.tuning import CAR, RACE, STEP_SECONDS

STEPS_PER_SECOND = round(1 / STEP_SECONDS)


class RaceState(Enum):
    WAITING = auto()
    COUNTDOWN = auto()
    RACING = auto()
    FINISHED = auto()


class Race:
    def __init__(self, setup: RaceSetup) -> None:
        self.setup = setup
        self.course = course = setup.course
        self.state = RaceState.WAITING
        self.steps = -RACE.countdown_from * STEPS_PER_SECOND  # counts up through 0 at "Go!"
        self.time = self.steps * STEP_SECONDS
        self.cars = [
            HoverCar(index, entrant, slot.position, slot.heading)
            for index, (entrant, slot) in enumerate(zip(setup.entrants, course.slots, strict=False))
        ]
        for car in self.cars:
            locate_on_grid(car, course)
        self.still_racing = list(self.cars)
        self.shots: list[Shot] = []
        patches = course.terrain.patches
        self.bombs = {patch: Bomb(patch.shape.centre) for patch in patches if patch.kind is BOMB}

    def start(self) -> None:
        if self.state is RaceState.WAITING:
            self.state = RaceState.COUNTDOWN

    def standings(self) -> list[HoverCar]:
        return ranked(self.cars, self.course)

    def retire(self, car: HoverCar) -> None:
        """The race no longer waits for this car."""
        self.still_racing.remove(car)
        if not self.still_racing:
            self.state = RaceState.FINISHED

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """Takes the controls of each car, in the order of `cars`, and tells what happened."""
        if self.state is RaceState.WAITING:
            return []
        if self.state is RaceState.COUNTDOWN:
            return self._count_down()
        self._tick()
        events: list[Event] = []
        for car, its_controls in zip(self.cars, controls, strict=True):
            self._drive(car, its_controls, events)
        # Far above racing speed a step is taken in parts, or a car that has just bounced could
        # jump right over another.
        parts = 1 + int(max(car.speed for car in self.cars) * STEP_SECONDS / CAR.radius)
        for _ in range(parts):
            self._move_cars(STEP_SECONDS / parts, events)
        terrain = self.course.terrain
        self.shots = [shot for shot in self.shots if shot.fly(self.cars, terrain, events)]
        for car in self.cars:
            self._meet_ground(car, events)
        for car in self.cars:
            self._make_progress(car, events)
        return events

    def _tick(self) -> None:
        self.steps += 1
        self.time = self.steps * STEP_SECONDS

    def _count_down(self) -> list[Event]:
        seconds_left, is_mid_second = divmod(-self.steps, STEPS_PER_SECOND)
        if self.steps == 0:
            self.state = RaceState.RACING
            return [Event(EventType.GO)]
        self._tick()
        return [] if is_mid_second else [Event(EventType.COUNT, value=seconds_left)]

    def _drive(self, car: HoverCar, controls: Controls, events: list[Event]) -> None:
        """From controls to a new heading and velocity. Nothing moves yet."""
        car.remember_pose()
        car.controls = controls = IDLE if car.is_wrecked else controls
        if controls.rescue:
            rescue(car, self.cars, self.course, self.time, events)
        if heat := car.boost.update(controls.boost, car.health.points, STEP_SECONDS):
            events.append(car.event(heat))
        car.steer(STEP_SECONDS)
        car.accelerate(STEP_SECONDS)
        if self.setup.tether:
            work_tether(car, self.course, self.steps, events)
        if self.setup.weapons:
            fire_weapons(car, self.shots, events)

    def _move_cars(self, seconds: float, events: list[Event]) -> None:
        terrain, now = self.course.terrain, self.time
        pairs = contacts.close_pairs(self.cars)
        contacts.exchange_momentum(pairs, seconds, now, events)
        for car in self.cars:
            slide(car, next_move(car, seconds), terrain, now, events)
        contacts.separate(pairs, terrain, now, events)
        for car in self.cars:
            drag_rope(car, seconds, events)

    def _meet_ground(self, car: HoverCar, events: list[Event]) -> None:
        for patch in cross_patches(car, self.course.terrain, events):
            if patch.kind is BOMB:
                self.bombs[patch].trigger(car, self.cars, self.time, events)
        fall(car, self.course.terrain, events)
        keep_inside(car, self.course)

    def _make_progress(self, car: HoverCar, events: list[Event]) -> None:
        progress, course, laps = car.progress, self.course, self.setup.laps
        if car.is_wrecked:
            if car in self.still_racing:
                events.append(car.event(EventType.WRECKED))
                self.retire(car)
            return
        passed = progress.cross_gate(course, car.previous_position, car.position, self.time, laps)
        locate(car, course, self.time)
        if passed and car in self.still_racing:
            event_type, value = passed
            events.append(car.event(event_type, value))
            if event_type is EventType.LAP and len(progress.lap_times) == laps - 1:
                events.append(car.event(EventType.FINAL_LAP))
            if event_type is EventType.FINISH:
                car.health.is_safe = True
                self.retire(car)
