"""The picture says what happened, and hides nothing that a driver needs."""

from math import dist

import numpy as np
import pygame
import pytest

from game.events import EventType
from game.geometry.vector import Vector
from game.level.kinds import BARREL, BOMB, PIT, SAND, SLICK
from game.level.level import Placed
from game.level.library import load_course
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.view.camera import Camera, View
from game.view.effects.glows import HEAD, STREAK_FIELDS, TO_TAIL
from game.view.hud.announcer import Announcer
from game.view.hud.see_through import SeeThrough
from game.view.perspective.sparks import clear_of_car
from game.view.scenery.markings import markings
from game.view.scenery.scenery import Scenery
from game.view.themes import THEMES
from game.view.world import World
from game.view.world_canvas import Frame

SIZE = (320, 180)


@pytest.fixture
def race():
    course = load_course("first-light")
    return Contest(RaceSetup(course, line_up(course, [], 1, 0), 1)).race


def camera_on(race, view):
    camera = Camera(race.cars[0], view)
    camera.update(0.0, 1.0, SIZE)
    return camera


@pytest.mark.parametrize(
    ("kind", "cause", "word"),
    [
        (EventType.EARLY_RELEASE, "too early", "Early"),
        (EventType.LATE_RELEASE, "too late", "Late"),
        (EventType.BOUNCE, "a crash", "Crash!"),
        (EventType.FALL, "a fall", "Fell!"),
    ],
)
def test_the_hud_says_what_broke_a_chain(race, kind, cause, word):
    (car,) = race.cars
    car.slings.chain = 3
    announcer = Announcer(race, car, str)
    car.slings.chain = 0
    announcer.react([car.event(kind)])
    text = announcer.banner().text
    assert text.startswith("Chain x3 broken") and text.endswith(cause)
    assert (announcer.callouts.latest.text, announcer.callouts.latest.breaks_chain) == (word, True)


def test_one_good_release_is_no_chain_to_break(race):
    (car,) = race.cars
    car.slings.chain = 1
    announcer = Announcer(race, car, str)
    car.crash()
    announcer.react([car.event(EventType.BOUNCE)])
    assert not announcer.banner().text


def test_only_the_corner_over_a_swing_fades_and_then_it_comes_back(race):
    camera, surface = camera_on(race, View.OVERHEAD), pygame.Surface(SIZE)
    corners = [pygame.Rect(0, 0, 60, 40), pygame.Rect(260, 0, 60, 40)]
    post = race.cars[0].position + Vector(-58, 27)
    see_through = SeeThrough()

    def brightness_after(places):
        see_through.look(corners, places, camera, surface.get_rect())
        surface.fill("white")
        with see_through.fading(surface):
            surface.fill("black")
        return [surface.get_at(corner.center).r for corner in corners]

    over, other = brightness_after([post])
    assert over > 170 and other == 0
    assert [brightness_after([]) for _ in range(3)][-1] == [0, 0]


def test_only_sparks_that_would_cross_the_car_are_left_out_of_the_chase_view(race):
    (car,) = race.cars
    camera = camera_on(race, View.CHASE)
    behind = car.position - car.nose * 2
    crossing, beside, smoke = particles = np.zeros((3, STREAK_FIELDS))
    crossing[HEAD] = smoke[HEAD] = (*behind, 1.2)
    beside[HEAD] = (*(behind + car.nose.right() * 4), 1.2)
    crossing[TO_TAIL] = beside[TO_TAIL] = (0.3, 0.3, 0.0)
    frame = Frame(None, None, camera, camera.projection(SIZE), 0.0, 1.0)
    assert clear_of_car(particles, frame).tolist() == [beside.tolist(), smoke.tolist()]


@pytest.mark.parametrize("track", ["first-light", "open-flats"])
@pytest.mark.parametrize("kind", [BOMB, BARREL, SAND, SLICK, PIT], ids=lambda kind: kind.word)
def test_no_guide_arrow_lies_on_a_hazard(track, kind):
    course = load_course(track)

    def arrows(objects):
        parts = (course.road, course.gates, course.route, course.boundary, course.slots)
        props = markings(Scenery(THEMES["noon"], objects, *parts))
        return [p.position for p in props if p.sprite in ("effects/chevron", "objects/arrow")]

    first, *_, last = arrows([])
    left = arrows([Placed(kind, first, 5)])
    assert first not in left and last in left


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_steel_deck_is_far_in_colour_from_tarmac_and_from_the_ground(theme):
    assert min(dist(theme.steel, other) for other in (theme.road, theme.ground_colour)) > 90


def test_the_cockpit_sinks_until_rock_hides_the_sky(race):
    (car,) = race.cars
    world, surface, eyes, skies = World(race), pygame.Surface(SIZE), [], []
    for height in (0.0, -2.0, -8.0):
        car.height = car.previous_height = height
        eyes.append(world.draw(surface, camera_on(race, View.COCKPIT), 1.0).eye_height)
        red, _, blue, _ = surface.get_at((40, 4))
        skies.append(blue > red)
    assert eyes[0] > eyes[1] + 1.5 and eyes[2] > 0
    assert skies == [True, True, False]
