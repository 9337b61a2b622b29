"""Which anchor is highlighted, and when a press fires at it."""

from itertools import groupby

import pytest

from game.controls import Controls
from game.entities.sling.anchor_choice import choose_anchor
from game.events import EventType
from game.geometry.vector import Vector
from game.race.contest import Contest
from game.race.race import RaceState
from game.tuning import TETHER
from tests.support.scenes import (
    FRICTIONLESS,
    HOLD,
    OVAL,
    carry,
    course_of,
    drive,
    of_kind,
    race_on,
    scene,
    setup_on,
    shipped,
    steps,
)


def lit(*objects, steering=0):
    race, car = scene(*objects, speed=40)
    car.steering = steering
    anchor = choose_anchor(car, race.course)
    return anchor and anchor.point


def test_an_anchor_must_be_ahead_in_reach_and_in_sight():
    assert lit("Post 15 20 0") == Vector(15, 20)
    assert lit("Post 15 -10 0") is None
    assert lit(f"Post 5 {TETHER.reach} 0") is None
    assert lit("Post 15 20 0", "Wall 8 10 90") is None
    assert lit("Post 15 20 0", "SunkenTank 8 10 0") == Vector(15, 20)


def test_the_inside_of_the_coming_bend_beats_a_nearer_post_outside_it():
    race = race_on(course_of(OVAL + "Post -17 88 0"))
    carry(race, (0, 45), (-6, 70))
    assert race.cars[0].tether.target.point == Vector(24, 90)


@pytest.mark.parametrize("side", [-1, 1])
def test_steering_breaks_a_tie(side):
    assert lit("Post 15 20 0", "Post -15 20 0", steering=side) == Vector(15 * side, 20)


def test_posts_come_first():
    assert lit("Tank 10 5 0", "Post 15 35 0", steering=1) == Vector(15, 35)


@pytest.mark.parametrize(
    ("kind", "holds"), [("Tank", True), ("Isle", True), ("Wall", False), ("Barrel", False)]
)
def test_tanks_and_isles_hold_a_hook_too(kind, holds):
    assert (lit(f"{kind} 15 15 0", steering=1) is not None) == holds


def test_an_early_press_waits_for_a_coming_post_instead_of_snagging_a_strut():
    race = race_on(course_of(OVAL.replace("Checkpoint 0 40 0", "Checkpoint 0 78 0")))
    carry(race, (0, 25))
    drive(race, 1.2, Controls(thrust=1, tether=True))
    assert race.cars[0].tether.rope.start == Vector(24, 90)


def test_no_strut_lights_up_beside_a_road():
    course, lit_points = shipped("the-narrows"), set()
    contest = Contest(setup_on(course, laps=1))
    contest.race.start()
    while contest.race.state is not RaceState.FINISHED:
        contest.step()
        if anchor := contest.race.cars[0].tether.target:
            lit_points.add(anchor.point)
    struts = {strut.position for gate in course.gates for strut in gate.struts}
    assert lit_points
    assert not lit_points & struts


def test_a_gates_strut_holds_a_hook_where_there_is_no_road():
    race = race_on(shipped("classic"))
    drive(race, 0.1, Controls(steer=1))  # any longer, and it would point outside the gate
    assert of_kind(drive(race, 0.15, HOLD._replace(steer=1)), EventType.HOOK_CAUGHT)


def test_held_steering_moves_the_highlight_across_but_wiggling_does_not_make_it_flicker():
    race, car = scene("Post 15 30 0", "Post -15 30 0", speed=10, hull=FRICTIONLESS)
    shown = []
    for steer in (1, -1) * 5:
        shown += [car.tether.target for _ in steps(race, 0.2, Controls(steer=steer))]
    spells = [len(list(spell)) for anchor, spell in groupby(shown) if anchor]
    assert min(spells[:-1], default=60) >= 24
    for steer in (-1, 1):
        drive(race, 0.5, Controls(steer=steer))
        assert car.tether.target.point.x == 15 * steer


@pytest.mark.parametrize("name", ["classic", "dune-run", "open-flats"])
def test_the_highlight_does_not_flicker_in_a_lap(name):
    contest = Contest(setup_on(shipped(name), laps=2, difficulty="easy"))
    race, shown = contest.race, []
    race.start()
    while race.state is not RaceState.FINISHED:
        contest.step()
        shown.append(race.cars[0].tether.target)
    spells = [(anchor, len(list(spell))) for anchor, spell in groupby(shown)]
    assert len(spells) > 6
    for before, (_, length), after in zip(spells, spells[1:], spells[2:], strict=False):
        assert length > 12 or before[0] is None or before[0] is not after[0]


@pytest.mark.parametrize(("early", "fires"), [(0.14, True), (0.3, False)])
def test_a_press_waits_150_ms_for_an_anchor_to_light(early, fires):
    race, car = scene(f"Tank 1 {TETHER.reach + 40 * early} 0", speed=40, hull=FRICTIONLESS)
    car.steering = 1
    events = drive(race, 0.4, HOLD._replace(steer=1))
    assert bool(of_kind(events, EventType.HOOK_FIRED)) == fires


def test_a_held_key_waits_for_a_post_as_long_as_it_takes():
    race, _ = scene("Post 15 90 0", speed=40, hull=FRICTIONLESS)
    assert len(of_kind(drive(race, 2, HOLD), EventType.HOOK_FIRED)) == 1


def test_a_press_fires_at_the_anchor_that_is_lit_even_as_the_steering_turns_away_from_it():
    race, car = scene("Post 15 30 0", "Post -15 30 0", speed=10, hull=FRICTIONLESS)
    drive(race, 0.6, Controls(steer=1))
    lit, car.steering = car.tether.target, -1
    drive(race, 0.3, HOLD._replace(steer=-1))
    assert lit.point.x == 15
    assert car.tether.rope.start == lit.point
