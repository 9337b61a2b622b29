"""With the keys that docs/xray.md gives, each example level shows what the page says."""

from pathlib import Path

from pytest import approx

from game.controls import Controls
from game.entities.hover_car import Entrant
from game.events import EventType
from game.geometry.vector import Vector
from game.level.library import load_course
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up

FOLDER = Path(__file__).parents[2] / "examples" / "xray"


def first_contact(name, controls):
    course = load_course(str(FOLDER / name))
    race = Contest(RaceSetup(course, line_up(course, [Entrant("Me", "#ffffff")], 1, 1), 1)).race
    race.start()
    while race.time < 4:
        for event in race.step([controls]):
            if event.kind in (EventType.BOUNCE, EventType.ROPE_WRAP):
                return event
    raise AssertionError("nothing was touched")


def test_the_bounce_is_off_a_face():
    normal = first_contact("bounce.txt", Controls(thrust=1)).normal
    assert normal == approx(Vector(-0.42, -0.91), abs=0.01)


def test_the_corner_hit_is_on_the_corner():
    assert first_contact("corner.txt", Controls(thrust=1)).position == approx(Vector(1, 25))


def test_the_rope_wraps_on_the_block_before_any_crash():
    wrap = first_contact("wrap.txt", Controls(thrust=1, tether=True))
    assert wrap.kind is EventType.ROPE_WRAP
    assert wrap.position == approx(Vector(27.3, 35.4), abs=0.3)
