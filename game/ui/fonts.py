"""Measures, wraps and draws text. Each word takes the first font that has its letters.

The technique is called font fallback. The game's own font has Latin letters, Play adds Cyrillic
and Greek, and anything else is left to the fonts that came with the computer.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

import pygame
import pygame.freetype

from game.view.surfaces import transparent_surface

Run = tuple[pygame.Font, str]  # a stretch of text that is all in one font
SYSTEM_FONTS = (
    *("Microsoft YaHei", "Malgun Gothic", "MS Gothic", "Segoe UI", "Nirmala UI"),  # Windows
    *("Hiragino Sans GB", "PingFang", "Apple SD Gothic Neo", "Arial Unicode"),  # macOS
    *("Noto Sans CJK SC", "WenQuanYi Micro Hei", "Droid Sans Fallback", "DejaVu Sans"),  # Linux
)
WORD_OR_GAP = re.compile(r"\S+|\s+")
WORD_BREAK = re.compile(r"([\s/\\_-]+)")  # each part of a path may need a font of its own


@lru_cache(maxsize=48)
def game_font(face: str, pixels: int) -> pygame.Font:
    """`face` is a weight and slant, such as "Medium" or "BoldItalic"."""
    return pygame.Font(_game_font_file(face), pixels)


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
        # A long path, or a sentence in Chinese, has no spaces and must break between letters.
        pieces = [word] if text_width(word, face, pixels) <= width else list(word)
        for piece in pieces:
            fits = text_width(lines[-1] + piece, face, pixels) <= width
            if fits or piece.isspace() or not lines[-1]:
                lines[-1] += piece
            else:
                lines.append(piece)
    return [line.rstrip() for line in lines]


def _runs(text: str, face: str, pixels: int) -> list[Run]:
    if text.isascii():  # nearly all text is, and it needs no search
        return [(game_font(face, pixels), text)]
    runs = []
    for file, words in groupby(WORD_BREAK.split(text), lambda word: _file_for(word, face)):
        if file == _game_font_file(face):
            font = game_font(face, pixels)
        else:
            font = _fallback_font(file, pixels, "Italic" in face)
        runs.append((font, "".join(words)))
    return runs


@lru_cache(maxsize=1024)
def _file_for(word: str, face: str) -> str:
    """The first font file that has all of a word's letters, or else the one that lacks fewest."""
    missing = {}
    for file in _font_files(face):
        missing[file] = sum(not _has_letter(file, letter) for letter in word)
        if missing[file] == 0:
            return file
    return min(missing, key=lambda file: missing[file])


def _font_files(face: str) -> Iterator[str]:
    """Listing the system's fonts is slow. As this is a generator, it waits until one is needed."""
    is_bold = "Bold" in face
    yield _game_font_file(face)
    yield str(files("fontpkg_play") / "files" / f"Play-{'Bold' if is_bold else 'Regular'}.ttf")
    for name in SYSTEM_FONTS:
        if file := pygame.font.match_font(name, bold=is_bold):
            yield file


@lru_cache(maxsize=4096)
def _has_letter(file: str, letter: str) -> bool:
    """Only pygame.freetype tells. For a missing letter, pygame.font measures the box instead."""
    pygame.freetype.init()
    return pygame.freetype.Font(file, size=12).get_metrics(letter)[0] is not None


@cache
def _game_font_file(face: str) -> str:
    return str(files("fontpkg_chakra_petch") / "files" / f"ChakraPetch-{face}.ttf")


@lru_cache(maxsize=12)
def _fallback_font(file: str, pixels: int, is_italic: bool) -> pygame.Font:
    font = pygame.Font(file, pixels)
    font.italic = is_italic
    return font
