"""Pseudo-localisation: a made-up language that shows up untranslated words and tight layouts.

"Hit {key} to Start" becomes "[Hit ]{key}[ to Start~~~]". So a word that is drawn outside brackets
did not go through gettext, even if it was filled into a sentence that did.
"""

import re
from gettext import NullTranslations
from inspect import signature

from msgspec import Struct
from msgspec.structs import replace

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


class Said(Struct, frozen=True):
    """A message and what was filled into it, from which it can be worded in any language."""

    context: str
    message: str
    plural: str = ""
    count: int = 0
    values: "tuple[tuple[str, int | float | tuple[str | Said, ...]], ...]" = ()


class Place(Struct, frozen=True):
    """Something that was drawn, and the room that it had, in design units."""

    parts: tuple[str | Said, ...]
    size: float
    face: str
    width: float
    height: float | None = None  # only a paragraph has one


class PseudoCatalogue(NullTranslations):
    """It remembers where each text that it has given out came from."""

    def __init__(self):
        super().__init__()
        self.origins = {}

    def gettext(self, message):
        return Traced(pseudo(message), Said("", message), self)

    def ngettext(self, singular, plural, count):
        text = pseudo(super().ngettext(singular, plural, count))
        return Traced(text, Said("", singular, plural, count), self)

    def pgettext(self, context, message):
        return Traced(pseudo(message), Said(context, message), self)

    def parts_of(self, text):
        """Takes apart a text that may have been joined from several messages."""
        if isinstance(text, Traced):
            return (text.said,)
        inside = [known for known in self.origins if known in text] if "[" in text else []
        if not inside:
            return (text,) if text else ()
        before, longest, after = text.partition(max(inside, key=len))
        return (*self.parts_of(before), self.origins[longest], *self.parts_of(after))


class Traced(str):
    """A string that knows which message it is, even after its placeholders are filled."""

    def __new__(cls, text, said, catalogue):
        traced = super().__new__(cls, text)
        traced.said = said
        traced.catalogue = catalogue
        if "[" in text:
            catalogue.origins[text] = said
        return traced

    def format(self, **values):
        noted = tuple((name, self._noted(value)) for name, value in values.items())
        return Traced(super().format(**values), replace(self.said, values=noted), self.catalogue)

    def _noted(self, value):
        if isinstance(value, int | float):
            return value if isinstance(value, int) else float(value)
        return self.catalogue.parts_of(value if isinstance(value, str) else str(value))


class Proofreader:
    """Puts the game into the made-up language for one test, and notes all that it draws."""

    def __init__(self, monkeypatch):
        self.drawn = set()
        self.cut_short = set()
        self._catalogue = PseudoCatalogue()
        self._rooms = {}  # each text, by what it says and the room that it had
        translation.use_catalogue(NullTranslations())  # which forgets every picture of words
        monkeypatch.setattr(translation, "_catalogue", self._catalogue)
        for method in ("text", "paragraph", "digits"):
            monkeypatch.setattr(Canvas, method, self._noting(getattr(Canvas, method)))
        render_line = canvas.render_line

        def render_and_check(line, *style):
            if line.endswith("…"):  # a whole message would end in a bracket
                self.cut_short.add(line)
            return render_line(line, *style)

        monkeypatch.setattr(canvas, "render_line", render_and_check)

    def _noting(self, draw):
        parameters = signature(draw)

        def note_and_draw(on, words, *arguments, **options):
            self.drawn.add(words)
            given = parameters.bind(on, words, *arguments, **options)
            given.apply_defaults()
            self._note_room(**given.arguments)
            return draw(on, words, *arguments, **options)

        return note_and_draw

    def _note_room(self, /, words, size, face="", max_width=None, area=None, **_others):
        if max_width is not None:
            self._rooms[words, size, face, max_width] = words
        elif area is not None:
            self._rooms[words, size, canvas.PARAGRAPH_FACE, *area[2:]] = words

    def places(self):
        """Of every text that has a message in it."""
        places = [
            Place(self._catalogue.parts_of(words), *room)
            for (_text, *room), words in self._rooms.items()
        ]
        return [place for place in places if any(isinstance(part, Said) for part in place.parts)]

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
