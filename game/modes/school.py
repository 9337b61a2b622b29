"""The lessons of the Sling school. Each is a mode, which says what scores and what is a slip."""

from collections.abc import Sequence
from math import radians
from statistics import mean
from typing import ClassVar

from game.assets import asset_folder
from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.events import WELL_TIMED, Event, EventType
from game.geometry.vector import clamp, turn_between
from game.level.course import Course
from game.level.library import load_course
from game.modes.matching import MAX_PACE, MIN_PACE, SCHOOL, Form
from game.race.contest import Contest
from game.race.mode import Mode
from game.race.race import Race
from game.race.setup import RaceSetup, field_of, players
from game.replay.recording import STEPS_PER_FRAME, Recording, Run
from game.translation import N_
from game.tuning import BOOST, DEFAULT_HULL, STEP_SECONDS

PUPIL, PACE_CAR = 0, 1  # their indices among the cars
MAX_SECONDS = 20.0  # from one point to the next
RUN_OUT_STEPS = 150  # that the ghost drives on for, after it has passed
ENDLESS_LAPS = 99  # a lesson ends by its goal, not by its laps
GHOST_PACE = 0.85  # the ghost is the expert without its boost

OUT_OF_TIME = N_("Out of time")
WRECKED = N_("Wrecked!")

RELEASES = (*WELL_TIMED, EventType.EARLY_RELEASE, EventType.LATE_RELEASE)
MIN_SWING = radians(80)  # that counts as swinging round a post
HOT = BOOST.overheat_after / 2  # seconds of heat that make a whole burst
COOL = BOOST.overheat_after / 3  # and those at which the next may begin
TOW_CHARGE_RATE = 0.4  # of a full charge a second: far quicker than in a race

PACE_CAR_LEAD = 22.0  # units ahead of the pupil, beyond which it eases off
EASING_RATE = 0.015  # of full thrust, for each unit further ahead
MAX_LEAD = 45.0  # units: there it stops and waits
HOOKED_THRUST = 0.6  # once it has been hooked, it does not fight back
AIM_AHEAD = 25.0  # units along the route
STEERING_GAIN = 3.0  # of full lock for each radian off its aim


class Lesson(Mode):
    """The pupil laps a tiny track until it has scored `goal` points, or slips and must retry."""

    counts_laps = False
    default_cars = 1
    track: ClassVar[str]  # its file in levels/school
    goal: ClassVar[int]
    has_tether: ClassVar[bool] = True
    shows_pace: ClassVar[bool] = False  # whether it is enough like a race to judge a pace by

    def __init__(self) -> None:
        self.points = 0
        self.scored_at = 0.0  # race time
        self.slip = ""  # what went wrong, to be translated when it is shown

    @classmethod
    def setup(cls) -> RaceSetup:
        course = load_course(str(asset_folder("levels") / "school" / f"{cls.track}.txt"))
        entrants = tuple(field_of(players([DEFAULT_HULL]), cls.default_cars))
        return RaceSetup(
            course, entrants, ENDLESS_LAPS, "expert", tether=cls.has_tether, weapons=False, mode=cls
        )

    @property
    def is_passed(self) -> bool:
        return self.points >= self.goal

    def prepare(self, contest: Contest) -> None:
        """Called before the start."""

    def judge(self, race: Race, events: list[Event]) -> None:
        """Adds to `points` or sets `slip`. The events are the pupil's own."""

    def demonstrate(self, car: HoverCar, expert: Controls) -> Controls:
        """The ghost drives as the expert would, but shows only what this lesson teaches."""
        return expert._replace(boost=False)

    def react(self, race: Race, events: list[Event]) -> None:
        if self.is_over(race):
            return
        points = self.points
        self.judge(race, [event for event in events if event.car == PUPIL])
        if self.points > points:
            self.scored_at = race.time
        if self.is_over(race):
            return
        if race.cars[PUPIL].is_wrecked:
            self.slip = WRECKED
        elif race.time >= self.scored_at + MAX_SECONDS:
            self.slip = OUT_OF_TIME

    def is_over(self, race: Race) -> bool:
        return self.is_passed or bool(self.slip)


class DriveLesson(Lesson):
    """A point for each gate."""

    track = "drive"
    goal = 4
    has_tether = False
    shows_pace = True

    def judge(self, race: Race, events: list[Event]) -> None:
        self.points += sum(event.kind in (EventType.STAGE, EventType.LAP) for event in events)


class BoostLesson(Lesson):
    """A point for each burst that is let go hot, but before it overheats."""

    track = "boost"
    goal = 2
    has_tether = False

    def __init__(self) -> None:
        super().__init__()
        self.is_cooling = False

    def judge(self, race: Race, events: list[Event]) -> None:
        boost = race.cars[PUPIL].boost
        if boost.locked_for:
            self.slip = N_("Overheated!")
        elif self.is_cooling:
            self.is_cooling = boost.heat > COOL
        elif boost.heat > HOT and not boost.is_on:
            self.points += 1
            self.is_cooling = True

    def demonstrate(self, car: HoverCar, expert: Controls) -> Controls:
        wants_boost = not car.boost.is_warning if car.boost.is_on else car.boost.heat < COOL
        return expert._replace(boost=wants_boost)


class SwingLesson(Lesson):
    """A point for each swing, however it is timed."""

    track = "swing"
    goal = 2
    shows_pace = True

    def judge(self, race: Race, events: list[Event]) -> None:
        self.points += sum(event.kind in RELEASES and event.value > MIN_SWING for event in events)


class ReleaseLesson(Lesson):
    """A point for each good or perfect release."""

    track = "release"
    goal = 3
    shows_pace = True

    def judge(self, race: Race, events: list[Event]) -> None:
        self.points += sum(event.kind in WELL_TIMED for event in events)


class TowLesson(Lesson):
    """A point for passing the pace car with a tow."""

    track = "tow"
    goal = 1
    default_cars = 2

    def prepare(self, contest: Contest) -> None:
        contest.drivers[PACE_CAR] = PaceCar(contest.race.course)

    def judge(self, race: Race, events: list[Event]) -> None:
        pupil, pace_car = race.cars
        if not pupil.tow.count:
            pupil.tow.add_charge(TOW_CHARGE_RATE * STEP_SECONDS)
        if pupil.progress.distance <= pace_car.progress.distance:
            return
        if pupil.tow.count:
            self.points += 1
        else:
            self.slip = N_("Hook it first!")

    def demonstrate(self, car: HoverCar, expert: Controls) -> Controls:
        wants_tow = car.tow.lit is not None or car.tow.hooked is not None
        return expert._replace(boost=False, tether=wants_tow)


class PitLesson(Lesson):
    """A point for each swing over a pit that comes down on the road."""

    track = "pit"
    goal = 2

    def __init__(self) -> None:
        super().__init__()
        self.is_crossing = False

    def judge(self, race: Race, events: list[Event]) -> None:
        pupil = race.cars[PUPIL]
        if pupil.progress.falls:
            self.slip = N_("Into the pit!")
        elif race.course.terrain.chasms.contain(pupil.position):
            self.is_crossing = True
        elif self.is_crossing and not (pupil.tether.is_out or pupil.is_airborne):
            self.is_crossing = False
            self.points += 1


LESSONS = (DriveLesson, BoostLesson, SwingLesson, ReleaseLesson, TowLesson, PitLesson)


class PaceCar:
    """Drives down the middle, and waits for the pupil, as no rival in a race would.

    It steers for a point ahead on the route. This is called pure pursuit.
    """

    def __init__(self, course: Course) -> None:
        self._route = course.route

    def drive(self, car: HoverCar, cars: Sequence[HoverCar]) -> Controls:
        lead = car.progress.distance - cars[PUPIL].progress.distance
        thrust = 0.0 if lead > MAX_LEAD else 1 - EASING_RATE * (lead - PACE_CAR_LEAD)
        max_thrust = HOOKED_THRUST if cars[PUPIL].tow.count else 1.0
        aim = self._route.point_at(car.progress.distance + AIM_AHEAD) - car.position
        steer = STEERING_GAIN * turn_between(car.heading, aim.heading())
        return Controls(clamp(thrust, 0.0, max_thrust), clamp(steer, -1.0, 1.0))


def lesson_of(race: Race) -> Lesson:
    assert isinstance(race.mode, Lesson)
    return race.mode


def demonstration(setup: RaceSetup) -> Run:
    """The ghost's drive through a lesson. It is made afresh, so it always fits today's rules."""
    contest = Contest(setup)
    race, lesson = contest.race, lesson_of(contest.race)
    lesson.prepare(contest)
    recording = Recording.of(race)
    car, expert = race.cars[PUPIL], contest.drivers[PUPIL]
    start_at_once(contest)
    recording.add(race, contest.step())  # "Go!"
    run_out = RUN_OUT_STEPS
    while run_out > 0:
        controls = lesson.demonstrate(car, expert.drive(car, race.cars))
        recording.add(race, contest.step({PUPIL: controls}))
        if lesson.is_over(race):
            run_out -= 1
    return recording.runs[PUPIL]


def start_at_once(contest: Contest) -> None:
    """Runs through the countdown unseen, so that the next step is "Go!"."""
    contest.race.start()
    while contest.race.steps < 0:
        contest.step()


def pace_against(ghost: Run, pupil: HoverCar, seconds: float) -> float:
    """The pupil's pace so far, from how much of the ghost's speed along the route it has kept."""
    start = ghost.pose(0).distance
    frame = min(round(seconds / STEP_SECONDS / STEPS_PER_FRAME), ghost.frames - 1)
    ghost_speed = (ghost.pose(frame).distance - start) / (frame * STEPS_PER_FRAME * STEP_SECONDS)
    pupil_speed = (pupil.progress.distance - start) / seconds
    return clamp(GHOST_PACE * pupil_speed / ghost_speed, MIN_PACE, MAX_PACE)


def has_raced(history: list[Form]) -> bool:
    return any(form.track != SCHOOL for form in history)


def first_form(history: list[Form], pace: float) -> list[Form]:
    """The lessons make one entry for Matched, a running average. Real races say more, and stay."""
    if has_raced(history):
        return history
    average = mean([pace, *(form.pace for form in history)])
    return [Form(round(average, 4), has_won=False, track=SCHOOL, roping=1.0)]
