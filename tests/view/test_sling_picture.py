"""What the picture says about swings, tows, heat and finishing is true."""

from functools import cache

import pygame
import pytest

from game.assets import asset_folder
from game.entities.sling.release_timing import release_lateness
from game.events import EventType
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.tuning import BOOST, SLING
from game.view.camera import Camera, View, first_bend
from game.view.cars.car_visual import CarVisual
from game.view.cars.gauges import LEVELS, Heat, readings_of
from game.view.effects.celebrations import Celebration
from game.view.effects.effects import Effects
from game.view.effects.glows import STYLE, Style
from game.view.effects.particles import Particles
from game.view.sling.swing_path import circle_of, release_bearing
from game.view.themes import THEMES
from game.view.world import World
from tests.support.pit_levels import RIFT
from tests.support.scenes import course_of

SIZE = (320, 180)


@cache
def course(track):
    text = (asset_folder("levels") / f"{track}.txt").read_text("utf-8")
    return build_course(parse_level(text))


def started(cars=1, track="first-light"):
    contest = Contest(RaceSetup(course(track), line_up(course(track), [], cars, 0), 1))
    contest.race.start()
    return contest


def picture(world, camera):
    surface = pygame.Surface(SIZE)
    camera.update(0.0, 1.0, SIZE)
    world.draw(surface, camera, 1.0)
    return pygame.surfarray.array3d(surface)


def test_the_mark_of_a_swing_over_a_pit_has_ground_ahead_and_agrees_with_the_grade():
    rift = course_of(RIFT)
    contest = Contest(RaceSetup(rift, line_up(rift, [], 1, 0), 1, "expert"))
    contest.race.start()
    (car,) = contest.race.cars
    errors = []
    for _ in range(600):
        contest.step()
        lateness = release_lateness(car, rift)
        if lateness is not None and lateness < 0 and rift.terrain.chasms.contain(car.position):
            circle = circle_of(car)
            mark = release_bearing(car, circle, rift)
            point = circle.point(mark)
            assert not rift.terrain.chasms.lie_between(point, point + circle.direction(mark) * 15)
            errors.append(abs(circle.turn_to(mark) * circle.radius / car.speed + lateness))
    assert errors and errors[-1] < SLING.perfect_within


def test_letting_go_at_the_mark_would_be_perfect():
    contest = started()
    (car,) = contest.race.cars
    errors, mark = [], None
    for _ in range(1200):
        contest.step()
        lateness = release_lateness(car, contest.race.course)
        if lateness is None:
            mark = None
            continue
        circle = circle_of(car)
        if mark is None:  # as it is first foreseen, early in the swing
            mark = release_bearing(car, circle, contest.race.course)
        elif abs(lateness) < SLING.good_within:
            errors.append(lateness + circle.turn_to(mark) * circle.radius / car.speed)
    assert errors
    assert max(map(abs, errors)) < SLING.perfect_within


def test_the_gauges_follow_the_heat_and_are_full_only_when_the_tow_is_ready():
    (car,) = started().race.cars
    assert readings_of(car, 0.0) == (Heat.SAFE, 0, 0)
    car.tow.charge = 0.99
    assert readings_of(car, 0.0).tow_level < LEVELS
    car.tow.charge = 1.0
    car.boost.heat = BOOST.overheat_after
    assert readings_of(car, 0.0) == (Heat.DANGEROUS, LEVELS, LEVELS)
    car.boost.locked_for = 1.0
    assert readings_of(car, 0.0).heat is Heat.LOCKED


@pytest.mark.parametrize("view", View)
def test_every_view_shows_each_state_of_a_tow(view):
    race = started(cars=2).race
    ahead, car = race.cars
    ahead.place(car.position + car.nose * 15, car.heading)
    ahead.velocity = ahead.nose * 40
    world, camera = World(race), Camera(car, view)
    world.update(0.2, 1.0)
    picture(world, camera)
    plain = picture(world, camera)
    states = [(car.tow, "charge", 1.0), (car.tow, "lit", 0), (car.tow, "hooked", 0)]
    for owner, name, value in [*states, (car, "drafting", 0)]:
        before = getattr(owner, name)
        setattr(owner, name, value)
        assert (picture(world, camera) != plain).any(), name
        setattr(owner, name, before)


@pytest.mark.parametrize("shake", [True, False])
def test_a_perfect_release_punches_the_camera_unless_shake_is_off(shake):
    race = started().race
    (car,) = race.cars
    car.velocity = car.nose * 40
    world, camera = World(race, shake=shake), Camera(car)
    before = picture(world, camera)
    world.react([car.event(EventType.PERFECT_RELEASE)])
    world.update(0.1, 1.0)
    changed = (picture(world, camera) != before).any(axis=2).mean()
    assert (changed > 0.5) == shake


@pytest.mark.parametrize(("health", "smokes"), [(100, False), (75, False), (50, True)])
def test_a_damaged_car_smokes(health, smokes):
    race = started().race
    (car,) = race.cars
    car.health.change(health - car.health.points)
    effects = Effects(race, {car: CarVisual(car)}, THEMES["noon"], flashes=True)
    effects.update(0.5, fires=[])
    assert (effects.particles.streaks[:, STYLE] == Style.PUFF).any() == smokes


@pytest.mark.parametrize("place", [1, 2, 3, 8])
def test_only_the_winner_gets_confetti(place):
    particles = Particles()
    Celebration(CarVisual(started().race.cars[0]), place).update(0.5, particles)
    particles.update(0.0)
    assert (particles.streaks[:, STYLE] == Style.CHIP).any() == (place == 1)


@pytest.mark.parametrize("size", [(1280, 720), (638, 720)])
@pytest.mark.parametrize("track", ["the-hook", "first-light"])
def test_the_start_looks_toward_the_first_bend_and_keeps_the_car_in_view(track, size):
    race = started(track=track).race
    (car,) = race.cars
    camera = Camera(car, course=race.course)
    camera.update(0.1, 1.0, size)
    lead = camera.projection(size).focus - car.position
    assert lead.dot((first_bend(car, race.course) - car.position).unit()) > 15
    x, y = camera.to_screen(car.position)
    assert 0.1 < x / size[0] < 0.9 and 0.22 < y / size[1] < 0.8
