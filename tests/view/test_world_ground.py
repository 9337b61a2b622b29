"""The painted ground agrees with what cars hit, and the editor can paint a level of its own."""

import numpy as np
import pygame
import pytest

from game.geometry.vector import ZERO, Vector
from game.level.course import build_course
from game.level.kinds import KINDS, Role
from game.level.level import Placed
from game.level.polyline import to_complex
from game.level.reader import parse_level
from game.level.road import Road
from game.view.themes import THEMES
from game.view.world.chunks import Chunks, fitted
from game.view.world.site import Site

NOON = THEMES["noon"]
CROSSING = "Road -50 -30 20\nRoad 50 30 30\nRoad 60 -25 12\nRoad -45 30 24\nRoad -70 0 16"


def picture(chunks, scale=4.0, size=(640, 400)):
    """Centred on the origin."""
    surface = pygame.Surface(size)
    chunks.draw(surface, Vector(-size[0], size[1]) * (0.5 / scale), scale)
    return pygame.surfarray.array3d(surface).astype(int)


def test_the_painted_barrier_is_where_cars_hit_it_through_crossings_and_tight_bends():
    road, scale = Road(parse_level(CROSSING).objects), 8.0
    pixels = picture(Chunks(Site(NOON, [], road)), scale, (1280, 800))[::2, ::2]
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
    site = Site(NOON, [Placed(kind, ZERO, 30)])
    shown, shadow_only = (
        picture(Chunks(site, hidden), 8.0, (320, 320))
        for hidden in (lambda _: False, lambda _: True)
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
    empty, full = (picture(Chunks(Site(NOON, each)), scale, (160, 120)) for each in ([], objects))
    assert scale == pytest.approx(zoom, rel=0.01)
    assert (empty != full).any()


def test_moving_an_object_repaints_only_the_chunks_near_it():
    before, after = (parse_level(f"Tank {x} 0 0").objects for x in (-40, -34))
    chunks = Chunks(Site(NOON, before))
    picture(chunks)
    count = len(chunks.cache)
    chunks.site = Site(NOON, after)
    for placed in (*before, *after):
        chunks.forget(placed.position)
    assert count / 2 < len(chunks.cache) < count
    assert (picture(chunks) == picture(Chunks(Site(NOON, after)))).all()


def test_the_cache_of_chunks_stops_growing():
    chunks, surface = Chunks(Site(NOON, [])), pygame.Surface((200, 200))
    for east in range(0, 1500, 50):
        chunks.draw(surface, Vector(east, 0), 8.0)
    assert len(chunks.cache) < 30


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_props_are_always_the_same_and_keep_off_the_road(theme):
    road = Road(parse_level(CROSSING).objects)
    first, second = (Site(theme, [], road).near(ZERO, 100) for _ in range(2))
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
        thing for thing in Site.of(course).near(ZERO, 200) if thing.sprite.startswith("props/")
    ]
    inside = [thing for thing in props if course.boundary.overshoot(thing.position) == ZERO]
    assert inside and not any(thing.height for thing in inside)
    assert any(thing.height for thing in props)
