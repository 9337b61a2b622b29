"""Text that is too long for its place shrinks, and is cut only as a last resort."""

import pygame
import pytest

from game.ui.canvas import Canvas
from game.ui.widgets import Choice
from game.view.surfaces import opaque_surface


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    return Canvas(opaque_surface((600, 200)), least=(600, 200))


def picture_of(canvas, draw):
    canvas.surface.fill("black")
    draw()
    return pygame.image.tobytes(canvas.surface, "RGB")


def test_a_line_shrinks_before_it_is_cut(canvas):
    room = canvas.width_of("Back to the menu", 20)
    squeezed = picture_of(
        canvas, lambda: canvas.text("Back to the menu", (0, 50), 30, max_width=room)
    )
    assert squeezed == picture_of(canvas, lambda: canvas.text("Back to the menu", (0, 50), 20))


@pytest.mark.parametrize("room", [30, 100, 300])
def test_a_line_never_overflows(canvas, room):
    assert 0.6 * room < canvas.text("A long name " * 9, (0, 50), 30, max_width=room) <= room


def test_a_paragraph_shrinks_so_that_its_last_word_shows(canvas):
    start = "Words that need four lines or so, at their usual size, and end in "
    assert canvas.paragraph_size(start, 24, 200)[1] > 90

    def ending_in(word):
        return picture_of(canvas, lambda: canvas.paragraph(start + word, (0, 0, 200, 90), 24))

    assert ending_in("one") != ending_in("two")


def test_a_long_label_keeps_clear_of_a_choices_value(canvas):
    value_side = canvas.surface.subsurface((210, 0, 390, 200))
    pictures = []
    for label in ("Car", "A very long label " * 4):
        canvas.surface.fill("black")
        Choice((0, 0, 500, 44), label, lambda: "On", lambda way: None).draw(canvas, False)
        pictures.append(pygame.image.tobytes(value_side, "RGB"))
    assert pictures[0] == pictures[1]
