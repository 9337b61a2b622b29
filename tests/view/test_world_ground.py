"""The painted ground agrees with what cars hit, and the editor can paint a level of its own."""

from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest

from game.geometry.vector import ZERO, Vector
from game.level.course import build_course
from game.level.format.reader import parse_level
from game.level.kinds import KINDS, PIT, PLATFORM, RAMP, SAND, SLICK, Role
from game.level.level import SURFACE_NAMES, Placed
from game.level.polyline import to_complex
from game.level.road import Road
from game.ui.racing.track_map import TrackMap, TrackOutline
from game.view.ground.painter import paint_in_stages
from game.view.overhead.chunks import Chunks, fitted
from game.view.scenery.ribbons import STRIPE_LENGTH, Ribbon
from game.view.scenery.scenery import Scenery
from game.view.themes import THEMES

NOON = THEMES["noon"]
CROSSING = "Road -50 -30 20\nRoad 50 30 30\nRoad 60 -25 12\nRoad -45 30 24\nRoad -70 0 16"


def chunks_of(site, size, scale, hidden=lambda thing: False):
    return Chunks(lambda *chunk: paint_in_stages(site, *chunk, hidden), size, scale)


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
        yield None
        yield pygame.Surface((pixels, pixels))

    chunks, surface = Chunks(painter, size, 9.0), pygame.Surface(size)
    for frame in range(120):
        before = len(painted)
        chunks.draw(surface, velocity * (max(0, frame - 20) / 60), velocity * 0.25)
        assert frame == 0 or len(painted) - before <= 1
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


CLUSTER = [Vector(-6, -3), Vector(1, 1), Vector(7, -2), Vector(0, -6)]
WIDE_LOOP = "Road -90 0 24\nRoad 0 0 24\nRoad 90 0 24\nRoad 90 90 24\nRoad -90 90 24\n"


def places(size, scale):
    """Where each pixel of `picture` lies in the world."""
    x, y = np.ogrid[: size[0], : size[1]]
    return (x + 0.5 - size[0] / 2 + 1j * (size[1] / 2 - y - 0.5)) / scale


def depth_in(objects, points):
    circles = [placed.shape() for placed in objects]
    return np.max([each.radius - abs(points - to_complex(each.centre)) for each in circles], axis=0)


def grey(pixels):
    return pixels @ (0.3, 0.59, 0.11)


def on_plain_ground(objects, monkeypatch, level):
    """Painted on plain ground of this grey level."""

    def plain(pictures, theme, column, row, units, pixels):
        surface = pygame.Surface((pixels, pixels))
        surface.fill((level, level, level))
        return surface

    monkeypatch.setattr("game.view.ground.painter._sand", plain)
    return picture(Scenery(NOON, objects), 8.0, (320, 256), lambda prop: True)


@pytest.mark.parametrize("kind", [SAND, SLICK, PIT], ids=lambda kind: kind.word)
def test_merged_circles_hide_the_ground_where_the_rules_act_and_nowhere_else(kind, monkeypatch):
    monkeypatch.setattr(Scenery, "near", lambda *_: [])
    objects = [Placed(kind, centre, 6) for centre in CLUSTER]
    dark, light = (on_plain_ground(objects, monkeypatch, level) for level in (0, 255))
    is_hidden = abs(dark - light).max(axis=2) < 8
    depth = depth_in(objects, places((320, 256), 8.0))
    lip = 0.6 if kind is PIT else 0.0
    assert is_hidden[depth > 0.75].all()
    assert not is_hidden[depth < -0.85 - lip].any()


@pytest.mark.parametrize("kind", [SAND, SLICK, PIT], ids=lambda kind: kind.word)
def test_merged_circles_have_no_seam_between_chunks(kind):
    site = Scenery(NOON, [Placed(kind, centre * 1.5, 9) for centre in CLUSTER])
    pixels = picture(site, 8.0, (256, 256))  # four chunks meet in its middle
    for view in (pixels, pixels.swapaxes(0, 1)):
        steps = abs(np.diff(view[124:132], axis=0)).mean(axis=(1, 2))
        assert steps[3] < 1.5 * np.delete(steps, 3).max()


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_chasm_is_dark_where_its_pits_meet_and_is_lit_from_the_top_left(theme):
    pits = [Placed(PIT, Vector(x, z), 10) for x in (-6, 6) for z in (-6, 6)]
    lamp = parse_level("Tribune 24 0 0").objects
    shade = grey(picture(Scenery(theme, [*pits, *lamp]), 8.0, (320, 320)))
    points = places((320, 320), 8.0)
    from_rim = {way: abs(points - way * (12 - 12j)) < 1.2 for way in (1, -1)}
    assert shade[abs(points) < 3].max() < 25
    assert shade[from_rim[1]].mean() > 1.5 * shade[from_rim[-1]].mean()


@pytest.mark.parametrize("radius", [3, 8, 40])
def test_a_pit_of_any_size_has_a_dark_middle_at_any_zoom(radius):
    site = Scenery(NOON, [Placed(PIT, ZERO, radius)])
    for scale in (1.0, 4.0, 16.0):
        assert grey(picture(site, scale, (32, 32)))[16, 16] < 30


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_scenery_stands_in_a_pit(theme):
    level = parse_level(WIDE_LOOP + "Pit 0 -30 30\nPit 40 -20 20\nCactus 0 -30 0")
    site = Scenery(theme, level.objects, Road(level.objects[:5]))
    standing = [prop.position for prop in site.near(ZERO, 90) if prop.height]
    points = np.array([to_complex(position) for position in standing])
    assert len(points) > 10
    assert depth_in(level.of_kind(PIT), points).max() < -1


@pytest.mark.parametrize("kind", [PLATFORM, RAMP], ids=lambda kind: kind.word)
def test_a_deck_or_ramp_shows_a_side_and_casts_a_shadow_away_from_the_light(kind, monkeypatch):
    monkeypatch.setattr("game.view.scenery.scenery.scatter", lambda *_: [])
    bare = picture(Scenery(NOON, []), 8.0, (400, 400))
    raised = picture(Scenery(NOON, [Placed(kind, ZERO, 0)]), 8.0, (400, 400))
    width, length = kind.box
    row = 200 - round(8 * (length / 2 - 3))
    side, shadow, sunny = (
        200 + round(8 * x) for x in (width / 2 + 0.25, width / 2 + 1.2, -width / 2 - 1.2)
    )
    red, _, blue = raised[side, row]
    assert blue > red  # steel, and not sand
    assert grey(raised[shadow, row]) < 0.7 * grey(bare[shadow, row])
    assert grey(raised[sunny, row]) > 0.97 * grey(bare[sunny, row])


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_surface_has_its_own_look_and_a_clear_edge_with_no_barrier(theme):
    road = Road(parse_level(WIDE_LOOP).objects)
    depth = road.depth(places((128, 256), 8.0))
    colours = []
    for surface in SURFACE_NAMES:
        site = Scenery(theme, [], road, surface=surface, has_barriers=False)
        pixels = picture(site, 8.0, (128, 256), lambda prop: True)
        colours.append(pixels[depth > 3].mean(axis=0))
        line, outline = (np.median(grey(pixels)[abs(depth - at) < 0.06]) for at in (-0.3, -0.72))
        assert line > outline + 80
        verge = grey(pixels)[(depth < -1.05) & (depth > -1.6)]
        assert verge.min() > outline  # a barrier would have its dark back here
    assert all(abs(one - two).max() > 20 for one, two in combinations(colours, 2))


def test_a_track_map_shows_the_pits():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    gates = "Checkpoint 0 0 90\nCheckpoint -90 90 225\n"
    course = build_course(parse_level(WIDE_LOOP + gates + "Pit 0 45 15"))
    track_map = TrackMap(TrackOutline.of(course), (120, 120), "#ffffff")
    assert track_map.image.get_at(track_map.pixel(Vector(0, 45))).a == 255
    assert track_map.image.get_at(track_map.pixel(Vector(50, 45))).a == 0


def test_a_post_in_a_pit_stands_on_a_pillar():
    site = Scenery(NOON, parse_level("Pit 0 0 30\nPost 0 0 0").objects)
    shade = grey(picture(site, 8.0, (128, 128)))
    away = abs(places((128, 128), 8.0))
    assert shade[abs(away - 1.4) < 0.1].min() > 100
    assert shade[away > 6].max() < 25


def test_the_distance_along_a_widening_road_has_no_jumps():
    """Joints and kerb stripes are painted by it, and would tear."""
    along = np.linspace(0, 100, 26)
    road = Ribbon(along + 0j, np.linspace(10, 40, 26), is_closed=False)
    stripes = road.measure(np.linspace(30, 70, 81) + 15j, margin=6).stripes
    assert stripes == pytest.approx(np.linspace(30, 70, 81) / STRIPE_LENGTH, abs=0.01)
