"""Pits look like holes from the side, and bombs stand out at night."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.kinds import PIT
from game.level.library import load_course
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.view.camera import Camera, View
from game.view.scenery.blobs import Blobs
from game.view.scenery.marching_squares import outline_of
from game.view.world import World

SIZE = (640, 360)
DESERT = "Checkpoint 200 0 0\nCheckpoint 200 300 0\nCheckpoint 260 150 0\n"
SIDE_VIEWS = [View.CHASE, View.COCKPIT]


def look(objects, view, theme="noon"):
    """The picture from a car at the origin that faces north, and its camera."""
    course = build_course(replace(parse_level(DESERT + objects), theme=theme))
    race = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1)).race
    (car,) = race.cars
    car.place(Vector(0, 0), 0.0)
    world, camera, surface = World(race), Camera(car, view), pygame.Surface(SIZE)
    camera.update(5.0, 1.0, SIZE)
    world.update(0.0, 1.0)
    world.draw(surface, camera, 1.0)
    return pygame.surfarray.array3d(surface).astype(int), camera


def colour_at(picture, camera, point, height=0.0):
    x, y = camera.to_screen(point, height)
    return picture[round(x), round(y)]


@pytest.mark.parametrize("theme", ["noon", "night"])
@pytest.mark.parametrize("view", SIDE_VIEWS)
def test_a_pit_has_a_lit_far_wall_and_is_dark_right_up_to_the_near_rim(view, theme):
    picture, camera = look("Pit 0 30 20", view, theme)
    x, far_rim = map(round, camera.to_screen(Vector(0, 50)))
    _, near_rim = map(round, camera.to_screen(Vector(0, 11)))
    red = picture[x, far_rim + 1 : near_rim, 0]
    top, middle, bottom = red[:5].mean(), red[10:15].mean(), red[-5:].mean()
    assert top > middle > bottom
    assert top > 90 and bottom < 15
    assert (red > 40).sum() >= 10  # rows: a wall that was painted flat would be a sliver


@pytest.mark.parametrize("view", SIDE_VIEWS)
def test_walls_never_cover_the_ground_between_two_pits(view):
    plain, _ = look("", view)
    picture, camera = look("Pit 0 12 4\nPit 0 45 15", view)
    for between in (Vector(0, 22), Vector(9, 14)):
        change = colour_at(picture, camera, between) - colour_at(plain, camera, between)
        assert abs(change).max() < 30


def test_a_post_in_a_pit_stands_on_a_pillar():
    picture, camera = look("Pit 0 30 26\nPost 5 22 0", View.CHASE)
    under_post, beside_it = (colour_at(picture, camera, Vector(x, 20), -2.0) for x in (5, -5))
    assert under_post[0] > 90 and beside_it[0] < 40


@pytest.mark.parametrize("track", ["the-rift", "rim-road"])
def test_the_outline_of_a_chasm_has_no_gaps_and_follows_its_edge(track):
    pits = Blobs(load_course(track).level.objects, PIT)
    starts, ends = outline_of(pits, margin=0.0).T
    assert abs(starts[:, np.newaxis] - ends).min(axis=1).max() < 1e-6
    assert abs(pits.clearance(starts)).max() < 1


@pytest.mark.parametrize("view", SIDE_VIEWS)
def test_at_night_a_bomb_shows_more_vivid_red_than_a_burning_barrel(view):
    def vivid_pixels(objects):
        picture, _ = look(objects, view, "night")
        return ((picture[..., 0] > 180) & (picture[..., 1] < 80)).sum()

    plain = vivid_pixels("")
    bomb, barrel = (vivid_pixels(f"{kind} 6 25 0") - plain for kind in ("Bomb", "Barrel"))
    assert bomb > barrel
