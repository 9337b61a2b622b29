"""The picture agrees with the race."""

from dataclasses import replace
from functools import cache

import numpy as np
import pygame
import pytest

from game.entities import bomb
from game.entities.actor import LevelActor
from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.kinds import KIND_OF_WORD, Role
from game.level.level import Placed
from game.race.contest import Contest
from game.race.race import Race
from game.race.setup import RaceSetup, line_up
from game.view.caches import PictureCache
from game.view.camera import Camera, View
from game.view.cars.hulls import Livery, Part, layer
from game.view.themes import THEMES
from game.view.world import World

SIZE = (480, 270)
DESERT = """Checkpoint 0 0 0\nCheckpoint 0 300 0\nCheckpoint 60 150 0\nBomb -14 -30 0
Wall 12 -10 0\nIsle 12 -2 0\nBarrel -10 -8 0\nRamp 22 -10 0
Platform 40 0 0\nInterstellar -25 20 0"""


@cache
def course(theme):
    return build_course(replace(parse_level(DESERT), theme=theme))


class Scene:
    def __init__(self, view=View.OVERHEAD, theme="noon", **options):
        self.contest = Contest(RaceSetup(course(theme), line_up(course(theme), [], 1, 0), 1))
        self.race, self.car = self.contest.race, self.contest.race.cars[0]
        self.world, self.camera = World(self.race, **options), Camera(self.car, view)
        self.race.start()

    def step(self):
        self.world.react(self.contest.step())
        self.world.update(1 / 60, 1.0)

    def picture(self):
        surface = pygame.Surface(SIZE)
        surface.fill("#ff00ff")
        self.camera.update(5.0, 1.0, SIZE)
        self.world.update(0.0, 1.0)
        self.world.draw(surface, self.camera, 1.0)
        return pygame.surfarray.array3d(surface).astype(int)

    def around(self, point, pixels=14):
        picture = self.picture()
        x, y = map(round, self.camera.to_screen(point))
        return picture[x - pixels : x + pixels, y - pixels : y + pixels]


def is_green(picture):
    return (picture[..., 0] < 60) & (picture[..., 1] > 180) & (picture[..., 2] < 120)


@pytest.mark.parametrize("theme", THEMES)
def test_every_view_fills_the_surface_and_only_perspective_has_sky(theme):
    for view in View:
        picture = Scene(view, theme).picture()
        assert not (picture == (255, 0, 255)).all(axis=2).any()
        is_sky = np.abs(picture[:, 0] - THEMES[theme].sky_top).max(axis=1) < (
            12 if view is View.OVERHEAD else 40
        )
        assert (is_sky.mean() > 0.5) == (view is not View.OVERHEAD)


def test_a_cross_is_centred_under_a_passed_gate_for_three_seconds():
    scene = Scene()
    gate = scene.race.course.gates[0].centre
    assert not is_green(scene.around(gate)).any()
    while not scene.car.progress.gate_times:
        scene.step()
    for seconds, shows in ((0.1, True), (2.9, True), (3.1, False)):
        scene.race.time = scene.car.progress.gate_times[0] + seconds
        scene.car.place(gate + Vector(0, 20), 0)
        scene.world.clear_effects()
        green = np.argwhere(is_green(scene.around(gate)))
        assert (len(green) > 40) == shows
        assert not shows or green.mean(axis=0) == pytest.approx((13.5, 13.5), abs=1.5)


@pytest.mark.parametrize("away", [3, 12, 30])
@pytest.mark.parametrize("heading", [0.0, 2.0, -1.3])
def test_the_ground_in_perspective_lies_where_the_projection_puts_it(heading, away):
    """Each distance is read from another band of rows."""
    scene = Scene(View.CHASE)
    gate = scene.race.course.gates[1].centre
    aside = 0.8  # radians, so that the car hides none of the cross
    scene.car.place(gate - Vector.from_heading(heading + aside, away + 3), heading)
    bare = scene.picture()
    scene.car.progress.gate_times[:] = [-100.0, scene.race.time]
    scene.car.progress.finish_time = 1.0
    cross = np.argwhere(is_green(scene.picture()) & ~is_green(bare))
    assert np.median(cross, axis=0) == pytest.approx(scene.camera.to_screen(gate), abs=2.5)


def test_only_the_next_gate_is_lit():
    scene = Scene()

    def greenness():
        picture = scene.around(scene.race.course.gates[0].centre)
        return (picture[..., 1] - picture[..., 0]).max()

    assert greenness() > 50
    scene.car.progress.gate_times.append(-100.0)
    assert greenness() < 20


def test_a_bomb_loses_its_ring_and_gets_it_back():
    scene = Scene()
    (mine,) = scene.race.actors[1:]
    armed = scene.around(mine.position)
    mine.armed_at = 8.0
    spent = scene.around(mine.position)
    scene.race.time = 6.0
    charging = scene.around(mine.position)
    scene.race.time = 8.0
    assert (armed != spent).any() and (spent != charging).any()
    assert (scene.around(mine.position) == armed).all()


@pytest.mark.parametrize(
    ("shake", "away", "moves"), [(True, 8, True), (False, 8, False), (True, 200, False)]
)
def test_a_blast_nearby_shakes_the_picture_unless_that_is_off(shake, away, moves):
    scene = Scene(shake=shake)
    edge = scene.picture()[:30]
    scene.world.react([Event(EventType.EXPLOSION, 0, scene.car.position + Vector(away, 0))])
    scene.world.update(0.03, 1.0)
    assert (scene.picture()[:30] != edge).any() == moves


def test_effects_freeze_while_paused_and_can_be_cleared():
    scene = Scene(shake=False)
    spot = scene.car.position + Vector(30, -20)
    calm = scene.around(spot)
    scene.world.react([Event(kind, 0, spot, 5.0) for kind in EventType])
    scene.world.update(0.1, 1.0)
    stormy = scene.around(spot)
    scene.world.update(0.0, 1.0)
    assert (scene.around(spot) == stormy).all() and (stormy != calm).any()
    scene.world.clear_effects()
    assert (scene.around(spot) == calm).all()


def test_damage_scars_a_hulls_body_and_shares_its_other_layers():
    pictures = PictureCache()
    sound, hurt = (Livery("hulls/kestrel", "#ff4f3a", damage) for damage in (0, 2))
    assert layer(pictures, hurt, Part.CABIN, 16) is layer(pictures, sound, Part.CABIN, 16)
    bodies = [
        pygame.image.tobytes(layer(pictures, each, Part.BODY, 16), "RGBA") for each in (sound, hurt)
    ]
    assert bodies[0] != bodies[1]


def test_a_ghost_lets_the_ground_show_through():
    scene = Scene()
    spot = scene.car.position + Vector(30, -20)
    bare = scene.around(spot)
    scene.world.ghosts = [HoverCar(0, scene.car.entrant, spot, 0.0)]
    assert 20 < np.abs(scene.around(spot) - bare).max() < 128


def test_a_wall_beside_the_cockpit_neither_vanishes_nor_smears_across_the_view():
    scene = Scene(View.COCKPIT)
    for north in np.arange(-20.0, -12.0, 0.7):
        scene.car.place(Vector(7.7, north), 0.0)
        ground = scene.picture()[:, 175]
        is_sand = (ground[:, 0] > ground[:, 2] + 30) & (ground[:, 1] > ground[:, 2] + 10)
        is_sand &= ground[:, 0] < 2 * ground[:, 1]  # which the wall's red stripe is not
        assert is_sand[:200].mean() > 0.8
        assert not is_sand[-40:].any()


@pytest.mark.parametrize("view", View)
@pytest.mark.own_pictures  # so that the ground is really painted in stages
def test_a_turning_camera_on_the_move_leaves_no_blank_ground(view):
    scene, blank = Scene(view), THEMES["noon"].ground_colour
    scene.camera.rotate(150, 0)
    for frame in range(90):
        scene.car.place(Vector(-70, frame * 0.7 + 200 * (frame > 60)), 0.0)
        scene.camera.rotate(5, 0)
        is_blank = (scene.picture()[:, 150:] == blank).all(axis=2)
        assert is_blank.mean() < 0.004, frame


def pixels_of(world, camera, size=SIZE):
    surface = pygame.Surface(size)
    camera.update(0.0, 1.0, size)
    world.draw(surface, camera, 1.0)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.own_pictures
def test_the_ground_is_complete_in_the_first_frame_after_a_resize():
    scene = Scene(View.CHASE)
    pixels_of(scene.world, scene.camera, (320, 180))
    fresh = pixels_of(World(scene.race), scene.camera)
    assert (pixels_of(scene.world, scene.camera) == fresh).all()


@pytest.mark.own_pictures
def test_drawing_changes_nothing_that_is_drawn_later():
    drawn, undrawn = Scene(), Scene()
    far_away = Camera(HoverCar(0, drawn.car.entrant, Vector(0, 900), 0.0))
    for _ in range(20):
        for scene in (drawn, undrawn):
            scene.step()
        pixels_of(drawn.world, far_away, (64, 36))
    assert (drawn.picture() == undrawn.picture()).all()


@cache
def course_with_mover(word, position):
    kind = replace(KIND_OF_WORD[word], role=Role.MOVING, actor="bomb.Mover", joins=False)
    level = parse_level("Checkpoint 0 0 0\nCheckpoint 0 300 0")
    return build_course(replace(level, objects=(*level.objects, Placed(kind, position))))


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("word", ["wall", "tank", "slick"])
def test_an_actor_is_drawn_only_where_it_is_now(view, word, monkeypatch):
    class Mover(LevelActor):
        def placed_at(self, time):
            return replace(self.placed, position=spot)

    def picture():
        course = course_with_mover(word, start)
        race = Race(RaceSetup(course, line_up(course, [], 1, 0), 1))
        race.cars[0].place(Vector(0, 100), 0.0)
        return pixels_of(World(race), Camera(race.cars[0], view))

    monkeypatch.setattr(bomb, "Mover", Mover, raising=False)
    start, spot = Vector(-14, 122), Vector(14, 122)
    here = picture()
    spot = Vector(14, 900)
    gone = picture()
    spot = start
    unmoved = picture()
    middle = SIZE[0] // 2
    on_the_right, on_the_left = (
        np.argwhere((each != gone).any(axis=2)) for each in (here, unmoved)
    )
    assert len(on_the_right) > 100 and on_the_right[:, 0].min() > middle
    assert len(on_the_left) > 100 and on_the_left[:, 0].max() < middle
    if KIND_OF_WORD[word].height and view is not View.OVERHEAD:  # it stands up to the horizon
        assert on_the_right[:, 1].min() < 0.42 * SIZE[1]
