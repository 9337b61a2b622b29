"""The race: `Race.step` is the whole of one sixtieth of a second, from top to bottom."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pkgutil import resolve_name

from game.controls import IDLE, Controls
from game.entities.actor import Actor, Surroundings
from game.entities.ground import cross_patches, fall, is_stranded, keep_inside, run_wide
from game.entities.hazards.movers import Mover
from game.entities.hazards.pits import drop_into_pit, has_hit_bottom, is_falling, sink
from game.entities.hover_car import CarStatus, HoverCar
from game.entities.walls_and_tanks import slide
from game.entities.wayfinding import locate, locate_on_grid
from game.entities.weapons import Shots, fire_weapons
from game.events import Event, EventType
from game.level.level import Placed
from game.race import contacts
from game.race.mover_contacts import meet_movers
from game.race.rescue import rescue
from game.race.setup import RaceSetup
from game.race.sling.slipstream import car_ahead
from game.race.slinging import drag_rope, work_tether
from game.race.snapshot import Snapshot, restore_snapshot, take_snapshot
from game.tuning import CAR, RACE, STEP_SECONDS, TOW

STEPS_PER_SECOND = round(1 / STEP_SECONDS)
DRAFT_EVERY = 10  # steps: who is behind whom need not be worked out on every one


class RaceState(Enum):
    """A race goes through these states in order."""

    WAITING = auto()  # for the start key
    COUNTDOWN = auto()  # until "Go!"
    RACING = auto()  # until the mode says that it is over: usually, when no car is still racing
    FINISHED = auto()


class Race:
    """The cars and the actors on a course. It knows nothing of who drives, or of the screen."""

    def __init__(self, setup: RaceSetup) -> None:
        cars, slots = len(setup.entrants), len(setup.course.slots)
        if cars > slots:
            raise ValueError(f"{cars} entrants are too many for a grid of {slots} slots")
        self.setup = setup
        self.course = course = setup.course
        self.mode = setup.mode()
        self.state = RaceState.WAITING
        self.steps = -RACE.countdown_from * STEPS_PER_SECOND  # counts up through 0 at "Go!"
        self.time = self.steps * STEP_SECONDS
        self.cars = [
            HoverCar(index, entrant, slot.position, slot.heading)
            for index, (entrant, slot) in enumerate(zip(setup.entrants, course.slots, strict=False))
        ]
        for car in self.cars:
            locate_on_grid(car, course)
        # The X-ray sets this, to see each car just as its forces are about to be worked out.
        self.before_forces: Callable[[HoverCar], None] | None = None
        self.shots = Shots()
        self._actor_for = {placed: _new_actor(placed) for placed in course.terrain.actor_objects}
        self.actors = [self.shots, *self._actor_for.values()]
        self.movers = [actor for actor in self.actors if isinstance(actor, Mover)]
        for actor in self.actors:
            actor.settle_in(course.terrain)

    def start(self) -> None:
        if self.state is RaceState.WAITING:
            self.state = RaceState.COUNTDOWN

    def standings(self) -> list[HoverCar]:
        return self.mode.rank(self)

    def snapshot(self) -> Snapshot:
        return take_snapshot(self)

    def restore(self, snapshot: Snapshot) -> None:
        restore_snapshot(self, snapshot)

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """Takes the controls of each car, in the order of `cars`, and tells what happened."""
        if self.state is RaceState.WAITING:
            return []
        if self.state is RaceState.COUNTDOWN:
            return self._count_down()
        self._tick()
        events: list[Event] = []
        # Each part is done for every car before the next, so that their order does not matter.
        for car in self.cars:
            self._draft(car)
        for car, its_controls in zip(self.cars, controls, strict=True):
            self._drive(car, its_controls, events)
        for car in self.cars:
            self._use_equipment(car, events)
        # Far above racing speed a step is taken in parts, or a car that has just bounced could
        # jump right over another.
        longest_move = max(car.speed for car in self.cars) * STEP_SECONDS
        parts = 1 + int(longest_move / CAR.radius)
        for _ in range(parts):
            self._move_cars(STEP_SECONDS / parts, events)
        surroundings = Surroundings(self.cars, self.course.terrain, self.time, events)
        for actor in self.actors:
            actor.step(surroundings)
        for car in self.cars:
            self._meet_ground(car, surroundings)
        for car in self.cars:
            self._make_progress(car, events)
        self.mode.react(self, events)
        for event in events:
            self.mode.keep_score(event, self.steps)
        self.mode.follow(self)
        if self.mode.is_over(self):
            self.state = RaceState.FINISHED
        return events

    def _tick(self) -> None:
        self.steps += 1
        self.time = self.steps * STEP_SECONDS

    def _count_down(self) -> list[Event]:
        steps_left = -self.steps
        if steps_left == 0:
            self.state = RaceState.RACING
            return [Event(EventType.GO)]
        self._tick()
        if steps_left % STEPS_PER_SECOND == 0:  # a whole second: 3, 2 or 1
            return [Event(EventType.COUNT, value=steps_left // STEPS_PER_SECOND)]
        return []

    def _drive(self, car: HoverCar, controls: Controls, events: list[Event]) -> None:
        """From controls to a new heading and velocity. Nothing moves yet."""
        car.remember_pose()
        has_control = car.can_drive and not is_falling(car) and not self.mode.is_holding
        car.controls = controls = controls if has_control else IDLE
        if controls.rescue or has_hit_bottom(car) or is_stranded(car, self.course):
            rescue(car, self.cars, self.movers, self.course, self.time, events)
        if heat := car.boost.update(controls.boost, car.health.points, STEP_SECONDS):
            events.append(car.event(heat))
        car.steer(STEP_SECONDS)
        if self.before_forces is not None:
            self.before_forces(car)
        car.accelerate(STEP_SECONDS)

    def _use_equipment(self, car: HoverCar, events: list[Event]) -> None:
        if self.setup.tether and not is_falling(car):
            work_tether(car, self.cars, self.movers, self.course, self.steps, events)
        if self.setup.weapons:
            fire_weapons(car, self.shots, events)

    def _draft(self, car: HoverCar) -> None:
        if self.steps % DRAFT_EVERY == 0:
            car.drafting = car_ahead(car, self.cars)
        if car.drafting is not None:
            car.tow.add_charge(TOW.slipstream_charge * car.hull.tow_charging * STEP_SECONDS)

    def _move_cars(self, seconds: float, events: list[Event]) -> None:
        """Each car moves by its velocity, as far as other cars, walls and its rope allow."""
        terrain, now = self.course.terrain, self.time
        pairs = contacts.close_pairs(self.cars)
        contacts.exchange_momentum(pairs, seconds, now, events)
        for car in self.cars:
            slide(car, car.next_move(seconds), terrain, now, events)
        contacts.separate(pairs, terrain, now, events)
        for car in self.cars:
            if self.movers:
                meet_movers(car, self.movers, terrain, now, events)
            drag_rope(car, seconds, events)

    def _meet_ground(self, car: HoverCar, surroundings: Surroundings) -> None:
        chasms = self.course.terrain.chasms
        if is_falling(car):
            sink(car, chasms)
            return
        for patch in cross_patches(car, self.course.terrain, surroundings.events):
            if patch.kind.actor:
                self._actor_for[patch.placed].touch(car, surroundings)
        fall(car, self.course.terrain, surroundings.events)
        run_wide(car, self.course)
        keep_inside(car, self.course)
        if chasms.pits:
            drop_into_pit(car, chasms, surroundings.events)

    def _make_progress(self, car: HoverCar, events: list[Event]) -> None:
        """Counts gates and laps. Whether a lap ends the car's race is for the mode to say."""
        if car.is_racing and car.is_wrecked:
            events.append(car.stop_racing(CarStatus.WRECKED))
        if not car.can_drive or is_falling(car):
            return
        progress, course = car.progress, self.course
        has_passed = progress.cross_gate(course, car.previous_position, car.position, self.time)
        locate(car, course, self.time)
        if not (has_passed and car.is_racing):  # a car drives on after the finish, untimed
            return
        stage = progress.gates_passed % len(course.gates)  # 0 at the last gate: the finish line
        if stage > 0:
            events.append(car.event(EventType.STAGE, stage))
        else:
            events.append(car.event(EventType.LAP, progress.complete_lap()))


def _new_actor(placed: Placed) -> Actor:
    actor_class = resolve_name(f"game.entities.{placed.kind.actor}")
    actor: Actor = actor_class(placed)
    return actor
