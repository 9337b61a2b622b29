from dataclasses import replace

import numpy as np
import pytest

from game.geometry.vector import Vector
from game.view.effects.particles import (
    MAX_PARTICLES,
    MIN_HEIGHT,
    Emitter,
    Particles,
    ParticleStyle,
    Source,
)
from game.view.effects.shake import CameraShake
from tests.support.scenes import put, scene

EMBER = ParticleStyle(life=10, radius=1, last_radius=1, colour=(255, 0, 0), last_colour=(0, 0, 255))
ORIGIN = Source(Vector(0, 0))


def particles_from(emitter, source=ORIGIN, count=1):
    particles = Particles()
    particles.emit(emitter, source, count)
    particles.update(0)
    return particles


@pytest.mark.parametrize("frames", [1, 50])
def test_drag_stops_a_particle_and_gravity_lands_it_at_any_frame_rate(frames):
    emitter = Emitter(replace(EMBER, drag=4, lift=-10), speed=0, height=2, inherit=0.5)
    particles = particles_from(emitter, Source(Vector(1, 7), velocity=Vector(24, 0)))
    for _ in range(frames):
        particles.update(5 / frames)
    assert particles.streaks[0, :3] == pytest.approx((1 + 12 / 4, 7, MIN_HEIGHT))


def test_particles_pass_through_a_few_colours_and_die():
    particles = particles_from(Emitter(EMBER, speed=1), count=20)
    colours = set()
    for _ in range(10):
        colours.update(particles.streaks[:, 9])
        particles.update(1)
    assert colours == {0xFF0000, 0xAA0055, 0x5500AA, 0x0000FF}
    assert len(particles.streaks) == 0


def test_a_fraction_of_a_particle_adds_up_over_many_frames():
    particles = Particles()
    for _ in range(2000):
        particles.emit(Emitter(EMBER, speed=1), ORIGIN, count=0.1)
    particles.update(0)
    assert len(particles.streaks) == pytest.approx(200, rel=0.2)


def test_the_oldest_particles_make_way():
    particles = particles_from(Emitter(EMBER, speed=0), count=10)
    particles.emit(Emitter(EMBER, speed=0), Source(Vector(5, 0)), count=MAX_PARTICLES)
    particles.update(0)
    assert np.array_equal(particles.streaks[:, 0], [5] * MAX_PARTICLES)


def test_a_jolt_shakes_only_the_cameras_in_reach_and_dies_away():
    race, _ = scene(cars=2)
    near, far = put(race.cars[0], (0, 5)), put(race.cars[1], (0, 11))
    shake = CameraShake(race.cars)
    shake.jolt(Vector(0, 0), size=1, reach=10)
    assert shake.offset(near, clock=0) == (0, 0.75)
    assert shake.offset(far, clock=0) == (0, 0)
    for _ in range(10):
        shake.update(0.1)
    assert shake.offset(near, clock=0) == (0, 0)
