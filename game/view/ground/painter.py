"""Paints one square of the ground: sand, road, markings, shadows, objects and lamplight."""

from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.assets import asset_folder
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.kinds import STRUT
from game.view.caches import PictureCache, cached
from game.view.ground.lighting import cast_shadows, light_by_lamps
from game.view.ground.surfacing import Surfacer
from game.view.pictures import OUTLINE, blit_wrapped, mixed, polygon, stamp, turned
from game.view.scenery.props import Prop, gantry
from game.view.scenery.scenery import REACH, Scenery
from game.view.surfaces import opaque_copy, opaque_surface
from game.view.themes import GROUND_TILE_UNITS, Theme

SKYLIGHT = (232, 214, 255)  # what still reaches the ground in a shadow
PLINTH = (92, 90, 124)
MIN_SCALE_FOR_PROPS = 1.2  # pixels a unit
MIN_SCALE_FOR_SHADOWS = 2.0
GROUNDED = ("props/oasis", "props/refinery", "props/flare_stack")  # painted as well as stood up


def stands(thing: Prop) -> bool:
    """Whether the perspective views leave it off the ground."""
    return thing.is_actor or (thing.height > 0 and thing.sprite not in GROUNDED)


def paint(
    site: Scenery, column: int, row: int, units: int, pixels: int, hidden: Callable[[Prop], bool]
) -> Surface:
    """Rows count southward. `hidden` things are drawn by someone else, and leave only a shadow."""
    pictures = site.pictures
    corner, scale = Vector(column * units, -row * units), pixels / units
    centre, reach = corner + Vector(units, -units) * 0.5, units / 2 + REACH

    def to_pixel(point: Vector) -> tuple[float, float]:
        return (point.x - corner.x) * scale, (corner.z - point.z) * scale

    def touches(position: Vector, radius: float) -> bool:
        return abs(position.x - centre.x) < units / 2 + radius > abs(position.z - centre.z)

    def put(thing: Prop) -> None:
        if touches(thing.position, sum(thing.size) / 2) and not hidden(thing):
            image = turned(pictures, thing.sprite, scale, thing.heading, thing.paint, thing.size)
            stamp(surface, image, *to_pixel(thing.position))

    surface = _sand(pictures, site.theme, column, row, units, pixels)
    surfacer = Surfacer(surface, corner, units)
    surfacer.lay_ground(site)
    things = site.near(centre, reach, scale >= MIN_SCALE_FOR_PROPS)
    things.sort(key=lambda thing: thing.height)
    for thing in things:
        if not thing.height:
            put(thing)
    surfacer.lay_barrier()

    tall = [
        each
        for each in things
        if each.height
        and not (each.is_actor and hidden(each))
        and touches(each.position, sum(each.size) / 2 + each.height / 2)
    ]
    runs = [run for run in site.runs if touches(run.shape.centre, run.shape.radius + 2)]
    solids = [(thing.solid, 0.0, thing.height) for thing in tall if thing.solid]
    solids += [(run.shape, 0.0, 0.8) for run in runs]
    solids += [
        (gantry(gate, 0.5), STRUT.height - 1, STRUT.height)
        for gate in site.gates
        if touches(gate.centre, gate.half_span + STRUT.height)
    ]
    if (solids or tall) and scale >= MIN_SCALE_FOR_SHADOWS:
        cast_shadows(
            pictures,
            surface,
            mixed(site.theme.shadow, SKYLIGHT, 0.58),
            solids,
            tall,
            to_pixel,
            scale,
        )
    for run in runs:
        assert isinstance(run.shape, Box)
        polygon(surface, OUTLINE, [to_pixel(point) for point in run.shape.corners()])
        polygon(surface, PLINTH, [to_pixel(point) for point in run.shape.corners(-0.25)])
    for thing in tall:
        put(thing)
    if site.theme.dark:
        light_by_lamps(pictures, surface, things, to_pixel, scale)
    return surface


@cached(max_pixels=1_100_000)
def _ground_tile(pictures: PictureCache, theme: Theme) -> Surface:
    return pygame.image.load(asset_folder("sprites") / theme.ground_tile)


@cached(max_pixels=100_000)
def _small_tile(pictures: PictureCache, theme: Theme, pixels: int) -> Surface:
    return smoothscale(opaque_copy(_ground_tile(pictures, theme)), (pixels, pixels))


def _sand(
    pictures: PictureCache, theme: Theme, column: int, row: int, units: int, pixels: int
) -> Surface:
    tile = _ground_tile(pictures, theme)
    if units < GROUND_TILE_UNITS:
        side = tile.width * units // GROUND_TILE_UNITS
        # Enlarging leaves no seam if the patch has one row and column of its neighbours.
        patch_side = side + 1 if pixels > side else side
        patch = opaque_surface((patch_side, patch_side))
        blit_wrapped(patch, tile, column * side, row * side)
        return smoothscale(patch, (pixels, pixels))
    count, surface = units // GROUND_TILE_UNITS, opaque_surface((pixels, pixels))
    small = _small_tile(pictures, theme, -(-pixels // count))
    starts = [index * pixels // count for index in range(count)]
    surface.fblits([(small, (x, y)) for x in starts for y in starts])
    return surface
