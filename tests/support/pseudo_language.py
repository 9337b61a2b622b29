"""Pseudo-localisation: a made-up language that shows up untranslated words and tight layouts.

"Hit {key} to Start" becomes "[Hit ]{key}[ to Start~~~]". So a word that is drawn outside brackets
did not go through gettext, even if it was filled into a sentence that did.
"""

import re
from gettext import NullTranslations

from game import translation
from game.ui import canvas
from game.ui.canvas import Canvas

GROWTH = 1.5  # German and Russian are often half as long again as English
PLACEHOLDER = re.compile(r"(\{[^}]*\})")
BRACKETED = re.compile(r"\[[^\]]*\]?|^[^\[]*\]")  # the HUD draws "[1" and "st]" apart
WORD = re.compile(r"[^\W\d_]{2,}")  # a letter on its own is what is printed on a key


def pseudo(message):
    pieces = PLACEHOLDER.split(message)
    for index, piece in enumerate(pieces):
        if not PLACEHOLDER.fullmatch(piece) and any(letter.isalpha() for letter in piece):
            length = round(len(piece) * GROWTH) - len("[]")
            pieces[index] = f"[{piece.ljust(length, '~')}]"
    return "".join(pieces)


class PseudoCatalogue(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def ngettext(self, singular, plural, count):
        return pseudo(super().ngettext(singular, plural, count))

    def pgettext(self, context, message):
        return pseudo(message)


class Proofreader:
    """Puts the game into the made-up language for one test, and notes all that it draws."""

    def __init__(self, monkeypatch):
        self.drawn = set()
        self.cut_short = set()
        monkeypatch.setattr(translation, "_catalogue", PseudoCatalogue())
        for method in ("text", "paragraph", "digits"):
            monkeypatch.setattr(Canvas, method, self._noting(getattr(Canvas, method)))
        render_line = canvas.render_line

        def render_and_check(line, *style):
            if line.endswith("…"):  # a whole message would end in a bracket
                self.cut_short.add(line)
            return render_line(line, *style)

        monkeypatch.setattr(canvas, "render_line", render_and_check)
        canvas._line.cache_clear()

    def _noting(self, draw):
        def note_and_draw(on, words, *arguments, **options):
            self.drawn.add(words)
            return draw(on, words, *arguments, **options)

        return note_and_draw

    def untranslated(self, names=()):
        """`names` are shown as they are in every language, as paths and rivals' call-signs are."""
        faults = set()
        for words in self.drawn:
            rest = words
            for name in sorted(names, key=len, reverse=True):
                rest = rest.replace(name, "")
            if WORD.search(BRACKETED.sub(" ", rest)):
                faults.add(words)
        return faults
