"""The painted ground agrees with what cars hit, and the editor can paint a level of its own."""

from random import Random

import numpy as np
import pygame
import pytest

from game.geometry.vector import ZERO, Vector
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.kinds import KINDS, Role
from game.level.level import Placed
from game.level.polyline import to_complex
from game.level.road import Road
from game.view.ground.painter import paint
from game.view.overhead.chunks import Chunks, fitted
from game.view.scenery.scenery import Scenery
from game.view.themes import THEMES

NOON = THEMES["noon"]
CROSSING = "Road -50 -30 20\nRoad 50 30 30\nRoad 60 -25 12\nRoad -45 30 24\nRoad -70 0 16"


def chunks_of(site, size, scale, hidden=lambda thing: False):
    return Chunks(lambda *chunk: paint(site, *chunk, hidden), size, scale)


def picture(site, scale, size, hidden=lambda thing: False):
    """Centred on the origin."""
    surface = pygame.Surface(size)
    chunks_of(site, size, scale, hidden).draw(surface, Vector(-size[0], size[1]) * (0.5 / scale))
    return pygame.surfarray.array3d(surface).astype(int)


def test_the_painted_barrier_is_where_cars_hit_it_through_crossings_and_tight_bends():
    road, scale = Road(parse_level(CROSSING).objects), 8.0
    pixels = picture(Scenery(NOON, [], road), scale, (1280, 800))[::2, ::2]
    x, y = np.ogrid[:1280:2, :800:2]
    depth = road.depth((x + 0.5 - 640 + 1j * (400 - y - 0.5)) / scale)
    is_stripe = np.abs(pixels - NOON.barrier_stripe).max(axis=2) < 14
    on_barrier = depth[is_stripe & (depth > -3)]
    assert len(on_barrier) > 1500
    assert -1.3 < on_barrier.min() < on_barrier.max() < -0.3
    assert is_stripe[abs(depth + 0.75) < 0.1].mean() > 0.8


@pytest.mark.parametrize(
    "kind",
    [kind for kind in KINDS if kind.role in (Role.TALL, Role.LOW)],
    ids=lambda kind: kind.word,
)
def test_a_solid_is_painted_at_its_collision_size(kind):
    site = Scenery(NOON, [Placed(kind, ZERO, 30)])
    shown, shadow_only = (
        picture(site, 8.0, (320, 320), hidden) for hidden in (lambda _: False, lambda _: True)
    )
    x, y = np.ogrid[-159.5:160, -159.5:160]
    covered = (
        (shown != shadow_only).any(axis=2)
        & (np.hypot(x, y) < 8 * site.objects[0].shape().radius + 3)
    ).sum()
    area = kind.box[0] * kind.box[1] if kind.box else np.pi * kind.radius**2
    assert covered / 64 == pytest.approx(area, rel=0.3)


@pytest.mark.parametrize("zoom", [0.3, 1.1, 7.7, 30])
def test_an_unfinished_level_is_painted_at_any_zoom(zoom):
    objects = [Placed(kind, Vector(index - 12, 0), 20) for index, kind in enumerate(KINDS)]
    scale = fitted(zoom)
    empty, full = (picture(Scenery(NOON, each), scale, (160, 120)) for each in ([], objects))
    assert scale == pytest.approx(zoom, rel=0.01)
    assert (empty != full).any()


def test_scrolling_any_way_gives_the_picture_that_painting_afresh_does():
    site, size, random = Scenery(NOON, parse_level("Tank 9 9 0").objects), (200, 150), Random(1)
    scrolled, corner = chunks_of(site, size, 8.0), Vector(0, 0)
    for _ in range(30):
        step = Vector.from_heading(random.uniform(0, 7), random.choice((3, 12, 70)))
        corner += step
        pictures = pygame.Surface(size), pygame.Surface(size)
        scrolled.draw(pictures[0], corner, ahead=step * 5)
        chunks_of(site, size, 8.0).draw(pictures[1], corner)
        assert pygame.image.tobytes(pictures[0], "RGB") == pygame.image.tobytes(pictures[1], "RGB")


def test_ground_is_painted_ahead_of_a_fast_car_and_never_in_a_rush():
    painted, size, velocity = [], (1280, 720), Vector(45, 45)

    def painter(column, row, units, pixels):
        painted.append((column, row))
        return pygame.Surface((pixels, pixels))

    chunks, surface = Chunks(painter, size, 9.0), pygame.Surface(size)
    for frame in range(120):
        before = len(painted)
        chunks.draw(surface, velocity * (max(0, frame - 20) / 60), velocity * 0.25)
        assert frame == 0 or len(painted) - before <= 2
    assert len(painted) == len(set(painted))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_props_are_always_the_same_and_keep_off_the_road(theme):
    road = Road(parse_level(CROSSING).objects)
    first, second = (Scenery(theme, [], road).near(ZERO, 100) for _ in range(2))
    props = [thing for thing in first if thing.sprite in theme.props + theme.landmarks]
    depths = road.depth(np.array([to_complex(thing.position) for thing in props]))
    assert first == second and len(props) > 40
    assert all(
        -depth > min(11, max(thing.size) / 2 + 1.5)
        for depth, thing in zip(depths, props, strict=True)
    )


def test_with_no_road_only_flat_props_lie_inside_the_boundary():
    course = build_course(parse_level("Checkpoint 0 0 0\nCheckpoint 60 60 90"))
    props = [
        thing for thing in Scenery.of(course).near(ZERO, 200) if thing.sprite.startswith("props/")
    ]
    inside = [thing for thing in props if course.boundary.overshoot(thing.position) == ZERO]
    assert inside and not any(thing.height for thing in inside)
    assert any(thing.height for thing in props)
