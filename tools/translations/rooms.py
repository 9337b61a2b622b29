"""Finds the room that each message has on screen, and measures a translation against it.

The screens are walked once, in the made-up language. Any number of real ones can then be measured
without drawing anything.
"""

from math import ceil
from tempfile import TemporaryDirectory
from zlib import crc32

import msgspec
import pytest

from game.ui import canvas, fonts
from tests.support.pseudo_language import Place, Proofreader, PseudoCatalogue, Said
from tests.support.rare_words import rare_words
from tests.support.screens import WALKS, hide_the_desert
from tools.translations.messages import GLOSSARY, ROOT, entries, sample_of, template, worded

EVERY_WALK = (*WALKS, rare_words)
NOTICE = Place((), size=19, face=canvas.PARAGRAPH_FACE, width=860, height=210)


def walk(walks=EVERY_WALK):
    """Gives the proofreader who has read every screen."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        proofreader = Proofreader(monkeypatch)
        hide_the_desert(monkeypatch)
        for _player in screens(walks, monkeypatch):
            pass
    return proofreader


def screens(walks, monkeypatch):
    """Yields a player at each screen. Each walk starts with an empty user folder."""
    for each in walks:
        with TemporaryDirectory(prefix="home") as home:
            monkeypatch.setenv("DUNESLING_HOME", home)
            for player in each(monkeypatch):
                player.frame()
                yield player


def remembered_places():
    """The walk is slow, so its findings are kept in build/ until the source changes."""
    sources = [*sorted((ROOT / "game").rglob("*.py")), ROOT / "levels" / "tour.toml"]
    sources += sorted((ROOT / "tests" / "support").glob("*.py"))
    checksum = crc32(b"".join(path.read_bytes() for path in sources))
    path = ROOT / "build" / f"places-{checksum:08x}.json"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(msgspec.json.encode(walk().places()))
    return msgspec.json.decode(path.read_bytes(), type=list[Place])


def messages_in(parts):
    """The key of each, including those that were filled into another."""
    for part in parts:
        if isinstance(part, Said):
            yield part.context, part.message
            for _name, value in part.values:
                if isinstance(value, tuple):
                    yield from messages_in(value)


def unseen(places):
    seen = {key for place in places for key in messages_in(place.parts)}
    wanted = entries(template())
    return [entry for key, entry in wanted.items() if key not in seen and key[0] != GLOSSARY]


def borrowed_places(places):
    """A message that the walk never shows is tried where its nearest neighbour in the source is.

    Places too small for it in the made-up language cannot be its own. If none is left, as for
    most errors, it is tried as a notice.
    """
    wanted = entries(template())
    shown_from = {}  # by file: the line of each message that has a place to itself, and that place
    for place in places:
        if len(place.parts) == 1 and (entry := wanted.get(next(messages_in(place.parts)))):
            for file, line in entry.locations:
                shown_from.setdefault(file, []).append((line, place))
    borrowed = []
    for entry in unseen(places):
        file, line = entry.locations[0]
        nearest = sorted(shown_from.get(file, []), key=lambda found: abs(found[0] - line))
        parts = (sample_of(entry),)
        text = worded(parts, PseudoCatalogue())
        place = next((place for _line, place in nearest if fits(text, place)), NOTICE)
        borrowed.append(msgspec.structs.replace(place, parts=parts))
    return borrowed


def fits(text, place, share=0.0):
    """In a window of 1280 by 720, shrunk to a share of its size, or as far as the canvas allows."""
    if place.height is None:
        pixels = ceil(round(place.size) * max(share, canvas.MIN_TEXT_SHARE))
        return fonts.text_width(text, place.face, pixels) <= round(place.width)
    pixels = ceil(round(place.size) * max(share, canvas.MIN_PARAGRAPH_SHARE))
    lines = canvas._wrapped(text, pixels, round(place.width))
    return len(lines) * canvas._line_height(pixels) <= round(place.height)
