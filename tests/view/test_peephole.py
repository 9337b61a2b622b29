"""Nothing that stands behind the car hides it in the chase view."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pygame
import pytest

from game.view.camera import Camera, View
from game.view.world import World
from tests.support.scenes import DESERT, course_of, put, race_on

SIZE = (480, 270)


@cache
def contrast(lines, x=0.0, drag=0, set_back=0.0):
    """How much the picture's middle changes with the car's paint: 0 if the car is hidden."""
    race, pictures = race_on(course_of(f"{DESERT}\n{lines}")), []
    car = put(race.cars[0], (x, -100))
    camera = Camera(car, View.CHASE)
    camera.rotate(0, drag)
    camera.update(0.0, 1.0, SIZE)
    put(car, (x, -100 - set_back))
    for colour in ("#ffffff", "#000000"):
        car.entrant = replace(car.entrant, colour=colour)
        world, surface = World(race), pygame.Surface(SIZE)
        world.update(0.0, 1.0)
        world.draw(surface, camera, 1.0)
        pictures.append(pygame.surfarray.array3d(surface).astype(int))
    return abs(pictures[0] - pictures[1]).sum()


@pytest.mark.parametrize(
    ("line", "drag"),
    [
        ("Wall 0 -103 90", 0),
        ("Isle 0 -106 0", 0),
        ("IsleCorner 0 -107 0", 0),
        ("Interstellar 0 -106.5 90", 0),
        ("Tank 0 -105 0", 0),
        ("Tower 1 -106 0", 0),
        ("Tower 0 -106 0", 150),
        ("Cactus 0 -103 0", 0),
    ],
)
def test_the_car_shows_through_whatever_is_in_the_way(line, drag):
    assert contrast(line, drag=drag) > 0.6 * contrast("", drag=drag)


@pytest.mark.parametrize("set_back", [2.0, 3.5])
def test_the_followed_car_is_not_faded_when_it_is_nearer_than_the_point_looked_at(set_back):
    assert contrast("", set_back=set_back) > contrast("")


def test_the_car_never_vanishes_or_pops_as_it_slides_behind_a_wall():
    clear = contrast("")
    shares = [contrast("Wall 7 -103 90", x=step / 4) / clear for step in range(16)]
    assert min(shares) > 0.6
    assert max(abs(one - two) for one, two in pairwise(shares)) < 0.15
