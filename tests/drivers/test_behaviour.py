"""What a rival does in each situation that it meets."""

from math import pi, tau
from random import Random

import numpy as np
import pytest

from game.controls import IDLE
from game.drivers.planning.racing_line import racing_line
from game.drivers.planning.speed_table import expected_speeds
from game.drivers.rival.traffic import has_torpedo_target
from game.entities.hover_car import CarStatus
from game.events import EventType
from game.geometry.vector import Vector
from game.level.polyline import to_complex
from game.tuning import DEFAULT_HULL, HEALTH
from tests.support.random_levels import wall
from tests.support.scenes import course_of, race_on, shipped
from tests.support.trials import contest_of, finish, race

# The first straight runs north along x = 0, or near it.
LONG = "Checkpoint 0 0 0\nCheckpoint 0 260 0\nCheckpoint 70 260 0\nCheckpoint 70 0 0\n"


class Dawdler:
    def __init__(self, rival):
        self.rival = rival

    def drive(self, car, cars):
        controls = self.rival.drive(car, [car])._replace(boost=False, tether=False)
        return controls._replace(thrust=min(controls.thrust, 0.5))


class Parked:
    def drive(self, car, cars):
        return IDLE


def trace(contest):
    """The first car's position, speed and controls at every step."""
    car, steps = contest.race.cars[0], []
    finish(contest, lambda race: steps.append((car.position, car.speed, car.controls)))
    return steps


def on_the_line(course, z):
    points = racing_line(course, True).loop.points
    return min((point for point in points if point.x < 35), key=lambda point: abs(point.z - z))


def test_it_overtakes_a_slow_car_without_touching_it():
    contest = contest_of(course_of(LONG), 2, laps=1)
    contest.drivers[0] = Dawdler(contest.drivers[0])
    slow, quick = contest.race.cars
    slow.place(Vector(0, -8), 0.0)
    outcome = finish(contest)
    assert outcome.race.standings() == [quick, slow]
    assert outcome.events[EventType.BUMP] == 0


def test_it_goes_round_a_wreck_on_its_line():
    course = course_of(LONG)
    contest = contest_of(course, 2, laps=1)
    wreck, rival = contest.race.cars
    wreck.place(on_the_line(course, 130), 0.0)
    wreck.health.change(-HEALTH.full)
    finish(contest)
    assert rival.progress.finish_time is not None
    assert rival.health.collisions == 0


def test_it_takes_no_notice_of_a_car_that_it_would_pass_through():
    course = course_of(LONG)
    times = []
    for spot in (on_the_line(course, 130), Vector(-60, 130)):
        contest = contest_of(course, 2, laps=1)
        phantom, rival = contest.race.cars
        phantom.place(spot, 0.0)
        phantom.stop_racing(CarStatus.RETIRED)
        phantom.is_solid = False
        finish(contest)
        times.append(rival.progress.finish_time)
    assert times[0] == pytest.approx(times[1], abs=0.001)


def test_it_keeps_clear_of_a_bomb():
    spot = on_the_line(course_of(LONG), 130)
    outcome = race(course_of(LONG + f"Bomb {spot.x} {spot.z}"), laps=1)
    assert outcome.all_finished
    assert outcome.events[EventType.EXPLOSION] == 0


def test_it_obeys_a_pace_and_slows_for_it_smoothly():
    steps = trace(contest_of(course_of(LONG + "Pace 0 130 15"), laps=1))
    _, speed, _ = min(steps, key=lambda step: step[0].distance_to(Vector(0, 130)))
    assert speed == pytest.approx(15, abs=3)
    assert (
        np.abs(
            np.diff([speed for position, speed, _ in steps if position.x < 10 and position.z < 200])
        ).max()
        < 2
    )


def test_it_passes_near_a_waypoint():
    steps = trace(contest_of(course_of(LONG + "Waypoint -45 130"), laps=1))
    assert min(position.distance_to(Vector(-45, 130)) for position, _, _ in steps) < 7


@pytest.mark.parametrize(("damage", "mends"), [(50, True), (5, False)])
def test_only_a_hurt_rival_goes_to_the_repair_strip(damage, mends):
    contest = contest_of(shipped("dune-run"), difficulty="normal", laps=2)
    car, healths = contest.race.cars[0], []

    def hurt_it_late_in_the_first_lap(race):
        if car.progress.gates_passed == 6 and not healths:
            car.health.change(-damage)
            healths.append(car.health.points)

    finish(contest, hurt_it_late_in_the_first_lap)
    assert (car.health.points > healths[0] + 4) is mends


def test_an_easy_rival_boosts_now_and_then():
    steps = trace(contest_of(shipped("dune-run"), difficulty="easy", laps=2))
    assert 0 < sum(controls.boost for _, _, controls in steps) < len(steps) / 8


def test_it_backs_out_from_behind_a_wall():
    contest = contest_of(course_of(LONG + "\n".join(wall(-70, 60, -30, 60))), laps=1)
    car = contest.race.cars[0]

    def throw_it_at_the_wall(race):
        if race.steps == 120:
            car.place(Vector(-50, 57), 0.0)

    outcome = finish(contest, throw_it_at_the_wall)
    assert outcome.all_finished
    assert outcome.rescues == 0


def test_it_goes_back_for_a_missed_gate():
    contest = contest_of(course_of(LONG), laps=1)
    contest.race.cars[0].place(Vector(-20, 30), pi / 2)
    outcome = finish(contest)
    assert outcome.all_finished
    assert outcome.rescues == 0


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("name", ["classic", "dune-run"])
def test_it_finishes_from_a_random_pose(name, seed):
    course, random = shipped(name), Random(seed)
    contest = contest_of(course, difficulty="normal", laps=1)
    while True:
        spot = random.choice(course.route.points) + Vector(
            random.uniform(-15, 15), random.uniform(-15, 15)
        )
        where = np.array([to_complex(spot)])
        if course.pathfinder.room(where)[0] > 2 and (
            not course.road or course.road.depth(where)[0] > 0
        ):
            break
    contest.race.cars[0].place(spot, random.uniform(0, tau))
    outcome = finish(contest)
    assert outcome.all_finished
    assert outcome.rescues <= 1


def test_its_lap_does_not_depend_on_a_distant_car():
    times = []
    for z in (-60, 300):
        contest = contest_of(course_of(LONG), 2, "normal", laps=1)
        contest.drivers[1] = Parked()
        contest.race.cars[1].place(Vector(-38, z), 0.0)
        times.append(finish(contest).cars[0].progress.finish_time)
    assert times[0] == times[1]


def test_a_car_that_never_moves_is_retired_so_that_the_race_ends():
    contest = contest_of(course_of(LONG), laps=1)
    contest.drivers[0] = Parked()
    assert contest.run().cars[0].progress.finish_time is None


def test_expected_speeds_are_low_in_hairpins_and_high_on_straights():
    course = shipped("dune-run")
    line = racing_line(course, False)
    speeds = expected_speeds(line, DEFAULT_HULL)
    assert speeds[int(np.argmax(np.abs(line.curvatures)))] < 35
    assert 45 < max(speeds) <= DEFAULT_HULL.top_speed


@pytest.mark.parametrize(("health", "is_target"), [(100, True), (35, True), (34, False)])
def test_a_badly_hurt_car_is_spared_the_torpedo(health, is_target):
    shooter, other = race_on(shipped("classic"), cars=2).cars
    other.place(shooter.position + shooter.nose * 20, 0.0)
    other.health.points = health
    assert has_torpedo_target(shooter, [shooter, other]) == is_target
