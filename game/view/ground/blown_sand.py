"""The pattern of wind-blown sand, which roughens trails and drifts over roads."""

from functools import cache
from math import tau

import numpy as np

from game.noise import white_noise
from game.view.ground.square import Square
from game.view.scenery.ribbons import Field

TEXTURE_PIXELS = 512
TEXTURE_UNITS = 64  # after which the pattern repeats
WIND_SLOPE = 0.6  # how far the streaks run south for each unit east
STREAK_STRETCH = 3.5  # how many times longer than wide they are
BASE_FREQUENCY = 6  # cycles across the texture: broader waves than this are hardly stronger
SMOOTHNESS = 1.6  # more makes the fine waves weaker
GRAIN = 0.22  # the strength of single grains, where that of the streaks is 1


def streaks(square: Square) -> Field:
    """The pattern at each pixel of the square. Most values are between -2 and 2."""
    offsets = np.arange(square.surface.width) / square.scale
    rows = _texture_index(offsets - square.corner.z)
    columns = _texture_index(offsets + square.corner.x)
    return _texture().take(rows, axis=0).take(columns, axis=1)


def drifts(points: Field) -> Field:
    """Where the sand gathers, from -1 to 1: sine waves of unrelated lengths make broad patches."""
    x, z = points.real, points.imag
    return np.asarray(np.sin(x / 17 + 2 * np.sin(z / 29)) * np.sin(z / 13 + x / 41))


def _texture_index(units: Field) -> Field:
    return np.asarray(units * (TEXTURE_PIXELS / TEXTURE_UNITS) % TEXTURE_PIXELS).astype(int)


@cache
def _texture() -> Field:
    """Fractal noise by spectral synthesis.

    Every wave that fits the texture a whole number of times gets a random phase, and a strength
    that falls as its frequency rises. An inverse Fourier transform adds them up, with no seam.
    """
    down = np.fft.fftfreq(TEXTURE_PIXELS, 1 / TEXTURE_PIXELS).astype(np.float32)[:, np.newaxis]
    across = np.arange(TEXTURE_PIXELS // 2 + 1, dtype=np.float32)
    # Weakening the waves that run with the wind stretches the blobs into streaks.
    with_wind = (across + down * WIND_SLOPE) * STREAK_STRETCH
    across_wind = down - across * WIND_SLOPE
    frequency = np.hypot(with_wind, across_wind)
    phases = white_noise(seed=1, count=frequency.size).reshape(frequency.shape) * tau
    waves = (np.cos(phases) + 1j * np.sin(phases)) / (frequency + BASE_FREQUENCY) ** SMOOTHNESS
    noise = np.fft.irfft2(waves)
    grain = white_noise(seed=2, count=noise.size).reshape(noise.shape)
    return np.asarray(noise / noise.std() + grain * GRAIN, np.float32)
