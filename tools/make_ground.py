"""Paints the seamless ground tiles in sprites/ground: python -m tools.make_ground"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.assets import asset_folder
from game.view.themes import THEMES

Field = NDArray[np.float64]
SIZE = 1024  # pixels along each side
COLOURS = 256  # a byte for each pixel, where full colour would take four


def noise(seed: int, waves: float) -> Field:
    """Smooth noise that tiles, with about `waves` bumps across and a spread of one."""
    white = np.random.default_rng(seed).normal(size=(SIZE, SIZE))
    frequency = np.hypot(*np.meshgrid(np.fft.rfftfreq(SIZE), np.fft.fftfreq(SIZE))) * SIZE
    field = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-((frequency / waves) ** 2)))
    return (field - field.mean()) / field.std()


def coordinates() -> Field:
    """Every pixel's x and y, from 0 to 1."""
    return np.mgrid[:SIZE, :SIZE] / SIZE


def smoothstep(low: float, high: float, field: Field) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def sunlight(height: Field) -> Field:
    """How far each slope faces the top left: positive is lit and negative is shaded."""
    return np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))


def cast_shadow(height: Field, drop: float, reach: int) -> Field:
    """1 where higher ground hides the sun, whose rays fall by `drop` each pixel."""
    cover = np.zeros_like(height)
    for step in range(1, reach):
        cover = np.maximum(cover, np.roll(height, (step, step), (0, 1)) - drop * step - height)
    return smoothstep(0, 3 * drop, cover)


def colour(brightness: Field, palette: str) -> Field:
    """Looks brightness, 0 to 1, up in a list of hexadecimal colours from dark to light."""
    colours = np.array([list(bytes.fromhex(word)) for word in palette.split()])
    stops = np.linspace(0, 1, len(colours))
    return np.dstack([np.interp(brightness, stops, channel) for channel in colours.T])


def mix(below: Field, above: Field, share: Field) -> Field:
    return below + (above - below) * share[..., None]


def ripples(seed: int) -> Field:
    """The light on fine wind ripples, which fade in and out."""
    x, y = coordinates()
    phase = 62 * x + 41 * y + 1.5 * noise(seed, 4) + 0.3 * noise(seed + 1, 20)
    wave = np.sin(2 * np.pi * phase) + 0.4 * np.sin(4 * np.pi * phase)
    return wave * smoothstep(-2.2, 1.2, noise(seed + 2, 7))


def dunes(seed: int, palette: str) -> Field:
    """Two crossing sets of ridges, each with a long windward slope and a steep lee."""
    x, y = coordinates()
    height = np.zeros((SIZE, SIZE))
    for index, (phase, tallest) in enumerate([(2 * x + 3 * y, 46), (5 * x + 3 * y, 15)]):
        own_seed = seed + 10 * index
        along = (phase + 0.3 * noise(own_seed, 3) + 0.06 * noise(own_seed + 1, 8)) % 1
        ridge = np.minimum(along / 0.7, (1 - along) / 0.3) ** 1.8
        height += tallest * ridge * smoothstep(-2.0, 1.4, noise(own_seed + 2, 3.5))
    light = sunlight(height)
    lee = smoothstep(0, -0.8, light)
    brightness = 0.63 + 0.27 * np.tanh(0.8 * light) - 0.08 * lee + 0.025 * noise(seed + 3, 3)
    brightness += 0.055 * ripples(seed + 4) * (1 - 0.55 * lee) + 0.012 * noise(seed + 7, 400)
    return colour(brightness, palette)


def cell_edges(seed: int, cells: int) -> tuple[Field, Field]:
    """Splits the tile into polygons: pixels to the nearest edge, and a number for each one."""
    random = np.random.default_rng(seed).random((3, cells, cells))
    x, y = coordinates() * cells
    x, y = x + 0.02 * noise(seed, 60), y + 0.02 * noise(seed + 1, 60)
    distances, numbers = [], []
    for step_x, step_y in np.ndindex(3, 3):
        column, row = np.floor(x).astype(int) + step_x - 1, np.floor(y).astype(int) + step_y - 1
        jitter_x, jitter_y, number = 0.1 + 0.8 * random[:, column % cells, row % cells]
        distances.append(np.hypot(column + jitter_x - x, row + jitter_y - y))
        numbers.append(number)
    nearest, second = np.sort(distances, axis=0)[:2]
    return (second - nearest) * SIZE / cells / 2, np.choose(np.argmin(distances, axis=0), numbers)


def terraces(seed: int) -> Field:
    """Stepped red rock, with drifted sand on the lowest steps."""
    edge, slab = cell_edges(seed, 26)
    level = 1.25 * noise(seed, 3.6) + 0.17 * noise(seed + 1, 13) + 0.022 * noise(seed + 2, 48)
    steps = np.floor(level) + smoothstep(0.84, 0.9, level % 1) * 0.55
    steps += smoothstep(0.94, 1, level % 1) * 0.3 + smoothstep(0.4, 0.45, level % 1) * 0.15
    sand = smoothstep(-0.3, -1.2, level)
    cracked = smoothstep(-0.2, 1.0, noise(seed + 3, 6)) * (1 - sand)
    brightness = 0.55 + 0.055 * steps + 0.27 * np.tanh(3.2 * sunlight(steps)) + 0.3 * sand
    brightness += cracked * (0.09 * (slab - 0.5) - 0.17 * smoothstep(1.6, 0, edge))
    brightness += 0.016 * np.sin(level * 30) * (1 - sand) + 0.04 * ripples(seed + 4) * sand
    brightness += 0.013 * noise(seed + 7, 350) - 0.2 * cast_shadow(steps, 0.07, 22)
    pebbles = smoothstep(2.7, 3.1, noise(seed + 8, 130))
    brightness += 0.1 * pebbles + 0.2 * sunlight(pebbles)
    return colour(brightness, "4e2040 82303c ac4438 cc6440 eea062 fcd496")


def salt_pan(seed: int) -> Field:
    """Polygons of crust with raised rims, stained pink and turquoise where brine stood."""
    edge, plate = cell_edges(seed, 17)
    fine_edge, _ = cell_edges(seed + 2, 48)
    crust = 0.35 + 0.65 * smoothstep(-1.4, 0.6, noise(seed + 4, 4))
    height = smoothstep(5, 0.5, edge) * crust
    brightness = 0.68 + 0.11 * (plate - 0.5) + 0.36 * sunlight(height) + 0.1 * height
    brightness -= 0.5 * smoothstep(1.6, 0, edge) * crust + 0.09 * smoothstep(1.2, 0, fine_edge)
    brightness += 0.016 * noise(seed + 5, 380)
    stain = noise(seed + 6, 3.2) + 0.12 * noise(seed + 7, 24) + 0.9 * (plate - 0.5)
    picture = colour(brightness, "786ca4 aca4c4 dad6dc f6f1e8 fffef6")
    pink = colour(brightness, "94609c c890b8 ecbcca f8dcdc fff6f0")
    turquoise = colour(brightness, "447ca4 68b4c4 98dcd8 c4f0e4 f8fff8")
    picture = mix(picture, pink, smoothstep(0.3, 1.8, stain) * (1 - height))
    return mix(picture, turquoise, smoothstep(0.6, 2.0, -stain) * (1 - height))


def highland(seed: int) -> Field:
    """Ledges of old lava under grey ash, with moss in the hollows and sulphur along cracks."""
    x, y = coordinates()
    edge, slab = cell_edges(seed, 44)
    level = 1.3 * noise(seed, 3.5) + 0.1 * noise(seed + 1, 14) + 0.3 * (slab - 0.5)
    steps = np.floor(level) + smoothstep(0.9, 1, level % 1)
    growth = -0.7 * steps + 0.35 * noise(seed + 2, 6) + 0.1 * noise(seed + 3, 30) - 0.6
    moss = smoothstep(-0.5, 0.5, growth + 0.12 * noise(seed + 4, 160))
    bare_rock = smoothstep(0.1, 0.9, level) * (1 - moss)
    cracks = smoothstep(1.8, 0, edge) * bare_rock
    wind = np.sin(2 * np.pi * (20 * x + 70 * y + 1.6 * noise(seed + 5, 9)))
    brightness = 0.66 + 0.035 * steps + 0.3 * np.tanh(2.5 * sunlight(steps))
    brightness += 0.14 * (slab - 0.5) * bare_rock - 0.2 * cracks + 0.018 * wind * (1 - bare_rock)
    brightness += 0.014 * noise(seed + 6, 350) - 0.24 * cast_shadow(steps, 0.07, 22)
    tufts = 0.03 * sunlight(noise(seed + 7, 90)) + 0.04 * noise(seed + 8, 8)
    ash = colour(brightness, "3c3c58 60647c 888e9c b0b4b4 dcdcd0")
    green = colour(brightness + tufts, "304054 4c6860 6c8c6c 94ac80 c8d4a4")
    sulphur = colour(brightness, "6c6c48 989450 c4bc58 e4dc78 f8f4b8")
    stain = smoothstep(0.7, 2.6, noise(seed + 9, 5) + 0.15 * noise(seed + 10, 90) + 1.6 * cracks)
    return mix(mix(ash, sulphur, 0.65 * stain), green, moss)


def buried_streets(seed: int) -> Field:
    """Rose dunes, between which the wind has bared paving with a pattern of jade tiles."""
    x, y = coordinates()
    across, along = 32 * (x + y), 32 * (x - y)  # in paving stones, which are laid diagonally
    to_joint = np.minimum(abs(across - across.round()), abs(along - along.round()))
    column, row = np.floor(across).astype(int) % 8, np.floor(along).astype(int) % 8
    wear = np.random.default_rng(seed).random((8, 8))[column, row]
    stones = smoothstep(0.01, 0.09, to_joint)
    depth = noise(seed + 1, 4.5) + 0.12 * noise(seed + 2, 18) + 0.5
    sand = smoothstep(-0.3, 0.1, depth + 0.25 * (1 - stones) + 0.2 * (wear - 0.5))
    brightness = 0.42 + 0.2 * stones + 0.14 * (wear - 0.5) + 0.13 * sunlight(stones)
    brightness += 0.014 * noise(seed + 3, 300) - 0.2 * cast_shadow(sand, 0.05, 14)
    paving = colour(brightness, "6c4874 9c708c c8a0a4 e8ccb8 fcecd0")
    jade = colour(brightness, "4c506c 687c80 8ca090 b0c0a0 dce4c4")
    rings_out = np.maximum(abs(column - 3), abs(row - 3))  # from the middle of each pattern
    is_jade = (rings_out == 0) | (rings_out == 2)
    paving = mix(paving, jade, stones * is_jade)
    return mix(paving, dunes(seed + 4, "74487c 9c688c c48c9c e0acac f4ccb8 ffe8d0"), sand)


def main() -> None:
    pictures = {
        "noon": dunes(3, "8a4c58 b46c50 d8904e eeb466 fad488 fff0c0"),
        "canyon": terraces(21),
        "salt": salt_pan(40),
        "night": dunes(62, "141230 1e1c48 2c285e 3c3a78 52589c 8090cc"),
        "rift": highland(80),
        "city": buried_streets(100),
    }
    for name, picture in pictures.items():
        tile = Image.fromarray(picture.astype(np.uint8).swapaxes(0, 1))
        tile.quantize(COLOURS).save(asset_folder("sprites") / THEMES[name].ground_tile)
        print(f"{name}: average colour {picture.mean(axis=(0, 1)).round()}")


if __name__ == "__main__":
    main()
