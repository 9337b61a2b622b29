"""The X-ray's figures are the simulation's own."""

from math import sqrt
from random import Random

import pygame
from pytest import approx

from game.controls import Controls
from game.geometry.vector import ZERO, Vector
from game.race.contest import Contest
from game.replay.playback import Playback
from game.replay.recording import Recording
from game.tuning import STEP_SECONDS
from game.ui.canvas import Canvas
from game.view.xray.labels import Label, Labels
from game.view.xray.probe import Probe
from game.view.xray.solids import nearest_box
from tests.support.scenes import scene, setup_on, shipped, step

THRUST = Controls(thrust=1.0)


def until_bounce(race, probe):
    for _ in range(120):
        events = step(race)
        probe.react(events)
        if bounces := probe.bounces_of(race.cars[0]):
            return bounces[0]
    raise AssertionError("nothing was hit")


def test_thrust_drag_and_grip_add_up_to_the_change_in_momentum():
    race, car = scene("Sand 0 30 0", "Slick 0 60 0", speed=20)
    probe, random = Probe(race), Random(1)
    grounds = set()
    for count in range(400):
        before = car.velocity
        controls = Controls(random.uniform(-0.3, 1), random.uniform(-1, 1), boost=count > 100)
        probe.react(step(race, controls))
        reading = probe.reading_of(car)
        arrows = reading.thrust + reading.drag + reading.grip
        assert car.velocity - before == approx(arrows * STEP_SECONDS, abs=1e-9)
        assert reading.other == approx(ZERO, abs=1e-6)
        assert reading.momentum == car.velocity
        grounds.add((car.in_sand, car.on_slick, car.boost.is_on))
    assert len(grounds) >= 4


def test_the_rope_pulls_toward_its_anchor_with_the_centripetal_force():
    race, car = scene("Post 20 5 0", speed=40)
    probe = Probe(race)
    for _ in range(45):
        probe.react(step(race, THRUST._replace(tether=True)))
    assert car.tether.is_taut
    pull, spoke = probe.reading_of(car).other, car.tether.rope.hinge() - car.position
    assert abs(pull.angle_to(spoke)) < 0.1
    assert pull.length() == approx(car.speed**2 / spoke.length(), rel=0.15)


def test_a_face_bounces_a_car_straight_out_and_the_impact_lies_along_the_normal():
    race, car = scene("Wall 0 15 90", heading=15, at=(-3, 0), speed=40)
    probe = Probe(race)
    assert until_bounce(race, probe).normal == approx(Vector(0, -1))
    reading = probe.reading_of(car)
    assert reading.has_hit
    assert reading.other.unit() == approx(Vector(0, -1))


def test_no_regions_show_beside_a_round_thing():
    race, _car = scene("Wall 0 30 0", "Tank 0 0 0")
    probe = Probe(race)
    assert nearest_box(probe, Vector(0, -5)) is None
    assert nearest_box(probe, Vector(0, 20)).centre == Vector(0, 30)


def test_a_corner_bounces_a_car_away_from_the_corner():
    race, car = scene("Wall 0 0 0", heading=45, speed=40)
    probe = Probe(race)
    box = nearest_box(probe, Vector(0, -20))
    corner = Vector(-box.half_width, -box.half_length)
    car.position = corner - Vector(8, 8)
    bounce = until_bounce(race, probe)
    assert bounce.contact == approx(corner, abs=0.01)
    assert bounce.normal == approx(Vector(-sqrt(0.5), -sqrt(0.5)), abs=0.01)


def test_watching_changes_nothing_and_a_replay_gives_nearly_the_same_figures():
    setup = setup_on(shipped("dune-run"), cars=2)
    watched, alone = Contest(setup), Contest(setup)
    probe, recording, drags = Probe(watched.race), Recording.of(watched.race), {}
    watched.race.start()
    alone.race.start()
    while watched.race.time < 3:
        events = watched.step()
        alone.step()
        probe.react(events)
        recording.add(watched.race, events)
        drags[watched.race.steps] = probe.reading_of(watched.race.cars[0]).drag
    assert watched.race.snapshot() == alone.race.snapshot()
    probe.close()
    assert watched.race.before_forces is None

    playback = Playback(recording, setup.course)
    playback.seek(150)
    reading = Probe(playback.race).reading_of(playback.race.cars[0])
    assert reading.drag.distance_to(drags[150]) < 0.1 * drags[150].length()


def test_labels_that_want_the_same_place_all_find_room_without_overlapping():
    pygame.font.init()
    labels = Labels(Canvas(pygame.Surface((1280, 720))))
    labels.wanted = [Label("Momentum 100 m/s", pygame.Vector2(640, 40), "#ffffff")] * 9
    boxes = [box for _label, box in labels.placed()]
    assert len(boxes) == 9
    assert all(len(box.collidelistall(boxes)) == 1 and box.top >= 0 for box in boxes)
