"""The tutorial's tasks. Each check is given the student's file, and tries it with no window."""

from enum import Enum
from math import exp, pi

import pygame

from game.geometry.vector import Vector
from tools.check import expect, expect_near

FRAME = 1 / 60  # seconds
INSTANT = 0.0001  # seconds: too short for drag to matter
W, J, SPACE = pygame.KSCAN_W, pygame.KSCAN_J, pygame.KSCAN_SPACE


def run(step, subject, held, seconds):
    for _ in range(round(seconds / FRAME)):
        step(subject, held, FRAME)


def car_at(file, position, momentum):
    car = file.Car()
    car.position = Vector(*position)
    car.momentum = Vector(*momentum)
    return car


def top_speed_of(file, held):
    car = file.Car()
    run(file.drive, car, held, 30)
    return car.momentum.length()


def top_speed(file):
    """1. Top speed"""
    expect_near("the top speed in km/h", top_speed_of(file, {W}) * 3.6, 144, within=1)


def boost(file):
    """2. Boost"""
    gain = top_speed_of(file, {W, SPACE}) / top_speed_of(file, {W}) - 1
    expect_near("the percentage that Space adds", 100 * gain, 40, within=1)


def grip(file):
    """3. Grip"""
    for heading in (0, 2):
        nose = Vector.from_heading(heading)
        car = car_at(file, (0, 0), (nose + nose.right()) * 20)
        car.heading = heading
        run(file.drive, car, set(), 0.5)
        coasted = 20 * exp(-file.DRAG * 0.5)
        start = "half a second after sliding at 20 forward and 20 sideways, the speed"
        expect_near(f"{start} forward", car.momentum.dot(nose), coasted, within=0.5)
        expect_near(f"{start} sideways", car.momentum.dot(nose.right()), coasted / exp(1), 0.5)


def rubber_walls(file):
    """1. Rubber walls"""
    car = car_at(file, (67, 36), (20, 0))
    file.bounce(car, file.BLOCK)
    expect_near("after a hit at 20, the speed away from the wall", -car.momentum.x, 16, within=0.1)


def health(file):
    """2. Health"""
    car = car_at(file, (60, 36), (20, 0))
    expect(hasattr(car, "health"), "a Car has no `health`")
    run(file.step, car, set(), 1)
    expect_near("after one crash, health", car.health, 99, within=0)
    car = car_at(file, (66.3, 36), (0, 0))
    car.heading = Vector(1, 0).heading()
    run(file.step, car, {W}, 1)
    expect_near("after only leaning on a wall, health", car.health, 100, within=0)
    car = car_at(file, (66.3, 32), (2, 20))
    run(file.step, car, set(), 0.3)
    expect_near("after a fast graze, with an `approach` of 2, health", car.health, 100, within=0)


def slanting_wall(file):
    """3. A slanting wall"""
    walls = [wall for wall in file.WALLS if wall.centre == Vector(100, 60)]
    expect(bool(walls), "no box in `WALLS` has its centre at (100, 60)")
    width, length = sorted([2 * walls[0].half_width, 2 * walls[0].half_length])
    expect(
        (width, length) == (2, 16),
        f"the wall is {width:g} by {length:g}, not 2 by 16: a Box takes half of each",
    )
    car = car_at(file, (100, 44), (0, 25))
    run(file.step, car, set(), 1)
    expect(car.momentum.x < -2, "a car that goes north through (100, 60) is not turned west")


def kick(file):
    """1. A kick"""
    for heading, nose in ((0, "north"), (pi / 2, "east")):
        car = car_at(file, (38, 38), (0, 20))
        car.heading = heading
        for held in ({J}, {J}, set(), set()):  # two frames of each, as the kick must come once
            file.step(car, held, INSTANT)
        expect(car.rope is None, "the rope is still hooked")
        what = f"after letting go at 20 northward with the nose to the {nose}, the speed north"
        expect_near(what, car.momentum.z, 26, within=0.1)


def reel(file):
    """2. A reel"""
    car = car_at(file, (38, 38), (0, 0))
    file.hook(car)
    car.rope_length = 30
    run(file.step, car, {J}, 0.5)
    expect_near("after half a second, a slack rope of 30", car.rope_length, 25, within=0.3)
    run(file.step, car, {J}, 1.5)
    expect_near("with the car 20 from the post, the rope's length", car.rope_length, 20, 0.3)


def faster_rival(file):
    """1. A faster rival"""
    is_same_race = (file.LAPS, file.THRUST, file.DRAG) == (3, 30, 1)
    expect(is_same_race, "only `SPEEDS` may change: keep `LAPS` at 3, `THRUST` at 30, `DRAG` at 1")
    race = file.Race()
    race.player.position = Vector(-60, 0)  # out of the way
    file.start(race)
    for _second in range(63):
        if race.winner is None:
            run(file.step, race, set(), 1)
    expect(race.winner is race.rival, "the rival takes over a minute: watch where it slides wide")
    expect(race.winning_time < 43, f"the rival takes {race.winning_time:.1f} s, not under 43")


def particle_drag(file):
    """2. Particles that slow down"""
    for frames in (15, 60):
        race = file.Race()
        particle = file.Particle(Vector(0, 0), Vector(20, 0), "white")
        race.particles.append(particle)
        for _ in range(frames):
            file.move_particles(race, 0.5 / frames)
        what = f"after half a second in {frames} frames, a speed of 20"
        expect_near(what, particle.momentum.x, 20 * exp(-4 * 0.5), within=0.5)


def state_enum(file):
    """3. An enum"""
    race = file.Race()
    states = {race.state}
    file.start(race)
    states.add(race.state)
    run(file.step, race, set(), 4)
    states.add(race.state)
    expect(all(isinstance(state, Enum) for state in states), "`race.state` is not an Enum member")
    expect(len(states) == 3, "the race no longer goes from waiting, through a countdown, to racing")


TASKS = {
    "step1": [top_speed, boost, grip],
    "step2": [rubber_walls, health, slanting_wall],
    "step3": [kick, reel],
    "step4": [faster_rival, particle_drag, state_enum],
}
