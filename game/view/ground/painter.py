"""Paints one square of the ground: road, markings, patches, shadows, pits, objects and lamplight.

Later layers cover earlier ones (the painter's algorithm). All this is too slow for every frame,
so each view keeps the squares that it has had painted.
"""

from collections.abc import Callable, Iterator
from math import ceil

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.assets import asset_folder
from game.geometry.shapes import Box, Circle
from game.level.kinds import KINDS, STRUT, Role
from game.level.obstacles import Obstacle
from game.view.caches import PictureCache, cached
from game.view.ground import decks
from game.view.ground.cross_sections import desert_sections
from game.view.ground.grid import Grid
from game.view.ground.lighting import Solid, cast_shadows, light_by_lamps
from game.view.ground.patches import brine_section, lay_brine, lay_sand, sand_section
from game.view.ground.pits import lay_pits, paint_pillar, wall_section, warning_section
from game.view.ground.road_surfaces import road_sections
from game.view.ground.square import Square
from game.view.ground.surfacing import Surfacer
from game.view.pictures import OUTLINE, blit_wrapped, mixed, polygon, stamp, turned
from game.view.scenery.props import Prop, gantry
from game.view.scenery.scenery import REACH, Scenery
from game.view.surfaces import opaque_copy, opaque_surface
from game.view.themes import GROUND_TILE_UNITS, Theme

SKYLIGHT = (232, 214, 255)  # what still reaches the ground in a shadow
SKYLIGHT_SHARE = 0.58  # of a shadow's colour
DECK_SKYLIGHT_SHARE = 0.36  # a deck's shadow is deeper, since it must show on dark tarmac
PLINTH = (92, 90, 124)  # the colour of the base under a row of walls
PLINTH_HEIGHT = 0.8  # units
PLINTH_OUTLINE = 0.25  # units
PLINTH_SHADOW_REACH = 2  # units
PILLAR_REACH = 4  # units
GANTRY_HALF_WIDTH = 0.5  # units
GANTRY_THICKNESS = 1  # units
MIN_SCALE_FOR_SCATTER = 1.2  # pixels a unit: below this, rocks and plants are too small to see
MIN_SCALE_FOR_SHADOWS = 2.0
GROUNDED = ("props/oasis", "props/refinery", "props/flare_stack")  # painted as well as stood up
PADS = {f"objects/{kind.sprite}" for kind in KINDS if kind.role is Role.PATCH}  # lie on top of sand


def stands(prop: Prop) -> bool:
    """Whether the perspective views stand the prop up, instead of painting it on the ground."""
    return prop.is_actor or (prop.height > 0 and prop.sprite not in GROUNDED)


def prepare_sections(scenery: Scenery, scale: float) -> None:
    """Makes every cross-section that this scenery needs, so that none is made in mid-race."""
    theme = scenery.theme
    if scenery.road:
        road_sections(theme, scenery.surface, scenery.has_barriers, scale)
    if scenery.trails or scenery.fence:
        desert_sections(theme, scale)
    if scenery.sand:
        sand_section(scale)
    if scenery.brine:
        brine_section(scale)
    if scenery.pits:
        warning_section(scale)
        wall_section(theme, scale)


def paint(
    scenery: Scenery,
    column: int,
    row: int,
    units: int,
    pixels: int,
    hidden: Callable[[Prop], bool],
) -> Surface:
    """A picture of the square at this column and row. Its side is `units` and `pixels` long.

    Props for which `hidden` is true are drawn by the caller, and leave at most a shadow here.
    """
    stages = paint_in_stages(scenery, column, row, units, pixels, hidden)
    return next(picture for picture in stages if picture is not None)


def paint_in_stages(
    scenery: Scenery,
    column: int,
    row: int,
    units: int,
    pixels: int,
    hidden: Callable[[Prop], bool],
) -> Iterator[Surface | None]:
    """It yields None after each slow layer, so that several frames can share the work."""
    sand = _sand(scenery.pictures, scenery.theme, column, row, units, pixels)
    square = Square(sand, column, row, units)
    with_scatter = square.scale >= MIN_SCALE_FOR_SCATTER
    props = scenery.near(square.centre, units / 2 + REACH, with_scatter)
    props.sort(key=lambda prop: prop.height)
    shown = [prop for prop in props if not hidden(prop)]
    # An actor that the caller draws may move or vanish, so it must leave no shadow behind.
    casters = [prop for prop in props if prop.height > 0 and not (prop.is_actor and hidden(prop))]
    wall_runs = [
        run
        for run in scenery.wall_runs
        if square.touches(run.shape.centre, run.shape.radius + PLINTH_SHADOW_REACH)
    ]

    flat = [prop for prop in shown if prop.height == 0]
    standing = [prop for prop in shown if prop.height > 0]

    grid = Grid(square)
    surfacer = Surfacer(square, grid)
    yield from surfacer.lay_ground(scenery)
    if surfacer.way_depth is not None:
        yield None
    _paint_props(scenery.pictures, square, [prop for prop in flat if prop.sprite not in PADS])
    lay_brine(square, grid, scenery.brine)
    lay_sand(square, grid, scenery.sand)
    _paint_props(scenery.pictures, square, [prop for prop in flat if prop.sprite in PADS])
    surfacer.lay_barrier()
    if square.scale >= MIN_SCALE_FOR_SHADOWS:
        _paint_shadows(scenery, square, casters, wall_runs)
    if scenery.is_over_pit(square.centre, units):
        yield None
    lay_pits(square, grid, scenery.pits, scenery.theme, surfacer.way_depth)
    _paint_pillars(scenery, square, casters)
    _paint_plinths(square, wall_runs)
    decks.paint_sides(square, _raised_near(square, standing))
    _paint_props(scenery.pictures, square, standing)
    if scenery.theme.dark:
        yield None
        light_by_lamps(scenery.pictures, square, props, has_pits=bool(scenery.pits))
    yield square.surface


def _paint_props(pictures: PictureCache, square: Square, props: list[Prop]) -> None:
    for prop in props:
        if square.touches(prop.position, _reach(prop)):
            image = turned(pictures, prop.sprite, square.scale, prop.heading, prop.paint, prop.size)
            stamp(square.surface, image, *square.to_pixel(prop.position))


def _paint_shadows(
    scenery: Scenery, square: Square, props: list[Prop], wall_runs: list[Obstacle]
) -> None:
    near = [prop for prop in props if square.touches(prop.position, _reach(prop) + prop.height / 2)]
    decorations = [prop for prop in near if not prop.solid]
    solids = [
        Solid(prop.solid, top=prop.height)
        for prop in near
        if prop.solid and not decks.is_raised(prop)
    ]
    solids += [Solid(run.shape, top=PLINTH_HEIGHT) for run in wall_runs]
    for gate in scenery.gates:
        if square.touches(gate.centre, gate.half_span + STRUT.height):
            beam = gantry(gate, GANTRY_HALF_WIDTH)
            solids.append(Solid(beam, top=STRUT.height, bottom=STRUT.height - GANTRY_THICKNESS))
    if solids or decorations:
        colour = mixed(scenery.theme.shadow, SKYLIGHT, SKYLIGHT_SHARE)
        cast_shadows(scenery.pictures, square, colour, solids, decorations)
    if raised := _raised_near(square, props):
        colour = mixed(scenery.theme.shadow, SKYLIGHT, DECK_SKYLIGHT_SHARE)
        casters = [decks.solid_of(prop, decks.SHADOW_STRETCH) for prop in raised]
        cast_shadows(scenery.pictures, square, colour, casters, decorations=[])


def _raised_near(square: Square, props: list[Prop]) -> list[Prop]:
    """The decks and ramps whose sides or shadows may show in the square."""
    near = []
    for prop in filter(decks.is_raised, props):
        assert isinstance(prop.solid, Box)
        if square.touches(prop.position, max(prop.solid.extent()) + decks.REACH):
            near.append(prop)
    return near


def _paint_pillars(scenery: Scenery, square: Square, props: list[Prop]) -> None:
    for foot in [prop.solid for prop in props if isinstance(prop.solid, Circle)]:
        is_near = square.touches(foot.centre, foot.radius + PILLAR_REACH)
        if is_near and scenery.is_over_pit(foot.centre, 0):
            paint_pillar(square, foot)


def _paint_plinths(square: Square, wall_runs: list[Obstacle]) -> None:
    for run in wall_runs:
        assert isinstance(run.shape, Box)
        outer = [square.to_pixel(corner) for corner in run.shape.corners()]
        inner = [square.to_pixel(corner) for corner in run.shape.corners(-PLINTH_OUTLINE)]
        polygon(square.surface, OUTLINE, outer)
        polygon(square.surface, PLINTH, inner)


def _reach(prop: Prop) -> float:
    """No part of the prop is further than this from its centre, whichever way it is turned."""
    return sum(prop.size) / 2


@cached(max_pixels=1_100_000)
def _ground_tile(pictures: PictureCache, theme: Theme) -> Surface:
    return pygame.image.load(asset_folder("sprites") / theme.ground_tile)


@cached(max_pixels=100_000)
def _small_tile(pictures: PictureCache, theme: Theme, pixels: int) -> Surface:
    return smoothscale(opaque_copy(_ground_tile(pictures, theme)), (pixels, pixels))


def _sand(
    pictures: PictureCache, theme: Theme, column: int, row: int, units: int, pixels: int
) -> Surface:
    """The bare ground, from a texture that repeats every GROUND_TILE_UNITS."""
    tile = _ground_tile(pictures, theme)
    if units < GROUND_TILE_UNITS:  # the square is a part of the texture
        side = tile.width * units // GROUND_TILE_UNITS
        # Enlarging leaves no seam if the patch has one row and column of its neighbours.
        patch_side = side + 1 if pixels > side else side
        patch = opaque_surface((patch_side, patch_side))
        blit_wrapped(patch, tile, column * side, row * side)
        return smoothscale(patch, (pixels, pixels))
    count = units // GROUND_TILE_UNITS  # copies of the texture along each side
    surface = opaque_surface((pixels, pixels))
    small = _small_tile(pictures, theme, ceil(pixels / count))
    starts = [index * pixels // count for index in range(count)]
    surface.fblits([(small, (x, y)) for x in starts for y in starts])
    return surface
