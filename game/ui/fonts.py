"""Measures, wraps and draws text. Each word takes the first font that has its letters.

The technique is called font fallback. The game's own font has Latin letters, Play adds Cyrillic
and Greek, and anything else is left to the fonts that came with the computer. A language in
another script puts its own font first, so that a whole sentence is in one face.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, islice

import pygame
import pygame.freetype

from game.translation import language_in_use, per_language
from game.ui.system_fonts import FONTS_OF_LANGUAGE, OTHER_FONTS, FontFile, installed
from game.view.surfaces import transparent_surface

Run = tuple[pygame.Font, str]  # a stretch of text that is all in one font
LANGUAGES_IN_PLAY = ("ru",)  # those that are written in the font called Play
WORD_BREAK = re.compile(r"([\s/\\_-]+)")  # each part of a path may need a font of its own

# Chinese and Japanese have no spaces, and a line may break beside any of their characters. But no
# line ends with an opening mark, or starts with a closing one. Those rules are called kinsoku.
UNSPACED = "\\u3000-\\u30ff\\u3400-\\u9fff\\uff00-\\uffef"
OPENING = "「『（【《〈“‘("  # noqa: RUF001
CLOSING = "、。，．・：；！？」』）】》〉”’…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ)!?,.:"  # noqa: RUF001
WORD_OR_GAP = re.compile(f" +|[{OPENING}]*(?:[{UNSPACED}]|[^ {UNSPACED}]+)[{CLOSING}]*")


def game_font(face: str, pixels: int) -> pygame.Font:
    """`face` is a weight and slant, such as "Medium" or "BoldItalic". Use the font at once."""
    return _sized(_game_font_file(face), pixels, is_italic=False)


@per_language
@lru_cache(maxsize=512)
def text_width(text: str, face: str, pixels: int) -> int:
    return sum(font.size(part)[0] for font, part in _runs(text, face, pixels))


def render_line(text: str, face: str, pixels: int, colour: str) -> pygame.Surface:
    """As tall as the game's font, and on its baseline, whichever fonts the words are in."""
    main_font = game_font(face, pixels)
    height = max(main_font.get_height(), main_font.get_linesize())
    line = transparent_surface((text_width(text, face, pixels), height))
    left = 0
    for font, part in _runs(text, face, pixels):
        width = font.size(part)[0]
        if width > 0:  # pygame refuses to render text that has no width
            top = main_font.get_ascent() - font.get_ascent()
            line.blit(font.render(part, True, colour), (left, top))
        left += width
    return line


def wrap(text: str, face: str, pixels: int, width: int) -> list[str]:
    """Greedy word wrap: each line takes as many words as fit."""
    lines = [""]
    for word in WORD_OR_GAP.findall(text):
        # A word wider than the line, such as a long path, must break between letters.
        pieces = [word] if text_width(word, face, pixels) <= width else list(word)
        for piece in pieces:
            fits = text_width(lines[-1] + piece, face, pixels) <= width
            if fits or piece.isspace() or not lines[-1]:
                lines[-1] += piece
            else:
                lines.append(piece)
    return [line.rstrip() for line in lines]


def missing_letters(text: str, face: str) -> set[str]:
    """Those that the language's own font lacks, and that would be boxes or in an odd face."""
    file = next(_font_files(face))
    return {letter for letter in text if not _has_letter(file, letter)}


def _runs(text: str, face: str, pixels: int) -> list[Run]:
    if text.isascii():  # nearly all English is, and it needs no search
        return [(game_font(face, pixels), text)]
    runs = []
    for file, words in groupby(WORD_BREAK.split(text), lambda word: _file_for(word, face)):
        if file == _game_font_file(face):
            font = game_font(face, pixels)
        else:
            font = _sized(file, pixels, "Italic" in face)
        runs.append((font, "".join(words)))
    return runs


@per_language
@lru_cache(maxsize=1024)
def _file_for(word: str, face: str) -> FontFile:
    """The first font file that has all of a word's letters, or else the one that lacks fewest."""
    missing = {}
    for file in _font_files(face):
        missing[file] = sum(not _has_letter(file, letter) for letter in word)
        if missing[file] == 0:
            return file
    return min(missing, key=lambda file: missing[file])


def _font_files(face: str) -> Iterator[FontFile]:
    """In order of preference."""
    is_bold = "Bold" in face
    language = language_in_use()
    if language in LANGUAGES_IN_PLAY:
        yield _play_file(is_bold)
    yield from islice(installed(FONTS_OF_LANGUAGE.get(language, ()), is_bold), 1)
    yield _game_font_file(face)
    yield _play_file(is_bold)
    yield from installed(OTHER_FONTS, is_bold)


@lru_cache(maxsize=4096)
def _has_letter(file: FontFile, letter: str) -> bool:
    return _inspected(file).get_metrics(letter)[0] is not None


@lru_cache(maxsize=4)
def _inspected(file: FontFile) -> pygame.freetype.Font:
    return file.inspect()


@cache
def _game_font_file(face: str) -> FontFile:
    return FontFile(str(files("fontpkg_chakra_petch") / "files" / f"ChakraPetch-{face}.ttf"))


@cache
def _play_file(is_bold: bool) -> FontFile:
    weight = "Bold" if is_bold else "Regular"
    return FontFile(str(files("fontpkg_play") / "files" / f"Play-{weight}.ttf"))


def _sized(file: FontFile, pixels: int, is_italic: bool) -> pygame.Font:
    """An open font takes a lot of memory, so one serves for every size. Use it at once."""
    font = _opened(file)
    if (font.point_size, font.italic) != (pixels, is_italic):  # a change drops its kept glyphs
        font.point_size = pixels
        font.italic = is_italic
    return font


@per_language
@lru_cache(maxsize=12)
def _opened(file: FontFile) -> pygame.Font:
    return file.open(pixels=1)
