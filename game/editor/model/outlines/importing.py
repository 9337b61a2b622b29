"""From a file with a circuit's outline to a track that can be raced."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from os.path import lexists
from pathlib import Path

from game.editor.model.document import Document
from game.editor.model.outlines.csv_file import read_csv
from game.editor.model.outlines.fitting import fit_road
from game.editor.model.outlines.geojson_file import read_geojson
from game.editor.model.outlines.lap import one_lap
from game.editor.model.outlines.outline import Outline
from game.editor.model.proposals import with_gates_and_posts
from game.editor.model.sketch import road_points
from game.level.course import build_course
from game.level.format.lines import FULL_ROW, number_in, split_lines, type_word
from game.level.format.reader import NOT_UTF_8, read_text
from game.level.kinds import GATE, KIND_OF_WORD
from game.level.level import LevelError
from game.storage.atomic import write_atomically
from game.storage.home import LONGEST_NAME, file_stem, levels_folder, numbered
from game.translation import _

OUTLINE_SUFFIXES = (".csv", ".geojson", ".gpx")
SAMPLE_LENGTH = 20_000  # characters that are enough to tell a level by


def import_track(path: Path) -> Document:
    """Raises LevelError."""
    outline = read_outline(path)
    loop, width = fit_road(one_lap(outline.points))
    objects = with_gates_and_posts(road_points(loop, width))
    document = Document().with_objects(objects).named(outline.name[:LONGEST_NAME])
    build_course(document.level)  # refuses whatever could not be raced
    return document


def read_outline(path: Path) -> Outline:
    """The format is told by the first character, since a download often loses its suffix."""
    text = read_text(path)
    if "\0" in text:
        raise LevelError(_(NOT_UTF_8))
    if text.lstrip().startswith("<"):
        from game.editor.model.outlines.gpx_file import read_gpx  # gpxpy is slow to import

        outline = read_gpx(text.lstrip())
    elif text.lstrip().startswith("{"):
        outline = read_geojson(text)
    elif _is_level(text):
        raise LevelError(_("this is already a level, so it needs no importing"))
    else:
        outline = read_csv(text)
    return replace(outline, name=outline.name.strip() or path.stem)


def is_outline(path: Path) -> bool:
    """Whether the file is one to import. A damaged one counts if its suffix says what it is."""
    text = _text_of(path)
    has_suffix = path.suffix.lower() in OUTLINE_SUFFIXES
    if not has_suffix and _has_numbered_types(text):
        return False
    with suppress(LevelError):
        read_outline(path)
        return True
    return has_suffix and bool(text) and not _is_level(text)


def keep_track(document: Document) -> Path:
    """Saves it among the player's tracks, once, and never over another. Raises OSError."""
    text = document.text()
    wanted = levels_folder() / f"{file_stem(document.settings.name)}.txt"
    paths = (numbered(wanted, number) for number in count(1))
    path = next(each for each in paths if not lexists(each) or _text_of(each) == text)
    if not lexists(path):
        write_atomically(path, text.encode())
    return path


def _text_of(path: Path) -> str:
    """Empty if the file cannot be read."""
    with suppress(LevelError):
        return read_text(path)
    return ""


def _is_level(text: str) -> bool:
    """Even one with mistakes in it, or saved as CSV: most of its rows of numbers name an object."""
    rows = [line.fields for line in split_lines(text[:SAMPLE_LENGTH])]
    rows = [row for row in rows if any(number_in(field) is not None for field in row)]
    kinds = [KIND_OF_WORD.get(type_word(field)) for row in rows for field in row]
    return GATE in kinds or sum(kind is not None for kind in kinds) > len(rows) / 2


def _has_numbered_types(text: str) -> bool:
    """Another program's level, with a code such as 4 for each type, is a table of numbers too.

    Unlike a coordinate or a row's number, the same few codes come again and again.
    """
    rows = [line.fields for line in split_lines(text[:SAMPLE_LENGTH]) if line.numbers]
    codes = [row[0] for row in rows if len(row) >= FULL_ROW and row[0].isdecimal()]
    return len(codes) > len(rows) / 2 and 1 < len(set(codes)) <= len(codes) / 2
