"""Names in any script are drawn with their own letters, and not as boxes."""

from importlib.resources import files

import pygame
import pytest

from game.ui import fonts
from game.ui.canvas import Canvas
from game.view.surfaces import opaque_surface

ALPHABETS = ["ąćęłńóśźżĄĆĘŁŃŚŹŻ", "çğıİöşüĞŞ", "жщыюяїєЖЩЯ", "αβγλξψώΞΨ"]
NO_SUCH_LETTER = "\U00013000"  # an Egyptian hieroglyph, which no font on the list has


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """A computer with no fonts. Gives a list of those that were asked for."""
    pygame.font.init()
    asked = []
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: asked.append(name))
    yield asked
    fonts._file_for.cache_clear()
    fonts.text_width.cache_clear()


def drawn(how, words):
    canvas = Canvas(opaque_surface((300, 60)), least=(300, 60))
    if how == "paragraph":
        canvas.paragraph(words, (0, 0, 300, 60), 24)
    else:
        getattr(canvas, how)(words, (0, 30), 24)
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("how", ["text", "heading", "paragraph"])
@pytest.mark.parametrize("alphabet", ALPHABETS, ids=["Polish", "Turkish", "Cyrillic", "Greek"])
def test_every_letter_has_its_own_shape_without_the_systems_fonts(how, alphabet, system_fonts):
    shapes = {drawn(how, letter) for letter in alphabet}
    assert len(shapes) == len(alphabet)
    assert not system_fonts
    assert not shapes & {drawn(how, NO_SUCH_LETTER), drawn(how, "")}


def test_a_letter_that_the_game_lacks_comes_from_the_system(monkeypatch):
    """pygame's own font stands in for the system's."""
    letter, file = "\N{ARABIC LETTER HAMZA}", str(files("pygame") / "freesansbold.ttf")
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: file)
    assert fonts.text_width(letter * 5, "Bold", 40) == pygame.Font(file, 40).size(letter * 5)[0]
    assert drawn("text", letter) != drawn("text", NO_SUCH_LETTER)


@pytest.mark.parametrize("gap", " /\\")
def test_each_word_takes_its_own_font_and_is_measured_in_it(gap):
    widths = [fonts.text_width(part, "Bold", 30) for part in ("Track" + gap, "Пустыня")]
    line = fonts.render_line(gap.join(["Track", "Пустыня"]), "Bold", 30, "white")
    assert line.width == sum(widths)
    assert line.get_bounding_rect().right == pytest.approx(line.width, abs=3)


@pytest.mark.parametrize("text", ["Two short words " * 9, "Пустыня " * 12, "沙丘" * 40, "a/b" * 50])
def test_wrapping_keeps_every_letter_inside_the_width(text):
    lines = fonts.wrap(text, "Medium", 20, 200)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(100 < fonts.text_width(line, "Medium", 20) <= 200 for line in lines[:-1])
    assert len(lines) > 1
