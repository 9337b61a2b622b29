"""Paints roads and trails: each pixel looks its depth up in a picture of the cross-section."""

from functools import cache, lru_cache
from math import tau

import numpy as np
from pygame import Surface

from game.geometry.vector import Vector
from game.noise import white_noise
from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.ribbons import STRIPE, Field
from game.view.scenery.scenery import Scenery
from game.view.surfaces import surface_over
from game.view.themes import Colour, Theme

OUTSIDE, INSIDE = 6.0, 12.0  # units each side of the edge that a cross-section covers
ROWS_PER_UNIT, COLUMNS = 32, 64
KERB_WIDTH = 1.2  # units
BARRIER_SHADOW = complex(0.9, -0.9)  # units east and north
WIND_PIXELS, WIND_UNITS = 512, 64


class Section:
    """Rows run from outside the edge to inside it; columns run from mid-stripe to mid-stripe."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.depth = np.arange(-OUTSIDE, INSIDE, 1 / ROWS_PER_UNIT, dtype="f4")[:, None]
        self.along = np.linspace(-STRIPE / 2, STRIPE / 2, COLUMNS, dtype="f4")[None, :]
        self._planes = np.zeros((4, len(self.depth), COLUMNS), "f4")

    def band(self, low: float, high: float, values: Field | None = None) -> Field:
        """How much of a pixel lies between two depths. This is what smooths every edge."""
        values = self.depth if values is None else values
        above_low = ((values - low) * self.scale + 0.5).clip(0, 1)
        return np.asarray(above_low - ((values - high) * self.scale + 0.5).clip(0, 1))

    def fade(self, full: float, gone: float) -> Field:
        return np.asarray(((self.depth - gone) / (full - gone)).clip(0, 1) ** 2)

    def coat(self, colour: Colour, cover: Field) -> None:
        paint = np.array([*colour[::-1], 255], "f4")[:, None, None]
        rows = np.flatnonzero(cover.any(axis=1))
        span = slice(rows[0], rows[-1] + 1)
        self._planes[:, span] += (paint - self._planes[:, span]) * cover[span]

    def pixels(self) -> Field:
        self._planes[:3] *= 255 / np.maximum(self._planes[3], 0.01)
        return np.ascontiguousarray(self._planes.astype("u1").transpose(1, 2, 0)).view("u4").ravel()


@lru_cache(maxsize=6)
def road_sections(theme: Theme, scale: float) -> tuple[Field, Field, Field]:
    """The tarmac, the barrier's shadow, and the barrier."""
    road, shadow, wall = Section(scale), Section(scale), Section(scale)
    joint, on_road = road.band(-0.06, 0.06, road.along), road.band(-BARRIER_WIDTH / 2, 99)
    road.coat(theme.dust, road.fade(-1.5, -OUTSIDE) * 0.55)
    road.coat(mixed(theme.road, WHITE, 0.05), on_road)
    road.coat(mixed(theme.road, OUTLINE, 0.5), road.fade(INSIDE - 1, 1) * 0.6)
    road.coat(OUTLINE, on_road * joint * 0.22)
    road.coat(theme.road_line, road.band(2.0, 2.25) * 0.7)
    road.coat(OUTLINE, road.band(-0.5, KERB_WIDTH + 0.14) * 0.6)
    road.coat(theme.kerb_b, road.band(-0.5, KERB_WIDTH))
    road.coat(theme.kerb_a, road.band(-0.5, KERB_WIDTH) * road.band(0, 99, road.along))
    road.coat(theme.shadow, road.band(-0.5, 99) * road.fade(0, KERB_WIDTH) * 0.3)
    shadow.coat(theme.shadow, (1.5 - abs(shadow.depth + 0.75)).clip(0, 0.7) * 0.42)
    face = wall.band(0.16 - BARRIER_WIDTH, -0.16)
    wall.coat(OUTLINE, wall.band(-BARRIER_WIDTH, 0))
    wall.coat(theme.barrier, face)
    wall.coat(theme.shadow, wall.band(0.16 - BARRIER_WIDTH, -1.05) * 0.25)
    wall.coat(WHITE, wall.band(-0.4, -0.16) * 0.4)
    wall.coat(theme.barrier_stripe, wall.band(-0.95, -0.55))
    wall.coat(OUTLINE, face * wall.band(-0.09, 0.09, wall.along) * 0.8)
    if theme.dark:
        wall.coat(theme.barrier_stripe, (1 - abs(wall.depth + 0.75) / 3.2).clip(0, 1) ** 2 * 0.4)
        wall.coat(WHITE, wall.band(-0.82, -0.68) * (1 - joint) * 0.7)
    return road.pixels(), shadow.pixels(), wall.pixels()


@lru_cache(maxsize=6)
def desert_sections(theme: Theme, scale: float) -> tuple[Field, Field]:
    """The worn trail, and the boundary with the deep sand beyond it."""
    trail, fence = Section(scale), Section(scale)
    trail.coat(theme.dust, trail.fade(-0.5, -3.5) * 0.7)
    trail.coat(theme.trail, trail.fade(0.8, -1.2) * 0.92)
    for depth, strength in ((1.2, 0.16), (2.5, 0.1), (3.3, 0.2), (5.0, 0.13)):
        trail.coat(theme.shadow, (1 - abs(trail.depth - depth) / 0.45).clip(0, 1) * strength)
        trail.coat(theme.dust, trail.band(depth + 0.45, depth + 0.65) * 0.22)
    fence.coat(theme.shadow, fence.band(-99, 0) * (0.16 + 0.14 * fence.fade(-OUTSIDE, 0.1)))
    fence.coat(OUTLINE, fence.band(-0.5, 0.5) * 0.8)
    fence.coat(theme.kerb_b, fence.band(-0.36, 0.36))
    fence.coat(theme.kerb_a, fence.band(-0.36, 0.36) * fence.band(0, 99, fence.along))
    return trail.pixels(), fence.pixels()


@cache
def wind() -> Field:
    """Seamless noise drawn out along one diagonal, with a grain: the pattern of blown sand."""
    down = np.fft.fftfreq(WIND_PIXELS, 1 / WIND_PIXELS).astype("f4")[:, None]
    across = np.arange(WIND_PIXELS // 2 + 1, dtype="f4")[None, :]
    frequency = np.hypot((across + down * 0.6) * 3.5, down - across * 0.6)
    phases = white_noise(1, frequency.size).reshape(frequency.shape) * tau
    noise = np.fft.irfft2((np.cos(phases) + 1j * np.sin(phases)) / (frequency + 6) ** 1.6)
    grain = white_noise(2, noise.size).reshape(noise.shape)
    return np.asarray(noise / noise.std() + grain * 0.22, "f4")


@lru_cache(maxsize=16)
def _enlarger(nodes: int, pixels: int) -> Field:
    """E @ grid @ E.T enlarges a grid smoothly."""
    places = (np.arange(pixels) + 0.5) / pixels * (nodes - 1)
    return np.asarray((1 - abs(places[:, None] - np.arange(nodes))).clip(0, 1), "f4")


@lru_cache(maxsize=8)
def _sloper(nodes: int, units: int) -> Field:
    """S @ grid is how fast a grid rises southward, and grid @ S.T eastward."""
    return np.asarray(np.gradient(np.eye(nodes), units / (nodes - 1), axis=0))


def _row_of(depth: Field) -> Field:
    return np.asarray((np.minimum(depth, INSIDE - 0.1) + OUTSIDE) * ROWS_PER_UNIT + 0.5)


def _column_of(stripes: Field) -> Field:
    """Going to and fro across the section never jumps, so it can be enlarged."""
    return np.asarray(abs(stripes % 2 - 1) * (COLUMNS - 1) + 0.5)


def _first_in(rows: Field) -> Field:
    """The index in a section at which each of these rows starts."""
    return np.asarray(rows.astype(int) * COLUMNS)


def _look_up(section: Field, index: Field) -> Field:
    """Further outside than it goes, a section stays as it is there."""
    return section.take(index, mode="clip")


class Surfacer:
    """Measures a square of ground on a coarse grid, and enlarges the answers to its pixels."""

    def __init__(self, surface: Surface, corner: Vector, units: int) -> None:
        self.surface, self.corner, self.units = surface, corner, units
        self.scale = surface.width / units
        self.nodes = 17 if units <= 16 else 33 if units <= 128 else 65
        steps = np.arange(self.nodes) * (units / (self.nodes - 1))
        self.grid = (corner.x + steps[None, :] + 1j * (corner.z - steps[:, None])).ravel()
        self.barrier: Field | None = None

    def lay_ground(self, site: Scenery) -> None:
        stride = max(1, self.units // 32)
        if site.road and (field := site.road.measure(self.grid, OUTSIDE, stride)):
            self._lay_road(site.theme, *field)
        if not site.trails and not site.fence:
            return
        trail, fence = desert_sections(site.theme, self.scale)
        if fields := [f for each in site.trails if (f := each.measure(self.grid, OUTSIDE, stride))]:
            depth = np.max([depth for depth, _ in fields], axis=0)
            rows = self._enlarged(_row_of(depth))[0] + self._wind() * 4
            self._blit(_look_up(trail, _first_in(rows)))
        if site.fence and (depth := site.fence.depth(self.grid)).min() < OUTSIDE:
            field = site.fence.line.measure(self.grid, OUTSIDE)
            rows, columns = self._enlarged(
                _row_of(depth), _column_of(field[1] if field else depth * 0)
            )
            self._blit(_look_up(fence, _first_in(rows) + columns.astype(int)))

    def lay_barrier(self) -> None:
        if self.barrier is not None:
            self._blit(self.barrier)

    def _lay_road(self, theme: Theme, depth: Field, stripes: Field) -> None:
        road, shadow, barrier = road_sections(theme, self.scale)
        x, z = self.grid.real, self.grid.imag
        # Sand drifts in from the edges here and there, and shows through the tarmac.
        gusts = np.sin(x / 17 + 2 * np.sin(z / 29)) * np.sin(z / 13 + x / 41)
        bare = 1.16 - gusts * 0.45 + np.minimum(np.maximum(depth, 1), 9) * 0.035
        rows, columns, cover = self._enlarged(_row_of(depth), _column_of(stripes), bare)
        cover -= self._wind() * 0.13
        index = _first_in(rows)
        index += columns.astype(int)
        tarmac = _look_up(road, index)
        alpha = tarmac.view("u1")[:, 3::4]
        alpha[:] = alpha * cover.clip(0.15, 1, out=cover)
        self._blit(tarmac)
        if depth.min() < OUTSIDE / 2:
            grid, slope = depth.reshape(self.nodes, -1), _sloper(self.nodes, self.units)
            shifted = (
                grid - grid @ slope.T * BARRIER_SHADOW.real + slope @ grid * BARRIER_SHADOW.imag
            )
            self._blit(_look_up(shadow, _first_in(self._enlarged(_row_of(shifted))[0])))
            self.barrier = _look_up(barrier, index)

    def _enlarged(self, *fields: Field) -> Field:
        enlarger = _enlarger(self.nodes, self.surface.width)
        grids = np.array(fields, "f4").reshape(-1, self.nodes, self.nodes)
        return np.asarray(enlarger @ grids @ enlarger.T)

    def _wind(self) -> Field:
        steps = np.arange(self.surface.width) / self.scale
        rows, columns = (
            ((start + steps) * (WIND_PIXELS / WIND_UNITS) % WIND_PIXELS).astype(int)
            for start in (-self.corner.z, self.corner.x)
        )
        return wind().take(rows, axis=0).take(columns, axis=1)

    def _blit(self, pixels: Field) -> None:
        self.surface.blit(surface_over(pixels, self.surface.size))
