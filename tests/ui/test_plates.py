"""A tall plate is put together from slices, and must look as if it had been drawn whole."""

import pygame
import pytest

from game.ui import style
from game.ui.canvas import Canvas, _plate
from game.view.surfaces import opaque_surface


@pytest.mark.parametrize("size", [(640, 360), (1366, 768)])
@pytest.mark.parametrize(("height", "cut"), [(20, 6), (56, 0), (90, 6), (333.3, 18)])
def test_a_plate_of_any_height_has_no_seam(size, height, cut):
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    area = (20, 20, 300, height)
    sliced, whole = opaque_surface(size), opaque_surface(size)
    canvas = Canvas(sliced)
    canvas.plate(area, edge=style.RED, cut=cut)
    box = canvas.rectangle(area)
    whole.blit(_plate(box.size, style.PLATE, style.RED, cut * canvas.scale, canvas.scale), box)
    assert pygame.image.tobytes(sliced, "RGB") == pygame.image.tobytes(whole, "RGB")
