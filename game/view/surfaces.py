"""The one place where surfaces are made, so that their pixel format is the same on every system.

A plain `Surface(size)` or `convert()` copies the window's format. On macOS that has an alpha
channel, which blits leave at 0, so a picture that was meant to be solid turns out see-through.
"""

from typing import Any

import pygame
from numpy.typing import NDArray

BITS_PER_PIXEL = 32
OPAQUE_MASKS = (0xFF0000, 0x00FF00, 0x0000FF, 0)  # the bits of red, green, blue and alpha


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """Black, with no alpha channel."""
    return pygame.Surface(size, 0, BITS_PER_PIXEL, OPAQUE_MASKS)


def transparent_surface(size: tuple[int, int]) -> pygame.Surface:
    """Clear, with an alpha channel."""
    return pygame.Surface(size, pygame.SRCALPHA, BITS_PER_PIXEL)


def opaque_copy(image: pygame.Surface) -> pygame.Surface:
    copy = opaque_surface(image.size)
    copy.blit(image)
    return copy


def surface_over(pixels: NDArray[Any], size: tuple[int, int]) -> pygame.Surface:
    """It shares the array's memory, which holds blue, green, red and alpha for each pixel."""
    return pygame.image.frombuffer(pixels.data, size, "BGRA")


def has_opaque_format(surface: pygame.Surface) -> bool:
    """Whether its pixels are laid out like those of `opaque_surface`."""
    return surface.get_bitsize() == BITS_PER_PIXEL and surface.get_masks() == OPAQUE_MASKS
