"""Paints one square of the ground: sand, road, markings, shadows, objects and lamplight."""

from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.assets import asset_folder
from game.geometry.shapes import Box, Shape
from game.geometry.vector import Vector
from game.level.kinds import STRUT
from game.view.caches import latest, remembered
from game.view.sprites import render, sprite_size
from game.view.themes import GROUND_TILE_UNITS, Colour, Theme
from game.view.world.pictures import (
    OUTLINE,
    WHITE,
    as_paint,
    mixed,
    polygon,
    silhouette,
    soften,
    stamp,
    turned,
)
from game.view.world.side_views import side_view
from game.view.world.site import LAMP, REACH, Site, Thing, gantry
from game.view.world.surfacing import Surfacer

SHADOW = Vector(0.42, -0.42)  # where a shadow falls, for each unit of height
SKYLIGHT = (232, 214, 255)  # what still reaches the ground in a shadow
SHADOW_BORDER = 4  # pixels round a square, so that blurring leaves no seam
LANDMARK_WIDTH = 10.0  # units
LANDMARK_SHADOW_SCALE = 4.0  # pixels a unit of the picture that its shadow is made from
PLINTH = (92, 90, 124)
LEAST_SCALE_FOR_PROPS = 1.2  # pixels a unit
LEAST_SCALE_FOR_SHADOWS = 2.0
MOONLIGHT = (170, 170, 212)
LIGHTS = {  # colour, and radius in units
    LAMP: ((255, 196, 110), 19.0),
    "props/floodlight": ((255, 226, 160), 13.0),
    "props/glow_plant": ((40, 220, 210), 6.0),
    "props/glow_moss": ((40, 220, 210), 5.0),
    "props/flare_stack": ((255, 130, 50), 24.0),
    "props/refinery": ((220, 90, 170), 22.0),
    "objects/barrel": ((255, 130, 40), 12.0),
    "objects/post": ((40, 200, 240), 9.0),
    "objects/tank": ((120, 150, 190), 8.0),
    "objects/sunken_tank": ((150, 170, 190), 8.0),
    "objects/tower": ((255, 210, 150), 14.0),
    "objects/isle": ((110, 150, 190), 9.0),
    "objects/boost_pad": ((255, 150, 50), 9.0),
    "objects/ramp": ((200, 180, 120), 9.0),
    "objects/repair": ((60, 220, 130), 14.0),
    "objects/arrow": ((130, 150, 220), 11.0),
}
GROUNDED = ("props/oasis", "props/refinery", "props/flare_stack")  # painted as well as stood up
ToPixel = Callable[[Vector], tuple[float, float]]


def stands(thing: Thing) -> bool:
    """Whether the perspective views leave it off the ground."""
    return thing.height > 0 and thing.sprite not in GROUNDED


def paint(
    site: Site, column: int, row: int, units: int, pixels: int, hidden: Callable[[Thing], bool]
) -> Surface:
    """Rows count southward. `hidden` things are drawn by someone else, and leave only a shadow."""
    corner, scale = Vector(column * units, -row * units), pixels / units
    centre, reach = corner + Vector(units, -units) * 0.5, units / 2 + REACH

    def to_pixel(point: Vector) -> tuple[float, float]:
        return (point.x - corner.x) * scale, (corner.z - point.z) * scale

    def touches(position: Vector, radius: float) -> bool:
        return abs(position.x - centre.x) < units / 2 + radius > abs(position.z - centre.z)

    def put(thing: Thing) -> None:
        if touches(thing.position, sum(thing.size) / 2) and not hidden(thing):
            image = turned(thing.sprite, scale, thing.heading, thing.paint, thing.size)
            stamp(surface, image, *to_pixel(thing.position))

    surface = _sand(site.theme, column, row, units, pixels)
    surfacer = Surfacer(surface, corner, units)
    surfacer.lay_ground(site)
    things = site.near(centre, reach, scale >= LEAST_SCALE_FOR_PROPS)
    things.sort(key=lambda thing: thing.height)
    for thing in things:
        if not thing.height:
            put(thing)
    surfacer.lay_barrier()

    tall = [
        each
        for each in things
        if each.height and touches(each.position, sum(each.size) / 2 + each.height / 2)
    ]
    runs = [run for run in site.runs if touches(run.shape.centre, run.shape.radius + 2)]
    solids = [(thing.solid, 0.0, thing.height) for thing in tall if thing.solid]
    solids += [(run.shape, 0.0, 0.8) for run in runs]
    solids += [
        (gantry(gate, 0.5), STRUT.height - 1, STRUT.height)
        for gate in site.gates
        if touches(gate.centre, gate.half_span + STRUT.height)
    ]
    if (solids or tall) and scale >= LEAST_SCALE_FOR_SHADOWS:
        _cast_shadows(
            surface, mixed(site.theme.shadow, SKYLIGHT, 0.58), solids, tall, to_pixel, scale
        )
    for run in runs:
        assert isinstance(run.shape, Box)
        polygon(surface, OUTLINE, [to_pixel(point) for point in run.shape.corners()])
        polygon(surface, PLINTH, [to_pixel(point) for point in run.shape.corners(-0.25)])
    for thing in tall:
        put(thing)
    if site.theme.dark:
        _light(surface, things, to_pixel, scale)
    return surface


@latest(1)
def _ground_tile(theme: Theme) -> Surface:
    """With its first row and column repeated at the end, so that enlarging it leaves no seam."""
    picture = pygame.image.load(asset_folder("sprites") / theme.ground_tile)
    tile = Surface((picture.width + 1, picture.height + 1))
    tile.fblits([(picture, (x, y)) for x in (0, picture.width) for y in (0, picture.height)])
    return tile


@remembered(100_000)
def _small_tile(theme: Theme, pixels: int) -> Surface:
    return smoothscale(_ground_tile(theme), (pixels, pixels))


def _sand(theme: Theme, column: int, row: int, units: int, pixels: int) -> Surface:
    tile = _ground_tile(theme)
    if units < GROUND_TILE_UNITS:
        side, count = (tile.width - 1) * units // GROUND_TILE_UNITS, GROUND_TILE_UNITS // units
        size = side + 1 if pixels > side else side
        patch = tile.subsurface(column % count * side, row % count * side, size, size)
        return smoothscale(patch, (pixels, pixels))
    count, surface = units // GROUND_TILE_UNITS, Surface((pixels, pixels))
    small = _small_tile(theme, -(-pixels // count))
    starts = [index * pixels // count for index in range(count)]
    surface.fblits([(small, (x, y)) for x in starts for y in starts])
    return surface


def _cast_shadows(
    surface: Surface,
    colour: Colour,
    solids: list[tuple[Shape, float, float]],
    things: list[Thing],
    to_pixel: ToPixel,
    scale: float,
) -> None:
    """All in one half-size layer, so that they are soft and no darker where they overlap."""

    def spot(point: Vector, height: float) -> tuple[float, float]:
        x, y = to_pixel(point + SHADOW * height)
        return x / 2 + SHADOW_BORDER, y / 2 + SHADOW_BORDER

    half = surface.width // 2
    layer = Surface((half + 2 * SHADOW_BORDER,) * 2)
    layer.fill(WHITE)
    for shape, low, high in solids:
        if isinstance(shape, Box):
            corners = shape.corners(0.15)
        else:
            side = SHADOW.unit().right() * shape.radius
            corners = [shape.centre - side, shape.centre + side]
            for height in (low + 0.4, high):
                pygame.draw.aacircle(
                    layer, colour, spot(shape.centre, height), shape.radius * scale / 2
                )
        for one, two in zip(corners, corners[1:] + corners[:1], strict=True):
            swept = [spot(one, low), spot(two, low), spot(two, high), spot(one, high)]
            pygame.draw.polygon(layer, colour, swept)
        if low:
            pygame.draw.polygon(layer, colour, [spot(corner, high) for corner in corners])
    for thing in things:
        if not thing.solid:
            image = _prop_shadow(thing.sprite, thing.size[0], scale / 2, colour)
            stamp(layer, image, *spot(thing.position, min(thing.height / 2, 4.0)))
    soften(layer, 1 if scale < 12 else 3)
    inner = layer.subsurface(SHADOW_BORDER, SHADOW_BORDER, half + 1, half + 1)
    surface.blit(smoothscale(inner, surface.size), special_flags=pygame.BLEND_MULT)


@remembered(300_000)
def _prop_shadow(name: str, width: float, scale: float, colour: Colour) -> Surface:
    """Its side view, laid on the ground: a palm's shadow is the shape of a palm."""
    side = side_view(name, None, 84)
    zoom = scale * width / sprite_size(name)[0] * sprite_size(f"{name}_side")[1] / side.height
    small = smoothscale(
        side, (side.width * zoom + 1, side.height * zoom * 0.75 + width * scale * 0.3 + 1)
    )
    if width > LANDMARK_WIDTH:  # too broad to be treated as a cut-out
        top = turned(name, LANDMARK_SHADOW_SCALE)
        small = smoothscale(top, [each * scale for each in sprite_size(name)])
        return silhouette(small, colour)
    return silhouette(pygame.transform.rotozoom(small, -135, 1), colour)


@remembered(350_000)
def _pool_of_light(colour: Colour, pixels: int) -> Surface:
    pool = Surface((64, 64))
    pool.blit(render("effects/glow", 64, 64, as_paint(colour)))
    return smoothscale(pool, (pixels, pixels))


def _light(surface: Surface, things: list[Thing], to_pixel: ToPixel, scale: float) -> None:
    """Dims the square to moonlight, then adds back what each lamp shows of it."""
    light = Surface((surface.width // 2 + 1,) * 2)  # light is soft, so half the size will do
    for thing in things:
        if thing.sprite in LIGHTS:
            colour, radius = LIGHTS[thing.sprite]
            pool = _pool_of_light(colour, 2 * round(radius * scale / 2))
            x, y = (round(each / 2) for each in to_pixel(thing.position))
            light.blit(pool, pool.get_rect(center=(x, y)), None, pygame.BLEND_MAX)
    lit = surface.copy()
    lit.fill((130, 130, 90), special_flags=pygame.BLEND_MULT)
    lit.fill((88, 72, 24), special_flags=pygame.BLEND_ADD)
    lit.blit(smoothscale(light, surface.size), special_flags=pygame.BLEND_MULT)
    surface.fill(MOONLIGHT, special_flags=pygame.BLEND_MULT)
    surface.blit(lit, special_flags=pygame.BLEND_ADD)
